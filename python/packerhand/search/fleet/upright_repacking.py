"""Load the selected containers again, with as few tipped boxes as the budget allows.

Each attempt fills a few containers in turn at one level of tipping, and repacks regions for the last boxes.
Level 0 is upright. Higher levels add ever larger tipped grids, which fill what upright ones leave.
"""

import math
from collections import Counter

from packerhand.engine.block.handling import ANY_COUNT, Handling
from packerhand.engine.core.records import Floats, Ints
from packerhand.search.budget import Budget
from packerhand.search.container.regions import repack_regions
from packerhand.search.container.simplification import LoadSimplifier
from packerhand.search.container.solver import ContainerSolver
from packerhand.search.fleet.box_selection import apply_value_correction
from packerhand.search.instance import Pattern

# From level 1: the maximum box count of a tipped grid, and the fraction of its value that it loses.
_TIPPING_LEVELS = ((4, 0.2), (12, 0.1), (40, 0.05), (ANY_COUNT, 0.02))
_LEVEL_ORDER = (0, 2, 3, 4, 1) * 4  # once a level succeeds, those from it up are skipped, except 1
_LOADS_PER_BATCH = 3  # besides the emptiest load, whose free space every batch can use
_MAX_CONCURRENT_BATCHES = 8  # that share the remaining budget
_MAX_REPEATS = 30  # a load that is used more often stays as it is
# Of a batch's budget. Each failure before the first success adds half to the next attempt.
_ATTEMPT_BUDGET_FRACTION, _REGION_BUDGET_FRACTION = 0.12, 0.04
_LAST_LOAD_BUDGET_FACTOR = 2  # it has no choice of boxes
_MAX_SHORTFALL = 0.015  # the volume that regions may still take, in containers
_MAX_REGION_FAILURES = 3


def reduce_tipping(simplifier: LoadSimplifier, patterns: list[Pattern], budget: Budget) -> list[Pattern]:
    """Keep the containers and the placed boxes, which change containers only if the job has no groups."""
    instance, repeat_counts = simplifier.instance, Counter(map(id, patterns))
    if not (budget.remaining and any(map(instance.count_tipped_boxes, patterns))):
        return patterns
    solvers = [simplifier.upright_solver] + [
        simplifier.create_solver(Handling(is_dense=True, max_tipped_count=count, tipping_penalty=penalty))
        for count, penalty in _TIPPING_LEVELS
    ]
    pending: list[Pattern] = []
    result: list[Pattern] = []
    for pattern in sorted(patterns, key=lambda pattern: pattern.fill):
        is_pending = repeat_counts[id(pattern)] <= _MAX_REPEATS and instance.count_tipped_boxes(pattern)
        (pending if is_pending else result).append(pattern)
    emptiest, has_groups = [], instance.group_indices.max() >= 0
    if not has_groups:
        source = min(filter(None, (pending, result)), key=lambda loads: loads[0].fill)
        emptiest = [source.pop(0)]
    batch_count = max(math.ceil(len(pending) / (1 if has_groups else _LOADS_PER_BATCH)), 1)
    for index in range(batch_count):  # a stride separates equal loads, which offer no choice of boxes
        sub_budget = budget.split(1 / min(batch_count - index, _MAX_CONCURRENT_BATCHES))
        loads = _repack_batch(solvers, pending[index::batch_count] + emptiest, sub_budget, budget)
        loads.sort(key=lambda pattern: -pattern.fill)
        emptiest = [loads.pop()] if emptiest else []
        result += loads
    return result + emptiest


def _repack_batch(
    solvers: list[ContainerSolver], patterns: list[Pattern], budget: Budget, deadline: Budget
) -> list[Pattern]:
    """`solvers` has one for each level. The first two attempts may go beyond `budget`, until `deadline`."""
    instance = solvers[0].instance
    if not (deadline.remaining and (tipped_count := sum(map(instance.count_tipped_boxes, patterns)))):
        return patterns
    box_counts, box_types = instance.count_boxes(patterns), instance.box_types
    fleet = sorted((each.container_type for each in patterns), key=instance.container_volumes.__getitem__)
    max_level, fraction = len(solvers), _ATTEMPT_BUDGET_FRACTION
    for index, level in enumerate(_LEVEL_ORDER):
        if not (tipped_count and (budget if index > 1 else deadline).remaining):
            break
        if level > max_level:
            continue
        fleet.reverse()
        sub_budget = _take_fraction(budget, fraction)
        loads = _fill_containers(solvers[level], fleet, box_types["value"], box_counts, sub_budget)
        if not loads:
            continue
        box_types = instance.box_types.copy()
        apply_value_correction(instance, box_types, loads, box_counts - instance.count_boxes(loads))
        if completed := _complete_loads(solvers[level : level + 2], loads, box_counts, tipped_count, budget):
            patterns, max_level, fraction = completed, max(level - 1, 1), _ATTEMPT_BUDGET_FRACTION
            tipped_count = sum(map(instance.count_tipped_boxes, patterns))
        elif max_level == len(solvers):
            fraction *= 1.5
    return patterns


def _fill_containers(
    solver: ContainerSolver, fleet: list[int], values: Floats, box_counts: Ints, budget: Budget
) -> list[Pattern]:
    """The loads, except empty ones, of the container types in `fleet`."""
    instance, box_types, loads = solver.instance, solver.instance.box_types.copy(), []
    box_types["value"] = values
    for index, container_type in enumerate(fleet, 1):
        if (available := box_counts * instance.fits[container_type]).any():
            fraction = 1 / (len(fleet) - index + _LAST_LOAD_BUDGET_FACTOR) if index < len(fleet) else 1
            loads.append(solver.solve_knapsack(container_type, box_types, available, budget.split(fraction)))
            box_counts = box_counts - instance.count_boxes(loads[-1:])
    return [load for load in loads if load.box_count]


def _complete_loads(
    solvers: list[ContainerSolver], loads: list[Pattern], box_counts: Ints, tipped_limit: int, budget: Budget
) -> list[Pattern] | None:
    """Add the rest of `box_counts`. Returns None unless all fit with under `tipped_limit` tipped boxes."""
    instance = solvers[0].instance
    max_shortfall = _MAX_SHORTFALL * instance.container_volumes[loads[-1].container_type]
    for solver in solvers:
        shortfall = instance.compute_volume(box_counts - instance.count_boxes(loads))
        if 0 < shortfall <= max_shortfall and sum(map(instance.count_tipped_boxes, loads)) < tipped_limit:
            sub_budget = _take_fraction(budget, _REGION_BUDGET_FRACTION)
            loads = repack_regions(
                solver, loads, solver.instance.box_types, box_counts, sub_budget, _MAX_REGION_FAILURES
            )
    is_complete = (instance.count_boxes(loads) == box_counts).all()
    return loads if is_complete and sum(map(instance.count_tipped_boxes, loads)) < tipped_limit else None


def _take_fraction(budget: Budget, fraction: float) -> Budget:
    """A sub-budget with `fraction` of the limit, not of the remainder."""
    size = fraction * budget.limit
    return budget.split(size / max(budget.remaining, size) if size else 0)
