"""Reads a stored plan from any solver. Metrics are recomputed; invalid warnings and bounds are ignored."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice, pairwise, repeat
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any, NotRequired, TypedDict
from unicodedata import normalize

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, OnErrorOmit

from packerhand.errors import JobError, error_context, format_value, make_field_error, make_hint
from packerhand.job.limits import MAX_BOXES, MAX_BYTES, MAX_VALUES
from packerhand.job.model import SIDES, Amount, Container, Job, Units
from packerhand.job.parcels import resolve_parcel_fields
from packerhand.job.plan import COMPUTED_WARNING_CODES, PLAN_FORMAT, Load, Plan, PlanWarning, Unplaced
from packerhand.job.read.box_types import map_format_1_ids
from packerhand.job.read.documents import parse_json
from packerhand.job.read.source import decode_text, get_source_name, read_bytes
from packerhand.job.read.validation import validate_model

# The plan of a large job is longer than a job may be, so the limits grow with its boxes.
_BYTES_PER_BOX = 500
_VALUES_PER_BOX = 60

_Number = Annotated[float, Field(strict=True, ge=-1e12, le=1e12)]


class PlanMismatchError(ValueError):
    """The plan is well formed, but does not match the boxes or containers of its job."""

    def __init__(self, messages: list[str]) -> None:
        super().__init__(messages[0])
        self.messages = messages


class _Placement(TypedDict):
    step: NotRequired[int]
    box: NotRequired[str]  # required without `pallet`
    pallet: NotRequired[OnErrorOmit[Annotated[int, Field(strict=True)]]]
    x: _Number
    y: _Number
    z: _Number
    length: _Number
    width: _Number
    height: _Number


class _Load(TypedDict):
    id: str
    length: NotRequired[_Number]
    width: NotRequired[_Number]
    height: NotRequired[_Number]
    placements: tuple[_Placement, ...]


class _Unplaced(TypedDict):
    box: str
    quantity: Annotated[int, Field(ge=0)]
    reason: NotRequired[str | None]


class _Warning(TypedDict):
    code: str
    message: str
    container: NotRequired[Annotated[int, Field(ge=1)] | None]


class _Summary(TypedDict, total=False):
    placed: OnErrorOmit[int]
    containers: OnErrorOmit[int]
    seconds: OnErrorOmit[Amount]
    min_containers: OnErrorOmit[Annotated[int, Field(ge=0, le=MAX_BOXES)]]
    min_cost: OnErrorOmit[Annotated[float, Field(ge=0)]]
    optimal: OnErrorOmit[bool]


class _Report(TypedDict, total=False):
    """The optional part of a plan. Another solver may use these keys for other values."""

    warnings: OnErrorOmit[tuple[OnErrorOmit[_Warning], ...]]
    imbalances: OnErrorOmit[tuple[OnErrorOmit[str], ...]]
    summary: OnErrorOmit[_Summary]


class _Format(BaseModel):
    format: Annotated[int, Field(ge=1)] = PLAN_FORMAT


class _Plan(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)

    units: Units | None = None
    containers: tuple[_Load, ...]
    pallets: tuple[_Load, ...]
    unplaced: tuple[_Unplaced, ...] | None = None
    report: _Report


def read_plan(source: Mapping[str, Any] | Path | str, job: Job) -> Plan:
    """Read a plan without checking constraints. Raises `JobError` or `PlanMismatchError`."""
    job = resolve_parcel_fields(job)
    with error_context("" if isinstance(source, Mapping) else get_source_name(source)):
        stored = validate_plan_document(
            source if isinstance(source, Mapping) else parse_plan_file(source, job), job
        )
    type_indices = add_normalized_keys({box.id: type_index for type_index, box in enumerate(job.boxes)})
    containers = add_normalized_keys({container.id: container for container in job.containers})
    pallet_types = add_normalized_keys({pallet.id: pallet for pallet in job.pallets})
    pallet_indices = {number: len(job.boxes) + number - 1 for number in range(1, len(stored.pallets) + 1)}
    cargo_indices: dict[Any, int] = {**type_indices, **pallet_indices}
    messages = [
        *_find_stage_mismatches("pallet", stored.pallets, pallet_types, type_indices),
        *_find_stage_mismatches("container", stored.containers, containers, cargo_indices),
    ]
    if messages:
        raise PlanMismatchError(messages)
    loads = (to_load(load, containers[load["id"]], cargo_indices) for load in stored.containers)
    pallets = tuple(to_load(load, pallet_types[load["id"]], type_indices) for load in stored.pallets)
    ids = {key: job.boxes[type_index].id for key, type_index in type_indices.items()}
    unplaced = (
        Unplaced(ids.get(entry["box"], entry["box"]), entry["quantity"], entry.get("reason") or "")
        for entry in stored.unplaced or ()
    )
    return _restore_report(Plan(job, tuple(loads), tuple(unplaced), pallets=pallets), stored.report)


def _restore_report(plan: Plan, report: _Report) -> Plan:
    """Add what the placements do not determine. The bounds are dropped if the plan's totals were edited."""
    summary, load_count = report.get("summary", {}), len(plan.loads)
    warnings = tuple(
        PlanWarning(warning["code"], warning["message"], warning.get("container"))
        for warning in report.get("warnings", ())
        if warning["code"] not in COMPUTED_WARNING_CODES and (warning.get("container") or 0) <= load_count
    )
    imbalances = report.get("imbalances", ())[:load_count]
    plan = replace(plan, seconds=summary.get("seconds", 0.0), engine_warnings=warnings, imbalances=imbalances)
    if (summary.get("placed", plan.placed), summary.get("containers", load_count)) != (
        plan.placed,
        load_count,
    ):
        return plan
    min_containers, min_cost = summary.get("min_containers"), summary.get("min_cost")
    return replace(
        plan, min_containers=min_containers, min_cost=min_cost, optimal=summary.get("optimal", False)
    )


def add_normalized_keys[Value](by_id: dict[str, Value]) -> dict[str, Value]:
    """Add the NFC and NFD forms of each id as keys."""
    return {normalize(form, id): value for form in ("NFC", "NFD") for id, value in by_id.items()} | by_id


def parse_plan_file(path: Path | str, job: Job) -> Any:
    box_count = sum(box.quantity for box in job.boxes)
    text = decode_text(read_bytes(path, max(MAX_BYTES, _BYTES_PER_BOX * box_count)))
    return parse_json(text, max(MAX_VALUES, _VALUES_PER_BOX * box_count))


def validate_plan_document(document: Any, job: Job) -> _Plan:
    if isinstance(document, Mapping) and "boxes" in document and "unplaced" not in document:
        raise JobError("this is a job, not a plan; give the job first and its plan second", "invalid_value")
    version = validate_model(_Format, document).format
    if version > PLAN_FORMAT:
        raise JobError(
            f"format: this release reads plans up to format {PLAN_FORMAT}, not {version}",
            "unsupported_format",
        )
    report = {key: document[key] for key in _Report.__optional_keys__ if key in document}
    pallets = (job.pallets and document.get("pallets")) or ()
    stored = validate_model(_Plan, {**document, "pallets": pallets, "report": report})
    if _count_boxes(stored, job) > MAX_BOXES:
        raise JobError(f"it places more than the limit of {MAX_BOXES:,} boxes", "limit_exceeded")
    if stored.units and stored.units.length and job.units.length not in (None, stored.units.length):
        raise JobError(
            f"units.length: the plan is in {stored.units.length}, but its job is in {job.units.length}",
            "unit_mismatch",
        )
    _migrate_ids(stored, job)
    return stored


def _count_boxes(stored: _Plan, job: Job) -> int:
    """Raises `JobError` for a placement that names neither a box nor, in a job with pallets, a pallet."""
    pallet_counts = {number: len(load["placements"]) for number, load in enumerate(stored.pallets, 1)}
    count = 0
    for key, loads in (("containers", stored.containers), ("pallets", stored.pallets)):
        for load_index, load in enumerate(loads):
            for index, placement in enumerate(load["placements"]):
                if "box" in placement:
                    count += key == "containers"
                elif key == "pallets" or "pallet" not in placement:
                    location = f"{key}[{load_index}].placements[{index}].box"
                    path = (key, load_index, "placements", index, "box")
                    raise JobError("is missing", "missing_field").with_location(location, path=path)
                elif not job.pallets:
                    hint = make_hint("palletize", "--palletize as for packing, or pallets", "pallets")
                    cause = t"the plan has pallets, but its job has none; add {hint} to the job"
                    raise make_field_error(cause, "pallets", code="missing_field")
                else:
                    count += pallet_counts.get(placement["pallet"], 1)
    return max(count, sum(pallet_counts.values()))


def _migrate_ids(stored: _Plan, job: Job) -> None:
    """Rename `pallet-2` to `pallet (stop 3)` in a plan that release 0.1.0 made from a packing list."""
    current_ids = {box.id for box in job.boxes}
    queues = {
        old_id: chain(*(repeat(box.id, box.quantity) for box in boxes), repeat(boxes[-1].id))
        for old_id, boxes in map_format_1_ids(job.boxes).items()
        if old_id not in current_ids
    }
    for entry in chain(*(load["placements"] for load in stored.containers)) if queues else ():
        if queue := queues.get(entry.get("box", "")):
            entry["box"] = next(queue)
    if queues and stored.unplaced:
        stored.unplaced = tuple(
            _Unplaced(box=id, quantity=count, reason=entry.get("reason"))
            for entry in stored.unplaced
            for id, count in _rename_boxes(entry, queues.get(entry["box"])).items()
        )


def _rename_boxes(entry: _Unplaced, queue: Iterator[str] | None) -> Mapping[str, int]:
    return (
        Counter(islice(queue, min(entry["quantity"], MAX_BOXES)))
        if queue
        else {entry["box"]: entry["quantity"]}
    )


def _get_reference(placement: _Placement) -> str | int:
    """The id of a box, or the number of a pallet."""
    return placement["box"] if "box" in placement else placement["pallet"]


def _find_stage_mismatches(
    noun: str, loads: tuple[_Load, ...], containers: Mapping[str, Container], type_indices: Mapping[Any, int]
) -> Iterator[str]:
    for number, load in enumerate(loads, 1):
        for text in _find_mismatches(noun, load, containers.get(load["id"]), type_indices):
            yield f"{noun} {number}{text}"


def _find_mismatches(
    noun: str, load: _Load, container: Container | None, type_indices: Mapping[Any, int]
) -> Iterator[str]:
    """Yield message suffixes, to follow "container N" or "pallet N"."""
    if container is None:
        yield f": {format_value(load['id'])} is not a {noun} of the job"
    else:
        for side, actual in zip(SIDES, container.size, strict=True):
            declared = load.get(side, actual)
            if abs(declared - actual) > 1e-9 * actual + 1e-6:
                yield f": its {side} is {declared:.10g}, but {actual:.10g} in the job"
    placements = load["placements"]
    for step, placement in enumerate(placements, 1):
        if (reference := _get_reference(placement)) not in type_indices:
            expected = "a box of the job" if "box" in placement else "a pallet of the plan"
            yield f", step {step}: {format_value(reference)} is not {expected}"
    steps = pairwise(placement["step"] for placement in placements if "step" in placement)
    if swapped := next(((first, second) for first, second in steps if first > second), None):
        yield f": out of loading order: step {swapped[0]} is listed before step {swapped[1]}"


def to_load(load: _Load, container: Container, type_indices: Mapping[Any, int]) -> Load:
    """`type_indices` has a key for each box id and pallet number."""
    placements = load["placements"]
    placed_types = np.array([type_indices[_get_reference(placement)] for placement in placements], np.int64)
    corners, sizes = (
        np.fromiter(map(itemgetter(*fields), placements), (np.float64, 3), len(placements))
        for fields in ("xyz", SIDES)
    )
    return Load(container, placed_types, corners, sizes)
