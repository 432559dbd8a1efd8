"""Repack a plan around its locked placements, which the ordinary search treats as obstacles."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np

from packerhand.engine.check import find_violations, format_violation
from packerhand.engine.core.records import TOLERANCE, Floats, X, Y, Z
from packerhand.engine.objective import HandlingCost
from packerhand.errors import JobError, error_context
from packerhand.job.model import SIDES, Job, Obstacle
from packerhand.job.plan import NO_SPACE_REASON, Load, Plan
from packerhand.job.steps import find_steps
from packerhand.search.monitor import Monitor
from packerhand.search.replanning.editing import (
    LoadEditor,
    Lock,
    LockedLoad,
    get_usable_bounds,
    insert_boxes,
    select_boxes,
)
from packerhand.search.replanning.hand_edits import (
    REMOVED_REASON,
    list_removed_boxes,
    read_locked_plan,
)
from packerhand.search.replanning.ordering import find_loading_order
from packerhand.search.replanning.pallets import create_stage_editor
from packerhand.search.replanning.previous_plan import (
    PlanSource,
    PreviousPlan,
    get_error_location,
    read_plan_document,
    read_previous_plan,
)
from packerhand.search.replanning.removal import remove_surplus, repair_load
from packerhand.search.replanning.solver import Loads, Replanner

_BALANCE_MARGIN = 0.01  # of the container's length, since a second search gives another load

LoadsByIndex = dict[int, LockedLoad]  # by the index of the container in the previous plan


def repack_around_locks(
    job: Job, source: PlanSource, monitor: Monitor | None, plan_job: Callable[[Job], Plan]
) -> tuple[Plan, Loads]:
    """The plan, and its loads with their locks."""
    if job.pallets:
        return _repack_pallets(job, source, monitor, plan_job)
    editor = LoadEditor(job)
    return _Repacker(editor, read_previous_plan(editor, source, None), plan_job, monitor).repack()


def _repack_pallets(
    job: Job, source: PlanSource, monitor: Monitor | None, plan_job: Callable[[Job], Plan]
) -> tuple[Plan, Loads]:
    """Repack the container stage: the loaded pallets and the placed loose boxes."""
    with error_context(get_error_location(source)):
        previous, lock_masks = read_locked_plan(read_plan_document(source, job), job)
    if not previous.loads:
        return plan_job(job), []
    for violation in find_violations(previous):
        if not violation.container:
            cause = format_violation(previous, violation)
            raise JobError(f"repacking keeps the pallets, which must be feasible: {cause}", "infeasible_plan")
    stage = previous.container_stage
    editor = create_stage_editor(job, stage.job.boxes, stage.counts_by_type, previous.loads)
    loads = [
        LockedLoad(load, Lock.from_mask(load, editor.include_supports(load, is_locked)))
        for load, is_locked in zip(previous.loads, lock_masks, strict=True)
    ]
    stage, loads = _Repacker(
        editor, PreviousPlan(loads, editor.quantities, {}, True), plan_job, monitor
    ).repack()
    plan = Plan(job, stage.loads, previous.unplaced, pallets=previous.pallets)
    return list_removed_boxes(plan, NO_SPACE_REASON), loads


class _Repacker(Replanner):
    """Compares new loads around the locks with the previous loads, repaired and extended."""

    def repack(self) -> tuple[Plan, Loads]:
        self.reasons = {id: text for id, text in self.previous.reasons.items() if text != REMOVED_REASON}
        candidates = []
        with suppress(JobError):  # only locked boxes violate a constraint; the previous load may not
            candidates.append(self._pack_around_locks())
        try:
            kept = self._repair_and_extend(dict(enumerate(remove_surplus(self.editor, self.previous.loads))))
            candidates.append(self._fill_new_containers(kept))
        except JobError:
            if not candidates:
                raise
        loads = min(candidates, key=self._evaluate_both_levels)
        return self._build_plan(loads), loads

    def _pack_around_locks(self) -> Loads:
        locked = {
            index: LockedLoad(select_boxes(load, lock.compute_mask(load)), lock)
            for index, (load, lock) in enumerate(self.previous.loads)
            if lock.placements
        }
        filled = self._fill_around_locks(locked, dict.fromkeys(locked, 0.0))
        offsets = {index: self._compute_balance_offset(each) for index, each in filled.items()}
        attempts = [self._fill_around_locks(locked, offsets), filled] if any(offsets.values()) else [filled]
        results: list[Loads] = []
        for attempt in attempts:
            with suppress(JobError):
                results.append(self._repair_and_extend(attempt))
                if not self.editor.count_missing(results[-1]).any():
                    break
        best = min(results, key=self._evaluate_loads) if results else self._repair_and_extend(locked)
        loads = self._fill_new_containers(best)[len(best) :]
        for index, each in zip(locked, best, strict=True):  # a locked container keeps its number
            loads.insert(index, each)
        return loads

    def _fill_around_locks(self, locked: LoadsByIndex, offsets: dict[int, float]) -> LoadsByIndex:
        """Add boxes to `locked`, from `offsets` along x. The search ignores most effects of locked boxes."""
        loads, sections, origins = list(locked.values()), [], {}
        for index, (load, _) in locked.items():
            low, high = get_usable_bounds(load)
            low[X] += offsets[index]
            if section := self._create_section(index, load, low, high, self._list_obstacles(load, low, high)):
                sections.append(section)
                origins[index] = low
        filled = dict(locked)
        if sections and self.editor.count_missing(loads).any():
            for section_load in self._plan_missing(loads, sections).loads:
                index = int(section_load.container.id)
                load, lock = locked[index]
                added = replace(section_load, corners=section_load.corners + origins[index])
                load = insert_boxes(load, len(load.type_indices), added)
                order = find_loading_order(load, self.editor.box_types, keeps_feasible_order=False)
                filled[index] = LockedLoad(select_boxes(load, order), lock)
        return filled

    def _list_obstacles(self, load: Load, low: Floats, high: Floats) -> list[Obstacle]:
        """The obstacles and the steps of `load`, clipped to `low` and `high`, and relative to `low`."""
        max_loads = self.editor.box_types["max_load"]
        cuboids = [(each.low, each.high, each.supports_load) for each in load.container.obstacles]
        for step in find_steps(load):
            end = step.get_end(X), step.get_end(Y), step.get_end(Z)
            cuboids.append((step.corner, end, bool(max_loads[step.type_index])))
        obstacles = []
        for *corners, supports_load in cuboids:
            start, end = np.clip(np.array(corners), low, high) - low
            if (end - start > TOLERANCE).all():
                fields = dict(zip((*"xyz", *SIDES), (*start.tolist(), *(end - start).tolist()), strict=True))
                obstacles.append(Obstacle.model_construct(supports_load=supports_load, **fields))
        return obstacles

    def _compute_balance_offset(self, locked_load: LockedLoad) -> float:
        """The distance towards the door by which the unlocked boxes must move to balance the load, or 0."""
        load, lock = locked_load
        weights = self.editor.box_types["weight"][load.type_indices]
        shift = self.editor.compute_required_shift(load)[X]
        if shift <= 0 or not (unlocked_weight := weights[~lock.compute_mask(load)].sum()):
            return 0.0
        length = load.container.length
        offset = shift * weights.sum() / unlocked_weight + _BALANCE_MARGIN * length
        return round(float(offset), 2 - math.floor(math.log10(length)))

    def _repair_and_extend(self, by_index: LoadsByIndex) -> Loads:
        loads = [
            repair_load(self.editor, each, index + 1, may_shift=not each.lock.placements)
            for index, each in by_index.items()
        ]
        return self._extend_loads([each for each in loads if len(each.load.type_indices)], may_shift=True)

    def _evaluate_both_levels(self, loads: Loads) -> tuple:
        plan = self._build_plan(loads)
        handling_cost = HandlingCost(
            sum(counts.total() for counts in plan.count_tipped_boxes()),
            sum(len(load.counts_by_type) for load in plan.loads) - len(plan.counts_by_type),
            sum(len(find_steps(load)) for load in plan.loads),
        )
        return self._evaluate_loads(loads), handling_cost
