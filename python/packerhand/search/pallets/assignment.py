"""The second stage for stacks of similar footprints: select containers, and divide the stacks among them."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from packerhand.engine.core.records import LENGTH_EPSILON, Floats, Ints
from packerhand.engine.objective import FleetCost, GroupedObjective, evaluate_assignment, evaluate_fleet
from packerhand.job.plan import Load
from packerhand.search.budget import Budget
from packerhand.search.pallets.floor import FloorPlanner
from packerhand.search.pallets.stacks import Stack, get_headroom

_MAX_FLEETS = 12  # cheaper than the first solution, that are tried
_MAX_EXTRA_CONTAINERS = 2  # in a fleet, beyond the fewest of its types whose capacity suffices
_MAX_EXCHANGES = 300


class _Item(NamedTuple):
    """Stacks that travel together: a group, or one stack."""

    stack_indices: list[int]
    weight: float
    fits: list[bool]  # for each container type, whether every stack does


class _Vehicle(NamedTuple):
    container_type: int
    stack_indices: list[int]


class StackAssigner:
    def __init__(self, floors: Sequence[FloorPlanner], stacks: Sequence[Stack], budget: Budget) -> None:
        """`floors` has a planner for each container type."""
        self.floors, self.stacks, self.budget = floors, stacks, budget
        self.weights = np.array([stack.box.weight for stack in stacks])
        self.box_counts = np.array(
            [sum(len(each.type_indices) for each in stack.pallets) for stack in stacks]
        )
        # The mean of each stack, in single precision, so that sums are exact and equal loads tie.
        self.box_volumes = ([stack.volume for stack in stacks] / self.box_counts).astype(np.float32).tolist()
        heights = np.array([stack.box.height for stack in stacks])
        self.fits = np.array(
            [
                (heights <= get_headroom(floor.container) + LENGTH_EPSILON)
                & (self.weights <= floor.max_weight)
                & (floor.capacity > 0)
                for floor in floors
            ]
        )
        self._arrangements: dict[tuple, tuple[Ints, Floats] | None] = {}

    def assign_stacks(self) -> list[Load]:
        """Loads whose type indices are into `stacks`. Stacks that fit no available container are omitted."""
        stacks = self.stacks
        solutions = [
            self._fill_sequentially(order, lambda index: (-stacks[index].box.stop, -stacks[index].volume))
            for order in self._list_type_orders()
        ]
        if all(self._count_stacks(each) < self.fits.any(axis=0).sum() for each in solutions):
            densities = self.weights / [stack.volume for stack in stacks]
            for order in self._list_type_orders():
                solutions.append(self._fill_sequentially(order, lambda index: (-stacks[index].volume,)))
                solutions.append(self._fill_sequentially(order, lambda index: (densities[index],)))
        best = min(solutions, key=self._evaluate_vehicles)
        targets = [np.flatnonzero(self.fits.any(axis=0)).tolist()]
        if self._count_stacks(best) < len(targets[0]):
            targets.append([index for vehicle in best for index in vehicle.stack_indices])
        for indices in filter(None, targets):
            objective, items = self._evaluate_vehicles(best), self._list_items(indices)
            max_cost = objective.cost if len(indices) == self._count_stacks(best) else None
            for fleet in self._list_fleets(indices, max_cost)[:_MAX_FLEETS]:
                if (even := self._assign_evenly(fleet, items)) and self._evaluate_vehicles(even) < objective:
                    best = even
                    break
        best.sort(key=lambda vehicle: -self.floors[vehicle.container_type].container.volume)
        return [self._to_load(vehicle) for vehicle in best]

    def _count_stacks(self, vehicles: list[_Vehicle]) -> int:
        return sum(len(vehicle.stack_indices) for vehicle in vehicles)

    def _evaluate_vehicles(self, vehicles: list[_Vehicle]) -> GroupedObjective:
        loads, unplaced_counts = [vehicle.stack_indices for vehicle in vehicles], self.box_counts.copy()
        unplaced_counts[list(chain.from_iterable(loads))] = 0
        cost = self._compute_cost(vehicle.container_type for vehicle in vehicles)
        boxes = [stack.box for stack in self.stacks]
        return evaluate_assignment(boxes, self.box_volumes, unplaced_counts.tolist(), loads, cost)

    def _compute_cost(self, fleet: Iterable[int]) -> FleetCost:
        return evaluate_fleet([self.floors[container_type].container for container_type in fleet])

    def _list_type_orders(self) -> list[list[int]]:
        """Each usable container type, followed by the others by cost for each slot and then by size."""
        floors = self.floors
        types = np.flatnonzero(self.fits.any(axis=1)).tolist()
        types.sort(
            key=lambda index: (
                (floors[index].container.cost or 0) / floors[index].capacity,
                -floors[index].capacity,
            )
        )
        orders = [[first, *(index for index in types if index != first)] for first in types[:_MAX_FLEETS]]
        return orders or [[]]

    def _make_item(self, indices: list[int]) -> _Item:
        return _Item(indices, float(self.weights[indices].sum()), self.fits[:, indices].all(axis=1).tolist())

    def _list_items(self, indices: Sequence[int]) -> list[_Item]:
        """A group that exceeds every container is divided into the fewest parts of similar weight."""
        items, groups = [], dict[str, list[int]]()
        for index in indices:
            if group := self.stacks[index].box.group:
                groups.setdefault(group, []).append(index)
            else:
                items.append([index])
        for members in groups.values():
            members.sort(key=lambda index: -self.weights[index])
            floors = [
                floor for floor, fits in zip(self.floors, self.fits, strict=True) if fits[members].any()
            ]
            weight = self.weights[members].sum()
            count = math.ceil(
                min(max(len(members) / each.capacity, weight / each.max_weight) for each in floors)
            )
            items += [members[start::count] for start in range(count)]
        return list(map(self._make_item, items))

    def _fill_sequentially(self, types: list[int], get_key: Callable[[int], tuple]) -> list[_Vehicle]:
        """Fill one container after another: by priority, then large groups first, then by a stack's key."""

        def get_sort_key(item: _Item) -> tuple:
            indices = item.stack_indices
            return -max(self.stacks[i].box.priority for i in indices), -len(indices), get_key(indices[0])

        items = sorted(self._list_items(np.flatnonzero(self.fits.any(axis=0)).tolist()), key=get_sort_key)
        vehicles: list[_Vehicle] = []
        for splits_groups in (False, True):
            if splits_groups:  # no available container holds the remaining groups whole
                items = [self._make_item([index]) for item in items for index in item.stack_indices]
                vehicles = [self._extend_vehicle(vehicle, items) for vehicle in vehicles]
            for container_type in types:
                count = self.floors[container_type].container.count or len(self.stacks)
                for _ in range(count - sum(each.container_type == container_type for each in vehicles)):
                    vehicle = self._extend_vehicle(_Vehicle(container_type, []), items)
                    if not vehicle.stack_indices:
                        break
                    vehicles.append(vehicle)
        return vehicles

    def _extend_vehicle(self, vehicle: _Vehicle, items: list[_Item]) -> _Vehicle:
        """Move the first `items` that fit into `vehicle`. Those that fail on their own are skipped."""
        container_type, loaded = vehicle
        floor, skipped = self.floors[container_type], set()
        while True:
            selected, free_slots = [], floor.capacity - len(loaded)
            weight = float(self.weights[loaded].sum())
            for position, (indices, item_weight, fits) in enumerate(items):
                if not free_slots:
                    break
                has_capacity = weight + item_weight <= floor.max_weight and len(indices) <= free_slots
                if has_capacity and fits[container_type] and position not in skipped:
                    selected.append(position)
                    free_slots, weight = free_slots - len(indices), weight + item_weight
            for end in range(len(selected), 0, -1):
                indices = loaded + [i for position in selected[:end] for i in items[position].stack_indices]
                if self._arrange_stacks(extended := _Vehicle(container_type, indices)):
                    for position in reversed(selected[:end]):
                        del items[position]
                    return extended
            if loaded or not selected:
                return vehicle
            skipped.add(selected[0])

    def _list_fleets(self, indices: list[int], max_cost: FleetCost | None) -> list[tuple[int, ...]]:
        """Fleets below `max_cost` whose slots and payload suffice, cheapest first."""
        floors, weight, costs = self.floors, self.weights[indices].sum(), {}
        for order in self._list_type_orders():
            sequence = (each for each in order for _ in range(floors[each].container.count or len(indices)))
            fleet: list[int] = []
            slot_count, payload, extra_count = 0, 0.0, 0
            for container_type in islice(sequence, len(indices)):
                for last in order:
                    floor = floors[last]
                    suffices = (
                        slot_count + floor.capacity >= len(indices) and payload + floor.max_weight >= weight
                    )
                    if suffices and fleet.count(last) < (floor.container.count or math.inf):
                        candidate = tuple(sorted([*fleet, last]))
                        costs[candidate] = self._compute_cost(candidate)
                fleet.append(container_type)
                slot_count += floors[container_type].capacity
                payload += floors[container_type].max_weight
                extra_count += slot_count >= len(indices) and payload >= weight
                if extra_count > _MAX_EXTRA_CONTAINERS:
                    break
        return sorted(
            (each for each in costs if not max_cost or costs[each] < max_cost), key=costs.__getitem__
        )

    def _assign_evenly(self, fleet: tuple[int, ...], items: list[_Item]) -> list[_Vehicle] | None:
        """The largest item first to the container with the least used payload, then `_exchange_items`."""
        sizes, weights = np.array([(len(item.stack_indices), item.weight) for item in items]).T
        fits = np.array([item.fits for item in items])[:, fleet]
        free_slots = np.array([self.floors[each].capacity for each in fleet], float)
        payloads = np.minimum([self.floors[each].max_weight for each in fleet], 2 * weights.sum() + 1)
        owners, loads = np.zeros(len(items), np.int64), np.zeros(len(fleet))
        for item in np.lexsort((-weights, -sizes, fits.sum(axis=1))).tolist():
            usages = np.where(
                fits[item] & (free_slots >= sizes[item]), (loads + weights[item]) / payloads, np.inf
            )
            owners[item] = owner = int(usages.argmin())
            if usages[owner] == np.inf:
                return None
            loads[owner] += weights[item]
            free_slots[owner] -= sizes[item]
        # An empty item in each container makes a move a special case of an exchange.
        padding, identity = np.zeros(len(fleet)), np.arange(len(fleet))
        owners = np.concatenate((owners, identity))
        padded = np.concatenate((sizes, padding)), np.concatenate((weights, padding))
        _exchange_items(
            owners, *padded, np.vstack((fits, np.ones((len(fleet),) * 2, bool))), free_slots, payloads
        )
        vehicles = [_Vehicle(container_type, []) for container_type in fleet]
        for item, owner in zip(items, owners.tolist(), strict=False):
            vehicles[owner].stack_indices.extend(item.stack_indices)
        vehicles = [vehicle for vehicle in vehicles if vehicle.stack_indices]
        return vehicles if all(map(self._arrange_stacks, vehicles)) else None

    def _arrange_stacks(self, vehicle: _Vehicle) -> tuple[Ints, Floats] | None:
        """Sorts the vehicle's stacks: later stops and then tall stacks at the back."""
        stacks = self.stacks

        def get_key(index: int) -> tuple[float, ...]:
            box = stacks[index].box
            return -box.stop, -box.height, -box.weight, box.length, box.width

        vehicle.stack_indices.sort(key=get_key)
        key = vehicle.container_type, *map(get_key, vehicle.stack_indices)
        if key not in self._arrangements:
            boxes = [stacks[index].box for index in vehicle.stack_indices]
            self._arrangements[key] = self.floors[vehicle.container_type].arrange_stacks(boxes, self.budget)
        return self._arrangements[key]

    def _to_load(self, vehicle: _Vehicle) -> Load:
        arrangement = self._arrange_stacks(vehicle)
        assert arrangement
        order, rows = arrangement
        indices = np.array(vehicle.stack_indices)[order]
        corners = np.column_stack((rows[:, :2], np.zeros(len(rows))))
        sizes = np.column_stack((rows[:, 2:], [self.stacks[index].box.height for index in indices]))
        return Load(self.floors[vehicle.container_type].container, indices, corners, sizes)


def _exchange_items(
    owners: Ints, sizes: Floats, weights: Floats, fits: Ints, free_slots: Floats, payloads: Floats
) -> None:
    """Lower the highest payload usage, by exchanging one item of that container at a time with another."""
    for _ in range(_MAX_EXCHANGES):
        loads = np.bincount(owners, weights, len(payloads))
        source = int((loads / payloads).argmax())
        members = np.flatnonzero((owners == source) & (sizes > 0))[:, None]
        weight_changes, size_changes = weights[members] - weights, sizes[members] - sizes
        usages = np.maximum(
            (loads[source] - weight_changes) / payloads[source],
            (loads[owners] + weight_changes) / payloads[owners],
        )
        is_allowed = (size_changes <= free_slots[owners]) & (-size_changes <= free_slots[source])
        usages[~(is_allowed & fits[members, owners] & fits[:, source])] = np.inf
        if usages.min(initial=np.inf) >= loads[source] / payloads[source] - 1e-6:
            return
        row, other = np.unravel_index(usages.argmin(), usages.shape)
        target = int(owners[other])
        free_slots[[source, target]] += size_changes[row, other], -size_changes[row, other]
        owners[members[row]] = target
        if sizes[other]:
            owners[other] = source
