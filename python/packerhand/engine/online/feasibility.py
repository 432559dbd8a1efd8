"""The constraints on a candidate box. Support, load bearing and stability use the checker's tests.

A plug-in stability rule is a C function of type `STABILITY_RULE_SIGNATURE`. It receives `placed_boxes`,
`offsets`, `supports` and `contact_data` of the `SupportGraph`, the index of the new box, and whether to
commit its changes to `contact_data`. It returns nonzero if the box is stable.
"""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types

from packerhand.engine.constraints.axle_load import is_within_axle_limits
from packerhand.engine.constraints.line_load import add_to_windows
from packerhand.engine.constraints.load_bearing import can_bear_new_box, is_on_unstackable
from packerhand.engine.constraints.stability import SAFETY_MARGIN, is_in_support_polygon
from packerhand.engine.constraints.support import check_support, hides_contact
from packerhand.engine.core.geometry import compute_base_area, compute_contact_area, compute_overlap
from packerhand.engine.core.jit import as_int64, inline_kernel, intrinsic, kernel
from packerhand.engine.core.records import (
    LENGTH_EPSILON,
    NO_VIOLATION,
    TOLERANCE,
    Floats,
    Record,
    Records,
    X,
    Y,
    Z,
    copy_attributes,
)
from packerhand.engine.online.state import State, SupportGraph
from packerhand.engine.online.surface import NO_BOX, WALL_COUNT

STABILITY_RULE_SIGNATURE = types.int64(*[types.voidptr] * 4, types.int64, types.int64)


@inline_kernel
def write_candidate_box(container: Record, move: Record, arrival: Record, box: Record) -> None:
    for axis in range(3):
        box.low[axis], box.high[axis] = move.low[axis], move.low[axis] + move.size[axis]
    copy_attributes(arrival, box)
    box.top_load, box.height_tolerance = 0.0, container.height_tolerance


@inline_kernel
def compute_moment(box: Record) -> float:
    """The moment of the box's weight about the back wall."""
    return box.weight * (box.low[X] + box.high[X]) / 2


@inline_kernel
def is_position_allowed(state: State, box: Record) -> bool:
    """Check the axle loads, the line load and the obstacles, and record a failure in the counters."""
    container, totals, counters = state.container[0], state.totals[0], state.workspace.counters[0]
    weight, moment = totals.weight + box.weight, totals.moment + compute_moment(box)
    if not (
        is_within_axle_limits(container, weight, moment)
        and add_to_windows(container, totals.window_weights, box, False)
    ):
        counters.exceeds_weight_limit = True
        return False
    for index in range(len(state.obstacles)):
        obstacle = state.obstacles[index]
        overlap = min(compute_overlap(box, obstacle, X), compute_overlap(box, obstacle, Y))
        if min(overlap, compute_overlap(box, obstacle, Z)) > 2 * LENGTH_EPSILON:
            counters.hits_obstacle = True
            return False
    return True


@inline_kernel
def find_supports(totals: Record, graph: SupportGraph, patches: Records) -> float:
    """Add the candidate box, at index `totals.box_count`, to the graph. Returns its stability score."""
    index = totals.box_count
    box, first = graph.placed_boxes[index], graph.offsets[index]
    last, stability_score, half_tolerance = first, 0.0, box.height_tolerance / 2
    for patch_index in range(WALL_COUNT, totals.patch_count):
        patch = patches[patch_index]
        if abs(patch.level - box.low[Z] + half_tolerance) >= half_tolerance + TOLERANCE:
            continue
        length, width = compute_overlap(box, patch, X), compute_overlap(box, patch, Y)
        if length > 0 and width > 0:
            stability_score += patch.stability_score * length * width
            is_new = patch.box != NO_BOX and compute_contact_area(box, graph.placed_boxes[patch.box]) > 0
            for contact in range(first, last):
                is_new &= graph.supports[contact] != patch.box
            graph.supports[last] = patch.box
            last += is_new
    graph.offsets[index + 1] = _list_contacts(graph, index) if half_tolerance > 0 else last
    return 0.0 if box.max_load == 0 else stability_score / compute_base_area(box)


@inline_kernel
def _list_contacts(graph: SupportGraph, index: int) -> int:
    """Write the checker's contacts of box `index` to `graph.supports`. Returns the end offset.

    With a `height_tolerance` the patches are not enough: they omit the tops behind a slightly higher box.
    """
    boxes, supports, first = graph.placed_boxes, graph.supports, graph.offsets[index]
    box, last = boxes[index], first
    for earlier in range(index - 1 if box.low[Z] > TOLERANCE else -1, -1, -1):
        if _is_beyond_frontier(box, graph.frontier, earlier, 0.0):
            break
        supports[last] = earlier
        last += compute_contact_area(box, boxes[earlier]) > 0
    for contact in range(last - 1, first, -1):
        is_hidden = False
        for later in range(first, contact):
            is_hidden |= hides_contact(box, boxes[supports[later]], boxes[supports[contact]])
        if is_hidden:
            last -= 1
            supports[contact] = supports[last]
    return last


@inline_kernel
def _is_beyond_frontier(box: Record, frontier: Floats, index: int, gap: float) -> bool:
    """Whether the boxes up to `index` are all at least `gap` behind `box`, or all too low to support it."""
    min_top = box.low[Z] - box.height_tolerance - TOLERANCE
    return frontier[index, 0] + gap <= box.low[X] or frontier[index, 1] < min_top


@inline_kernel
def is_stable(container: Record, totals: Record, graph: SupportGraph, commit: bool) -> bool:
    """Check the candidate box after `find_supports`. With `commit`, add its weight to the boxes below."""
    index, placed_boxes, supports = totals.box_count, graph.placed_boxes, graph.supports
    first, last = graph.offsets[index], graph.offsets[index + 1]
    box, min_support = placed_boxes[index], container.min_support
    if check_support(placed_boxes, box, supports, first, last, min_support) != NO_VIOLATION:
        return False
    if totals.first_load_limited < index and not can_bear_new_box(
        placed_boxes, index, graph.offsets, supports, totals.first_load_limited, graph.pending_loads, commit
    ):
        return False
    if container.stability:
        arrays = placed_boxes, graph.offsets, supports, graph.contact_data
        return _call_stability_rule(container.stability, arrays, (index, as_int64(commit))) != 0
    if not 0 < min_support < 1:
        return True
    polygons, counts, points, hull = graph.polygons, graph.vertex_counts, graph.points, graph.hull
    return is_in_support_polygon(
        placed_boxes, index, supports, first, last, SAFETY_MARGIN, polygons, counts, points, hull
    )


@intrinsic
def _call_stability_rule(_typing_context: Any, address: Any, arrays: Any, integers: Any) -> Any:
    """Call a plug-in rule by address: a function argument would recompile the kernels for each rule."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        values = [
            cgutils.create_struct_proxy(array_type)(context, builder, value=value).data
            for array_type, value in zip(arrays, cgutils.unpack_tuple(builder, args[1]), strict=True)
        ] + cgutils.unpack_tuple(builder, args[2])
        function = ir.FunctionType(ir.IntType(64), [value.type for value in values])
        return builder.call(builder.inttoptr(args[0], function.as_pointer()), values)

    return types.int64(address, arrays, integers), generate


@kernel
def verify_last_placement(containers: Records, totals: Records, boxes: Records, frontier: Floats) -> bool:
    """Check the last box against the earlier boxes directly, independently of the surface."""
    container, index = containers[0], totals[0].box_count - 1
    box, support_area, gap = boxes[index], 0.0, container.gripper_gap
    for axis in range(3):
        if box.low[axis] < -TOLERANCE or box.high[axis] > container.size[axis] + TOLERANCE:
            return False
    for earlier in range(index - 1, -1, -1):
        if _is_beyond_frontier(box, frontier, earlier, gap):
            break
        other = boxes[earlier]
        overlap = min(compute_overlap(box, other, X), compute_overlap(box, other, Y))
        if overlap + gap > TOLERANCE and other.high[Z] > box.low[Z] + TOLERANCE:
            return False
        if compute_overlap(box, other, Y) <= TOLERANCE:
            continue
        is_in_line = container.is_door_loaded and compute_overlap(box, other, Z) > TOLERANCE
        if is_in_line and other.high[X] > box.low[X] + TOLERANCE and earlier >= totals[0].fixed_count:
            return False
        is_exact_contact = container.min_support > 0 and box.low[Z] - other.high[Z] < TOLERANCE
        if is_exact_contact and is_on_unstackable(box, other):
            return False
        support_area += compute_contact_area(box, other)
    support_ratio = support_area / compute_base_area(box)
    return box.low[Z] <= TOLERANCE or support_ratio >= container.min_support - TOLERANCE
