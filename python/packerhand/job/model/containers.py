"""Types of container and of pallet, and their presets."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from packerhand.errors import (
    JobError,
    format_value,
    make_field_error,
    make_hint,
    make_option_hint,
    suggest_name,
)
from packerhand.job.fields import FieldSpec, convert_fields
from packerhand.job.limits import MAX_OBSTACLES
from packerhand.job.model.base import (
    CHOICE,
    NUMBER,
    SIDES,
    Amount,
    Cuboid,
    Id,
    Length,
    Model,
    Offset,
    Ordinal,
    PositiveAmount,
    Ratio,
)
from packerhand.job.presets import PALLET_PRESETS, PRESETS

LayerPattern = Literal["interlock", "column"]


class Door(Model):
    width: Annotated[Length, FieldSpec("Width", dimension="length")]
    height: Annotated[Length, FieldSpec("Height", dimension="length")]


class Clearance(Model):
    length: Annotated[Offset, FieldSpec("Length", dimension="length")] = 0
    width: Annotated[Offset, FieldSpec("Width", dimension="length")] = 0
    height: Annotated[Offset, FieldSpec("Height", dimension="length")] = 0


class Axle(Model):
    """One of a vehicle's two supports: an axle, an axle group or a kingpin."""

    id: Annotated[Id, FieldSpec("Name")]
    x: Annotated[float, Field(ge=-1e7, le=1e7), NUMBER, FieldSpec("From the back wall", dimension="length")]
    empty_load: Annotated[Amount, FieldSpec("Empty load", dimension="weight")] = 0
    max_load: Annotated[PositiveAmount, FieldSpec("Max load", dimension="weight")]
    min_fraction: Annotated[Ratio | None, FieldSpec("Min share of the cargo", dimension="fraction")] = None

    @model_validator(mode="after")
    def _validate_loads(self) -> Self:
        if self.max_load <= self.empty_load:
            message = f"max_load {self.max_load:g} must be more than empty_load {self.empty_load:g}"
            raise ValueError(message)
        return self


class Tractor(Model):
    """Divides a kingpin's load between the steer and drive axles. Distances are from the steer axle."""

    weight: Annotated[Amount, FieldSpec("Weight", dimension="weight")]
    wheelbase: Annotated[Length, FieldSpec("Wheelbase", dimension="length")]
    centre_x: Annotated[Offset, FieldSpec("Centre of gravity", dimension="length")]
    kingpin_x: Annotated[Offset, FieldSpec("Kingpin", dimension="length")]


class Obstacle(Model):
    x: Annotated[Offset, FieldSpec("x", dimension="length")] = 0
    y: Annotated[Offset, FieldSpec("y", dimension="length")] = 0
    z: Annotated[Offset, FieldSpec("z", dimension="length")] = 0
    length: Annotated[Length, FieldSpec("Length", dimension="length")]
    width: Annotated[Length, FieldSpec("Width", dimension="length")]
    height: Annotated[Length, FieldSpec("Height", dimension="length")]
    supports_load: Annotated[bool, FieldSpec("Supports load")] = False

    @property
    def low(self) -> tuple[float, float, float]:
        return (self.x, self.y, self.z)

    @property
    def high(self) -> tuple[float, float, float]:
        return (self.x + self.length, self.y + self.width, self.z + self.height)


_INSIDE = "The inside size. A pallet's height is that of its load."
_LOADING_OPTIONS = (("door", "By the door"), ("top", "From above"))
_LAYER_PATTERN_SPEC = FieldSpec(
    "Layers",
    "Whether the layers of one product on a pallet alternate, or stand in columns.",
    options=(("interlock", "Interlocked"), ("column", "Columns")),
    is_detail=True,
)


class Container(Cuboid):
    """A container type, with any preset already expanded."""

    id: Annotated[Id, FieldSpec("Name", "What the plan calls this container.", is_detail=True)]
    length: Annotated[Length, FieldSpec("Length", _INSIDE, "length")]
    width: Annotated[Length, FieldSpec("Width", _INSIDE, "length")]
    height: Annotated[Length, FieldSpec("Height", _INSIDE, "length")]
    max_weight: Annotated[
        PositiveAmount | None,
        FieldSpec("Payload", "The maximum cargo weight. Road limits are often lower.", "weight", "any"),
    ] = None
    count: Annotated[
        Ordinal | None, FieldSpec("At most", "How many of these may be used.", placeholder="any")
    ] = None
    cost: Annotated[
        Amount | None,
        FieldSpec("Cost", "The price of using one. With prices, the plan takes the cheapest mix."),
    ] = None
    loading: Annotated[
        Literal["door", "top"],
        CHOICE,
        FieldSpec("Loaded", "Through an end door, or from above.", options=_LOADING_OPTIONS, is_detail=True),
    ] = "door"
    door: Annotated[
        Door | None,
        FieldSpec("Door", "The opening that each box must pass.", placeholder="any", is_detail=True),
    ] = None
    balance: Annotated[
        Annotated[float, Field(ge=0, le=0.5), NUMBER] | None,
        FieldSpec(
            "Balance",
            "How far the centre of gravity may be off centre. 50 is no limit.",
            "fraction",
            "any",
            is_detail=True,
        ),
    ] = None
    tare: Annotated[
        Amount,
        FieldSpec("Tare", "The empty weight, which counts for the balance.", "weight", "0", is_detail=True),
    ] = 0
    clearance: Annotated[
        Clearance | None,
        FieldSpec(
            "Clearance", "How much of the inside size the load leaves free.", placeholder="0", is_detail=True
        ),
    ] = None
    max_line_load: Annotated[
        PositiveAmount | None,
        FieldSpec(
            "Line load",
            "The maximum cargo weight for each unit of length.",
            "weight/length",
            "any",
            is_detail=True,
        ),
    ] = None
    axles: Annotated[
        tuple[Axle, Axle] | None, FieldSpec("Axles", "The front and the rear support.", is_detail=True)
    ] = None
    tractor: Annotated[
        Tractor | None, FieldSpec("Tractor", "The tractor under the front support.", is_detail=True)
    ] = None
    obstacles: Annotated[
        tuple[Obstacle, ...],
        Field(max_length=MAX_OBSTACLES),
        FieldSpec("Obstacles", "Wheel arches, a cooling unit, or cargo already on board.", is_detail=True),
    ] = ()
    deck_height: Annotated[
        Offset, FieldSpec("Deck height", "Of a pallet, under its load.", "length", "0", is_detail=True)
    ] = 0
    overhang: Annotated[
        Offset,
        FieldSpec(
            "Overhang", "How far boxes may extend past each side of a pallet.", "length", "0", is_detail=True
        ),
    ] = 0
    layer_pattern: Annotated[
        LayerPattern | None,  # None unless it is a pallet
        CHOICE,
        replace(_LAYER_PATTERN_SPEC, options=(("", "Not a pallet"), *_LAYER_PATTERN_SPEC.options)),
    ] = None

    @property
    def usable_size(self) -> tuple[float, float, float]:
        """The maximum extent of a load, without `overhang`."""
        if not (clearance := self.clearance):
            return self.size
        return (self.length - clearance.length, self.width - clearance.width, self.height - clearance.height)

    @model_validator(mode="after")
    def _validate_cross_fields(self) -> Self:
        for side, usable in zip(SIDES, self.usable_size, strict=True):
            if usable < 1e-4:
                message = f"must be less than the {side}, {getattr(self, side):g}"
                raise make_field_error(message, "clearance", side, code="out_of_range")
        if self.axles and self.axles[0].x >= self.axles[1].x:
            raise make_field_error(
                "the first must have a lower x than the second", "axles", code="invalid_value"
            )
        if self.overhang and self.loading != "top":
            raise make_field_error("requires loading 'top'", "overhang", code="conflicting_options")
        return self


class Pallet(Container):
    """A pallet type. `height` is the maximum height of its load, above the deck."""

    loading: Annotated[
        Literal["top"],
        CHOICE,
        FieldSpec("Loaded", "From above.", options=_LOADING_OPTIONS[1:], is_detail=True),
    ] = "top"
    layer_pattern: Annotated[LayerPattern, CHOICE, _LAYER_PATTERN_SPEC] = "interlock"
    max_load: Annotated[
        Amount, FieldSpec("Max load", "The weight that may stand on the loaded pallet.", "weight", "0")
    ] = 0
    min_support: Annotated[
        Annotated[float, Field(gt=0, le=1), NUMBER],
        FieldSpec("Support", "How much of each box's base must be supported.", "fraction", "75"),
    ] = 0.75


def has_weight_limit(container: Container) -> bool:
    limits = container.max_weight, container.balance, container.axles, container.max_line_load
    return any(limit is not None for limit in limits)


def expand_preset(
    given: Mapping[str, Any], length_unit: str | None, weight_unit: str | None
) -> dict[str, Any]:
    """The fields of a container that has a `preset`, in the given units. Its other fields override."""
    overrides = dict(given)
    name = str(overrides.pop("preset")).strip().lower()
    if name not in PRESETS:
        message = f"unknown preset {format_value(given['preset'])}; {suggest_name(name, PRESETS)}"
        raise JobError(message, "unknown_preset")
    if length_unit is None:
        raise _make_missing_unit_error(name, "sizes", "units", "units.length")
    if weight_unit is None:
        raise _make_missing_unit_error(name, "weights", "weight_units", "units.weight")
    preset = PRESETS[name]
    lengths, weights = (preset.length_unit, length_unit), (preset.weight_unit, weight_unit)
    fields = convert_fields(Container, preset.fields, lengths, weights)
    for key, value in overrides.items():
        is_nested = isinstance(value, Mapping) and isinstance(fields.get(key), Mapping)
        fields[key] = {**fields[key], **value} if is_nested else value
    return {"id": name} | fields


def expand_pallet_preset(
    given: Mapping[str, Any], length_unit: str | None, weight_unit: str | None
) -> dict[str, Any]:
    """Like `expand_preset`, but only for `PALLET_PRESETS`."""
    if (name := str(given["preset"]).strip().lower()) not in PALLET_PRESETS:
        suggestion = suggest_name(name, PALLET_PRESETS)
        raise JobError(
            f"{format_value(given['preset'])} is not a pallet preset; {suggestion}", "unknown_preset"
        )
    return expand_preset(given, length_unit, weight_unit)


def _make_missing_unit_error(preset: str, measures: str, option: str, field: str) -> JobError:
    remedy = make_hint(option, f"{make_option_hint(option).cli_text}, or {field} in a job", field)
    return JobError(
        t"preset {preset!r} needs the unit of the {measures}: give {remedy}", "missing_unit", option=option
    )
