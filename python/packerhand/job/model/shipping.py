"""A carrier's rates and limits."""

from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from packerhand.errors import make_field_error
from packerhand.job.fields import FieldSpec
from packerhand.job.limits import MAX_RATES
from packerhand.job.model.base import Amount, Model, Offset, PositiveAmount


class Rate(Model):
    """The price of a parcel whose billable weight is at most `max_weight`."""

    max_weight: Annotated[PositiveAmount, FieldSpec("Max billable weight", dimension="weight")]
    cost: Amount


class Shipping(Model):
    """A carrier's prices and limits, which apply to each container as one parcel."""

    rates: Annotated[tuple[Rate, ...], Field(max_length=MAX_RATES), FieldSpec("Rates")] = ()
    dim_divisor: Annotated[PositiveAmount | None, FieldSpec("Divisor", dimension="volume/weight")] = None
    wall_thickness: Annotated[Offset, FieldSpec("Wall thickness", dimension="length")] = 0
    max_gross_weight: Annotated[PositiveAmount | None, FieldSpec("Max gross weight", dimension="weight")] = (
        None
    )

    @model_validator(mode="after")
    def _validate_rates(self) -> Self:
        for lower, upper in pairwise(self.rates):
            if upper.max_weight <= lower.max_weight or upper.cost < lower.cost:
                message = (
                    f"the rate after {lower.max_weight:g} must have a higher max_weight, and no lower cost"
                )
                raise make_field_error(message, "rates", code="invalid_value")
        for name, required in (("dim_divisor", "rates"), ("wall_thickness", "dim_divisor")):
            if getattr(self, name) and not getattr(self, required):
                raise make_field_error(f"requires {required}", name, code="conflicting_options")
        return self
