# The config for `packer train --from BRAIN`: tune a brain's row scorer by trying out its moves.
behaviors:
  PackerHand:
    trainer_type: rollouts
    max_steps: 100000  # states whose moves are all played to the end
    hyperparameters:
      learning_rate: 0.004
      trial_jobs: 60

env_settings:
  num_areas: 24  # jobs in a round
