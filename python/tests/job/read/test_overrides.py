"""The options that complete or change a job, and splitting a list into jobs."""

import json

import pytest

from packerhand.errors import JobError
from packerhand.job.read import ReadOptions, read_job, read_jobs_by
from tests.assertions import raises_code

BOX = {"id": "a", "length": 60, "width": 40, "height": 30, "weight": 5}
UNITLESS = {"containers": [{"id": "own", "length": 99, "width": 99, "height": 99}], "boxes": [BOX]}
METRIC = UNITLESS | {"units": {"length": "cm", "weight": "kg"}}


def test_container_option_replaces_job_containers():
    job = read_job(METRIC, ReadOptions(containers=["20FT", "120 x 80 x 95.5", "1.2x1x1m", "20FT"], count=2))
    assert [(each.size, each.count) for each in job.containers] == [
        ((589.6, 235, 239.3), 2),
        ((120, 80, 95.5), 2),
        ((120, 100, 100), 2),
    ]


def test_choices_ignore_case_and_surrounding_spaces():
    container = UNITLESS["containers"][0] | {"loading": " TOP", "layer_pattern": "Column"}
    job = read_job({"containers": [container], "boxes": [BOX | {"vertical": "Height"}]})
    assert (job.containers[0].loading, job.containers[0].layer_pattern) == ("top", "column")
    assert job.boxes[0].vertical == ("height",)


def test_partial_heading_lists_every_column_that_contains_it(tmp_path):
    path = tmp_path / "orders.csv"
    path.write_text("Order Number,Order Date,length,width,height\n7,May,3,2,1\n")
    with raises_code("unknown_column") as error:
        read_jobs_by(path, "order")
    error.match("choose from 'Order Number', 'Order Date'")


def test_container_file_is_converted_to_job_units(tmp_path):
    carton = {"id": "S", "length": 300, "width": 200, "height": 105, "max_weight": 2500}
    path = tmp_path / "cartons.json"
    path.write_text(json.dumps({"units": {"length": "mm", "weight": "g"}, "containers": [carton]}))
    (read,) = read_job(METRIC, ReadOptions(containers=[str(path)])).containers
    assert (read.size, read.max_weight) == ((30, 20, 10.5), 2.5)
    with raises_code("missing_unit", option="container") as caught:
        read_job(UNITLESS, ReadOptions(containers=[str(path)]))
    caught.match("give --units")


def test_unit_options_apply_only_when_job_has_no_units():
    notes = []
    options = ReadOptions(units="Inches", weight_units="lbs", notify=notes.append)
    assert dict(read_job(UNITLESS, options).units) == {"length": "in", "weight": "lb"}
    assert not notes
    assert read_job(METRIC, options) == read_job(METRIC)
    assert "applies only where it names none" in notes[0]


def test_min_support_option_overrides_rule():
    job = read_job(METRIC | {"rules": {"min_support": 0.9}}, ReadOptions(min_support=0))
    assert job.rules.min_support == 0


@pytest.mark.parametrize(
    ("job", "options", "cause"),
    [
        (UNITLESS, {"containers": ["40hc"]}, "give --units"),
        (UNITLESS, {"containers": ["40hc"], "units": "cm"}, "give --weight-units"),
        (UNITLESS, {"containers": ["2x1x1m"]}, "give --units"),
        (METRIC, {"containers": ["40hq"]}, "--container 40hq: .*did you mean '40hc'"),
        (METRIC, {"containers": ["9x0x9"]}, "--container 9x0x9: width"),
        (METRIC, {"containers": ["9x9x9yd"]}, "unknown unit 'yd'"),
        (METRIC, {"containers": ["9x9x9"], "units": "in"}, "as in 9x9x9in"),
        (METRIC, {"containers": ["gone.json"]}, "gone.json: cannot be read"),
        (METRIC, {"count": 0}, "--count"),
        (METRIC, {"min_support": 2}, "--min-support"),
        (METRIC, {"units": "kg"}, "--units"),
    ],
)
def test_read_job_names_invalid_option(job, options, cause):
    with pytest.raises(JobError, match=cause):
        read_job(job, ReadOptions(**options))


def read_orders(tmp_path, rows, column="order"):
    path = tmp_path / "orders.csv"
    path.write_text(f"Order,id,Size cm,Qty\n{rows}")
    return read_jobs_by(path, column, ReadOptions(containers=["50x40x30"]))


def test_read_jobs_by_returns_one_job_per_column_value(tmp_path):
    jobs = read_orders(tmp_path, "007,a,3x2x1,1\n7,a,3x2x1,2\n007,b,4x2x1,3\n007,a,3x2x1,4")
    assert {name: [(box.id, box.quantity) for box in job.boxes] for name, job in jobs.items()} == {
        "007": [("a", 5), ("b", 3)],
        "7": [("a", 2)],
    }
    assert {job.containers[0].size for job in jobs.values()} == {(50, 40, 30)}


def test_read_jobs_by_rejects_empty_group_and_unknown_column(tmp_path):
    with raises_code("empty_cell", row=3):
        read_orders(tmp_path, "1,a,3x2x1,1\n,a,3x2x1,2")
    with raises_code("unknown_column", option="by") as caught:
        read_orders(tmp_path, "1,a,3x2x1,1", column="ordre")
    caught.match(r"--by: .*did you mean 'Order'")


def test_min_support_option_keeps_other_rules():
    job = read_job(METRIC | {"rules": {"height_tolerance": 2}}, ReadOptions(min_support=0.5))
    assert (job.rules.min_support, job.rules.height_tolerance) == (0.5, 2)


def test_container_option_accepts_and_suggests_preset_with_dot():
    assert read_job(METRIC, ReadOptions(containers=["7.5t-truck"])).containers[0].id == "7.5t-truck"
    with pytest.raises(JobError, match=r"did you mean '7\.5t-truck'"):
        read_job(METRIC, ReadOptions(containers=["7.5t-truk"]))


def test_container_file_converts_nested_fields_and_supplies_default_rules(tmp_path):
    truck = {
        **{"id": "truck", "length": 6, "width": 2.4, "height": 2.4, "max_line_load": 3},
        "clearance": {"length": 0.05},
        "obstacles": [{"x": 1, "length": 0.8, "width": 0.2, "height": 0.3}],
        "axles": [{"id": "front", "x": -1, "max_load": 3}, {"id": "rear", "x": 4, "max_load": 5}],
    }
    rules = {"height_tolerance": 0.01, "max_tipping_weight": 0.2, "min_inferred_load": 0.05}
    path = tmp_path / "fleet.json"
    path.write_text(
        json.dumps({"units": {"length": "m", "weight": "t"}, "containers": [truck], "rules": rules})
    )
    job = read_job(METRIC | {"rules": {"min_inferred_load": 7}}, ReadOptions(containers=[str(path)]))
    (read,) = job.containers
    assert (read.clearance.length, read.max_line_load, read.obstacles[0].high) == (5, 30, (180, 20, 30))
    assert [(axle.x, axle.max_load) for axle in read.axles] == [(-100, 3000), (400, 5000)]
    assert (job.rules.height_tolerance, job.rules.max_tipping_weight, job.rules.min_inferred_load) == (
        1,
        200,
        7,
    )


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"clearance": {"lenght": 1}}, "length"),
        ({"axles": [{"empty_lod": 1}, {}]}, "empty_load"),
        ({"obstacles": [{"support_load": True}]}, "supports_load"),
        ({"tractor": {"wheel_base": 1}}, "wheelbase"),
    ],
)
def test_unknown_nested_field_gets_suggestion(fields, expected):
    with raises_code("unknown_field") as caught:
        read_job(METRIC | {"containers": [METRIC["containers"][0] | fields]})
    caught.match(f"did you mean '{expected}'")
