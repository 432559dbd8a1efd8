"""The training tasks as Gymnasium environments. Importing this registers the id `PackerHand-v0`."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ImageOps

from packerhand import extras
from packerhand.errors import ConfigError
from packerhand.job.read import JobSource, to_job
from packerhand.job.read.validation import validate_model
from packerhand.job.write.rasterizer import render_load
from packerhand.learn.box_sets import BoxSet
from packerhand.learn.packings import to_scaled_load
from packerhand.learn.settings.config import CurriculumFile
from packerhand.learn.settings.curriculum import check_parameters
from packerhand.learn.tasks import DEFAULT_TASK, find_task
from packerhand.learn.tasks.reward_terms import add_reward_terms
from packerhand.learn.tasks.task import EpisodeConfig, Task, TaskEpisode

extras.require_extra("gym")

import gymnasium  # noqa: E402
from gymnasium import spaces  # noqa: E402

Observation = dict[str, NDArray[np.float32]]

_FRAME_SIZE = (640, 400)  # width and height in pixels
_FLOAT32_MAX = float(np.finfo(np.float32).max)


class PackingEnv(gymnasium.Env[Observation, Any]):
    """One area of a task, with the episodes that ML-Agents trains on.

    Observations: a dictionary of the task's sensors.
    Actions: `Discrete` for one branch, `MultiDiscrete` for several, and with continuous ones a dictionary
    of `discrete` and `continuous`. A masked action is replaced by the first allowed one of its branch.
    Info: `action_mask`, in the form that `action_space.sample` takes, and at the end the task's statistics.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 4}  # noqa: RUF012  (as Gymnasium declares it)

    def __init__(
        self,
        task: str = DEFAULT_TASK,
        jobs: Sequence[JobSource] = (),
        render_mode: str | None = None,
        reward_terms: Mapping[str, float] | None = None,
        **parameters: float,
    ) -> None:
        """`jobs` are the user's jobs, as for `--boxes`, and `reward_terms` are as in a config.

        `parameters` are the environment parameters.
        """
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ConfigError(
                f"render_mode should be 'rgb_array' or None, not {render_mode!r}", "invalid_value"
            )
        self.render_mode = render_mode
        self._task = add_reward_terms(find_task(task).with_sizes(parameters), reward_terms or {})
        if self._task.agent_count > 1:
            raise ConfigError(f"task {task} is for a team; Gymnasium has one agent", "unsupported_task")
        self._box_sets = tuple(BoxSet(to_job(job)) for job in jobs)
        self._parameters = {name: parameters[name] for name in self._task.sizes if name in parameters}
        self.set_parameters(**parameters)
        self.observation_space, self.action_space = (
            _build_observation_space(self._task),
            _build_action_space(self._task),
        )
        self._episode: TaskEpisode | None = None
        self._action_mask = np.ones(sum(self._task.branches), bool)

    def set_parameters(self, **parameters: float) -> None:
        """Change environment parameters, effective from the next `reset`."""
        validated = validate_model(
            CurriculumFile, {"environment_parameters": parameters}
        ).environment_parameters
        check_parameters(validated, self._task)
        numbers = {name: value for name, value in validated.items() if isinstance(value, float)}
        if numbers.keys() != validated.keys():
            raise ConfigError("parameters must be numbers, not samplers or curricula", "invalid_value")
        for name in numbers.keys() & self._task.sizes:
            if numbers[name] != self._parameters.get(name):
                raise ConfigError(f"{name} is fixed when the environment is made", "conflicting_options")
        self._parameters |= numbers

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        config = EpisodeConfig({}, self.np_random, self._box_sets)
        self._episode = self._task.start_episode(lambda _: self._parameters, config)
        return self._observe(self._episode)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self._episode
        if episode is None or episode.is_done:
            raise gymnasium.error.ResetNeeded("call reset() before the first step and after the last")
        parts = action if isinstance(action, Mapping) else {"discrete": action, "continuous": ()}
        continuous = np.array([parts["continuous"]], np.float32)
        reward = episode.act(self._replace_masked_actions(parts["discrete"]), continuous)
        observation, info = self._observe(episode)
        if episode.is_done:
            info |= episode.get_statistics()
        truncated = episode.is_done and episode.truncated
        return observation, float(reward), episode.is_done and not truncated, truncated, info

    def render(self) -> Any:
        """With `render_mode="rgb_array"`, return an image of the bin, shape (height, width, 3)."""
        if self.render_mode is None:
            return None
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("call reset() before render()")
        image = render_load(to_scaled_load(*self._episode.get_packing()), None, *_FRAME_SIZE)
        return np.array(ImageOps.pad(image.convert("RGB"), _FRAME_SIZE, color="white"))

    def action_masks(self) -> NDArray[np.bool_]:
        """Return True for each allowed action, with the branches concatenated, as MaskablePPO expects."""
        return self._action_mask.copy()

    def _replace_masked_actions(self, discrete: Any) -> NDArray[np.int32]:
        branches = np.split(self._action_mask, np.cumsum(self._task.branches)[:-1])
        choices = []
        for action_mask, choice in zip(branches, np.ravel(discrete), strict=True):
            if choice not in range(len(action_mask)):
                raise ValueError(f"{discrete} is not in the action space {self.action_space}")
            choices.append(choice if action_mask[choice] else action_mask.argmax())
        return np.array([choices], np.int32)

    def _observe(self, episode: TaskEpisode) -> tuple[Observation, dict[str, Any]]:
        observation = {name: np.zeros(shape, np.float32) for name, shape in self._task.sensors}
        self._action_mask[:] = True
        episode.observe(0, list(observation.values()), self._action_mask)
        return observation, {"action_mask": self._build_sampling_mask()}

    def _build_sampling_mask(self) -> Any:
        branches = np.split(self._action_mask.astype(np.int8), np.cumsum(self._task.branches)[:-1])
        discrete = branches[0] if len(branches) == 1 else tuple(branches)
        return {"discrete": discrete, "continuous": None} if self._task.continuous else discrete


def _build_observation_space(task: Task) -> spaces.Space[Any]:
    return spaces.Dict({name: spaces.Box(-_FLOAT32_MAX, _FLOAT32_MAX, shape) for name, shape in task.sensors})


def _build_action_space(task: Task) -> spaces.Space[Any]:
    branches = task.branches
    discrete = spaces.Discrete(branches[0]) if len(branches) == 1 else spaces.MultiDiscrete(list(branches))
    if not task.continuous:
        return discrete
    return spaces.Dict({"discrete": discrete, "continuous": spaces.Box(-1, 1, (task.continuous,))})


gymnasium.register("PackerHand-v0", f"{__name__}:PackingEnv")
