"""The layers with the most identical boxes in a rectangle. All lengths are integers, in grid units.

A layer is an array with a row (x, y, length, width) for each box. A pattern is the same with a row
(x, y, length, width, box length, box width) for each grid of boxes.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

import numpy as np

from packerhand.engine.core.records import Ints
from packerhand.search.layers import five_block
from packerhand.search.layers.five_block import FiveBlockTable, Rectangle
from packerhand.search.layers.l_shapes import improve_with_l_shapes
from packerhand.search.layers.raster import Raster, build_raster, find_raster_points, select_surrogate

# Beyond these, a pattern has one or two grids.
_MAX_BOXES_IN_ROW, _MAX_POINTS, _MAX_GUILLOTINE_CUTS = 200, 600, 20_000_000
_MAX_STRIP_ROWS = 50  # of the second of two grids


@lru_cache(maxsize=1024)
def compute_count_range(length: int, width: int, box_length: int, box_width: int) -> tuple[int, int]:
    """The box count of the best single grid, and an upper bound for any layer. This compiles nothing."""
    long, short = sides = max(box_length, box_width), min(box_length, box_width)
    grid_count = max((length // long) * (width // short), (length // short) * (width // long))
    area_bound = length * width // (long * short)
    if grid_count in (0, area_bound) or long == short or min(length, width) < long:
        return grid_count, grid_count
    if max(length, width) // short > _MAX_BOXES_IN_ROW:
        return grid_count, area_bound
    return grid_count, min(select_surrogate(length, width, sides)[1], area_bound)


def solve_layer(length: int, width: int, box_length: int, box_width: int) -> Ints:
    """The layer with the most boxes that is found, in few grids. Boxes may rotate by 90 degrees."""
    return to_layer(solve_pattern(length, width, box_length, box_width))


@lru_cache(maxsize=256)
def solve_pattern(
    length: int, width: int, box_length: int, box_width: int, use_l_shapes: bool = True
) -> Ints:
    """The pattern of `solve_layer`. L-shaped cuts take longer, and rarely add a box."""
    sides = max(box_length, box_width), min(box_length, box_width)
    grid_count, upper_bound = compute_count_range(length, width, *sides)
    if grid_count == upper_bound:
        return _fill_rectangles([(0, 0, length, width)], sides)
    if not (solved := _solve_rectangles(length, width, sides)):
        return max(_generate_strip_patterns(length, width, sides), key=count_boxes)
    if use_l_shapes and (rectangles := improve_with_l_shapes(*solved)):
        return _fill_rectangles(rectangles, sides)
    return next(_generate_five_block_patterns(*solved, sides))


def generate_alternatives(best: Ints, length: int, width: int) -> Iterator[Ints]:
    """`best`, then other patterns with as many boxes, those with the fewest grids first. Some are equal."""
    sides = int(best[0, 4:].max()), int(best[0, 4:].min())
    yield best
    if sides[0] != sides[1] and (solved := _solve_rectangles(length, width, sides)):
        rotated = _fill_rectangles([(0, 0, length, width)], (sides[1], sides[0]))
        if count_boxes(rotated) == count_boxes(best):
            yield rotated
        if solved[1].box_counts[-1, -1] == count_boxes(best):
            yield from _generate_five_block_patterns(*solved, sides)


def count_boxes(pattern: Ints) -> int:
    return int((pattern[:, 2:4] // pattern[:, 4:]).prod(axis=1).sum())


def to_layer(pattern: Ints) -> Ints:
    """The boxes of a pattern, grid by grid."""
    shapes = pattern[:, 2:4] // pattern[:, 4:]
    counts = shapes.prod(axis=1)
    grids = np.repeat(np.arange(len(pattern)), counts)
    cells = np.divmod(np.arange(counts.sum()) - (counts.cumsum() - counts)[grids], shapes[grids, 1])
    return np.hstack((pattern[grids, :2] + np.column_stack(cells) * pattern[grids, 4:], pattern[grids, 4:]))


@lru_cache(maxsize=4)
def _solve_rectangles(
    length: int, width: int, sides: tuple[int, int]
) -> tuple[Raster, FiveBlockTable] | None:
    """None if the rectangle has too many raster points."""
    if max(length, width) // sides[1] > _MAX_BOXES_IN_ROW:
        return None
    x, y = find_raster_points(length, *sides), find_raster_points(width, *sides)
    if max(len(x), len(y)) > _MAX_POINTS or len(x) * len(y) * (len(x) + len(y)) > _MAX_GUILLOTINE_CUTS:
        return None
    raster = build_raster(x, y, sides)
    return raster, five_block.solve_rectangles(raster, sides)


def _generate_five_block_patterns(
    raster: Raster, table: FiveBlockTable, sides: tuple[int, int]
) -> Iterator[Ints]:
    x, y = len(raster.x.points) - 1, len(raster.y.points) - 1
    for cuts in five_block.list_divisions(raster, table).tolist():
        yield _fill_rectangles(five_block.generate_grids(raster, table, x, y, cuts), sides)


def _generate_strip_patterns(length: int, width: int, sides: tuple[int, int]) -> Iterator[Ints]:
    for row_count, side in product(range(_MAX_STRIP_ROWS), sides):
        if (cut := row_count * side) <= length:
            yield _fill_rectangles([(0, 0, cut, width), (cut, 0, length - cut, width)], sides)
        if cut <= width:
            yield _fill_rectangles([(0, 0, length, cut), (0, cut, length, width - cut)], sides)


def _fill_rectangles(rectangles: Iterable[Rectangle], sides: tuple[int, int]) -> Ints:
    """A read-only pattern with the best grid in each rectangle. In a tie, `sides[0]` lies along x."""
    rows = []
    for x, y, length, width in rectangles:
        along, across = max(sides, sides[::-1], key=lambda size: (length // size[0]) * (width // size[1]))
        if length >= along and width >= across:
            rows.append((x, y, length - length % along, width - width % across, along, across))
    pattern = np.array(rows, np.int64).reshape(-1, 6)
    pattern.flags.writeable = False
    return pattern
