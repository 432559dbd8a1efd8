"""Keep each group in one container: first fit or an even division of whole groups, in random orders."""

import math
from random import Random
from typing import NamedTuple

import numpy as np

from packerhand.engine.core.records import WEIGHT_EPSILON, Ints
from packerhand.engine.objective import evaluate_grouped_plan
from packerhand.search.budget import Budget
from packerhand.search.container.solver import ContainerSolver
from packerhand.search.fleet.solution import Solution
from packerhand.search.fleet.solver import FleetResult, solve_fleet
from packerhand.search.instance import UNLIMITED, Pattern, map_box_types

_MAX_PASSES = 200
_FIRST_FIT_PERIOD = 25  # the other passes divide the groups evenly among a target fleet
_FIRST_PASS_WORK, _TEST_WORK, _WORK_GROWTH = 500, 100_000, 1.02  # for one feasibility test
_FIRST_PROBE_FILL = 0.75
_MAX_ROUNDS = 3  # of bisection in one container; each skips the item that did not fit
_ORDER_NOISE = 0.5  # the sigma of a log-normal factor on an item's volume


class _Item(NamedTuple):
    """Boxes that stay together."""

    type_indices: Ints
    counts: Ints
    volume: float
    weight: float


def keep_groups_whole(solver: ContainerSolver, result: FleetResult, budget: Budget, seed: int) -> FleetResult:
    """Improve a `result` that ignores groups. The first pass runs even if `budget` is spent."""
    instance = solver.instance
    if not instance.count_splits(result.patterns, instance.group_indices):
        return result

    def evaluate_solution(solution: Solution) -> tuple:
        return evaluate_grouped_plan(
            solution.objective, instance.count_splits(solution.patterns, instance.group_indices)
        )

    best = relaxed = Solution.from_patterns(instance, result.patterns)
    packer = _GroupPacker(solver, budget, seed)
    for pass_index in range(_MAX_PASSES):
        if patterns := packer.run_pass(
            pass_index, _select_target_fleet(best, relaxed, result.min_containers)
        ):
            best = min(best, Solution.from_patterns(instance, patterns), key=evaluate_solution)
        matches_relaxed = best is not relaxed and best.objective[:2] <= relaxed.objective[:2]
        if (matches_relaxed and len(best.patterns) <= result.min_containers) or not budget.remaining:
            break
    return result._replace(
        patterns=best.patterns, optimal=result.optimal and best.objective[:2] <= relaxed.objective[:2]
    )


def _select_target_fleet(best: Solution, relaxed: Solution, min_containers: int) -> list[int]:
    """The relaxed plan's container types; once those are matched, the best plan's without the emptiest."""
    if best is relaxed or relaxed.objective[:2] < best.objective[:2]:
        return [pattern.container_type for pattern in relaxed.patterns]
    patterns = sorted(best.patterns, key=lambda pattern: -pattern.fill)
    return [pattern.container_type for pattern in patterns[: max(len(patterns) - 1, min_containers, 1)]]


class _GroupPacker:
    def __init__(self, solver: ContainerSolver, budget: Budget, seed: int) -> None:
        self.solver, self.instance, self.budget, self.seed = solver, solver.instance, budget, seed
        self.rng, self.max_work = Random(seed), 0.0
        self.available: list[int] = []  # for each container type
        self._loads: dict[tuple[int, bytes], Pattern] = {}
        self._failed_work: dict[tuple[int, bytes], float] = {}

    def run_pass(self, pass_index: int, fleet: list[int]) -> list[Pattern] | None:
        instance, noise = self.instance, _ORDER_NOISE if pass_index else 0.0
        self.max_work = _TEST_WORK * _WORK_GROWTH**pass_index if pass_index else _FIRST_PASS_WORK
        self.available = list(instance.container_counts)
        items = [self._make_item(indices, instance.box_counts[indices]) for indices in instance.list_groups()]
        items.sort(key=lambda item: -item.volume * self.rng.lognormvariate(0, noise))
        if pass_index % _FIRST_FIT_PERIOD:
            if not (patterns := self._divide_items_evenly(items, fleet)):
                return None
        else:
            patterns = self._apply_first_fit(items, noise)
        remaining = instance.box_counts - instance.count_boxes(patterns)
        loose = remaining * (instance.group_indices < 0)
        for index, pattern in enumerate(patterns):
            patterns[index] = self._add_loose_boxes(pattern, loose, 1 / (len(patterns) + 1))
            loose -= instance.count_boxes([patterns[index]]) - instance.count_boxes([pattern])
        patterns = [self._downsize_container(pattern) for pattern in patterns]
        return patterns + self._solve_subproblem(instance.box_counts - instance.count_boxes(patterns), True)

    def _apply_first_fit(self, items: list[_Item], noise: float) -> list[Pattern]:
        patterns: list[Pattern] = []
        while items and any(self.available):
            volumes = [
                volume * self.rng.lognormvariate(0, noise) for volume in self.instance.container_volumes
            ]
            opened = self._open_containers(items.pop(0), np.argsort(volumes)[::-1].tolist())
            patterns += [*opened[:-1], self._add_items(opened[-1], items)] if opened else []
        return patterns

    def _divide_items_evenly(self, items: list[_Item], fleet: list[int]) -> list[Pattern]:
        """Put each item in the emptiest container. Returns no pattern unless every load is feasible."""
        contents: list[list[_Item]] = [[] for _ in fleet]
        fills, volumes = np.zeros(len(fleet)), np.take(self.instance.container_volumes, fleet)
        for item in items:
            index = int((fills + item.volume / volumes).argmin())
            fills[index] += item.volume / volumes[index]
            contents[index].append(item)
        patterns = []
        for index in np.argsort(-fills)[: np.count_nonzero(fills)].tolist():
            if not (pattern := self._pack_all(fleet[index], self._count_boxes(contents[index]))):
                return []
            patterns.append(pattern)
            self.available[fleet[index]] -= 1
        return patterns

    def _make_item(self, type_indices: Ints, counts: Ints) -> _Item:
        volumes, weights = self.instance.volumes[type_indices], self.instance.weights[type_indices]
        return _Item(type_indices, counts, float(counts @ volumes), float(counts @ weights))

    def _count_boxes(self, items: list[_Item]) -> Ints:
        box_counts = np.zeros_like(self.instance.box_counts)
        for item in items:
            box_counts[item.type_indices] += item.counts
        return box_counts

    def _pack_all(self, container_type: int, box_counts: Ints) -> Pattern | None:
        key = container_type, box_counts.tobytes()
        is_open = key not in self._loads and self.max_work > 2 * self._failed_work.get(key, 0.0)
        if is_open and container_type in self.instance.find_candidate_container_types(box_counts):
            sub_budget = self.budget.split(0.2, self.max_work)
            if pattern := self.solver.solve_feasibility(container_type, box_counts, sub_budget):
                self._loads[key] = pattern
            else:
                self._failed_work[key] = self.max_work
        return self._loads.get(key)

    def _open_containers(self, item: _Item, container_types: list[int]) -> list[Pattern]:
        """The fewest containers that hold `item`, the emptiest last."""
        box_counts = self._count_boxes([item])
        for container_type in container_types:
            if self.available[container_type] and (pattern := self._pack_all(container_type, box_counts)):
                self.available[container_type] -= 1
                return [pattern]
        return sorted(self._solve_subproblem(box_counts, False), key=lambda pattern: -pattern.fill)

    def _add_items(self, pattern: Pattern, items: list[_Item]) -> Pattern:
        """Bisect for the longest run of `items` that the container takes too, and remove it from them."""
        container_type, skipped = pattern.container_type, set()
        bin, fits = self.instance.bins[container_type], self.instance.fits[container_type]
        for _ in range(_MAX_ROUNDS):
            box_counts, queue, count = self.instance.count_boxes([pattern]), [], 1
            volume, weight = (
                self.instance.compute_volume(box_counts),
                self.instance.compute_weight(box_counts),
            )
            for item in items:
                has_capacity = (
                    volume + item.volume <= bin.volume
                    and weight + item.weight <= bin.payload + WEIGHT_EPSILON
                )
                if has_capacity and id(item) not in skipped and fits[item.type_indices].all():
                    queue.append(item)
                    volume, weight = volume + item.volume, weight + item.weight
                    count = len(queue) if volume <= _FIRST_PROBE_FILL * bin.volume else count
            low, high = 0, len(queue)
            while low < high and (self.budget.remaining or not low):
                if extended := self._pack_all(container_type, box_counts + self._count_boxes(queue[:count])):
                    pattern, low = extended, count
                else:
                    high = count - 1
                count = (low + high + 1) // 2
            loaded = set(map(id, queue[:low]))
            items[:] = [item for item in items if id(item) not in loaded]
            skipped |= set(map(id, queue[low : low + 1]))
            if not queue or not self.budget.remaining:
                break
        return pattern

    def _add_loose_boxes(self, pattern: Pattern, loose_counts: Ints, budget_fraction: float) -> Pattern:
        container_type, box_counts = pattern.container_type, self.instance.count_boxes([pattern])
        if not (loose_counts := loose_counts * self.instance.fits[container_type]).any():
            return pattern
        if extended := self._pack_all(container_type, box_counts + loose_counts):
            return extended
        box_types = self.instance.box_types.copy()
        box_types["priority"], box_types["tier"] = box_counts > 0, box_counts == 0
        sub_budget = self.budget.split(budget_fraction, 10 * self.max_work)
        extended = self.solver.solve_knapsack(
            container_type, box_types, box_counts + loose_counts, sub_budget
        )
        return extended if (self.instance.count_boxes([extended]) >= box_counts).all() else pattern

    def _downsize_container(self, pattern: Pattern) -> Pattern:
        """Move the load to the cheapest available container that holds it."""
        box_counts = self.instance.count_boxes([pattern])
        for container_type in self.instance.find_candidate_container_types(box_counts):
            if container_type == pattern.container_type:
                break
            if self.available[container_type] and (moved := self._pack_all(container_type, box_counts)):
                self.available[container_type] -= 1
                self.available[pattern.container_type] += 1
                return moved
        return pattern

    def _solve_subproblem(self, box_counts: Ints, uses_costs: bool) -> list[Pattern]:
        """Pack the boxes into available containers, regardless of groups."""
        box_counts = box_counts * self.instance.fits[np.array(self.available) > 0].any(axis=0)
        if not box_counts.any():
            return []
        counts = [
            UNLIMITED if initial == UNLIMITED else count
            for initial, count in zip(self.instance.container_counts, self.available, strict=True)
        ]
        instance = self.instance.select_subproblem(box_counts, counts, uses_costs)
        solver = ContainerSolver(instance, self.solver.base_strategy, self.solver.use_exact)
        max_work = math.inf if box_counts.sum() > 100 else 20 * self.max_work
        patterns = solve_fleet(solver, self.budget.split(0.25, max_work), self.seed).patterns
        for pattern in patterns:
            self.available[pattern.container_type] -= 1
        return map_box_types(patterns, np.flatnonzero(box_counts))
