"""The tray environment that PPO learns, and its rendering."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import starmap
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from packerhand.errors import ConfigError, format_value, suggest_name
from packerhand.labs.plotting import write_gif
from packerhand.labs.tray.physics import State, make_physics
from packerhand.labs.tray.settings import TASKS, Rules, Scene, TaskName, load_bundled_settings
from packerhand.labs.world import BatchedEnv, Bools, Floats, Ints, RgbImage, SingleEnv, World

TRAY_COLOUR, BOX_COLOUR = (214, 39, 40), (31, 90, 220)

_TEXT_COLOUR, _BACKGROUND, _GOAL_COLOUR = (30, 30, 30), (255, 255, 255), (44, 160, 44)
_CAPTION_HEIGHT, _CORNER_SIGNS = 75, ((-1, -1), (1, -1), (1, 1), (-1, 1))
_MAX_FRAMES, _MIN_FRAME_SECONDS, _FRAMES_PER_SECOND = 80, 0.5, 10
_FONT = ImageFont.load_default(16)


def format_state(state: State) -> str:
    return (
        f"{state.seconds:.1f} s    tray at {state.tray_x:.1f} px, {state.tray_speed:.1f} px/s    "
        f"box at {state.box_x:.1f} px, {state.box_speed:.1f} px/s    slip {state.slip:.1f} px"
    )


def render_scene(
    scene: Scene, state: State, caption: Sequence[str] = (), height: int | None = None
) -> RgbImage:
    """A `height` below the scene's crops the top of the image."""
    floor = height or scene.height
    image = Image.new("RGB", (scene.width, floor), _BACKGROUND)
    canvas, tray, box = ImageDraw.Draw(image), scene.tray, scene.box

    def draw_rectangle(x: float, y: float, width: float, length: float, angle: float, colour: Any) -> None:
        rotation = complex(math.cos(angle), math.sin(angle))
        offsets = (complex(i * width, j * length) / 2 * rotation for i, j in _CORNER_SIGNS)
        canvas.polygon([(x + each.real, floor - y - each.imag) for each in offsets], colour)  # y is down

    goal_height = tray.height + box.height + 10
    draw_rectangle(scene.goal, goal_height / 2, 2, goal_height, 0, _GOAL_COLOUR)
    draw_rectangle(state.tray_x, tray.height / 2, tray.width, tray.height, 0, TRAY_COLOUR)
    draw_rectangle(state.tray_x, tray.height * 0.8, 2, tray.height * 0.4, 0, _BACKGROUND)  # centre mark
    draw_rectangle(state.box_x, state.box_y, box.width, box.height, state.box_angle, BOX_COLOUR)
    canvas.rectangle((0, 0, scene.width - 1, floor - 1), outline=_TEXT_COLOUR)
    text = "\n".join([*caption, format_state(state)])
    canvas.multiline_text((12, 10), text, _TEXT_COLOUR, _FONT, spacing=8)
    return np.array(image)


def write_race(path: Path, scene: Scene, tracks: Mapping[str, Sequence[State]]) -> None:
    """Write a GIF with one lane per named trajectory, on a common time axis."""
    height = round(scene.tray.height + scene.box.height) + _CAPTION_HEIGHT
    end = max(track[-1].seconds for track in tracks.values())
    times = np.linspace(0, end, min(_MAX_FRAMES, math.ceil(end / _MIN_FRAME_SECONDS) + 1))

    def render_lane(name: str, track: Sequence[State]) -> Iterator[RgbImage]:
        for index in np.searchsorted([state.seconds for state in track], times, "right") - 1:
            yield render_scene(scene, track[index], [name], height)

    lanes = starmap(render_lane, tracks.items())
    write_gif(path, map(np.vstack, zip(*lanes, strict=True)), _FRAMES_PER_SECOND)


class TrayWorld(World):
    """Bring the tray to the goal before the box slips too far. Every episode starts alike.

    Observation: tray x, tray speed, box x, box speed, tray x - box x.
    Action: one number, which sets or changes the tray's speed for some ticks.
    Reward: +1 for a delivery and -1 for too much slip, which both end the episode. The rules may add a
    reward for progress and a cost for each decision. An episode is truncated after `rules.seconds`.
    """

    def __init__(self, scene: Scene, rules: Rules, copies: int = 1) -> None:
        self.scene, self.rules, self.copies = scene, rules, copies
        self.physics = make_physics(scene, rules.ticks_per_second, copies)
        self.frames_per_second = max(1, round(rules.ticks_per_second / rules.ticks_per_decision))
        speed = self.physics.max_speed + 1  # Box2D's limit is not exact
        maximum = np.array([scene.width, speed, scene.width, speed, scene.width], np.float32)
        self.observation_space = spaces.Box(-maximum, maximum)
        self.action_space = spaces.Box(-rules.largest_action, rules.largest_action, (1,))
        self._states, self._commands = self.physics.states, np.zeros(copies)

    def reset(self, indices: Ints, rng: Generator) -> None:
        self.physics.reset(indices)
        self._commands[indices] = 0

    def step(self, actions: NDArray[Any]) -> tuple[Floats, Bools, Bools]:
        rules, states = self.rules, self._states
        requested = rules.speed_per_action * actions[:, 0]
        if rules.action == "change":
            requested = (self._commands + requested).clip(0, self.physics.max_speed)
        self._commands = requested
        before = states["tray_x"].copy()
        self.physics.drive(self._commands, rules.ticks_per_decision, rules.slip_limit)

        delivered, slipped = self._get_terminations()
        progress = (states["tray_x"] - before) / self.scene.distance
        rewards = rules.progress_reward * progress - rules.decision_cost + delivered - slipped
        ended, timed_out = delivered | slipped, states["seconds"] > rules.seconds - self.physics.tick / 2
        return rewards, ended, timed_out & ~ended

    def observe(self, indices: Ints) -> NDArray[np.float32]:
        states, observation = self._states, np.empty((self.copies, 5), np.float32)
        for column, name in enumerate(("tray_x", "tray_speed", "box_x", "box_speed")):
            observation[:, column] = states[name]
        observation[:, 4] = states["tray_x"] - states["box_x"]
        return observation.take(indices, axis=0)

    def get_info(self) -> dict[str, NDArray[Any]]:
        """`speed` is the mean since the start, in px/s."""
        states, (delivered, slipped) = self._states, self._get_terminations()
        speed = (states["tray_x"] - self.scene.tray.start) / states["seconds"].clip(min=self.physics.tick)
        measures = {name: states[name].copy() for name in ("seconds", "peak_slip")}
        return {"delivered": delivered, "slipped": slipped, "speed": speed} | measures

    def render(self, copy: int) -> RgbImage:
        return render_scene(self.scene, self.physics.get_state(copy))

    def _get_terminations(self) -> tuple[Bools, Bools]:
        slipped = self._states["peak_slip"] > self.rules.slip_limit
        return (self._states["tray_x"] >= self.scene.goal) & ~slipped, slipped


def make_world(copies: int = 1, task: TaskName = "fast", **scene: Any) -> TrayWorld:
    if task not in TASKS:
        raise ConfigError(f"unknown task {format_value(task)}; {suggest_name(task, TASKS)}", "invalid_value")
    settings = load_bundled_settings()
    return TrayWorld(settings.scene.with_overrides(**scene), settings.get_training(task).rules, copies)


def make_env(task: TaskName = "fast", render_mode: str | None = None, **scene: Any) -> SingleEnv:
    """Keywords override the bundled scene, as in `make_env(physics="box2d", box={"friction": 0.5})`."""
    return SingleEnv(make_world(1, task, **scene), render_mode)


def make_envs(copies: int, task: TaskName = "fast", **scene: Any) -> BatchedEnv:
    return BatchedEnv(make_world(copies, task, **scene))
