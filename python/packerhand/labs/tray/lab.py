"""`packer lab tray`: the experiments and their plots."""

from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes

from packerhand.labs.logs import read_table
from packerhand.labs.plotting import plot_seeds, save_subplots
from packerhand.labs.ppo import CHECKPOINT
from packerhand.labs.report import ExperimentReport
from packerhand.labs.settings import to_held_out_seed
from packerhand.labs.study import Lab, Study
from packerhand.labs.tray.controllers import load_controller
from packerhand.labs.tray.report import PUBLISHED_RESULTS, build_tables, check_claims, collect_statistics
from packerhand.labs.tray.settings import LEARNER_LABELS, TASKS, Condition, TraySettings
from packerhand.labs.tray.trials import NOISE_TRIALS, SELECTED_CHECKPOINT, WEIGHTS, Measurements, run_trials
from packerhand.labs.tray.world import make_world, write_race

_COLOURS = {"mico": "tab:blue", "miso": "tab:purple", "fast": "tab:green", "source": "tab:orange"}
_RACE_CONDITION = Condition(0.3, 0.5)  # the condition that the source quotes


def run_experiments(study: Study[TraySettings]) -> ExperimentReport:
    """Run the trials, and write each plot for which the run has data."""
    measurements, directory = run_trials(study), study.directory
    conditions = list(dict.fromkeys(chain(*map(measurements.get_results, LEARNER_LABELS))))
    if conditions:
        _plot_steps_and_speed(measurements, conditions, directory / "steps-and-speed.png")
        condition = _RACE_CONDITION if _RACE_CONDITION in conditions else conditions[0]
        _write_race_gif(measurements, condition, directory / "race.gif")
    if any(measurements.get_results(task) for task in TASKS):
        _plot_learning(measurements, directory / "ppo-learning.png")
    if measurements.get_noise_results():
        _plot_weights(measurements, directory / "noise-weights.png")
    return ExperimentReport(build_tables(measurements), check_claims(measurements))


def _plot_steps_and_speed(measurements: Measurements, conditions: list[Condition], path: Path) -> None:
    with save_subplots(path, 2, size=(6, 4.4)) as (steps, speeds):
        _plot_bars(steps, measurements, conditions, "steps")
        _plot_bars(speeds, measurements, conditions, "speed")
        steps.set(title="Steps to learn", yscale="log", ylim=(10, None))
        speeds.set(title="Mean speed of a delivery, px/s")
        scenes = [measurements.settings.make_scene(each) for each in conditions]
        positions = np.arange(len(conditions))
        slip = measurements.settings.fast.rules.slip_limit
        references = {
            ("steady acceleration", "solid"): [scene.compute_max_mean_speed(slip) for scene in scenes],
            ("best constant speed", "dotted"): [scene.compute_max_constant_speed(slip) for scene in scenes],
        }
        for (label, style), heights in references.items():
            speeds.hlines(heights, positions - 0.5, positions + 0.5, "black", style, label=label, lw=1)
        entries = dict(zip(*reversed(speeds.get_legend_handles_labels()), strict=True))
        speeds.figure.legend(entries.values(), entries, loc="outside lower center", ncols=7, fontsize="small")


def _plot_bars(axes: Axes, measurements: Measurements, conditions: list[Condition], key: str) -> None:
    learners = [learner for learner in LEARNER_LABELS if measurements.get_results(learner)]
    width = 0.8 / len(learners)
    for number, learner in enumerate(learners):
        positions = np.arange(len(conditions)) - 0.4 + (number + 0.5) * width
        results = measurements.get_results(learner)
        statistics = [collect_statistics(results.get(condition, []), key) for condition in conditions]
        means, spread = [each.mean for each in statistics], [each.deviation for each in statistics]
        axes.bar(positions, means, width, yerr=spread, color=_COLOURS[learner], label=LEARNER_LABELS[learner])
        if points := PUBLISHED_RESULTS.get(learner):
            heights = [getattr(points.get(condition), key, np.nan) for condition in conditions]
            axes.plot(positions, heights, "D", color="black", markersize=4, label="published")
    axes.set_xticks(range(len(conditions)), [str(each).replace(", ", "\n") for each in conditions])
    axes.set_xlabel("mass and friction")


def _write_race_gif(measurements: Measurements, condition: Condition, path: Path) -> None:
    """Animate the controllers of the first seed side by side."""
    tracks, seed = {}, to_held_out_seed(measurements.settings.seed)
    for learner, name in LEARNER_LABELS.items():
        if directory := measurements.get_directories(learner).get(condition):
            file_name = SELECTED_CHECKPOINT if learner in TASKS else CHECKPOINT
            controller = load_controller(directory / file_name)
            tracks[f"{name} ({condition})"] = controller.record_trajectory(seed)
    write_race(path, measurements.settings.make_scene(condition), tracks)


def _plot_learning(measurements: Measurements, path: Path) -> None:
    """Plot the checkpoints' validation results, one curve per friction."""
    subplots = [
        (task, key) for task in TASKS if measurements.get_results(task) for key in ("success", "speed")
    ]
    with save_subplots(path, len(subplots), columns=2) as all_axes:
        for axes, (task, key) in zip(all_axes, subplots, strict=True):
            curves: dict[float, list[tuple[list[int], list[float]]]] = {}
            for condition, results in measurements.get_results(task).items():
                for result in results:
                    valid = [each for each in result["checkpoints"] if each[key] is not None]
                    curve = [each["steps"] for each in valid], [each[key] for each in valid]
                    curves.setdefault(condition.friction, []).append(curve)
            for friction, seeds in curves.items():
                plot_seeds(axes, seeds, f"friction {friction}")
            label = "share delivered" if key == "success" else "speed, px/s"
            axes.set(title=LEARNER_LABELS[task], xlabel="steps", ylabel=label)


def _plot_weights(measurements: Measurements, path: Path) -> None:
    """Plot each seed's weight over time, in full and zoomed in around 1."""
    rate = measurements.settings.correlation.ticks_per_second
    with save_subplots(path, 4, columns=2) as all_axes:
        for index, (rule, results) in enumerate(measurements.get_noise_results().items()):
            rows = read_table(measurements.runs / NOISE_TRIALS[rule], WEIGHTS)
            overview, zoomed = all_axes[index::2]
            for seed in np.unique(rows["seed"]):
                steps, weights = (rows[name][rows["seed"] == seed] for name in ("step", "weight"))
                colour = "tab:red" if weights[-1] > 1 else _COLOURS[rule]
                for axes in (overview, zoomed):
                    axes.step(steps / rate, weights, where="post", color=colour, alpha=0.35, lw=0.8)
            failures = sum(each["ending"] == "overshot" for each in results)
            overview.set(title=f"{LEARNER_LABELS[rule]}: {failures} of {len(results)} seeds pass 1 (red)")
            zoomed.set(ylim=(0.96, 1.03))
            for axes in (overview, zoomed):
                axes.axhline(1, color="black", lw=0.8)
                axes.set(xscale="log", xlim=(0.2, None), xlabel="simulated seconds", ylabel="weight")


_BENCHMARK_WORLDS = {str(task): partial(make_world, copies=1024, task=task) for task in TASKS}
LAB = Lab("tray", TraySettings, run_experiments, _BENCHMARK_WORLDS)
