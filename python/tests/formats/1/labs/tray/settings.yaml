seed: 0
seeds: 1
experiments:
- fast
- mico
conditions:
  masses:
  - 0.3
  frictions:
  - 0.5
scene:
  physics: model
  gravity: 9.81
  pixels_per_metre: 200.0
  width: 800
  height: 600
  goal: 699.0
  tray:
    width: 200.0
    height: 50.0
    mass: 10.0
    friction: 1.0
    start: 100.0
  box:
    width: 50.0
    height: 50.0
    mass: 0.3
    friction: 1.0
    start: 100.0
correlation:
  ticks_per_second: 60
  exemption: 10.0
  predictive: 30.0
  reflex: 70.0
  object_factor: 1.0
  predictive_factor: 0.01
  learning_rate: 0.01
  full_speed: 1500.0
  stall_speed: 1.0
  deliveries: 2
  most_attempts: 50
noise:
  pixels: 4
  seeds: 20
box2d_episodes: 10
fast:
  rules:
    ticks_per_second: 60
    ticks_per_decision: 15
    action: change
    speed_per_action: 5.0
    largest_action: 1.0
    slip_limit: 30.0
    seconds: 120.0
    progress_reward: 1.0
    decision_cost: 0.002
  ppo:
    copies: 8
    steps_per_copy: 64
    epochs: 10
    minibatches: 4
    gamma: 0.99
    gae_lambda: 0.95
    clip: 0.2
    value_clip: 0.2
    value_weight: 0.5
    entropy_weight: 0.0
    max_gradient_norm: 0.5
    normalize_advantages: true
    normalize_rewards: false
    normalize_observations: true
    hidden:
    - 8
    optimizer: adam
    learning_rate: 0.003
    part_rates: {}
    weight_decay: 0.0
    schedule: linear
    decay: 0.95
    decay_every: 100
  steps: 20480
  checkpoints: 10
  trial_episodes: 200
  least_success: 0.99
  test_episodes: 100
  conditions: null
source:
  rules:
    ticks_per_second: 1000
    ticks_per_decision: 10
    action: speed
    speed_per_action: 10.0
    largest_action: 1000.0
    slip_limit: 30.0
    seconds: 120.0
    progress_reward: 0.0
    decision_cost: 0.0
  ppo:
    copies: 24
    steps_per_copy: 1012
    epochs: 10
    minibatches: 32
    gamma: 0.99
    gae_lambda: 0.95
    clip: 0.2
    value_clip: 0.2
    value_weight: 0.5
    entropy_weight: 0.0
    max_gradient_norm: 0.5
    normalize_advantages: true
    normalize_rewards: false
    normalize_observations: true
    hidden:
    - 64
    - 64
    optimizer: adam
    learning_rate: 0.01
    part_rates: {}
    weight_decay: 0.0
    schedule: constant
    decay: 0.95
    decay_every: 100
  steps: 1320000
  checkpoints: 4
  trial_episodes: 20
  least_success: 0.9
  test_episodes: 100
  conditions:
    masses:
    - 0.3
    frictions:
    - 0.5
