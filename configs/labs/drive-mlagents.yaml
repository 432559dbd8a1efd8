# `packer train --task drive`: the car on its varied roads, with ML-Agents' stock PPO.
task: drive

behaviors:
  PackerHand:
    trainer_type: ppo
    max_steps: 60000
    time_horizon: 32
    summary_freq: 10000
    hyperparameters:
      batch_size: 256
      buffer_size: 2048
      num_epoch: 4
      learning_rate: 0.001
      learning_rate_schedule: linear
      beta: 0.001
    network_settings:
      normalize: true
      hidden_units: 64
      num_layers: 2
    reward_signals:
      extrinsic:
        gamma: 0.95
        strength: 1.0

env_settings:
  num_areas: 32
  num_envs: 1
  seed: 0

environment_parameters:
  sightlines: 16
  sight: 60
  speed: 15
  step_limit: 500
