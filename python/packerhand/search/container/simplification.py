"""Loads of one container that are simple to follow: upright, in few steps, low, with heavy boxes below."""

import math
from functools import cached_property, partial
from itertools import islice
from typing import Protocol

import numpy as np

from packerhand.engine.block.handling import ANY_COUNT, Handling
from packerhand.engine.core.records import Bin, Floats, Ints, Packing, Records, Z
from packerhand.engine.objective import HandlingCost
from packerhand.job.units import KILOGRAMS, MILLIMETRES
from packerhand.search.budget import Budget
from packerhand.search.container.balance import find_shift, mirror_sections
from packerhand.search.container.compaction import compact_partial_load
from packerhand.search.container.regions import Subproblem
from packerhand.search.container.solver import ContainerSolver
from packerhand.search.container.steps import find_step_starts, sequence_steps
from packerhand.search.container.strategies import select_strategies
from packerhand.search.container.walls import build_walls
from packerhand.search.instance import FleetInstance, Pattern

HEAVY_BOX_KG, MAX_LIFT_HEIGHT_MM = 20, 1500  # shoulder height

_FEW_BOXES = 20  # up to this many, the number of steps does not matter
_CEILING_FILLS = (0.78, 0.65)  # of the space under each ceiling that is tried
_MAX_WALL_CANDIDATES = 12
_STEPS_PER_TYPE = 3  # a load with at most so many is simple
_PROBE_BUDGET_FRACTION = 0.04
_FEW_BOXES_WORK = 3000
_SIZE_TIER_COUNTS = (4, 2, 0)  # the fewest steps first
_BASE_WORK, _WORK_PER_SQUARED_TYPE = 100_000, 5000  # more rarely saves a step


class SimpleStrategy(Protocol):
    def __call__(
        self,
        handling: Handling,
        bin: Bin,
        box_types: Records,
        budget: Budget,
        fixed: Packing | None = None,
        /,
    ) -> Packing: ...


def _count_steps(pattern: Pattern) -> int:
    return len(find_step_starts(pattern.packing))


def is_simple(pattern: Pattern) -> bool:
    type_count = np.count_nonzero(np.bincount(pattern.packing.type_indices))
    return bool(_count_steps(pattern) <= _STEPS_PER_TYPE * (type_count + 1))


class LoadSimplifier:
    """`simple_strategy` packs the blocks that a handling allows, in the fewest grids for their volume.

    `values` has an element for each box type, which is higher for boxes that are harder to place.
    """

    def __init__(self, solver: ContainerSolver, simple_strategy: SimpleStrategy, values: Floats) -> None:
        self.solver, self.instance, self.simple_strategy = solver, solver.instance, simple_strategy
        self.values = values

    @cached_property
    def upright_solver(self) -> ContainerSolver:
        instance = self.instance.restrict_to_upright()
        instance.box_types["value"] = self.values
        return ContainerSolver(instance, self.solver.base_strategy, True)

    @cached_property
    def _tipping_instance(self) -> FleetInstance:
        """Like that of `upright_solver`, but with every orientation that the job allows."""
        instance = self.instance.restrict_to_upright()
        instance.box_types["allowed_vertical_axes"] = instance.get_job_box_types()["allowed_vertical_axes"]
        instance.box_types["value"] = self.values
        return instance

    def create_subproblem(self, container_type: int, box_counts: Ints) -> Subproblem:
        """For `simple_strategy`, whose handling decides on tipping."""
        box_types = self._tipping_instance.box_types
        return Subproblem.from_counts(self.solver, container_type, box_types, box_counts)

    def create_solver(self, handling: Handling) -> ContainerSolver:
        """A solver whose block search tips boxes only as `handling` allows."""

        def pack_bin(bin: Bin, box_types: Records, budget: Budget, fixed: Packing | None = None) -> Packing:
            may_fit = box_types["sides"].prod(axis=1, dtype=np.float64) @ box_types["count"] <= bin.volume
            penalty = 0.0 if may_fit else handling.tipping_penalty  # no box is left out to avoid tipping
            return self.simple_strategy(
                handling._replace(tipping_penalty=penalty), bin, box_types, budget, fixed
            )

        return ContainerSolver(self._tipping_instance, pack_bin, use_exact=False)

    def evaluate_handling(self, patterns: list[Pattern]) -> HandlingCost:
        instance, distinct = self.instance, {id(pattern): pattern for pattern in patterns}
        step_counts = {key: _count_steps(pattern) for key, pattern in distinct.items()}
        return HandlingCost(
            sum(map(instance.count_tipped_boxes, patterns)),
            instance.count_splits(patterns, np.arange(len(instance.box_types))),
            sum(step_counts[id(pattern)] for pattern in patterns),
        )

    def improve_load(self, pattern: Pattern, budget: Budget) -> Pattern:
        """The simplest load of the same boxes that is found. With no budget, only their order changes."""
        container_type, box_counts = pattern.container_type, self.instance.count_boxes([pattern])
        if not (tipped_count := self.instance.count_tipped_boxes(pattern)):
            if simple := self._pack_upright_grids(container_type, box_counts, budget):
                return simple
            return self._merge_steps(compact_partial_load(self.upright_solver, pattern, budget))
        result = self.pack_load(container_type, box_counts, budget) if budget.remaining else None
        if result and self.instance.count_tipped_boxes(result) <= tipped_count:
            return result
        return self._merge_steps(compact_partial_load(self.solver, pattern, budget))

    def pack_load(self, container_type: int, box_counts: Ints, budget: Budget) -> Pattern | None:
        """Load all the boxes, upright if possible. Returns None if no simple or upright load is found."""
        if pattern := self._pack_upright_grids(container_type, box_counts, budget.split(0.8)):
            return pattern
        sub_budget = budget.split(0.3, _FEW_BOXES_WORK if box_counts.sum() <= _FEW_BOXES else math.inf)
        if pattern := self.upright_solver.solve_feasibility(container_type, box_counts, sub_budget):
            return self._merge_steps(compact_partial_load(self.upright_solver, pattern, budget))
        return self._pack_tipped_grids(container_type, box_counts, budget)

    def has_steps(self, container_type: int, box_count: int) -> bool:
        """Whether the number of steps matters."""
        return box_count > _FEW_BOXES and self.instance.bins[container_type].is_door_loaded

    def _merge_steps(self, pattern: Pattern) -> Pattern:
        """Reorder a dense load, if that saves steps."""
        container_type = pattern.container_type
        if not self.has_steps(container_type, pattern.box_count):
            return pattern
        bin, box_types = self.instance.bins[container_type], self.instance.get_box_types(container_type)
        packing = sequence_steps(pattern.packing, bin, box_types, by_stop=False)
        if len(packing.type_indices) < pattern.box_count:
            return pattern
        return min(pattern, pattern._replace(packing=packing), key=_count_steps)

    def _pack_tipped_grids(self, container_type: int, box_counts: Ints, budget: Budget) -> Pattern | None:
        """Tipped grids go only where no upright one fits."""
        if not (self.has_steps(container_type, int(box_counts.sum())) and budget.remaining):
            return None
        problem = self.create_subproblem(container_type, box_counts)
        return self._search_grids(
            problem, [(problem.bin.height, Handling(max_tipped_count=ANY_COUNT))], budget
        )

    def _pack_upright_grids(self, container_type: int, box_counts: Ints, budget: Budget) -> Pattern | None:
        if not (self.has_steps(container_type, int(box_counts.sum())) and budget.remaining):
            return None
        upright_types = self.upright_solver.instance.box_types
        problem = Subproblem.from_counts(self.solver, container_type, upright_types, box_counts)
        bin, box_types = problem.bin, problem.box_types
        handling = self._get_handling(bin, box_types)
        packings = build_walls(bin, box_types, handling, budget.split(0.5))
        walls = filter(None, (self.to_pattern(problem, packing) for packing in packings))
        pattern = None
        for candidate in islice(walls, _MAX_WALL_CANDIDATES):
            pattern = min(pattern or candidate, candidate, key=self.solver.find_weight_defects)
            if not any(self.solver.find_weight_defects(pattern)):
                break
        if not pattern or self._count_high_lifts(pattern, handling):
            limits = self._list_limits(bin, box_types, handling)
            if not pattern and handling != Handling():
                limits += [(bin.height, Handling(size_tier_count=count)) for count in _SIZE_TIER_COUNTS]
            grids = self._search_grids(problem, limits, budget)
            pattern = grids if not pattern or (grids and is_simple(grids)) else pattern
        if pattern and (spread := self.upright_solver.spread_weight(pattern, pattern, budget)) is not pattern:
            return self._merge_steps(spread)
        return pattern

    def _count_high_lifts(self, pattern: Pattern, handling: Handling) -> int:
        is_heavy = self.instance.weights[pattern.packing.type_indices] > handling.heavy_weight
        return int(np.count_nonzero(is_heavy & (pattern.packing.corners[:, Z] > handling.max_lift_height)))

    def _search_grids(
        self, problem: Subproblem, limits: list[tuple[int, Handling]], budget: Budget
    ) -> Pattern | None:
        """Probe each ceiling and handling in `limits`. The first that succeeds gets the remaining budget."""
        bin, box_types, to_pattern = problem.bin, problem.box_types, partial(self.to_pattern, problem)
        max_work, attempts = _BASE_WORK + _WORK_PER_SQUARED_TYPE * len(box_types) ** 2, []
        for ceiling, handling in limits:
            region = bin._replace(height=ceiling)
            strategies = select_strategies(partial(self.simple_strategy, handling), region, box_types)
            attempts += [(rank, partial(each, region, box_types)) for rank, each in enumerate(strategies)]
        last_attempt = attempts[-len(strategies)][1]
        if len(set(box_types["stop"].tolist())) > 1:  # sections by stop matter more than a low load
            attempts.sort(key=lambda attempt: attempt[0] >= len(strategies) - 2)
        for _, attempt in attempts:
            if not budget.remaining:
                return None
            if first := to_pattern(attempt(budget.split(_PROBE_BUDGET_FRACTION, max_work / 10))):
                second = to_pattern(attempt(budget.split(1, max_work))) if budget.remaining else None
                return min(filter(None, (first, second)), key=self._rank_pattern)
        return to_pattern(last_attempt(budget.split(1, 10 * max_work))) if budget.remaining else None

    def _rank_pattern(self, pattern: Pattern) -> tuple[tuple[bool, bool], HandlingCost]:
        return self.solver.find_weight_defects(pattern), self.evaluate_handling([pattern])

    def _list_limits(self, bin: Bin, box_types: Records, handling: Handling) -> list[tuple[int, Handling]]:
        """The ceilings to try, the lowest first."""
        heights = box_types["sides"].min(1, where=box_types["allowed_vertical_axes"] > 0, initial=bin.height)
        level = float(box_types["sides"].prod(axis=1, dtype=np.float64) @ box_types["count"]) / (
            bin.length * bin.width
        )
        ceilings = {min(max(int(level / fill), int(heights.max())), bin.height) for fill in _CEILING_FILLS}
        limits = [(ceiling, _SIZE_TIER_COUNTS[0]) for ceiling in sorted(ceilings - {bin.height})]
        limits += [(bin.height, count) for count in _SIZE_TIER_COUNTS]
        return [(ceiling, handling._replace(size_tier_count=count)) for ceiling, count in limits]

    def find_handling(self, pattern: Pattern) -> Handling:
        """The limit on lifting heavy boxes, unless `pattern` already exceeds it."""
        bin = self.instance.bins[pattern.container_type]
        handling = self._get_handling(bin, self.instance.box_types)
        return Handling() if self._count_high_lifts(pattern, handling) else handling

    def _get_handling(self, bin: Bin, box_types: Records) -> Handling:
        units = self.instance.job.units
        if not (units.length and units.weight and bin.min_support):
            return Handling()
        millimetres = MILLIMETRES[units.length] * float(
            self.instance.problem.to_job_units(np.ones(1, np.int64))[0]
        )
        handling = Handling(HEAVY_BOX_KG / KILOGRAMS[units.weight], MAX_LIFT_HEIGHT_MM / millimetres)
        return handling if (box_types["weight"] > handling.heavy_weight).any() else Handling()

    def to_pattern(self, problem: Subproblem, packing: Packing, by_stop: bool = True) -> Pattern | None:
        """Order the steps and balance the load. Returns None unless it has all boxes of `problem`."""
        container_type, box_count = problem.container_type, problem.box_types["count"].sum()
        if len(packing.type_indices) < box_count:
            return None
        bin, box_types = self.instance.bins[container_type], self.instance.get_box_types(container_type)
        packing = problem.to_instance_types(packing)
        packing = sequence_steps(packing, bin, box_types, by_stop)
        if len(packing.type_indices) < box_count:
            return None
        if (shift := find_shift(packing, bin, box_types)) is None and not bin.obstacles:
            packing = sequence_steps(mirror_sections(packing, bin, box_types), bin, box_types, by_stop)
            shift = find_shift(packing, bin, box_types) if len(packing.type_indices) == box_count else None
        return None if shift is None else self.instance.make_pattern(container_type, packing, shift)
