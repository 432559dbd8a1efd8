"""One run of `packer lab NAME`: its output directory, parallel trials and report."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import yaml

from packerhand.errors import ConfigError, ResourceError, error_context
from packerhand.files import LOCK_FILE_NAME, atomic_write, lock_directory
from packerhand.job.formatting import pluralize
from packerhand.job.read.validation import validate_model
from packerhand.labs.report import ExperimentReport
from packerhand.labs.settings import LabSettings
from packerhand.labs.trials import (
    Result,
    Trial,
    read_progress,
    read_result,
    run_trial,
    show_progress,
    write_json,
)
from packerhand.labs.world import World
from packerhand.learn.settings.files import read_yaml
from packerhand.parallel import TaskExecutor

RESULTS_FORMAT = 1

_SETTINGS = "settings.yaml"


@dataclass
class Study[Settings: LabSettings]:
    """The context of a lab's experiments, which write their plots into `directory`."""

    settings: Settings
    directory: Path
    cores: int | None = None
    results: dict[str, Result] = field(default_factory=dict)  # of all trials so far

    @property
    def runs(self) -> Path:
        return self.directory / "runs"

    def run(self, trials: Sequence[Trial]) -> dict[str, Result]:
        """Run the trials that have no stored result. Pass all in one call: starting workers takes seconds."""
        by_name = {trial.name: trial for trial in trials}
        pending = [trial for name, trial in by_name.items() if read_result(self.runs / name) is None]
        if pending:
            self._execute_trials(sorted(pending, key=lambda trial: -trial.cost))
        results = {name: read_result(self.runs / name) or {} for name in by_name}
        self.results |= results
        return results

    def _execute_trials(self, trials: list[Trial]) -> None:
        def get_fraction() -> float:
            done = sum(trial.cost * read_progress(self.runs / trial.name) for trial in trials)
            return done / sum(trial.cost for trial in trials)

        outcomes = TaskExecutor(cores=self.cores).run(partial(run_trial, runs_directory=self.runs), trials)
        with show_progress(f"Running {pluralize(len(trials), 'trial')}", get_fraction), closing(outcomes):
            for outcome in outcomes:
                with error_context(trials[outcome.item_index].name):
                    outcome.result()


@dataclass(frozen=True)
class Lab[Settings: LabSettings]:
    name: str
    settings: type[Settings]
    experiments: Callable[[Study[Settings]], ExperimentReport]
    benchmarks: Mapping[str, Callable[[], World]]  # the rows of `packer bench labs`

    def run_experiments(
        self, settings: Settings, directory: Path, cores: int | None = None, resume: bool = False
    ) -> ExperimentReport:
        """Write `results.json`, `results.md` and the plots. `resume` skips finished trials."""
        start_time, serialized = time.monotonic(), settings.model_dump(mode="json")
        if resume and serialized != self.read_saved_settings(directory).model_dump(mode="json"):
            message = f"{directory} was started with other settings; give --resume without changing them"
            raise ConfigError(message, "conflicting_options")
        with lock_output_directory(directory, resume):
            with atomic_write(directory / _SETTINGS) as temporary_path:
                temporary_path.write_text(yaml.safe_dump(serialized, sort_keys=False), "utf-8")
            study = Study(settings, directory, cores)
            report = self.experiments(study)
            with atomic_write(directory / "results.md") as temporary_path:
                temporary_path.write_text(report.to_markdown(), encoding="utf-8")
            header = {"format": RESULTS_FORMAT, "lab": self.name, "seconds": time.monotonic() - start_time}
            details = {"settings": serialized, "trials": study.results}
            write_json(directory / "results.json", header | report.to_dict() | details)
        return report

    def read_saved_settings(self, directory: Path) -> Settings:
        path = directory / _SETTINGS
        if not path.is_file():
            raise ResourceError(f"there is no run to resume: {path} is missing", "file_not_readable")
        with error_context(str(path)):
            return validate_model(self.settings, read_yaml(path))


def load_lab(name: str) -> Lab[Any]:
    lab: Lab[Any] = resolve_name(f"packerhand.labs.{name}.lab:LAB")
    return lab


def lock_output_directory(directory: Path, resume: bool) -> AbstractContextManager[None]:
    """Lock the directory, which must be new or empty unless `resume` is set."""
    with suppress(OSError):  # lock_directory reports an unusable directory
        if not resume and any(path.name != LOCK_FILE_NAME for path in directory.iterdir()):
            hint = "continue it with --resume, or " if (directory / _SETTINGS).exists() else ""
            message = f"{directory} is not empty, and nothing is overwritten; {hint}give another --out"
            raise ResourceError(message, "directory_not_empty")
    return lock_directory(directory)
