"""The correlation learners mICO and mISO, and saving, loading and evaluation of trained controllers."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple

import numpy as np
import torch

from packerhand.errors import ModelError
from packerhand.job.read.validation import validate_model
from packerhand.labs.checkpoints import read_checkpoint, wrap_load_errors, write_checkpoint
from packerhand.labs.episodes import ActionFunction, Columns, play, run_episode
from packerhand.labs.ppo import Mlp, Policy, PpoSettings
from packerhand.labs.ppo.training import LEARNER as PPO
from packerhand.labs.ppo.training import Metadata
from packerhand.labs.tray.physics import State, make_physics
from packerhand.labs.tray.settings import LEARNER_LABELS, Correlation, Rule, Rules, Scene, TaskName
from packerhand.labs.tray.world import TrayWorld
from packerhand.labs.trials import Result
from packerhand.labs.world import BatchedEnv, SingleEnv

Ending = Literal["delivered", "slipped", "stalled", "overshot"]  # overshot: the weight exceeds 1

_COPY_INDICES = np.arange(1)


class Reaction(NamedTuple):
    """One tick, and the columns of ticks.csv. `output` uses the old weight; `weight` is the updated one."""

    weight: float
    predictive: float  # SP
    reflex: float  # SR
    derivative: float  # positive part of the teaching signal's derivative
    output: float
    speed: float


class Attempt(NamedTuple):
    reactions: list[Reaction]
    trajectory: list[State]  # from the start to the end
    ending: Ending

    def get_info(self) -> dict[str, Any]:
        """Return the environment's info keys; `speed` is the mean in px/s."""
        first, last = self.trajectory[0], self.trajectory[-1]
        speed = (last.tray_x - first.tray_x) / last.seconds if last.seconds else 0.0
        return {"delivered": self.ending == "delivered", "speed": speed, "peak_slip": last.peak_slip}


def compute_signal(slip: float, low: float, high: float) -> float:
    """Map `slip` linearly from [low, high] to [0, 1], clipped and rounded up to 0.01."""
    fraction = min(max((slip - low) / (high - low), 0), 1)
    return math.ceil(100 * fraction - 1e-9) / 100  # in floats, 100 * 0.07 is above 7


@dataclass
class Learner:
    """One weight, which learns to slow the tray before the box slips into the reflex zone."""

    rule: Rule
    settings: Correlation
    weight: float = 0.0
    is_learning: bool = True
    previous: float | None = None  # the last tick's teaching signal; None at the start

    def react(self, slip: float) -> Reaction:
        config = self.settings
        in_reach = slip < config.reflex  # SO
        predictive = compute_signal(slip, config.exemption, config.predictive)
        reflex = compute_signal(slip, config.predictive, config.reflex)
        stimulus = config.object_factor * in_reach + config.predictive_factor * predictive
        output = stimulus * self.weight + reflex

        cause, teaching_signal = (predictive, reflex) if self.rule == "mico" else (output, output)
        rise = 0.0 if self.previous is None else max(0.0, teaching_signal - self.previous)
        self.previous, derivative = teaching_signal, rise * config.ticks_per_second
        if self.is_learning:
            self.weight += config.learning_rate * cause * derivative
        return Reaction(self.weight, predictive, reflex, derivative, output, config.full_speed * (1 - output))


def generate_attempts(learner: Learner, scene: Scene, noise: int = 0, seed: int = 0) -> Iterator[Attempt]:
    """Yield attempts indefinitely. Each tick adds an integer in [0, noise] to the measured box position."""
    settings, random = learner.settings, Random(seed)
    physics, speeds = make_physics(scene, settings.ticks_per_second), np.zeros(1)
    timeout_seconds = scene.distance / settings.stall_speed  # only a blocked tray takes longer

    def run_attempt(reactions: list[Reaction], trajectory: list[State]) -> Ending:
        while True:
            trajectory.append(state := physics.get_state())
            slip = abs(state.box_x + random.randrange(noise + 1) - state.tray_x)
            if slip >= settings.reflex:
                return "slipped"
            if state.tray_x >= scene.goal:
                return "delivered"
            reactions.append(reaction := learner.react(slip))
            if reaction.weight > 1:
                return "overshot"
            if reaction.speed < settings.stall_speed or state.seconds > timeout_seconds:
                return "stalled"
            speeds[0] = reaction.speed
            physics.drive(speeds)

    while True:
        reactions: list[Reaction] = []
        trajectory: list[State] = []
        physics.reset(_COPY_INDICES)
        learner.previous = None
        yield Attempt(reactions, trajectory, run_attempt(reactions, trajectory))


def learn_weight(learner: Learner, scene: Scene, noise: int = 0, seed: int = 0) -> Iterator[Attempt]:
    """Yield attempts until `deliveries` or `most_attempts` is reached, or the weight exceeds 1."""
    settings, deliveries = learner.settings, 0
    for number, attempt in enumerate(generate_attempts(learner, scene, noise, seed), 1):
        yield attempt
        deliveries += attempt.ending == "delivered"
        is_complete = deliveries == settings.deliveries or number == settings.most_attempts
        if is_complete or attempt.ending == "overshot":
            return


CORRELATION = "correlation"

_LAB = "tray"
_TIMED_DELIVERIES = 5  # the source reports the mean speed of this many deliveries


@dataclass(frozen=True)
class PpoController:
    """Samples actions as in training unless `greedy` is set; the environment is deterministic."""

    task: TaskName
    scene: Scene
    rules: Rules
    policy: Policy
    greedy: bool = False

    @property
    def name(self) -> str:
        return LEARNER_LABELS[self.task]

    def get_metadata(self) -> Metadata:
        """Return the metadata that a checkpoint needs besides the network."""
        parts = {"scene": self.scene.model_dump(), "rules": self.rules.model_dump()}
        return {"lab": _LAB, "task": self.task} | parts

    def evaluate(self, episodes: int, seed: int) -> Result:
        envs = BatchedEnv(TrayWorld(self.scene, self.rules, 1 if self.greedy else episodes))
        with self._seed_policy(seed) as act:
            return _summarize_episodes(play(envs, act, seed))

    def record_trajectory(self, seed: int) -> list[State]:
        world = TrayWorld(self.scene, self.rules)
        env, physics = SingleEnv(world), world.physics
        observation, _ = env.reset(seed=seed)
        with self._seed_policy(seed) as act:
            return [physics.start, *(physics.get_state() for _ in run_episode(env, act, observation))]

    @contextmanager
    def _seed_policy(self, seed: int) -> Iterator[ActionFunction]:
        """Restores PyTorch's generator on exit, so that evaluation does not affect training."""
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            yield lambda observation: self.policy.act(observation, self.greedy)


@dataclass(frozen=True)
class CorrelationController:
    """Uses a frozen weight. Without noise it is deterministic, so evaluation runs one attempt."""

    learner: Learner
    scene: Scene
    noise: int = 0

    @property
    def name(self) -> str:
        return LEARNER_LABELS[self.learner.rule]

    def save(self, path: Path) -> None:
        learner = self.learner
        notes = {"lab": _LAB, "scene": self.scene.model_dump(), "noise": self.noise}
        state = {"rule": learner.rule, "weight": learner.weight, "settings": learner.settings.model_dump()}
        write_checkpoint(path, CORRELATION, state | {"notes": notes})

    def evaluate(self, episodes: int, seed: int) -> Result:
        attempts = islice(self._generate_attempts(seed), episodes if self.noise else 1)
        rows = [attempt.get_info() for attempt in attempts]
        return _summarize_episodes({name: np.array([row[name] for row in rows]) for name in rows[0]})

    def record_trajectory(self, seed: int) -> list[State]:
        return next(self._generate_attempts(seed)).trajectory

    def _generate_attempts(self, seed: int) -> Iterator[Attempt]:
        return generate_attempts(replace(self.learner, is_learning=False), self.scene, self.noise, seed)


Controller = PpoController | CorrelationController


def load_controller(path: Path, greedy: bool = False, **scene_changes: Any) -> Controller:
    """Load a controller in its training scene, with overrides such as `box={"friction": 0.3}`."""
    checkpoint = read_checkpoint(path, PPO, CORRELATION)
    with wrap_load_errors(path):
        notes = dict(checkpoint["notes"])
        if notes.get("lab") != _LAB:
            raise ModelError("the checkpoint is not from the tray lab", "incompatible_model")
        scene = validate_model(Scene, notes["scene"])
        is_ppo = checkpoint["learner"] == PPO
        controller = (
            _restore_ppo(checkpoint, scene, greedy) if is_ppo else _restore_learner(checkpoint, scene)
        )
    return replace(controller, scene=scene.with_overrides(**scene_changes))


def _restore_ppo(checkpoint: dict[str, Any], scene: Scene, greedy: bool) -> Controller:
    rules = validate_model(Rules, checkpoint["notes"]["rules"])
    world = TrayWorld(scene, rules)
    policy = Mlp(
        world.observation_space, world.action_space, validate_model(PpoSettings, checkpoint["settings"])
    )
    policy.load_state_dict(checkpoint["policy"])
    return PpoController(checkpoint["notes"]["task"], scene, rules, policy, greedy)


def _restore_learner(checkpoint: dict[str, Any], scene: Scene) -> Controller:
    settings = validate_model(Correlation, checkpoint["settings"])
    learner = Learner(checkpoint["rule"], settings, float(checkpoint["weight"]))
    return CorrelationController(learner, scene, int(checkpoint["notes"]["noise"]))


def _summarize_episodes(episodes: Columns) -> Result:
    """Speeds and slip are means over the deliveries, or None if there are none."""
    delivered = episodes["delivered"]

    def compute_mean(name: str, max_count: int | None = None) -> float | None:
        return float(episodes[name][delivered][:max_count].mean()) if delivered.any() else None

    return {
        "episodes": len(delivered),
        "success": float(delivered.mean()),
        "speed": compute_mean("speed"),
        "speed_of_five": compute_mean("speed", _TIMED_DELIVERIES),
        "peak_slip": compute_mean("peak_slip"),
    }
