"""Blocks: nearly solid cuboids of boxes that one move places. The simplest is a grid of one box type."""

import math
import sys

import numpy as np

from packerhand.engine.constraints import BLOCK_FIELDS, initialize_block, limit_grid_boxes, limit_grid_layers
from packerhand.engine.constraints.orientation import ORIENTATIONS, get_oriented_size, is_orientation_allowed
from packerhand.engine.core.jit import inline_kernel, kernel
from packerhand.engine.core.records import Bin, Ints, Record, Records, X, Y, Z

MAX_BOX_TYPES = 8  # in one block
MAX_GRIDS = 20_000
_LARGE_BOX_PREFERENCE = 0.3
_GROWTH_FACTORS = (1.0, 1.25, 1.5, 2.0, 4.0, 1e9)

BLOCK = np.dtype(
    [
        ("size", np.int64, 3),
        ("heuristic_score", np.float32),  # the catalog's sort key
        ("tier", np.int32),
        *BLOCK_FIELDS,
        ("top", np.int64, 2),  # a flat rectangle that starts above its origin and can support other blocks
        ("min_box_extent", np.int64, 3),  # the minimum extent of its boxes along each axis
        ("box_count", np.int64),
        ("volume", np.float64),
        ("value", np.float64),
        ("priority", np.float64),
        ("sum_log_min_side", np.float64),  # over its boxes
        ("sum_log_max_side", np.float64),
        ("content_hash", np.int64),  # additive hash of its box counts
        ("box_type_count", np.int32),
        ("type_indices", np.int32, MAX_BOX_TYPES),
        ("box_counts", np.int32, MAX_BOX_TYPES),  # for each of `type_indices`
        ("child_indices", np.int32, 2),  # the two blocks of a composite block; -1 for a grid
        ("join_axis", np.int32),  # along which the second child follows the first; -1 for a grid
    ],
    align=True,
)
_NO_BLOCKS = np.empty(0, BLOCK)

Triple = tuple[int, int, int]


def make_grids(bin: Bin, box_types: Records, max_grids: int, spare_capacity: int) -> tuple[Records, int]:
    """Return an array of grid blocks followed by `spare_capacity` unused records, and the grid count.

    Where there would be over `max_grids`, the box count along each axis grows by a factor, not by one.
    """
    for growth in _GROWTH_FACTORS:
        max_count = sys.maxsize if growth == _GROWTH_FACTORS[-1] else max_grids
        if (count := _write_grids(bin, box_types, growth, max_count, _NO_BLOCKS)) < max_count:
            break
    blocks = np.empty(count + spare_capacity, BLOCK)
    return blocks, _write_grids(bin, box_types, growth, count, blocks)


@inline_kernel
def compute_block_score(block: Record) -> float:
    """The block's value, reduced if it is hollow, has an uneven top or consists of small boxes."""
    base_area = float(block.size[X]) * block.size[Y]
    fill, top_coverage = (
        block.volume / (base_area * block.size[Z]),
        float(block.top[X]) * block.top[Y] / base_area,
    )
    size_factor = math.exp(-_LARGE_BOX_PREFERENCE * math.log(block.box_count))
    return block.value * fill**15 * top_coverage**2 * size_factor


@inline_kernel
def hash_int64(number: int) -> int:
    number = (number + 1) * 0x2545F4914F6CDD1D
    return (number ^ (number >> 29)) * 0x5851F42D4C957F2D


@kernel
def _write_grids(bin: Bin, box_types: Records, growth: float, max_count: int, blocks: Records) -> int:
    """Returns the grid count, at most `max_count`. With empty `blocks` it only counts, which is faster."""
    count = 0
    for type_index in range(len(box_types)):
        box_type = box_types[type_index]
        for orientation in range(len(ORIENTATIONS)):
            if _is_distinct_orientation(box_type, orientation):
                box_size = get_oriented_size(box_type, orientation)
                count = _append_grids(bin, box_type, type_index, box_size, growth, max_count, blocks, count)
    return count


@inline_kernel
def _is_distinct_orientation(box_type: Record, orientation: int) -> bool:
    """Whether an orientation is allowed, and differs in size from the allowed ones before it."""
    size = get_oriented_size(box_type, orientation)
    for earlier in range(orientation):
        if is_orientation_allowed(box_type, earlier) and get_oriented_size(box_type, earlier) == size:
            return False
    return is_orientation_allowed(box_type, orientation)


@inline_kernel
def _append_grids(
    bin: Bin,
    box_type: Record,
    type_index: int,
    box_size: Triple,
    growth: float,
    max_count: int,
    blocks: Records,
    count: int,
) -> int:
    """Append the grids of one box type in one orientation. Returns the new block count."""
    max_boxes = limit_grid_boxes(bin, box_type)
    z_count, max_z_count = 1, min(max_boxes, limit_grid_layers(box_type), bin.height // box_size[Z])
    while z_count <= max_z_count:
        y_count, max_y_count = 1, min(max_boxes // z_count, bin.width // box_size[Y])
        while y_count <= max_y_count:
            x_count, max_x_count = 1, min(max_boxes // (z_count * y_count), bin.length // box_size[X])
            while x_count <= max_x_count:
                if count == max_count:
                    return count
                if len(blocks):
                    write_grid(blocks[count], box_type, type_index, box_size, (x_count, y_count, z_count))
                count += 1
                x_count = _get_next_count(x_count, max_x_count, growth)
            y_count = _get_next_count(y_count, max_y_count, growth)
        z_count = _get_next_count(z_count, max_z_count, growth)
    return count


@inline_kernel
def _get_next_count(count: int, max_count: int, growth: float) -> int:
    """`max_count` itself is never skipped."""
    return max(count + 1, min(int(count * growth), max_count))


@inline_kernel
def write_grid(block: Record, box_type: Record, type_index: int, box_size: Triple, counts: Triple) -> None:
    for axis in range(3):
        block.min_box_extent[axis] = box_size[axis]
        block.size[axis] = box_size[axis] * counts[axis]
    box_count = counts[X] * counts[Y] * counts[Z]
    block.top[X], block.top[Y] = block.size[X], block.size[Y]
    block.tier, block.box_count = box_type.tier, box_count
    block.volume = box_count * (float(box_size[X]) * box_size[Y]) * box_size[Z]
    block.value, block.priority = box_count * box_type.value, box_count * box_type.priority
    block.sum_log_min_side = box_count * math.log(min(*box_size))
    block.sum_log_max_side = box_count * math.log(max(*box_size))
    block.content_hash = box_count * hash_int64(type_index)
    block.box_type_count, block.type_indices[0], block.box_counts[0] = 1, type_index, box_count
    block.child_indices[0] = block.child_indices[1] = block.join_axis = -1
    block.heuristic_score = compute_block_score(block)
    initialize_block(block, box_type, counts)


@kernel
def write_boxes(
    blocks: Records, placements: Records, type_indices: Ints, corners: Ints, sizes: Ints, stack: Ints
) -> None:
    """Expand placed blocks into boxes. `stack` has a row (x, y, z, block) for each level of composition."""
    count = 0
    for placement in placements:
        first = count
        stack[0, X] = stack[0, Y] = stack[0, Z] = 0
        stack[0, 3] = placement.block
        depth = 0
        while depth >= 0:
            block = blocks[stack[depth, 3]]
            if block.join_axis < 0:
                count = _write_grid_boxes(block, stack[depth], type_indices, corners, sizes, count)
                depth -= 1
                continue
            for axis in range(3):
                stack[depth + 1, axis] = stack[depth, axis]
            stack[depth + 1, 3], stack[depth, 3] = block.child_indices[0], block.child_indices[1]
            stack[depth, block.join_axis] += blocks[block.child_indices[0]].size[block.join_axis]
            depth += 1
        for box in range(first, count):
            for axis in range(3):
                if axis != Z and placement.mirrored[axis]:
                    corners[box, axis] = placement.high[axis] - corners[box, axis] - sizes[box, axis]
                else:
                    corners[box, axis] += placement.low[axis]


@inline_kernel
def _write_grid_boxes(
    grid: Record, origin: Ints, type_indices: Ints, corners: Ints, sizes: Ints, first: int
) -> int:
    for box in range(grid.box_count):
        type_indices[first + box] = grid.type_indices[0]
        quotient = box
        for axis in range(3):
            side = grid.min_box_extent[axis]
            axis_count = grid.size[axis] // side
            corners[first + box, axis] = origin[axis] + quotient % axis_count * side
            sizes[first + box, axis] = side
            quotient //= axis_count
    return first + grid.box_count
