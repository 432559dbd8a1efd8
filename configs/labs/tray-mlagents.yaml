# The tray lab's task `fast` on ML-Agents' stock PPO. See docs/labs/tray.md.
task: tray

behaviors:
  PackerHand:
    trainer_type: ppo
    max_steps: 100000
    time_horizon: 64
    summary_freq: 5000
    checkpoint_interval: 50000
    keep_checkpoints: 2
    hyperparameters:
      batch_size: 256
      buffer_size: 1024
      num_epoch: 5
      learning_rate: 0.002
      learning_rate_schedule: linear
      beta: 0.0001
      epsilon: 0.2
      lambd: 0.95
    network_settings:
      normalize: true
      hidden_units: 64
      num_layers: 2
    reward_signals:
      extrinsic:
        gamma: 0.99
        strength: 1.0

env_settings:
  num_areas: 16
  num_envs: 1
  seed: 0

environment_parameters:
  box_mass: 0.3
  box_friction: 1.0
  box2d: 0  # 1 uses Box2D in place of the batched model
