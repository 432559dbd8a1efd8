# The default curriculum with --boxes. How full a load can be depends on the boxes, so lessons end by progress.
environment_parameters:
  boxes:  # a container that would take more is shrunk
    curriculum:
      - name: small loads
        value: 40
        completion_criteria: {behavior: PackerHand, measure: progress, threshold: 0.05}
      - name: large loads
        value: 200
        completion_criteria: {behavior: PackerHand, measure: progress, threshold: 0.15}
      - name: whole containers
        value: 2000  # the highest value sets no limit
