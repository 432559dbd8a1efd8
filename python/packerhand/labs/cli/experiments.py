"""The options that all labs share, and the command that runs their experiments."""

import logging
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from packerhand import extras
from packerhand.cli.progress import INTERRUPTED_EXIT_STATUS
from packerhand.errors import JobError

ConfigOption = Annotated[Path | None, typer.Option(metavar="YAML", help="Overrides configs/labs/.")]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one setting, as in seeds=5. Repeatable."),
]


@dataclass(frozen=True)
class Experiments:
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A new or empty directory. [default: results/labs/NAME]"),
    ] = None
    quick: Annotated[bool, typer.Option("--quick", help="A run of under two minutes.")] = False
    full: Annotated[bool, typer.Option("--full", help="The source's settings and budgets.")] = False
    only: Annotated[
        list[str] | None, typer.Option(metavar="EXPERIMENT", help="Run just this experiment. Repeatable.")
    ] = None
    seed: Annotated[int | None, typer.Option(metavar="N", help="The first seed. [default: 0]")] = None
    config: ConfigOption = None
    changes: SetOption = None
    cores: Annotated[int | None, typer.Option(min=1, help="Cores to use at once. [default: all]")] = None
    resume: Annotated[bool, typer.Option("--resume", help="Continue the run in --out.")] = False

    def run(self, context: typer.Context, changes: Sequence[str] = ()) -> None:
        """Run the experiments unless a subcommand follows. `changes` come from lab-specific options."""
        changes = [*(self.changes or ()), *changes, *([] if self.seed is None else [f"seed={self.seed}"])]
        if subcommand := context.invoked_subcommand:
            if changes or self != Experiments():
                raise JobError(f"put the options of {subcommand!r} after it", "conflicting_options")
            return
        if self.quick and self.full:
            raise JobError("give either --quick or --full", "conflicting_options")
        if self.only:
            changes.append(f"experiments=[{', '.join(self.only).lower()}]")
        self._run_lab(str(context.command.name), changes)

    def _run_lab(self, name: str, changes: list[str]) -> None:
        extras.require_extra("labs")
        from packerhand.labs.settings import Size, read_settings
        from packerhand.labs.study import load_lab

        lab, directory = load_lab(name), self.out or Path("results", "labs", name)
        size: Size = "quick" if self.quick else "full" if self.full else "default"
        if self.resume and size == "default" and not (self.config or changes):
            settings = lab.read_saved_settings(directory)
        else:
            settings = read_settings(name, lab.settings, size, self.config, changes)
        try:
            report = lab.run_experiments(settings, directory, self.cores, self.resume)
        except KeyboardInterrupt:
            command = shlex.join(["packer", "lab", name, "--resume", "--out", str(directory)])
            logging.getLogger(__name__).warning("Stopped early. Go on with: %s", command)
            raise typer.Exit(INTERRUPTED_EXIT_STATUS) from None
        typer.echo(report.to_markdown())
        typer.echo(f"The results and pictures are in {directory}.")
