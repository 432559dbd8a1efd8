# `packer lab relay`. See docs/labs/relay.md.
experiments: [algorithms, scale, baseline, turns, potential]
seeds: 3
orientations: [fixed, random]
budget: 1.0  # multiplies all steps below
test_episodes: 1000

world:
  observation: full  # or source
  kernel: own  # or summed
  kernel_height: 0.075
  gradient_slope: 0.025
  subtask_bonus: 0.05
  potential_slope: 0.075

# The same for every scheme. What is not named is Stable-Baselines3's default.
ppo:
  copies: 64
  steps_per_copy: 32
  epochs: 6
  minibatches: 4
  learning_rate: 0.002
  schedule: linear
  entropy_weight: 0.03
  normalize_observations: true

a2c:
  copies: 16
  steps_per_copy: 5
  epochs: 1
  minibatches: 1
  gae_lambda: 1
  normalize_advantages: false
  optimizer: rmsprop
  learning_rate: 0.002
  schedule: linear
  entropy_weight: 0.03
  normalize_observations: true

algorithms:
  learners: [ppo, a2c]
  schemes: [static, greedy, none]
  grids:
    - {size: 3, steps: 75000}

scale:
  schemes: [static, greedy, none]
  grids:
    - {size: 5, steps: 100000, gradient: true}
    - {size: 10, steps: 100000, gradient: true}

baseline:
  schemes: [static, mors, none]
  grids:
    - {size: 3, steps: 75000, gradient: true}
    - {size: 5, steps: 75000, gradient: true, orientations: [fixed]}
    - {size: 5, steps: 100000, gradient: true, orientations: [random]}

turns:
  turns: alternating
  schemes: [static, greedy, none]
  grids:
    - {size: 3, steps: 75000}
    - {size: 5, steps: 120000, gradient: true}

potential:
  schemes: [potential, static, none]
  grids:
    - {size: 3, steps: 75000, gradient: true}
    - {size: 5, steps: 100000, gradient: true}
    - {size: 10, steps: 300000, gradient: true, orientations: [random]}

quick:
  seeds: 1
  orientations: [fixed]
  budget: 0.2
  test_episodes: 200
  ppo: {steps_per_copy: 16, minibatches: 2, schedule: constant}
  potential:
    schemes: [potential]
    grids:
      - {size: 10, steps: 600000, orientations: [random]}

full:  # the source's learners
  ppo:
    copies: 1
    steps_per_copy: 2048
    epochs: 10
    minibatches: 32
    learning_rate: 0.0003
    schedule: constant
    entropy_weight: 0
    normalize_observations: false
  a2c:
    copies: 1
    learning_rate: 0.0007
    schedule: constant
    entropy_weight: 0
    normalize_observations: false
