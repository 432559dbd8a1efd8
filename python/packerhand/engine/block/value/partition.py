"""Divide the empty volume among the active spaces, which overlap: each point goes to the largest there.

With gravity every space reaches the roof, so it is enough to divide the floor.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe import numbers

from packerhand.engine.block.spaces import INACTIVE
from packerhand.engine.block.state import State
from packerhand.engine.core.jit import inline_kernel
from packerhand.engine.core.records import Floats, Ints, X, Y, Z

MAX_SPACES = 48  # smaller ones count as lost; a bit mask has one bit for each
_POSITION_BITS = 6

_count_trailing_zeros: Callable[..., Any] = numbers.trailing_zeros


class Partition(NamedTuple):
    space_indices: Ints  # into the state's spaces
    volumes: Floats  # the part of each that no larger space covers
    edges: Ints  # scratch: a coordinate, shifted left, and a position in `space_indices`
    interval_masks: Ints  # (axis, interval): the positions of the spaces that span it
    interval_lengths: Floats


def allocate_partition() -> Partition:
    return Partition(
        space_indices=np.empty(MAX_SPACES + 1, np.int64),
        volumes=np.empty(MAX_SPACES + 1),
        edges=np.empty(2 * MAX_SPACES, np.int64),
        interval_masks=np.empty((2, 2 * MAX_SPACES), np.int64),
        interval_lengths=np.empty((2, 2 * MAX_SPACES)),
    )


@inline_kernel
def partition_spaces(state: State, partition: Partition) -> int:
    """Write the spaces that have a volume of their own, and return their count."""
    space_indices, volumes, _, masks, lengths = partition
    space_count = _sort_active_spaces(state, space_indices, volumes)
    x_count = _find_intervals(state, space_count, X, partition)
    y_count = _find_intervals(state, space_count, Y, partition)
    for position in range(space_count):
        volumes[position] = 0
    for x in range(x_count):
        for y in range(y_count):
            cell_mask = masks[X, x] & masks[Y, y]
            if cell_mask:
                volumes[_count_trailing_zeros(cell_mask)] += lengths[X, x] * lengths[Y, y]
    count = 0
    for position in range(space_count):
        space, area = state.spaces[space_indices[position]], volumes[position]
        space_indices[count] = space_indices[position]
        volumes[count] = area * (space.high[Z] - space.low[Z])
        count += area > 0
    return count


@inline_kernel
def _sort_active_spaces(state: State, space_indices: Ints, volumes: Floats) -> int:
    """Write up to MAX_SPACES of them by descending volume, and return their count."""
    count = 0
    for index in range(state.totals[0].space_count):
        space, volume, position = state.spaces[index], 1.0, count
        if space.sort_key < INACTIVE:
            for axis in range(3):
                volume *= space.high[axis] - space.low[axis]
            while position and volumes[position - 1] < volume:
                volumes[position], space_indices[position] = (
                    volumes[position - 1],
                    space_indices[position - 1],
                )
                position -= 1
            volumes[position], space_indices[position] = volume, index
            count += count < MAX_SPACES
    return count


@inline_kernel
def _find_intervals(state: State, space_count: int, axis: int, partition: Partition) -> int:
    """Cut an axis at the edges of the spaces. Write the intervals within any, and return their count."""
    edges = partition.edges
    for index in range(2 * space_count):
        space, position = state.spaces[partition.space_indices[index >> 1]], index
        edge = (space.high[axis] if index & 1 else space.low[axis]) << _POSITION_BITS | index >> 1
        while position and edges[position - 1] > edge:
            edges[position] = edges[position - 1]
            position -= 1
        edges[position] = edge
    count = mask = 0
    for index in range(2 * space_count - 1):
        mask ^= 1 << (edges[index] & (1 << _POSITION_BITS) - 1)
        length = (edges[index + 1] >> _POSITION_BITS) - (edges[index] >> _POSITION_BITS)
        partition.interval_masks[axis, count], partition.interval_lengths[axis, count] = mask, length
        count += (length > 0) & (mask != 0)
    return count
