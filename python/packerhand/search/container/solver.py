"""Feasible loads of one container: of maximum value, or of all given boxes."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from packerhand.engine.check import sequence_and_repair
from packerhand.engine.constraints import line_load, tipping_margin
from packerhand.engine.constraints.axle_load import has_axles
from packerhand.engine.constraints.orientation import tabulate_orientations
from packerhand.engine.core.records import Bin, Ints, Packing, Records, X, make_placed_boxes
from packerhand.engine.objective import evaluate_load
from packerhand.search.budget import Budget
from packerhand.search.container.balance import balance_load, find_shift, without_position_limits
from packerhand.search.container.exact.solver import MAX_BOXES, solve_exactly
from packerhand.search.container.insertion import insert_dense_boxes
from packerhand.search.container.layered_loads import allows_l_shapes, build_layered_load
from packerhand.search.container.regions import repack_regions
from packerhand.search.container.strategies import BlockSearch, PackingStrategy, select_strategies
from packerhand.search.container.weight_distribution import MAX_BACK_GAP, distribute_weight
from packerhand.search.instance import FleetInstance, Pattern

PARTIAL_LOAD_FILL = 0.85  # a load with a lower fill is partial

_SLOW_LOAD_BOXES = 200  # with no budget remaining, a larger full load is not retried with another strategy
_MANY_BOXES = 600  # in one load, which is then fuller if it is built from the back wall
_MAX_SECTIONED_FILL = 0.9
_TRIAL_BUDGET_FRACTION = 0.3  # for comparing strategies
_MAX_FAILURES = 5  # consecutive regions that gain no box, after repair has removed some
_BLOCK_SETUP_WORK, _SETUP_WORK_PER_BOX_TYPE, _EXACT_SETUP_WORK = 300, 20, 60

_MAX_EXACT_PILE_BOXES = 10  # the exact search's larger piles mostly lack the tipping margin

_MIN_LAYER_BOXES = 3
_MIN_LAYERED_FILL = 0.7  # among other boxes, a type gets layers if its boxes have this fraction of the volume
_LAYER_SETUP_WORK = 1000
_LAYER_BUDGET_FRACTION, _MAX_LAYER_WORK = 0.1, 50_000  # for the space that layers leave

# The work that each attempt at rows may do beyond the budget. It decays, to bound their total.
_FIRST_ROW_WORK, _LAST_ROW_WORK, _ROW_WORK_DECAY = 30_000, 1000, 0.85
_BALANCING_WORK = 10_000  # a search this short often balances a load, for far less work than rows
_MAX_CONCENTRATION = 2  # of a vehicle's line load, relative to that of an evenly spread payload
_ROW_BISECTION_STEPS = 6


def _evaluate_pattern(box_types: Records, pattern: Pattern) -> tuple[float, float]:
    return evaluate_load(box_types, pattern.packing.type_indices)


def _is_full(pattern: Pattern, bin: Bin) -> bool:
    """Whether the distribution of weight cost so little that sections and rows cannot do better."""
    return (
        float(pattern.packing.sizes.prod(axis=1, dtype=np.float64).sum()) > _MAX_SECTIONED_FILL * bin.volume
    )


class ContainerSolver:
    """Solves single containers of an instance. Each `box_counts` has an element for each of its box types.

    Attributes:
        use_exact: Whether loads of at most MAX_BOXES boxes also get the exact search.
        unbalanced_patterns: By container type, the fullest load from which balancing removed boxes.
        on_progress: Called during a search with a function that returns the best load as a whole plan.
    """

    def __init__(self, instance: FleetInstance, base_strategy: BlockSearch, use_exact: bool) -> None:
        self.instance, self.base_strategy, self.use_exact = instance, base_strategy, use_exact
        self.unbalanced_patterns: dict[int, Pattern] = {}
        self.on_progress: Callable[[Callable[[], list[Pattern]]], None] | None = None
        self._infeasible_bins: dict[bytes, set[Bin]] = {}  # by box counts
        # By container type, box type and box count.
        self._layered_loads: dict[tuple[int, int, int], Pattern | None] = {}
        self._has_removed_boxes = False  # for balance, in the latest run of the strategies
        self._min_row_work: float = _FIRST_ROW_WORK

    def copy_without_cache(self) -> ContainerSolver:
        return ContainerSolver(self.instance, self.base_strategy, self.use_exact)

    def get_infeasible_container_types(self, box_counts: Ints) -> frozenset[int]:
        """The types of which one container is proved not to hold all the boxes."""
        bins = self._infeasible_bins.get(box_counts.tobytes(), ())
        return frozenset(index for index, bin in enumerate(self.instance.problem.relaxed_bins) if bin in bins)

    def solve_knapsack(
        self, container_type: int, box_types: Records, box_counts: Ints, budget: Budget
    ) -> Pattern:
        """Load a subset of the boxes. `box_types` gives their values, priorities and tiers."""
        instance, bin = self.instance, self.instance.bins[container_type]
        may_fit = container_type in instance.find_candidate_container_types(box_counts)
        tries_exact = (
            may_fit
            and not self._is_infeasible(bin, box_counts)
            and self._is_small(container_type, box_counts)
        )
        if tries_exact and (pattern := self._run_exact(container_type, bin, box_counts, budget.split(0))):
            return pattern
        tries_exact = tries_exact and not self._is_infeasible(bin, box_counts)
        weight, total_volume = instance.compute_weight(box_counts), instance.compute_volume(box_counts)
        volume = total_volume * (bin.payload / weight if weight > bin.payload else 1.0)
        has_many_boxes = bin.volume * int(box_counts.sum()) > _MANY_BOXES * total_volume
        is_anchored = volume < PARTIAL_LOAD_FILL * bin.volume or (has_many_boxes and bin.is_door_loaded)
        anchored_bin = bin._replace(anchor_at_back_wall=is_anchored)
        layered = self._pack_layers(container_type, box_types, box_counts, budget)
        if layered and layered.box_count == box_counts.sum():
            return layered
        sub_budget = budget.split(0.5) if tries_exact else budget
        pattern = self._run_strategies(container_type, anchored_bin, box_types, box_counts, sub_budget)
        is_limited_by_balance = self._has_removed_boxes and pattern.box_count < box_counts.sum()
        if may_fit and is_limited_by_balance and sub_budget.work < _BALANCING_WORK:
            extra_budget = Budget(_BALANCING_WORK, False, budget, budget.cancelled)
            retried = self._run_strategies(container_type, anchored_bin, box_types, box_counts, extra_budget)
            pattern = max(pattern, retried, key=partial(_evaluate_pattern, box_types))
            self._has_removed_boxes = True
        pattern = self._improve_with_rows(pattern, box_types, box_counts, budget)
        if layered:
            pattern = max(pattern, layered, key=partial(_evaluate_pattern, box_types))
        if tries_exact and pattern.box_count < box_counts.sum() and budget.remaining:
            return self._run_exact(container_type, bin, box_counts, budget) or pattern
        return pattern

    def solve_feasibility(
        self, container_type: int, box_counts: Ints, budget: Budget, region: Bin | None = None
    ) -> Pattern | None:
        """Load all the boxes into one container, or a `region` of it. Return None if no packing is found."""
        bin = region or self.instance.bins[container_type]
        if self._is_small(container_type, box_counts):
            pattern = self._run_exact(container_type, bin, box_counts, budget.split(1 if region else 0.5))
            if pattern or region:  # so that compacting a small job does not load the block kernels
                return pattern
        if self._is_infeasible(bin, box_counts):
            return None
        layered = (
            None if region else self._pack_layers(container_type, self.instance.box_types, box_counts, budget)
        )
        if layered and layered.box_count == box_counts.sum():
            return layered
        bin = bin._replace(anchor_at_back_wall=True)
        pattern = self._run_strategies(container_type, bin, self.instance.box_types, box_counts, budget)
        if not region:
            pattern = self._improve_with_rows(pattern, self.instance.box_types, box_counts, budget)
        return pattern if pattern.box_count == box_counts.sum() else None

    def spread_weight(self, compacted: Pattern, original: Pattern, budget: Budget) -> Pattern:
        """Prefer rows from the back wall to a load that leaves a gap there or concentrates its weight."""
        if not any(self.find_weight_defects(compacted)):
            return compacted
        box_counts = self.instance.count_boxes([original])
        rows = self._pack_rows(original.container_type, box_counts, budget.split(0.5))
        return min([compacted, *([rows] if rows else []), original], key=self.find_weight_defects)

    def find_weight_defects(self, pattern: Pattern) -> tuple[bool, bool]:
        """Whether a load concentrates its weight on a vehicle, and whether it leaves a gap at the back."""
        bin, is_concentrated = self.instance.bins[pattern.container_type], False
        if has_axles(bin):
            boxes = make_placed_boxes(self.instance.box_types, *pattern.packing)
            max_weight = _MAX_CONCENTRATION * bin.payload * bin.width / bin.length
            is_concentrated = line_load.find_heaviest_window(bin, boxes)[1] > max_weight
        back_gap = pattern.packing.corners[:, X].min() + pattern.shift[X]
        return is_concentrated, bool(back_gap > MAX_BACK_GAP * bin.width)

    def _pack_layers(
        self, container_type: int, box_types: Records, box_counts: Ints, budget: Budget
    ) -> Pattern | None:
        """The best load in optimal layers or walls of a dominant box type, if it beats that type's grids."""
        instance, bin = self.instance, self.instance.bins[container_type]
        type_index = int((box_counts * box_types["value"]).argmax())
        box_count, is_alone = int(box_counts[type_index]), np.count_nonzero(box_counts) == 1
        max_count = int(bin.volume / instance.volumes[type_index])
        min_count = _MIN_LAYER_BOXES if is_alone else max(_MIN_LAYER_BOXES, _MIN_LAYERED_FILL * max_count)
        if (
            box_count < min_count
            or bin.obstacles
            or not (self.use_exact and instance.fits[container_type, type_index])
        ):
            return None
        key = container_type, type_index, min(box_count, max_count)
        if key not in self._layered_loads:
            box_type = instance.get_box_types(container_type)[[type_index]]
            box_type["count"] = key[2]
            self._layered_loads[key] = None
            if packing := build_layered_load(bin, box_type, allows_l_shapes(budget)):
                packing = packing._replace(type_indices=packing.type_indices + type_index)
                self._layered_loads[key] = self.balance_load(container_type, packing)
                budget.spend(_LAYER_SETUP_WORK)
        pattern = self._layered_loads[key]
        if not (pattern and 0 < pattern.box_count < box_counts.sum() and budget.remaining):
            return pattern
        candidate_index = np.count_nonzero(box_counts[:type_index])
        fixed = pattern.packing._replace(type_indices=np.full(pattern.box_count, candidate_index))

        def extend_layers(bin: Bin, candidates: Records, budget: Budget) -> Packing:
            return self.base_strategy(bin, candidates, budget, fixed)

        sub_budget = budget.split(_LAYER_BUDGET_FRACTION, _MAX_LAYER_WORK)
        extended = self._run_strategies(container_type, bin, box_types, box_counts, sub_budget, extend_layers)
        return max(pattern, extended, key=partial(_evaluate_pattern, box_types))

    def _improve_with_rows(
        self, pattern: Pattern, box_types: Records, box_counts: Ints, budget: Budget
    ) -> Pattern:
        """If the distribution of weight limited `pattern`, try to load more of the boxes in rows."""
        container_type, bin = pattern.container_type, self.instance.bins[pattern.container_type]
        if pattern.box_count == box_counts.sum() or (
            bin.max_line_load == math.inf and not self._has_removed_boxes
        ):
            return pattern
        weights, placed_counts = self.instance.weights, self.instance.count_boxes([pattern])
        if weights @ placed_counts + weights[box_counts > placed_counts].min() > bin.payload:
            return pattern  # the payload limited it
        type_indices, candidates = self.select_candidates(container_type, box_types, box_counts)
        if not (self._has_removed_boxes or line_load.is_active(bin, candidates)) or _is_full(pattern, bin):
            return pattern
        relaxed_bin = without_position_limits(bin)._replace(max_line_load=math.inf)
        queue = type_indices[self.base_strategy(relaxed_bin, candidates, budget.split(0)).type_indices]
        densities = self.instance.weights / self.instance.volumes
        queue = queue[np.lexsort((densities[queue], -box_types["priority"][queue]))]
        low, high, count = 1, len(queue), len(queue)
        for _ in range(_ROW_BISECTION_STEPS):  # for the longest prefix of the queue that rows can hold
            if low > high:
                break
            if evaluate_load(box_types, queue[:count]) <= evaluate_load(
                box_types, pattern.packing.type_indices
            ):
                low = count + 1
            elif rows := self._pack_rows(
                container_type, np.bincount(queue[:count], minlength=len(box_types)), budget.split(0)
            ):
                pattern, low = rows, count + 1
            else:
                high = count - 1
            count = (low + high + 1) // 2
        return pattern

    def _pack_rows(self, container_type: int, box_counts: Ints, budget: Budget) -> Pattern | None:
        bin, box_types = (
            self.instance.bins[container_type],
            self.instance.get_box_types(container_type).copy(),
        )
        box_types["count"] = box_counts
        packing = distribute_weight(bin, box_types, budget, self._min_row_work)
        self._min_row_work = max(_ROW_WORK_DECAY * self._min_row_work, _LAST_ROW_WORK)
        return packing and self.make_feasible_pattern(container_type, packing)

    def _pack_single_box(self, container_type: int, type_indices: Ints) -> Pattern | None:
        """One box of the first of `type_indices` that is feasible alone, in any orientation."""
        sizes, is_allowed = tabulate_orientations(self.instance.box_types[type_indices])
        is_allowed &= (sizes <= self.instance.bins[container_type][:3]).all(axis=2)
        for row, orientation in np.argwhere(is_allowed).tolist():
            packing = Packing(type_indices[[row]], np.zeros((1, 3), np.int64), sizes[[row], orientation])
            if pattern := self.make_feasible_pattern(container_type, packing):
                return pattern
        return None

    def make_feasible_pattern(self, container_type: int, packing: Packing) -> Pattern | None:
        """Order and shift a packing of the instance's box types. Returns None if that would remove a box."""
        bin, box_types = self.instance.bins[container_type], self.instance.get_box_types(container_type)
        sequenced = sequence_and_repair(packing, bin, box_types)
        if len(sequenced.type_indices) < len(packing.type_indices):
            return None
        shift = find_shift(sequenced, bin, box_types)
        return None if shift is None else self.instance.make_pattern(container_type, sequenced, shift)

    def select_candidates(
        self, container_type: int, box_types: Records, box_counts: Ints
    ) -> tuple[Ints, Records]:
        """The indices of the box types with a count, and their records for this container."""
        type_indices = np.flatnonzero(box_counts)
        candidates = box_types.take(type_indices)
        candidates["count"] = box_counts[type_indices]
        candidates["max_load"] = self.instance.get_box_types(container_type)["max_load"][type_indices]
        return type_indices, candidates

    def _is_infeasible(self, bin: Bin, box_counts: Ints) -> bool:
        return bin in self._infeasible_bins.get(box_counts.tobytes(), ())

    def _is_small(self, container_type: int, box_counts: Ints) -> bool:
        max_count = _MAX_EXACT_PILE_BOXES if self.needs_tipping_margin(container_type) else MAX_BOXES
        has_obstacles = self.instance.bins[container_type].obstacles
        return self.use_exact and not has_obstacles and int(box_counts.sum()) <= max_count

    def _run_strategies(
        self,
        container_type: int,
        bin: Bin,
        box_types: Records,
        box_counts: Ints,
        budget: Budget,
        only: PackingStrategy | None = None,
    ) -> Pattern:
        """Give each strategy, or `only` that one, a short trial, and the best one the rest of the budget."""
        type_indices, candidates = self.select_candidates(container_type, box_types, box_counts)
        evaluate_pattern = partial(_evaluate_pattern, box_types)
        is_whole_container = bin[:3] == self.instance.bins[container_type][:3]
        self._has_removed_boxes = False

        def to_pattern(solver: ContainerSolver, packing: Packing) -> Pattern:
            sequenced = sequence_and_repair(packing, bin, candidates)
            if extended := insert_dense_boxes(sequenced, bin, candidates):
                options = sequenced, sequence_and_repair(extended, bin, candidates)
                sequenced = max(options, key=lambda option: evaluate_load(candidates, option.type_indices))
            pattern = solver.balance_load(
                container_type, sequenced._replace(type_indices=type_indices[sequenced.type_indices])
            )
            if len(packing.type_indices) and not pattern.box_count:  # the repair removed every box
                order = np.lexsort((-candidates["value"], -candidates["priority"]))
                return solver._pack_single_box(container_type, type_indices[order]) or pattern
            return pattern

        def report_progress(get_packing: Callable[[], Packing]) -> None:
            if self.on_progress:
                self.on_progress(lambda: [to_pattern(self.copy_without_cache(), get_packing())])

        def run_strategy(strategy: PackingStrategy, sub_budget: Budget) -> Pattern:
            sub_budget.on_step = report_progress
            packing = strategy(bin, candidates, sub_budget)
            budget.spend(_BLOCK_SETUP_WORK + _SETUP_WORK_PER_BOX_TYPE * len(candidates))
            report_progress(lambda: packing)
            pattern = to_pattern(self, packing)
            is_repaired = pattern.box_count < len(packing.type_indices) == box_counts.sum()
            if pattern.box_count and is_repaired and strategy is self.base_strategy and is_whole_container:
                # The search stopped with all boxes placed, and would find the same load again.
                sub_budget.on_step = None
                [pattern] = repack_regions(self, [pattern], box_types, box_counts, sub_budget, _MAX_FAILURES)
            return pattern

        strategies = [only] if only else select_strategies(self.base_strategy, bin, candidates)
        if self.use_exact and strategies == [self.base_strategy] and tipping_margin.allows_piles(bin):
            from packerhand.search.container.piles import pack_pile

            strategies = [partial(pack_pile, self.base_strategy)]
        if len(strategies) == 1:
            return run_strategy(strategies[0], budget)
        trials: list[tuple[Pattern, PackingStrategy]] = []
        for strategy in strategies if budget.remaining else (strategies[0], strategies[-1]):
            pattern = run_strategy(strategy, budget.split(_TRIAL_BUDGET_FRACTION / len(strategies)))
            if pattern.box_count == box_counts.sum():
                return pattern
            trials.append((pattern, strategy))
            if strategy is self.base_strategy and _is_full(pattern, bin):
                break
            if (
                not budget.remaining
                and pattern.box_count > _SLOW_LOAD_BOXES
                and pattern.fill > PARTIAL_LOAD_FILL
            ):
                break
        pattern, strategy = max(trials, key=lambda trial: evaluate_pattern(trial[0]))
        return (
            max(pattern, run_strategy(strategy, budget), key=evaluate_pattern)
            if budget.remaining
            else pattern
        )

    def _run_exact(self, container_type: int, bin: Bin, box_counts: Ints, budget: Budget) -> Pattern | None:
        box_types = self.instance.get_box_types(container_type).copy()
        box_types["count"] = box_counts
        packing, is_infeasible = solve_exactly(bin, box_types, budget)
        budget.spend(_EXACT_SETUP_WORK)
        if is_infeasible:
            self._infeasible_bins.setdefault(box_counts.tobytes(), set()).add(bin)
        if packing is None:
            return None
        pattern = self.balance_load(container_type, packing)
        return pattern if pattern.box_count == len(packing.type_indices) else None

    def needs_tipping_margin(self, container_type: int) -> bool:
        return tipping_margin.needs_tipping_margin(self.instance.bins[container_type])

    def balance_load(self, container_type: int, packing: Packing) -> Pattern:
        """Balance a result of `sequence_and_repair`, if need be by removing boxes."""
        instance, bin = self.instance, self.instance.bins[container_type]
        pattern = instance.make_pattern(
            container_type, *balance_load(packing, bin, instance.get_box_types(container_type))
        )
        if pattern.box_count < len(packing.type_indices):
            self._has_removed_boxes = True
            original = instance.make_pattern(container_type, packing)
            if original.fill >= self.unbalanced_patterns.get(container_type, original).fill:
                self.unbalanced_patterns[container_type] = original
        return pattern
