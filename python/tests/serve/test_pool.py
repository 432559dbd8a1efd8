import asyncio
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path

import psutil
import pytest

from packerhand.serve.limits import Limits
from packerhand.serve.pool import PendingTask, WorkerError, WorkerPool
from packerhand.serve.service import WorkerResponse
from tests.assertions import raises_code


@pytest.fixture
def tasks(monkeypatch, repository_root):
    monkeypatch.syspath_prepend(here := Path(__file__).parent)
    monkeypatch.setenv("PYTHONPATH", f"{repository_root / 'python'}:{here}")
    monkeypatch.setattr("packerhand.serve.pool._GRACE_SECONDS", 0.05)
    return import_module("stub_tasks")


@asynccontextmanager
async def run_pool(pool):
    async with asyncio.timeout(120), asyncio.TaskGroup() as group:
        supervisor = group.create_task(pool.run())
        yield pool
        supervisor.cancel()


async def get_first_response(pool, task):
    with pool.enqueue_task(pending := PendingTask(task)):
        return await pending.responses.get()


def test_pool_replaces_hung_or_dead_worker(tasks):
    async def scenario():
        async with run_pool(WorkerPool(1, tasks.get_process_id, Limits())) as pool:
            processes = []

            async def record_process_id():
                processes.append(int((await get_first_response(pool, tasks.get_process_id)).body))

            await record_process_id()
            await get_first_response(pool, tasks.hang)  # and abandon it
            await record_process_id()
            with pool.enqueue_task(pending := PendingTask(tasks.hang, 0.05)):
                while not (response := await pending.responses.get()).is_last:
                    pass
            assert response.status == 422 and b"task_timeout" in response.body
            await record_process_id()
            assert (await get_first_response(pool, tasks.crash)).status == 500
            await record_process_id()
            psutil.Process(processes[-1]).kill()  # while it is idle
            while psutil.pid_exists(processes[-1]):
                await asyncio.sleep(0.05)
            await asyncio.sleep(0.1)
            await record_process_id()
        return processes

    processes = asyncio.run(scenario())
    assert len(set(processes)) == 5 and not any(map(psutil.pid_exists, processes))


def test_pool_raises_when_warm_up_fails(tasks):
    with pytest.RaisesGroup(pytest.RaisesExc(WorkerError, match="no brain")):
        asyncio.run(WorkerPool(1, tasks.raise_error, Limits()).run())


def test_body_timeout_releases_queue_slot(tasks):
    pool = WorkerPool(1, tasks.get_process_id, Limits(max_queue=0, transfer_seconds=0.01))
    for _ in range(2):
        with raises_code("body_timeout"):
            asyncio.run(
                WorkerResponse(pool, tasks.crash)(
                    {"type": "http", "method": "POST", "headers": []}, asyncio.Event().wait, None
                )
            )


def test_shutdown_rejects_unfinished_tasks(tasks):
    async def scenario():
        pool = WorkerPool(1, tasks.get_process_id, Limits())  # whose worker never comes
        with pool.enqueue_task(pending := PendingTask(tasks.hang)):
            pool.begin_shutdown(0)
            return await pending.responses.get()

    assert asyncio.run(scenario()).status == 503
