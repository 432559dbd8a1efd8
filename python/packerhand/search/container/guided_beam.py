"""A beam search that a value network guides.

Early in a load, where rollouts are longest and tell least, the network alone ranks the moves. Later it
selects those that get a rollout, and the two results are averaged.
"""

import math

import numpy as np

from packerhand.engine.block.moves import MAX_BRANCHING, MAX_MOVES
from packerhand.engine.block.rollout import allocate_results
from packerhand.engine.block.value import MoveEstimator, can_estimate
from packerhand.engine.core.records import Floats, Ints, Records
from packerhand.engine.core.scorer import Scorer
from packerhand.search.budget import Budget
from packerhand.search.container.search_tree import (
    ESTIMATE_COST,
    MAX_WIDTH_GROWTH,
    REPLAY_COST,
    SearchTree,
    get_shortlist_size,
    rank_rollouts,
)

_MIN_ROLLOUT_LENGTH, _MIN_WORK = 12, 5000
_BRANCHING, _MIN_SHORTLIST = 10, 2 * MAX_MOVES
_MAX_WIDTH = 50_000
_DEPTH_BUDGET_FACTOR = 1.5  # 1 would spend equally at each depth
_MAX_EARLY_FILL = 0.5
_ROLLOUTS_PER_STATE = 3
_ESTIMATE_WEIGHT = 0.8  # against that of a rollout; it falls to 0 as the bin fills


def should_guide_search(tree: SearchTree, rollout_length: int, budget: Budget) -> bool:
    """With few box types, load limits or stops, rollouts alone were measured to fill as much or more."""
    is_large = rollout_length >= _MIN_ROLLOUT_LENGTH and budget.remaining_work >= _MIN_WORK
    is_constrained = tree.catalog.active.load_bearing or tree.catalog.active.unloading_order
    return is_large and not (tree.has_few_types or is_constrained) and can_estimate(tree.catalog)


def run_guided_pass(tree: SearchTree, network: Scorer, rollout_length: float, budget: Budget) -> None:
    """Search from the root to terminal states. This moves the root, so no other pass may follow."""
    estimator = MoveEstimator(tree.catalog, tree.scorer, network)
    paths, fill = np.empty((1, 0), np.int64), 0.0
    while len(paths) and not tree.is_complete and budget.remaining > 0:
        rollouts_per_state = 0 if fill < _MAX_EARLY_FILL else _ROLLOUTS_PER_STATE
        depth_work = _DEPTH_BUDGET_FACTOR * budget.remaining / (tree.move_cost * (rollout_length + 1))
        state_work = _BRANCHING * ESTIMATE_COST + 2 * paths.shape[1] * REPLAY_COST
        width = int(min(max(depth_work / (state_work + rollouts_per_state * rollout_length), 1), _MAX_WIDTH))
        paths = tree.advance_root(paths[:width])
        branching = min(width * _BRANCHING // len(paths), MAX_BRANCHING)
        shortlist_size = max(get_shortlist_size(branching), _MIN_SHORTLIST)
        estimates = tree.estimate_moves(estimator, paths, branching, shortlist_size, budget)
        values = estimator.compute_move_values(estimates)
        order = _rank_estimates(estimates, values)
        if not len(order):
            return

        states, ranks = np.divmod(order[: max(rollouts_per_state * width, 1)], branching)
        states, rows = np.unique(states, return_inverse=True)
        results = allocate_results(len(states), branching)
        results["move_count"] = -1  # marks the moves that get no rollout
        results["move_count"][rows, ranks] = 0
        tree.roll_out_moves(paths[states], results, shortlist_size, rollout_length, budget)
        if budget.on_step:
            budget.on_step(tree.get_best_packing)

        rollout_length = max(float(results["move_count"][rows, ranks].mean()) - 1, 1.0)
        fill = float(estimates["volume"].take(order[:width]).mean()) / tree.catalog.bin.volume
        if rollouts_per_state:
            weight = _ESTIMATE_WEIGHT * math.sqrt(max(1 - fill, 1e-9))
            order = rank_rollouts(
                results, weight * values[states] + (1 - weight) * results["objective_value"]
            )
            order = states[order // branching] * branching + order % branching
        order = order[: MAX_WIDTH_GROWTH * width]
        paths = np.column_stack([paths[order // branching], estimates["block"].take(order)])


def _rank_estimates(estimates: Records, values: Floats) -> Ints:
    """Flat indices of the moves, best first, and only one for each set of placed boxes."""
    order = np.argsort(-values, axis=None, kind="stable")[: np.count_nonzero(estimates["block"] >= 0)]
    return order[np.sort(np.unique(estimates["content_hash"].take(order), return_index=True)[1])]
