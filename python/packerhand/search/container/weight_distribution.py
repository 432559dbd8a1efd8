"""Distribute heavy cargo along the floor, in rows of stacks from the back wall.

The cumulative weight follows a target curve over the length. A row takes heavy stacks while it is below the
curve, and then light ones; with no light stack left, it stays thin. Rows are centred across the width.
Gaps between rows are left only where the line load requires them.
"""

import math
from collections import deque
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from packerhand.engine.constraints.line_load import (
    find_heaviest_window,
    get_max_window_weight,
    get_window_length,
)
from packerhand.engine.constraints.orientation import tabulate_orientations
from packerhand.engine.constraints.stack_limits import count_max_layers
from packerhand.engine.core.records import PLACED_BOX, Bin, Packing, Records, X, Y, Z, compute_total_weight
from packerhand.search.budget import Budget
from packerhand.search.container.balance import compute_centre_range, compute_shift_bounds

_MAX_STACKS = 500  # more are small boxes, which the block search distributes
_HEIGHT_FRACTIONS = (0.0, 0.25, 0.5, 0.75, 1.0)  # the ceilings to try; a stack has at least one box
_PRESSURE_FACTORS = (1.001, 2.001)  # limit a stack's floor pressure, relative to the heaviest box's
_LENGTH_FRACTIONS = (0.0, 0.25, 0.5, 0.75, 1.0)  # of the spare length, over which to extend the load
_CENTRE_FRACTIONS = (0.2, 0.6)  # targets within the allowed range of the centre of gravity
_GAP_STEPS = 64  # in one line-load window
_WORK_PER_STACK = 10
MAX_BACK_GAP = 1 / 16  # of the width: about 150 mm in a road or sea container


class _Stack(NamedTuple):
    type_index: int
    size: tuple[int, int, int]  # of one box
    box_count: int
    weight: float
    stop: int


class _Layout(NamedTuple):
    cost: tuple[float, ...]  # lower is better
    stacks: list[_Stack]
    boxes: Records  # a `PLACED_BOX` for each stack


def distribute_weight(bin: Bin, box_types: Records, budget: Budget, min_work: float) -> Packing | None:
    """All boxes in rows that some shift makes feasible, or None. The packing is not in loading order.

    Prefers, in this order: the least length of gaps to brace, a low load, and a short one.
    `min_work` is done even with no budget.
    """
    best: _Layout | None = None
    max_work = budget.work + min_work
    for stacks in _generate_stack_sets(bin, box_types):
        if best and best.cost[0] == 0:
            break
        min_length = sum(stack.size[X] * stack.size[Y] for stack in stacks) / bin.width
        for length, exponent in _generate_target_curves(bin, compute_total_weight(box_types), min_length):
            if budget.work > max_work and not budget.remaining:
                break
            layout = _evaluate_rows(bin, _arrange_rows(bin, stacks, length, exponent))
            budget.spend(_WORK_PER_STACK * len(stacks))
            if layout and (best is None or layout.cost < best.cost):
                best = layout
    return best and _to_packing(best)


def _generate_stack_sets(bin: Bin, box_types: Records) -> Iterator[list[_Stack]]:
    """Ways to divide the boxes into stacks of one type that the floor can hold, the lowest first."""
    sizes, is_allowed = tabulate_orientations(box_types)
    line_capacities = bin.max_line_load * np.maximum(sizes[..., X], get_window_length(bin))
    is_allowed &= (sizes <= bin[:3]).all(axis=2) & (box_types["weight"][:, None] <= line_capacities)
    type_indices = np.flatnonzero(box_types["count"]).tolist()
    if not is_allowed[type_indices].any(axis=1).all():
        return
    options = {
        index: list(dict.fromkeys(map(tuple, sizes[index][is_allowed[index]].tolist())))
        for index in type_indices
    }
    base_areas = (
        sizes[type_indices, :, :Z]
        .prod(axis=2, dtype=np.float64)
        .max(axis=1, where=is_allowed[type_indices], initial=0)
    )
    box_pressure = (box_types["weight"][type_indices] / base_areas).max()
    max_pressures = [*(factor * box_pressure for factor in _PRESSURE_FACTORS), math.inf]
    seen = set()
    for fraction in _HEIGHT_FRACTIONS:
        ceiling = fraction * min(bin.height, bin.door_height)
        for max_pressure, prefers_long_rows in product(max_pressures, (False, True)):
            choices = tuple(
                _select_stack_shape(
                    bin, box_types[index], options[index], ceiling, max_pressure, prefers_long_rows
                )
                for index in type_indices
            )
            counts = [
                -(-int(box_types[index]["count"]) // layers)
                for index, (_, layers) in zip(type_indices, choices, strict=True)
            ]
            area = sum(count * size[X] * size[Y] for count, (size, _) in zip(counts, choices, strict=True))
            if choices in seen or sum(counts) > _MAX_STACKS or area > bin.length * bin.width:
                continue
            seen.add(choices)
            stacks = []
            for index, (size, _), stack_count in zip(type_indices, choices, counts, strict=True):
                count, weight, stop = box_types[index][["count", "weight", "stop"]].item()
                box_counts = [(count + offset) // stack_count for offset in range(stack_count)]
                stacks += [_Stack(index, size, each, each * weight, stop) for each in box_counts]
            yield stacks


def _select_stack_shape(
    bin: Bin,
    box_type: Records,
    sizes: list[tuple[int, int, int]],
    ceiling: float,
    max_pressure: float,
    prefers_long_rows: bool,
) -> tuple[tuple[int, int, int], int]:
    """The box size and layer count with the most boxes per length; the fewest if `prefers_long_rows`."""
    weight, max_layers = float(box_type["weight"]), float(min(box_type["count"], count_max_layers(box_type)))

    def count_layers(size: tuple[int, int, int]) -> int:
        line_capacity = (
            bin.max_line_load * max(size[X], get_window_length(bin)) / weight if weight else math.inf
        )
        floor_capacity = max_pressure * size[X] * size[Y] / weight if weight else math.inf
        return max(int(min(max_layers, ceiling / size[Z], line_capacity, floor_capacity)), 1)

    def score(size: tuple[int, int, int]) -> tuple[float, ...]:
        density = count_layers(size) * (bin.width // size[Y]) / size[X]
        return -max(size[Z], ceiling), -density if prefers_long_rows else density, -size[Z]

    size = max(sizes, key=score)
    return size, count_layers(size)


def _generate_target_curves(bin: Bin, weight: float, min_length: float) -> Iterator[tuple[float, float]]:
    """(length, exponent) of the curves `weight * (x / length) ** exponent` to try."""
    min_centre, max_centre = compute_centre_range(bin, weight, True) if weight else (0.0, bin.length)
    for length_fraction in _LENGTH_FRACTIONS:
        length = min_length + length_fraction * (bin.length - min_length)
        if min_centre <= length / 2 <= max_centre:
            yield length, 1.0
        for fraction in _CENTRE_FRACTIONS:
            centre = min(max(min_centre + fraction * (max_centre - min_centre), 0.25 * length), 0.75 * length)
            yield length, centre / (length - centre)


def _arrange_rows(
    bin: Bin, stacks: list[_Stack], length: float, exponent: float
) -> list[tuple[int, list[_Stack]]]:
    """The x and the stacks of each row, with later stops at the back. Empty if they do not fit."""
    total_weight, window = sum(stack.weight for stack in stacks), get_window_length(bin)
    rows: list[tuple[int, list[_Stack]]] = []
    x, placed_weight = 0, 0.0
    for stop in sorted({stack.stop for stack in stacks}, reverse=True):
        by_pressure = sorted((each for each in stacks if each.stop == stop), key=_get_sort_key)
        queue = deque(by_pressure)
        while queue and x < bin.length:
            row: list[_Stack] = []
            free_width = bin.width
            for end in (-1, 0):  # the heavy end of the queue, then the light one
                while queue and (stack := queue[end]).size[Y] <= free_width:
                    target = total_weight * ((x + stack.size[X]) / length) ** exponent
                    is_light = end == 0 and (not row or stack.weight < 0.5 * total_weight / len(stacks))
                    if placed_weight + stack.weight / 2 > target and x < length and not is_light:
                        break
                    if not _is_within_line_load(bin, rows, x, [*row, stack]):
                        break
                    row.append(stack)
                    del queue[end]
                    free_width, placed_weight = free_width - stack.size[Y], placed_weight + stack.weight
            if row:
                rows.append((x, row))
            x += max((stack.size[X] for stack in row), default=math.ceil(window / _GAP_STEPS))
        if queue:
            return []
    return rows


def _get_sort_key(stack: _Stack) -> tuple[float, int]:
    return stack.weight / (stack.size[X] * stack.size[Y]), stack.type_index


def _is_within_line_load(bin: Bin, rows: list[tuple[int, list[_Stack]]], x: int, row: list[_Stack]) -> bool:
    """Whether a new last row, at `x`, keeps the limit in every stretch that reaches it."""
    if bin.max_line_load == math.inf:
        return True
    window = get_window_length(bin)
    spans = [(x, x + stack.size[X], stack.weight) for stack in row]
    for start, stacks in reversed(rows):
        if start + max(stack.size[X] for stack in stacks) <= x - window:
            break
        spans += [(start, start + stack.size[X], stack.weight) for stack in stacks]
    if sum(weight for *_, weight in spans) <= get_max_window_weight(bin):
        return True
    return all(
        sum(
            weight * max(min(high, start + window) - max(low, start), 0) / (high - low)
            for low, high, weight in spans
        )
        <= get_max_window_weight(bin)
        for start in {edge for low, high, _ in spans for edge in (low, high - window)}
    )


def _evaluate_rows(bin: Bin, rows: list[tuple[int, list[_Stack]]]) -> _Layout | None:
    """Position the stacks across the width, and return the layout unless no shift makes it feasible."""
    stacks, corners, moment, gap_length, row_end = [], [], 0.0, 0, 0
    for x, row in rows:
        gap_length, row_end = gap_length + x - row_end, x + max(stack.size[X] for stack in row)
        row = [*row[1::2][::-1], *row[::2]]  # the heaviest in the middle
        row_width = sum(stack.size[Y] for stack in row)
        offsets = np.cumsum([0] + [stack.size[Y] for stack in row[:-1]]).tolist()
        row_moment = sum(
            stack.weight * (y + (stack.size[Y] - row_width) / 2)
            for stack, y in zip(row, offsets, strict=True)
        )
        if row_moment * moment > 0:
            offsets = [row_width - y - stack.size[Y] for stack, y in zip(row, offsets, strict=True)]
            row_moment = -row_moment
        moment += row_moment
        stacks += row
        corners += [(x, (bin.width - row_width) // 2 + y, 0) for y in offsets]
    if not rows or row_end > bin.length:
        return None
    boxes = np.zeros(len(stacks), PLACED_BOX)
    boxes["low"] = corners
    boxes["high"] = boxes["low"] + [(*stack.size[:Z], stack.size[Z] * stack.box_count) for stack in stacks]
    boxes["weight"], boxes["stop"] = [stack.weight for stack in stacks], [stack.stop for stack in stacks]
    bounds = compute_shift_bounds(bin, boxes)
    if not bounds.is_feasible or find_heaviest_window(bin, boxes)[1] > get_max_window_weight(bin):
        return None
    gap_length += max(bounds.min_shift[X] - MAX_BACK_GAP * bin.width, 0)
    return _Layout((gap_length, boxes["high"][:, Z].max(), row_end), stacks, boxes)


def _to_packing(layout: _Layout) -> Packing:
    counts = [stack.box_count for stack in layout.stacks]
    sizes = np.repeat([stack.size for stack in layout.stacks], counts, axis=0)
    corners = np.repeat(layout.boxes["low"].astype(np.int64), counts, axis=0)
    corners[:, Z] = np.concatenate([np.arange(count) for count in counts]) * sizes[:, Z]
    return Packing(np.repeat([stack.type_index for stack in layout.stacks], counts), corners, sizes)
