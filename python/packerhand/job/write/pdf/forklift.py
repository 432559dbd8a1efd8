"""The PDF's loading order for a container that holds only pallets: one row for each forklift move."""

import numpy as np

from packerhand.job import formatting
from packerhand.job.model import Container
from packerhand.job.plan import Plan
from packerhand.job.steps import Step, find_steps
from packerhand.job.write.pdf.instructions import Locator
from packerhand.job.write.pdf.pages import PageWriter
from packerhand.job.write.style import MUTED_COLOUR

_COLUMNS = (16, 62, 194, 244, 292, 406)
_NOTE = (
    "The letter is the layout. Across is the side that faces the door. Left and right are seen from there."
)
_MAX_ROW_HEIGHT = 50
_TOLERANCE = 1e-6


def list_pallet_steps(plan: Plan, index: int) -> list[Step]:
    """The steps of a container without loose boxes, with the numbers of their pallets."""
    box_type_count = len(plan.job.boxes)
    return [
        step._replace(number=step.type_index - box_type_count + 1) for step in find_steps(plan.loads[index])
    ]


def find_lower_pallets(steps: list[Step]) -> dict[int, int]:
    """The number of the pallet under the centre of each raised one."""
    lows = np.array([step.corner for step in steps])
    highs = lows + [step.size for step in steps]
    lower_numbers = {}
    for index in np.flatnonzero(lows[:, 2] > _TOLERANCE):
        centre = (lows[index, :2] + highs[index, :2]) / 2
        is_below = ((lows[:, :2] < centre) & (centre < highs[:, :2])).all(axis=1) & (
            lows[:, 2] < lows[index, 2]
        )
        if is_below.any():
            lower_numbers[steps[index].number] = steps[
                np.where(is_below, lows[:, 2], -np.inf).argmax()
            ].number
    return lower_numbers


def name_stacks(steps: list[Step]) -> dict[int, str]:
    """A name such as "5/6" for each pallet, which lists those under it from the floor up."""
    lower_numbers, names = find_lower_pallets(steps), dict[int, str]()
    for step in sorted(steps, key=lambda step: step.corner[2]):
        lower = lower_numbers.get(step.number)
        names[step.number] = f"{names[lower]}/{step.number}" if lower else str(step.number)
    return names


def write_loading_order(
    pages: PageWriter,
    plan: Plan,
    container: Container,
    steps: list[Step],
    locator: Locator,
    colours: list[str],
    has_stops: bool,
) -> None:
    units, lower_numbers = plan.job.units, find_lower_pallets(steps)
    pages.write_heading("Loading order")
    pages.write_line(_NOTE, 8, MUTED_COLOUR)
    origin = "door" if container.loading == "door" else "back"
    headings = "Pallet", "Contents", "Weight", "Across", f"From the {origin}", "Side"
    headed_page = 0
    for step in steps:
        pages.reserve_height(_MAX_ROW_HEIGHT)
        if headed_page != (headed_page := pages.canvas.getPageNumber()):
            pages.write_row(_COLUMNS, headings)
        index, box = step.number - 1, plan.cargo_types[step.type_index]
        contents = [formatting.format_pallet_contents(plan, index)]
        contents += [f"stop {box.stop}"] if has_stops else []
        contents += [f"group {formatting.escape_unprintable(box.group)}"] if box.group else []
        lower = lower_numbers.get(step.number)
        cells = (
            f"{step.number} ({plan.pallet_layout_names[index]})",
            "; ".join(contents),
            formatting.format_quantity(box.weight, units.weight) if box.weight else "",
            formatting.format_quantity(step.size[1], units.length),
            locator.format_range(step.corner[0], step.get_end(0), 0).partition(" from ")[0],
            f"on pallet {lower}"
            if lower
            else locator.format_side(step).replace("the ", "").removesuffix(" wall"),
        )
        pages.write_row(_COLUMNS, cells, swatch_colour=colours[step.type_index], has_checkbox=True)
