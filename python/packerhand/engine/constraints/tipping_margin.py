"""Tipping margin: a mixed pallet with partial support bears a tilt. Repair enforces it; the checker does not.

Forces pass down through exact contacts, with a pressure that varies linearly over each base. At every base,
the resultant of the box and its load must stay inside the contacts when the floor tilts by `MIN_TILT`.
A resultant near the middle of its contacts always passes, so that straight columns of thin boxes are allowed.
"""

import math

import numpy as np

from packerhand.engine.constraints.base import ALL_ENGINES
from packerhand.engine.core.geometry import compute_contact_span
from packerhand.engine.core.jit import inline_kernel, kernel
from packerhand.engine.core.records import TOLERANCE, Bin, Ints, Record, Records, X, Y, Z

FIELD = "layer_pattern"
ENGINES = ALL_ENGINES  # the online engine has its own margin: see `online/stable_regions.py`
MESSAGES: dict[str, str] = {}

MIN_TILT = 0.08  # a slope; piles fell in rigid-body simulations with limits of up to 0.055
_CENTRAL_MARGIN = 0.4  # as a fraction of the extent of the contacts
MAX_TESTED_BOXES = 500  # the test is quadratic, and the checker's still applies to a larger pile

# `weight` to `top_load` are as in `PLACED_BOX`. `mass` is positive, even where `weight` is 0.
# `force` and `moment` (about the origin) are those of the box and its load, and `overturning` is their
# moment about its base for each unit of tilt.
PILE_BOX = np.dtype(
    [
        ("low", np.float64, 3),
        ("high", np.float64, 3),
        *((name, np.float64) for name in ("weight", "max_load", "height_tolerance", "support_ratio")),
        *((name, np.float64) for name in ("top_load", "mass", "force")),
        ("moment", np.float64, 2),
        ("overturning", np.float64, 2),
        ("type", np.int64),
    ]
)
# `box` is the index of the lower box.
CONTACT = np.dtype(
    [("centre", np.float64, 2), ("size", np.float64, 2), ("area", np.float64), ("box", np.int64)]
)

_DIAGONAL = math.sqrt(0.5)
_DIRECTIONS = ((1.0, 0.0), (0.0, 1.0), (_DIAGONAL, _DIAGONAL), (_DIAGONAL, -_DIAGONAL))


def allows_piles(bin: Bin) -> bool:
    return 0 < bin.min_support < 1 and not (bin.is_door_loaded or bin.obstacles)


def needs_tipping_margin(bin: Bin) -> bool:
    return bin.is_pallet and allows_piles(bin)


def select_boxes_to_remove(bin: Bin, boxes: Records) -> list[int]:
    """None of a single product, which is boxes of one size and weight."""
    if not (needs_tipping_margin(bin) and len(boxes)):
        return []
    products = np.column_stack((np.sort(boxes["high"] - boxes["low"]), boxes["weight"]))
    if np.ptp(products, axis=0).max() <= TOLERANCE:
        return []
    return np.delete(np.arange(len(boxes)), select_stable_boxes(boxes)).tolist()


def to_pile(placed_boxes: Records) -> Records:
    """Convert `PLACED_BOX` records."""
    from packerhand.engine.constraints.equilibrium import estimate_masses  # it imports an LP solver

    boxes = np.zeros(len(placed_boxes), PILE_BOX)
    for name in ("low", "high", "weight", "max_load", "height_tolerance"):
        boxes[name] = placed_boxes[name]
    boxes["mass"] = estimate_masses(boxes)
    return boxes


def select_stable_boxes(placed_boxes: Records) -> Ints:
    """The indices of the boxes that remain if top boxes are removed until the pile has the margin.

    `placed_boxes` are in loading order. With over `MAX_TESTED_BOXES`, all remain.
    """
    indices = np.arange(len(placed_boxes))
    if len(indices) > MAX_TESTED_BOXES:
        return indices
    boxes, contacts = to_pile(placed_boxes), np.empty(len(indices), CONTACT)
    while (index := find_tipping_box(boxes, len(boxes), contacts)) >= 0:
        while len(upper := _find_boxes_on(boxes, boxes[index])):
            index = int(upper[-1])
        boxes, indices = np.delete(boxes, index), np.delete(indices, index)
    return indices


def _find_boxes_on(boxes: Records, box: Record) -> Ints:
    overlaps = np.minimum(boxes["high"], box["high"]) - np.maximum(boxes["low"], box["low"])
    gaps = boxes["low"][:, Z] - box["high"][Z]
    is_near = (gaps > -TOLERANCE) & (gaps < box["height_tolerance"] + TOLERANCE)
    return np.flatnonzero(is_near & (overlaps[:, :Z] > TOLERANCE).all(axis=1))


@kernel
def find_tipping_box(boxes: Records, count: int, contacts: Records) -> int:
    """The last of `boxes[:count]` without the margin, or -1. Every box must follow its supports."""
    for index in range(count):
        box = boxes[index]
        box.force = box.mass
        for axis in range(2):
            box.moment[axis] = box.mass * (box.low[axis] + box.high[axis]) / 2
            box.overturning[axis] = box.mass * (box.high[Z] - box.low[Z]) / 2
    for index in range(count - 1, -1, -1):
        contact_count = _list_contacts(boxes, index, contacts)
        if not (contact_count and _has_margin(boxes[index], contacts, contact_count)):
            return index
        if boxes[index].low[Z] > TOLERANCE:
            _distribute_force(boxes, boxes[index], contacts, contact_count)
    return -1


@inline_kernel
def _list_contacts(boxes: Records, index: int, contacts: Records) -> int:
    box, count = boxes[index], 0
    first, last = (
        (0, index) if box.low[Z] > TOLERANCE else (index, index + 1)
    )  # its own base lies on the floor
    for lower in range(first, last):
        if abs(boxes[lower].high[Z] - box.low[Z]) < TOLERANCE or lower == index:
            contact = contacts[count]
            for axis in range(2):
                start, end = compute_contact_span(box, boxes[lower], axis, 0.0)
                contact.centre[axis], contact.size[axis] = (start + end) / 2, end - start
            contact.area, contact.box = contact.size[X] * contact.size[Y], lower
            count += min(contact.size[X], contact.size[Y]) > TOLERANCE
    return count


@inline_kernel
def _has_margin(box: Record, contacts: Records, count: int) -> bool:
    """The hull of several contacts is approximated by its bounding octagon."""
    for direction in range(4 if count > 1 else 2):
        x, y = _DIRECTIONS[direction]
        start, end = math.inf, -math.inf
        for index in range(count):
            contact = contacts[index]
            centre = x * contact.centre[X] + y * contact.centre[Y]
            radius = (x * contact.size[X] + abs(y) * contact.size[Y]) / 2
            start, end = min(start, centre - radius), max(end, centre + radius)
        resultant = (x * box.moment[X] + y * box.moment[Y]) / box.force
        height = (x * x * box.overturning[X] + y * y * box.overturning[Y]) / box.force
        if min(resultant - start, end - resultant) < min(MIN_TILT * height, _CENTRAL_MARGIN * (end - start)):
            return False
    return True


@inline_kernel
def _distribute_force(boxes: Records, box: Record, contacts: Records, count: int) -> None:
    """Add the force and the moments of `box` to its supports."""
    area = x = y = 0.0
    for index in range(count):
        contact = contacts[index]
        area += contact.area
        x, y = x + contact.area * contact.centre[X], y + contact.area * contact.centre[Y]
    x, y = x / area, y / area
    xx = yy = xy = 0.0  # the second moments of area about the centroid (x, y)
    for index in range(count):
        contact = contacts[index]
        dx, dy = contact.centre[X] - x, contact.centre[Y] - y
        xx += contact.area * (dx * dx + contact.size[X] * contact.size[X] / 12)
        yy += contact.area * (dy * dy + contact.size[Y] * contact.size[Y] / 12)
        xy += contact.area * dx * dy
    moment_x, moment_y = box.moment[X] - x * box.force, box.moment[Y] - y * box.force
    determinant = xx * yy - xy * xy
    gradient = (yy * moment_x - xy * moment_y) / determinant, (xx * moment_y - xy * moment_x) / determinant
    for index in range(count):
        contact, lower = contacts[index], boxes[contacts[index].box]
        variation = gradient[X] * (contact.centre[X] - x) + gradient[Y] * (contact.centre[Y] - y)
        force = contact.area * max(box.force / area + variation, 0.0)
        lower.force += force
        for axis in range(2):
            inertia = contact.area * contact.size[axis] * contact.size[axis] / 12
            max_moment = force * contact.size[axis] / 2
            local_moment = min(max(inertia * gradient[axis], -max_moment), max_moment)
            lower.moment[axis] += force * contact.centre[axis] + local_moment
            lower.overturning[axis] += box.overturning[axis] * inertia / (yy if axis else xx)
            lower.overturning[axis] += force * (lower.high[Z] - lower.low[Z])
