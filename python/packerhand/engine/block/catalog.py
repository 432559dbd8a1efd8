"""The catalog: every block for one bin, with bitset tables that find the blocks that fit a space."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from packerhand.engine.block.blocks import MAX_GRIDS, make_grids
from packerhand.engine.block.composite_blocks import add_composite_blocks
from packerhand.engine.block.handling import Handling, make_handling_grids
from packerhand.engine.constraints import ActiveConstraints, find_active_constraints
from packerhand.engine.constraints.obstacles import get_obstacles
from packerhand.engine.core.jit import inline_kernel, kernel
from packerhand.engine.core.records import Bin, Ints, Records, X, Y, Z, compute_total_weight
from packerhand.engine.objective import compute_priority_weight

WALL_COUNT = 6
MAX_BLOCKS = 10_000  # composite blocks are added only up to this total
STATIC_FEATURES = (
    "value",
    "boxes",
    "hollow",
    "flat_top",
    "box_shortest",
    "box_longest",
    "size_x",
    "size_y",
    "size_z",
)

# In units of `length_scale`:
MAX_CLOSED_GAP = 0.12  # a smaller gap counts as closed
_MIN_WASTED_GAP = 0.15  # a block that leaves a larger unusable gap is wasteful
_MIN_WASTED_HEIGHT = 0.5  # and so is one that leaves more height above what it can carry

_SIZE_BITS = 10  # blocks are indexed by this many leading bits of their sides
_GAP_BITS = 14  # and gaps by this many
_MAX_SAMPLE_SIZE = 128
_MIN_DENSITY = 1e-100

# glibc keeps freed memory up to twice the largest array yet freed. With less, every catalog would get new
# pages, whose faults cost a third of its time.
np.empty(16 << 20, np.uint8)

Bitsets = NDArray[np.uint64]  # the last axis holds a bit for each block


class Catalog(NamedTuple):
    bin: Bin
    box_types: Records  # with `stop` renumbered from 0
    blocks: Records  # by tier, then by descending heuristic score
    static_features: NDArray[np.float32]  # (block, feature): those that do not depend on the anchor
    oversize_masks: Bitsets  # (axis, extent >> size_shift): the blocks that are surely longer than the extent
    waste_masks: Bitsets  # (axis, extent >> size_shift): those that would leave much of it unusable
    out_of_stock_masks: Bitsets  # row `stock_rows[stock_starts[type] + count]`: those that need more boxes
    stock_starts: Ints
    stock_rows: Ints
    unusable_gaps: NDArray[np.int16]  # (axis, gap >> gap_shift): the part that no row of boxes can fill
    min_box_extent: Ints  # (axis,)
    gap_fit_log_counts: NDArray[np.float32]  # (axis, gap >> size_shift): of the blocks that nearly fill it
    sample_types: Ints  # indices of the box types that represent all in the features
    sample_sides: NDArray[np.float32]  # their sides, ascending, in units of `length_scale`
    size_shift: int
    gap_shift: int
    length_scale: float  # the side of a cube with the mean box volume
    priority_weight: float
    stop_count: int
    fixed_count: int  # placements that precede the blocks: the walls, then the obstacles
    active: ActiveConstraints
    density: float  # of all boxes together
    handling: Handling


def build_catalog(
    bin: Bin,
    box_types: Records,
    max_composite_blocks: int,
    handling: Handling | None = None,
    max_grids: int = MAX_GRIDS,
    fixed_counts: Ints | int = 0,
) -> Catalog:
    """With `handling`, only its blocks are made, and their values include the objective's second level.

    No block needs the `fixed_counts` boxes of each type that `place_fixed_boxes` will place.
    """
    active = find_active_constraints("block", bin, box_types)
    stops, box_types = sorted(set(box_types["stop"].tolist())), box_types.copy()
    box_types["stop"] = np.searchsorted(stops, box_types["stop"])
    free_types = box_types.copy()
    free_types["count"] -= fixed_counts
    blocks = _make_blocks(bin, free_types, max_grids, max_composite_blocks, handling)
    word_count = -(-len(blocks) // 64)
    max_side = max(bin[:3])
    size_shift, gap_shift = (max(max_side.bit_length() - bits, 0) for bits in (_SIZE_BITS, _GAP_BITS))
    size_row_count = (max_side >> size_shift) + 1
    counts = box_types["count"]
    stock_starts = np.zeros(len(box_types) + 1, np.int64)
    np.cumsum(counts + 1, out=stock_starts[1:])
    stock_rows = np.zeros(stock_starts[-1], np.int64)
    stock_row_count = _assign_stock_rows(blocks, stock_starts, stock_rows)
    length_scale = math.cbrt(_compute_mean_volume(box_types))
    density = compute_total_weight(box_types) / max(counts.sum(), 1) / length_scale**3
    sample_types = np.arange(0, len(box_types), len(box_types) // _MAX_SAMPLE_SIZE + 1)
    catalog = Catalog(
        bin=bin,
        box_types=box_types,
        blocks=blocks,
        static_features=np.empty((len(blocks), len(STATIC_FEATURES)), np.float32),
        oversize_masks=np.zeros((3, size_row_count, word_count), np.uint64),
        waste_masks=np.zeros((3, size_row_count, word_count), np.uint64),
        out_of_stock_masks=np.zeros((stock_row_count, word_count), np.uint64),
        stock_starts=stock_starts,
        stock_rows=stock_rows,
        unusable_gaps=np.ones((3, (max_side >> gap_shift) + 1), np.int16),
        min_box_extent=np.full(3, max_side + 1),
        gap_fit_log_counts=np.zeros((3, size_row_count), np.float32),
        sample_types=sample_types,
        sample_sides=(np.sort(box_types["sides"][sample_types]) / length_scale).astype(np.float32),
        size_shift=size_shift,
        gap_shift=gap_shift,
        length_scale=length_scale,
        priority_weight=compute_priority_weight(box_types),
        stop_count=len(stops),
        fixed_count=WALL_COUNT + len(get_obstacles(bin)),
        active=active,
        density=max(density, _MIN_DENSITY),
        handling=handling or Handling(),
    )
    _fill_tables(catalog)
    return catalog


@inline_kernel
def get_size_row(catalog: Catalog, extent: int) -> int:
    """The row for an extent or gap in the tables that are indexed by size."""
    return min(max(extent, 0) >> catalog.size_shift, catalog.oversize_masks.shape[1] - 1)


@inline_kernel
def get_unusable_gap(catalog: Catalog, axis: int, gap: int) -> int:
    return catalog.unusable_gaps[axis, max(gap, 0) >> catalog.gap_shift] << catalog.gap_shift


def _make_blocks(
    bin: Bin, box_types: Records, max_grids: int, max_composite_blocks: int, handling: Handling | None
) -> Records:
    if handling:
        blocks, grid_count = make_handling_grids(bin, box_types, handling, max_grids, max_composite_blocks)
    else:
        blocks, grid_count = make_grids(bin, box_types, max_grids, max_composite_blocks)
    count = grid_count
    if 0 < grid_count < min(len(blocks), MAX_BLOCKS):
        count = add_composite_blocks(bin, box_types, blocks[:MAX_BLOCKS], grid_count)
    order = np.lexsort((-blocks["heuristic_score"][:count], blocks["tier"][:count]))
    blocks = blocks.take(order)
    if count > grid_count:
        blocks["child_indices"] = np.argsort(order)[blocks["child_indices"]]
    return blocks


def _compute_mean_volume(box_types: Records) -> float:
    box_count = int(box_types["count"].sum())
    volumes = box_types["sides"].prod(axis=1, dtype=np.float64) * box_types["count"]
    return math.fsum(volumes.tolist()) / box_count if box_count else 1.0


@kernel
def _assign_stock_rows(blocks: Records, starts: Ints, rows: Ints) -> int:
    """Give each stock level of each box type a row; levels that allow the same blocks share one.

    Returns the row count.
    """
    for block in blocks:
        for slot in range(block.box_type_count):
            rows[starts[block.type_indices[slot]] + block.box_counts[slot]] = 1
    for type_index in range(1, len(starts) - 1):
        rows[starts[type_index]] = 1
    for level in range(1, len(rows)):
        rows[level] += rows[level - 1]
    return rows[-1] + 1 if len(rows) else 0


@kernel
def _fill_tables(catalog: Catalog) -> None:
    _compute_static_features(catalog)
    _mask_oversize_and_out_of_stock(catalog)
    if catalog.active.load_bearing:
        _mask_low_strength_blocks(catalog)
    for axis in range(3):
        _propagate_masks(catalog.oversize_masks[axis], 0, _get_last_row(catalog, axis))
        _compute_unusable_gaps(catalog, axis)
        _mask_wasteful_blocks(catalog, axis)
        _count_gap_fits(catalog, axis)
    rows, starts = catalog.stock_rows, catalog.stock_starts
    for index in range(len(catalog.box_types)):
        _propagate_masks(catalog.out_of_stock_masks, rows[starts[index]], rows[starts[index + 1] - 1])


@inline_kernel
def _get_last_row(catalog: Catalog, axis: int) -> int:
    """The row for the bin's own side. No block or space is longer, so later rows stay empty."""
    return get_size_row(catalog, (catalog.bin.length, catalog.bin.width, catalog.bin.height)[axis])


@inline_kernel
def _compute_static_features(catalog: Catalog) -> None:
    log_scale = math.log(catalog.length_scale)
    for index in range(len(catalog.blocks)):
        block, features = catalog.blocks[index], catalog.static_features[index]
        base_area = float(block.size[X]) * block.size[Y]
        features[0] = math.log(max(block.value / catalog.length_scale**3, 1e-9))
        features[1] = math.log(block.box_count)
        features[2] = 50 * (1 - block.volume / (base_area * block.size[Z]))
        features[3] = float(block.top[X]) * block.top[Y] / base_area
        features[4] = block.sum_log_min_side / block.box_count - log_scale
        features[5] = block.sum_log_max_side / block.box_count - log_scale
        for axis in range(3):
            features[6 + axis] = math.log(block.size[axis]) - log_scale


@inline_kernel
def _mask_oversize_and_out_of_stock(catalog: Catalog) -> None:
    """Set each block's bit in the last row of each table that excludes it."""
    for index in range(len(catalog.blocks)):
        block, word, bit = catalog.blocks[index], index >> 6, np.uint64(1 << (index & 63))
        for axis in range(3):
            row = (block.size[axis] >> catalog.size_shift) - 1
            if row >= 0:
                catalog.oversize_masks[axis, row, word] |= bit
        for slot in range(block.box_type_count):
            level = catalog.stock_starts[block.type_indices[slot]] + block.box_counts[slot]
            catalog.out_of_stock_masks[catalog.stock_rows[level - 1], word] |= bit


@inline_kernel
def _propagate_masks(table: Bitsets, first_row: int, last_row: int) -> None:
    """Make each row also exclude the blocks that later rows do."""
    for row in range(last_row, first_row, -1):
        for word in range(table.shape[1]):
            table[row - 1, word] |= table[row, word]


@inline_kernel
def _compute_unusable_gaps(catalog: Catalog, axis: int) -> None:
    """Fill `min_box_extent` and `unusable_gaps`, which starts as ones; 0 marks a sum of box extents."""
    unusable = catalog.unusable_gaps[axis]
    unusable[0], end = 0, len(unusable)  # every length from `end` on is such a sum
    for block in catalog.blocks:
        if block.box_count == 1:
            catalog.min_box_extent[axis] = min(catalog.min_box_extent[axis], block.size[axis])
            side = block.size[axis] >> catalog.gap_shift
            if unusable[side]:
                for start in range(side, end, side):  # in disjoint slices, so that the loop is vectorized
                    shorter, longer = unusable[start - side : start], unusable[start : start + side]
                    for length in range(len(longer)):
                        longer[length] &= shorter[length]
                while end and not unusable[end - 1]:
                    end -= 1
    for length in range(1, end):
        unusable[length] *= unusable[length - 1] + 1


@inline_kernel
def _mask_low_strength_blocks(catalog: Catalog) -> None:
    """A block is wasteful in a space that is much higher than the cargo that it can carry."""
    masks = catalog.waste_masks[Z]
    for index in range(len(catalog.blocks)):
        block = catalog.blocks[index]
        carried_height = max(block.max_top_pressure, 0.0) / catalog.density
        usable_height = block.size[Z] + carried_height + _MIN_WASTED_HEIGHT * catalog.length_scale
        if usable_height < catalog.bin.height:
            masks[int(usable_height) >> catalog.size_shift, index >> 6] |= np.uint64(1 << (index & 63))
    for row in range(1, _get_last_row(catalog, Z) + 1):
        for word in range(masks.shape[1]):
            masks[row, word] |= masks[row - 1, word]


@inline_kernel
def _mask_wasteful_blocks(catalog: Catalog, axis: int) -> None:
    """For each range of gaps that are mostly unusable, mask the blocks that leave one in each extent."""
    oversize, masks = catalog.oversize_masks[axis], catalog.waste_masks[axis]
    first_gap = 0
    for gap in range(1, len(masks)):
        if (
            get_unusable_gap(catalog, axis, gap << catalog.size_shift)
            > _MIN_WASTED_GAP * catalog.length_scale
        ):
            first_gap = first_gap or gap
        elif first_gap:
            for row in range(first_gap, _get_last_row(catalog, axis) + 1):
                above_min_size, above_max_size = oversize[max(row - gap, 0)], oversize[row - first_gap]
                for word in range(masks.shape[1]):
                    masks[row, word] |= above_min_size[word] & ~above_max_size[word]
            first_gap = 0


@inline_kernel
def _count_gap_fits(catalog: Catalog, axis: int) -> None:
    """Count the blocks of each size; then, for each gap, those that are slightly shorter."""
    counts = catalog.gap_fit_log_counts[axis]
    slack = int(MAX_CLOSED_GAP * catalog.length_scale) >> catalog.size_shift
    for block in catalog.blocks:
        counts[block.size[axis] >> catalog.size_shift] += 1
    for gap in range(_get_last_row(catalog, axis), -1, -1):
        count = 0.0
        for size in range(max(gap - slack, 0), gap + 1):
            count += counts[size] * (1 - (gap - size) / (slack + 1))
        counts[gap] = math.log1p(300 * count / max(len(catalog.blocks), 1))
