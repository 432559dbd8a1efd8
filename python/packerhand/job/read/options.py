"""The options of a read, and the notes and diagnostics that it reports."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from string.templatelib import Template
from typing import TYPE_CHECKING

from packerhand.errors import JobError, Message, format_value, option_error_context
from packerhand.job.model import Units
from packerhand.job.read.validation import validate_model

if TYPE_CHECKING:
    from packerhand.job.read.packing_list.column_mapping.selection import ColumnMapping
    from packerhand.job.read.packing_list.table import Table


@dataclass
class ImportDiagnostics:
    """What has been parsed so far. It remains valid after an error, for the import preview."""

    is_list: bool = False
    sheets: list[str] = field(default_factory=list)  # of a workbook
    tables: list[tuple[Table, ColumnMapping]] = field(default_factory=list)  # with the columns chosen so far


class Note(Message):
    """A remark on how the input was read. `code` is a stable snake_case identifier."""

    code: str
    is_warning: bool
    rows: Sequence[int]  # the numbers of the list's rows that it is about


def make_note(text: str | Template, code: str, is_warning: bool = False, rows: Sequence[int] = ()) -> Note:
    note = Note(t"Warning: {text}" if is_warning else text)
    note.code, note.is_warning, note.rows = code, is_warning, rows
    return note


def _ignore_note(note: Note) -> None:
    pass


@dataclass(frozen=True)
class ReadOptions:
    containers: Sequence[str] = ()  # presets, "LxWxH" or files; they replace the job's own
    count: int | None = None  # available containers of each type
    units: str | None = None  # of lengths, where the file names none
    weight_units: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # field -> heading or column letter
    min_support: float | None = None
    notify: Callable[[Note], None] = _ignore_note
    sheet: str | None = None  # the sheet of a workbook to read, or "all"
    decimal: str | None = None  # the decimal separator, "." or ",", for ambiguous numbers
    needs_containers: bool = True  # False accepts boxes alone
    diagnostics: ImportDiagnostics | None = None  # populated while a packing list is read
    pallets: Sequence[str] = ()  # of --palletize; given as `containers` are, and they replace the job's own


def parse_column_options(choices: Iterable[str]) -> dict[str, str]:
    """Parse arguments such as "quantity=CTNS" into `ReadOptions.columns`."""
    columns = {}
    for choice in choices:
        field, equals, heading = choice.partition("=")
        if not equals:
            with option_error_context("column", format_value(choice)):
                raise JobError("write FIELD=HEADING, as in quantity=CTNS", "syntax_error")
        columns[field.strip()] = heading.strip()
    return columns


def parse_unit_options(options: ReadOptions) -> Units:
    with option_error_context("units"):
        length = validate_model(Units, {"length": options.units}).length
    with option_error_context("weight_units"):
        return validate_model(Units, {"length": length, "weight": options.weight_units})
