"""The special solvers with random combinations of fields and units, against the reference checker."""

import random

import pytest

import packerhand
from packerhand.job.model import SIDES
from tests import reference_checker

# Each length unit and weight unit, with its amount in a millimetre and in a kilogram.
UNITS = [("mm", 1, "kg", 1), ("cm", 0.1, "g", 1000), ("m", 0.001, "t", 0.001), ("in", 1 / 25.4, "lb", 2.2)]
OFFLINE_FIELDS = ("stop", "group", "priority", "balance")


class JobGenerator:
    """Its arguments are in mm and kg. `excluded` has the fields that no box or container gets."""

    def __init__(self, seed, excluded=()):
        self.rng, self.excluded = random.Random(seed), excluded
        length_unit, self.length_scale, weight_unit, self.weight_scale = UNITS[seed % len(UNITS)]
        self.units = {"length": length_unit, "weight": weight_unit}

    def convert_lengths(self, *sides, **others):
        lengths = dict(zip(SIDES, sides, strict=False)) | others
        return {name: round(value * self.length_scale, 3) for name, value in lengths.items()}

    def sample_fields(self, **fields):
        selected = [name for name in fields if self.rng.random() < 0.3 and name not in self.excluded]
        return {name: fields[name] for name in selected}

    def sample_boxes(self, min_side, max_side, max_quantity, **fields):
        boxes, rng = [], self.rng
        for index in range(rng.randint(2, 4)):
            x, y, z = (rng.randrange(min_side, max_side, 10) for _ in SIDES)
            weight = round(x * y * z * 1e-9 * rng.uniform(50, 400) * self.weight_scale, 6)
            box = {"id": f"b{index}", "weight": weight, "quantity": rng.randint(1, max_quantity)}
            box |= self.sample_fields(max_load=weight * rng.choice((0, 1, 4)), vertical=["height"], **fields)
            box |= self.sample_fields(stop=2, group=rng.choice("AB"), priority=1)
            box |= rng.choice([{"floor_only": True}, {"fixed_orientation": True}, {}, {}, {}])
            boxes.append(box | self.convert_lengths(x, y, z))
        return boxes

    def sample_vehicle(self):
        axles = [
            {"id": id, "max_load": 1500 * self.weight_scale} | self.convert_lengths(x=x)
            for id, x in (("front", 300), ("rear", 3200))
        ]
        return self.convert_lengths(4000, 1800, 1900) | self.sample_fields(
            count=1,
            balance=0.1,
            axles=axles,
            max_weight=1200 * self.weight_scale,
            door=self.convert_lengths(width=1600, height=1700),
            clearance=self.convert_lengths(50, 20, 30),
            obstacles=[self.convert_lengths(700, 200, 300, x=2000)],
        )

    def sample_pallet(self):
        overhang = self.convert_lengths(overhang=30)
        return {"preset": "eur-pallet"} | self.sample_fields(max_weight=150 * self.weight_scale, **overhang)

    def make_job(self, containers, boxes, **fields):
        rules = self.sample_fields(min_support=0.7)
        return {"units": self.units, "containers": containers, "boxes": boxes, "rules": rules, **fields}

    def sample_job(self, has_pallets):
        if not has_pallets:
            return self.make_job([self.sample_vehicle()], self.sample_boxes(300, 1000, 20))
        pallet = self.sample_pallet() | self.sample_fields(max_load=500 * self.weight_scale)
        boxes = self.sample_boxes(250, 600, 40, palletize=False)
        return self.make_job([self.sample_vehicle()], boxes, pallets=[pallet])


def assert_passes_checker(plan):
    assert plan.placed
    assert reference_checker.find_violations(plan.job.to_dict(), plan.to_dict()) == []


@pytest.mark.parametrize("has_pallets", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_plan_and_its_replanning_are_feasible(seed, has_pallets):
    generator = JobGenerator(seed)
    job = generator.sample_job(has_pallets)
    assert_passes_checker(previous := packerhand.pack(job, effort=2, threads=1))
    for box in job["boxes"]:
        box["quantity"] = max(box["quantity"] + generator.rng.randint(-5, 5), 1)
        box |= generator.sample_fields(weight=2 * box["weight"])
    assert_passes_checker(packerhand.pack(job, from_plan=previous, effort=1, threads=1))


@pytest.mark.parametrize("seed", range(6))
def test_parcel_plan_is_feasible(seed):
    generator = JobGenerator(seed)
    sizes = (300, 220, 120), (450, 350, 300)
    cartons = [generator.convert_lengths(*size) | {"loading": "top"} for size in sizes]
    padding = generator.convert_lengths(padding=10)
    boxes = generator.sample_boxes(40, 250, 6, segregation_class="food", **padding)
    rates = [{"max_weight": weight * generator.weight_scale, "cost": weight} for weight in (2, 5, 20)]
    job = generator.make_job(cartons, boxes, **generator.sample_fields(shipping={"rates": rates}))
    assert_passes_checker(packerhand.pack(job, effort=2, threads=1))


@pytest.mark.parametrize("seed", range(6))
def test_online_plan_is_feasible(seed):
    generator = JobGenerator(seed, OFFLINE_FIELDS)
    container = generator.sample_vehicle() if seed % 2 else generator.sample_pallet()
    job = generator.make_job([container], generator.sample_boxes(200, 700, 25))
    options = generator.sample_fields(buffer=3, open_containers=2, catalog=job["boxes"])
    assert_passes_checker(packerhand.pack(job, online=True, effort=0, **options))


@pytest.mark.parametrize("seed", range(4))
def test_sizing_plans_are_feasible(seed):
    job = JobGenerator(seed).sample_job(has_pallets=False)
    assert_passes_checker(packerhand.fit_boxes(job, "b0", effort=2, threads=1, max_boxes=150).plan)
    assert_passes_checker(packerhand.size_carton(job, effort=2))
