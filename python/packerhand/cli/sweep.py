"""`packer sweep`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packerhand.cli.options import RayOption, with_option_groups
from packerhand.cli.progress import INTERRUPTED_EXIT_STATUS, notify_on_compile, show_progress
from packerhand.cli.training_options import JobsOption, TrainingJobOptions, TrainingOptions

if TYPE_CHECKING:
    from packerhand.bench.sweep import Row, Run
    from packerhand.parallel import TaskExecutor

_FAILURE_EXIT_STATUS = 1


@with_option_groups
def sweep(
    configs: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[YAML]...", help="Configs, or studies of several. [default: study.yaml]"),
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, max=1000, help="Runs of each config, from seed 0 on.")] = 3,
    only: Annotated[
        list[str] | None, typer.Option(metavar="ROW", help="Train just this row. Repeatable.")
    ] = None,
    run_id: Annotated[str, typer.Option(metavar="NAME", help="The directory of the sweep's runs.")] = "sweep",
    jobs: JobsOption = 90,
    cores: Annotated[int | None, typer.Option(min=1, help="Cores to use at once. [default: all]")] = None,
    ray: RayOption = None,
    force: Annotated[bool, typer.Option("--force", help="Train runs again that exist.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the table as JSON.")] = False,
    *,
    training: TrainingOptions,
    job_options: TrainingJobOptions,
) -> None:
    """Train several configs with several seeds, and compare them. Run it again to go on."""
    from packerhand import extras

    extras.require_extra("train")
    import json

    from packerhand.bench.sweep import find_pending_runs, plan_runs, summarize_runs
    from packerhand.brains import load_scorer
    from packerhand.errors import JobError, error_context, format_value, suggest_name
    from packerhand.learn.inputs import TrainingInputs
    from packerhand.learn.run_directory import RunDirectory
    from packerhand.learn.settings.study import read_rows
    from packerhand.parallel import TaskExecutor

    sweep_directory = RunDirectory(training.results_dir, run_id).path
    box_sets = job_options.load_box_sets()
    initial_scorer = load_scorer(training.start_from) if training.start_from else None
    configs = configs or [Path("tune.yaml" if initial_scorer else "study.yaml")]
    rows = read_rows(configs, training.curriculum, bool(box_sets), initial_scorer is not None)
    selected = {}
    for name in only or rows:
        if name not in rows:
            raise JobError(
                f"--only: there is no row {format_value(name)}; {suggest_name(name, rows)}", "invalid_value"
            )
        settings = rows[name]()
        training.to_overrides().apply(settings)
        with error_context(name):
            selected[name] = TrainingInputs(settings, box_sets, initial_scorer)

    runs = find_pending_runs(plan_runs(selected, range(seeds), sweep_directory), jobs, force)
    status = _run_sweep(runs, jobs, TaskExecutor(ray, cores))
    table = summarize_runs(list(rows), range(seeds), sweep_directory, jobs)
    if as_json:
        typer.echo(json.dumps([row._asdict() for row in table], indent=2))
    elif table:
        _print_table(table, f"Greedy fill (%) on {jobs} unseen jobs: mean ± deviation over seeds")
    raise typer.Exit(status)


def _run_sweep(runs: list[Run], jobs: int, executor: TaskExecutor) -> int:
    """Returns the exit status."""
    from threading import Event

    from packerhand.bench.sweep import LOG_FILE_NAME, train_all
    from packerhand.job.formatting import escape_unprintable, pluralize

    typer.echo(
        f"{pluralize(len(runs), 'run')} to do. Each logs to {LOG_FILE_NAME} in its directory.", err=True
    )
    stop, status = Event(), 0
    with notify_on_compile(), show_progress(lambda: None, stop.set, bar=False):
        for completed_count, (run, result) in enumerate(train_all(runs, jobs, executor, stop), 1):
            if isinstance(result, Exception):
                status, message = _FAILURE_EXIT_STATUS, f"failed: {escape_unprintable(str(result), 500)}"
            else:
                fills = (f"{fill:.1%} on {label}" for label, fill in result.fills.items())
                message = ", ".join([f"{result.steps:,} steps", *fills])
            typer.echo(f"[{completed_count}/{len(runs)}] {run.directory.path}: {message}", err=True)
    if stop.is_set():
        typer.echo("Stopped early. The same command, without --force, goes on from here.", err=True)
        return INTERRUPTED_EXIT_STATUS
    return status


def _print_table(rows: list[Row], title: str) -> None:
    from packerhand.cli.report import print_table

    cells = [
        {"Config": row.name, "Seeds": str(row.seeds)}
        | {
            label: f"{100 * mean:.1f} ± {100 * deviation:.1f}"
            for label, (mean, deviation) in row.fills.items()
        }
        | {"Steps": f"{row.steps:,.0f}", "CPU s": f"{row.seconds:,.0f}"}
        for row in rows
    ]
    print_table(cells, ("Config",), title)
