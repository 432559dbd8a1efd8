"""Read a packing list that has invalid cells or no sizes, so that the user can complete it in the form.

Each invalid cell gets a valid substitute, the list is parsed as usual, and the cell's text is then put back
in the field that it gives.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from packerhand.errors import JobError
from packerhand.job.limits import MAX_TYPES
from packerhand.job.model import PARCEL_BOX_FIELDS, SIDES, Units
from packerhand.job.read.box_types import BoxTypeAggregator, create_box_factory
from packerhand.job.read.form import is_valid_box_cell
from packerhand.job.read.options import ReadOptions, parse_unit_options
from packerhand.job.read.packing_list.cache import open_cache_scope
from packerhand.job.read.packing_list.cells import parse_measures, parse_size_parts
from packerhand.job.read.packing_list.column_mapping import COUNT_FIELDS, ORIENTATION_FIELDS, SIZE_FIELDS
from packerhand.job.read.packing_list.column_mapping.selection import ColumnMapping
from packerhand.job.read.packing_list.fields import FieldParser
from packerhand.job.read.packing_list.headings import parse_heading
from packerhand.job.read.packing_list.row_classifier import RowClassifier
from packerhand.job.read.packing_list.sheets import Cell, Row, format_cell
from packerhand.job.read.packing_list.table import Column, Table
from packerhand.job.read.packing_list.table_parser import TableParser
from packerhand.job.read.packing_list.unit_conversion import UnitConverter
from packerhand.job.units import MILLIMETRES

_CELL_ERROR_CODES = ("invalid_value", "empty_cell", "out_of_range")
_SUBSTITUTE_SIZE = "1x1x1"
_BOX_FIELDS = (  # by the field of a packing list, where they differ
    dict.fromkeys(COUNT_FIELDS, "quantity")
    | dict.fromkeys(ORIENTATION_FIELDS, "vertical")
    | dict.fromkeys(("stackable", "fragile", "max_layers"), "max_load")
    | dict.fromkeys(("size", "length_unit"), "length")
    | dict.fromkeys(("total_weight", "weight_unit"), "weight")
)

_InvalidCells = dict[int, dict[str, Column]]  # by row number and by the field of a packing list


@open_cache_scope()
def read_draft(error: JobError, options: ReadOptions) -> dict[str, Any] | None:
    """The `units` and `boxes` of the list whose read with `options` raised `error`.

    An invalid cell gives a string that the form rejects, and a missing size gives no field. Returns None if
    `error` is not about cells or missing sizes. Raises `JobError` if the list has another error too.
    """
    tables = options.diagnostics.tables if options.diagnostics else []
    lacks_sizes = error.code == "missing_column" and not any(table.has_sizes for table, _ in tables)
    if not tables or not (lacks_sizes or (error.code in _CELL_ERROR_CODES and "row" in error.where)):
        return None
    if any(field in mapping for _, mapping in tables for field in PARCEL_BOX_FIELDS):
        return None  # the form has no such columns
    requested = parse_unit_options(options)
    lengths, weights = UnitConverter("length", requested.length), UnitConverter("weight", requested.weight)
    aggregator = BoxTypeAggregator(create_box_factory())
    entries: list[dict[str, Any] | None] = []  # None for a valid row, which `aggregator` has
    for table, mapping in tables:
        invalid_cells = {} if lacks_sizes else _find_invalid_cells(table, mapping, options)
        patched = _add_size_column(table) if lacks_sizes else _substitute_cells(table, invalid_cells)
        cells_by_row = {number: cells for number, cells in table.iterate_rows() if number in invalid_cells}
        mapping.clear()
        parser = TableParser(patched, mapping, None, lengths, weights, options, None)
        for row, _, name, attributes, quantity, description in parser.iterate_rows():
            if row in invalid_cells:
                fields = dict(attributes, quantity=quantity) | ({"id": name} if "id" in mapping else {})
                fields |= {"description": description} if description else {}
                entries.append(_restore_cells(fields, cells_by_row[row], invalid_cells[row], mapping))
            else:
                aggregator.add(name, attributes, quantity, description)
                entries.append(None)
        if lacks_sizes and "id" not in mapping:
            return None

    valid_boxes, excluded = aggregator.build_boxes(), set[str](SIDES) if lacks_sizes else None
    runs, boxes = iter(valid_boxes.arrival_runs), dict[Any, dict[str, Any]]()
    for index, entry in enumerate(entries):
        if entry:
            boxes[index] = entry
        elif (box := valid_boxes[next(runs).box_type_index]).id not in boxes:
            boxes[box.id] = box.model_dump(mode="json", exclude_unset=True, exclude=excluded)
    if not 0 < len(boxes) <= MAX_TYPES:
        return None
    units = Units.model_validate({"length": None if lacks_sizes else lengths.unit, "weight": weights.unit})
    return {"units": units.model_dump(exclude_none=True), "boxes": list(boxes.values())}


def _find_invalid_cells(table: Table, mapping: ColumnMapping, options: ReadOptions) -> _InvalidCells:
    if mapping.keys().isdisjoint(SIZE_FIELDS):  # the read stopped at an earlier sheet
        return {}
    converters = UnitConverter("length", options.units), UnitConverter("weight", options.weight_units)
    parser = FieldParser(table, mapping, *converters, ReadOptions(decimal=options.decimal))
    fields = {column.letter: field for field, column in mapping.items()}
    invalid_cells: _InvalidCells = {}

    def record_errors(row: Row, *_: object) -> bool:
        for error in parser.iterate_cell_errors(row[1]):
            if error.code in _CELL_ERROR_CODES and (field := fields.get(error.where.get("column", ""))):
                invalid_cells.setdefault(row[0], {})[field] = mapping[field]
        return True

    for cargo_row in RowClassifier(parser).iterate_rows(record_errors):
        record_errors((cargo_row.row, cargo_row.cells))
    return invalid_cells


def _substitute_cells(table: Table, invalid_cells: _InvalidCells) -> Table:
    def iterate_rows() -> Iterator[Row]:
        for number, cells in table.sheet.rows():
            if number in invalid_cells:
                cells = cells + [""] * (len(table.columns) - len(cells))
                for field, column in invalid_cells[number].items():
                    cells[column.index] = _get_substitute(field, column)
            yield number, cells

    return replace(table, sheet=replace(table.sheet, rows=iterate_rows))


def _get_substitute(field: str, column: Column) -> Cell:
    """A size has the unit of its column's first size. The other optional cells are left empty."""
    if field == "size":
        return next(filter(parse_size_parts, column.sample), _SUBSTITUTE_SIZE)
    if field in SIDES:
        measures = next(filter(None, map(parse_measures, column.sample)), None)
        return f"1 {measures[0].word}" if measures and measures[0].word in MILLIMETRES else "1"
    return "1" if field in COUNT_FIELDS and field != "last_box_number" else ""


def _add_size_column(table: Table) -> Table:
    """`table` with a substitute size in each row that has a number."""
    width = len(table.columns)

    def iterate_rows() -> Iterator[Row]:
        for number, cells in table.sheet.rows():
            size = _SUBSTITUTE_SIZE if any(map(parse_measures, cells)) else ""
            yield number, [*cells[:width], *[""] * (width - len(cells)), size, *cells[width:]]

    column = Column(width, parse_heading("size"), ("size",), (_SUBSTITUTE_SIZE,))
    return replace(table, sheet=replace(table.sheet, rows=iterate_rows), columns=[*table.columns, column])


def _restore_cells(
    box: dict[str, Any], cells: list[Cell], columns: dict[str, Column], mapping: ColumnMapping
) -> dict[str, Any]:
    """Replace each field of `box` that depends on one of the invalid `columns`."""
    texts = {field: format_cell(cells[column.index]) for field, column in columns.items()}
    if "total_weight" in mapping and not texts.keys().isdisjoint(("total_weight", *COUNT_FIELDS)):
        total = format_cell(cells[mapping["total_weight"].index])
        texts |= {"total_weight": f"{total} in all"} if total else {}
    for field, text in texts.items():
        for side in SIDES if field in ("size", "length_unit") else ():
            box.pop(side, None)
        box.pop(box_field := _BOX_FIELDS.get(field, field), None)
        if text or field not in SIZE_FIELDS:  # the form reports a missing size by itself
            candidates = filter(None, (text, f"{text}?"))
            box[box_field] = next(
                (each for each in candidates if not is_valid_box_cell(box_field, each)), "invalid"
            )
    return box
