"""Put a packing in a feasible loading order, and remove the boxes that prevent one."""

from graphlib import CycleError, TopologicalSorter

import numpy as np
from numpy.typing import NDArray

from packerhand.engine.check.sweeps import check_pairs_along_axis, check_stacking
from packerhand.engine.constraints import select_constraints
from packerhand.engine.constraints.stability import SAFETY_MARGIN
from packerhand.engine.constraints.support import find_supports
from packerhand.engine.core.jit import kernel
from packerhand.engine.core.neighbours import Neighbours, find_neighbours
from packerhand.engine.core.records import (
    BLOCKS_STOP,
    CENTRE_OUTSIDE_SUPPORT,
    ON_UNSTACKABLE,
    OVERLOADED,
    PRECEDENCE_X,
    PRECEDENCE_Z,
    UNSTABLE,
    UNSUPPORTED,
    Bin,
    Indices,
    Ints,
    Packing,
    Records,
    X,
    Y,
    Z,
    make_placed_boxes,
)

_REMOVAL_HOOKS = [
    module.select_boxes_to_remove for module in select_constraints("select_boxes_to_remove").values()
]
_DIRECT_VIOLATIONS = [UNSUPPORTED, CENTRE_OUTSIDE_SUPPORT, UNSTABLE, BLOCKS_STOP, ON_UNSTACKABLE]
# In grid units. Only sizes with many decimals give a bin and a box of these lengths.
_MIN_FINE_GRID_LENGTH, _MIN_FINE_GRID_SIDE = 200_000, 1000


def _select_violating_boxes(
    boxes: Records, below: Neighbours, min_support: float, violating: list[int]
) -> NDArray[np.bool_]:
    """A mask of the next boxes to remove from a checked load that is in loading order, with `violating`."""
    dependents = _find_dependents(boxes, below, min_support)
    violating = violating + np.flatnonzero(boxes["violations"][:, _DIRECT_VIOLATIONS].any(axis=1)).tolist()
    if not violating:
        last_above = list(range(len(boxes)))
        for box in reversed(range(len(boxes))):
            last_above[box] = max((last_above[dependent] for dependent in dependents[box]), default=box)
        violating = [last_above[box] for box in np.flatnonzero(boxes["violations"][:, OVERLOADED])]
    return _to_mask(_collect_dependents(violating, dependents), len(boxes))


def _select_cycle_breaking_boxes(
    boxes: Records, below: Neighbours, behind: Neighbours, min_support: float
) -> NDArray[np.bool_]:
    """A mask of the fewest boxes whose removal breaks one cycle of "is under" and "is behind"."""
    under = [below.get_indices(box).tolist() for box in range(len(boxes))]
    cycle: list[int] = []
    try:
        TopologicalSorter(
            {box: [*under[box], *behind.get_indices(box).tolist()] for box in range(len(boxes))}
        ).prepare()
    except CycleError as error:
        cycle = error.args[1][1:]
    is_vertical_edge = [cycle[position - 1] in under[box] for position, box in enumerate(cycle)]
    # Without a box in the middle of a straight run, its two neighbours would still face each other.
    corner_boxes = [
        cycle[position - 1]
        for position in range(len(cycle))
        if is_vertical_edge[position - 1] != is_vertical_edge[position]
    ]
    dependents = _find_dependents(boxes, below, min_support)
    return _to_mask(
        min((_collect_dependents([box], dependents) for box in corner_boxes or cycle), key=len), len(boxes)
    )


def _find_dependents(boxes: Records, below: Neighbours, min_support: float) -> list[list[int]]:
    """For each box, those that rest on it: none when gravity is off."""
    dependents: list[list[int]] = [[] for _ in range(len(boxes))]
    for box, supports in enumerate(find_supports(boxes, below) if min_support else []):
        for support in supports:
            dependents[support].append(box)
    return dependents


def _collect_dependents(boxes: list[int], dependents: list[list[int]]) -> set[int]:
    found, frontier = set(), set(boxes)
    while frontier:
        found |= frontier
        frontier = {dependent for box in frontier for dependent in dependents[box]} - found
    return found


def _to_mask(boxes: set[int], count: int) -> NDArray[np.bool_]:
    mask = np.zeros(count, np.bool_)
    mask[list(boxes)] = True
    return mask


def sequence_and_repair(packing: Packing, bin: Bin, box_types: Records) -> Packing:
    """Reorder a packing: wall by wall from the back or, with no door, layer by layer for each stop.

    Boxes that cannot be ordered, or that violate a constraint that depends on the order, are removed
    with all that rests on them.
    """
    if (
        len(packing.type_indices) <= 1
        and bin.max_line_load == np.inf
        and not np.count_nonzero(packing.corners[:, Z])
    ):
        return packing
    # With later stops first, the load that remains after each stop is checked too.
    stops = box_types["stop"][packing.type_indices]
    by_stop = order_and_repair(*_sort_by_preference(packing, bin.is_door_loaded, -stops), bin, box_types)
    if not bin.is_door_loaded or not len(by_stop.type_indices) or not np.count_nonzero(stops != stops[0]):
        return by_stop
    # But a crew would have to walk over a later stop that lies along the floor.
    by_wall = order_and_repair(
        *_sort_by_preference(by_stop, True, np.zeros_like(by_stop.type_indices)), bin, box_types
    )
    return by_wall if len(by_wall.type_indices) == len(by_stop.type_indices) else by_stop


def order_and_repair(packing: Packing, groups: Ints, bin: Bin, box_types: Records) -> Packing:
    """Keep the given order where the constraints allow it. `groups` has ascending ids of runs of boxes."""
    min_support, axes = float(bin.min_support), (Z, X) if bin.is_door_loaded else (Z,)
    graphs: list[Neighbours] = []
    while len(packing.type_indices):
        boxes = make_placed_boxes(box_types, *packing, bin.height_tolerance)
        graphs = graphs or [find_neighbours(boxes, axis) for axis in axes]
        below, behind = graphs[0], graphs[-1]
        check_pairs_along_axis(boxes, below.spans, below.others, Z, PRECEDENCE_Z)
        if bin.is_door_loaded:
            check_pairs_along_axis(boxes, behind.spans, behind.others, X, PRECEDENCE_X)
        if np.count_nonzero(boxes["violations"][:, PRECEDENCE_Z : PRECEDENCE_X + 1]):
            keep = _sort_topologically(groups, below, behind)
            if keep is None:
                keep = np.flatnonzero(~_select_cycle_breaking_boxes(boxes, below, behind, min_support))
        else:
            is_fine_grid = max(bin[:3]) > _MIN_FINE_GRID_LENGTH
            check_stacking(
                bin, boxes, _remove_thin_contacts(boxes, below) if is_fine_grid else below, SAFETY_MARGIN
            )
            violating = [index for hook in _REMOVAL_HOOKS for index in hook(bin, boxes)]
            if not violating and not np.count_nonzero(boxes["violations"]):
                break
            removed = _select_violating_boxes(boxes, below, min_support, violating)
            if not removed.any():
                break
            keep = np.flatnonzero(~removed)
        packing, groups = packing.select_boxes(keep), groups[keep]
        graphs = [_reorder_neighbours(graph, keep) for graph in graphs] if len(keep) == len(boxes) else []
    return packing


def _remove_thin_contacts(boxes: Records, below: Neighbours) -> Neighbours:
    """Without the contacts that are one grid unit wide: in job units, that can be within `TOLERANCE`."""
    counts = below.spans[:, 1] - below.spans[:, 0]
    upper = np.repeat(np.arange(len(boxes)), counts)
    lower = below.others[np.arange(len(upper)) + (below.spans[:, 1] - counts.cumsum())[upper]]
    low, high = boxes["low"][:, :Z], boxes["high"][:, :Z]
    overlaps = np.minimum(high[upper], high[lower]) - np.maximum(low[upper], low[lower])
    is_kept = ((overlaps > 1) | (high[upper] - low[upper] < _MIN_FINE_GRID_SIDE)).all(axis=1)
    bounds = upper[is_kept].searchsorted(np.arange(len(boxes) + 1)).astype(np.int32)
    return Neighbours(below.sweep, np.column_stack((bounds[:-1], bounds[1:])), lower[is_kept])


def _reorder_neighbours(graph: Neighbours, order: Ints) -> Neighbours:
    """The graph of `boxes[order]`, where `order` is a permutation."""
    new_indices = order.argsort()
    return Neighbours(
        new_indices[graph.sweep], graph.spans[order], new_indices.astype(np.int32)[graph.others]
    )


def _sort_by_preference(packing: Packing, is_door_loaded: bool, phases: Ints) -> tuple[Packing, Ints]:
    """Sort each phase into groups of equal boxes in one wall or layer. Also returns ascending group ids."""
    depth, up = (X, Z) if is_door_loaded else (Z, X)
    type_indices, corners, sizes = packing
    position_order = np.lexsort((corners[:, Y], corners[:, up], corners[:, depth], phases))
    group_keys = np.empty((4, len(type_indices)), np.int64)
    group_keys[0], group_keys[1], group_keys[2:] = type_indices, corners[:, depth], sizes[:, :Z].T
    group_keys = group_keys.take(position_order, 1)
    groups = np.empty_like(position_order)
    _assign_groups(group_keys, np.lexsort(group_keys), groups)
    by_group = groups.argsort(kind="stable")
    return packing.select_boxes(position_order[by_group]), groups[by_group]


@kernel
def _assign_groups(group_keys: Ints, key_order: Ints, groups: Ints) -> None:
    """Give each run of equal columns the index of its first as the group id."""
    first = key_order[0]
    for box in key_order:
        for key_index in range(len(group_keys)):
            if group_keys[key_index, box] != group_keys[key_index, first]:
                first = box
        groups[box] = first


def _sort_topologically(groups: Ints, below: Neighbours, behind: Neighbours) -> Ints | None:
    """An order in which each box follows those under and behind it, or None if they form a cycle."""
    count = len(groups)
    spans = np.stack((below.spans, behind.spans + len(below.others)))
    others = np.concatenate((below.others, behind.others))
    sort_keys = groups * count
    successor_counts = np.bincount(others, minlength=count)
    return (
        sort_keys.argsort(kind="stable")
        if _propagate_precedence(spans, others, successor_counts, np.empty_like(sort_keys), sort_keys)
        else None
    )


@kernel
def _propagate_precedence(
    spans: Indices, others: Indices, successor_counts: Ints, reverse_order: Ints, sort_keys: Ints
) -> bool:
    """Raise each box's sort key until it follows its prerequisites, never splitting their groups.

    `successor_counts` counts the boxes that must follow each box. Returns False if there is a cycle.
    """
    found = 0
    for box in range(len(sort_keys)):
        if successor_counts[box] == 0:
            reverse_order[found] = box
            found += 1
    for position in range(len(sort_keys)):
        if position == found:
            return False
        box = reverse_order[position]
        for axis in range(2):
            for position in range(spans[axis, box, 0], spans[axis, box, 1]):
                successor_counts[others[position]] -= 1
                if successor_counts[others[position]] == 0:
                    reverse_order[found] = others[position]
                    found += 1
    for position in range(len(sort_keys) - 1, -1, -1):
        box = reverse_order[position]
        for axis in range(2):
            for position in range(spans[axis, box, 0], spans[axis, box, 1]):
                sort_keys[box] = max(sort_keys[box], sort_keys[others[position]] + (others[position] > box))
    return True
