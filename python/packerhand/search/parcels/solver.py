"""From many small orders to their checked plans, through one call of the compiled search."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import Any

import numpy as np

from packerhand.engine.check.batch import assert_all_feasible, is_plain_carton, to_shared_box_records
from packerhand.engine.constraints import ALL_ACTIVE
from packerhand.engine.constraints.load_bearing import infer_max_loads
from packerhand.engine.core.grid import TICK_ROUNDING_ERROR, TICKS_PER_UNIT
from packerhand.engine.core.records import Bin, Floats, Records, to_bin
from packerhand.errors import JobError
from packerhand.job.model import Container, Job, ResolvedRules, Shipping
from packerhand.job.parcels import (
    get_segregation_class,
    is_shipped_as_is,
    list_cartons,
    list_cost_tiers,
)
from packerhand.job.plan import Load, Plan, round_for_output
from packerhand.search.budget import Budget, read_clock
from packerhand.search.parcels import state
from packerhand.search.parcels.orders import solve_orders
from packerhand.search.parcels.reduction import add_own_packaging, plan_by_reduction, select_better_plan
from packerhand.search.parcels.state import MAX_BOXES, MAX_CARTONS, Cartons
from packerhand.search.subjobs import Solve

_COST_SCALE = 1e6
_MAX_VOLUME = 1e12  # of the largest carton, so that sums of rounded volumes are exact
_ORDER_BUDGET_FRACTION = 0.05  # of one job's budget; an order of several cartons uses a multiple
_MAX_ORDER_WORK = 100_000  # since the compiled search cannot be cancelled
_MIN_CACHE_BITS, _MAX_CACHE_BITS = 15, 19  # the minimum holds the entries of any first solution
_LINE_HASHES = np.random.default_rng(0).integers(2**54, size=MAX_BOXES)


def plan_parcels(job: Job, budget: Budget, solve_plain_job: Solve, is_search: bool) -> Plan:
    """Plan one resolved job of any size. The general search runs unless the compiled one proves its plan."""
    job.reject_missing_values()
    start_time, work = read_clock(), min(_ORDER_BUDGET_FRACTION * budget.remaining_work, _MAX_ORDER_WORK)
    plan = plan_orders([job], work)[0] if is_search else None
    if plan is None or not plan.optimal:
        reduced = plan_by_reduction(job, budget, solve_plain_job)
        plan = select_better_plan(plan, reduced) if plan else reduced
    return replace(plan, seconds=read_clock() - start_time)


def plan_orders(jobs: Sequence[Job], work: float) -> list[Plan | None]:
    """The plan of each resolved job, or None for one that needs the general search.

    `work` bounds the search of each job, in skyline moves. A plan does not depend on the other jobs.
    """
    plans: list[Plan | None] = []
    for (cartons, *_), group in groupby(jobs, _get_shared_fields):
        run = list(group)
        rules = run[0].resolve_rules()
        is_supported = rules.min_support in (0, 1) and 0 < len(cartons) <= MAX_CARTONS
        is_supported = is_supported and all(map(is_plain_carton, cartons))
        is_small = [is_supported and _is_small_order(job) for job in run]
        orders = [job for job, flag in zip(run, is_small, strict=True) if flag]
        solved = iter(_plan_small_orders(orders, cartons, rules, work) if orders else ())
        plans += (next(solved) if flag else None for flag in is_small)
    return plans


def has_least_cost(plan: Plan) -> bool:
    """Whether a plan meets its lower bound on the cost or, without costs, on the carton count."""
    if (cost := plan.cost) is None:
        return len(plan.loads) <= (plan.min_containers or 0)
    return cost <= round_for_output(plan.min_cost or 0)


def _get_shared_fields(job: Job) -> tuple:
    return list_cartons(job), job.pallets, job.units, job.rules, job.shipping


def _is_small_order(job: Job) -> bool:
    try:
        job.reject_missing_values()
    except JobError:  # the general search reports it
        return False
    return not job.pallets and sum([box.quantity for box in job.boxes]) <= MAX_BOXES


def _plan_small_orders(
    jobs: list[Job], containers: Sequence[Container], rules: ResolvedRules, work: float
) -> list[Plan | None]:
    start_time, shipping = read_clock(), jobs[0].shipping
    boxes = [box for job in jobs for box in job.boxes]
    job_indices = np.repeat(np.arange(len(jobs)), [len(job.boxes) for job in jobs])
    box_indices = np.arange(len(boxes)) - job_indices.searchsorted(job_indices)
    box_types, counts = to_shared_box_records(boxes, rules), np.array([box.quantity for box in boxes])
    classes = np.zeros(len(boxes), np.int64)
    if has_parcel_fields := any(map(Job.find_parcel_field, jobs)):
        counts[[*map(is_shipped_as_is, boxes)]] = 0
        numbers: dict[str | None, int] = {None: 0}
        classes[:] = [numbers.setdefault(get_segregation_class(box), len(numbers)) for box in boxes]
    order = np.lexsort((-box_types["sides"].prod(axis=1), job_indices))
    order = order[counts[order] > 0]
    box_types, job_indices, box_indices = box_types.take(order), job_indices[order], box_indices[order]
    line_starts = job_indices.searchsorted(np.arange(len(jobs) + 1))

    volume_scale = _MAX_VOLUME / max(container.volume for container in containers)
    cartons = _make_cartons(containers, shipping, volume_scale)
    max_loads = np.array([_get_max_loads(box_types, to_bin(each, rules), rules) for each in containers])
    box_types["sides"] = np.floor(box_types["sides"] * TICKS_PER_UNIT + TICK_ROUNDING_ERROR)
    lines = np.zeros(len(order), state.LINE)
    lines["count"], lines["segregation_class"] = counts[order], classes[order]
    lines["weight"] = box_types["weight"]
    lines["volume"] = (box_types["sides"] / TICKS_PER_UNIT).prod(axis=1) * volume_scale
    lines["hash"] = _LINE_HASHES[np.arange(len(order)) - line_starts[job_indices]]

    cache_bits = min(max(int(work).bit_length(), _MIN_CACHE_BITS), _MAX_CACHE_BITS)
    results = np.zeros(len(jobs), state.RESULT)
    loads, placements = np.zeros(counts.sum(), state.LOAD), np.zeros(counts.sum(), state.PLACEMENT)
    solve_orders(
        state.allocate_workspace(1 << cache_bits),
        state.allocate_layout_workspace(),
        cartons,
        Bin(0, 0, 0, rules.min_support, is_door_loaded=False),
        ALL_ACTIVE,
        box_types,
        lines,
        max_loads,
        line_starts,
        float(work),
        results,
        loads,
        placements,
    )

    type_indices = box_indices[placements["line"]] if len(order) else box_indices
    corners = placements["low"] / TICKS_PER_UNIT
    sizes = (placements["high"] - placements["low"]) / TICKS_PER_UNIT
    load_iterator = (
        Load(containers[carton], type_indices[rows], corners[rows], sizes[rows])
        for carton, first, count in loads[: results["load_count"].sum()].tolist()
        for rows in [slice(first, first + count)]
    )
    has_costs = bool(shipping and shipping.rates) or any(each.cost is not None for each in containers)
    seconds = (read_clock() - start_time) / len(jobs)
    plans = [
        _build_plan(job, result, load_iterator, has_costs, seconds)
        for job, result in zip(jobs, results.tolist(), strict=True)
    ]
    if has_parcel_fields:
        plans = [plan and add_own_packaging(plan) for plan in plans]
    assert_all_feasible([plan for plan in plans if plan], rules)
    return plans


def _make_cartons(containers: Sequence[Container], shipping: Shipping | None, volume_scale: float) -> Cartons:
    records, tiers = np.zeros(len(containers), state.CARTON), list[tuple[float, float]]()
    for record, container in zip(records, containers, strict=True):
        record["first_tier"] = len(tiers)
        tiers += [
            (payload, round(cost * _COST_SCALE)) for payload, cost in list_cost_tiers(container, shipping)
        ]
        record["last_tier"], record["payload"] = len(tiers) - 1, tiers[-1][0]
    records["size"] = np.ceil(
        np.array([each.size for each in containers]) * TICKS_PER_UNIT - TICK_ROUNDING_ERROR
    )
    records["volume"] = np.ceil((records["size"] / TICKS_PER_UNIT).prod(axis=1) * volume_scale)
    return Cartons(records, np.array(tiers, state.TIER))


def _get_max_loads(box_types: Records, bin: Bin, rules: ResolvedRules) -> Floats:
    if rules.min_inferred_load < bin.payload:
        return infer_max_loads(box_types, bin.height, rules.min_inferred_load)
    return box_types["max_load"]


def _build_plan(
    job: Job, result: tuple[Any, ...], load_iterator: Iterator[Load], has_costs: bool, seconds: float
) -> Plan | None:
    """Take the job's loads from `load_iterator`. The search ignored `count` and `group`, so test them."""
    min_cost, load_count, min_count, is_optimal = result
    loads = tuple(islice(load_iterator, load_count))
    if not loads:
        return None
    if len(loads) > 1:
        used_counts = Counter(load.container.id for load in loads)
        if any(box.group for box in job.boxes) or any(
            used_counts[each.id] > (each.count or len(loads)) for each in job.containers
        ):
            return None
        loads = tuple(sorted(loads, key=lambda load: (-load.container.volume, -load.fill)))
    min_count = len(loads) if is_optimal and not has_costs else min_count
    return Plan(
        job, loads, (), seconds, min_count, min_cost / _COST_SCALE if has_costs else None, bool(is_optimal)
    )
