"""`packer lab fetch`."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from packerhand.cli.options import with_option_groups
from packerhand.cli.training_options import MAX_SEED, TimeoutWaitOption
from packerhand.errors import JobError
from packerhand.labs.cli.experiments import Experiments

if TYPE_CHECKING:
    from packerhand.labs.fetch.evaluation import FetchModel

fetch = typer.Typer()

_DEFAULT_GIF_PATH = Path("fetch.gif")
_PLAYER_LOGS = Path("results", "labs", "fetch-eval")


@dataclass(frozen=True)
class PlayerOptions:
    env: Annotated[Path | None, typer.Option(metavar="BUILD", help="A Unity player to run in.")] = None
    timeout_wait: TimeoutWaitOption = None

    def to_settings(self) -> dict[str, Any] | None:
        from packerhand.learn.unity.player import UnityTarget

        if not self.env:
            if self.timeout_wait:
                raise JobError("--timeout-wait goes with --env", "conflicting_options")
            return None
        unity = UnityTarget.player(self.env, self.timeout_wait)
        return {"build": str(unity.program), "timeout": unity.timeout_seconds}


@dataclass(frozen=True)
class ModelOptions:
    checkpoint: Annotated[
        Path | None,
        typer.Argument(help="A run's brain.pt, checkpoint.pt or .onnx file. [default: the shipped brain]"),
    ] = None
    stage: Annotated[
        Literal["find", "deliver"] | None,
        typer.Option(case_sensitive=False, help="[default: the stage that it learned last]"),
    ] = None
    seed: Annotated[
        int | None,
        typer.Option(min=0, max=MAX_SEED, metavar="N", help="Fixes the episodes. [default: its run's]"),
    ] = None

    def load_model(self) -> FetchModel:
        """Load the model, with the stage and seed overridden by the options."""
        from packerhand.labs.fetch.exported import ExportedModel
        from packerhand.labs.fetch.network import PRETRAINED_MODEL_PATH, SavedModel

        path = self.checkpoint or PRETRAINED_MODEL_PATH
        model = ExportedModel.load(path) if path.suffix.lower() == ".onnx" else SavedModel.load(path)
        if self.stage:
            model.label.stage = self.stage
        if self.seed is not None:
            model.label.seed = self.seed
        return model


@fetch.callback(invoke_without_command=True)
@with_option_groups
def run_experiments(
    context: typer.Context,
    experiments: Experiments,
    unity: PlayerOptions,
    wandb: Annotated[bool, typer.Option("--wandb", help="Also log to Weights & Biases, offline.")] = False,
) -> None:
    """A camera robot finds an item and delivers it.

    The experiments are curriculum, scratch, curiosity, ablation and sb3. With --env, only the first is run,
    unless --only names others.
    """
    changes = ["wandb=offline"] if wandb else []
    if player := unity.to_settings():
        changes += [f"player={json.dumps(player, ensure_ascii=False)}", "experiments=[curriculum]"]
    experiments.run(context, changes)


@fetch.command("eval")
@with_option_groups
def evaluate_checkpoint(
    model_options: ModelOptions,
    unity: PlayerOptions,
    episodes: Annotated[int, typer.Option(min=1, max=10_000, metavar="N", help="Episode count.")] = 1000,
) -> None:
    """Test a brain on unseen episodes: as it is, with the demanded id swapped, and with its view blanked."""
    from packerhand.labs.fetch.evaluation import EnvFactory, evaluate_model
    from packerhand.labs.fetch.report import build_probe_table
    from packerhand.labs.fetch.settings import Player

    model, player = model_options.load_model(), unity.to_settings()
    stage, sensor = model.label.stage, model.label.sensor
    factory = EnvFactory(stage, sensor, Player(**player) if player else None, _PLAYER_LOGS)
    results = {str(stage): [evaluate_model(model, factory, episodes)]}
    typer.echo(build_probe_table(f"{episodes:,} unseen greedy episodes", results).to_markdown(), nl=False)


@fetch.command("watch")
@with_option_groups
def watch_model(
    model_options: ModelOptions,
    episodes: Annotated[int, typer.Option(min=1, max=20, metavar="N", help="Episode count.")] = 5,
    gif: Annotated[Path | None, typer.Option(metavar="FILE.gif", help="Write this; open no window.")] = None,
) -> None:
    """Watch a brain in a window, until Escape. Without a screen, it is drawn in fetch.gif."""
    from packerhand.job.write import check_destination
    from packerhand.labs.fetch.evaluation import show_episodes, write_episode_gif
    from packerhand.labs.window import NoDisplayError

    model = model_options.load_model()
    if gif:
        check_destination(gif, [".gif"])
    else:
        try:
            return show_episodes(model, episodes)
        except NoDisplayError:
            if _DEFAULT_GIF_PATH.exists():
                cause = f"there is no screen, and {_DEFAULT_GIF_PATH} exists"
                raise JobError(f"{cause}; name a file with --gif", "file_exists") from None
    write_episode_gif(gif or _DEFAULT_GIF_PATH, model, episodes)
    typer.echo(f"Wrote {gif or _DEFAULT_GIF_PATH}.")
