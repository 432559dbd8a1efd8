"""Terminal output: tables and the summary of a plan."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from packerhand.job import formatting
from packerhand.job.formatting import escape_unprintable, format_quantity, pluralize
from packerhand.job.plan import Plan
from packerhand.job.write import write_plan
from packerhand.search.planner import Planner
from packerhand.search.settings import Settings

_NON_TERMINAL_WIDTH = 200
_QUICK_EFFORT = 20
MAX_ROWS = 10
MAX_GAPS = 2  # named for each container
MAX_WARNINGS = 10
MAX_NAMES = 4  # unplaced box ids per reason
_GAP_LABELS = {"front": "door side"}  # to a driver, the front is the other end


def report_plan(plan: Plan, outputs: Sequence[Path], title: str | None, as_json: bool) -> None:
    """Write `outputs` and print the plan; with `as_json`, only its warnings, on standard error."""
    for path in outputs:
        write_plan(plan, path, title=title)
    if as_json:
        print_warnings(plan)
    else:
        print_plan(plan)
        if outputs:
            typer.echo(f"Wrote {', '.join(map(str, outputs))}.")


def print_table(rows: Sequence[Mapping[str, str]], text_columns: Collection[str], title: str = "") -> None:
    """Each row maps headings to cells. Only `text_columns` are left-aligned; empty columns are omitted."""
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = max(console.width, _NON_TERMINAL_WIDTH)
    all_headings = dict.fromkeys(heading for row in rows for heading in row)
    headings = [heading for heading in all_headings if any(row.get(heading) for row in rows)]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(heading, justify="left" if heading in text_columns else "right", overflow="fold")
    for row in rows:
        table.add_row(*(row.get(heading, "") for heading in headings))
    if title:
        console.print(title, style="bold", soft_wrap=True)
    console.print(table)


def print_plan(plan: Plan) -> None:
    """The containers on standard output, and any warnings on standard error."""
    console = Console(markup=False, emoji=False, highlight=False)
    if layouts := plan.pallet_layouts:
        rows = [_format_pallet_row(plan, layout) for layout in layouts[:MAX_ROWS]]
        print_table(rows, ("Layout", "Pallet", "Contents", "Layers"))
        if len(layouts) > MAX_ROWS:
            console.print(f"  and {pluralize(len(layouts) - MAX_ROWS, 'more layout')} (see -o plan.pdf)")
        console.print()
    if plan.loads:
        rows = [_format_row(plan, indices) for indices in _group_loads(plan)]
        print_table(rows, ("Container", "Layers", "Gaps to brace"))
    for line in _format_axle_loads(plan):
        console.print(line, soft_wrap=True)
    console.print(f"{formatting.format_summary(plan)} ({plan.seconds:.1f} s)", style="bold", soft_wrap=True)
    if proof := formatting.format_proof(plan):
        console.print(proof, style="green" if plan.proof else "", soft_wrap=True)
    print_warnings(plan)


def print_warnings(plan: Plan) -> None:
    """Print the unplaced boxes and the other warnings on standard error."""
    console = Console(stderr=True, markup=False, emoji=False, highlight=False)
    for line in (*_format_unplaced(plan), *_format_other_warnings(plan)):
        console.print(line, style="yellow", soft_wrap=True)


def _format_unplaced(plan: Plan) -> Iterator[str]:
    if not plan.unplaced:
        return
    yield f"Warning: {pluralize(plan.unplaced_count, 'box')} not placed"
    by_reason = defaultdict(list)
    for entry in plan.unplaced:
        by_reason[entry.reason].append(entry)
    for reason, entries in list(by_reason.items())[:MAX_ROWS]:
        names = ", ".join(
            f"{entry.quantity:,} x {escape_unprintable(entry.box)}" for entry in entries[:MAX_NAMES]
        )
        others = sum(entry.quantity for entry in entries[MAX_NAMES:])
        yield f"  {names}{f' and {others:,} more' if others else ''}: {escape_unprintable(reason, 200)}"
    if len(by_reason) > MAX_ROWS:
        yield f"  and more, for {pluralize(len(by_reason) - MAX_ROWS, 'other reason')} (see -o plan.json)"


def _format_other_warnings(plan: Plan) -> Iterator[str]:
    warnings = [warning for warning in plan.warnings if warning.code != "unplaced"]
    # The codes that most containers have come last, so that they cannot displace the others.
    warnings.sort(key=lambda warning: warning.code in ("void", "tipped"))
    yield from (f"Warning: {formatting.format_warning(warning)}" for warning in warnings[:MAX_WARNINGS])
    if len(warnings) > MAX_WARNINGS:
        yield f"  and {pluralize(len(warnings) - MAX_WARNINGS, 'more warning')} (see -o plan.json)"


def _format_axle_loads(plan: Plan) -> Iterator[str]:
    """A line under the table for each vehicle: four axles would not fit in a column."""
    vehicles = [(number, each.axle_loads) for number, each in enumerate(plan.metrics, 1) if each.axle_loads]
    for number, axle_loads in vehicles[:MAX_ROWS]:
        yield f"Axle loads of #{number}: {formatting.format_axle_loads(axle_loads, plan.job.units)}"
    if len(vehicles) > MAX_ROWS:
        yield f"  and those of {pluralize(len(vehicles) - MAX_ROWS, 'more vehicle')} (see -o plan.json)"


def _group_loads(plan: Plan) -> list[range]:
    """The load indices of each table row. Above MAX_ROWS loads, runs of one container type share a row."""
    count = len(plan.loads)
    starts = list(range(count))
    if count > MAX_ROWS:
        ids = [load.container.id for load in plan.loads]
        changes = [index for index in range(1, count - 1) if ids[index] != ids[index - 1]]
        starts = [0, *changes[: MAX_ROWS - 2], count - 1]
    return [range(start, end) for start, end in zip(starts, [*starts[1:], count], strict=True)]


def _format_pallet_row(plan: Plan, layout: list[int]) -> dict[str, str]:
    index, units = layout[0], plan.job.units
    pallet, loaded = plan.pallets[index], plan.cargo_types[len(plan.job.boxes) + index]
    counts, layer_counts = pallet.counts_by_type, plan.pallet_stage.metrics[index].layer_counts
    name = escape_unprintable(plan.job.boxes[next(iter(counts))].id, 24)
    return {
        "Layout": plan.pallet_layout_names[index],
        "Pallet": f"{len(layout):,} x {escape_unprintable(pallet.container.id, 24)}",
        "Contents": name if len(counts) == 1 else pluralize(len(counts), "product"),
        "Boxes": f"{len(pallet.type_indices):,}",
        "Layers": formatting.format_layers(layer_counts) if layer_counts else "",
        "Height": format_quantity(loaded.height, units.length),
        "Weight": format_quantity(loaded.weight, units.weight) if loaded.weight else "",
    }


def _format_row(plan: Plan, indices: range) -> dict[str, str]:
    units = plan.job.units
    loads, metrics = plan.box_loads[indices.start : indices.stop], plan.metrics[indices.start : indices.stop]
    ids = {load.container.id for load in loads}
    name = escape_unprintable(loads[0].container.id, 24) if len(ids) == 1 else "mixed"
    weight = sum(each.weight for each in metrics)
    gaps = sorted((gap for each in metrics for gap in each.gaps), key=lambda gap: -gap.span)
    if len(indices) == 1:
        bracing = ", ".join(
            f"{_GAP_LABELS.get(gap.where, gap.where)} {format_quantity(gap.span, units.length)}"
            for gap in gaps[:MAX_GAPS]
        )
        bracing += f", {len(gaps) - MAX_GAPS} more" if len(gaps) > MAX_GAPS else ""
    else:
        bracing = (
            f"{pluralize(len(gaps), 'gap')}, up to {format_quantity(gaps[0].span, units.length)}"
            if gaps
            else ""
        )
    pallet_count = sum(len(plan.pallet_placements[index]) for index in indices) if plan.pallets else 0
    layer_counts, *other_layer_counts = {each.layer_counts for each in metrics}
    return {
        "#": f"{indices.stop}" if len(indices) == 1 else f"{indices.start + 1}-{indices.stop}",
        "Container": name if len(indices) == 1 else f"{len(indices)} x {name}",
        "Pallets": f"{pallet_count:,}" if pallet_count else "",
        "Boxes": f"{sum(len(load.type_indices) for load in loads):,}",
        "Layers": formatting.format_layers(layer_counts) if layer_counts and not other_layer_counts else "",
        "Steps": f"{sum(each.step_count for each in metrics):,}",
        "Fill": f"{sum(load.volume for load in loads) / sum(load.container.volume for load in loads):.1%}",
        "Weight": format_quantity(weight, units.weight) if weight else "",
        "Gaps to brace": bracing,
    }


def format_offline_comparison(plan: Plan, settings: Settings) -> str:
    """The fill that an online plan loses to an offline one; empty if one container holds all boxes."""
    if not plan.loads or (len(plan.loads) == 1 and not plan.unplaced):
        return ""
    offline_settings = Settings(effort=_QUICK_EFFORT, seed=settings.seed, threads=settings.threads)
    offline = Planner(offline_settings).plan_job(plan.job)
    summary = f"{pluralize(offline.placed, 'box')} in {pluralize(len(offline.loads), 'container')}"
    fill_loss = 100 * (offline.fill - plan.fill)
    loss_text = f"{fill_loss:.1f} points of fill" if fill_loss >= 0.05 else "no fill"
    return f"Online gives up {loss_text}: a quick offline plan has {summary}, {offline.fill:.1%} full."
