"""Run both stages for several strategies, and keep the best plan."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from packerhand.engine.check import assert_feasible
from packerhand.engine.core.records import TOLERANCE, X
from packerhand.engine.objective import evaluate_finished_plan
from packerhand.errors import format_value, make_field_error
from packerhand.job.formatting import format_id, format_list, pluralize
from packerhand.job.model import Box, Container, Job, Pallet
from packerhand.job.pallets import compute_bounds
from packerhand.job.plan import NO_PAYLOAD_REASON, NO_SPACE_REASON, Load, Plan, PlanWarning, Unplaced
from packerhand.search.budget import Budget, read_clock
from packerhand.search.pallets.assignment import StackAssigner
from packerhand.search.pallets.bounds import compute_min_containers
from packerhand.search.pallets.builder import LoadLimits, PalletBuilder
from packerhand.search.pallets.floor import MAX_SLOTS, FloorPlanner, get_max_cargo_weight
from packerhand.search.pallets.stacks import Stack, get_headroom, stack_pallets, to_floor_box, to_stacks
from packerhand.search.subjobs import Solve, list_available_types, restore_containers

NO_PALLET_REASON = "no pallet left"
_MAX_TIERS = 3  # for which the pallet height is chosen; lower pallets may be stacked higher
_WEIGHT_FRACTIONS = (0.7, 0.99, 0.55, 0.85)  # of the heaviest pallet, to try where weight limits the loads
_MIN_PAYLOAD_USAGE, _BINDING_PAYLOAD_USAGE = 0.3, 0.8  # from which weight may, and does, limit the loads
_MAX_FOOTPRINT_RATIO = 1.02  # of stacks for which equal slots lose nothing
_MAX_SEARCHED_CONTAINERS = 2  # full ones, beside which the ordinary search is tried on all stacks
_FINAL_BUDGET_FRACTION = 0.8

# Loads whose type indices cover the job's boxes and then the stacks, and by box index why some are unplaced.
_Loading = tuple[list[Load], dict[int, str]]


class _Strategy(NamedTuple):
    pallet: Pallet  # used before the other types
    container: Container  # whose headroom and payload the pallets suit
    tier_count: int = 0  # the pallets are low enough for so many tiers; 0 is one tier, with no stacking
    max_weight: float = math.inf  # on one pallet
    uses_overhang: bool = True
    allows_tipping: bool = False
    separates_priorities: bool = False


class _Result(NamedTuple):
    objective: tuple  # lower is better
    strategy: _Strategy
    plan: Plan


def plan_two_stages(job: Job, budget: Budget, solve: Solve, on_plan: Callable[[Plan], None] | None) -> Plan:
    """A checked plan for a job with pallets. `on_plan` receives the first plan and each better one."""
    return _TwoStageSolver(job, budget, solve, on_plan).search_strategies()


def get_consignment(box: Box) -> tuple[int, str | None]:
    """Boxes that differ in this never share a pallet."""
    return box.stop, box.group


class _TwoStageSolver:
    def __init__(
        self, job: Job, budget: Budget, solve: Solve, on_plan: Callable[[Plan], None] | None
    ) -> None:
        self.job, self.budget, self.solve, self.on_plan = job, budget, solve, on_plan
        self.start_time = read_clock()
        self.builders = {pallet.id: PalletBuilder(job, pallet, solve) for pallet in job.pallets}
        self.pallets = [pallet for pallet in job.pallets if self._list_containers(pallet)]
        if not self.pallets:
            message = f"{format_value(job.pallets[0].id)} fits no container, by its size, deck_height or tare"
            raise make_field_error(message, "pallets", code="out_of_range")
        self.uses_search = False  # whether a larger budget could improve a stage
        self._floors: dict[tuple, list[FloorPlanner]] = {}

    def search_strategies(self) -> Plan:
        budget, pallet = self.budget, self.pallets[0]
        best = self._run_strategy(_Strategy(pallet, self._list_containers(pallet)[0]), budget.split(0))
        if best.plan.unplaced and len({box.priority for box in self.job.boxes}) > 1:
            separated = self._run_strategy(best.strategy._replace(separates_priorities=True), budget.split(0))
            best = min(best, separated, key=lambda result: result.objective)
        self._report_plan(best.plan)
        run_cost = 0.0

        def try_strategy(strategy: _Strategy, fraction: float) -> None:
            nonlocal best, run_cost
            if budget.remaining > run_cost:
                start = budget.used
                result = self._run_strategy(
                    strategy, budget.split(fraction * (1 - run_cost / budget.remaining))
                )
                run_cost = budget.used - start
                if result.objective < best.objective or (fraction and result.objective == best.objective):
                    best = result
                    self._report_plan(best.plan)

        for changes in self._generate_changes(lambda: best):
            if (strategy := best.strategy._replace(**changes)) != best.strategy:
                try_strategy(strategy, 0)
        if self.uses_search or any(builder.search_count for builder in self.builders.values()):
            try_strategy(best.strategy, _FINAL_BUDGET_FRACTION)
        return self._finish_plan(best.plan)

    def _generate_changes(self, get_best: Callable[[], _Result]) -> Iterator[dict[str, Any]]:
        """Changes to the best strategy so far, one parameter at a time."""

        def can_improve() -> bool:
            plan = get_best().plan
            has_choice = len(self.job.containers) > 1
            return has_choice or bool(plan.unplaced) or len(plan.loads) > (plan.min_containers or 0)

        def generate_weights(min_usage: float) -> Iterator[dict[str, Any]]:
            plan = get_best().plan
            payload = sum(get_max_cargo_weight(load.container) for load in plan.loads)
            pairs = zip(plan.cargo_types[len(self.job.boxes) :], plan.pallets, strict=True)
            heaviest = max((box.weight - pallet.container.tare for box, pallet in pairs), default=0)
            if heaviest and plan.weight > min_usage * payload:
                yield from ({"max_weight": heaviest * each} for each in _WEIGHT_FRACTIONS if can_improve())

        for pallet in self.pallets:
            yield from ({"pallet": pallet, "container": each} for each in self._list_containers(pallet)[:1])
        early_weights = list(generate_weights(_BINDING_PAYLOAD_USAGE))
        yield from (changes for changes in early_weights if can_improve())
        if any(pallet.overhang for pallet in self.pallets):
            yield {"uses_overhang": False}
        for container in self._list_containers(get_best().strategy.pallet)[1:]:
            yield {"container": container}
        if get_best().strategy.pallet.max_load:
            yield from ({"tier_count": count} for count in range(1, _MAX_TIERS + 1) if can_improve())
        if not early_weights:
            yield from generate_weights(_MIN_PAYLOAD_USAGE)
        rules = self.job.resolve_rules()
        if can_improve() and any(len(rules.get_vertical_sides(box)) > 1 for box in self.job.boxes):
            yield {"allows_tipping": True}

    def _list_containers(self, pallet: Pallet) -> list[Container]:
        """Those that hold an empty `pallet`, the highest first."""
        containers = [
            each
            for each in self.job.containers
            if get_headroom(each) > pallet.deck_height + TOLERANCE
            and get_max_cargo_weight(each) > pallet.tare
            and any(
                along <= each.usable_size[0] + TOLERANCE
                and across <= min(each.usable_size[1], each.door.width if each.door else math.inf) + TOLERANCE
                for along, across in (pallet.size[:2], pallet.size[1::-1])
            )
        ]
        return sorted(containers, key=lambda each: (-get_headroom(each), -each.volume))

    def _run_strategy(self, strategy: _Strategy, budget: Budget) -> _Result:
        job = self.job
        pallets, oversize, surplus = self._build_pallets(strategy, budget)
        stacks = to_stacks(pallets, self.builders)
        if strategy.tier_count:
            container = strategy.container
            stacks = stack_pallets(stacks, get_headroom(container), get_max_cargo_weight(container))
        loose = oversize + Counter({i: box.quantity for i, box in enumerate(job.boxes) if not box.palletize})
        reasons = dict.fromkeys(surplus, NO_PALLET_REASON)
        options = [
            self._assemble_plan(loads, stacks, reasons | stage_reasons)
            for loads, stage_reasons in self._load_containers(stacks, loose, budget)
        ]
        plan = min(options, key=_evaluate_plan)
        if placed := {index: count for index, count in plan.counts_by_type.items() if index in oversize}:
            items = (f"{count:,} x {format_id(job.boxes[index].id)}" for index, count in placed.items())
            message = (
                f"{pluralize(sum(placed.values()), 'box')} loaded loose, being too large or too heavy for a "
                f"pallet in the container: {format_list(items, len(placed))}."
            )
            plan = replace(plan, engine_warnings=(PlanWarning("not_palletized", message),))
        return _Result((*_evaluate_plan(plan), strategy.uses_overhang), strategy, plan)

    def _build_pallets(
        self, strategy: _Strategy, budget: Budget
    ) -> tuple[list[Load], Counter[int], Counter[int]]:
        """The pallets, the boxes that fit no pallet, and those for which no pallet is left."""
        boxes, types = self.job.boxes, sorted(self.pallets, key=lambda pallet: pallet is not strategy.pallet)
        remaining = +Counter({index: box.quantity for index, box in enumerate(boxes) if box.palletize})
        # Boxes that exceed the strategy's limits get the limits of each container in turn.
        relaxed = strategy._replace(tier_count=0, max_weight=math.inf)
        passes = [
            (pallet, strategy) for pallet in types if strategy.container in self._list_containers(pallet)
        ]
        passes += [
            (pallet, relaxed._replace(container=each))
            for pallet in types
            for each in self._list_containers(pallet)
        ]
        pallets: list[Load] = []
        palletizable: set[int] = set()
        for pallet, limits in dict.fromkeys(
            (pallet, _compute_limits(pallet, each)) for pallet, each in passes
        ):
            if min(limits.height, limits.weight) <= 0:
                continue
            consignments: dict[tuple, Counter[int]] = {}
            for index, count in remaining.items():
                box = boxes[index]
                key = get_consignment(box), box.priority if strategy.separates_priorities else 0
                consignments.setdefault(key, Counter())[index] = count
            built: list[Load] = []
            for position, counts in enumerate(consignments.values()):
                sub_budget = budget.split(1 / (len(consignments) - position + 1))
                built += self.builders[pallet.id].build_pallets(counts, limits, sub_budget)
            counts_by_load = {load: load.counts_by_type for load in dict.fromkeys(built)}
            palletizable.update(*counts_by_load.values())
            if pallet.count is not None:
                built.sort(
                    key=lambda load: (-max(boxes[i].priority for i in counts_by_load[load]), -load.volume)
                )
                del built[pallet.count - sum(load.container is pallet for load in pallets) :]
            for load in built:
                remaining.subtract(counts_by_load[load])
            pallets, remaining = pallets + built, +remaining
        surplus = Counter({index: count for index, count in remaining.items() if index in palletizable})
        return pallets, remaining - surplus, surplus

    def _load_containers(
        self, stacks: list[Stack], loose: Counter[int], budget: Budget
    ) -> Iterator[_Loading]:
        """Alternative results of the second stage."""
        containers, boxes = self.job.containers, self.job.boxes
        if loads := self._load_in_slots(stacks, budget):
            areas = [stack.box.length * stack.box.width for stack in stacks]
            is_uniform = max(areas) <= _MAX_FOOTPRINT_RATIO * min(areas)
            is_complete = sum(len(load.type_indices) for load in loads) == len(stacks)
            if not loose:
                yield loads, {}
                is_exhausted = len(loads) == sum(each.count or math.inf for each in containers)
                is_single = is_complete and len(loads) == len(containers) == 1
                if is_single or (is_uniform and (is_complete or is_exhausted)):
                    return
            elif len(loads) > 1:  # the loose boxes share only the emptiest container
                loads.remove(min(loads, key=lambda load: load.fill))
                loading = self._search_containers(stacks, loose, loads, budget.split(0.5))
                yield loading
                has_groups = any(boxes[index].group for index in loose)
                if len(loads) > _MAX_SEARCHED_CONTAINERS and is_uniform and not (loading[1] or has_groups):
                    return
        yield self._search_containers(stacks, loose, [], budget)

    def _load_in_slots(self, stacks: list[Stack], budget: Budget) -> list[Load]:
        """No loads if a container has obstacles or too many slots."""
        containers = self.job.containers
        if not stacks or any(container.obstacles for container in containers):
            return []
        cell = max(stack.box.length for stack in stacks), max(stack.box.width for stack in stacks)
        can_rotate = not any(stack.box.fixed_orientation for stack in stacks)
        if (key := (cell, can_rotate)) not in self._floors:
            self._floors[key] = [FloorPlanner(each, cell, can_rotate) for each in containers]
        if max(floor.capacity for floor in self._floors[key]) > MAX_SLOTS:
            return []
        loads = StackAssigner(self._floors[key], stacks, budget).assign_stacks()
        return [replace(load, type_indices=load.type_indices + len(self.job.boxes)) for load in loads]

    def _search_containers(
        self, stacks: list[Stack], loose: Counter[int], kept: list[Load], budget: Budget
    ) -> _Loading:
        """Add to the `kept` loads by the ordinary search, which handles loose boxes and obstacles."""
        job, self.uses_search = self.job, True
        loaded = {index for load in kept for index in load.type_indices.tolist()}
        cargo = {index: (job.boxes[index], count) for index, count in loose.items()}
        for index, stack in enumerate(stacks, len(job.boxes)):
            if index not in loaded:
                cargo[index] = to_floor_box(stack), 1
        if not cargo:
            return kept, {}
        boxes = tuple(box.model_copy(update={"id": str(i), "quantity": n}) for i, (box, n) in cargo.items())
        fields = {"boxes": boxes, "containers": list_available_types(job.containers, kept), "pallets": ()}
        plan = self.solve(job.model_copy(update=fields), budget.split(1))
        reasons = {}
        for entry in plan.unplaced:
            if (index := int(entry.box)) < len(job.boxes):
                reasons[index] = entry.reason
            else:
                for pallet in stacks[index - len(job.boxes)].pallets:
                    reason = entry.reason if entry.is_for_lack_of_capacity else f"its pallet: {entry.reason}"
                    reasons |= dict.fromkeys(pallet.counts_by_type, reason)
        indices, loads = np.array(list(cargo)), restore_containers(plan.loads, job.containers)
        return kept + [replace(load, type_indices=indices[load.type_indices]) for load in loads], reasons

    def _assemble_plan(self, loads: Sequence[Load], stacks: list[Stack], reasons: dict[int, str]) -> Plan:
        """Replace each stack by its pallets, which are numbered in loading order."""
        job, box_count = self.job, len(self.job.boxes)
        pallets: list[Load] = []
        assembled, loose, free_payload = [], Counter[int](), 0.0
        for load in loads:
            rows, weight = [], 0.0
            for index, corner, size in zip(load.type_indices.tolist(), load.corners, load.sizes, strict=True):
                if index < box_count:
                    rows.append((index, corner, size))
                    loose[index] += 1
                    continue
                stack = stacks[index - box_count]
                axes = (1, 0, 2) if abs(size[X] - stack.box.length) > TOLERANCE else (0, 1, 2)
                z, weight = 0.0, weight + stack.box.weight
                for pallet in stack.pallets:
                    # The grid of the ordinary search may have rounded `size` down.
                    extents = np.minimum(compute_bounds(pallet)[1].take(axes), size - (0, 0, z))
                    offset = np.append((size - extents)[:2] / 2, z)
                    rows.append((box_count + len(pallets), corner + offset, extents))
                    pallets.append(pallet)
                    z += extents[2]
            assembled.append(Load(load.container, *map(np.array, zip(*rows, strict=True))))
            free_payload = max(free_payload, get_max_cargo_weight(load.container) - weight)
        palletized = Counter[int]()
        for pallet, copy_count in Counter(pallets).items():
            palletized.update({index: count * copy_count for index, count in pallet.counts_by_type.items()})
        is_overweight = free_payload < max((stack.box.weight for stack in stacks), default=0)
        default_reason = NO_PAYLOAD_REASON if is_overweight else f"{NO_SPACE_REASON} for its pallet"
        unplaced = tuple(
            Unplaced(box.id, count, reasons.get(index, default_reason))
            for index, box in enumerate(job.boxes)
            if (count := box.quantity - palletized[index] - loose[index])
        )
        min_containers = compute_min_containers(job, palletized, loose)
        return Plan(job, tuple(assembled), unplaced, min_containers=min_containers, pallets=tuple(pallets))

    def _report_plan(self, plan: Plan) -> None:
        if self.on_plan:
            self.on_plan(self._finish_plan(plan))

    def _finish_plan(self, plan: Plan) -> Plan:
        assert_feasible(plan)
        return replace(plan, seconds=read_clock() - self.start_time)


def _compute_limits(pallet: Pallet, strategy: _Strategy) -> LoadLimits:
    tier_count = max(strategy.tier_count, 1)
    height = min(pallet.usable_size[2], get_headroom(strategy.container) / tier_count - pallet.deck_height)
    gross_weight = get_max_cargo_weight(strategy.container) / tier_count
    if tier_count > 1:
        gross_weight = min(gross_weight, pallet.max_load / (tier_count - 1))
    weight = min(pallet.max_weight or math.inf, strategy.max_weight, gross_weight - pallet.tare)
    return LoadLimits(height, weight, strategy.uses_overhang, strategy.allows_tipping)


def _evaluate_plan(plan: Plan) -> tuple:
    """The objective, then the fewest tipped boxes and pallets. Lower is better."""
    tipped_count = sum(counts.total() for counts in plan.pallet_stage.count_tipped_boxes())
    return *evaluate_finished_plan(plan), tipped_count, len(plan.pallets)
