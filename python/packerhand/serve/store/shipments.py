"""Tasks for shipments, their plans, and the read-only links to those."""

import json
import secrets
from sqlite3 import Connection, Row
from time import time
from typing import Any

from packerhand.serve.database import Database
from packerhand.serve.messages import HttpError, TaskContext, TaskResponse, make_json_response
from packerhand.serve.store.schema import (
    MAX_NAME_LENGTH,
    History,
    SavedForm,
    SavedPlan,
    ShipmentUpdate,
    parse_body,
)

RETENTION_SECONDS = 30 * 86_400  # of a deleted shipment
_LINK_KEY_BYTES = 16
_MAX_SEARCH_WORDS = 20
_SEARCHED_FIELDS = ("id", "description", "group", "preset")
_NO_CONTENT = TaskResponse(status=204)


def purge_expired_shipments(database: Database, context: TaskContext) -> TaskResponse:
    with database.begin_transaction(erase_deleted=True) as connection:
        connection.execute("DELETE FROM shipments WHERE deleted_at < ?", (time() - RETENTION_SECONDS,))
    return _NO_CONTENT


def list_shipments(
    database: Database, search: str, deleted: bool, limit: int | None, context: TaskContext
) -> TaskResponse:
    words = search.casefold().split()[:_MAX_SEARCH_WORDS]
    query = f"""
        SELECT id, name, updated_at, row_count,
            (SELECT count(*) FROM plans WHERE shipment_id = shipments.id) AS plan_count,
            (SELECT headline FROM plans WHERE shipment_id = shipments.id ORDER BY updated_at DESC) AS headline
        FROM shipments WHERE (deleted_at IS NOT NULL) = ? {"AND instr(search_text, ?) " * len(words)}
        ORDER BY updated_at DESC LIMIT ?"""
    with database.begin_transaction() as connection:
        return make_json_response(list(map(dict, connection.execute(query, (deleted, *words, limit or -1)))))


def get_shipment(database: Database, id: str, context: TaskContext) -> TaskResponse:
    with database.begin_transaction() as connection:
        row = _fetch_row(connection, "shipment", "SELECT * FROM shipments WHERE id = ?", id)
        plans = connection.execute(
            """SELECT id, updated_at, headline, is_edited, violation_count,
                EXISTS (SELECT 1 FROM links WHERE shipment_id = ?1 AND plan_id = plans.id) AS has_link
            FROM plans WHERE shipment_id = ?1 ORDER BY updated_at DESC""",
            (id,),
        ).fetchall()
    return _make_row_response(
        row,
        ("form", "history"),
        name=row["name"],
        revision=row["revision"],
        is_deleted=row["deleted_at"] is not None,
        plans=[dict(plan) | {flag: bool(plan[flag]) for flag in ("is_edited", "has_link")} for plan in plans],
    )


def save_shipment(database: Database, id: str, context: TaskContext) -> TaskResponse:
    """Create or update a shipment, and restore it if it was deleted.

    An update conflicts if another writer has saved since `base_revision`. A writer's own updates are ordered
    by `sequence` instead, so that a lost response or a retry is never a conflict.
    """
    update = parse_body(ShipmentUpdate, context)
    with database.begin_transaction() as connection:
        row = connection.execute("SELECT * FROM shipments WHERE id = ?", (id,)).fetchone()
        if row and row["writer"] == update.writer:
            if update.sequence <= row["sequence"]:
                return make_json_response({"revision": row["revision"]})
        elif row and row["revision"] != update.base_revision:
            message = f"the shipment is at revision {row['revision']}, not {update.base_revision}"
            raise HttpError(409, message, "revision_conflict")
        revision = _write_shipment(connection, id, update, row)
    return make_json_response({"revision": revision})


def _write_shipment(connection: Connection, id: str, update: ShipmentUpdate, previous: Row | None) -> int:
    """Returns the new revision."""
    form, revision = update.form, (previous["revision"] if previous else update.base_revision) + 1
    names = {row.get(key, "") for row in form.boxes + form.containers for key in _SEARCHED_FIELDS}
    columns = {
        "id": id,
        "name": update.name,
        "revision": revision,
        "writer": update.writer,
        "sequence": update.sequence,
        "updated_at": time(),
        "deleted_at": None,
        "row_count": sum(any(map(str.strip, row.values())) for row in form.boxes),
        "search_text": "\n".join((update.name, *names)).casefold().encode(errors="replace").decode(),
        "form": _serialize_document(form.model_dump()),
    }
    if previous and update.history is None:
        columns["history"] = previous["history"]
    else:
        columns["history"] = _serialize_document((update.history or History()).model_dump())
    _upsert_row(connection, "shipments", columns)
    return revision


def duplicate_shipment(database: Database, id: str, context: TaskContext) -> TaskResponse:
    """Copy the name and the tables. Plans and links stay with the original."""
    copy_id, suffix = secrets.token_hex(8), " (copy)"
    with database.begin_transaction() as connection:
        row = _fetch_row(connection, "shipment", "SELECT name, form FROM shipments WHERE id = ?", id)
        update = ShipmentUpdate(
            name=(row["name"][: MAX_NAME_LENGTH - len(suffix)] or "Untitled") + suffix,
            form=SavedForm.model_validate(json.loads(row["form"])),
            history=None,
            base_revision=0,
            writer=copy_id,
            sequence=0,
        )
        _write_shipment(connection, copy_id, update, None)
    return make_json_response({"id": copy_id}, 201)


def delete_shipment(database: Database, id: str, permanently: bool, context: TaskContext) -> TaskResponse:
    with database.begin_transaction(erase_deleted=permanently) as connection:
        if permanently:
            connection.execute("DELETE FROM shipments WHERE id = ?", (id,))
        else:
            connection.execute("UPDATE shipments SET deleted_at = ? WHERE id = ?", (time(), id))
    return _NO_CONTENT


def restore_shipment(database: Database, id: str, context: TaskContext) -> TaskResponse:
    with database.begin_transaction() as connection:
        _fetch_row(
            connection, "shipment", "UPDATE shipments SET deleted_at = NULL WHERE id = ? RETURNING id", id
        )
    return _NO_CONTENT


def get_plan(database: Database, id: str, plan_id: str, context: TaskContext) -> TaskResponse:
    with database.begin_transaction() as connection:
        row = _fetch_row(
            connection, "plan", "SELECT * FROM plans WHERE shipment_id = ? AND id = ?", id, plan_id
        )
    return _make_row_response(row, ("form", "job", "plan", "scene"), is_edited=bool(row["is_edited"]))


def save_plan(database: Database, id: str, plan_id: str, context: TaskContext) -> TaskResponse:
    saved, now = parse_body(SavedPlan, context), time()
    columns = {
        "shipment_id": id,
        "id": plan_id,
        "updated_at": now,
        "headline": saved.scene.headline,
        "is_edited": saved.is_edited,
        "violation_count": len(saved.scene.violations),
        "scene": _serialize_document(saved.scene.model_dump()),
        "form": _serialize_document(saved.form.model_dump()),
        "job": _serialize_document(saved.job),
        "plan": _serialize_document(saved.plan),
    }
    with database.begin_transaction() as connection:
        query = "UPDATE shipments SET updated_at = ? WHERE id = ? RETURNING id"
        _fetch_row(connection, "shipment", query, now, id)
        _upsert_row(connection, "plans", columns)
    return _NO_CONTENT


def delete_plan(database: Database, id: str, plan_id: str, context: TaskContext) -> TaskResponse:
    with database.begin_transaction(erase_deleted=True) as connection:
        connection.execute("DELETE FROM plans WHERE shipment_id = ? AND id = ?", (id, plan_id))
    return _NO_CONTENT


def create_link(database: Database, id: str, plan_id: str, context: TaskContext) -> TaskResponse:
    """A link has its own copy of the scene, so that no later edit changes a plan during loading."""
    with database.begin_transaction() as connection:
        query = "SELECT scene FROM plans WHERE shipment_id = ? AND id = ?"
        (scene,) = _fetch_row(connection, "plan", query, id, plan_id)
        query = "SELECT key FROM links WHERE shipment_id = ? AND plan_id = ? AND scene = ?"
        existing = connection.execute(query, (id, plan_id, scene)).fetchone()
        key = existing["key"] if existing else secrets.token_urlsafe(_LINK_KEY_BYTES)
        connection.execute(
            "INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?, ?)", (key, id, plan_id, time(), scene)
        )
    return make_json_response({"key": key})


def revoke_links(database: Database, id: str, plan_id: str, context: TaskContext) -> TaskResponse:
    with database.begin_transaction() as connection:
        connection.execute("DELETE FROM links WHERE shipment_id = ? AND plan_id = ?", (id, plan_id))
    return _NO_CONTENT


def get_linked_plan(database: Database, key: str, context: TaskContext) -> TaskResponse:
    query = """
        SELECT name, created_at, links.scene, EXISTS (
            SELECT 1 FROM plans
            WHERE plans.shipment_id = links.shipment_id AND plans.updated_at > links.created_at
                AND plans.scene != links.scene
        ) AS has_newer_plan
        FROM links JOIN shipments ON shipments.id = links.shipment_id WHERE key = ? AND deleted_at IS NULL"""
    with database.begin_transaction() as connection:
        row = _fetch_row(connection, "link", query, key)
    return _make_row_response(
        row,
        ("scene",),
        name=row["name"],
        created_at=row["created_at"],
        has_newer_plan=bool(row["has_newer_plan"]),
    )


def _fetch_row(connection: Connection, noun: str, query: str, *parameters: Any) -> Row:
    if not (rows := connection.execute(query, parameters).fetchall()):
        raise HttpError(404, f"there is no such {noun}; it may have been deleted", "not_found")
    return rows[0]


def _upsert_row(connection: Connection, table: str, columns: dict[str, Any]) -> None:
    """Unlike REPLACE, this keeps the rows that refer to an existing one."""
    names, placeholders = ", ".join(columns), ", ".join(f":{name}" for name in columns)
    connection.execute(
        f"INSERT INTO {table} ({names}) VALUES ({placeholders}) "
        f"ON CONFLICT DO UPDATE SET ({names}) = ({placeholders})",
        columns,
    )


def _serialize_document(value: Any) -> str:
    try:
        return json.dumps(value, separators=(",", ":"), allow_nan=False)
    except ValueError:
        raise HttpError(422, "every number should be finite", "invalid_value") from None


def _make_row_response(row: Row, json_columns: tuple[str, ...], **fields: Any) -> TaskResponse:
    """A JSON object with `fields`, and the `json_columns` of `row`, which are not parsed."""
    members = "".join(f',"{name}":{row[name]}' for name in json_columns)
    return TaskResponse(f"{_serialize_document(fields)[:-1]}{members}}}".encode())
