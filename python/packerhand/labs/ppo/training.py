"""The PPO training loop, with logging and checkpoints."""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from typing import Any

from packerhand.labs.checkpoints import read_checkpoint, wrap_load_errors, write_checkpoint
from packerhand.labs.episodes import concatenate_episodes
from packerhand.labs.logs import MetricLogger
from packerhand.labs.ppo.learner import Iteration, Ppo
from packerhand.labs.trials import Run

CHECKPOINT = "checkpoint.pt"
EPISODES = "episodes"
LEARNER = "ppo"

_STEPS_PER_SUMMARY = 1000  # minimum; A2C iterations are too short to log individually
_SECONDS_BETWEEN_CHECKPOINTS = 20

Metadata = dict[str, Any]  # plain values that are saved with the learner, such as its evaluations
IterationCallback = Callable[[MetricLogger, Metadata], bool | None]  # returns True to stop training


def train(
    learner: Ppo, budget: int, run: Run, watch: IterationCallback | None = None, notes: Metadata | None = None
) -> Metadata:
    """Train for at most `budget` steps but at least one iteration, resuming from the checkpoint of `run`.

    Returns `notes` with the CPU `seconds` spent, and `stopped`: whether `watch` ended the run.
    """
    path, notes = run.directory / CHECKPOINT, {"seconds": 0.0, "stopped": False} | (notes or {})
    if path.exists():
        checkpoint = read_checkpoint(path, LEARNER)
        with wrap_load_errors(path):
            learner.load_state_dict(checkpoint)
            notes = checkpoint["notes"]
    iterations = max(1, budget // learner.settings.steps_per_iteration)
    pending: list[tuple[Iteration, float]] = []
    next_save = time.monotonic() + _SECONDS_BETWEEN_CHECKPOINTS
    with MetricLogger(run.directory, after=learner.steps) as log:
        while not notes["stopped"] and learner.iterations < iterations:
            start_time = time.process_time()
            iteration = learner.run_iteration(learner.iterations / iterations)
            pending.append((iteration, time.process_time() - start_time))
            notes["stopped"] = bool(watch and watch(log, notes))
            notes["seconds"] += time.process_time() - start_time
            run.report_progress(learner.iterations / iterations)

            is_last = notes["stopped"] or learner.iterations == iterations
            if is_last or len(pending) * learner.settings.steps_per_iteration >= _STEPS_PER_SUMMARY:
                _log_summary(pending, learner.steps, log)
                pending.clear()
                if is_last or time.monotonic() > next_save:
                    save_checkpoint(learner, notes, path)
                    next_save = time.monotonic() + _SECONDS_BETWEEN_CHECKPOINTS
    return notes


def save_checkpoint(learner: Ppo, notes: Metadata, path: Path) -> None:
    write_checkpoint(path, LEARNER, learner.state_dict() | {"notes": notes})


def _log_summary(timed: list[tuple[Iteration, float]], step: int, log: MetricLogger) -> None:
    iterations, seconds = zip(*timed, strict=True)
    metrics = {name: fmean(each.metrics[name] for each in iterations) for name in iterations[0].metrics}
    metrics["time/seconds_per_iteration"] = fmean(seconds)
    if episodes := concatenate_episodes([each.episodes for each in iterations]):
        del episodes["copy"]
        log.write_rows(EPISODES, episodes)
        metrics |= {f"episodes/{name}": column.mean() for name, column in episodes.items() if name != "step"}
        metrics["episodes/return_deviation"] = episodes["return"].std()
        metrics["episodes/count"] = len(episodes["step"])
    log.write_scalars(step, metrics)
