import copy
import random

import pytest

from packerhand.job.read import ReadOptions, read_job
from packerhand.job.steps import find_steps
from packerhand.search.planner import Planner
from packerhand.search.replanning.editing import LoadEditor
from packerhand.search.settings import Settings
from tests.assertions import raises_code
from tests.reference_checker import judge

SETTINGS = Settings(effort=2, threads=1)


def plan_job(job):
    return Planner(SETTINGS).plan_job(read_job(job))


def replan_job(job, previous, lock_steps=0):
    plan = Planner(SETTINGS).replan_job(read_job(job), previous, lock_steps, None)
    assert judge(plan.job.to_dict(), plan.to_dict())["faults"] == []
    return plan


def list_placements(plan):
    """(container number, box id, x, y, z, length, width, height) in loading order."""
    return [
        (number, plan.job.boxes[type_index].id, *row)
        for number, load in enumerate(plan.loads, 1)
        for type_index, row in zip(load.type_indices, load.to_rows(), strict=True)
    ]


def count_kept(previous, plan):
    return len(set(list_placements(previous)) & set(list_placements(plan)))


def make_job(size, count=None, **quantities):
    """Unit cubes in a container of `size`."""
    container = dict(zip(("length", "width", "height"), size, strict=True)) | {"id": "bin", "count": count}
    boxes = [{"id": id, "length": 1, "width": 1, "height": 1, "quantity": n} for id, n in quantities.items()]
    return {"containers": [container], "boxes": boxes}


def make_plan(*placements):
    """Unit cubes at (id, x, z)."""
    size = {"y": 0, "length": 1, "width": 1, "height": 1}
    rows = [{"box": id, "x": x, "z": z} | size for id, x, z in placements]
    return {"containers": [{"id": "bin", "placements": rows}], "unplaced": []}


def list_positions(plan):
    return [(id, x, z) for _, id, x, _, z, *_ in list_placements(plan)]


COLUMN = make_plan(("a", 0, 0), ("b", 0, 1), ("b", 0, 2), ("b", 0, 3))


def test_removes_an_exposed_box():
    plan = replan_job(make_job((1, 1, 4), a=1, b=2), COLUMN)
    assert list_positions(plan) == [("a", 0, 0), ("b", 0, 1), ("b", 0, 2)]


def test_an_equal_box_replaces_a_covered_one():
    plan = replan_job(make_job((1, 1, 4), b=3), COLUMN)
    assert list_positions(plan) == [("b", 0, 0), ("b", 0, 1), ("b", 0, 2)]


def test_a_renamed_box_keeps_its_placement():
    plan = replan_job(make_job((1, 1, 4), b=3, c=1), COLUMN)
    assert list_positions(plan) == [("c", 0, 0), ("b", 0, 1), ("b", 0, 2), ("b", 0, 3)]


@pytest.mark.parametrize(("added", "container_count"), [(1, 1), (6, 1), (7, 2)])
def test_additions_fill_the_free_space_before_a_new_container(added, container_count):
    plan = replan_job(make_job((2, 1, 5), a=1, b=3, c=added), COLUMN)
    assert (len(plan.loads), plan.unplaced) == (container_count, ())
    assert list_positions(plan)[:4] == [("a", 0, 0), ("b", 0, 1), ("b", 0, 2), ("b", 0, 3)]


@pytest.mark.parametrize("lock_steps", [0, 1])
def test_an_added_box_is_positioned_to_keep_the_balance(lock_steps):
    job = make_job((10, 1, 1), a=2)
    job["containers"][0] |= {"balance": 0.2, "tare": 2}
    job["boxes"][0]["weight"] = 2
    # The moments about x = 5 are 2 * -4 and 2 * -2: 20% of the length for a total weight of 6.
    plan = replan_job(job, make_plan(("a", 0.5, 0)), lock_steps)
    assert list_positions(plan) == [("a", 0.5, 0), ("a", 2.5, 0)]


def test_additions_to_a_low_load_stay_low():
    plan = replan_job(make_job((9, 1, 9), a=1, b=6), make_plan(("a", 0, 0)))
    assert list_positions(plan) == [("a", 0, 0), *(("b", x, 0) for x in range(1, 7))]


def test_a_lower_container_moves_only_the_protruding_box():
    job = make_job((2, 1, 3), a=1, b=3)
    job["containers"][0]["id"] = "lower"
    assert list_positions(replan_job(job, COLUMN)) == [("a", 0, 0), ("b", 0, 1), ("b", 0, 2), ("b", 1, 0)]


def test_replans_fully_when_that_places_more_unless_steps_are_locked():
    job, previous = make_job((3, 1, 1), count=1, a=1), make_plan(("a", 1, 0))
    job["boxes"].append({"id": "long", "length": 2, "width": 1, "height": 1})
    assert replan_job(job, previous).unplaced == ()
    locked = replan_job(job, previous, lock_steps=1)
    assert (list_positions(locked), locked.unplaced_count) == ([("a", 1, 0)], 1)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"id": "c"}, "'a' is not a box of the job"),
        ({"height": 0.5}, "'a' has another size"),
        ({"quantity": 0}, "'a' exceeds its quantity of 0"),
        ({"max_load": 0}, r"container 1, step 2 \(b\)"),
    ],
)
def test_infeasible_locked_steps_are_rejected_with_the_cause(edit, cause):
    job = make_job((2, 1, 4), a=1, b=3)
    job["boxes"][0] |= edit
    with raises_code("locked_steps_infeasible") as error:
        replan_job(job, COLUMN, lock_steps=2)
    error.match(cause)


def list_moved_messages(plan):
    return [warning.message for warning in plan.warnings if warning.code == "moved"]


def test_covered_surplus_is_removed_by_column_and_the_moved_box_is_named():
    job = make_job((3, 1, 3), count=1, a=4)
    job["boxes"].append({"id": "lid", "length": 1, "width": 1, "height": 0.5, "quantity": 3, "max_load": 0})
    previous = make_plan(*((id, x, z) for x in range(3) for z, id in enumerate(("a", "a", "lid"))))
    for placement in previous["containers"][0]["placements"][2::3]:
        placement["height"] = 0.5
    plan = replan_job(job, previous)
    assert [(id, z) for id, x, z in list_positions(plan) if x == 2] == [("lid", 0)]
    assert list_moved_messages(plan) == ["1 box moved from the previous plan: 1 x lid."]


def test_the_load_is_kept_up_to_the_first_removal_when_a_displaced_box_fits_no_hole():
    job = make_job((5, 1, 2), a=3, b=2)
    job["boxes"].append({"id": "beam", "length": 2, "width": 1, "height": 1, "max_load": 0})
    job["boxes"][0]["max_load"] = job["boxes"][1]["max_load"] = 9
    previous = make_plan(("a", 0, 0), ("a", 0, 1), ("a", 1, 0), ("gone", 2, 0), ("beam", 1, 1))
    previous["containers"][0]["placements"][-1]["length"] = 2
    previous["containers"][0]["placements"] += make_plan(("b", 3, 0), ("b", 3, 1))["containers"][0][
        "placements"
    ]
    previous["containers"][0]["placements"][3]["width"] = 0.9  # so that no box can take its placement
    plan = replan_job(job, previous)
    assert (len(plan.loads), plan.unplaced) == (1, ())
    assert list_positions(plan)[:3] == [("a", 0, 0), ("a", 0, 1), ("a", 1, 0)]


def make_pallet_job(**quantities):
    """A pallet holds 4 unit cubes, and the truck a row of 4 pallets."""
    pallet = {"id": "pallet", "length": 2, "width": 1, "height": 2, "deck_height": 0.5, "tare": 1}
    return make_job((4, 2, 3), **quantities) | {"pallets": [pallet]}


@pytest.mark.parametrize(
    ("quantities", "box_counts", "changed_count"),
    [
        ({"a": 8, "b": 6}, [2, 4, 4, 4], 0),
        ({"a": 8, "b": 5}, [1, 4, 4, 4], 1),
        ({"a": 8, "b": 4}, [4, 4, 4], 0),
        ({"a": 8}, [4, 4], 0),
        ({"a": 8, "b": 6, "c": 2}, [4, 4, 4, 4], 1),
        ({"a": 12, "b": 6}, [2, 4, 4, 4, 4], 2),
    ],
)
def test_only_the_affected_pallets_are_rebuilt(quantities, box_counts, changed_count):
    def list_pallets(plan):
        document = plan.to_dict()
        return [
            (each["x"], each["y"], document["pallets"][each["pallet"] - 1]["placements"])
            for container in document["containers"]
            for each in container["placements"]
        ]

    previous = plan_job(make_pallet_job(a=8, b=6))
    plan = replan_job(make_pallet_job(**quantities), previous.to_dict())
    assert sorted(len(pallet.type_indices) for pallet in plan.pallets) == box_counts
    assert sum(each not in list_pallets(previous) for each in list_pallets(plan)) <= changed_count
    assert bool(list_moved_messages(plan)) == bool(changed_count)


def test_an_added_pallet_is_not_stacked_on_a_kept_one():
    job = make_pallet_job(a=4, b=0)
    job["containers"][0] |= {"length": 2, "width": 1, "height": 5}
    job["pallets"][0]["max_load"] = 100
    previous = plan_job(job)
    job["boxes"][1] |= {"quantity": 4, "group": "later"}
    assert len(replan_job(job, previous).loads) == 2


def test_a_locked_pallet_is_never_rebuilt():
    previous = plan_job(make_pallet_job(a=6))
    plan = replan_job(make_pallet_job(a=8), previous, lock_steps=2)
    assert [len(pallet.type_indices) for pallet in plan.pallets].count(2) == 2
    with raises_code("locked_steps_infeasible"):
        replan_job(make_pallet_job(a=5), previous, lock_steps=2)


def generate_job(rng):
    boxes = [generate_box(rng, f"box-{index}") for index in range(rng.randint(2, 5))]
    container = {"preset": rng.choice(["20ft", "trailer"]), "count": rng.choice([1, None])}
    return {"units": {"length": "cm", "weight": "kg"}, "containers": [container], "boxes": boxes}


def generate_box(rng, id):
    size = {side: rng.randrange(50, 125, 5) for side in ("length", "width", "height")}
    fields = {"id": id, "quantity": rng.randint(5, 30), "weight": rng.choice([10, 40, 150])}
    return size | fields | rng.choice([{}, {}, {"stop": 2}, {"max_load": 50}, {"vertical": ["height"]}])


def edit_job(rng, job):
    job = copy.deepcopy(job)
    box, container = rng.choice(job["boxes"]), job["containers"][0]
    match rng.choice(["remove", "delete", "add", "new", "resize", "reweigh", "container"]):
        case "remove":
            box["quantity"] -= rng.randint(1, 4)
        case "delete":
            job["boxes"].remove(box)
        case "add":
            box["quantity"] += rng.randint(1, 20)
        case "new":
            job["boxes"].append(generate_box(rng, "new"))
        case "resize":
            box["height"] += rng.choice([-7, 7])
        case "reweigh":
            box["weight"] *= 3
        case "container":
            container |= rng.choice(
                [{"preset": "40ft"}, {"length": 500, "axles": None}, {"max_weight": 2000}]
            )
    return job


@pytest.mark.parametrize("seed", range(30))
def test_random_edits(seed):
    rng = random.Random(seed)
    job = generate_job(rng)
    previous, edited = plan_job(job), edit_job(rng, job)
    assert list_placements(replan_job(job, previous.to_dict())) == list_placements(previous)

    plan, fresh = replan_job(edited, previous), plan_job(edited)
    assert sum(load.volume for load in plan.loads) >= sum(load.volume for load in fresh.loads)

    try:
        locked = replan_job(edited, previous, lock_steps=2)
    except ValueError as error:
        assert error.code == "locked_steps_infeasible"
    else:
        for number, load in enumerate(previous.loads, 1):
            count = sum(step.box_count for step in find_steps(load)[:2])
            expected, actual = (
                [row for row in list_placements(each) if row[0] == number] for each in (previous, locked)
            )
            assert actual[:count] == expected[:count]


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 35])
def test_random_edits_with_pallets(seed):
    rng = random.Random(seed)
    pallet = {"preset": "eur-pallet", "height": 90, "max_load": rng.choice([0, 900])}
    job = generate_job(rng) | {"pallets": [pallet]}
    job["boxes"][0]["palletize"] = rng.random() < 0.5
    previous, edited = plan_job(job), edit_job(rng, job)
    unchanged, expected = replan_job(job, previous.to_dict()).to_dict(), previous.to_dict()
    assert [unchanged[key] for key in ("containers", "pallets")] == [
        expected["containers"],
        expected["pallets"],
    ]
    plan, fresh = replan_job(edited, previous), plan_job(edited)
    # Where only unplaced boxes changed, the plan is kept unless a fresh one gains over 2%.
    assert sum(load.volume for load in plan.box_loads) >= 0.98 * sum(load.volume for load in fresh.box_loads)


def test_one_carton_fewer_keeps_99_percent(shared):
    directory, options = shared / "data/regressions/shipments", ReadOptions(containers=("40hc",))
    previous = plan_job(read_job(directory / "export_25_sku.csv", options))
    plan = replan_job(read_job(directory / "export_25_sku_one_short.csv", options), previous)
    assert (len(plan.loads), plan.placed) == (len(previous.loads), previous.placed - 1)
    assert count_kept(previous, plan) >= 0.99 * previous.placed


def test_count_of_passes_over_all_loads_does_not_grow_with_their_number(monkeypatch):
    count_missing, calls = LoadEditor.count_missing, []
    monkeypatch.setattr(LoadEditor, "count_missing", lambda *args: calls.append(1) or count_missing(*args))
    previous = plan_job(make_job((1, 1, 1), a=50))
    assert len(replan_job(make_job((1, 1, 1), a=51), previous).loads) == 51
    assert len(calls) < 50
