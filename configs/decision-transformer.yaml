# A Decision Transformer, trained offline. The run first records jobs of the curriculum's last lesson.
# To use a file from `packer record` instead, replace `recording` with `recording_path: FILE.jsonl`.
behaviors:
  PackerHand:
    trainer_type: decision_transformer
    max_steps: 3000000
    recording:
      jobs: 3000
      effort: 1
      poor: 1
    hyperparameters:
      batch_size: 512
      learning_rate: 0.005
      learning_rate_schedule: linear
    network_settings:
      hidden_units: 32
      num_layers: 2
      context_length: 8
