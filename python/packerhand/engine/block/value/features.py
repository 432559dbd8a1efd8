"""The features of an empty space, from which the value network predicts the volume that it will lose.

Lengths are in units of the mean box's side. Counts, and the first block of a class, refer to the blocks in
stock that fit the space. Any change needs new value networks.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numba import types
from numba.cpython.unsafe import numbers

from packerhand.engine.block.catalog import MAX_CLOSED_GAP, Bitsets, Catalog, get_size_row, get_unusable_gap
from packerhand.engine.block.features.geometry import compute_fitting_fraction
from packerhand.engine.block.state import State
from packerhand.engine.core.geometry import compute_bin_volume, compute_overlap
from packerhand.engine.core.jit import as_int64, inline_kernel, intrinsic
from packerhand.engine.core.records import Record, X, Y, Z
from packerhand.engine.core.simd import Table, load, store

_FOR_EACH_AXIS = (
    "extent",  # at most 4
    "log_extent",
    "inverse_extent",
    "unusable",  # the fraction of the extent that no row of boxes can fill
    "gap_fit_count",  # the logarithm of the number of blocks that nearly fill it
    "first_block_span",  # the fraction of it that the first block takes
)
_SHAPE = (
    "own_fraction",  # of its volume, that no larger space covers
    "log_own_volume",
    "level",
    "walls_x",  # that it touches
    "walls_y",
    "lower_rim",  # the length that it shares with lower spaces, relative to half its perimeter
    "higher_rim",
    "fitting_box_fraction",
)
_BLOCK_VOLUMES = ("first_block", "first_low_waste_block", "first_block_closing_two")  # fractions of it
_BLOCK_COUNTS = (  # logarithms
    "blocks",
    "single_boxes",
    "closing_height",
    "closing_floor",
    "closing_all",
    "low_waste",
    "low_waste_closing_x_or_y",
    "low_waste_closing_two",
)
_CONTEXT = (  # equal for all spaces of a state
    "fill",
    "demand",  # the volume of all spaces, as a fraction of that and the remaining boxes' volume
    "variety",
    "remaining_min_side",
    "remaining_max_side",
    "log_box_count",
    "log_small_box_count",
    "log_typical_volume",  # of the remaining boxes, weighted by volume
    "log_block_count",
    "log_open_volume",
    "log_space_count",
)
_CONSTRAINTS = (  # zero unless the constraint is active
    "door_header",  # the fraction of its length that is near the door, over its height
    "floor_weakness",  # these three compare the height of cargo that its floor can carry with 1.5 times
    "unloadable_fraction",  # its own height, with its own height, and with that of two boxes
    "unloadable_boxes",
    "unstackable_fraction",  # these three describe the remaining boxes
    "excess_density",
    "box_weakness",
    "closed_to_last_stop",  # the fraction that is above or in front of blocks of earlier stops
    "closed_to_first_stop",  # and behind blocks of later ones
    "door_distance",
    "last_stop_fraction",  # of the remaining volume, if other stops remain too
)
_AXES = tuple(f"{name}_{axis}" for name in _FOR_EACH_AXIS for axis in "xyz")
SPACE_FEATURES = (*_AXES, *_SHAPE, *_BLOCK_VOLUMES, *_BLOCK_COUNTS, *_CONTEXT, *_CONSTRAINTS)

_EXTENT, _LOG_EXTENT, _INVERSE_EXTENT, _UNUSABLE, _GAP_FIT_COUNT, _FIRST_BLOCK_SPAN = range(0, len(_AXES), 3)
_OWN_FRACTION, _LOG_OWN_VOLUME, _LEVEL, _WALLS_X, _WALLS_Y, _LOWER_RIM, _HIGHER_RIM, _FITTING_BOXES = map(
    SPACE_FEATURES.index, _SHAPE
)
_BLOCK_VOLUME_ROWS, _BLOCK_COUNT_ROWS, _CONTEXT_ROWS = (
    SPACE_FEATURES.index(names[0]) for names in (_BLOCK_VOLUMES, _BLOCK_COUNTS, _CONTEXT)
)
(
    _DOOR_HEADER,
    _FLOOR_WEAKNESS,
    _UNLOADABLE_FRACTION,
    _UNLOADABLE_BOXES,
    _UNSTACKABLE_FRACTION,
    _EXCESS_DENSITY,
    _BOX_WEAKNESS,
    _CLOSED_TO_LAST_STOP,
    _CLOSED_TO_FIRST_STOP,
    _DOOR_DISTANCE,
    _LAST_STOP_FRACTION,
) = map(SPACE_FEATURES.index, _CONSTRAINTS)
SPACE_FEATURE_COUNT = len(SPACE_FEATURES)

_STRONG_BOX_LOAD = 12  # in boxes of its own volume and the mean density

_count_trailing_zeros: Callable[..., Any] = numbers.trailing_zeros


@intrinsic
def _count_bits(typing: Any, word: Any) -> Any:
    return types.int64(types.uint64), lambda context, builder, signature, args: builder.ctpop(args[0])


@inline_kernel
def _compute_log(number: float) -> float:
    """In single precision, which is faster."""
    return math.log(np.float32(number))


@inline_kernel
def count_active_space_features(catalog: Catalog) -> int:
    """How many of the first features can be other than zero."""
    active = catalog.active
    return SPACE_FEATURE_COUNT if active.load_bearing or active.unloading_order else _FLOOR_WEAKNESS


@inline_kernel
def describe_context(
    catalog: Catalog, state: State, space_count: int, open_volume: float, features: Table
) -> tuple[int, int]:
    """Write the features that all spaces share. Returns the first and last stop of the remaining boxes."""
    totals, unit_volume = state.totals[0], catalog.length_scale**3
    block_count, first_stop, last_stop = 0, catalog.stop_count, 0
    for word in state.in_stock_mask:
        block_count += _count_bits(word)
    volume = squared_volume = small_count = unstackable_volume = weight = strong_volume = 0.0
    for type_index in catalog.sample_types:
        count, box_type = state.remaining_counts[type_index], catalog.box_types[type_index]
        if count:
            box_volume = float(box_type.sides[X]) * box_type.sides[Y] * box_type.sides[Z]
            volume += count * box_volume
            squared_volume += count * box_volume**2
            small_count += count * max(1 - box_volume / unit_volume, 0.0) ** 2
            first_stop, last_stop = min(first_stop, box_type.stop), max(last_stop, box_type.stop)
            if catalog.active.load_bearing:
                unstackable_volume += count * box_volume * (box_type.max_load == 0)
                weight += count * box_type.weight
                strong_volume += count * min(
                    box_type.max_load / catalog.density / _STRONG_BOX_LOAD, box_volume
                )
    volume, log_scale = max(volume, 1.0), math.log(catalog.length_scale)
    context = (
        totals.volume / compute_bin_volume(catalog.bin),
        open_volume / (open_volume + totals.remaining_volume),
        totals.remaining_type_count / totals.remaining_box_count,
        totals.remaining_log_min_side / totals.remaining_box_count - log_scale,
        totals.remaining_log_max_side / totals.remaining_box_count - log_scale,
        math.log(totals.remaining_box_count),
        math.log(1 + small_count),
        math.log(0.1 + squared_volume / volume / unit_volume),
        math.log(1 + block_count),
        math.log(1 + open_volume / unit_volume),
        math.log(space_count),
    )
    for offset, value in enumerate(context):
        store(features, _CONTEXT_ROWS + offset, value)
    if catalog.active.load_bearing:
        store(features, _UNSTACKABLE_FRACTION, unstackable_volume / volume)
        store(features, _EXCESS_DENSITY, min(weight / volume / catalog.density, 3.0) - 1)
        store(features, _BOX_WEAKNESS, 1 - strong_volume / volume)
    last_stop_volume = state.later_stop_volume[last_stop - 1] if first_stop < last_stop else 0.0
    store(features, _LAST_STOP_FRACTION, min(last_stop_volume / totals.remaining_volume, 1.0))
    return first_stop, last_stop


@inline_kernel
def describe_shape(
    catalog: Catalog, state: State, space: Record, own_volume: float, features: Table, lane: int
) -> None:
    """Write a space's features, except those of blocks and constraints. `finish_shapes` must follow."""
    bin, scale, volume = catalog.bin, catalog.length_scale, 1.0
    for axis in range(3):
        extent = space.high[axis] - space.low[axis]
        volume *= extent
        features[_EXTENT + axis, lane] = extent / scale
        features[_LOG_EXTENT + axis, lane] = _compute_log(extent / scale)
        features[_UNUSABLE + axis, lane] = get_unusable_gap(catalog, axis, extent) / extent
        features[_GAP_FIT_COUNT + axis, lane] = catalog.gap_fit_log_counts[
            axis, get_size_row(catalog, extent)
        ]
    features[_OWN_FRACTION, lane] = own_volume / volume
    features[_LOG_OWN_VOLUME, lane] = _compute_log(0.1 + own_volume / scale**3)
    features[_LEVEL, lane] = space.low[Z] / bin.height
    features[_WALLS_X, lane] = (space.low[X] == 0) + (space.high[X] == bin.length)
    features[_WALLS_Y, lane] = (space.low[Y] == 0) + (space.high[Y] == bin.width)
    lower_rim = higher_rim = 0
    for index in range(state.totals[0].space_count):
        other = state.spaces[index]
        x, y = compute_overlap(space, other, X), compute_overlap(space, other, Y)
        rim = max(x, y) * (min(x, y) == 0)
        lower_rim += rim * (other.low[Z] < space.low[Z])
        higher_rim += rim * (other.low[Z] > space.low[Z])
    half_perimeter = space.high[X] - space.low[X] + space.high[Y] - space.low[Y]
    features[_LOWER_RIM, lane] = min(lower_rim / half_perimeter, 2.0)
    features[_HIGHER_RIM, lane] = min(higher_rim / half_perimeter, 2.0)


@inline_kernel
def finish_shapes(catalog: Catalog, state: State, features: Table) -> None:
    """Write the features that follow from the extents, for all lanes at once."""
    extents = load(features, _EXTENT + X), load(features, _EXTENT + Y), load(features, _EXTENT + Z)
    store(features, _FITTING_BOXES, compute_fitting_fraction(catalog, state, extents))
    for axis in range(3):
        store(features, _EXTENT + axis, min(extents[axis], 4.0))
        store(features, _INVERSE_EXTENT + axis, min(1.0 / extents[axis], 4.0))


@inline_kernel
def describe_blocks(
    catalog: Catalog, state: State, space: Record, single_box_mask: Bitsets, features: Table, lane: int
) -> None:
    """Write the features of the blocks that fit a space; the classes are those of `moves.py`."""
    extent = space.high[X] - space.low[X], space.high[Y] - space.low[Y], space.high[Z] - space.low[Z]
    too_long, closes_x, wastes_x = _get_masks(catalog, X, extent[X])
    too_wide, closes_y, wastes_y = _get_masks(catalog, Y, extent[Y])
    too_high, closes_z, wastes_z = _get_masks(catalog, Z, extent[Z])
    first = first_low_waste = first_two = -1
    block_count = single_count = height_count = floor_count = all_count = 0
    low_waste_count = side_count = two_count = 0
    for word in range(len(single_box_mask)):
        fits = state.in_stock_mask[word] & ~(too_long[word] | too_wide[word] | too_high[word])
        if fits:
            x, y, z = fits & closes_x[word], fits & closes_y[word], fits & closes_z[word]
            low_waste = fits & ~(wastes_x[word] | wastes_y[word] | wastes_z[word])
            closes_two = low_waste & (x & y | y & z | z & x)
            first = _update_first_index(first, word, fits)
            first_low_waste = _update_first_index(first_low_waste, word, low_waste)
            first_two = _update_first_index(first_two, word, closes_two)
            block_count += _count_bits(fits)
            single_count += _count_bits(fits & single_box_mask[word])
            height_count += _count_bits(z)
            floor_count += _count_bits(x & y)
            all_count += _count_bits(x & y & z)
            low_waste_count += _count_bits(low_waste)
            side_count += _count_bits(low_waste & (x | y))
            two_count += _count_bits(closes_two)
    for axis in range(3):
        size = catalog.blocks[first].size[axis] if first >= 0 else 0
        features[_FIRST_BLOCK_SPAN + axis, lane] = size / extent[axis]
    for offset, index in enumerate((first, first_low_waste, first_two)):
        volume = catalog.blocks[index].volume if index >= 0 else 0.0
        features[_BLOCK_VOLUME_ROWS + offset, lane] = volume / (float(extent[X]) * extent[Y] * extent[Z])
    for offset, count in enumerate(
        (
            block_count,
            single_count,
            height_count,
            floor_count,
            all_count,
            low_waste_count,
            side_count,
            two_count,
        )
    ):
        features[_BLOCK_COUNT_ROWS + offset, lane] = _compute_log(1 + count)


@inline_kernel
def _get_masks(catalog: Catalog, axis: int, extent: int) -> tuple[Bitsets, Bitsets, Bitsets]:
    """The blocks that exceed an extent, that at least close it, and that waste much of it."""
    row = get_size_row(catalog, extent)
    closing_row = get_size_row(catalog, extent - int(MAX_CLOSED_GAP * catalog.length_scale) - 1)
    oversize = catalog.oversize_masks
    return oversize[axis, row], oversize[axis, closing_row], catalog.waste_masks[axis, row]


@inline_kernel
def _update_first_index(first_index: int, word: int, mask: np.uint64) -> int:
    return 64 * word + as_int64(_count_trailing_zeros(mask)) if first_index < 0 and mask else first_index


@inline_kernel
def describe_constraints(
    catalog: Catalog, state: State, space: Record, stops: tuple[int, int], features: Table, lane: int
) -> None:
    """`stops` is the result of `describe_context`."""
    bin, scale = catalog.bin, catalog.length_scale
    length, width = space.high[X] - space.low[X], space.high[Y] - space.low[Y]
    height = space.high[Z] - space.low[Z]
    if catalog.active.door_header:
        near_door = max(space.high[X] - max(bin.length - 1.5 * scale, space.low[X]), 0.0)
        features[_DOOR_HEADER, lane] = near_door / length * min(scale / height, 2.0)
    if catalog.active.load_bearing:
        carried_height = space.max_floor_pressure / catalog.density
        features[_FLOOR_WEAKNESS, lane] = max(1.5 - carried_height / height, 0.0)
        features[_UNLOADABLE_FRACTION, lane] = max(1 - carried_height / height, 0.0)
        features[_UNLOADABLE_BOXES, lane] = max(2 - carried_height / scale, 0.0)
    if catalog.active.unloading_order:
        closed_to_last = closed_to_first = 0.0
        for index in range(catalog.fixed_count, state.totals[0].placement_count):
            placement = state.placements[index]
            shared_width = compute_overlap(space, placement, Y) / width
            if shared_width > 0:
                stop = catalog.blocks[placement.block].stop
                floor = shared_width * max(compute_overlap(space, placement, X), 0) / length
                face = (
                    shared_width * max(compute_overlap(space, placement, Z), 0) / height * bin.is_door_loaded
                )
                closed_to_last += (stop < stops[1]) * (floor + face * (placement.low[X] < space.low[X]))
                closed_to_first += (stop > stops[0]) * face * (placement.low[X] > space.low[X])
        features[_CLOSED_TO_LAST_STOP, lane] = min(closed_to_last, 1.0)
        features[_CLOSED_TO_FIRST_STOP, lane] = min(closed_to_first, 1.0)
        features[_DOOR_DISTANCE, lane] = 1 - space.low[X] / bin.length
