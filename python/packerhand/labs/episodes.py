"""Episode statistics for any Gymnasium vector environment with same-step autoreset."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray

from packerhand.labs.world import Bools, Floats, Observation, map_observations

Columns = dict[str, NDArray[Any]]  # one row per episode: `copy`, `return`, `length` and the final info
ActionFunction = Callable[[Observation], NDArray[Any]]


class EpisodeStatistics:
    def __init__(self, copies: int) -> None:
        self._returns, self._lengths = np.zeros(copies), np.zeros(copies, np.int64)

    def add(self, rewards: Floats, ended: Bools, info: dict[str, Any]) -> Columns:
        """Accumulate one step. Returns the episodes that ended in it, or an empty dictionary."""
        self._returns += rewards
        self._lengths += 1
        if not len(indices := np.flatnonzero(ended)):
            return {}
        final_info = {name: values[indices] for name, values in info["final_info"].items() if name[0] != "_"}
        totals = {"copy": indices, "return": self._returns[indices], "length": self._lengths[indices]}
        self._returns[indices] = self._lengths[indices] = 0
        return totals | final_info


def concatenate_episodes(parts: list[Columns]) -> Columns:
    parts = [part for part in parts if part]
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]} if parts else {}


def play(envs: VectorEnv, act: ActionFunction, seed: int) -> Columns:
    """Return the first episode of each copy, in copy order. Later ones would favour short episodes."""
    observation, _ = envs.reset(seed=seed)
    statistics, is_running, parts = EpisodeStatistics(envs.num_envs), np.ones(envs.num_envs, bool), []
    while is_running.any():
        observation, rewards, terminated, truncated, info = envs.step(act(observation))
        ended = (terminated | truncated) & is_running
        parts.append(statistics.add(rewards, ended, info))
        is_running &= ~ended
    episodes = concatenate_episodes(parts)
    order = np.argsort(episodes["copy"])
    return {name: column[order] for name, column in episodes.items()}


def run_episode(
    env: Env, act: ActionFunction, observation: Observation
) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Run one episode from `observation`, yielding each step's action and info."""
    is_done = False
    while not is_done:
        (action,) = act(map_observations(lambda part: part[None], observation))
        observation, _, terminated, truncated, info = env.step(action)
        is_done = terminated or truncated
        yield action, info
