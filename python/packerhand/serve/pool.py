"""Supervised worker processes, and their task queue."""

import asyncio
import json
import logging
import math
import pickle
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from packerhand.serve.limits import Limits
from packerhand.serve.messages import LENGTH_BYTES, HttpError, Task, TaskResponse, make_error_response

_GRACE_SECONDS = 2.0  # for an abandoned task to end, before its worker is killed


class PendingTask:
    """A task for one request, from the queue to its last response."""

    def __init__(self, task: Task, timeout_seconds: float = math.inf) -> None:
        self.task, self.timeout_seconds, self.body = task, timeout_seconds, b""
        self.responses: asyncio.Queue[TaskResponse] = asyncio.Queue()
        self.worker: _Worker | None = None
        self.is_stopped = False

    def stop(self) -> None:
        """Ask for the best result so far."""
        if self.worker and not self.is_stopped:
            self.worker.send_message(None)
        self.is_stopped = True

    def deliver(self, response: TaskResponse) -> None:
        """A response supersedes one that a slow client has not consumed yet."""
        with suppress(asyncio.QueueEmpty):
            self.responses.get_nowait()
        self.responses.put_nowait(response)


class WorkerPool:
    """Without `kill_on_cancel`, a cancelled task runs to completion."""

    def __init__(
        self, size: int, warm_up: Task, limits: Limits, cores: int = 1, kill_on_cancel: bool = True
    ) -> None:
        self.size, self.warm_up, self.limits = size, warm_up, limits
        self.cores, self.kill_on_cancel = cores, kill_on_cancel
        self.has_one_ready, self.has_all_ready = asyncio.Event(), asyncio.Event()
        self._started_count = self._used_slots = 0
        self._waiting: deque[PendingTask] = deque()
        self._running: set[PendingTask] = set()
        self._arrival = asyncio.Event()

    async def run(self) -> None:
        """Supervise the workers until cancelled. The first one fills the kernel cache for the others."""
        async with asyncio.TaskGroup() as workers:
            for _ in range(self.size):
                workers.create_task(self._supervise_worker())
                await self.has_one_ready.wait()

    @contextmanager
    def acquire_slot(self) -> Iterator[None]:
        """A request holds a slot from before its body is read until its response is sent."""
        if self._used_slots >= self.size + self.limits.max_queue:
            raise HttpError(429, "the queue is full; try again shortly", "queue_full")
        self._used_slots += 1
        try:
            yield
        finally:
            self._used_slots -= 1

    @contextmanager
    def enqueue_task(self, pending: PendingTask) -> Iterator[None]:
        """Leaving the block cancels the task, unless it has finished."""
        self._waiting.append(pending)
        self._arrival.set()
        try:
            yield
        finally:
            if pending in self._waiting:
                self._waiting.remove(pending)
            elif pending.worker and self.kill_on_cancel:
                pending.stop()
                pending.worker.set_grace_deadline()

    async def repeat_task(self, task: Task, interval_seconds: float) -> None:
        """Run `task` now and after each interval, until cancelled."""
        while True:
            with self.enqueue_task(pending := PendingTask(task, self.limits.overrun_seconds)):
                await pending.responses.get()
            await asyncio.sleep(interval_seconds)

    def begin_shutdown(self, seconds: float) -> None:
        """Stop every task, and respond with 503 to those that have no result after `seconds`."""

        def reject_unfinished() -> None:
            for pending in (*self._running, *self._waiting):
                pending.deliver(
                    make_error_response(HttpError(503, "the server is stopping", "shutting_down"))
                )

        for pending in (*self._running, *self._waiting):
            pending.stop()
        asyncio.get_running_loop().call_later(seconds, reject_unfinished)

    async def _supervise_worker(self) -> None:
        while True:
            worker = await _Worker.start(self.limits)
            try:
                warm_up = PendingTask(self.warm_up)
                await worker.run_task(warm_up, 1)
                if (response := warm_up.responses.get_nowait()).status >= 400:
                    raise WorkerError(json.loads(response.body)["error"]["message"])
                self._started_count += 1
                if self._started_count >= self.size:
                    self.has_all_ready.set()
                self.has_one_ready.set()
                while await self._run_next_task(worker):
                    pass
            finally:
                await worker.kill()

    async def _run_next_task(self, worker: _Worker) -> bool:
        """Returns whether the worker is reusable."""
        while not self._waiting:
            self._arrival.clear()
            await self._arrival.wait()
        if worker.process.returncode is not None:
            return False
        self._running.add(pending := self._waiting.popleft())
        concurrency = min(len(self._running) + len(self._waiting), self.size)
        try:
            return await worker.run_task(pending, max(self.cores // concurrency, 1))
        finally:
            self._running.remove(pending)


class WorkerError(Exception):
    """A worker could not start."""


class _Worker:
    def __init__(self, process: asyncio.subprocess.Process, limits: Limits) -> None:
        assert process.stdin and process.stdout
        self.process, self.limits, self.requests, self.responses = (
            process,
            limits,
            process.stdin,
            process.stdout,
        )
        self._deadline = asyncio.timeout(None)

    @classmethod
    async def start(cls, limits: Limits) -> _Worker:
        command, pipe = (sys.executable, "-P", "-m", "packerhand.serve.worker"), asyncio.subprocess.PIPE
        # A new session does not receive the terminal's SIGINT.
        process = await asyncio.create_subprocess_exec(
            *command, stdin=pipe, stdout=pipe, start_new_session=True
        )
        return cls(process, limits)

    def send_message(self, message: object) -> None:
        self.requests.write(pickle.dumps(message))

    def set_grace_deadline(self) -> None:
        if not self._deadline.expired():
            self._deadline.reschedule(asyncio.get_running_loop().time() + _GRACE_SECONDS)

    async def run_task(self, pending: PendingTask, threads: int) -> bool:
        """Returns whether the worker is reusable. The task always receives a final response."""
        self.send_message((pending.task, pending.body, self.limits, threads))
        if pending.is_stopped:
            self.send_message(None)
        pending.worker, pending.body, self._deadline = self, b"", asyncio.timeout(pending.timeout_seconds)
        try:
            async with self._deadline:
                while True:
                    length = int.from_bytes(await self.responses.readexactly(LENGTH_BYTES))
                    pending.deliver(response := pickle.loads(await self.responses.readexactly(length)))
                    if response.is_last:
                        return True
        except TimeoutError:
            error = HttpError(422, f"the task timed out after {pending.timeout_seconds:g} s", "task_timeout")
        except asyncio.IncompleteReadError:
            logging.getLogger(__name__).error("A worker process died.")
            error = HttpError(500, "the worker process died, possibly out of memory", "worker_died")
        finally:
            pending.worker = None
        pending.deliver(make_error_response(error))
        return False

    async def kill(self) -> None:
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.communicate()
