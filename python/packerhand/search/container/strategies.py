"""Single-container strategies for multi-stop loads and dense cargo. None is best for every load."""

import math
from collections.abc import Callable
from functools import partial
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from packerhand.engine.constraints import line_load
from packerhand.engine.constraints.axle_load import has_axles
from packerhand.engine.core.records import (
    Bin,
    Floats,
    Packing,
    Records,
    X,
    compute_total_weight,
    concatenate_packings,
)
from packerhand.search.budget import Budget
from packerhand.search.container.balance import without_position_limits

PackingStrategy = Callable[[Bin, Records, Budget], Packing]
Mask = NDArray[np.bool_]  # over box types

_MIN_BOXES_PER_SECTION = 10  # with fewer, too much volume is lost at the end of each section
_LENGTH_FACTORS = (1.0, 1.08, 0.92)  # multiply the section length that is proportional to a stop's volume
_MIN_DENSE_WEIGHT_FRACTION, _MAX_DENSE_VOLUME_FRACTION = 0.6, 0.3
_DENSE_SECTION_FILL = 0.7
_EVEN_LOAD_FILL = 0.85


class BlockSearch(Protocol):
    """A `PackingStrategy` that can also start from `fixed` boxes; see `run_beam_search`."""

    def __call__(
        self, bin: Bin, box_types: Records, budget: Budget, fixed: Packing | None = None, /
    ) -> Packing: ...


def select_strategies(base: PackingStrategy, bin: Bin, box_types: Records) -> list[PackingStrategy]:
    """The applicable variants of `base`, the most structured first."""
    stop_count = len(set(box_types["stop"].tolist()))
    if bin.obstacles:  # sections are moved after they are packed
        in_order = [partial(_pack_stops_sequentially, base)] if stop_count > 1 else []
        return [*in_order, partial(_pack_from_back_wall, base), base]
    if stop_count == 1:
        is_dense = _find_dense_box_types(bin, box_types)
        central = [] if is_dense is None else [partial(_pack_dense_boxes_centrally, base, is_dense)]
        height = _compute_even_load_height(bin, box_types)
        return [base, *([partial(_pack_below_height, base, height)] if height < bin.height else []), *central]
    factors = _LENGTH_FACTORS if box_types["count"].sum() >= _MIN_BOXES_PER_SECTION * stop_count else ()
    sectioned = (partial(_pack_stops_in_sections, base, factor) for factor in factors)
    return [*sectioned, partial(_pack_stops_sequentially, base), partial(_pack_from_back_wall, base)]


def compute_extent(packing: Packing, axis: int) -> int:
    """The maximum coordinate of any box along `axis`, in grid units."""
    return int((packing.corners[:, axis] + packing.sizes[:, axis]).max(initial=0))


def _pack_from_back_wall(base: PackingStrategy, bin: Bin, box_types: Records, budget: Budget) -> Packing:
    return base(bin._replace(anchor_at_back_wall=True), box_types, budget)


def _compute_even_load_height(bin: Bin, box_types: Records) -> int:
    """The height at which the cargo covers the floor; the bin's own unless the line load can bind."""
    if not line_load.is_active(bin, box_types):
        return bin.height
    volume = _compute_total_volumes(box_types).sum() * min(bin.payload / compute_total_weight(box_types), 1)
    min_height = box_types["sides"].min(1, where=box_types["allowed_vertical_axes"] > 0, initial=bin.height)
    return max(math.ceil(volume / (_EVEN_LOAD_FILL * bin.length * bin.width)), int(min_height.max()))


def _pack_below_height(
    base: PackingStrategy, height: int, bin: Bin, box_types: Records, budget: Budget
) -> Packing:
    return base(bin._replace(height=height), box_types, budget)


def _pack_stops_sequentially(base: PackingStrategy, bin: Bin, box_types: Records, budget: Budget) -> Packing:
    return _pack_from_back_wall(base, bin, assign_stop_tiers(box_types), budget)


def assign_stop_tiers(box_types: Records) -> Records:
    """Return a copy with one tier for each stop, the last stop first."""
    box_types = box_types.copy()
    stop_ranks = np.unique(-box_types["stop"], return_inverse=True)[1]
    # Unstackable boxes are deferred by one tier, so that they leave the floor to the next stop.
    box_types["tier"] = np.minimum(stop_ranks + (box_types["max_load"] == 0), stop_ranks.max())
    return box_types


def _pack_stops_in_sections(
    base: PackingStrategy, length_factor: float, bin: Bin, box_types: Records, budget: Budget
) -> Packing:
    """Pack each stop in its own section, by increasing volume. The largest gets the remaining length."""
    stop_ranks = np.unique(-box_types["stop"], return_inverse=True)[1]
    volumes = np.bincount(stop_ranks, _compute_total_volumes(box_types))
    order = np.argsort(volumes, kind="stable").tolist()
    sections = _Sections(base, without_position_limits(bin), box_types, len(order) - 1)
    for index, rank in enumerate(order):
        fraction, length = volumes[rank] / volumes[order[index:]].sum(), sections.free_length
        min_length = int(box_types["sides"][stop_ranks == rank].min(axis=1).max())
        length = length if fraction == 1 else max(int(length * fraction * length_factor), min_length)
        sections.pack_section(rank, length, stop_ranks == rank, budget.split(fraction))
    return sections.to_packing()


def _find_dense_box_types(bin: Bin, box_types: Records) -> Mask | None:
    """The densest box types, if balance is limited and they have most of the weight in little volume."""
    weights = box_types["count"] * box_types["weight"]
    if (bin.balance >= 0.5 and not has_axles(bin)) or not weights.any():
        return None
    volumes = _compute_total_volumes(box_types)
    order = np.argsort(-weights / volumes, kind="stable")
    dense = order[: np.searchsorted(weights[order].cumsum(), _MIN_DENSE_WEIGHT_FRACTION * weights.sum()) + 1]
    if volumes[dense].sum() > _MAX_DENSE_VOLUME_FRACTION * min(volumes.sum(), bin.volume):
        return None
    return np.isin(np.arange(len(box_types)), dense)


def _pack_dense_boxes_centrally(
    base: PackingStrategy, is_dense: Mask, bin: Bin, box_types: Records, budget: Budget
) -> Packing:
    """Pack a middle section with the dense boxes first, then the sections behind and in front of it."""
    box_types, all_types = box_types.copy(), np.ones_like(is_dense)
    box_types["tier"] = np.where(is_dense, 0, box_types["tier"] + 1)
    box_types["priority"][is_dense] = np.maximum(box_types["priority"][is_dense], 1)
    dense_volume = _compute_total_volumes(box_types)[is_dense].sum()
    length = dense_volume / (_DENSE_SECTION_FILL * bin.width * bin.height)
    middle_length = max(int(length), int(box_types["sides"][is_dense].max()))
    sections = _Sections(
        base,
        without_position_limits(bin)._replace(anchor_at_back_wall=False, balance=bin.balance),
        box_types,
        2,
    )
    sections.pack_section(1, middle_length, all_types, budget.split(1 / 3))
    sections.bin = without_position_limits(bin)
    sections.pack_section(0, sections.free_length // 2, all_types, budget.split(1 / 2))
    sections.pack_section(2, sections.free_length, all_types, budget.split(1))
    return sections.to_packing()


def _compute_total_volumes(box_types: Records) -> Floats:
    return box_types["count"] * box_types["sides"].prod(axis=1, dtype=np.float64)


class _Sections:
    """Sections of a bin's length, packed in any order from one set of boxes and then concatenated."""

    def __init__(self, strategy: PackingStrategy, bin: Bin, box_types: Records, last_index: int) -> None:
        self.last_index = last_index
        self.strategy, self.bin, self.box_types = strategy, bin, box_types.copy()
        self.free_length, self.free_payload = bin.length, bin.payload
        self.packings: dict[int, Packing] = {}

    def pack_section(self, index: int, max_length: int, is_candidate: Mask, budget: Budget) -> None:
        """Pack the section at `index`, counted from the back wall. Its unused length stays free."""
        candidates = np.flatnonzero(is_candidate & (self.box_types["count"] > 0))
        if not (length := min(max_length, self.free_length)) or not len(candidates):
            return
        door_height = self.bin.door_height if index == self.last_index else math.inf
        section = self.bin._replace(length=length, payload=self.free_payload, door_height=door_height)
        packing = self.strategy(section, self.box_types.take(candidates), budget)
        type_indices = candidates[packing.type_indices]
        self.packings[index] = packing._replace(type_indices=type_indices)
        self.box_types["count"] -= np.bincount(type_indices, minlength=len(self.box_types))
        self.free_length -= compute_extent(packing, X)
        self.free_payload = max(self.free_payload - float(self.box_types["weight"][type_indices].sum()), 0.0)

    def to_packing(self) -> Packing:
        parts, start = [], 0
        for _, packing in sorted(self.packings.items()):
            parts.append(packing._replace(corners=packing.corners + np.array((start, 0, 0))))
            start += compute_extent(packing, X)
        return concatenate_packings(parts)
