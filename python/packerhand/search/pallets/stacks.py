"""Stacks of pallets, which the second stage treats as single boxes on the floor."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from packerhand.engine.check.violations import check_load
from packerhand.engine.core.records import LENGTH_EPSILON, TOLERANCE, WEIGHT_EPSILON, Z
from packerhand.job.model import Box, Container
from packerhand.job.pallets import to_pallet_box
from packerhand.job.plan import Load
from packerhand.search.pallets.builder import PalletBuilder

_MIN_TOP_COVERAGE = 0.6  # of the deck, by the highest boxes of a pallet that carries another
_MIN_LOOSE_COVERAGE = 0.9  # of its footprint, if it carries loose boxes, which could lie over a gap


class Stack(NamedTuple):
    pallets: tuple[Load, ...]  # from the floor up
    box: Box  # the whole stack; its `max_load` is what may still go on top
    volume: float  # of the boxes


def get_headroom(container: Container) -> float:
    """The maximum height of a stack. A forklift cannot raise one behind the door header."""
    door_height = container.door.height if container.door else math.inf
    return min(container.height, door_height) - (container.clearance.height if container.clearance else 0)


def to_stacks(pallets: Sequence[Load], builders: Mapping[str, PalletBuilder]) -> list[Stack]:
    """A stack for each pallet. The same `Load` gives the same `Stack`. `builders` is by pallet id."""
    stacks = {}
    for pallet in dict.fromkeys(pallets):
        builder = builders[pallet.container.id]
        box = to_pallet_box(pallet, 0, builder.job.boxes)
        max_load = _compute_max_load(pallet, builder) if box.max_load else 0
        stacks[pallet] = Stack((pallet,), box.model_copy(update={"max_load": max_load}), pallet.volume)
    return [stacks[pallet] for pallet in pallets]


def _compute_max_load(pallet: Load, builder: PalletBuilder) -> float:
    """The type's `max_load`, if the top is level and the boxes bear that weight when it is spread evenly."""
    boxes, deck = check_load(pallet, builder.box_types, builder.rules).boxes, builder.pallet
    if (top_area := _compute_top_area(pallet)) < _MIN_TOP_COVERAGE * deck.length * deck.width:
        return 0.0
    spare_pressure = ((boxes["max_load"] - boxes["top_load"]) / pallet.sizes[:, :Z].prod(axis=1)).min()
    return max(min(deck.max_load, float(spare_pressure * top_area)), 0.0)


def _compute_top_area(pallet: Load) -> float:
    tops = (pallet.corners + pallet.sizes)[:, Z]
    return float(pallet.sizes[tops > tops.max() - TOLERANCE, :Z].prod(axis=1).sum())


def to_floor_box(stack: Stack) -> Box:
    """`stack` for the ordinary search, which treats the whole top of a box as solid."""
    box = stack.box
    is_solid = _compute_top_area(stack.pallets[-1]) >= _MIN_LOOSE_COVERAGE * box.length * box.width
    return box.model_copy(update={"floor_only": True, "max_load": box.max_load if is_solid else 0})


def stack_pallets(singles: Sequence[Stack], max_height: float, max_weight: float) -> list[Stack]:
    """Put pallets on others of the same stop, group and priority: the heaviest base first, greedily."""
    by_destination: dict[tuple, list[Stack]] = {}
    for single in singles:
        by_destination.setdefault((single.box.stop, single.box.group, single.box.priority), []).append(single)
    stacks = []
    for members in by_destination.values():
        counts = Counter(each.pallets[0] for each in members)
        distinct = {each.pallets[0]: each for each in members}.values()
        # A pallet that carries nothing can only be a top, so tops are tried first.
        uppers = sorted(distinct, key=lambda each: (bool(each.box.max_load), -each.box.height))
        for base in sorted(distinct, key=lambda each: (not each.box.max_load, -each.box.weight)):
            while counts[base.pallets[0]]:
                counts[base.pallets[0]] -= 1
                stack, top = base, base.box
                while upper := next(
                    (
                        each
                        for each in (uppers if stack.box.max_load else ())
                        if counts[each.pallets[0]]
                        and _can_carry(stack.box, top, each.box, max_height, max_weight)
                    ),
                    None,
                ):
                    counts[upper.pallets[0]] -= 1
                    stack, top = _join_stacks(stack, upper), upper.box
                if len(stack.pallets) > 1:  # its top may be smaller than its base
                    stack = stack._replace(box=stack.box.model_copy(update={"max_load": 0}))
                stacks.append(stack)
    return stacks


def _can_carry(stack: Box, top: Box, upper: Box, max_height: float, max_weight: float) -> bool:
    return (
        not upper.floor_only
        and upper.weight <= min((stack.max_load or 0) + WEIGHT_EPSILON, max_weight - stack.weight)
        and stack.height + upper.height <= max_height + LENGTH_EPSILON
        and max(upper.length - top.length, upper.width - top.width) <= 0
    )


def _join_stacks(stack: Stack, upper: Stack) -> Stack:
    lower_box, upper_box = stack.box, upper.box
    update = {
        "height": lower_box.height + upper_box.height,
        "weight": lower_box.weight + upper_box.weight,
        "max_load": max(min((lower_box.max_load or 0) - upper_box.weight, upper_box.max_load or 0), 0),
        "fixed_orientation": lower_box.fixed_orientation or upper_box.fixed_orientation,
    }
    return Stack(
        stack.pallets + upper.pallets, lower_box.model_copy(update=update), stack.volume + upper.volume
    )
