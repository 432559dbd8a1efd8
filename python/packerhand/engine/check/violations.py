"""Find the constraints that a plan violates, and format each as a sentence."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from packerhand.engine.check.sweeps import check_geometry, check_pairs_along_axis, check_stacking
from packerhand.engine.constraints import CONSTRAINTS, select_constraints
from packerhand.engine.constraints.base import CheckedLoad, Violation
from packerhand.engine.constraints.load_bearing import infer_max_loads
from packerhand.engine.core.neighbours import find_neighbours
from packerhand.engine.core.records import (
    BOX_VIOLATION_CODES,
    CENTRE_OUTSIDE_SUPPORT,
    OUT_OF_BOUNDS,
    PRECEDENCE_X,
    PRECEDENCE_Z,
    TOLERANCE,
    Floats,
    Records,
    X,
    Z,
    make_placed_boxes,
    to_bin,
    to_box_records,
)
from packerhand.job.model import Container, ResolvedRules
from packerhand.job.parcels import OwnPackaging, get_segregation_class, is_shipped_as_is
from packerhand.job.plan import Load, Plan

_HOOKS = [module.find_violations for module in select_constraints("find_violations").values()]
_MESSAGES = {
    "out_of_bounds": "protrudes from the container",
    "overlap": "overlaps {other}",
    "precedence_z": "out of loading order: it goes under {other}",
    "precedence_x": "out of loading order: it goes behind {other}",
    "empty_container": "it is empty",
    "too_many_containers": "container {id}: {actual} used, {limit} available",
    "too_many_pallets": "pallet {id}: {actual} used, {limit} available",
    "wrong_pallet_count": "it is loaded {actual} times, and must be in exactly one container",
    "not_palletizable": "it is on a pallet, but has palletize false",
    "not_shipped_as_is": "it has ship_as_is, but is in a container",
    "in_other_packaging": "it is in the packaging of another box, which has ship_as_is",
    "not_segregated": "shares the container with {other}, which has another segregation_class",
    "missing_reason": "box {id}: listed as unplaced without a reason",
    "wrong_quantity": "box {id}: {actual} placed or listed as unplaced, of {limit}",
    "unknown_box": "box {id}: listed as unplaced, but not in the job",
} | {code: message for module in CONSTRAINTS.values() for code, message in module.MESSAGES.items()}


def find_violations(plan: Plan) -> list[Violation]:
    rules = plan.job.resolve_rules()
    box_types = to_box_records(plan.cargo_types, rules)
    violations = [
        violation._replace(container=number)
        for number, load in enumerate(plan.loads, 1)
        for violation in find_load_violations(load, box_types, rules)
    ]
    violations += find_parcel_violations(plan)
    return [*_find_pallet_violations(plan, box_types, rules), *violations, *_find_count_violations(plan)]


def find_faults(plan: Plan) -> list[str]:
    """A sentence for each violation."""
    return [format_violation(plan, violation) for violation in find_violations(plan)]


def assert_feasible(plan: Plan) -> None:
    """Guard against returning an infeasible plan."""
    if violations := find_violations(plan):
        message = format_violation(plan, violations[0])
        raise AssertionError(
            f"PackerHand made an infeasible plan, which is a bug; please report it: {message}"
        )


def format_violation(plan: Plan, violation: Violation) -> str:
    noun, container = "container", violation.container
    if violation.pallet:
        noun, container, plan = "pallet", violation.pallet, plan.pallet_stage
    other = container and violation.other_step and format_step(plan, container, violation.other_step)
    message = _MESSAGES[violation.code].format(
        **violation._asdict(), other=other, actual_percent=100 * (violation.actual or 0)
    )
    if container is None:
        return message
    step = f", {format_step(plan, container, violation.step)}" if violation.step else ""
    return f"{noun} {container}{step}: {message}"


def format_step(plan: Plan, container: int, step: int) -> str:
    """Both numbers count from 1."""
    return f"step {step} ({plan.cargo_types[plan.loads[container - 1].type_indices[step - 1]].id})"


def check_load(load: Load, box_types: Records, rules: ResolvedRules) -> CheckedLoad:
    """Run the checks that record `violations` in each box. `box_types` are the job's `JOB_BOX_TYPE`s."""
    bin = to_bin(load.container, rules)
    boxes = make_placed_boxes(box_types, load.type_indices, load.corners, load.sizes, rules.height_tolerance)
    if rules.min_inferred_load < boxes["weight"].sum():
        used_indices, positions = np.unique(load.type_indices, return_inverse=True)
        max_loads = infer_max_loads(
            box_types.take(used_indices), load.container.height, rules.min_inferred_load
        )
        boxes["max_load"] = max_loads[positions]
    check_geometry(bin, boxes, box_types, load.type_indices, np.ascontiguousarray(load.sizes))
    if load.container.overhang:
        _check_overhang(load.container, boxes)
    if bin.is_door_loaded:
        behind = find_neighbours(boxes, X)
        check_pairs_along_axis(boxes, behind.spans, behind.others, X, PRECEDENCE_X)
    below = find_neighbours(boxes, Z)
    check_pairs_along_axis(boxes, below.spans, below.others, Z, PRECEDENCE_Z)
    check_stacking(bin, boxes, below)
    return CheckedLoad(load.container, bin, boxes)


def compute_top_loads(load: Load, box_types: Records, rules: ResolvedRules) -> Floats:
    """The weight on each box, as `check_load` gives it at over twice the cost."""
    boxes = make_placed_boxes(box_types, load.type_indices, load.corners, load.sizes, rules.height_tolerance)
    check_stacking(to_bin(load.container, rules), boxes, find_neighbours(boxes, Z))
    return boxes["top_load"]


def _check_overhang(container: Container, boxes: Records) -> None:
    """Extend the bounds by `overhang`. The centre of each box on the deck must still be over it."""
    size, margin = np.array(container.size), np.array((container.overhang, container.overhang, 0)) + TOLERANCE
    low, high, violations = boxes["low"], boxes["high"], boxes["violations"]
    violations[:, OUT_OF_BOUNDS] = ((low < -margin) | (high > size + margin)).any(axis=1)
    is_off_deck = (abs(low + high - size) > size + TOLERANCE)[:, :Z].any(axis=1)
    violations[:, CENTRE_OUTSIDE_SUPPORT] = is_off_deck & (low[:, Z] <= TOLERANCE)


def _find_pallet_violations(plan: Plan, box_types: Records, rules: ResolvedRules) -> Iterator[Violation]:
    """The violations of each pallet's own load. Identical pallets are checked once."""
    if not plan.pallets:
        return
    boxes, min_supports = plan.job.boxes, {pallet.id: pallet.min_support for pallet in plan.job.pallets}
    load_counts = Counter(each.pallet_index for placements in plan.pallet_placements for each in placements)
    by_content: dict[tuple, list[Violation]] = {}
    for index, pallet in enumerate(plan.pallets):
        if (key := pallet.content_key) not in by_content:
            pallet_rules = rules._replace(min_support=min_supports[pallet.container.id])
            by_content[key] = list(find_load_violations(pallet, box_types, pallet_rules))
            by_content[key] += (
                Violation("not_palletizable", step=step)
                for step, type_index in enumerate(pallet.type_indices.tolist(), 1)
                if not boxes[type_index].palletize
            )
        yield from (violation._replace(pallet=index + 1) for violation in by_content[key])
        if load_counts[index] != 1:
            yield Violation("wrong_pallet_count", actual=load_counts[index], limit=1, pallet=index + 1)


def find_load_violations(load: Load, box_types: Records, rules: ResolvedRules) -> Iterator[Violation]:
    if not len(load.type_indices):
        yield Violation("empty_container")
        return
    checked = check_load(load, box_types, rules)
    recorded = checked.boxes["violations"]
    for index, code_index in np.argwhere(recorded).tolist() if np.count_nonzero(recorded) else ():
        box, violation = checked.boxes[index], Violation(BOX_VIOLATION_CODES[code_index], step=index + 1)
        if violation.code == "unsupported":
            yield violation._replace(actual=float(box["support_ratio"]), limit=rules.min_support)
        elif violation.code == "overloaded":
            yield violation._replace(actual=float(box["top_load"]), limit=float(box["max_load"]))
        elif "{other}" in _MESSAGES[violation.code]:
            yield violation._replace(other_step=int(recorded[index, code_index]))
        else:
            yield violation
    yield from find_hook_violations(checked)


def find_hook_violations(checked: CheckedLoad) -> Iterator[Violation]:
    for hook in _HOOKS:
        yield from hook(checked)


def find_parcel_violations(plan: Plan) -> Iterator[Violation]:
    """The violations of `ship_as_is` and `segregation_class`. The other parcel fields are resolved."""
    boxes = plan.job.boxes
    for number, load in enumerate(plan.loads if plan.job.find_parcel_field() else (), 1):
        owner_id = load.container.box_id if isinstance(load.container, OwnPackaging) else None
        first_class, first_step = None, None
        for step, box in enumerate(map(boxes.__getitem__, load.type_indices.tolist()), 1):
            if is_shipped_as_is(box) and box.id != owner_id:
                yield Violation("not_shipped_as_is", number, step)
            elif owner_id is not None and box.id != owner_id:
                yield Violation("in_other_packaging", number, step)
            if (name := get_segregation_class(box)) and first_class is None:
                first_class, first_step = name, step
            elif name and name != first_class:
                yield Violation("not_segregated", number, step, other_step=first_step)


def _find_count_violations(plan: Plan) -> Iterator[Violation]:
    """Containers and pallets beyond their `count`, and boxes that are missing or extra."""
    for code, loads, types in (
        ("too_many_containers", plan.loads, plan.job.containers),
        ("too_many_pallets", plan.pallets, plan.job.pallets),
    ):
        used = Counter([load.container.id for load in loads])
        for container in types:
            if container.count is not None and (used_count := used[container.id]) > container.count:
                yield Violation(code, actual=used_count, limit=container.count, id=container.id)

    type_indices = [np.empty(0, np.int64), *(load.type_indices for load in (*plan.loads, *plan.pallets))]
    placed = np.bincount(np.concatenate(type_indices), minlength=len(plan.job.boxes)).tolist()
    unplaced: dict[str, int] = {}
    for entry in plan.unplaced:
        unplaced[entry.box] = unplaced.get(entry.box, 0) + entry.quantity
        if not entry.reason.strip():
            yield Violation("missing_reason", id=entry.box)
    for index, box in enumerate(plan.job.boxes):
        if (total := placed[index] + unplaced.pop(box.id, 0)) != box.quantity:
            yield Violation("wrong_quantity", actual=total, limit=box.quantity, id=box.id)
    for box_id in unplaced:
        yield Violation("unknown_box", id=box_id)
