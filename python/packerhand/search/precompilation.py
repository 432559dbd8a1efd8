"""On a first run, a second process compiles the kernels that follow the block search, into the disk cache.

The first process meanwhile compiles the block search, which takes about as long.
"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import numpy as np

from packerhand.brains import load_policy
from packerhand.engine.block.catalog import build_catalog
from packerhand.engine.block.fixed_boxes import place_fixed_boxes
from packerhand.engine.block.state import get_placements, to_packing
from packerhand.engine.block.transitions import create_initial_state
from packerhand.engine.core.jit import on_compile
from packerhand.engine.core.records import Bin, Packing, make_box_types
from packerhand.search.container.regions import keep_boxes_outside
from packerhand.search.container.steps import sequence_steps
from packerhand.search.planner import pack


@contextmanager
def precompile_in_background() -> Iterator[None]:
    """Start the second process once a kernel has to be compiled, and end it on exit."""
    with ExitStack() as stack:

        def start_process() -> None:
            command, null = [sys.executable, "-P", "-m", __name__], subprocess.DEVNULL
            process = stack.enter_context(subprocess.Popen(command, stdin=null, stdout=null, stderr=null))
            stack.callback(process.kill)

        with on_compile(start_process):
            yield


def compile_later_kernels() -> None:
    """Call each kernel on a stack of two cubes. Those that every job needs are first."""
    bin, box_types = Bin(1, 1, 2), make_box_types([(1, 1, 1)], [2])
    stack = Packing(np.zeros(2, np.int64), np.array([(0, 0, 0), (0, 0, 1)]), np.ones((2, 3), np.int64))
    sequence_steps(stack, bin, box_types, by_stop=False)
    cube = {"id": "cube", "length": 1, "width": 1, "height": 1}
    pack({"containers": [cube | {"height": 2}], "boxes": [cube | {"quantity": 2}]}, effort=0, threads=1)
    keep_boxes_outside(stack, bin, np.array([False, True]))
    catalog = build_catalog(bin, box_types, max_composite_blocks=0)
    state = create_initial_state(catalog)
    catalog = place_fixed_boxes(catalog, state, stack)
    to_packing(catalog, get_placements(catalog, state))
    load_policy("greedy").fill_bin(bin, box_types)  # for the value network


if __name__ == "__main__":
    compile_later_kernels()
