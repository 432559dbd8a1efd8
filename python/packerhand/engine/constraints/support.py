"""Support: the fraction `min_support` of each base rests on something, with the centre over the supports.

Tops up to `height_tolerance` below a base count as contact, if at least one contact is exact.
"""

import math

import numpy as np
from numpy.typing import NDArray

from packerhand.engine.constraints.base import ALL_ENGINES, Catalog, State
from packerhand.engine.core.geometry import compute_base_area, compute_contact_area, compute_contact_span
from packerhand.engine.core.jit import inline_kernel, kernel
from packerhand.engine.core.neighbours import Neighbours
from packerhand.engine.core.records import (
    CENTRE_OUTSIDE_SUPPORT,
    NO_VIOLATION,
    TOLERANCE,
    UNSUPPORTED,
    Bin,
    Indices,
    Record,
    Records,
    X,
    Y,
    Z,
)

FIELD = "min_support"
ENGINES = ALL_ENGINES
MESSAGES = {
    "unsupported": "only {actual_percent:.4g}% of its base is supported",
    "centre_outside_support": "its centre is not over its supports",
}

MAX_OVERHANG = 0.4  # of a box's side in the block engine, so that its centre stays well over its support


@inline_kernel
def check_support(
    boxes: Records, box: Record, others: Indices, first: int, last: int, min_support: float
) -> int:
    """Set `box.support_ratio` from the boxes `others[first:last]`. Returns a violation or NO_VIOLATION."""
    area, has_exact_contact = 0.0, False
    for position in range(first, last):
        other = boxes[others[position]]
        contact_area = compute_contact_area(box, other)
        area += contact_area
        has_exact_contact |= contact_area > 0 and box.low[Z] - other.high[Z] < TOLERANCE
    box.support_ratio = area / compute_base_area(box)
    if box.low[Z] <= TOLERANCE or min_support == 0:
        return NO_VIOLATION
    if not has_exact_contact:
        box.support_ratio = 0.0
    if not has_exact_contact or box.support_ratio < min_support - TOLERANCE:
        return UNSUPPORTED
    if box.support_ratio > 0.5 + TOLERANCE:  # more than half a base cannot lie to one side of its centre
        return NO_VIOLATION

    # The centre is over the supports if, seen from it, their corners span 180 degrees.
    first_angle, max_angle, min_angle = math.inf, 0.0, 0.0
    for position in range(first, last):
        other = boxes[others[position]]
        for corner in range(4 if compute_contact_area(box, other) else 0):
            x, y = _get_contact_edge(box, other, X, corner & 1), _get_contact_edge(box, other, Y, corner & 2)
            if abs(x) < TOLERANCE and abs(y) < TOLERANCE:
                return NO_VIOLATION
            angle = math.atan2(y, x)
            if first_angle == math.inf:
                first_angle = angle
            relative_angle = (angle - first_angle + math.pi) % math.tau - math.pi
            max_angle, min_angle = max(max_angle, relative_angle), min(min_angle, relative_angle)
    return NO_VIOLATION if max_angle - min_angle >= math.pi - 5e-10 else CENTRE_OUTSIDE_SUPPORT


@inline_kernel
def _get_contact_edge(box: Record, other: Record, axis: int, is_far_edge: int) -> float:
    """An edge of the contact between two boxes, relative to the centre of `box`."""
    start, end = compute_contact_span(box, other, axis, 0.0)
    return (end if is_far_edge else start) - (box.low[axis] + box.high[axis]) / 2


@kernel
def remove_hidden_contacts(boxes: Records, spans: Indices, others: Indices) -> None:
    """Remove from the `Neighbours` along z each contact over which a higher one lies: a very thin box."""
    for index in range(len(boxes)):
        box, first, position = boxes[index], spans[index, 0], spans[index, 0]
        end = spans[index, 1]
        while position < spans[index, 1]:
            lower, is_hidden = boxes[others[position]], False
            for other_position in range(first, end):
                upper = boxes[others[other_position]]
                is_hidden |= compute_contact_area(box, upper) > 0 and hides_contact(box, upper, lower)
            if is_hidden:
                last = spans[index, 1] = spans[index, 1] - 1
                others[position], others[last] = others[last], others[position]
            else:
                position += 1


@inline_kernel
def hides_contact(box: Record, upper: Record, lower: Record) -> bool:
    """Whether `upper`, a support of `box` that is thinner than `height_tolerance`, lies over `lower`."""
    is_hidden = upper.high[Z] > lower.high[Z] + TOLERANCE
    for axis in range(2 if is_hidden else 0):
        start, end = compute_contact_span(box, upper, axis, 0.0)
        is_hidden &= min(end, lower.high[axis]) - max(start, lower.low[axis]) > TOLERANCE
    return is_hidden


def find_supports(boxes: Records, below: Neighbours) -> list[list[int]]:
    """For each box, the indices of the boxes that it rests on."""
    is_contact = np.zeros(len(below.others), np.bool_)
    _mark_contacts(boxes, below.spans, below.others, is_contact)
    return [below.others[first:last][is_contact[first:last]].tolist() for first, last in below.spans.tolist()]


@kernel
def _mark_contacts(boxes: Records, spans: Indices, others: Indices, is_contact: NDArray[np.bool_]) -> None:
    for index in range(len(boxes)):
        for position in range(spans[index, 0], spans[index, 1]):
            is_contact[position] = compute_contact_area(boxes[index], boxes[others[position]]) > 0


@inline_kernel
def compute_block_support_ratio(bin: Bin, anchor: Record, block: Record) -> float:
    """The minimum support ratio of a block's boxes at an anchor; 0 if one overhangs too far."""
    ratio = 1.0
    if 0 < bin.min_support < 1:
        for axis in range(2):
            overhang = max(block.size[axis] - anchor.support_extent[axis], 0) / block.min_box_extent[axis]
            ratio *= 1 - overhang if overhang <= MAX_OVERHANG else 0.0
    return ratio


@inline_kernel
def join_blocks(bin: Bin, first: Record, second: Record, axis: int, joined: Record) -> bool:
    is_stacked = axis == Z and bin.min_support > 0
    return not is_stacked or (second.size[X] <= first.top[X] and second.size[Y] <= first.top[Y])


@inline_kernel
def allows_block(catalog: Catalog, state: State, anchor: Record, block: Record) -> bool:
    return compute_block_support_ratio(catalog.bin, anchor, block) >= catalog.bin.min_support
