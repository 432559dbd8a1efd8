"""Towers: slender stacks that nothing holds from the sides. Their surroundings are packed again, lower."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from packerhand.engine.core.records import Bin, Ints, Packing, X, Y, Z
from packerhand.search.instance import Pattern

_MAX_SLENDERNESS = 2.5  # the height of a stack above its row, in its own widths
_MIN_ROW_OCCUPANCY = 0.6  # of the bin's width; an emptier row leaves a stack room to fall
_MAX_CONTACT_GAP = 0.5  # to a neighbour that holds a stack, in the stack's widths
_MAX_PAIRS = 4_000_000
_CLUSTER_RADIUS = 0.3  # along x, in widths of the bin
# Each region's reach from a tower along x, in widths of the bin, and the fill of the space under its ceiling.
_REGIONS = ((0.6, 0.76), (0.6, 0.88), (1.1, 0.76), (1.1, 0.86), (1.9, 0.8), (1.9, 0.9))
_MAX_SIMPLE_FILL = 0.8  # a fuller region is tight
_MAX_FILL = 0.92


def find_towers(pattern: Pattern, bin: Bin) -> Ints:
    """The boxes that top a slender stack which is in a mostly empty row across the bin, or stands alone."""
    packing = pattern.packing._replace(
        corners=pattern.packing.corners + np.array((*pattern.shift, 0), np.int64)
    )
    return np.union1d(_find_towers_along(packing, bin, X), _find_towers_along(packing, bin, Y))


def _find_towers_along(packing: Packing, bin: Bin, axis: int) -> Ints:
    """Tests the row along `axis` that lies as far under each box's top as makes a stack slender."""
    low, high, across = packing.corners, packing.corners + packing.sizes, X + Y - axis
    levels = high[:, Z] - _MAX_SLENDERNESS * packing.sizes[:, axis]
    indices = np.flatnonzero((levels > 0) & (low[:, Z] > 0))
    indices = indices[np.argsort(-high[indices, X], kind="stable")[: _MAX_PAIRS // len(low)]]
    centres, levels = (low + high)[indices, across, None] // 2, levels[indices, None].astype(np.int64)
    is_in_row = (low[:, across] <= centres) & (centres < high[:, across])
    rows, others = np.nonzero(is_in_row & (low[:, Z] <= levels) & (levels < high[:, Z]))
    starts, ends, sides = low[indices, axis], high[indices, axis], packing.sizes[indices, axis]
    gaps = np.stack((starts, bin[axis] - ends))  # on each side, to the nearest wall or box
    max_gaps = _MAX_CONTACT_GAP * sides
    is_held = (starts <= max_gaps) & (axis == X)  # by the back wall
    distances = np.stack((starts[rows] - high[others, axis], low[others, axis] - ends[rows]))
    is_beside = distances + packing.sizes[others, axis] > max_gaps[rows]  # or under it, and wider
    np.minimum.at(gaps, (is_beside.nonzero()[0], rows[is_beside.nonzero()[1]]), distances[is_beside])
    is_held[rows[(is_beside & (distances <= max_gaps[rows])).any(axis=0)]] = True
    is_tower = ~is_held & (gaps.max(axis=0) > sides)
    if axis == Y:
        is_tower |= np.bincount(rows, packing.sizes[others, Y], len(indices)) < _MIN_ROW_OCCUPANCY * bin.width
    return indices[is_tower]


class Region(NamedTuple):
    is_inside: NDArray[np.bool_]  # for each box
    ceiling: int
    is_tight: bool
    tower_count: int  # of boxes in the cluster that it is for


def generate_lower_regions(packing: Packing, bin: Bin, towers: Ints) -> Iterator[Region]:
    """For each cluster of `towers`, the largest first: its own boxes, then ever larger surroundings."""
    centres, heights = packing.corners[:, X] + packing.sizes[:, X] / 2, packing.sizes[:, Z]
    volumes, radius = packing.sizes.prod(axis=1, dtype=np.float64), _CLUSTER_RADIUS * bin.width
    towers = towers[np.argsort(centres[towers], kind="stable")]
    while len(xs := centres[towers]):
        centre = xs[(xs.searchsorted(xs + radius) - xs.searchsorted(xs - radius)).argmax()]
        cluster, towers = towers[abs(xs - centre) <= radius], towers[abs(xs - centre) > radius]
        min_top = int((packing.corners[cluster, Z] + heights[cluster]).min())
        yield Region(np.isin(np.arange(len(centres)), cluster), min_top - 1, False, len(cluster))
        for reach, fill in _REGIONS:
            start, end = max(centre - reach * bin.width, 0), min(centre + reach * bin.width, bin.length)
            is_inside = (start <= centres) & (centres <= end)
            level = volumes[is_inside].sum() / ((end - start) * bin.width)
            ceiling = min(max(int(level / fill), int(heights[is_inside].max())), bin.height)
            if level <= _MAX_FILL * ceiling:
                yield Region(is_inside, ceiling, bool(level > _MAX_SIMPLE_FILL * ceiling), len(cluster))
