import numpy as np
import pytest

import packerhand.learn.mlagents  # noqa: F401  (makes ML-Agents importable)

# isort: split
from mlagents.trainers.buffer import BufferKey
from mlagents.trainers.demo_loader import demo_to_buffer
from mlagents.trainers.trajectory import ObsUtil

from packerhand.errors import JobError
from packerhand.learn.mlagents.demos import check_demonstrations, write_demonstrations
from packerhand.learn.mlagents.environment import build_behavior_spec
from packerhand.learn.offline.recording import replay_jobs
from packerhand.learn.tasks.blocks import BLOCKS, BLOCKS_AND_BOXES
from tests.assertions import raises_code


@pytest.fixture
def demo(jobs, tmp_path):
    write_demonstrations(jobs[:2], tmp_path / "search.demo")
    return tmp_path / "search.demo"


def test_write_demonstrations_keeps_only_search_episodes(jobs, demo):
    spec, buffer = demo_to_buffer(str(demo), 1, build_behavior_spec(BLOCKS))
    first, second = (replay for replay in replay_jobs(jobs[:2]) if replay.trajectory.player == "search")
    assert spec == build_behavior_spec(BLOCKS)
    assert np.ravel(buffer[BufferKey.DISCRETE_ACTION]).tolist() == [
        *first.trajectory.moves,
        0,
        *second.trajectory.moves,
    ]
    states, moves = ObsUtil.from_buffer(buffer, 2)
    np.testing.assert_array_equal(states, np.concatenate([first.states, second.states[:-1]]))
    np.testing.assert_array_equal(moves, np.concatenate([first.moves, second.moves[:-1]]))
    rewards, ends = np.array(buffer[BufferKey.ENVIRONMENT_REWARDS]), np.array(buffer[BufferKey.DONE])
    assert (
        rewards[ends] == pytest.approx([first.trajectory.fill, second.trajectory.fill])
        and not rewards[~ends].any()
    )


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a .demo file"),
        (lambda data: data[: len(data) // 2], "damaged|cut off"),
        (
            lambda data: data.replace(b"blocks v", b"blocks v0", 1).replace(b"v01", b"v0", 1),
            "observation version",
        ),
        (lambda data: data.replace(np.float32(1).tobytes(), np.float32("nan").tobytes(), 1), "damaged"),
    ],
)
def test_check_demonstrations_names_damaged_file_in_directory(demo, damage, cause):
    check_demonstrations(demo.parent, BLOCKS)
    demo.with_name("other.demo").write_bytes(damage(demo.read_bytes()))
    with pytest.raises(JobError, match=f"other.demo: .*({cause})"):
        check_demonstrations(demo.parent, BLOCKS)


def test_check_demonstrations_rejects_file_of_other_task(demo):
    with raises_code("unsupported_format") as caught:
        check_demonstrations(demo, BLOCKS_AND_BOXES)
    caught.match("for another task")
