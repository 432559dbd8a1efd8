"""Operations on the loads of a replanned job, in job units. The checker validates each edit."""

from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from packerhand.engine.check import Violation
from packerhand.engine.check.violations import find_load_violations
from packerhand.engine.constraints import compute_shift_range, tipping_margin
from packerhand.engine.constraints.orientation import tabulate_orientations
from packerhand.engine.constraints.support import find_supports
from packerhand.engine.core.neighbours import find_neighbours
from packerhand.engine.core.records import (
    TOLERANCE,
    Floats,
    Ints,
    Records,
    Z,
    make_placed_boxes,
    to_bin,
    to_box_records,
)
from packerhand.job.model import Job
from packerhand.job.plan import Load

UNKNOWN_TYPE = -1  # the type index of a placement whose box was deleted or resized

Mask = NDArray[np.bool_]


class Lock(NamedTuple):
    """The boxes of a load that must not change."""

    prefix_count: int = 0  # the boxes at the start of the loading order, which also stay first
    placements: frozenset[tuple[float, ...]] = frozenset()  # others, whose loading order may change

    @classmethod
    def from_mask(cls, load: Load, is_locked: Mask) -> Self:
        return cls(placements=frozenset(list_placement_keys(select_boxes(load, is_locked))))

    def compute_mask(self, load: Load) -> Mask:
        """Of boxes with equal placements, only the first is locked."""
        is_locked, unmatched = np.arange(len(load.type_indices)) < self.prefix_count, set(self.placements)
        for index, key in enumerate(list_placement_keys(load) if unmatched else ()):
            is_locked[index] |= key in unmatched
            unmatched.discard(key)
        return is_locked


class LockedLoad(NamedTuple):
    load: Load
    lock: Lock = Lock()


class LoadEditor:
    """A job's box types as arrays, and the tests of its loads.

    Attributes:
        sizes: Shape (box type, orientation, axis); infinite where the orientation is not allowed.
    """

    def __init__(self, job: Job) -> None:
        self.job, self.rules = job, job.resolve_rules()
        self.box_types = to_box_records(job.boxes, self.rules)
        self.quantities = np.array([box.quantity for box in job.boxes], np.int64)
        self.priorities = np.array([box.priority for box in job.boxes], np.int64)
        self.volumes = self.box_types["sides"].prod(axis=1)
        sizes, is_allowed = tabulate_orientations(self.box_types)
        self.sizes = np.where(is_allowed[..., None], sizes, np.inf)

    def count_missing(self, loads: list[LockedLoad]) -> Ints:
        """For each box type, its quantity less its placements: negative for a surplus."""
        counts = self.quantities.copy()
        for load, _ in loads:
            counts -= np.bincount(load.type_indices[load.type_indices != UNKNOWN_TYPE], minlength=len(counts))
        return counts

    def match_sizes(self, type_indices: Ints | int, sizes: Floats) -> Mask:
        """Whether each size is an allowed orientation of its box type. The arguments are broadcast."""
        errors = np.abs(self.sizes[type_indices] - sizes[..., None, :])
        return (errors < TOLERANCE).all(axis=-1).any(axis=-1)

    def find_violations(self, load: Load) -> list[Violation]:
        return list(find_load_violations(load, self.box_types, self.rules))

    def find_tipping_boxes(self, load: Load) -> list[int]:
        """The boxes that a feasible `load` would have to lose for the tipping margin."""
        bin = to_bin(load.container, self.rules)
        return tipping_margin.select_boxes_to_remove(bin, self.make_records(load))

    def make_records(self, load: Load) -> Records:
        tolerance = self.rules.height_tolerance
        return make_placed_boxes(self.box_types, load.type_indices, load.corners, load.sizes, tolerance)

    def find_supports(self, load: Load) -> list[list[int]]:
        """For each box, those that it rests on: none when gravity is off."""
        if not self.rules.min_support or not len(load.type_indices):
            return [[] for _ in load.type_indices]
        boxes = self.make_records(load)
        return find_supports(boxes, find_neighbours(boxes, Z))

    def include_supports(self, load: Load, is_selected: Mask) -> Mask:
        """`is_selected`, with the boxes that the selected ones rest on, directly or not."""
        is_selected, supports = is_selected.copy(), self.find_supports(load)
        for index in np.argsort(-load.corners[:, Z]).tolist():
            is_selected[supports[index]] |= is_selected[index]
        return is_selected

    def compute_required_shift(self, load: Load) -> Floats:
        """The smallest (x, y) shift of `load` that satisfies its balance and axle limits."""
        shift = np.zeros(2)
        if len(load.type_indices):
            bin = to_bin(load.container, self.rules)
            shift = shift.clip(*compute_shift_range(bin, self.make_records(load)))
        return np.where(np.abs(shift) > TOLERANCE, shift, 0.0)

    def shift_into_balance(self, load: Load) -> Load | None:
        """`load` after its required shift, or None if that does not make it feasible."""
        shift = self.compute_required_shift(load)
        shifted = replace(load, corners=load.corners + np.append(shift, 0.0))
        return shifted if shift.any() and not self.find_violations(shifted) else None


def list_placement_keys(load: Load) -> list[tuple[float, ...]]:
    """For each box, its type index, corner and size."""
    geometry = load.round_to_resolution(np.hstack((load.corners, load.sizes)))
    return list(map(tuple, np.column_stack((load.type_indices, geometry)).tolist()))


def select_boxes(load: Load, selection: Ints | Mask) -> Load:
    return Load(load.container, load.type_indices[selection], load.corners[selection], load.sizes[selection])


def insert_boxes(load: Load, index: int, added: Load) -> Load:
    """`load` with the boxes of `added` at `index` of the loading order."""
    return Load(
        load.container,
        np.insert(load.type_indices, index, added.type_indices),
        np.insert(load.corners, index, added.corners, axis=0),
        np.insert(load.sizes, index, added.sizes, axis=0),
    )


def get_usable_bounds(load: Load) -> tuple[Floats, Floats]:
    """The minimum and maximum corner of a cuboid of the container's usable size that contains `load`."""
    usable_size = np.array(load.container.usable_size)
    low = np.minimum(load.corners.min(axis=0), load.container.size - usable_size).clip(0)
    return low, low + usable_size
