"""Read a `Job` from a dict, a JSON or YAML document or a packing list."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from packerhand.errors import JobError, error_context, format_value, make_option_hint
from packerhand.job.model import Job
from packerhand.job.read.box_types import ArrivalRun, BoxList
from packerhand.job.read.documents import extract_job_fields, parse_document
from packerhand.job.read.options import ReadOptions
from packerhand.job.read.overrides import PLACEHOLDER_BOX, apply_options
from packerhand.job.read.source import get_source_name, read_bytes
from packerhand.job.read.validation import validate_model

__all__ = ["ReadOptions", "read_arrivals", "read_job", "read_job_bytes", "read_jobs_by", "read_without_boxes"]

JobSource = Job | Mapping[str, Any] | Path | str

_DEFAULTS = ReadOptions()


def read_job(source: JobSource, options: ReadOptions = _DEFAULTS) -> Job:
    """Read a job, a packing list or a legacy `Items` file. The path "-" is standard input."""
    with _open_fields(source, options) as fields:
        return apply_options(fields, options)


def read_arrivals(source: JobSource, options: ReadOptions = _DEFAULTS) -> tuple[Job, list[ArrivalRun]]:
    """Return the job and its boxes in file order, in which a box type may recur."""
    with _open_fields(source, options) as fields:
        job, boxes = apply_options(fields, options), fields["boxes"]
    if isinstance(boxes, BoxList):
        return job, boxes.arrival_runs
    return job, [ArrivalRun(index, box.quantity) for index, box in enumerate(job.boxes)]


def read_without_boxes(source: JobSource) -> Job:
    """Read only the containers, units and rules, for online packing."""
    with _open_fields(source, _DEFAULTS) as fields:
        return apply_options(fields | {"boxes": [PLACEHOLDER_BOX]}, _DEFAULTS).model_copy(
            update={"boxes": ()}
        )


@contextmanager
def _open_fields(source: JobSource, options: ReadOptions) -> Iterator[dict[str, Any]]:
    """Yield the unvalidated fields. A `JobError` raised in the block is prefixed with the file name."""
    if isinstance(source, Job | Mapping):
        yield extract_job_fields(dict(source))
    elif isinstance(source, PathLike | str):
        with error_context(get_source_name(source)):
            yield _parse_fields(read_bytes(source), source, options)
    else:
        raise JobError(
            f"a job is a dict, a path or a packerhand.Job, not {format_value(source)}", "invalid_value"
        )


def read_job_bytes(data: bytes, name: Path | str, options: ReadOptions = _DEFAULTS) -> Job:
    """Like `read_job`, from a file's content. Only the extension of `name` is used."""
    return apply_options(_parse_fields(data, name, options), options)


def _parse_fields(data: bytes, name: Path | str, options: ReadOptions) -> dict[str, Any]:
    fields = parse_document(data, name, options)
    if fields is None:
        from packerhand.job.read.packing_list import read_list  # slow to import

        units, groups = read_list(data, None, options)
        fields = {"units": units, "boxes": groups[""]}
    elif options.columns:
        raise JobError(
            t"{make_option_hint('column')} is for packing lists, and this is a job",
            "conflicting_options",
            option="column",
        )
    return fields


def read_jobs_by(
    source: Path | str, column: str, options: ReadOptions = _DEFAULTS, rejected: dict[str, str] | None = None
) -> dict[str, Job]:
    """Return one job for each value in `column` of a packing list, in order of first appearance.

    An invalid row rejects the whole list, unless `rejected` is given: that then receives the name and the
    error message of the row's job, and the other jobs are returned.
    """
    from packerhand.job.read.packing_list import read_list

    with error_context(get_source_name(source)):
        data = read_bytes(source)
        if parse_document(data, source, options) is not None:
            raise JobError("--by is for packing lists, and this is a job", "conflicting_options")
        units, groups = read_list(data, column, options, rejected)
        # Apply the options once. A box with a weight, if there is one, triggers the weight unit checks.
        boxes = (box for group in groups.values() for box in group)
        sample_box = next(
            (box for box in boxes if box.weight or box.max_load), next(iter(groups.values()))[0]
        )
        template = apply_options({"units": units, "boxes": [sample_box]}, options)
        if template.rules.min_support:  # `read_list` has then validated all that depends on the boxes
            return {
                name: template.model_copy(update={"boxes": tuple(group)}) for name, group in groups.items()
            }
        return {name: validate_model(Job, dict(template, boxes=group)) for name, group in groups.items()}


def to_job(source: JobSource) -> Job:
    if isinstance(source, Job) and source.containers:
        return source
    return read_job(source)
