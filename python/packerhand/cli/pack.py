"""`packer pack`: from a job or a packing list to a load plan."""

import atexit
import gc
import sys
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packerhand.cli.options import (
    IgnoreBalanceOption,
    JobArgument,
    JobInputOptions,
    RayOption,
    check_outputs,
    get_job_title,
    with_option_groups,
)
from packerhand.cli.progress import EMPTY_PLAN_EXIT_STATUS, notify_on_compile, show_progress
from packerhand.errors import JobError

if TYPE_CHECKING:
    from packerhand.job.model import Job
    from packerhand.job.plan import Plan
    from packerhand.job.read.box_types import ArrivalRun
    from packerhand.search.settings import Settings

_GC_THRESHOLD = 300_000
_BATCH_EXTENSIONS = (".jsonl", ".csv", ".pdf")  # plans, a summary and packing sheets


@dataclass(frozen=True, kw_only=True)
class SearchOptions:
    """The fields of `Settings` that are options."""

    time_limit: Annotated[
        float | None, typer.Option(help="Seconds for all containers together.  [default: 2]")
    ] = None
    effort: Annotated[
        float | None,
        typer.Option(help="Bound work instead of time, for a repeatable plan. 1000 is about a second."),
    ] = None
    seed: Annotated[int, typer.Option(help="Seed of the search's random choices.")] = 0
    threads: Annotated[int | None, typer.Option(help="Cores to use.  [default: all]")] = None
    method: Annotated[
        str, typer.Option(help="'search': a beam search guided by a brain. 'brain': one greedy pass.")
    ] = "search"
    brain: Annotated[Path | None, typer.Option(help="An ONNX brain to use in place of the shipped one.")] = (
        None
    )
    online: Annotated[
        bool, typer.Option("--online", help="Boxes arrive in the file's order, and each decision is final.")
    ] = False
    buffer: Annotated[
        int | None,
        typer.Option(metavar="K", help="With --online: any of the next K boxes may go first.  [default: 1]"),
    ] = None
    open_containers: Annotated[
        int, typer.Option(metavar="N", help="With --online: N containers are open at once.")
    ] = 1
    gripper_gap: Annotated[
        float,
        typer.Option(metavar="LENGTH", help="With --online: the gap between boxes, in the job's unit."),
    ] = 0.0
    catalog: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="With --online: a job or packing list of the expected boxes."),
    ] = None

    def to_settings(self) -> Settings:
        from packerhand.search.settings import Settings

        return Settings(**{name: value for name, value in vars(self).items() if value is not None})


@with_option_groups
def pack(
    job: JobArgument,
    input_options: JobInputOptions,
    search_options: SearchOptions,
    output: Annotated[
        list[Path] | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write the plan in the format of this file's extension. Repeatable.",
        ),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the plan as JSON, and nothing else, on standard output.")
    ] = False,
    by: Annotated[
        str | None,
        typer.Option(metavar="COLUMN", help="Pack one job for each value in this column; gives JSON Lines."),
    ] = None,
    ray: RayOption = None,
    ignore_balance: IgnoreBalanceOption = False,
    from_plan: Annotated[
        Path | None, typer.Option(metavar="PLAN", help="Keep as many placements of this plan as possible.")
    ] = None,
    lock_steps: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="With --from-plan: keep the first N steps of each container."),
    ] = None,
) -> None:
    """Make a load plan. Ctrl-C gives the best one so far."""
    # Garbage collection of Numba's objects, at import and at exit, takes a quarter of a small job's time.
    gc.set_threshold(_GC_THRESHOLD)
    atexit.register(gc.freeze)

    from packerhand.job.read import read_arrivals, read_jobs_by
    from packerhand.job.write import EXTENSIONS, format_json

    settings = search_options.to_settings()
    if ray is not None and by is None:
        raise JobError(
            "--ray shares out the jobs of --by; one job is packed on this machine", "conflicting_options"
        )
    if settings.online and by is not None:
        raise JobError(
            "--online packs one stream of boxes, and cannot be used with --by", "conflicting_options"
        )
    if from_plan and (settings.online or by is not None):
        raise JobError("--from-plan cannot be used with --online or --by", "conflicting_options")
    if lock_steps is not None and not from_plan:
        raise JobError("--lock-steps requires --from-plan", "conflicting_options")
    if search_options.time_limit is not None and (settings.effort is not None or by is not None):
        typer.echo("Warning: --effort and --by bound work, not time, so --time-limit is not used.", err=True)
    outputs = output or []
    inputs: list[Path | str] = [job, *input_options.list_input_files()]
    inputs += filter(None, (search_options.brain, from_plan, search_options.catalog))
    check_outputs(outputs, EXTENSIONS if by is None else _BATCH_EXTENSIONS, inputs)
    options = input_options.to_read_options()
    if by is None:
        from packerhand.cli.report import report_plan

        parsed_job, arrival_runs = read_arrivals(job, options)
        parsed_job = parsed_job.copy_without_balance() if ignore_balance else parsed_job
        plan, comparison = _solve_job(parsed_job, arrival_runs, settings, from_plan, lock_steps, as_json)
        report_plan(plan, outputs, get_job_title(job), as_json)
        if as_json:
            sys.stdout.write(format_json(plan))
        if comparison:
            typer.echo(comparison, err=True)
        if not plan.placed:
            raise typer.Exit(EMPTY_PLAN_EXIT_STATUS)
    else:
        from packerhand.cli.pack_batch import pack_batch, start_batch_workers

        if ray is None:
            start_batch_workers(job, settings)
        read_errors: dict[str, str] = {}
        jobs = read_jobs_by(job, by, options, read_errors)
        if ignore_balance:
            jobs = {name: each.copy_without_balance() for name, each in jobs.items()}
        pack_batch(jobs, read_errors, settings, outputs, as_json, ray)


def _solve_job(
    job: Job,
    arrival_runs: list[ArrivalRun],
    settings: Settings,
    from_plan: Path | None,
    lock_steps: int | None,
    as_json: bool,
) -> tuple[Plan, str]:
    """The plan and, for an online one, its comparison with an offline plan."""
    from packerhand.cli import report
    from packerhand.search.monitor import Monitor
    from packerhand.search.planner import Planner
    from packerhand.search.precompilation import precompile_in_background

    monitor, comparison = Monitor(), ""
    is_parallel = settings.worker_count > 1 and not settings.online
    precompilation = precompile_in_background() if is_parallel else nullcontext()
    with notify_on_compile(), precompilation, show_progress(lambda: monitor.progress, monitor.stop):
        if settings.online:
            from packerhand.search.online.packer import pack_arrivals

            plan = pack_arrivals(job, arrival_runs, settings, monitor)
            if not (as_json or monitor.stopped.is_set()):
                comparison = report.format_offline_comparison(plan, settings)
        elif from_plan:
            plan = Planner(settings).replan_job(job, from_plan, lock_steps, monitor)
        else:
            plan = Planner(settings).plan_job(job, monitor)
    if monitor.stopped.is_set():
        typer.echo("Interrupted: this is the best plan so far.", err=True)
    return plan, comparison
