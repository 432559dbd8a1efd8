"""Routes that pack and replan a job."""

import secrets
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from packerhand.search.settings import MAX_BUFFER, MAX_OPEN_CONTAINERS, MAX_THREADS, Settings
from packerhand.serve import schemas
from packerhand.serve.messages import JSON_LINES, make_option_error
from packerhand.serve.service import Service, ServiceDependency, WorkerResponse
from packerhand.serve.tasks import packing

router = APIRouter(tags=["Packing"])


_MAX_REPLAN_SEARCHES = 6  # each has the time limit
IGNORE_BALANCE_DESCRIPTION = "Remove each container's `balance` and each axle's `min_fraction`."
IgnoreBalance = Annotated[bool, Query(description=IGNORE_BALANCE_DESCRIPTION)]


class SearchOptions(schemas.Options):
    time_limit: float | None = Field(None, ge=0, description="Seconds of search; 2 by default.")
    effort: float | None = Field(
        None, ge=0, description="Bounds work instead of time, for a repeatable plan."
    )
    seed: int = Field(0, ge=0)
    threads: int | None = Field(None, ge=1, le=MAX_THREADS, description="Use at most this many free cores.")
    method: Literal["search", "brain"] = "search"
    min_support: float | None = Field(None, ge=0, le=1, description="Overrides the job's rule.")
    ignore_balance: bool = Field(False, description=IGNORE_BALANCE_DESCRIPTION)


class RobotOptions(schemas.Options):
    open_containers: int = Field(
        1, ge=1, le=MAX_OPEN_CONTAINERS, description="Online: how many containers are open at once."
    )
    gripper_gap: float = Field(0, ge=0, description="Online: the horizontal gap between boxes, in job units.")


class PackOptions(RobotOptions, SearchOptions):
    online: bool = Field(False, description="Boxes arrive in the job's order, and each decision is final.")
    buffer: int | None = Field(None, ge=1, le=MAX_BUFFER, description="Online: how many boxes may wait.")


class ReplanOptions(SearchOptions):
    lock_steps: int = Field(0, ge=0, description="Keep the first steps of each container exactly.")
    around_locked: bool = Field(False, description='Keep only the placements with `"locked": true`.')


class StreamOptions(SearchOptions):
    scene: bool = Field(False, description="Add each plan as the page draws it.")


@router.post(
    "/pack", response_model=schemas.Plan, openapi_extra=schemas.describe_request_body("Job"), name="pack"
)
async def pack_job(options: Annotated[PackOptions, Query()], service: ServiceDependency) -> Response:
    """The best plan found for a job. Closing the connection stops the search."""
    online_options = options.model_dump(include={"buffer", *RobotOptions.model_fields}, exclude_defaults=True)
    if online_options and not options.online:
        raise make_option_error(min(online_options), "requires online=true", "conflicting_options")
    request, seconds = build_pack_request(options, service)
    model_path = None if options.online else service.model_path
    settings = replace(request.settings, online=options.online, brain=model_path, **online_options)
    task = packing.pack_job_online if options.online else packing.pack_job
    return WorkerResponse(service.packing, partial(task, request._replace(settings=settings)), seconds)


@router.post(
    "/replan",
    response_model=schemas.Plan,
    openapi_extra=schemas.describe_request_body("JobAndPlan"),
    name="replan",
)
async def replan_job(options: Annotated[ReplanOptions, Query()], service: ServiceDependency) -> Response:
    """A plan for a changed job that keeps as many placements of its previous plan as possible."""
    request, seconds = build_pack_request(options, service)
    if options.around_locked and options.lock_steps:
        raise make_option_error("lock_steps", "cannot be used with around_locked", "conflicting_options")
    task = partial(packing.replan_job, request, options.lock_steps, options.around_locked)
    return WorkerResponse(service.packing, task, _MAX_REPLAN_SEARCHES * seconds)


@router.post(
    "/pack/stream",
    response_class=Response,
    responses=schemas.describe_responses(JSON_LINES),
    openapi_extra=schemas.describe_request_body("Job"),
    name="stream",
)
async def stream_plans(options: Annotated[StreamOptions, Query()], service: ServiceDependency) -> Response:
    """A first plan at once, then better ones, each on a line of JSON: `{"id", "final", "plan"}`.

    Every plan has been checked. The last line has `"final": true`, or is an `{"error"}`.
    """
    request, seconds = build_pack_request(options, service)
    id = secrets.token_urlsafe()
    call = WorkerResponse(service.packing, partial(packing.stream_plans, request, id, options.scene), seconds)
    service.streams[id] = call.pending
    return call


@router.post("/pack/stream/{id}/stop", status_code=204, name="stop")
async def stop_stream(id: str, service: ServiceDependency) -> None:
    """End a stream's search. Its last line then brings the best plan so far. Does nothing if it has ended."""
    if pending := service.streams.get(id):
        pending.stop()


def build_pack_request(options: SearchOptions, service: Service) -> tuple[packing.PackRequest, float]:
    """Returns the request and the maximum duration of its search in seconds."""
    limits = service.limits
    for option, maximum in (("time_limit", limits.max_time_limit), ("effort", limits.max_effort)):
        if (getattr(options, option) or 0) > maximum:
            raise make_option_error(
                option, f"should be at most this server's limit of {maximum:,g}", "limit_exceeded"
            )
    default_seconds = min(Settings.time_limit, limits.max_time_limit)
    seconds = default_seconds if options.time_limit is None else options.time_limit
    settings = Settings(
        seconds, options.effort, options.seed, options.threads, options.method, service.model_path
    )
    request = packing.PackRequest(settings, options.min_support, options.ignore_balance)
    return request, seconds if options.effort is None else limits.max_time_limit
