"""The carton of least volume that holds all the boxes of a job.

Each side of that carton is a sum of box sides. For one footprint after another, in the order of a greedy
estimate, the container search tries the greatest height that would beat the best carton so far.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from packerhand.brains import load_scorer, select_bundled_model
from packerhand.engine.check import assert_feasible, find_violations
from packerhand.engine.core.records import LENGTH_EPSILON, Bin, Floats, Packing, Records, X, Y, Z
from packerhand.errors import JobError, make_field_error
from packerhand.job.model import Job
from packerhand.job.plan import Plan
from packerhand.job.read import JobSource, ReadOptions, read_job
from packerhand.search.budget import Budget, read_clock
from packerhand.search.container.beam import run_beam_search
from packerhand.search.container.solver import ContainerSolver
from packerhand.search.instance import FleetInstance
from packerhand.search.monitor import Monitor
from packerhand.search.postprocess import to_loads
from packerhand.search.settings import Settings
from packerhand.search.sizing.carton_limits import CartonLimits, list_boxes
from packerhand.search.sizing.height_model import HeightModel

MAX_BOXES = 1000

_MAX_SIDE_LENGTHS = 500
_MIN_FOOTPRINTS, _MAX_FOOTPRINTS = 30, 3000
_ESTIMATE_BUDGET_FRACTION = 0.1
_SURFACE_EXPONENT = 0.01  # half the surface area is worth 0.7% of the volume
_CUBE_GROWTH = 1.2  # of each side, until a first carton holds the boxes
_TRIAL_SETUP_WORK, _TRIAL_WORK_PER_BOX = 500, 50
_TRIAL_WORK = (0, 2000, 20_000, 200_000)  # in each pass over the footprints
_LAST_TRIAL_FRACTION = 0.5  # of the budget, for the largest allowed carton
_MAX_TRIAL_FRACTION = 0.1

Size = tuple[float, ...]


def size_carton(
    job: JobSource,
    *,
    max_size: Sequence[float] | None = None,
    step: float | None = None,
    time_limit: float = 2.0,
    effort: float | None = None,
    seed: int = 0,
    monitor: Monitor | None = None,
) -> Plan:
    """A plan with all the boxes in the smallest top-loaded carton found. The job's containers are ignored.

    Args:
        max_size: The greatest inside length, width and height.
        step: Each side is a multiple of this.
    """
    Settings(time_limit, effort, seed)  # validates them
    job = read_job(job, ReadOptions(needs_containers=False))
    job.reject_pallets("sizing a carton")
    job.reject_parcel_fields("sizing a carton")
    if (box_count := sum(box.quantity for box in job.boxes)) > MAX_BOXES:
        message = f"a total quantity of {box_count:,} is more than the limit of {MAX_BOXES:,} for one carton"
        raise make_field_error(message, "boxes", code="limit_exceeded")
    start_time, budget = read_clock(), Budget.from_limits(time_limit, effort)
    if monitor:
        monitor.attach_budget(budget)
    plan = _CartonSearch(job, CartonLimits(max_size, step), budget).solve(np.random.default_rng(seed))
    assert_feasible(plan)
    return replace(plan, seconds=read_clock() - start_time)


def _score_size(length: float, width: float, height: Any) -> Any:
    """The volume, with a slight preference for less surface. `height` may be an array."""
    return length * width * height * (length * width + (length + width) * height) ** _SURFACE_EXPONENT


def _pack_bin(bin: Bin, box_types: Records, budget: Budget, fixed: Packing | None = None) -> Packing:
    scorer = load_scorer(select_bundled_model(bin, box_types, for_search=True))
    return run_beam_search(bin, box_types, scorer, budget, fixed=fixed)


class _CartonSearch:
    def __init__(self, job: Job, limits: CartonLimits, budget: Budget) -> None:
        self.job, self.limits, self.budget = job, limits, budget
        self.boxes = list_boxes(job)
        self.volume = float(self.boxes["sides"].prod(axis=1).sum())
        self.infeasible_sizes: set[Size] = set()

    def solve(self, rng: np.random.Generator) -> Plan:
        sides = self._list_side_lengths()
        best, heights = self._find_first_plan(sides), sides[sides <= self.limits.max_sides[Z]]
        footprints = self._list_footprints(sides, rng)
        for max_work in _TRIAL_WORK:
            for length, width in footprints:
                while self.budget.remaining:
                    max_score = _score_size(*best.loads[0].container.size) * (1 - 1e-9)
                    if not (end := np.searchsorted(_score_size(length, width, heights), max_score)):
                        break
                    size = length, width, float(heights[end - 1])
                    if not (
                        plan := self._pack_carton(size, self.budget.split(_MAX_TRIAL_FRACTION, max_work))
                    ):
                        break
                    best = plan
        return best

    def _find_first_plan(self, sides: Floats) -> Plan:
        """Grow a cube through `sides`, up to the limit on each axis, until it holds the boxes."""
        side, max_sides = max(self.volume ** (1 / 3), self.boxes["sides"].max()), self.limits.max_sides
        while True:
            side = next(iter(sides[sides >= side - LENGTH_EPSILON]), side)
            size = tuple(np.minimum(self.limits.round_up(side), max_sides).tolist())
            is_last = side >= max_sides.max()
            if plan := self._pack_carton(size, self.budget.split(_LAST_TRIAL_FRACTION * is_last)):
                return plan
            if is_last:
                name = self.limits.make_carton(size).id
                raise JobError(f"no carton of at most {name} was found that holds the boxes", "no_carton")
            side *= _CUBE_GROWTH

    def _list_side_lengths(self) -> Floats:
        """Sums of box sides, ascending. Where there are too many, an evenly spaced selection."""
        sums = np.zeros(1)
        for sides in self.boxes["sides"]:
            sums = np.unique(np.add.outer(sums, [0, *sides]).round(6))
            sums = sums[sums <= self.limits.max_sides.max()]
            if len(sums) > _MAX_SIDE_LENGTHS:
                targets = np.geomspace(sums[1], sums[-1], _MAX_SIDE_LENGTHS).clip(max=sums[-1])
                sums = np.unique([0, *sums[np.searchsorted(sums, targets)]])
        return np.unique(self.limits.round_up([*sums[1:], *self.boxes["sides"].ravel()]))

    def _list_footprints(self, sides: Floats, rng: np.random.Generator) -> list[list[float]]:
        """Lengths and widths, those with the least estimated volume first."""
        footprints, max_sides = np.stack(np.meshgrid(sides, sides), -1).reshape(-1, 2), self.limits.max_sides
        is_allowed = (footprints <= max_sides[:Z]).all(axis=1)
        if not self.boxes["fixed_orientation"].any():  # a footprint equals its transpose
            is_allowed &= (footprints[:, X] >= footprints[:, Y]) | (footprints[:, Y] > max_sides[X])
        shortest, middle, _ = np.sort(self.boxes["sides"]).max(axis=0)
        is_allowed &= (footprints.min(axis=1) >= shortest) & (footprints.max(axis=1) >= middle)
        footprints, model = footprints[is_allowed], HeightModel([self.boxes])
        # A sample favours the faces of single boxes, and the footprints that are near a cube's.
        deviations = abs(np.log(footprints / max(self.volume ** (1 / 3), middle))).sum(axis=1)
        is_face = np.isin(footprints, self.limits.round_up(self.boxes["sides"])).all(axis=1)
        order = np.argsort(rng.random(len(footprints)) * np.exp(2 * deviations) * np.where(is_face, 0.01, 1))
        count = _ESTIMATE_BUDGET_FRACTION * self.budget.remaining_work / model.work
        sample = footprints[order[: int(np.clip(count, _MIN_FOOTPRINTS, _MAX_FOOTPRINTS))]].tolist()
        self.budget.spend(model.work * len(sample))
        return sorted(
            sample, key=lambda each: _score_size(each[X], each[Y], model.estimate_heights(*each)[0])
        )

    def _pack_carton(self, size: Size, budget: Budget) -> Plan | None:
        """A plan in a carton of at most `size`, if one is found."""
        if size in self.infeasible_sizes or size[X] * size[Y] * size[Z] < self.volume * (1 - 1e-9):
            return None
        job = self._make_job(size)
        instance = FleetInstance(job)
        solver, pattern = ContainerSolver(instance, _pack_bin, use_exact=True), None
        budget.spend(_TRIAL_SETUP_WORK + _TRIAL_WORK_PER_BOX * len(self.boxes))
        if has_all_boxes := instance.box_counts.sum() == len(self.boxes):
            pattern = solver.solve_feasibility(0, instance.box_counts, budget)
        if not pattern:
            if not has_all_boxes or solver.get_infeasible_container_types(instance.box_counts):
                self.infeasible_sizes.add(size)
            return None
        (load,) = to_loads(instance, [pattern])
        corners = load.corners - load.corners.min(axis=0) * (1, 1, 0)
        tight_job = self._make_job(tuple(self.limits.round_up((corners + load.sizes).max(axis=0)).tolist()))
        tight = Plan(tight_job, (replace(load, container=tight_job.containers[0], corners=corners),))
        return Plan(job, (load,)) if find_violations(tight) else tight  # inferred limits fall with the height

    def _make_job(self, size: Size) -> Job:
        return self.job.model_copy(update={"containers": (self.limits.make_carton(size, count=1),)})
