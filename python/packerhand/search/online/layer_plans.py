"""Plans the layers of a top-loaded container while it holds one product.

A product is the boxes of one size, up to measurement noise. Each layer has the same pattern, so every box
stands on one other, and noise in the heights cannot leave it unsupported. With full support a box cannot
stand on a slightly smaller one, so boxes that differ go on whichever column they fit best.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from packerhand.engine.constraints.stack_limits import count_boxes_within, count_max_layers
from packerhand.engine.core.records import LENGTH_EPSILON, Floats, Record, X, Y, Z
from packerhand.job.model import Box, Container, ResolvedRules

Size = tuple[float, float, float]

_MIN_RUN_LENGTH = 8  # consecutive arrivals of a product that predict more of it
_MIN_EXPECTED_FILL = 0.75  # of a container, for a product of the catalog to get its own
_MAX_LAYER_BOXES = 400
_GRID_DIGITS = 5  # of the container's longer side, on the integer grid of the layer solver


class PlannedPlacement(NamedTuple):
    slot_index: int
    x: float
    y: float
    size: Size  # the extents along x, y and z


@dataclass
class LayerPlan:
    size: Size  # of the product, as `get_product_size` gives it
    tolerance: float
    vertical_axis: int  # the index in `size` of the side that points up
    slots: list[list[float]]  # x, y, max length and max width of each box of a layer, in loading order
    box_count: int  # in all layers
    layer_count: int
    is_nesting: bool  # whether boxes that differ need full support

    def __post_init__(self) -> None:
        self._columns: list[list[Size]] = [[] for _ in self.slots]
        self._placed_count = 0
        self._paired_slots = _find_paired_slots(self.slots) if self.is_nesting else set()

    def find_placement(self, box: Box) -> PlannedPlacement | None:
        """The next placement of `box`; None if it is another product, or if no column can take it."""
        size = get_product_size(box)
        if self._placed_count >= self.box_count or not is_same_product(size, self.size, self.tolerance):
            return None
        base = tuple(sorted(size[axis] for axis in range(3) if axis != self.vertical_axis))
        index = self._select_nesting_slot(base) if self.is_nesting else self._placed_count % len(self.slots)
        if index is None:
            return None
        x, y, max_length, max_width = self.slots[index]
        length, width = base if max_length < max_width else base[::-1]
        if max(length - max_length, width - max_width) > LENGTH_EPSILON:
            return None
        if index in self._paired_slots:
            x, y = (x + max_length - length, y) if max_length < max_width else (x, y + max_width - width)
        return PlannedPlacement(index, x, y, (length, width, size[self.vertical_axis]))

    def add_placement(self, placement: PlannedPlacement) -> None:
        self._columns[placement.slot_index].append(placement.size)
        self._placed_count += 1

    def _select_nesting_slot(self, base: tuple[float, ...]) -> int | None:
        """The column with the smallest top that contains `base` (short, long side); else an empty slot."""
        candidates = []
        for index, column in enumerate(self._columns):
            short, long = sorted(column[-1][:Z]) if column else (math.inf, math.inf)
            if len(column) < self.layer_count and min(short - base[0], long - base[1]) >= -LENGTH_EPSILON:
                candidates.append((short + long, len(column), index))
        return min(candidates)[-1] if candidates else None


def _find_paired_slots(slots: list[list[float]]) -> set[int]:
    """The first slot of each disjoint pair of equal slots that share a long side.

    Their boxes go against that side, so that two level columns can support a rotated box that fits no top.
    """
    indices = {tuple(np.round(slot, 6)): index for index, slot in enumerate(slots)}
    first_slots, second_slots = set(), set()
    for index, (x, y, length, width) in enumerate(slots):
        corner = (x + length, y) if length < width else (x, y + width)
        partner = indices.get(tuple(np.round((*corner, length, width), 6)))
        if partner is not None and index not in second_slots:
            first_slots.add(index)
            second_slots.add(partner)
    return first_slots


def get_product_size(box: Box) -> Size:
    """The long side, the short side and the height: a scanner may report length and width in either order."""
    return max(box.length, box.width), min(box.length, box.width), box.height


def is_same_product(size: Size, other: Size, tolerance: float) -> bool:
    difference = max(abs(size[X] - other[X]), abs(size[Y] - other[Y]), abs(size[Z] - other[Z]))
    return difference <= tolerance + LENGTH_EPSILON


class LayerPlanner:
    """Predicts from the catalog and the latest arrivals which products will fill a container."""

    def __init__(self, rules: ResolvedRules, catalog: Sequence[Box], gripper_gap: float) -> None:
        self._rules, self._gap = rules, gripper_gap
        self._tolerance = rules.height_tolerance
        counts: dict[Size, int] = {}
        for box in catalog:
            counts[get_product_size(box)] = counts.get(get_product_size(box), 0) + box.quantity
        self._sizes, self._remaining_counts = np.reshape(list(counts), (-1, 3)), np.array([*counts.values()])
        self._run_size: Size = (0.0, 0.0, 0.0)  # the maximum of each side in the current run
        self._run_length = self._arrival_count = 0
        self._has_noise = False  # whether sizes differ within the current run

    def register_arrival(self, box: Box) -> None:
        size, run_size = get_product_size(box), self._run_size
        if is_same_product(size, run_size, self._tolerance):
            self._has_noise |= size[:Z] != run_size[:Z]
            size = max(size[X], run_size[X]), max(size[Y], run_size[Y]), max(size[Z], run_size[Z])
        else:
            self._run_length, self._has_noise = 0, False
        self._run_size = size
        self._run_length += 1
        self._arrival_count += 1

    def register_decision(self, box: Box) -> None:
        if (product := self.find_product(box)) is not None:
            self._remaining_counts[product] -= 1

    def find_product(self, box: Box) -> int | None:
        """The index of the catalog's product with the nearest size, if that is within the tolerance."""
        if not len(self._sizes):
            return None
        differences = np.abs(self._sizes - get_product_size(box)).max(axis=1)
        product = int(differences.argmin())
        return product if differences[product] <= self._tolerance + LENGTH_EPSILON else None

    def list_bulk_products(self, container: Container) -> list[int]:
        """The products of which the catalog still expects enough to fill `container`."""
        volumes = self._sizes.prod(axis=1) * self._remaining_counts
        is_bulk = (volumes >= _MIN_EXPECTED_FILL * container.volume) & self._allows_layers(container)
        return np.flatnonzero(is_bulk).tolist()

    def list_expected_products(self) -> list[int]:
        return np.flatnonzero(self._remaining_counts > 0).tolist()

    def plan_layers(self, container: Container, box: Box, arrival: Record) -> LayerPlan | None:
        """The plan for an empty `container` that starts with `box`, if more of its product is likely.

        `arrival` is the box's `ARRIVAL` record for that container.
        """
        if not self._allows_layers(container) or box.fixed_orientation:
            return None
        size, product = get_product_size(box), self.find_product(box)
        is_in_run = is_same_product(size, self._run_size, self._tolerance)
        is_only_product = self._run_length == self._arrival_count and not len(self._sizes)
        if not (
            (is_in_run and (self._run_length >= _MIN_RUN_LENGTH or is_only_product))
            or product in self.list_bulk_products(container)
            or self.list_expected_products() == [product]
        ):
            return None
        size = self._run_size if is_in_run else size
        if product is not None:
            size = tuple(np.maximum(size, self._sizes[product]).tolist())
        side_indices = (X, Y, Z) if box.length >= box.width else (Y, X, Z)
        axes = [axis for axis in (Z, Y, X) if arrival["allowed_vertical_axes"][side_indices[axis]]]
        plans = (self._plan_orientation(container, size, axis, arrival) for axis in axes)
        return max(filter(None, plans), key=lambda plan: plan.box_count, default=None)

    def _allows_layers(self, container: Container) -> bool:
        return container.loading == "top" and self._rules.min_support > 0 and not container.obstacles

    def _plan_orientation(
        self, container: Container, size: Size, vertical_axis: int, arrival: Record
    ) -> LayerPlan | None:
        deck, base = np.array(container.usable_size[:Z]), np.delete(size, vertical_axis)
        layer_count = (container.usable_size[Z] + LENGTH_EPSILON) // size[vertical_axis]
        if not layer_count or deck.prod() > _MAX_LAYER_BOXES * base.prod():
            return None
        # With full support nothing can bridge a gap, so the layer is stretched only for known noise.
        is_nesting = self._rules.min_support == 1 and self._has_noise
        tolerance = self._tolerance if self._rules.min_support < 1 or is_nesting else 0.0
        slots = _solve_slots(deck + self._gap, base + self._gap, tolerance)
        slots[:, 2:] -= self._gap
        layer_count = min(layer_count, float(count_max_layers(arrival)))
        max_count = float(count_boxes_within(container.max_weight or math.inf, arrival["weight"]))
        box_count = int(min(len(slots) * layer_count, max_count))
        if not box_count:
            return None
        return LayerPlan(
            size, tolerance, vertical_axis, slots.tolist(), box_count, int(layer_count), is_nesting
        )


def _solve_slots(deck: Floats, base: Floats, tolerance: float) -> Floats:
    """The best layer as rows (x, y, length, width), each enlarged by `tolerance` where the deck allows it."""
    from packerhand.search.layers.patterns import solve_layer  # only top-loaded containers need it

    scale = 10.0 ** (_GRID_DIGITS - math.floor(math.log10(deck.max())))
    extents, sides = np.floor(deck * scale + 1e-6), np.ceil(base * scale - 1e-6)
    layer = solve_layer(*map(int, extents), *map(int, sides)).astype(np.float64)
    layer = layer[np.lexsort((layer[:, Y], layer[:, X]))]
    edges = np.stack((layer[:, :2], layer[:, :2] + layer[:, 2:]))
    if tolerance and len(layer):
        # Stretch the layer, in steps of a power of ten so that the coordinates stay round.
        step = 10.0 ** math.floor(math.log10(tolerance / 2)) * scale
        stretch = np.minimum(extents / edges[1].max(axis=0) - 1, tolerance / base.min())
        edges += np.floor(edges * stretch / step + 1e-9) * step
    return np.hstack((edges[0], edges[1] - edges[0])) / scale
