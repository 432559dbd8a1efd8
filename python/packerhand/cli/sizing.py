"""`packer fit`, `packer size-carton` and `packer select-cartons`."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from packerhand.cli.options import (
    InputOptions,
    JobArgument,
    JobInputOptions,
    check_outputs,
    get_job_title,
    with_option_groups,
)
from packerhand.cli.progress import EMPTY_PLAN_EXIT_STATUS, notify_on_compile, show_progress
from packerhand.errors import JobError, format_value

if TYPE_CHECKING:
    from packerhand.search.sizing.capacity import Capacity
    from packerhand.search.sizing.carton_selection import CartonSelection, CartonUsage

_JsonOption = Annotated[
    bool, typer.Option("--json", help="Print the answer as JSON, and nothing else, on standard output.")
]
_PlanOutputOption = Annotated[
    list[Path] | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write the plan in this file's format. Repeatable."),
]
_ThreadsOption = Annotated[int | None, typer.Option(help="Cores to use.  [default: all]")]
_MaxSizeOption = Annotated[
    str | None, typer.Option(metavar="LxWxH", help="The greatest inside size, in the boxes' unit.")
]


@dataclass(frozen=True)
class SearchOptions:
    time_limit: Annotated[
        float | None, typer.Option(help="Seconds of search.  [default: 10; 2 for size-carton]")
    ] = None
    effort: Annotated[
        float | None, typer.Option(help="Bound work instead of time, for a repeatable answer.")
    ] = None
    seed: Annotated[int, typer.Option(help="Seed of the search's random choices.")] = 0

    @contextmanager
    def monitor_search(self) -> Iterator[dict[str, Any]]:
        """Yield the keywords of a search that shows its progress, and that Ctrl-C ends early."""
        from packerhand.search.monitor import Monitor

        monitor = Monitor()
        with notify_on_compile(), show_progress(lambda: monitor.progress, monitor.stop):
            yield {name: value for name, value in vars(self).items() if value is not None} | {
                "monitor": monitor
            }
        if monitor.stopped.is_set():
            typer.echo("Interrupted: this is the best answer so far.", err=True)


@with_option_groups
def fit(
    job: JobArgument,
    box: Annotated[str | None, typer.Option(metavar="ID", help="The box to count.")] = None,
    box_set: Annotated[
        str | None,
        typer.Option("--set", metavar="ID=N,...", help="Count whole sets, such as table=1,chair=4."),
    ] = None,
    *,
    input_options: JobInputOptions,
    output: _PlanOutputOption = None,
    as_json: _JsonOption = False,
    search_options: SearchOptions,
    threads: _ThreadsOption = None,
) -> None:
    """How many of a box, or how many sets, fit in the containers of a job's plan."""
    from packerhand.cli.report import report_plan
    from packerhand.job.read import read_job
    from packerhand.job.write import EXTENSIONS
    from packerhand.search.sizing.capacity import fit_boxes, parse_box_selection

    boxes, outputs = parse_box_selection(box, box_set), output or []
    check_outputs(outputs, EXTENSIONS, [job, *input_options.list_input_files()])
    parsed_job = read_job(job, input_options.to_read_options())
    with search_options.monitor_search() as keywords:
        capacity = fit_boxes(parsed_job, boxes, threads=threads, **keywords)
    if capacity.plan:
        report_plan(capacity.plan, outputs, get_job_title(job), as_json)
    typer.echo(json.dumps(capacity.to_dict()) if as_json else _format_capacity(capacity, box))
    if not capacity.plan:
        raise typer.Exit(EMPTY_PLAN_EXIT_STATUS)


@with_option_groups
def size_carton(
    job: JobArgument,
    max_size: _MaxSizeOption = None,
    step: Annotated[float | None, typer.Option(help="Make each side a multiple of this length.")] = None,
    *,
    input_options: InputOptions,
    output: _PlanOutputOption = None,
    as_json: _JsonOption = False,
    search_options: SearchOptions,
) -> None:
    """The smallest carton that holds all the boxes."""
    from packerhand.cli.report import report_plan
    from packerhand.job.formatting import format_size
    from packerhand.job.read import read_job
    from packerhand.job.write import EXTENSIONS, format_json
    from packerhand.search.sizing import smallest_carton

    if input_options.container:
        raise JobError("size-carton takes no --container; limit it with --max-size", "conflicting_options")
    max_sides, outputs = _parse_max_size(max_size), output or []
    check_outputs(outputs, EXTENSIONS, [job])
    parsed_job = read_job(job, replace(input_options.to_read_options(), needs_containers=False))
    with search_options.monitor_search() as keywords:
        plan = smallest_carton.size_carton(parsed_job, max_size=max_sides, step=step, **keywords)
    report_plan(plan, outputs, get_job_title(job), as_json)
    if as_json:
        typer.echo(format_json(plan), nl=False)
    else:
        size = format_size(plan.loads[0].container.size, plan.job.units)
        typer.echo(f"The smallest carton found is {size} inside.")


@with_option_groups
def select_cartons(
    orders: Annotated[Path, typer.Argument(metavar="ORDERS", help="A packing list of past orders.")],
    by: Annotated[str, typer.Option(metavar="COLUMN", help="The column that names each order.")],
    count: Annotated[int, typer.Option(metavar="K", help="How many carton sizes to stock.")],
    max_size: _MaxSizeOption = None,
    max_weight: Annotated[float | None, typer.Option(help="The payload of each carton.")] = None,
    step: Annotated[
        float | None, typer.Option(help="Make each side a multiple of this.  [default: 5 mm or 0.25 in]")
    ] = None,
    extra_cartons: Annotated[
        float, typer.Option(help="The mean number of cartons beyond the first that an order may take.")
    ] = 0.03,
    *,
    input_options: InputOptions,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the cartons as JSON, for --container."),
    ] = None,
    as_json: _JsonOption = False,
    search_options: SearchOptions,
    threads: _ThreadsOption = None,
) -> None:
    """The carton sizes to stock for a list of orders. --container gives the current ones, to compare."""
    from packerhand.files import atomic_write
    from packerhand.job.read import read_jobs_by
    from packerhand.search.sizing import carton_selection

    limits: dict[str, Any] = {"max_size": _parse_max_size(max_size), "max_weight": max_weight, "step": step}
    check_outputs([output] if output else [], (".json",), [orders, *(input_options.container or ())])
    jobs = read_jobs_by(orders, by, replace(input_options.to_read_options(), needs_containers=False))
    with search_options.monitor_search() as keywords:
        selection = carton_selection.select_cartons(
            jobs, count, extra_cartons=extra_cartons, threads=threads, **limits | keywords
        )
    if output:
        with atomic_write(output) as temporary_path:
            temporary_path.write_text(json.dumps(selection.to_container_file(), indent=2) + "\n")
    if as_json:
        typer.echo(json.dumps(selection.to_dict()))
    else:
        _print_selection(selection)
        if output:
            typer.echo(f"Wrote {output}.")


def _parse_max_size(text: str | None) -> list[float] | None:
    try:
        return None if text is None else [float(side) for side in re.split(r"[x*\u00d7]", text.lower())]
    except ValueError:
        raise JobError(f"--max-size: {format_value(text)} is not a size (LxWxH)", "invalid_value") from None


def _format_capacity(capacity: Capacity, box: str | None) -> str:
    from packerhand.job.formatting import format_id, pluralize

    contents = " and ".join(f"{count:,} x {format_id(name)}" for name, count in capacity.box_set.items())
    found = (
        f"{capacity.count:,} x {format_id(box)}"
        if box
        else f"{pluralize(capacity.count, 'set')} of {contents}"
    )
    difference = capacity.count - capacity.ordered_count
    comparison = f"{abs(difference):,} {'fewer' if difference < 0 else 'more'} than"
    return (
        f"There is room for {found}: {comparison if difference else 'no more than'} the job's "
        f"{capacity.ordered_count:,}. Volume and weight allow at most {capacity.upper_bound:,}."
    )


def _print_selection(selection: CartonSelection) -> None:
    from packerhand.cli.report import print_table
    from packerhand.job.formatting import format_size, pluralize

    def format_usage(usage: CartonUsage) -> str:
        unplaced = f", {pluralize(usage.unplaced_count, 'box')} not placed" if usage.unplaced_count else ""
        return f"{pluralize(sum(usage.counts), 'carton')}, {usage.fill:.1%} full{unplaced}"

    selected, current = selection.selected, selection.current
    rows = [
        {"Inside size": format_size(carton.size, selection.units), "Used": f"{count:,}"}
        for carton, count in zip(selected.cartons, selected.counts, strict=True)
    ]
    print_table(rows, ("Inside size",))
    typer.echo(f"For {pluralize(selection.order_count, 'order')}: {format_usage(selected)}.")
    if current and current.volume:
        change = selected.volume / current.volume - 1
        comparison = f"{abs(change):.1%} {'more' if change > 0 else 'less'} carton volume"
        typer.echo(f"That is {comparison} than with the current sizes: {format_usage(current)}.")
