"""Random training instances, from exact tilings of a bin to containers of mixed cargo."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from packerhand.engine.core.records import (
    Bin,
    Ints,
    Packing,
    Records,
    Z,
    compute_total_weight,
    make_box_types,
)

MAX_SEED = 2**30  # of a training run
HELD_OUT_SEED = 2 * MAX_SEED  # outside the range of training seeds

_BIN_SIZE_BOUNDS = ((200, 180, 160), (700, 260, 280))  # bounds in cm, from a van to a 20 ft container
_MIN_BIN_SIDE = 50  # on a coarser grid, boxes would round to cubes
_BOX_PROPORTIONS = ((30, 25, 20), (120, 100, 80))  # bounds, as in Bischoff and Ratcliff's sets
_MAX_ROW_LENGTH = 6  # a region with at most this many boxes may become a row of identical boxes


class Range(NamedTuple):
    """The default and the inclusive bounds of an environment parameter."""

    default: float
    minimum: float
    maximum: float

    def clip(self, value: float) -> float:
        return min(max(value, self.minimum), self.maximum)


class GeneratorParameters(NamedTuple):
    """The environment parameters of generated instances."""

    boxes: float = 130  # in a job
    max_kinds: float = 100
    tile_up_to: float = 0  # instances with at most this many boxes are exact tilings of the bin
    restricted: float = 0.7  # fraction of instances with orientation constraints
    constrained: float = 0.0  # fraction of mixed cargoes with weights and other constraints
    min_support: float = 1.0
    cargo: float = 1.0  # volume of mixed cargo, in bin volumes
    bin_length: float = 0  # 0 samples it from _BIN_SIZE_BOUNDS
    bin_width: float = 0
    bin_height: float = 0

    @classmethod
    def from_parameters(cls, parameters: Mapping[str, float]) -> GeneratorParameters:
        return cls(**{name: parameters[name] for name in cls._fields if name in parameters})


_BOUNDS = {
    "boxes": (2, 2000),
    "max_kinds": (1, 2000),
    "tile_up_to": (0, 200),
    "restricted": (0, 1),
    "constrained": (0, 1),
    "min_support": (0, 1),
    "cargo": (0.1, 4),
    **dict.fromkeys(("bin_length", "bin_width", "bin_height"), (0, 2000)),
}
OWN_PARAMETERS = {  # for the user's job files
    "own_share": Range(1, 0, 1),  # fraction of instances sampled from the files; the rest are generated
    "own_mix": Range(0.9, 0, 1),  # fraction of those whose quantities are resampled
    "own_files": Range(1000, 1, 1000),  # number of files in use, in the given order
}
_DEFAULTS = GeneratorParameters()._asdict()
JOB_PARAMETERS = {name: Range(value, *_BOUNDS[name]) for name, value in _DEFAULTS.items()} | OWN_PARAMETERS


def generate_training_instance(parameters: GeneratorParameters, rng: Generator) -> tuple[Bin, Records]:
    requested_size = np.array([parameters.bin_length, parameters.bin_width, parameters.bin_height])
    requested_size = np.rint(requested_size).astype(np.int64)
    size = np.where(
        requested_size,
        np.maximum(requested_size, _MIN_BIN_SIDE),
        rng.integers(*_BIN_SIZE_BOUNDS, endpoint=True),
    )
    boxes = round(parameters.boxes)
    restricted = rng.random() < parameters.restricted
    if boxes <= parameters.tile_up_to:
        size, box_types, _ = generate_tiled_cargo(size, boxes, rng)
        box_types["allowed_vertical_axes"][:, :Z] = not restricted
    else:
        box_types = generate_mixed_cargo(size, boxes, round(parameters.max_kinds), rng, parameters.cargo)
        if restricted:
            box_types["allowed_vertical_axes"] = compute_allowed_vertical_axes(box_types)
    length, width, height = size.tolist()
    bin = Bin(length, width, height, min_support=parameters.min_support)
    if parameters.constrained and boxes > parameters.tile_up_to and rng.random() < parameters.constrained:
        bin = _add_vehicle_constraints(add_constraints(bin, box_types, rng), box_types, rng)
    return bin, box_types


def _add_vehicle_constraints(bin: Bin, box_types: Records, rng: Generator) -> Bin:
    """Add, at random, boxes that must stand on the floor, a door header and a line load."""
    if rng.random() < 0.2:
        box_types["floor_only"] = rng.random(len(box_types)) < 0.1
    if bin.is_door_loaded and rng.random() < 0.5:
        bin = bin._replace(door_width=float(bin.width), door_height=bin.height * rng.uniform(0.94, 0.97))
    if rng.random() < 0.3:
        bin = bin._replace(max_line_load=compute_total_weight(box_types) / bin.length * rng.uniform(1.1, 2))
    return bin


def add_constraints(bin: Bin, box_types: Records, rng: Generator) -> Bin:
    """Add weights and, at random, load limits, stops and a payload."""
    count = len(box_types)
    box_types["weight"] = box_types["sides"].prod(axis=1) * rng.uniform(1, 4, count)
    if bin.min_support and rng.random() < 0.8:
        box_types["max_load"] = box_types["weight"] * rng.uniform(3, 14, count) * (rng.random(count) > 0.1)
    if rng.random() < 0.65:
        box_types["stop"] = 1 + rng.integers(rng.choice([2, 2, 2, 3, 6]), size=count)
        bin = bin._replace(anchor_at_back_wall=True, is_door_loaded=rng.random() < 0.9)
    if rng.random() < 0.2:
        bin = bin._replace(payload=float(box_types["weight"] @ box_types["count"]) * rng.uniform(0.4, 0.9))
    return bin


def compute_allowed_vertical_axes(box_types: Records) -> NDArray[np.bool_]:
    """Allow as vertical each side that is less than twice the box's shortest; shape (type_count, 3)."""
    return box_types["sides"] < 2 * box_types["sides"].min(axis=1, keepdims=True)


def generate_mixed_cargo(
    bin_size: Ints, boxes: int, max_kinds: int, rng: Generator, volume_ratio: float = 1.0
) -> Records:
    """Generate boxes of about `volume_ratio` bin volumes, with a log-uniform number of box types."""
    maximum = min(boxes, max_kinds)
    count = sample_log_uniform(rng, min(3, maximum), maximum)
    quantities = 1 + rng.multinomial(boxes - count, np.full(count, 1 / count))
    proportions = rng.uniform(*_BOX_PROPORTIONS, size=(count, 3))
    scale = (volume_ratio * bin_size.prod() / (proportions.prod(axis=1) @ quantities)) ** (1 / 3)
    sides = np.clip(np.rint(proportions * scale), 1, None)
    return make_box_types(np.minimum(-np.sort(-sides), -np.sort(-bin_size)), quantities)


def generate_tiled_cargo(bin_size: Ints, boxes: int, rng: Generator) -> tuple[Ints, Records, Packing]:
    """Cut a bin into boxes. Return the bin size (`bin_size` x 60), the box types and the exact packing."""
    scale = 60  # divisible by every row length up to _MAX_ROW_LENGTH
    parts = [(np.zeros(3, np.int64), bin_size * scale, boxes)]
    sides, counts = [], []
    corners: list[Ints] = []
    while parts:
        corner, size, count = parts.pop()
        axis = int(np.argmax(size * rng.uniform(0.5, 1, 3)))
        step = np.eye(3, dtype=np.int64)[axis]
        if count == 1 or (count <= _MAX_ROW_LENGTH and rng.random() < 0.5):
            sides.append(size - step * (size - size // count))
            counts.append(count)
            corners.extend(corner + step * sides[-1] * index for index in range(count))
        else:
            first = int(rng.integers(1, count))
            fraction = (first / count + rng.uniform(0.3, 0.7)) / 2
            cut = step * scale * round(size[axis] // scale * fraction)
            parts += [(corner + cut, size - cut, count - first), (corner, size - step * size + cut, first)]
    box_types = make_box_types(sides, counts)
    placed = np.repeat(np.arange(len(counts)), counts)
    return bin_size * scale, box_types, Packing(placed, np.array(corners), box_types["sides"][placed])


def sample_log_uniform(rng: Generator, minimum: float, maximum: float) -> int:
    return round(np.exp(rng.uniform(np.log(minimum), np.log(maximum))))
