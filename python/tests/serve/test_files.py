import pytest
import xlsxwriter

from packerhand.job.read import ReadOptions, read_job
from packerhand.job.write import EXTENSIONS

SIGNATURES = {
    ".json": b"{",
    ".csv": b"\xef\xbb\xbfcontainer",
    ".xlsx": b"PK",
    ".html": b"<!doctype",
    ".pdf": b"%PDF",
    ".png": b"\x89PNG",
    ".gif": b"GIF8",
    ".glb": b"glTF",
}


@pytest.fixture
def job_and_plan(client, van):
    van["boxes"] = [van["boxes"][0] | {"id": "secret cargo", "quantity": 3}]
    return {"job": van, "plan": client.post("/api/pack?effort=1", json=van).json()}


@pytest.fixture
def import_file(client):
    return lambda content, **options: client.post("/api/import", content=content, params=options).json()


def get_mapped_fields(body):
    return [column["field"] for column in body["reading"]["tables"][0]["columns"]]


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_export_writes_nothing_to_disk_or_log(service, job_and_plan, extension):
    modified_time = service.temporary_directory.stat().st_mtime_ns
    response = service.client.post(f"/api/export/{extension[1:]}", json=job_and_plan)
    assert response.content.startswith(SIGNATURES[extension])
    assert response.headers["content-disposition"] == f'attachment; filename="plan{extension}"'
    assert service.temporary_directory.stat().st_mtime_ns == modified_time
    assert "secret" not in service.log.read_text() and "/api/" not in service.log.read_text()


def test_export_preserves_solver_summary(client, job_and_plan):
    assert job_and_plan["plan"]["summary"]["optimal"]
    assert client.post("/api/export/json", json=job_and_plan).json() == job_and_plan["plan"]


def test_check_reports_violations_and_export_prints_them(client, job_and_plan):
    expected = {"sound": True, "faults": [], "violations": []}
    assert client.post("/api/check", json=job_and_plan).json() == expected
    assert client.post("/api/check?scene=true", json=job_and_plan).json()["scene"]["containers"]
    last = job_and_plan["plan"]["containers"][0]["placements"][-1]
    last.update(z=100)
    verdict = client.post("/api/check", json=job_and_plan).json()
    assert not verdict["sound"] and "supported" in verdict["faults"][0]
    keys = "code", "container", "step", "actual", "limit"
    assert [verdict["violations"][0][key] for key in keys] == ["unsupported", 1, 3, 0, 1]
    assert "of its base is supported" in client.post("/api/export/html", json=job_and_plan).text
    last.update(box="unknown")
    assert "not a box of the job" in client.post("/api/check", json=job_and_plan).json()["faults"][0]
    assert client.post("/api/export/pdf", json=job_and_plan).json()["error"]["code"] == "infeasible_plan"
    last.update(x="left")
    assert client.post("/api/check", json=job_and_plan).json()["error"]["path"] == [
        "plan",
        "containers",
        0,
        "placements",
        2,
        "x",
    ]


@pytest.mark.parametrize("format", ["json", "yaml"])
def test_convert_round_trips_through_import(client, import_file, van, format):
    body = import_file(client.post(f"/api/convert?format={format}", json=van).content)
    assert body["reading"]["kind"] == "job" and read_job(body["job"]) == read_job(van)


def test_template_imports_as_list_without_boxes(client, import_file):
    body = import_file(client.get("/api/template?units=in").content)
    assert body["error"]["code"] == "no_boxes"
    assert body["reading"]["tables"][0]["columns"][1]["heading"] == "Length (in)"


def test_import_reports_column_mapping_and_accepts_overrides(import_file, repository_root):
    content = (repository_root / "examples" / "packing-list.csv").read_bytes()
    body = import_file(content)
    assert get_mapped_fields(body) == [
        "id",
        "description",
        None,
        "quantity",
        None,
        "total_weight",
        "size",
        None,
        "remark",
    ]
    assert "Units: length cm, weight kg." in body["reading"]["notes"]
    assert body["reading"]["tables"][0]["rows"][0]["row"] == 5
    first = import_file(content, column=["id=$B", "weight="])["job"]["boxes"][0]
    assert first == {"id": "Desk lamp", "length": 58, "width": 42, "height": 36, "quantity": 100}


def test_import_reports_columns_when_list_is_ambiguous(import_file):
    content = "Item\tL\tW\tH\tCtns\tG.W.\nlamp\t58\t42\t36\t10\t85\n"
    body = import_file(content)
    assert body["error"]["option"] == "column" and "--" not in body["error"]["message"]
    assert get_mapped_fields(body) == ["id", "length", "width", "height", "quantity", None]
    assert import_file(content, column="total_weight=$F")["job"]["boxes"][0]["weight"] == 8.5


def test_import_never_matches_column_letter_to_heading(import_file):
    box = import_file("id,L,H,B\nlamp,58,36,42\n", column=["width=$B", "length=$D"])["job"]["boxes"][0]
    assert (box["length"], box["width"]) == (42, 58)


@pytest.mark.parametrize(
    "header", ["", "Tuote\tPituus\tLeveys\tKorkeus\n", "Lista\nTuote\tPituus\tLeveys\tKorkeus\n"]
)
def test_import_maps_by_letter_when_header_is_unknown(import_file, header):
    content = header + "big red desk lamp in a box\t58,5\t42\t36\nfan\t30\t20\t10\n"
    assert get_mapped_fields(import_file(content)) == [None] * 4
    boxes = import_file(content, column=["id=$A", "length=$B", "width=$C", "height=$D"])["job"]["boxes"]
    assert [box["length"] for box in boxes] == [58.5, 30]


@pytest.mark.parametrize(("row", "column"), [("x,abc,2,3,1", "B"), ("x,1,2,0,1", "D"), ("x,1,2,3,1.5", "E")])
def test_import_reports_location_of_invalid_cell(import_file, row, column):
    body = import_file("id,length,width,height,qty\n" + "a,1,2,3,1\n" * 20 + row)
    assert (body["error"]["row"], body["error"]["column"]) == (22, column)
    assert body["reading"]["tables"][0]["rows"][-1] == {"row": 22, "cells": row.split(",")}


def test_import_lists_sheets_when_workbook_is_ambiguous(import_file, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "two.xlsx") as workbook:
        for name in ("May", "June"):
            sheet = workbook.add_worksheet(name)
            sheet.write_row(0, 0, ["id", "length", "width", "height"])
            sheet.write_row(1, 0, [name, 3, 2, 1])
    body = import_file(content := (tmp_path / "two.xlsx").read_bytes())
    assert (body["error"]["option"], body["reading"]["sheets"]) == ("sheet", ["May", "June"])
    assert import_file(content, sheet="June")["job"]["boxes"][0]["id"] == "June"


def test_import_matches_read_job_for_supplier_workbook(import_file, shared):
    file = shared / "data" / "lists" / "supplier.xlsx"
    assert (
        import_file(file.read_bytes())["job"] == read_job(file, ReadOptions(needs_containers=False)).to_dict()
    )


@pytest.mark.parametrize(
    ("content", "query", "option", "hint"),
    [
        ("id,L,W\na,1,2", {}, "column", "name it by marking its column as height"),
        ("id,L,W,H,Lots\na,1,2,3,4", {}, "column", "by marking no column as quantity"),
        ("id,L,W,H,Chargeable weight\na,1,2,3,4", {}, "column", "by marking no column as weight"),
        ("id;L;W;H\na;1.200;2;3", {}, "decimal", "give the decimal mark"),
        ("id,L,W,H\na,1,2,3\nb,1 cm,2 cm,3 cm", {}, "units", "give theirs"),
        ("id,L,W,H\na,1,2,3", {"column": "id"}, "column", "write FIELD=HEADING"),
        ("id,L,W,H\na,1,2,3", {"column": "id=Name"}, "column", "there is no column 'Name'"),
    ],
)
def test_import_hints_contain_no_cli_flags(import_file, content, query, option, hint):
    error = import_file(content, **query)["error"]
    assert error["option"] == option and hint in error["message"] and "--" not in error["message"]


def test_import_error_has_structured_hints_and_uses_labels(import_file):
    error = import_file("id,L,W,H,Chargeable weight\na,1,2,3,4", labels=True)["error"]
    assert {"option": "column", "field": "weight", "value": ""} in error["hints"]
    assert '"Weight of one box"' in error["message"]


def test_import_quotes_flag_like_cell_verbatim(import_file):
    error = import_file("id,L,W,H,qty\na,1,2,3,--weight-units")["error"]
    assert "'--weight-units'" in error["message"] and "option" not in error


def test_ignore_balance_applies_to_packing_sessions_check_and_export(client):
    cube, query = {"length": 1, "width": 1, "height": 1}, "ignore_balance=true"
    job = {"containers": [cube | {"length": 10, "balance": 0.05}], "boxes": [cube | {"weight": 5}]}
    body = {"job": job, "plan": client.post(f"/api/pack?online=true&{query}", json=job).json()}
    assert client.post("/api/check", json=body).json()["violations"][0]["code"] == "unbalanced"
    assert client.post(f"/api/check?{query}", json=body).json()["sound"]
    assert "of balance" in client.post("/api/export/html", json=body).text
    assert client.post(f"/api/export/json?{query}", json=body).json() == body["plan"]
    id = client.post(f"/api/sessions?{query}", json={"containers": job["containers"]}).json()["id"]
    assert client.put(f"/api/sessions/{id}/boxes/1", json=job["boxes"][0]).json()["decision"]["placed"]
    assert "balance" not in client.get(f"/api/sessions/{id}").json()["job"]["containers"][0]


def test_replan_keeps_placements_and_enforces_locked_steps(client, job_and_plan):
    job_and_plan["job"]["boxes"][0]["quantity"] = 2
    previous = job_and_plan["plan"]["containers"][0]["placements"]
    plan = client.post("/api/replan?effort=1", json=job_and_plan).json()
    assert plan["containers"][0]["placements"] == previous[:2]
    error = client.post("/api/replan?effort=1&lock_steps=3", json=job_and_plan).json()["error"]
    assert error["code"] == "locked_steps_infeasible"
