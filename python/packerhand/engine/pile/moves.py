"""List, score and apply the moves of a beam of piles.

`gains` has the worth of one box of each type, as a volume. A pile's score is the sum of its boxes' gains,
less the volume that it has used up. A move's `estimate` is a cheap prediction of its `score`.
"""

import math

from packerhand.engine.constraints.load_bearing import can_bear_all
from packerhand.engine.constraints.tipping_margin import find_tipping_box
from packerhand.engine.core.jit import inline_kernel, kernel
from packerhand.engine.core.records import WEIGHT_EPSILON, Floats, Record, Records, X, Y, Z
from packerhand.engine.core.simd import LANES
from packerhand.engine.pile.spaces import estimate_used_volume, list_spaces
from packerhand.engine.pile.state import Beam, Problem, Workspace

# The terms of an estimate, tuned by an evolution strategy on grocery orders for roll containers.
_PARENT_WEIGHT = 0.45  # below 1, so that worse piles get moves too
_SKIP_WEIGHT = 1.4  # for the height above the pile's lowest move
_LEVEL_TOP_WEIGHT, _OVERHANG_WEIGHT, _GAP_WEIGHT = 0.38, 0.15, 0.5
_MAX_GAP_LOSS, _MIN_USABLE_HEADROOM = 0.13, 0.7  # in mean sides, and in mean heights


@kernel
def list_moves(
    problem: Problem,
    beam: Beam,
    pile_count: int,
    box_count: int,
    gains: Floats,
    level_range: float,
    workspace: Workspace,
    moves: Records,
) -> int:
    """Write the supported moves within `level_range` of each pile's lowest one. Returns their count."""
    count = 0
    for parent in range(pile_count):
        boxes, lowest_level, spare_weight = beam.boxes[parent], math.inf, problem.payload + WEIGHT_EPSILON
        for index in range(box_count):
            spare_weight -= boxes[index].weight
        space_count = list_spaces(problem, boxes, box_count, workspace)
        for space_index in range(space_count - 1, -1, -1):
            space = workspace.spaces[space_index]
            if space.level > lowest_level + level_range:
                break
            skipped_volume = max(space.level - lowest_level, 0.0) * problem.mean_side**2
            for shape_index in range(len(problem.shapes)):
                shape = problem.shapes[shape_index]
                area = shape.size[X] * shape.size[Y]
                if not (
                    (beam.remaining_counts[parent, shape.type] > 0)
                    & (shape.size[X] <= space.high[X] - space.low[X])
                    & (shape.size[Y] <= space.high[Y] - space.low[Y])
                    & (space.level <= shape.max_z)
                    & (problem.min_support * area <= space.support_area)
                    & (problem.templates[shape.type].weight <= spare_weight)
                ):
                    continue
                first, count = count, _list_positions(problem, workspace, boxes, space, shape, moves, count)
                if first == count:
                    continue
                lowest_level = min(lowest_level, space.level)
                estimate = _PARENT_WEIGHT * beam.scores[parent] + gains[shape.type] - area * shape.size[Z]
                estimate -= _SKIP_WEIGHT * skipped_volume
                if _has_level_neighbour(problem, workspace, boxes, space, space.level + shape.size[Z]):
                    estimate += _LEVEL_TOP_WEIGHT * area * problem.mean_height
                for index in range(first, count):
                    move = moves[index]
                    move.parent, move.shape, move.key = parent, shape_index, beam.keys[parent] + shape.key
                    move.estimate = estimate - _estimate_loss(problem, space, shape, move)
    return count


@inline_kernel
def _list_positions(
    problem: Problem,
    workspace: Workspace,
    boxes: Records,
    space: Record,
    shape: Record,
    moves: Records,
    count: int,
) -> int:
    """Append a move for each supported position of a shape in a space. Returns the new move count."""
    positions, length, width = workspace.positions, shape.size[X], shape.size[Y]
    x_count = _list_coordinates(space, X, length, problem.min_support, positions)
    y_count = _list_coordinates(space, Y, width, problem.min_support, positions)
    for x_index in range(x_count):
        for y_index in range(y_count):
            x, y = positions[X, x_index], positions[Y, y_index]
            area = length * width if space.level == 0 else 0.0
            for position in range(space.first_support, space.last_support):
                box = boxes[workspace.open_boxes[position]]
                overlap = max(min(x + length, box.high[X]) - max(x, box.low[X]), 0.0)
                area += overlap * max(min(y + width, box.high[Y]) - max(y, box.low[Y]), 0.0)
            if area >= problem.min_support * length * width and count < len(moves):
                move = moves[count]
                move.x, move.y, move.z, move.support_ratio = x, y, space.level, area / (length * width)
                count += 1
    return count


@inline_kernel
def _list_coordinates(space: Record, axis: int, extent: float, min_support: float, positions: Floats) -> int:
    """At either edge of the space and of its supports and, for an overhang, centred on the supports."""
    start, end, count = space.support_low[axis], space.support_high[axis], 0
    centred = (start + end - extent) // 2 if extent > end - start else start
    for target in (space.low[axis], start, centred, end - extent, space.high[axis]):
        coordinate = min(max(target, space.low[axis]), space.high[axis] - extent)
        is_new = min(coordinate + extent, end) - max(coordinate, start) >= min_support * extent
        for index in range(count):
            is_new &= positions[axis, index] != coordinate
        positions[axis, count] = coordinate
        count += is_new
    return count


@inline_kernel
def _has_level_neighbour(
    problem: Problem, workspace: Workspace, boxes: Records, space: Record, top: float
) -> bool:
    is_level = False
    for position in range(space.first_support):
        is_level |= abs(boxes[workspace.open_boxes[position]].high[Z] - top) <= problem.height_tolerance
    return is_level


@inline_kernel
def _estimate_loss(problem: Problem, space: Record, shape: Record, move: Record) -> float:
    """The volume that is lost in the gaps beside and above a box, less a credit for its overhang."""
    area = shape.size[X] * shape.size[Y]
    loss = _OVERHANG_WEIGHT * (move.support_ratio - 1) * area * problem.mean_height
    for axis in range(2):
        before = (move.y if axis else move.x) - space.low[axis]
        after = space.high[axis] - space.low[axis] - shape.size[axis] - before
        for gap in (before, after):
            lost_width = min(_GAP_WEIGHT * gap, _MAX_GAP_LOSS * problem.mean_side)
            loss += lost_width * shape.size[1 - axis] * shape.size[Z]
    headroom = problem.size[Z] - move.z - shape.size[Z]
    return loss + (headroom * area if headroom < _MIN_USABLE_HEADROOM * problem.mean_height else 0.0)


@inline_kernel
def _write_box(problem: Problem, move: Record, boxes: Records, index: int) -> None:
    shape = problem.shapes[move.shape]
    boxes[index] = problem.templates[shape.type]
    box = boxes[index]
    box.low[X], box.low[Y], box.low[Z] = move.x, move.y, move.z
    for axis in range(3):
        box.high[axis] = box.low[axis] + shape.size[axis]
    box.support_ratio = move.support_ratio if move.z > 0 else 0.0


@kernel
def score_moves(
    problem: Problem, beam: Beam, box_count: int, gains: Floats, workspace: Workspace, moves: Records
) -> None:
    """Set each move's `score`. This overwrites the unused box after each pile."""
    for move_index in range(len(moves)):
        move = moves[move_index]
        boxes, counts = beam.boxes[move.parent], beam.remaining_counts[move.parent]
        _write_box(problem, move, boxes, box_count)
        total_gain = max_top = total_volume = 0.0
        for index in range(box_count + 1):
            total_gain, max_top = total_gain + gains[boxes[index].type], max(max_top, boxes[index].high[Z])
        for index in range(len(problem.shapes)):
            shape = problem.shapes[index]
            count = counts[shape.type] - (shape.type == boxes[box_count].type)
            volume = count * gains[shape.type]
            workspace.shape_volumes[index // LANES, index % LANES] = volume
            total_volume += volume
        space_count = list_spaces(problem, boxes, box_count + 1, workspace)
        move.score = total_gain - estimate_used_volume(problem, workspace, space_count, max_top, total_volume)


@kernel
def apply_moves(
    problem: Problem,
    beam: Beam,
    box_count: int,
    workspace: Workspace,
    moves: Records,
    children: Beam,
    count: int,
) -> int:
    """Add to the `count` piles of `children` those of the first feasible moves with distinct keys.

    A move is feasible if it overloads no box and keeps the tipping margin. Returns the new count.
    """
    for move_index in range(len(moves)):
        if count == len(children.scores):
            break
        move, is_duplicate = moves[move_index], False
        for child in range(count):
            is_duplicate |= children.keys[child] == move.key
        if is_duplicate:
            continue
        boxes = children.boxes[count]
        for index in range(box_count):
            boxes[index] = beam.boxes[move.parent, index]
        _write_box(problem, move, boxes, box_count)
        if problem.has_load_limits and not can_bear_all(boxes, box_count, problem.all_indices):
            continue
        if find_tipping_box(boxes, box_count + 1, workspace.contacts) < 0:
            for index in range(len(problem.templates)):
                remaining_count = beam.remaining_counts[move.parent, index]
                children.remaining_counts[count, index] = remaining_count - (index == boxes[box_count].type)
            children.scores[count], children.keys[count] = move.score, move.key
            count += 1
    return count
