"""What the routes share: the worker pools, and the ASGI response that a worker produces."""

import asyncio
from collections.abc import MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated
from weakref import WeakValueDictionary

from fastapi import Depends, Request, Response
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from packerhand.serve.database import Database
from packerhand.serve.limits import Limits
from packerhand.serve.messages import HttpError, Task, TaskResponse
from packerhand.serve.pool import PendingTask, WorkerPool

_CHUNK_BYTES = 1 << 18


@dataclass(frozen=True)
class Service:
    limits: Limits
    model_path: Path | None
    packing: WorkerPool
    files: WorkerPool  # so that a long search never blocks an import or an export
    sessions: WorkerPool  # of one worker, which caches their state
    store: WorkerPool  # of one worker, so that saves are applied in order of arrival
    session_database: Database
    store_database: Database
    streams: MutableMapping[str, PendingTask] = field(default_factory=WeakValueDictionary)

    @property
    def pools(self) -> tuple[WorkerPool, ...]:
        return self.packing, self.files, self.sessions, self.store


async def _get_service(request: Request) -> Service:
    return request.app.state.service


ServiceDependency = Annotated[Service, Depends(_get_service)]


def to_http_response(response: TaskResponse) -> Response:
    return Response(response.body, response.status, response.headers, response.media_type)


class WorkerResponse(Response):
    """Runs a task on the request body in a worker, and streams its responses to the client."""

    def __init__(self, pool: WorkerPool, task: Task, time_limit: float = 0.0) -> None:
        super().__init__()
        self.pool, self.limits = pool, pool.limits
        self.pending = PendingTask(task, time_limit + self.limits.overrun_seconds)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self.pool.acquire_slot(), suppress(ClientDisconnect):
            if scope["method"] != "GET":  # else a client without a token could hold a slot by a slow body
                self.pending.body = await self._read_body(Request(scope, receive))
            with self.pool.enqueue_task(self.pending):
                async with asyncio.TaskGroup() as group:
                    sender = group.create_task(self._send_responses(send))
                    disconnect = group.create_task(_wait_for_disconnect(receive))
                    await asyncio.wait((sender, disconnect), return_when=asyncio.FIRST_COMPLETED)
                    sender.cancel()
                    disconnect.cancel()

    async def _read_body(self, request: Request) -> bytes:
        max_bytes, seconds = self.limits.max_body_bytes, self.limits.transfer_seconds
        too_large = HttpError(
            413, f"the body is larger than the limit of {max_bytes:,} bytes", "body_too_large"
        )
        if int(request.headers.get("content-length", 0)) > max_bytes:
            raise too_large
        body = bytearray()
        try:
            async with asyncio.timeout(seconds):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > max_bytes:
                        raise too_large
        except TimeoutError:
            raise HttpError(408, f"the body did not arrive within {seconds:g} s", "body_timeout") from None
        return bytes(body)

    async def _send_responses(self, send: Send) -> None:
        response = await self.pending.responses.get()
        headers = to_http_response(response).raw_headers
        if not response.is_last:
            headers = [header for header in headers if header[0] != b"content-length"]
        await send({"type": "http.response.start", "status": response.status, "headers": headers})
        with suppress(TimeoutError):  # the client has stopped reading
            await self._send_body(response, send)
            while not response.is_last:
                await self._send_body(response := await self.pending.responses.get(), send)

    async def _send_body(self, response: TaskResponse, send: Send) -> None:
        """Send in chunks, so that a slow client holds its queue slot for as long as it uses memory."""
        for start in range(0, len(response.body) or 1, _CHUNK_BYTES):
            chunk, more = (
                response.body[start : start + _CHUNK_BYTES],
                start + _CHUNK_BYTES < len(response.body),
            )
            async with asyncio.timeout(self.limits.transfer_seconds):
                await send(
                    {"type": "http.response.body", "body": chunk, "more_body": more or not response.is_last}
                )


async def _wait_for_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
