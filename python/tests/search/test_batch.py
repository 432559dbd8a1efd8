import sys
from dataclasses import replace

import numpy as np
import pytest

import packerhand
from packerhand.job.generate import generate_random_job
from packerhand.job.plan import Load, Plan
from packerhand.job.read import read_job
from packerhand.search.batch import _needs_general_search

UNGUARDED_SCRIPT = """
import multiprocessing, os, sys
import packerhand

os.register_at_fork(before=lambda: print("forked", file=sys.stderr))
print("started", file=sys.stderr)
box = {"length": 1, "width": 1, "height": 1}
jobs = {str(index): {"containers": [box], "boxes": [box]} for index in range(1000)}
assert sum(plan.placed for _, plan in packerhand.pack_many(jobs, threads=2)) == 1000
assert len(multiprocessing.active_children()) == 2
assert "numba" not in sys.modules
"""


def test_pack_many_returns_same_ordered_plans_for_any_process_count(monkeypatch):
    monkeypatch.setattr("packerhand.search.batch._MIN_ORDERS_FOR_WORKERS", 200)
    jobs = {
        f"order {seed}": generate_random_job(seed, max_box_types=3, max_quantity=3) for seed in range(200)
    }
    serial, parallel = (list(packerhand.pack_many(jobs, effort=1, threads=threads)) for threads in (1, 2))
    assert [name for name, _ in parallel] == list(jobs)
    assert all(plan.job is jobs[name] for name, plan in parallel)
    for (_, first), (_, second) in zip(serial, parallel, strict=True):
        assert first.to_dict()["containers"] == second.to_dict()["containers"]
        assert (first.unplaced, first.optimal) == (second.unplaced, second.optimal)


@pytest.mark.skipif(sys.platform == "win32", reason="os.register_at_fork is POSIX-only")
def test_pack_many_neither_reruns_nor_forks_script_without_main_guard(packer, tmp_path):
    (script := tmp_path / "script.py").write_text(UNGUARDED_SCRIPT)
    assert packer.finish(packer.spawn(tmp_path, sys.executable, script)) == "started\n"


def test_pack_many_names_invalid_job_before_packing():
    with pytest.raises(packerhand.JobError, match=r"job 'b'.*boxes"):
        packerhand.pack_many({"a": generate_random_job(0), "b": {"containers": []}})


@pytest.mark.parametrize(
    "box_count, min_support, effort, expected",
    [(15, 1, 3, False), (16, 1, 3, True), (15, 0, 3, True), (15, 1, 4, True)],
)
def test_general_search_retries_unproved_orders_except_small_ones(box_count, min_support, effort, expected):
    cube = {"length": 1, "width": 1, "height": 1}
    job = read_job({"containers": [cube], "boxes": [cube], "rules": {"min_support": min_support}})
    load = Load(job.containers[0], np.zeros(1, np.int64), np.zeros((1, 3)), np.ones((1, 3)))
    plan = Plan(job, (load,) * box_count, min_containers=1)
    assert _needs_general_search(plan, effort) == expected
    assert not _needs_general_search(replace(plan, optimal=True), effort)
