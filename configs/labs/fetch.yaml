# `packer lab fetch`. See docs/labs/fetch.md.
experiments: [curriculum, scratch, curiosity, ablation, sb3]
seeds: 3

sensor: camera  # or vector
network: {name: small, blocks: 2, embedding: 32}
steps: {find: 61440, deliver: 286720}  # from scratch, deliver gets their sum

ppo:
  copies: 32
  steps_per_copy: 32
  epochs: 3
  minibatches: 4
  gamma: 0.95  # low, so that dithering costs something
  gae_lambda: 0.9
  value_clip: 0.2
  entropy_weight: 0.015
  normalize_rewards: true
  learning_rate: 0.001
  schedule: linear

evaluation:
  every: 25  # iterations
  episodes: 100
  final_episodes: 1000
  # early_stop: {threshold: 0.99, last: 3}

curiosity: {stage: deliver, steps: 81920, loss_weight: 0.1, eta: 0.01, beta: 0.6, scale: 0.05}
ablation: {steps: 30720, blocks: [1, 2, 3], embeddings: [16, 32, 64]}

sb3:
  copies: 8  # they share the 1,024 steps of an update
  episodes: 10
  short: {steps: 10240, seeds: 20}
  long: {steps: 100000, seeds: 5}

quick:
  seeds: 1
  steps: {find: 12288, deliver: 36864}
  evaluation: {every: 12, episodes: 20, final_episodes: 100}
  curiosity: {stage: find, steps: 2048}
  ablation: {steps: 2048}
  sb3: {short: {steps: 1024, seeds: 1}, long: {steps: 3072, seeds: 1}}

full:
  network: {name: source, blocks: 4}
  steps: {find: 471103, deliver: 679396}
  ppo:
    copies: 16
    steps_per_copy: 128
    epochs: 4
    minibatches: 16
    gamma: 0.99
    gae_lambda: 0.95
    learning_rate: 0.0003
    part_rates: {view: 0.0001, task: 0.0001}
    weight_decay: 0.00001
    schedule: steps
  curiosity: {steps: 1150499}
  ablation: {steps: 614400, blocks: [3, 4, 5]}
  sb3: {copies: 1}
