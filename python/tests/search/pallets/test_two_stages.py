"""The two-stage search. Every plan must also pass the reference checker."""

import math
import random
from collections import Counter

import numpy as np
import pytest

from packerhand import Monitor, OnlinePacker, pack, pack_many
from packerhand.job.read import read_job
from packerhand.search.sizing.capacity import fit_boxes
from tests import reference_checker
from tests.assertions import raises_code

UNITS = {"length": "mm", "weight": "kg"}


def make_box(id="a", size=(400, 300, 270), quantity=48, weight=8, **fields):
    """By default 8 in a layer of a EUR pallet, and 6 layers."""
    sides = dict(zip(("length", "width", "height"), size, strict=True))
    return {"id": id, **sides, "quantity": quantity, "weight": weight, **fields}


def make_job(*boxes, container="trailer", container_fields=None, **pallet_fields):
    return {
        "units": UNITS,
        "containers": [{"preset": container, **(container_fields or {})}],
        "pallets": [{"preset": "eur-pallet", **pallet_fields}],
        "boxes": list(boxes),
    }


def pack_checked(job, effort=30):
    plan = pack(job, effort=effort, threads=1)
    assert reference_checker.find_violations(plan.job.to_dict(), plan.to_dict()) == []
    return plan


def list_contents(plan):
    """The box counts by id of each pallet, sorted."""
    boxes = plan.job.boxes
    return sorted(sorted((boxes[i].id, n) for i, n in each.counts_by_type.items()) for each in plan.pallets)


def count_pallets(plan):
    return [len(placements) for placements in plan.pallet_placements]


@pytest.mark.parametrize(("container", "expected"), [("20ft", 11), ("40ft", 24), ("trailer", 33)])
def test_container_takes_the_usual_eur_pallet_count(container, expected):
    plan = pack_checked(make_job(make_box(quantity=48 * expected), container=container))
    assert count_pallets(plan) == [expected]
    assert plan.pallet_layouts == [list(range(expected))]
    assert plan.weight == expected * (48 * 8 + 25)


def test_full_pallets_then_whole_layers_then_the_rest():
    small = [make_box(id, (190, 130, 110), quantity=3, weight=1) for id in "xyz"]
    plan = pack_checked(
        make_job(make_box("a", quantity=48 + 24), make_box("b", (400, 200, 270), 72 + 36), *small)
    )
    assert list_contents(plan) == [
        [("a", 24), ("b", 36)],
        [("a", 48)],
        [("b", 72)],
        [("x", 3), ("y", 3), ("z", 3)],
    ]
    assert (12, 12, 12, 8, 8, 8) in [each.layer_counts for each in plan.pallet_stage.metrics]


def test_remainder_is_a_partial_top_layer():
    plan = pack_checked(make_job(make_box(quantity=48 + 19)))
    assert [each.layer_counts for each in plan.pallet_stage.metrics] == [(8,) * 6, (8, 8, 3)]


@pytest.mark.parametrize("fields", [{"stop": 2}, {"group": "B"}])
def test_stops_and_groups_do_not_share_a_pallet(fields):
    plan = pack_checked(make_job(make_box("a", quantity=8), make_box("b", quantity=8, **fields)))
    assert list_contents(plan) == [[("a", 8)], [("b", 8)]]


def test_groups_stay_in_one_container():
    boxes = [
        make_box(name, quantity=48 * count, group=name)
        for name, count in zip("abcd", (7, 6, 5, 4), strict=True)
    ]
    plan = pack_checked(make_job(*boxes, container="20ft"))
    assert count_pallets(plan) == [11, 11]
    assert "split_group" not in {warning.code for warning in plan.warnings}


@pytest.mark.parametrize(("layer_pattern", "expected"), [("interlock", 2), ("column", 1)])
def test_layer_pattern_sets_the_number_of_distinct_layers(layer_pattern, expected):
    [pallet] = pack_checked(
        make_job(make_box(size=(400, 260, 270), quantity=54), layer_pattern=layer_pattern)
    ).pallets
    layers = np.hstack((pallet.corners[:, :2], pallet.sizes)).reshape(6, 9, 5)
    assert len({frozenset(map(tuple, layer.tolist())) for layer in layers}) == expected


def test_fragile_layers_go_on_top():
    plan = pack_checked(make_job(make_box("glass", quantity=8, max_load=0), make_box("tins", quantity=24)))
    assert plan.pallets[0].type_indices.tolist() == [1] * 24 + [0] * 8


def test_pallet_height_suits_the_door():
    plan = pack_checked(make_job(make_box(quantity=56), container="20ft", height=3000))
    assert [box.height for box in plan.cargo_types[1:]] == [144 + 7 * 270]  # 8 layers fit inside


def test_pallets_are_lowered_and_stacked_only_to_save_a_container():
    assert count_pallets(pack_checked(make_job(make_box(quantity=48 * 33), max_load=500))) == [33]
    plan = pack_checked(make_job(make_box(quantity=32 * 66), max_load=500), effort=100)
    assert count_pallets(plan) == [66]
    assert set(plan.loads[0].corners[:, 2].tolist()) == {0, 144 + 4 * 270}


def test_pallet_is_not_stacked_on_boxes_that_cannot_bear_it():
    plan = pack_checked(make_job(make_box(quantity=32 * 66, max_load=40), max_load=500), effort=100)
    assert len(plan.loads) == 2


@pytest.mark.parametrize(("container", "quantity"), [("trailer", 920), ("40ft", 1030)])
def test_heavy_pallets_reach_the_payload_within_axle_and_line_loads(container, quantity):
    plan = pack_checked(
        make_job(make_box(size=(400, 300, 200), quantity=quantity, weight=25), container=container)
    )
    assert (len(plan.loads), plan.unplaced) == (1, ())
    assert plan.weight > 0.97 * plan.job.containers[0].max_weight


def test_container_count_meets_the_weight_bound_with_tares():
    plan = pack_checked(make_job(make_box(size=(400, 300, 200), quantity=959, weight=25)))
    assert (len(plan.loads), plan.min_containers, plan.proof) == (2, 2, "fewest_containers")


def test_cheapest_fleet_is_selected():
    job = make_job(make_box(quantity=48 * 34))
    job["containers"] = [{"preset": "20ft", "cost": 2000}, {"preset": "40ft", "cost": 3000}]
    assert [load.container.id for load in pack_checked(job).loads] == ["40ft", "20ft"]


def test_overhang_is_used_only_if_it_adds_boxes():
    plan = pack_checked(make_job(make_box(size=(410, 310, 270), vertical="height"), overhang=20))
    assert [box.size for box in plan.cargo_types[1:]] == [(1240, 820, 1764)]
    assert pack_checked(make_job(make_box(), overhang=20)).cargo_types[1].size == (1200, 800, 1764)


def test_overhang_applies_to_a_pallet_that_is_the_container():
    box = make_box(size=(410, 310, 270), quantity=60, vertical="height")
    job = {
        "units": UNITS,
        "containers": [{"preset": "eur-pallet", "overhang": 20, "count": 1}],
        "boxes": [box],
    }
    plan = pack_checked(job, effort=3)
    assert plan.placed == 48
    assert plan.loads[0].corners.min(axis=0).tolist() == [-20, -10, 0]


def test_loose_and_oversize_boxes_go_beside_the_pallets():
    pipe, crate = (
        make_box("pipe", (3000, 200, 200), 4),
        make_box("crate", (500, 500, 500), 2, palletize=False),
    )
    plan = pack_checked(make_job(make_box(), pipe, crate), effort=3)
    assert Counter(plan.cargo_types[index].id for index in plan.loads[0].type_indices) == {
        "pallet 1": 1,
        "pipe": 4,
        "crate": 2,
    }
    [warning] = [each for each in plan.warnings if each.code == "not_palletized"]
    assert "4 x pipe" in warning.message and "crate" not in warning.message


def test_loose_box_does_not_disturb_full_containers():
    crate = make_box("crate", (500, 500, 500), 1, palletize=False)
    plan = pack_checked(make_job(make_box(quantity=48 * 46), crate, container="20ft"), effort=3)
    assert count_pallets(plan) == [11, 11, 11, 11, 2]


def test_priority_decides_which_pallets_are_left_out():
    boxes = make_box("a", quantity=48 * 11), make_box("urgent", quantity=4, priority=1)
    plan = pack_checked(make_job(*boxes, container="20ft", container_fields={"count": 1}))
    assert [(each.box, each.quantity) for each in plan.unplaced] == [("a", 48)]


def test_pallet_count_limits_the_placed_boxes():
    plan = pack_checked(make_job(make_box(quantity=100), count=2))
    assert [tuple(vars(each).values()) for each in plan.unplaced] == [("a", 4, "no pallet left")]


def test_pallet_that_fits_no_container_is_rejected():
    with raises_code("out_of_range"):
        pack(make_job(make_box(), length=14_000), effort=0)


def test_monitor_and_batch_receive_the_pallets():
    job, reported = make_job(make_box(quantity=100)), []
    expected = pack(job, effort=3, threads=1, monitor=Monitor(reported.append)).to_dict()
    [(_, batched)] = pack_many({"order": job}, threads=1)
    assert len(expected["pallets"]) == 3
    assert reported[-1].to_dict()["pallets"] == batched.to_dict()["pallets"] == expected["pallets"]


def test_online_packing_rejects_pallets_by_name():
    job = make_job(make_box(), container="53ft")
    plan = pack(job, effort=0)
    for call in (lambda: pack(job, online=True), lambda: OnlinePacker(job)):
        with raises_code("unsupported_field", path=("pallets",)):
            call()
    with raises_code("missing_field"):
        pack(job | {"pallets": []}, from_plan=plan)


def test_fit_counts_whole_pallets():
    capacity = fit_boxes(make_job(make_box(quantity=1), container="20ft"), "a", effort=0, threads=1)
    assert capacity.plan.placed == 11 * 48


def generate_pallet_job(seed):
    generator = random.Random(seed)

    def draw_fields(probability, **options):
        return {
            name: generator.choice(values)
            for name, values in options.items()
            if generator.random() < probability
        }

    boxes = [
        make_box(
            f"box {number}",
            [generator.randrange(200, 700, 5) for _ in range(3)],
            generator.choice((2, 9, 40, 90)),
            generator.choice((0, 3, 11.5, 40)),
            **draw_fields(0.3, stop=[2, 3], group="AB", max_load=[0, 30], vertical=["height", "width"]),
            **draw_fields(0.1, palletize=[False], floor_only=[True], fixed_orientation=[True], priority=[1]),
        )
        for number in range(generator.randint(1, 4))
    ]
    job = make_job(
        *boxes,
        container=generator.choice(("20ft", "40hc", "trailer", "53ft", "7.5t-truck", "3.5t-van")),
        container_fields=draw_fields(0.25, count=[1, 2], max_weight=[900, 2000]),
        preset=generator.choice(("eur-pallet", "gma-pallet", "roll-container")),
        **draw_fields(
            0.3, overhang=[15, 120], max_load=[100, 900], min_support=[0.55, 1], height=[900, 2400]
        ),
        **draw_fields(0.1, count=[3], balance=[0.1], layer_pattern=["column"]),
    )
    job["pallets"] += [{"preset": "industrial-pallet"}] * (generator.random() < 0.2)
    return read_job(job)


@pytest.mark.parametrize("seed", range(8))
def test_random_job_passes_the_reference_checker(seed):
    plan = pack_checked(generate_pallet_job(seed), effort=10)
    assert plan.min_containers <= len(plan.loads)
    assert math.isclose(
        sum(load.volume for load in plan.box_loads),
        sum(plan.job.boxes[i].volume * n for i, n in plan.counts_by_type.items()),
    )


def test_pallet_sides_with_more_decimals_than_the_grid_stay_inside_the_container():
    roof_unit = {"z": 3.8, "length": 1, "width": 1, "height": 0.2}  # so that the ordinary search runs
    job = {
        "containers": [{"length": 4, "width": 5.9999991, "height": 4, "obstacles": [roof_unit]}],
        "pallets": [{"length": 4, "width": 3.0000009, "height": 3, "deck_height": 0.5}],
        "boxes": [make_box(size=(4, 3, 3), quantity=2)],
    }
    assert count_pallets(pack_checked(job, effort=0)) == [2]


@pytest.mark.parametrize(("quantity", "container_count"), [(8, 1), (5, 2)])
def test_loose_box_stands_only_on_a_pallet_whose_top_is_covered(quantity, container_count):
    loose = make_box("loose", (300, 200, 100), 1, weight=1, palletize=False, vertical=["height"])
    job = make_job(make_box(quantity=quantity), loose, max_load=500)
    job["containers"] = [{"length": 1200, "width": 800, "height": 1000}]
    assert len(pack_checked(job, effort=0).loads) == container_count


def test_floor_only_layers_carry_other_products():
    others = (make_box(id, quantity=40) for id in "bcdefg")
    plan = pack_checked(make_job(make_box("a", quantity=48, floor_only=True), *others), effort=0)
    assert list_contents(plan) == [[("a", 8), (id, 40)] for id in "bcdefg"]
