"""The public interfaces of online packing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from packerhand.errors import JobError, format_value, make_field_error
from packerhand.job.limits import MAX_BOXES
from packerhand.job.model import Box, Job, has_weight_limit
from packerhand.job.plan import Plan
from packerhand.job.read import JobSource, read_arrivals, read_without_boxes
from packerhand.job.read.box_types import ArrivalRun, UniqueIdAllocator
from packerhand.job.read.validation import validate_model
from packerhand.search.budget import Budget, read_clock
from packerhand.search.monitor import Monitor
from packerhand.search.online.dispatcher import Decision, OnlineDispatcher
from packerhand.search.online.validation import reject_final_load_limits, reject_offline_fields
from packerhand.search.plan_warnings import add_warnings
from packerhand.search.settings import Settings
from packerhand.search.subjobs import copy_with_quantities

_DEFAULT_BOX_ID = "box"
_SECONDS_PER_BOX = 1e-4  # reserved from a time limit to place each remaining box greedily


class OnlinePacker:
    """Places boxes as they arrive. Each decision is final, and has been checked against the boxes before it.

    `job` gives the containers, units and rules, as a dict, a path or a `Job`; any boxes in it are ignored.
    With a `buffer`, that many boxes wait and any of them may go next. `method="brain"` is greedy;
    `"search"` looks ahead, for about 5 ms a box at an `effort` of 1000 (the default is 2000).
    Up to `open_containers` containers are open at once. `gripper_gap` is the minimum horizontal distance
    between boxes. `catalog` has the expected boxes and their quantities: a list of boxes, or a job.
    The same boxes and settings give the same decisions. Invalid input raises `JobError` and changes nothing.
    It is not thread-safe.
    """

    def __init__(
        self,
        job: Job | Mapping[str, Any] | Path | str,
        *,
        buffer: int = 1,
        method: str = "search",
        effort: float | None = None,
        seed: int = 0,
        brain: Path | str | None = None,
        open_containers: int = 1,
        gripper_gap: float = 0.0,
        catalog: JobSource | Sequence[Box | Mapping[str, Any]] | None = None,
    ) -> None:
        settings = Settings(
            effort=effort,
            seed=seed,
            method=method,
            brain=brain,
            online=True,
            buffer=buffer,
            open_containers=open_containers,
            gripper_gap=gripper_gap,
            catalog=catalog,
        )
        self._job = read_without_boxes(job)
        self._job.reject_missing_values()
        self._dispatcher = OnlineDispatcher(self._job, settings)
        self._rules = self._job.resolve_rules()
        self._has_weight_limit = any(map(has_weight_limit, self._job.containers))
        self._has_weights = self._has_missing_weights = False
        self._boxes: list[Box] = []  # one for each box type, with a unique id
        self._type_indices: dict[tuple[Any, ...], int] = {}  # keyed with the box's original id
        self._arrival_counts, self._ids = Counter[int](), UniqueIdAllocator()

    @property
    def arrived(self) -> int:
        """The number of boxes received so far."""
        return self._dispatcher.arrival_count

    @property
    def waiting(self) -> list[int]:
        """The arrival numbers of the boxes in the buffer."""
        return [entry.arrival for entry in self._dispatcher.buffer]

    @property
    def open(self) -> list[int]:
        """The numbers of the open containers."""
        return [station.number for station in self._dispatcher.stations]

    def place(self, box: Box | Mapping[str, Any]) -> Decision | None:
        """Accept one box, written as in a job, and decide it or, with a buffer, any waiting box.

        Returns None only while the buffer fills.
        """
        type_index = self._register_arrival(box)
        return self._dispatcher.handle_arrival(type_index, self._boxes[type_index])

    def finish(self) -> list[Decision]:
        """Decide all waiting boxes. More boxes may arrive afterwards."""
        return self._dispatcher.flush_buffer()

    def close_container(self, number: int | None = None) -> None:
        """Close the container with that number or, by default, all open ones. It takes no further box."""
        self._dispatcher.close_container(number)

    def replay(
        self, box: Box | Mapping[str, Any] | None, decisions: Sequence[Decision | Mapping[str, Any]]
    ) -> None:
        """Repeat a call of another packer with the same job and settings, from its result and with no search.

        Args:
            box: The argument of `place`, or None for `finish`.
            decisions: What the call returned, as `Decision`s or their dicts; empty if `place` returned None.

        Raises:
            JobError: If a decision is infeasible. The packer must then be discarded.
        """
        try:
            stored = _get_decisions_adapter().validate_python(decisions)
        except ValidationError as error:
            cause = f"expected a list of decisions, not {format_value(decisions)}"
            raise JobError(f"decisions: {cause}: {error.errors()[0]['msg']}", "invalid_value") from None
        if box is not None:
            type_index = self._register_arrival(box)
            self._dispatcher.replay_arrival(type_index, self._boxes[type_index], stored)
        else:
            for decision in stored:
                self._dispatcher.replay_decision(decision)

    def plan(self) -> Plan:
        """The checked plan of the boxes that have been decided."""
        decided_counts = self._arrival_counts - Counter(entry.type_index for entry in self._dispatcher.buffer)
        boxes = copy_with_quantities(self._boxes, (decided_counts[i] for i in range(len(self._boxes))))
        plan = self._dispatcher.build_plan(self._job.model_copy(update={"boxes": boxes}))
        return add_warnings(plan, lambda _: plan)  # the arrivals are not replayed with other rules

    def _register_arrival(self, box: Box | Mapping[str, Any]) -> int:
        """Validate and count an arriving box. Returns its type index."""
        if self.arrived == MAX_BOXES:
            cause = f"a packer accepts up to the limit of {MAX_BOXES:,} boxes; start another"
            raise JobError(cause, "limit_exceeded")
        type_index = self._register_box_type(self._parse_box(box))
        self._arrival_counts[type_index] += 1
        return type_index

    def _parse_box(self, box: Box | Mapping[str, Any]) -> Box:
        if isinstance(box, Mapping):
            fields = {name: value for name, value in box.items() if value is not None}
            return validate_model(Box, {"id": _DEFAULT_BOX_ID} | fields)
        if not isinstance(box, Box):
            cause = f"a box is a dict with its length, width and height, not {format_value(box)}"
            raise JobError(cause, "invalid_value")
        if type(box) is not Box:
            Job.model_construct(boxes=(box,)).reject_parcel_fields("online packing")
        return box

    def _register_box_type(self, box: Box) -> int:
        """Return the type index of `box`. A different box with a used id gets a suffix."""
        # Equal boxes can differ in whether they state `weight` and `vertical`.
        is_weight_missing = "weight" not in box.model_fields_set
        key = *vars(box).values(), is_weight_missing, self._rules.get_vertical_sides(box)
        if (type_index := self._type_indices.get(key)) is None:
            reject_offline_fields(box)
            if box.quantity != 1:
                cause = f"must be 1, since boxes arrive one at a time, not {box.quantity}"
                raise make_field_error(cause, "quantity", code="out_of_range")
            if box.max_load is not None and not self._job.rules.min_support:
                cause = "cannot be used with min_support 0, which turns gravity off"
                raise make_field_error(cause, "max_load", code="conflicting_options")
            self._register_weight(box, is_weight_missing)
            unique_id = self._ids.allocate(box.id)
            type_index = self._type_indices[key] = len(self._boxes)
            self._boxes.append(box if unique_id == box.id else box.model_copy(update={"id": unique_id}))
        return type_index

    def _register_weight(self, box: Box, is_missing: bool) -> None:
        """Apply the checks of a whole job's weights to the boxes so far and `box`, or change nothing."""
        has_weights = self._has_weights or box.weight > 0
        has_missing_weights = self._has_missing_weights or is_missing
        if has_weights and not self._has_weights:
            reject_final_load_limits(self._job)
        if has_weights and has_missing_weights and self._has_weight_limit:
            self._job.model_copy(update={"boxes": (*self._boxes, box)}).reject_missing_values()
        self._has_weights, self._has_missing_weights = has_weights, has_missing_weights


@cache
def _get_decisions_adapter() -> TypeAdapter[list[Decision]]:
    return TypeAdapter(list[Decision])


def pack_online(source: JobSource, settings: Settings, monitor: Monitor | None = None) -> Plan:
    return pack_arrivals(*read_arrivals(source), settings, monitor)


def pack_arrivals(
    job: Job,
    arrival_runs: Sequence[ArrivalRun],
    settings: Settings,
    monitor: Monitor | None = None,
    stability: int = 0,
) -> Plan:
    """The plan of an `OnlinePacker`, except that lookahead stops at the time limit or on cancellation."""
    for box in job.boxes:
        reject_offline_fields(box)
    if any(box.weight and box.quantity for box in job.boxes):
        reject_final_load_limits(job)
    job.reject_missing_values()

    def pack_greedily(relaxed_job: Job) -> Plan:
        greedy_settings = replace(settings, method="brain")
        return _dispatch_arrivals(relaxed_job, arrival_runs, greedy_settings, None, stability)

    plan = _dispatch_arrivals(job, arrival_runs, settings, monitor, stability)
    return add_warnings(plan, pack_greedily)


def _dispatch_arrivals(
    job: Job, arrival_runs: Sequence[ArrivalRun], settings: Settings, monitor: Monitor | None, stability: int
) -> Plan:
    dispatcher, start_time = OnlineDispatcher(job, settings, stability), read_clock()
    progress = Budget(sum(run.quantity for run in arrival_runs), is_time_limit=False)
    if monitor:
        monitor.attach_budget(progress)

    def enforce_deadline() -> None:
        projected_seconds = read_clock() - start_time + _SECONDS_PER_BOX * progress.remaining
        is_late = settings.effort is None and projected_seconds > settings.time_limit
        if is_late or progress.cancelled.is_set():
            dispatcher.work = 0.0

    for type_index, quantity in arrival_runs:
        for _ in range(quantity):
            enforce_deadline()
            dispatcher.handle_arrival(type_index, job.boxes[type_index])
            progress.spend(1)
    enforce_deadline()
    dispatcher.flush_buffer()
    return replace(dispatcher.build_plan(job), seconds=read_clock() - start_time)
