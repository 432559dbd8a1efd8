# The last lesson of lessons.yaml, from the start: for runs too short to pass the other four.
environment_parameters:
  boxes: {sampler_type: uniform, sampler_parameters: {min_value: 90, max_value: 180}}
  constrained: 0.2
  composite_blocks: 0.5
