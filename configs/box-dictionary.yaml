# PPO with a learned token for each size of box in its context.
extends: full.yaml
task: blocks_and_boxes
behaviors:
  PackerHand:
    trainer_type: box_dictionary_ppo
    network_settings:
      size_bins: 6  # for each of three sides, so 216 tokens
