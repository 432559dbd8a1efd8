"""The training commands: `train`, `train-scorer`, `train-online` and `board`."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from packerhand import extras
from packerhand.cli.options import InputOptions, with_option_groups
from packerhand.cli.progress import INTERRUPTED_EXIT_STATUS, notify_on_compile
from packerhand.cli.training_options import (
    MAX_SEED,
    RESULTS_DIR,
    EditorOption,
    EditorPortOption,
    EnvOption,
    ResultsDir,
    TimeoutWaitOption,
    TrainingJobOptions,
    TrainingOptions,
    resolve_unity_target,
)
from packerhand.errors import JobError
from packerhand.progress import create_progress_bar

if TYPE_CHECKING:
    from packerhand.learn.run_directory import RunDirectory

ModelOutputOption = Annotated[
    Path, typer.Option("--output", "-o", metavar="FILE.onnx", help="The new brain.")
]
SeedOption = Annotated[int, typer.Option(min=0, max=MAX_SEED, metavar="N", help="Seeds jobs and weights.")]

_LOG_LINE_COUNT = 60
_MAX_SUGGESTED_FILES = 5


@with_option_groups
def train(
    mlagents_arguments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[-- OPTION...]", help="Options for mlagents-learn, such as --debug."),
    ] = None,
    config: Annotated[
        Path | None, typer.Option(metavar="YAML", help="The trainer's settings. [default: full.yaml]")
    ] = None,
    task: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="What to learn: a name, or module:attribute. [default: blocks]",
        ),
    ] = None,
    run_id: Annotated[str, typer.Option(metavar="NAME", help="The run's name.")] = "ppo",
    seed: Annotated[
        int | None, typer.Option(min=0, max=MAX_SEED, metavar="N", help="Seeds jobs and weights.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Continue the run from its checkpoint.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Overwrite the run of this name.")] = False,
    initialize_from: Annotated[
        str | None, typer.Option(metavar="RUN", help="Start from the weights of this run in --results-dir.")
    ] = None,
    prepare: Annotated[bool, typer.Option("--prepare", help="Only install ML-Agents.")] = False,
    *,
    training: TrainingOptions,
    job_options: TrainingJobOptions,
    env: EnvOption = None,
    editor: EditorOption = False,
    editor_port: EditorPortOption = None,
    timeout_wait: TimeoutWaitOption = None,
) -> None:
    """Train a brain with ML-Agents, or tune one. Needs no Unity."""
    extras.require_extra("train")
    from packerhand.learn.install import ensure_mlagents
    from packerhand.learn.run_directory import RunDirectory
    from packerhand.learn.training import train_policy

    if prepare:
        typer.echo(f"ML-Agents is ready in {ensure_mlagents()}")
        return
    if resume and initialize_from:
        raise JobError("--resume and --initialize-from conflict; give one of them", "conflicting_options")
    run = RunDirectory(training.results_dir, run_id)
    init_path = RunDirectory(training.results_dir, initialize_from).checkpoint if initialize_from else None
    finished = train_policy(
        run,
        config=config,
        curriculum=training.curriculum,
        task=task,
        overrides=replace(training.to_overrides(seed), init_path=init_path),
        box_sets=job_options.load_box_sets(),
        start_from=training.start_from,
        resume=resume,
        force=force,
        unity=resolve_unity_target(env, editor, editor_port, timeout_wait),
        mlagents_arguments=mlagents_arguments or (),
        notify=typer.echo,
    )
    typer.echo(f"Saved the brain as {run.model_path}. {_suggest_next_command(run)}")
    if not finished:
        options = shlex.join(["--run-id", run_id, "--results-dir", str(run.results_dir)])
        options += f" --env {shlex.quote(str(env))}" if env else " --editor" if editor else ""
        typer.echo(f"Stopped early. Go on with: packer train --resume {options}")
        raise typer.Exit(INTERRUPTED_EXIT_STATUS)


def _suggest_next_command(run: RunDirectory) -> str:
    from packerhand.brains.model_file import POLICY_SPECS, get_task_name, read_model

    if POLICY_SPECS[get_task_name(read_model(run.model_path))].policy_class is None:
        return f"See its curves with: packer board --results-dir {shlex.quote(str(run.results_dir))}"
    boxes = [word for path in run.list_box_files()[:_MAX_SUGGESTED_FILES] for word in ("--boxes", str(path))]
    return f"Score it with: packer eval {shlex.join([str(run.model_path), *boxes])}"


def check_training_output(model_path: Path) -> None:
    from packerhand.job.write import check_destination

    extras.require_extra("train")
    check_destination(model_path, (".onnx",))
    if model_path.exists():
        raise JobError(f"{model_path}: exists; name a new file", "file_exists")


@contextmanager
def show_round_progress(rounds: int) -> Iterator[Callable[[float], None]]:
    """Yield a callback for each round's fill. Shows a bar on a terminal, and periodic lines otherwise."""
    numbers = count(1)

    def report(fill: float) -> None:
        bar.update(task, advance=1, description=f"Fill {fill:.1%}")
        if bar.disable and (number := next(numbers)) % max(rounds // _LOG_LINE_COUNT, 1) == 0:
            typer.echo(f"Round {number} of {rounds}: fill {fill:.1%}", err=True)

    with notify_on_compile(), create_progress_bar() as bar:
        task = bar.add_task("Starting", total=rounds)
        yield report


def print_saved_model(model_path: Path, command: str) -> None:
    typer.echo(f"Saved the brain as {model_path}. Use it with: {command} {shlex.quote(str(model_path))}")


def train_scorer(
    output: ModelOutputOption,
    subject: Annotated[
        Literal["supported", "weightless", "ruled", "greedy", "greedy-ruled"],
        typer.Option(
            "--for",
            help="The search of plain loads, of those with --min-support 0, or of those with weight limits "
            "or stops; or the value network for plain loads, or for those with weight limits or stops.",
        ),
    ] = "supported",
    seed: SeedOption = 0,
    rounds: Annotated[int, typer.Option(min=1, max=10_000, help="Rounds of playing and fitting.")] = 60,
    jobs: Annotated[int, typer.Option(min=10, max=2000, help="Random jobs in each round.")] = 200,
) -> None:
    """Train a row scorer or a value network, as the shipped brains were trained."""
    check_training_output(output)
    from packerhand.brains import save_scorer
    from packerhand.brains.model_file import GREEDY_MODEL_NAMES
    from packerhand.brains.value_policy import save_value_policy
    from packerhand.cores import get_core_count
    from packerhand.learn import scorer, value

    base_name = {greedy: base for base, greedy in GREEDY_MODEL_NAMES.items()}.get(subject)
    config = scorer.ScorerTrainingConfig(base_name or subject, seed, rounds, jobs, threads=get_core_count())
    with show_round_progress(rounds) as report:
        if base_name:
            save_value_policy(value.train_value_policy(config, report), output)
        else:
            save_scorer(scorer.train_scorer(config, report), output)
    print_saved_model(output, "packer pack JOB --brain")


@with_option_groups
def train_online(
    output: ModelOutputOption,
    subject: Annotated[
        Literal["supported", "pallet", "weightless", "dropped", "pct", "gopt"],
        typer.Option(
            "--for",
            help="Loads with gravity; pallets of cartons; loads without gravity; those from the top and "
            "with no buffer; a benchmark's rule.",
        ),
    ] = "supported",
    boxes: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Learn from this job or packing list, in place of --for."),
    ] = None,
    buffer: Annotated[
        int | None, typer.Option(min=1, max=10, help="With --boxes: the buffer to learn for.")
    ] = None,
    start: Annotated[
        Path | None,
        typer.Option(metavar="BRAIN", help="Start from this online brain, or a shipped one's name."),
    ] = None,
    rounds: Annotated[
        int, typer.Option(min=1, max=100_000, help="Rounds of about 8,000 decisions for each thread.")
    ] = 300,
    seed: SeedOption = 0,
    threads: Annotated[int, typer.Option(min=1, max=64, help="Threads that collect decisions.")] = 1,
    device: Annotated[Literal["cpu", "cuda"], typer.Option(help="Where the networks are fitted.")] = "cpu",
    *,
    input_options: InputOptions,
) -> None:
    """Train a brain for `packer pack --online`, as the shipped ones were trained."""
    check_training_output(output)
    from packerhand.brains.online import load_online_policy, save_online_policy
    from packerhand.job.read import read_job
    from packerhand.learn.online import streams, training

    if not boxes and (buffer or input_options != InputOptions()):
        raise JobError(
            "--buffer and options such as --container go with --boxes; --for brings its own",
            "conflicting_options",
        )
    job = read_job(boxes, input_options.to_read_options()) if boxes else None
    source = streams.make_job_stream_sampler(job, buffer or 1) if job else streams.STREAM_SAMPLERS[subject]
    start_policy = load_online_policy(start) if start else None
    config = training.OnlineTrainingConfig(source, rounds, seed, start_policy, threads, device)
    with show_round_progress(rounds) as report:
        policy = training.train_online(config, report)
    save_online_policy(policy, output)
    print_saved_model(output, "packer pack JOB --online --brain")


def board(
    results_dir: ResultsDir = RESULTS_DIR,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 6006,
) -> None:
    """Show training runs in TensorBoard, to this machine only."""
    from packerhand.learn.tensorboard_server import start_tensorboard

    extras.require_extra("train")
    typer.echo(f"TensorBoard is at {start_tensorboard(results_dir, port)} (Ctrl-C stops it)")
    Event().wait()
