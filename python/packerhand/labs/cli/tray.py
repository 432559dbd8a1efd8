"""`packer lab tray`."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from packerhand import extras
from packerhand.cli.options import with_option_groups
from packerhand.cli.training_options import MAX_SEED
from packerhand.errors import JobError, error_context
from packerhand.labs.cli.experiments import ConfigOption, Experiments, SetOption

tray = typer.Typer()


class Physics(StrEnum):
    MODEL = "model"
    BOX2D = "box2d"


PhysicsOption = Annotated[
    Physics | None, typer.Option(case_sensitive=False, help="The batched model of sliding, or Box2D.")
]


@dataclass(frozen=True)
class SceneOptions:
    physics: PhysicsOption = None
    mass: Annotated[float | None, typer.Option(metavar="KG", help="The box's mass.")] = None
    friction: Annotated[float | None, typer.Option(metavar="MU", help="The box's friction.")] = None

    def to_overrides(self) -> dict[str, Any]:
        box = {"mass": self.mass, "friction": self.friction}
        overrides = {"box": {name: value for name, value in box.items() if value is not None}}
        return overrides | ({"physics": self.physics.value} if self.physics else {})


@tray.callback(invoke_without_command=True)
@with_option_groups
def run_experiments(context: typer.Context, experiments: Experiments, physics: PhysicsOption = None) -> None:
    """A tray carries a loose box: correlation learning against PPO.

    The experiments are mico, miso, fast and source (PPO on those tasks), noise and box2d.
    """
    experiments.run(context, [f"scene.physics={physics}"] if physics else [])


@tray.command("play")
@with_option_groups
def run_game(
    scene: SceneOptions,
    speed: Annotated[float, typer.Option(metavar="PX/S", help="How fast Left and Right move the tray.")] = 14,
    replay: Annotated[bool, typer.Option("--replay", help="Cross once at --speed, with no keys.")] = False,
    keys: Annotated[
        str | None,
        typer.Option(metavar="LIST", help="Keys and the seconds after each: right:5,down:1,r,left:2"),
    ] = None,
    headless: Annotated[
        bool, typer.Option("--headless", help="Print the replay or --keys; no window.")
    ] = False,
    config: ConfigOption = None,
    changes: SetOption = None,
) -> None:
    """Drive the tray: Left and Right move it, Down stops it, R resets."""
    if replay and keys is not None:
        raise JobError("give either --replay or --keys", "conflicting_options")
    if headless and not replay and keys is None:
        raise JobError("--headless reads no keyboard; give --replay or --keys as well", "conflicting_options")
    extras.require_extra("labs")
    from packerhand.labs.settings import read_settings
    from packerhand.labs.tray.manual import REPLAY, Game, parse_script, run_headless, run_window
    from packerhand.labs.tray.settings import TraySettings

    with error_context("--keys"):
        script = REPLAY if replay else () if keys is None else parse_script(keys)
    settings = read_settings("tray", TraySettings, config=config, changes=changes or ())
    game = Game(settings.scene.with_overrides(**scene.to_overrides()), speed)
    if headless:
        for line in run_headless(game, script):
            typer.echo(line)
    else:
        run_window(game, script)
    typer.echo(f"At the end: {game.format_summary()}")


@tray.command("eval")
@with_option_groups
def evaluate_checkpoint(
    checkpoint: Annotated[Path, typer.Argument(help="A .pt file of PPO, mICO or mISO from a run.")],
    scene: SceneOptions,
    episodes: Annotated[int, typer.Option(min=1, max=10_000, metavar="N", help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, metavar="N", help="Fixes the episodes.")] = 0,
    greedy: Annotated[bool, typer.Option("--greedy", help="PPO takes its likeliest action.")] = False,
    gif: Annotated[Path | None, typer.Option(metavar="FILE.gif", help="Also draw an episode.")] = None,
) -> None:
    """Test a checkpoint, in the scene that it learned in or in another."""
    from packerhand.job.write import check_destination
    from packerhand.labs.settings import to_held_out_seed
    from packerhand.labs.tray.controllers import load_controller
    from packerhand.labs.tray.report import build_evaluation_table
    from packerhand.labs.tray.world import write_race

    if gif:
        check_destination(gif, [".gif"])
    controller = load_controller(checkpoint, greedy, **scene.to_overrides())
    score = controller.evaluate(episodes, test_seed := to_held_out_seed(seed))
    typer.echo(build_evaluation_table(controller, score).to_markdown(), nl=False)
    if gif:
        write_race(gif, controller.scene, {controller.name: controller.record_trajectory(test_seed)})
