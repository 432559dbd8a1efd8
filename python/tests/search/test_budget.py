import numba
from numba.core import event

from packerhand.engine.core.jit import kernel
from packerhand.engine.core.kernel_cache import KernelCache
from packerhand.search.budget import Budget, read_clock


def test_clock_excludes_compilation_time():
    readings = []

    class ClockListener(event.Listener):
        def on_start(self, _):
            readings.append(read_clock())

        on_end = on_start

    with event.install_listener("numba:run_pass", ClockListener()):
        numba.njit(lambda x: x + 1)(1)
    assert len(readings) > 2 and len(set(readings)) == 1
    assert read_clock() > readings[0]


def test_clock_excludes_saving_compiled_kernel(monkeypatch):
    readings = []
    monkeypatch.setattr(KernelCache, "load_overload", lambda *_: None)
    monkeypatch.setattr(
        KernelCache, "save_overload", lambda *_: readings.extend((read_clock(), read_clock()))
    )
    kernel(lambda x: x + 1)(1)
    assert readings[0] == readings[1] < read_clock()


def test_a_work_budget_inside_a_time_limit_counts_work_and_charges_its_parent():
    parent = Budget.from_limits(1000)
    child = parent.split_work(500)
    child.spend(200)
    assert (child.remaining, parent.work) == (300, 200)


def test_an_empty_sub_budget_does_not_spend_the_root():
    root = Budget.from_limits(0, effort=1)
    child = root.split(0)
    assert not child.is_root_spent
    child.spend(1000)
    assert child.is_root_spent
