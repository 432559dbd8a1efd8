import json
from dataclasses import replace

import pytest

from packerhand.job import formatting
from packerhand.job.model import Box, Units
from packerhand.job.plan import Plan, PlanWarning, Unplaced
from packerhand.job.read.plan import read_plan


def test_to_dict_metrics_match_known_values(make_van_plan):
    stored = make_van_plan().to_dict()
    van = stored["containers"][0]
    assert (van["weight"], van["free_length"], van["free_height"]) == (200, 260, 48)
    assert van["centre_of_gravity"] == {"x": 48, "y": 72, "z": 62.6}
    assert van["fill"] == pytest.approx((12 * 40 * 60 * 35.5 + 2 * 100 * 90 * 50) / (400 * 180 * 190))
    assert (van["steps"], van["axle_loads"]) == (2, [])
    floor = {"z": 0, "slide": None}
    assert van["gaps"] == [
        {"where": "right", "x": 40, "y": 90, "length": 100, "width": 90, "height": 142} | floor,
        {"where": "door", "x": 140, "y": 0, "length": 260, "width": 180, "height": 100} | floor,
        {
            "where": "front",
            "x": 40,
            "y": 0,
            "length": 100,
            "width": 60,
            "z": 106.5,
            "height": 35.5,
            "slide": 360,
        },
    ]
    assert stored["summary"].items() >= {"placed": 14, "unplaced": 1, "weight": 200, "cost": None}.items()


def test_to_dict_rounds_floating_point_error(make_plan):
    box = Box(id="a", length=0.1, width=1, height=1, weight=0.1, quantity=7)
    stored = make_plan([box], [(0, (0, 0, 0), (7, 1, 1))], unit="m", length=1, width=1, height=1).to_dict()
    van = stored["containers"][0]
    assert json.dumps([box["x"] for box in van["placements"]]) == "[0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]"
    assert json.dumps([van["weight"], van["free_length"], van["fill"], van["height"]]) == "[0.7, 0.3, 0.7, 1]"


@pytest.mark.parametrize("length", [0.001, 1, 9_999_999.5])
def test_to_dict_stays_feasible_for_repeating_decimals(make_plan, judge, length):
    box = Box(id="a", length=length / 7, width=length / 3, height=length, quantity=21)
    plan = make_plan([box], [(0, (0, 0, 0), (7, 3, 1))], length=length, width=length, height=length)
    assert judge(plan.job.to_dict(), plan.to_dict())["faults"] == []


def test_metrics_omit_centre_and_gaps_for_weightless_top_load(make_plan):
    plan = make_plan([Box(id="a", length=9, width=9, height=9)], [(0, (0, 0, 0), (1, 1, 1))], loading="top")
    assert plan.metrics[0] == (0, None, 391, 181, [], (), 1, ())


def test_summary_includes_cost_and_bounds(make_plan):
    one = make_plan([Box(id="a", length=9, width=9, height=9)], [(0, (0, 0, 0), (1, 1, 1))], cost=0.1)
    summary = Plan(one.job, one.loads * 3, min_containers=2, min_cost=0.2).to_dict()["summary"]
    assert summary.items() >= {"cost": 0.3, "min_containers": 2, "min_cost": 0.2, "optimal": False}.items()


def test_axle_loads_follow_lever_rule(make_plan):
    axles = [
        {"id": "kingpin", "x": 100, "empty_load": 200, "max_load": 2000},
        {"id": "rear", "x": 300, "empty_load": 300, "max_load": 3000},
    ]
    tractor = {"weight": 1000, "wheelbase": 400, "centre_x": 100, "kingpin_x": 300}
    box = Box(id="a", length=100, width=100, height=100, weight=800)
    plan = make_plan([box], [(0, (100, 0, 0), (1, 1, 1))], axles=axles, tractor=tractor)
    assert plan.to_dict()["containers"][0]["axle_loads"] == [
        {"id": "steer axle", "load": 950, "max_load": None},
        {"id": "drive axle", "load": 850, "max_load": None},
        {"id": "kingpin", "load": 800, "max_load": 2000},
        {"id": "rear", "load": 500, "max_load": 3000},
    ]
    assert formatting.format_axle_loads(plan.metrics[0].axle_loads[1:3], plan.job.units) == (
        "drive axle 850 kg, kingpin 800 of 2,000 kg"
    )


def test_warnings_report_unplaced_boxes_and_voids(make_van_plan):
    assert make_van_plan().to_dict()["warnings"] == [
        {"code": "unplaced", "message": "1 box left out: 1 x pole (too large).", "container": None},
        {
            "code": "void",
            "message": "3 voids to brace; the largest: boxes can slide up to 360 cm towards the door "
            "(40 to 140 cm from the back, 107 to 142 cm above the floor).",
            "container": 1,
        },
    ]


def test_warnings_report_tipped_boxes_and_split_groups(make_plan):
    box = Box(id="a", length=10, width=20, height=30, quantity=4, group="order 7")
    plan = make_plan([box], [(0, (0, 0, 0), (2, 1, 1))], loading="top")
    assert plan.warnings == ()
    tipped = replace(plan.loads[0], sizes=plan.loads[0].sizes[:, [0, 2, 1]])
    plan = replace(plan, loads=(plan.loads[0], tipped))
    assert [warning.code for warning in plan.warnings] == ["split_group", "tipped"]
    assert list(map(formatting.format_warning, plan.warnings)) == [
        "Group order 7 is split between containers 1, 2.",
        "Container 2: 2 boxes tipped: 2 x a.",
    ]


def test_size_rounded_to_six_decimals_is_not_tipped(make_plan):
    plan = make_plan(
        [Box(id="a", length=1, width=2, height=2 / 3)], [(0, (0, 0, 0), (1, 1, 1))], loading="top"
    )
    plan.loads[0].sizes[0, 2] = 0.666666
    assert plan.warnings == ()


NO_ROOM, TOO_LARGE = (Unplaced("a", 1, "no room left"),), (Unplaced("a", 1, "too large for any container"),)


@pytest.mark.parametrize(
    ("cost", "load_count", "fields", "expected"),
    [
        (None, 1, {"optimal": True}, ""),
        (5, 1, {"optimal": True}, ""),
        (None, 1, {"optimal": True, "unplaced": TOO_LARGE}, ""),
        (None, 1, {"optimal": True, "unplaced": NO_ROOM}, "No more boxes fit."),
        (None, 2, {"min_containers": 2, "unplaced": NO_ROOM}, ""),
        (None, 2, {"optimal": True}, "No plan uses fewer containers."),
        (None, 2, {"min_containers": 2}, "No plan uses fewer containers."),
        (None, 2, {"optimal": True, "engine_warnings": (PlanWarning("violation", "Overlap."),)}, ""),
        (None, 2, {"min_containers": 1}, ""),
        (None, 3, {"min_containers": 2}, "The placed boxes need at least 2 containers."),
        (5, 2, {"optimal": True}, "No cheaper set of containers exists."),
        (5, 3, {"min_cost": 10}, "Containers for the placed boxes cost at least 10."),
    ],
)
def test_format_proof_names_what_is_proved(make_plan, cost, load_count, fields, expected):
    one = make_plan([Box(id="a", length=9, width=9, height=9)], [(0, (0, 0, 0), (1, 1, 1))], cost=cost)
    assert formatting.format_proof(Plan(one.job, one.loads * load_count, **fields)) == expected


def test_proof_of_smallest_container_needs_a_smaller_type(make_van_plan):
    plan = make_van_plan()
    (van,) = plan.job.containers
    job = plan.job.model_copy(
        update={"containers": (van, van.model_copy(update={"id": "cart", "length": 50}))}
    )
    assert replace(plan, job=job, optimal=True).to_dict()["summary"]["proof"] == "smallest_container"
    assert replace(plan, optimal=True).proof is None


def test_read_plan_keeps_warnings_and_proof(make_van_plan):
    one, warning = make_van_plan(), PlanWarning("inferred_load_limit", "Stacking is limited.", 2)
    plan = Plan(one.job, one.loads * 2, one.unplaced, 0.5, 2, optimal=True, engine_warnings=(warning,))
    stored = json.loads(json.dumps(plan.to_dict()))
    assert stored["summary"]["proof"] == "fewest_containers"
    assert read_plan(stored, plan.job).to_dict() == stored

    del stored["containers"][1]
    edited = read_plan(stored, plan.job)
    assert (edited.optimal, edited.min_containers, edited.warnings) == (False, None, one.warnings)


def test_read_plan_keeps_imbalances(make_van_plan):
    plan = replace(make_van_plan(), imbalances=("container 1: out of balance",))
    restored = read_plan(plan.to_dict(), plan.job)
    assert restored.to_dict() == plan.to_dict()
    assert formatting.format_warning(restored.warnings[0]) == "Container 1: out of balance."


@pytest.mark.parametrize(
    "report",
    [
        {"summary": "full"},
        {"summary": {"optimal": "maybe", "min_cost": -1}},
        {"warnings": [1, {"code": "x"}]},
    ],
)
def test_read_plan_ignores_invalid_report(make_van_plan, report):
    plan = make_van_plan()
    assert read_plan(plan.to_dict() | report, plan.job).to_dict() == plan.to_dict()


@pytest.mark.parametrize(
    ("value", "unit", "expected"),
    [
        (1111.5, "kg", "1,112 kg"),
        (9.5, "kg", "9.5 kg"),
        (0.12345, "kg", "0.123 kg"),
        (26.543, "t", "26.54 t"),
        (1203.2449, "cm", "1,203.2 cm"),
        (35.5, "cm", "35.5 cm"),
        (2349.6, "mm", "2,350 mm"),
        (12.032, "m", "12.032 m"),
        (473.70079, "in", "473.7 in"),
        (-1e-12, "m", "0 m"),
        (2 / 3, None, "0.66667"),
        (123456.7, None, "123,457"),
    ],
)
def test_format_quantity_rounds_to_precision_of_unit(value, unit, expected):
    assert formatting.format_quantity(value, unit) == expected


def test_format_size_rounds_each_side():
    assert formatting.format_size((589.64, 235, 239.26), Units(length="cm")) == "589.6 x 235 x 239.3 cm"
