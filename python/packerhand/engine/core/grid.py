"""A job on an integer grid, where sizes of up to six decimals are exact."""

import math
from dataclasses import dataclass

import numpy as np

from packerhand.engine.core.records import (
    BOX_TYPE,
    OBSTACLE,
    TOLERANCE,
    Bin,
    Floats,
    Ints,
    Records,
    to_bin,
    to_box_row,
)
from packerhand.job.model import Job

# Sizes are rounded to multiples of the checker's tolerance, in the direction that makes boxes fit.
TICKS_PER_UNIT = round(1 / TOLERANCE)
TICK_ROUNDING_ERROR = 0.05  # in ticks


@dataclass(frozen=True, eq=False)
class Problem:
    """A job's box types and containers, in the job's order, on a grid whose unit is `step` ticks."""

    box_types: Records
    bins: tuple[Bin, ...]
    relaxed_bins: tuple[
        Bin, ...
    ]  # for proofs: enlarged where the checker's tolerance could admit another box
    step: int

    def to_job_units(self, lengths: Ints) -> Floats:
        return lengths * self.step / TICKS_PER_UNIT


def to_problem(job: Job) -> Problem:
    """Put a job on the coarsest grid that holds all its sizes, so that scaling a job changes nothing."""
    rules = job.resolve_rules()
    bin_sizes = [[_round_up(side) for side in container.usable_size] for container in job.containers]
    max_side = 2 * max(map(max, bin_sizes))  # an oversize box is clamped, so that it cannot overflow
    box_sizes = [[min(_round_down(side), max_side) for side in box.size] for box in job.boxes]
    obstacles = [
        [
            ([*map(_round_down, each.low)], [*map(_round_up, each.high)], each.supports_load)
            for each in container.obstacles
        ]
        for container in job.containers
    ]
    box_step = math.gcd(*[side for size in box_sizes for side in size])
    edges = [edge for rows in obstacles for low, high, _ in rows for edge in low + high]
    step = math.gcd(box_step, *[side for size in bin_sizes for side in size], *edges)

    rows = []
    for box, size in zip(job.boxes, box_sizes, strict=True):
        x, y, z = sides = [side // step for side in size]
        rows.append((sides, *to_box_row(box, rules)[1:], box.quantity, 0, float(x) * y * z, 0))
    bins, relaxed_bins, min_side = [], [], min(map(min, box_sizes))
    for container, size, obstacle_rows in zip(job.containers, bin_sizes, obstacles, strict=True):
        bin = to_bin(container, rules, [side // step for side in size], TICKS_PER_UNIT / step)
        if obstacle_rows:
            records = np.array(obstacle_rows, OBSTACLE)
            records["low"], records["high"] = records["low"] / step, records["high"] / step
            bin = bin._replace(obstacles=records.tobytes())
        bins.append(bin)
        # Each box of a row may be one tick short and overlap the next by another.
        max_lengths = [(side + 2 * (side // min_side + 1)) // box_step * box_step for side in size]
        if max_lengths[0] > size[0] or max_lengths[1] > size[1] or max_lengths[2] > size[2]:
            length, width, height = (max(pair) // step for pair in zip(size, max_lengths, strict=True))
            bin = bin._replace(length=length, width=width, height=height)
        relaxed_bins.append(bin)
    return Problem(np.array(rows, BOX_TYPE), tuple(bins), tuple(relaxed_bins), step)


def _round_down(length: float) -> int:
    return math.floor(length * TICKS_PER_UNIT + TICK_ROUNDING_ERROR)


def _round_up(length: float) -> int:
    return math.ceil(length * TICKS_PER_UNIT - TICK_ROUNDING_ERROR)
