"""Jobs in JSON and YAML, and the box files of the original PackerHand."""

import io
import json
import math

import pytest
import yaml

from packerhand.errors import JobError
from packerhand.job.read import ReadOptions, read_job
from tests.assertions import raises_code

VAN = {"id": "van", "length": 420, "width": 178, "height": 193}
BOX = {"id": "Kühlbox", "length": 60, "width": 40, "height": 35.5, "quantity": 12, "vertical": ["height"]}
JOB = {"units": {"length": "cm", "weight": "kg"}, "containers": [VAN], "boxes": [BOX]}
TEXTS = {"json": json.dumps(JOB, ensure_ascii=False, indent=1), "yaml": yaml.dump(JOB, allow_unicode=True)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("file_format", TEXTS)
def test_read_job_returns_same_job_from_file_and_dict(read_text, file_format, encoding):
    assert read_text(
        TEXTS[file_format].replace("\n", "\r\n"), encoding, f"job.{file_format.upper()}"
    ) == read_job(JOB)


@pytest.mark.parametrize("text", [*TEXTS.values(), "id,Size cm,Qty\nKühlbox,60x40x35.5,12"])
def test_read_job_detects_format_on_standard_input(monkeypatch, text):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    box = read_job("-", ReadOptions(containers=["20ft"])).boxes[0]
    assert (box.id, box.size, box.quantity) == ("Kühlbox", (60, 40, 35.5), 12)


def test_read_job_applies_defaults_to_omitted_fields():
    job = read_job({"containers": [VAN], "boxes": [{"length": 3, "width": 2, "height": 1, "weight": None}]})
    assert dict(job.boxes[0]) == {
        "floor_only": False,
        "fixed_orientation": False,
        "group": None,
        "palletize": True,
        "description": "",
        **{"id": "box-1", "length": 3, "width": 2, "height": 1, "quantity": 1, "weight": 0},
        **{"vertical": ("length", "width", "height"), "max_load": None, "stop": 1, "priority": 0},
    }
    assert (job.units.length, job.rules.min_support, job.containers[0].loading) == (None, 1, "door")


def test_parse_yaml_keeps_scalars_as_strings(read_text):
    text = """
    boxes:
      - &small {id: 007, length: 1e1, width: 2, height: 3, quantity: 010, max_load: ~}
      - {<<: *small, id: no, height: 4}
      - {<<: [{stop: 2}, *small], id: "null"}
    """
    boxes = read_text(text, name="job.yml").boxes
    assert [(box.id, box.size, box.quantity, box.stop, box.max_load) for box in boxes] == [
        ("007", (10, 2, 3), 10, 1, None),
        ("no", (10, 2, 4), 10, 1, None),
        ("null", (10, 2, 3), 10, 2, None),
    ]


@pytest.mark.parametrize(
    ("name", "text", "code", "cause"),
    [
        ("job.json", "", "empty_file", "the file is empty"),
        ("job.json", " \n", "empty_file", "the file is empty"),
        ("job.json", TEXTS["json"][:95], "syntax_error", "line .*cut off"),
        ("job.json", '{"boxes": [1,]}', "syntax_error", "remove the comma"),
        ("job.json", '{"boxes": [],\n}', "syntax_error", "line 1.*remove the comma before '}'"),
        ("job.json", '{"boxes": ' + "[" * 19 + "]" * 19 + "}", "invalid_value", "should be an object"),
        ("job.json", '{"boxes": ' + "[" * 20 + "]" * 20 + "}", "limit_exceeded", "nested deeper"),
        ("job.json", '{"boxes": "\\"' + "[" * 30 + '"}', "invalid_value", "should be a list"),
        ("job.json", '{"boxes": "' + "[" * 30, "syntax_error", "cut off"),
        ("job.json", '// mine\n{"boxes": []}', "syntax_error", "line 1.*no comments"),
        ("job.json", "```json\n{}", "syntax_error", "at '```json'"),
        (
            "job.json",
            '{"boxes": [{"id": "a", "stop": 1, "stop": 2}]}',
            "duplicate_field",
            "'stop' is given twice.*'a'",
        ),
        ("job.json", '{"boxes": ' + "9" * 5000 + "}", "syntax_error", "too many digits"),
        ("job.json", "[1, 2]", "unsupported_format", "a job is an object"),
        ("job.json", "{}", "missing_field", "boxes: is missing"),
        ("job.json", "\0\1\2\3" * 50, "unsupported_format", "neither text nor a workbook"),
        ("job.yaml", "# nothing", "unsupported_format", "a job is an object"),
        ("job.yaml", "boxes:\n\t- id: a", "syntax_error", "line 2.*not a tab"),
        ("job.yaml", "boxes: [{id: a", "syntax_error", "line .*not valid YAML"),
        ("job.yaml", "boxes: []\nboxes: []", "duplicate_field", "'boxes' is given twice"),
        ("job.yaml", "boxes: []\n---\nboxes: []", "syntax_error", "several YAML documents"),
        ("job.yaml", "boxes: &loop [*loop]", "syntax_error", r"alias \*loop"),
        ("job.yaml", "boxes: [{<<: 3}]", "syntax_error", "named fields"),
        ("job.yaml", "[a]: b", "syntax_error", "should be text"),
        ("job.yaml", "boxes: !!python/name:os.getcwd x", "invalid_value", "boxes: should be a list"),
    ],
)
def test_read_job_reports_file_name_and_cause_of_malformed_document(read_text, name, text, code, cause):
    with raises_code(code) as caught:
        read_text(text, name=name)
    caught.match(f"{name}: .*{cause}")


def test_read_job_names_missing_file(tmp_path):
    with raises_code("file_not_readable") as caught:
        read_job(tmp_path / "gone.json")
    caught.match(r"gone\.json: cannot be read")


@pytest.mark.parametrize("field", ["length", "width", "height", "quantity", "weight", "max_load", "stop"])
@pytest.mark.parametrize("value", [-1, math.nan, math.inf, "many", True, [1]])
def test_read_job_names_box_and_field_of_invalid_number(field, value):
    with pytest.raises(JobError, match=rf"^boxes\[0\]\.{field} \(id 'Kühlbox'\): should be"):
        read_job(JOB | {"boxes": [BOX | {field: value}]})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"boxes": [BOX | {"height": 0}]}, "height .*at least"),
        ({"boxes": [BOX | {"quantity": 0}]}, "nothing to pack.*quantity"),
        ({"boxes": [BOX | {"quantity": 1.5}]}, "quantity .*whole number"),
        ({"boxes": [BOX | {"vertical": []}]}, "vertical .*at least one"),
        ({"boxes": [BOX | {"vertical": ["top"]}]}, "vertical.*'length', 'width' or 'height'"),
        ({"boxes": [{"lenght": 1, "width": 1, "height": 1}]}, "'lenght'; did you mean 'length'"),
        ({"boxes": [BOX | {"qty": 1}]}, "did you mean 'quantity'"),
        ({"boxes": [BOX, BOX]}, "'Kühlbox' is used more than once"),
        ({"boxes": []}, "nothing to pack"),
        ({"containers": []}, "add --container"),
        ({"containers": [VAN | {"payload": 9}]}, "did you mean 'max_weight'"),
        ({"containers": [VAN | {"count": 0}]}, "count .*at least 1"),
        ({"containers": [VAN | {"door": {"width": 9}}]}, r"door\.height .*is missing"),
        ({"containers": [{"preset": "40hq"}]}, "did you mean '40hc'"),
        ({"rule": {}}, "did you mean 'rules'"),
        ({"rules": {"min_support": 1.5}}, "min_support: should be at most"),
        ({"rules": {"min_support": 0}, "boxes": [BOX | {"max_load": 5}]}, "max_load cannot be used"),
        ({"units": {"length": "yd"}}, "units: length: should be 'mm'"),
        ({"format": 2}, "reads format 1, not 2"),
    ],
)
def test_read_job_names_invalid_field(change, cause):
    with pytest.raises(JobError, match=cause):
        read_job(JOB | change)


def make_item(number, length, quantity):
    return {"Product_id": number, "Length": length, "Width": 2, "Height": 1.5, "Quantity": quantity}


def test_legacy_items_merge_only_when_sizes_are_equal(read_text):
    items = [make_item(0, 7.7, 2) | {"Color": "red"}, make_item(0, 5, 1), make_item(0.0, 7.7, 3)]
    job = read_text(json.dumps({"Items": items}), name="Boxes.json", units="dm")
    assert [(box.id, box.length, box.quantity) for box in job.boxes] == [("0", 7.7, 5), ("0-2", 5, 1)]
    assert job.units.length == "dm"


def test_legacy_item_error_uses_legacy_field_name(read_text):
    with raises_code("out_of_range", path=("Items", 1, "Length")) as caught:
        read_text(json.dumps({"Items": [make_item(0, 1, 1), make_item(1, -1, 1)]}), name="Boxes.json")
    caught.match(r"Items\[1\]: Length")


def test_legacy_files_keep_total_quantity(shared):
    for path in (shared / "data" / "packerhand").glob("*.json"):
        job = read_job(path, ReadOptions(containers=["59x23.5x23.9"]))
        expected_count = sum(item["Quantity"] for item in json.loads(path.read_text())["Items"])
        assert sum(box.quantity for box in job.boxes) == expected_count
