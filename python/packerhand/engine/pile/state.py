"""The arrays of the pile engine. Lengths are grid units, stored as floats."""

from typing import NamedTuple

import numpy as np

from packerhand.engine.constraints.orientation import tabulate_orientations
from packerhand.engine.constraints.tipping_margin import CONTACT, PILE_BOX, to_pile
from packerhand.engine.core.records import (
    Bin,
    Floats,
    Indices,
    Ints,
    Packing,
    Records,
    X,
    Y,
    Z,
    make_placed_boxes,
)
from packerhand.engine.core.simd import LANES, Table, allocate_lanes

MAX_SPACES = 256
_MIN_SUPPORT = 0.55  # so that a box's centre is over its supports

# A box type in one orientation. `key` is a hash of `type`.
SHAPE = np.dtype([("size", np.float64, 3), ("max_z", np.float64), ("type", np.int64), ("key", np.int64)])

# A maximal empty rectangle at `level`. `support_*` are the bounding rectangle and the area of its supports,
# which are among `Workspace.open_boxes[first_support:last_support]`.
SPACE = np.dtype(
    [
        *((name, np.float64, 2) for name in ("low", "high", "support_low", "support_high")),
        *((name, np.float64) for name in ("level", "support_area")),
        *((name, np.int64) for name in ("first_support", "last_support")),
    ]
)

# Adds a box to the pile at index `parent` of a beam. Moves that leave the same boxes have the same `key`.
MOVE = np.dtype(
    [
        *((name, np.float64) for name in ("x", "y", "z", "support_ratio", "estimate", "score")),
        *((name, np.int64) for name in ("parent", "shape", "key")),
    ]
)


class Problem(NamedTuple):
    size: tuple[float, float, float]
    min_support: float
    height_tolerance: float
    payload: float
    has_load_limits: bool
    min_side: float  # of any base
    mean_side: float
    mean_height: float
    templates: Records  # a `PILE_BOX` for each box type, with no position
    shapes: Records
    shape_table: Table  # for each batch of shapes, the rows of their extents along x, y and z
    all_indices: Indices  # 0, 1, ...


class Beam(NamedTuple):
    """Piles with equal box counts. Each array is indexed by pile."""

    boxes: Records  # (pile, step), by ascending `low[Z]`
    remaining_counts: Ints  # (pile, box type)
    scores: Floats
    keys: Ints  # those of their last moves


class Workspace(NamedTuple):
    open_boxes: Ints  # indices of the boxes that the next one can touch, by descending top
    rectangles: Floats  # (index, 4) with low x, low y, high x and high y
    spaces: Records  # by descending level
    positions: Floats  # (axis, index)
    shape_volumes: Table  # (batch, lane) the remaining volume of each shape
    coverage: Table  # a grid on the floor
    lane_rows: Table  # the lane indices, and a scratch row
    contacts: Records


def create_problem(bin: Bin, box_types: Records, max_box_count: int) -> Problem:
    sizes, is_allowed = tabulate_orientations(box_types)
    is_allowed &= (sizes <= bin[:3]).all(axis=2)
    rows = np.unique(np.column_stack((is_allowed.nonzero()[0], sizes[is_allowed])), axis=0)
    shapes = np.zeros(len(rows), SHAPE)
    shapes["type"], shapes["size"] = rows[:, 0], rows[:, 1:]
    shapes["max_z"] = (bin.height - rows[:, 1 + Z]) * (box_types["floor_only"][rows[:, 0]] == 0)
    shapes["key"] = np.random.default_rng(0).integers(1 << 48, size=len(box_types))[shapes["type"]]
    padded = np.pad(shapes["size"], ((0, -len(rows) % LANES), (0, 0)))
    shape_table = allocate_lanes(3 * len(padded) // LANES)
    shape_table[:] = padded.reshape(-1, LANES, 3).transpose(0, 2, 1).reshape(-1, LANES)
    mean_size = np.average(shapes["size"], axis=0, weights=box_types["count"][shapes["type"]])
    type_indices, sides = np.arange(len(box_types)), box_types["sides"]
    templates = to_pile(make_placed_boxes(box_types, type_indices, 0 * sides, sides, bin.height_tolerance))
    templates["type"] = type_indices
    return Problem(
        (float(bin.length), float(bin.width), float(bin.height)),
        max(float(bin.min_support), _MIN_SUPPORT),
        float(bin.height_tolerance),
        float(bin.payload),
        bool(np.isfinite(box_types["max_load"]).any()),
        float(shapes["size"][:, :Z].min()),
        float(mean_size[X] + mean_size[Y]) / 2,
        float(mean_size[Z]),
        templates,
        shapes,
        shape_table,
        np.arange(max_box_count, dtype=np.int32),
    )


def create_workspace(problem: Problem) -> Workspace:
    max_box_count, lane_rows = len(problem.all_indices), allocate_lanes(2)
    lane_rows[0] = np.arange(LANES)
    return Workspace(
        np.empty(max_box_count, np.int64),
        np.empty((MAX_SPACES, 4)),
        np.empty(MAX_SPACES, SPACE),
        np.empty((2, 5)),
        allocate_lanes(len(problem.shape_table) // 3),
        allocate_lanes(LANES),
        lane_rows,
        np.empty(max_box_count, CONTACT),
    )


def create_beam(problem: Problem, width: int) -> Beam:
    boxes = np.empty((width, len(problem.all_indices)), PILE_BOX)
    remaining_counts = np.empty((width, len(problem.templates)), np.int64)
    return Beam(boxes, remaining_counts, np.zeros(width), np.zeros(width, np.int64))


def to_packing(boxes: Records) -> Packing:
    corners = boxes["low"].astype(np.int64)
    return Packing(boxes["type"].copy(), corners, boxes["high"].astype(np.int64) - corners)
