"""`packer record`."""

from pathlib import Path
from threading import Event
from typing import Annotated

import typer

from packerhand import extras
from packerhand.cli.options import with_option_groups
from packerhand.cli.progress import INTERRUPTED_EXIT_STATUS, notify_on_compile, show_progress
from packerhand.cli.training_options import MAX_SEED, TrainingJobOptions
from packerhand.errors import JobError

_DEMO_EXTENSION = ".demo"


@with_option_groups
def record(
    outputs: Annotated[
        list[Path],
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Repeatable: .jsonl for the Decision Transformer, .demo for ML-Agents' cloning and GAIL.",
        ),
    ],
    jobs: Annotated[int, typer.Option(metavar="N", help="How many jobs to play.")] = 1000,
    effort: Annotated[float, typer.Option(metavar="N", help="The search's work on each job.")] = 3,
    poor: Annotated[int, typer.Option(metavar="N", help="Poor episodes of each job; not for .demo.")] = 1,
    curriculum: Annotated[
        Path | None,
        typer.Option(metavar="YAML", help="Jobs are those of its last lesson. [default: as in training]"),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, metavar="N", help="Seeds the jobs.")] = 0,
    force: Annotated[bool, typer.Option("--force", help="Overwrite files that exist.")] = False,
    *,
    job_options: TrainingJobOptions,
) -> None:
    """Record episodes of the search, for a brain to learn from."""
    from packerhand.job.read.validation import validate_model
    from packerhand.job.write import check_destination
    from packerhand.learn.inputs import TrainingInputs
    from packerhand.learn.offline import recorder, recording
    from packerhand.learn.settings import read_settings
    from packerhand.learn.settings.trainer import MixedRecording

    config = validate_model(MixedRecording, {"jobs": jobs, "effort": effort, "poor": poor})
    settings = read_settings(curriculum=curriculum, own_boxes=bool(job_options.boxes))
    inputs = TrainingInputs(settings, job_options.load_box_sets())
    for path in outputs:
        check_destination(path, (recording.EXTENSION, _DEMO_EXTENSION))
        if path.exists() and not force:
            raise JobError(
                f"{path} already exists; overwrite it with --force, or give another name", "file_exists"
            )
    writers = {recording.EXTENSION: recording.write_recording}
    if any(path.suffix.lower() == _DEMO_EXTENSION for path in outputs):
        extras.require_extra("train")
        from packerhand.learn.mlagents.demos import write_demonstrations

        writers[_DEMO_EXTENSION] = write_demonstrations

    recorded: list[recording.RecordedJob] = []
    stop = Event()
    with notify_on_compile(), show_progress(lambda: len(recorded) / jobs, stop.set):
        for job in recorder.record_jobs(config, inputs, seed):
            recorded.append(job)
            if stop.is_set():
                break
    for path in outputs:
        writers[path.suffix.lower()](recorded, path)
    typer.echo(f"Recorded {recording.format_summary(recorded)}, in {' and '.join(map(str, outputs))}.")
    if stop.is_set():
        raise typer.Exit(INTERRUPTED_EXIT_STATUS)
    if len(recorded) < jobs:
        typer.echo(f"Warning: a recording can hold only {len(recorded):,} of these jobs.", err=True)
