"""The `reward_terms` of a config, which add to the reward of any task.

A term is a function of the episode. Each step is rewarded with the term's weight times the change in its
value, so an episode's total is the weight times the final value minus the initial one.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from packerhand.engine.core.records import Bin, Packing, Z
from packerhand.errors import ConfigError, format_value, suggest_name
from packerhand.learn.generators import JOB_PARAMETERS
from packerhand.learn.packings import compute_fill
from packerhand.learn.references import resolve_reference
from packerhand.learn.tasks.task import EpisodeConfig, Task, TaskEpisode

RewardTerm = Callable[[TaskEpisode], float]


def compute_episode_fill(episode: TaskEpisode) -> float:
    bin, packing = episode.get_packing()
    return compute_fill(packing, bin)


def count_boxes(episode: TaskEpisode) -> float:
    return len(episode.get_packing()[1].type_indices)


def compute_centre_height(episode: TaskEpisode) -> float:
    """Return the height of the load's centre of volume, as a fraction of the bin's; 0 for an empty bin."""
    bin, (_, corners, sizes) = episode.get_packing()
    volumes = sizes.prod(axis=1, dtype=np.float64)
    return float(volumes @ (corners[:, Z] + sizes[:, Z] / 2) / max(volumes.sum(), 1) / bin.height)


BUILT_IN_TERMS = {
    "fill": compute_episode_fill,
    "box_count": count_boxes,
    "centre_height": compute_centre_height,
}


def add_reward_terms(task: Task, weights: Mapping[str, float]) -> Task:
    """The keys of `weights` are built-in names, or the `module:function` of a `RewardTerm`."""
    if not weights:
        return task
    terms = {name: (_find_term(name, task), weight) for name, weight in weights.items()}
    new_episode = partial(_EpisodeWithTerms, task.new_episode, terms)
    return replace(task, new_episode=new_episode, max_reward=math.inf)


def _find_term(name: str, task: Task) -> RewardTerm:
    if ":" in name:
        if not callable(term := resolve_reference(name)):
            raise ConfigError(f"{name} should be a function, not {format_value(term)}", "invalid_value")
        return term
    if name not in BUILT_IN_TERMS:
        hint = suggest_name(name, [*BUILT_IN_TERMS, "MODULE:FUNCTION"])
        raise ConfigError(f"unknown term {format_value(name)}; {hint}", "unknown_field")
    if not JOB_PARAMETERS.keys() & task.parameters.keys():
        raise ConfigError(f"{name} needs a packing task, not {task.name}", "unsupported_task")
    return BUILT_IN_TERMS[name]


class _EpisodeWithTerms(TaskEpisode):
    def __init__(
        self,
        new_episode: Callable[[EpisodeConfig], TaskEpisode],
        terms: Mapping[str, tuple[RewardTerm, float]],
        config: EpisodeConfig,
    ) -> None:
        self._episode, self._terms = new_episode(config), terms
        self._initial_values = self._values = self._evaluate_terms()
        self.acting_agents = self._episode.acting_agents

    @property
    def is_done(self) -> bool:
        return self._episode.is_done

    def observe(self, agent_index: int, sensors: Sequence[np.ndarray], action_mask: np.ndarray) -> None:
        self._episode.observe(agent_index, sensors, action_mask)

    def act(self, discrete: NDArray[np.int32], continuous: NDArray[np.float32]) -> float:
        reward = self._episode.act(discrete, continuous)
        self.truncated, self.acting_agents = self._episode.truncated, self._episode.acting_agents
        previous_values, self._values = self._values, self._evaluate_terms()
        return reward + sum(self._values.values()) - sum(previous_values.values())

    def get_statistics(self) -> Mapping[str, float]:
        totals = {
            f"Reward/{name}": value - self._initial_values[name] for name, value in self._values.items()
        }
        return {**self._episode.get_statistics(), **totals}

    def get_packing(self) -> tuple[Bin, Packing]:
        return self._episode.get_packing()

    def _evaluate_terms(self) -> dict[str, float]:
        values = {name: weight * float(term(self._episode)) for name, (term, weight) in self._terms.items()}
        for name, value in values.items():
            if not math.isfinite(value):
                raise ConfigError(
                    f"reward_terms: {name} returned {value}, expected a finite number", "invalid_value"
                )
        return values
