"""Layer plans, the catalog, several open containers, the gripper gap, and replay."""

import itertools
import json
import random

import pytest
from typer.testing import CliRunner

import packerhand
from packerhand import OnlinePacker
from packerhand.cli.main import app
from tests.assertions import raises_code


def make_pallet_job(min_support=1.0):
    units = {"length": "mm", "weight": "kg"}
    return {"units": units, "containers": [{"preset": "eur-pallet"}], "rules": {"min_support": min_support}}


def make_carton(length, width, height, **fields):
    return {"length": length, "width": width, "height": height, "weight": 6, "vertical": ["height"]} | fields


def generate_cartons(seed, count):
    rng = random.Random(seed)
    sizes = [[10 * rng.randint(*limits) for limits in ((30, 60), (20, 40), (15, 40))] for _ in range(6)]
    return [make_carton(*rng.choice(sizes)) for _ in range(count)]


def count_boxes_by_container(packer):
    return [len(load.type_indices) for load in packer.plan().loads]


def assert_passes_reference_checker(judge, packer):
    plan = packer.plan()
    assert judge(plan.job.to_dict(), plan.to_dict())["faults"] == []


def test_identical_cartons_get_best_layer_pattern(judge):
    """The best grid has 10 cartons in a layer, and the best pattern 11."""
    packer = OnlinePacker(make_pallet_job(), method="brain")
    decisions = [packer.place(make_carton(370, 210, 200)) for _ in range(90)]
    assert count_boxes_by_container(packer) == [88, 2]
    assert [(decision.arrival, decision.closed) for decision in decisions if decision.closed] == [(89, 1)]
    assert_passes_reference_checker(judge, packer)


@pytest.mark.parametrize("seed", range(3))
def test_measurement_noise_costs_no_carton_with_partial_support(seed, judge):
    rng, packer = random.Random(seed), OnlinePacker(make_pallet_job(0.9), method="brain")
    for _ in range(65):
        length, width, height = (side + rng.randint(-2, 2) for side in (395, 295, 200))
        packer.place(make_carton(*rng.sample((length, width), 2), height))
    assert count_boxes_by_container(packer) == [64, 1]
    assert_passes_reference_checker(judge, packer)


def test_measured_cartons_nest_in_columns_with_full_support(judge):
    """Each carton takes the smallest top that contains its base, and else an empty slot."""
    packer = OnlinePacker(make_pallet_job(), method="brain")
    for length in (395, 394):
        packer.place(make_carton(length, 295, 200))
    packer.close_container()
    bases = [(395, 295), (397, 297), (394, 294), (396, 296)]
    first, second, third, fourth = (packer.place(make_carton(*base, 200)) for base in bases)
    assert [decision.z for decision in (first, second, third, fourth)] == [0, 0, 200, 200]
    assert "measured_sizes" in [warning.code for warning in packer.plan().warnings]
    for lower, upper in ((first, third), (second, fourth)):
        assert max(abs(upper.x - lower.x), abs(upper.y - lower.y)) <= 1
    assert_passes_reference_checker(judge, packer)


def test_paired_columns_share_a_side_with_full_support():
    job = make_pallet_job() | {
        "containers": [{"length": 600, "width": 400, "height": 1000, "loading": "top"}]
    }
    packer = OnlinePacker(job, method="brain")
    for length in (395, 394):
        packer.place(make_carton(length, 295, 200))
    packer.close_container()
    first, second, third = (packer.place(make_carton(side + 100, side, 200)) for side in (293, 295, 297))
    assert first.x + first.length == second.x
    assert (third.container, third.z, third.length) == (2, 200, 397)


def test_layer_plan_selects_vertical_side_with_most_boxes(make_job, make_box):
    packer = OnlinePacker(make_job(length=12, width=8, height=14, loading="top", count=1), method="brain")
    assert {packer.place(make_box(7, 4, 3)).height for _ in range(16)} == {7}


@pytest.mark.parametrize("loading", ["top", "door"])
def test_gripper_gap_separates_boxes_at_same_height(loading, judge):
    job = make_pallet_job(0.6) | {
        "containers": [{"length": 1200, "width": 800, "height": 1000, "loading": loading}]
    }
    packer = OnlinePacker(job, effort=100, gripper_gap=12.5)
    decisions = [packer.place(carton) for carton in generate_cartons(0, 40)]
    gaps = [
        max(a.x - b.x - b.length, b.x - a.x - a.length, a.y - b.y - b.width, b.y - a.y - a.width)
        for a, b in itertools.combinations(decisions, 2)
        if a.container == b.container and a.z + a.height > b.z
    ]
    assert min(gaps) == 12.5
    assert_passes_reference_checker(judge, packer)


@pytest.mark.parametrize(("gap", "expected_count"), [(10, 8), (11, 6)])
def test_layer_plan_leaves_gripper_gap_only_between_boxes(gap, expected_count):
    """Two rows of 395 mm and a gap of 10 mm are as wide as the deck."""
    packer = OnlinePacker(make_pallet_job(), method="brain", gripper_gap=gap)
    assert sum(packer.place(make_carton(395, 290, 200)).z == 0 for _ in range(9)) == expected_count


def test_box_goes_to_earlier_open_container(make_job, make_box):
    packer = OnlinePacker(make_job(), method="brain", open_containers=2)
    heights = (6, 7, 4, 8, 3)
    decisions = [packer.place(make_box(10, 10, height, vertical=["height"])) for height in heights]
    expected = [(1, None), (2, None), (1, None), (3, 1), (2, None)]
    assert [(decision.container, decision.closed) for decision in decisions] == expected
    assert packer.open == [2, 3]


def test_last_container_stays_open_with_several_open_containers(make_job, make_box):
    packer = OnlinePacker(make_job(count=1), method="brain", open_containers=2)
    reasons = [packer.place(make_box(10, 10, height, vertical=["height"])).reason for height in (6, 7, 4)]
    assert reasons == [None, "no room left", None]


def test_close_container_closes_only_given_number(make_job, make_box):
    packer = OnlinePacker(make_job(), method="brain", open_containers=2)
    for height in (6, 7):
        packer.place(make_box(10, 10, height, vertical=["height"]))
    for _ in range(2):
        packer.close_container(1)
    assert packer.open == [2]
    with raises_code("out_of_range"):
        packer.close_container(3)


def test_catalog_gives_each_bulk_product_own_pallets(judge):
    products = [make_carton(370, 210, 400, id="a"), make_carton(400, 300, 330, id="b")]
    catalog = [products[0] | {"quantity": 88}, products[1] | {"quantity": 40}]
    cartons = [products[0]] * 88 + [products[1]] * 40
    random.Random(0).shuffle(cartons)
    packer = OnlinePacker(make_pallet_job(), method="brain", open_containers=2, catalog=catalog)
    for carton in cartons:
        packer.place(carton)
    assert sorted(count_boxes_by_container(packer)) == [40, 44, 44]
    assert_passes_reference_checker(judge, packer)


def test_catalog_keeps_other_products_off_reserved_pallet():
    bulk, others = make_carton(370, 210, 400, id="bulk"), generate_cartons(1, 22)
    catalog = [bulk | {"quantity": 44}]
    packer = OnlinePacker(make_pallet_job(0.7), method="brain", open_containers=2, catalog=catalog)
    decisions = [packer.place(carton) for other in others for carton in (other, bulk, bulk)]
    assert {
        (each.container, each.box) for each in decisions if 2 in (each.container,) or each.box == "bulk"
    } == {(2, "bulk")}


def test_pack_command_converts_catalog_to_job_units(tmp_path):
    header = "id,length ({0}),width ({0}),height ({0}),quantity,this side up\n"
    (tmp_path / "list.csv").write_text(header.format("mm") + "a,600,400,800,1,yes\nb,400,400,550,2,yes\n" * 8)
    (tmp_path / "catalog.csv").write_text(header.format("cm") + "a,60,40,80,8,yes\nb,40,40,55,16,yes\n")
    options = [
        "-c",
        "eur-pallet",
        "--online",
        "--open-containers",
        "2",
        "--catalog",
        str(tmp_path / "catalog.csv"),
    ]
    result = CliRunner().invoke(app, ["pack", str(tmp_path / "list.csv"), *options, "--json"])
    loads = json.loads(result.stdout)["containers"]
    assert ["".join(each["box"] for each in load["placements"]) for load in loads] == ["a" * 8, "b" * 16]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"open_containers": 0}, "out_of_range"),
        ({"gripper_gap": -1}, "out_of_range"),
        ({"gripper_gap": float("nan")}, "out_of_range"),
        ({"catalog": [{"length": 1, "width": 1}]}, "missing_field"),
        ({"catalog": {"units": {"length": "cm"}, "boxes": [make_carton(1, 1, 1)]}}, "missing_unit"),
    ],
)
def test_packer_rejects_invalid_robot_option(make_job, options, code):
    with raises_code(code):
        OnlinePacker(make_job(), **options)


@pytest.mark.parametrize("options", [{"open_containers": 2}, {"gripper_gap": 1}, {"catalog": []}])
def test_pack_rejects_robot_option_without_online(make_job, make_box, options):
    with raises_code("conflicting_options"):
        packerhand.pack(make_job() | {"boxes": [make_box(1, 1, 1)]}, **options)


@pytest.mark.parametrize("options", [{}, {"buffer": 3, "open_containers": 3, "gripper_gap": 5}])
def test_replay_restores_state_and_later_decisions(options):
    bulk = make_carton(600, 400, 400)
    cartons = (
        [bulk] * 9
        + generate_cartons(2, 40)
        + [make_carton(5000, 1, 1)]
        + [bulk] * 9
        + generate_cartons(3, 40)
    )
    options |= {"effort": 100, "catalog": [bulk | {"quantity": 18}]}
    original, restored = (OnlinePacker(make_pallet_job(0.7), **options) for _ in range(2))
    for carton in cartons[:55]:
        decision = original.place(carton)
        restored.replay(carton, [decision.to_dict()] if decision else [])
    restored.replay(None, original.finish())
    assert restored.open == original.open
    assert list(map(restored.place, cartons[55:])) == list(map(original.place, cartons[55:]))
    assert restored.plan().to_dict()["containers"] == original.plan().to_dict()["containers"]


def test_replay_applies_decisions_of_another_brain():
    original = OnlinePacker(make_pallet_job(0.7), method="brain", brain="online-gopt")
    restored = OnlinePacker(make_pallet_job(0.7))
    for carton in generate_cartons(4, 30):
        restored.replay(carton, [original.place(carton)])
    assert restored.plan().to_dict()["containers"] == original.plan().to_dict()["containers"]


@pytest.mark.parametrize(
    "change",
    [
        {"x": 0, "y": 0, "z": 0},
        {"z": 700},
        {"x": 1100},
        {"length": 200, "height": 400},
        {"container": 2},
        {"arrival": 1},
        {"x": "left"},
    ],
)
def test_replay_rejects_infeasible_decision(change):
    carton = make_carton(400, 300, 200)
    original, restored = (OnlinePacker(make_pallet_job(), method="brain") for _ in range(2))
    restored.replay(carton, [original.place(carton)])
    with raises_code("invalid_value"):
        restored.replay(carton, [original.place(carton).to_dict() | change])


def test_online_packing_rejects_parcel_fields(make_job, make_box):
    boxes = [make_box(1, 1, 1, padding=1)]
    with raises_code("unsupported_field"):
        packerhand.pack(make_job() | {"boxes": boxes}, online=True)
    with raises_code("unsupported_field"):
        OnlinePacker(make_job(), catalog=boxes)
