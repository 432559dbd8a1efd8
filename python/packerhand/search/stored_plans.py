"""Check and render a stored plan, which may be edited or come from another solver."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from packerhand.engine.check import Violation, find_violations, format_violation
from packerhand.engine.core.records import TOLERANCE
from packerhand.errors import JobError
from packerhand.job.model import Job
from packerhand.job.plan import Plan
from packerhand.job.read import JobSource, to_job
from packerhand.job.read.plan import PlanMismatchError, read_plan
from packerhand.job.write import write_plan
from packerhand.search.plan_warnings import add_violation_warnings

_MISMATCH_LOCATION = re.compile(r"(container|pallet) (\d+)(?:, step (\d+))?")


class CheckResult(NamedTuple):
    plan: Plan | None  # None if it does not match the job's boxes or containers
    violations: list[Violation]
    messages: list[str]  # one for each violation

    def to_dict(self, max_count: int | None = None) -> dict[str, Any]:
        """The result of `packer check --json` and `/api/check`, with the first `max_count` violations."""
        messages = self.messages[:max_count]
        pairs = zip(self.violations, messages, strict=False)
        violations = [violation._asdict() | {"message": message} for violation, message in pairs]
        return {"sound": not self.violations, "faults": messages, "violations": violations}


def check_stored_plan(source: Mapping[str, Any] | Path | str, job: Job) -> CheckResult:
    try:
        plan = read_plan(source, job)
    except PlanMismatchError as error:
        return CheckResult(None, [_parse_mismatch(message) for message in error.messages], error.messages)
    violations = find_violations(plan)
    return CheckResult(plan, violations, [format_violation(plan, violation) for violation in violations])


def _parse_mismatch(message: str) -> Violation:
    if not (location := _MISMATCH_LOCATION.match(message)):
        return Violation("plan_mismatch")
    noun, number, step = location.groups()
    violation = Violation("plan_mismatch", step=int(step) if step else None)
    return (
        violation._replace(pallet=int(number))
        if noun == "pallet"
        else violation._replace(container=int(number))
    )


def prepare_export(result: CheckResult) -> Plan:
    """The checked plan, with a warning for each violation. Raises `JobError` if it cannot be drawn."""
    if result.plan is None:
        raise JobError(f"the plan does not match its job: {result.messages[0]}", "infeasible_plan")
    if cause := find_rendering_error(result.plan):
        raise JobError(f"the plan cannot be drawn: {cause}", "infeasible_plan")
    return add_violation_warnings(result.plan)


def find_rendering_error(plan: Plan) -> str | None:
    """A message for the first load that is empty, or has a box with no volume or far outside it."""
    for noun, loads in (("pallet", plan.pallets), ("container", plan.loads)):
        for number, load in enumerate(loads, 1):
            if not len(load.type_indices):
                return f"{noun} {number} is empty"
            margin = max(load.container.size)
            is_invalid = (load.sizes < TOLERANCE) | (load.corners < -margin)
            is_invalid |= load.corners + load.sizes - margin > load.container.size
            if is_invalid.any():
                step = is_invalid.any(axis=1).argmax() + 1
                return f"{noun} {number}, step {step}: it has no volume, or is far outside the {noun}"
    return None


def render(job: JobSource, plan: Plan | Mapping[str, Any] | Path | str, output: Path | str) -> Plan:
    """Write `plan` to `output`, in the format of its extension, and return it with its violations.

    Each violation of a rule of `job` is a warning with the code `violation`, in the file too.
    """
    source = plan.to_dict() if isinstance(plan, Plan) else plan
    exported = prepare_export(check_stored_plan(source, to_job(job)))
    write_plan(exported, output)
    return exported
