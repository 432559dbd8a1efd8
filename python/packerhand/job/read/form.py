"""Parses the page's tables into a job. Every cell is text, with the syntax of a packing list cell."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache, reduce
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import ConfigDict, Field

from packerhand.errors import JobError, format_error, format_value
from packerhand.job.fields import FieldColumn, FieldSpec, get_columns
from packerhand.job.limits import MAX_OBSTACLES, MAX_TYPES
from packerhand.job.model import (
    SIDES,
    Axle,
    Box,
    Container,
    Job,
    Model,
    Obstacle,
    Pallet,
    Rules,
    Units,
    expand_pallet_preset,
    expand_preset,
)
from packerhand.job.read.packing_list.cells import is_blank, make_cell_error, parse_measures, strip_currency
from packerhand.job.read.packing_list.headings import parse_heading
from packerhand.job.read.packing_list.rules import parse_vertical_sides
from packerhand.job.read.packing_list.table import Column
from packerhand.job.read.packing_list.unit_conversion import COUNT_UNIT, NumberParser, UnitConverter
from packerhand.job.read.validation import validate_model
from packerhand.job.units import KILOGRAMS, MILLIMETRES, LengthUnit, WeightUnit, get_conversion_factor

_PRESET_SPEC = FieldSpec("Type", "A type's figures are typical. Type over any that differ for yours.")
_PRESET_COLUMN = {"preset": FieldColumn(("preset",), "text", _PRESET_SPEC, None, None)}
TABLE_COLUMNS = {
    "rules": get_columns(Rules),
    "containers": _PRESET_COLUMN | get_columns(Container),
    "pallets": _PRESET_COLUMN | get_columns(Pallet),
    "boxes": get_columns(Box),
    "axles": get_columns(Axle),
    "obstacles": get_columns(Obstacle),
}
_RECORD_MODELS: dict[str, type[Model]] = {"axles": Axle, "obstacles": Obstacle}  # by field of a container
_COLUMN = Column(0, parse_heading("this side up"), (), ())  # so that "yes" for `vertical` means upright

Rows = Annotated[list[dict[str, str]], Field(max_length=MAX_TYPES)]


class FormUnits(Model):
    length: LengthUnit
    weight: WeightUnit


class Form(Model):
    """Rows have a job's fields, but `door_width` and `door_height` for `door`, and fractions in percent.

    `axles` and `obstacles` hold a record count, and each record has cells such as `axles.0.max_load`.
    """

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "units": {"length": "in", "weight": "lb"},
                    "containers": [{"preset": "20ft"}],
                    "boxes": [{"length": "23 5/8", "width": "40 cm", "height": "12,5", "quantity": "8"}],
                }
            ]
        }
    )

    units: FormUnits
    decimal: Literal[".", ","] = Field(".", description="The mark that makes 1.200 or 1,200 a decimal.")
    containers: Rows
    pallets: Annotated[Rows, Field(default_factory=list)]
    boxes: Rows
    rules: Annotated[list[dict[str, str]], Field(max_length=1, default_factory=list)]


class CellError(NamedTuple):
    path: tuple[str, int, str] | tuple[()]  # (table, row index, field); empty for an error of the whole form
    message: str
    code: str


class FormResult(NamedTuple):
    job: Job | None  # None if there are errors, except missing weights and costs and unloadable boxes
    boxes: list[Box]  # of the valid rows
    errors: list[CellError]


def read_form(form: Form, list_unloadable_reasons: Callable[[Job], list[str]] | None = None) -> FormResult:
    """Collects the errors of all rows. Empty rows are skipped.

    `list_unloadable_reasons` gives, for each box of a job, why no container holds it, or an empty string.
    Such a row gets an error with the code `unloadable`, which does not prevent packing.
    """
    parser = _FormParser(form)
    tables = {table: list(parser.parse_table(table)) for table in ("rules", "containers", "pallets", "boxes")}
    job, boxes = _build_job(parser, tables), tables["boxes"]
    if list_unloadable_reasons and boxes and tables["containers"] and not parser.has_errors("containers"):
        rules, units = next(iter(tables["rules"]), Rules()), Units(**dict(form.units))
        valid_rows = Job.model_construct(
            units=units, containers=tables["containers"], boxes=boxes, rules=rules
        )
        parser.errors += (
            CellError(("boxes", row, "id"), reason, "unloadable")
            for row, reason in zip(
                parser.row_indices["boxes"], list_unloadable_reasons(valid_rows), strict=True
            )
            if reason
        )
    return FormResult(job, boxes, parser.errors)


def is_valid_box_cell(field: str, cell: str) -> bool:
    """Whether the form accepts `cell` for a box's `field`, with either decimal mark."""
    row = dict.fromkeys(SIDES, "1") | {field: cell}
    units = FormUnits(length="cm", weight="kg")
    forms = (
        Form(units=units, decimal=mark, containers=[], pallets=[], boxes=[row], rules=[])
        for mark in (".", ",")
    )
    return any(list(_FormParser(form).parse_table("boxes")) for form in forms)


def _build_job(parser: _FormParser, tables: dict[str, list[Any]]) -> Job | None:
    """Adds the errors that concern several rows to `parser`."""
    if not parser.errors and not tables["containers"]:
        parser.errors.append(
            CellError(("containers", 0, "preset"), "choose a type, or give a size", "missing_field")
        )
    if not parser.errors:
        fields = {"rules": next(iter(tables["rules"]), None), "units": dict(parser.form.units)}
        try:
            job = validate_model(Job, tables | fields)
            parser.errors += parser.find_missing_values(job)
            return job
        except JobError as error:
            match error.where.get("path"):
                case (table, index, field):
                    parser.add_error((table, parser.row_indices[table][index], field), error)
                case _:
                    parser.add_error((), error)
    return None


class _FormParser:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.errors: list[CellError] = []
        self.row_indices: dict[str, list[int]] = {table: [] for table in TABLE_COLUMNS}  # of the valid rows
        self._numbers = _CellNumberParser(form.decimal)
        self._converters = {dimension: UnitConverter(dimension, unit) for dimension, unit in form.units}
        self._parse_cached_cell = cache(self._parse_cell)

    def add_error(self, path: tuple[str, int, str] | tuple[()], error: JobError) -> None:
        self.errors.append(CellError(path, format_error(error.where["cause"]), error.code))

    def has_errors(self, table: str) -> bool:
        return any(error.path[:1] == (table,) for error in self.errors)

    def find_missing_values(self, job: Job) -> list[CellError]:
        """An error for each empty weight or cost cell that packing would reject."""
        try:
            job.reject_missing_values()
        except JobError as error:
            [table], ids = error.where["path"], set(error.where["ids"])
            field = error.code.removeprefix("missing_")
            message = f"missing, although other rows have a {field}; it may be 0"
            return [
                CellError((table, row, field), message, error.code)
                for row, entry in zip(self.row_indices[table], getattr(job, table), strict=True)
                if entry.id in ids
            ]
        return []

    def parse_table(self, table: str) -> Iterator[Any]:
        """Yield the model of each valid row."""
        first_rows: dict[str, int] = {}
        for row, cells in enumerate(getattr(self.form, table)):
            cells = {field: cell.strip() for field, cell in cells.items() if cell.strip()}
            entry = self._parse_row(table, row, cells) if cells else None
            if isinstance(entry, Box | Container) and (first := first_rows.setdefault(entry.id, row)) != row:
                message = f"row {first + 1} is already called {format_value(entry.id)}"
                self.errors.append(CellError((table, row, "id"), message, "duplicate_id"))
            elif entry:
                self.row_indices[table].append(row)
                yield entry

    def _parse_row(self, table: str, row: int, cells: dict[str, str]) -> Model | None:
        fields: dict[str, Any] = {}
        error_count = len(self.errors)
        unparsed = dict(cells)
        for field, column in TABLE_COLUMNS[table].items():
            cell = _resolve_label(column.spec, unparsed.pop(field, ""))
            if not cell or (column.value_type == "sides" and is_blank(cell)):
                continue
            *parents, name = column.path
            try:
                target = reduce(lambda parent, key: parent.setdefault(key, {}), parents, fields)
                if column.value_type == "records":
                    target[name] = self._parse_records(table, row, field, cell, unparsed)
                else:
                    target[name] = self._parse_cached_cell(table, field, cell)
            except JobError as error:
                self.add_error((table, row, field), error)
        if unparsed and len(self.errors) == error_count:  # an invalid count leaves record cells unparsed
            raise JobError(f"{table}[{row}]: unknown field {format_value(min(unparsed))}", "unknown_field")
        if table != "rules" and "preset" not in cells:
            self.errors += (
                CellError((table, row, side), "missing", "missing_field")
                for side in SIDES
                if side not in cells
            )
        try:
            return self._validate_row(table, row, fields) if len(self.errors) == error_count else None
        except JobError as error:
            self.add_error((table, row, _get_cell_name(error.where.get("path", ["preset"]))), error)
            return None

    def _parse_records(self, table: str, row: int, field: str, count: str, unparsed: dict[str, str]) -> Any:
        """Parse `count` records of a container's `field`, and remove their cells from `unparsed`."""
        if count not in map(str, range(MAX_OBSTACLES + 1)):
            raise make_cell_error(count, f"a count from 0 to {MAX_OBSTACLES}")
        records: list[dict[str, Any]] = [{} for _ in range(int(count))]
        for index, record in enumerate(records):
            for name, model_field in _RECORD_MODELS[field].model_fields.items():
                cell_name = f"{field}.{index}.{name}"
                path = (table, row, cell_name)
                try:
                    if cell := unparsed.pop(cell_name, None):
                        record[name] = self._parse_cached_cell(field, name, cell)
                    elif model_field.is_required():
                        self.errors.append(CellError(path, "missing", "missing_field"))
                except JobError as error:
                    self.add_error(path, error)
        return records or Container.model_fields[field].default

    def _validate_row(self, table: str, row: int, fields: dict[str, Any]) -> Model:
        if table == "rules":
            return validate_model(Rules, fields)
        if table == "boxes":
            return validate_model(Box, {"id": f"box-{row + 1}"} | fields)
        model, expand = (Pallet, expand_pallet_preset) if table == "pallets" else (Container, expand_preset)
        if "preset" in fields:
            fields = expand(fields, self.form.units.length, self.form.units.weight)
        return validate_model(model, {"id": f"{table.removesuffix('s')}-{row + 1}"} | fields)

    def _parse_cell(self, table: str, field: str, cell: str) -> Any:
        column = TABLE_COLUMNS[table][field]
        match column.spec.dimension or column.value_type:
            case "length" | "weight" as dimension:
                converter = self._converters[dimension]
                converter.unit = converter.fallback  # a cell in another unit is converted
                return _to_number(converter.parse_measure(cell, _COLUMN, None, self._numbers))
            case "fraction":
                percent, maximum = self._parse_number(cell.removesuffix("%")), 100 * (column.maximum or 1)
                if not 0 <= percent <= maximum:
                    raise make_cell_error(cell, f"a percentage from 0 to {maximum:g}")
                return float(percent / 100)
            case "weight/length":
                return _to_number(self._parse_line_load(cell))
            case "number" | "integer":
                return _to_number(self._parse_number(strip_currency(cell) if field == "cost" else cell))
            case "sides":
                return parse_vertical_sides(cell, _COLUMN)
        return cell  # pydantic parses "yes" and "no" for a boolean field

    def _parse_line_load(self, cell: str) -> Fraction:
        """A bare number is in the form's units; "3000 kg/m" is converted to them."""
        weight, _, length_unit = (part.strip() for part in cell.lower().rpartition("/"))
        if length_unit not in MILLIMETRES:
            return self._parse_number(cell, None)
        parts = parse_measures(weight)
        if len(parts) != 1 or parts[0].word not in KILOGRAMS:
            raise make_cell_error(cell, "a weight per length, such as 3000 kg/m")
        return (
            self._numbers.parse_number(parts[0].number, _COLUMN, None)
            * get_conversion_factor(parts[0].word, self.form.units.weight)
            / get_conversion_factor(length_unit, self.form.units.length)
        )

    def _parse_number(self, cell: str, unit: str | None = COUNT_UNIT) -> Fraction:
        return self._numbers.parse_bare_number(cell, _COLUMN, unit)


class _CellNumberParser(NumberParser):
    """Parses each cell independently, so that editing one never changes the value of another."""

    def __init__(self, mark: str) -> None:
        self._chosen_separator = self._mark = mark

    def _choose_separator(self, number: str, column: Column, unit: str | None) -> str:
        """The form's decimal mark decides, but a count or a price with three decimals is rejected."""
        if number[-4] == self._mark and unit == COUNT_UNIT:
            message = f"{number} can be read two ways; write {number[:-4]}{number[-3:]} or {number}0"
            raise JobError(message, "ambiguous_number")
        return self._mark


def _resolve_label(spec: FieldSpec, cell: str) -> str:
    """The cell text for one of the page's own labels, such as "Not on end" or "any"; else `cell`."""
    if not cell[:1].isalpha():
        return cell
    label = cell.casefold()
    if label == spec.placeholder == "any":
        return ""
    return next((text for text, other in spec.options if other.casefold() == label), cell)


def _get_cell_name(path: Sequence[str | int]) -> str:
    """The cell of a validation error's `path` in a row, such as `door_width` or `axles.0.x`."""
    match path:
        case (str(field), int(index), str(name)):
            return f"{field}.{index}.{name}"
    return "_".join(part for part in path if isinstance(part, str))


def _to_number(value: Fraction) -> float:
    return int(value) if value.denominator == 1 else float(value)
