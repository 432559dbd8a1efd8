"""Packing around fixed boxes, and its users: region repacking and the removal of towers."""

from functools import partial
from pathlib import Path

import numpy as np
import pytest

import packerhand
from packerhand.bench.rules import apply_all_constraints
from packerhand.brains import load_scorer
from packerhand.engine.core.records import Bin, Packing, make_box_types
from packerhand.job.generate import generate_br_job
from packerhand.job.plan import Plan
from packerhand.job.read import to_job
from packerhand.search.budget import Budget
from packerhand.search.container.beam import run_beam_search
from packerhand.search.container.local_search import reduce_steps, remove_towers
from packerhand.search.container.regions import keep_boxes_outside, repack_regions
from packerhand.search.container.simplification import LoadSimplifier
from packerhand.search.container.solver import ContainerSolver
from packerhand.search.container.steps import find_step_starts
from packerhand.search.container.towers import find_towers
from packerhand.search.fleet.simplification import simplify_plan
from packerhand.search.instance import FleetInstance, Pattern
from packerhand.search.postprocess import list_unplaced, to_loads
from tests.reference_checker import find_violations


def pack_bin(handling, bin, box_types, budget, fixed=None):
    return run_beam_search(bin, box_types, load_scorer("ruled"), budget, 1, handling, fixed)


def make_solver(job):
    return ContainerSolver(FleetInstance(job), partial(pack_bin, None), use_exact=False)


def make_cubes(cells, type_index=0):
    return Packing(np.full(len(cells), type_index), np.array(cells), np.ones((len(cells), 3), np.int64))


def assert_passes_checker(solver, pattern):
    loads = to_loads(solver.instance, [pattern])
    plan = Plan(solver.instance.job, loads, list_unplaced(solver, [pattern], loads))
    assert find_violations(plan.job.to_dict(), plan.to_dict()) == []


@pytest.mark.parametrize(
    ("fields", "payload", "expected_count"),
    [
        ({}, np.inf, 4),
        ({"max_load": (5, np.inf)}, np.inf, 1),  # the lower fixed box already carries 2
        ({"max_load": (0, np.inf), "weight": (0, 0)}, np.inf, 0),
        ({"stop": (1, 2)}, np.inf, 0),
        ({}, 9.0, 2),
    ],
)
def test_fixed_boxes_limit_what_is_stacked_on_them(fields, payload, expected_count):
    box_types = make_box_types([(1, 1, 1)] * 2, [2, 9])
    for name, values in ({"weight": (2, 2)} | fields).items():
        box_types[name] = values
    fixed = make_cubes([(0, 0, 0), (0, 0, 1)])
    packing = pack_bin(None, Bin(1, 1, 6, payload=payload), box_types, Budget.from_limits(0, 1), fixed)
    assert packing.type_indices.tolist() == [0, 0] + [1] * expected_count
    assert sorted(packing.corners[:, 2]) == list(range(2 + expected_count))


def test_emptying_a_region_removes_the_boxes_above_it():
    packing = make_cubes([(0, 0, 0), (1, 0, 0), (0, 0, 1), (1, 0, 1), (0, 0, 2)])
    is_inside = np.array([False, False, True, False, False])
    assert keep_boxes_outside(packing, Bin(2, 1, 3), is_inside).corners.tolist() == [
        [0, 0, 0],
        [1, 0, 0],
        [1, 0, 1],
    ]
    assert len(keep_boxes_outside(packing, Bin(2, 1, 3, min_support=0), is_inside).corners) == 4


@pytest.mark.parametrize(("br_set", "min_support"), [(3, 1.0), (8, 1.0), (12, 0.7)])
def test_repacking_regions_improves_an_initial_load_within_all_constraints(br_set, min_support):
    job = apply_all_constraints(generate_br_job(br_set, 60), seed=br_set)
    solver = make_solver(
        job.model_copy(update={"rules": job.rules.model_copy(update={"min_support": min_support})})
    )
    box_types, box_counts = solver.instance.box_types, solver.instance.box_counts
    initial = solver.solve_knapsack(0, box_types, box_counts, Budget.from_limits(0, 0))
    [pattern] = repack_regions(solver, [initial], box_types, box_counts, Budget.from_limits(0, 100))
    assert pattern.fill > initial.fill
    assert_passes_checker(solver, pattern)


def test_a_tower_at_the_door_is_spread_over_the_floor(make_box, make_container):
    cells = [*np.ndindex(3, 4, 6), *((3, 0, z) for z in range(6))]
    job = {"containers": [make_container("c", (4, 4, 6))], "boxes": [make_box("a", (1, 1, 1), len(cells))]}
    solver = make_solver(to_job(job))
    pattern, bin = solver.make_feasible_pattern(0, make_cubes(cells)), solver.instance.bins[0]
    towers = find_towers(pattern, bin)
    assert sorted(pattern.packing.corners[towers].tolist()) == [[3, 0, z] for z in range(2, 6)]
    simplifier = LoadSimplifier(solver, pack_bin, solver.instance.volumes)
    lowered = remove_towers(simplifier, pattern, Budget.from_limits(0, 20))
    assert lowered.box_count == len(cells)
    assert not len(find_towers(lowered, bin))
    assert_passes_checker(solver, lowered)


@pytest.mark.parametrize(
    ("columns", "shift", "expected_columns"),
    [
        ([(0, y) for y in range(9)], 0, []),  # a wall against the back wall
        ([(0, y) for y in range(9)], 2, [(0, y) for y in range(9)]),  # the same, shifted away from it
        ([(0, y) for y in (0, 1, 2, 3, 4, 5, 8)], 0, [(0, 8)]),  # one stack apart, in a nearly full row
    ],
)
def test_a_stack_that_stands_alone_is_a_tower(columns, shift, expected_columns):
    packing = make_cubes([(x, y, z) for x, y in columns for z in range(4)])
    towers = find_towers(Pattern(0, packing, (shift, 0), 0.0), Bin(5, 9, 4))
    assert sorted({(x, y) for x, y, _ in packing.corners[towers].tolist()}) == expected_columns


@pytest.mark.parametrize(("effort", "expected_tower_count"), [(20, 0), (0, 4)])
def test_a_spent_budget_leaves_towers_only_if_its_limit_is_zero(
    make_box, make_container, effort, expected_tower_count
):
    cells = [*np.ndindex(3, 4, 6), *((3, 0, z) for z in range(6))]
    job = {"containers": [make_container("c", (4, 4, 6))], "boxes": [make_box("a", (1, 1, 1), len(cells))]}
    solver, budget = make_solver(to_job(job)), Budget.from_limits(0, effort)
    budget.spend(int(budget.limit))
    simplifier = LoadSimplifier(solver, pack_bin, solver.instance.volumes)
    [pattern] = simplify_plan(simplifier, [solver.make_feasible_pattern(0, make_cubes(cells))], budget, True)
    assert len(find_towers(pattern, solver.instance.bins[0])) == expected_tower_count


def test_repacking_regions_reduces_the_steps_of_a_mixed_load(make_box, make_container):
    boxes = [make_box(name, (1, 1, 1), 16, weight=weight) for name, weight in (("a", 1), ("b", 2))]
    solver, cells = (
        make_solver(to_job({"containers": [make_container("c", (4, 4, 2))], "boxes": boxes})),
        np.array(list(np.ndindex(4, 4, 2))),
    )
    checkered = solver.make_feasible_pattern(
        0, make_cubes(cells)._replace(type_indices=cells.sum(axis=1) % 2)
    )
    simplifier = LoadSimplifier(solver, pack_bin, solver.instance.volumes)
    result = reduce_steps(simplifier, checkered, Budget.from_limits(0, 20))
    assert len(find_step_starts(result.packing)) <= 4 < len(find_step_starts(checkered.packing))
    assert_passes_checker(solver, result)


def test_a_load_that_nearly_fits_upright_tips_few_boxes():
    plan = packerhand.pack(Path(__file__).parents[3] / "examples/shipment.yaml", effort=200, threads=1)
    assert (len(plan.loads), plan.unplaced_count) == (2, 0)
    assert sum(counts.total() for counts in plan.count_tipped_boxes()) < 200  # of 1,090
