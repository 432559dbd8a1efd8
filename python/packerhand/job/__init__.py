"""Jobs and plans as users know them: models, units, presets, readers and writers."""
