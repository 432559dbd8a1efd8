"""Jobs whose optimal plans are known."""

import random
from collections import Counter
from itertools import permutations

import pytest

from packerhand.job.read import to_job
from packerhand.search.container.solver import ContainerSolver
from packerhand.search.fleet.construction import SearchContext
from packerhand.search.instance import FleetInstance


def count_containers(plan):
    return Counter(load.container.id for load in plan.loads)


def get_unplaced(plan):
    return {entry.box: (entry.quantity, entry.reason) for entry in plan.unplaced}


@pytest.mark.parametrize(("preset", "min_count"), [("20ft", 11), ("40ft", 24), ("trailer", 33)])
def test_pack_reaches_standard_pallet_counts(pack_boxes, make_box, preset, min_count):
    pallet = make_box("pallet", (1200, 800, 1500), 40, weight=500, vertical=["height"], max_load=0)
    assert pack_boxes({"preset": preset, "count": 1}, pallet).placed >= min_count


@pytest.mark.parametrize("size", list(permutations((40, 30, 29))))
def test_pack_is_independent_of_side_order(pack_boxes, make_box, make_container, size):
    assert pack_boxes(make_container("c", (90, 40, 29), count=1), make_box("a", size, 3)).placed == 3


def test_pack_treats_decimal_sizes_exactly(pack_boxes, make_box, make_container):
    assert (
        pack_boxes(make_container("c", (0.3, 0.7, 3.3), count=1), make_box("a", (0.1, 0.1, 1.1), 70)).placed
        == 63
    )


def test_pack_mixes_layers_of_two_heights(pack_boxes, make_box, make_container):
    # Two standing layers hold 9 each and a lying one 6; the best of one height is 3 x 6 or 2 x 9.
    assert (
        pack_boxes(make_container("c", (120, 120, 142), count=1), make_box("a", (39, 40, 51), 99)).placed
        >= 24
    )


def test_pack_fills_container_when_all_orientations_are_allowed(pack_boxes, make_box, make_container):
    assert (
        pack_boxes(make_container("c", (330, 161, 207), count=1), make_box("a", (110, 23, 41.4), 105)).placed
        == 105
    )


def test_pack_stops_at_payload_for_thousands_of_thin_boxes(pack_boxes, make_box, make_container):
    plan = pack_boxes(
        make_container("c", (1000, 900, 1200), count=1, max_weight=350),
        make_box("a", (140, 90, 4), 9000, weight=0.07),
    )
    assert get_unplaced(plan) == {"a": (4000, "no payload left")} and plan.optimal


def test_pack_proves_two_containers_optimal_when_only_volume_fits(pack_boxes, make_box, make_container):
    plan = pack_boxes(
        make_container("c", (100, 100, 100)), make_box("a", (70, 70, 70)), make_box("b", (35, 40, 90))
    )
    assert (len(plan.loads), plan.min_containers, plan.optimal) == (2, 2, True)


def test_pack_minimizes_container_count_when_payload_is_binding(pack_boxes, make_box, make_container):
    boxes = make_box("a", (9, 9, 9), 10, weight=6), make_box("b", (8, 8, 8), 20, weight=2)
    plan = pack_boxes(make_container("c", (100, 100, 100), max_weight=10), *boxes)
    assert len(plan.loads) == 10 and plan.optimal


@pytest.mark.parametrize("seed", range(5))
def test_pack_reassembles_containers_cut_into_pieces(pack_boxes, make_box, make_container, seed):
    rng, pieces = random.Random(seed), []
    for _ in range(3):
        x, y, z = rng.randint(30, 90), rng.randint(20, 60), rng.randint(25, 75)
        pieces += [(x, y, 100), (x, 80 - y, 100), (120 - x, 80, z), (120 - x, 80, 100 - z)]
    boxes = (make_box(str(number), size) for number, size in enumerate(pieces))
    assert len(pack_boxes(make_container("c", (120, 80, 100)), *boxes, effort=1000).loads) == 3


def test_pack_minimizes_count_then_volume_without_costs(pack_boxes, make_box, make_container):
    cartons = [
        make_container(name, (side, 10, 10)) for name, side in [("xl", 90), ("s", 10), ("l", 45), ("m", 20)]
    ]
    plan = pack_boxes(cartons, make_box("a", (10, 10, 10), 4))
    assert count_containers(plan) == {"l": 1} and plan.optimal


@pytest.mark.parametrize("cube_count", [1, 4, 7, 12, 23, 38])
def test_pack_finds_cheapest_fleet(pack_boxes, make_box, make_container, cube_count):
    container_types = [(3, 40), (5, 58), (8, 100)]  # cubes held, and cost
    min_costs = [0]
    for count in range(1, cube_count + 1):
        min_costs.append(
            min(cost + min_costs[max(count - capacity, 0)] for capacity, cost in container_types)
        )
    fleet = [
        make_container(str(capacity), (10 * capacity, 10, 10), cost=cost)
        for capacity, cost in container_types
    ]
    plan = pack_boxes(fleet, make_box("a", (10, 10, 10), cube_count))
    assert (plan.cost, plan.min_cost, plan.optimal) == (min_costs[cube_count], min_costs[cube_count], True)


def test_pack_respects_count_of_cheapest_container_type(pack_boxes, make_box, make_container):
    fleet = [
        make_container("own", (20, 10, 10), cost=1, count=2),
        make_container("hired", (20, 10, 10), cost=9),
    ]
    assert count_containers(pack_boxes(fleet, make_box("a", (10, 10, 10), 7))) == {"own": 2, "hired": 2}


def test_pack_reserves_only_compatible_container_for_long_box(pack_boxes, make_box, make_container):
    fleet = [make_container("long", (40, 10, 10), count=1), make_container("short", (10, 10, 10))]
    plan = pack_boxes(fleet, make_box("cube", (10, 10, 10), 4), make_box("pole", (39, 6, 6)))
    assert count_containers(plan) == {"long": 1, "short": 4} and not plan.unplaced


def test_column_generation_finds_optimal_pattern_mix(pack_boxes, make_box, make_container):
    # The full load 4 x 25 is suboptimal: each 51 needs a 25 and a 24 beside it, and each 52 a 27 and a 20.
    boxes = [make_box(str(length), (length, 90, 90), 200) for length in (51, 25, 24)]
    other = [make_box(str(length), (length, 90, 90), 120) for length in (52, 27, 20)]
    assert len(pack_boxes(make_container("c", (100, 90, 90)), *boxes, *other, effort=300).loads) == 320


@pytest.mark.parametrize(("count", "expected_values"), [(1, [8, 27]), (2, [16, 27])])
def test_unstackable_boxes_are_worth_more_than_their_volume_only_in_a_fleet(
    make_box, make_container, count, expected_values
):
    boxes = [make_box("fragile", (2, 2, 2), max_load=0), make_box("plain", (3, 3, 3))]
    instance = FleetInstance(
        to_job({"containers": [make_container("c", (4, 4, 4), count=count)], "boxes": boxes})
    )
    context = SearchContext(ContainerSolver(instance, base_strategy=None, use_exact=False), seed=0)
    assert context.assign_values(is_overfull=False)["value"].tolist() == expected_values


def test_pack_prefers_priority_to_fill(pack_boxes, make_box, make_container):
    boxes = (
        make_box("bulk", (10, 10, 10), 1),
        make_box("urgent", (6, 6, 6), priority=2),
        make_box("next", (4, 4, 4), priority=1),
    )
    assert get_unplaced(pack_boxes(make_container("c", (10, 10, 10), count=1), *boxes)) == {
        "bulk": (1, "no room left")
    }


def test_pack_allocates_payload_by_priority(pack_boxes, make_box, make_container):
    boxes = (
        make_box("light", (10, 10, 10), 300, weight=1),
        make_box("urgent", (5, 5, 5), 80, weight=3, priority=1),
    )
    plan = pack_boxes(make_container("c", (100, 100, 100), count=2, max_weight=150), *boxes)
    assert get_unplaced(plan) == {"light": (240, "no payload left")}


def test_pack_reports_reason_for_each_unplaced_box(pack_boxes, make_box, make_container):
    van = make_container("van", (100, 50, 50), count=1, max_weight=100, door={"width": 45, "height": 45})
    plan = pack_boxes(
        van,
        make_box("long", (101, 5, 5), weight=0),
        make_box("bulky", (48, 48, 48), weight=0),
        make_box("lead", (5, 5, 5), weight=101),
        make_box("cube", (40, 40, 40), 3, weight=1),
    )
    assert get_unplaced(plan) == {
        "long": (1, "too large for any container"),
        "bulky": (1, "does not pass the door"),
        "lead": (1, "heavier than the payload of any container that it fits"),
        "cube": (1, "no room left"),
    }


def test_pack_returns_empty_plan_when_no_box_fits(pack_boxes, make_box, make_container):
    plan = pack_boxes(make_container("c", (1, 1, 1)), make_box("a", (2, 2, 2), 3))
    assert plan.loads == () and plan.to_dict()["summary"]["unplaced"] == 3


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("counts", [(210, 160, 250, 180, 260, 90, 200), (199, 132, 266, 157, 204, 99, 322)])
def test_pack_distributes_unstackable_boxes_over_limited_containers(pack_boxes, make_box, counts, seed):
    box_types = [
        ("a", (520, 520, 410), {"vertical": ["height"]}),
        ("b", (490, 320, 260), {}),
        ("fragile", (580, 390, 335), {"max_load": 0}),
        ("d", (460, 360, 300), {}),
        ("e", (620, 320, 680), {"vertical": ["height"]}),
        ("f", (1520, 440, 220), {}),
        ("g", (660, 450, 380), {}),
    ]
    cartons = [
        make_box(id, size, count, **fields)
        for (id, size, fields), count in zip(box_types, counts, strict=True)
    ]
    assert not get_unplaced(
        pack_boxes({"preset": "40hc", "count": 2, "clearance": None}, *cartons, effort=300, seed=seed)
    )


def test_batches_of_box_types_fill_every_container(pack_boxes, make_box, make_container, monkeypatch):
    type_counts, solve_knapsack = [], ContainerSolver.solve_knapsack

    def record_type_count(solver, *args):
        type_counts.append(len(solver.instance.box_types))
        return solve_knapsack(solver, *args)

    monkeypatch.setattr(ContainerSolver, "solve_knapsack", record_type_count)
    monkeypatch.setattr("packerhand.search.fleet.construction._BATCH_SIZE", 10)
    boxes = [make_box(str(number), (5, 5, 5), 8, weight=number) for number in range(1, 41)]
    containers = [
        make_container("cheap", (10, 10, 10), count=9, cost=1),
        make_container("dear", (10, 10, 10), cost=2),
    ]
    plan = pack_boxes(containers, *boxes, effort=0)
    assert (plan.placed, count_containers(plan)) == (320, {"cheap": 9, "dear": 31})
    assert sum(count < 20 for count in type_counts) >= 25
