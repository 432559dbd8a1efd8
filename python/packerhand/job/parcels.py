"""Parcel shipping: carrier charges, and the job whose boxes and containers are what is physically packed."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from pydantic import Field

from packerhand.errors import JobError, format_value, make_field_error
from packerhand.job.model import SIDES, Box, Container, Job, ParcelBox, ResolvedRules, Shipping

_WEIGHT_TOLERANCE = 1e-6  # as in the checker
_DECIMALS = 9  # removes the rounding error of a sum of lengths or weights


class ResolvedBox(ParcelBox):
    """One item, or one nested stack of `item_count`, with the size that its padding gives it."""

    item: ParcelBox = Field(exclude=True)  # as the job states it
    item_count: int = Field(exclude=True)
    nesting_height: float | None = Field(None, exclude=True)  # already applied


class OwnPackaging(Container):
    """The container of a box with `ship_as_is`: the box itself."""

    box_id: str = Field(exclude=True)


class Charge(NamedTuple):
    """The weights and the cost of one parcel."""

    gross_weight: float
    billable_weight: float
    cost: float | None  # of the container and its rate; None if the job states neither


class CostTier(NamedTuple):
    payload: float
    cost: float


def compute_charge(container: Container, cargo_weight: float, shipping: Shipping | None) -> Charge:
    """A parcel above the last rate, which the checker rejects, is charged at that rate."""
    gross_weight = cargo_weight + container.tare
    if not (shipping and shipping.rates):
        return Charge(gross_weight, gross_weight, container.cost)
    weight = max(gross_weight, compute_dimensional_weight(container, shipping))
    rates = shipping.rates
    rate = next((rate for rate in rates if weight <= rate.max_weight + _WEIGHT_TOLERANCE), rates[-1])
    return Charge(gross_weight, weight, (container.cost or 0) + rate.cost)


def compute_dimensional_weight(container: Container, shipping: Shipping) -> float:
    if shipping.dim_divisor is None:
        return 0.0
    walls = 0 if isinstance(container, OwnPackaging) else 2 * shipping.wall_thickness
    return math.prod(side + walls for side in container.size) / shipping.dim_divisor


def list_cost_tiers(container: Container, shipping: Shipping | None) -> list[CostTier]:
    """The cost of a container of a resolved job as a step function of its cargo's weight."""
    max_payload, cost = container.max_weight or math.inf, container.cost or 0.0
    if not (shipping and shipping.rates):
        return [CostTier(max_payload, cost)]
    tiers, min_weight = [], max(compute_dimensional_weight(container, shipping), container.tare)
    for rate in shipping.rates:
        if rate.max_weight + _WEIGHT_TOLERANCE >= min_weight:
            payload = max(round(rate.max_weight - container.tare, _DECIMALS), 0)
            tiers.append(CostTier(min(payload, max_payload), cost + rate.cost))
            if payload >= max_payload:
                break
    return tiers


def list_cartons(job: Job) -> tuple[Container, ...]:
    """The containers of a resolved job, without each `OwnPackaging`. Their indices are unchanged."""
    containers = job.containers
    if containers and isinstance(containers[-1], OwnPackaging):
        return tuple(each for each in containers if not isinstance(each, OwnPackaging))
    return containers


def resolve_parcel_fields(job: Job) -> Job:
    """The job to which a plan refers: `job` itself, unless it has parcel fields. Idempotent.

    Sizes include `padding`, and each nested stack is one box; a shorter last stack is appended, so that the
    other boxes keep their indices. Each box with `ship_as_is` adds an `OwnPackaging`. A container's
    `max_weight` includes the limits of `shipping`, and a container that exceeds them when empty is removed.
    """
    if not (field := job.find_parcel_field()):
        return job
    job.reject_pallets(f"a job with {field}")
    shipping, cartons = job.shipping, list_cartons(job)
    if shipping and cartons and not (cartons := _apply_shipping_limits(cartons, shipping)):
        message = "every container exceeds the last rate or max_gross_weight, even when empty"
        raise make_field_error(message, "shipping", code="conflicting_options")
    boxes, last_stacks, rules = list(job.boxes), [], job.resolve_rules()
    for index, box in enumerate(boxes):
        if type(box) is ParcelBox and (box.padding or box.nesting_height):
            boxes[index], *others = _resolve_box(box, cartons, rules)
            last_stacks += others
    boxes += last_stacks
    own_cost = 0.0 if any(carton.cost is not None for carton in cartons) else None
    packagings = tuple(_make_own_packaging(box, own_cost, rules) for box in boxes if is_shipped_as_is(box))
    containers = cartons + (_apply_shipping_limits(packagings, shipping) if shipping else packagings)
    for key, entries in (("boxes", boxes), ("containers", containers)):
        _reject_duplicate_ids(key, [entry.id for entry in entries])
    return job.model_copy(update={"boxes": tuple(boxes), "containers": containers})


def _make_own_packaging(box: Box, cost: float | None, rules: ResolvedRules) -> OwnPackaging:
    vertical = rules.get_vertical_sides(box)
    up = "height" if "height" in vertical else vertical[0]
    length, width = (getattr(box, side) for side in SIDES if side != up)
    return OwnPackaging.model_construct(
        id=f"{box.id} (as is)",
        length=length,
        width=width,
        height=getattr(box, up),
        loading="top",
        cost=cost,
        box_id=box.id,
    )


def _reject_duplicate_ids(key: str, ids: list[str]) -> None:
    if len(set(ids)) < len(ids):
        duplicate = Counter(ids).most_common(1)[0][0]
        message = f"the id {format_value(duplicate)} is reserved for a nested stack or a box with ship_as_is"
        raise make_field_error(message, key, code="duplicate_id")


@lru_cache(maxsize=16)
def _apply_shipping_limits(containers: tuple[Container, ...], shipping: Shipping) -> tuple[Container, ...]:
    max_billable_weight = shipping.rates[-1].max_weight if shipping.rates else math.inf
    max_gross_weight, limited = min(shipping.max_gross_weight or math.inf, max_billable_weight), []
    for container in containers:
        if container.count is not None and len(shipping.rates) > 1:
            error = JobError("count cannot be used with several shipping rates", "conflicting_options")
            raise error.with_location(f"container {format_value(container.id)}")
        payload = min(container.max_weight or math.inf, round(max_gross_weight - container.tare, _DECIMALS))
        dimensional_weight = compute_dimensional_weight(container, shipping)
        if payload > 0 and dimensional_weight <= max_billable_weight + _WEIGHT_TOLERANCE:
            limited.append(
                container.model_copy(update={"max_weight": payload if payload < math.inf else None})
            )
    return tuple(limited)


def _resolve_box(box: ParcelBox, cartons: Sequence[Container], rules: ResolvedRules) -> Iterator[Box]:
    """Yield the full stacks, then any shorter one. A stack is as tall as one of `cartons` can hold."""
    low, high = 1, min(box.quantity, box.max_nested or box.quantity) if box.nesting_height else 1
    while low < high:
        stack = _make_stack(box, (middle := (low + high + 1) // 2), 1)
        fits = any(_can_hold(carton, stack, rules) for carton in cartons)
        low, high = (middle, high) if fits else (low, middle - 1)
    stack_count, remainder = divmod(box.quantity, low)
    yield _make_stack(box, low, stack_count)
    if remainder:
        yield _make_stack(box, remainder, 1)


def _make_stack(box: ParcelBox, item_count: int, quantity: int) -> ResolvedBox:
    sides = box.length, box.width, box.height + (item_count - 1) * (box.nesting_height or 0)
    fields = dict(box) | {"quantity": quantity, "padding": 0, "max_nested": None}
    fields |= {
        name: round(side + 2 * box.padding, _DECIMALS) for name, side in zip(SIDES, sides, strict=True)
    }
    if item_count > 1:
        fields |= {
            "id": f"{box.id} ({item_count} nested)",
            "weight": round(item_count * box.weight, _DECIMALS),
        }
    return ResolvedBox.model_construct(box.model_fields_set, **fields, item=box, item_count=item_count)


def _can_hold(container: Container, box: Box, rules: ResolvedRules) -> bool:
    (length, width, height), vertical = container.usable_size, rules.get_vertical_sides(box)
    return box.weight <= (container.max_weight or math.inf) and any(
        getattr(box, x) <= length and getattr(box, y) <= width and getattr(box, z) <= height
        for x, y, z in ([SIDES] if box.fixed_orientation else permutations(SIDES))
        if z in vertical
    )


def count_items(box: Box) -> int:
    """The items in one box of a resolved job: more than 1 for a nested stack."""
    return box.item_count if isinstance(box, ResolvedBox) else 1


def get_segregation_class(box: Box) -> str | None:
    return box.segregation_class if isinstance(box, ParcelBox) else None


def is_shipped_as_is(box: Box) -> bool:
    return isinstance(box, ParcelBox) and box.ship_as_is
