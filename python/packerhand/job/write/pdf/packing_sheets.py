"""A packer's sheet for each order of a batch: its cartons, and what goes into each, layer by layer."""

import math
from collections.abc import Iterable
from datetime import date
from itertools import batched, chain

from packerhand.job import formatting
from packerhand.job.model import Box, Units
from packerhand.job.parcels import OwnPackaging, ResolvedBox, count_items, get_segregation_class
from packerhand.job.plan import Load, Plan
from packerhand.job.steps import Step, find_sections, get_view_axes
from packerhand.job.write.pdf.diagrams import View
from packerhand.job.write.pdf.pages import LEFT, RIGHT, PageWriter
from packerhand.job.write.style import MUTED_COLOUR, WARNING_COLOUR, get_colour

_VIEWS_PER_ROW, _VIEW_GAP, _MAX_VIEW_HEIGHT, _CAPTION_HEIGHT = 4, 12, 100, 16
_COLUMNS = (14, 48, 210, 325)  # step, boxes, size as placed, handling


def render_packing_sheets(orders: Iterable[tuple[str, Plan | str]]) -> bytes:
    """Each order starts a page. `orders` has its name, and its plan or else an error message."""
    pages = PageWriter("Packing sheets", date.today().isoformat())
    for name, plan in orders:
        pages.footer = title = f"Order {formatting.format_id(name)}"
        pages.add_bookmark(title)
        pages.write_line(title, 20)
        if isinstance(plan, str):
            pages.write_line(f"Not packed: {formatting.escape_unprintable(plan, 1000)}", 11, WARNING_COLOUR)
        else:
            _write_order(pages, plan)
        pages.end_page()
    return pages.canvas.getpdfdata()


def _write_order(pages: PageWriter, plan: Plan) -> None:
    boxes = plan.job.boxes
    item_count = sum(count_items(boxes[index]) * count for index, count in plan.counts_by_type.items())
    parcels = formatting.pluralize(len(plan.loads), "parcel")
    pages.write_line(f"{formatting.pluralize(item_count, 'item')} in {parcels}", 11)
    for entry in plan.unplaced:
        pages.write_line(f"Not packed: {formatting.format_unplaced(entry)}", 11, WARNING_COLOUR)
    for index, load in enumerate(plan.loads):
        _write_parcel_heading(pages, plan, index)
        sections = find_sections(load)
        if not isinstance(load.container, OwnPackaging):
            _draw_sections(pages, load, sections, [get_colour(each) for each in range(len(boxes))])
        pages.write_row(_COLUMNS, ("Step", "Item", "Size as placed", "How"), MUTED_COLOUR)
        for step in chain.from_iterable(sections):
            cells = _format_step(step, boxes[step.type_index], load, plan.job.units)
            pages.write_row(_COLUMNS, cells, swatch_colour=get_colour(step.type_index), has_checkbox=True)
    pages.write_signature_line("Packed by")


def _write_parcel_heading(pages: PageWriter, plan: Plan, index: int) -> None:
    container, units, charge = plan.loads[index].container, plan.job.units, plan.charges[index]
    name = "no carton" if isinstance(container, OwnPackaging) else formatting.format_id(container.id)
    pages.reserve_height(_MAX_VIEW_HEIGHT + 90)
    pages.write_heading(f"Parcel {index + 1} of {len(plan.loads)}: {name}")
    parts = [formatting.format_size(container.size, units)]
    if charge.gross_weight:
        parts.append(f"gross weight {formatting.format_quantity(charge.gross_weight, units.weight)}")
    if charge.billable_weight > charge.gross_weight:
        parts.append(f"billed as {formatting.format_quantity(charge.billable_weight, units.weight)}")
    pages.write_line(", ".join(parts), 9, MUTED_COLOUR)


def _draw_sections(pages: PageWriter, load: Load, sections: list[list[Step]], colours: list[str]) -> None:
    """One view through the opening for each section, over the earlier steps in grey."""
    pitch, earlier = (RIGHT - LEFT + _VIEW_GAP) / _VIEWS_PER_ROW, list[Step]()
    right, up, _ = get_view_axes(load)
    view = View(load.container, right, up, pitch - _VIEW_GAP, _MAX_VIEW_HEIGHT)
    direction = "from above" if load.container.loading == "top" else "from the opening"
    for row in batched(sections, _VIEWS_PER_ROW, strict=False):
        pages.advance_line(view.height + _CAPTION_HEIGHT + 6)
        for column, steps in enumerate(row):
            x = LEFT + column * pitch
            with view.draw_at(pages, x, pages.y + _CAPTION_HEIGHT):
                view.draw_background(earlier)
                view.draw_steps(steps, colours)
            caption = formatting.format_numbers("Step", [step.number for step in steps])
            caption += "" if earlier else f", {direction}"
            pages.draw_text(x, pages.y + 5, caption, 8, MUTED_COLOUR, x + pitch - _VIEW_GAP)
            earlier += steps


def _format_step(step: Step, box: Box, load: Load, units: Units) -> tuple[str, str, str, str]:
    if isinstance(load.container, OwnPackaging):
        notes = ["ship as it is"]
    elif math.isclose(step.size[2], box.height, rel_tol=1e-6):
        notes = ["upright"]
    else:
        notes = ["on its side" if math.isclose(step.size[2], box.width, rel_tol=1e-6) else "on end"]
    if step.counts[2] > 1:
        notes.append(f"stacked {step.counts[2]} high")
    if isinstance(box, ResolvedBox) and box.item.padding:
        notes.append(f"pad {formatting.format_quantity(box.item.padding, units.length)} on each side")
    if box.max_load == 0:
        notes.append("nothing on top")
    if name := get_segregation_class(box):
        notes.append(formatting.format_id(name))
    size = formatting.format_size(step.size, units)
    name = formatting.append_description(formatting.format_id(box.id), box)
    return str(step.number), f"{step.box_count:,} x {name}", size, ", ".join(notes)
