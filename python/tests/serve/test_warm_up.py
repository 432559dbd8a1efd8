import os
import subprocess
import sys

# In a fresh process, where no other test has loaded a kernel.
PROGRAM = """
import sys
from numba.core.dispatcher import Dispatcher
import packerhand
from packerhand.job.generate import generate_random_job
from packerhand.serve.tasks import warm_up

def get_loaded_kernels():
    modules = [vars(module) for name, module in sys.modules.items() if name.startswith("packerhand")]
    kernels = [each for names in modules for each in names.values() if isinstance(each, Dispatcher)]
    return {(kernel.__name__, str(signature)) for kernel in kernels for signature in kernel.signatures}

warm_up.warm_up_packing(None)
ready = get_loaded_kernels()
assert {"_place_grids", "_mark_boxes_above", "_estimate_moves", "list_moves"} <= {name for name, _ in ready}
for seed in range(40):
    job = generate_random_job(seed, max_quantity=1 + seed % 4 * 9)
    packerhand.pack(job, effort=5, method="search" if seed % 9 else "brain")
    job = generate_random_job(seed, basic=True, max_quantity=1 + seed % 4 * 9)
    usual = tuple(box.model_copy(update={"stop": 1, "priority": 0}) for box in job.boxes)
    containers = tuple(container.model_copy(update={"balance": None}) for container in job.containers)
    job = job.model_copy(update={"boxes": usual, "containers": containers})
    packerhand.pack(job, online=True, buffer=1 + seed % 3, effort=50)
assert ready and ready == get_loaded_kernels(), {name for name, _ in get_loaded_kernels() - ready}
"""


def test_warm_up_loads_every_kernel(repository_root):
    environment_variables = os.environ | {"PYTHONPATH": str(repository_root / "python")}
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM],
        env=environment_variables,
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert done.returncode == 0, done.stderr
