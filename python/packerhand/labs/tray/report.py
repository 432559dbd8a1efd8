"""The published results, the result tables, and a fixed check for each published claim."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from packerhand.labs.report import CheckResult, Claim, Row, SeedStatistics, Table
from packerhand.labs.tray.controllers import Controller
from packerhand.labs.tray.physics import make_physics
from packerhand.labs.tray.settings import LEARNER_LABELS, RULES, TASKS, Condition, Scene, TaskName
from packerhand.labs.tray.trials import Measurements, find_first_passing
from packerhand.labs.trials import Result


class PublishedResult(NamedTuple):
    """A result read from the source's chart: learning steps, and speed in px/s."""

    steps: int
    speed: float


PUBLISHED_MICO = {
    Condition(0.03, 1.0): PublishedResult(190, 17.2),
    Condition(0.3, 1.0): PublishedResult(255, 16.4),
    Condition(3, 1.0): PublishedResult(233, 17.5),
    Condition(0.03, 0.5): PublishedResult(250, 14.2),
    Condition(0.3, 0.5): PublishedResult(232, 14.2),
    Condition(3, 0.5): PublishedResult(237, 14.1),
}
PUBLISHED_PPO = {
    Condition(0.03, 1.0): PublishedResult(2_500_000, 6.8),
    Condition(0.3, 1.0): PublishedResult(2_500_000, 7.4),
    Condition(3, 1.0): PublishedResult(1_900_000, 6.4),
    Condition(0.03, 0.5): PublishedResult(3_000_000, 10.1),
    Condition(0.3, 0.5): PublishedResult(1_300_000, 7.6),
    Condition(3, 0.5): PublishedResult(4_300_000, 2.0),
}
PUBLISHED_RESULTS = {"mico": PUBLISHED_MICO, "source": PUBLISHED_PPO}

PUBLISHED_SETTLING_ATTEMPTS = 5  # of mICO with noise


_SPEED_STEPS = (10, 15, 20)  # px/s
_COUNT_FORMAT, _PERCENT_FORMAT = ",.0f", ".1%"


def collect_statistics(
    results: Sequence[Result], key: str, style: str = ".1f", factor: float = 1
) -> SeedStatistics:
    values = (None if each.get(key) is None else each[key] * factor for each in results)
    return SeedStatistics.from_values(values, style)


def build_tables(measurements: Measurements) -> list[Table]:
    ppo = (_build_ppo_table(measurements, task) for task in TASKS)
    tables = [_build_correlation_table(measurements), *ppo, _build_noise_table(measurements)]
    return [table for table in tables + _build_physics_tables(measurements) if table.rows]


def build_evaluation_table(controller: Controller, score: Result) -> Table:
    scene = controller.scene
    row: Row = {
        "Condition": str(Condition(scene.box.mass, scene.box.friction)),
        "Physics": scene.physics,
        "Episodes": score["episodes"],
        "Delivered": collect_statistics([score], "success", _PERCENT_FORMAT),
        "Speed, px/s": collect_statistics([score], "speed"),
        "In m/s": collect_statistics([score], "speed", ".3f", 1 / scene.pixels_per_metre),
        "First five, px/s": collect_statistics([score], "speed_of_five"),
        "Peak slip, px": collect_statistics([score], "peak_slip"),
    }
    return Table(controller.name, [row])


def simulate_slip(scene: Scene, speed: float, ticks_per_second: int) -> float:
    """Simulate a step change of tray speed until the box catches up or the tray arrives; returns pixels."""
    physics = make_physics(scene, ticks_per_second)
    physics.drive(np.array([speed], float), math.ceil(2 * speed / scene.max_acceleration * ticks_per_second))
    state = physics.get_state()
    return state.tray_x - state.box_x - (scene.tray.start - scene.box.start)


def _get_published_cell(learner: str, condition: Condition) -> Row:
    point = PUBLISHED_RESULTS.get(learner, {}).get(condition)
    return {"Published steps / speed": f"{point.steps:,} / {point.speed}"} if point else {}


def _build_correlation_table(measurements: Measurements) -> Table:
    rows: list[Row] = [
        {
            "Learner": LEARNER_LABELS[rule],
            "Mass, friction": str(condition),
            "Ending": results[0]["ending"],
            "Attempt": results[0].get("attempt"),
            "Ticks": results[0].get("steps"),
            "Simulated s": collect_statistics(results, "seconds"),
            "Weight": collect_statistics(results, "weight", ".3f"),
            "Speed": collect_statistics(results, "speed"),
            "Final speed": collect_statistics(results, "final_speed"),
            "Peak slip": collect_statistics(results, "peak_slip"),
        }
        | _get_published_cell(rule, condition)
        for rule in RULES
        for condition, results in measurements.get_results(rule).items()
    ]
    note = (
        "Learning ends as the first attempt that delivers begins. Speeds and slip are those of the last "
        f"delivery, in px/s and pixels, at {measurements.settings.scene.pixels_per_metre:g} pixels "
        "to the metre."
    )
    return Table("Correlation learners", rows, note)


def _build_ppo_table(measurements: Measurements, task: TaskName) -> Table:
    training, mico, rows = measurements.settings.get_training(task), measurements.get_results("mico"), []
    ticks, rate = training.rules.ticks_per_decision, training.rules.ticks_per_second
    for condition, results in measurements.get_results(task).items():
        row: Row = {
            "Mass, friction": str(condition),
            "Steps": collect_statistics(results, "steps", _COUNT_FORMAT),
            "Ticks": collect_statistics(results, "steps", _COUNT_FORMAT, ticks),
            "Simulated s": collect_statistics(results, "steps", _COUNT_FORMAT, ticks / rate),
            "Delivered": collect_statistics(results, "success", _PERCENT_FORMAT),
            "Speed": collect_statistics(results, "speed"),
            "First five": collect_statistics(results, "speed_of_five"),
            "Peak slip": collect_statistics(results, "peak_slip"),
        }
        if mico_speed := mico.get(condition, [{}])[0].get("speed"):
            histories = (each["checkpoints"] for each in results)
            passes = (find_first_passing(each, training.least_success, mico_speed) for each in histories)
            row["Steps to pass mICO"] = SeedStatistics.from_values(passes, _COUNT_FORMAT)
        rows.append(row | _get_published_cell(task, condition))
    note = (
        f"Each seed had up to {training.steps:,} steps (decisions). Shown is its fastest checkpoint "
        f"that delivered {training.least_success:.0%} of {training.trial_episodes} trial episodes, tested on "
        f"{training.test_episodes} others. A seed without one has no steps, and shows its most reliable."
    )
    return Table(f"PPO on the task {task}", rows, note)


def _build_noise_table(measurements: Measurements) -> Table:
    rows: list[Row] = []
    for rule, results in measurements.get_noise_results().items():
        overshot, gave_up = (fmean(r["ending"] == name for r in results) for name in ("overshot", "gave up"))
        finished = [each for each in results if each["ending"] == "finished"]
        rows.append(
            {
                "Learner": LEARNER_LABELS[rule],
                "Seeds": len(results),
                "Weight passed 1": SeedStatistics.from_values([overshot], ".0%"),
                "Gave up": SeedStatistics.from_values([gave_up], ".0%"),
                "Last attempt that learned": collect_statistics(finished, "settled_after"),
                "Speed": collect_statistics(finished, "speed"),
            }
        )
    title = f"With 0 to {measurements.settings.noise.pixels} px of noise"
    return Table(title, rows, "The last two columns are of the seeds that finished.")


def _build_physics_tables(measurements: Measurements) -> list[Table]:
    settings = measurements.settings
    learners: list[Row] = []
    jumps: list[Row] = []
    for condition, mico in measurements.get_results("box2d").items():
        row: Row = {"Mass, friction": str(condition)}
        ppo = [each.get("in_box2d", {}) for each in measurements.get_results("fast").get(condition, [])]
        mico_cells: Row = {
            "mICO ticks": mico[0].get("steps"),
            "mICO speed": collect_statistics(mico, "speed"),
        }
        delivered, speeds = (
            collect_statistics(ppo, "success", _PERCENT_FORMAT),
            collect_statistics(ppo, "speed"),
        )
        learners.append(row | mico_cells | {"PPO delivered": delivered, "PPO speed": speeds})
        scenes = [settings.make_scene(condition).with_overrides(physics=each) for each in ("model", "box2d")]
        for speed in _SPEED_STEPS:
            slips = [simulate_slip(each, speed, settings.correlation.ticks_per_second) for each in scenes]
            slips.insert(0, scenes[0].predict_slip(speed))
            row[f"{speed} px/s"] = " / ".join(f"{slip:.2f}" for slip in slips)
        jumps.append(row)
    note = "mICO learns in Box2D. PPO's checkpoints of the task fast are only tested in it."
    return [
        Table("In Box2D", learners, note),
        Table("Slip after a jump in speed", jumps, "In pixels: by the formula v^2 / 2a / the model / Box2D."),
    ]


_MILLION = 1_000_000
_MAX_PUBLISHED_STEPS = max(point.steps for point in PUBLISHED_PPO.values())
_NOT_RUN = "the experiments for it were not run"


def check_claims(measurements: Measurements) -> list[Claim]:
    noise, source = measurements.get_noise_results(), measurements.get_flat_results("source")
    overshot = [each["ending"] == "overshot" for each in noise.get("miso", [])]
    settled = [_has_settled(each) for each in noise.get("mico", [])]
    checks = {
        "mICO learns in hundreds of steps": _check_under_1000_steps(measurements.get_flat_results("mico"))
    }
    for task in TASKS:
        checks[f"PPO needs millions of steps (task {task})"] = _check_million_steps(measurements, task)
    for task in TASKS:
        checks[f"mICO is generally faster than PPO (task {task})"] = _check_mico_exceeds(measurements, task)
    checks |= {
        "mICO slips more than PPO (task source)": _check_mico_exceeds(measurements, "source", "peak_slip"),
        "PPO sometimes never learns to deliver (task source)": _check_any_failure(source),
        "With noise, mISO's weight passes 1": _check_majority(overshot, "passed 1"),
        "With noise, mICO settles after the fifth attempt": _check_majority(
            settled, "finished and learned nothing after it"
        ),
    }
    return [Claim(text, *result) for text, result in checks.items()]


def _has_settled(result: Result) -> bool:
    return bool(result["ending"] == "finished" and result["settled_after"] <= PUBLISHED_SETTLING_ATTEMPTS)


def _check_majority(cases: Sequence[bool], predicate: str, noun: str = "seeds") -> CheckResult:
    if not cases:
        return None, _NOT_RUN
    return 2 * sum(cases) > len(cases), f"{sum(cases)} of {len(cases)} {noun} {predicate}; over half should"


def _check_under_1000_steps(results: Sequence[Result]) -> CheckResult:
    if not results:
        return None, _NOT_RUN
    passed_count = sum(each["ending"] == "finished" and each["steps"] < 1000 for each in results)
    return passed_count == len(
        results
    ), f"{passed_count} of {len(results)} conditions took under 1,000 ticks; all should"


def _check_million_steps(measurements: Measurements, task: TaskName) -> CheckResult:
    results = measurements.get_flat_results(task)
    if not results:
        return None, _NOT_RUN
    least_success = measurements.settings.get_training(task).least_success
    firsts = [find_first_passing(each["checkpoints"], least_success) for each in results]
    early = sum(first is not None and first < _MILLION for first in firsts)
    evidence = f"{early} of {len(results)} runs had a reliable checkpoint before a million steps"
    if 2 * early < len(results) and results[0]["trained_steps"] < _MILLION:
        return None, f"{evidence}, but they stopped sooner"
    return 2 * early < len(results), f"{evidence}; under half should"


def _check_mico_exceeds(measurements: Measurements, task: TaskName, key: str = "speed") -> CheckResult:
    """Compare the metric `key` over the conditions in which both learners deliver."""
    mico, pairs = measurements.get_results("mico"), []
    for condition, results in measurements.get_results(task).items():
        mico_values = collect_statistics(mico.get(condition, []), key)
        ppo_values = collect_statistics([each for each in results if each["steps"]], key)
        if mico_values.finite_values and ppo_values.finite_values:
            pairs.append((mico_values.mean, ppo_values.mean))
    if not pairs:
        were_both_run = mico and measurements.get_results(task)
        return None, "in no condition did both learn to deliver" if were_both_run else _NOT_RUN
    means = " against ".join(f"{fmean(each):.1f}" for each in zip(*pairs, strict=True))
    return _check_majority([first > second for first, second in pairs], f"show it ({means})", "conditions")


def _check_any_failure(results: Sequence[Result]) -> CheckResult:
    if not results:
        return None, _NOT_RUN
    failures, steps = sum(each["steps"] is None for each in results), results[0]["trained_steps"]
    evidence = f"{failures} of {len(results)} runs had no reliable checkpoint in {steps:,} steps"
    if failures and steps < _MAX_PUBLISHED_STEPS:
        return None, f"{evidence}, but the source's took up to {_MAX_PUBLISHED_STEPS:,}"
    return failures > 0, evidence
