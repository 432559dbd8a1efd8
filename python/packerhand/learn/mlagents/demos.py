"""ML-Agents' `.demo` files, the input of behavioural cloning and GAIL.

As from Unity's recorder, an episode has one record for each decision, and a terminal one with the reward.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from mlagents.trainers.demo_loader import get_demo_files, load_demonstration, write_demo
from mlagents_envs.base_env import BehaviorSpec
from mlagents_envs.communicator_objects.agent_info_action_pair_pb2 import AgentInfoActionPairProto
from mlagents_envs.communicator_objects.brain_parameters_pb2 import BrainParametersProto
from mlagents_envs.communicator_objects.demonstration_meta_pb2 import DemonstrationMetaProto
from mlagents_envs.rpc_utils import steps_from_proto

from packerhand.engine.block.features import OBSERVATION_VERSION
from packerhand.errors import JobError, ResourceError, error_context
from packerhand.files import atomic_write
from packerhand.learn.mlagents.environment import build_behavior_spec
from packerhand.learn.offline.recorder import record_for_session
from packerhand.learn.offline.recording import RecordedJob, Replay, Trajectory, replay_jobs
from packerhand.learn.session import TrainingSession
from packerhand.learn.settings import Settings
from packerhand.learn.settings.section import BEHAVIOR
from packerhand.learn.settings.trainer import MixedRecording, MlAgentsTrainer, Recording
from packerhand.learn.tasks.blocks import BLOCKS
from packerhand.learn.tasks.task import Task

_API_VERSION = 1
_NAME_PREFIX = "blocks v"
_NAME = f"{_NAME_PREFIX}{OBSERVATION_VERSION}"  # the header has 32 bytes for all its fields


def write_demonstrations(jobs: Sequence[RecordedJob], path: Path) -> None:
    """Write the search's episodes only."""
    jobs = [job.model_copy(update={"episodes": _select_search_episodes(job)}) for job in jobs]
    trajectories = [trajectory for job in jobs for trajectory in job.episodes]
    header = DemonstrationMetaProto(
        api_version=_API_VERSION,
        demonstration_name=_NAME,
        number_steps=sum(len(trajectory.moves) + 1 for trajectory in trajectories),
        number_episodes=len(trajectories),
        mean_reward=np.mean([trajectory.fill for trajectory in trajectories]),
    )
    actions = {"num_discrete_actions": len(BLOCKS.branches), "discrete_branch_sizes": BLOCKS.branches}
    parameters = BrainParametersProto(brain_name=BEHAVIOR, action_spec=actions)
    with atomic_write(path) as temporary_path:
        write_demo(
            temporary_path,
            header,
            parameters,
            (record for replay in replay_jobs(jobs) for record in _build_records(replay)),
        )


def _select_search_episodes(job: RecordedJob) -> list[Trajectory]:
    return [trajectory for trajectory in job.episodes if trajectory.player == "search"]


def _build_records(replay: Replay) -> Iterator[AgentInfoActionPairProto]:
    specs = build_behavior_spec(BLOCKS).observation_specs
    for step, move in enumerate([*replay.trajectory.moves, 0]):
        record = AgentInfoActionPairProto(action_info={"discrete_actions": [move]})
        agent = record.agent_info
        agent.done = step == len(replay.trajectory.moves)
        agent.reward = replay.trajectory.fill if agent.done else 0
        agent.action_mask.extend([] if agent.done else (replay.moves[step, :, -1] == 0).tolist())
        for spec, values in zip(specs, (replay.states[step], replay.moves[step]), strict=True):
            agent.observations.add(
                name=spec.name,
                shape=spec.shape,
                dimension_properties=list(map(int, spec.dimension_property)),
                float_data={"data": values.ravel().tolist()},
            )
        yield record


def check_demonstrations(path: Path, task: Task) -> None:
    """Validate a `.demo` file, or each one in a directory, against the task."""
    for file in sorted(get_demo_files(str(path))):
        with error_context(file):
            try:
                _check_file(Path(file), build_behavior_spec(task))
            except JobError:
                raise
            except OSError as error:
                raise ResourceError(f"cannot be read: {error.strerror}", "file_not_readable") from None
            except Exception:  # the loader's exception type depends on the damage
                raise JobError("this is not a .demo file, or it is damaged", "syntax_error") from None


def _check_file(path: Path, expected: BehaviorSpec) -> None:
    spec, records, declared_count = load_demonstration(str(path))
    with path.open("rb") as file:
        name = DemonstrationMetaProto.FromString(file.read(file.read(1)[0])).demonstration_name
    if name.startswith(_NAME_PREFIX) and name != _NAME:
        raise JobError(f"observation version {name!r}, expected {_NAME!r}", "unsupported_format")
    if len(records) < max(declared_count, 2):
        raise JobError(f"it is cut off after {len(records):,} steps", "syntax_error")
    if _format_shapes(spec) != _format_shapes(expected):
        raise JobError(
            f"it is for another task: {_format_shapes(spec)}, not {_format_shapes(expected)}",
            "unsupported_format",
        )
    steps_from_proto([record.agent_info for record in records], spec)  # rejects NaN and wrong sizes
    actions = np.array([record.action_info.discrete_actions for record in records])
    if ((actions < 0) | (actions >= spec.action_spec.discrete_branches)).any():
        raise JobError("it is damaged: an action is out of range", "out_of_range")


def _format_shapes(spec: BehaviorSpec) -> str:
    return f"sensors {[sensor.shape for sensor in spec.observation_specs]} and actions ({spec.action_spec})"


def resolve_demonstrations(session: TrainingSession) -> Settings:
    """Return a copy of the settings in which the run's own recording replaces each missing `demo_path`."""
    settings, path = session.settings.model_copy(deep=True), session.run.path / "recording.demo"
    trainer = settings.trainer
    assert isinstance(trainer, MlAgentsTrainer)
    incomplete = [imitation for imitation in trainer.imitation_settings if imitation.demo_path is None]
    if incomplete and not (session.first_step and path.exists()):
        recording = MixedRecording(**(trainer.recording or Recording()).model_dump(), poor=0)
        write_demonstrations(record_for_session(session, recording), path)
    for imitation in incomplete:
        imitation.demo_path = str(path)
    return settings
