"""Evaluates policies on held-out instances against baselines and the search, and plots the scores."""

import logging
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from packerhand.bench.baselines import pack_bottom_back_left, run_episode, select_largest_block
from packerhand.brains import load_policy, load_scorer, select_bundled_model
from packerhand.brains.value_policy import select_value_network
from packerhand.engine.block.simulator import BlockSimulator
from packerhand.engine.core.grid import to_problem
from packerhand.engine.core.records import Bin, Packing, Records
from packerhand.engine.core.scorer import Scorer, score_rows
from packerhand.errors import JobError
from packerhand.files import atomic_write
from packerhand.job.formatting import escape_unprintable
from packerhand.job.generate import BR_BOX_TYPE_COUNTS, generate_br_job
from packerhand.job.model import Box, Job
from packerhand.job.plan import Plan
from packerhand.job.write import write_plan
from packerhand.learn.box_sets import BoxSet
from packerhand.learn.generators import HELD_OUT_SEED, GeneratorParameters, generate_training_instance
from packerhand.learn.packings import compute_fill, to_scaled_load
from packerhand.search.budget import Budget
from packerhand.search.container.beam import run_beam_search

BASELINE = "bottom-back-left"
BUNDLED = "shipped brain"
LARGEST_BLOCK = "largest block"
_OPTIONAL_BASELINES = (BASELINE, BUNDLED, f"{BUNDLED}, search")

_logger = logging.getLogger(__name__)

Policy = Callable[[Bin, Records], Packing]


class Score(NamedTuple):
    player: str
    fill: float  # mean, from 0 to 1
    gain: float  # over the baseline
    gain_error: float  # standard error of the paired differences
    seconds: float  # for a job, median
    fills: list[float]  # of each job


def build_policies(
    model_paths: Sequence[Path], effort: float, seed: int, with_rules: bool = False
) -> dict[str, Policy]:
    """The policies to compare, by name.

    `with_rules` omits bottom-back-left, which ignores weights and stops.
    """
    random = np.random.default_rng(seed)
    policies: dict[str, Policy] = {} if with_rules else {BASELINE: pack_bottom_back_left}
    policies["random moves"] = partial(
        run_episode, select_move=lambda simulator: int(random.integers(len(simulator.move_features)))
    )
    policies[LARGEST_BLOCK] = partial(run_episode, select_move=select_largest_block)
    for path in model_paths:
        policies |= _build_model_policies(path, effort)
    policies[BUNDLED] = _run_bundled_policy
    policies[f"{BUNDLED}, search"] = partial(_run_search, None, effort)
    return policies


def _build_model_policies(path: Path, effort: float) -> dict[str, Policy]:
    """Return the policies of the whole network and of its row scorer. A model must support at least one."""
    policies: dict[str, Policy] = {}
    with suppress(JobError):  # it has no row scorer
        scorer = load_scorer(path)
        policies[f"{path}, scorer alone"] = partial(
            run_episode, select_move=partial(_select_best_move, scorer)
        )
        policies[f"{path}, search"] = partial(_run_search, path, effort)
    try:
        return {str(path): load_policy(path).fill_bin} | policies
    except JobError as error:
        if not policies:
            raise
        _logger.warning("Warning: only the row scorer is evaluated: %s", error)
        return policies


def select_baseline(names: Collection[str], preferred: str) -> str:
    return preferred if preferred in names else LARGEST_BLOCK


def compare_policies(
    policies: dict[str, Policy], jobs: Iterable[tuple[Bin, Records]], baseline: str = BASELINE
) -> list[Score]:
    """Score each policy. A baseline that cannot pack one of the jobs is omitted, with a warning."""
    policies = dict(policies)
    fills: dict[str, list[float]] = {name: [] for name in policies}
    seconds: dict[str, list[float]] = {name: [] for name in policies}
    for bin, box_types in jobs:
        for name, policy in list(policies.items()):
            started = time.perf_counter()
            try:
                packing = policy(bin, box_types)
            except JobError as failure:
                if name not in _OPTIONAL_BASELINES:
                    raise
                _logger.warning("Warning: the baseline %r is skipped: %s", name, failure)
                del policies[name]
                continue
            seconds[name].append(time.perf_counter() - started)
            fills[name].append(compute_fill(packing, bin))
    scores = []
    for name in policies:
        gains = np.subtract(fills[name], fills[select_baseline(policies, baseline)])
        mean, error = float(np.mean(fills[name])), float(gains.std(ddof=1) / np.sqrt(len(gains)))
        scores.append(
            Score(name, mean, float(gains.mean()), error, float(np.median(seconds[name])), fills[name])
        )
    return scores


def _select_best_move(scorer: Scorer, simulator: BlockSimulator) -> int:
    return int(score_rows(scorer, simulator.move_features).argmax())


def _run_search(brain: Path | None, effort: float, bin: Bin, box_types: Records) -> Packing:
    scorer = load_scorer(brain or select_bundled_model(bin, box_types))
    network = select_value_network(brain, bin, box_types)
    return run_beam_search(bin, box_types, scorer, Budget.from_limits(0, effort), value_network=network)


def _run_bundled_policy(bin: Bin, box_types: Records) -> Packing:
    return load_policy(select_bundled_model(bin, box_types, for_search=False)).fill_bin(bin, box_types)


_COLOUR = "#0b6bcb"


def plot_scores(scores: Sequence[Score], title: str, path: Path) -> None:
    """Draw a box plot of each policy's fills, with their mean."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 1.4 + 0.4 * len(scores)), dpi=130, layout="constrained")
    axes, positions = figure.subplots(), range(len(scores))
    fills = [[100 * fill for fill in score.fills] for score in scores]
    axes.boxplot(
        fills, positions=positions, orientation="horizontal", whis=(0, 100), medianprops={"color": "grey"}
    )
    axes.plot([100 * score.fill for score in scores], positions, "o", color=_COLOUR, label="mean")
    names = [f"{escape_unprintable(score.player)}: {score.fill:.1%}" for score in scores]
    axes.set_yticks(positions, names, parse_math=False)
    axes.set(xlabel="Fill (%): least, quartiles and most", ylim=(len(scores) - 0.5, -0.5))
    axes.set_title(title, parse_math=False)
    axes.grid(axis="x", alpha=0.3)
    axes.legend()
    with atomic_write(path) as temporary_path:
        figure.savefig(temporary_path)


def animate_episode(name: str, policy: Policy, bin: Bin, box_types: Records, path: Path) -> None:
    """Write a GIF of the boxes in the order of the policy's moves, which may not be a loading order."""
    load = to_scaled_load(bin, policy(bin, box_types), name)
    scale = load.container.length / bin.length
    boxes = tuple(
        Box(id=str(index), length=x, width=y, height=z, quantity=box_types["count"][index])
        for index, (x, y, z) in enumerate((scale * box_types["sides"]).tolist())
    )
    write_plan(Plan(Job(containers=(load.container,), boxes=boxes), (load,)), path)


FIRST_INSTANCE = 71  # earlier ones serve to tune the search and to benchmark it


def generate_held_out_instances(count: int, min_support: float) -> Iterator[tuple[Bin, Records]]:
    """Instances of BR1 to BR15 in turn."""
    for index in range(count):
        instance_offset, set_index = divmod(index, len(BR_BOX_TYPE_COUNTS))
        problem = to_problem(generate_br_job(set_index + 1, FIRST_INSTANCE + instance_offset))
        yield problem.bins[0]._replace(min_support=min_support), problem.box_types


def generate_small_instances(count: int) -> Iterator[tuple[Bin, Records]]:
    """Instances of 20 to 30 mixed boxes whose total volume is about one bin."""
    random = np.random.default_rng(HELD_OUT_SEED)
    for _ in range(count):
        yield generate_training_instance(GeneratorParameters(boxes=random.uniform(20, 30)), random)


def sample_user_instances(box_sets: Sequence[BoxSet], count: int) -> Iterator[tuple[Bin, Records]]:
    """New mixes of each set's boxes in turn."""
    random = np.random.default_rng(HELD_OUT_SEED)
    for index in range(count):
        yield box_sets[index % len(box_sets)].sample_instance(random)
