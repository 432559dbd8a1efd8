"""Aggregate input rows into box types with unique ids."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from packerhand.errors import JobError
from packerhand.job.limits import MAX_TEXT_LENGTH, MAX_TYPES
from packerhand.job.model import PARCEL_BOX_FIELDS, Box, ParcelBox
from packerhand.job.read.validation import validate_model

BoxAttributes = tuple[tuple[str, Any], ...]  # a box's sides, then its weight and rules
BoxFactory = Callable[[str, BoxAttributes, int, str], Box]

_QUALIFIER = re.compile(r" \((?:stop \d+|(?:stop \d+, )?group .+)\)(?:-\d+)?$")


class ArrivalRun(NamedTuple):
    """Consecutive boxes of one type in the input."""

    box_type_index: int  # into `Job.boxes`
    quantity: int


class BoxList(list[Box]):
    """Box types, with the order in which the input listed them."""

    arrival_runs: list[ArrivalRun]


class UniqueIdAllocator:
    """Appends a numeric suffix to a duplicate id, skipping the ids in `reserved`."""

    def __init__(self, reserved: Collection[str] = ()) -> None:
        self._reserved = reserved
        self._last_suffix: dict[str, int] = {}

    def allocate(self, name: str) -> str:
        unique_id = name
        while unique_id in self._last_suffix or (unique_id != name and unique_id in self._reserved):
            self._last_suffix[name] += 1
            unique_id = f"{name}-{self._last_suffix[name]}"
        self._last_suffix[unique_id] = 1
        return unique_id


class BoxTypeAggregator:
    """Merges rows that differ only in quantity and description. Other rows with one id get a suffix."""

    def __init__(self, make_box: BoxFactory) -> None:
        self._make_box = make_box
        self._type_indices: dict[tuple[str, BoxAttributes], int] = {}
        self._boxes = BoxList()  # each as its first row gives it
        self._boxes.arrival_runs = []
        self._merged: dict[
            int, tuple[int, str]
        ] = {}  # the quantity and description of a type with several rows

    def add(self, name: str, attributes: BoxAttributes, quantity: int, description: str = "") -> None:
        boxes, key = self._boxes, (name, attributes)
        if (index := self._type_indices.get(key)) is not None:
            total, text = self._merged.get(index) or (boxes[index].quantity, boxes[index].description)
            self._merged[index] = total + quantity, join_descriptions(text, description)
        elif (index := len(boxes)) == MAX_TYPES:
            raise JobError(f"there are more box types than the limit of {MAX_TYPES:,}", "limit_exceeded")
        else:
            boxes.append(self._make_box(name, attributes, quantity, description))
            self._type_indices[key] = index
        boxes.arrival_runs.append(ArrivalRun(index, quantity))

    def build_boxes(self) -> BoxList:
        """Call it once, after the last row."""
        boxes, keys = self._boxes, self._type_indices
        if not self._merged and len({name for name, _ in keys}) == len(keys):
            return boxes
        names = _qualify_names(keys)
        ids = UniqueIdAllocator(set(names))
        for index, (name, (_, attributes), box) in enumerate(zip(names, keys, boxes, strict=True)):
            quantity, description = self._merged.get(index) or (box.quantity, box.description)
            boxes[index] = self._make_box(ids.allocate(name), attributes, quantity, description)
        return boxes


def join_descriptions(text: str, addition: str) -> str:
    """Append `addition` to a list that is separated by "; ", unless it is there, and truncate the result."""
    if not addition or f"; {addition}; " in f"; {text}; ":
        return text
    return (f"{text}; {addition}" if text else addition)[:MAX_TEXT_LENGTH]


def _qualify_names(box_types: Collection[tuple[str, BoxAttributes]]) -> list[str]:
    """Append the stop, the group or both to a name that has several, as in `pallet (stop 3)`."""
    names = [name for name, _ in box_types]
    fields = [dict(attributes) for _, attributes in box_types]
    destinations = [(field.get("stop", 1), field.get("group")) for field in fields]
    groups: dict[str, dict[int, set[str | None]]] = defaultdict(lambda: defaultdict(set))  # by name and stop
    for name, (stop, group) in zip(names, destinations, strict=True):
        groups[name][stop].add(group)
    qualified = []
    for name, (stop, group) in zip(names, destinations, strict=True):
        parts = [f"stop {stop}"] if len(groups[name]) > 1 else []
        parts += [f"group {group}"] if group and len(groups[name][stop]) > 1 else []
        qualified.append(f"{name} ({', '.join(parts)})" if parts else name)
    return qualified


def map_format_1_ids(boxes: Sequence[Box]) -> dict[str, list[Box]]:
    """The boxes with a qualified id, by the id that release 0.1.0 gave their rows. It did not read groups."""
    variants: dict[tuple[str, Box], list[Box]] = defaultdict(list)
    for box in boxes:
        if match := _QUALIFIER.search(box.id):
            attributes = box.model_copy(update={"id": "", "quantity": 1, "group": None, "description": ""})
            variants[box.id[: match.start()], attributes].append(box)
    ids = UniqueIdAllocator({box.id for box in boxes})
    return {ids.allocate(name): members for (name, _), members in variants.items()}


def create_box_factory() -> BoxFactory:
    """Return a caching `Box` constructor. The jobs of one packing list share it, and so their boxes."""

    @lru_cache(maxsize=2 * MAX_TYPES)
    def make_box(name: str, attributes: BoxAttributes, quantity: int, description: str) -> Box:
        fields = dict(attributes, id=name, quantity=quantity) | (
            {"description": description} if description else {}
        )
        return validate_model(Box if fields.keys().isdisjoint(PARCEL_BOX_FIELDS) else ParcelBox, fields)

    return make_box
