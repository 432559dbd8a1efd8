"""Tasks that import, check and export. No task touches the disk."""

from contextlib import suppress
from itertools import islice, takewhile
from typing import Any

from packerhand.errors import JobError, error_context, format_error
from packerhand.job import formatting
from packerhand.job.fields import get_columns
from packerhand.job.model import Box, Units
from packerhand.job.read import ReadOptions, read_job_bytes
from packerhand.job.read.draft import read_draft
from packerhand.job.read.form import Form, FormUnits, read_form
from packerhand.job.read.options import ImportDiagnostics, Note
from packerhand.job.read.packing_list.column_mapping import FIELDS
from packerhand.job.read.packing_list.column_mapping.selection import ColumnMapping
from packerhand.job.read.packing_list.sheets import Row, format_cell
from packerhand.job.read.packing_list.table import Table
from packerhand.job.read.validation import validate_model
from packerhand.job.serialization import serialize_job
from packerhand.job.units import get_conversion_factor
from packerhand.job.write import render_plan
from packerhand.job.write.scene import build_scene
from packerhand.serve.messages import JSON, TaskContext, TaskResponse, make_error_response, make_json_response
from packerhand.serve.tasks.editing import list_unloadable_reasons
from packerhand.serve.tasks.request_parsing import (
    enforce_limits,
    parse_job,
    parse_job_and_plan,
    parse_json_body,
)

MEDIA_TYPES = {
    "json": JSON,
    "yaml": "application/yaml",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "html": "text/html",
    "pdf": "application/pdf",
    "png": "image/png",
    "gif": "image/gif",
    "glb": "model/gltf-binary",
}
_MAX_VIOLATIONS = 1000  # per response


def check_plan(with_scene: bool, ignore_balance: bool, context: TaskContext) -> TaskResponse:
    from packerhand.search.stored_plans import check_stored_plan, find_rendering_error, prepare_export

    job, stored = parse_job_and_plan(context, ignore_balance)
    with error_context("plan", path=("plan",)):
        result = check_stored_plan(stored, job)
    fields = result.to_dict(_MAX_VIOLATIONS)
    if with_scene and result.plan and not find_rendering_error(result.plan):
        fields["scene"] = build_scene(prepare_export(result))
    return make_json_response(fields)


def export_plan(format: str, title: str, ignore_balance: bool, context: TaskContext) -> TaskResponse:
    from packerhand.search.stored_plans import check_stored_plan, prepare_export

    job, stored = parse_job_and_plan(context, ignore_balance)
    with error_context("plan", path=("plan",)):
        plan = prepare_export(check_stored_plan(stored, job))
    return _make_download_response(render_plan(plan, f".{format}", title=title), "plan", format)


def convert_job(format: str, context: TaskContext) -> TaskResponse:
    job = parse_job(parse_json_body(context), context.limits, ReadOptions(needs_containers=False))
    return _make_download_response(serialize_job(job, f".{format}").encode(), "job", format)


def create_template(units: Units, context: TaskContext) -> TaskResponse:
    from packerhand.job.template import render_template

    return _make_download_response(render_template(units), "packing-list", "xlsx")


def _make_download_response(content: bytes, stem: str, format: str) -> TaskResponse:
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{format}"'}
    return TaskResponse(content, 200, MEDIA_TYPES[format], headers)


_LIST_LABELS = {  # where the label of a packing list's field is not that of a `Box` field
    "size": "Size, L x W x H",
    "quantity": "Number of boxes",
    "pieces": "Pieces in all",
    "weight": "Weight of one box",
    "total_weight": "Weight of the line",
    "upright": "This side up",
    "vertical": "Sides that may be up",
    "max_load": "Max load on top",
    "max_layers": "Most layers",
    "remark": "Handling remarks",
    "length_unit": "Unit of the sizes",
    "weight_unit": "Unit of the weights",
}
_LABELS = {field: column.spec.label for field, column in get_columns(Box).items()} | _LIST_LABELS
_FIELD_LABELS = {field: _LABELS.get(field, field.replace("_", " ").capitalize()) for field in FIELDS}
_MAX_PREVIEW_ROWS, _MAX_PREVIEW_TABLES, _MAX_CELL_LENGTH = 8, 20, 200


def import_file(
    name: str, use_labels: bool, with_draft: bool, overrides: dict[str, Any], context: TaskContext
) -> TaskResponse:
    notes: list[Note] = []
    diagnostics = ImportDiagnostics()
    labels = {field: f'"{label}"' for field, label in _FIELD_LABELS.items() if use_labels}

    def build_report(location: dict[str, Any]) -> dict[str, Any]:
        return {
            "kind": "list" if diagnostics.is_list else "job",
            "notes": [format_error(note, labels) for note in notes],
            "note_details": [{"code": note.code, "is_warning": note.is_warning} for note in notes],
            "sheets": diagnostics.sheets,
            "fields": FIELDS,
            "labels": _FIELD_LABELS,
            "tables": [
                _preview_table(
                    table, layout, location.get("row", 0) if location.get("sheet") == table.sheet.name else 0
                )
                for table, layout in diagnostics.tables[:_MAX_PREVIEW_TABLES]
            ],
        }

    options = ReadOptions(**overrides, notify=notes.append, diagnostics=diagnostics, needs_containers=False)
    try:
        if not context.body.strip():
            raise JobError("the file is empty", "empty_file")
        job = enforce_limits(context.limits, read_job_bytes(context.body, name, options))
        if with_draft:  # the job is for the form, which has no such columns
            job.reject_parcel_fields("the form")
        return make_json_response({"job": job.to_dict(), "reading": build_report({})})
    except JobError as error:
        try:
            draft = read_draft(error, options) if with_draft else None
        except JobError as other_error:  # such as an ambiguous column, which must be resolved first
            error, draft = other_error, None
        extra_fields = {"draft": draft} if draft else {}
        return make_error_response(error, labels, reading=build_report(error.where), **extra_fields)


def _preview_table(table: Table, layout: ColumnMapping, error_row: int) -> dict[str, Any]:
    fields = {column: field for field, column in layout.items() if field in FIELDS}
    return {
        "sheet": table.sheet.name,
        "columns": [
            {
                "letter": column.letter,
                "heading": column.heading.text[:_MAX_CELL_LENGTH],
                "field": fields.get(column),
            }
            for column in table.columns
        ],
        "rows": [
            {"row": number, "cells": [format_cell(cell)[:_MAX_CELL_LENGTH] for cell in cells]}
            for number, cells in _sample_rows(table, error_row)
        ],
    }


def _sample_rows(table: Table, error_row: int) -> list[Row]:
    """The first rows, and row number `error_row`, as far as they can be split into cells."""
    rows: list[Row] = []
    body = table.iterate_rows()
    with suppress(JobError):
        rows.extend(islice(body, _MAX_PREVIEW_ROWS))
        rows.extend(row for row in takewhile(lambda row: row[0] <= error_row, body) if row[0] == error_row)
    return rows


def parse_form(context: TaskContext) -> TaskResponse:
    form = validate_model(Form, parse_json_body(context))
    # The reasons take memory for each pair of a box and a container, and packing rejects more containers.
    is_within_limit = len(form.containers) <= context.limits.max_container_types
    job, boxes, errors = read_form(form, list_unloadable_reasons if is_within_limit else None)
    return make_json_response(
        {
            "job": job and job.to_dict(),
            "totals": _format_totals(boxes, form.units),
            "faults": [error._asdict() for error in errors],
        }
    )


def _format_totals(boxes: list[Box], units: FormUnits) -> str:
    """Such as "410 boxes, 27.69 m³, 3,905 kg"."""
    if not boxes:
        return ""
    length_unit = "ft" if units.length in ("in", "ft") else "m"
    volume = (
        sum(box.volume * box.quantity for box in boxes)
        * float(get_conversion_factor(units.length, length_unit)) ** 3
    )
    parts = [
        formatting.pluralize(sum(box.quantity for box in boxes), "box"),
        formatting.format_quantity(round(volume, 2) or volume, f"{length_unit}³"),
    ]
    if weight := sum(box.weight * box.quantity for box in boxes):
        parts.append(formatting.format_quantity(weight, units.weight))
        if weightless_count := sum("weight" not in box.model_fields_set for box in boxes):
            parts.append(f"no weight in {formatting.pluralize(weightless_count, 'row')}")
    return ", ".join(parts)
