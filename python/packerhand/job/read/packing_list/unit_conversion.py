"""Parse numbers, and convert lengths and weights to the job's units."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from packerhand.errors import JobError, format_value, make_hint, make_option_hint
from packerhand.job.read.options import ReadOptions, make_note
from packerhand.job.read.packing_list.cells import (
    get_other_separator,
    infer_decimal_separator,
    is_ambiguous_number,
    make_cell_error,
    parse_measures,
    parse_size_parts,
    to_fraction,
)
from packerhand.job.read.packing_list.headings import WEIGHT_UNITS, Heading, parse_heading
from packerhand.job.read.packing_list.sheets import Cell, format_cell
from packerhand.job.read.packing_list.table import Column, Table
from packerhand.job.units import MILLIMETRES, get_conversion_factor

COUNT_UNIT = "count"  # the pseudo-unit of integer values
_MAX_CARGO_LENGTH_MM = 30_000
NUMERIC_ROLES = ("side", "size", "weight", "max_load", "cartons", "count", "pieces")


class NumberParser:
    """Parses the numbers of one table, and infers the decimal separator of ambiguous ones such as 1.200."""

    def __init__(self, table: Table, chosen: list[Column], options: ReadOptions) -> None:
        self._table = table
        self._options = options
        self._indices = {column.index for column in chosen + table.find_by_role(*NUMERIC_ROLES)}
        self._chosen_separator: str | None = None  # chosen for the first ambiguous number

    def parse_number(self, number: Cell, column: Column, unit: str | None) -> Fraction:
        if not isinstance(number, str):
            return Fraction(str(number))
        if number.isdecimal():
            return Fraction(int(number))
        is_ambiguous = is_ambiguous_number(number)
        separator = (
            self._choose_separator(number, column, unit)
            if is_ambiguous
            else infer_decimal_separator(number) or "."
        )
        value = to_fraction(number, separator)
        if value is None:
            raise JobError(f"{format_value(number)} is not a number", "invalid_value")
        if is_ambiguous and not self._chosen_separator:
            self._chosen_separator = separator
            other = get_other_separator(separator)
            hint = make_hint("decimal", f"--decimal {other}", f"the decimal mark {other!r}", other)
            text = t"Read {number} as {float(value):g}; {hint} reads it the other way."
            self._options.notify(make_note(text, "ambiguous_number"))
        return value

    def parse_bare_number(self, cell: Cell, column: Column, unit: str | None) -> Fraction:
        """Parse a whole cell, which must have no suffix."""
        parts = parse_measures(cell)
        if len(parts) != 1 or parts[0].word:
            raise make_cell_error(cell, "a number")
        return self.parse_number(parts[0].number, column, unit)

    def _choose_separator(self, number: str, column: Column, unit: str | None) -> str:
        """Return the decimal separator of an ambiguous `number`, or raise an error without evidence."""
        if self._options.decimal:
            return self._options.decimal
        by_column = self._separators_by_column
        for separators in (by_column[column.index], set().union(*by_column.values())):
            if len(separators) == 1:
                return next(iter(separators))
        written, as_thousands = number[-4], int(number[:-4] + number[-3:])
        if unit == COUNT_UNIT and not number.endswith("000"):
            return get_other_separator(written)
        if unit in MILLIMETRES and as_thousands * MILLIMETRES[unit] > _MAX_CARGO_LENGTH_MM:
            return written
        is_small_unit = unit in ("mm", "g")  # these rarely have three decimals
        if self._table.sheet.delimiter == "," and not (is_small_unit and written == "."):
            return "."
        if (is_small_unit or unit == COUNT_UNIT) and (written == ".") == (self._table.sheet.delimiter == ";"):
            return get_other_separator(written)
        if self._chosen_separator:
            return self._chosen_separator
        hint = make_hint("decimal", " with --decimal . or --decimal ,")
        text = t"{number} could be {as_thousands / 1000:g} or {as_thousands}; give the decimal mark{hint}"
        raise JobError(text, "ambiguous_number", option="decimal")

    @cached_property
    def _separators_by_column(self) -> dict[int, set[str]]:
        """Column index -> the decimal separators that its unambiguous numbers use."""
        separators: dict[int, set[str]] = defaultdict(set)
        for _, cells in self._table.iterate_rows():
            for index in self._indices:
                cell = cells[index]
                if isinstance(cell, str) and ("." in cell or "," in cell):
                    amounts = [amount for _, amount in parse_size_parts(cell)] or [cell]
                    numbers = (str(part.number) for amount in amounts for part in parse_measures(amount))
                    separators[index].update(filter(None, map(infer_decimal_separator, numbers)))
        return separators


_MINOR_UNITS = {"ft": "in", "lb": "oz", "m": "cm"}  # the unit of the second part of 4' 6
_NOTE_TAGS = {"length": ("size", "length", "unit", "piece"), "weight": ("weight", "unit", "piece")}


class UnitConverter:
    """Converts lengths or weights. The first unit encountered becomes the job's `unit`."""

    def __init__(self, dimension: str, fallback: str | None) -> None:
        self.dimension = dimension  # "length" or "weight"
        self.fallback = fallback  # from --units or --weight-units
        self.unit: str | None = None
        self._units = tuple(MILLIMETRES) if dimension == "length" else WEIGHT_UNITS
        self._has_unitless_value = False

    def find_named_unit(self, texts: Iterable[str]) -> str | None:
        """Return the unit that `texts` name, or None unless there is exactly one."""
        units = {getattr(parse_heading(text), f"{self.dimension}_unit") for text in texts} - {None}
        return units.pop() if len(units) == 1 else None

    def find_unit_in_notes(self, table: Table) -> str | None:
        """Return the unit named by a note above or below the table, such as "All dimensions in cm"."""
        return self.find_named_unit(
            note.text
            for note in _iterate_notes(table)
            if note.has(*_NOTE_TAGS[self.dimension])
            and (getattr(note, f"{self.dimension}_unit") != "in" or re.search("(?i)inch|zoll", note.text))
        )

    def find_unit_in_cells(self, cells: Iterable[Cell]) -> str | None:
        """Return the unit suffix in `cells`, or None unless there is exactly one."""
        units = {part.word for cell in cells for part in parse_measures(cell)[:1] if part.word in self._units}
        return units.pop() if len(units) == 1 else None

    def parse_measure(
        self, cell: Cell, column: Column, default_unit: str | None, numbers: NumberParser
    ) -> Fraction:
        """Return the value of `cell` in the job's unit. `default_unit` applies if the cell names no unit."""
        parts = parse_measures(cell)
        if not parts or any(part.word and part.word not in self._units for part in parts):
            raise make_cell_error(cell, f"a {self.dimension}")
        amounts, unit = [], default_unit or self.fallback
        for index, part in enumerate(parts):
            if index and _MINOR_UNITS.get(unit or "") not in (
                (part.word,) if part.word else _MINOR_UNITS.values()
            ):
                raise make_cell_error(cell, f"a {self.dimension}")
            unit = _MINOR_UNITS[unit] if index and unit else part.word or unit
            value = numbers.parse_number(part.number, column, unit)
            amounts.append(
                value
                if self._register_unit(unit)
                else value * get_conversion_factor(str(unit), str(self.unit))
            )
        return sum(amounts[1:], amounts[0])

    def _register_unit(self, unit: str | None) -> bool:
        """Record that `unit` was encountered, and return whether it is the job's unit."""
        self._has_unitless_value |= unit is None
        self.unit = self.unit or ("lb" if unit == "oz" else unit)
        if self._has_unitless_value and self.unit:
            option = "units" if self.dimension == "length" else "weight_units"
            hint = make_hint(option, f" with {make_option_hint(option).cli_text}")
            raise JobError(
                t"some {self.dimension}s have a unit and others none; give theirs{hint}",
                "missing_unit",
                option=option,
            )
        return unit == self.unit


def _iterate_notes(table: Table) -> Iterator[Heading]:
    """Yield the clauses without digits in the title rows and the last rows. A label joins the next cell."""
    for _, cells in (*table.titles, *table.last_rows):
        texts = list(filter(None, map(format_cell, cells)))
        pairs = map(" ".join, pairwise(texts))
        for text in (" ".join(texts), *pairs, *texts):
            clauses = (*re.split(r"[;.] | - ", text), *re.split(r"[;.,] | - |[()\n]", text))
            yield from (parse_heading(clause) for clause in clauses if not re.search(r"\d", clause))
