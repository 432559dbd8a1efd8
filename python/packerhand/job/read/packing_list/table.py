"""A table on a sheet: its columns, their roles and its body rows."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, zip_longest

from packerhand.errors import JobError
from packerhand.job.read.packing_list.cells import (
    is_blank,
    is_per_box,
    is_unambiguous_size,
    parse_measures,
    parse_size_parts,
)
from packerhand.job.read.packing_list.headings import UNITS, Heading, normalize_text, parse_heading
from packerhand.job.read.packing_list.sheets import Cell, Row, Sheet, get_column_letter
from packerhand.job.read.packing_list.vocabulary import DITTO, NO, YES, split_phrases

_FOOTER_ROWS = 20
_FIELD_HEADING = re.compile(r"([a-z][a-z ._-]{0,40}?) *(?:[(\[][^()\[\]]+[)\]])?")
_DITTO = split_phrases(DITTO)
_ANSWERS = split_phrases(YES) | split_phrases(NO)


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    heading: Heading
    names: tuple[str, ...]  # the text of each header row
    cells: tuple[Cell, ...]  # from the sampled rows of the body
    merged_indices: frozenset[int] = frozenset()  # into `cells`, of those that repeat the cell above

    def __str__(self) -> str:
        return repr(self.heading.text[:60]) if self.heading.text else f"column {self.letter}"

    @property
    def letter(self) -> str:
        return get_column_letter(self.index)

    @property
    def field_name(self) -> str:
        """The heading in snake case, without its unit: `max_weight` for "Max. weight (kg)". May be empty."""
        match = _FIELD_HEADING.fullmatch(normalize_text(self.heading.text))
        return re.sub(r"\W+", "_", match[1]) if match else ""

    def locate_error(self, field: str, error: JobError) -> JobError:
        """Prefix an `error` in a cell with `field` and this column."""
        return error.with_location(f"{field.replace('_', ' ')} ({self})", column=self.letter)

    def matches_name(self, name: str) -> bool:
        lines = (line for text in self.names for line in text.splitlines())
        return normalize_heading(name) in map(normalize_heading, (self.heading.text, *self.names, *lines))

    @cached_property
    def sample(self) -> list[Cell]:
        return [cell for cell in self.cells if not is_blank(cell)]

    @cached_property
    def value_indices(self) -> frozenset[int]:
        """The indices of the `cells` that hold a number of their own."""
        indices = (index for index, cell in enumerate(self.cells) if re.search(r"\d", str(cell)))
        return frozenset(indices) - self.merged_indices

    @cached_property
    def has_numbers(self) -> bool:
        return any(map(parse_measures, self.sample))

    @cached_property
    def has_sizes(self) -> bool:
        return any(map(parse_size_parts, self.sample))

    @cached_property
    def role(self) -> str | None:
        """The heading's role, corrected by the sampled cells."""
        role = self.heading.role
        if not self.sample:
            return role
        if role in (None, "other", "type", "weight", "side", "unit", "numbering") and any(
            map(is_unambiguous_size, self.sample)
        ):
            return "size"
        if self.has_numbers:
            return (
                "per_carton"
                if role in (None, "other", "type") and _is_pieces_per_box(self.sample[0])
                else role
            )
        if (
            role == "other"
            and self.heading.has("stack")
            and _ANSWERS.issuperset(map(_normalize_text, self.sample))
        ):
            return "stackable"
        if role in ("weight", "pieces", "side") and self.heading.has("unit", "piece"):
            return "unit"
        if role is None and all(
            len(word) > 1 and word in UNITS for word in map(_normalize_text, self.sample)
        ):
            return "unit"
        is_name = role == "amount" or (role == "size" and self.heading.has("name") and not self.has_sizes)
        return "id" if is_name else role


def _normalize_text(cell: Cell) -> str:
    return normalize_text(str(cell))


def _is_pieces_per_box(cell: Cell) -> bool:
    """Whether `cell` is like "6 pcs/ctn"."""
    return is_per_box(cell) and any(
        parse_heading(part.word).role == "pieces" for part in parse_measures(cell)
    )


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    columns: list[Column]
    header: list[Row]
    titles: list[Row]  # the rows above the header

    def iterate_rows(self) -> Iterator[Row]:
        """Yield the rows below the header, padded to the column count and with ditto marks resolved."""
        width = len(self.columns)
        previous_cells: list[Cell] = []
        for number, cells in islice(self.sheet.rows(), len(self.titles) + len(self.header), None):
            if len(cells) < width:
                cells = cells + [""] * (width - len(cells))
            if not _DITTO.isdisjoint(cells):
                cells = [
                    old if new in _DITTO else new
                    for new, old in zip_longest(cells, previous_cells, fillvalue="")
                ]
            yield number, (previous_cells := cells)

    @cached_property
    def last_rows(self) -> list[Row]:
        return list(deque(self.iterate_rows(), maxlen=_FOOTER_ROWS))

    def find_by_role(self, *roles: str | None) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def find_column(self, name: str) -> Column | None:
        """Find a column by heading or else by letter. A name such as "$H" is always a letter."""
        is_explicit_letter = name.startswith("$") and is_column_letter(name)
        by_heading = [
            column for column in self.columns if column.matches_name(name) and not is_explicit_letter
        ]
        if len(by_heading) > 1:
            by_heading = [column for column in by_heading if column.heading.text == name] or by_heading
        if len(by_heading) > 1:
            letters = " and ".join(column.letter for column in by_heading)
            raise JobError(
                f"columns {letters} are both headed {name!r}; name one by its letter", "ambiguous_column"
            )
        by_letter = (column for column in self.columns if column.letter == name.upper().removeprefix("$"))
        return by_heading[0] if by_heading else next(by_letter, None)

    @property
    def has_sizes(self) -> bool:
        sizes = [column for column in self.find_by_role("size") if column.has_sizes]
        return bool(sizes) or sum(column.has_numbers for column in self.find_by_role("side")) >= 3


def is_column_letter(name: str) -> bool:
    return bool(re.fullmatch(r"\$?[A-Za-z]{1,2}", name))


def normalize_heading(name: str) -> str:
    """Normalize a heading for comparison with user input."""
    return "".join(normalize_text(name).split())
