"""Every constraint with every engine, against the reference checker."""

import math
import random
from types import SimpleNamespace

import pytest

import packerhand
from packerhand.engine import constraints
from packerhand.engine.block.simulator import BlockSimulator
from packerhand.engine.constraints import CONSTRAINTS, find_active_constraints
from packerhand.engine.core.records import Bin, make_box_types
from packerhand.job.model import SIDES
from tests import reference_checker
from tests.assertions import raises_code

PLATFORM = {"length": 45, "width": 50, "height": 20, "supports_load": True}
WHEEL_ARCH = {"x": 60, "length": 30, "width": 10, "height": 15}
ROOF_UNIT = {"z": 65, "length": 30, "width": 80, "height": 25}
AXLES = [{"id": "front", "x": 10, "max_load": 15}, {"id": "rear", "x": 90, "max_load": 50, "empty_load": 10}]

# For each constraint, a function from a random generator to the fields that activate it.
CASES = {
    "orientation": lambda rng: {"box": {"vertical": [rng.choice(SIDES)]}},
    "door": lambda rng: {"container": {"door": {"width": 25, "height": 30}}},
    "floor_only": lambda rng: {"box": {"floor_only": rng.random() < 0.5}},
    "support": lambda rng: {"rules": {"min_support": 0.8}},
    "stability": lambda rng: {"rules": {"min_support": 0.55}},
    "tipping_margin": lambda rng: {
        "container": {"loading": "top", "layer_pattern": "column"},
        "rules": {"min_support": 0.6},
    },
    "payload": lambda rng: {"container": {"max_weight": 30}},
    "load_bearing": lambda rng: {"box": {"max_load": rng.choice([0, 4, 12])}},
    "unloading_order": lambda rng: {"box": {"stop": rng.randint(2, 4)}},
    "balance": lambda rng: {"container": {"balance": 0.05}},
    "fixed_orientation": lambda rng: {"box": {"fixed_orientation": rng.random() < 0.7}},
    "clearance": lambda rng: {"container": {"clearance": {"length": 25, "width": 20, "height": 30}}},
    "obstacles": lambda rng: {"container": {"obstacles": [PLATFORM, WHEEL_ARCH, ROOF_UNIT]}},
    "door_header": lambda rng: {"container": {"door": {"width": 80, "height": 50}}},
    "line_load": lambda rng: {"container": {"max_line_load": 0.3}},
    "axle_load": lambda rng: {"container": {"axles": AXLES}},
}
# The maximum quantity of each box type, and the options of `pack`. The search solves a few boxes exactly.
ENGINES = {
    "block": (25, {"effort": 2}),
    "exact": (2, {"effort": 2}),
    "online": (25, {"online": True, "method": "brain", "buffer": 2}),
}


def make_job(constraint, max_quantity, seed):
    rng = random.Random(seed)
    fields = CASES[constraint](rng)
    boxes = [
        {side: rng.randint(15, 45) for side in SIDES}
        | {"weight": rng.randint(1, 9), "quantity": rng.randint(1, max_quantity)}
        | CASES[constraint](rng).get("box", {})
        for _ in range(6)
    ]
    container = {"length": 120, "width": 80, "height": 90} | fields.get("container", {})
    return {"containers": [container], "boxes": boxes, "rules": fields.get("rules", {})}


def test_every_constraint_has_a_case():
    assert CASES.keys() == CONSTRAINTS.keys()


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("constraint", CASES)
def test_engine_enforces_constraint_or_rejects_its_field(constraint, engine):
    module, (max_quantity, options) = CONSTRAINTS[constraint], ENGINES[engine]
    for seed in range(5):
        job = make_job(constraint, max_quantity, seed)
        # The search leaves to the block engine what the exact one cannot enforce.
        if engine == "online" and (engine not in module.ENGINES or constraint == "balance"):
            path = ("containers", 0, "balance") if constraint == "balance" else (module.FIELD,)
            with raises_code("unsupported_field", path=path):
                packerhand.pack(job, **options)
            continue
        plan = packerhand.pack(job, threads=1, **options)
        assert plan.placed
        assert reference_checker.find_violations(plan.job.to_dict(), plan.to_dict()) == []


def test_find_active_constraints_flags_only_those_that_can_exclude_a_box():
    box_types = make_box_types([(1, 1, 1), (1, 1, 2)], [2, 1])
    box_types["weight"] = 5
    assert not any(find_active_constraints("block", Bin(9, 9, 9, payload=15), box_types))
    box_types["max_load"], box_types["stop"] = (math.inf, 0), (1, 4)
    active = find_active_constraints("block", Bin(9, 9, 9, payload=14), box_types)
    assert active.payload and active.load_bearing and active.unloading_order


def test_engine_rejects_active_constraint_that_it_does_not_enforce(monkeypatch):
    monkeypatch.setitem(constraints.CONSTRAINTS, "payload", SimpleNamespace(FIELD="max_weight", ENGINES=()))
    box_types = make_box_types([(1, 1, 1)], [2])
    box_types["weight"] = 5
    assert len(BlockSimulator(Bin(9, 9, 9, payload=10.0), box_types).move_features)
    with raises_code("unsupported_field", path=("max_weight",)):
        BlockSimulator(Bin(9, 9, 9, payload=9.0), box_types)
