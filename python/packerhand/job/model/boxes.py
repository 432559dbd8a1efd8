"""Types of box."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, SerializeAsAny, model_validator

from packerhand.errors import make_field_error
from packerhand.job.fields import FieldSpec
from packerhand.job.limits import MAX_TEXT_LENGTH
from packerhand.job.model.base import (
    CHOICE,
    SIDES,
    Amount,
    Count,
    Cuboid,
    Id,
    Length,
    Offset,
    Ordinal,
    Priority,
    Side,
)

_OUTSIDE = "The outside size of one upright box, such as 35.5, 35,5 or 12 3/8."
_VERTICAL_OPTIONS = (
    ("", "Default"),  # any side, but upright above `max_tipping_weight`
    ("length width height", "Any side"),
    ("height", "Upright"),
    ("width height", "Not on end"),
    ("length height", "Not on side"),
    ("width", "On side"),
    ("length", "On end"),
    ("length width", "Not upright"),
)


def _wrap_string(value: object) -> object:
    return [value] if isinstance(value, str) else value


class Box(Cuboid):
    """A box type."""

    id: Annotated[Id, FieldSpec("Name", "A name or item number for this type of box.", template_heading="ID")]
    length: Annotated[Length, FieldSpec("Length", _OUTSIDE, "length")]
    width: Annotated[Length, FieldSpec("Width", _OUTSIDE, "length")]
    height: Annotated[Length, FieldSpec("Height", _OUTSIDE, "length")]
    quantity: Annotated[
        Count,
        FieldSpec(
            "Qty", "How many boxes, not the pieces inside.", placeholder="1", template_heading="Quantity"
        ),
    ] = 1
    weight: Annotated[
        Amount,
        FieldSpec(
            "Weight",
            "The gross weight of one box. Fill in every row or none.",
            "weight",
            template_heading="Weight per box",
        ),
    ] = 0
    vertical: Annotated[
        tuple[Annotated[Side, CHOICE], ...],
        Field(min_length=1, fail_fast=True),
        BeforeValidator(_wrap_string),
        FieldSpec(
            "Way up",
            "Which sides may be vertical. Upright is this side up. By default, heavy boxes stay upright.",
            options=_VERTICAL_OPTIONS,
        ),
    ] = SIDES
    max_load: Annotated[
        Amount | None,
        FieldSpec(
            "Max load", "The most weight that one box may carry. 0 means nothing on top.", "weight", "any"
        ),
    ] = None
    stop: Annotated[
        Ordinal, FieldSpec("Stop", "The delivery stop. Stop 1 is unloaded first.", placeholder="1")
    ] = 1
    priority: Annotated[
        Priority, FieldSpec("Priority", "When not all fit, a higher number goes first.", placeholder="0")
    ] = 0
    floor_only: Annotated[bool, FieldSpec("Floor only", "The box stands on the floor.")] = False
    fixed_orientation: Annotated[
        bool,
        FieldSpec(
            "Fixed orientation", "The length runs from the back wall to the door, and the height is up."
        ),
    ] = False
    group: Annotated[
        Id | None, FieldSpec("Group", "An order or consignment, which travels in one container if it can.")
    ] = None
    palletize: Annotated[
        bool, FieldSpec("Palletize", "Where the job has pallets, no loads the box loose.", placeholder="yes")
    ] = True
    description: Annotated[
        str,
        Field(max_length=MAX_TEXT_LENGTH),
        FieldSpec("Description", "The goods. The plan prints it beside the name."),
    ] = ""


class ParcelBox(Box):
    """A box type with parcel fields. `job.parcels` resolves them, so that no engine has to know them."""

    padding: Offset = 0  # on each side
    ship_as_is: bool = False
    nesting_height: Length | None = None  # that each further box adds to a nested stack
    max_nested: Ordinal | None = None
    segregation_class: Id | None = None  # boxes of different classes do not share a container

    @model_validator(mode="after")
    def _validate_nesting(self) -> Self:
        if self.nesting_height is None:
            if self.max_nested is not None:
                raise make_field_error("requires nesting_height", "max_nested", code="conflicting_options")
        elif self.nesting_height > self.height:
            message = f"must be at most the height, {self.height:g}"
            raise make_field_error(message, "nesting_height", code="out_of_range")
        elif self.ship_as_is:
            raise make_field_error(
                "cannot be used with ship_as_is", "nesting_height", code="conflicting_options"
            )
        return self


PARCEL_BOX_FIELDS = tuple(name for name in ParcelBox.model_fields if name not in Box.model_fields)


def _validate_parcel_box(value: object) -> object:
    has_parcel_field = isinstance(value, dict) and not value.keys().isdisjoint(PARCEL_BOX_FIELDS)
    return ParcelBox.model_validate(value) if has_parcel_field else value


AnyBox = Annotated[
    SerializeAsAny[Box], BeforeValidator(_validate_parcel_box, json_schema_input_type=ParcelBox)
]
