"""`packer convert` and `packer template`."""

from pathlib import Path
from typing import Annotated

import typer

from packerhand.cli.options import JobArgument, JobInputOptions, check_outputs, with_option_groups


@with_option_groups
def convert(
    job: JobArgument,
    input_options: JobInputOptions,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .json or .yaml file. Default: JSON on standard output."),
    ] = None,
) -> None:
    """Write a job or packing list as it was read, with presets expanded."""
    from dataclasses import replace

    from packerhand.job.read import read_job
    from packerhand.job.serialization import JOB_EXTENSIONS, serialize_job_json, write_job

    if output:
        check_outputs([output], JOB_EXTENSIONS, [job, *input_options.list_input_files()])
    converted = read_job(job, replace(input_options.to_read_options(), needs_containers=False))
    if output:
        write_job(converted, output)
    else:
        typer.echo(serialize_job_json(converted, ascii_only=True), nl=False)


def template(
    file: Annotated[
        Path | None, typer.Argument(help="The workbook to make. Default: packing-list.xlsx.")
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The same as FILE.")] = None,
    units: Annotated[str, typer.Option(help="mm, cm, dm, m, in or ft.")] = "cm",
    weight_units: Annotated[str, typer.Option(help="g, kg, t or lb.")] = "kg",
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write a blank workbook to fill in and pack."""
    from packerhand.errors import JobError
    from packerhand.job.read import ReadOptions
    from packerhand.job.read.options import parse_unit_options
    from packerhand.job.template import write_template
    from packerhand.job.write import check_destination

    path = output or file or Path("packing-list.xlsx")
    check_destination(path, (".xlsx",))
    if path.exists() and not force:
        raise JobError(
            f"{path}: exists and may be filled in; choose another name, or add --force", "file_exists"
        )
    write_template(path, parse_unit_options(ReadOptions(units=units, weight_units=weight_units)))
    typer.echo(f"Wrote {path}. Fill it in, then run: packer pack {path} --container 40hc", err=True)
