# The relay lab on ML-Agents' stock PPO: `packer train --task relay`.
task: relay

behaviors:
  PackerHand:
    trainer_type: ppo
    max_steps: 100000
    time_horizon: 128
    summary_freq: 5000
    checkpoint_interval: 50000
    keep_checkpoints: 5
    hyperparameters:
      batch_size: 256
      buffer_size: 1024
      num_epoch: 4
      learning_rate: 0.002
      learning_rate_schedule: linear
      beta: 0.005
      epsilon: 0.2
      lambd: 0.95
    network_settings:
      normalize: false
      hidden_units: 64
      num_layers: 2
    reward_signals:
      extrinsic:
        gamma: 0.99
        strength: 1.0

env_settings:
  num_areas: 32
  num_envs: 1
  seed: 0

environment_parameters:
  size: 5  # 3, 5 or 10
  shaping: 4  # 0 none, 1 static, 2 greedy, 3 mors, 4 potential
  # Each of these is 0 or 1.
  gradient: 0
  summed_kernel: 0
  random_orientation: 1
  alternating: 0
