"""Parse the fields of a box from the cells of one row."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cached_property, partial
from typing import Any

from packerhand.errors import JobError, format_value, make_column_hint
from packerhand.job.model import PARCEL_BOX_FIELDS, SIDES
from packerhand.job.read.options import ReadOptions
from packerhand.job.read.packing_list import rules
from packerhand.job.read.packing_list.cells import (
    is_ambiguous_number,
    is_blank,
    make_cell_error,
    parse_carton_range,
    parse_measures,
    parse_size_parts,
)
from packerhand.job.read.packing_list.column_mapping import (
    ORIENTATION_FIELDS,
    RULE_FIELDS,
    SIZE_FIELDS,
    WEIGHT_FIELDS,
)
from packerhand.job.read.packing_list.column_mapping.selection import ColumnMapping
from packerhand.job.read.packing_list.headings import parse_heading
from packerhand.job.read.packing_list.sheets import Cell, format_cell
from packerhand.job.read.packing_list.table import Column, Table
from packerhand.job.read.packing_list.unit_conversion import COUNT_UNIT, NumberParser, UnitConverter

_TEXT_FIELDS = ("id", "description", "remark", "box_numbers", "group")
_MONTH = "(?:jan|feb|mar|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
_DATE = re.compile(
    rf"(?i)\d{{4}}-\d\d-\d\d.*|\d\d?[./]\d\d?[./]\d{{4}}|\d\d?[-. ]+{_MONTH}|{_MONTH}[- ]\d\d|\d+月\d+日"
)
_COUNT_SUFFIX_ROLES = ("cartons", "numbering", "pieces", "unit")  # the roles of words that may follow a count


class FieldParser:
    def __init__(
        self,
        table: Table,
        mapping: ColumnMapping,
        lengths: UnitConverter,
        weights: UnitConverter,
        options: ReadOptions,
    ) -> None:
        self.table, self.mapping = table, mapping
        self.lengths, self.weights = lengths, weights
        self.product_parser: FieldParser | None = None  # for rows without a carton: see `map_product_columns`
        self.has_partial_box = False  # a box holds fewer pieces than a full one
        remarks = [mapping["remark"], *table.find_by_role("remark")] if "remark" in mapping else []
        self.remarks = list(dict.fromkeys(remarks))
        numeric = [column for field, column in mapping.items() if field not in _TEXT_FIELDS]
        self.numbers = NumberParser(table, numeric, options)
        self._quantity_cache: dict[Cell, int] = {}
        self._side_cache: dict[tuple[Any, ...], float] = {}

    def _parse_field[T](self, field: str, cells: list[Cell], parse: Callable[..., T], *args: Any) -> T:
        """Return `parse(cell, column, *args)` for the column of `field`, and locate any error there."""
        column = self.mapping[field]
        try:
            return parse(cells[column.index], column, *args)
        except JobError as error:
            raise column.locate_error(field, error) from None

    def _make_error(self, field: str, cause: str, code: str = "invalid_value") -> JobError:
        return self.mapping[field].locate_error(field, JobError(cause, code))

    def _has_value(self, field: str, cells: list[Cell]) -> bool:
        return field in self.mapping and not is_blank(cells[self.mapping[field].index])

    def iterate_cell_errors(self, cells: list[Cell]) -> Iterator[JobError]:
        """Yield the errors of a row, by parsing each field in isolation."""
        steps: list[Callable[[], Any]] = [partial(self.parse_quantity, cells)]
        steps += [partial(self.parse_size, cells, (side,)) for side in SIDES]
        steps += [partial(self.parse_weight, field, cells) for field in WEIGHT_FIELDS]
        rule_indices = {self.mapping[field].index for field in RULE_FIELDS if field in self.mapping}
        for rule_index in rule_indices:
            isolated = [
                "" if index in rule_indices - {rule_index} else cell for index, cell in enumerate(cells)
            ]
            steps.append(partial(self.parse_rules, isolated, dict.fromkeys((*SIDES, "weight"), 1.0)))
        for step in steps:
            try:
                step()
            except JobError as error:
                yield error

    def get_id(self, cells: list[Cell]) -> str:
        return format_cell(cells[self.mapping["id"].index]) if "id" in self.mapping else ""

    def parse_quantity(self, cells: list[Cell]) -> int:
        if column := self.mapping.get("quantity"):
            cell = cells[column.index]
            if cell not in self._quantity_cache:
                self._quantity_cache[cell] = self._parse_field("quantity", cells, self._parse_count)
            return self._quantity_cache[cell]
        if "pieces" in self.mapping:
            pieces = self._parse_field("pieces", cells, self._parse_count)
            per_box = self._parse_field("pieces_per_box", cells, self._parse_count)
            if pieces and not per_box:
                raise self._make_error("pieces_per_box", "should be above 0", "out_of_range")
            self.has_partial_box |= bool(pieces and pieces % per_box)
            return pieces and math.ceil(Fraction(pieces, per_box))
        if "box_numbers" in self.mapping:
            first, last = self._parse_field("box_numbers", cells, _parse_box_numbers)
            if self._has_value("last_box_number", cells):
                last = self._parse_field("last_box_number", cells, _parse_box_numbers)[1]
            if last < first:
                raise self._make_error("box_numbers", f"they run backwards, {first} to {last}")
            return last - first + 1
        return 1

    def parse_stated_quantity(self, cells: list[Cell]) -> int | None:
        """Return the box count in a total row, or None if it has no valid one."""
        try:
            return self.parse_quantity(cells) if "quantity" in self.mapping else None
        except JobError:
            return None

    def _parse_integer(self, cell: Cell, column: Column) -> int:
        parts = parse_measures(cell)
        if len(parts) == 1 and (
            parts[0].word in ("", "x") or parse_heading(parts[0].word).role in _COUNT_SUFFIX_ROLES
        ):
            value = self.numbers.parse_number(parts[0].number, column, COUNT_UNIT)
            if value.denominator == 1:
                return int(value)
            if is_ambiguous_number(number := str(parts[0].number)) and isinstance(cell, str):
                thousands = number[:-4] + number[-3:]
                raise make_cell_error(
                    cell, f"a whole number such as {thousands} (here {number[-4]!r} marks decimals)"
                )
        raise make_cell_error(cell, "a whole number")

    def _parse_count(self, cell: Cell, column: Column) -> int:
        if (count := self._parse_integer(cell, column)) < 0:
            raise JobError(f"should be at least 0, not {count}", "out_of_range")
        return count

    def parse_size(self, cells: list[Cell], sides: Iterable[str] = SIDES) -> dict[str, float]:
        row_unit = self._parse_row_unit(self.lengths, cells)
        if "size" in self.mapping:
            return self._parse_field("size", cells, self._parse_joined_size, row_unit)
        shared = (
            row_unit
            or self._length_unit
            or self.lengths.find_unit_in_cells(cells[self.mapping[side].index] for side in SIDES)
        )
        return {side: self._parse_side(side, cells, shared or self._noted_units["length"]) for side in sides}

    def _parse_side(self, side: str, cells: list[Cell], shared: str | None) -> float:
        column = self.mapping[side]
        unit = column.heading.length_unit or shared
        key = (side, cells[column.index], unit)
        if key not in self._side_cache:
            self._side_cache[key] = self._parse_field(side, cells, self._parse_length, unit)
        return self._side_cache[key]

    def _parse_length(self, cell: Cell, column: Column, unit: str | None) -> float:
        if (length := self.lengths.parse_measure(cell, column, unit, self.numbers)) <= 0:
            raise JobError(f"should be above 0, not {format_cell(cell)}", "out_of_range")
        return float(length)

    def _parse_joined_size(self, cell: Cell, column: Column, row_unit: str | None) -> dict[str, float]:
        parts = parse_size_parts(cell)
        if not parts:
            raise make_cell_error(cell, "a length, width and height such as 60x40x35")
        written = self.lengths.find_unit_in_cells(amount for _, amount in parts)
        unit = written or row_unit or self._length_unit or self._noted_units["length"]
        named = [side for side, _ in parts]
        order = _order_sides(named if any(named) else list(column.heading.sides))
        lengths = {
            side: self._parse_length(amount, column, unit)
            for side, (_, amount) in zip(order, parts, strict=True)
        }
        return {side: lengths[side] for side in SIDES}

    def parse_weight(self, field: str, cells: list[Cell]) -> Fraction | None:
        if field not in self.mapping:
            return None
        return self._parse_field(field, cells, lambda _, column: self.parse_weight_cell(cells, column))

    def parse_weight_cell(self, cells: list[Cell], column: Column) -> Fraction | None:
        """Return None for an empty cell, and the larger of two weights under "G.W./N.W."."""
        if is_blank(cell := cells[column.index]):
            return None
        unit = column.heading.weight_unit or self._parse_row_unit(self.weights, cells) or self._weight_unit
        if isinstance(cell, str) and column.heading.has("gross") and column.heading.has("net"):
            pair = re.split(r"/(?= *\d)", cell, maxsplit=1)
            unit = self.weights.find_unit_in_cells(pair) or unit
            return max(self.weights.parse_measure(part, column, unit, self.numbers) for part in pair)
        return self.weights.parse_measure(cell, column, unit, self.numbers)

    def parse_rules(
        self, cells: list[Cell], measures: dict[str, float], contents: Iterable[list[Cell]] = ()
    ) -> dict[str, Any]:
        """Return the constraint fields that the row states, or that further `contents` of its boxes add.

        `measures` has the sides and the weight of a box.
        """
        fields = self._parse_row_rules(cells, measures)
        for other_cells in contents:
            filled = [own if other == "" else other for own, other in zip(cells, other_cells, strict=False)]
            added = self._parse_row_rules(filled, measures)
            if "max_load" in added and "max_load" in fields:
                fields["max_load"] = min(fields["max_load"], added["max_load"])
            if "vertical" in added and "vertical" in fields:
                fields["vertical"] = min(fields["vertical"], added["vertical"], key=len)
            fields = added | fields
        return fields

    def _parse_row_rules(self, cells: list[Cell], measures: dict[str, float]) -> dict[str, Any]:
        remarks = rules.parse_remarks(cells[column.index] for column in self.remarks)
        fields = self._parse_orientation(cells, measures, remarks.is_upright)
        is_stackable = self._parse_rule("stackable", cells, rules.is_stackable) is not False
        if self._parse_rule("fragile", cells, rules.is_fragile) or remarks.is_top_only or not is_stackable:
            fields["max_load"] = 0.0
        elif (max_load := self.parse_weight("max_load", cells)) is not None:
            fields["max_load"] = float(max_load)
        elif self._has_value("max_layers", cells):
            weight = measures.get("weight", 0)
            fields["max_load"] = self._parse_field("max_layers", cells, self._layers_to_max_load, weight)
        if self._parse_rule("floor_only", cells, rules.is_floor_only) or remarks.is_floor_only:
            fields["floor_only"] = True
        if self._parse_rule("palletize", cells, rules.is_palletized) is False:
            fields["palletize"] = False
        for field, default, read in (("stop", 1, self._parse_ordinal), ("priority", 0, self._parse_priority)):
            if self._has_value(field, cells) and (rank := self._parse_field(field, cells, read)) != default:
                fields[field] = rank
        if self._has_value("group", cells):
            fields["group"] = format_cell(cells[self.mapping["group"].index])
        return fields | self._parse_parcel_fields(cells)

    def _parse_parcel_fields(self, cells: list[Cell]) -> dict[str, Any]:
        """The fields that differ from their defaults."""
        if self.mapping.keys().isdisjoint(PARCEL_BOX_FIELDS):
            return {}
        side = self.mapping.get("size") or self.mapping["length"]
        shared_unit = (
            self._parse_row_unit(self.lengths, cells) or side.heading.length_unit or self._length_unit
        )

        def parse_length(cell: Cell, column: Column) -> float:
            unit = column.heading.length_unit or shared_unit or self._noted_units["length"]
            return float(self.lengths.parse_measure(cell, column, unit, self.numbers))

        parsers: dict[str, Callable[[Cell, Column], Any]] = {
            "padding": parse_length,
            "ship_as_is": rules.parse_boolean,
            "nesting_height": parse_length,
            "max_nested": self._parse_count,
            "segregation_class": lambda cell, _: format_cell(cell),
        }
        return {
            field: value
            for field, parse in parsers.items()
            if self._has_value(field, cells) and (value := self._parse_field(field, cells, parse))
        }

    def _parse_rule[T](self, field: str, cells: list[Cell], parse: Callable[..., T]) -> T | None:
        """Return None if `field` has no column. An error suggests the option that ignores the column."""
        try:
            return self._parse_field(field, cells, parse) if field in self.mapping else None
        except JobError as error:
            hint = make_column_hint(field, "")
            cause = t"{error.where['cause']}; correct it, or ignore the rule {hint}"
            raise self.mapping[field].locate_error(
                field, JobError(cause, error.code, option="column")
            ) from None

    def _parse_orientation(
        self, cells: list[Cell], measures: dict[str, float], is_upright: bool
    ) -> dict[str, Any]:
        """Return `vertical` and `fixed_orientation` where stated, and the sides if that reorders them."""
        vertical: tuple[str, ...] | None = rules.UPRIGHT if is_upright else None
        axes = None
        for field in ORIENTATION_FIELDS:
            parse = rules.parse_fixed_orientation if field == "fixed_orientation" else rules.parse_orientation
            stated = self._parse_rule(field, cells, parse) or rules.Orientation()
            axes = axes or stated.axes
            if stated.vertical:
                vertical = tuple(side for side in vertical or SIDES if side in stated.vertical)
            if vertical == () or (vertical and axes and axes[2] not in vertical):
                raise self._make_error(field, "contradicts another orientation rule of the row")
        if axes and axes != SIDES:
            return dict(zip(SIDES, map(measures.get, axes), strict=True)) | {"fixed_orientation": True}
        if vertical is None and self.is_pallet(cells):
            vertical = rules.UPRIGHT
        return ({"vertical": vertical} if vertical else {}) | ({"fixed_orientation": True} if axes else {})

    def is_pallet(self, cells: list[Cell]) -> bool:
        if self.counts_pallets or not self._packaging_indices:  # this runs for every row
            return self.counts_pallets
        return any(_names_pallet(cells[index]) for index in self._packaging_indices)

    @cached_property
    def counts_pallets(self) -> bool:
        fields = ("quantity", "box_numbers", *SIZE_FIELDS)
        return any(self.mapping[field].heading.has("pallet") for field in fields if field in self.mapping)

    @cached_property
    def _packaging_indices(self) -> list[int]:
        """The columns in which a cell such as "Pallet" or "4 plts" names what the row counts."""
        columns = self.table.find_by_role("type", "unit", "numbering", "cartons", "count")
        return [column.index for column in columns if not all(map(_is_plain_number, column.sample))]

    def _layers_to_max_load(self, cell: Cell, column: Column, weight: float) -> float:
        """Convert a maximum layer count to the `max_load` of the bottom box."""
        layers_above = max(self._parse_ordinal(cell, column) - 1, 0)
        if layers_above and not weight:
            hint = make_column_hint("max_layers", "")
            message = t"needs the box's weight; give it, or ignore the limit {hint}"
            raise JobError(message, "missing_weight", option="column")
        return float(Fraction(str(weight)) * layers_above)

    def _parse_ordinal(self, cell: Cell, column: Column) -> int:
        """Parse an integer, also in the forms "Stop 2", "2nd" and "P2"."""
        match = re.fullmatch(r"(\D*?) ?(\d{1,9}) ?(?:st|nd|rd|th|站|层|high|layers)?", format_cell(cell))
        if match and match[1] != "-" and (len(match[1]) < 2 or parse_heading(match[1]).is_recognized):
            return int(match[2])
        return self._parse_integer(cell, column)

    def _parse_priority(self, cell: Cell, column: Column) -> int:
        named = rules.parse_priority_name(cell)
        return self._parse_ordinal(cell, column) if named is None else named

    def _parse_row_unit(self, converter: UnitConverter, cells: list[Cell]) -> str | None:
        field = f"{converter.dimension}_unit"
        if not self._has_value(field, cells):
            return None
        text = format_cell(cells[self.mapping[field].index])
        if (unit := converter.find_named_unit([text])) is None:
            raise self._make_error(field, f"{format_value(text)} is not a {converter.dimension} unit")
        return unit

    @cached_property
    def _length_unit(self) -> str | None:
        return self.lengths.find_named_unit(
            self.mapping[field].heading.text for field in SIZE_FIELDS if field in self.mapping
        )

    @cached_property
    def _weight_unit(self) -> str | None:
        headings = (column.heading.text for column in self.table.find_by_role("weight", "max_load"))
        return self.weights.find_named_unit(headings) or self._noted_units["weight"]

    @cached_property
    def _noted_units(self) -> dict[str, str | None]:
        converters = (self.lengths, self.weights)
        return {converter.dimension: converter.find_unit_in_notes(self.table) for converter in converters}


def _is_plain_number(cell: Cell) -> bool:
    return not isinstance(cell, str) or cell.isdecimal()


def _names_pallet(cell: Cell) -> bool:
    words = parse_heading(format_cell(cell))
    return words.has("pallet") and not words.has("per")


def _parse_box_numbers(cell: Cell, column: Column) -> tuple[int, int]:
    span = parse_carton_range(cell)
    if _DATE.fullmatch(format_cell(cell)):  # a spreadsheet converts 1-12 to a date
        raise make_cell_error(cell, "a range such as 1-40, stored as text instead of a date")
    if is_blank(cell) or (span is None and re.search(r"\d *[,;&+~] *\D?\d", format_cell(cell))):
        raise make_cell_error(cell, "a number or a range such as 1-40")
    return span or (1, 1)


def _order_sides(named: list[Any]) -> list[str]:
    """Order the three sides as `named`. A depth, a duplicate or None takes the next unnamed side."""
    if len(named) != 3:
        return list(SIDES)
    remaining = iter(side for side in SIDES if side not in named)
    return [
        side if side in SIDES and side not in named[:index] else next(remaining)
        for index, side in enumerate(named)
    ]
