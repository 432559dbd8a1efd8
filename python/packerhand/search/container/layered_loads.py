"""Loads of one box type that consist of optimal slabs: layers on the floor, or walls across the container."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

import numpy as np

from packerhand.engine.check import sequence_and_repair
from packerhand.engine.constraints.orientation import tabulate_orientations
from packerhand.engine.constraints.stack_limits import count_boxes_within, count_max_layers
from packerhand.engine.core.records import Bin, Ints, Packing, Records, X, Y, Z
from packerhand.search.budget import Budget
from packerhand.search.layers.interlock import compact_pattern
from packerhand.search.layers.patterns import compute_count_range, solve_pattern, to_layer

_MAX_SECOND_SLABS = 20  # of a second thickness
_MAX_OTHER_STACKS = 2  # that are built, besides those of equal layers
_MIN_L_SHAPE_BUDGET = 50_000  # in units of work

Size = tuple[int, int, int]


class Slab(NamedTuple):
    """A layer or a wall: boxes that have the same extent along `axis`."""

    axis: int
    box_size: Size
    can_rotate: bool  # about `axis`

    @property
    def face_axes(self) -> list[int]:
        return [axis for axis in (X, Y, Z) if axis != self.axis]

    @property
    def thickness(self) -> int:
        return self.box_size[self.axis]

    def get_face_sizes(self, bin: Bin) -> tuple[int, int, int, int]:
        """The sides of the bin and of the box in the plane of the slab."""
        (first, second), bin_size = self.face_axes, bin[:3]
        return bin_size[first], bin_size[second], self.box_size[first], self.box_size[second]

    def compute_count_range(self, bin: Bin) -> tuple[int, int]:
        """The box count of the best grid, and an upper bound."""
        length, width, box_length, box_width = sizes = self.get_face_sizes(bin)
        grid_count = (length // box_length) * (width // box_width)
        return compute_count_range(*sizes) if self.can_rotate else (grid_count, grid_count)

    def solve_pattern(self, bin: Bin, use_l_shapes: bool) -> Ints:
        length, width, box_length, box_width = sizes = self.get_face_sizes(bin)
        if self.can_rotate:
            return solve_pattern(*sizes, use_l_shapes)
        return np.array(
            [(0, 0, length - length % box_length, width - width % box_width, box_length, box_width)]
        )


Stack = list[tuple[Slab, int]]  # slabs on one axis, each with its number of repetitions


def list_slabs(bin: Bin, box_type: Records, axis: int) -> list[Slab]:
    """A slab for each allowed thickness. `box_type` is an array of one record."""
    sizes, is_allowed = tabulate_orientations(box_type)
    by_thickness: dict[int, list[Size]] = {}
    for size in sizes[is_allowed & (sizes <= bin[:3]).all(axis=2)].tolist():
        by_thickness.setdefault(size[axis], []).append(tuple(size))
    return [Slab(axis, group[0], len(set(group)) > 1) for group in by_thickness.values()]


def count_max_boxes(bin: Bin, box_type: Records) -> int:
    """The limit of the type's `count` and of the payload."""
    return int(min(box_type["count"][0], count_boxes_within(bin.payload, box_type["weight"][0])))


def allows_l_shapes(budget: Budget) -> bool:
    """Their search has a fixed work limit, which would overrun a job with little budget."""
    return allows_l_shapes(budget.parent) if budget.parent else budget.remaining_work >= _MIN_L_SHAPE_BUDGET


def build_layered_load(bin: Bin, box_type: Records, use_l_shapes: bool) -> Packing | None:
    """The stack of slabs with the most boxes, or None if the stacks of single grids hold as many.

    It is in loading order, and satisfies every constraint except balance and axle loads. No kernel runs
    unless a bound allows a gain.
    """
    max_count, max_layers = count_max_boxes(bin, box_type), float(count_max_layers(box_type)[0])
    wall_axes = [X] if bin.min_support else [X, Y]
    axes = [Z] if max_layers < bin.height // box_type["sides"].min() else [Z, *wall_axes]
    slabs = [list_slabs(bin, box_type, axis) for axis in axes]
    ranges = {slab: slab.compute_count_range(bin) for group in slabs for slab in group}
    grid_counts, upper_bounds = ({slab: pair[end] for slab, pair in ranges.items()} for end in (0, 1))
    stacks = [stack for group in slabs for stack in _generate_stacks(bin, group, upper_bounds, max_layers)]
    best_count = max((_count_boxes(stack, grid_counts) for stack in stacks if len(stack) == 1), default=0)
    best, other_count = None, 0
    for stack in sorted(stacks, key=lambda stack: -min(_count_boxes(stack, upper_bounds), max_count)):
        if min(_count_boxes(stack, upper_bounds), max_count) <= best_count:
            break
        if all(grid_counts[slab] == upper_bounds[slab] for slab, _ in stack):
            continue  # the block search finds stacks of grids
        if len(stack) > 1 or stack[0][0].axis != Z:
            other_count += 1
            if other_count > _MAX_OTHER_STACKS:
                continue
        load = _build_stack(bin, box_type, stack, max_count, best_count + 1, use_l_shapes)
        if load and len(load.type_indices) > best_count:
            best, best_count = load, len(load.type_indices)
    return best


def _count_boxes(stack: Stack, box_counts: dict[Slab, int]) -> int:
    return sum(box_counts[slab] * count for slab, count in stack)


def _generate_stacks(
    bin: Bin, slabs: list[Slab], box_counts: dict[Slab, int], max_layers: float
) -> Iterator[Stack]:
    """Each of `slabs` alone, and in its best combination with each other one."""

    def fill_stack(slab: Slab, used_count: int = 0, used_extent: int = 0) -> tuple[Slab, int]:
        count = (bin[:3][slab.axis] - used_extent) // slab.thickness
        return slab, int(min(count, max_layers - used_count)) if slab.axis == Z else count

    yield from ([fill_stack(slab)] for slab in slabs)
    for first, second in permutations(slabs, 2):
        if first.axis == Z and bin.min_support == 1:
            return  # the gaps of one layer would leave boxes of the other unsupported
        counts = range(1, min(fill_stack(second)[1], _MAX_SECOND_SLABS) + 1)
        stacks = [[fill_stack(first, count, count * second.thickness), (second, count)] for count in counts]
        if stacks := [stack for stack in stacks if stack[0][1]]:
            yield max(stacks, key=lambda stack: _count_boxes(stack, box_counts))


def _build_stack(
    bin: Bin, box_type: Records, stack: Stack, max_count: int, min_count: int, use_l_shapes: bool
) -> Packing | None:
    """None if the stack has fewer than `min_count` boxes before repair."""
    parts, start = [], 0
    for slab, count in stack:
        pattern = compact_pattern(slab.solve_pattern(bin, use_l_shapes and slab.axis == Z))
        packing = _to_packing(slab, to_layer(pattern))
        if slab.axis != Z and bin.min_support:
            packing = sequence_and_repair(packing, bin, box_type)  # removes the unsupported boxes
        count = min(count, -(-max_count // max(len(packing.type_indices), 1)))
        corners = np.repeat(packing.corners[None], count, axis=0)
        corners[:, :, slab.axis] = start + slab.thickness * np.arange(count)[:, None]
        parts.append((corners.reshape(-1, 3), np.tile(packing.sizes, (count, 1))))
        start += count * slab.thickness
    corners, sizes = (np.concatenate(columns)[:max_count] for columns in zip(*parts, strict=True))
    if len(corners) < min_count:
        return None
    return sequence_and_repair(Packing(np.zeros(len(corners), np.int64), corners, sizes), bin, box_type)


def _to_packing(slab: Slab, layer: Ints) -> Packing:
    """One slab at the origin, with a box for each row (x, y, length, width) of `layer`."""
    corners, sizes = np.zeros((len(layer), 3), np.int64), np.full((len(layer), 3), slab.thickness)
    corners[:, slab.face_axes], sizes[:, slab.face_axes] = layer[:, :2], layer[:, 2:]
    return Packing(np.zeros(len(layer), np.int64), corners, sizes)
