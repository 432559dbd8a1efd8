import numpy as np
import pytest

import packerhand
from packerhand.job.formatting import format_warning
from packerhand.job.model import Job
from packerhand.job.plan import Load, Plan, Unplaced
from packerhand.job.read.plan import read_plan
from packerhand.job.write import render_plan
from packerhand.search.plan_warnings import add_violation_warnings, add_warnings

CARTON = {"id": "carton", "length": 50, "width": 50, "height": 50, "weight": 5}  # inferred limit: 40 kg
CABINET = {"id": "cabinet", "length": 50, "width": 60, "height": 150, "weight": 120}


def make_job(boxes, **container):
    container = {"id": "bin", "length": 50, "width": 50, "height": 200, "loading": "top"} | container
    return Job(units={"length": "cm", "weight": "kg"}, containers=[container], boxes=boxes)


def make_stack(job, type_indices, unplaced=()):
    sizes = np.array([job.boxes[index].size for index in type_indices], float)
    corners = np.zeros_like(sizes)
    corners[1:, 2] = sizes[:-1, 2].cumsum()
    return Plan(job, (Load(job.containers[0], np.array(type_indices), corners, sizes),), unplaced)


def pack_greedily(job):
    return packerhand.pack(job, effort=1, threads=1)


def fail_if_called(job):
    pytest.fail("pack_greedily was called")


def get_messages(plan, code):
    return [warning.message for warning in plan.warnings if warning.code == code]


@pytest.mark.parametrize(
    ("top_weight", "carton_fields", "is_expected"),
    [(38, {}, True), (30, {}, False), (38, {"max_load": 40}, False)],
)
def test_load_near_inferred_limit_is_reported(top_weight, carton_fields, is_expected):
    job = make_job([CARTON | carton_fields, CARTON | {"id": "top", "weight": top_weight}])
    plan = add_warnings(make_stack(job, [0, 1]), fail_if_called)
    expected = (
        "Container 1: Stacking is limited by the load assumed safe on carton (40 kg). "
        "State max_load if the real limit is known."
    )
    assert list(map(format_warning, plan.warnings)) == [expected] * is_expected


@pytest.mark.parametrize(
    ("container", "is_expected"), [({}, True), ({"max_weight": 50}, False), ({"height": 90}, False)]
)
def test_inferred_limit_that_excludes_one_more_box_is_reported(container, is_expected):
    job = make_job([CARTON, CARTON | {"id": "heavy", "weight": 60}], **container)
    plan = add_warnings(make_stack(job, [0], (Unplaced("heavy", 1, "no room left"),)), fail_if_called)
    assert len(get_messages(plan, "inferred_load_limit")) == is_expected


@pytest.mark.parametrize(("count", "benefit"), [(None, "save 1 container"), (1, "place 1 more box")])
def test_tipping_would_help_states_benefit(count, benefit):
    job = make_job([CABINET | {"quantity": 4}], length=150, width=60, height=200, count=count)
    plan = Plan(job, (upright := pack_greedily(job)).loads, upright.unplaced)
    (message,) = get_messages(add_warnings(plan, pack_greedily), "tipping_would_help")
    assert message.startswith(f"Tipping cabinet would {benefit}. A box over 100 kg stays upright")


def test_tipping_without_benefit_is_not_reported():
    plan = pack_greedily(make_job([CABINET | {"quantity": 4}], length=150, width=60, height=150))
    assert len(plan.loads) == 2
    assert not get_messages(add_warnings(plan, pack_greedily), "tipping_would_help")


@pytest.mark.parametrize("fields", [{"vertical": ["height"]}, {"weight": 100}, {"fixed_orientation": True}])
def test_tipping_is_not_tried_unless_default_restricts_a_box(fields):
    job = make_job([CABINET | fields | {"quantity": 2}], width=60)
    plan = make_stack(job, [0], (Unplaced("cabinet", 1, "no room left"),))
    assert add_warnings(plan, fail_if_called) is plan


def test_stored_plan_that_breaks_new_default_renders_with_violation():
    job = make_job([CARTON, CARTON | {"id": "crate", "weight": 90}])
    stored = make_stack(job, [0, 1]).to_dict()
    del stored["warnings"]
    plan = add_violation_warnings(read_plan(stored, job))
    ((code, message, container),) = plan.warnings
    assert (code, container) == ("violation", 1)
    assert message.startswith("Step 1 (carton): carries 90")
    assert render_plan(plan, ".pdf").startswith(b"%PDF")
    assert add_violation_warnings(read_plan(plan.to_dict(), job)).warnings == plan.warnings


AXLES = [{"id": "front", "x": 0, "max_load": 100}, {"id": "rear", "x": 200, "max_load": 100}]


@pytest.mark.parametrize(
    ("box", "container", "expected"),
    [
        ({"weight": 300}, {"max_weight": 200}, "heavier than the payload of any container that it fits"),
        ({"weight": 300}, {"max_line_load": 2}, "exceeds the line load of any container that it fits"),
        ({"weight": 300}, {"axles": AXLES}, "exceeds the axle limits of any container that it fits"),
        ({"weight": 90}, {"max_weight": 200}, "no payload left"),
        ({"weight": 90}, {"max_line_load": 2}, "no room left within the line load"),
        ({"weight": 90}, {"axles": AXLES}, "no room left within the axle limits"),
        ({"weight": 1}, {"axles": AXLES, "max_line_load": 2}, "no room left"),
    ],
)
def test_unplaced_reason_names_binding_limit(box, container, expected):
    job = make_job([CARTON | box | {"quantity": 20}], length=200, count=1, **container)
    assert [entry.reason for entry in pack_greedily(job).unplaced] == [expected]
