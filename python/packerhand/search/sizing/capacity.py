"""How many of a box, or how many whole sets of boxes, fit in the containers of a job's plan."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

from packerhand.errors import JobError, format_value, make_name_error, make_option_hint
from packerhand.job.limits import MAX_BOXES
from packerhand.job.model import Job
from packerhand.job.plan import Plan
from packerhand.job.read import JobSource, to_job
from packerhand.search.monitor import Monitor
from packerhand.search.planner import Planner
from packerhand.search.settings import Settings, validate_range
from packerhand.search.subjobs import copy_with_quantities

_MAX_SEARCHES = 10  # each gets an equal part of the budget


@dataclass(frozen=True)
class Capacity:
    """The answer of `fit_boxes`. Counts are of whole sets."""

    box_set: dict[str, int]  # the quantity of each box id in one set
    count: int  # that fit beside the job's other boxes
    ordered_count: int  # in the job
    upper_bound: int  # by volume and weight
    plan: Plan | None  # with `count` sets; None if it would be empty

    @property
    def additional_count(self) -> int:
        return max(self.count - self.ordered_count, 0)

    def to_dict(self) -> dict[str, Any]:
        return {
            "set": self.box_set,
            "count": self.count,
            "ordered": self.ordered_count,
            "additional": self.additional_count,
            "upper_bound": self.upper_bound,
            "job": self.plan and self.plan.job.to_dict(),
            "plan": self.plan and self.plan.to_dict(),
        }


def fit_boxes(
    job: JobSource,
    boxes: str | Mapping[str, int],
    *,
    time_limit: float = 10.0,
    effort: float | None = None,
    seed: int = 0,
    threads: int | None = None,
    max_boxes: int = MAX_BOXES,
    monitor: Monitor | None = None,
) -> Capacity:
    """Plan `job`, keep its containers and other boxes, and fit as many as possible of `boxes`.

    Args:
        boxes: The id of one of the job's boxes, or the quantity of each id in one set.
        max_boxes: No search has more boxes than this in total.
    """
    job, box_set = to_job(job), {boxes: 1} if isinstance(boxes, str) else dict(boxes)
    job.reject_parcel_fields("fitting more boxes")
    _validate_box_set(job, box_set)
    settings = Settings(time_limit, effort, seed, threads)
    settings = replace(
        settings, time_limit=time_limit / _MAX_SEARCHES, effort=effort and effort / _MAX_SEARCHES
    )
    return _CapacitySearch(job, box_set, Planner(settings), monitor or Monitor()).solve(max_boxes)


def parse_box_selection(box: str | None, box_set: str | None) -> str | dict[str, int]:
    """The `boxes` of `fit_boxes`, from exactly one of an id and a text such as "table=1,chair=4"."""
    if box is not None and box_set is None:
        return box
    if box is not None or box_set is None:
        hints = make_option_hint("box"), make_option_hint("set")
        raise JobError(t"give either {hints[0]} or {hints[1]}", "conflicting_options")
    quantities: Counter[str] = Counter()
    for entry in box_set.split(","):
        box_id, _, quantity = (part.strip() for part in entry.rpartition("="))
        if not (box_id and re.fullmatch("[0-9]{1,9}", quantity)):
            message = t"{make_option_hint('set')}: {format_value(entry)} is not ID=QUANTITY, such as chair=4"
            raise JobError(message, "invalid_value", option="set")
        quantities[box_id] += int(quantity)
    return dict(quantities)


def _validate_box_set(job: Job, box_set: dict[str, int]) -> None:
    if not box_set:
        raise JobError("a set needs at least one box id", "invalid_value")
    ids = [box.id for box in job.boxes]
    for box_id, quantity in box_set.items():
        if box_id not in ids:
            raise make_name_error("the job has no box", box_id, ids, "unknown_box")
        validate_range(f"the quantity of {format_value(box_id)} in a set", quantity, Integral, 1, MAX_BOXES)


class _CapacitySearch:
    """Lists of counts have an element for each of the job's boxes."""

    def __init__(self, job: Job, box_set: dict[str, int], planner: Planner, monitor: Monitor) -> None:
        self.job, self.box_set, self.planner, self.monitor = job, box_set, planner, monitor
        self.set_counts = [box_set.get(box.id, 0) for box in job.boxes]
        self.other_counts = [0 if box.id in box_set else box.quantity for box in job.boxes]
        self.ordered_count = min(box.quantity // box_set[box.id] for box in job.boxes if box.id in box_set)
        self.best_count, self.search_count = 0, 0
        self.best_plan: Plan | None = None

    def solve(self, max_boxes: int) -> Capacity:
        self._select_containers_and_other_boxes()
        upper_bound = self._compute_upper_bound()
        high = count = min(upper_bound, (max_boxes - sum(self.other_counts)) // sum(self.set_counts))
        set_volume, failure_count = self._compute_volume(self.set_counts), 0
        other_volume = self._compute_volume(self.other_counts)
        while (
            self.best_count < high and self.search_count < _MAX_SEARCHES and not self.monitor.stopped.is_set()
        ):
            plan = self._pack_sets(count)
            if plan.unplaced_count:
                # Fewer boxes rarely give a denser load, so the placed volume bounds the count.
                placed_volume = self._compute_volume(_count_placed(plan))
                estimate = math.floor((placed_volume - other_volume) / set_volume + 1e-9)
                high = min(count - 1, estimate + 1)
                count = min(high, estimate) - (2**failure_count - 1) * (estimate // 200 + 1) // 2
                failure_count += 1
            if count <= self.best_count:
                count = (self.best_count + high + 1) // 2
        return Capacity(self.box_set, self.best_count, self.ordered_count, upper_bound, self.best_plan)

    def _select_containers_and_other_boxes(self) -> None:
        """Restrict `job` to the containers of its plan, and `other_counts` to what those hold."""
        plan = self._run_search(self.job)
        used = Counter(load.container.id for load in plan.loads)
        containers = [each.model_copy(update={"count": used[each.id]}) for each in self.job.containers]
        self.job = self.job.model_copy(
            update={"containers": tuple(each for each in containers if each.count)}
        )
        self._record_plan(plan)
        if self.best_plan is None and used and any(self.other_counts):
            plan = self._pack_sets(0)
            self.other_counts = _count_placed(plan)
            self._record_plan(plan)

    def _compute_upper_bound(self) -> int:
        volume = payload = 0.0
        for container in self.job.containers:
            (length, width, height), margin = container.usable_size, 2 * container.overhang
            volume += (container.count or 0) * (length + margin) * (width + margin) * height
            payload += (container.count or 0) * (container.max_weight or math.inf)
        bound = (volume - self._compute_volume(self.other_counts)) / self._compute_volume(self.set_counts)
        weights = [box.weight for box in self.job.boxes]
        if set_weight := math.sumprod(weights, self.set_counts):
            bound = min(bound, (payload - math.sumprod(weights, self.other_counts)) / set_weight)
        return max(math.floor(bound * (1 + 1e-9)), self.best_count)

    def _pack_sets(self, set_count: int) -> Plan:
        plan = self._run_search(self._make_job(set_count))
        self._record_plan(plan)
        return plan

    def _run_search(self, job: Job) -> Plan:
        self.search_count += 1
        return self.planner.plan_job(job, self.monitor)

    def _record_plan(self, plan: Plan) -> None:
        """Keep `plan` if it has exactly the other boxes and the most whole sets so far."""
        placed = _count_placed(plan)
        set_count = min(count // size for count, size in zip(placed, self.set_counts, strict=True) if size)
        job = self._make_job(set_count)
        is_exact = any(placed) and placed == [box.quantity for box in job.boxes]
        if is_exact and (set_count > self.best_count or self.best_plan is None):
            self.best_count = set_count
            if plan.unplaced:  # its bounds and some warnings concern the boxes that were left out
                warnings = tuple(each for each in plan.engine_warnings if each.container)
                plan = replace(plan, unplaced=(), optimal=False, engine_warnings=warnings)
            self.best_plan = replace(plan, job=job)

    def _make_job(self, set_count: int) -> Job:
        pairs = zip(self.other_counts, self.set_counts, strict=True)
        boxes = copy_with_quantities(self.job.boxes, (count + set_count * size for count, size in pairs))
        return self.job.model_copy(update={"boxes": boxes})

    def _compute_volume(self, counts: list[int]) -> float:
        return math.sumprod([box.volume for box in self.job.boxes], counts)


def _count_placed(plan: Plan) -> list[int]:
    counts = plan.counts_by_type
    return [counts.get(index, 0) for index in range(len(plan.job.boxes))]
