"""Walls of one box type after another, from the back wall: the simplest load where there is room.

A type completes the open wall with whole stacks, builds whole walls, and opens a new wall with the rest.
A beam search, vectorized over states and choices, selects the order of the types and their orientations.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from packerhand.engine.block.handling import Handling
from packerhand.engine.constraints.orientation import tabulate_orientations
from packerhand.engine.core.records import Bin, Floats, Ints, Packing, Records, X, Y, Z, concatenate_packings
from packerhand.search.budget import Budget

MAX_BOX_TYPES = 60

_FLOOR_COVERAGES = (0.93, 0.86, 0.78, 0.68)  # by whole stacks, under each ceiling that is tried
_LONG_LOAD_COVERAGES = (0.84, 0.76)
_CHILDREN_PER_DEPTH = 6000
_WORK_PER_DEPTH = 300
_STEP_AREA = 0.012  # the wasted floor that one step is worth, in squares of the bin's width
_DENSITY_TOLERANCE, _DENSITY_WEIGHT = 0.06, 0.2  # for the weight's lead over, or lag behind, the floor used
_FINAL_STATES = 3  # for each ceiling

# The orientation in the open wall (-1 closes that wall), the one in new walls, and extra stacks for the rest.
_VARIANTS = np.array(list(product((-1, 0, 1), (0, 1), (0, 1))))


class _Front(NamedTuple):
    """The open wall. Each field has an element for each state."""

    x: Ints
    used_width: Ints
    depth: Ints


class _Choices(NamedTuple):
    """Each field has an element for each box type and variant."""

    box_counts: Ints
    layers: Ints
    first_sizes: Ints  # of a box in the open wall
    sizes: Ints  # of a box in new walls
    closes_wall: Ints
    extra_stacks: Ints


class _Move(NamedTuple):
    first_stacks: Ints  # whole stacks that complete the open wall
    wall_x: Ints
    wall_count: Ints
    rest_count: Ints  # boxes in the new open wall
    rest_stacks: Ints
    rest_sizes: Ints
    front: _Front


def build_walls(bin: Bin, box_types: Records, handling: Handling, budget: Budget) -> Iterator[Packing]:
    """Loads of all the boxes, the lowest first, each before its longer variants.

    They may violate balance, axle loads and the door header.
    """
    sizes, is_allowed = tabulate_orientations(box_types)
    is_allowed &= (sizes <= bin[:3]).all(axis=2)
    if len(box_types) > MAX_BOX_TYPES or bin.obstacles or not is_allowed.any(axis=1).all():
        return
    rows, first = np.arange(len(box_types)), is_allowed.argmax(axis=1)
    turned = np.where(is_allowed[rows, first ^ 1], first ^ 1, first)
    sizes = np.stack((sizes[rows, first], sizes[rows, turned]), axis=1)

    def search_parts(type_indices: Ints, counts: Ints, layers: Ints) -> Iterator[Packing]:
        if budget.remaining:
            budget.spend(_WORK_PER_DEPTH * len(type_indices))
            part_types = box_types[type_indices]
            part_types["count"] = counts
            for packing in _search_walls(bin, part_types, sizes[type_indices], layers):
                yield packing._replace(type_indices=type_indices[packing.type_indices])

    for layers in _generate_layer_counts(bin, box_types, sizes[:, 0], handling):
        packing = None
        for packing in search_parts(rows, box_types["count"], layers):
            yield packing
        for parts in _list_longer_loads(bin, box_types["count"], sizes[:, 0], layers) if packing else ():
            yield from search_parts(*parts)


def _list_longer_loads(bin: Bin, counts: Ints, sizes: Ints, layers: Ints) -> list[tuple[Ints, Ints, Ints]]:
    """Lower some stacks by a layer, for a short load that balance would shift away from the back wall.

    Returns:
        For each coverage of the floor: the type, box count and layer count of each part of the load.
    """
    areas, lower = sizes[:, :Z].prod(axis=1) / (bin.length * bin.width), np.maximum(layers - 1, 1)
    gains, loads = areas * (1 / lower - 1 / layers), []  # in coverage, for each lowered box
    wall_counts = layers * (bin.width // sizes[:, Y])  # of boxes
    earlier_gains = np.cumsum(gains * counts) - gains * counts
    for coverage in _LONG_LOAD_COVERAGES:
        missing = coverage - (counts / layers) @ areas - earlier_gains
        lowered = np.divide(missing, gains, out=np.zeros(len(gains)), where=gains > 0).clip(0, counts)
        kept = np.where(lowered > 0, (counts - lowered) // wall_counts * wall_counts, counts).astype(np.int64)
        parts = np.stack((kept, counts - kept))
        if parts[1].any():
            loads.append((parts.nonzero()[1], parts[parts > 0], np.stack((layers, lower))[parts > 0]))
    return loads


def _generate_layer_counts(bin: Bin, box_types: Records, sizes: Ints, handling: Handling) -> Iterator[Ints]:
    """The height of each type's stacks in boxes, under ascending ceilings; last without the lifting limit."""
    weights, heights, areas = box_types["weight"], sizes[:, Z], sizes[:, :Z].prod(axis=1, dtype=np.float64)
    with np.errstate(divide="ignore", invalid="ignore"):
        limits = np.fmin(1 + box_types["max_load"] / weights, bin.max_line_load * areas / bin.width / weights)
    limits[(box_types["floor_only"] != 0) | (box_types["max_load"] == 0)] = 1
    lift_limits = np.where(weights > handling.heavy_weight, 1 + handling.max_lift_height / heights, np.inf)
    ceilings = np.linspace(0, bin.height, 100)[:, None]
    tables = [
        np.fmin(np.fmin(ceilings / heights, limits), each).clip(1, box_types["count"]).astype(np.int64)
        for each in (lift_limits, np.inf)
    ]
    layers = np.concatenate((tables[0], tables[1][-1:]))
    coverages = (box_types["count"] / layers) @ areas / (bin.length * bin.width)
    indices = [int(np.argmax(coverages <= coverage)) for coverage in _FLOOR_COVERAGES]
    selected = {layers[index].tobytes(): index for index in (*indices, -2, -1) if coverages[index] <= 1}
    return (layers[index] for index in selected.values())


def _search_walls(bin: Bin, box_types: Records, sizes: Ints, layers: Ints) -> Iterator[Packing]:
    type_count, counts = len(box_types), box_types["count"]
    types, variants = np.divmod(np.arange(type_count * len(_VARIANTS)), len(_VARIANTS))
    first, second, extra = _VARIANTS[variants].T
    choices = _Choices(
        counts[types], layers[types], sizes[types, first], sizes[types, second], first < 0, extra
    )
    areas, weights = counts / layers * sizes[:, 0, X] * sizes[:, 0, Y], counts * box_types["weight"]
    leads = (weights / weights.sum() - areas / areas.sum()) if weights.any() else np.zeros(type_count)
    front, is_pending = _Front(*np.zeros((3, 1), np.int64)), np.ones((1, type_count), np.bool_)
    paths, step_counts = np.empty((1, 0), np.int64), np.zeros(1, np.int64)
    for _ in range(type_count):
        stops = np.where(is_pending, box_types["stop"], box_types["stop"].min())
        is_next = is_pending & (stops == stops.max(axis=1, keepdims=True))
        parents, selected = np.nonzero(is_next[:, types])
        move = _apply_choices(bin, _select_rows(front, parents), _select_rows(choices, selected))
        front, step_counts = move.front, step_counts[parents] + _count_steps(move)
        used_area = front.x * float(bin.width) + front.used_width * front.depth.astype(np.float64)
        waste = used_area - (~is_pending @ areas)[parents] - areas[types[selected]]
        lead = np.abs((~is_pending @ leads)[parents] + leads[types[selected]])
        costs = waste + _STEP_AREA * bin.width**2 * step_counts
        costs += _DENSITY_WEIGHT * areas.sum() * (lead - _DENSITY_TOLERANCE).clip(min=0)
        keys = (is_pending @ (1 << np.arange(type_count)))[parents] - (1 << types[selected])
        width = max(_CHILDREN_PER_DEPTH // (len(_VARIANTS) * int(is_pending[0].sum())), 1)
        kept = _select_states(costs, keys, front, bin, width)
        if not len(kept):
            return
        front, step_counts, is_pending = (
            _select_rows(front, kept),
            step_counts[kept],
            is_pending[parents[kept]],
        )
        is_pending[np.arange(len(kept)), types[selected[kept]]] = False
        paths = np.column_stack((paths[parents[kept]], selected[kept]))
    for state in np.argsort(step_counts[: 10 * _FINAL_STATES], kind="stable")[:_FINAL_STATES]:
        yield _to_packing(bin, types[paths[state]], _select_rows(choices, paths[state]))


def _select_rows[Table: (_Front, _Choices)](table: Table, indices: Ints) -> Table:
    return type(table)(*(column[indices] for column in table))


def _select_states(costs: Floats, keys: Ints, front: _Front, bin: Bin, width: int) -> Ints:
    """The best `width` states within the bin. Of those with equal types and open walls, only the best."""
    order = np.flatnonzero(front.x + front.depth <= bin.length)
    order = order[costs[order].argsort(kind="stable")[: 8 * width]]
    hashes = (keys[order] * 1_000_003 + front.used_width[order]) * 1_000_003 + front.depth[order]
    return order[np.sort(np.unique(hashes, return_index=True)[1])[:width]]


def _apply_choices(bin: Bin, front: _Front, choices: _Choices) -> _Move:
    counts, layers, first_sizes, sizes, closes_wall, extra_stacks = choices
    free_stacks = (
        (bin.width - front.used_width) // first_sizes[:, Y] * ((front.used_width > 0) & ~closes_wall)
    )
    stays_open = counts <= free_stacks * layers
    first_stacks = free_stacks * ~stays_open
    wall_x = front.x + np.maximum(front.depth, first_sizes[:, X] * (first_stacks > 0))
    wall_stacks = bin.width // sizes[:, Y]
    wall_count, rest_count = np.divmod(counts - first_stacks * layers, wall_stacks * layers)
    wall_count, rest_count = wall_count * ~stays_open, np.where(stays_open, counts, rest_count)
    max_stacks = np.minimum(np.where(stays_open, free_stacks, wall_stacks), rest_count)
    rest_stacks = np.minimum(-(-rest_count // layers) + extra_stacks, max_stacks)
    rest_sizes = np.where(stays_open[:, None], first_sizes, sizes)
    new_front = _Front(
        np.where(stays_open, front.x, wall_x + wall_count * sizes[:, X]),
        front.used_width * stays_open + rest_stacks * rest_sizes[:, Y],
        np.maximum(front.depth * stays_open, rest_sizes[:, X] * (rest_count > 0)),
    )
    return _Move(first_stacks, wall_x, wall_count, rest_count, rest_stacks, rest_sizes, new_front)


def _count_steps(move: _Move) -> Ints:
    has_partial_layer = move.rest_count % move.rest_stacks.clip(min=1) > 0
    return np.count_nonzero([move.first_stacks, move.wall_count, move.rest_count, has_partial_layer], axis=0)


def _to_packing(bin: Bin, type_indices: Ints, choices: _Choices) -> Packing:
    front, parts = _Front(*np.zeros((3, 1), np.int64)), []

    def add_boxes(type_index: int, x: int, y: int, size: Ints, stacks: int, layers: int, count: int) -> None:
        rest, across = np.divmod(np.arange(count), max(stacks, 1))
        along, up = np.divmod(rest, layers)
        corners = np.column_stack((along, across, up)) * size + (x, y, 0)
        parts.append(Packing(np.full(count, type_index), corners, np.tile(size, (count, 1))))

    for index, type_index in enumerate(type_indices.tolist()):
        move = _apply_choices(bin, front, _select_rows(choices, np.array([index])))
        first_stacks, wall_x, wall_count, rest_count, rest_stacks = (int(column[0]) for column in move[:5])
        layers, size, rest_size = int(choices.layers[index]), choices.sizes[index], move.rest_sizes[0]
        x, y, first_size = int(front.x[0]), int(front.used_width[0]), choices.first_sizes[index]
        add_boxes(type_index, x, y, first_size, first_stacks, layers, first_stacks * layers)
        wall_stacks = bin.width // int(size[Y])
        add_boxes(type_index, wall_x, 0, size, wall_stacks, layers, wall_count * wall_stacks * layers)
        front = move.front
        y = int(front.used_width[0] - rest_stacks * rest_size[Y])
        if index == len(type_indices) - 1:  # spread the last boxes, so that no tower stands at the door
            rest_stacks = (bin.width - y) // int(rest_size[Y])
        add_boxes(type_index, int(front.x[0]), y, rest_size, rest_stacks, layers, rest_count)
    return concatenate_packings(parts)
