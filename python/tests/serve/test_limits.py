"""A server with a token and tight limits. The last test stops it."""

import json
import signal

import psutil
import pytest

from packerhand.job.generate import generate_br_job

TOKEN = "0123456789abcdef"
LONG_RUNNING_JOB = generate_br_job(1, 1).to_dict()


@pytest.fixture(scope="module")
def service(launch_service):
    limits = "--workers 1 --max-queue 1 --max-body 0.01 --max-time-limit 3600"
    with launch_service(*limits.split(), token=TOKEN) as service:
        yield service


def test_token_is_required_except_on_public_paths(client):
    for given in ("", "Bearer", f"Bearer {TOKEN[:-1]}", f"Basic {TOKEN}", "Bearer é".encode()):
        for path in ("/api/limits", "/api/template", "/api/docs-not"):
            assert client.get(path, headers={"Authorization": given}).status_code == 401
    for path in ("/", "/api/health", "/api/docs", "/api/docs/start.js", "/api/openapi.json"):
        assert client.get(path, headers={"Authorization": ""}).status_code == 200
    assert client.get("/api/openapi.json").json()["security"] == [{"token": []}]


def test_token_allows_any_host_but_not_cross_origin(service):
    phone = {"Host": "dock.example:8000", "Origin": "http://dock.example:8000"}
    assert service.client.get("/api/limits", headers=phone).json()["max_queue"] == 1
    assert (
        service.client.get("/api/limits", headers=phone | {"Origin": "http://b.example"}).status_code == 403
    )
    assert TOKEN not in service.log.read_text()
    assert not any("PACKER_TOKEN" in worker.environ() for worker in service.workers)


def test_oversized_body_is_rejected_whole_or_chunked(client, van):
    body = json.dumps(van).encode().ljust(10_000)
    assert client.post("/api/convert", content=iter([body[:9], body[9:]])).status_code == 200
    for content in (body + b" ", iter([body, b" "])):
        response = client.post("/api/convert", content=content)
        assert response.status_code == 413 and response.json()["error"]["code"] == "body_too_large"
        assert "10,000 bytes" in response.json()["error"]["message"]


def test_request_without_token_does_not_wait_for_its_body(service):
    with service.server.connect() as connection:
        connection.request("GET", "/api/loader", headers={"Content-Length": "100"})
        assert connection.getresponse().status == 404


def test_full_queue_returns_429_until_client_disconnects(service, van, wait_until):
    def get_status():
        return service.client.post("/api/pack?effort=1", json=van).status_code

    with (
        service.client.stream("POST", "/api/pack/stream?time_limit=3600", json=LONG_RUNNING_JOB),
        service.server.connect() as queued,
    ):
        queued.request(
            "POST", "/api/pack?time_limit=3600", json.dumps(LONG_RUNNING_JOB), service.client.headers
        )
        assert service.client.get("/api/health").status_code == 200
        rejection = service.client.post("/api/pack", json=van)
        assert rejection.status_code == 429 and rejection.headers["retry-after"]
    wait_until(lambda: get_status() == 200)


def test_sigint_returns_best_plan_and_terminates_workers(service, find_plan_violations):
    workers = service.workers
    with service.client.stream("POST", "/api/pack/stream?time_limit=3600", json=LONG_RUNNING_JOB) as stream:
        service.server.process.send_signal(signal.SIGINT)
        *_, last = map(json.loads, stream.iter_lines())
    assert last["final"] and not find_plan_violations(LONG_RUNNING_JOB, last["plan"])
    assert service.server.process.wait(60) == 0
    assert workers and not psutil.wait_procs(workers, 0)[1]
    assert service.log.read_text().splitlines()[1:] == ["The workers are ready."]
