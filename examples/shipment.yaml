# Two deliveries in the cheapest mix of sea containers.
units: {length: cm, weight: kg}

containers:
  - {preset: 20ft, cost: 1900}
  - {preset: 40hc, cost: 3100}

boxes:
  - {id: oven, length: 68, width: 66, height: 72, quantity: 90, weight: 34, vertical: [height], max_load: 110, stop: 2}
  - {id: microwave, length: 58, width: 45, height: 36, quantity: 260, weight: 14, max_load: 90, stop: 2}
  - {id: blender, length: 48, width: 32, height: 41.5, quantity: 400, weight: 8.5}
  - {id: iron, length: 52, width: 36, height: 30, quantity: 320, weight: 9}
  - {id: glass hob, length: 70, width: 60, height: 16, quantity: 20, weight: 11, vertical: [height], max_load: 0}
