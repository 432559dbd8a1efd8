"""Routes that import, check and export."""

from enum import StrEnum
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from packerhand.job.model import Units
from packerhand.job.read.options import parse_column_options
from packerhand.job.units import LengthUnit, WeightUnit
from packerhand.job.write import EXTENSIONS
from packerhand.serve import schemas
from packerhand.serve.routes.packing import IgnoreBalance
from packerhand.serve.service import ServiceDependency, WorkerResponse
from packerhand.serve.tasks import editing, files

router = APIRouter(tags=["Files"])

Format = StrEnum("Format", [extension[1:] for extension in EXTENSIONS])  # type: ignore[misc]
_ANY_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


class ImportOptions(schemas.Options):
    name: str = Field("", description="The file's name. Only its extension counts, and it may be left out.")
    units: LengthUnit | None = Field(None, description="For a file that names none.")
    weight_units: WeightUnit | None = Field(None, description="For a file that names none.")
    column: list[str] = Field(
        [],
        max_length=50,
        description="`quantity=CTNS` by heading, `quantity=$D` by letter, `weight=` for none.",
    )
    sheet: str | None = Field(None, description="The sheet of a workbook, or `all`.")
    decimal: Literal[".", ","] | None = Field(None, description="For numbers that could be read either way.")
    labels: bool = Field(False, description="Messages name a field by its label, as the page does.")
    draft: bool = Field(False, description="Add `draft` to an error about invalid cells or missing sizes.")


def _describe_downloads(*formats: str) -> dict:
    return {
        "response_class": Response,
        "responses": schemas.describe_responses(*map(files.MEDIA_TYPES.__getitem__, formats)),
    }


@router.post(
    "/import",
    response_model=schemas.Import,
    openapi_extra={"requestBody": {"required": True, "content": _ANY_FILE}},
)
async def import_file(options: Annotated[ImportOptions, Query()], service: ServiceDependency) -> Response:
    """The job in a packing list or a job file. The body is the file itself, or pasted text.

    `reading` tells which columns were taken and what was assumed. It also comes with an error.
    """
    overrides = options.model_dump(exclude={"name", "column", "labels", "draft"})
    overrides["columns"] = parse_column_options(options.column)
    task = partial(files.import_file, options.name, options.labels, options.draft, overrides)
    return WorkerResponse(service.files, task)


@router.post(
    "/check",
    response_model=schemas.Verdict,
    openapi_extra=schemas.describe_request_body("JobAndPlan"),
    name="check",
)
async def check_plan(
    service: ServiceDependency, scene: bool = False, ignore_balance: IgnoreBalance = False
) -> Response:
    """Check any plan against its job. With `scene`, its viewer data is included if it can be drawn."""
    return WorkerResponse(service.files, partial(files.check_plan, scene, ignore_balance))


@router.post(
    "/edit", response_model=schemas.CheckedEdit, openapi_extra=schemas.describe_request_body("JobAndPlan")
)
async def check_edit(service: ServiceDependency) -> Response:
    """Complete and check a plan whose placements were moved, turned, removed or locked."""
    return WorkerResponse(service.files, editing.check_edit)


@router.post(
    "/export/{format}",
    **_describe_downloads(*Format),
    openapi_extra=schemas.describe_request_body("JobAndPlan"),
    name="export",
)
async def export_plan(
    format: Format,
    service: ServiceDependency,
    title: Annotated[str, Query(max_length=200, description="The job's name, for the PDF.")] = "",
    ignore_balance: IgnoreBalance = False,
) -> Response:
    """A plan as a file, with its violations printed on it."""
    return WorkerResponse(service.files, partial(files.export_plan, format.value, title, ignore_balance))


@router.post(
    "/convert",
    **_describe_downloads("json", "yaml"),
    openapi_extra=schemas.describe_request_body("Job"),
    name="convert",
)
async def convert_job(service: ServiceDependency, format: Literal["json", "yaml"] = "json") -> Response:
    """A job as a file, with its presets expanded."""
    return WorkerResponse(service.files, partial(files.convert_job, format))


@router.get("/template", **_describe_downloads("xlsx"), name="template")
async def get_template(
    service: ServiceDependency, units: LengthUnit = "cm", weight_units: WeightUnit = "kg"
) -> Response:
    """A blank packing list to fill in."""
    return WorkerResponse(
        service.files, partial(files.create_template, Units(length=units, weight=weight_units))
    )


@router.post("/form", response_model=schemas.FormReading, openapi_extra=schemas.describe_request_body("Form"))
async def read_form(service: ServiceDependency) -> Response:
    """The job in tables of text, as people type them, or the errors of all their cells."""
    return WorkerResponse(service.files, files.parse_form)
