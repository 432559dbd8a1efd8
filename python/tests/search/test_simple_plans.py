"""The second level of the objective, and groups."""

import random

import numpy as np
import pytest

import packerhand
from packerhand.bench.shipments import generate_carton_job
from packerhand.engine.block.handling import Handling, make_handling_grids
from packerhand.engine.core.records import Bin, Packing, make_box_types
from packerhand.job.read import to_job
from packerhand.job.steps import find_steps
from packerhand.search.container.steps import find_step_starts, sequence_steps
from packerhand.search.fleet.simplification import assign_boxes
from packerhand.search.instance import FleetInstance
from tests.reference_checker import find_violations


def pack_and_check(job, effort=60):
    plan = packerhand.pack(job, effort=effort, threads=1)
    assert find_violations(plan.job.to_dict(), plan.to_dict()) == []
    assert not plan.unplaced
    return plan


def count_tipped(plan):
    heights = np.array([box.height for box in plan.job.boxes])
    return sum((load.sizes[:, 2] != heights[load.type_indices]).sum() for load in plan.loads)


def list_container_contents(plan, field):
    boxes = plan.job.boxes
    return sorted(
        sorted({getattr(boxes[index], field) for index in load.type_indices}) for load in plan.loads
    )


def test_a_step_is_the_longest_run_that_forms_a_full_grid():
    cells = [(0, 0, 0), (0, 1, 0), (0, 0, 1), (0, 1, 1), (1, 0, 0), (1, 1, 0)]
    packing = Packing(np.array([0, 0, 0, 0, 0, 1]), 5 * np.array(cells), np.full((6, 3), 5))
    assert find_step_starts(packing).tolist() == [0, 4, 5]


@pytest.mark.parametrize(("top_type", "step_depths"), [(0, [6]), (1, [2] * 6)])
def test_a_step_is_deep_only_if_nothing_remains_behind_it(make_box, make_container, top_type, step_depths):
    boxes = [make_box("a", (10, 10, 10), 48), make_box("b", (10, 10, 10), 48, weight=1)]
    instance = FleetInstance(to_job({"containers": [make_container("c", (60, 40, 20))], "boxes": boxes}))
    cells = np.random.default_rng(0).permutation(list(np.ndindex(6, 4, 2)))
    packing = Packing(cells[:, 2] * top_type, cells, np.ones_like(cells))
    packing = sequence_steps(packing, instance.bins[0], instance.box_types, by_stop=False)
    steps = np.split(packing.corners[:, 0], find_step_starts(packing)[1:])
    assert [len(set(step)) for step in steps] == step_depths


def test_a_complete_load_that_needs_repair_does_not_cost_a_container():
    rng = random.Random("5-40 products, 80-90% full 2")
    job = generate_carton_job(rng.getrandbits(32), rng.randint(5, 40), rng.uniform(0.8, 0.9))
    assert len(pack_and_check(job, effort=120).loads) == 1


def test_a_handling_limits_and_penalizes_tipped_grids():
    handling = Handling(is_dense=True, max_tipped_count=2, tipping_penalty=0.5)
    grids, _ = make_handling_grids(Bin(6, 6, 6), make_box_types([(3, 3, 1)], [24]), handling, 100, 0)
    is_tipped = grids["min_box_extent"][:, 2] != 1
    assert (grids["box_count"][is_tipped].max(), grids["box_count"][~is_tipped].max()) == (2, 24)
    assert grids["value"] / grids["volume"] == pytest.approx(np.where(is_tipped, 0.5, 1), abs=1e-3)


def test_size_tiers_defer_small_grids_unless_they_finish_their_type():
    box_types = make_box_types([(1, 1, 1)] * 2, [999, 2])
    grids, _ = make_handling_grids(Bin(10, 10, 10), box_types, Handling(size_tier_count=2), 2000, 0)
    tiers = {(each["type_indices"][0], each["box_count"]): each["tier"] for each in grids}
    assert [tiers[key] for key in ((0, 24), (0, 12), (0, 2), (1, 1), (1, 2))] == [0, 1, 2, 2, 0]


def test_a_load_that_is_too_tight_to_be_upright_tips_few_boxes():
    plan = pack_and_check(generate_carton_job(5, 8, 0.935), effort=150)
    assert len(plan.loads) == 1
    assert count_tipped(plan) < 0.2 * plan.placed  # the dense search tips over half


def test_every_batch_of_a_large_tight_fleet_is_made_upright():
    plan = pack_and_check(generate_carton_job(31, 8, 5.3), effort=150)
    assert len(plan.loads) == 6
    assert count_tipped(plan) < 0.05 * plan.placed


def test_a_short_load_reaches_the_back_wall_in_few_steps(make_box):
    boxes = [make_box("a", (50, 38, 40), 180, weight=18)]  # two layers are 7.5 m long, and too far back
    job = {"units": {"length": "cm", "weight": "kg"}, "containers": [{"preset": "40hc"}], "boxes": boxes}
    [load] = pack_and_check(job).loads
    floor = load.corners[:, 2] == 0
    assert load.corners[:, 0].min() < 15
    assert load.sizes[floor, :2].prod(axis=1).sum() > 0.75 * 1203 * 235
    assert len(find_steps(load)) <= 4


def test_a_full_fleet_is_upright():
    plan = pack_and_check(generate_carton_job(8, 8, 1.82), effort=100)
    assert len(plan.loads) == 2
    assert count_tipped(plan) == 0


@pytest.mark.parametrize(("type_count", "fill"), [(1, 0.41), (3, 0.15), (8, 0.52), (15, 0.7)])
def test_a_part_load_is_upright_and_takes_few_steps(type_count, fill):
    plan = pack_and_check(generate_carton_job(type_count, type_count, fill))
    [load] = plan.loads
    assert count_tipped(plan) == 0
    assert len(find_steps(load)) <= 3 * type_count + 3


def test_a_part_load_stays_low():
    [load] = pack_and_check(generate_carton_job(1, 6, 0.3)).loads
    assert (load.corners + load.sizes)[:, 2].max() <= 0.5 * load.container.height


def test_heavy_boxes_stay_within_reach(make_box):
    boxes = [make_box("heavy", (50, 40, 30), 200, weight=24), make_box("light", (60, 40, 35), 480, weight=6)]
    job = {"units": {"length": "cm", "weight": "kg"}, "containers": [{"preset": "40hc"}], "boxes": boxes}
    [load] = pack_and_check(job).loads
    assert load.corners[load.type_indices == 0, 2].max() <= 150 < load.corners[:, 2].max()


def test_boxes_are_tipped_only_to_save_a_container(make_box, make_container, pack_boxes):
    container = make_container("c", (100, 40, 50))  # holds 25 upright, or 40 on their sides
    assert count_tipped(pack_boxes(container, make_box("a", (10, 16, 30), 24))) == 0
    plan = pack_boxes(container, make_box("a", (10, 16, 30), 30))
    assert len(plan.loads) == 1
    assert count_tipped(plan) > 0


def test_products_are_not_split_between_containers():
    plan = pack_and_check(generate_carton_job(2, 12, 1.3), effort=100)
    contents = list_container_contents(plan, "id")
    assert len(contents) == 2
    assert sum(map(len, contents)) == 12
    assert count_tipped(plan) == 0


def test_only_a_product_that_fits_no_container_whole_is_split(make_box, make_container):
    boxes = [make_box("a", (1, 1, 1), 110), make_box("b", (1, 1, 2), 10), make_box("c", (1, 2, 2), 5)]
    instance = FleetInstance(to_job({"containers": [make_container("c", (4, 5, 5))], "boxes": boxes}))
    assignment = assign_boxes(instance, [0, 0], instance.box_counts)
    assert assignment.tolist() == [[80, 0, 0], [30, 10, 5]]


def test_groups_stay_whole_even_if_that_takes_another_container(make_box, make_container, pack_boxes):
    boxes = [make_box(name, (10, 10, 10), 4, group=name) for name in "abc"]
    plan = pack_boxes(make_container("c", (60, 10, 10)), *boxes)
    assert list_container_contents(plan, "group") == [["a"], ["b"], ["c"]]
    assert not plan.optimal


def test_groups_are_combined_into_the_fewest_containers(make_box, make_container, pack_boxes):
    counts = {"a": 5, "b": 4, "c": 4, "d": 3, "e": 2, "f": 2}  # first fit decreasing needs 3 containers
    boxes = [make_box(name, (10, 10, 10), count, group=name) for name, count in counts.items()]
    plan = pack_boxes(make_container("c", (100, 10, 10)), *boxes)
    assert [len(groups) for groups in list_container_contents(plan, "group")] == [3, 3]


def test_an_oversize_group_takes_the_fewest_containers_and_loose_boxes_fill_the_rest(
    make_box, make_container, pack_boxes
):
    boxes = [
        make_box(name, (10, 10, 10), count, group=name) for name, count in (("a", 7), ("b", 4), ("c", 4))
    ]
    plan = pack_boxes(make_container("c", (60, 10, 10)), make_box("loose", (5, 10, 10), 6), *boxes)
    contents = list_container_contents(plan, "id")
    assert len(contents) == 3
    assert [sum(name in ids for ids in contents) for name in "abc"] == [2, 1, 1]


def test_a_group_is_split_rather_than_left_behind(make_box, make_container, pack_boxes):
    boxes = [make_box(name, (10, 10, 10), 4, group=name) for name in "abc"]
    plan = pack_boxes(make_container("c", (60, 10, 10), count=2), *boxes)
    assert not plan.unplaced
    assert sum(map(len, list_container_contents(plan, "group"))) == 4
