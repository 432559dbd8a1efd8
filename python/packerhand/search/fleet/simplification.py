"""The second level of the objective: divide the boxes among the selected containers, and load each simply."""

from collections.abc import Callable
from functools import partial

import numpy as np

from packerhand.engine.core.records import WEIGHT_EPSILON, Ints
from packerhand.search.budget import SECONDS_PER_WORK, Budget
from packerhand.search.container.local_search import reduce_steps, remove_towers
from packerhand.search.container.simplification import LoadSimplifier
from packerhand.search.fleet.construction import LARGE_LOAD_BOXES
from packerhand.search.fleet.pallet_arrangement import is_single_product_pallet
from packerhand.search.fleet.upright_repacking import reduce_tipping
from packerhand.search.instance import FleetInstance, Pattern

# Each is a fraction of the remainder.
_REASSIGNMENT_BUDGET_FRACTION, _TIPPING_BUDGET_FRACTION, _LOAD_BUDGET_FRACTION = 0.7, 0.92, 0.85
_EXTRA_WORK_FRACTION, _MAX_EXTRA_WORK = 0.25, 40_000  # of the whole budget
_MAX_PARTIAL_FILL = 0.75  # an emptier load is simplified even if the budget is spent
_MAX_REASSIGNED_CONTAINERS = 30  # more leave too little budget for each
# Of the usable volume. Fuller containers are first made upright; the fullest must select their own boxes.
_MAX_EASY_FILL, _MAX_REASSIGNED_FILL = 0.9, 0.95
_MAX_CONCURRENT_LOADS = 8  # that share the remaining budget
_EASY_USAGES = (0.8, 0.9)  # of a container's volume and payload
_USAGE_SLACKS = (0.01, 0.03)  # above the mean usage


def simplify_plan(
    simplifier: LoadSimplifier, patterns: list[Pattern], budget: Budget, top_loads: bool
) -> list[Pattern]:
    """Keep the containers and the placed boxes. Top-loaded containers are changed only if `top_loads`."""
    instance = simplifier.instance

    def is_selected(pattern: Pattern) -> bool:
        is_door_loaded = instance.bins[pattern.container_type].is_door_loaded
        return (top_loads or is_door_loaded) and not is_single_product_pallet(instance, pattern)

    if not (selected := list(filter(is_selected, patterns))):
        return patterns
    kept = [pattern for pattern in patterns if not is_selected(pattern)]  # pallets are rebuilt later
    load_budget = budget
    if not budget.remaining and any(each.fill < _MAX_PARTIAL_FILL for each in selected):
        load_budget = _create_extra_budget(budget)
    patterns, tower_budget = _simplify_loads(simplifier, selected, load_budget), _create_extra_budget(budget)
    patterns = _map_loads(
        lambda pattern, _: remove_towers(simplifier, pattern, tower_budget), patterns, tower_budget
    )
    return kept + _map_loads(partial(reduce_steps, simplifier), patterns, budget)


def _create_extra_budget(budget: Budget) -> Budget:
    """A little work that may be done even when `budget` is spent, unless its limit is 0."""
    limit = budget.limit / SECONDS_PER_WORK if budget.is_time_limit else budget.limit
    return Budget(min(_EXTRA_WORK_FRACTION * limit, _MAX_EXTRA_WORK), False, budget, budget.cancelled)


def _simplify_loads(simplifier: LoadSimplifier, patterns: list[Pattern], budget: Budget) -> list[Pattern]:
    """Keep whole products together where there is room, and else at least keep the boxes upright."""
    instance, box_counts = simplifier.instance, simplifier.instance.count_boxes(patterns)
    volume = instance.compute_volume(box_counts)
    capacity = sum(instance.bins[pattern.container_type].volume for pattern in patterns)
    are_large = box_counts.sum() > LARGE_LOAD_BOXES * len(patterns)
    is_tight, reassigned = are_large and volume > _MAX_EASY_FILL * capacity, None
    if is_tight:
        patterns = reduce_tipping(simplifier, patterns, budget.split(_TIPPING_BUDGET_FRACTION))
    has_room = not are_large or volume <= _MAX_REASSIGNED_FILL * capacity
    if has_room and budget.remaining and 1 < len(patterns) <= _MAX_REASSIGNED_CONTAINERS:
        reassigned = _reassign_boxes(simplifier, patterns, budget.split(_REASSIGNMENT_BUDGET_FRACTION))
        if reassigned and not any(map(instance.count_tipped_boxes, reassigned)):
            return reassigned
    if are_large and not is_tight:
        patterns = reduce_tipping(simplifier, patterns, budget.split(_TIPPING_BUDGET_FRACTION))
    patterns = _map_loads(
        simplifier.improve_load, patterns, budget.split(_LOAD_BUDGET_FRACTION), _MAX_REASSIGNED_CONTAINERS
    )
    return min(reassigned, patterns, key=simplifier.evaluate_handling) if reassigned else patterns


def _map_loads(
    improve: Callable[[Pattern, Budget], Pattern], patterns: list[Pattern], budget: Budget, min_count: int = 0
) -> list[Pattern]:
    """Improve each distinct load, the emptiest first. Up to `min_count` loads need no remaining budget."""
    distinct = {id(pattern): pattern for pattern in sorted(patterns, key=lambda pattern: pattern.fill)}
    for index, (key, pattern) in enumerate(distinct.items()):
        if budget.remaining or len(distinct) <= min_count:
            distinct[key] = improve(
                pattern, budget.split(1 / min(len(distinct) - index, _MAX_CONCURRENT_LOADS))
            )
    return [distinct[id(pattern)] for pattern in patterns]


def _reassign_boxes(
    simplifier: LoadSimplifier, patterns: list[Pattern], budget: Budget
) -> list[Pattern] | None:
    instance, fleet = simplifier.instance, [pattern.container_type for pattern in patterns]
    if instance.count_splits(patterns, instance.group_indices):
        return None
    assignment = assign_boxes(instance, fleet, instance.count_boxes(patterns))
    if assignment is None:
        return None
    loads = sorted(zip(fleet, assignment, strict=True), key=lambda load: -instance.compute_volume(load[1]))
    distinct: dict[tuple[int, bytes], Pattern | None] = dict.fromkeys(
        (container_type, box_counts.tobytes()) for container_type, box_counts in loads
    )
    pending_count, result = len(distinct), []
    for container_type, box_counts in loads:
        key = container_type, box_counts.tobytes()
        if distinct[key] is None and budget.remaining:
            distinct[key] = simplifier.pack_load(container_type, box_counts, budget.split(1 / pending_count))
            pending_count -= 1
        if (pattern := distinct[key]) is None:
            return None
        result.append(pattern)
    return result


def assign_boxes(instance: FleetInstance, fleet: list[int], box_counts: Ints) -> Ints | None:
    """Box counts with shape (container, box type) that use the containers evenly, or None.

    Groups, then the other box types, go largest first to the least used container. A box type is split only
    if it fits no container whole.
    """
    demands = np.column_stack((instance.volumes, instance.weights))  # of one box
    capacities = np.array([(instance.bins[index].volume, instance.bins[index].payload) for index in fleet])
    capacities[:, 1] = np.minimum(capacities[:, 1], 2 * box_counts @ instance.weights) + WEIGHT_EPSILON
    mean_usage = box_counts @ demands / capacities.sum(axis=0)
    limits = capacities * np.maximum(mean_usage + _USAGE_SLACKS, _EASY_USAGES).clip(max=1)
    assignment, used = np.zeros((len(fleet), len(box_counts)), np.int64), np.zeros_like(capacities)

    def rank_item(type_indices: Ints) -> tuple[bool, float]:
        demand = box_counts[type_indices] @ demands[type_indices]
        return instance.group_indices[type_indices[0]] < 0, -(demand / limits.sum(axis=0)).max()

    loose = np.flatnonzero((instance.group_indices < 0) & (box_counts > 0))[:, None]
    for type_indices in sorted([*instance.list_groups(), *loose], key=rank_item):
        counts, is_compatible = box_counts[type_indices], instance.fits[fleet][:, type_indices].all(axis=1)
        while counts.any():
            usages = ((used + counts @ demands[type_indices]) / limits).max(axis=1)
            container = int(np.where(is_compatible, usages, np.inf).argmin())
            part = counts
            if usages[container] > 1 and instance.group_indices[type_indices[0]] < 0:
                box_demand = np.maximum(demands[type_indices[0]], WEIGHT_EPSILON**2)
                free_counts = ((limits - used) / box_demand).min(axis=1)
                container = int(np.where(is_compatible, free_counts, -np.inf).argmax())
                part = np.minimum(counts, int(np.clip(free_counts[container], 1, counts[0])))
            assignment[container, type_indices] += part
            used[container] += part @ demands[type_indices]
            counts = counts - part
            if not is_compatible[container] or (used[container] > capacities[container]).any():
                return None
    return assignment if assignment.any(axis=1).all() else None
