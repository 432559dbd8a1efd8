# PPO with a set transformer over the boxes left and the moves as its context.
extends: full.yaml
task: blocks_and_boxes
behaviors:
  PackerHand:
    trainer_type: set_transformer_ppo
