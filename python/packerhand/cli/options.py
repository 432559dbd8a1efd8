"""Arguments and option groups that several commands share."""

import inspect
import io
import sys
from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass, is_dataclass, replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from packerhand.errors import JobError

if TYPE_CHECKING:
    from packerhand.job.read import ReadOptions

JobArgument = Annotated[
    Path,
    typer.Argument(
        metavar="JOB",
        help="A job (JSON, YAML), a packing list (CSV, TSV, TXT, XLSX, XLS, ODS), or - for standard input.",
    ),
]
PlanArgument = Annotated[
    Path, typer.Argument(metavar="PLAN", help="A plan in JSON, or - for standard input.")
]
IgnoreBalanceOption = Annotated[
    bool,
    typer.Option("--ignore-balance", help="Remove each container's balance and each axle's min_fraction."),
]
RayOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Work on the Ray cluster at HOST:PORT, or 'auto'.")
]


_MAX_STANDARD_INPUT_BYTES = 2**30  # over the readers' limits, which then reject the input


def check_outputs(outputs: Sequence[Path], extensions: Collection[str], inputs: Sequence[Path | str]) -> None:
    """Raise `JobError` if an output cannot be written, or is one of `inputs`, which may include "-"."""
    from packerhand.job.read.source import STANDARD_INPUT
    from packerhand.job.write import check_destination

    for path in outputs:
        check_destination(path, extensions, inputs)
    existing = [path for path in outputs if path.exists()]
    if existing and STANDARD_INPUT in map(str, inputs):
        # Contents are compared, because a pipe does not identify the file that it carries.
        content = sys.stdin.buffer.read(_MAX_STANDARD_INPUT_BYTES)
        sys.stdin = io.TextIOWrapper(io.BytesIO(content))
        for path in existing:
            if content and path.stat().st_size == len(content) and path.read_bytes() == content:
                message = f"{path}: is also the standard input, which would be lost; choose another name"
                raise JobError(message, "output_is_input")


def get_job_title(job: Path) -> str | None:
    """The stem of the job's file; None for standard input."""
    return None if str(job) == "-" else job.stem


@dataclass(frozen=True)
class InputOptions:
    container: Annotated[
        list[str] | None,
        typer.Option(
            "--container",
            "-c",
            metavar="C",
            help="A preset such as 20ft, 40ft, 40hc, 45hc, trailer, 53ft or eur-pallet, a size such as "
            "590x235x239, or a job or table with containers. Repeatable; replaces the job's own.",
        ),
    ] = None
    _: KW_ONLY  # so that the help lists a subclass's options here
    min_support: Annotated[
        float | None,
        typer.Option(help="The share of a box's base that must be supported. Overrides the job's rule."),
    ] = None
    units: Annotated[
        str | None, typer.Option(help="mm, cm, dm, m, in or ft, for a file that names none.")
    ] = None
    weight_units: Annotated[str | None, typer.Option(help="g, kg, t or lb, for a file that names none.")] = (
        None
    )
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD=HEADING",
            help="Read a field from this column of a packing list, as in quantity=CTNS or total_weight=G. "
            "Repeatable; FIELD= reads no such column.",
        ),
    ] = None
    sheet: Annotated[str | None, typer.Option(help="The sheet of a workbook to read, or 'all'.")] = None
    decimal: Annotated[
        str | None,
        typer.Option(metavar="MARK", help="The decimal mark, . or , where numbers could be read either way."),
    ] = None

    def to_read_options(self) -> ReadOptions:
        """The reader's assumptions are printed on standard error."""
        from packerhand.job.read.options import ReadOptions, parse_column_options

        return ReadOptions(
            containers=tuple(self.container or ()),
            units=self.units,
            weight_units=self.weight_units,
            columns=parse_column_options(self.column or ()),
            min_support=self.min_support,
            notify=lambda message: typer.echo(message, err=True),
            sheet=self.sheet,
            decimal=self.decimal,
        )


@dataclass(frozen=True)
class JobInputOptions(InputOptions):
    """Input options of a job that is packed as a whole."""

    count: Annotated[int | None, typer.Option(help="Use at most this many of each container.")] = None
    palletize: Annotated[
        list[str] | None,
        typer.Option(
            metavar="P",
            help="Put the boxes on pallets, and those into the containers: a preset such as eur-pallet, a "
            "size, or a file of pallets. Repeatable; replaces the job's own.",
        ),
    ] = None

    def to_read_options(self) -> ReadOptions:
        return replace(super().to_read_options(), count=self.count, pallets=tuple(self.palletize or ()))

    def list_input_files(self) -> list[str]:
        """The arguments that may name a file."""
        return [*(self.container or ()), *(self.palletize or ())]


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Expose the fields of each dataclass parameter as Typer options, and pass `command` an instance."""
    groups: dict[str, tuple[Any, list[str]]] = {}
    parameters: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if isinstance(group := parameter.annotation, type) and is_dataclass(group):
            fields = inspect.signature(group).parameters
            groups[name] = group, list(fields)
            parameters += fields.values()
        else:
            parameters.append(parameter)

    @wraps(command)
    def wrapper(**arguments: Any) -> None:
        for name, (group, fields) in groups.items():
            arguments[name] = group(**{field: arguments.pop(field) for field in fields})
        command(**arguments)

    keywords = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in parameters]
    vars(wrapper)["__signature__"] = inspect.Signature(keywords)
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return wrapper
