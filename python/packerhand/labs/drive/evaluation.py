"""Baseline policies, evaluation episodes, and races between saved models."""

import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from packerhand.errors import JobError, ModelError
from packerhand.job.formatting import escape_unprintable, pluralize
from packerhand.job.write.style import LINE_COLOUR, get_colour
from packerhand.job.write.text import draw_text_line
from packerhand.labs.drive.models import Model
from packerhand.labs.drive.rendering import CLOSE_UP_SIZE, CarSnapshot, render_close_up, render_overview
from packerhand.labs.drive.roads import Road
from packerhand.labs.drive.world import Car, DriveWorld
from packerhand.labs.episodes import ActionFunction, play, run_episode
from packerhand.labs.plotting import write_gif
from packerhand.labs.report import Cell, Table
from packerhand.labs.world import BatchedEnv, RgbImage, SingleEnv

_DEAD_ZONE = 0.1  # in sightline lengths


class EpisodeResult(NamedTuple):
    steps: int
    crashed: bool
    finished: bool
    progress: float
    covered: float

    @property
    def ending(self) -> str:
        return "finished" if self.finished else "crashed" if self.crashed else "out of steps"

    @property
    def sort_key(self) -> tuple[int, float]:
        """Orders finishers by step count, then the others by descending progress."""
        return (0, self.steps) if self.finished else (1, -self.progress)

    def to_cells(self) -> dict[str, Cell]:
        percentage = f" ({math.floor(100 * self.covered)}%)" if self.covered else ""
        return {"End": self.ending, "Steps": self.steps, "Progress": f"{self.progress:,.0f}{percentage}"}


def run_episodes(policy: ActionFunction, car: Car, roads: Sequence[Road]) -> list[EpisodeResult]:
    """Run one episode on each road, in one batch."""
    episodes = play(BatchedEnv(DriveWorld(len(roads), roads, car, in_order=True)), policy, seed=0)
    columns = (episodes[name].tolist() for name in ("length", *EpisodeResult._fields[1:]))
    return [EpisodeResult(*row) for row in zip(*columns, strict=True)]


def build_result_table(policy_name: str, roads: Sequence[Road], results: Sequence[EpisodeResult]) -> Table:
    rows = [{"Road": road.name, **result.to_cells()} for road, result in zip(roads, results, strict=True)]
    finished = sum(result.finished for result in results)
    title = f"{escape_unprintable(policy_name, 200)} finished {finished} of {pluralize(len(roads), 'road')}"
    return Table(title, rows)


def make_random_policy(car: Car, seed: int) -> ActionFunction:
    rng = np.random.default_rng(seed)
    return lambda states: rng.integers(len(car.turns), size=len(states))


def make_open_side_policy(car: Car) -> ActionFunction:
    """Return a policy that turns towards the longer sightlines, or goes straight if balanced."""
    half, turns = car.sightlines // 2, np.array(car.turns)

    def select_actions(states: np.ndarray) -> np.ndarray:
        imbalance = states[:, :half].mean(axis=1) - states[:, -half:].mean(axis=1)
        conditions = [imbalance > _DEAD_ZONE, imbalance < -_DEAD_ZONE]
        return np.select(conditions, [turns.argmax(), turns.argmin()], abs(turns).argmin())

    return select_actions


MAX_RACERS = 12

_PANELS_PER_ROW = 4
_MAP_SIZE = (_PANELS_PER_ROW * CLOSE_UP_SIZE, 360)
_CAPTION_HEIGHT = 40  # in pixels
_PANEL_HEIGHT = _CAPTION_HEIGHT + CLOSE_UP_SIZE
_MAX_FRAMES = 250
_FRAMES_PER_SECOND = 12.5


class Trajectory(NamedTuple):
    name: str
    snapshots: list[CarSnapshot]  # at the start, and after each step
    result: EpisodeResult


def run_race(
    models: Mapping[str, Model], road: Road, step_limit: int | None = None, gif_path: Path | None = None
) -> Table:
    """Race `models` and return the standings. `step_limit` defaults to the largest of the cars' limits."""
    if len(models) > MAX_RACERS:
        raise JobError(f"a race has at most {MAX_RACERS} models, not {len(models)}", "limit_exceeded")
    first, *others = models.values()
    for other in others:
        if (speed := other.config.car.speed) != (expected_speed := first.config.car.speed):
            cause = f"its car has the speed {speed:g}, and that of {first.path} has {expected_speed:g}"
            raise ModelError(f"{other.path}: {cause}; a race is for cars of one speed", "incompatible_model")
    step_limit = step_limit or max(model.config.car.step_limit for model in models.values())
    trajectories = [_record_trajectory(name, model, road, step_limit) for name, model in models.items()]
    if gif_path:
        write_gif(gif_path, _render_frames(trajectories, road), _FRAMES_PER_SECOND)
    return build_standings({name: result for name, _, result in trajectories}, road)


def build_standings(results: Mapping[str, EpisodeResult], road: Road) -> Table:
    """Rank finishers by step count, then the others by progress. Ties get the same rank."""
    keys = sorted(result.sort_key for result in results.values())
    rows: list[dict[str, Cell]] = [
        {"Place": keys.index(result.sort_key) + 1, "Model": name, **result.to_cells()}
        for name, result in sorted(results.items(), key=lambda item: item[1].sort_key)
    ]
    return Table(f"The race on the road {escape_unprintable(road.name)}", rows)


def _record_trajectory(name: str, model: Model, road: Road, step_limit: int) -> Trajectory:
    world = DriveWorld(1, [road], model.config.car.with_step_limit(step_limit))
    env = SingleEnv(world)
    (state, _), snapshots = env.reset(seed=0), [world.get_snapshot(0)]
    for _, info in run_episode(env, model.network.act, state):  # noqa: B007
        snapshots.append(world.get_snapshot(0))
    return Trajectory(name, snapshots, EpisodeResult(len(snapshots) - 1, **info))


def _render_frames(trajectories: Sequence[Trajectory], road: Road) -> Iterator[RgbImage]:
    """Yield frames that show the whole road, with a close-up of each car below it."""
    max_steps = max(trajectory.result.steps for trajectory in trajectories)
    height = _MAP_SIZE[1] + math.ceil(len(trajectories) / _PANELS_PER_ROW) * _PANEL_HEIGHT
    for time_step in np.linspace(0, max_steps, min(max_steps + 1, _MAX_FRAMES)).round().astype(int):
        frame = Image.new("RGB", (_MAP_SIZE[0], height), "white")
        canvas = render_overview(road, _MAP_SIZE)
        for index, trajectory in enumerate(trajectories):
            step = min(time_step, trajectory.result.steps)
            canvas.draw_car(trajectory.snapshots[step], index)
            row, column = divmod(index, _PANELS_PER_ROW)
            corner = column * CLOSE_UP_SIZE, _MAP_SIZE[1] + row * _PANEL_HEIGHT
            frame.paste(_render_panel(trajectory, step, road, index), corner)
        frame.paste(canvas.image)
        yield np.asarray(frame)


def _render_panel(trajectory: Trajectory, step: int, road: Road, index: int) -> Image.Image:
    panel = Image.new("RGB", (CLOSE_UP_SIZE, _PANEL_HEIGHT), get_colour(index))
    panel.paste(render_close_up(road, trajectory.snapshots[step], index), (0, _CAPTION_HEIGHT))
    image_draw = ImageDraw.Draw(panel)
    image_draw.rectangle((0, 0, panel.width - 1, panel.height - 1), outline=LINE_COLOUR)
    status = f"step {step}" + (f": {trajectory.result.ending}" if step == trajectory.result.steps else "")
    for line, text in enumerate([escape_unprintable(trajectory.name, 28), status]):
        draw_text_line(image_draw, (6, 3 + 17 * line), text, 13, CLOSE_UP_SIZE - 12)
    return panel
