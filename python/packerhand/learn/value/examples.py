"""The value network's training data: groups of competing states, and the volume that each goes on to lose."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from packerhand.engine.block.catalog import MAX_BLOCKS, build_catalog
from packerhand.engine.block.moves import MAX_MOVES
from packerhand.engine.block.rollout import allocate_results, allocate_workspace, run_rollouts
from packerhand.engine.block.transitions import create_initial_state
from packerhand.engine.block.value import MoveEstimator, allocate_estimates
from packerhand.engine.block.value.features import SPACE_FEATURE_COUNT
from packerhand.engine.block.value.partition import MAX_SPACES
from packerhand.engine.core.records import Bin, Ints, Records
from packerhand.engine.core.scorer import Scorer
from packerhand.learn.scorer.examples import sample_training_instance
from packerhand.search.container.strategies import assign_stop_tiers

_PARENT_COUNT, _CHILD_COUNT = 4, 5  # a group has this many children of each of the last group's best states
GROUP_SIZE = _PARENT_COUNT * _CHILD_COUNT
_BRANCHING, _SHORTLIST_SIZE = 10, 2 * MAX_MOVES
_PARENT_NOISE, _CHILD_NOISE = 0.002, 0.005  # in bin volumes
_MAX_DEPTH = 120
_MANY_BOXES = 250  # with more, a group has one parent, since an episode's cost is quadratic
_MAX_WEIGHT = 1.2  # or instances of a few large boxes would dominate

LABEL = np.dtype(
    [
        ("space_count", np.int64),
        ("loss", np.float32),  # in mean box volumes
        ("weight", np.float32),  # points of fill for each mean box volume; 0 for padding
    ],
    align=True,
)


class Group(NamedTuple):
    rows: NDArray[np.float16]  # (space, feature), state by state; see `Rows`
    labels: Records  # GROUP_SIZE of them


def collect_groups(
    subject: str, scorer: Scorer, network: Scorer, rollout_weight: float, rng: Generator
) -> list[Group]:
    """Run a narrow, noisy beam search on one random instance, and return a group for each depth.

    A state's label is the value of its best move, mixed with the fraction `rollout_weight` of a rollout.
    """
    bin, box_types = _sample_instance(subject, rng)
    catalog = build_catalog(bin, box_types, MAX_BLOCKS if rng.random() < 0.88 else 0)
    initial_state, workspace = create_initial_state(catalog), allocate_workspace(catalog)
    estimator, unit_volume = MoveEstimator(catalog, scorer, network), catalog.length_scale**3
    parent_count = _PARENT_COUNT if box_types["count"].sum() < _MANY_BOXES else 1
    rows = np.empty((GROUP_SIZE, _BRANCHING, MAX_SPACES, SPACE_FEATURE_COUNT + 1), np.float32)
    paths, states, state_rows = np.empty((1, 0), np.int64), allocate_estimates(1, 1)[0], rows[0, 0, :0]
    groups = []
    for _ in range(_MAX_DEPTH):
        estimates = allocate_estimates(len(paths), _BRANCHING)
        estimator.estimate_moves(initial_state, paths, _SHORTLIST_SIZE, workspace, estimates, rows)
        move_values = estimator.compute_move_values(estimates) / bin.volume
        best_moves = estimates[np.arange(len(paths)), move_values.argmax(axis=1)]
        values = np.where(best_moves["block"] >= 0, best_moves["value"], states["volume"])
        if rollout_weight:
            results = allocate_results(len(paths), 1)
            run_rollouts(catalog, scorer, initial_state, paths, (0, 1), MAX_MOVES, workspace, results)
            values += rollout_weight * (
                np.maximum(results["objective_value"][:, 0], states["volume"]) - values
            )
        if len(paths) > 1:
            labels = np.zeros(GROUP_SIZE, LABEL)
            labels["space_count"][: len(paths)] = states["space_count"]
            labels["loss"][: len(paths)] = (states["volume"] + states["open_volume"] - values) / unit_volume
            labels["weight"][: len(paths)] = min(100 * unit_volume / bin.volume, _MAX_WEIGHT)
            groups.append(Group(state_rows.astype(np.float16), labels))
        parents, ranks = _sample_children(move_values, parent_count, rng)
        if not len(parents):
            break
        states = estimates[parents, ranks]
        state_rows = rows[parents, ranks][np.arange(MAX_SPACES) < states["space_count"][:, None]]
        paths = np.column_stack([paths[parents], states["block"]])
    return groups


def _sample_children(move_values: np.ndarray, parent_count: int, rng: Generator) -> tuple[Ints, Ints]:
    """Return the states and ranks of the next group: each good state's best move, and some of its others."""
    best_values = move_values.max(axis=1)
    parents = np.argsort(-rng.normal(0, _PARENT_NOISE, len(best_values)) - best_values)[:parent_count]
    keys = move_values[parents] + rng.gumbel(0, _CHILD_NOISE, (len(parents), _BRANCHING))
    keys[np.arange(len(parents)), move_values[parents].argmax(axis=1)] += 1
    parents, ranks = np.repeat(parents, _CHILD_COUNT), np.argsort(-keys)[:, :_CHILD_COUNT].ravel()
    is_move = np.isfinite(move_values[parents, ranks])
    return parents[is_move], ranks[is_move]


def _sample_instance(subject: str, rng: Generator) -> tuple[Bin, Records]:
    """One of the scorer's instances, limited by space alone, and at random with a door header or tiers."""
    bin, box_types = sample_training_instance(subject, rng)
    box_types["value"] = box_types["sides"].prod(axis=1)
    stretch = rng.uniform(1, 1.1) if rng.random() < 0.2 else 1
    bin = bin._replace(length=int(bin.length * stretch), payload=np.inf)
    if bin.is_door_loaded and rng.random() < (0.6 if subject == "ruled" else 0.15):
        bin = bin._replace(door_width=float(bin.width), door_height=bin.height * rng.uniform(0.92, 0.97))
    return bin, assign_stop_tiers(box_types) if rng.random() < 0.6 else box_types
