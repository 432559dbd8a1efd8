"""Beam search over blocks in one bin.

The best moves of each state in the beam are evaluated by greedy rollouts. The moves with the best results
form the next beam, whose width depends on the remaining budget.
"""

import math
from typing import NamedTuple

import numpy as np

from packerhand.engine.block.blocks import MAX_GRIDS
from packerhand.engine.block.catalog import MAX_BLOCKS, Catalog, build_catalog
from packerhand.engine.block.handling import Handling
from packerhand.engine.block.moves import MAX_BRANCHING, MAX_MOVES
from packerhand.engine.block.rollout import allocate_results
from packerhand.engine.core.records import Bin, Ints, Packing, Records
from packerhand.engine.core.scorer import Scorer
from packerhand.search.budget import Budget
from packerhand.search.container.guided_beam import run_guided_pass, should_guide_search
from packerhand.search.container.search_tree import (
    MAX_WIDTH_GROWTH,
    SearchTree,
    get_shortlist_size,
    rank_rollouts,
)

_FIRST_PASS_FRACTION = 1 / 30  # of the budget; this pass solves easy jobs early
_DEPTH_BUDGET_FACTOR = 3.0  # 2 would keep the width constant; more favours early moves
_MIN_ROLLOUTS, _MAX_ROLLOUTS = 3, 1_000_000  # per depth
_FEW_BOXES = 8  # up to this many, composite blocks bring no gain
_COMPOSITES_PER_WORK, _MIN_COMPOSITES = 0.1, 500
_FEW_GRIDS = 6000  # three times as fast to build, and up to two points less fill in a greedy pass
_BLOCKS_PER_WORK = 4  # the cost of building a catalog


def run_beam_search(
    bin: Bin,
    box_types: Records,
    scorer: Scorer,
    budget: Budget,
    threads: int = 1,
    handling: Handling | None = None,
    fixed: Packing | None = None,
    value_network: Scorer | None = None,
) -> Packing:
    """Return the best packing found within `budget`, which only the first greedy rollout may exceed.

    It satisfies every constraint except the door opening and balance. Imbalance is penalized, and may need
    a shift along the floor. The boxes are not in loading order. With `handling`, the search goes on once all
    boxes fit, for the fewest steps. The result includes the `fixed` boxes, as `box_types["count"]` does.
    `value_network` guides the main pass where that fills more.
    """
    composite_count = int(min(budget.remaining_work * _COMPOSITES_PER_WORK, MAX_BLOCKS))
    if composite_count < _MIN_COMPOSITES or box_types["count"].sum() <= _FEW_BOXES:
        composite_count = 0
    max_grids = _FEW_GRIDS if fixed or budget.is_root_spent else MAX_GRIDS
    fixed_counts = np.bincount(fixed.type_indices, minlength=len(box_types)) if fixed else 0
    catalog = build_catalog(bin, box_types, composite_count, handling, max_grids, fixed_counts)
    tree = SearchTree(catalog, scorer, threads, fixed, stops_when_complete=handling is None)
    budget.spend(len(catalog.blocks) // _BLOCKS_PER_WORK)
    _run_passes(tree, MAX_BRANCHING, budget, None if handling or fixed else value_network)
    return tree.get_best_packing()


def search_block_sequence(catalog: Catalog, scorer: Scorer, budget: Budget) -> Ints:
    """The block indices of the best packing found with only the moves of a `BlockSimulator`, in order."""
    tree = SearchTree(catalog, scorer)
    _run_passes(tree, MAX_MOVES, budget, None)
    return tree.best_placements["block"]


class _Beam(NamedTuple):
    paths: Ints  # (state, depth), best state first
    results: Records  # of the greedy rollout from each state


def _run_passes(tree: SearchTree, max_moves: int, budget: Budget, value_network: Scorer | None) -> None:
    beam = _Beam(np.empty((1, 0), np.int64), tree.roll_out_root(budget))
    rollout_length = int(beam.results["move_count"][0])
    for fraction in (_FIRST_PASS_FRACTION, 1.0):
        if not rollout_length or tree.is_complete or budget.remaining == 0:
            return
        if fraction == 1 and value_network and should_guide_search(tree, rollout_length, budget):
            run_guided_pass(tree, value_network, rollout_length, budget)
        elif _run_pass(tree, beam, max_moves, budget, fraction):
            return


def _run_pass(tree: SearchTree, beam: _Beam, max_moves: int, total_budget: Budget, fraction: float) -> bool:
    """Search from the empty bin to terminal states. Return whether the pass was exhaustive."""
    budget, is_exhaustive, width = total_budget.split(fraction), True, 1
    while len(beam.paths) and not tree.is_complete and budget.remaining > 0:
        rollout_length = float(beam.results["move_count"][: max(width, 4)].mean())
        width, branching = _choose_width_and_branching(
            tree, max_moves, budget, rollout_length, len(beam.paths)
        )
        is_exhaustive &= len(beam.paths) <= width
        paths, shortlist_size = beam.paths[:width], get_shortlist_size(branching)
        results = allocate_results(len(paths), branching)
        if shortlist_size == MAX_MOVES:  # the first move is then the greedy one, whose result is known
            results[:, 0] = beam.results[:width]
            results["block"] = -1
        tree.roll_out_moves(paths, results, shortlist_size, rollout_length, budget)
        is_exhaustive &= branching == max_moves or bool((results["block"][:, -1] < 0).all())
        if total_budget.on_step:
            total_budget.on_step(tree.get_best_packing)
        order = rank_rollouts(results, results["objective_value"])
        is_exhaustive &= len(order) <= MAX_WIDTH_GROWTH * width
        order = order[: MAX_WIDTH_GROWTH * width]
        children = results.take(order)
        children["move_count"] -= 1
        beam = _Beam(np.column_stack([paths[order // branching], children["block"]]), children)
    return is_exhaustive and len(beam.paths) == 0 and budget.remaining > 0


def _choose_width_and_branching(
    tree: SearchTree, max_moves: int, budget: Budget, length: float, state_count: int
) -> tuple[int, int]:
    """The number of states to keep and of moves to expand from each, for rollouts of `length` moves."""
    affordable = _DEPTH_BUDGET_FACTOR * budget.remaining / (tree.move_cost * length * (length + 1))
    rollout_count = int(min(max(affordable, _MIN_ROLLOUTS), _MAX_ROLLOUTS))
    max_branching = min(2 * MAX_MOVES if tree.has_few_types else MAX_MOVES, max_moves)
    width = rollout_count // min(max(math.isqrt(rollout_count), 2), max_branching)
    return width, min(rollout_count // min(width, state_count), max_moves)
