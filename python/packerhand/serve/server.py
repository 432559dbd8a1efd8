"""Listening, starting the workers, and stopping."""

import asyncio
import logging
import signal
import socket
from functools import partial
from pathlib import Path

import uvicorn

from packerhand.cores import get_core_count
from packerhand.errors import ResourceError
from packerhand.serve.access import AccessPolicy, load_generated_token, validate_token
from packerhand.serve.app import create_app
from packerhand.serve.database import Database
from packerhand.serve.limits import Limits
from packerhand.serve.pool import WorkerError, WorkerPool
from packerhand.serve.service import Service
from packerhand.serve.store import schema, shipments
from packerhand.serve.tasks import sessions, warm_up

_logger = logging.getLogger(__name__)

_MAX_DEFAULT_WORKERS = 4
_SHUTDOWN_GRACE_SECONDS = 5
_SESSION_PURGE_INTERVAL_SECONDS = 5
_SHIPMENT_PURGE_INTERVAL_SECONDS = 3600


def run_server(
    host: str,
    port: int,
    token: str | None,
    workers: int | None,
    model_path: Path | None,
    limits: Limits,
    data_directory: Path,
) -> None:
    """Serve until Ctrl-C or SIGTERM. Without `token`, the one in `data_directory` is used or generated."""
    validate_token(host, token)
    with _create_listener(host, port) as listener:
        try:
            data_directory.mkdir(0o700, parents=True, exist_ok=True)
            access = AccessPolicy(token or load_generated_token(data_directory / "token"), token is None)
        except OSError as error:
            raise ResourceError(
                f"{error.filename}: {error.strerror}; choose another --data-dir", "file_not_writable"
            ) from None
        server = _Server(_create_service(workers, model_path, limits, data_directory), access)
        for signal_number in (
            signal.SIGINT,
            signal.SIGTERM,
        ):  # uvicorn raises its signal again when it has stopped
            signal.signal(signal_number, server.handle_exit)
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        printed_token = "YOUR-TOKEN" if token else access.token  # a configured one stays out of logs
        print(f"PackerHand is at {address}#token={printed_token} (Ctrl-C stops it)", flush=True)
        try:
            asyncio.run(server.serve_with_workers(listener))
        except* WorkerError as failures:
            raise ResourceError(
                f"a worker could not start: {_get_first_exception(failures)}", "worker_start_failed"
            ) from None


def compile_kernels() -> None:
    """Fill the cache of compiled code, so that a server starts quickly."""
    warm_up.warm_up_packing(None)
    warm_up.warm_up_files()


def _create_service(
    workers: int | None, model_path: Path | None, limits: Limits, data_directory: Path
) -> Service:
    session_database = Database(data_directory / "sessions.sqlite", sessions.MIGRATIONS)
    store_database = Database(data_directory / "shipments.sqlite", schema.MIGRATIONS)
    session_database.migrate()
    store_database.migrate()
    cores = get_core_count()
    workers = workers or min(cores, _MAX_DEFAULT_WORKERS)
    return Service(
        limits,
        model_path,
        packing=WorkerPool(
            workers, partial(warm_up.run_warm_up, partial(warm_up.warm_up_packing, model_path)), limits, cores
        ),
        files=WorkerPool(1, partial(warm_up.run_warm_up, warm_up.warm_up_files), limits),
        sessions=WorkerPool(
            1, partial(warm_up.run_warm_up, warm_up.warm_up_online), limits, kill_on_cancel=False
        ),
        store=WorkerPool(
            1, partial(shipments.purge_expired_shipments, store_database), limits, kill_on_cancel=False
        ),
        session_database=session_database,
        store_database=store_database,
    )


def _create_listener(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise ResourceError(
            f"cannot listen on {host}, port {port}: {cause}; choose another --port or --host",
            "address_unavailable",
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each response may wait 40 ms
    return listener


def _get_first_exception(failure: BaseException) -> BaseException:
    return _get_first_exception(failure.exceptions[0]) if isinstance(failure, BaseExceptionGroup) else failure


class _Server(uvicorn.Server):
    def __init__(self, service: Service, access: AccessPolicy) -> None:
        self.service = service
        config = uvicorn.Config(
            create_app(service, access),
            lifespan="off",
            ws="none",
            access_log=False,  # an address may hold a file's name or a session's id
            log_level="warning",
            server_header=False,
            timeout_keep_alive=75,  # longer than a load balancer's, which would else meet closed connections
            timeout_graceful_shutdown=_SHUTDOWN_GRACE_SECONDS + 1,
        )
        super().__init__(config)

    async def serve_with_workers(self, listener: socket.socket) -> None:
        async with asyncio.TaskGroup() as group:
            supervisor = group.create_task(self._run_pools())
            await self.serve([listener])
            supervisor.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for pool in self.service.pools:
            pool.begin_shutdown(_SHUTDOWN_GRACE_SECONDS)
        await super().shutdown(sockets)

    async def _run_pools(self) -> None:
        service = self.service
        purge_sessions = partial(sessions.delete_expired_sessions, service.session_database)
        _logger.info("Starting the workers. A first run compiles them, which takes a minute or so.")
        async with asyncio.TaskGroup() as group:
            group.create_task(service.store.run())  # needs no kernels
            group.create_task(
                service.store.repeat_task(service.store.warm_up, _SHIPMENT_PURGE_INTERVAL_SECONDS)
            )
            group.create_task(service.packing.run())
            await service.packing.has_one_ready.wait()  # it compiles what the others share
            group.create_task(service.files.run())
            group.create_task(service.sessions.run())
            group.create_task(service.sessions.repeat_task(purge_sessions, _SESSION_PURGE_INTERVAL_SECONDS))
            for pool in service.pools:
                await pool.has_all_ready.wait()
            _logger.info("The workers are ready.")
