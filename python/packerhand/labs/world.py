"""`World`, the base class of the labs' batched simulators, and its Gymnasium adapters."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from gymnasium import Space, spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.random import Generator
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
RgbImage = NDArray[np.uint8]  # height, width, RGB

Observation = Any  # an array or a tensor with a row for each copy, or a dictionary of them


def map_observations(function: Callable[..., Any], *observations: Observation) -> Observation:
    """Apply `function` to array observations, or key by key to dictionary observations."""
    first = observations[0]
    if isinstance(first, dict):
        return {name: function(*(each[name] for each in observations)) for name in first}
    return function(*observations)


class World(ABC):
    """`copies` environments that step together. Returned arrays are newly allocated."""

    copies: int
    observation_space: Space[Any]  # of one copy
    action_space: Space[Any]
    frames_per_second = 10  # playback rate, at one frame per step

    @abstractmethod
    def reset(self, indices: Ints, rng: Generator) -> None:
        """Start new episodes in the copies at `indices`."""

    @abstractmethod
    def step(self, actions: NDArray[Any]) -> tuple[Floats, Bools, Bools]:
        """Apply one action per copy. Returns rewards, terminated and truncated, each of shape (copies,)."""

    @abstractmethod
    def observe(self, indices: Ints) -> Observation:
        """Return one observation row for each of `indices`."""

    @abstractmethod
    def get_info(self) -> dict[str, NDArray[Any]]:
        """Return Gymnasium's `info`: arrays of shape (copies,), which the policy does not observe."""

    @abstractmethod
    def render(self, copy: int) -> RgbImage:
        """Return an image of one copy."""


Info = dict[str, Any]


class BatchedEnv(VectorEnv[Observation, Any, Any]):
    """Resets a copy in the step that ends its episode; `final_obs` and `final_info` hold the end state."""

    def __init__(self, world: World) -> None:
        self.world, self.num_envs = world, world.copies
        self.metadata = _make_metadata(world) | {"autoreset_mode": AutoresetMode.SAME_STEP}
        self.render_mode = "rgb_array"
        self.single_observation_space, self.single_action_space = world.observation_space, world.action_space
        self.observation_space = batch_space(world.observation_space, world.copies)
        self.action_space = batch_space(world.action_space, world.copies)
        self._all_indices = np.arange(world.copies)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self.world.reset(self._all_indices, self.np_random)
        return self.world.observe(self._all_indices), self._get_info(np.ones(self.num_envs, bool))

    def step(self, actions: Any) -> tuple[Observation, Floats, Bools, Bools, Info]:
        if self._np_random is None:
            raise gymnasium.error.ResetNeeded("call reset() before the first step")
        rewards, terminated, truncated = self.world.step(_validate_actions(actions, self.world))
        ended, info = terminated | truncated, {}
        if len(indices := np.flatnonzero(ended)):
            final_obs = np.full(self.num_envs, None)
            final_obs[indices] = np.fromiter(_split_rows(self.world.observe(indices)), object, len(indices))
            info = {"final_obs": final_obs, "_final_obs": ended, "final_info": self._get_info(ended)}
            info["_final_info"] = ended
            self.world.reset(indices, self.np_random)
        info |= self._get_info(np.ones(self.num_envs, bool))
        return self.world.observe(self._all_indices), rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...]:
        return tuple(self.world.render(copy) for copy in range(self.num_envs))

    def _get_info(self, mask: Bools) -> Info:
        """Gymnasium pairs each info key with a mask of the copies that have a value for it."""
        info = self.world.get_info()
        return info | {f"_{name}": mask for name in info}


class SingleEnv(gymnasium.Env[Observation, Any]):
    """Adapts a world of one copy. Its episodes equal those of a `BatchedEnv` of that world."""

    def __init__(self, world: World, render_mode: str | None = None) -> None:
        self.world, self.metadata, self.render_mode = world, _make_metadata(world), render_mode
        self.observation_space, self.action_space = world.observation_space, world.action_space
        self._indices, self._is_running = np.arange(1), False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self.world.reset(self._indices, self.np_random)
        self._is_running = True
        return self._observe(), self._get_info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("call reset() before the first step and after the last")
        (reward,), (terminated,), (truncated,) = self.world.step(_validate_actions([action], self.world))
        self._is_running = not (terminated or truncated)
        return self._observe(), float(reward), bool(terminated), bool(truncated), self._get_info()

    def render(self) -> RgbImage | None:  # type: ignore[override]
        return self.world.render(0) if self.render_mode else None

    def _observe(self) -> Observation:
        return map_observations(lambda rows: rows[0], self.world.observe(self._indices))

    def _get_info(self) -> Info:
        return {name: values[0].item() for name, values in self.world.get_info().items()}


def _make_metadata(world: World) -> Info:
    return {"render_modes": ["rgb_array"], "render_fps": world.frames_per_second}


def _split_rows(observation: Observation) -> Any:
    if isinstance(observation, dict):
        return (dict(zip(observation, row, strict=True)) for row in zip(*observation.values(), strict=True))
    return iter(observation)


def _validate_actions(values: Any, world: World) -> NDArray[Any]:
    """Kernels do no bounds checks. Continuous actions are clipped, as in ML-Agents."""
    actions, space = np.asarray(values), world.action_space
    if actions.shape == (world.copies, *(space.shape or ())):
        if isinstance(space, spaces.Box) and not np.isnan(actions).any():
            return np.clip(actions, space.low, space.high).astype(np.float64)
        is_discrete = isinstance(space, spaces.Discrete) and actions.dtype.kind in "iu"
        if is_discrete and actions.min() >= 0 and actions.max() < int(spaces.flatdim(space)):
            return actions.astype(np.int64)
    raise ValueError(f"each of the {world.copies} copies needs an action from {space}, not {actions}")
