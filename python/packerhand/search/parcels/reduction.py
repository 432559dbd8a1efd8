"""Reduces a resolved job with parcel fields to plain jobs, and their plans to one."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from packerhand.engine.check import assert_feasible
from packerhand.engine.core.records import WEIGHT_EPSILON
from packerhand.engine.objective import evaluate_finished_plan
from packerhand.job.model import Box, Container, Job
from packerhand.job.parcels import (
    OwnPackaging,
    compute_charge,
    count_items,
    get_segregation_class,
    is_shipped_as_is,
    list_cartons,
    list_cost_tiers,
)
from packerhand.job.plan import NO_SPACE_REASON, Load, Plan, Unplaced
from packerhand.search.budget import Budget
from packerhand.search.subjobs import Solve, list_available_types

_EXCEEDS_SHIPPING_LIMITS_REASON = "ships as it is, and exceeds the last rate or max_gross_weight"


def plan_by_reduction(job: Job, budget: Budget, solve_plain_job: Solve) -> Plan:
    """Pack each segregation class alone, with a container type for each cost tier of each carton."""
    parts, plans = _split_by_class(job), list[Plan]()
    loads, unplaced = list[Load](), list[Unplaced]()
    remaining_count = sum(part.total() for part in parts)
    for quantities in parts:
        indices = np.array(list(quantities))
        boxes = tuple(_to_plain_box(job.boxes[index], count) for index, count in quantities.items())
        variants = _list_variants(job, sum(box.weight * box.quantity for box in boxes), loads)
        if not variants:
            unplaced += (Unplaced(box.id, box.quantity, NO_SPACE_REASON) for box in boxes)
            continue
        fields = {"boxes": boxes, "containers": tuple(variant for variant, _ in variants), "shipping": None}
        sub_budget = budget.split(quantities.total() / remaining_count)
        plans.append(solve_plain_job(job.model_copy(update=fields), sub_budget))
        cartons = {variant.id: carton for variant, carton in variants}
        loads += (
            Load(cartons[load.container.id], indices[load.type_indices], load.corners, load.sizes)
            for load in plans[-1].loads
        )
        unplaced += plans[-1].unplaced
        remaining_count -= quantities.total()
    plan = Plan(job, tuple(loads), tuple(unplaced), sum(each.seconds for each in plans), optimal=not parts)
    if len(parts) == len(plans) == 1:
        plan = replace(plans[0], job=job, loads=plan.loads)
    plan = add_own_packaging(plan)
    assert_feasible(plan)
    return plan


def _to_plain_box(box: Box, quantity: int) -> Box:
    fields = {name: getattr(box, name) for name in Box.model_fields} | {"quantity": quantity}
    return Box.model_construct(box.model_fields_set & fields.keys(), **fields)


def _split_by_class(job: Job) -> list[Counter[int]]:
    """For each class, the quantities by box index. Boxes without a class join that of the most volume."""
    boxes = {index: box for index, box in enumerate(job.boxes) if box.quantity and not is_shipped_as_is(box)}
    volumes = defaultdict[str | None, float](float)
    for box in boxes.values():
        if name := get_segregation_class(box):
            volumes[name] += box.quantity * box.volume
    names = sorted(volumes, key=volumes.__getitem__, reverse=True) or [None]
    parts = {name: Counter[int]() for name in names}
    for index, box in boxes.items():
        parts[get_segregation_class(box) or names[0]][index] = box.quantity
    return list(filter(None, parts.values()))


def _list_variants(job: Job, total_weight: float, loads: Sequence[Load]) -> list[tuple[Container, Container]]:
    """Pairs of a plain container and its carton, for each reachable tier of the cartons still available."""
    cartons, variants = {each.id: each for each in list_cartons(job)}, list[tuple[Container, Container]]()
    for available in list_available_types(list_cartons(job), loads):
        for payload, cost in list_cost_tiers(available, job.shipping):
            tier = {"id": str(len(variants)), "max_weight": payload, "cost": cost}
            variant = available.model_copy(update=tier) if job.shipping and job.shipping.rates else available
            variants.append((variant, cartons[available.id]))
            if payload >= total_weight:
                break
    return variants


def add_own_packaging(plan: Plan) -> Plan:
    """Add a load for each box with `ship_as_is` to a plan of the other boxes, and adjust its bounds.

    The bounds are dropped if boxes are nested, since other stacks might cost less.
    """
    job, loads, unplaced = plan.job, list[Load](), list(plan.unplaced)
    packagings = {each.box_id: each for each in job.containers if isinstance(each, OwnPackaging)}
    for index, box in enumerate(job.boxes):
        if is_shipped_as_is(box) and box.quantity:
            packaging = packagings.get(box.id)
            if packaging and box.weight <= (packaging.max_weight or np.inf) + WEIGHT_EPSILON:
                load = Load(packaging, np.array([index]), np.zeros((1, 3)), np.array([packaging.size], float))
                loads += [load] * box.quantity
            else:
                unplaced.append(Unplaced(box.id, box.quantity, _EXCEEDS_SHIPPING_LIMITS_REASON))
    if any(count_items(box) > 1 for box in job.boxes):
        plan = replace(plan, min_containers=None, min_cost=None, optimal=False)
    if not loads and len(unplaced) == len(plan.unplaced):
        return plan
    weights = (job.boxes[load.type_indices[0]].weight for load in loads)
    cost = sum(compute_charge(load.container, next(weights), job.shipping).cost or 0 for load in loads)
    return replace(
        plan,
        loads=(*plan.loads, *loads),
        unplaced=tuple(unplaced),
        min_containers=plan.min_containers and plan.min_containers + len(loads),
        min_cost=None if plan.min_cost is None else plan.min_cost + cost,
    )


def select_better_plan(first: Plan, second: Plan) -> Plan:
    """Of two plans of one job. A proved plan wins a tie, and then `first`."""
    return min(first, second, key=lambda plan: (evaluate_finished_plan(plan), not plan.optimal))
