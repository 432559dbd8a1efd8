# Lessons for the classic, hybrid and cooperating tasks. A perfect episode earns nearly 1.
# The two curricula share their criteria, so they advance together.
environment_parameters:
  restricted: 0
  boxes:
    curriculum:
      - name: 3 boxes
        value: 3
        completion_criteria: &first {behavior: PackerHand, measure: reward, min_lesson_length: 200, threshold: 0.7}
      - {name: 4 boxes, value: 4, completion_criteria: &second {<<: *first, threshold: 0.65}}
      - {name: 6 boxes, value: 6, completion_criteria: &third {<<: *first, threshold: 0.6}}
      - {name: 8 boxes, value: 8, completion_criteria: &fourth {<<: *first, threshold: 0.55}}
      - {name: 12 boxes, value: 12, completion_criteria: &fifth {<<: *first, threshold: 0.4}}
      - {name: 20 boxes, value: 20, completion_criteria: &sixth {<<: *first, threshold: 0.3}}
      - {name: 30 boxes, value: 30}
  cargo:
    curriculum:
      - {name: 15% of a bin, value: 0.15, completion_criteria: *first}
      - {name: 15% of a bin, value: 0.15, completion_criteria: *second}
      - {name: 15% of a bin, value: 0.15, completion_criteria: *third}
      - {name: 20% of a bin, value: 0.2, completion_criteria: *fourth}
      - {name: 30% of a bin, value: 0.3, completion_criteria: *fifth}
      - {name: half a bin, value: 0.5, completion_criteria: *sixth}
      - {name: a binful, value: 1}
