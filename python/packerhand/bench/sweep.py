"""Trains several configs with several seeds, and scores each policy on the same held-out instances."""

from collections import defaultdict
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing, redirect_stderr, redirect_stdout, suppress
from dataclasses import replace
from pathlib import Path
from statistics import fmean, stdev
from threading import Event
from typing import Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from packerhand.bench.evaluate import (
    generate_held_out_instances,
    generate_small_instances,
    sample_user_instances,
)
from packerhand.brains import load_policy
from packerhand.errors import ConfigError, JobError, ResourceError
from packerhand.files import atomic_write, lock_directory
from packerhand.learn.inputs import TrainingInputs
from packerhand.learn.packings import compute_fill
from packerhand.learn.run_directory import RunDirectory
from packerhand.learn.settings import Overrides
from packerhand.learn.training import run_training
from packerhand.parallel import TaskExecutor

LOG_FILE_NAME = "train.log"
_RECORD_FILE_NAME = "sweep.json"


class RunRecord(BaseModel):
    """The `sweep.json` of one run. `fills` is empty until the run has finished."""

    format: Literal[1] = 1
    inputs: str  # their digest
    jobs: int = 0
    steps: int = 0
    seconds: float = 0.0
    fills: dict[str, float] = {}  # the greedy mean, for each sort of job


class Run(NamedTuple):
    inputs: TrainingInputs
    directory: RunDirectory


class Row(NamedTuple):
    """The finished runs of one config."""

    name: str
    seeds: int
    fills: dict[str, tuple[float, float]]  # the mean over the seeds, and their standard deviation
    steps: float
    seconds: float


def get_run_directory(results: Path, row: str, seed: int) -> RunDirectory:
    return RunDirectory(results, f"{row}-{seed}")


def plan_runs(rows: Mapping[str, TrainingInputs], seeds: Sequence[int], results: Path) -> list[Run]:
    """Seed by seed, so that a sweep that is stopped early has something of every row."""
    runs = []
    for seed in seeds:
        for name, inputs in rows.items():
            settings = inputs.settings.model_copy(deep=True)
            Overrides(seed=seed).apply(settings)
            runs.append(Run(replace(inputs, settings=settings), get_run_directory(results, name, seed)))
    return runs


def find_pending_runs(runs: Sequence[Run], jobs: int, force: bool) -> list[Run]:
    """The unfinished runs; with `force`, all runs, cleared. Raises `JobError` if a run's inputs changed."""
    if force:
        for _, directory in runs:
            with lock_directory(directory.path):
                directory.clear()
                (directory.path / _RECORD_FILE_NAME).unlink(missing_ok=True)
        return list(runs)
    pending = []
    for run in runs:
        record = _read_record(run.directory)
        trained = run.directory.checkpoint.exists() or run.directory.model_path.exists()
        if trained and (record is None or record.inputs != run.inputs.fingerprint):
            raise ConfigError(
                f"{run.directory.path} was trained with other settings, boxes or budget; "
                "train it again with --force, or give another --run-id",
                "conflicting_options",
            )
        if record is None or (record.inputs, record.jobs) != (run.inputs.fingerprint, jobs):
            pending.append(run)
    return pending


def train_all(
    runs: Sequence[Run], jobs: int, executor: TaskExecutor, stop: Event
) -> Generator[tuple[Run, RunRecord | Exception]]:
    """Each run as it ends, with its record or with why it failed."""
    items = [((run.inputs, jobs), run.directory.path) for run in runs]
    cores = max((run.inputs.settings.env_settings.num_envs for run in runs), default=1)
    task_results = executor.run_in_directories(_train_and_score, items, cores_per_task=cores, stop=stop)
    with closing(task_results):
        for task_result in task_results:
            yield runs[task_result.item_index], task_result.error or task_result.value


def summarize_runs(names: Sequence[str], seeds: Sequence[int], results: Path, jobs: int) -> list[Row]:
    """One row for each name with a run that was scored on `jobs` instances."""
    rows = []
    for name in names:
        records = (_read_record(get_run_directory(results, name, seed)) for seed in seeds)
        if finished := [record for record in records if record and record.jobs == jobs]:
            fills = defaultdict(list)
            for record in finished:
                for label, fill in record.fills.items():
                    fills[label].append(fill)
            statistics = {
                label: (fmean(each), stdev(each) if each[1:] else 0.0) for label, each in fills.items()
            }
            steps, seconds = fmean(each.steps for each in finished), fmean(each.seconds for each in finished)
            rows.append(Row(name, len(finished), statistics, steps, seconds))
    return rows


def _train_and_score(task: tuple[TrainingInputs, int], path: Path) -> RunRecord:
    """Resumes from any checkpoint, since the executor retries a task whose process died."""
    from packerhand.learn.checkpoints import read_checkpoint
    from packerhand.learn.session import BudgetExhaustedError

    inputs, jobs = task
    run, record = RunDirectory(path.parent, path.name), RunRecord(inputs=inputs.fingerprint)
    with lock_directory(run.path):
        _write_record(record, run)
    resume = run.checkpoint.exists()
    log = (path / LOG_FILE_NAME).open("a", buffering=1, encoding="utf-8")
    with log, redirect_stdout(log), redirect_stderr(log), suppress(BudgetExhaustedError):
        if not run_training(inputs, run, resume=resume, force=not resume):
            raise JobError("it was stopped, and has saved its checkpoint", "interrupted")
    test_sets = {
        "BR1-15": generate_held_out_instances(jobs, 1.0),
        "small loads": generate_small_instances(jobs),
    }
    if inputs.box_sets:
        test_sets = {"own boxes": sample_user_instances(inputs.box_sets, jobs)}
    policy, checkpoint = load_policy(run.model_path), read_checkpoint(run.checkpoint)
    record.jobs, record.steps, record.seconds = jobs, checkpoint.step, checkpoint.seconds
    record.fills = {
        label: fmean(compute_fill(policy.fill_bin(bin, box_types), bin) for bin, box_types in instances)
        for label, instances in test_sets.items()
    }
    _write_record(record, run)
    return record


def _write_record(record: RunRecord, run: RunDirectory) -> None:
    with atomic_write(run.path / _RECORD_FILE_NAME) as temporary_path:
        temporary_path.write_text(record.model_dump_json(indent=2), encoding="utf-8")


def _read_record(run: RunDirectory) -> RunRecord | None:
    path = run.path / _RECORD_FILE_NAME
    try:
        return RunRecord.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return None
    except OSError as error:
        raise ResourceError(f"{path}: cannot be read: {error.strerror}", "file_not_readable") from None
    except ValidationError:
        raise JobError(
            f"{path}: is damaged or from another release; train it again with --force", "unsupported_format"
        ) from None
