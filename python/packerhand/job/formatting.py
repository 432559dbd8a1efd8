"""Text formatting of plans, shared by all outputs."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from packerhand.job.gaps import Gap
    from packerhand.job.model import Box, Job, Units
    from packerhand.job.plan import Load, LoadMetrics, Plan, PlanWarning, Unplaced
    from packerhand.job.statics import AxleLoad
    from packerhand.job.steps import Step, Triple

_MAX_LISTED_ITEMS = 5  # in one warning
_MAX_LAYER_RUNS = 3  # of equal layers, that are named
_MAX_TITLE_NUMBERS_LENGTH = 40
_MAX_TEXT_LENGTH = 1000  # of an id or a reason in a warning

# Decimals by unit: about 1 mm or 1 kg. Small values get more, up to `_MIN_SIGNIFICANT_DIGITS`.
_DECIMALS = {"mm": 0, "cm": 1, "dm": 2, "m": 3, "in": 2, "ft": 2, "g": 0, "kg": 0, "lb": 0, "t": 2}
_APPROXIMATE_DECIMALS = {"mm": -1, "cm": 0, "dm": 1, "m": 2, "in": 0, "ft": 1}  # about 1 cm or 1 in
_MIN_SIGNIFICANT_DIGITS = 3

_PROOFS = {
    "no_more_boxes": "No more boxes fit.",
    "lowest_cost": "No cheaper set of containers exists.",
    "fewest_containers": "No plan uses fewer containers.",
    "smallest_container": "No smaller container holds these boxes.",
}
_SLIDE_DIRECTIONS = {
    "back": "towards the back wall",
    "front": "towards the door",
    "left": "to the left",
    "right": "to the right",
    "inside": "within the load",
}
_GAP_LOCATIONS = {
    "back": "at the back wall",
    "left": "on the left",
    "right": "on the right",
    "front": "in the front of the load",
    "door": "at the door",
    "inside": "inside the load",
}


def escape_unprintable(text: str, limit: int = 60) -> str:
    """Escape control characters, and elide the middle of `text` if it exceeds `limit` characters."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " if c.isspace() else ascii(c)[1:-1] for c in text)
    if len(text) > limit:
        text = f"{text[: limit - 3 - limit // 3]}...{text[-(limit // 3) :]}"
    return text


def format_number(value: float, unit: str | None = None) -> str:
    """Round to the usual precision of `unit`, which is not appended; without one, to 5 significant digits."""
    if unit in _DECIMALS:
        return _format_rounded(value, _DECIMALS[unit], _MIN_SIGNIFICANT_DIGITS)
    return _format_rounded(value, 0, 5)


def format_quantity(value: float, unit: str | None) -> str:
    return _append_unit(format_number(value, unit), unit)


def format_approximate_length(value: float, unit: str | None) -> str:
    """Round a length that nobody measures exactly, such as a void's. `unit` is not appended."""
    return _format_rounded(value, _APPROXIMATE_DECIMALS[unit], 2) if unit else _format_rounded(value, 0, 3)


def _format_rounded(value: float, decimals: int, min_significant_digits: int) -> str:
    """Round half up, and omit trailing zeros. A value below 1e-6 is rounding error."""
    if abs(value) < 1e-6:
        return "0"
    decimals = max(decimals, min_significant_digits - 1 - math.floor(math.log10(abs(value))))
    text = f"{round(value * (1 + 1e-15), decimals):,.{max(decimals, 0)}f}"
    return text.rstrip("0").rstrip(".") if decimals > 0 else text


def _append_unit(text: str, unit: str | None) -> str:
    return f"{text} {unit}" if unit else text


def to_sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:].removesuffix('.')}."


def format_list(items: Iterable[str], count: int, separator: str = ", ") -> str:
    """The first few of `count` items, and how many are omitted."""
    text = separator.join(islice(items, _MAX_LISTED_ITEMS))
    return f"{text} and {count - _MAX_LISTED_ITEMS:,} more" if count > _MAX_LISTED_ITEMS else text


def format_numbers(noun: str, numbers: list[int]) -> str:
    """Such as "step 3" or "steps 3, 5 to 9", for ascending `numbers`."""
    ranges: list[list[int]] = []
    for number in numbers:
        if ranges and ranges[-1][1] == number - 1:
            ranges[-1][1] = number
        else:
            ranges.append([number, number])
    parts = (f"{a}" if a == b else f"{a}, {b}" if a + 1 == b else f"{a} to {b}" for a, b in ranges)
    return f"{noun}{'s' if len(numbers) > 1 else ''} {', '.join(parts)}"


def format_id(id: str) -> str:
    """An id in full, with control characters escaped."""
    return escape_unprintable(id, _MAX_TEXT_LENGTH)


def append_description(label: str, box: Box, limit: int = 60) -> str:
    """Such as "A100 (Electric kettle)", for the `label` of `box`. `limit` is as in `escape_unprintable`."""
    is_redundant = box.description in ("", box.id)
    return label if is_redundant else f"{label} ({escape_unprintable(box.description, limit)})"


def format_box_name(box: Box) -> str:
    """The id and any description, each shortened."""
    return append_description(escape_unprintable(box.id), box)


def pluralize(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('x') else 's'}"


def format_size(sides: Triple, units: Units) -> str:
    return _append_unit(" x ".join(format_number(side, units.length) for side in sides), units.length)


def format_summary(plan: Plan) -> str:
    """Such as "117 of 120 boxes in 1 container, 69.0% full, 1,112 kg"."""
    total_count = plan.placed + plan.unplaced_count
    boxes = pluralize(total_count, "box")
    if plan.unplaced_count:
        boxes = f"{plan.placed:,} of {boxes}"
    if not plan.loads:
        return f"{boxes} placed"
    if plan.pallets:
        palletized_count = sum(len(pallet.type_indices) for pallet in plan.pallets)
        pallets = f"on {pluralize(len(plan.pallets), 'pallet')}"
        boxes += f" ({palletized_count:,} {pallets})" if palletized_count < plan.placed else f" {pallets}"
    parts = [f"{boxes} in {pluralize(len(plan.loads), 'container')}", f"{plan.fill:.1%} full"]
    if plan.weight:
        parts.append(format_quantity(plan.weight, plan.job.units.weight))
    if plan.cost is not None:
        parts.append(f"cost {_format_cost(plan.cost)}")
    return ", ".join(parts)


def format_totals(plan: Plan) -> dict[str, str]:
    """The plan's totals by label."""
    total = f" of {plan.placed + plan.unplaced_count:,}" if plan.unplaced_count else ""
    fields = {"Boxes": f"{plan.placed:,}{total}"}
    if plan.pallets:
        fields["Pallets"] = f"{len(plan.pallets):,}"
    if plan.loads:
        fields |= {"Containers": f"{len(plan.loads):,}", "Fill": f"{plan.fill:.1%}"}
    if plan.weight:
        fields["Weight"] = format_quantity(plan.weight, plan.job.units.weight)
    if plan.cost:
        fields["Cost"] = _format_cost(plan.cost)
    return fields


def format_proof(plan: Plan) -> str:
    """A sentence that names `plan.proof`, or else a lower bound; empty if both are trivial."""
    if proof := plan.proof:
        return _PROOFS[proof]
    if len(plan.loads) < 2 or plan.optimal:
        return ""
    if plan.cost and plan.min_cost and plan.min_cost < plan.cost:
        return f"Containers for the placed boxes cost at least {_format_cost(plan.min_cost)}."
    if plan.min_containers and 1 < plan.min_containers < len(plan.loads):
        return f"The placed boxes need at least {pluralize(plan.min_containers, 'container')}."
    return ""


def format_warning(warning: PlanWarning) -> str:
    """The message, after its container's number if it has one."""
    message = escape_unprintable(warning.message, 10 * _MAX_TEXT_LENGTH)
    return f"Container {warning.container}: {message}" if warning.container else message


def format_unplaced_warning(plan: Plan) -> str:
    entries = [entry for entry in plan.unplaced if entry.quantity]
    items = (f"{entry.quantity:,} x {format_id(entry.box)} ({format_id(entry.reason)})" for entry in entries)
    return f"{pluralize(plan.unplaced_count, 'box')} left out: {format_list(items, len(entries))}."


def format_tipped_warning(counts_by_type: Counter[int], job: Job) -> str:
    items = (f"{count:,} x {format_id(job.boxes[index].id)}" for index, count in counts_by_type.most_common())
    return f"{pluralize(counts_by_type.total(), 'box')} tipped: {format_list(items, len(counts_by_type))}."


def format_split_group_warning(group: str, container_numbers: Sequence[int]) -> str:
    numbers = format_list(map(str, container_numbers), len(container_numbers))
    return f"Group {format_id(group)} is split between containers {numbers}."


def format_void_warning(gaps: Sequence[Gap], units: Units) -> str:
    largest = format_gap(max(gaps, key=lambda gap: gap.span), units)
    return f"{pluralize(len(gaps), 'void')} to brace{'; the largest' if len(gaps) > 1 else ''}: {largest}."


def format_title(plan: Plan, index: int, identical_count: int = 1) -> str:
    """The title of `identical_count` consecutive identical loads, starting at `index`."""
    first, last = index + 1, index + identical_count
    label = f"Container {first}" if first == last else f"Containers {first} to {last}"
    return f"{label} of {len(plan.loads)}: {escape_unprintable(plan.loads[index].container.id)}"


def format_caption(plan: Plan, index: int) -> str:
    """Such as "117 boxes, 69.0% full, 1,112 kg, 60 cm free", of one container."""
    load, metrics, units = plan.box_loads[index], plan.metrics[index], plan.job.units
    parts = [pluralize(len(load.type_indices), "box"), f"{load.fill:.1%} full"]
    if placements := plan.pallet_placements[index]:
        parts.insert(0, pluralize(len(placements), "pallet"))
    if metrics.layer_counts:
        parts.insert(1, format_layers(metrics.layer_counts))
    if metrics.weight:
        parts.append(format_quantity(metrics.weight, units.weight))
    if load.container.loading == "door":
        parts.append(f"{format_quantity(metrics.free_length, units.length)} free")
    return ", ".join(parts)


def format_layers(layer_counts: Sequence[int]) -> str:
    """Such as "6 layers of 8 + 1 of 3", from the floor up."""
    runs = [(len(list(run)), box_count) for box_count, run in groupby(layer_counts)]
    if len(runs) > _MAX_LAYER_RUNS:
        return f"{len(layer_counts):,} layers of {min(layer_counts):,} to {max(layer_counts):,}"
    (layer_count, box_count), *others = runs
    parts = (f"{layer_count:,} of {box_count:,}" for layer_count, box_count in others)
    return " + ".join((f"{pluralize(layer_count, 'layer')} of {box_count:,}", *parts))


def format_pallet_title(plan: Plan, layout: Sequence[int]) -> str:
    """Such as "Layout A: pallets 1 to 12". `layout` is an element of `plan.pallet_layouts`."""
    numbers = format_numbers("pallet", [index + 1 for index in layout])
    if len(numbers) > _MAX_TITLE_NUMBERS_LENGTH:
        numbers = pluralize(len(layout), "pallet")
    return f"Layout {plan.pallet_layout_names[layout[0]]}: {numbers}"


def format_pallet_contents(plan: Plan, pallet_index: int) -> str:
    """Such as "48 x kettle, 12 x mug", with the most numerous boxes first."""
    counts, boxes = Counter(plan.pallets[pallet_index].counts_by_type), plan.job.boxes
    items = (f"{count:,} x {format_box_name(boxes[index])}" for index, count in counts.most_common())
    return format_list(items, len(counts))


def format_pallet_label(plan: Plan, pallet_index: int) -> str:
    """Such as "Pallet 7 (layout A): 48 x kettle"."""
    layout = plan.pallet_layout_names[pallet_index]
    return f"Pallet {pallet_index + 1} (layout {layout}): {format_pallet_contents(plan, pallet_index)}"


def format_pallet_caption(plan: Plan, pallet_index: int) -> str:
    """Such as "48 boxes, 176.4 cm high, 409 kg, 6 layers of 8", with the deck and the tare."""
    box, units = plan.cargo_types[len(plan.job.boxes) + pallet_index], plan.job.units
    layer_counts = plan.pallet_stage.metrics[pallet_index].layer_counts
    parts = [pluralize(len(plan.pallets[pallet_index].type_indices), "box")]
    parts.append(f"{format_quantity(box.height, units.length)} high")
    parts += [format_quantity(box.weight, units.weight)] if box.weight else []
    return ", ".join([*parts, format_layers(layer_counts)] if layer_counts else parts)


def format_pallet_metrics(plan: Plan, pallet_index: int) -> dict[str, str]:
    """The metrics of one pallet by label."""
    pallet, metrics = plan.pallets[pallet_index], plan.pallet_stage.metrics[pallet_index]
    box, units = plan.cargo_types[len(plan.job.boxes) + pallet_index], plan.job.units
    deck = pallet.container
    fields = format_load_metrics(pallet, metrics, units)
    del fields["Inside"], fields["Free height"]
    deck_size = format_size((deck.length, deck.width, deck.deck_height), units)
    fields = {
        "Deck": f"{escape_unprintable(deck.id)}, {deck_size}",
        "Loaded size": format_size(box.size, units),
    } | fields
    if box.weight:
        fields["Gross weight"] = format_quantity(box.weight, units.weight)
    if any(each.stop > 1 for each in plan.job.boxes):
        fields["Stop"] = str(box.stop)
    return fields | ({"Group": escape_unprintable(box.group, 200)} if box.group else {})


def format_container_metrics(plan: Plan, index: int) -> dict[str, str]:
    """The metrics of one container by label. The boxes and the fill are those on its pallets too."""
    fields = format_load_metrics(plan.box_loads[index], plan.metrics[index], plan.job.units)
    if placements := plan.pallet_placements[index]:
        return {"Inside": fields["Inside"], "Pallets": f"{len(placements):,}"} | fields
    return fields


def format_container_step(plan: Plan, step: Step) -> str:
    """`format_step_action`, or for a pallet its label and stop."""
    if (index := step.type_index - len(plan.job.boxes)) < 0:
        return format_step_action(step, plan.job)
    text, stop = format_pallet_label(plan, index), plan.cargo_types[step.type_index].stop
    return f"{text} (stop {stop})" if stop > 1 else text


def format_load_metrics(load: Load, metrics: LoadMetrics, units: Units) -> dict[str, str]:
    """The metrics of one load by label."""
    container = load.container
    fields = {
        "Inside": format_size(container.size, units),
        "Boxes": f"{len(load.type_indices):,}",
        "Steps": f"{metrics.step_count:,}",
        "Fill": f"{load.fill:.1%}",
    }
    if metrics.layer_counts:
        fields["Layers"] = format_layers(metrics.layer_counts)
    if metrics.weight:
        payload = "" if container.max_weight is None else f"{format_number(metrics.weight, units.weight)} of "
        fields["Weight"] = payload + format_quantity(container.max_weight or metrics.weight, units.weight)
    if container.loading == "door":
        fields["Free length"] = format_quantity(metrics.free_length, units.length)
    else:
        fields["Free height"] = format_quantity(metrics.free_height, units.length)
    if metrics.centre:
        x, y, z = (format_approximate_length(value, units.length) for value in metrics.centre)
        fields["Centre of gravity"] = (
            f"{x} from the back, {y} from the left, {_append_unit(z, units.length)} up"
        )
    if metrics.axle_loads:
        fields["Axle loads"] = format_axle_loads(metrics.axle_loads, units)
    return fields


def format_axle_load(axle_load: AxleLoad, units: Units) -> str:
    """Such as "9,120 of 10,685 kg", without the id."""
    _, load, max_load = axle_load
    if max_load is None:
        return format_quantity(load, units.weight)
    return f"{format_number(load, units.weight)} of {format_quantity(max_load, units.weight)}"


def format_axle_loads(axle_loads: Iterable[AxleLoad], units: Units) -> str:
    """Such as "kingpin 9,120 of 10,685 kg, trailer axles 18,300 of 24,000 kg"."""
    return ", ".join(f"{escape_unprintable(each.id)} {format_axle_load(each, units)}" for each in axle_loads)


def format_gap(gap: Gap, units: Units) -> str:
    """Such as "40 cm on the right (0 to 220 cm from the back)"."""
    unit = units.length

    def format_range(start: float, extent: float) -> str:
        low, high = (format_approximate_length(value, unit) for value in (start, start + extent))
        return _append_unit(f"{low} to {high}", unit)

    span = _append_unit(format_approximate_length(gap.span, unit), unit)
    along = f"{format_range(gap.x, gap.length)} from the back"
    across = f"{format_range(gap.y, gap.width)} from the left"
    if gap.slide is not None:
        heights = f"{format_range(gap.z, gap.height)} above the floor"
        return f"boxes can slide up to {span} {_SLIDE_DIRECTIONS[gap.where]} ({along}, {heights})"
    text = f"{span} {_GAP_LOCATIONS[gap.where]}"
    extent = {"left": along, "right": along, "back": across}.get(gap.where, f"{along}, {across}")
    return text if gap.where == "door" else f"{text} ({extent})"


def format_step_action(step: Step, job: Job) -> str:
    """Such as "12 x kettle, 3 wide, 4 high"."""
    box = job.boxes[step.type_index]
    stop = f" (stop {box.stop})" if box.stop > 1 else ""
    return f"{step.box_count:,} x {format_box_name(box)}{format_step_shape(step)}{stop}"


def format_step_shape(step: Step) -> str:
    """Such as ", 3 wide, 4 high"; empty for one box."""
    deep, wide, high = step.counts
    counts = {"wide": wide, "high": high, "deep": deep}
    return "".join(f", {count} {direction}" for direction, count in counts.items() if count > 1)


def format_step_position(step: Step, units: Units) -> str:
    """The minimum corner of a step and the oriented size of its boxes."""
    x, y, z = (format_number(value, units.length) for value in step.corner)
    deep, wide = (format_number(value, units.length) for value in step.size[:2])
    high = format_quantity(step.size[2], units.length)
    return f"From back {x}, left {y}, floor {z}; each {deep} deep, {wide} wide, {high} high"


def format_box_details(box: Box, units: Units) -> str:
    """The size, weight and handling constraints of a box type."""
    parts = [format_size(box.size, units)]
    if box.weight:
        parts.append(format_quantity(box.weight, units.weight))
    if set(box.vertical) == {"height"}:
        parts.append("this side up")
    if box.max_load is not None:
        parts.append(
            f"bears {format_quantity(box.max_load, units.weight)}" if box.max_load else "nothing on top"
        )
    if box.stop > 1:
        parts.append(f"stop {box.stop}")
    return ", ".join(parts)


def format_unplaced(entry: Unplaced) -> str:
    return f"{entry.quantity:,} x {escape_unprintable(entry.box)}: {escape_unprintable(entry.reason, 200)}"


def _format_cost(value: float) -> str:
    return f"{value:,.2f}".removesuffix(".00")
