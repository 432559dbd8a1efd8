"""The rules that apply to a whole job, and their defaults."""

import math
from typing import Annotated, NamedTuple

from packerhand.job.fields import FieldSpec
from packerhand.job.model.base import Amount, Model, Offset, Ratio, Side, Units
from packerhand.job.model.boxes import Box
from packerhand.job.units import KILOGRAMS, MILLIMETRES

HEIGHT_TOLERANCE_MM, MAX_TIPPING_WEIGHT_KG, MIN_INFERRED_LOAD_KG = 5, 100, 25  # defaults of `Rules`

_INFERENCE_OPTIONS = (("", "Default"), ("yes", "Yes"), ("no", "No"))


class Rules(Model):
    min_support: Annotated[
        Ratio,
        FieldSpec(
            "Support",
            "How much of each box's base must be supported. 0 turns gravity off.",
            "fraction",
            "100",
        ),
    ] = 1.0
    # None selects a default that depends on the job's units: see `resolve_defaults`.
    infer_max_load: Annotated[
        bool | None,
        FieldSpec(
            "Infer max load",
            "A box with no max load carries at most two container-high stacks of itself. On by default.",
            options=_INFERENCE_OPTIONS,
            is_detail=True,
        ),
    ] = None
    min_inferred_load: Annotated[
        Amount | None,
        FieldSpec(
            "Min inferred load",
            "An inferred max load is at least this.",
            "weight",
            f"{MIN_INFERRED_LOAD_KG} kg",
            is_detail=True,
        ),
    ] = None
    max_tipping_weight: Annotated[
        Amount | None,
        FieldSpec(
            "Max tipping weight",
            "A heavier box stays upright, unless its way up is given.",
            "weight",
            f"{MAX_TIPPING_WEIGHT_KG} kg",
            is_detail=True,
        ),
    ] = None
    height_tolerance: Annotated[
        Offset | None,
        FieldSpec(
            "Height tolerance",
            "Tops up to this far below a box's base support it.",
            "length",
            f"{HEIGHT_TOLERANCE_MM} mm",
            is_detail=True,
        ),
    ] = None

    def resolve_defaults(self, units: Units) -> ResolvedRules:
        millimetres, kilograms = (MILLIMETRES.get(units.length or ""), KILOGRAMS.get(units.weight or ""))
        tolerance, max_weight, min_load = (
            self.height_tolerance,
            self.max_tipping_weight,
            self.min_inferred_load,
        )
        if tolerance is None:
            tolerance = HEIGHT_TOLERANCE_MM / millimetres if millimetres else 0
        if max_weight is None:
            max_weight = MAX_TIPPING_WEIGHT_KG / kilograms if kilograms else math.inf
        if not (self.min_support and (kilograms if self.infer_max_load is None else self.infer_max_load)):
            min_load = math.inf
        elif min_load is None:
            min_load = MIN_INFERRED_LOAD_KG / kilograms if kilograms else 0
        return ResolvedRules(float(self.min_support), float(tolerance), max_weight, min_load)


class ResolvedRules(NamedTuple):
    """`Rules` with the defaults filled in, in the job's units."""

    min_support: float = 1.0
    height_tolerance: float = 0.0
    max_tipping_weight: float = math.inf
    min_inferred_load: float = math.inf  # infinite if no limit is inferred

    def get_vertical_sides(self, box: Box) -> tuple[Side, ...]:
        is_heavy = box.weight > self.max_tipping_weight and "vertical" not in box.model_fields_set
        return ("height",) if is_heavy or box.fixed_orientation else box.vertical
