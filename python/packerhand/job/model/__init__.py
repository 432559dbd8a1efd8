"""The job model. A field's `FieldSpec` drives unit conversion, the form, the template and the page."""

from packerhand.job.model.base import SIDES, Amount, Count, Id, Length, Model, Side, Units
from packerhand.job.model.boxes import PARCEL_BOX_FIELDS, Box, ParcelBox
from packerhand.job.model.containers import (
    Axle,
    Clearance,
    Container,
    Door,
    LayerPattern,
    Obstacle,
    Pallet,
    Tractor,
    expand_pallet_preset,
    expand_preset,
    has_weight_limit,
)
from packerhand.job.model.job import JOB_FORMAT, Job
from packerhand.job.model.rules import MIN_INFERRED_LOAD_KG, ResolvedRules, Rules
from packerhand.job.model.shipping import Rate, Shipping

__all__ = [
    "JOB_FORMAT",
    "MIN_INFERRED_LOAD_KG",
    "PARCEL_BOX_FIELDS",
    "SIDES",
    "Amount",
    "Axle",
    "Box",
    "Clearance",
    "Container",
    "Count",
    "Door",
    "Id",
    "Job",
    "LayerPattern",
    "Length",
    "Model",
    "Obstacle",
    "Pallet",
    "ParcelBox",
    "Rate",
    "ResolvedRules",
    "Rules",
    "Shipping",
    "Side",
    "Tractor",
    "Units",
    "expand_pallet_preset",
    "expand_preset",
    "has_weight_limit",
]
