"""The scorer's training data: random instances, and the rollout fill of each move in their states."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator, SeedSequence
from numpy.typing import NDArray

from packerhand.engine.block.features import FEATURES
from packerhand.engine.block.moves import MAX_MOVES
from packerhand.engine.block.simulator import BlockSimulator
from packerhand.engine.core.records import Bin, Floats, Ints, Records
from packerhand.engine.core.scorer import Scorer
from packerhand.learn.generators import (
    add_constraints,
    compute_allowed_vertical_axes,
    generate_mixed_cargo,
    generate_tiled_cargo,
    sample_log_uniform,
)
from packerhand.learn.move_evaluator import MoveEvaluator

InstanceSampler = Callable[[Generator], tuple[Bin, Records]]

_STATES_PER_JOB = 50  # about
_EXPLORATION = 0.15  # probability of choosing uniformly among the top moves
_EXPLORATION_TOP_K = 4


class Examples(NamedTuple):
    rows: NDArray[np.float16]  # (state, move, feature)
    fills: NDArray[np.float32]  # (state, move); NaN where there is no such move
    greedy_fills: Floats  # (job,)


def collect_examples(
    scorer: Scorer,
    sample_instance: InstanceSampler,
    seeds: list[SeedSequence],
    threads: int,
    state_count: int = _STATES_PER_JOB,
    follows_search: bool = False,
) -> Examples:
    """Collect up to `state_count` examples of one instance for each seed.

    Episodes play the best-scored move or, with `follows_search`, the one with the best rollout. Each then
    starts with another move, like the states of a beam.
    """
    collect_instance = partial(_collect_instance, scorer, sample_instance, state_count, follows_search)
    with ThreadPoolExecutor(threads) as pool:
        jobs = list(pool.map(collect_instance, map(np.random.default_rng, seeds)))
    return Examples(*map(np.concatenate, zip(*jobs, strict=True)))


def compute_greedy_fills(
    scorers: Sequence[Scorer],
    sample_instance: InstanceSampler,
    seeds: list[SeedSequence],
    threads: int,
    first_move_count: int = 1,
) -> Floats:
    """Return greedy fills, shape (scorer_count, seed_count). Imbalance is penalized as in the search.

    Each is the mean over the rollouts of the `first_move_count` best-scored first moves.
    """

    def evaluate_job(seed: SeedSequence) -> list[float]:
        simulator = BlockSimulator(*sample_instance(np.random.default_rng(seed)), use_composite_blocks=True)
        if not len(simulator.move_blocks):
            return [0.0] * len(scorers)
        evaluator = MoveEvaluator(simulator)
        return [evaluator.evaluate_moves(scorer, first_move_count).fills.mean() for scorer in scorers]

    with ThreadPoolExecutor(threads) as pool:
        return np.transpose(list(pool.map(evaluate_job, seeds)))


def _collect_instance(
    scorer: Scorer, sample_instance: InstanceSampler, state_count: int, follows_search: bool, rng: Generator
) -> Examples:
    simulator = BlockSimulator(*sample_instance(rng), use_composite_blocks=True)
    rows = np.zeros((state_count, MAX_MOVES, len(FEATURES)), np.float16)
    fills = np.full((state_count, MAX_MOVES), np.nan, np.float32)
    if not len(simulator.move_blocks):
        return Examples(rows[:0], fills[:0], np.zeros(1))
    evaluator = MoveEvaluator(simulator)
    _, greedy_fills, (step_count,) = evaluator.evaluate_moves(scorer, 1)
    sampling_rate = state_count / max(step_count, state_count)  # covers long episodes
    count = 0
    for episode_index in range(state_count):
        rank = episode_index if follows_search else 0
        while len(simulator.move_features) and count < state_count:
            is_sampled = len(simulator.move_features) > 1 and rng.random() < sampling_rate
            moves, move_fills, _ = evaluator.evaluate_moves(scorer, MAX_MOVES if is_sampled else 1)
            if np.ptp(move_fills) > 0:
                rows[count, : len(moves)] = simulator.move_features[moves]
                fills[count, : len(moves)] = move_fills
                count += 1
            if follows_search:
                moves = moves[np.argsort(-move_fills, kind="stable")]
            if rng.random() < _EXPLORATION:
                rank = int(rng.integers(min(len(moves), _EXPLORATION_TOP_K)))
            simulator.step(int(moves[rank % len(moves)]))
            rank = 0
        if count + step_count > state_count or count == 0:
            break
        simulator.reset()
    return Examples(rows[:count], fills[:count], greedy_fills)


_CONTAINER_SIZES = ((500, 210, 200), (650, 250, 260))  # bounds in cm: about 20 ft
_ANY_SIZES = ((110, 80, 100), (1360, 250, 280))  # from a pallet to a trailer
_CONSTRAINT_PROBABILITIES = {"supported": 0.0, "weightless": 0.08, "ruled": 1.0}
_MAX_BOX_TYPES = 130


def sample_training_instance(subject: str, rng: Generator) -> tuple[Bin, Records]:
    """Sample an instance: 64% cartons in a 20 ft container, 28% varied bins and supply, 8% exact tilings."""
    samplers = _sample_container_instance, _sample_varied_instance, _sample_tiled_instance
    bin, box_types = samplers[rng.choice(3, p=(0.64, 0.28, 0.08))](rng)
    if subject == "weightless":
        bin = bin._replace(min_support=0.0)
    if rng.random() < _CONSTRAINT_PROBABILITIES[subject]:
        bin = add_constraints(bin, box_types, rng)
    return bin, box_types


def _sample_container_instance(rng: Generator) -> tuple[Bin, Records]:
    size = rng.integers(*_CONTAINER_SIZES)
    return Bin(*size.tolist()), _sample_cartons(size, sample_log_uniform(rng, 100, 180), rng)


def _sample_varied_instance(rng: Generator) -> tuple[Bin, Records]:
    size = rng.integers(*_ANY_SIZES)
    box_types = _sample_cartons(size, sample_log_uniform(rng, 12, 700), rng)
    box_types["count"] *= rng.choice([1, 1, 2, 4])
    if rng.random() < 0.3:  # round sizes, which often match
        box_types["sides"] = np.maximum(box_types["sides"] // 5, 1) * 5
        box_types["value"] = box_types["sides"].prod(axis=1)
    if rng.random() < 0.3:  # the fleet search perturbs box values
        box_types["value"] *= rng.uniform(0.6, 1.4, len(box_types))
    length, width, height = size.tolist()
    min_support = float(rng.choice([1, 1, 1, 0.8, 0.6]))
    return Bin(length, width, height, min_support, anchor_at_back_wall=rng.random() < 0.3), box_types


def _sample_tiled_instance(rng: Generator) -> tuple[Bin, Records]:
    size, box_types, _ = generate_tiled_cargo(rng.integers(*_ANY_SIZES), sample_log_uniform(rng, 10, 60), rng)
    return Bin(*size.tolist()), box_types


def _sample_cartons(bin_size: Ints, boxes: int, rng: Generator) -> Records:
    box_types = generate_mixed_cargo(bin_size, boxes, _MAX_BOX_TYPES, rng)
    if rng.random() < 0.8:
        box_types["allowed_vertical_axes"] = compute_allowed_vertical_axes(box_types)
    elif rng.random() < 0.5:
        box_types["allowed_vertical_axes"] = (False, False, True)
    return box_types
