"""`packer check`: check a plan against the constraints of its job."""

from typing import Annotated

import typer

from packerhand.cli.options import (
    IgnoreBalanceOption,
    JobArgument,
    JobInputOptions,
    PlanArgument,
    with_option_groups,
)

VIOLATION_EXIT_STATUS = 1
MAX_PRINTED_MESSAGES = 50


@with_option_groups
def check(
    job: JobArgument,
    plan: PlanArgument,
    input_options: JobInputOptions,
    physics: Annotated[
        bool, typer.Option("--physics", help="Also replay the plan in MuJoCo, and report boxes that move.")
    ] = False,
    ignore_balance: IgnoreBalanceOption = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the violations as JSON, and nothing else.")
    ] = False,
) -> None:
    """Check any plan against its job. Exits with 1 if it has a violation."""
    import json

    from packerhand import extras
    from packerhand.job import formatting
    from packerhand.job.read import read_job
    from packerhand.search.stored_plans import check_stored_plan

    if physics:
        extras.require_extra("physics")
    parsed_job = read_job(job, input_options.to_read_options())
    result = check_stored_plan(plan, parsed_job.copy_without_balance() if ignore_balance else parsed_job)
    displaced = []
    if physics and result.plan:
        from packerhand.engine.check.physics import find_displaced_boxes

        displaced = find_displaced_boxes(result.plan)
    if as_json:
        fields = result.to_dict()
        if physics:
            fields |= {"sound": fields["sound"] and not displaced, "displaced": displaced}
        typer.echo(json.dumps(fields))
    else:
        if result.violations:
            _print_messages(result.messages)
            typer.echo(f"The plan has {formatting.pluralize(len(result.violations), 'fault')}.")
        if physics and result.plan:
            _print_messages(displaced)
            subject = formatting.pluralize(len(displaced), "box") if displaced else "no box"
            typer.echo(f"In the replay, {subject} moved.")
        if result.plan and not (result.violations or displaced):
            typer.echo(f"The plan is sound: {formatting.format_summary(result.plan)}.")
    if result.violations or displaced:
        raise typer.Exit(VIOLATION_EXIT_STATUS)


def _print_messages(messages: list[str]) -> None:
    from packerhand.job.formatting import escape_unprintable

    for message in messages[:MAX_PRINTED_MESSAGES]:
        typer.echo(escape_unprintable(message, limit=300))
    if len(messages) > MAX_PRINTED_MESSAGES:
        typer.echo(f"... and {len(messages) - MAX_PRINTED_MESSAGES:,} more")
