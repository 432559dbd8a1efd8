"""The records that all engines and the checker share: box types, containers and placed boxes."""

import math
from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
from numba.core import cgutils, types
from numpy.typing import NDArray

from packerhand.engine.core.jit import intrinsic
from packerhand.job.model import SIDES, Box, Container, ResolvedRules

Records = NDArray[Any]  # a structured array
Record = Any  # one element of it
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Indices = NDArray[np.int32]

X, Y, Z = 0, 1, 2

# The checker is the most lenient, so rounding cannot make it reject what an engine accepted.
TOLERANCE = 1e-6  # of the checker, for lengths, weights and ratios
LENGTH_EPSILON = TOLERANCE / 10  # of an engine that works in job units
WEIGHT_EPSILON = TOLERANCE / 10  # of the engines; lower bounds allow twice this

# The fields of `Box` that every box record copies. None, for "no limit", becomes infinity.
ATTRIBUTES = tuple(
    name
    for name in Box.model_fields
    if name not in ("id", "description", *SIDES, "vertical", "quantity", "priority", "group", "palletize")
)
ATTRIBUTE_FIELDS: list[Any] = [
    (name, np.int64 if Box.model_fields[name].annotation is int else np.float64) for name in ATTRIBUTES
]
get_attributes = attrgetter(*ATTRIBUTES)
_DEFAULT_ATTRIBUTES = [Box.model_fields[name].default for name in ATTRIBUTES]


def make_box_dtype(side_type: type, *extra_fields: tuple) -> np.dtype:
    """The box record, with sides in grid units (`np.int64`) or job units (`np.float64`)."""
    shape_fields = [("sides", side_type, 3), ("allowed_vertical_axes", np.uint8, 3)]
    return np.dtype([*shape_fields, *ATTRIBUTE_FIELDS, *extra_fields], align=True)


JOB_BOX_TYPE = make_box_dtype(np.float64)
BOX_TYPE = make_box_dtype(
    np.int64,
    ("count", np.int64),
    ("tier", np.int64),  # the search places boxes of tier 0 while it can, then those of tier 1, ...
    ("value", np.float64),  # objective value of one box; by default its volume
    ("priority", np.float64),  # the search maximizes total priority first, then total value
)

# The violations that kernels record for one box, and their indices in its `violations`.
BOX_VIOLATION_CODES = (
    "invalid_orientation",
    "out_of_bounds",
    "exceeds_door",
    "overlap",
    "unsupported",
    "centre_outside_support",
    "unstable",
    "precedence_z",
    "precedence_x",
    "blocks_stop",
    "overloaded",
    "on_unstackable",
)
(
    INVALID_ORIENTATION,
    OUT_OF_BOUNDS,
    EXCEEDS_DOOR,
    OVERLAP,
    UNSUPPORTED,
    CENTRE_OUTSIDE_SUPPORT,
    UNSTABLE,
    PRECEDENCE_Z,
    PRECEDENCE_X,
    BLOCKS_STOP,
    OVERLOADED,
    ON_UNSTACKABLE,
) = range(len(BOX_VIOLATION_CODES))
NO_VIOLATION = -1

PLACED_BOX = np.dtype(
    [
        ("low", np.float64, 3),
        ("high", np.float64, 3),
        *ATTRIBUTE_FIELDS,
        ("height_tolerance", np.float64),  # tops up to this far below its base count as contact
        ("support_ratio", np.float64),  # the supported fraction of its base
        ("top_load", np.float64),  # the weight that it carries
        ("violations", np.int32, len(BOX_VIOLATION_CODES)),  # 0, or the other box's step (1 if there is none)
    ],
    align=True,
)


OBSTACLE = np.dtype([("low", np.float64, 3), ("high", np.float64, 3), ("supports_load", np.int64)])


class Bin(NamedTuple):
    """The container record. Lengths are grid units, or job units in the checker and the online engine.

    `length`, `width` and `height` are the usable size: the inside size less the clearance.
    """

    length: int
    width: int
    height: int
    min_support: float = 1.0
    payload: float = math.inf
    balance: float = math.inf
    tare: float = 0.0
    is_door_loaded: bool = True
    anchor_at_back_wall: bool = False  # build from the floor of the back wall only, not from every corner
    door_width: float = math.inf
    door_height: float = math.inf
    length_clearance: float = 0.0
    width_clearance: float = 0.0
    height_clearance: float = 0.0
    height_tolerance: float = 0.0
    max_line_load: float = math.inf
    front_axle_x: float = 0.0  # equal to `rear_axle_x` if there are no axles
    rear_axle_x: float = 0.0
    max_front_load: float = math.inf  # of cargo
    max_rear_load: float = math.inf
    min_front_fraction: float = -math.inf
    min_rear_fraction: float = -math.inf
    is_pallet: bool = False
    obstacles: bytes = b""  # `OBSTACLE` records; bytes keep a bin hashable and of one Numba type

    @property
    def volume(self) -> float:
        return float(self.length * self.width * self.height)


# `Bin` as an array element, without its obstacles. `size` repeats the first three fields.
BIN = np.dtype(
    [
        ("size", np.float64, 3),
        *((name, type(Bin._field_defaults.get(name, 0.0))) for name in Bin._fields[:-1]),
    ],
    align=True,
)


class Packing(NamedTuple):
    """The boxes in one bin, in grid units."""

    type_indices: Ints  # (n,) indices of box types
    corners: Ints  # (n, 3) the lowest x, y and z
    sizes: Ints  # (n, 3) the extents along x, y and z

    def select_boxes(self, indices: Ints) -> Packing:
        return Packing(self.type_indices[indices], self.corners.take(indices, 0), self.sizes.take(indices, 0))


def concatenate_packings(packings: Iterable[Packing]) -> Packing:
    return Packing(*map(np.concatenate, zip(*packings, strict=True)))


def to_bin(container: Container, rules: ResolvedRules, size: Any = None, scale: float = 1.0) -> Bin:
    """Convert a container. On a grid, `size` is its usable size, and `scale` grid units per job unit."""
    sides: Any = size or container.usable_size
    length, width, height = sides
    fields: dict[str, Any] = {}
    if door := container.door:
        fields |= {"door_width": door.width * scale, "door_height": door.height * scale}
    if clearance := container.clearance:
        fields |= {f"{side}_clearance": getattr(clearance, side) * scale for side in SIDES}
    for end, axle in zip(("front", "rear"), container.axles or (), strict=False):
        fields[f"{end}_axle_x"], fields[f"max_{end}_load"] = (
            axle.x * scale,
            float(axle.max_load - axle.empty_load),
        )
        fields[f"min_{end}_fraction"] = -math.inf if axle.min_fraction is None else float(axle.min_fraction)
    if container.obstacles:
        rows = [(each.low, each.high, each.supports_load) for each in container.obstacles]
        fields["obstacles"] = np.array(rows, OBSTACLE).tobytes()
    return Bin(
        length,
        width,
        height,
        min_support=rules.min_support,
        payload=_none_to_infinity(container.max_weight),
        balance=_none_to_infinity(container.balance),
        tare=float(container.tare),
        is_door_loaded=container.loading == "door",
        is_pallet=container.layer_pattern is not None,
        height_tolerance=rules.height_tolerance * scale,
        max_line_load=_none_to_infinity(container.max_line_load) / scale,
        **fields,
    )


def to_bin_row(bin: Bin) -> tuple[Any, ...]:
    """The values of a `BIN` record."""
    return bin[:3], *bin[:-1]


def to_bin_records(bins: Iterable[Bin]) -> Records:
    return np.array([to_bin_row(bin) for bin in bins], BIN)


def to_box_row(box: Box, rules: ResolvedRules) -> tuple[Any, ...]:
    """The values of a `JOB_BOX_TYPE` record."""
    vertical_axes = _get_vertical_axes(rules.get_vertical_sides(box))
    return box.size, vertical_axes, *[math.inf if value is None else value for value in get_attributes(box)]


def to_box_records(boxes: Iterable[Box], rules: ResolvedRules) -> Records:
    return np.array([to_box_row(box, rules) for box in boxes], JOB_BOX_TYPE)


def make_box_types(sides: Any, counts: Any) -> Records:
    """`BOX_TYPE` records with default attributes and every orientation allowed. `sides` has shape (n, 3)."""
    box_types = np.zeros(len(counts), BOX_TYPE)
    box_types["sides"], box_types["count"], box_types["allowed_vertical_axes"] = sides, counts, True
    box_types["value"] = box_types["sides"].prod(axis=1, dtype=np.float64)
    for name, default in zip(ATTRIBUTES, _DEFAULT_ATTRIBUTES, strict=True):
        if default != 0:
            box_types[name] = _none_to_infinity(default)
    return box_types


def make_placed_boxes(
    box_types: Records,
    type_indices: Ints,
    corners: Floats | Ints,
    sizes: Floats | Ints,
    height_tolerance: float = 0.0,
) -> Records:
    """A `PLACED_BOX` for each placement."""
    boxes = np.zeros(len(type_indices), PLACED_BOX)
    boxes["low"], boxes["high"] = corners, corners + sizes
    boxes["height_tolerance"] = height_tolerance
    for name in ATTRIBUTES:
        boxes[name] = box_types[name][type_indices]
    return boxes


def compute_total_weight(box_types: Records) -> float:
    return math.fsum((box_types["weight"] * box_types["count"]).tolist())


@intrinsic
def copy_attributes(_typing_context: Any, source: Any, target: Any) -> Any:
    """In a kernel, copy the `ATTRIBUTES` of one box record to another."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        for source_pointer, target_pointer in _get_attribute_pointers(context, builder, signature, args):
            builder.store(builder.load(source_pointer), target_pointer)
        return context.get_dummy_value()

    return types.none(source, target), generate


@intrinsic
def have_equal_attributes(_typing_context: Any, first: Any, second: Any) -> Any:
    """In a kernel, whether two box records agree in all `ATTRIBUTES`."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        result = cgutils.true_bit
        for pointers in _get_attribute_pointers(context, builder, signature, args):
            values = [builder.load(pointer) for pointer in pointers]
            compare = builder.icmp_signed if values[0].type.intrinsic_name == "i64" else builder.fcmp_ordered
            result = builder.and_(result, compare("==", *values))
        return result

    return types.boolean(first, second), generate


def _get_attribute_pointers(context: Any, builder: Any, signature: Any, args: Any) -> list[list[Any]]:
    """For each attribute, its address in each of the records `args`."""
    return [
        [
            cgutils.get_record_member(
                builder, record, record_type.offset(name), context.get_data_type(record_type.typeof(name))
            )
            for record_type, record in zip(signature.args, args, strict=True)
        ]
        for name in ATTRIBUTES
    ]


@lru_cache
def _get_vertical_axes(vertical: tuple[str, ...]) -> tuple[bool, ...]:
    return tuple(side in vertical for side in SIDES)


def _none_to_infinity(limit: float | None) -> float:
    return math.inf if limit is None else float(limit)
