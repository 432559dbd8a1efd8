import random
from dataclasses import replace

import numpy as np
import pytest

from packerhand.engine.check import find_faults, sequence_and_repair
from packerhand.engine.core.grid import to_problem
from packerhand.engine.core.records import Packing
from packerhand.job.plan import Load, Unplaced

CUBE = (1, 1, 1)

# "Is under" and "is behind" form a cycle among these.
RING = [
    ((0, 0, 2), (2, 3, 2)),
    ((3, 0, 2), (1, 3, 1)),
    ((0, 1, 0), (1, 2, 2)),
    ((2, 1, 0), (1, 1, 3)),
    ((3, 0, 0), (1, 3, 1)),
    ((1, 2, 1), (3, 1, 1)),
]


def sequence_plan(plan):
    """The plan's boxes in loading order, which must then be feasible."""
    problem, (load,) = to_problem(plan.job), plan.loads
    grid = (np.rint(lengths / problem.to_job_units(1)).astype(int) for lengths in (load.corners, load.sizes))
    type_indices, corners, sizes = sequence_and_repair(
        Packing(load.type_indices, *grid), problem.bins[0], problem.box_types
    )
    load = Load(load.container, type_indices, problem.to_job_units(corners), problem.to_job_units(sizes))
    counts = zip(plan.job.boxes, np.bincount(type_indices, minlength=len(plan.job.boxes)), strict=True)
    unplaced = tuple(Unplaced(box.id, box.quantity - placed, "dropped") for box, placed in counts)
    assert find_faults(replace(plan, loads=(load,), unplaced=unplaced)) == []
    return load


@pytest.mark.parametrize(("loading", "axes"), [("door", [0, 2, 1]), ("top", [2, 0, 1])])
def test_sequence_orders_by_wall_or_by_layer(make_plan, loading, axes):
    corners = np.random.default_rng(0).permutation(list(np.ndindex(4, 4, 4)))
    plan = make_plan(*[(corner, CUBE) for corner in corners], loading=loading)
    assert sequence_plan(plan).corners[:, axes].tolist() == list(map(list, np.ndindex(4, 4, 4)))


def test_sequence_groups_equal_boxes_of_a_wall(make_plan):
    plan = make_plan(((0, 0, 0), CUBE, {"quantity": 6}), ((0, 2, 0), CUBE, {"quantity": 6}))
    corners = np.array(list(np.ndindex(1, 4, 3)))
    load = Load(plan.job.containers[0], corners[:, 1] // 2, corners, np.ones((12, 3)))
    assert sequence_plan(replace(plan, loads=(load,))).type_indices.tolist() == [0] * 6 + [1] * 6


@pytest.mark.parametrize(("loading", "order"), [("door", [0, 2, 1, 3]), ("top", [0, 1, 2, 3])])
def test_sequence_prefers_walls_to_stops_with_a_door(make_plan, loading, order):
    rows = [((x, 0, z), CUBE, {"stop": 2 - z}) for z in (0, 1) for x in (0, 1)]
    assert sequence_plan(make_plan(*rows, loading=loading)).type_indices.tolist() == order


def test_repair_removes_box_whose_counterweight_is_unloaded_first(make_plan):
    table, plank = ((0, 0, 0), (10, 10, 10), {"stop": 2}), ((0, 0, 10), (10, 16, 1), {"weight": 1, "stop": 2})
    near, far = (((0, y, 11), (10, 2, 2), {"weight": 5, "stop": stop}) for y, stop in ((0, 1), (14, 2)))
    assert sequence_plan(make_plan(table, plank, near, far, min_support=0.6)).type_indices.tolist() == [
        0,
        1,
        2,
    ]


def test_sequence_puts_supports_first(make_plan):
    plan = make_plan(((0, 0, 1), (2, 1, 1)), ((1, 0, 0), CUBE), ((0, 0, 0), CUBE))
    assert sequence_plan(plan).type_indices.tolist() == [2, 1, 0]


@pytest.mark.parametrize(
    ("fields", "expected_indices"),
    [({"max_load": 1.5}, [0, 1]), ({"max_load": 0}, [0]), ({"stop": 1}, [0]), ({}, [0, 1, 2, 3])],
)
def test_repair_removes_violating_boxes_and_their_dependents(make_plan, fields, expected_indices):
    tower = [((0, 0, z), CUBE, {"weight": 1, "stop": 2} | ({} if z else fields)) for z in range(4)]
    assert sequence_plan(make_plan(*tower)).type_indices.tolist() == expected_indices


def test_repair_truncates_staircase_at_unstable_step(make_staircase):
    assert sequence_plan(make_staircase(7)).type_indices.tolist() == [0, 1, 2]


def test_repair_removes_feasible_box_within_safety_margin(make_plan):
    plan = make_plan(((0, 0, 0), (2, 2, 2)), ((1, 0, 2), (2, 2, 2)), min_support=0.5, length=5)
    assert find_faults(plan) == []
    assert sequence_plan(plan).type_indices.tolist() == [0]


def test_repair_breaks_precedence_cycle_with_one_box(make_plan):
    plan = make_plan(*RING, min_support=0)
    assert len(sequence_plan(plan).type_indices) == len(RING) - 1
    assert len(sequence_plan(make_plan(*RING, min_support=0, loading="top")).type_indices) == len(RING)


@pytest.mark.parametrize("min_support", [0, 0.3, 0.7, 1])
def test_repair_returns_feasible_load_for_random_stacks(make_plan, generate_random_stack, min_support):
    for seed in range(25):
        rng, rows = random.Random(seed), generate_random_stack(seed, 60, min_support)
        rng.shuffle(rows)
        for *_, fields in rows[:6]:
            fields |= rng.choice([{"stop": 2}, {"max_load": rng.choice([0, 30]) if min_support else None}])
        assert len(sequence_plan(make_plan(*rows, min_support=min_support)).type_indices) > 5


@pytest.mark.parametrize(("contact_width", "expected_count"), [(0.000001, 2), (0.000003, 3)])
def test_repair_ignores_contacts_within_tolerance_of_checker(make_plan, contact_width, expected_count):
    edge = 0.5 - contact_width
    plan = make_plan(((0, 0, 0), (edge, 1, 1)), ((edge, 0, 0), CUBE), ((0, 0, 1), (0.5, 1, 1)))
    assert len(sequence_plan(plan).type_indices) == expected_count
