# `packer lab tray`. Lengths are pixels, speeds px/s and masses kg. See docs/labs/tray.md.
experiments: [mico, miso, fast, source, noise, box2d]
seeds: 3  # of PPO; without noise, mICO and mISO are the same every time

conditions:  # the box's mass and friction, each with each
  masses: [0.03, 0.3, 3]
  frictions: [1.0, 0.5]

scene:
  physics: model  # or box2d
  gravity: 9.81  # px/s^2, since the source gives Box2D pixels as metres
  pixels_per_metre: 200  # only to show speeds in m/s
  width: 800
  height: 600
  goal: 699  # for the tray's centre
  tray: {width: 200, height: 50, mass: 10, friction: 1.0, start: 100}
  # This mass and friction are those of `play` and `noise`. The other experiments take theirs from `conditions`.
  box: {width: 50, height: 50, mass: 0.3, friction: 1.0, start: 100}

correlation:  # mICO and mISO
  ticks_per_second: 60
  exemption: 10  # the slip at which the predictive signal starts to rise
  predictive: 30  # ... at which it is 1, and the reflex signal starts to rise
  reflex: 70  # ... at which that is 1, and the attempt ends
  object_factor: 1  # co
  predictive_factor: 0.01  # cp
  learning_rate: 0.01
  full_speed: 1500  # commanded at an output of 0
  stall_speed: 1  # a lower command ends the attempt
  deliveries: 2  # after which learning is finished
  most_attempts: 50

noise:
  pixels: 4  # each tick, a whole number from 0 to this is added to the box's measured place
  seeds: 100

box2d_episodes: 40  # in which each picked checkpoint of `fast` is also tested

fast:  # PPO on our task
  rules:
    ticks_per_second: 60
    ticks_per_decision: 15
    action: change  # it is added to the speed
    speed_per_action: 5
    largest_action: 1
    slip_limit: 30
    seconds: 120
    progress_reward: 1  # for the whole way
    decision_cost: 0.002
  ppo:
    copies: 8
    steps_per_copy: 64
    epochs: 10
    minibatches: 4
    learning_rate: 0.003
    schedule: linear
    value_clip: 0.2
    normalize_observations: true
  steps: 32768
  checkpoints: 16  # evenly spaced; each plays `trial_episodes`
  trial_episodes: 200
  least_success: 0.99  # the fastest checkpoint that delivers this share is picked ...
  test_episodes: 100  # ... and plays these

source:  # PPO on the source's task, with its settings
  rules:
    ticks_per_second: 1000
    ticks_per_decision: 10
    action: speed
    speed_per_action: 10
    largest_action: 1000
    slip_limit: 30
    seconds: 120
    progress_reward: 0
    decision_cost: 0
  ppo:
    copies: 24
    steps_per_copy: 1012
    epochs: 10
    minibatches: 32
    learning_rate: 0.01
    value_clip: 0.2
    normalize_observations: true
  conditions: {masses: [0.3], frictions: [0.5]}  # in place of those above
  steps: 1320000  # the source needed 1.3 million in this condition
  checkpoints: 4
  trial_episodes: 20
  least_success: 0.9
  test_episodes: 100

quick:
  experiments: [mico, miso, fast, noise, box2d]
  seeds: 1
  noise: {seeds: 20}
  box2d_episodes: 10
  fast: {steps: 20480, checkpoints: 10}

full:
  seeds: 5
  source: {conditions: null, steps: 5000000, checkpoints: 20}
