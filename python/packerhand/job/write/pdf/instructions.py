"""The text of the PDF's steps: what to load, how to handle it, and where it goes."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from packerhand.job.formatting import (
    format_gap,
    format_number,
    format_numbers,
    format_quantity,
    format_step_shape,
    pluralize,
)
from packerhand.job.gaps import Gap
from packerhand.job.model import Box, Container, Job, ResolvedRules
from packerhand.job.steps import Step
from packerhand.job.write.vehicle import format_obstacle_name, get_obstacle_arrays

MAX_SEARCHED_STEPS = 2000  # earlier steps searched for neighbours; keeps the time linear
MAX_NAMED_NEIGHBOURS = 12
MAX_PERIOD = 3  # sections in a repeating pattern


class Run(NamedTuple):
    """Consecutive walls or layers, whose first `period` repeat at a constant `pitch`."""

    sections: list[list[Step]]
    period: int
    pitch: float

    @property
    def repetition_count(self) -> int:
        return len(self.sections) // self.period


def find_runs(sections: list[list[Step]], depth_axis: int, tolerance: float) -> list[Run]:
    """Partition `sections` into runs. A section that does not repeat is a run of one."""
    starts = [steps[0].corner[depth_axis] for steps in sections]

    def get_key(step: Step, start: float) -> tuple[object, ...]:
        corner = list(step.corner)
        corner[depth_axis] = round((corner[depth_axis] - start) / tolerance)
        return step.type_index, step.size, step.counts, corner

    keys = [[get_key(step, start) for step in steps] for steps, start in zip(sections, starts, strict=True)]
    runs, first = [], 0
    while first < len(sections):
        best = Run(sections[first : first + 1], 1, 0)
        for period in range(1, min(MAX_PERIOD, (len(sections) - first) // 2) + 1):
            end = first + period
            pitch = starts[end] - starts[first]
            while (
                end < len(sections)
                and keys[end] == keys[end - period]
                and abs(starts[end] - starts[end - period] - pitch) < tolerance
            ):
                end += 1
            count = (end - first) // period * period
            if pitch > 0 and count > max(period, len(best.sections)):
                best = Run(sections[first : first + count], period, pitch)
        runs.append(best)
        first += len(best.sections)
    return runs


def list_handling_marks(box: Box, rules: ResolvedRules, is_tipped: bool = False) -> list[str]:
    marks = []
    if is_tipped:
        marks.append("on its side")
    elif set(rules.get_vertical_sides(box)) == {"height"}:
        marks.append("this side up")
    if box.max_load == 0:
        marks.append("nothing on top")
    return marks


class Locator:
    """Describes positions in one load by what a person can see and measure."""

    def __init__(self, container: Container, steps: list[Step], job: Job) -> None:
        self._container, self._units = container, job.units
        self._has_door = container.loading == "door"
        self._decimals = 2 - math.floor(math.log10(min(container.size) / 1.5))  # 1 cm in a sea container
        self._precision = 0.5 * 10.0**-self._decimals
        self._height_tolerance = job.resolve_rules().height_tolerance
        self._epsilon = 1e-7 * max(container.size)
        corners, sizes = get_obstacle_arrays(container)
        self._obstacle_count = len(corners)
        step_lows = np.array([step.corner for step in steps], float).reshape(-1, 3)
        step_highs = np.array([[step.get_end(axis) for axis in range(3)] for step in steps]).reshape(-1, 3)
        self._lows = np.concatenate((corners, step_lows)).T.copy()
        self._highs = np.concatenate((corners + sizes, step_highs)).T.copy()

    def format_length(self, length: float, with_unit: bool = True) -> str:
        return format_quantity(round(length, self._decimals) + 0, self._units.length if with_unit else None)

    def format_range(self, start: float, end: float, axis: int) -> str:
        """The interval from `start` to `end` along x or z."""
        origin = "up" if axis == 2 else "from the door" if self._has_door else "from the back"
        if axis == 0 and self._has_door:
            start, end = self._container.length - start, self._container.length - end
        return f"{self.format_length(start, with_unit=False)} to {self.format_length(end)} {origin}"

    def format_side(self, step: Step) -> str:
        """Such as "120 cm from the left wall", by the nearer side."""
        left, right = step.corner[1], self._container.width - step.get_end(1)
        distance, side = (left, "left") if left <= right + self._epsilon else (right, "right")
        edge = f"the {side} {'wall' if self._has_door else 'edge'}"
        if abs(distance) < self._precision:
            return f"at {edge}"
        return f"{self.format_length(abs(distance))} {'from' if distance > 0 else 'over'} {edge}"

    def format_measurements(self, step: Step) -> str:
        """Such as "905 to 845 cm from the door, 120 cm from the left wall, 70 cm up"."""
        parts = [self.format_range(step.corner[0], step.get_end(0), 0), self.format_side(step)]
        if step.corner[2] >= self._precision:
            parts.append(f"{self.format_length(step.corner[2])} up")
        return ", ".join(parts)

    def format_gap(self, gap: Gap) -> str:
        """The description of `formatting.format_gap`, with positions from the door."""
        description = format_gap(gap, self._units).partition(" (")[0]
        if gap.where == "door":
            return description
        left, right = self.format_length(gap.y, with_unit=False), self.format_length(gap.y + gap.width)
        parts = [self.format_range(gap.x, gap.x + gap.length, 0), f"{left} to {right} from the left"]
        parts += [self.format_range(gap.z, gap.z + gap.height, 2)] if gap.height else []
        return f"{description}: {', '.join(parts)}"

    def format_contacts(self, step: Step) -> str:
        """Such as "On step 4, against step 2, right of step 5"."""
        index = self._obstacle_count + step.number - 1
        first = max(0, index - MAX_SEARCHED_STEPS)
        low, high = self._lows[:, index, None], self._highs[:, index, None]
        lows, highs = self._lows[:, first:index], self._highs[:, first:index]
        overlaps = (lows < high - self._epsilon) & (highs > low + self._epsilon)

        def find_nearest(axis: int, distances: NDArray[np.float64], margin: float) -> tuple[float, str]:
            """The distance to, and the name of, what faces the step along `axis`."""
            is_facing = overlaps[axis - 1] & overlaps[axis - 2] & (distances > -self._epsilon)
            nearest = float(distances[is_facing].min(initial=math.inf))
            indices = np.flatnonzero(is_facing & (distances <= nearest + margin)) + first
            return nearest, self._format_neighbours(indices.tolist())

        parts = []
        distance, name = find_nearest(2, low[2] - highs[2], self._height_tolerance + self._epsilon)
        if step.corner[2] < self._epsilon:
            parts.append("on the floor" if self._has_door else "on the base")
        elif distance < self._precision:
            parts.append(f"on {name}")
        elif not first:
            parts.append("with no box directly below")
        distance, name = find_nearest(0, low[0] - highs[0], self._precision)
        if not (name or first) and self._has_door:
            distance, name = step.corner[0], "the back wall"
        if distance < self._precision:
            parts.append(f"against {name}")
        elif name and not first:
            parts.append(f"{self.format_length(distance)} clear of {name}")
        for side, distances in (("right", low[1] - highs[1]), ("left", lows[1] - high[1])):
            distance, name = find_nearest(1, distances, self._precision)
            if distance < self._precision:
                parts.append(f"{side} of {name}")
        text = "; ".join(parts)
        return text[:1].upper() + text[1:]

    def _format_neighbours(self, indices: list[int]) -> str:
        numbers = [index - self._obstacle_count + 1 for index in indices if index >= self._obstacle_count]
        if not numbers:
            return f"obstacle {format_obstacle_name(indices[0])}" if indices else ""
        suffix = " and others" if len(numbers) > MAX_NAMED_NEIGHBOURS else ""
        return format_numbers("step", numbers[:MAX_NAMED_NEIGHBOURS]) + suffix


class CargoStyle(NamedTuple):
    """How each cargo type is named and drawn. The types from `box_type_count` on are pallets."""

    labels: list[str]
    colours: list[str]
    box_type_count: int

    def format_name(self, type_index: int, count: int) -> str:
        """Such as "12 x kettle" or "Pallet 7 (layout A): 48 x kettle"."""
        label = self.labels[type_index]
        return f"{count:,} x {label}" if type_index < self.box_type_count else label

    def format_action(self, step: Step) -> str:
        """Such as "12 x kettle, 3 wide, 4 high"."""
        return self.format_name(step.type_index, step.box_count) + format_step_shape(step)

    def format_count(self, steps: list[Step]) -> str:
        """Such as "3 pallets and 12 boxes"."""
        pallet_count = sum(step.type_index >= self.box_type_count for step in steps)
        box_count = sum(step.box_count for step in steps) - pallet_count
        counts = (("pallet", pallet_count), ("box", box_count))
        return " and ".join(pluralize(count, noun) for noun, count in counts if count)


def format_orientation(step: Step, job: Job) -> str:
    """Such as "Each 40 deep, 60 wide, 35.5 cm high, 10 kg"."""
    deep, wide = (format_number(side, job.units.length) for side in step.size[:2])
    text = f"Each {deep} deep, {wide} wide, {format_quantity(step.size[2], job.units.length)} high"
    weight = job.boxes[step.type_index].weight
    return f"{text}, {format_quantity(weight, job.units.weight)}" if weight else text
