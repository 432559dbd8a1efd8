"""The candidate boxes of a container, and their values, priorities and tiers."""

import numpy as np

from packerhand.engine.core.records import Floats, Ints, Records
from packerhand.search.instance import UNLIMITED, FleetInstance, Pattern

TYPICAL_FILL = 0.9
MIN_CANDIDATE_VOLUME, MAX_CANDIDATE_VOLUME = 1.2, 3.0  # in container volumes

_MIN_CANDIDATE_TYPES, _MAX_CANDIDATE_TYPES = 30, 600
_UNSTACKABLE_VOLUME_FACTOR = 2.0  # such a box also blocks the space above it
_MANY_STOPS, _FEW_BOXES_PER_STOP = 12, 4
_MAX_CORRECTION_FACTOR = 1.5
_MAX_PRIORITY_RATIO = 1e9  # between two boxes; limited by float precision


def compute_surrogate_sizes(instance: FleetInstance) -> Floats:
    """The fleet capacity that one box of each type uses, as a volume. Weight counts if payload is binding."""
    box_counts, is_unstackable = instance.box_counts, instance.box_types["max_load"] == 0
    by_volume, by_weight = estimate_fleet_size(instance)
    volumes = instance.volumes * np.where(is_unstackable, _UNSTACKABLE_VOLUME_FACTOR, 1.0)
    if by_weight <= max(by_volume / 2, 1):
        return volumes
    weight_fraction = 1 / (1 + (by_volume / by_weight) ** 4)
    volume_per_weight = instance.compute_volume(box_counts) / instance.compute_weight(box_counts)
    return (1 - weight_fraction) * volumes + weight_fraction * volume_per_weight * instance.weights


def has_many_stops(instance: FleetInstance) -> bool:
    """Whether the boxes may all fit, and each stop has too few of them to form blocks."""
    stop_count = len(set(instance.box_types["stop"].tolist()))
    is_fragmented = stop_count >= _MANY_STOPS and instance.box_counts.sum() < _FEW_BOXES_PER_STOP * stop_count
    return bool(is_fragmented) and not instance.exceeds_capacity(TYPICAL_FILL)


def estimate_fleet_size(instance: FleetInstance) -> tuple[float, float]:
    """`estimate_container_counts` for all boxes and the largest container type."""
    largest_type = int(np.argmax(instance.container_volumes))
    return estimate_container_counts(instance, largest_type, instance.box_counts)


def estimate_container_counts(
    instance: FleetInstance, container_type: int, box_counts: Ints
) -> tuple[float, float]:
    """The fractional number of containers that the boxes need by volume, and by weight."""
    bin = instance.bins[container_type]
    by_weight = instance.compute_weight(box_counts) / bin.payload if bin.payload else 0.0
    return instance.compute_volume(box_counts) / (TYPICAL_FILL * bin.volume), by_weight


def apply_value_correction(
    instance: FleetInstance, box_types: Records, patterns: list[Pattern], unplaced_counts: Ints | int = 0
) -> None:
    """Sequential value correction: raise the values of unplaced boxes and those in poorly used containers."""
    values, volumes = box_types["value"], instance.container_volumes
    usages = [values[load.packing.type_indices].sum() / volumes[load.container_type] for load in patterns]
    factors = np.sqrt(max(usages) / np.array(usages)).clip(max=_MAX_CORRECTION_FACTOR)
    type_indices = np.concatenate([pattern.packing.type_indices for pattern in patterns])
    increments = np.repeat(factors - 1, [pattern.box_count for pattern in patterns])
    totals = np.bincount(type_indices, increments, len(values))
    values *= 1 + (totals + (_MAX_CORRECTION_FACTOR - 1) * unplaced_counts) / instance.box_counts


def compute_effective_priorities(instance: FleetInstance) -> Ints:
    """For each box type, 0 if it fits an unlimited container type, and else 1 + its priority rank."""
    is_unlimited = np.array(instance.container_counts) == UNLIMITED
    return np.where(instance.fits[is_unlimited].any(axis=0), 0, instance.priority_ranks + 1)


def assign_priorities(instance: FleetInstance, box_types: Records, use_tiers: bool) -> Records:
    """Copy `box_types` so that one box of a higher effective priority outweighs any number of a lower one."""
    ranks = np.unique(compute_effective_priorities(instance), return_inverse=True)[1]
    ratio = min(instance.box_counts.sum() + 1.0, _MAX_PRIORITY_RATIO ** (1 / max(int(ranks.max()) - 1, 1)))
    box_types = box_types.copy()
    box_types["priority"] = np.where(ranks > 0, ratio ** (ranks - 1.0), 0.0)
    if use_tiers:
        box_types["tier"] = ranks.max() - ranks
    return box_types


def select_boxes_greedily(instance: FleetInstance, box_counts: Ints, volume: float, payload: float) -> Ints:
    """Select boxes within `volume` and `payload`, by decreasing priority and then increasing density."""
    selected_counts, volumes, weights = np.zeros_like(box_counts), instance.volumes, instance.weights
    order = np.lexsort((weights / volumes, -instance.priority_ranks))
    for index in order[box_counts[order] > 0].tolist():
        count = int(min(box_counts[index], volume / volumes[index]))
        if count * weights[index] > payload:
            count = payload * (1 + 1e-12) // weights[index]  # an exact multiple must not round down
        selected_counts[index] = count = max(count, 0)
        volume, payload = volume - count * volumes[index], max(payload - count * weights[index], 0.0)
    return selected_counts


def select_candidate_boxes(
    instance: FleetInstance, container_type: int, box_types: Records, box_counts: Ints, order: Ints
) -> Ints:
    """The counts of the compatible boxes. Of very many box types, only the first in `order`, for speed."""
    box_counts = box_counts * instance.fits[container_type]
    if np.count_nonzero(box_counts) <= _MIN_CANDIDATE_TYPES:
        return box_counts
    order = order[box_counts[order] > 0]
    order = order[np.argsort(-box_types["priority"][order], kind="stable")]
    volumes = np.cumsum((box_counts * instance.volumes)[order]) / instance.container_volumes[container_type]
    min_index, max_index = np.searchsorted(volumes, (MIN_CANDIDATE_VOLUME, MAX_CANDIDATE_VOLUME)).tolist()
    last_index = min(max_index, max(min_index, _MAX_CANDIDATE_TYPES))
    box_counts[order[max(last_index + 1, _MIN_CANDIDATE_TYPES) :]] = 0
    return box_counts
