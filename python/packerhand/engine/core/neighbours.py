"""The visibility graph of boxes along an axis.

Every constraint between two boxes is transitive along a line of boxes, so it is enough to check the pairs
that see each other. A sweep projects each box on a plane; the patches that it covers are its neighbours.
The plane is divided into cells of about one box, which keeps the work near-linear.
A box may also see another through the joint between two boxes, which is harmless.
"""

import math
from typing import NamedTuple

import numpy as np

from packerhand.engine.core.jit import as_int64, inline_kernel, kernel
from packerhand.engine.core.records import TOLERANCE, Floats, Indices, Ints, Records
from packerhand.errors import JobError

MAX_PAIRS = 100_000_000  # only long boxes laid crosswise come near it
_INSET = 0.4999 * TOLERANCE  # outlines shrink by this, so that boxes that merely touch do not meet
_MAX_BOXES_IN_ONE_CELL = 48
_SAMPLE_SIZE = 100  # boxes, for the mean extent
_ONE_CELL = np.array([-math.inf, math.inf])
_BUFFER_FULL = -1

# Patches form a linked list for each cell, and one more of those that are free. Patch 0 ends a list.
_PATCH = np.dtype([(edge, np.float64) for edge in ("u0", "u1", "v0", "v1")] + [("box", "i4"), ("next", "i4")])


class Neighbours(NamedTuple):
    """Box `i` sees the boxes `others[spans[i, 0]:spans[i, 1]]`, all of which precede it in `sweep`."""

    sweep: Ints
    spans: Indices
    others: Indices

    def get_indices(self, box: int) -> Indices:
        return self.others[self.spans[box, 0] : self.spans[box, 1]]


def find_neighbours(boxes: Records, axis: int) -> Neighbours:
    """The boxes that each box sees towards the low end of an axis."""
    count = len(boxes)
    sweep = boxes["low"][:, axis].argsort(kind="stable")
    u, v = (axis + 1) % 3, (axis + 2) % 3
    u_lines, v_lines = (
        (_ONE_CELL, _ONE_CELL) if count <= _MAX_BOXES_IN_ONE_CELL else _compute_cell_boundaries(boxes, u, v)
    )
    spans = np.empty((count, 2), np.int32)
    capacity = 8 * count + 16
    while True:
        cells = np.zeros((len(u_lines) - 1, len(v_lines) - 1), np.int32)
        others, last_viewers = np.empty(capacity, np.int32), np.zeros(count, np.int32)
        patches = np.empty(capacity, _PATCH)
        pair_count = _sweep_visibility(
            boxes, sweep, u, v, u_lines, v_lines, cells, patches, last_viewers, spans, others
        )
        if pair_count != _BUFFER_FULL:
            return Neighbours(sweep, spans, others[:pair_count])
        if capacity >= MAX_PAIRS:
            raise JobError(
                f"more than {MAX_PAIRS:,} pairs of boxes face each other in one container", "limit_exceeded"
            )
        capacity = min(4 * capacity, MAX_PAIRS)


def _compute_cell_boundaries(boxes: Records, u: int, v: int) -> tuple[Floats, Floats]:
    """Cell boundaries lie at box edges, so that the average box spans a cell or two."""
    lines, low, high, sample = [], boxes["low"], boxes["high"], slice(0, None, len(boxes) // _SAMPLE_SIZE + 1)
    for axis in (u, v):
        edges = np.sort(low[:, axis])
        edges = np.concatenate((edges[:1], edges[1:][edges[1:] != edges[:-1]]))  # `np.unique` is much slower
        spanned = edges.searchsorted(high[sample, axis] - _INSET) - edges.searchsorted(low[sample, axis])
        lines.append(edges[:: max(round(int(spanned.sum()) / len(spanned)), 1)])
    stride = math.ceil(math.sqrt(len(lines[0]) * len(lines[1]) / (4 * len(boxes))))
    u_lines, v_lines = (np.concatenate(([-math.inf], cuts[stride::stride], [math.inf])) for cuts in lines)
    return u_lines, v_lines


@inline_kernel
def _find_cell(lines: Floats, position: float) -> int:
    first, last = 0, len(lines) - 1
    while last - first > 1:
        middle = (first + last) >> 1
        if lines[middle] <= position:
            first = middle
        else:
            last = middle
    return first


@inline_kernel
def _add_patch(patches: Records, head: int, box: int, u0: float, u1: float, v0: float, v1: float) -> int:
    """Insert a patch, unless it is empty, before `head`. Returns the new head.

    Patch 0 is the allocator: its `next` is the first free patch, and its `box` the last ever used.
    """
    if u0 >= u1 or v0 >= v1:
        return head
    allocator = patches[0]
    index = allocator.next
    if index:
        allocator.next = patches[index].next
    else:
        allocator.box += 1
        index = allocator.box
    patch = patches[index]
    patch.u0, patch.u1, patch.v0, patch.v1, patch.box, patch.next = u0, u1, v0, v1, box, head
    return index


@kernel
def _sweep_visibility(
    boxes: Records,
    sweep: Ints,
    u: int,
    v: int,
    u_lines: Floats,
    v_lines: Floats,
    cells: Indices,
    patches: Records,
    last_viewers: Indices,
    spans: Indices,
    others: Indices,
) -> int:
    """Fill `spans` and `others`. Returns the pair count, or _BUFFER_FULL."""
    allocator = patches[0]
    allocator.next = allocator.box = pair_count = 0
    for box in sweep:
        low, high = boxes[box].low, boxes[box].high
        u0, u1, v0, v1 = low[u] + _INSET, high[u] - _INSET, low[v] + _INSET, high[v] - _INSET
        spans[box, 0] = pair_count
        for row in range(_find_cell(u_lines, u0), _find_cell(u_lines, u1) + 1):
            for column in range(_find_cell(v_lines, v0), _find_cell(v_lines, v1) + 1):
                index, head = as_int64(cells[row, column]), 0
                while index:
                    if max(allocator.box + 6, pair_count) >= len(others):
                        return _BUFFER_FULL
                    old = patches[index]
                    next_index, other = as_int64(old.next), as_int64(old.box)
                    left, right = max(old.u0, u0), min(old.u1, u1)
                    if left < right and max(old.v0, v0) < min(old.v1, v1):
                        if last_viewers[other] != box + 1:
                            last_viewers[other] = box + 1
                            others[pair_count] = other
                            pair_count += 1
                        head = _add_patch(patches, head, other, old.u0, left, old.v0, old.v1)
                        head = _add_patch(patches, head, other, right, old.u1, old.v0, old.v1)
                        head = _add_patch(patches, head, other, left, right, old.v0, v0)
                        head = _add_patch(patches, head, other, left, right, v1, old.v1)
                        old.next, allocator.next = allocator.next, index
                    else:
                        old.next, head = head, index
                    index = next_index
                if allocator.box + 2 >= len(patches):
                    return _BUFFER_FULL
                left, right = max(u0, u_lines[row]), min(u1, u_lines[row + 1])
                near, far = max(v0, v_lines[column]), min(v1, v_lines[column + 1])
                cells[row, column] = _add_patch(patches, head, box, left, right, near, far)
        spans[box, 1] = pair_count
    return pair_count
