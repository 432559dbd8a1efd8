"""The preprocessed multi-container instance, and the pattern of one loaded container."""

import copy
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from packerhand.engine.compatibility import COMPATIBLE, build_compatibility_matrix
from packerhand.engine.constraints.load_bearing import infer_max_loads
from packerhand.engine.core.grid import to_problem
from packerhand.engine.core.records import (
    WEIGHT_EPSILON,
    Ints,
    Packing,
    Records,
    Z,
    get_attributes,
    to_bin_records,
    to_box_records,
)
from packerhand.engine.objective import FleetCost, compute_fleet_cost
from packerhand.errors import JobError
from packerhand.job.limits import MAX_TYPE_PAIRS
from packerhand.job.model import Job

UNLIMITED = 1 << 40  # container count

_NO_BOXES = np.empty(0, np.int64)


class Pattern(NamedTuple):
    """A feasible load of one container."""

    container_type: int  # an index into the job's containers
    packing: Packing  # in loading order
    shift: tuple[float, float]  # along x and y, for balance; in grid units, but not necessarily integral
    fill: float

    @property
    def box_count(self) -> int:
        return len(self.packing.type_indices)


def map_box_types(patterns: list[Pattern], type_indices: Ints) -> list[Pattern]:
    """Convert the patterns of a subproblem, whose box types are `type_indices`. Copies stay one object."""
    mapped = {
        key: each._replace(
            packing=each.packing._replace(type_indices=type_indices[each.packing.type_indices])
        )
        for key, each in {id(pattern): pattern for pattern in patterns}.items()
    }
    return [mapped[id(pattern)] for pattern in patterns]


class FleetInstance:
    """A job in grid units. Boxes that fit no container are omitted, and equal ones merged into a box type.

    Attributes:
        compatibility: Shape (container type, job box); the codes of `engine.compatibility`.
        fits: Shape (container type, box type); whether the two are compatible.
        box_indices: For each box type, the indices of its boxes in the job.
        box_counts, volumes, weights: For each box type.
        bins, container_counts, costs, container_volumes: For each container type.
    """

    def __init__(self, job: Job) -> None:
        job.reject_parcel_fields("this operation")  # `search.parcels.reduction` removes them
        if len(job.boxes) * len(job.containers) > MAX_TYPE_PAIRS:
            raise JobError(
                f"{len(job.boxes):,} box types times {len(job.containers):,} container types is more than"
                f" the limit of {MAX_TYPE_PAIRS:,}; offer fewer container types",
                "limit_exceeded",
            )
        self.job, self.problem = job, to_problem(job)
        self.bins = self.problem.bins
        self.container_counts = [min(container.count or UNLIMITED, UNLIMITED) for container in job.containers]
        self.costs = [container.cost or 0.0 for container in job.containers]
        self.container_volumes = [bin.volume for bin in self.problem.relaxed_bins]
        self.is_single_container = sum(self.container_counts) == 1
        self.compatibility = build_compatibility_matrix(to_bin_records(self.bins), self.problem.box_types)
        fits_any = self.compatibility.max(axis=0) == COMPATIBLE
        self.box_indices, self.box_types = _merge_equal_boxes(job, self.problem.box_types, fits_any)
        self.fits = self.compatibility[:, [indices[0] for indices in self.box_indices]] == COMPATIBLE
        self.box_counts: Ints = self.box_types["count"].copy()
        self.volumes, self.weights = self.box_types["value"].copy(), self.box_types["weight"].copy()
        self._by_container_type: dict[int, Records] = {}

    def get_box_types(self, container_type: int) -> Records:
        """`box_types` with the `max_load` that is inferred in this container, where it can bind."""
        if container_type not in self._by_container_type:
            box_types, rules = self.box_types, self.job.resolve_rules()
            if rules.min_inferred_load < (total_weight := self.compute_weight(self.box_counts)):
                records = to_box_records([self.job.boxes[indices[0]] for indices in self.box_indices], rules)
                height = self.job.containers[container_type].height
                max_loads = infer_max_loads(records, height, rules.min_inferred_load)
                reachable_loads = np.full(len(records), total_weight)
                if rules.min_support == 1:  # no pressure then exceeds that of a column of the densest boxes
                    sides = np.sort(records["sides"])
                    max_pressure = (self.weights / sides.prod(axis=1)).max() * height
                    reachable_loads = np.minimum(reachable_loads, max_pressure * sides[:, 1] * sides[:, 2])
                box_types = box_types.copy()
                box_types["max_load"] = np.where(
                    max_loads < reachable_loads, max_loads, box_types["max_load"]
                )
            self._by_container_type[container_type] = box_types
        return self._by_container_type[container_type]

    @cached_property
    def priority_ranks(self) -> Ints:
        """For each box type; 0 is the lowest priority."""
        priorities = [self.job.boxes[indices[0]].priority for indices in self.box_indices]
        ranks = {priority: rank for rank, priority in enumerate(sorted(set(priorities)))}
        return np.array([ranks[priority] for priority in priorities], np.int64)

    @cached_property
    def group_indices(self) -> Ints:
        """For each box type; -1 if it has no group."""
        indices: dict[str | None, int] = {None: -1}
        groups = [self.job.boxes[box_indices[0]].group or None for box_indices in self.box_indices]
        return np.array([indices.setdefault(group, len(indices) - 1) for group in groups], np.int64)

    def list_groups(self) -> list[Ints]:
        """The indices of the box types in each group."""
        ends = np.bincount(self.group_indices + 1).cumsum()
        return np.split(self.group_indices.argsort(kind="stable"), ends)[1:-1]

    def count_splits(self, patterns: list[Pattern], keys: Ints) -> int:
        """How many containers beyond the first hold each of `keys`, which label box types. -1 is no label."""
        present = np.concatenate(
            [_NO_BOXES, *(np.unique(keys[each.packing.type_indices]) for each in patterns)]
        )
        return int((np.bincount(present[present >= 0]) - 1).clip(min=0).sum())

    def get_job_box_types(self) -> Records:
        """The first box of each type, with its sides in the job's order."""
        return self.problem.box_types.take([indices[0] for indices in self.box_indices])

    @cached_property
    def _upright_heights(self) -> Ints:
        """For each box type; 0 if it may not stand upright."""
        records = self.get_job_box_types()
        is_upright = (records["sides"] == records["sides"][:, Z:]) & (records["allowed_vertical_axes"] > 0)
        return records["sides"][:, Z] * is_upright.any(axis=1)

    def count_tipped_boxes(self, pattern: Pattern) -> int:
        """Of those that may stand upright."""
        heights = self._upright_heights[pattern.packing.type_indices]
        return int(np.count_nonzero(heights * (pattern.packing.sizes[:, Z] != heights)))

    def restrict_to_upright(self) -> FleetInstance:
        """A copy with sides in the job's order. Boxes stay upright, unless they then fit fewer containers."""
        records, upright = self.get_job_box_types(), self.get_job_box_types()
        upright["allowed_vertical_axes"] &= upright["sides"] == upright["sides"][:, Z:]
        fits = build_compatibility_matrix(to_bin_records(self.bins), upright) == COMPATIBLE
        instance = copy.copy(self)
        instance.box_types = np.where((fits == self.fits).all(axis=0), upright, records).astype(records.dtype)
        instance.box_types["count"], instance._by_container_type = self.box_counts, {}
        return instance

    def select_subproblem(
        self, box_counts: Ints, container_counts: list[int], uses_costs: bool
    ) -> FleetInstance:
        """A copy with other counts, and without the box types whose count is 0."""
        instance, selected = copy.copy(self), np.flatnonzero(box_counts)
        for name in ("priority_ranks", "group_indices", "_upright_heights"):
            vars(instance).pop(name, None)
        instance.container_counts, instance.is_single_container = container_counts, sum(container_counts) == 1
        instance.costs = [cost * uses_costs for cost in self.costs]
        instance.box_indices = [self.box_indices[index] for index in selected.tolist()]
        instance.box_types = self.box_types[selected]
        instance.fits = self.fits[:, selected] & (np.array(container_counts) > 0)[:, None]
        instance.box_types["count"] = instance.box_counts = box_counts[selected]
        instance.volumes, instance.weights = self.volumes[selected], self.weights[selected]
        instance._by_container_type = {}
        return instance

    def make_pattern(
        self, container_type: int, packing: Packing, shift: tuple[float, float] = (0.0, 0.0)
    ) -> Pattern:
        fill = float(self.volumes[packing.type_indices].sum()) / self.container_volumes[container_type]
        return Pattern(container_type, packing, shift, fill)

    def count_boxes(self, patterns: Iterable[Pattern]) -> Ints:
        """The count of each box type in `patterns`."""
        type_indices = np.concatenate([_NO_BOXES, *(pattern.packing.type_indices for pattern in patterns)])
        return np.bincount(type_indices, minlength=len(self.box_types))

    def count_available_containers(self, patterns: Iterable[Pattern]) -> list[int]:
        """The count of each container type that `patterns` leave unused."""
        counts = list(self.container_counts)
        for pattern in patterns:
            counts[pattern.container_type] -= 1
        return counts

    def compute_capacity(self, container_counts: Sequence[int]) -> tuple[float, float]:
        """The total volume and payload."""
        bins = [(bin, count) for bin, count in zip(self.bins, container_counts, strict=True) if count]
        return sum(bin.volume * count for bin, count in bins), sum(bin.payload * count for bin, count in bins)

    def exceeds_capacity(self, max_fill: float = 1.0) -> bool:
        """Whether the boxes exceed the payload, or `max_fill` of the volume, of all containers."""
        (volume, payload), counts = self.compute_capacity(self.container_counts), self.box_counts
        return self.compute_weight(counts) > payload or self.compute_volume(counts) > max_fill * volume

    def compute_cost(self, fleet: Sequence[int]) -> FleetCost:
        """`fleet` has the type of each container."""
        costs, volumes = self.costs, self.container_volumes
        return compute_fleet_cost([costs[index] for index in fleet], [volumes[index] for index in fleet])

    def compute_volume(self, box_counts: Ints) -> float:
        return float((box_counts * self.volumes).sum())

    def compute_weight(self, box_counts: Ints) -> float:
        return float((box_counts * self.weights).sum())

    def find_candidate_container_types(self, box_counts: Ints) -> list[int]:
        """The types that pass the compatibility, volume and payload tests for the boxes, cheapest first."""
        volume = self.compute_volume(box_counts) * (1 - 1e-12)
        weight = self.compute_weight(box_counts) - WEIGHT_EPSILON
        fits_all = self.fits[:, box_counts > 0].all(axis=1).tolist()
        container_types = [
            index
            for index, bin in enumerate(self.bins)
            if fits_all[index] and volume <= self.container_volumes[index] and weight <= bin.payload
        ]
        return sorted(container_types, key=lambda index: (self.costs[index], self.container_volumes[index]))


def _merge_equal_boxes(job: Job, records: Records, fits_any: Ints) -> tuple[list[list[int]], Records]:
    """Return the job's box indices for each box type, and the box types, with sorted sides unless fixed."""
    groups: dict[tuple, list[int]] = {}
    columns = records["sides"].tolist(), records["allowed_vertical_axes"].tolist(), fits_any.tolist()
    for index, (box, sides, vertical_axes, fits) in enumerate(zip(job.boxes, *columns, strict=True)):
        if fits and box.quantity:
            shape = tuple(zip(sides, vertical_axes, strict=True))
            shape = shape if box.fixed_orientation else tuple(sorted(shape, reverse=True))
            key = shape, sides[Z], get_attributes(box), box.priority, box.group
            groups.setdefault(key, []).append(index)
    box_indices = list(groups.values())
    box_types = records.take([indices[0] for indices in box_indices])
    shapes = np.array([key[0] for key in groups], np.int64).reshape(-1, 3, 2)
    box_types["sides"], box_types["allowed_vertical_axes"] = shapes[:, :, 0], shapes[:, :, 1]
    box_types["count"] = [sum([job.boxes[index].quantity for index in indices]) for indices in box_indices]
    return box_indices, box_types
