format: 1
behaviors:
  PackerHand:
    trainer_type: pointer_ppo
    max_steps: 256
    hyperparameters:
      batch_size: 32
      buffer_size: 64
      num_epoch: 2
      learning_rate: 0.005
      beta: 0.003
      epsilon: 0.2
      lambd: 0.9
      learning_rate_schedule: linear
      shared_critic: true
    network_settings:
      hidden_units: 4
      num_layers: 1
      memory:
        sequence_length: 4
        memory_size: 4
      attention: false
    reward_signals:
      extrinsic:
        gamma: 1.0
        strength: 1.0
    time_horizon: 16
    summary_freq: 20000
    checkpoint_interval: 200000
    keep_checkpoints: 5
env_settings:
  num_envs: 1
  num_areas: 4
  seed: 0
environment_parameters:
  boxes:
    curriculum:
    - name: few
      value: 6.0
      completion_criteria:
        behavior: PackerHand
        measure: progress
        threshold: 0.5
    - name: more
      value:
        sampler_type: uniform
        sampler_parameters:
          min_value: 10.0
          max_value: 20.0
