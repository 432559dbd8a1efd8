"""Read packing lists: CSV, plain text and workbooks with free-form headings and layouts.

`read_list` runs these stages, each in the module named:

1. `sheets`: bytes to rows of cells. A text yields one candidate sheet for each delimiter.
2. `table_detection`: selects the sheet and finds its header rows. The result is a `table.Table`, whose
   columns have a role such as "side", "weight" or "cartons".
3. `column_mapping`: assigns a column to each field, from the roles and the user's choices.
4. `row_classifier`: separates cargo rows from totals, notes and repeated headers.
5. `fields`: parses a cargo row into a quantity, a size, a weight and `rules`.
6. `totals`: compares the cargo with the total rows, which also shows if a weight is per box or per row.

`table_parser` drives stages 3 to 6 for one table, and reports the notes and, through `errors`, all invalid
cells. `read_list` then aggregates the rows into box types.

All stages share the text parsers: `vocabulary` (phrases to tags), `headings` (tags to a role), `cells` (the
syntax of numbers and sizes) and `unit_conversion` (decimal separators and units).

Where an ambiguity could change the plan, a stage raises a `JobError` with a hint to the option that resolves
it, and does not guess.
"""

from collections import defaultdict
from functools import partial

from packerhand.errors import JobError, error_context, format_value, option_error_context
from packerhand.job.limits import MAX_BOXES, MAX_JOBS
from packerhand.job.model import Box, Units
from packerhand.job.read.box_types import BoxTypeAggregator, create_box_factory
from packerhand.job.read.options import ImportDiagnostics, ReadOptions, make_note, parse_unit_options
from packerhand.job.read.packing_list.cache import open_cache_scope
from packerhand.job.read.packing_list.table_detection import detect_tables
from packerhand.job.read.packing_list.table_parser import TableParser
from packerhand.job.read.packing_list.unit_conversion import UnitConverter


@open_cache_scope()
def read_list(
    data: bytes, group_by: str | None, options: ReadOptions, rejected: dict[str, str] | None = None
) -> tuple[Units, dict[str, list[Box]]]:
    """Return the units, and the boxes for each value of the column `group_by` (under "" if that is None).

    If `rejected` is given, it receives each group that has an invalid row, with the error message. An error
    is still raised if no group remains.
    """
    if options.decimal not in (None, ".", ","):
        with option_error_context("decimal"):
            raise JobError(f"should be . or , not {format_value(options.decimal)}", "invalid_value")
    requested = parse_unit_options(options)
    lengths, weights = UnitConverter("length", requested.length), UnitConverter("weight", requested.weight)
    groups: dict[str, BoxTypeAggregator] = defaultdict(partial(BoxTypeAggregator, create_box_factory()))
    box_count = 0
    errors: dict[str, JobError] = {}
    diagnostics = options.diagnostics or ImportDiagnostics()
    diagnostics.is_list = True
    diagnostics.tables = [(table, {}) for table in detect_tables(data, options, diagnostics)]
    for table, mapping in diagnostics.tables:
        sheet = f"sheet {format_value(table.sheet.name)}" if table.sheet.name else ""
        reject = None if rejected is None else partial(_record_rejection, errors, sheet)
        with error_context(sheet, sheet=table.sheet.name):
            parser = TableParser(table, mapping, group_by, lengths, weights, options, reject)
            for row, group, name, attributes, quantity, description in parser.iterate_rows():
                try:
                    if box_count + quantity > MAX_BOXES:
                        raise JobError(
                            f"the total quantity passes the limit of {MAX_BOXES:,} boxes", "limit_exceeded"
                        )
                    groups[group].add(name, attributes, quantity, description)
                    _check_job_count(len(groups))
                    box_count += quantity
                except JobError as error:
                    is_list_too_long = len(groups) > MAX_JOBS or quantity <= MAX_BOXES < box_count + quantity
                    parser.report_error(None if is_list_too_long else group, row, error)
    if rejected is not None and errors:
        rejected |= {group: str(error) for group, error in errors.items()}
        groups = {group: aggregator for group, aggregator in groups.items() if group not in rejected}
        if not groups:
            raise next(iter(errors.values()))
    if not groups:
        raise JobError(
            "there is nothing to pack: no row under the headings has a size and a quantity above 0",
            "no_boxes",
        )
    units = Units.model_validate({"length": lengths.unit, "weight": weights.unit})
    text = f"Units: length {units.length or 'not named'}, weight {units.weight or 'not named'}."
    options.notify(make_note(text, "units"))
    return units, {group: aggregator.build_boxes() for group, aggregator in groups.items()}


def _record_rejection(errors: dict[str, JobError], sheet: str, group: str, row: int, error: JobError) -> None:
    errors.setdefault(group, error.with_location(f"row {row}", row=row).with_location(sheet))
    _check_job_count(len(errors))


def _check_job_count(count: int) -> None:
    if count > MAX_JOBS:
        raise JobError(f"--by makes more jobs than the limit of {MAX_JOBS:,}", "limit_exceeded")
