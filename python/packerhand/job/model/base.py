"""The base model, and the types of the values that all models share."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from packerhand.job.limits import MAX_BOXES, MAX_TEXT_LENGTH
from packerhand.job.units import LengthUnit, WeightUnit, normalize_unit

Side = Literal["length", "width", "height"]
SIDES: tuple[Side, Side, Side] = ("length", "width", "height")


def _reject_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"should be a number, not {str(value).lower()}")
    return value


def _normalize_integer(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _normalize_choice(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


CHOICE = BeforeValidator(_normalize_choice)
NUMBER = BeforeValidator(_reject_boolean)
_MAX_VALUE = 10**15  # sums of weights, costs and priorities stay finite, and integers exact

Id = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_LENGTH), BeforeValidator(_normalize_integer)]
Length = Annotated[float, Field(ge=1e-4, le=1e7), NUMBER]
Amount = Annotated[float, Field(ge=0, le=_MAX_VALUE), NUMBER]
Offset = Annotated[float, Field(ge=0, le=1e7), NUMBER]
PositiveAmount = Annotated[float, Field(gt=0, le=_MAX_VALUE), NUMBER]
Ratio = Annotated[float, Field(ge=0, le=1), NUMBER]
Count = Annotated[int, Field(ge=0, le=MAX_BOXES), NUMBER]
Ordinal = Annotated[int, Field(ge=1, le=_MAX_VALUE), NUMBER]
Priority = Annotated[int, Field(ge=-_MAX_VALUE, le=_MAX_VALUE), NUMBER]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


class Units(Model):
    length: Annotated[LengthUnit | None, BeforeValidator(normalize_unit)] = None
    weight: Annotated[WeightUnit | None, BeforeValidator(normalize_unit)] = None


class Cuboid(Model):
    id: Id
    length: Length
    width: Length
    height: Length

    @property
    def size(self) -> tuple[float, float, float]:
        return (self.length, self.width, self.height)

    @property
    def volume(self) -> float:
        return self.length * self.width * self.height
