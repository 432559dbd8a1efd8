"""The moves of a state: a shortlist of feasible blocks for one anchor.

The shortlist takes the best-scored blocks of each class. A low-waste block leaves no gap that boxes cannot
fill; the best classes also close the space along one axis, or two.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe import numbers
from numpy.typing import NDArray

from packerhand.engine.block.anchor import (
    ANCHOR,
    NEIGHBOUR,
    find_neighbours,
    is_block_feasible,
    select_anchor,
)
from packerhand.engine.block.catalog import MAX_CLOSED_GAP, Bitsets, Catalog, get_size_row
from packerhand.engine.block.features import FEATURES
from packerhand.engine.block.spaces import deactivate_space, select_next_space
from packerhand.engine.block.state import State
from packerhand.engine.core.jit import inline_kernel
from packerhand.engine.core.records import Ints, Record, Records, X, Y, Z
from packerhand.engine.core.simd import LANES, allocate_lanes

MAX_MOVES = LANES  # that a policy chooses from
MAX_BRANCHING = 4 * LANES  # that a search may try
MAX_SHORTLIST = 8 * LANES  # that a value network chooses from
_MAX_NEIGHBOURS = 64

# Block classes, each a superset of those before it.
CLOSES_TWO, CLOSES_ONE, LOW_WASTE, FITTING = range(4)
_CUMULATIVE_QUOTAS = (0.45, 0.8, 0.9, 1.0)  # fractions of the shortlist

_count_trailing_zeros: Callable[..., Any] = numbers.trailing_zeros


class Moves(NamedTuple):
    anchor: Records  # one record
    neighbours: Records
    blocks: Ints  # the shortlist, as indices into the catalog
    class_masks: Bitsets
    features: NDArray[np.float32]  # (feature, lane), for sixteen moves at a time
    scores: NDArray[np.float32]  # (batch, lane)


def allocate_moves(catalog: Catalog) -> Moves:
    return Moves(
        anchor=np.zeros(1, ANCHOR),
        neighbours=np.empty(_MAX_NEIGHBOURS, NEIGHBOUR),
        blocks=np.empty(MAX_SHORTLIST, np.int64),
        class_masks=np.empty((FITTING + 1, catalog.out_of_stock_masks.shape[1]), np.uint64),
        features=allocate_lanes(len(FEATURES)),
        scores=allocate_lanes(MAX_SHORTLIST // LANES),
    )


@inline_kernel
def find_anchor(catalog: Catalog, state: State, moves: Moves) -> bool:
    """Select the next space that takes a block, and shortlist the first such block. False if none does."""
    while state.totals[0].remaining_box_count:
        index = select_next_space(state)
        if index < 0:
            break
        space = state.spaces[index]
        select_anchor(catalog, state, space, moves.anchor[0])
        _mask_fitting_blocks(catalog, state, moves.anchor[0], moves.class_masks[FITTING])
        if not _extend_shortlist(catalog, state, moves, FITTING, 0, 1):
            deactivate_space(catalog.bin, state, index)
            continue
        tier_difference = catalog.blocks[moves.blocks[0]].tier - math.floor(space.sort_key)
        if tier_difference <= 0:
            return True
        space.sort_key += tier_difference
    return False


@inline_kernel
def find_moves(catalog: Catalog, state: State, moves: Moves, limit: int) -> int:
    """Shortlist up to `limit` blocks for the next anchor. Returns their count; 0 ends the load."""
    return shortlist_moves(catalog, state, moves, limit) if find_anchor(catalog, state, moves) else 0


@inline_kernel
def shortlist_moves(catalog: Catalog, state: State, moves: Moves, limit: int) -> int:
    """The part of `find_moves` that follows a successful `find_anchor`."""
    find_neighbours(catalog, state, moves.anchor[0], moves.neighbours)
    _classify_blocks(catalog, moves.anchor[0], moves.class_masks)
    count = 1
    for block_class in range(FITTING + 1):
        class_limit = min(1 + int(limit * _CUMULATIVE_QUOTAS[block_class]), limit)
        count = _extend_shortlist(catalog, state, moves, block_class, count, class_limit)
    return count


@inline_kernel
def _mask_fitting_blocks(catalog: Catalog, state: State, anchor: Record, mask: Bitsets) -> None:
    too_long = catalog.oversize_masks[X, get_size_row(catalog, anchor.max_extent[X])]
    too_wide = catalog.oversize_masks[Y, get_size_row(catalog, anchor.max_extent[Y])]
    too_high = catalog.oversize_masks[Z, get_size_row(catalog, anchor.max_extent[Z])]
    for word in range(len(mask)):
        mask[word] = state.in_stock_mask[word] & ~(too_long[word] | too_wide[word] | too_high[word])


@inline_kernel
def _classify_blocks(catalog: Catalog, anchor: Record, class_masks: Bitsets) -> None:
    extent, slack = anchor.support_extent, int(MAX_CLOSED_GAP * catalog.length_scale) + 1
    closes_x = catalog.oversize_masks[X, get_size_row(catalog, extent[X] - slack)]
    closes_y = catalog.oversize_masks[Y, get_size_row(catalog, extent[Y] - slack)]
    closes_z = catalog.oversize_masks[Z, get_size_row(catalog, extent[Z] - slack)]
    wastes_x = catalog.waste_masks[X, get_size_row(catalog, extent[X])]
    wastes_y = catalog.waste_masks[Y, get_size_row(catalog, extent[Y])]
    wastes_z = catalog.waste_masks[Z, get_size_row(catalog, extent[Z])]
    for word in range(class_masks.shape[1]):
        low_waste = ~(wastes_x[word] | wastes_y[word] | wastes_z[word])
        x, y, z = closes_x[word], closes_y[word], closes_z[word]
        class_masks[CLOSES_TWO, word] = low_waste & (x & y | y & z | z & x)
        class_masks[CLOSES_ONE, word] = low_waste & (x | y | z)
        class_masks[LOW_WASTE, word] = low_waste


@inline_kernel
def _extend_shortlist(
    catalog: Catalog, state: State, moves: Moves, block_class: int, count: int, limit: int
) -> int:
    """Extend the shortlist from `count` towards `limit` with feasible blocks of a class, all of one tier."""
    fitting_mask, class_mask = moves.class_masks[FITTING], moves.class_masks[block_class]
    for word in range(len(fitting_mask)):
        untried = fitting_mask[word] & class_mask[word]
        while untried:
            bit = _count_trailing_zeros(untried)
            index = 64 * word + np.int64(bit)
            block = catalog.blocks[index]
            if count >= limit or (count and block.tier != catalog.blocks[moves.blocks[0]].tier):
                return count
            untried ^= np.uint64(1) << bit
            fitting_mask[word] ^= np.uint64(1) << bit
            if is_block_feasible(catalog, state, moves.anchor[0], block):
                moves.blocks[count] = index
                count += 1
    return count
