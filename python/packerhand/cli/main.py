"""The `packer` command: subcommand registration, logging and error reporting."""

import logging
import sys
from functools import cached_property
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from packerhand.cli.bench import bench
from packerhand.cli.build import build
from packerhand.cli.check import check
from packerhand.cli.convert import convert, template
from packerhand.cli.eval import evaluate
from packerhand.cli.pack import pack
from packerhand.cli.record import record
from packerhand.cli.render import render
from packerhand.cli.serve import serve
from packerhand.cli.sizing import fit, select_cartons, size_carton
from packerhand.cli.sweep import sweep
from packerhand.cli.train import board, train, train_online, train_scorer
from packerhand.errors import JobError
from packerhand.extras import MissingExtraError

EXIT_INVALID_INPUT = 2


class _PluginGroup(TyperGroup):
    """Adds the Typer apps of the entry point group `packerhand.commands`.

    Reading package metadata is slow, so it is skipped when a built-in command is invoked.
    """

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return self._commands.get(cmd_name) or self.commands.get(cmd_name)

    @property
    def commands(self) -> Any:
        return self._commands | self._plugin_commands

    @commands.setter
    def commands(self, commands: Any) -> None:
        self._commands = commands

    @cached_property
    def _plugin_commands(self) -> Any:
        from importlib.metadata import entry_points

        parent = typer.Typer(rich_markup_mode=None)  # the plugins inherit its plain help format
        for entry_point in entry_points(group="packerhand.commands"):
            parent.add_typer(entry_point.load(), name=entry_point.name)
        return typer.main.get_group(parent).commands


class _StderrHandler(logging.Handler):
    """Writes to the current `sys.stderr`, which a progress bar replaces while it is displayed."""

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), file=sys.stderr, flush=True)


_LOG_HANDLER = _StderrHandler()

# Plain help and tracebacks: loading Rich for them would double the time of `packer --help`.
app = typer.Typer(
    cls=_PluginGroup, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
)


def _print_version(is_requested: bool) -> None:
    if is_requested:
        from importlib.metadata import version

        typer.echo(f"PackerHand {version('packerhand')}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def packer(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Full, physically sound container load plans in seconds, from brains you can train."""
    logger = logging.getLogger("packerhand")
    logger.setLevel(logging.INFO)
    logger.addHandler(_LOG_HANDLER)


# Commands, in the order in which the help lists them.
app.command()(pack)
app.command()(check)
app.command()(render)
app.command()(fit)
app.command()(size_carton)
app.command()(select_cartons)
app.command()(convert)
app.command()(template)
app.command()(serve)
app.command()(train)
app.command()(train_scorer)
app.command()(train_online)
app.command()(record)
app.command()(sweep)
app.command("eval")(evaluate)
app.command()(board)
app.command()(build)
app.command()(bench)


def main() -> None:
    try:
        app(prog_name="packer")
    except (JobError, MissingExtraError) as error:
        # The message may quote user input, so control characters are escaped.
        message = "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in str(error))
        typer.echo(f"Error: {message}", err=True)
        sys.exit(EXIT_INVALID_INPUT)
