"""Routes that describe the server."""

from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from fastapi import APIRouter, Request, Response

from packerhand.job.model import expand_preset
from packerhand.job.presets import PRESETS
from packerhand.job.read.form import TABLE_COLUMNS
from packerhand.job.units import LengthUnit, WeightUnit
from packerhand.serve import schemas
from packerhand.serve.service import ServiceDependency

router = APIRouter(tags=["The server"])


@router.get(
    "/health",
    responses={503: {"model": schemas.Health, "description": "It is still compiling."}},
    name="health",
)
async def get_health(request: Request, response: Response, service: ServiceDependency) -> schemas.Health:
    """Whether every worker has loaded its compiled code. Needs no token."""
    is_ready = all(pool.has_all_ready.is_set() for pool in service.pools)
    response.status_code = 200 if is_ready else 503
    return schemas.Health(status="ok" if is_ready else "starting", version=request.app.version)


@router.get("/limits", name="limits")
async def get_limits(service: ServiceDependency) -> dict[str, int | float]:
    """What this server accepts."""
    return asdict(service.limits) | {"max_effort": service.limits.max_effort}


@router.get("/columns")
async def list_columns() -> dict[str, list[schemas.JsonObject]]:
    """The columns of each table of `/api/form`. Needs no token."""
    return {
        table: [
            {"field": name, "path": column.path, "type": column.value_type} | asdict(column.spec)
            for name, column in columns.items()
        ]
        for table, columns in TABLE_COLUMNS.items()
    }


@router.get("/presets", name="presets")
async def list_presets(units: LengthUnit = "mm", weight_units: WeightUnit = "kg") -> list[schemas.Preset]:
    """Standard containers, trailers and pallets, in these units."""
    return [
        schemas.Preset(
            name=name, title=preset.title, container=expand_preset({"preset": name}, units, weight_units)
        )
        for name, preset in PRESETS.items()
    ]


@router.get("/examples", response_model=list[schemas.Example], name="examples")
async def list_examples() -> Any:
    """Jobs to try."""
    return _load_examples()


@cache
def _load_examples() -> Any:
    return yaml.safe_load((Path(__file__).parents[1] / "examples.yaml").read_bytes())
