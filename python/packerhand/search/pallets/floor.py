"""Position the stacks of one container on its floor, within the axle, balance and line-load limits.

A layout is a set of slots: centred rows from the back wall, or the densest pattern where rows hold too few.
Later stops take the slots at the back. Every limit is then linear in the weights of the slots, so swapping
stacks of one stop is a cheap local search. Thin rows or a shift move the centre of gravity further.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from packerhand.engine.constraints.axle_load import has_axles
from packerhand.engine.constraints.balance import get_allowed_centre_of_gravity
from packerhand.engine.constraints.line_load import find_heaviest_window, get_max_window_weight
from packerhand.engine.core.records import LENGTH_EPSILON, PLACED_BOX, Floats, Ints, X, Y, to_bin
from packerhand.job.model import Box, Container, ResolvedRules
from packerhand.search.budget import Budget
from packerhand.search.container.balance import compute_centre_range
from packerhand.search.layers.interlock import arrange_pattern
from packerhand.search.layers.patterns import solve_pattern
from packerhand.search.pallets.product_layers import solve_on_grid

MAX_SLOTS = 120  # the local search is cubic in their number
_SLOPES = (8, 0, 1, -1, 2, -2, -8)  # of the row occupancy; a positive one fills the back rows first
_GOLDEN_RATIO = 0.6180339887
_SHIFT_COST = 0.6  # of a void at the back wall, relative to doubling the row count
_CHEAPEST_LAYOUT_COUNT, _CLOSEST_LAYOUT_COUNT = 6, 8  # that the local search tries
_MARGIN = 0.01  # preferred distance of the centre of gravity from a limit, as a fraction of the length
_MAX_LATERAL_OFFSET = 0.01  # preferred, as a fraction of the width
_EPSILON = 1e-9
_WORK_PER_SWAP = 150


class _Limits(NamedTuple):
    """`low <= coefficients @ weights <= high`, with a row for each limit."""

    coefficients: Floats
    low: Floats
    high: Floats

    def measure_excess(self, values: Floats) -> Floats:
        """`values` has the limits along its last axis."""
        return np.maximum(self.low - values, values - self.high).clip(min=0).sum(axis=-1)

    def evaluate_swaps(self, weights: Floats, first: Ints, second: Ints) -> tuple[float, Floats]:
        """The current excess, and that after each swap of a `first` and a `second` slot."""
        values, columns = self.coefficients @ weights, self.coefficients.T
        changes = (columns[first] - columns[second]) * (weights[second] - weights[first])[:, None]
        return float(self.measure_excess(values)), self.measure_excess(values + changes)


class FloorPlanner:
    """For one container type, and stacks whose footprints are at most `cell`."""

    def __init__(self, container: Container, cell: tuple[float, float], can_rotate: bool) -> None:
        self.container, self.bin = container, to_bin(container, ResolvedRules())
        self.cell = cell
        length, width, _ = container.usable_size
        self._orientations = [
            (along, across, int((length + LENGTH_EPSILON) / along), int((width + LENGTH_EPSILON) / across))
            for along, across in dict.fromkeys((cell, cell[::-1]) if can_rotate else (cell,))
            if across <= self.bin.door_width
        ]
        self._row_capacity = max((rows * columns for *_, rows, columns in self._orientations), default=0)
        self._dense_slots = np.empty((0, 4))
        if len(self._orientations) == 2 and 0 < self._row_capacity <= MAX_SLOTS:
            [self._dense_slots] = solve_on_grid(_solve_dense_pattern, length, width, *cell)
        self.capacity = max(self._row_capacity, len(self._dense_slots))
        self.max_weight = get_max_cargo_weight(container)
        self._layouts: dict[int, tuple[Floats, Floats]] = {}

    def arrange_stacks(self, stacks: Sequence[Box], budget: Budget) -> tuple[Ints, Floats] | None:
        """The loading order of `stacks`, and a row (x, y, length, width) for each in that order, or None.

        `stacks` is sorted by decreasing stop. Their order is kept as far as the limits allow.
        """
        weights, stops = np.array([(stack.weight, stack.stop) for stack in stacks]).T
        footprints = np.array([(stack.length, stack.width) for stack in stacks])
        legs, min_centres, max_centres = self._list_legs(weights, stops)
        if (
            len(stacks) > self.capacity
            or weights.sum() > self.max_weight
            or (min_centres > max_centres).any()
        ):
            return None
        margins = np.minimum(_MARGIN * self.container.length, (max_centres - min_centres) / 4)
        hard_range, soft_range = (min_centres, max_centres), (min_centres + margins, max_centres - margins)
        pairs = np.nonzero(np.triu(stops[:, None] == stops, 1))
        for slots in self._select_layouts(weights, stops, legs, hard_range, soft_range):
            hard = self._build_limits(slots, weights, legs, hard_range, is_soft=False)
            soft = self._build_limits(slots, weights, legs, soft_range, is_soft=True)
            if (order := _search_swaps(weights, pairs, hard, soft, budget)) is not None:
                is_rotated = abs(slots[:, 2:3] - self.cell[X]) > 2e-6
                sizes = np.where(is_rotated, footprints[order, ::-1], footprints[order])
                rows = np.hstack((slots[:, :2] + ((slots[:, 2:] - sizes) / 2).clip(min=0), sizes))
                if self._is_within_line_load(rows, weights[order]):  # a stack may be shorter than its slot
                    return order, rows
        return None

    def _list_legs(self, weights: Floats, stops: Floats) -> tuple[Floats, Floats, Floats]:
        """For the cargo on board before each stop: 1 / its weight in its slots, and its centre's range."""
        legs, ranges = [], []
        for rank, stop in enumerate(np.unique(stops)[: None if has_axles(self.bin) else 1]):
            if weight := float(weights[stops >= stop].sum()):
                legs.append((stops >= stop) / weight)
                ranges.append(compute_centre_range(self.bin, weight, rank == 0))
        min_centres, max_centres = np.reshape(ranges, (-1, 2)).T
        return np.reshape(legs, (-1, len(weights))), min_centres, max_centres

    def _select_layouts(
        self,
        weights: Floats,
        stops: Floats,
        legs: Floats,
        hard_range: tuple[Floats, Floats],
        soft_range: tuple[Floats, Floats],
    ) -> Iterator[Floats]:
        """The cheapest layouts that some order of `weights` might make feasible, then the most promising."""
        if len(weights) not in self._layouts:
            self._layouts[len(weights)] = self._build_layouts(len(weights))
        layouts, costs = self._layouts[len(weights)]
        centres = layouts[..., X] + layouts[..., 2] / 2
        mean_weights = np.array([weights[stops == stop].mean() for stop in stops])
        mean_centres = centres @ (legs * mean_weights).T  # (layout, leg)
        min_shifts = (soft_range[0] - mean_centres).max(axis=1, initial=0)
        max_shifts = (soft_range[1] - mean_centres).min(axis=1, initial=math.inf)
        free_lengths = self.container.length - (layouts[..., X] + layouts[..., 2]).max(axis=1)
        shifts = np.minimum(min_shifts, (min_shifts + max_shifts) / 2).clip(0, free_lengths.clip(min=0))
        shifted = np.flatnonzero(shifts)
        indices = np.concatenate((np.arange(len(layouts)), shifted))
        shifts = np.concatenate((np.zeros(len(layouts)), shifts[shifted]))
        is_at_wall = shifts <= self.container.length - self.bin.length
        costs = costs[indices] + np.where(is_at_wall, 0, _SHIFT_COST)

        def measure_distance(low_centres: Floats, high_centres: Floats) -> Floats:
            below = hard_range[0] - high_centres[indices] - shifts[:, None]
            above = low_centres[indices] + shifts[:, None] - hard_range[1]
            return np.maximum(below, above).max(axis=1, initial=0) / self.container.length

        extremes = (centres @ (legs * weights[np.lexsort((sign * weights, -stops))]).T for sign in (-1, 1))
        is_possible = measure_distance(*extremes) <= 0
        distances = measure_distance(mean_centres, mean_centres)
        if weights.sum() > (max_window_weight := get_max_window_weight(self.bin)):
            peaks = np.array([(self._cover_windows(slots) @ mean_weights).max() for slots in layouts])[
                indices
            ]
            is_possible &= peaks * weights.min() <= max_window_weight * mean_weights.max()
            distances += (peaks / max_window_weight - 1).clip(min=0)
        by_cost = [index for index in costs.argsort(kind="stable").tolist() if is_possible[index]]
        closest = sorted(by_cost[_CHEAPEST_LAYOUT_COUNT:], key=distances.__getitem__)
        for index in by_cost[:_CHEAPEST_LAYOUT_COUNT] + closest[:_CLOSEST_LAYOUT_COUNT]:
            yield layouts[indices[index]] + (shifts[index], 0, 0, 0)

    def _build_layouts(self, count: int) -> tuple[Floats, Floats]:
        """Slots with shape (layout, count, 4), sorted by x, and the cost of each layout."""
        layouts, costs, floor_width = [], [], self.container.width
        for along, across, max_rows, columns in self._orientations:
            min_rows = -(-count // columns) if columns else max_rows + 1
            for row_count in range(min_rows, min(max_rows, count) + 1):
                profiles = (_divide_into_rows(count, row_count, columns, slope) for slope in _SLOPES)
                for rank, profile in enumerate(dict.fromkeys(profiles)):
                    slots = [
                        (row * along, floor_width / 2 + (column - size / 2) * across, along, across)
                        for row, size in enumerate(profile)
                        for column in range(size)
                    ]
                    layouts.append(slots)
                    side_gap = 1 - min(columns, count) * across / floor_width
                    costs.append(row_count / min_rows - 1 + side_gap + 1e-3 * rank)
        if count > self._row_capacity:
            slots = self._dense_slots + np.array((0, (floor_width - self.bin.width) / 2, 0, 0))
            for starts in (slots[:, X], -slots[:, X] - slots[:, 2]):
                image = np.column_stack((starts - starts.min(), slots[:, 1:]))
                layouts.append(image[np.lexsort((image[:, Y], image[:, X]))[:count]].tolist())
                costs.append(0)
        return np.array(layouts), np.array(costs, float)

    def _cover_windows(self, slots: Floats) -> Floats:
        """The fraction of each slot that is in each critical stretch of the line load."""
        low, high, window = slots[:, X], slots[:, X] + slots[:, 2], self.container.width
        starts = np.unique((low, high - window))[:, None]
        return (np.minimum(high, starts + window) - np.maximum(low, starts)).clip(min=0) / slots[:, 2]

    def _build_limits(
        self, slots: Floats, weights: Floats, legs: Floats, centre_range: tuple[Floats, Floats], is_soft: bool
    ) -> _Limits:
        """Each limit is scaled to about 1. The soft limits also keep the load centred across the width."""
        length, width, total = self.container.length, self.container.width, float(weights.sum())
        centres = slots[:, :2] + slots[:, 2:] / 2
        parts = [(legs * centres[:, X] / length, centre_range[0] / length, centre_range[1] / length)]
        if total and (is_soft or self.bin.balance < math.inf):
            max_y = get_allowed_centre_of_gravity(self.bin, total)[1][Y]
            offset = np.array([_MAX_LATERAL_OFFSET if is_soft else max_y / width - 0.5])
            parts.append(((centres[None, :, Y] / width - 0.5) / total, -offset, offset))
        if not is_soft and total > (max_window_weight := get_max_window_weight(self.bin)):
            windows = self._cover_windows(slots) / max_window_weight
            parts.append((windows, np.zeros(len(windows)), np.ones(len(windows))))
        return _Limits(*map(np.concatenate, zip(*parts, strict=True)))

    def _is_within_line_load(self, rows: Floats, weights: Floats) -> bool:
        boxes = np.zeros(len(rows), PLACED_BOX)
        boxes["low"][:, X], boxes["high"][:, X] = rows[:, X], rows[:, X] + rows[:, 2]
        boxes["weight"], max_weight = weights, get_max_window_weight(self.bin) * (1 + 10 * _EPSILON)
        return find_heaviest_window(self.bin, boxes)[1] <= max_weight


def get_max_cargo_weight(container: Container) -> float:
    """By the payload and by the sum of the axle limits."""
    by_axles = sum(axle.max_load - axle.empty_load for axle in container.axles or ()) or math.inf
    return min(container.max_weight or math.inf, by_axles)


def _solve_dense_pattern(length: int, width: int, cell_length: int, cell_width: int) -> list[Ints]:
    return [arrange_pattern(solve_pattern(length, width, cell_length, cell_width, False), length, width)]


def _divide_into_rows(count: int, row_count: int, columns: int, slope: float) -> tuple[int, ...]:
    """The size of each row, from 1 to `columns`. A low-discrepancy offset spreads the fuller rows evenly."""
    ranks = sorted(
        (column + row * _GOLDEN_RATIO % 1 * (abs(slope) < 8) + slope * columns * row / row_count / 2, row)
        for row in range(row_count)
        for column in range(1, columns)
    )
    sizes = [1] * row_count
    for _, row in ranks[: count - row_count]:
        sizes[row] += 1
    return tuple(sizes)


def _search_swaps(
    weights: Floats, pairs: tuple[Ints, ...], hard: _Limits, soft: _Limits, budget: Budget
) -> Ints | None:
    """The stack in each slot, by steepest descent to `hard` and then towards `soft`; None if that fails."""
    order = np.arange(len(weights))
    for _ in range(2 * len(weights)):
        budget.spend(_WORK_PER_SWAP)
        excess, excesses = hard.evaluate_swaps(weights[order], *pairs)
        if excess <= _EPSILON:
            is_feasible = excesses <= _EPSILON
            excess, excesses = soft.evaluate_swaps(weights[order], *pairs)
            excesses[~is_feasible] = math.inf
        if excesses.min(initial=math.inf) >= excess - _EPSILON / 10:
            break
        swapped = [indices[excesses.argmin()] for indices in pairs]
        order[swapped] = order[swapped[::-1]]
    return order if hard.measure_excess(hard.coefficients @ weights[order]) <= _EPSILON else None
