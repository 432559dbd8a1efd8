"""Add boxes to a feasible load, as blocks of one type on its free floor and its level tops."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from operator import sub
from threading import Event
from typing import NamedTuple

import numpy as np

from packerhand.engine.constraints.stack_limits import count_boxes_within, count_max_layers
from packerhand.engine.core.records import LENGTH_EPSILON, TOLERANCE, Floats, Ints, X, Y, Z
from packerhand.job.plan import Load
from packerhand.job.steps import find_steps
from packerhand.search.replanning.editing import LoadEditor, LockedLoad, get_usable_bounds, insert_boxes

_MAX_CELLS = 4_000_000  # of a height map
_MAX_BLOCKS_PER_SPACE = 12
_EXPECTED_FILL = 0.75  # of the volume below a load's top
_MAX_CHECKED_BOXES = 1_500_000  # summed over the checker's calls for one load, which bounds the time
_BOXES_PER_CALL = 500  # the fixed cost of a call to the checker, in the same unit


class _Space(NamedTuple):
    """A free cuboid with a fully supported base."""

    low: tuple[float, ...]
    high: tuple[float, ...]


def extend_load(
    editor: LoadEditor, locked_load: LockedLoad, counts: Ints, may_shift: bool, stopped: Event
) -> LockedLoad:
    """Add up to `counts` boxes of each type, lowest space first. `may_shift` allows a shift for balance."""
    if not counts.any():
        return locked_load
    (load, lock), counts = locked_load, counts.copy()
    step_ends = np.array([step.first_index + step.box_count for step in find_steps(load)], np.int64)
    rejected: set[_Space] = set()
    checked_count, has_grown, tipping_count = 0, False, len(editor.find_tipping_boxes(load))

    def add_block(space: _Space) -> Load | None:
        nonlocal checked_count, step_ends
        for block in islice(_generate_blocks(editor, load, space, counts), _MAX_BLOCKS_PER_SPACE):
            checked_count += len(load.type_indices) + _BOXES_PER_CALL
            block = block if may_shift else _shift_block_into_balance(editor, load, block, space)
            index = _find_insertion_index(load, block, step_ends, lock.prefix_count)
            if index is None:
                continue
            extended: Load | None = insert_boxes(load, index, block)
            if extended and editor.compute_required_shift(extended).any():
                extended = editor.shift_into_balance(extended) if may_shift else None
            elif extended and editor.find_violations(extended):
                extended = None
            if extended and len(editor.find_tipping_boxes(extended)) <= tipping_count:
                box_count = len(block.type_indices)
                counts[block.type_indices[0]] -= box_count
                earlier, later = step_ends[step_ends < index], step_ends[step_ends > index]
                step_ends = np.concatenate((earlier, (index, index + box_count), later + box_count))
                return extended
        return None

    while counts.any() and checked_count < _MAX_CHECKED_BOXES and not stopped.is_set():
        for space in _find_spaces(editor, load, editor.sizes[counts > 0].min(axis=(0, 1))):
            if space not in rejected and checked_count < _MAX_CHECKED_BOXES:
                if extended := add_block(space):
                    load, has_grown = extended, True
                    break
                rejected.add(space)
        else:
            if not has_grown:
                break
            rejected, has_grown = set(), False  # the new boxes may counterbalance a rejected block
    return LockedLoad(load, lock)


def _shift_block_into_balance(editor: LoadEditor, load: Load, block: Load, space: _Space) -> Load:
    """Shift `block` within `space`, as far as the balance of `load` with it needs."""
    weights = editor.box_types["weight"]
    block_weight = weights[block.type_indices].sum()
    shift = editor.compute_required_shift(insert_boxes(load, 0, block))
    if not (block_weight and shift.any()):
        return block
    offset = np.append(shift * (1 + weights[load.type_indices].sum() / block_weight), 0.0)
    min_offset = space.low - block.corners.min(axis=0)
    max_offset = space.high - (block.corners + block.sizes).max(axis=0)
    return replace(block, corners=block.corners + offset.clip(min_offset, max_offset))


def _find_spaces(editor: LoadEditor, load: Load, min_size: Floats) -> list[_Space]:
    """The spaces of at least `min_size` above the maximal level rectangles, lowest and largest first."""
    min_corner, max_corner = get_usable_bounds(load)
    obstacles = load.container.obstacles
    low = np.vstack((load.corners, *(each.low for each in obstacles))).clip(min_corner, max_corner)
    high = np.vstack((load.corners + load.sizes, *(each.high for each in obstacles)))
    high = high.clip(min_corner, max_corner)
    is_stackable = editor.box_types["max_load"][load.type_indices] > 0
    is_stackable = np.append(is_stackable, [each.supports_load for each in obstacles])
    tops = np.where(is_stackable, high[:, Z].round(7), np.inf)

    edges, spans = [], []
    for axis in (X, Y):
        values = np.unique([min_corner[axis], max_corner[axis], *low[:, axis], *high[:, axis]])
        edges.append(values[np.diff(values, prepend=-np.inf) > LENGTH_EPSILON])
        spans += [edges[axis].searchsorted(ends[:, axis], "right") - 1 for ends in (low, high)]
    xs, ys = edges
    if len(xs) * len(ys) > _MAX_CELLS:
        return []
    heights = np.zeros((len(xs) - 1, len(ys) - 1))
    order = high[:, Z].argsort()
    for (x0, x1, y0, y1), top in zip(np.transpose(spans)[order].tolist(), tops[order].tolist(), strict=True):
        heights[x0:x1, y0:y1] = top

    # For each cell, the column at which its run of equal heights along y ends.
    is_new_run = np.ones(heights.shape, np.bool_)
    is_new_run[:, 1:] = heights[:, 1:] != heights[:, :-1]
    run_ends = np.where(np.roll(is_new_run, -1, axis=1), np.arange(1, len(ys)), len(ys))
    run_ends = np.minimum.accumulate(run_ends[:, ::-1], axis=1)[:, ::-1]
    is_anchor = is_new_run & (heights + min_size[Z] <= max_corner[Z] + LENGTH_EPSILON)
    is_anchor[1:] &= (heights[1:] != heights[:-1]) | (run_ends[1:] > run_ends[:-1])
    is_anchor &= ys[run_ends] - ys[:-1] >= min_size[Y] - LENGTH_EPSILON

    spaces, x_edges, y_edges, max_z = [], xs.tolist(), ys.tolist(), float(max_corner[Z])
    min_length, min_width = (min_size[:Z] - LENGTH_EPSILON).tolist()
    for row, column in np.argwhere(is_anchor).tolist():
        low_corner = x_edges[row], y_edges[column], float(heights[row, column])
        is_level = heights[row:, column] == low_corner[Z]
        end = len(ys)
        # A rectangle ends where the next row's run is shorter. The last item ends the last rectangle.
        for offset, run_end in enumerate(
            (*np.where(is_level, run_ends[row:, column], column).tolist(), column)
        ):
            if run_end < end:
                if offset and x_edges[row + offset] - low_corner[X] >= min_length:
                    spaces.append(_Space(low_corner, (x_edges[row + offset], y_edges[end], max_z)))
                end = run_end
                if end == column or y_edges[end] - low_corner[Y] < min_width:
                    break
    return sorted(
        spaces, key=lambda space: (space.low[Z], -math.prod(map(sub, space.high, space.low, strict=True)))
    )


def _generate_blocks(editor: LoadEditor, load: Load, space: _Space, counts: Ints) -> Iterator[Load]:
    """Blocks that fit `space`, in order of preference: by priority, upright before tipped, by volume."""
    weights, free_size = editor.box_types["weight"], np.subtract(space.high, space.low)
    free_payload = (load.container.max_weight or np.inf) - weights[load.type_indices].sum()
    counts = np.minimum(counts, count_boxes_within(free_payload, weights)).astype(np.int64)
    if space.low[Z] > TOLERANCE:
        counts[editor.box_types["floor_only"] != 0] = 0
    capacities = ((free_size + LENGTH_EPSILON) // editor.sizes).astype(np.int64)
    capacities[..., Z] = np.minimum(capacities[..., Z], count_max_layers(editor.box_types)[:, None])
    # A block is no higher than the load, or than all boxes spread over the floor. Later blocks may top it.
    floor_area = load.container.length * load.container.width
    spread_height = (load.volume + counts @ editor.volumes) / (_EXPECTED_FILL * floor_area)
    load_height = float((load.corners + load.sizes)[:, Z].max())
    max_height = max(load_height, float(spread_height)) - space.low[Z] + LENGTH_EPSILON
    capacities[..., Z] = np.minimum(capacities[..., Z], (max_height // editor.sizes[..., Z]).clip(1))
    box_counts = np.minimum(capacities.prod(axis=2, dtype=np.float64), counts[:, None])
    types, orientations = np.nonzero(box_counts)
    is_tipped = editor.sizes[types, orientations, Z] != editor.box_types["sides"][types, Z]
    volumes = box_counts[types, orientations] * editor.volumes[types]
    order = np.lexsort((-volumes, is_tipped, -editor.priorities[types]))

    # Wall by wall with a door, else layer by layer. The first axis varies fastest.
    axes = (Y, Z, X) if load.container.loading == "door" else (Y, X, Z)
    centre = (load.corners + load.sizes / 2).mean(axis=0)
    is_mirrored = np.array((space.high[X] <= load.corners[:, X].min() + TOLERANCE, False, False))
    is_mirrored[Y] = centre[Y] < load.container.width / 2 and space.high[Y] > load.container.width / 2
    order = order[: _MAX_BLOCKS_PER_SPACE // 3]
    for axis_count in (3, 1, 0):  # a full block, one row, one box
        for type_index, orientation in zip(types[order], orientations[order], strict=True):
            size, shape = editor.sizes[type_index, orientation], np.ones(3, np.int64)
            for axis in axes[:axis_count]:
                shape[axis] = min(
                    capacities[type_index, orientation, axis], counts[type_index] // shape.prod()
                )
            origin = np.where(is_mirrored, space.high - shape * size, space.low)
            cells = np.empty((shape.prod(), 3))
            cells[:, axes[::-1]] = np.indices([shape[axis] for axis in axes[::-1]]).reshape(3, -1).T
            type_indices, sizes = np.full(len(cells), type_index), np.tile(size, (len(cells), 1))
            yield Load(load.container, type_indices, origin + cells * size, sizes)


def _find_insertion_index(load: Load, block: Load, step_ends: Ints, prefix_count: int) -> int | None:
    """An index in the loading order after the boxes under and behind `block` and before those in front."""
    low, high = block.corners.min(axis=0), (block.corners + block.sizes).max(axis=0)
    overlaps = np.minimum(load.corners + load.sizes, high) - np.maximum(load.corners, low) > TOLERANCE
    is_in_lane = overlaps[:, Y] & overlaps[:, Z] & (load.container.loading == "door")
    is_behind = load.corners[:, X] < low[X]
    is_predecessor = (overlaps[:, X] & overlaps[:, Y]) | (is_in_lane & is_behind)
    min_index = max(int(np.flatnonzero(is_predecessor).max(initial=-1)) + 1, prefix_count)
    max_index = int(np.flatnonzero(is_in_lane & ~is_behind).min(initial=len(is_behind)))
    if min_index > max_index:
        return None
    # It follows the walls or layers that start before it, and splits no step where that is possible.
    depth = X if load.container.loading == "door" else Z
    index = max(min_index, int(np.flatnonzero(load.corners[:, depth] <= low[depth]).max(initial=-1)) + 1)
    return min(int(step_ends[step_ends.searchsorted(index)]) if index else 0, max_index)
