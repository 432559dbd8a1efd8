import json

import pytest

import packerhand
from packerhand.cli.main import main
from packerhand.search.sizing.capacity import parse_box_selection
from tests.assertions import raises_code


@pytest.fixture
def furniture(make_box, make_container):
    """A crate has 125 cells. A table takes 5, a chair 1 and the rug 25."""
    boxes = [
        make_box("table", (50, 10, 10), 2),
        make_box("chair", (10, 10, 10), 9),
        make_box("rug", (50, 50, 10)),
    ]
    return {"containers": [make_container("crate", (50, 50, 50))], "boxes": boxes}


@pytest.mark.parametrize(
    ("boxes", "expected_counts", "expected_placed"),
    [("chair", (90, 81), [2, 90, 1]), ({"table": 1, "chair": 4}, (11, 9), [11, 44, 1])],
)
def test_fit_boxes_fills_plans_containers_beside_other_boxes(
    furniture, judge, boxes, expected_counts, expected_placed
):
    capacity = packerhand.fit_boxes(furniture, boxes, effort=50, threads=1)
    assert (capacity.count, capacity.additional_count) == expected_counts
    assert (list(capacity.plan.counts_by_type.values()), len(capacity.plan.loads)) == (expected_placed, 1)
    assert not judge(capacity.plan.job.to_dict(), capacity.plan.to_dict())["faults"]


def test_fit_boxes_counts_whole_sets_of_an_overfull_job(make_box, make_container):
    boxes = [make_box("table", (4, 4, 4), 50), make_box("chair", (2, 2, 2), 200)]
    job = {"containers": [make_container("crate", (9, 9, 9), count=1)], "boxes": boxes}
    capacity = packerhand.fit_boxes(job, {"table": 1, "chair": 4}, effort=50, threads=1)
    assert (capacity.count, capacity.additional_count, capacity.upper_bound) == (
        5,
        0,
        7,
    )  # 64 cells, 12 a set
    assert (capacity.plan.placed, capacity.plan.unplaced) == (25, ())


def test_fit_boxes_respects_payload_and_max_boxes(make_box, make_container):
    job = {
        "containers": [make_container("c", (9, 9, 9), max_weight=21)],
        "boxes": [make_box("a", (1, 1, 1), weight=2)],
    }
    assert packerhand.fit_boxes(job, "a", effort=1).count == 10
    assert packerhand.fit_boxes(job, "a", effort=1, max_boxes=7).count == 7


def test_fit_boxes_has_no_plan_when_nothing_fits(make_box, make_container):
    job = {"containers": [make_container("c", (1, 1, 1))], "boxes": [make_box("a", (2, 2, 2))]}
    assert packerhand.fit_boxes(job, "a", effort=1).to_dict() == {
        "set": {"a": 1},
        "count": 0,
        "ordered": 1,
        "additional": 0,
        "upper_bound": 0,
        "job": None,
        "plan": None,
    }


@pytest.mark.parametrize(
    ("box", "box_set", "code"),
    [
        ("chiar", None, "unknown_box"),
        (None, "table=0", "out_of_range"),
        (None, "table", "invalid_value"),
        ("table", "chair=4", "conflicting_options"),
        (None, None, "conflicting_options"),
    ],
)
def test_fit_boxes_rejects_invalid_selection(furniture, box, box_set, code):
    with raises_code(code):
        packerhand.fit_boxes(furniture, parse_box_selection(box, box_set))


@pytest.mark.parametrize(
    ("sizes", "limits", "expected_sides"),
    [
        ([(1.5, 1.5, 1.5)] * 8, {}, [3, 3, 3]),  # of the cartons with no waste, the most compact
        ([(10, 8, 2), (6, 8, 5), (4, 3, 5), (4, 5, 5)], {}, [7, 8, 10]),
        ([(3, 2, 1)] * 4 + [(1, 1, 1)], {"max_size": (5, 9, 1)}, [1, 5, 5]),  # a pinwheel
        ([(21, 14.8, 1.2)] * 3, {"step": 2}, [4, 16, 22]),
    ],
)
def test_size_carton_finds_known_optimum(make_box, judge, sizes, limits, expected_sides):
    job = {"boxes": [make_box(str(number), size) for number, size in enumerate(sizes)]}
    plan = packerhand.size_carton(job, effort=60, **limits)
    assert (sorted(plan.loads[0].container.size), plan.placed) == (expected_sides, len(sizes))
    assert not judge(plan.job.to_dict(), plan.to_dict())["faults"]


def test_size_carton_keeps_unstackable_upright_boxes_in_one_layer(make_box):
    job = {"boxes": [make_box("vase", (2, 2, 9), 4, vertical=["height"], max_load=0)]}
    assert packerhand.size_carton(job, effort=20).loads[0].container.size == (4, 4, 9)


@pytest.mark.parametrize(
    ("limits", "code"),
    [
        ({"max_size": (4, 4, 4)}, "no_carton"),
        ({"max_size": (4, 4)}, "invalid_value"),
        ({"step": 0}, "out_of_range"),
    ],
)
def test_size_carton_rejects_impossible_limits(make_box, limits, code):
    with raises_code(code):
        packerhand.size_carton({"boxes": [make_box("a", (5, 1, 1))]}, effort=1, **limits)


def test_select_cartons_matches_two_kinds_of_order(make_box, make_container):
    kinds = [make_box("book", (30, 20, 2), 3)], [make_box("lamp", (20, 20, 40), vertical=["height"])]
    common_fields = {"units": {"length": "cm"}, "containers": [make_container("old", (40, 40, 40))]}
    orders = {str(number): common_fields | {"boxes": kinds[number % 2]} for number in range(10)}
    selection = packerhand.select_cartons(orders, 2, effort=1000, threads=1)
    assert [sorted(carton.size) for carton in selection.selected.cartons] == [[6, 20, 30], [20, 20, 40]]
    assert (selection.selected.counts, selection.selected.fill) == ((5, 5), 1)
    assert (selection.current.counts, selection.current.volume) == ((10,), 10 * 40**3)


def test_select_cartons_holds_a_rare_oversize_box(make_box):
    orders = {str(number): {"boxes": [make_box("cube", (10, 10, 10))]} for number in range(50)}
    orders["rod"] = {"boxes": [make_box("rod", (90, 2, 2))]}
    selected = packerhand.select_cartons(orders, 1, effort=200, max_weight=7, threads=1).selected
    assert (selected.unplaced_count, selected.counts, selected.cartons[0].max_weight) == (0, (51,), 7)


def test_select_cartons_rejects_orders_in_different_units(make_box):
    orders = {unit: {"units": {"length": unit}, "boxes": [make_box("a", (1, 1, 1))]} for unit in ("cm", "mm")}
    with raises_code("conflicting_options"):
        packerhand.select_cartons(orders, 1)


@pytest.fixture
def run_packer(tmp_path, monkeypatch, capsys):
    """Run a command that succeeds, and return its standard output."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["packer", *map(str, arguments), "--effort", "50"])
        with pytest.raises(SystemExit) as exit_info:
            main()
        assert exit_info.value.code == 0
        return capsys.readouterr().out

    return run


def test_fit_and_size_carton_commands_print_their_answers(run_packer, furniture, tmp_path):
    (tmp_path / "job.json").write_text(json.dumps(furniture))
    output = run_packer("fit", "job.json", "--set", "table=1, chair=4", "-o", "plan.json")
    assert "room for 11 sets of 1 x table and 4 x chair: 9 more than the job's 2." in output
    assert json.loads((tmp_path / "plan.json").read_text())["summary"]["placed"] == 56
    assert json.loads(run_packer("fit", "job.json", "--box", "rug", "--json"))["additional"] == 3
    assert "50 x 50 x 20 inside" in run_packer(
        "size-carton", "job.json", "--max-size", "50x50x20", "--step", 10
    )


def test_select_cartons_command_writes_a_container_file(run_packer, repository_root, tmp_path):
    orders = repository_root / "examples" / "orders.csv", "--by", "order"
    assert "Wrote new.json" in run_packer("select-cartons", *orders, "--count", 2, "-o", "new.json")
    ids = {carton["id"] for carton in json.loads((tmp_path / "new.json").read_text())["containers"]}
    plans = [json.loads(line) for line in run_packer("pack", *orders, "-c", "new.json").splitlines()]
    assert {load["id"] for plan in plans for load in plan["containers"]} == ids
    assert not any(plan["unplaced"] for plan in plans)


def test_size_carton_gives_whole_sides_for_boxes_with_whole_sides(repository_root):
    plan = packerhand.size_carton(repository_root / "examples" / "van.json", effort=1)
    assert [side % 1 for side in plan.loads[0].container.size] == [0, 0, 0]
