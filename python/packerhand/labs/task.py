"""Adapts a `World` to a task of `packer train`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
from gymnasium import Space, spaces
from numpy.typing import NDArray

from packerhand.labs.world import SingleEnv, World
from packerhand.learn.generators import Range
from packerhand.learn.tasks.task import EpisodeConfig, Sensor, Task, TaskEpisode

WorldFactory = Callable[[Mapping[str, float]], World]  # builds one copy from environment parameters

_VECTOR = "vector"


def make_lab_task(
    name: str, make_world: WorldFactory, parameters: Mapping[str, Range], sizes: tuple[str, ...] = ()
) -> Task:
    """`sizes` names the parameters that determine the observation shape."""

    def build_task(**overrides: float) -> Task:
        world = make_world({key: value_range.default for key, value_range in parameters.items()} | overrides)
        actions, subspaces = world.action_space, _get_subspaces(world.observation_space)
        return Task(
            name,
            partial(_WorldEpisode, name, make_world),
            parameters,
            tuple(Sensor(key, get_sensor_shape(space)) for key, space in subspaces.items()),
            branches=(int(actions.n),) if isinstance(actions, spaces.Discrete) else (),
            continuous=actions.shape[0] if isinstance(actions, spaces.Box) else 0,
            config=f"labs/{name}-mlagents.yaml",
            sizes=sizes,
            resize=build_task,
        )

    return build_task()


class _WorldEpisode(TaskEpisode):
    def __init__(self, name: str, make_world: WorldFactory, config: EpisodeConfig) -> None:
        self._name, self._env, self._is_done = name, SingleEnv(make_world(config.parameters)), False
        self._env.np_random, self._subspaces = config.random, _get_subspaces(self._env.observation_space)
        self._observation, self._info = self._env.reset()

    @property
    def is_done(self) -> bool:
        return self._is_done

    def observe(
        self, member: int, sensors: Sequence[NDArray[np.float32]], allowed: NDArray[np.bool_]
    ) -> None:
        parts = self._observation if isinstance(self._observation, dict) else {_VECTOR: self._observation}
        for sensor, (key, space) in zip(sensors, self._subspaces.items(), strict=True):
            sensor[:] = encode_observations(space, np.asarray(parts[key])[None])[0]

    def act(self, discrete: NDArray[np.int32], continuous: NDArray[np.float32]) -> float:
        space = self._env.action_space
        if isinstance(space, spaces.Box):
            action = space.low + (continuous[0] + 1) / 2 * (space.high - space.low)
        else:
            action = discrete[0, 0]
        self._observation, reward, terminated, truncated, self._info = self._env.step(action)
        self._is_done, self.truncated = terminated or truncated, truncated and not terminated
        return reward

    def get_statistics(self) -> Mapping[str, float]:
        return {f"{self._name.title()}/{key}": float(value) for key, value in self._info.items()}


def _get_subspaces(space: Space[Any]) -> dict[str, Space[Any]]:
    return dict(sorted(space.items())) if isinstance(space, spaces.Dict) else {_VECTOR: space}


def _is_camera(space: Space[Any]) -> bool:
    return space.dtype == np.uint8 and len(space.shape or ()) == 3


def encode_observations(space: Space[Any], batch: NDArray[Any]) -> NDArray[np.float32]:
    """Convert a batch to a sensor's values: channels first in [0, 1], or flat with one-hot integers."""
    if _is_camera(space):
        return batch.transpose(0, 3, 1, 2) / np.float32(255)
    if isinstance(space, spaces.MultiDiscrete):  # as `spaces.flatten` does, but for the whole batch
        columns = zip(space.nvec, (batch - space.start).T, strict=True)
        return np.hstack([np.eye(size, dtype=np.float32)[column] for size, column in columns])
    return np.array([spaces.flatten(space, each) for each in batch], np.float32)


def get_sensor_shape(space: Space[Any]) -> tuple[int, ...]:
    if _is_camera(space):
        height, width, channels = space.shape or ()
        return channels, height, width
    return (spaces.flatdim(space),)
