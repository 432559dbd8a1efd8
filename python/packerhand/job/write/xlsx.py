"""A plan as a workbook: containers, cargo, steps, pallets, boxes, gaps, unplaced boxes, axles, warnings."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from io import BytesIO
from itertools import islice

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from packerhand.job import formatting
from packerhand.job.plan import Plan, round_for_output
from packerhand.job.steps import Step, find_steps
from packerhand.job.write.csv import list_pallet_cells, list_placement_rows
from packerhand.job.write.labels import MAX_COMPLETE_BOXES, format_disclaimer
from packerhand.job.write.style import TEXT_COLOUR, WARNING_COLOUR

Row = Sequence[str | float | None]

MAX_ABRIDGED_ROWS = 20_000  # on each sheet of a plan with over MAX_COMPLETE_BOXES
# In characters. Every other column holds numbers.
_TEXT_WIDTHS = {
    "Box": 26,
    "Type": 16,
    "Where": 10,
    "Action": 44,
    "Details": 60,
    "Description": 44,
    "Reason": 60,
    "Axle": 20,
    "Code": 20,
    "Warning": 120,
    "Layout": 9,
    "Layers": 24,
    "Contents": 44,
    "Group": 16,
}
_NUMBER_WIDTH = 11
_WARNING_STYLE = {"bold": True, "font_color": WARNING_COLOUR}
_NUMBER_FORMATS = {"Fill": "0.0%", "Used": "0.0%", "Centre": "0.00"}  # by the heading's first word


def render(plan: Plan, title: str) -> bytes:
    units = plan.job.units

    def add_length_unit(*headings: str) -> list[str]:
        return [f"{heading} ({units.length})" if units.length else heading for heading in headings]

    weight, axle_load, axle_limit = (
        f"{heading} ({units.weight})" if units.weight else heading for heading in ("Weight", "Load", "Limit")
    )
    sides = add_length_unit("Length", "Width", "Height")
    corner = add_length_unit("From back", "From left", "From floor")
    oriented_size = add_length_unit("Box depth", "Box width", "Box height")
    free_extents = add_length_unit("Free length", "Free height")
    centre = add_length_unit(*(f"Centre of gravity from {edge}" for edge in ("back", "left", "floor")))
    gaps = ((number, *gap) for number, metrics in enumerate(plan.metrics, 1) for gap in metrics.gaps)
    grid = ["Boxes", "Deep", "Wide", "High"]
    step_headings = ["Step", "Action", "Box", *grid, *corner, *oriented_size]
    has_layers = any(metrics.layer_counts for metrics in plan.metrics)
    optional_headings = ["Pallets"] * bool(plan.pallets) + ["Layers"] * has_layers
    box_rows: Iterable[Row] = list_placement_rows(plan)
    pallet_sheets: dict[str, tuple[list[str], Iterable[Row]]] = {}
    if plan.pallets:
        headings = [
            "Pallet",
            "Layout",
            "Type",
            "Container",
            "Contents",
            "Boxes",
            "Layers",
            weight,
            "Stop",
            "Group",
        ]
        pallet_sheets = {
            "Pallets": (
                [*headings, *corner, *add_length_unit("Depth", "Width", "Height")],
                _list_pallets(plan),
            ),
            "Pallet steps": (["Layout", *step_headings], _list_pallet_steps(plan)),
        }
        box_rows = ((*row, cells[0]) for row, cells in zip(box_rows, list_pallet_cells(plan), strict=True))
    sheets: dict[str, tuple[list[str], Iterable[Row]]] = {
        "Containers": (
            [
                "Container",
                "Type",
                *sides,
                "Boxes",
                "Fill",
                weight,
                *free_extents,
                *centre,
                "Steps",
                *optional_headings,
            ],
            _list_containers(plan),
        ),
        "Cargo": (["Container", "Box", "Quantity", "Details", "Description"], _list_cargo(plan)),
        "Steps": (["Container", *step_headings], _list_steps(plan)),
        **pallet_sheets,
        "Boxes": (
            ["Container", "Type", "Order", "Box", *corner, *oriented_size, weight, "Stop"]
            + ["Pallet"] * bool(plan.pallets),
            box_rows,
        ),
        "Gaps to brace": (
            [
                "Container",
                "Where",
                *corner[:2],
                *sides[:2],
                corner[2],
                sides[2],
                *add_length_unit("Max slide"),
            ],
            gaps,
        ),
        "Not placed": (["Box", "Quantity", "Reason"], ((u.box, u.quantity, u.reason) for u in plan.unplaced)),
        "Axle loads": (["Container", "Axle", axle_load, axle_limit, "Used"], _list_axle_loads(plan)),
        "Warnings": (
            ["Container", "Code", "Warning"],
            ((warning.container, warning.code, warning.message) for warning in plan.warnings),
        ),
    }
    content = BytesIO()
    max_rows = MAX_ABRIDGED_ROWS if plan.placed > MAX_COMPLETE_BOXES else None
    with Workbook(content, {"in_memory": True}) as workbook:
        workbook.set_properties({"title": formatting.escape_unprintable(title, 200)})
        for name, (headings, rows) in sheets.items():
            sheet = _add_sheet(workbook, name, headings)
            row_count = _write_rows(sheet, islice(remaining := iter(rows), max_rows))
            sheet.autofilter(0, 0, row_count, len(headings) - 1)
            if next(remaining, None):
                note = f"Further rows are omitted. {_format_row_limit()}"
                sheet.write_string(row_count + 1, 0, note, workbook.add_format(_WARNING_STYLE))
            if name == "Containers":
                _write_summary(workbook, sheet, row_count + 2, plan)
    return content.getvalue()


def _format_row_limit() -> str:
    return (
        f"With over {MAX_COMPLETE_BOXES:,} boxes, each sheet has at most {MAX_ABRIDGED_ROWS:,} rows. "
        "The CSV and JSON plans list every box."
    )


def _write_summary(workbook: Workbook, sheet: Worksheet, first_row: int, plan: Plan) -> None:
    unplaced = f'{formatting.pluralize(plan.unplaced_count, "box")} left out: see the sheet "Not placed".'
    warnings = f'{formatting.pluralize(len(plan.warnings), "warning")}: see the sheet "Warnings".'
    lines = (
        (formatting.format_summary(plan), {"bold": True}),
        (formatting.format_proof(plan), {"italic": True}),
        (plan.placed > MAX_COMPLETE_BOXES and _format_row_limit(), _WARNING_STYLE),
        (plan.unplaced and unplaced, _WARNING_STYLE),
        (plan.warnings and warnings, _WARNING_STYLE),
        (plan.loads and format_disclaimer(plan), {"italic": True}),
    )
    for row, (text, style) in enumerate((line for line in lines if line[0]), first_row):
        sheet.write_string(row, 0, text, workbook.add_format(style))


def _add_sheet(workbook: Workbook, name: str, headings: list[str]) -> Worksheet:
    sheet = workbook.add_worksheet(name)
    heading_style = {
        "bold": True,
        "font_color": "white",
        "bg_color": TEXT_COLOUR,
        "text_wrap": True,
        "valign": "top",
    }
    sheet.set_row(0, 64 if name == "Containers" else 32)
    for column, heading in enumerate(headings):
        style = {"align": "left", "indent": 1} if heading in _TEXT_WIDTHS else {"align": "right"}
        cell_format = workbook.add_format(
            style | {"num_format": _NUMBER_FORMATS.get(heading.split()[0], "General")}
        )
        sheet.set_column(column, column, _TEXT_WIDTHS.get(heading, _NUMBER_WIDTH), cell_format)
        sheet.write_string(0, column, heading, workbook.add_format(style | heading_style))
    sheet.freeze_panes(1, 0)
    sheet.repeat_rows(0)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    return sheet


def _write_rows(sheet: Worksheet, rows: Iterable[Row]) -> int:
    """Write `rows` below the headings, strings never as formulas, and return the row count."""
    row_index = 0
    for row_index, row in enumerate(rows, 1):
        for column, value in enumerate(row):
            if not isinstance(value, str):
                if value is not None:
                    sheet.write_number(row_index, column, value)
            elif value.startswith("<r>"):  # XlsxWriter would take it for its own markup, and not escape it
                sheet.write_rich_string(row_index, column, "<", "r", value[2:])
            else:
                sheet.write_string(row_index, column, value)
    return row_index


def _list_containers(plan: Plan) -> Iterator[Row]:
    for number, (load, metrics) in enumerate(zip(plan.box_loads, plan.metrics, strict=True), 1):
        cargo = len(load.type_indices), load.fill, metrics.weight, metrics.free_length, metrics.free_height
        yield (
            number,
            load.container.id,
            *load.container.size,
            *cargo,
            *(metrics.centre or (None,) * 3),
            metrics.step_count,
            *([len(plan.pallet_placements[number - 1])] if plan.pallets else ()),
            *([formatting.format_layers(metrics.layer_counts)] if metrics.layer_counts else ()),
        )


def _list_axle_loads(plan: Plan) -> Iterator[Row]:
    decimals = 0 if plan.job.units.weight in ("g", "kg", "lb") else 3
    for number, metrics in enumerate(plan.metrics, 1):
        for name, load, max_load in metrics.axle_loads:
            yield number, name, round(load, decimals), max_load, load / max_load if max_load else None


def _list_cargo(plan: Plan) -> Iterator[Row]:
    boxes, units = plan.job.boxes, plan.job.units
    format_details = cache(lambda type_index: formatting.format_box_details(boxes[type_index], units))
    for number, load in enumerate(plan.box_loads, 1):
        for type_index, count in load.counts_by_type.items():
            yield (
                number,
                boxes[type_index].id,
                count,
                format_details(type_index),
                boxes[type_index].description or None,
            )


def _list_steps(plan: Plan) -> Iterator[Row]:
    for number, load in enumerate(plan.loads, 1):
        for step in find_steps(load):
            yield number, *_list_step_cells(plan, step)


def _list_step_cells(plan: Plan, step: Step) -> Row:
    labels = formatting.format_container_step(plan, step), plan.cargo_types[step.type_index].id
    return step.number, *labels, step.box_count, *step.counts, *step.corner, *step.size


def _list_pallet_steps(plan: Plan) -> Iterator[Row]:
    for index, *_ in plan.pallet_layouts:
        for step in find_steps(plan.pallets[index]):
            yield plan.pallet_layout_names[index], *_list_step_cells(plan, step)


def _list_pallets(plan: Plan) -> Iterator[Row]:
    for number, (load, placements) in enumerate(zip(plan.loads, plan.pallet_placements, strict=True), 1):
        rows = load.to_rows()
        for index, placement_index, *_ in placements:
            pallet, box = plan.pallets[index], plan.cargo_types[len(plan.job.boxes) + index]
            layer_counts = plan.pallet_stage.metrics[index].layer_counts
            yield (
                *(index + 1, plan.pallet_layout_names[index], pallet.container.id, number),
                *(formatting.format_pallet_contents(plan, index), len(pallet.type_indices)),
                formatting.format_layers(layer_counts) if layer_counts else None,
                *(round_for_output(box.weight), box.stop, box.group, *rows[placement_index]),
            )
