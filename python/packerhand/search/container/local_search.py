"""Improve a finished door load by repacking parts of its length: first to remove towers, then for steps."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from packerhand.engine.block.handling import ANY_COUNT, Handling
from packerhand.engine.core.records import X, Z
from packerhand.engine.objective import HandlingCost
from packerhand.search.budget import Budget
from packerhand.search.container.regions import charge_setup_work, keep_boxes_outside
from packerhand.search.container.simplification import LoadSimplifier, is_simple
from packerhand.search.container.steps import find_step_starts
from packerhand.search.container.strategies import compute_extent
from packerhand.search.container.towers import find_towers, generate_lower_regions
from packerhand.search.instance import Pattern

_TOWER_WORK = 2000  # for each region
_TOWER_SIZE_TIERS = 3
_MIN_REMOVED_FRACTION = 0.6  # of a cluster of towers; less is not worth the steps
_REGION_LENGTHS = (0.8, 2.5)  # the range, in widths of the bin
_REGION_SIZE_TIERS = (1, 4)  # the range
_P_DOOR_REGION = 0.4
_MIN_REGION_STEPS = 5
_WORK_PER_STEP = 500
_MAX_FAILURES = 12  # regions in a row


def remove_towers(simplifier: LoadSimplifier, pattern: Pattern, budget: Budget) -> Pattern:
    """Repack the surroundings of towers under a lower ceiling, while that leaves fewer boxes in towers."""
    bin = simplifier.instance.bins[pattern.container_type]
    if not (simplifier.has_steps(pattern.container_type, pattern.box_count) and bin.min_support):
        return pattern
    charge_setup_work(budget, pattern)
    towers = find_towers(pattern, bin)
    for is_inside, ceiling, is_tight, tower_count in generate_lower_regions(pattern.packing, bin, towers):
        if not budget.remaining:
            break
        handling = simplifier.find_handling(pattern)._replace(
            size_tier_count=1 if is_tight else _TOWER_SIZE_TIERS
        )
        sub_budget = budget.split_work(_TOWER_WORK)
        lower = _repack_region(simplifier, pattern, is_inside, ceiling, handling, sub_budget)
        if lower and len(find_towers(lower, bin)) <= len(towers) - _MIN_REMOVED_FRACTION * tower_count:
            return remove_towers(simplifier, lower, budget)
    return pattern


def reduce_steps(simplifier: LoadSimplifier, pattern: Pattern, budget: Budget) -> Pattern:
    """Repack random regions of one stop as simple grids, and keep each that is an improvement."""
    instance, bin = simplifier.instance, simplifier.instance.bins[pattern.container_type]
    has_steps = simplifier.has_steps(pattern.container_type, pattern.box_count)
    if not (budget.remaining and has_steps) or is_simple(pattern):
        return pattern

    def rank_pattern(pattern: Pattern) -> tuple[int, HandlingCost]:
        return len(find_towers(pattern, bin)), simplifier.evaluate_handling([pattern])

    rng, rank, failure_count = Random(0), rank_pattern(pattern), 0
    while budget.remaining and failure_count < _MAX_FAILURES:
        failure_count += 1
        packing, length = pattern.packing, rng.uniform(*_REGION_LENGTHS) * bin.width
        centres, end = packing.corners[:, X] + packing.sizes[:, X] / 2, compute_extent(packing, X)
        start = end - length if rng.random() < _P_DOOR_REGION else rng.uniform(0, end - length)
        is_inside = (start <= centres) & (centres <= start + length)
        step_count = int(is_inside[find_step_starts(packing)].sum())
        stops = instance.box_types["stop"][packing.type_indices[is_inside]]
        if step_count < _MIN_REGION_STEPS or np.ptp(stops):
            continue
        ceiling = compute_extent(packing.select_boxes(np.flatnonzero(is_inside)), Z)
        handling = simplifier.find_handling(pattern)._replace(
            size_tier_count=rng.randint(*_REGION_SIZE_TIERS)
        )
        sub_budget = budget.split_work(_WORK_PER_STEP * step_count)
        result = _repack_region(simplifier, pattern, is_inside, ceiling, handling, sub_budget)
        if result and (result_rank := rank_pattern(result)) < rank:
            pattern, rank, failure_count = result, result_rank, 0
    return pattern


def _repack_region(
    simplifier: LoadSimplifier,
    pattern: Pattern,
    is_inside: NDArray[np.bool_],
    ceiling: int,
    handling: Handling,
    budget: Budget,
) -> Pattern | None:
    """Returns None if a box is left out, more are tipped, or the distribution of weight is worse."""
    instance, solver = simplifier.instance, simplifier.solver
    problem = simplifier.create_subproblem(pattern.container_type, instance.count_boxes([pattern]))
    fixed = keep_boxes_outside(problem.to_local_types(pattern.packing), problem.bin, is_inside)
    inside = pattern._replace(packing=pattern.packing.select_boxes(np.flatnonzero(is_inside)))
    if instance.count_tipped_boxes(inside):
        handling = handling._replace(size_tier_count=0, max_tipped_count=ANY_COUNT)
    region = problem.bin._replace(height=ceiling)
    packing = simplifier.simple_strategy(handling, region, problem.box_types, budget, fixed)
    charge_setup_work(budget, pattern)
    is_by_stop = (np.diff(instance.box_types["stop"][pattern.packing.type_indices]) <= 0).all()
    result = simplifier.to_pattern(problem, packing, bool(is_by_stop))
    if not result or instance.count_tipped_boxes(result) > instance.count_tipped_boxes(pattern):
        return None
    return result if solver.find_weight_defects(result) <= solver.find_weight_defects(pattern) else None
