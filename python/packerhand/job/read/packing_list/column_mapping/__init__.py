"""Map each field to a column. An ambiguity that could change the plan raises a `JobError`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from string.templatelib import Template
from typing import Any

from packerhand.errors import (
    JobError,
    format_value,
    make_column_hint,
    make_name_error,
    option_error_context,
    suggest_name,
)
from packerhand.job.model import PARCEL_BOX_FIELDS, SIDES
from packerhand.job.read.packing_list.cells import contains_size, is_per_box, parse_measures
from packerhand.job.read.packing_list.column_mapping.counts import map_count_columns
from packerhand.job.read.packing_list.column_mapping.selection import (
    ColumnMapping,
    get_packaging_level,
    make_mapping_error,
    select_column,
)
from packerhand.job.read.packing_list.headings import parse_heading
from packerhand.job.read.packing_list.sheets import format_cell
from packerhand.job.read.packing_list.table import Column, Table

GROSS_WEIGHT = "gross_weight"  # per box or per row: `totals.infer_weight_basis` decides
SIZE_FIELDS = (*SIDES, "size")
COUNT_FIELDS = ("quantity", "pieces", "pieces_per_box", "box_numbers", "last_box_number")
WEIGHT_FIELDS = ("weight", "total_weight")
ORIENTATION_FIELDS = ("upright", "vertical", "fixed_orientation")
_STACKING_FIELDS = ("stackable", "fragile", "max_load", "max_layers", "floor_only")
RULE_FIELDS = (*ORIENTATION_FIELDS, *_STACKING_FIELDS, "stop", "priority", "palletize", "remark")
UNIT_FIELDS = ("length_unit", "weight_unit")
FIELDS = (
    "id",
    "description",
    *SIZE_FIELDS,
    *COUNT_FIELDS,
    *WEIGHT_FIELDS,
    *RULE_FIELDS,
    "group",
    *UNIT_FIELDS,
    *PARCEL_BOX_FIELDS,
)

_PACKAGING_TAGS = ("carton", "pallet", "outer")
_FIELD_ALIASES = {
    "this_side_up": "upright",
    "line_weight": "total_weight",
    "qty": "quantity",
    "dimensions": "size",
}


def map_columns(
    table: Table, mapping: ColumnMapping, overrides: Mapping[str, str], by_column: Column | None
) -> None:
    """Populate `mapping`. `overrides` is `ReadOptions.columns`, and `by_column` is that of --by."""
    explicit = _resolve_overrides(table, overrides)
    mapping |= {field: column for field, column in explicit.items() if column}
    for column in table.columns:  # these have no synonyms, so a list never gets one by accident
        name = column.field_name
        if name in PARCEL_BOX_FIELDS and name not in explicit and column not in mapping.values():
            mapping.setdefault(name, column)
    reserved = [] if by_column is None or by_column.role in RULE_FIELDS else [by_column]

    def find_unmapped(*roles: str) -> list[Column]:
        taken = [*mapping.values(), *reserved]
        columns = table.find_by_role(*roles) if roles else table.columns
        return [column for column in columns if column not in taken]

    if explicit.keys().isdisjoint(SIZE_FIELDS):
        _check_size_in_notes(table)
    if "size" not in mapping:
        sizes = [] if "size" in explicit else find_unmapped("size")
        mapping |= _map_size_columns(find_unmapped("side"), sizes, mapping, table)
    size = mapping.get("size") or mapping["length"]
    if "pieces" in mapping and "pieces_per_box" not in explicit:
        mapping |= select_column("pieces_per_box", find_unmapped("per_carton"))
    elif "pieces_per_box" in mapping and "pieces" not in explicit:
        mapping |= select_column("pieces", find_unmapped("pieces") or find_unmapped("count"))
    elif explicit.keys().isdisjoint(COUNT_FIELDS):
        mapping |= map_count_columns(find_unmapped(), size)
    if ("pieces" in mapping) != ("pieces_per_box" in mapping):
        with option_error_context("column"):
            message = "pieces and pieces_per_box go together; for a count of boxes use quantity"
            raise JobError(message, "conflicting_options")
    if explicit.keys().isdisjoint(WEIGHT_FIELDS):
        counts_cartons = "quantity" not in mapping or mapping["quantity"].role != "pieces"
        has_inner_pieces = counts_cartons and bool(table.find_by_role("per_carton", "pieces"))
        mapping |= _map_weight_column(find_unmapped(), size, has_inner_pieces)
    for field in RULE_FIELDS:
        if field not in explicit:
            mapping |= select_column(
                field, find_unmapped(field)[:1] if field == "remark" else find_unmapped(field)
            )
    if "group" not in explicit and (groups := find_unmapped("group")):
        mapping["group"] = max(groups, key=_rank_group_column)
    for field, measured in zip(UNIT_FIELDS, (SIZE_FIELDS, (*WEIGHT_FIELDS, GROSS_WEIGHT)), strict=True):
        is_needed = any(not getattr(mapping[name].heading, field) for name in measured if name in mapping)
        if is_needed and field not in explicit:
            mapping |= select_column(
                field, [column for column in find_unmapped("unit") if _has_units(column, field)]
            )
    if "id" not in explicit:
        numbering = [mapping["box_numbers"]] if "box_numbers" in mapping else []
        mapping |= _map_id_column(find_unmapped() + numbering)
    if "description" not in explicit and (names := list(filter(_is_description, find_unmapped("id")))):
        mapping["description"] = max(names, key=lambda column: column.heading.has("name"))


def map_product_columns(table: Table, mapping: ColumnMapping) -> ColumnMapping | None:
    """Return the mapping for rows that give a product's size but no carton, or None if there is none.

    The product's size, count and weight replace those of the carton in `mapping`.
    """
    size = mapping.get("size") or mapping["length"]
    if "box_numbers" in mapping or not size.heading.has(*_PACKAGING_TAGS):
        return None
    columns = [
        column
        for column in table.columns
        if not column.heading.has(*_PACKAGING_TAGS) and column.role != "per_carton"
    ]
    product: ColumnMapping = {}
    with suppress(JobError):  # the rows are then classified by `mapping` alone
        map_columns(replace(table, columns=columns), product, {}, None)
    if "quantity" not in product:
        return None
    replaced = {*SIZE_FIELDS, *COUNT_FIELDS}
    if any(mapping[field] not in columns for field in (*WEIGHT_FIELDS, GROSS_WEIGHT) if field in mapping):
        replaced |= {*WEIGHT_FIELDS, GROSS_WEIGHT}
    kept = {field: column for field, column in mapping.items() if field not in replaced}
    return kept | {field: product[field] for field in replaced - {GROSS_WEIGHT} if field in product}


def _check_size_in_notes(table: Table) -> None:
    """Reject a table whose only size is in a title or a footer, before another column is blamed."""
    if table.has_sizes:
        return
    for number, cells in (*table.last_rows, *table.titles):
        text = " ".join(filter(None, map(format_cell, cells)))
        if contains_size(text) and parse_heading(text).has("size", "carton", "pallet"):
            cause = f"no column gives the size of the boxes, which is only in row {number}"
            remedy = "copy it into each row, under the heading 'Carton size'"
            raise JobError(f"{cause} ({format_value(text)}); {remedy}", "missing_column")


def require_column(table: Table, name: str) -> Column:
    column = table.find_column(name)
    if column is None:
        headings = [column.heading.text for column in table.columns if column.heading.text]
        matches = [format_value(text) for text in headings if name.casefold() in text.casefold()]
        if len(matches) > 1:
            message = f"there is no column {format_value(name)}; choose from {', '.join(matches)}"
            raise JobError(message, "unknown_column")
        raise make_name_error("there is no column", name, headings, "unknown_column")
    return column


def _resolve_overrides(table: Table, overrides: Mapping[str, str]) -> dict[str, Column | None]:
    """Resolve `overrides`; None means that the field is mapped to no column."""
    explicit = {}
    for written, name in overrides.items():
        field = written.strip().lower().replace("-", "_").replace(" ", "_")
        field = _FIELD_ALIASES.get(field, field)
        with option_error_context("column", f"{written}={name}"):
            if field not in FIELDS:
                raise JobError(
                    f"unknown field {format_value(written)}; {suggest_name(field, FIELDS)}", "unknown_field"
                )
            explicit[field] = require_column(table, name) if name else None
    if all(explicit.get(field) for field in WEIGHT_FIELDS):
        with option_error_context("column"):
            raise JobError("give weight or total_weight, not both", "conflicting_options")
    return explicit


def _rank_group_column(column: Column) -> tuple[bool, ...]:
    return bool(column.sample), column.heading.has("group"), column.heading.has("consignment")


def _map_id_column(columns: list[Column]) -> ColumnMapping:
    chosen = max((column for column in columns if column.sample), key=_score_id_column, default=None)
    return {"id": chosen} if chosen and _score_id_column(chosen) else {}


def _is_description(column: Column) -> bool:
    """Of a column with the role "id". A heading such as "Consignee name" is not a description."""
    heading = column.heading
    is_known = heading.is_recognized or "desc" in heading.text.casefold()
    return is_known and not heading.has("code", "number") and not all(map(parse_measures, column.sample))


def _score_id_column(column: Column) -> int:
    """Rank a code above a name, and a name above a serial number. 0 means that it is not an id."""
    heading = column.heading
    if column.role == "id":
        is_serial = [format_cell(cell) for cell in column.sample[:2]] in (["1", "2"], ["10", "20"])
        if heading.has("code") or (heading.has("number") and not is_serial):
            return 4 if heading.unknown_count > 1 else 8 - heading.unknown_count
        return 5 if heading.has("name") else 3 if is_serial else 6
    if column.role is None and heading.text and not column.has_numbers:
        return 2 if column.index == 0 else 0
    return {"numbering": 3, "type": 2, "line": 1}.get(column.role or "", 0)


def _has_units(column: Column, field: str) -> bool:
    return any(getattr(parse_heading(format_cell(cell)), field) for cell in column.sample)


def _map_weight_column(unmapped: list[Column], size: Column, has_inner_pieces: bool) -> ColumnMapping:
    """Map `weight`, `total_weight` or `GROSS_WEIGHT`, or nothing if the list has no weights."""
    weights = [column for column in unmapped if column.role == "weight"]
    fields = {column: _classify_weight_column(column, weights, size, has_inner_pieces) for column in weights}

    def rank_column(column: Column) -> tuple[Any, ...]:
        heading = column.heading
        return (
            not is_net_weight(column),
            heading.has("gross"),
            fields[column] == "weight",
            heading.has("carton", "pallet", "each", "unit", "total"),
            get_packaging_level(column),
        )

    if found := select_column("weight", [column for column in weights if fields[column]], rank_column):
        return {str(fields[found["weight"]]): found["weight"]}
    hint = make_column_hint("weight")
    if weights and weights[0].sample:
        raise make_weight_error(
            t"{weights[0]} is not the weight of one box; name that {hint}", "ambiguous_weight"
        )
    for column in unmapped:
        if column.has_numbers and _may_be_weight(column):
            cause = f"no heading clearly names the weight, but {column} may be it"
            message = t"{cause}; name it {hint} (total_weight for that of the whole line)"
            raise make_weight_error(message, "ambiguous_weight")
    return {}


def make_weight_error(message: str | Template, code: str) -> JobError:
    return make_mapping_error(t"{message}, or pack without weights {make_column_hint('weight', '')}", code)


def is_net_weight(column: Column) -> bool:
    return column.heading.has("net") and not column.heading.has("gross")


def is_unqualified_weight(column: Column) -> bool:
    """Whether neither the heading nor the cells say "per box" or "each"."""
    return not column.heading.has("per", "each", "unit", "piece") and not any(
        map(is_per_box, column.sample[:1])
    )


def get_stated_basis(column: Column) -> str | None:
    """Return "weight" or "total_weight" if the heading or the cells state which it is."""
    heading = column.heading
    is_of_box = heading.has("carton", "pallet")
    if (is_of_box and heading.has("per", "each")) or any(map(is_per_box, column.sample[:1])):
        return "weight"
    if heading.has("total", "line"):
        return "total_weight"
    return "weight" if is_of_box and not heading.has("piece", "item", "inner") else None


def _classify_weight_column(
    column: Column, weights: list[Column], size: Column, has_inner_pieces: bool
) -> str | None:
    """Return None if `column` is the weight of something other than the box that `size` measures."""
    heading = column.heading
    both_named = heading.has("carton", "pallet") and size.heading.has("carton", "pallet")
    if heading.has("inner") or (both_named and heading.has("pallet") != size.heading.has("pallet")):
        return None
    if basis := get_stated_basis(column):
        return basis
    if has_inner_pieces and heading.has("piece", "item", "unit"):
        return None if heading.has("piece", "item") else GROSS_WEIGHT
    if heading.has("carton", "pallet", "each", "unit", "piece", "item") or not heading.has("gross", "net"):
        return "weight"
    has_own_total = any(
        other.heading.has("total") and is_net_weight(other) == is_net_weight(column) for other in weights
    )
    return "weight" if has_own_total else GROSS_WEIGHT


def _may_be_weight(column: Column) -> bool:
    heading = column.heading
    if column.role == "other":  # "Chargeable weight", but not "Price per kg"
        return heading.has("weight") and not heading.has("per")
    return column.role is None and heading.weight_unit in ("kg", "lb")


def _map_size_columns(
    sides: list[Column], sizes: list[Column], explicit: ColumnMapping, table: Table
) -> ColumnMapping:
    """Select either one column for each side or one column that holds all three."""
    levels = [get_packaging_level(column) for column in sides if column.sample]
    joined = [column for column in sizes if column.has_sizes] or ([] if sides else sizes)
    has_sides = len(levels) >= 3 and all(get_packaging_level(size) <= max(levels) for size in joined)
    if joined and not has_sides and explicit.keys().isdisjoint(SIDES):
        return select_column("size", joined, get_packaging_level)
    found: ColumnMapping = {}
    for side, columns in _group_by_side(sides, explicit).items():
        if not columns:
            seen = ", ".join(str(column) for column in table.columns[:20] if column.heading.text)
            message = t"no column gives the {side} (there are {seen}); name it {make_column_hint(side)}"
            raise make_mapping_error(message, "missing_column")
        found |= select_column(side, columns, get_packaging_level)
    return found


def _group_by_side(columns: list[Column], explicit: ColumnMapping) -> dict[str, list[Column]]:
    """Return the candidates for each side not in `explicit`. A depth substitutes for a missing side."""
    named: dict[str, list[Column]] = {side: [] for side in (*SIDES, "depth")}
    for column in columns:
        named[column.heading.sides[0]].append(column)
    if not named["width"] and len(lengths := named["length"]) == 2 and lengths[1].heading.has("l"):
        named["width"].append(lengths.pop())  # French: L is longueur, l is largeur
    missing = [side for side in SIDES if side not in explicit and not named[side]]
    for index, side in enumerate(missing):
        named[side] = named["depth"] if len(missing) == 1 else named["depth"][index : index + 1]
    return {side: named[side] for side in SIDES if side not in explicit}
