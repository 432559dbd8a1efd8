"""The relay environment, its reward shaping, and its Gymnasium and PettingZoo interfaces."""

from abc import abstractmethod
from copy import deepcopy
from typing import Annotated, Any, Literal

import numpy as np
from gymnasium import Space, spaces
from numpy.random import Generator
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper
from PIL import Image, ImageDraw
from pydantic import AfterValidator, Field

from packerhand.errors import ConfigError
from packerhand.job.read.validation import validate_model
from packerhand.labs.relay import rules
from packerhand.labs.relay.rules import COURIER_COUNT, LAYOUTS, Layout, State, States
from packerhand.labs.world import BatchedEnv, Bools, Floats, Info, Ints, RgbImage, SingleEnv, World
from packerhand.learn.settings.section import Section


def _validate_size(size: int) -> int:
    if size not in LAYOUTS:
        raise ValueError(f"should be one of {', '.join(map(str, LAYOUTS))}, not {size}")
    return size


GridSize = Annotated[int, AfterValidator(_validate_size)]
Orientation = Literal["fixed", "random"]
Turns = Literal["sequential", "alternating"]
Scheme = Literal["none", "static", "greedy", "mors", "potential"]
Amount = Annotated[float, Field(ge=0, le=100)]


class CommonOptions(Section):
    """Options shared by all trials of a run, so that shaping schemes are comparable."""

    observation: Literal["full", "source"] = "full"
    kernel: Literal["own", "summed"] = "own"  # a courier's own radial kernel, or the sum of both
    kernel_height: Amount = 0.075
    gradient_slope: Amount = 0.025
    subtask_bonus: Amount = 0.05
    potential_slope: Amount = 0.075  # for each cell of distance


class Options(CommonOptions):
    size: GridSize = 5
    orientation: Orientation = "fixed"
    turns: Turns = "sequential"
    shaping: Scheme = "none"
    gradient: bool = False  # added to `static` and `greedy`; `mors` always has it


_SIDE, _FOOTER = 360, 60  # pixels; every grid size divides the side
_COURIER_COLOURS = ("#1f77b4", "#d62728")
_GOAL_COLOUR, _PARCEL_COLOUR, _LINE_COLOUR, _TEXT_COLOUR = "#9fd89f", "#d9a441", "#d0d0d0", "#222222"


def render_state(state: State, layout: Layout) -> RgbImage:
    image = Image.new("RGB", (_SIDE, _SIDE + _FOOTER), "white")
    canvas, pitch = ImageDraw.Draw(image), _SIDE / layout.size

    def get_bounds(cell: int, scale: float) -> list[float]:
        centre = (layout.coordinates[layout.rotated_cells[state["quarters"], cell]][::-1] + 0.5) * pitch
        return [*(centre - scale * pitch / 2), *(centre + scale * pitch / 2)]

    for cell in range(layout.size**2):
        canvas.rectangle(get_bounds(cell, 1), _GOAL_COLOUR if cell == layout.goal else None, _LINE_COLOUR)
    for courier, colour in enumerate(_COURIER_COLOURS):
        fuel, top = state["fuel"][courier], _SIDE + 10 + 24 * courier
        canvas.text((10, top), f"Courier {courier + 1}", colour, font_size=14)
        for unit in range(layout.fuel[courier]):
            left = 80 + 9 * unit
            canvas.rectangle((left, top + 2, left + 6, top + 14), colour if unit < fuel else _LINE_COLOUR)
        if fuel:
            canvas.ellipse(get_bounds(state["cells"][courier], 0.8), colour)
    canvas.rectangle(get_bounds(state["parcel"], 0.4), _PARCEL_COLOUR, _TEXT_COLOUR)
    canvas.text((_SIDE - 10, _SIDE + 10), f"Step {state['steps']}", _TEXT_COLOUR, anchor="ra", font_size=14)
    return np.array(image)


class Relay(World):
    """An action moves the active courier: 0 up, 1 right, 2 down, 3 left. Only delivery is rewarded."""

    frames_per_second = 4

    def __init__(self, copies: int, options: Options) -> None:
        self.copies, self.options, self.layout = copies, options, LAYOUTS[options.size]
        size = options.size
        self.action_space = spaces.Discrete(rules.ACTION_COUNT)
        self.observation_space = (
            spaces.Box(0, 1, (rules.ENTITY_COUNT * size**2 + rules.SCALAR_COUNT,), np.float32)
            if options.observation == "full"
            else spaces.Box(0, rules.ENTITY_COUNT, (size + 1, size), np.int8)
        )
        self._initial_state = rules.make_initial_state(self.layout)
        self.states = self._initial_state.repeat(copies)

    def reset(self, indices: Ints, rng: Generator) -> None:
        self.states[indices] = self._initial_state
        if self.options.orientation == "random":
            self.states["quarters"][indices] = rng.integers(len(rules.DIRECTIONS), size=len(indices))

    def step(self, actions: NDArray[Any]) -> tuple[Floats, Bools, Bools]:
        layout, terminated = self.layout, np.empty(self.copies, bool)
        alternating = self.options.turns == "alternating"
        rules.apply_actions(self.states, actions, layout.neighbours, layout.goal, alternating, terminated)
        truncated = (self.states["steps"] >= layout.step_limit) & ~terminated
        return self.get_info()["true_return"], terminated, truncated

    def observe(self, indices: Ints) -> NDArray[Any]:
        layout, states, space = self.layout, self.states.take(indices), self.observation_space
        rows = np.zeros((len(indices), *(space.shape or ())), space.dtype)
        inputs = states, layout.rotated_cells, layout.goal
        if self.options.observation == "full":
            rules.encode_full_observation(*inputs, layout.fuel, layout.step_limit, rows)
        else:
            rules.encode_source_observation(*inputs, rows.reshape(len(indices), -1))
        return rows

    def get_info(self) -> dict[str, NDArray[Any]]:
        delivered = self.states["parcel"] == self.layout.goal
        return {"true_return": delivered * self.layout.delivery_reward, "delivered": delivered}

    def render(self, copy: int) -> RgbImage:
        return render_state(self.states[copy], self.layout)


def compute_radial_kernels(options: Options) -> Floats:
    """Shape (couriers, cells): `kernel_height` times the mean of 1/offset^2 over nonzero start offsets."""
    layout = LAYOUTS[options.size]
    offsets = layout.coordinates - layout.coordinates[list(layout.starts), None]
    terms = np.divide(1, offsets**2, out=np.zeros(offsets.shape), where=offsets != 0)
    kernels = options.kernel_height * terms.sum(axis=2) / np.count_nonzero(offsets, axis=2).clip(min=1)
    return kernels + kernels[::-1] if options.kernel == "summed" else kernels


def compute_direction_gradient(options: Options) -> Floats:
    """Shape (cells,). Increases toward the goal on and below the diagonal; negative above it."""
    rows, columns = LAYOUTS[options.size].coordinates.T
    return options.gradient_slope * np.where(rows >= columns, rows + columns, rows - columns)


def compute_remaining_distance(states: States, layout: Layout) -> Ints:
    """Return the parcel's distance to the goal plus that to each courier that has not carried it yet."""
    parcel = states["parcel"]
    to_fetch = layout.distances[states["cells"], parcel[:, None]] * (1 - states["has_carried"])
    return layout.distances[parcel, layout.goal] + to_fetch[:, 0] + to_fetch[:, 1]


class RewardShaping(Relay):
    @abstractmethod
    def compute_bonuses(self, before: States, after: States) -> Floats:
        """Return each copy's shaping reward for one transition."""

    def step(self, actions: NDArray[Any]) -> tuple[Floats, Bools, Bools]:
        before = self.states.copy()
        rewards, terminated, truncated = super().step(actions)
        return rewards + self.compute_bonuses(before, self.states), terminated, truncated


class CellRewardShaping(RewardShaping):
    """Rewards the value of the entered cell in the courier's map, then multiplies that value by `decay`."""

    def __init__(self, copies: int, options: Options, maps: Floats, decay: float = 1.0) -> None:
        super().__init__(copies, options)
        self._initial_maps, self._decay = maps, decay
        self._maps = np.tile(maps, (copies, 1, 1))

    def reset(self, indices: Ints, rng: Generator) -> None:
        super().reset(indices, rng)
        self._maps[indices] = self._initial_maps

    def compute_bonuses(self, before: States, after: States) -> Floats:
        copies, couriers = np.nonzero(before["cells"] != after["cells"])
        entered = copies, couriers, after["cells"][copies, couriers]
        bonuses = np.zeros(self.copies)
        bonuses[copies] = self._maps[entered]
        self._maps[entered] *= self._decay
        return bonuses


class SubtaskRewardShaping(CellRewardShaping):
    """MORS: the gradient, plus a bonus for each pickup and for courier 1's drop nearer to the goal."""

    def __init__(self, copies: int, options: Options) -> None:
        super().__init__(copies, options, np.tile(compute_direction_gradient(options), (COURIER_COUNT, 1)))

    def compute_bonuses(self, before: States, after: States) -> Floats:
        layout = self.layout
        to_goal = layout.distances[layout.goal]
        picked_up = (after["has_carried"] - before["has_carried"]).sum(axis=1)
        dropped = (before["carrier"] == 0) & (after["carrier"] != 0)
        is_nearer = dropped & (to_goal[after["parcel"]] < to_goal[layout.parcel])
        return super().compute_bonuses(before, after) + self.options.subtask_bonus * (picked_up + is_nearer)


class PotentialBasedShaping(RewardShaping):
    """Rewards the change of a potential. The sum telescopes: cycles earn 0, and all deliveries the same."""

    def compute_bonuses(self, before: States, after: States) -> Floats:
        old, new = (compute_remaining_distance(states, self.layout) for states in (before, after))
        return self.options.potential_slope * (old - new)


def make_world(copies: int, **option_values: Any) -> Relay:
    """The keywords are the fields of `Options`."""
    if copies < 1:
        raise ConfigError(f"copies: should be at least 1, not {copies}", "out_of_range")
    options = validate_model(Options, option_values)
    match options.shaping:
        case "static" | "greedy":
            maps = compute_radial_kernels(options) + options.gradient * compute_direction_gradient(options)
            return CellRewardShaping(copies, options, maps, decay=0.5 if options.shaping == "greedy" else 1.0)
        case "mors":
            return SubtaskRewardShaping(copies, options)
        case "potential":
            return PotentialBasedShaping(copies, options)
        case "none":
            return Relay(copies, options)


def batched_env(copies: int, **options: Any) -> BatchedEnv:
    return BatchedEnv(make_world(copies, **options))


def single_env(render_mode: str | None = None, **options: Any) -> SingleEnv:
    return SingleEnv(make_world(1, **options), render_mode)


class TurnBasedRelay(AECEnv[str, NDArray[Any], Any]):
    """Both couriers share observations and rewards. A courier without fuel remains an agent."""

    def __init__(self, relay: Relay, render_mode: str | None = None) -> None:
        super().__init__()
        self._relay = relay
        self._env, self.render_mode = SingleEnv(relay, render_mode), render_mode
        self.metadata = self._env.metadata | {"name": "relay_v1", "is_parallelizable": False}
        self.possible_agents = ["courier_1", "courier_2"]
        self.observation_spaces = self._copy_per_agent(self._env.observation_space)
        self.action_spaces = self._copy_per_agent(self._env.action_space)

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        self.agents, self._cumulative_rewards = list(self.possible_agents), self._copy_per_agent(0.0)
        observation, info = self._env.reset(seed=seed)
        self._set_transition(observation, 0.0, False, False, info)

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            return self._was_dead_step(action)
        self._set_transition(*self._env.step(action))
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()

    def observe(self, agent: str) -> NDArray[Any]:
        return np.copy(self._observation)

    def render(self) -> RgbImage | None:
        return self._env.render()

    def close(self) -> None:
        self._env.close()

    def _set_transition(
        self, observation: NDArray[Any], reward: float, terminated: bool, truncated: bool, info: Info
    ) -> None:
        self._observation, self.rewards, self.infos = (
            observation,
            self._copy_per_agent(reward),
            self._copy_per_agent(info),
        )
        self.terminations, self.truncations = (
            self._copy_per_agent(terminated),
            self._copy_per_agent(truncated),
        )
        self.agent_selection = self.possible_agents[self._relay.states["turn"][0]]

    def _copy_per_agent(self, value: Any) -> dict[str, Any]:
        return {agent: deepcopy(value) for agent in self.possible_agents}


def turn_based_env(render_mode: str | None = None, **options: Any) -> AECEnv[str, NDArray[Any], Any]:
    return OrderEnforcingWrapper(TurnBasedRelay(make_world(1, **options), render_mode))
