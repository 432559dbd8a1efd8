"""Apply the options that complete or override a job: units, containers, pallets and `min_support`."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from packerhand.errors import (
    JobError,
    error_context,
    make_field_error,
    make_hint,
    make_name_error,
    make_option_hint,
    option_error_context,
    suggest_name,
)
from packerhand.job.fields import convert_fields, get_weight_fields
from packerhand.job.model import SIDES, Container, Job, Model, Rules, Units
from packerhand.job.presets import PALLET_PRESETS, PRESETS
from packerhand.job.read.documents import parse_document
from packerhand.job.read.options import ReadOptions, make_note, parse_unit_options
from packerhand.job.read.source import read_bytes
from packerhand.job.read.validation import validate_model
from packerhand.job.units import MILLIMETRES, convert_unit, normalize_unit

_SIZE = re.compile(r"\s*[x*\u00d7]\s*".join([r"(-?\d*\.?\d+)"] * 3) + r"\s*([a-z]*)")
PLACEHOLDER_BOX = {"length": 1, "width": 1, "height": 1}


def apply_options(fields: dict[str, Any], options: ReadOptions) -> Job:
    """Validate `fields` as a job, with `options` applied."""
    fields = fields | {"units": _resolve_units(fields.get("units"), options)}
    if options.min_support is not None:
        with option_error_context("min_support"):
            min_support = validate_model(Rules, {"min_support": options.min_support}).min_support
        fields["rules"] = _get_stated_rules(fields) | {"min_support": min_support}
    for key, arguments in (("containers", options.containers), ("pallets", options.pallets)):
        if arguments:
            job = validate_model(Job, fields | {"containers": (), "pallets": (), "rules": None})
            entries, fields["units"], rules, shipping = _resolve_containers(job, key, arguments, options)
            fields["shipping"] = job.shipping or shipping
            fields |= {"boxes": job.boxes, key: entries, "rules": rules | _get_stated_rules(fields)}
    job = validate_model(Job, fields)
    if options.min_support is not None and job.pallets:
        pallets = [pallet.model_copy(update={"min_support": min_support}) for pallet in job.pallets]
        job = job.model_copy(update={"pallets": tuple(pallets)})
    if options.count is not None:
        with option_error_context("count"):
            count = {"count": options.count}
            limited = [validate_model(Container, dict(container) | count) for container in job.containers]
        job = job.model_copy(update={"containers": tuple(limited)})
    if options.needs_containers and not job.containers:
        hint = make_hint("container", "--container with a size (LxWxH), a file", "one with a size")
        cause = t"none is given; add {hint} or a preset ({', '.join(PRESETS)})"
        raise make_field_error(cause, "containers", code="missing_field")
    return job


def _get_stated_rules(fields: dict[str, Any]) -> dict[str, Any]:
    rules = validate_model(Job, {"boxes": [PLACEHOLDER_BOX], "rules": fields.get("rules")}).rules
    return rules.model_dump(exclude_unset=True, exclude_none=True)


def _resolve_units(raw_units: Any, options: ReadOptions) -> Units:
    """The document's units take precedence over those of `options`."""
    with error_context("units", path=("units",)):
        units = validate_model(Units, {} if raw_units is None else raw_units)
    defaults = parse_unit_options(options)
    for option, dimension in (("units", "length"), ("weight_units", "weight")):
        unit, default = getattr(units, dimension), getattr(defaults, dimension)
        if unit and default and unit != default:
            hint = make_option_hint(option)
            text = t"The file names its unit, {unit}; {hint} {default} applies only where it names none."
            options.notify(make_note(text, "unit_option_ignored"))
    return Units(length=units.length or defaults.length, weight=units.weight or defaults.weight)


def _resolve_containers(
    job: Job, key: str, arguments: Sequence[str], options: ReadOptions
) -> tuple[list[dict[str, Any]], Units, dict[str, Any], dict[str, Any] | None]:
    """Return the entries of `key` ("containers" or "pallets"), the units, and default rules and shipping."""
    option, presets = ("palletize", PALLET_PRESETS) if key == "pallets" else ("container", list(PRESETS))
    units, containers = job.units, []
    rules: dict[str, Any] = {}
    shipping: dict[str, Any] | None = None
    has_weights = any(box.weight or box.max_load for box in job.boxes)
    for argument in dict.fromkeys(map(str, arguments)):
        with option_error_context(option, argument):
            name = argument.strip().lower()
            if name in presets:
                containers.append({"preset": name})
            elif size := _SIZE.fullmatch(name):
                container = _parse_container_size(argument.strip(), size, units, options)
                containers.append(container.model_dump(exclude_defaults=True))
            elif Path(argument).suffix[1:].isalpha() or Path(argument).exists():
                container_job = _read_container_file(argument, key, units, options.decimal)
                if key == "containers" and container_job.pallets and argument not in options.pallets:
                    text = t"The pallets of {argument} are used only with {make_option_hint('palletize')}."
                    options.notify(make_note(text, "pallets_ignored", is_warning=True))
                if not has_weights and units.weight is None:
                    units = Units(length=units.length, weight=container_job.units.weight)
                _require_length_unit(container_job.units.length, units)
                convert = partial(_convert_model, source=container_job.units, target=units)
                containers += map(convert, getattr(container_job, key))
                rules = convert(container_job.rules) | rules
                rules.pop("min_support", None)  # it belongs to the cargo
                if container_job.shipping:
                    previous, shipping = shipping, convert(container_job.shipping)
                    if previous not in (None, shipping):
                        raise JobError("its shipping differs from an earlier file's", "conflicting_options")
            else:
                suggestion = suggest_name(name, presets)
                noun = "pallet preset" if key == "pallets" else "preset"
                raise JobError(f"not a size (LxWxH), a file or a {noun}; {suggestion}", "invalid_value")
    return containers, units, rules, shipping


def _parse_container_size(name: str, size: re.Match[str], units: Units, options: ReadOptions) -> Container:
    *sides, spelling = size.groups()
    lengths = [float(side) for side in sides]
    if spelling:
        unit = str(normalize_unit(spelling))
        if unit not in MILLIMETRES:
            raise make_name_error("unknown unit", spelling, MILLIMETRES, "invalid_value")
        _require_length_unit(unit, units)
        lengths = [convert_unit(length, unit, str(units.length)) for length in lengths]
    elif (requested := parse_unit_options(options).length) not in (None, units.length):
        cause = f"the file is in {units.length} and --units says {requested}"
        raise JobError(f"{cause}; add one, as in {name}{requested}", "conflicting_options")
    return validate_model(Container, {"id": name, **dict(zip(SIDES, lengths, strict=True))})


def _require_length_unit(container_unit: str | None, units: Units) -> None:
    if container_unit and not units.length:
        raise JobError(f"it is in {container_unit}, but the boxes have no unit: give --units", "missing_unit")


def _read_container_file(path: str, key: str, units: Units, decimal: str | None) -> Job:
    """Read a table, or a job file that has the field `key`. `units` applies where the file names none."""
    defaults = ReadOptions(
        units=units.length, weight_units=units.weight, decimal=decimal, needs_containers=False
    )
    fields = parse_document(data := read_bytes(path), path, defaults)
    if fields is None:
        from packerhand.job.read.packing_list.containers import read_container_table  # slow to import

        table_units, entries = read_container_table(data, defaults)
        fields = {"units": table_units, key: entries}
    if not fields.get(key):
        raise JobError(f"the file has no field {key!r} with a list of {key}", "missing_field")
    return apply_options(fields | {"boxes": [PLACEHOLDER_BOX]}, defaults)


def _convert_model(model: Model, source: Units, target: Units) -> dict[str, Any]:
    """The fields of `model` that differ from their defaults, in the `target` units."""
    fields = model.model_dump(exclude_defaults=True)
    if source.weight and not target.weight and not fields.keys().isdisjoint(get_weight_fields(type(model))):
        message = f"it is in {source.weight}, but the boxes' weights have no unit: give --weight-units"
        raise JobError(message, "missing_unit")
    lengths = str(source.length), str(target.length)
    weights = str(source.weight), str(target.weight or source.weight)
    return convert_fields(type(model), fields, lengths, weights)
