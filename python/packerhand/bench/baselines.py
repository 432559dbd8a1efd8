"""Baseline packing heuristics."""

from collections.abc import Callable

import numpy as np

from packerhand.engine.block.simulator import BlockSimulator
from packerhand.engine.constraints.orientation import tabulate_orientations
from packerhand.engine.core.records import Bin, Ints, Packing, Records, X, Y, Z

Size = tuple[int, int, int]


def run_episode(
    bin: Bin,
    box_types: Records,
    select_move: Callable[[BlockSimulator], int],
    use_composite_blocks: bool = True,
) -> Packing:
    simulator = BlockSimulator(bin, box_types, use_composite_blocks)
    while len(simulator.move_features):
        simulator.step(select_move(simulator))
    return simulator.to_packing()


def select_largest_block(simulator: BlockSimulator) -> int:
    return int(simulator.move_sizes.prod(axis=1, dtype=np.float64).argmax())


def pack_bottom_back_left(bin: Bin, box_types: Records) -> Packing:
    """Place boxes by decreasing volume, fully supported, at the feasible position with minimum (z, x, y).

    Ties go to the lowest orientation. A box with no feasible position is skipped.
    """
    height_map = _HeightMap(bin)
    oriented_sizes, is_allowed = tabulate_orientations(box_types)
    placed: list[tuple[int, Size, Size]] = []
    for type_index in np.argsort(-box_types["sides"].prod(axis=1), kind="stable").tolist():
        orientations = sorted(set(map(tuple, oriented_sizes[type_index][is_allowed[type_index]].tolist())))
        for _ in range(box_types["count"][type_index]):
            options = [
                (position, size) for size in orientations if (position := height_map.find_position(size))
            ]
            if not options:
                break
            (z, x, y), size = min(options, key=lambda option: (option[0], option[1][Z]))
            height_map.place_box((x, y, z), size)
            placed.append((type_index, (x, y, z), size))
    indices, corners, sizes = (np.array([box[part] for box in placed], np.int64) for part in range(3))
    return Packing(indices, corners.reshape(-1, 3), sizes.reshape(-1, 3))


class _HeightMap:
    """The height of the load, over a grid that has a line wherever a box begins or ends."""

    def __init__(self, bin: Bin) -> None:
        self._ceiling = bin.height
        self._lines = [np.array([0, bin.length]), np.array([0, bin.width])]
        self._heights = np.zeros((1, 1), np.int64)
        self._update_step_tables()

    def find_position(self, size: Size) -> Size | None:
        """The least (z, x, y) at which a box of this size lies flat."""
        (x, x_end), (y, y_end) = (self._get_cell_spans(axis, size[axis]) for axis in (X, Y))
        x, x_end = x[:, None], x_end[:, None]
        steps = _sum_rectangle(self._steps[X], x, x_end - 1, y, y_end)
        steps += _sum_rectangle(self._steps[Y], x, x_end, y, y_end - 1)
        heights = np.where(steps == 0, self._heights[x, y], self._ceiling)
        if heights.size == 0 or heights.min() + size[Z] > self._ceiling:
            return None
        row, column = np.unravel_index(heights.argmin(), heights.shape)
        return int(heights[row, column]), int(self._lines[X][row]), int(self._lines[Y][column])

    def place_box(self, corner: Size, size: Size) -> None:
        cells = []
        for axis in (X, Y):
            ends = [corner[axis], corner[axis] + size[axis]]
            lines = np.union1d(self._lines[axis], ends)
            parents = np.searchsorted(self._lines[axis], lines[:-1], side="right") - 1
            self._heights, self._lines[axis] = self._heights.take(parents, axis), lines
            cells.append(slice(*np.searchsorted(lines, ends)))
        self._heights[tuple(cells)] = corner[Z] + size[Z]
        self._update_step_tables()

    def _get_cell_spans(self, axis: int, side: int) -> tuple[Ints, Ints]:
        """The [start, end) cell indices of a side that starts at each grid line where it fits."""
        lines = self._lines[axis]
        starts = np.flatnonzero(lines + side <= lines[-1])
        return starts, np.searchsorted(lines, lines[starts] + side)

    def _update_step_tables(self) -> None:
        """Summed-area tables of the changes in height along x and along y."""
        changes = (np.diff(self._heights, axis=axis) != 0 for axis in (X, Y))
        self._steps = [np.pad(change.cumsum(X).cumsum(Y), ((1, 0), (1, 0))) for change in changes]


def _sum_rectangle(table: Ints, x: Ints, x_end: Ints, y: Ints, y_end: Ints) -> Ints:
    return table[x_end, y_end] - table[x, y_end] - table[x_end, y] + table[x, y]
