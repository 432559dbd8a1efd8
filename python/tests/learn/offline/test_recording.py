import json

import numpy as np
import pytest
from typer.testing import CliRunner

from packerhand.brains import load_policy
from packerhand.cli.main import app
from packerhand.errors import JobError
from packerhand.learn.offline import recording
from packerhand.learn.offline.recording import (
    check_recording,
    count_steps,
    gather_steps,
    read_recording,
    truncate_to_size_limit,
    write_recording,
)
from tests.assertions import raises_code


def run_record_command(*arguments):
    return CliRunner().invoke(app, ["record", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def file(jobs, tmp_path):
    write_recording(jobs, tmp_path / "episodes.jsonl")
    return tmp_path / "episodes.jsonl"


def test_record_gives_search_fills_above_greedy_and_poor_fills_below(jobs):
    fills = np.array([[trajectory.fill for trajectory in job.episodes] for job in jobs])
    policy, greedy = load_policy("supported"), []
    for bin, box_types in (job.to_instance() for job in jobs):
        greedy.append(policy.fill_bin(bin, box_types, joins=False).sizes.prod(axis=1).sum() / bin.volume)
    assert fills[:, 0].mean() > np.mean(greedy) + 0.005
    assert fills[:, 1:].mean() < fills[:, 0].mean() - 0.05 and fills[:, 1:].std() > 0.04


def test_gather_steps_aligns_steps_with_episodes(jobs):
    steps = gather_steps(jobs)
    trajectory = jobs[1].episodes[2]
    own = steps.episodes == 5
    assert steps.actions[own].tolist() == trajectory.moves and steps.fills[own] == pytest.approx(
        trajectory.fill
    )
    assert steps.states[own][0, 0] == 0 and (np.diff(steps.states[own][:, 0]) > 0).all()
    assert steps.moves[np.arange(count_steps(jobs)), steps.actions, -1].all()


def test_read_recording_accepts_bom_crlf_and_blank_lines(jobs, file):
    assert read_recording(file) == jobs
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert read_recording(file) == jobs


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda lines: lines.pop(), "declares 12 jobs, found 11"),
        (lambda lines: lines.pop(0), "not a recording"),
        (lambda lines: lines[0].update(format=2), "this release needs"),
        (lambda lines: lines[0].update(observation_version=0), "this release needs"),
        (lambda lines: lines[2].update(bin=[0, 5, 5]), r"line 3: bin\[0\]: should be at least 1"),
        (lambda lines: lines[2].update(payload=float("nan")), "line 3: .* not JSON"),
        (lambda lines: lines[2]["boxes"][0].update(count=10**6), "line 3: .* at most 1,000,000 boxes"),
        (lambda lines: lines[2]["episodes"][0]["moves"].append(16), r"line 3: episodes\[0\].moves"),
        (lambda lines: lines[2]["episodes"][0]["moves"].append(0), "job 2: move .* not legal"),
        (lambda lines: lines[2]["episodes"][0]["moves"].pop(), "job 2: .* recorded fill"),
        (lambda lines: lines[2]["episodes"][1].update(fill=1), "job 2: .* recorded fill of 100"),
    ],
)
def test_check_recording_reports_location_of_damage(file, damage, cause):
    lines = [json.loads(line) for line in file.read_text().splitlines()]
    damage(lines)
    file.write_text("\n".join(map(json.dumps, lines)))
    with pytest.raises(JobError, match=f"episodes.jsonl: .*{cause}"):
        check_recording(file)


def test_truncate_to_size_limit_matches_reader_limit(jobs, file, monkeypatch):
    monkeypatch.setattr(recording, "MAX_STEPS", count_steps(jobs[:3]))
    assert list(truncate_to_size_limit(jobs)) == jobs[:3]
    with raises_code("limit_exceeded"):
        read_recording(file)


def test_record_command_is_seeded_and_overwrites_only_with_force(tmp_path):
    path = tmp_path / "episodes.jsonl"
    assert "of 3 jobs" in run_record_command("-o", path, "--jobs", 3).output
    first = path.read_bytes()
    with pytest.raises(JobError, match="already exists"):
        run_record_command("-o", path, "--jobs", 3, "--seed", 1)
    run_record_command("-o", path, "--jobs", 3, "--force")
    assert path.read_bytes() == first
    run_record_command("-o", path, "--jobs", 3, "--force", "--seed", 1)
    assert path.read_bytes() != first


def test_record_command_keeps_constraints_of_user_boxes(tmp_path):
    size = {"length": 37, "width": 29, "height": 23}
    job = {
        "containers": [{"id": "van", "length": 200, "width": 100, "height": 100, "max_weight": 300}],
        "boxes": [
            {"id": "a", **size, "quantity": 50, "weight": 5, "max_load": 10, "vertical": ["height"]},
            {"id": "b", **size, "length": 41, "quantity": 50, "weight": 4, "stop": 2},
        ],
    }
    (tmp_path / "job.json").write_text(json.dumps(job))
    run_record_command("-o", tmp_path / "own.jsonl", "--boxes", tmp_path / "job.json", "--jobs", 4)
    check_recording(tmp_path / "own.jsonl")
    for bin, box_types in (job.to_instance() for job in read_recording(tmp_path / "own.jsonl")):
        assert bin.payload == 300 and box_types["sides"].tolist() == [[37, 29, 23], [41, 29, 23]]
        assert box_types["max_load"].tolist() == [10, np.inf] and box_types["stop"].tolist() == [1, 2]
        assert box_types["allowed_vertical_axes"].tolist() == [[0, 0, 1], [1, 1, 1]]
