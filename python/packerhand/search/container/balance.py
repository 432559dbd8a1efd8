"""Repair of balance and axle loads: shift a load, mirror sections of it, or remove boxes."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np

from packerhand.engine.check import sequence_and_repair
from packerhand.engine.constraints import compute_shift_range
from packerhand.engine.constraints.axle_load import get_allowed_centre, has_axles
from packerhand.engine.constraints.balance import get_allowed_centre_of_gravity
from packerhand.engine.constraints.door_header import get_max_forward_shift
from packerhand.engine.constraints.obstacles import find_collisions, get_obstacles
from packerhand.engine.core.neighbours import find_neighbours
from packerhand.engine.core.records import Bin, Floats, Ints, Packing, Records, X, Y, Z, make_placed_boxes

Shift = tuple[float, float]

_EPSILON = 1e-9  # as a fraction of the floor's sides
_MAX_CUTS = 40
_MAX_MIRRORINGS = 8
_REMOVAL_STEPS = 100  # each step removes one box, and one more for every this many in the load


class ShiftBounds(NamedTuple):
    """The shifts that keep a load inside the container and balanced. Each array has an x and a y element."""

    min_shift: Floats
    max_shift: Floats
    centre: Floats  # of gravity
    min_centre: Floats  # the range of centres of gravity that a shift can balance
    max_centre: Floats
    is_feasible: bool

    def compute_violation(self, centre: Floats) -> Floats:
        """The signed distance of `centre` from that range."""
        return centre - np.clip(centre, self.min_centre, self.max_centre)


def has_position_limits(bin: Bin) -> bool:
    return bin.balance < 0.5 or has_axles(bin)


def without_position_limits(bin: Bin) -> Bin:
    """For a part of a container, since balance and axle loads apply to the whole."""
    return bin._replace(balance=math.inf, front_axle_x=0.0, rear_axle_x=0.0)


def compute_centre_range(bin: Bin, weight: float, is_departure: bool) -> tuple[float, float]:
    """The minimum and maximum x of the centre of gravity of cargo with this `weight`, which is over 0."""
    low, high = 0.0, bin.length + bin.length_clearance
    if has_axles(bin):
        low, high = get_allowed_centre(bin, weight, is_departure)
    if is_departure and bin.balance < math.inf:
        min_centre, max_centre = get_allowed_centre_of_gravity(bin, weight)
        low, high = max(low, min_centre[X]), min(high, max_centre[X])
    return low, high


def balance_load(packing: Packing, bin: Bin, box_types: Records) -> tuple[Packing, Shift]:
    """Return a balanced packing and its minimum shift. Both packings are in loading order.

    If no shift suffices, sections are mirrored; if that does not suffice either, boxes are removed.
    """
    if (shift := find_shift(packing, bin, box_types)) is not None:
        return packing, shift
    if not bin.obstacles:
        mirrored = sequence_and_repair(mirror_sections(packing, bin, box_types), bin, box_types)
        packing = mirrored if len(mirrored.type_indices) == len(packing.type_indices) else packing
    while (shift := find_shift(packing, bin, box_types)) is None:
        packing = sequence_and_repair(_remove_until_balanced(packing, bin, box_types), bin, box_types)
    return packing, shift


def can_balance(packing: Packing, bin: Bin, box_types: Records) -> bool:
    """Whether some shift along the floor satisfies balance and the axle limits."""
    bounds = _compute_packing_bounds(packing, bin, box_types)
    return bounds is None or bounds.is_feasible


def compute_shift_bounds(bin: Bin, boxes: Records, is_movable: bool = True) -> ShiftBounds:
    """`boxes` are `PLACED_BOX`es."""
    floor = _get_floor_size(bin)
    low, high, weights, margin = boxes["low"][:, :Z], boxes["high"][:, :Z], boxes["weight"], _EPSILON * floor
    centre = weights @ (low + high) / (2 * weights.sum() or 1.0)
    backward, forward = -low.min(axis=0) * is_movable, (floor - high.max(axis=0)) * is_movable
    forward[X] = min(forward[X], get_max_forward_shift(bin, boxes))
    lower, upper = compute_shift_range(bin, boxes)
    min_shift, max_shift = np.maximum(lower, backward), np.minimum(upper, forward)
    min_centre, max_centre = centre + lower - forward - margin, centre + upper - backward + margin
    is_feasible = bool((min_shift <= max_shift + margin).all())
    return ShiftBounds(min_shift, max_shift, centre, min_centre, max_centre, is_feasible)


def _get_floor_size(bin: Bin) -> Floats:
    """With the clearance, into which a load may be shifted."""
    return np.array((bin.length + bin.length_clearance, bin.width + bin.width_clearance))


def _compute_packing_bounds(
    packing: Packing, bin: Bin, box_types: Records, is_movable: bool = True
) -> ShiftBounds | None:
    """None if the container has no such limit, or the load no weight."""
    if not has_position_limits(bin) or not box_types["weight"][packing.type_indices].any():
        return None
    return compute_shift_bounds(bin, make_placed_boxes(box_types, *packing), is_movable)


def find_shift(packing: Packing, bin: Bin, box_types: Records) -> Shift | None:
    """The minimum shift that balances a load and avoids the obstacles, or None."""
    x = y = 0.0
    if bounds := _compute_packing_bounds(packing, bin, box_types):
        if not bounds.is_feasible:
            return None
        # Across the width, a load that is already off the wall stays where it is if it can.
        min_shift = bounds.min_shift[X], max(bounds.min_shift[Y], min(bounds.max_shift[Y], 0))
        shift = [_round_shift(min_shift[axis], bounds.max_shift[axis], int(bin[axis])) for axis in (X, Y)]
        low, high = packing.corners[:, :Z].min(axis=0), (packing.corners + packing.sizes)[:, :Z].max(axis=0)
        x, y = np.clip(shift, -low, _get_floor_size(bin) - high).tolist()
    return _avoid_obstacles(packing, bin, (x, y), bounds) if bin.obstacles else (x, y)


def find_central_shift(packing: Packing, bin: Bin, box_types: Records) -> Shift:
    """The shift that brings a load nearest to the centre of the floor. Some shift must balance it."""
    low, high = packing.corners[:, :Z].min(axis=0), (packing.corners + packing.sizes)[:, :Z].max(axis=0)
    shift = (_get_floor_size(bin) - low - high) / 2
    if bounds := _compute_packing_bounds(packing, bin, box_types):
        shift = np.clip(shift, bounds.min_shift, bounds.max_shift)
    return float(shift[X]), float(shift[Y])


def _avoid_obstacles(packing: Packing, bin: Bin, shift: Shift, bounds: ShiftBounds | None) -> Shift | None:
    """The first of `shift`, no shift, and those that pass an obstacle, that is within `bounds` and free."""
    low, high, obstacles = packing.corners, packing.corners + packing.sizes, get_obstacles(bin)
    candidates = [shift]
    if bounds:
        passing = np.sort(obstacles["high"][:, :Z] - low[:, :Z].min(axis=0), axis=0).T.tolist()
        margin = _EPSILON * _get_floor_size(bin)
        candidates += [
            each
            for each in product([shift[X], 0.0, *passing[X]], [shift[Y], 0.0, *passing[Y]])
            if ((bounds.min_shift - margin <= each) & (each <= bounds.max_shift + margin)).all()
        ]
    rests_on_obstacle = find_collisions(bin, low - (0, 0, 0.5), high)[low[:, Z] > 0].any()
    for x, y in dict.fromkeys(candidates):
        offset = np.array((x, y, 0.0))
        if (
            not (rests_on_obstacle and (x or y))
            and not find_collisions(bin, low + offset, high + offset).any()
        ):
            return x, y
    return None


def _round_shift(min_shift: float, max_shift: float, side: int) -> float:
    """Round `min_shift` up to the fewest decimals that keep it at most `max_shift`, if possible."""
    for digits in range(max(3 - len(str(side)), 0), 7):
        rounded = math.ceil((min_shift - _EPSILON * side) * 10**digits) / 10**digits
        if rounded <= max_shift + _EPSILON * side:
            return rounded
    return min_shift


def mirror_sections(packing: Packing, bin: Bin, box_types: Records) -> Packing:
    """Greedily mirror sections between cuts that cross no box, while the violation decreases."""
    weights, floor = box_types["weight"][packing.type_indices], np.array(bin[:Z])
    stops = box_types["stop"][packing.type_indices] * (bin.is_door_loaded or has_axles(bin))
    corners, sizes = packing.corners.copy(), packing.sizes
    for _ in range(_MAX_MIRRORINGS):
        bounds = _compute_packing_bounds(packing._replace(corners=corners), bin, box_types)
        assert bounds  # the load is unbalanced
        threshold, best = (np.abs(bounds.compute_violation(bounds.centre)) / floor).sum() - _EPSILON, None
        for axis in (X, Y):
            sections, offsets, has_one_stop = _list_sections(
                corners[:, :Z], sizes[:, :Z], weights, stops, axis
            )
            for mask in np.array([(True, False), (False, True), (True, True)]):
                violations = (np.abs(bounds.compute_violation(bounds.centre + offsets * mask)) / floor).sum(1)
                violations[mask[X] & ~has_one_stop] = math.inf  # later stops must stay at the back
                if violations.min() < threshold:
                    threshold, best = violations.min(), (axis, sections[violations.argmin()], mask)
        if best is None:
            break
        axis, (start, end), mask = best
        inside = (corners[:, axis] >= start[axis]) & (corners[:, axis] < end[axis])
        for axis in np.flatnonzero(mask).tolist():
            corners[inside, axis] = start[axis] + end[axis] - corners[inside, axis] - sizes[inside, axis]
    return packing._replace(corners=corners)


def _list_sections(
    low: Ints, sizes: Ints, weights: Floats, stops: Ints, axis: int
) -> tuple[Ints, Floats, Ints]:
    """List the sections between any two cuts across `axis`.

    Returns:
        Their low and high corners (n, 2, 2); how far mirroring each along x and y moves the centre of
        gravity (n, 2); and whether each has boxes for only one stop (n,).
    """
    order = np.argsort(low[:, axis], kind="stable")
    low, high, weights = low[order], (low + sizes)[order], weights[order]
    max_high = np.maximum.accumulate(high[:, axis])
    starts = np.flatnonzero(np.r_[True, low[1:, axis] >= max_high[:-1]])
    cuts = np.r_[starts[:: -(-len(starts) // _MAX_CUTS)], len(low)]
    first, last = (cuts[index] for index in np.triu_indices(len(cuts), 1))
    sections = np.tile([low.min(axis=0), high.max(axis=0)], (len(first), 1, 1))
    sections[:, 0, axis], sections[:, 1, axis] = low[first, axis], max_high[last - 1]
    prefix_sums = np.vstack([np.zeros(3), np.cumsum(np.c_[weights, weights[:, None] * (low + high)], axis=0)])
    sums = prefix_sums[last] - prefix_sums[first]
    stop_changes = np.r_[0, np.cumsum(np.diff(stops[order]) != 0)]
    offsets = (sums[:, :1] * sections.sum(axis=1) - sums[:, 1:]) / weights.sum()
    return sections, offsets, stop_changes[first] == stop_changes[last - 1]


def _remove_until_balanced(packing: Packing, bin: Bin, box_types: Records) -> Packing:
    """Remove the topmost boxes that contribute most to the violation per unit volume."""
    boxes = make_placed_boxes(box_types, *packing)
    below = find_neighbours(boxes, Z)
    above_counts = np.bincount(below.others, minlength=len(boxes))
    centres = (boxes["low"] + boxes["high"])[:, :Z] / 2
    densities = boxes["weight"] / packing.sizes.prod(axis=1, dtype=float)
    densities += densities.mean() / 100  # a weightless box may be all that covers a heavy one
    is_kept = np.ones(len(boxes), np.bool_)
    while True:
        remaining = packing.select_boxes(np.flatnonzero(is_kept))
        bounds = _compute_packing_bounds(remaining, bin, box_types, is_movable=not bin.obstacles)
        if bounds is None or bounds.is_feasible:
            return remaining
        violation = bounds.compute_violation(bounds.centre)
        moments = densities * ((centres - bounds.centre) * violation / np.square(bin[:Z], dtype=float)).sum(1)
        moments = moments if violation.any() else densities  # too heavy at every position
        topmost = np.flatnonzero(is_kept & (above_counts == 0))
        worst_first = topmost[np.argsort(-moments[topmost], kind="stable")]
        for box in worst_first[: len(remaining.type_indices) // _REMOVAL_STEPS + 1].tolist():
            is_kept[box] = False
            np.subtract.at(above_counts, below.get_indices(box), 1)
