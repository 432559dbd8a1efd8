"""The job: its defaults, and the validation across its parts."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import FailFast, ValidationError, model_validator

from packerhand.errors import JobError, error_context, format_value, make_field_error
from packerhand.job.fields import get_weight_fields
from packerhand.job.limits import MAX_BOXES, MAX_TYPES
from packerhand.job.model.base import Model, Units
from packerhand.job.model.boxes import PARCEL_BOX_FIELDS, AnyBox, Box
from packerhand.job.model.containers import (
    Container,
    Pallet,
    expand_pallet_preset,
    expand_preset,
    has_weight_limit,
)
from packerhand.job.model.rules import ResolvedRules, Rules
from packerhand.job.model.shipping import Shipping

JOB_FORMAT = 1
_TYPE_NOUNS = {"containers": "container", "pallets": "pallet", "boxes": "box"}


class Job(Model):
    """A valid job. It may lack containers until it is packed: a packing list names none."""

    units: Units = Units()
    containers: Annotated[tuple[Container, ...], FailFast()] = ()
    pallets: Annotated[tuple[Pallet, ...], FailFast()] = ()
    boxes: Annotated[tuple[AnyBox, ...], FailFast()]
    rules: Rules = Rules()
    shipping: Shipping | None = None

    def to_dict(self) -> dict[str, Any]:
        """The job in its stored format. Defaults are omitted, except coordinates and a box's stated ones."""
        stored: dict[str, Any] = {"format": JOB_FORMAT} | self.model_dump(mode="json", exclude_defaults=True)
        for fields in stored.get("pallets", ()):
            fields["loading"] = "top"  # a container's default differs
        entries = (*stored.get("containers", ()), *stored.get("pallets", ()))
        for fields, container in zip(entries, (*self.containers, *self.pallets), strict=True):
            for entry, obstacle in zip(fields.get("obstacles", ()), container.obstacles, strict=True):
                entry.update(x=obstacle.x, y=obstacle.y, z=obstacle.z)
        for fields, box in zip(stored["boxes"], self.boxes, strict=True):
            fields["quantity"] = box.quantity
            if "weight" in box.model_fields_set:  # an explicit 0 is not a missing weight
                fields["weight"] = box.weight
            if "vertical" in box.model_fields_set:  # it overrides `max_tipping_weight`
                fields["vertical"] = list(box.vertical)
        return stored

    def resolve_rules(self) -> ResolvedRules:
        return self.rules.resolve_defaults(self.units)

    def reject_missing_values(self) -> None:
        """Raise `JobError` if packing would count a missing weight or cost as 0."""
        missing = [box.id for box in self.boxes if box.quantity and "weight" not in box.model_fields_set]
        carriers = (*self.containers, *self.pallets)
        if missing and any(box.weight for box in self.boxes) and any(map(has_weight_limit, carriers)):
            raise _make_missing_values_error("boxes", "weight", missing)
        for key, entries in (("containers", self.containers), ("pallets", self.pallets)):
            missing = [entry.id for entry in entries if entry.cost is None]
            if 0 < len(missing) < len(entries):
                raise _make_missing_values_error(key, "cost", missing)

    def reject_pallets(self, feature: str) -> None:
        """Raise `JobError` if the job has `pallets`. `feature` names what does not support them."""
        if self.pallets:
            raise make_field_error(
                f"{feature} does not support this field; remove it", "pallets", code="unsupported_field"
            )

    def find_parcel_field(self) -> str | None:
        """The name of `shipping` or of a field of `ParcelBox` that the job uses, if there is one."""
        if self.shipping:
            return "shipping"
        for box in self.boxes:
            if type(box) is not Box:
                for name in PARCEL_BOX_FIELDS:
                    if getattr(box, name):
                        return name
        return None

    def reject_parcel_fields(self, feature: str) -> None:
        """Raise `JobError` if the job has a parcel field. `feature` names what does not support them."""
        if name := self.find_parcel_field():
            raise make_field_error(
                f"{feature} does not support this field; remove it", name, code="unsupported_field"
            )

    def copy_without_balance(self) -> Self:
        """A copy without `balance` and each axle's `min_fraction`, which online packing cannot guarantee."""
        containers = []
        for container in self.containers:
            axles = container.axles and tuple(
                axle.model_copy(update={"min_fraction": None}) for axle in container.axles
            )
            containers.append(container.model_copy(update={"balance": None, "axles": axles}))
        return self.model_copy(update={"containers": tuple(containers)})

    @model_validator(mode="before")
    @classmethod
    def _normalize_input(cls, given: Any) -> Any:
        """Remove `format` and nulls, expand presets, and generate missing ids."""
        if not isinstance(given, Mapping):
            return given
        job = _remove_nulls(given)
        if (version := job.pop("format", JOB_FORMAT)) not in (JOB_FORMAT, str(JOB_FORMAT)):
            raise JobError(
                f"format: this release reads format {JOB_FORMAT}, not {format_value(version)}",
                "unsupported_format",
            )
        for key in _TYPE_NOUNS:
            if len(_get_entries(job, key)) > MAX_TYPES:
                raise make_field_error(
                    f"{len(job[key]):,} types are more than the limit of {MAX_TYPES:,}",
                    key,
                    code="limit_exceeded",
                )
        if any(_has_preset(entry) for key in ("containers", "pallets") for entry in _get_entries(job, key)):
            _expand_presets(job)
        for key, noun in _TYPE_NOUNS.items():
            if entries := _get_entries(job, key):
                job[key] = [
                    {"id": f"{noun}-{number}"} | _remove_nulls(entry) if isinstance(entry, dict) else entry
                    for number, entry in enumerate(entries, 1)
                ]
        return job

    @model_validator(mode="after")
    def _validate_cross_fields(self) -> Self:
        for key in _TYPE_NOUNS:
            first_indices: dict[str, int] = {}
            for index, entry in enumerate(getattr(self, key)):
                if first_indices.setdefault(entry.id, index) != index:
                    error = JobError(
                        f"the id {format_value(entry.id)} is used more than once", "duplicate_id"
                    )
                    raise error.with_location(key, path=(key, index, "id"))
        total = sum(box.quantity for box in self.boxes)
        if total == 0:
            raise make_field_error(
                "there is nothing to pack (no box has a quantity above 0)", "boxes", code="no_boxes"
            )
        if total > MAX_BOXES:
            raise make_field_error(
                f"a total quantity of {total:,} is more than the limit of {MAX_BOXES:,}",
                "boxes",
                code="limit_exceeded",
            )
        if self.rules.min_support == 0:
            if self.pallets:
                message = "cannot be used with min_support 0, which turns gravity off"
                raise make_field_error(message, "pallets", code="conflicting_options")
            for index, box in enumerate(self.boxes):
                if box.max_load is not None:
                    error = JobError(
                        "max_load cannot be used with min_support 0, which turns gravity off",
                        "conflicting_options",
                    )
                    raise error.with_location(
                        f"box {format_value(box.id)}", path=("boxes", index, "max_load")
                    )
        return self


def _make_missing_values_error(key: str, field: str, ids: list[str]) -> JobError:
    listed = ", ".join(map(format_value, ids[:20])) + (
        f" and {len(ids) - 20:,} more" if len(ids) > 20 else ""
    )
    message = f"{key}: some have a {field}, but not {listed}; give each a {field}, which may be 0"
    return JobError(message, f"missing_{field}", path=(key,), ids=ids)


def _remove_nulls(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _get_entries(job: Mapping[str, Any], key: str) -> list[Any] | tuple[Any, ...]:
    entries = job.get(key)
    return entries if isinstance(entries, list | tuple) else ()


def _has_preset(container: object) -> bool:
    return isinstance(container, dict) and "preset" in container


def _expand_presets(job: dict[str, Any]) -> None:
    try:
        units = Units.model_validate(job.get("units", {}))
    except ValidationError:
        job["containers"] = job["pallets"] = ()  # so that only the error in `units` is reported
        return
    if units.weight is None and not _has_weights(job):
        units = job["units"] = Units(length=units.length, weight="kg")
    for key, expand in (("containers", expand_preset), ("pallets", expand_pallet_preset)):
        if entries := list(_get_entries(job, key)):
            for index, entry in enumerate(entries):
                if _has_preset(entry):
                    with error_context(f"{key}[{index}]", path=(key, index)):
                        entries[index] = expand(entry, units.length, units.weight)
            job[key] = entries


def _has_weights(job: Mapping[str, Any]) -> bool:
    entries = (entry for key in _TYPE_NOUNS for entry in _get_entries(job, key))
    return any(
        dict(entry).get(name) not in (None, 0, "0")
        for entry in entries
        if isinstance(entry, dict | Model)
        for name in (*get_weight_fields(Box), *get_weight_fields(Pallet))
    )
