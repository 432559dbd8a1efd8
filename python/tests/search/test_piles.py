"""The box-by-box search for mixed pallets, and the tipping margin."""

import random

import numpy as np
import pytest

from packerhand import pack
from packerhand.engine.constraints.tipping_margin import select_stable_boxes
from packerhand.engine.core.records import Bin, make_box_types, make_placed_boxes
from packerhand.job.model import SIDES
from packerhand.search.budget import Budget
from packerhand.search.container.piles import _PileSearch


def select_stable(rows):
    """Each row has x, z, length and height. All boxes have the same width and density."""
    x, z, length, height = np.array(rows, float).T
    corners, sizes = np.column_stack((x, 0 * x, z)), np.column_stack((length, 0 * x + 600, height))
    box_types = make_box_types(sizes, [1] * len(rows))
    return select_stable_boxes(make_placed_boxes(box_types, np.arange(len(rows)), corners, sizes, 5)).tolist()


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        # The centre is 20 inside the edge, so it tips at a slope of 20 over half its height.
        ([(0, 0, 200, 200), (80, 200, 200, 490)], [0, 1]),
        ([(0, 0, 200, 200), (80, 200, 200, 510)], [0]),
        ([(0, 0, 200, 200), (80, 200, 200, 300), (80, 500, 200, 300)], [0, 1]),
        ([(0, 300 * level, 50, 300) for level in range(5)], [0, 1, 2, 3, 4]),  # a straight column
        ([(0, 0, 100, 200), (300, 0, 100, 200), (0, 200, 400, 900)], [0, 1, 2]),  # a bridge
        ([(0, 0, 100, 200), (300, 0, 100, 197), (0, 200, 400, 900)], [0, 1]),  # one that rocks
    ],
)
def test_select_stable_boxes_removes_top_boxes_until_the_pile_bears_a_tilt(rows, expected):
    assert select_stable(rows) == expected


def test_pile_search_bridges_a_gap_and_stacks_on_an_overhang():
    box_types = make_box_types([(4, 10, 3), (10, 10, 1), (10, 10, 2)], [2, 1, 1])
    box_types["fixed_orientation"], box_types["floor_only"][0] = True, True
    search = _PileSearch(Bin(10, 10, 6, 0.8, is_door_loaded=False), box_types, Budget(10_000, False))
    *_, packing = search.generate_piles()
    assert len(packing.type_indices) == 4


@pytest.mark.parametrize("seed", range(6))
def test_pack_gives_mixed_pallets_the_tipping_margin(pack_boxes, make_box, judge, seed):
    rng = random.Random(seed)
    limits = [{}, {}, {}, {"max_load": 0}, {"max_load": 12}, {"floor_only": True}, {"vertical": ["height"]}]
    boxes = [
        make_box(str(index), [rng.randint(150, 500) for _ in range(3)], rng.randint(1, 4), **limit)
        | {"weight": rng.randint(1, 12), "priority": rng.randint(0, seed % 2)}
        for index, limit in enumerate(rng.choices(limits, k=14))
    ]
    pallet = {"preset": "roll-container", "count": 1, "max_weight": (150, 500, 500)[seed % 3]}
    plan = pack_boxes(pallet, *boxes, min_support=rng.choice((0.3, 0.6, 0.75)), effort=30)
    assert not judge(plan.job.to_dict(), plan.to_dict())["faults"]
    load, box_types = plan.loads[0], make_box_types([box.size for box in plan.job.boxes], [1] * len(boxes))
    box_types["weight"] = [box.weight for box in plan.job.boxes]
    placed = make_placed_boxes(box_types, load.type_indices, load.corners, load.sizes)
    assert len(select_stable_boxes(placed)) == len(placed) > 5


@pytest.fixture
def unrelated_cartons(make_box):
    """They have half the volume of a roll container, and a greedy pass of blocks leaves seven out."""
    rng = random.Random(0)
    sizes = [(rng.randint(250, 450), rng.randint(150, 300), rng.randint(120, 260)) for _ in range(30)]
    return [make_box(str(index), size, weight=4, vertical=["height"]) for index, size in enumerate(sizes)]


def test_pack_builds_a_dense_low_pile_of_unrelated_cartons(pack_boxes, unrelated_cartons):
    pallet = {"preset": "roll-container", "count": 1}
    (load,) = pack_boxes(pallet, *unrelated_cartons, min_support=0.6, effort=400).loads
    assert len(load.type_indices) == 30
    assert load.volume / (800 * 700 * (load.corners + load.sizes)[:, 2].max()) > 0.75


def test_pack_merges_two_emptiest_pallets(pack_boxes, unrelated_cartons):
    plan = pack_boxes({"preset": "roll-container"}, *unrelated_cartons, min_support=0.6, effort=50)
    assert [len(load.type_indices) for load in plan.loads] == [30]


@pytest.mark.parametrize(("layer_pattern", "placed_count"), [(None, 3), ("column", 2)])
def test_replanning_adds_no_box_without_the_tipping_margin(make_box, layer_pattern, placed_count):
    """A tall box fits only on the overhanging one, where its centre is 20 inside the edge below."""
    sizes = {"base": (200, 600, 200), "overhanging": (200, 600, 100), "tall": (200, 600, 700)}
    pallet = {"id": "p", "length": 280, "width": 600, "height": 1000, "loading": "top", "count": 1}
    job = {
        "containers": [pallet | {"layer_pattern": layer_pattern}],
        "boxes": [make_box(id, size, fixed_orientation=True) for id, size in sizes.items()],
        "rules": {"min_support": 0.6},
    }
    placements = [
        {"box": id, "x": x, "y": 0, "z": z} | dict(zip(SIDES, sizes[id], strict=True))
        for id, x, z in (("base", 0, 0), ("overhanging", 80, 200))
    ]
    previous = {"containers": [{"id": "p", "placements": placements}]}
    assert pack(job, from_plan=previous, lock_steps=2, effort=0).placed == placed_count
