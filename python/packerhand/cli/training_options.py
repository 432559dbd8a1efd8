"""Options that the training, evaluation and lab commands share."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packerhand.cli.options import InputOptions
from packerhand.errors import JobError

if TYPE_CHECKING:
    from packerhand.learn.box_sets import BoxSet
    from packerhand.learn.settings import Overrides
    from packerhand.learn.unity.player import UnityTarget


RESULTS_DIR = Path("results")
MAX_SEED = 2**30

ResultsDir = Annotated[Path, typer.Option(metavar="DIR", help="The directory that holds the runs.")]
JobsOption = Annotated[int, typer.Option(min=2, max=100_000, help="How many unseen jobs to pack.")]


@dataclass(frozen=True)
class TrainingJobOptions(InputOptions):
    """User jobs from which single-container instances are sampled."""

    boxes: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Draw jobs from this job or packing list of yours. Repeatable."),
    ] = None

    def load_box_sets(self) -> tuple[BoxSet, ...]:
        from packerhand.learn.box_sets import read_box_sets

        return read_box_sets(self.boxes or [], self.to_read_options())


@dataclass(frozen=True)
class TrainingOptions:
    curriculum: Annotated[
        Path | None,
        typer.Option(
            metavar="YAML", help="The lessons. A bare name is looked up here, then among the shipped."
        ),
    ] = None
    start_from: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="BRAIN",
            help="Start from this brain: a file, or a shipped one such as supported.",
        ),
    ] = None
    max_steps: Annotated[
        int | None,
        typer.Option(min=1, max=10**12, metavar="N", help="Agent steps of a run, over all sessions."),
    ] = None
    max_seconds: Annotated[
        float | None,
        typer.Option(
            min=0.1, max=10**9, metavar="S", help="CPU seconds that a run trains, over all sessions."
        ),
    ] = None
    platforms: Annotated[int | None, typer.Option(min=1, max=4096, help="Agents for each worker.")] = None
    workers: Annotated[int | None, typer.Option(min=1, max=64, help="Simulators, a process each.")] = None
    device: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="cpu, cuda or cuda:N; auto is the CPU. [default: auto]"),
    ] = None
    results_dir: ResultsDir = RESULTS_DIR

    def to_overrides(self, seed: int | None = None) -> Overrides:
        from packerhand.learn.settings import Overrides

        return Overrides(self.max_steps, self.max_seconds, self.platforms, self.workers, seed, self.device)


EnvOption = Annotated[
    Path | None, typer.Option(metavar="BUILD", help="Train in this Unity player, one for each worker.")
]
EditorOption = Annotated[bool, typer.Option("--editor", help="Train in the open Unity Editor.")]
EditorPortOption = Annotated[
    int | None, typer.Option(min=1024, max=65535, metavar="N", help="The Editor's port. [default: 5004]")
]
TimeoutWaitOption = Annotated[
    float | None,
    typer.Option(
        min=0.1, max=10**6, metavar="S", help="Seconds to wait for Unity. [default: 60; Editor: 600]"
    ),
]


def resolve_unity_target(
    env: Path | None, editor: bool, port: int | None, timeout_seconds: float | None
) -> UnityTarget | None:
    from packerhand.learn.unity.player import EDITOR_PORT, UnityTarget

    if env and editor:
        raise JobError("give either --env or --editor", "conflicting_options")
    if port and not editor:
        raise JobError("--editor-port goes with --editor; players get free ports", "conflicting_options")
    if timeout_seconds and not (env or editor):
        raise JobError("--timeout-wait goes with --env or --editor", "conflicting_options")
    if editor:
        return UnityTarget.editor(port or EDITOR_PORT, timeout_seconds)
    return UnityTarget.player(env, timeout_seconds) if env else None
