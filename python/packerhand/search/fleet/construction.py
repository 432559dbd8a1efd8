"""The sequential container-filling heuristic, and the initial solution that it constructs."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

import numpy as np

from packerhand.engine.core.records import Ints, Records
from packerhand.engine.objective import FleetCost
from packerhand.search.budget import Budget
from packerhand.search.container.solver import ContainerSolver
from packerhand.search.fleet import box_selection
from packerhand.search.fleet.bounds import INFINITE_COST, Bounds
from packerhand.search.fleet.box_selection import TYPICAL_FILL, estimate_container_counts
from packerhand.search.fleet.solution import IncumbentReporter, Solution
from packerhand.search.instance import UNLIMITED, Pattern, map_box_types

LARGE_LOAD_BOXES = 50  # larger loads gain from a few long searches, smaller ones from many short ones
MANY_CONTAINERS = 8

_MANY_BOX_TYPES = 8
_MAX_TYPES_TRIED = 4  # container types, for each container
_TIE_BREAK_WEIGHT = 1e-6
_BATCH_SIZE = 500  # box types


class SearchContext:
    """The state that construction, column generation and ruin and recreate share."""

    def __init__(self, solver: ContainerSolver, seed: int, thread_count: int = 1) -> None:
        self.solver, self.instance, self.seed, self.thread_count = solver, solver.instance, seed, thread_count
        self.bounds = Bounds(self.instance)
        self.has_priorities = len(set(box_selection.compute_effective_priorities(self.instance).tolist())) > 1

    @cached_property
    def rng(self) -> Random:
        return Random(self.seed)

    def assign_values(self, is_overfull: bool, noise: float = 0.0) -> Records:
        """Copy the box types, valued by volume if `is_overfull` or for one container, else by surrogate size.

        Each value is multiplied by a log-normal factor whose sigma is `noise`.
        """
        box_types = self.instance.box_types.copy()
        if not (is_overfull or self.instance.is_single_container):
            box_types["value"] = box_selection.compute_surrogate_sizes(self.instance)
        if noise:
            box_types["value"] *= [self.rng.lognormvariate(0, noise) for _ in range(len(box_types))]
        return box_types


class SequentialPacker:
    """Fills containers one at a time, and decrements `box_counts` and `container_counts` as it does."""

    def __init__(
        self, context: SearchContext, box_types: Records, box_counts: Ints, container_counts: list[int]
    ) -> None:
        self.context, self.instance, self.box_types = context, context.instance, box_types
        self.box_counts, self.container_counts = box_counts, list(container_counts)
        self._candidate_order = np.arange(len(box_types))
        if not self.instance.is_single_container:
            self._candidate_order = np.array(context.rng.sample(range(len(box_types)), len(box_types)))
        costs, volumes = self.instance.costs, self.instance.container_volumes
        max_cost, max_volume = max(costs), max(volumes)
        self.normalized_costs = [  # a container's FleetCost as one number, at most about 1
            cost / (max_cost or 1.0)
            + (_TIE_BREAK_WEIGHT if max_cost else 1.0) * (1 + 0.01 * volume / max_volume)
            for cost, volume in zip(costs, volumes, strict=True)
        ]
        self._last_values: dict[int, float] = {}  # of the latest load, by container type
        self._last_repeat_count = 1

    def pack_containers(
        self,
        budget: Budget,
        container_types: Sequence[int] = (),
        max_cost: FleetCost = INFINITE_COST,
        deadline: Budget | None = None,
        min_volume: float = 0.0,
    ) -> list[Pattern] | None:
        """Fill `container_types` in order, then the types with the best value for their cost.

        Stops once less than `min_volume` of boxes remains. Returns None if the cost would exceed `max_cost`,
        or if `deadline` expires.
        """
        pending, compute_cost = list(reversed(container_types)), self.instance.compute_cost
        patterns: list[Pattern] = []
        while usable := self.list_usable_container_types():
            if deadline and not deadline.remaining:
                return None
            if min_volume and self.instance.compute_volume(self.box_counts) < min_volume:
                break
            pending = [container_type for container_type in pending if container_type in usable]
            if not pending and max_cost != INFINITE_COST:
                cheapest = min(usable, key=lambda container_type: compute_cost([container_type]))
                if compute_cost([*(pattern.container_type for pattern in patterns), cheapest]) > max_cost:
                    return None
            if pending and self._is_tight(pending):
                pattern = self.pack_container(pending[-1], budget.split(1 / len(pending)))
            else:
                pattern = self._pack_best_container(pending[-1:] or usable, budget)
            if not pattern.box_count:
                self.container_counts[pattern.container_type] = 0
                continue
            copies = self.repeat_pattern(pattern, pending.count(pattern.container_type) or UNLIMITED)
            for _ in copies if pending else ():
                pending.remove(pattern.container_type)
            patterns += copies
            self._last_repeat_count = len(copies)
        return patterns

    def pack_batches(self, budget: Budget) -> list[Pattern]:
        """Of very many box types, pack all but the last batch, each as a subproblem.

        The time for a container then does not grow with the type count. Each batch leaves the next one the
        boxes that would give its containers too few candidates.
        """
        instance, solver, patterns = self.instance, self.context.solver, list[Pattern]()
        min_volume = box_selection.MAX_CANDIDATE_VOLUME * max(instance.container_volumes)
        for end in range(_BATCH_SIZE, len(self.box_counts), _BATCH_SIZE):
            box_counts = self.box_counts.copy()
            box_counts[self._candidate_order[end:]] = 0
            if (volume := instance.compute_volume(box_counts)) < 2 * min_volume:
                continue
            batch = instance.select_subproblem(box_counts, self.container_counts, uses_costs=True)
            context = SearchContext(
                ContainerSolver(batch, solver.base_strategy, solver.use_exact), self.context.seed
            )
            type_indices = np.flatnonzero(box_counts)
            packer = SequentialPacker(
                context, self.box_types[type_indices], batch.box_counts, self.container_counts
            )
            sub_budget = budget.split(volume / instance.compute_volume(self.box_counts))
            loads = map_box_types(
                packer.pack_containers(sub_budget, min_volume=min_volume) or [], type_indices
            )
            self.box_counts = self.box_counts - instance.count_boxes(loads)
            patterns += loads
            self.container_counts = instance.count_available_containers(patterns)
        return patterns

    def repeat_pattern(self, pattern: Pattern, max_count: int) -> list[Pattern]:
        """Use `pattern` as often as the remaining boxes and containers allow, at most `max_count` times."""
        loaded = self.instance.count_boxes([pattern])
        by_boxes = int((self.box_counts[loaded > 0] // loaded[loaded > 0]).min())
        count = min(by_boxes, self.container_counts[pattern.container_type], max_count)
        self.box_counts = self.box_counts - count * loaded
        self.container_counts[pattern.container_type] -= count
        return [pattern] * count

    def pack_container(self, container_type: int, budget: Budget) -> Pattern:
        """The best load of one container from the remaining boxes."""
        box_counts = box_selection.select_candidate_boxes(
            self.instance, container_type, self.box_types, self.box_counts, self._candidate_order
        )
        if np.count_nonzero(box_counts) == 1:  # lets the search stop when it reaches the upper bound
            box_counts = np.minimum(box_counts, self.context.bounds.compute_max_box_counts(container_type))
        return self.context.solver.solve_knapsack(container_type, self.box_types, box_counts, budget)

    def list_usable_container_types(self) -> list[int]:
        fits_any = self.instance.fits[:, self.box_counts > 0].any(axis=1).tolist()
        return [index for index, count in enumerate(self.container_counts) if count and fits_any[index]]

    def _is_tight(self, fleet: list[int]) -> bool:
        """Whether the remaining boxes fill all of `fleet`, so that its last load is as hard as its first."""
        capacity = sum(self.instance.bins[container_type].volume for container_type in fleet)
        is_large = int(self.box_counts.sum()) > LARGE_LOAD_BOXES * len(fleet)
        return is_large and self.instance.compute_volume(self.box_counts) > TYPICAL_FILL * capacity

    def _pack_best_container(self, container_types: list[int], budget: Budget) -> Pattern:
        """The load with the best value for its cost. A type is tried only if its estimate beats the best."""
        if len(container_types) == 1:
            return self._pack_next_container(container_types[0], budget)
        costs = self.normalized_costs
        estimates = {index: self._estimate_load_value(index) / costs[index] for index in container_types}
        trials: list[tuple[float, Pattern]] = []
        for index in sorted(estimates, key=estimates.__getitem__, reverse=True)[:_MAX_TYPES_TRIED]:
            if trials and estimates[index] <= max(ratio for ratio, _ in trials):
                break
            pattern = self._pack_next_container(index, budget)
            self._last_values[index] = float(self.box_types["value"][pattern.packing.type_indices].sum())
            trials.append((self._last_values[index] / costs[index], pattern))
        return max(trials, key=lambda trial: trial[0])[1]

    def _estimate_load_value(self, container_type: int) -> float:
        box_counts = self.box_counts * self.instance.fits[container_type]
        total_value = float((box_counts * self.box_types["value"]).sum())
        by_volume, by_weight = estimate_container_counts(self.instance, container_type, box_counts)
        value = total_value / max(by_volume * TYPICAL_FILL, by_weight, 1)
        return value if value == total_value else min(value, self._last_values.get(container_type, value))

    def _pack_next_container(self, container_type: int, budget: Budget) -> Pattern:
        """Pack with a proportional part of the budget. The last, partial load counts for little."""
        estimate = max(estimate_container_counts(self.instance, container_type, self.box_counts)) - 0.5
        fraction = self._last_repeat_count / max(min(estimate, sum(self.container_counts)), 1)
        return self.pack_container(container_type, budget.split(min(fraction, 1)))


def construct_initial_solution(
    context: SearchContext, budget: Budget, preferred_counts: Ints | None, reporter: IncumbentReporter | None
) -> Solution:
    """Pack greedily, unless a single pass makes best use of `budget`. `preferred_counts` go first."""
    instance = context.instance
    box_counts, container_counts = instance.box_counts, instance.container_counts
    is_overfull = instance.exceeds_capacity()
    is_single_pass = _is_single_pass_best(context, preferred_counts)
    if reporter and is_single_pass and budget.remaining:
        greedy_context = SearchContext(context.solver.copy_without_cache(), context.seed)
        greedy = construct_initial_solution(
            greedy_context, Budget(0, is_time_limit=False), preferred_counts, None
        )
        reporter.report_if_improved(lambda: greedy.patterns)

    box_types = context.assign_values(is_overfull)
    if context.has_priorities and is_overfull:
        box_types = box_selection.assign_priorities(instance, box_types, use_tiers=True)
    first_counts = box_counts if preferred_counts is None else preferred_counts
    packer = SequentialPacker(context, box_types, first_counts, container_counts)
    pass_budget = budget.split(float(is_single_pass))
    patterns = [] if is_overfull else packer.pack_batches(pass_budget)
    patterns += packer.pack_containers(pass_budget) or []
    solution = Solution.from_patterns(instance, patterns)
    if solution.unplaced_counts.any() and preferred_counts is not None and any(packer.container_counts):
        packer = SequentialPacker(context, box_types, solution.unplaced_counts, packer.container_counts)
        patterns += packer.pack_containers(budget.split(0)) or []
        solution = Solution.from_patterns(instance, patterns)
    if context.has_priorities and not is_overfull and solution.unplaced_counts.any():
        box_types = box_selection.assign_priorities(instance, box_types, use_tiers=True)
        packer = SequentialPacker(context, box_types, box_counts, container_counts)
        solution = solution.select_better(instance, packer.pack_containers(budget.split(0)) or [])
    return solution


def _is_single_pass_best(context: SearchContext, preferred_counts: Ints | None) -> bool:
    """True for a single container, and for very many large loads."""
    instance = context.instance
    if context.has_priorities:
        return False
    if instance.is_single_container:
        return preferred_counts is None and not box_selection.has_many_stops(instance)
    estimate = max(box_selection.estimate_fleet_size(instance))
    container_count = min(estimate, sum(instance.container_counts))
    are_large = int(instance.box_counts.sum()) > LARGE_LOAD_BOXES * container_count
    return container_count > MANY_CONTAINERS and are_large and len(instance.box_types) > _MANY_BOX_TYPES
