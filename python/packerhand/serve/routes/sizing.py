"""The routes of the planning questions, and their schemas."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from packerhand.job.model import Box, Container, Rules, Units
from packerhand.serve import schemas
from packerhand.serve.routes.packing import SearchOptions, build_pack_request
from packerhand.serve.service import Service, ServiceDependency, WorkerResponse
from packerhand.serve.tasks import sizing

router = APIRouter(tags=["Planning questions"])


class Orders(BaseModel):
    """Past orders, and optionally the current cartons as `containers`."""

    units: Units = Units()
    containers: list[Container] = []
    rules: Rules = Rules()
    orders: dict[str, list[Box]] = Field(
        description="The boxes of each order, by its name.",
        examples=[{"1001": [{"id": "book", "length": 21, "width": 15, "height": 2, "quantity": 3}]}],
    )


class Capacity(BaseModel):
    set: dict[str, int] = Field(description="The quantity of each box in one set.")
    count: int = Field(description="The sets that fit beside the job's other boxes.")
    ordered: int = Field(description="The whole sets in the job.")
    additional: int = Field(description="The sets that fit beyond those.")
    upper_bound: int = Field(description="By volume and weight.")
    job: schemas.JsonObject | None = Field(description="With `count` sets; null if it would be empty.")
    plan: schemas.Plan | None


class CartonUsage(BaseModel):
    cartons: int
    volume: float = Field(description="Of all those cartons.")
    fill: float
    unplaced: int
    counts: dict[str, int] = Field(description="By carton id.")


class CartonSelection(BaseModel):
    units: Units
    containers: list[schemas.JsonObject]
    orders: int = Field(description="How many were packed for `selected` and `current`.")
    selected: CartonUsage
    current: CartonUsage | None


class BudgetOptions(schemas.Options):
    time_limit: float | None = Field(None, ge=0, description="Seconds of search: 10, or 2 to size a carton.")
    effort: float | None = Field(
        None, ge=0, description="Bounds work instead of time, for a repeatable answer."
    )
    seed: int = Field(0, ge=0)


class FitOptions(BudgetOptions):
    box: str | None = Field(None, description="The id of the box to count.")
    set: str | None = Field(None, description="In place of `box`: a set, such as `table=1,chair=4`.")


class CartonOptions(BudgetOptions):
    max_size: list[float] = Field([], description="Given three times: the greatest length, width and height.")
    step: float | None = Field(None, gt=0, description="Each side is a multiple of this.")


class SelectionOptions(CartonOptions):
    count: int = Field(ge=1, description="How many carton sizes to stock.")
    max_weight: float | None = Field(None, gt=0, description="The payload of each carton.")
    extra_cartons: float | None = Field(None, ge=0, description="The mean number beyond an order's first.")


@router.post("/fit", response_model=Capacity, openapi_extra=schemas.describe_request_body("Job"), name="fit")
async def fit_boxes(options: Annotated[FitOptions, Query()], service: ServiceDependency) -> Response:
    """How many of a box, or how many whole sets, fit in the containers of the job's plan."""
    keywords, seconds = _build_keywords(options, service, 10)
    task = partial(sizing.fit_boxes, keywords.pop("box", None), keywords.pop("set", None), keywords)
    return WorkerResponse(service.packing, task, seconds)


@router.post("/size-carton", response_model=schemas.Plan, openapi_extra=schemas.describe_request_body("Job"))
async def size_carton(options: Annotated[CartonOptions, Query()], service: ServiceDependency) -> Response:
    """A plan with all the job's boxes in the smallest carton found. The job needs no containers."""
    keywords, seconds = _build_keywords(options, service, 2)
    return WorkerResponse(service.packing, partial(sizing.size_carton, keywords), seconds)


@router.post(
    "/select-cartons", response_model=CartonSelection, openapi_extra=schemas.describe_request_body("Orders")
)
async def select_cartons(
    options: Annotated[SelectionOptions, Query()], service: ServiceDependency
) -> Response:
    """The carton sizes that ship the orders in the least carton volume found."""
    keywords, seconds = _build_keywords(options, service, 10)
    return WorkerResponse(service.packing, partial(sizing.select_cartons, keywords), seconds)


def _build_keywords(
    options: BudgetOptions, service: Service, default_seconds: float
) -> tuple[dict[str, Any], float]:
    """The library's keywords, within the server's limits, and the search's maximum duration in seconds."""
    keywords = {"time_limit": min(default_seconds, service.limits.max_time_limit)}
    keywords |= options.model_dump(exclude_defaults=True)
    budget = SearchOptions.model_validate({"time_limit": keywords["time_limit"], "effort": options.effort})
    return keywords, build_pack_request(budget, service)[1]
