# The classic task for a team on MA-POCA: one agent each for the box, the position and the rotation.
extends: classic.yaml
task: cooperating

behaviors:
  PackerHand:
    trainer_type: poca
    max_steps: 1500000  # each box takes three
    summary_freq: 15000
    hyperparameters:
      batch_size: 256
      buffer_size: 1024
      num_epoch: 3
      shared_critic: null
    network_settings:
      hidden_units: 64

env_settings:
  num_areas: 32
