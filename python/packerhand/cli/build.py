"""`packer build`."""

import shlex
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

System = StrEnum("System", "linux macos windows")
_HOST_SYSTEM = {"darwin": System.macos, "win32": System.windows}.get(sys.platform, System.linux)


def build(
    unity: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The Unity Editor. [default: found among Unity Hub's]")
    ] = None,
    target: Annotated[System, typer.Option(help="The system that the player is for.")] = _HOST_SYSTEM,
    brain: Annotated[
        Path | None, typer.Option(metavar="ONNX", help="A brain to build in, which plays without a trainer.")
    ] = None,
    project: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The Unity project. [default: the checkout's unity/]")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="DIR", help="The player's directory. [default: builds/TARGET]"
        ),
    ] = None,
    test: Annotated[
        bool, typer.Option("--test", help="First run the project's EditMode and PlayMode tests.")
    ] = False,
) -> None:
    """Generate the Unity scene and build a headless player."""
    from packerhand.learn.unity.build import REPOSITORY_PROJECT, TARGETS, build_player, find_editor

    if brain:
        from packerhand.brains.model_file import resolve_model_path
        from packerhand.learn.unity.models import check_model_for_player

        check_model_for_player(brain := resolve_model_path(brain))
    project = project or (REPOSITORY_PROJECT if REPOSITORY_PROJECT.is_dir() else Path("unity"))
    editor = find_editor(project, unity)
    output_directory = output or project.resolve().parent / "builds" / target
    if test:
        _run_unity_tests(editor, project, output_directory)
    typer.echo(f"Building with {editor} into {output_directory}. A first build takes several minutes.")
    player = build_player(editor, project, TARGETS[target], output_directory, brain)
    typer.echo(f"Built {player}. Train with: packer train --env {shlex.quote(str(player))}")


def _run_unity_tests(editor: Path, project: Path, output_directory: Path) -> None:
    from packerhand.learn.unity.build import run_editor_tests

    typer.echo(f"Testing with {editor}. Results and logs go to {output_directory}.")
    for mode, failed_names, test_count in run_editor_tests(editor, project, output_directory):
        typer.echo(f"{mode}: {test_count - len(failed_names)} of {test_count} tests passed.")
        if failed_names:
            typer.echo("\n".join(f"Failed: {name}" for name in failed_names), err=True)
            raise typer.Exit(1)
