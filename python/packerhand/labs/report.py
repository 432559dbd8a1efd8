"""Experiment reports: tables of statistics over seeds, and evaluations of published claims."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Any, NamedTuple

from packerhand.job.formatting import escape_unprintable

_MISSING_VALUE = "-"
_VERDICTS = {True: "held", False: "did not hold", None: "not decided"}


@dataclass(frozen=True)
class SeedStatistics:
    """One metric over seeds. None marks a seed that has no value."""

    values: tuple[float | None, ...]
    style: str = ".1f"  # for the builtin `format`

    @classmethod
    def from_values(cls, values: Iterable[float | None], style: str = ".1f") -> SeedStatistics:
        return cls(tuple(values), style)

    @property
    def finite_values(self) -> list[float]:
        return [float(value) for value in self.values if value is not None and math.isfinite(value)]

    @property
    def mean(self) -> float:
        return fmean(self.finite_values) if self.finite_values else math.nan

    @property
    def deviation(self) -> float:
        return stdev(self.finite_values) if len(self.finite_values) > 1 else 0.0

    def to_dict(self) -> dict[str, Any]:
        return {"mean": self.mean, "deviation": self.deviation, "values": self.values}

    def __str__(self) -> str:
        count = len(self.finite_values)
        if not count:
            return _MISSING_VALUE
        spread = f" ± {self.deviation:{self.style}}" if count > 1 else ""
        coverage = f" ({count} of {len(self.values)})" if count < len(self.values) else ""
        return f"{self.mean:{self.style}}{spread}{coverage}"


Cell = SeedStatistics | str | int | None
Row = dict[str, Cell]  # keyed by column heading


class Table(NamedTuple):
    title: str
    rows: Sequence[Row]
    note: str = ""

    def to_markdown(self) -> str:
        headings = list(dict.fromkeys(heading for row in self.rows for heading in row))
        lines = [headings, *([_format_cell(row.get(heading)) for heading in headings] for row in self.rows)]
        widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
        lines.insert(1, ["-" * width for width in widths])
        grid = "\n".join(f"| {' | '.join(map(str.ljust, line, widths, strict=False))} |" for line in lines)
        return "\n\n".join(filter(None, [f"## {self.title}", grid, self.note])) + "\n"


CheckResult = tuple[bool | None, str]  # `held` and `evidence` of a claim


class Claim(NamedTuple):
    text: str
    held: bool | None  # None if the run is inconclusive
    evidence: str


class ExperimentReport(NamedTuple):
    tables: Sequence[Table]
    claims: Sequence[Claim] = ()

    def to_markdown(self) -> str:
        rows: list[Row] = [
            {"Claim": c.text, "Verdict": _VERDICTS[c.held], "Evidence": c.evidence} for c in self.claims
        ]
        tables = [*self.tables, Table("Published claims", rows)]
        return "\n".join(table.to_markdown() for table in tables if table.rows)

    def to_dict(self) -> dict[str, Any]:
        tables = [{"title": title, "rows": list(map(_serialize_row, rows))} for title, rows, _ in self.tables]
        return {"tables": tables, "claims": [claim._asdict() for claim in self.claims]}


def _serialize_row(row: Row) -> dict[str, Any]:
    return {key: cell.to_dict() if isinstance(cell, SeedStatistics) else cell for key, cell in row.items()}


def _format_cell(cell: Cell) -> str:
    if isinstance(cell, str):  # may be user input, such as a file name
        return re.sub(r"[\\|<\[]", r"\\\g<0>", escape_unprintable(cell, 500))
    return _MISSING_VALUE if cell is None else f"{cell:,}" if isinstance(cell, int) else str(cell)
