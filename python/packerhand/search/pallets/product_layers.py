"""The whole layers of one box type on one pallet type."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from packerhand.engine.constraints.support import MAX_OVERHANG
from packerhand.engine.core.grid import TICK_ROUNDING_ERROR, TICKS_PER_UNIT
from packerhand.engine.core.records import Floats, Ints
from packerhand.job.model import SIDES, Box, Pallet, Side
from packerhand.search.layers.interlock import arrange_pattern, find_layer_pair
from packerhand.search.layers.patterns import solve_pattern, to_layer

_MAX_BOXES_IN_LAYER = 20_000  # smaller boxes are left to the block search


@dataclass(frozen=True, eq=False)
class ProductLayers:
    box_index: int  # into the job's boxes
    pattern: Floats  # a row (x, y, length, width) for each box of a layer, in the deck's coordinates
    height: float
    find_pair: Callable[[], tuple[Floats, ...]]  # slow; two patterns that interlock, or none

    @property
    def box_count(self) -> int:
        """In one layer."""
        return len(self.pattern)

    @cached_property
    def box_area(self) -> float:
        return float(self.pattern[0, 2:].prod())

    @cached_property
    def pair(self) -> tuple[Floats, ...]:
        return self.find_pair()


def solve_on_grid(solve: Callable[..., list[Ints]], *lengths: float) -> list[Floats]:
    """Call `solve(length, width, box_length, box_width)` with even integers, and convert its layers back."""
    ticks = [math.floor(length * TICKS_PER_UNIT + TICK_ROUNDING_ERROR) for length in lengths]
    step = math.gcd(*ticks)
    return [layer * step / (2 * TICKS_PER_UNIT) for layer in solve(*(2 * each // step for each in ticks))]


def find_product_layers(
    box_index: int, box: Box, vertical: Side, pallet: Pallet, overhang: float, use_l_shapes: bool
) -> ProductLayers | None:
    """The centred layers of `box` with the side `vertical` up; None if it does not fit the deck."""
    base = [size for side, size in zip(SIDES, box.size, strict=True) if side != vertical]
    deck = np.array((pallet.length, pallet.width))
    if deck.prod() > _MAX_BOXES_IN_LAYER * math.prod(base):
        return None

    def solve_single(length: int, width: int, box_length: int, box_width: int) -> list[Ints]:
        if box.fixed_orientation:
            x, y = length % box_length, width % box_width
            return [to_layer(np.array([(x // 2, y // 2, length - x, width - y, box_length, box_width)]))]
        pattern = solve_pattern(length, width, box_length, box_width, use_l_shapes)
        return [arrange_pattern(pattern, length, width)] if len(pattern) else []

    def solve_pair(length: int, width: int, box_length: int, box_width: int) -> list[Ints]:
        if box.fixed_orientation or pallet.layer_pattern == "column":
            return []
        pair = find_layer_pair(length, width, box_length, box_width, pallet.min_support, use_l_shapes)
        return [pair.base, pair.alternate] if pair.interlock else []

    def place_on_deck(solve: Callable[..., list[Ints]], margin: float) -> tuple[Floats, ...]:
        """No patterns if a box overhangs by too much of its own size."""
        size = np.array(pallet.usable_size[:2]) + 2 * margin
        patterns = solve_on_grid(solve, *size.tolist(), *base)
        for pattern in patterns:
            corners, sizes = np.hsplit(pattern, 2)
            corners += (deck - size) / 2
            if (
                not len(pattern)
                or (np.maximum(-corners, corners + sizes - deck) > MAX_OVERHANG * sizes).any()
            ):
                return ()
        return tuple(patterns)

    for margin in dict.fromkeys((overhang, min(overhang, 0.99 * MAX_OVERHANG * min(base)))):
        if patterns := place_on_deck(solve_single, margin):
            find_pair = partial(place_on_deck, solve_pair, margin)
            return ProductLayers(box_index, patterns[0], getattr(box, vertical), find_pair)
    return None


def compute_min_support(upper: Floats, lower: Floats) -> float:
    """The least supported fraction of a box of the pattern `upper` on the pattern `lower`."""
    starts = np.maximum(upper[:, None, :2], lower[:, :2])
    ends = np.minimum((upper[:, :2] + upper[:, 2:])[:, None], lower[:, :2] + lower[:, 2:])
    return float(((ends - starts).clip(min=0).prod(axis=2).sum(axis=1) / upper[:, 2:].prod(axis=1)).min())
