"""The routes of shipments, the catalogue and the loader's view."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response

from packerhand.serve.access import get_bearer_token
from packerhand.serve.messages import TaskResponse
from packerhand.serve.schemas import describe_request_body
from packerhand.serve.service import Service, ServiceDependency, WorkerResponse
from packerhand.serve.store import catalogue, schema, shipments

router = APIRouter(tags=["Shipments"])

REQUEST_MODELS = (schema.ShipmentUpdate, schema.SavedPlan, schema.Catalogue)
Id = Annotated[str, Path(pattern=schema.ID_PATTERN)]
_PLAN_PATH = "/shipments/{id}/plans/{plan_id}"


def _run_task(service: Service, task: Callable[..., TaskResponse], *arguments: Any) -> Response:
    return WorkerResponse(service.store, partial(task, service.store_database, *arguments))


@router.get("/shipments", response_model=list[schema.ShipmentSummary])
async def list_shipments(
    service: ServiceDependency,
    search: Annotated[
        str, Query(max_length=200, description="Words in the names of a shipment, its boxes or its groups.")
    ] = "",
    deleted: Annotated[bool, Query(description="List the deleted shipments instead.")] = False,
    limit: Annotated[int | None, Query(ge=1, le=1_000_000)] = None,
) -> Response:
    """The saved shipments, the latest first."""
    return _run_task(service, shipments.list_shipments, search, deleted, limit)


@router.get("/shipments/{id}", response_model=schema.Shipment)
async def get_shipment(id: Id, service: ServiceDependency) -> Response:
    """A shipment's tables, and the list of its plans."""
    return _run_task(service, shipments.get_shipment, id)


@router.put(
    "/shipments/{id}", response_model=schema.Revision, openapi_extra=describe_request_body("ShipmentUpdate")
)
async def save_shipment(id: Id, service: ServiceDependency) -> Response:
    """Create or update a shipment. Responds with 409 if another writer has saved since `base_revision`."""
    return _run_task(service, shipments.save_shipment, id)


@router.delete("/shipments/{id}", status_code=204)
async def delete_shipment(id: Id, service: ServiceDependency, permanently: bool = False) -> Response:
    """Delete a shipment. Without `permanently`, it can be restored for 30 days."""
    return _run_task(service, shipments.delete_shipment, id, permanently)


@router.post("/shipments/{id}/restore", status_code=204)
async def restore_shipment(id: Id, service: ServiceDependency) -> Response:
    """Undo the deletion of a shipment."""
    return _run_task(service, shipments.restore_shipment, id)


@router.post("/shipments/{id}/duplicate", status_code=201, response_model=dict[str, str])
async def duplicate_shipment(id: Id, service: ServiceDependency) -> Response:
    """Copy a shipment's tables. Responds with the `id` of the copy."""
    return _run_task(service, shipments.duplicate_shipment, id)


@router.get(_PLAN_PATH, response_model=schema.SavedPlan)
async def get_plan(id: Id, plan_id: Id, service: ServiceDependency) -> Response:
    """A saved plan with its job. The response can be sent to `/api/check` or to an export."""
    return _run_task(service, shipments.get_plan, id, plan_id)


@router.put(_PLAN_PATH, status_code=204, openapi_extra=describe_request_body("SavedPlan"))
async def save_plan(id: Id, plan_id: Id, service: ServiceDependency) -> Response:
    """Add or replace a plan of a shipment. It is stored as it is, without a check."""
    return _run_task(service, shipments.save_plan, id, plan_id)


@router.delete(_PLAN_PATH, status_code=204)
async def delete_plan(id: Id, plan_id: Id, service: ServiceDependency) -> Response:
    """Delete a plan and its links."""
    return _run_task(service, shipments.delete_plan, id, plan_id)


@router.post(f"{_PLAN_PATH}/link", response_model=schema.Link)
async def create_link(id: Id, plan_id: Id, service: ServiceDependency) -> Response:
    """The key of a read-only link to the plan as it is now. An unchanged plan keeps its key."""
    return _run_task(service, shipments.create_link, id, plan_id)


@router.delete(f"{_PLAN_PATH}/link", status_code=204)
async def revoke_links(id: Id, plan_id: Id, service: ServiceDependency) -> Response:
    """Revoke all links to a plan."""
    return _run_task(service, shipments.revoke_links, id, plan_id)


@router.get("/loader", response_model=schema.LoaderPlan)
async def get_linked_plan(request: Request, service: ServiceDependency) -> Response:
    """The plan of a link. Send the link's key in place of the token: `Authorization: Bearer KEY`."""
    return _run_task(service, shipments.get_linked_plan, get_bearer_token(request.headers))


@router.get("/catalogue", response_model=schema.Catalogue)
async def get_catalogue(service: ServiceDependency) -> Response:
    """The saved products and vehicles."""
    return _run_task(service, catalogue.get_catalogue)


@router.patch("/catalogue", response_model=schema.Catalogue, openapi_extra=describe_request_body("Catalogue"))
async def update_catalogue(service: ServiceDependency) -> Response:
    """Add, replace or delete items. Responds with 409 and changes nothing if a `revision` is out of date."""
    return _run_task(service, catalogue.update_catalogue)
