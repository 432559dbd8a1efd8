"""Runs `packer serve` on loopback, and measures its overhead, latency under load and memory."""

import json
import os
import re
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPResponse
from statistics import median
from tempfile import TemporaryDirectory
from typing import IO, Any

import packerhand
from packerhand import extras
from packerhand.bench.harness import PACKER_COMMAND, Harness, Result, Row
from packerhand.bench.shipments import generate_shipment
from packerhand.job.read import read_job
from packerhand.job.read.plan import read_plan
from packerhand.progress import track_progress

_CONCURRENT_REQUESTS = 16
_SMALL_JOB_COUNT = 100
_WARM_UP_REQUESTS = 300  # before memory is first measured
_STREAM_COUNT = 3  # of each size

Metric = tuple[str, float, str]


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen
    port: int
    token: str  # as printed: the generated one, or a placeholder

    def connect(self) -> closing[HTTPConnection]:
        return closing(HTTPConnection("127.0.0.1", self.port))

    def wait_until_healthy(self) -> None:
        with self.connect() as connection:
            while json.load(_send_request(connection, "/api/health"))["status"] != "ok":
                time.sleep(0.1)

    def call_api(self, path: str, body: bytes | None = None, method: str = "POST") -> bytes:
        """The response's body for `/api/PATH`. Raises `RuntimeError` for an error status."""
        with self.connect() as connection:
            connection.request(method, f"/api/{path}", body, {"Authorization": f"Bearer {self.token}"})
            content = (response := connection.getresponse()).read()
        if response.status >= 400:
            raise RuntimeError(f"{method} /api/{path} failed: {content[:500]!r}")
        return content


@contextmanager
def start_server(*options: str, log: IO | None = None, **environment: str) -> Iterator[Server]:
    """Start `packer serve` on a free loopback port. It may not be healthy yet."""
    inherited = {name: value for name, value in os.environ.items() if name != "PACKER_TOKEN"}
    with (
        TemporaryDirectory() as data_directory,  # unless `options` name another
        subprocess.Popen(
            [*PACKER_COMMAND, "serve", "--port", "0", "--data-dir", data_directory, *options],
            stdout=subprocess.PIPE,
            stderr=log,
            env=inherited | environment,
            text=True,
        ) as process,
    ):
        try:
            assert process.stdout
            if not (address := re.search(r":(\d+)/#token=(\S+)", process.stdout.readline())):
                raise RuntimeError("packer serve did not start")
            yield Server(process, int(address[1]), address[2])
        finally:
            process.terminate()


def _send_request(connection: HTTPConnection, path: str, body: Any = None) -> HTTPResponse:
    """POST a body, or GET if there is none."""
    connection.request("GET" if body is None else "POST", path, body)
    return connection.getresponse()


def run(harness: Harness, count: int = 2000, time_limit: float = 1.0) -> Result:
    extras.require_extra("serve")
    with start_server() as server:
        server.wait_until_healthy()
        metrics = [
            *_measure_overhead(server, harness),
            *_measure_memory(server, count),  # before large jobs leave free memory that would hide a leak
            *_measure_first_plans(server, harness),
            *_measure_under_load(server, harness, time_limit),
        ]
    rows = [{"Measure": name, "Figure": value, "Unit": unit} for name, value, unit in metrics]
    return Result("packer serve, with its defaults", rows, notes=["The client shares the machine."])


def _make_small_order(number: int) -> Row:
    """Six boxes for a carton. No two orders share an id or all their sizes."""
    common = {"length": 90 + number % 101, "height": 45, "quantity": 2}
    boxes = [{"id": f"{number}-{index}", "width": 60 + 9 * index} | common for index in range(3)]
    return {"containers": [{"id": "carton", "length": 400, "width": 300, "height": 200}], "boxes": boxes}


def _check_plan(harness: Harness, name: str, job: Row, plan: Any) -> None:
    harness.check(name, read_plan(plan, read_job(job)))


def _measure_overhead(server: Server, harness: Harness) -> Iterator[Metric]:
    """Against the library in this process, from a dict to a dict, with the same effort."""
    library_seconds, http_seconds = [], []
    with server.connect() as connection:
        for number in track_progress(range(_SMALL_JOB_COUNT), "small jobs"):
            job, started = _make_small_order(number), time.perf_counter()
            packerhand.pack(job, effort=3).to_dict()
            between = time.perf_counter()
            plan = json.load(_send_request(connection, "/api/pack?effort=3", json.dumps(job)))
            library_seconds.append(between - started)
            http_seconds.append(time.perf_counter() - between)
            _check_plan(harness, f"order {number}", job, plan)
    yield "A small job over HTTP (median)", 1000 * median(http_seconds), "ms"
    yield "  of which HTTP adds", 1000 * (median(http_seconds) - median(library_seconds)), "ms"


def _measure_first_plans(server: Server, harness: Harness) -> Iterator[Metric]:
    """Until the first line of a stream has been read, as the page asks for it."""
    for boxes, type_count in ((1000, 30), (20_000, 200)):
        seconds = []
        for seed in range(_STREAM_COUNT):
            job, started = generate_shipment(boxes, type_count, weighed=True, seed=seed), time.perf_counter()
            with server.connect() as connection:
                stream = _send_request(
                    connection, "/api/pack/stream?scene=true&time_limit=0.5", json.dumps(job)
                )
                first = stream.readline()
                seconds.append(time.perf_counter() - started)
                for line in [first, *stream]:
                    _check_plan(harness, f"stream of {boxes} boxes", job, json.loads(line)["plan"])
        yield f"First plan of {boxes:,} boxes (slowest of {_STREAM_COUNT})", 1000 * max(seconds), "ms"


def _measure_under_load(server: Server, harness: Harness, time_limit: float) -> Iterator[Metric]:
    """A quarter of the jobs have 20,000 boxes, and their plans are also exported."""

    def pack_and_export(job: Row) -> bytes:
        plan = server.call_api(f"pack?time_limit={time_limit}", body := json.dumps(job).encode())
        if len(job["boxes"]) > 100:
            server.call_api("export/xlsx", b'{"job": %s, "plan": %s}' % (body, plan))
        return plan

    sizes = [(1000, 30) if number % 4 else (20_000, 200) for number in range(_CONCURRENT_REQUESTS)]
    jobs = [generate_shipment(*size, weighed=True, seed=seed) for seed, size in enumerate(sizes)]
    latencies = []
    with ThreadPoolExecutor(_CONCURRENT_REQUESTS) as clients:
        plans = [clients.submit(pack_and_export, job) for job in jobs]
        while not all(plan.done() for plan in plans):
            started = time.perf_counter()
            server.wait_until_healthy()
            latencies.append(time.perf_counter() - started)
            time.sleep(0.02)
    for number, (job, plan) in enumerate(zip(jobs, plans, strict=True)):
        _check_plan(harness, f"concurrent request {number}", job, json.loads(plan.result()))
    yield f"Slowest health check during {_CONCURRENT_REQUESTS} requests at once", 1000 * max(latencies), "ms"


def _measure_memory(server: Server, count: int) -> Iterator[Metric]:
    """Resident, of the server and its workers together."""
    import psutil

    def get_megabytes() -> float:
        main = psutil.Process(server.process.pid)
        return sum(process.memory_info().rss for process in (main, *main.children())) / 1e6

    with server.connect() as connection:
        for number in track_progress(range(_WARM_UP_REQUESTS + count), "memory"):
            if number == _WARM_UP_REQUESTS:
                before = get_megabytes()
            response = _send_request(connection, "/api/pack?effort=3", json.dumps(_make_small_order(number)))
            if json.load(response)["summary"]["unplaced"]:
                raise RuntimeError(f"order {number} was not packed")
    yield "Memory", before, "MB"
    yield f"  growth over {count:,} small requests", get_megabytes() - before, "MB"
