"""Read a table of container types, such as a shop's cartons, with the packing list's stages."""

from dataclasses import replace
from typing import Any

from packerhand.errors import JobError, error_context
from packerhand.job.limits import MAX_TYPES
from packerhand.job.model import Container, Units
from packerhand.job.read.options import ImportDiagnostics, ReadOptions
from packerhand.job.read.packing_list.cache import open_cache_scope
from packerhand.job.read.packing_list.cells import is_blank, strip_currency
from packerhand.job.read.packing_list.column_mapping import SIZE_FIELDS, UNIT_FIELDS, map_columns
from packerhand.job.read.packing_list.column_mapping.selection import ColumnMapping, select_column
from packerhand.job.read.packing_list.errors import check_formulas
from packerhand.job.read.packing_list.fields import FieldParser
from packerhand.job.read.packing_list.row_classifier import RowClassifier
from packerhand.job.read.packing_list.sheets import Cell, format_cell
from packerhand.job.read.packing_list.table import Table
from packerhand.job.read.packing_list.table_detection import detect_tables
from packerhand.job.read.packing_list.unit_conversion import UnitConverter
from packerhand.job.read.validation import validate_model

_HEADINGS = {  # by field, as `Column.field_name` gives them
    "max_weight": ("max_weight", "payload"),
    "tare": ("tare",),
    "cost": ("cost", "price"),
    "count": ("count",),
    "loading": ("loading",),
}


@open_cache_scope()
def read_container_table(data: bytes, options: ReadOptions) -> tuple[Units, list[dict[str, Any]]]:
    """Return the units, and the fields of each row. Of `options`, only the units and `decimal` are used."""
    (table,) = detect_tables(data, options, ImportDiagnostics())
    lengths, weights = UnitConverter("length", options.units), UnitConverter("weight", options.weight_units)
    parser = FieldParser(table, mapping := _map_container_columns(table), lengths, weights, options)
    check_formulas(table, list(mapping.values()))
    entries: list[dict[str, Any]] = []
    for row in RowClassifier(parser).iterate_rows():
        with error_context(f"row {row.row}", row=row.row):
            if len(entries) == MAX_TYPES:
                raise JobError(f"there are more types than the limit of {MAX_TYPES:,}", "limit_exceeded")
            size = parser.parse_size(row.cells)
            fields: dict[str, Any] = {
                "id": parser.get_id(row.cells) or "x".join(f"{side:g}" for side in size.values())
            } | size
            for field in _HEADINGS:
                if field in mapping and not is_blank(row.cells[mapping[field].index]):
                    fields[field] = _parse_field(parser, field, row.cells)
            validate_model(Container, fields)
            entries.append(fields)
    return Units.model_validate({"length": lengths.unit, "weight": weights.unit}), entries


def _map_container_columns(table: Table) -> ColumnMapping:
    """Raises `JobError` for any other column of numbers, which may be a limit."""
    mapping: ColumnMapping = {}
    for field, names in _HEADINGS.items():
        mapping |= select_column(field, [column for column in table.columns if column.field_name in names])
    others = replace(table, columns=[column for column in table.columns if column not in mapping.values()])
    map_columns(others, box_mapping := ColumnMapping(), {"quantity": "", "weight": ""}, None)
    mapping |= {
        field: box_mapping[field] for field in box_mapping.keys() & {"id", *SIZE_FIELDS, *UNIT_FIELDS}
    }
    for column in table.columns:
        if (column.has_numbers or column.has_sizes) and column not in mapping.values():
            fields = ", ".join(("id", "one inside size", *_HEADINGS))
            raise JobError(f"{column} is none of {fields}; rename or remove it", "unknown_column")
    return mapping


def _parse_field(parser: FieldParser, field: str, cells: list[Cell]) -> str | float:
    column = parser.mapping[field]
    cell = cells[column.index]
    try:
        if field == "loading":
            return format_cell(cell)
        if field in ("max_weight", "tare"):
            return float(parser.parse_weight_cell(cells, column) or 0)
        number = strip_currency(cell.strip()) if isinstance(cell, str) else cell
        return float(parser.numbers.parse_bare_number(number, column, None))
    except JobError as error:
        raise column.locate_error(field, error) from None
