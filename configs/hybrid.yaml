# The classic task with the position as a continuous action, snapped to the nearest corner.
extends: classic.yaml
task: hybrid
