"""Replan a job with pallets: rebuild the pallets that the change affects, and keep the others in place."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from packerhand.engine.check.violations import find_load_violations, find_violations
from packerhand.engine.core.records import TOLERANCE, X, Y, Z
from packerhand.errors import error_context
from packerhand.job.formatting import format_numbers, to_sentence
from packerhand.job.model import Box, Job, Pallet
from packerhand.job.pallets import to_pallet_box
from packerhand.job.plan import Load, Plan, PlanWarning
from packerhand.job.read.box_types import UniqueIdAllocator
from packerhand.job.read.plan import add_normalized_keys, to_load, validate_plan_document
from packerhand.search.monitor import Monitor
from packerhand.search.pallets.solver import NO_PALLET_REASON, get_consignment
from packerhand.search.replanning.editing import UNKNOWN_TYPE, LoadEditor, LockedLoad, list_placement_keys
from packerhand.search.replanning.previous_plan import (
    PlanSource,
    PreviousPlan,
    get_error_location,
    read_plan_document,
    read_previous_plan,
)
from packerhand.search.replanning.removal import make_lock_error
from packerhand.search.replanning.solver import Replanner, to_unlocked_loads
from packerhand.search.subjobs import copy_with_quantities, list_available_types


def create_stage_editor(
    job: Job,
    cargo_types: Sequence[Box],
    counts: Mapping[int, int],
    previous_loads: Sequence[Load],
    new_types: Collection[int] = (),
) -> LoadEditor:
    """An editor of the container stage, in which pallets are stacked only as in `previous_loads`.

    Only the pallet builder knows which pallets can carry another. Those of `new_types` are never stacked.
    """
    editor, carriers, elevated = LoadEditor(_to_stage_job(job, cargo_types, {})), set[int](), set[int]()
    for load in previous_loads:
        supports = [index for indices in editor.find_supports(load) for index in indices]
        carriers.update(load.type_indices[supports].tolist())
        elevated.update(load.type_indices[load.corners[:, Z] > TOLERANCE].tolist())
    boxes = list(job.boxes)
    for index, box in enumerate(cargo_types[len(boxes) :], len(boxes)):
        update = {
            "max_load": box.max_load if index in carriers and index not in new_types else 0,
            "floor_only": box.floor_only or index not in elevated or index in new_types,
        }
        boxes.append(box.model_copy(update=update))
    return LoadEditor(_to_stage_job(job, boxes, counts))


def _to_stage_job(job: Job, cargo_types: Sequence[Box], counts: Mapping[int, int]) -> Job:
    """The container stage of `job`, as a job without pallets. `counts` is by index of `cargo_types`."""
    ids = UniqueIdAllocator()  # a box may have the id of a pallet
    boxes = (
        # Beside pallets, which have a tare, an unstated weight would be rejected as missing.
        box.model_copy(
            update={"id": ids.allocate(box.id), "quantity": counts.get(i, 0), "weight": box.weight}
        )
        for i, box in enumerate(cargo_types)
    )
    return job.model_copy(update={"boxes": tuple(boxes), "pallets": ()})


class PalletReplanner(Replanner):
    """`previous` has each pallet replaced by its boxes. `stage` is the same plan with whole pallets."""

    def __init__(
        self,
        editor: LoadEditor,
        source: PlanSource,
        lock_steps: int,
        plan_job: Callable[[Job], Plan],
        monitor: Monitor | None,
    ) -> None:
        job, self.monitor = editor.job, monitor
        self.stored, self.stage = _read_previous_stages(job, source, lock_steps)
        quantities = self.stage.quantities[: len(job.boxes)].copy()
        for pallet in self.stored.pallets:
            np.add.at(quantities, pallet.type_indices[pallet.type_indices != UNKNOWN_TYPE], 1)
        previous = self.stage._replace(loads=to_unlocked_loads(self.stored), quantities=quantities)
        super().__init__(editor, previous, plan_job, monitor)
        self.is_locked = bool(lock_steps and self.stage.loads)

    def solve(self) -> Plan:
        self.reasons = dict(self.previous.reasons)
        kept = self._select_pallets()
        plan = replace(self.stored, unplaced=self._list_unplaced(self.previous.loads))
        if self._is_unchanged_plan(plan, len(kept)):
            return plan
        if kept or self.is_locked or not all(box.palletize for box in self.job.boxes):
            plan = self._load_containers(kept, self._build_pallets(list(kept.values())))
            if not (self.is_locked or self._is_acceptable(to_unlocked_loads(plan))):
                plan = self._get_fresh_plan()
        else:
            plan = self._get_fresh_plan()
        return replace(plan, engine_warnings=(*plan.engine_warnings, *self._find_pallet_warnings(plan)))

    def _is_unchanged_plan(self, plan: Plan, kept_count: int) -> bool:
        return (
            kept_count == len(plan.pallets)
            and self._matches_previous_job()
            and not find_violations(plan)
            and self._is_near_fresh_plan(self.previous.loads)
        )

    def _select_pallets(self) -> dict[int, Load]:
        """The previous pallets that stay as they are, by index. Of the others, the emptiest are rebuilt."""
        boxes, pallets = self.job.boxes, self.stored.pallets
        locked = {
            type_index - len(boxes)
            for load, lock in self.stage.loads
            for type_index in load.type_indices[lock.compute_mask(load)].tolist()
            if type_index >= len(boxes)
        }
        representatives = {pallet.content_key: pallet for pallet in pallets}
        is_valid = {key: self._is_valid_pallet(pallet) for key, pallet in representatives.items()}
        kept = {index: pallet for index, pallet in enumerate(pallets) if is_valid[pallet.content_key]}
        surplus = -self.editor.count_missing([LockedLoad(pallet) for pallet in kept.values()])
        available_counts = {each.id: each.count or len(pallets) for each in self.job.pallets}
        for pallet in kept.values():
            available_counts[pallet.container.id] -= 1
        has_more = (self.editor.quantities > self.previous.quantities).tolist()
        extended = {get_consignment(box) for box, is_added in zip(boxes, has_more, strict=True) if is_added}
        for index in sorted(kept, key=lambda index: (index in locked, pallets[index].volume, -index)):
            pallet = pallets[index]
            consignment = get_consignment(boxes[pallet.type_indices[0]])
            is_surplus = surplus[pallet.type_indices].max() > 0 or available_counts[pallet.container.id] < 0
            if is_surplus or (consignment in extended and index not in locked):
                del kept[index]
                np.subtract.at(surplus, pallet.type_indices, 1)
                available_counts[pallet.container.id] += 1
                extended.discard(consignment)
        if lost := locked - kept.keys():
            raise make_lock_error(f"pallet {min(lost) + 1} has boxes that the job lacks, or breaks a rule")
        return kept

    def _is_valid_pallet(self, pallet: Load) -> bool:
        pallet_type, editor = pallet.container, self.editor
        assert isinstance(pallet_type, Pallet)
        if pallet_type not in self.job.pallets or pallet.type_indices.min(initial=0) == UNKNOWN_TYPE:
            return False
        boxes = [self.job.boxes[index] for index in pallet.counts_by_type]
        rules = editor.rules._replace(min_support=pallet_type.min_support)
        return (
            len(set(map(get_consignment, boxes))) == 1
            and all(box.palletize for box in boxes)
            and not any(find_load_violations(pallet, editor.box_types, rules))
        )

    def _build_pallets(self, kept: list[Load]) -> Plan:
        """Palletize the boxes that are not on `kept`. Of the plan, the pallets and loose boxes are used."""
        job = self.job
        missing = self.editor.count_missing([LockedLoad(pallet) for pallet in kept])
        boxes = copy_with_quantities(job.boxes, (missing * [box.palletize for box in job.boxes]).tolist())
        pallet_types = list_available_types(job.pallets, kept)
        if not (pallet_types and any(box.quantity for box in boxes)):
            self.reasons |= {box.id: NO_PALLET_REASON for box in boxes if box.quantity}
            return Plan(job, ())
        containers = tuple(each.model_copy(update={"count": None}) for each in job.containers)
        update = {"boxes": boxes, "containers": containers, "pallets": pallet_types}
        plan = self.plan_job(job.model_copy(update=update))
        self.reasons |= {entry.box: entry.reason for entry in plan.unplaced}
        return plan

    def _load_containers(self, kept: dict[int, Load], rebuilt: Plan) -> Plan:
        job, type_count = self.job, len(self.job.boxes)
        pallets = kept | self._assign_slots(kept, rebuilt.pallets)
        counts = Counter({i: box.quantity for i, box in enumerate(job.boxes) if not box.palletize})
        counts.update(i for load in rebuilt.loads for i in load.type_indices.tolist() if i < type_count)
        counts.update(type_count + index for index in pallets)

        cargo_types = dict(enumerate(self.stored.cargo_types))
        cargo_types |= {type_count + i: to_pallet_box(each, i + 1, job.boxes) for i, each in pallets.items()}
        new_types = {type_count + index for index in pallets.keys() - kept.keys()}
        boxes = [box for _, box in sorted(cargo_types.items())]
        editor = create_stage_editor(job, boxes, counts, [load for load, _ in self.stage.loads], new_types)
        loads = [LockedLoad(_resize_slots(load, editor, new_types), lock) for load, lock in self.stage.loads]
        stage = Replanner(
            editor, PreviousPlan(loads, editor.quantities, {}, True), self.plan_job, self.monitor
        )
        loads = stage.keep_and_fill_containers()
        self.reasons |= stage.reasons

        loaded = [i for load, _ in loads for i in load.type_indices.tolist() if i >= type_count]
        new_indices = np.arange(len(cargo_types))
        new_indices[loaded] = type_count + np.arange(len(loaded))  # pallets are numbered in loading order
        plan = Plan(
            job,
            tuple(replace(load, type_indices=new_indices[load.type_indices]) for load, _ in loads),
            engine_warnings=rebuilt.engine_warnings,
            pallets=tuple(pallets[index - type_count] for index in loaded),
        )
        return replace(plan, unplaced=self._list_unplaced(to_unlocked_loads(plan)))

    def _assign_slots(self, kept: dict[int, Load], rebuilt: Sequence[Load]) -> dict[int, Load]:
        """Give each of `rebuilt` the index of a previous pallet of its stop that is gone, or a new index."""
        boxes, pallet_types = self.job.boxes, {each.id: each for each in self.job.pallets}
        previous_boxes = self.stored.cargo_types[len(boxes) :]
        free_stops = {index: box.stop for index, box in enumerate(previous_boxes) if index not in kept}
        assigned, next_index = {}, len(previous_boxes)
        for pallet in sorted(rebuilt, key=lambda pallet: -pallet.volume):
            stop = boxes[pallet.type_indices[0]].stop
            index = next((index for index, each in free_stops.items() if each == stop), next_index)
            next_index += free_stops.pop(index, None) is None
            # Rounded as a stored pallet is, so that equal layouts match.
            corners, sizes = map(pallet.round_to_resolution, (pallet.corners, pallet.sizes))
            assigned[index] = Load(pallet_types[pallet.container.id], pallet.type_indices, corners, sizes)
        return assigned

    def _find_pallet_warnings(self, plan: Plan) -> Iterator[PlanWarning]:
        unmatched = Counter(key for _, key in _iterate_pallet_keys(self.stored))
        numbers = []
        for number, key in _iterate_pallet_keys(plan):
            unmatched[key] -= 1
            numbers += [number] if unmatched[key] < 0 else []
        if numbers:
            subject = format_numbers("pallet", sorted(numbers))
            yield PlanWarning(
                "moved", to_sentence(f"new, rebuilt or moved since the previous plan: {subject}")
            )


def _read_previous_stages(job: Job, source: PlanSource, lock_steps: int) -> tuple[Plan, PreviousPlan]:
    """The previous plan, in which a deleted box has `UNKNOWN_TYPE`, and its container stage."""
    with error_context(get_error_location(source)):
        document = read_plan_document(source, job)
        stored = validate_plan_document(document, job)
    type_indices = add_normalized_keys({box.id: index for index, box in enumerate(job.boxes)})
    pallet_types = add_normalized_keys({each.id: each for each in job.pallets})
    pallets = tuple(
        to_load(
            load,
            pallet_types.get(load["id"]) or job.pallets[0].model_copy(update={"id": load["id"]}),
            {each["box"]: type_indices.get(each["box"], UNKNOWN_TYPE) for each in load["placements"]},
        )
        for load in stored.pallets
    )
    cargo_types = Plan(job, (), pallets=pallets).cargo_types
    stage_job = _to_stage_job(job, cargo_types, {i: box.quantity for i, box in enumerate(cargo_types)})
    pallet_ids = {number: box.id for number, box in enumerate(stage_job.boxes[len(job.boxes) :], 1)}

    def name_pallet(placement: Mapping[str, Any]) -> dict[str, Any]:
        return {"box": pallet_ids.get(placement.get("pallet", 0), "unknown pallet"), **placement}

    containers = [
        {**load, "placements": list(map(name_pallet, load["placements"]))} for load in stored.containers
    ]
    stage_document = {"containers": containers, "unplaced": stored.unplaced or ()}
    stage = read_previous_plan(LoadEditor(stage_job), stage_document, lock_steps)
    return Plan(job, tuple(load for load, _ in stage.loads), pallets=pallets), stage


def _resize_slots(load: Load, editor: LoadEditor, type_indices: set[int]) -> Load:
    """Give the placements of `type_indices` their types' sizes, in the nearer upright orientation."""
    sizes = load.sizes.copy()
    for index in np.flatnonzero(np.isin(load.type_indices, list(type_indices))).tolist():
        size = editor.box_types["sides"][load.type_indices[index]]
        is_rotated = abs(sizes[index, X] - size[Y]) < abs(sizes[index, X] - size[X])
        sizes[index] = size[[Y, X, Z]] if is_rotated else size
    return replace(load, sizes=sizes)


def _iterate_pallet_keys(plan: Plan) -> Iterator[tuple[int, tuple]]:
    """For each loaded pallet, its number and a key of its boxes and its placement."""
    type_count = len(plan.job.boxes)
    for load in plan.loads:
        for type_index, *geometry in list_placement_keys(load):
            if (index := int(type_index) - type_count) >= 0:
                yield index + 1, (*geometry, *list_placement_keys(plan.pallets[index]))
