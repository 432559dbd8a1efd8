"""Box positions in one container: partial loads, balance and stops."""

import dataclasses

import pytest

import packerhand
from packerhand.bench.rules import apply_all_constraints
from packerhand.bench.shipments import generate_carton_job
from packerhand.engine.check import find_faults
from packerhand.job.generate import generate_br_job


@pytest.mark.parametrize(("quantity", "layers"), [(10, 1), (60, 1), (110, 2), (200, 3)])
def test_compaction_minimizes_height_and_starts_at_back_wall(pack_boxes, make_box, quantity, layers):
    (load,) = pack_boxes(
        {"preset": "20ft"}, make_box("a", (400, 400, 400), quantity)
    ).loads  # 70 cover the floor
    assert load.corners[:, 0].min() == 0
    assert (load.corners + load.sizes)[:, 2].max() == 400 * layers


def test_compaction_minimizes_length_of_single_layer(pack_boxes, make_box):
    (load,) = pack_boxes({"preset": "40ft"}, make_box("a", (400, 400, 400), 20)).loads
    assert (load.corners + load.sizes)[:, 0].max() == 1600


def test_balance_shift_is_minimal(pack_boxes, make_box):
    plan = pack_boxes({"preset": "40ft"}, make_box("coil", (1100, 1100, 1100), 4, weight=3000))
    (load,) = plan.loads
    shifted = dataclasses.replace(load, corners=load.corners - (2, 0, 0))
    assert load.corners[:, 0].min() > 2
    assert "out of balance" in find_faults(dataclasses.replace(plan, loads=(shifted,)))[0]


def test_compaction_applies_to_every_payload_limited_load(pack_boxes, make_box):
    plan = pack_boxes(
        {"preset": "20ft", "max_line_load": None},
        make_box("tiles", (400, 400, 200), 1600, weight=70),
        effort=300,
    )
    assert len(plan.loads) == 4
    assert max((load.corners + load.sizes)[:, 2].max() for load in plan.loads) <= 1200


def test_dense_box_is_placed_among_light_boxes(pack_boxes, make_box):
    machine = make_box("machine", (2000, 1500, 1800), weight=6000, vertical=["height"], max_load=0)
    plan = pack_boxes(
        {"preset": "20ft", "count": 1}, machine, make_box("carton", (600, 400, 400), 180, weight=4)
    )
    assert not plan.unplaced


def test_unbalancing_box_is_unplaced_with_balance_reason(pack_boxes, make_box, make_container):
    truck = make_container("truck", (20, 10, 10), count=1, balance=0.05)
    plan = pack_boxes(
        truck, make_box("heavy", (10, 10, 10), weight=100), make_box("light", (10, 10, 10), weight=1)
    )
    assert plan.placed == 1 and "balance" in plan.unplaced[0].reason


def test_last_stop_is_loaded_first(pack_boxes, make_box, make_container):
    boxes = (make_box(f"stop {stop}", (10, 10, 10), 40, stop=stop) for stop in (2, 1, 3))
    plan = pack_boxes(make_container("van", (60, 40, 50), count=1), *boxes)
    stops = [plan.job.boxes[index].stop for index in plan.loads[0].type_indices]
    assert stops == [3] * 40 + [2] * 40 + [1] * 40


def test_fill_stays_high_under_all_constraints():
    fills = [
        packerhand.pack(apply_all_constraints(generate_br_job(number, 2), seed=number), effort=200).fill
        for number in (3, 5, 7, 10)
    ]
    assert sum(fills) / len(fills) > 0.85


def test_a_greedy_load_that_loses_boxes_to_balance_does_not_cost_a_container():
    assert len(packerhand.pack(generate_carton_job(239, 15, 0.527), effort=50, threads=1).loads) == 1
