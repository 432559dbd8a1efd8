"""The replanning strategies, from the one that moves the fewest boxes to a full replan."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import compress, takewhile
from threading import Event
from typing import Any

import numpy as np

from packerhand.engine.core.records import TOLERANCE, Floats, X
from packerhand.engine.objective import GroupedObjective, evaluate_assignment, evaluate_fleet
from packerhand.errors import JobError
from packerhand.job.limits import MAX_OBSTACLES
from packerhand.job.model import SIDES, Container, Job, Obstacle
from packerhand.job.plan import NO_SPACE_REASON, Load, Plan, Unplaced
from packerhand.search.monitor import Monitor
from packerhand.search.replanning.editing import (
    UNKNOWN_TYPE,
    LoadEditor,
    Lock,
    LockedLoad,
    get_usable_bounds,
    insert_boxes,
    list_placement_keys,
    select_boxes,
)
from packerhand.search.replanning.insertion import extend_load
from packerhand.search.replanning.previous_plan import PreviousPlan
from packerhand.search.replanning.removal import remove_surplus, repair_load
from packerhand.search.subjobs import copy_with_quantities, list_available_types, restore_containers

# A stored plan lacks the sizes of its unplaced boxes. If a fresh plan places this fraction more volume,
# they have changed; a smaller gain is the variance of the search.
_MAX_SEARCH_VARIANCE = 0.02
_ROUNDING_ERROR = 0.05  # as a fraction of `TOLERANCE`
_SECTION_FIELDS = ("loading", "door", "max_line_load", "layer_pattern")  # that a section inherits

Loads = list[LockedLoad]


class Replanner:
    def __init__(
        self,
        editor: LoadEditor,
        previous: PreviousPlan,
        plan_job: Callable[[Job], Plan],
        monitor: Monitor | None,
    ) -> None:
        self.editor, self.job, self.previous = editor, editor.job, previous
        self.plan_job, self.stopped = plan_job, monitor.stopped if monitor else Event()
        self.is_locked = any(lock != Lock() for _, lock in previous.loads)
        self.has_additions = bool((editor.quantities > previous.quantities).any())
        self.reasons: dict[str, str] = {}  # by box id
        self._fresh_plan: Plan | None = None

    def solve(self) -> Plan:
        if self._is_unchanged():
            self.reasons = self.previous.reasons
            return self._build_plan(self.previous.loads)
        reduced = remove_surplus(self.editor, self.previous.loads)
        kept = self._fill_kept_containers(reduced)
        if not kept:
            return self._get_fresh_plan()
        if self.editor.count_missing(kept).any() and not (self.has_additions or self.previous.reasons):
            kept = self._repack_after_first_removal(reduced) or kept
        loads = self._fill_new_containers(kept)
        if self.is_locked or self._is_acceptable(loads):
            return self._build_plan(loads)
        if len(kept) > 1:  # repack only the emptiest container
            emptiest = min(kept, key=lambda each: each.load.fill)
            loads = self._fill_new_containers([each for each in kept if each is not emptiest])
            if self._is_acceptable(loads):
                return self._build_plan(loads)
        return self._get_fresh_plan()

    def keep_and_fill_containers(self) -> Loads:
        """Only the first strategy of `solve`, which never moves a box that could stay."""
        reduced = remove_surplus(self.editor, self.previous.loads)
        return self._fill_new_containers(self._fill_kept_containers(reduced))

    def _is_unchanged(self) -> bool:
        loads = self.previous.loads
        return (
            self._matches_previous_job()
            and not any(self.editor.find_violations(load) for load, _ in loads)
            and self._is_near_fresh_plan(loads)
        )

    def _matches_previous_job(self) -> bool:
        """Whether the containers and the quantities are the same, and the job has every placed box."""
        loads, quantities, _, has_same_containers = self.previous
        return (
            bool(loads and has_same_containers)
            and np.array_equal(quantities, self.editor.quantities)
            and bool(self.editor.count_missing(loads).min() >= 0)
            and all(load.type_indices.min(initial=0) >= 0 for load, _ in loads)
        )

    def _is_near_fresh_plan(self, loads: Loads) -> bool:
        """Whether a fresh plan gains over `loads` no more than the variance of the search."""
        editor, quantities = self.editor, self.editor.quantities
        missing = editor.count_missing(loads)
        if not missing.any():
            return True
        fresh = to_unlocked_loads(self._get_fresh_plan())
        fresh_missing = editor.count_missing(fresh)
        gain = (missing - fresh_missing) @ editor.volumes / sum(load.volume for load, _ in loads)
        has_new_type = bool(((missing == quantities) & (missing > 0) & (fresh_missing == 0)).any())
        is_incomplete = len(fresh) > len(loads) or not fresh_missing.any() or has_new_type
        return gain <= 0 or (gain <= _MAX_SEARCH_VARIANCE and not is_incomplete)

    def _is_acceptable(self, loads: Loads) -> bool:
        """Whether a full replan could not place more, split fewer groups or avoid an added container.

        Only a job with more boxes than before justifies an added container.
        """
        objective, previous = self._evaluate_loads(loads), self._evaluate_loads(self.previous.loads)
        is_costlier = not self.has_additions and objective.cost > previous.cost
        splits_group = objective.group_split_count > previous.group_split_count
        if not (is_costlier or splits_group or self.editor.count_missing(loads).any()):
            return True
        fresh = self._evaluate_loads(to_unlocked_loads(self._get_fresh_plan()))
        is_compared = True, splits_group, is_costlier
        return [*compress(objective, is_compared)] <= [*compress(fresh, is_compared)]

    def _fill_kept_containers(self, loads: Loads) -> Loads:
        """Repair and extend `loads`. A shift and the search of the free length are used only if needed."""
        results: list[Loads] = []
        strategies = [(False, False), (True, False), (True, True)]
        for may_shift, searches_free_length in (
            [(False, False), (False, True)] if self.is_locked else strategies
        ):
            result = self._repair_loads(loads, may_shift)
            if searches_free_length:
                result = self._fill_free_lengths(result, may_shift)
            result = self._extend_loads(result, may_shift)
            results.append(result)
            if not self.editor.count_missing(result).any():
                break
        # If boxes remain in any case, and a new container can take them, nothing is shifted for them.
        if self.editor.count_missing(results[-1]).any() and self._list_available_containers(results[0]):
            return results[0]
        return min(results, key=lambda result: self._evaluate_loads(result).unplaced_penalty)

    def _repack_after_first_removal(self, reduced: Loads) -> Loads | None:
        """Keep each previous load up to its first box that `reduced` lacks, and search the free length.

        Returns None unless that places all boxes, at no more than the previous cost.
        """
        prefixes = []
        for (load, lock), (reduced_load, _) in zip(self.previous.loads, reduced, strict=True):
            keys = set(list_placement_keys(reduced_load))
            count = len(list(takewhile(keys.__contains__, list_placement_keys(load))))
            prefixes.append(LockedLoad(select_boxes(load, np.arange(count)), lock))
        if not self.editor.count_missing(prefixes).any():
            return None
        may_shift = not self.is_locked
        loads = [each for each in prefixes if len(each.load.type_indices)]
        try:
            loads = self._repair_loads(self._fill_free_lengths(loads, may_shift), may_shift)
        except JobError:  # the locked boxes are unbalanced without the removed ones
            return None
        loads = self._extend_loads(loads, may_shift)
        if len(loads) < len(prefixes):
            loads = self._fill_new_containers(loads)
        is_costlier = self._evaluate_loads(loads).cost > self._evaluate_loads(self.previous.loads).cost
        return None if is_costlier or self.editor.count_missing(loads).any() else loads

    def _repair_loads(self, loads: Loads, may_shift: bool) -> Loads:
        """Drops the loads that become empty."""
        repaired = (repair_load(self.editor, each, number, may_shift) for number, each in enumerate(loads, 1))
        return [each for each in repaired if len(each.load.type_indices)]

    def _extend_loads(self, loads: Loads, may_shift: bool) -> Loads:
        """A load with locked placements is never shifted, and none takes a group that only others hold."""
        missing, extended = self.editor.count_missing(loads), []
        groups = np.unique(["", *(box.group or "" for box in self.job.boxes)], return_inverse=True)[1][1:]
        is_loaded = np.isin(groups, groups[missing < self.editor.quantities])
        for each in loads:
            old_indices, is_shiftable = each.load.type_indices, may_shift and not each.lock.placements
            counts = missing * ((groups == 0) | ~is_loaded | np.isin(groups, groups[old_indices]))
            extended.append(extend_load(self.editor, each, counts, is_shiftable, self.stopped))
            new_indices = extended[-1].load.type_indices
            np.add.at(missing, old_indices, 1)
            np.subtract.at(missing, new_indices, 1)
            is_loaded |= np.isin(groups, groups[new_indices])
        return extended

    def _fill_free_lengths(self, loads: Loads, may_shift: bool) -> Loads:
        """Run the search with the free length of each load as a shorter container."""
        sections, origins, loads = [], {}, list(loads)
        min_length = self.editor.sizes[self.editor.count_missing(loads) > 0, :, X].min(initial=np.inf)
        for index, (load, _) in enumerate(loads):
            low, high = get_usable_bounds(load)
            low[X] = (load.corners + load.sizes)[:, X].max()
            if high[X] - low[X] >= min_length and (section := self._create_section(index, load, low, high)):
                sections.append(section)
                origins[index] = low
        for added in self._plan_missing(loads, sections).loads if sections else ():
            index = int(added.container.id)
            load, lock = loads[index]
            count = len(load.type_indices)
            extended = insert_boxes(load, count, replace(added, corners=added.corners + origins[index]))
            with suppress(JobError):  # a violation that removing the new boxes does not resolve
                repaired = repair_load(self.editor, LockedLoad(extended, Lock(count)), index + 1, may_shift)
                loads[index] = LockedLoad(repaired.load, lock)
        return loads

    def _create_section(
        self, index: int, load: Load, low: Floats, high: Floats, obstacles: Sequence[Obstacle] = ()
    ) -> Container | None:
        """The space from `low` to `high` in `load`'s container, with the id `index`; None if unusable."""
        container, weight = load.container, float(self.editor.box_types["weight"][load.type_indices].sum())
        payload = container.max_weight and container.max_weight - weight
        sides = (np.floor((high - low) / TOLERANCE + _ROUNDING_ERROR) * TOLERANCE).tolist()
        if (payload is not None and payload <= 0) or len(obstacles) > MAX_OBSTACLES or sides[X] <= 0:
            return None
        fields: dict[str, Any] = {name: getattr(container, name) for name in _SECTION_FIELDS}
        fields |= zip(SIDES, sides, strict=True)
        fields |= {"id": str(index), "count": 1, "max_weight": payload, "obstacles": tuple(obstacles)}
        return Container.model_construct(None, **fields)

    def _fill_new_containers(self, loads: Loads) -> Loads:
        if not (
            self.editor.count_missing(loads).any() and (available := self._list_available_containers(loads))
        ):
            return loads
        plan = self._plan_missing(loads, available)
        if len(available) == len(self.job.containers):  # else a reason may not hold for the other types
            self.reasons |= {entry.box: entry.reason for entry in plan.unplaced}
        return [*loads, *map(LockedLoad, restore_containers(plan.loads, self.job.containers))]

    def _list_available_containers(self, loads: Loads) -> tuple[Container, ...]:
        return list_available_types(self.job.containers, (load for load, _ in loads))

    def _plan_missing(self, loads: Loads, containers: Sequence[Container]) -> Plan:
        """Run the search on the boxes that `loads` lack. The type indices stay those of the job."""
        boxes = copy_with_quantities(self.job.boxes, self.editor.count_missing(loads).tolist())
        return self.plan_job(self.job.model_copy(update={"boxes": boxes, "containers": tuple(containers)}))

    def _get_fresh_plan(self) -> Plan:
        if self._fresh_plan is None:
            self._fresh_plan = self.plan_job(self.job)
            self.reasons |= {entry.box: entry.reason for entry in self._fresh_plan.unplaced}
        return self._fresh_plan

    def _evaluate_loads(self, loads: Loads) -> GroupedObjective:
        editor, cost = self.editor, evaluate_fleet([load.container for load, _ in loads])
        contents = (set(load.type_indices.tolist()) - {UNKNOWN_TYPE} for load, _ in loads)
        missing = editor.count_missing(loads).tolist()
        return evaluate_assignment(self.job.boxes, editor.volumes.tolist(), missing, contents, cost)

    def _build_plan(self, loads: Loads) -> Plan:
        return Plan(self.job, tuple(load for load, _ in loads), self._list_unplaced(loads))

    def _list_unplaced(self, loads: Loads) -> tuple[Unplaced, ...]:
        counts = zip(self.job.boxes, self.editor.count_missing(loads).tolist(), strict=True)
        return tuple(
            Unplaced(box.id, count, self.reasons.get(box.id) or NO_SPACE_REASON)
            for box, count in counts
            if count
        )


def to_unlocked_loads(plan: Plan) -> Loads:
    return [LockedLoad(load) for load in plan.box_loads]
