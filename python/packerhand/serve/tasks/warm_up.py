"""A worker's first task: small jobs that load, or compile, all the code that later ones need."""

import gc
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from packerhand import extras
from packerhand.job.model import Box, Container, Job, Obstacle, Rules, Shipping
from packerhand.job.read.plan import read_plan
from packerhand.job.write import EXTENSIONS, render_plan
from packerhand.search.settings import METHODS, Settings
from packerhand.serve.messages import TaskContext, TaskResponse

_CONTAINER = Container(id="crate", length=10, width=10, height=10, count=1)


def _make_job(*box_types: tuple[int, int, int, int], min_support: float = 1.0, **rules: float) -> Job:
    boxes = (
        Box.model_validate({"id": number, "length": a, "width": b, "height": c, "quantity": count} | rules)
        for number, (a, b, c, count) in enumerate(box_types)
    )
    return Job(containers=(_CONTAINER,), boxes=tuple(boxes), rules=Rules(min_support=min_support))


_BOX_TYPES = (3, 4, 5, 25), (2, 3, 7, 25), (4, 4, 6, 25)
_JOBS = (
    _make_job(*_BOX_TYPES),
    _make_job(*_BOX_TYPES, min_support=0),
    _make_job(*_BOX_TYPES, min_support=0.6, weight=1, max_load=3),
    _make_job((6, 6, 6, 1), (5, 7, 8, 1)),
    _make_job((2, 2, 2, 30)),  # a part load, which is simplified
    # A door header and a line load; the small boxes exceed the pressure that the large ones take.
    Job.model_validate(
        {
            "containers": [
                _CONTAINER.model_dump() | {"door": {"width": 10, "height": 8}, "max_line_load": 20}
            ],
            "boxes": [
                {"length": 10, "width": 10, "height": 4, "weight": 1, "max_load": 50, "floor_only": True},
                {"length": 1, "width": 1, "height": 1, "weight": 3, "quantity": 70},
                {"length": 2, "width": 2, "height": 3, "weight": 0, "quantity": 70},
            ],
        }
    ),
    Job(  # the compiled search for parcels
        containers=(_CONTAINER.model_copy(update={"loading": "top"}),),
        boxes=_make_job((2, 3, 4, 2)).boxes,
        shipping=Shipping(max_gross_weight=1),
    ),
    Job(  # many types, which nearly fit one container fewer
        containers=(_CONTAINER.model_copy(update={"count": None}),),
        boxes=_make_job(*((2 + n % 3, 3 + n % 4, 4, 1) for n in range(12)), (4, 4, 7, 1), (3, 7, 7, 1)).boxes,
    ),
    # An obstacle, and boxes that are thinner than the height tolerance.
    Job(
        containers=(_CONTAINER.model_copy(update={"obstacles": (Obstacle(length=1, width=1, height=1),)}),),
        boxes=_make_job(*_BOX_TYPES).boxes,
        rules=Rules(height_tolerance=3),
    ),
)


def warm_up_packing(model_path: Path | None) -> None:
    from packerhand.search.layers.interlock import find_layer_pair
    from packerhand.search.planner import Planner
    from packerhand.search.precompilation import compile_later_kernels
    from packerhand.search.sizing.smallest_carton import size_carton

    warm_up_online()
    find_layer_pair(43, 26, 7, 3, 0.75)  # needs L-shaped cuts
    size_carton(_make_job((2, 3, 4, 2)), effort=0)
    compile_later_kernels()  # only tight loads of many boxes are repacked in regions
    pallet = _CONTAINER.model_copy(update={"loading": "top", "layer_pattern": "column"})
    piles = _make_job(*_BOX_TYPES, min_support=0.6).model_copy(update={"containers": (pallet,)})
    Planner(Settings(effort=20, threads=1, brain=model_path)).plan_job(piles)
    for method in METHODS if extras.is_installed("onnxruntime") else ("search",):
        planner = Planner(Settings(effort=10, threads=1, method=method, brain=model_path))
        for job in _JOBS:
            planner.plan_job(job)


def warm_up_online() -> None:
    from packerhand.search.online.packer import pack_online

    _warm_up_checker()
    # The lookahead runs only when moves have similar values, which needs mixed boxes.
    mixed = _make_job(*((2 + n % 3, 2 + n % 4, 2 + n % 2, 1) for n in range(40)), min_support=0)
    pack_online(mixed, Settings(effort=1000, online=True))
    # A top-loaded container with gravity plans its layers.
    pallet = Container(id="pallet", length=120, width=80, height=100, loading="top")
    pack_online(
        Job(containers=(pallet,), boxes=_make_job((37, 21, 20, 1)).boxes), Settings(effort=1, online=True)
    )


def warm_up_files() -> None:
    _warm_up_checker()
    import_module("packerhand.serve.tasks.files")
    for extension in EXTENSIONS:
        import_module(extension, render_plan.__module__)


def _warm_up_checker() -> None:
    """An unstable staircase exercises every kernel of the checker."""
    from packerhand.engine.check import find_violations

    stair = [{"box": "0", "x": n, "y": 0, "z": n, "length": 3, "width": 1, "height": 1} for n in range(4)]
    stored = {"containers": [{"id": _CONTAINER.id, "placements": stair}]}
    find_violations(read_plan(stored, _make_job((3, 1, 1, 4), min_support=0.6, weight=1)))


def run_warm_up(warm_up: Callable[[], None], context: TaskContext) -> TaskResponse:
    warm_up()
    gc.collect()
    gc.freeze()  # or each full collection would walk Numba's many objects
    return TaskResponse()
