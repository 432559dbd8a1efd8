"""The recording format, and its replay: JSON Lines, with a header and one line for each job.

A line holds a job and the moves of its episodes. Replaying them yields the observations, and verifies that
the moves are legal and reach the recorded fill.
"""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator
from pydantic_core import from_json

from packerhand.brains.observation import BlockObserver
from packerhand.brains.sensors import MOVES_SHAPE, STATE_SHAPE
from packerhand.engine.block.features import OBSERVATION_VERSION
from packerhand.engine.block.moves import MAX_MOVES
from packerhand.engine.core.records import Bin, Records, make_box_types
from packerhand.errors import JobError, error_context, format_value
from packerhand.files import atomic_write
from packerhand.job.limits import MAX_BOXES, MAX_TYPES
from packerhand.job.model import Model
from packerhand.job.read.source import read_bytes
from packerhand.job.read.validation import validate_model

FORMAT = 1
EXTENSION = ".jsonl"
MAX_STEPS = 2_000_000  # replayed, they take 1.6 kB each
_MAX_BYTES = 200_000_000
_MAX_HEADER_BYTES = 100
# The stored keys that differ from the engine's field names.
_ENGINE_NAMES = {
    "upright": "allowed_vertical_axes",
    "by_door": "is_door_loaded",
    "from_back": "anchor_at_back_wall",
}
_BIN_FIELDS = ("min_support", "payload", "by_door", "from_back")

Length = Annotated[int, Field(ge=1, le=10**15)]  # on the engine's grid
Amount = Annotated[float, Field(ge=0, le=10**15)]
Flag = Literal[0, 1]


class Header(Model):
    format: int
    observation_version: int  # determines the shortlist, and so the meaning of move indices
    jobs: Annotated[int, Field(ge=1)]


class Trajectory(Model):
    player: Literal["search", "poor"]
    fill: Annotated[float, Field(gt=0, le=1)]
    moves: Annotated[list[Annotated[int, Field(ge=0, lt=MAX_MOVES)]], Field(min_length=1)]


class RecordedBoxType(Model):
    sides: tuple[Length, Length, Length]
    count: Annotated[int, Field(ge=0, le=MAX_BOXES)]
    upright: tuple[Flag, Flag, Flag] = (1, 1, 1)
    weight: Amount = 0
    max_load: Amount = math.inf
    stop: Annotated[int, Field(ge=1, le=10**15)] = 1


class RecordedJob(Model):
    bin: tuple[Length, Length, Length]
    min_support: Annotated[float, Field(ge=0, le=1)] = 1.0
    payload: Amount = math.inf
    by_door: bool = True
    from_back: bool = False
    boxes: Annotated[list[RecordedBoxType], Field(min_length=1, max_length=MAX_TYPES)]
    episodes: list[Trajectory]

    @model_validator(mode="after")
    def _check_total(self) -> Self:
        if sum(box_type.count for box_type in self.boxes) > MAX_BOXES:
            raise ValueError(f"a job may have at most {MAX_BOXES:,} boxes")
        return self

    @classmethod
    def from_instance(cls, bin: Bin, box_types: Records) -> Self:
        """Create a job without episodes. Constraints that are not fields of this model are omitted."""
        names = RecordedBoxType.model_fields
        columns = {name: box_types[_ENGINE_NAMES.get(name, name)].tolist() for name in names}
        rows = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
        bin_fields = {name: getattr(bin, _ENGINE_NAMES.get(name, name)) for name in _BIN_FIELDS}
        return cls(
            bin=bin[:3],
            boxes=[RecordedBoxType(**_drop_infinite_values(row)) for row in rows],
            episodes=[],
            **_drop_infinite_values(bin_fields),
        )

    def to_instance(self) -> tuple[Bin, Records]:
        box_types = make_box_types([box.sides for box in self.boxes], [box.count for box in self.boxes])
        for name in RecordedBoxType.model_fields:
            box_types[_ENGINE_NAMES.get(name, name)] = [getattr(box_type, name) for box_type in self.boxes]
        bin_fields = {_ENGINE_NAMES.get(name, name): getattr(self, name) for name in _BIN_FIELDS}
        return Bin(*self.bin, **bin_fields), box_types


def _drop_infinite_values(fields: dict[str, Any]) -> dict[str, Any]:
    """JSON has no infinity, so an infinite limit is omitted in favour of its default."""
    return {name: value for name, value in fields.items() if value != math.inf}


def count_steps(jobs: Sequence[RecordedJob]) -> int:
    return sum(len(trajectory.moves) for job in jobs for trajectory in job.episodes)


def format_summary(jobs: Sequence[RecordedJob]) -> str:
    fills: dict[str, list[float]] = {}
    for trajectory in (trajectory for job in jobs for trajectory in job.episodes):
        fills.setdefault(trajectory.player, []).append(trajectory.fill)
    means = ", ".join(f"{player} {fmean(values):.1%}" for player, values in fills.items())
    return f"{count_steps(jobs):,} moves of {len(jobs):,} jobs (mean fill: {means})"


def truncate_to_size_limit(jobs: Iterable[RecordedJob]) -> Iterator[RecordedJob]:
    """Yield the longest prefix of `jobs` that is within the limits of one recording."""
    steps, size = 0, _MAX_HEADER_BYTES
    for number, job in enumerate(jobs):
        steps, size = steps + count_steps([job]), size + len(_serialize_line(job))
        if steps > MAX_STEPS or size > _MAX_BYTES:
            if number == 0:
                raise JobError(f"one job exceeds the limit of {MAX_STEPS:,} moves", "limit_exceeded")
            return
        yield job


def write_recording(jobs: Sequence[RecordedJob], path: Path) -> None:
    header = Header(format=FORMAT, observation_version=OBSERVATION_VERSION, jobs=len(jobs))
    with atomic_write(path) as temporary_path, temporary_path.open("wb") as file:
        file.writelines(map(_serialize_line, [header, *jobs]))


def _serialize_line(entry: Model) -> bytes:
    return entry.model_dump_json(exclude_defaults=True).encode() + b"\n"


def read_recording(path: Path) -> list[RecordedJob]:
    with error_context(str(path)):
        lines = _split_lines(read_bytes(path, _MAX_BYTES))
        header = _read_header(lines)
        jobs = []
        for number, line in lines:
            with error_context(f"line {number}"):
                jobs.append(validate_model(RecordedJob, _parse_line(line)))
        if len(jobs) != header.jobs:
            raise JobError(f"the header declares {header.jobs:,} jobs, found {len(jobs):,}", "syntax_error")
        if not 0 < count_steps(jobs) <= MAX_STEPS:
            raise JobError(f"expected 1 to {MAX_STEPS:,} moves, got {count_steps(jobs):,}", "limit_exceeded")
    return jobs


def _split_lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    lines = enumerate(data.removeprefix("\ufeff".encode()).splitlines(), 1)
    return ((number, line) for number, line in lines if line.strip())


def _read_header(lines: Iterator[tuple[int, bytes]]) -> Header:
    try:
        fields = _parse_line(next(lines)[1])
        actual = fields["format"], fields["observation_version"]
    except JobError, LookupError, TypeError, StopIteration:
        raise JobError("this is not a recording; see `packer record`", "unsupported_format") from None
    if actual != (FORMAT, OBSERVATION_VERSION):
        raise JobError(
            f"it has format and observation version {format_value(actual)}, but this release needs "
            f"{(FORMAT, OBSERVATION_VERSION)}; record it again",
            "unsupported_format",
        )
    return validate_model(Header, fields)


def _parse_line(line: bytes) -> Any:
    try:
        return from_json(line, allow_inf_nan=False)
    except ValueError as error:
        raise JobError(f"truncated, or not JSON in UTF-8: {error}", "syntax_error") from None


_FILL_TOLERANCE = 1e-6


class Replay(NamedTuple):
    """An episode, with the sensors before each move and after the last."""

    trajectory: Trajectory
    states: NDArray[np.float32]
    moves: NDArray[np.float32]


class Steps(NamedTuple):
    """The steps of all episodes, concatenated."""

    fills: NDArray[np.float32]  # at the end of the step's episode
    states: NDArray[np.float32]
    moves: NDArray[np.float16]
    actions: NDArray[np.int64]
    episodes: NDArray[np.int64]


def replay_jobs(jobs: Sequence[RecordedJob]) -> Iterator[Replay]:
    for index, job in enumerate(jobs, 1):
        episode = BlockObserver(*job.to_instance())
        with error_context(f"job {index}"):
            for trajectory in job.episodes:
                yield _replay_episode(episode, trajectory)


def check_recording(path: Path) -> None:
    jobs = read_recording(path)
    with error_context(str(path)):
        deque(replay_jobs(jobs), maxlen=0)


def gather_steps(jobs: Sequence[RecordedJob]) -> Steps:
    count = count_steps(jobs)
    steps = Steps(
        fills=np.empty(count, np.float32),
        states=np.empty((count, *STATE_SHAPE), np.float32),
        moves=np.empty((count, *MOVES_SHAPE), np.float16),
        actions=np.empty(count, np.int64),
        episodes=np.empty(count, np.int64),
    )
    start = 0
    for index, (trajectory, states, moves) in enumerate(replay_jobs(jobs)):
        span = slice(start, start := start + len(trajectory.moves))
        steps.states[span], steps.moves[span], steps.actions[span] = states[:-1], moves[:-1], trajectory.moves
        steps.fills[span], steps.episodes[span] = trajectory.fill, index
    return steps


def _replay_episode(episode: BlockObserver, trajectory: Trajectory) -> Replay:
    simulator = episode.simulator
    simulator.reset()
    states = np.empty((len(trajectory.moves) + 1, *STATE_SHAPE), np.float32)
    moves = np.empty((len(trajectory.moves) + 1, *MOVES_SHAPE), np.float32)
    for step, move in enumerate(trajectory.moves):
        episode.observe(states[step], moves[step])
        if move >= len(simulator.move_features):
            raise JobError(f"move {step + 1} of an episode is not legal; record it again", "invalid_value")
        simulator.step(move)
    episode.observe(states[-1], moves[-1])
    if not episode.is_done or abs(simulator.fill - trajectory.fill) > _FILL_TOLERANCE:
        raise JobError(f"an episode misses its recorded fill of {trajectory.fill:.1%}", "invalid_value")
    return Replay(trajectory, states, moves)
