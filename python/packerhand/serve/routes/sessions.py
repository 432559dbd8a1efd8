"""Routes of online sessions."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from fastapi import Path as PathParameter
from pydantic import Field

from packerhand.search.settings import MAX_BUFFER
from packerhand.serve import schemas
from packerhand.serve.messages import TaskResponse
from packerhand.serve.routes.packing import IGNORE_BALANCE_DESCRIPTION, RobotOptions
from packerhand.serve.service import Service, ServiceDependency, WorkerResponse
from packerhand.serve.tasks import sessions

router = APIRouter(prefix="/sessions", tags=["Online sessions"])

_MAX_EFFORT = 10_000  # all sessions share one worker
_SESSION_ID_PARAMETER = {"id": "$response.body#/id"}
_LINKS = {
    name: {
        "operationId": name,
        "parameters": _SESSION_ID_PARAMETER | ({"number": 1} if name == "place_box" else {}),
    }
    for name in ("place_box", "finish_session", "close_container", "read_session", "end_session")
}


class SessionOptions(RobotOptions):
    buffer: int = Field(
        1, ge=1, le=MAX_BUFFER, description="How many waiting boxes a decision may choose among."
    )
    method: Literal["search", "brain"] = "search"
    effort: float | None = Field(None, ge=0, le=_MAX_EFFORT, description="For each box.")
    seed: int = Field(0, ge=0)
    ignore_balance: bool = Field(False, description=IGNORE_BALANCE_DESCRIPTION)


def _run_session_task(service: Service, task: Callable[..., TaskResponse], *arguments: Any) -> Response:
    return WorkerResponse(service.sessions, partial(task, service.session_database, *arguments))


@router.post(
    "",
    status_code=201,
    response_model=schemas.Session,
    responses={201: {"links": _LINKS}},
    openapi_extra=schemas.describe_request_body("Fleet"),
)
async def begin_session(options: Annotated[SessionOptions, Query()], service: ServiceDependency) -> Response:
    """Start to load containers with boxes that arrive one at a time."""
    packer_options = options.model_dump(exclude={"ignore_balance"})
    return _run_session_task(service, sessions.create_session, packer_options, options.ignore_balance)


@router.put(
    "/{id}/boxes/{number}", response_model=schemas.Answer, openapi_extra=schemas.describe_request_body("Box")
)
async def place_box(
    id: str, number: Annotated[int, PathParameter(ge=1)], service: ServiceDependency
) -> Response:
    """Send the boxes as numbers 1, 2, 3 and so on. The same box and number get the same answer again."""
    return _run_session_task(service, sessions.place_box, id, number)


@router.post("/{id}/finish", response_model=schemas.Decisions)
async def finish_session(id: str, service: ServiceDependency) -> Response:
    """Decide all boxes that wait in the buffer. Until another box comes, this gives the same answer again."""
    return _run_session_task(service, sessions.finish_session, id)


@router.post("/{id}/close", status_code=204)
async def close_container(
    id: str,
    service: ServiceDependency,
    container: Annotated[int | None, Query(ge=1, description="Its number; by default all open ones.")] = None,
) -> Response:
    """Close a container, so that it takes no further box. Does nothing if it is closed already."""
    return _run_session_task(service, sessions.close_container, id, container)


@router.get("/{id}", response_model=schemas.SessionState)
async def read_session(id: str, service: ServiceDependency) -> Response:
    """The checked plan so far, and the job that the decided boxes make. Both can be sent to an export."""
    return _run_session_task(service, sessions.get_session_state, id)


@router.delete("/{id}", status_code=204)
async def end_session(id: str, service: ServiceDependency) -> Response:
    """Delete the session."""
    return _run_session_task(service, sessions.delete_session, id)
