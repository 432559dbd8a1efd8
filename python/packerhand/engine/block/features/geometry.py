"""Features of the gaps that a block leaves in its space, and of its contact with walls and blocks."""

import numpy as np

from packerhand.engine.block.anchor import MAX_NEIGHBOUR_DISTANCE
from packerhand.engine.block.catalog import Catalog
from packerhand.engine.block.features import layout
from packerhand.engine.block.features.layout import LENGTH_TOLERANCE, Sizes
from packerhand.engine.block.state import State
from packerhand.engine.core.jit import inline_kernel
from packerhand.engine.core.records import Record, Records, X, Y, Z
from packerhand.engine.core.simd import Lanes, Table, add_to_row, broadcast, load, select_if_less_equal, store


@inline_kernel
def compute_contact_features(neighbours: Records, sizes: Sizes, scale: np.float32, features: Table) -> None:
    for row in range(layout.TOUCHING, layout.ALIGNED + 3):
        store(features, row, 0.0)
    for neighbour in neighbours:
        _add_neighbour(neighbour, sizes, scale, features)

    contact = broadcast(0.0)
    for axis in range(3):
        width, height = sizes[(axis + 1) % 3], sizes[(axis + 2) % 3]
        contact += load(features, layout.TOUCHING + axis)
        per_area, per_rim = 1.0 / (width * height), 1.0 / (width + height)
        for row, scale_factor in (
            (layout.TOUCHING, per_area),
            (layout.FLUSH, per_rim),
            (layout.ALIGNED, per_rim),
        ):
            store(features, row + axis, load(features, row + axis) * scale_factor)
    store(
        features, layout.CONTACT, contact / (sizes[X] * sizes[Y] + sizes[Y] * sizes[Z] + sizes[Z] * sizes[X])
    )


@inline_kernel
def _add_neighbour(neighbour: Record, sizes: Sizes, scale: np.float32, features: Table) -> None:
    """Add the area and the rim that blocks share with a neighbour."""
    facing = neighbour.facing
    start, end = neighbour.start[facing], neighbour.end[facing]
    gap = broadcast(-end) * scale if end <= 0 else broadcast(start) * scale - sizes[facing]
    u, v = (facing + 1) % 3, (facing + 2) % 3
    shared_u, step_u = _compute_overlap(neighbour, u, sizes[u], scale)
    shared_v, step_v = _compute_overlap(neighbour, v, sizes[v], scale)
    add_to_row(features, layout.TOUCHING + facing, _compute_proximity(gap) * shared_u * shared_v)
    add_to_row(features, layout.FLUSH + u, select_if_less_equal(gap + step_u, LENGTH_TOLERANCE, shared_v))
    add_to_row(features, layout.FLUSH + v, select_if_less_equal(gap + step_v, LENGTH_TOLERANCE, shared_u))
    add_to_row(features, layout.ALIGNED + u, _compute_proximity(gap) * _compute_proximity(step_u) * shared_v)
    add_to_row(features, layout.ALIGNED + v, _compute_proximity(gap) * _compute_proximity(step_v) * shared_u)


@inline_kernel
def _compute_overlap(neighbour: Record, axis: int, size: Lanes, scale: np.float32) -> tuple[Lanes, Lanes]:
    """The length that blocks share with a neighbour along an axis, and the step between their far ends."""
    start, end = neighbour.start[axis], neighbour.end[axis]
    far_end = broadcast(end) * scale
    return max(min(size, far_end) - broadcast(max(start, 0)) * scale, 0.0), max(
        far_end - size, size - far_end
    )


@inline_kernel
def _compute_proximity(distance: Lanes) -> Lanes:
    return max(1.0 - distance * (1 / MAX_NEIGHBOUR_DISTANCE), 0.0)


@inline_kernel
def compute_gap_features(anchor: Record, sizes: Sizes, scale: np.float32, features: Table) -> None:
    space_fraction = usable_fraction = broadcast(1.0)
    for axis in range(3):
        support_extent = broadcast(anchor.support_extent[axis]) * scale
        span, unusable = sizes[axis] / support_extent, load(features, layout.UNUSABLE + axis) * scale
        store(features, layout.SPAN + axis, span)
        store(features, layout.UNUSABLE + axis, min(unusable, 2.0))
        store(
            features, layout.FIT_TIGHTNESS + axis, 1.0 / (1.0 + 8.0 * max(support_extent - sizes[axis], 0.0))
        )
        space_fraction = space_fraction * span
        usable_fraction = usable_fraction * (1.0 - unusable / support_extent)
    store(features, layout.SPACE_FRACTION, space_fraction)
    store(features, layout.USABLE_FRACTION, usable_fraction)


@inline_kernel
def compute_fitting_fractions(
    catalog: Catalog, state: State, anchor: Record, sizes: Sizes, scale: np.float32, features: Table
) -> None:
    x, y, z = (
        broadcast(anchor.support_extent[X]) * scale,
        broadcast(anchor.support_extent[Y]) * scale,
        broadcast(anchor.support_extent[Z]) * scale,
    )
    top_x, top_y = (sizes[X], sizes[Y]) if catalog.bin.min_support > 0 else (x, y)
    residual_spaces = (x - sizes[X], y, z), (x, y - sizes[Y], z), (top_x, top_y, z - sizes[Z])
    for axis, extents in enumerate(residual_spaces):
        store(features, layout.FITTING_BOX_FRACTION + axis, compute_fitting_fraction(catalog, state, extents))


@inline_kernel
def compute_fitting_fraction(catalog: Catalog, state: State, extents: Sizes) -> Lanes:
    """The fraction of the remaining boxes that fit a space in some orientation."""
    space, fitting_count, box_count = _sort_sides(*extents), broadcast(0.0), 0
    for index in range(len(catalog.sample_types)):
        count = state.remaining_counts[catalog.sample_types[index]]
        box_count += count
        fitting_count += _count_if_fits(catalog.sample_sides[index], space, count)
    return fitting_count / max(box_count, 1)


@inline_kernel
def _sort_sides(a: Lanes, b: Lanes, c: Lanes) -> Sizes:
    """The sides of a space, shortest first, with a margin for rounding."""
    a, b = min(a, b), max(a, b)
    return min(a, c) + LENGTH_TOLERANCE, max(a, min(b, c)) + LENGTH_TOLERANCE, max(b, c) + LENGTH_TOLERANCE


@inline_kernel
def _count_if_fits(sides: Table, space: Sizes, boxes: int) -> Lanes:
    return select_if_less_equal(
        sides[0],
        space[0],
        select_if_less_equal(sides[1], space[1], select_if_less_equal(sides[2], space[2], boxes)),
    )
