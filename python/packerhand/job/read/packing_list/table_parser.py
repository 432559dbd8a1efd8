"""Parse one table into box rows, and report how it was interpreted."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from operator import itemgetter
from typing import Any

from packerhand.errors import JobError, format_value, option_error_context
from packerhand.job.model import SIDES
from packerhand.job.read.box_types import BoxAttributes, join_descriptions
from packerhand.job.read.options import Note, ReadOptions, make_note
from packerhand.job.read.packing_list.cells import is_blank
from packerhand.job.read.packing_list.column_mapping import (
    COUNT_FIELDS,
    FIELDS,
    GROSS_WEIGHT,
    ORIENTATION_FIELDS,
    WEIGHT_FIELDS,
    is_net_weight,
    is_unqualified_weight,
    make_weight_error,
    map_columns,
    map_product_columns,
    require_column,
)
from packerhand.job.read.packing_list.column_mapping.selection import ColumnMapping
from packerhand.job.read.packing_list.errors import ErrorCollector, check_formulas
from packerhand.job.read.packing_list.fields import FieldParser
from packerhand.job.read.packing_list.row_classifier import CargoRow, RowClassifier
from packerhand.job.read.packing_list.rules import is_mask_column
from packerhand.job.read.packing_list.sheets import Row, format_cell
from packerhand.job.read.packing_list.table import Table
from packerhand.job.read.packing_list.totals import (
    check_total_quantity,
    check_unqualified_weight,
    infer_weight_basis,
)
from packerhand.job.read.packing_list.unit_conversion import UnitConverter

_MAX_CACHED_ATTRIBUTES = 50_000
_SOURCE_FIELDS = dict.fromkeys(SIDES, ("size",)) | {"weight": WEIGHT_FIELDS, "quantity": COUNT_FIELDS}

_ROW_NOTES = {  # code -> (text, is_warning)
    "total_rows": ("Taken as totals, not cargo: {}.", False),
    "continuation_rows": ("Taken as more goods in the boxes of the row above: {}.", False),
    "zero_quantity_rows": ("Left out, with a quantity of 0: {}.", False),
    "note_rows": ("Taken as notes, not cargo: {}.", False),
    "skipped_rows": ("skipped {}, with no size or quantity.", True),
    "rows_above_header": ("skipped {}, with a size but above the header.", True),
    "product_rows": ("no carton is given in {}, so each piece is a box of the product's size.", True),
    "missing_weights": ("no weight is given in {}; a container with a weight limit needs one.", True),
}

BoxRow = tuple[int, str, str, BoxAttributes, int, str]  # row, group, id, attributes, quantity, description
RejectCallback = Callable[[str, int, JobError], None]  # (group, row number, error)


class TableParser:
    """Runs the column mapping, row classification, field parsing and total checks for one table."""

    def __init__(
        self,
        table: Table,
        mapping: ColumnMapping,
        group_by: str | None,
        lengths: UnitConverter,
        weights: UnitConverter,
        options: ReadOptions,
        reject: RejectCallback | None,
    ) -> None:
        """`mapping` starts empty and is populated in place.

        If `reject` is given, it receives each invalid row whose group is certain, and parsing continues.
        """
        if not (any(table.iterate_rows()) or table.sheet.uncalculated):
            raise JobError("there is nothing to pack: there is no row under the headings", "no_boxes")
        with option_error_context("by"):
            self._by_column = None if group_by is None else require_column(table, group_by)
        self._mapping, self._notify, self._reject = mapping, options.notify, reject
        self._errors = ErrorCollector()
        self._gross_weight_error: JobError | None = None
        map_columns(table, mapping, options.columns, self._by_column)
        self._parser = FieldParser(table, mapping, lengths, weights, options)
        self._mappings = [mapping]
        if product_mapping := map_product_columns(table, mapping):
            self._parser.product_parser = FieldParser(table, product_mapping, lengths, weights, options)
            self._mappings.append(product_mapping)
        used = [column for field, column in mapping.items() if field != "description"]
        check_formulas(table, [*used, *self._parser.remarks, *filter(None, [self._by_column])])
        weight = mapping.get("weight")
        is_chosen = any(weight is table.find_column(name) for name in options.columns.values() if name)
        self._has_unqualified_weight = weight is not None and not is_chosen and is_unqualified_weight(weight)
        if GROSS_WEIGHT in mapping:
            self._resolve_gross_weight()
        self._weight_field = _get_weight_field(mapping)
        self._unweighted_rows: dict[int, str] = {}  # row number -> group
        self._has_weights = False
        self._product_rows: list[int] = []
        self._last_row = 0

    def _resolve_gross_weight(self) -> None:
        try:
            field = infer_weight_basis(self._parser)
        except JobError as error:
            if self._reject or "row" not in error.where:
                raise
            self._gross_weight_error, field = error, "weight"  # continue, to find the other invalid cells
        for mapping in self._mappings:
            if GROSS_WEIGHT in mapping:
                mapping[field] = mapping.pop(GROSS_WEIGHT)

    def iterate_rows(self) -> Iterator[BoxRow]:
        """Yield the cargo rows."""
        classifier = RowClassifier(self._parser)
        try:
            yield from self._iterate_valid_rows(classifier)
        except JobError as error:
            self._errors.add(error)
        if self._gross_weight_error:
            self._errors.add(self._gross_weight_error)
        if self._by_column and self._weight_field and self._has_weights:
            # A job in which no box has a weight would pass every weight limit.
            cause = make_weight_error("is empty; fill it in", "missing_weight")
            weight_error = self._mapping[self._weight_field].locate_error("weight", cause)
            for row, group in self._unweighted_rows.items():
                self.report_error(group, row, weight_error)
        self._errors.raise_if_any()
        for message in self._generate_notes(classifier):
            self._notify(message)

    def _iterate_valid_rows(self, classifier: RowClassifier) -> Iterator[BoxRow]:
        mapping, parser = self._mapping, self._parser
        get_attribute_cells = itemgetter(
            *(
                column.index
                for field, column in mapping.items()
                if field not in ("id", "description", *COUNT_FIELDS)
            ),
            *(column.index for column in parser.remarks),
        )
        attribute_cache: dict[Any, BoxAttributes] = {}
        for cargo_row in classifier.iterate_rows(self._report_row):
            row, cells, quantity, row_parser, contents = cargo_row
            divisor = quantity if "total_weight" in mapping else 1
            is_cacheable = row_parser is parser and not contents
            key = (get_attribute_cells(cells), divisor, parser.is_pallet(cells)) if is_cacheable else row
            if (attributes := attribute_cache.get(key)) is None:
                if len(attribute_cache) == _MAX_CACHED_ATTRIBUTES:
                    attribute_cache.clear()
                try:
                    attributes = attribute_cache[key] = _parse_attributes(cargo_row)
                except JobError as error:
                    self._report_row((row, cells), error, row_parser)
                    continue
            group = format_cell(cells[self._by_column.index]) if self._by_column else ""
            if self._by_column and not group:
                message = f"{self._by_column} is empty, so the row belongs to no job"
                self.report_error(None, row, JobError(message, "empty_cell"))
                continue
            if len(attributes) > 3 and attributes[3][0] == "weight":
                self._has_weights = True
            elif self._weight_field:
                self._unweighted_rows[row] = group
            if row_parser is not parser:
                self._product_rows.append(row)
            self._last_row = row
            name = parser.get_id(cells) or "x".join(f"{side:g}" for _, side in attributes[:3])
            description = _get_description(cargo_row) if "description" in mapping else ""
            yield row, group, name, attributes, quantity, description

    def report_error(self, group: str | None, row: int, error: JobError) -> None:
        """Reject `group` if it is known and rejection is enabled; else record `error` for the whole table."""
        if self._reject and group:
            self._reject(group, row, error)
            return
        located = error.with_location(f"row {row}", row=row)
        for field in located.where.pop("path", ())[:1]:  # of an invalid box field
            sources = (field, *_SOURCE_FIELDS.get(field, ()))
            if column := next(filter(None, map(self._mapping.get, sources)), None):
                located.where["column"] = column.letter
        self._errors.add(located)

    def _report_row(self, row: Row, error: JobError, parser: FieldParser) -> bool:
        """Report `error` and the row's other invalid cells. Return True, so that parsing continues."""
        number, cells = row
        group = None
        if self._by_column and not (
            self._by_column.index > 0 and any(cells[len(self._parser.table.columns) :])
        ):
            group = format_cell(cells[self._by_column.index])  # else a stray delimiter may have shifted it
        self.report_error(group, number, error)
        if error.code != "misaligned_row":
            for other in parser.iterate_cell_errors(cells):
                self.report_error(group, number, other)
        return True

    def _generate_notes(self, classifier: RowClassifier) -> Iterator[Note]:
        parser, mapping, non_cargo = self._parser, self._mapping, classifier.non_cargo
        used = ", ".join(f"{field} = {mapping[field]}" for field in FIELDS if field in mapping)
        used += "".join(f", remark = {column}" for column in parser.remarks[1:])
        sheet = f" on sheet {format_value(parser.table.sheet.name)}" if parser.table.sheet.name else ""
        yield make_note(f"Columns{sheet}: {used}.", "columns")
        consumed = {*mapping.values(), *parser.remarks, self._by_column}
        if self._product_rows:
            consumed |= set(self._mappings[-1].values())
        unused = [str(column) for column in parser.table.columns if column.sample and column not in consumed]
        if unused:
            yield make_note(f"Not used: {', '.join(unused[:30])}.", "unused_columns")
        if mapping.keys().isdisjoint(COUNT_FIELDS):
            yield make_note("No column gives a quantity, so each row is one box.", "one_box_per_row")
        if "priority" in mapping and mapping["priority"].sample:
            yield make_note("A higher priority goes first.", "priority_order")
        if parser.has_partial_box:
            text = "Where the pieces do not fill the last box, it counts as a whole box."
            yield make_note(text, "partial_box")
        if parser.counts_pallets:
            yield make_note("Pallets stay upright, unless a row says otherwise.", "upright_pallets")
        for field in ORIENTATION_FIELDS:
            if field in mapping and is_mask_column(mapping[field]):
                yield make_note(
                    f"{mapping[field]} is read as a bit mask: 3 is upright, 63 is any.", "orientation_mask"
                )
        yield from self._generate_row_notes(classifier)
        if self._weight_field and is_net_weight(mapping[self._weight_field]):
            text = "only a net weight is given, so the load is heavier than the plan says."
            yield make_note(text, "net_weight_only", is_warning=True)
        if self._has_unqualified_weight and (warning := check_unqualified_weight(parser, non_cargo)):
            yield warning
        if warning := check_total_quantity(parser, non_cargo):
            yield warning

    def _generate_row_notes(self, classifier: RowClassifier) -> Iterator[Note]:
        """Name every row with a size or a quantity that did not become boxes of its own."""
        non_cargo = classifier.non_cargo
        skipped, notes = [], []
        for number, cells in non_cargo.notes:
            has_amount = classifier.has_amount(cells)
            if number < self._last_row and (has_amount or any(map(str.isalnum, self._parser.get_id(cells)))):
                skipped.append(number)
            elif has_amount:
                notes.append(number)
        table = self._parser.table
        padding = [""] * len(table.columns)
        misplaced = [number for number, cells in table.titles if classifier.has_size([*cells, *padding])]
        rows_by_code = {
            "total_rows": [number for number, cells in non_cargo.totals if classifier.has_amount(cells)],
            "continuation_rows": [number for number, _ in non_cargo.contents],
            "zero_quantity_rows": non_cargo.zero_quantity_rows,
            "note_rows": notes,
            "skipped_rows": skipped,
            "rows_above_header": misplaced,
            "product_rows": self._product_rows,
            "missing_weights": list(self._unweighted_rows)
            if self._has_weights and not self._by_column
            else [],
        }
        for code, rows in rows_by_code.items():
            if rows:
                text, is_warning = _ROW_NOTES[code]
                yield make_note(text.format(_format_row_numbers(rows)), code, is_warning, rows)


def _get_weight_field(mapping: ColumnMapping) -> str | None:
    return next((field for field in WEIGHT_FIELDS if field in mapping), None)


def _get_description(cargo_row: CargoRow) -> str:
    """The descriptions of the row and of the further goods in its boxes."""
    index, description = cargo_row.parser.mapping["description"].index, ""
    for cells in (cargo_row.cells, *(cells for _, cells in cargo_row.contents)):
        if not is_blank(cells[index]):
            description = join_descriptions(description, " ".join(format_cell(cells[index]).split()))
    return description


def _parse_attributes(cargo_row: CargoRow) -> BoxAttributes:
    """Return the sides, then the weight if it is stated, then the rules."""
    parser, contents = cargo_row.parser, (cells for _, cells in cargo_row.contents)
    fields = parser.parse_size(cargo_row.cells)
    if field := _get_weight_field(parser.mapping):
        try:
            weight = _parse_box_weight(field, cargo_row)
        except JobError as error:
            raise parser.mapping[field].locate_error(field, error) from None
        fields |= {} if weight is None else {"weight": float(weight)}
    return tuple((fields | parser.parse_rules(cargo_row.cells, fields, contents)).items())


def _parse_box_weight(field: str, cargo_row: CargoRow) -> Fraction | None:
    column = cargo_row.parser.mapping[field]
    weight = cargo_row.parse_weight(column)
    if not weight or field == "weight":
        return weight
    next_row = cargo_row.row + len(cargo_row.contents) + 1
    if (next_row, column.index) in cargo_row.parser.table.sheet.merged:
        raise JobError("one merged cell covers several lines; split it", "merged_cell")
    return weight / cargo_row.quantity


def _format_row_numbers(rows: list[int]) -> str:
    remainder = f" and {len(rows) - 10:,} more" if len(rows) > 10 else ""
    return f"row{'s' * (len(rows) > 1)} {', '.join(map(str, rows[:10]))}{remainder}"
