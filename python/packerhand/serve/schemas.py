"""The responses as the OpenAPI document describes them. Class names are public component names."""

from collections.abc import Iterable
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from packerhand.job.model import JOB_FORMAT, Box, Job, Units
from packerhand.job.plan import Proof
from packerhand.job.presets import PRESETS
from packerhand.job.read.form import Form
from packerhand.serve.messages import JSON

JsonObject = dict[str, Any]


class Options(BaseModel):
    """Query parameters. An unknown one is rejected."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Placement(BaseModel):
    """A box's lowest corner, and its extent along x (to the door), y (across) and z (up)."""

    step: int
    box: str | None = Field(None, description="Absent for a pallet.")
    pallet: int | None = Field(
        None, description="In place of `box`: a number in the plan's `pallets`, from 1."
    )
    x: float
    y: float
    z: float
    length: float
    width: float
    height: float


class AxleLoad(BaseModel):
    id: str
    load: float = Field(description="At departure, with the vehicle's own weight.")
    max_load: float | None = Field(description="Null for a tractor's axles.")


class Gap(BaseModel):
    """A free rectangle of floor or, with `slide`, a void at any height."""

    where: str
    x: float
    y: float
    length: float
    width: float
    z: float
    height: float
    slide: float | None = Field(description="The maximum distance that a box can slide.")


class Load(BaseModel):
    id: str
    length: float
    width: float
    height: float
    fill: float
    weight: float
    centre_of_gravity: dict[Literal["x", "y", "z"], float] | None
    free_length: float
    free_height: float
    axle_loads: list[AxleLoad] = Field(description="From front to rear.")
    steps: int = Field(description="The number of runs of equal boxes that form a full grid.")
    layers: list[int] | None = Field(
        None, description="The boxes in each layer of a pallet, from the deck up."
    )
    gaps: list[Gap] = Field(description="To brace.")
    placements: list[Placement] = Field(description="In loading order.")
    gross_weight: float | None = Field(
        None, description="This and the next two only if the job has `shipping`."
    )
    billable_weight: float | None = None
    cost: float | None = None


class PalletLoad(Load):
    """The boxes on one pallet. z is measured from the top of its deck, and `weight` excludes the tare."""

    layout: str = Field(description="Identical pallets have the same name, such as `A`.")


class Unplaced(BaseModel):
    box: str
    quantity: int
    reason: str


class PlanWarning(BaseModel):
    code: str = Field(description="Such as `unplaced`, `void`, `tipped` or `violation`.")
    message: str
    container: int | None = Field(description="From 1; null for the whole plan.")


class Summary(BaseModel):
    placed: int
    unplaced: int
    containers: int
    pallets: int | None = Field(None, description="Only if the job has `pallets`.")
    fill: float
    weight: float
    cost: float | None
    min_containers: int | None
    min_cost: float | None
    optimal: bool
    proof: Proof | None = Field(description="What is proved about the plan.")
    seconds: float


class Plan(BaseModel):
    format: int
    units: Units
    containers: list[Load]
    pallets: list[PalletLoad] | None = Field(None, description="Only if the job has `pallets`.")
    unplaced: list[Unplaced]
    warnings: list[PlanWarning]
    summary: Summary
    imbalances: list[str] | None = Field(
        None, description="Only in an exported plan that an earlier release packed online."
    )


class Violation(BaseModel):
    """One broken rule. A field that does not apply is null."""

    code: str = Field(description="A stable identifier, such as `axle_overloaded`.")
    message: str
    container: int | None = Field(description="From 1.")
    step: int | None = Field(description="The placement's `step`, from 1.")
    actual: float | None
    limit: float | None
    other_step: int | None = Field(description="Of the second box that is involved.")
    id: str | None = Field(description="Of the box type, container type, axle or side.")
    stop: int | None
    pallet: int | None = Field(description="From 1. `step` is then a step of this pallet.")


class Verdict(BaseModel):
    sound: bool
    faults: list[str] = Field(description="The first 1,000.")
    violations: list[Violation] = Field(description="One for each of `faults`.")
    scene: JsonObject | None = None


class CheckedEdit(BaseModel):
    plan: Plan = Field(description="In a feasible loading order if one exists, with its locks.")
    orders: list[list[int]] = Field(description="For each container, each placement's index in the request.")
    violations: list[Violation] = Field(description="The first 10,000.")
    scene: JsonObject


class Column(BaseModel):
    letter: str
    heading: str
    field: str | None = Field(description="What it was taken for.")


class Row(BaseModel):
    row: int
    cells: list[str]


class Table(BaseModel):
    sheet: str
    columns: list[Column]
    rows: list[Row] = Field(description="The first few, and any that an error names.")


class Reading(BaseModel):
    kind: Literal["list", "job"]
    notes: list[str] = Field(description="What was assumed.")
    note_details: list[JsonObject] = Field(description="The `code` and `is_warning` of each note.")
    labels: dict[str, str] = Field(description="The display name of each field.")
    sheets: list[str]
    fields: list[str] = Field(description="All that a column can be taken for.")
    tables: list[Table]


class Import(BaseModel):
    job: JsonObject
    reading: Reading


class CellFault(BaseModel):
    path: list[str | int] = Field(description="The table, the row from 0 and the field; empty for the whole.")
    message: str
    code: str


class FormReading(BaseModel):
    job: JsonObject | None = Field(
        description="Null if there is an error other than a missing weight or cost, or an unloadable box."
    )
    totals: str = Field(description="Of the rows of boxes that have no error.")
    faults: list[CellFault]


class Session(BaseModel):
    id: str
    idle_seconds: float = Field(description="It expires this long after its last use.")


class Decision(BaseModel):
    """Where a box goes, in the terms of a placement, or why it is not placed."""

    arrival: int = Field(description="The box's number. With a buffer it may be an earlier one.")
    box: str
    placed: bool
    reason: str | None = None
    container: int | None = Field(None, description="From 1. A new number means a new container.")
    container_id: str | None = None
    step: int | None = None
    x: float | None = None
    y: float | None = None
    z: float | None = None
    length: float | None = None
    width: float | None = None
    height: float | None = None
    closed: int | None = Field(None, description="The container that was closed for this decision.")


class Answer(BaseModel):
    decision: Decision | None = Field(description="Null while a buffer fills.")
    waiting: list[int] = Field(description="The numbers of the boxes in the buffer.")
    open: list[int] = Field(description="The numbers of the open containers.")


class Decisions(BaseModel):
    decisions: list[Decision]


class SessionState(BaseModel):
    arrived: int
    waiting: list[int]
    open: list[int]
    job: JsonObject | None
    plan: Plan | None


class Error(BaseModel):
    code: str = Field(description="A stable identifier of the error, such as `missing_field`.")
    message: str
    cause: str = Field(description="The message without its location, to show beside a cell.")
    path: list[str | int] | None = Field(None, description='In the body, such as `["boxes", 2, "height"]`.')
    sheet: str | None = None
    row: int | None = Field(None, description="Of a packing list, from 1.")
    column: str | None = Field(None, description="Its letter.")
    option: str | None = Field(None, description="The query parameter that is wrong, or that would help.")
    hints: list[JsonObject] | None = Field(
        None, description="The `option`, `field` and `value` of each remedy."
    )


class Refusal(BaseModel):
    error: Error
    reading: Reading | None = None
    draft: JsonObject | None = Field(None, description="A list's boxes, with its invalid cells as text.")


class Health(BaseModel):
    status: Literal["ok", "starting"]
    version: str


class Preset(BaseModel):
    name: str
    title: str
    container: JsonObject


class Example(BaseModel):
    name: str
    title: str
    description: str
    job: JsonObject


_REFERENCE = "#/components/schemas/{model}"
_EXAMPLE_JOB = {
    "units": {"length": "cm", "weight": "kg"},
    "containers": [{"preset": "eur-pallet"}],
    "boxes": [{"id": "kettle", "length": 60, "width": 40, "height": 35.5, "quantity": 1, "weight": 9.5}],
}
_EXAMPLE_PLACEMENT = {
    "step": 1,
    "box": "kettle",
    "x": 0,
    "y": 0,
    "z": 0,
    "length": 60,
    "width": 40,
    "height": 35.5,
}
_EXAMPLE_PLAN = {"containers": [{"id": "eur-pallet", "placements": [_EXAMPLE_PLACEMENT]}], "unplaced": []}


def describe_request_body(name: str) -> JsonObject:
    """For a route whose JSON body only a worker reads."""
    return {"requestBody": {"required": True, "content": {JSON: {"schema": _make_reference(name)}}}}


def describe_responses(*media_types: str) -> dict[int | str, JsonObject]:
    return {200: {"content": {media_type: {} for media_type in media_types}}}


def add_request_schemas(document: JsonObject, models: Iterable[type[BaseModel]]) -> None:
    """Add the schemas of the bodies that only workers read: those of jobs, and `models`."""
    components = document["components"]["schemas"]
    for model in models:
        schema = model.model_json_schema(ref_template=_REFERENCE)
        components |= schema.pop("$defs") | {model.__name__: schema}
    components |= _generate_request_schemas()


def _generate_request_schemas() -> JsonObject:
    """Schemas of the request models, relaxed where `Job` normalizes its input."""
    job = Job.model_json_schema(ref_template=_REFERENCE)
    bodies = job.pop("$defs")
    job |= {"description": "The boxes to pack and the containers on offer.", "examples": [_EXAMPLE_JOB]}
    job["properties"]["format"] = {"const": JOB_FORMAT}
    bodies["Box"] = Box.model_json_schema()  # of a session; a job's boxes may also have parcel fields
    for name in ("Box", "ParcelBox"):
        bodies[name]["examples"] = _EXAMPLE_JOB["boxes"]
        bodies[name]["required"].remove("id")
    container = bodies["Container"]
    container["description"] = "A type of container: a size, or a preset with any fields that differ."
    container["properties"]["preset"] = {"type": "string", "enum": list(PRESETS)}
    container["anyOf"] = [{"required": ["preset"]}, {"required": container.pop("required")[1:]}]
    plan = {
        "type": "object",
        "description": "A plan. Only its containers, placements and unplaced boxes count.",
    }
    job_and_plan = {
        "type": "object",
        "properties": {"job": _make_reference("Job"), "plan": plan},
        "required": ["job", "plan"],
        "examples": [{"job": _EXAMPLE_JOB, "plan": _EXAMPLE_PLAN}],
    }
    fleet: JsonObject = {
        "type": "object",
        "properties": {name: job["properties"][name] for name in ("units", "containers", "rules")},
        "required": ["containers"],
        "examples": [{name: _EXAMPLE_JOB[name] for name in ("units", "containers")}],
    }
    fleet["properties"]["catalog"] = {
        "type": "array",
        "items": _make_reference("Box"),
        "description": "The expected boxes, with their expected quantities.",
    }
    form = Form.model_json_schema(ref_template=_REFERENCE)
    bodies |= form.pop("$defs")
    return bodies | {"Fleet": fleet, "Form": form, "Job": job, "JobAndPlan": job_and_plan}


def _make_reference(name: str) -> JsonObject:
    return {"$ref": _REFERENCE.format(model=name)}
