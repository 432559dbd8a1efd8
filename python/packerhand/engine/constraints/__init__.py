"""One module for each constraint, and the functions through which the engines apply them all.

A constraint module defines:

    FIELD     the job field that turns it on
    ENGINES   the engines that enforce it; any other rejects a job in which it is active
    MESSAGES  a template for each of its violation codes, formatted with a `Violation`'s fields

and any of these hooks. `bin` is a `Bin` or a `BIN` record; all hooks but the first four are inline kernels.

    is_active(bin, box_types)               False if it cannot affect these boxes; its `allows_*` are skipped
    find_violations(load)                   checker: the violations of a `CheckedLoad`
    select_boxes_to_remove(bin, boxes)      repair: indices of `PLACED_BOX`es, which are in loading order
    get_shift_range(bin, boxes)             repair: the shifts of a load along the floor that satisfy it
    can_hold_alone(bin, box_type, length)   False if it excludes even one box, with this extent along x
    allows_box(bin, boxes, index)           exact, online and classic engines: may `boxes[index]` be added
    BLOCK_FIELDS                            block engine: the fields that it adds to the block record
    limit_grid_boxes(bin, box_type)         the maximum number of boxes in one grid block
    limit_grid_layers(box_type)             and of layers
    initialize_block(block, box_type, counts)      set its fields of a grid of `counts` boxes along x, y, z
    join_blocks(bin, first, second, axis, joined)  set its fields of a composite block; False forbids it
    allows_block(catalog, state, anchor, block)    may the block go to the anchor; can be conservative
    compute_penalty(catalog, state)         how far a finished rollout is from feasible

Where an engine keeps incremental state for a constraint, it calls that module's other functions directly.
"""

import inspect
from collections import namedtuple
from collections.abc import Callable
from functools import cache
from typing import Any, cast

import numpy as np

from packerhand.engine.constraints import (
    axle_load,
    balance,
    clearance,
    door,
    door_header,
    fixed_orientation,
    floor_only,
    line_load,
    load_bearing,
    obstacles,
    orientation,
    payload,
    stability,
    support,
    tipping_margin,
    unloading_order,
)
from packerhand.engine.core.jit import inline_kernel
from packerhand.engine.core.records import Bin, Floats, Records
from packerhand.errors import JobError, format_value, make_field_error
from packerhand.job.model import Box

_MODULES = (
    orientation,
    fixed_orientation,
    clearance,
    obstacles,
    door,
    floor_only,
    support,
    stability,
    tipping_margin,
    payload,
    load_bearing,
    door_header,
    unloading_order,
    line_load,
    balance,
    axle_load,
)
CONSTRAINTS: dict[str, Any] = {module.__name__.rpartition(".")[2]: module for module in _MODULES}
BLOCK_FIELDS = [field for module in _MODULES for field in getattr(module, "BLOCK_FIELDS", ())]


@cache
def select_constraints(hook_name: str) -> dict[str, Any]:
    """The constraints that define a hook, by name."""
    return {name: module for name, module in CONSTRAINTS.items() if hasattr(module, hook_name)}


_OPTIONAL = select_constraints("is_active")
ActiveConstraints: Any = cast(Any, namedtuple)("ActiveConstraints", _OPTIONAL)
ALL_ACTIVE = ActiveConstraints(*[True] * len(_OPTIONAL))


def find_active_constraints(engine: str, bin: Bin, box_types: Records) -> ActiveConstraints:
    """A flag for each constraint that has `is_active`. Raises `JobError` if `engine` cannot enforce one."""
    active = ActiveConstraints(*[module.is_active(bin, box_types) for module in _OPTIONAL.values()])
    for name, module in CONSTRAINTS.items():
        if engine not in module.ENGINES and getattr(active, name, True):
            raise _make_unsupported_error(engine, module.FIELD)
    return active


def reject_unsupported_fields(engine: str, box: Box) -> None:
    """For an engine that sees one box at a time: raise `JobError` if `box` sets a field that it ignores."""
    for module in _MODULES:
        name = module.FIELD
        is_ignored = engine not in module.ENGINES and name in Box.model_fields
        if is_ignored and getattr(box, name) != Box.model_fields[name].default:
            raise _make_unsupported_error(engine, name).with_location(f"box {format_value(box.id)}")


def compute_shift_range(bin: Bin, boxes: Records) -> tuple[Floats, Floats]:
    """The minimum and maximum (x, y) shift that the weight constraints allow. They cross if none does."""
    min_shift, max_shift = np.full(2, -np.inf), np.full(2, np.inf)
    for module in select_constraints("get_shift_range").values():
        if shift_range := module.get_shift_range(bin, boxes):
            min_shift, max_shift = (
                np.maximum(min_shift, shift_range[0]),
                np.minimum(max_shift, shift_range[1]),
            )
    return min_shift, max_shift


def _make_unsupported_error(engine: str, field: str) -> JobError:
    return make_field_error(
        f"{engine} packing cannot enforce this field; remove it", field, code="unsupported_field"
    )


def _compose_hook(hook_name: str, separator: str, template: str, engine: str = "block") -> Callable[..., Any]:
    """Generate one inline kernel that calls a hook of each constraint: Numba cannot loop over modules.

    The calls are joined by `separator` and inserted in `template`. An `allows_*` kernel takes the
    `ActiveConstraints` before the hook's own parameters.
    """
    modules = {name: each for name, each in select_constraints(hook_name).items() if engine in each.ENGINES}
    example = getattr(next(iter(select_constraints(hook_name).values())), hook_name)
    arguments = ", ".join(inspect.signature(example.py_func).parameters)
    is_gated = hook_name.startswith("allows_")
    calls = [
        f"({f'not active.{name} or ' * (is_gated and name in _OPTIONAL)}{name}.{hook_name}({arguments}))"
        for name in modules
    ]
    function_name, namespace = f"{engine}_{hook_name}", {"__name__": __name__, **modules}
    body = template.format(separator.join(calls) or "True")
    exec(f"def {function_name}({'active, ' * is_gated}{arguments}): {body}", namespace)
    return inline_kernel(namespace[function_name])


can_hold_alone = _compose_hook("can_hold_alone", " and ", "return {}")
limit_grid_boxes = _compose_hook("limit_grid_boxes", ", ", "return min(box_type.count, {})")
limit_grid_layers = _compose_hook("limit_grid_layers", ", ", "return min(box_type.count, {})")
initialize_block = _compose_hook("initialize_block", "; ", "{}")
join_blocks = _compose_hook("join_blocks", " and ", "return {}")
allows_block = _compose_hook("allows_block", " and ", "return {}")
compute_penalty = _compose_hook("compute_penalty", " + ", "return {}")
allows_exact_box, allows_online_box, allows_classic_box = (
    _compose_hook("allows_box", " and ", "return {}", engine) for engine in ("exact", "online", "classic")
)
