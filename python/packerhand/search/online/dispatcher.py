"""Assigns arriving boxes to open containers, or rejects them."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from packerhand.brains.online import load_online_policy, select_bundled_online_model
from packerhand.engine.check import assert_feasible
from packerhand.engine.compatibility import COMPATIBLE
from packerhand.engine.core.records import Record, Records
from packerhand.engine.online.state import HISTORY_LENGTH
from packerhand.errors import JobError, format_value, make_field_error
from packerhand.job.model import SIDES, Box, Job
from packerhand.job.plan import (
    CONTAINER_CLOSED_REASON,
    NO_PAYLOAD_REASON,
    NO_SPACE_REASON,
    Plan,
    PlanWarning,
    Unplaced,
)
from packerhand.search.online.catalog import read_catalog, sample_catalog
from packerhand.search.online.container_types import ContainerTypes
from packerhand.search.online.layer_plans import LayerPlanner
from packerhand.search.online.open_container import OpenContainer
from packerhand.search.online.station import LoadBuilder, Station
from packerhand.search.online.typical_cartons import list_prior_boxes
from packerhand.search.postprocess import INCOMPATIBILITY_REASONS
from packerhand.search.settings import Settings

_WORK_PER_EFFORT = 5  # for each box, so an effort of 1000 is about 5 ms
_EFFORT_PER_SECOND = 1000
_WEIGHT_LIMIT_REASON = f"{NO_SPACE_REASON} within the axle loads and the line load"
_COORDINATE_FIELDS = ("x", "y", "z", *SIDES)
_MEASURED_SIZES_WARNING = PlanWarning(
    "measured_sizes",
    "Boxes of one product differ slightly in size, and with full support none can stand on a smaller one. "
    "A min_support of 0.95 may need fewer containers.",
)


class Decision(NamedTuple):
    """The placement of one box, with its lowest corner and extents, or the `reason` for rejecting it."""

    arrival: int  # 1-based
    box: str
    placed: bool
    reason: str | None = None
    container: int | None = None  # 1-based, in order of opening
    container_id: str | None = None
    step: int | None = None
    x: float | None = None
    y: float | None = None
    z: float | None = None
    length: float | None = None
    width: float | None = None
    height: float | None = None
    closed: int | None = None  # the container that was closed for this decision

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}


class _BufferEntry(NamedTuple):
    arrival: int
    type_index: int
    box: Box
    compatibility: list[int]  # this and the next field are those of its `ClassifiedBox`
    records: Records


class OnlineDispatcher:
    """Decides one box for each arrival once the buffer is full. The boxes of `job` are ignored.

    `stability` is 0, or the address of a benchmark's stability rule.
    """

    def __init__(self, job: Job, settings: Settings, stability: int = 0) -> None:
        job.reject_pallets("online packing")
        job.reject_parcel_fields("online packing")
        self.arrival_count, self.buffer = 0, list[_BufferEntry]()
        effort = settings.time_limit * _EFFORT_PER_SECOND if settings.effort is None else settings.effort
        self.work = effort * _WORK_PER_EFFORT if settings.method == "search" else 0.0
        self.stations: list[Station] = []  # in order of opening
        self._buffer_size, seed = int(settings.buffer or 1), int(settings.seed)
        policy = load_online_policy(settings.brain or select_bundled_online_model(job, self._buffer_size))
        # Every engine sees every arrival, whether or not its container is open.
        self._engines = [
            OpenContainer(policy, self._buffer_size, seed) for _ in range(settings.open_containers)
        ]
        self._types = ContainerTypes(job, policy, stability, float(settings.gripper_gap))
        self._remaining_counts = [math.inf if c.count is None else c.count for c in self._types.containers]
        self._loads: list[LoadBuilder] = []
        self._unplaced_counts = Counter[tuple[str, str]]()
        self._closed_number: int | None = None  # of the container closed during the current decision
        self._has_nesting_plan = False
        catalog = read_catalog(settings.catalog, job)
        catalog = [box for box in catalog if COMPATIBLE in self._types.classify_box(box).compatibility]
        self._planner = LayerPlanner(job.resolve_rules(), catalog, float(settings.gripper_gap))
        self._can_reserve = bool(catalog) and len(self._engines) > 1
        self._prior_job = job if policy.uses_capacity_features and not catalog else None
        if catalog:
            self._fill_history(sample_catalog(catalog, HISTORY_LENGTH, seed))

    def _fill_history(self, boxes: list[Box]) -> None:
        """Register `boxes` as earlier arrivals. The buffer must be empty."""
        for compatibility, records in map(self._types.classify_box, boxes):
            if COMPATIBLE in compatibility:
                self._add_to_engines(compatibility, records)
                for engine in self._engines:
                    engine.remove_box(0)

    def handle_arrival(self, type_index: int, box: Box) -> Decision | None:
        """`type_index` is the index of the validated `box` in the job that `build_plan` will get."""
        rejection = self._admit_box(type_index, box)
        if rejection or len(self.buffer) < self._buffer_size:
            return rejection
        return self._decide_next_box(is_arriving=True)

    def _admit_box(self, type_index: int, box: Box) -> Decision | None:
        """Add `box` to the buffer, or return its rejection if no container can take it."""
        self.arrival_count += 1
        compatibility, records = self._types.classify_box(box)
        entry = _BufferEntry(self.arrival_count, type_index, box, compatibility, records)
        if COMPATIBLE not in compatibility:
            return self._reject_box(entry, INCOMPATIBILITY_REASONS[max(compatibility)])
        if not self.stations and not any(self._remaining_counts) and not self.buffer:
            return self._reject_box(entry, CONTAINER_CLOSED_REASON)
        if self._prior_job:
            self._fill_history(list_prior_boxes(self._prior_job, box, HISTORY_LENGTH))
            self._prior_job = None
        self.buffer.append(entry)
        self._planner.register_arrival(box)
        self._add_to_engines(compatibility, records)
        return None

    def flush_buffer(self) -> list[Decision]:
        return [self._decide_next_box(is_arriving=False) for _ in range(len(self.buffer))]

    def close_container(self, number: int | None = None) -> None:
        """Close the container with that number, unless it is closed already; with None, all containers."""
        if number is not None and number not in range(1, len(self._loads) + 1):
            cause = f"must be from 1 to {len(self._loads)}, the containers so far, not {format_value(number)}"
            raise make_field_error(cause, "container", code="out_of_range")
        self.stations = [station for station in self.stations if number not in (None, station.number)]

    def replay_arrival(self, type_index: int, box: Box, decisions: Sequence[Decision]) -> None:
        """Like `handle_arrival`, with its stored result: no decision, or one."""
        rejection = self._admit_box(type_index, box)
        expected_count = int(rejection is not None or len(self.buffer) == self._buffer_size)
        if len(decisions) != expected_count:
            cause = f"arrival {self.arrival_count} needs {expected_count} decisions, not {len(decisions)}"
            raise JobError(f"cannot replay: {cause}", "invalid_value")
        for decision in decisions:
            if not rejection or decision.placed:
                self.replay_decision(decision)

    def replay_decision(self, decision: Decision) -> None:
        """Apply a stored decision about a waiting box. Raises `JobError` if it is infeasible."""
        arrivals = [entry.arrival for entry in self.buffer]
        if decision.arrival not in arrivals:
            raise _make_replay_error(decision, f"the waiting arrivals are {arrivals}")
        buffer_index = arrivals.index(decision.arrival)
        if decision.closed is not None:
            self.close_container(decision.closed)
        if not decision.placed:
            self._reject_box(self._pop_entry(buffer_index), str(decision.reason))
            return
        station = next((each for each in self.stations if each.number == decision.container), None)
        if not station and decision.container == len(self._loads) + 1 and self._has_free_engine:
            for index, container in enumerate(self._types.containers):
                if container.id == decision.container_id and self._remaining_counts[index]:
                    station = self._create_station(index)
        if not station:
            raise _make_replay_error(decision, f"container {decision.container} cannot be open")
        x, y, z, *size = np.array([getattr(decision, name) for name in _COORDINATE_FIELDS], np.float64)
        if (move := station.engine.build_move(buffer_index, x, y, size, z)) is None:
            raise _make_replay_error(decision, "its position or size is infeasible")
        self._place_box(station, move)

    def build_plan(self, job: Job) -> Plan:
        """The checked plan. `job` has the decided boxes."""
        unplaced = tuple(
            Unplaced(box, count, reason) for (box, reason), count in self._unplaced_counts.items()
        )
        warnings = (_MEASURED_SIZES_WARNING,) * (self._has_nesting_plan and len(self._loads) > 1)
        plan = Plan(job, tuple(load.to_load() for load in self._loads), unplaced, engine_warnings=warnings)
        assert_feasible(plan)
        return plan

    @property
    def _has_free_engine(self) -> bool:
        return len(self.stations) < len(self._engines)

    def _add_to_engines(self, compatibility: list[int], records: Records) -> None:
        type_indices = {station.engine: station.type_index for station in self.stations}
        for engine in self._engines:
            engine.add_box(records[type_indices.get(engine, compatibility.index(COMPATIBLE))])

    def _decide_next_box(self, is_arriving: bool) -> Decision:
        for station in self.stations:
            if station.layer_plan and (decision := self._follow_layer_plan(station)):
                return decision
        if self._can_reserve and (index := self._select_container_type()) is not None:
            completed = [station for station in self.stations if station.is_complete]
            if (self._has_free_engine or completed) and self._find_reservable_product(index) is not None:
                return self._open_container(index, completed[0] if completed else None, is_arriving)
        mixed = [station for station in self.stations if station.reserved_product is None]
        if decision := self._place_in_best_station(mixed, is_arriving):
            return decision
        index = self._select_container_type()
        closing = None if index is None else self._select_station_to_close(mixed, index)
        if index is None or not (closing or self._has_free_engine):
            reserved = [station for station in self.stations if station not in mixed]
            if decision := self._place_in_best_station(reserved, is_arriving):
                return decision
            if index is None:
                return self._evict_unplaceable_box()
            closing = max(reserved, key=_get_fill)
        return self._open_container(index, closing, is_arriving)

    def _follow_layer_plan(self, station: Station) -> Decision | None:
        for buffer_index, entry in enumerate(self.buffer):
            if (move := station.find_planned_move(buffer_index, entry.box)) is not None:
                return self._place_box(station, move)
        return None

    def _place_in_best_station(self, stations: list[Station], is_arriving: bool) -> Decision | None:
        """Place a box where it most raises, or least lowers, the critic's estimate of the final fill."""
        if len(stations) > 1:
            fills = {station: station.engine.estimate_final_fill() for station in stations}
            gains = {
                station: fill - station.expected_fill for station, fill in fills.items() if fill is not None
            }
            stations = [max(gains, key=gains.__getitem__)] if gains else []
        move = stations[0].engine.select_move(self.work, is_arriving) if stations else None
        return None if move is None else self._place_box(stations[0], move)

    def _select_container_type(self) -> int | None:
        """The preferred available type for the oldest box that has one."""
        for entry in self.buffer:
            for index, result in enumerate(entry.compatibility):
                if result == COMPATIBLE and self._remaining_counts[index]:
                    return index
        return None

    def _list_reserved_products(self) -> set[int]:
        stations = (station for station in self.stations if not station.is_complete)
        return {station.reserved_product for station in stations if station.reserved_product is not None}

    def _find_reservable_product(self, type_index: int) -> int | None:
        """The oldest box's product, if it can fill a container and that leaves one for the other products."""
        product, reserved = self._planner.find_product(self.buffer[0].box), self._list_reserved_products()
        bulk = self._planner.list_bulk_products(self._types.containers[type_index])
        if not self._can_reserve or product is None or product in reserved or product not in bulk:
            return None
        expected = reserved.union(self._planner.list_expected_products())
        needs_mixed = len(expected) > len(self._engines) or not expected <= reserved.union(bulk)
        return product if len(reserved) + needs_mixed < len(self._engines) else None

    def _select_station_to_close(self, mixed: list[Station], type_index: int) -> Station | None:
        """The station that makes way for a mixed container. None if none must, or all are reserved."""
        max_mixed_count = len(self._engines)
        if self._can_reserve:
            bulk = self._planner.list_bulk_products(self._types.containers[type_index])
            max_mixed_count -= len(self._list_reserved_products().union(bulk))
        if len(mixed) < max(max_mixed_count, 1):
            completed = next((station for station in self.stations if station.is_complete), None)
            if completed or self._has_free_engine:
                return completed
        return max(mixed, key=_get_fill, default=None)

    def _open_container(self, index: int, closing: Station | None, is_arriving: bool) -> Decision:
        """Place a box in a new container of type `index`. If no move is feasible, none is used."""
        if closing:
            self._close_station(closing)
        station = self._create_station(index)
        if decision := self._follow_layer_plan(station):
            return decision
        if (move := station.engine.select_move(self.work, is_arriving)) is None:
            return self._reject_box(self._pop_entry(0), _get_rejection_reason(station.engine))
        return self._place_box(station, move)

    def _create_station(self, index: int) -> Station:
        """An empty container of type `index`, on a free engine. It counts as open from its first box."""
        types, oldest, used_engines = self._types, self.buffer[0], [each.engine for each in self.stations]
        engine = next(engine for engine in self._engines if engine not in used_engines)
        engine.reset(
            types.records[index], types.obstacles[index], [each.records[index] for each in self.buffer]
        )
        container = types.containers[index]
        layer_plan = self._planner.plan_layers(container, oldest.box, oldest.records[index])
        self._has_nesting_plan |= bool(layer_plan and layer_plan.is_nesting)
        product = self._find_reservable_product(index) if layer_plan else None
        return Station(engine, len(self._loads) + 1, index, LoadBuilder(container), layer_plan, product)

    def _close_station(self, station: Station) -> None:
        self.stations.remove(station)
        self._closed_number = station.number

    def _place_box(self, station: Station, move: Record) -> Decision:
        if station.number > len(self._loads):
            self._remaining_counts[station.type_index] -= 1
            self._loads.append(station.load)
            self.stations.append(station)
        if len(self._engines) > 1:
            move = move.copy()
            station.expected_fill = station.engine.estimate_final_fill() or 0.0
        entry = self._pop_entry(int(move["box"]), placing_engine=station.engine)
        coordinates = station.apply_move(move, entry.type_index, entry.box)
        location = station.number, station.load.container.id, len(station.load.type_indices)
        closed, self._closed_number = self._closed_number, None
        return Decision._make((entry.arrival, entry.box.id, True, None, *location, *coordinates, closed))

    def _pop_entry(self, buffer_index: int, placing_engine: OpenContainer | None = None) -> _BufferEntry:
        """Remove a waiting box from the buffer, and from each engine but the one that will place it."""
        for engine in self._engines:
            if engine is not placing_engine:
                engine.remove_box(buffer_index)
        self._planner.register_decision(self.buffer[buffer_index].box)
        return self.buffer.pop(buffer_index)

    def _evict_unplaceable_box(self) -> Decision:
        """Reject the first box that is incompatible with every open container, or else the oldest.

        With `open_containers` 1, the latter closes the container.
        """
        for index, entry in enumerate(self.buffer):
            if all(entry.compatibility[station.type_index] != COMPATIBLE for station in self.stations):
                return self._reject_box(self._pop_entry(index), CONTAINER_CLOSED_REASON)
        oldest = self.buffer[0]
        compatible = (each for each in self.stations if oldest.compatibility[each.type_index] == COMPATIBLE)
        engines = [each.engine for each in compatible if not each.engine.exceeds_payload(oldest.box.weight)]
        reason = _get_rejection_reason(engines[0]) if engines else NO_PAYLOAD_REASON
        if len(self._engines) == 1:
            self._close_station(self.stations[0])
        return self._reject_box(self._pop_entry(0), reason)

    def _reject_box(self, entry: _BufferEntry, reason: str) -> Decision:
        self._unplaced_counts[entry.box.id, reason] += 1
        closed, self._closed_number = self._closed_number, None
        return Decision(entry.arrival, entry.box.id, False, reason, closed=closed)


def _get_fill(station: Station) -> float:
    return station.engine.fill


def _get_rejection_reason(engine: OpenContainer) -> str:
    """Why the engine's last ranking had no feasible move."""
    return _WEIGHT_LIMIT_REASON if engine.exceeds_weight_limit else NO_SPACE_REASON


def _make_replay_error(decision: Decision, cause: str) -> JobError:
    return JobError(f"cannot replay the decision about arrival {decision.arrival}: {cause}", "invalid_value")
