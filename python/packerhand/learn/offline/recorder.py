"""Generating the episodes of a recording."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.random import Generator

from packerhand.brains import load_scorer, select_bundled_model
from packerhand.engine.block.simulator import BlockSimulator
from packerhand.engine.core.scorer import Scorer, score_rows
from packerhand.errors import JobError
from packerhand.learn.inputs import TrainingInputs
from packerhand.learn.offline.recording import RecordedJob, Trajectory, format_summary, truncate_to_size_limit
from packerhand.learn.settings.trainer import MixedRecording
from packerhand.search.budget import Budget
from packerhand.search.container.beam import search_block_sequence

if TYPE_CHECKING:
    from packerhand.learn.session import TrainingSession  # imports PyTorch

_MAX_SAMPLING_ATTEMPTS = 1000  # to find an instance with a legal move
_MAX_BUDGET_FRACTION = 0.25  # of `max_seconds`, for recording


def record_jobs(settings: MixedRecording, inputs: TrainingInputs, seed: int) -> Iterator[RecordedJob]:
    """Yield jobs of the last lesson with their episodes, up to the size limit of a recording."""
    rng = np.random.default_rng(seed)
    return truncate_to_size_limit(_record_job(settings, inputs, rng) for _ in range(settings.jobs))


def _record_job(settings: MixedRecording, inputs: TrainingInputs, rng: Generator) -> RecordedJob:
    """Record the search's episode and some poor ones, whose contrast relates moves to returns."""
    job, simulator = _sample_recordable_job(inputs, rng)
    bin, box_types = simulator.catalog.bin, simulator.catalog.box_types
    scorer = load_scorer(select_bundled_model(bin, box_types))
    blocks = iter(
        search_block_sequence(simulator.catalog, scorer, Budget.from_limits(0, settings.effort)).tolist()
    )
    job.episodes.append(
        _run_episode(simulator, "search", lambda: simulator.move_blocks.tolist().index(next(blocks)))
    )
    for rank_fraction in rng.random(settings.poor):
        select_move = partial(_select_poor_move, simulator, scorer, rank_fraction)
        job.episodes.append(_run_episode(simulator, "poor", select_move))
    return job


def _sample_recordable_job(inputs: TrainingInputs, rng: Generator) -> tuple[RecordedJob, BlockSimulator]:
    for _ in range(_MAX_SAMPLING_ATTEMPTS):
        job = RecordedJob.from_instance(*inputs.sample_instance(rng))
        simulator = BlockSimulator(*job.to_instance())  # exactly what a replay will start from
        if len(simulator.move_features):
            return job, simulator
    raise JobError("nothing to record: no box of these jobs can be placed", "no_box_fits")


def _run_episode(
    simulator: BlockSimulator, player: Literal["search", "poor"], select_move: Callable[[], int]
) -> Trajectory:
    simulator.reset()
    moves = []
    while len(simulator.move_features):
        moves.append(select_move())
        simulator.step(moves[-1])
    return Trajectory(player=player, fill=round(simulator.fill, 8), moves=moves)


def _select_poor_move(simulator: BlockSimulator, scorer: Scorer, rank_fraction: float) -> int:
    """Return the move at `rank_fraction` of the scorer's ranking.

    With random errors instead, the best move would still be the most likely one in a poor episode.
    """
    ranking = np.argsort(-score_rows(scorer, simulator.move_features))
    return int(ranking[int(rank_fraction * len(ranking))])


def record_for_session(session: TrainingSession, settings: MixedRecording) -> list[RecordedJob]:
    """Record at least one job within the run's budget. The clock starts after it, to exclude compilation."""
    session.notify(f"Recording up to {settings.jobs:,} jobs with the search.")
    jobs = []
    for job in record_jobs(settings, session.inputs, session.settings.env_settings.seed):
        jobs.append(job)
        if not session.should_continue(0) or session.get_progress(0) >= _MAX_BUDGET_FRACTION:
            break
    session.notify(f"Recorded {format_summary(jobs)}.")
    return jobs
