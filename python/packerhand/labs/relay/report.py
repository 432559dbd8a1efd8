"""Per-condition statistics over seeds, result tables, and a fixed check for each published claim."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple, get_args

from packerhand.labs.logs import WINDOW, compute_running_mean, read_table
from packerhand.labs.ppo.training import EPISODES
from packerhand.labs.relay.settings import Condition, ExperimentName, Learner
from packerhand.labs.relay.world import Orientation, Scheme
from packerhand.labs.report import CheckResult, Claim, Row, SeedStatistics, Table
from packerhand.labs.trials import Result
from packerhand.labs.world import Floats

CONVERGED_RATE = 0.9  # delivery rate

Curve = tuple[Floats, Floats]  # steps and values

_NOTE = (
    "Mean ± standard deviation over seeds. Delivery, length and returns are from unseen episodes with "
    "sampled actions; Likeliest is delivery with the likeliest actions. "
    f"Steps to {CONVERGED_RATE:.0%} is when that share of the last {WINDOW} training episodes first "
    "delivered. Shaped returns of two schemes are not comparable."
)


@dataclass
class SeedResults:
    condition: Condition
    results: list[Result]  # of each seed
    directories: list[Path]

    def get_statistics(self, metric: str, style: str = ".2f") -> SeedStatistics:
        return SeedStatistics.from_values((result[metric] for result in self.results), style)

    @property
    def delivery(self) -> SeedStatistics:
        return self.get_statistics("delivered", ".1%")

    @cached_property
    def steps_to_converge(self) -> SeedStatistics:
        reached = (steps[rates >= CONVERGED_RATE] for steps, rates in self.read_curves("delivered"))
        return SeedStatistics.from_values((steps[0] if len(steps) else None for steps in reached), ",.0f")

    def read_curves(self, column: str) -> list[Curve]:
        """Return each seed's running mean of an episode log column; empty if it has too few episodes."""
        return [compute_running_mean(read_table(path, EPISODES), column) for path in self.directories]


def build_tables(by_title: dict[str, list[SeedResults]]) -> list[Table]:
    first, *rest = (Table(title, list(map(_build_row, outcomes))) for title, outcomes in by_title.items())
    return [first._replace(note=_NOTE), *rest]


def _build_row(outcome: SeedResults) -> Row:
    condition = outcome.condition
    return {
        "Grid": condition.grid,
        "Learner": condition.learner.upper(),
        "Shaping": condition.scheme,
        "Steps": outcome.results[0]["steps"],
        "Delivery": outcome.delivery,
        "Likeliest": outcome.get_statistics("greedy_delivered", ".0%"),
        "Length": outcome.get_statistics("length", ".1f"),
        "True return": outcome.get_statistics("true_return"),
        "Shaped return": outcome.get_statistics("return"),
        f"Steps to {CONVERGED_RATE:.0%}": outcome.steps_to_converge,
    }


_FAILURE_RATE = 0.1  # delivery rate
_MIN_RETURN_RATIO = 1.5  # minimum ratio of returns that counts as "far more"
_STANDARD_ERRORS = 2

_ORIENTATIONS = get_args(Orientation)
_KERNELS: tuple[Scheme, ...] = ("static", "greedy")

ExperimentResults = Mapping[ExperimentName, list[SeedResults]]


class _MissingTrialError(Exception):
    """The run does not include a condition that a claim needs."""


class _Lookup(NamedTuple):
    outcomes: ExperimentResults

    def __call__(
        self, name: ExperimentName, size: int, orientation: str, shaping: Scheme, learner: Learner = "ppo"
    ) -> SeedResults:
        key = size, orientation, shaping, learner
        for outcome in self.outcomes.get(name, ()):
            if attrgetter("size", "orientation", "shaping", "learner")(outcome.condition) == key:
                return outcome
        raise _MissingTrialError

    def get_kernels(self, name: ExperimentName, size: int, learner: Learner = "ppo") -> list[SeedResults]:
        """Return the results of `static` and `greedy` in both orientations."""
        pairs = product(_ORIENTATIONS, _KERNELS)
        return [self(name, size, orientation, kernel, learner) for orientation, kernel in pairs]


def is_significantly_greater(larger: SeedStatistics, smaller: SeedStatistics) -> bool | None:
    """Return None if the positive difference is within two standard errors, or if there is only one seed."""
    difference, seeds = larger.mean - smaller.mean, len(larger.values)
    if difference <= 0:
        return False
    error = math.hypot(larger.deviation, smaller.deviation) / math.sqrt(seeds)
    return True if seeds > 1 and difference > _STANDARD_ERRORS * error else None


def combine_checks(results: Iterable[CheckResult]) -> CheckResult:
    held, evidence = zip(*results, strict=True)
    return False if False in held else None if None in held else True, "; ".join(evidence)


def _format_label(outcome: SeedResults) -> str:
    return f"{outcome.condition.grid} {outcome.condition.shaping}"


def _check_delivery(outcomes: Iterable[SeedResults], below: float, minimum: float = 0) -> CheckResult:
    rates = {_format_label(outcome): outcome.delivery.mean for outcome in outcomes}
    return combine_checks((minimum <= rate < below, f"{label} {rate:.0%}") for label, rate in rates.items())


_check_convergence = partial(_check_delivery, minimum=CONVERGED_RATE, below=math.inf)


def _get_required_steps(outcome: SeedResults) -> SeedStatistics:
    """A seed that never converged counts as its whole budget."""
    steps = (each or outcome.condition.steps for each in outcome.steps_to_converge.values)
    return SeedStatistics.from_values(steps, ",.0f")


def check_learns_better(better: SeedResults, worse: SeedResults) -> CheckResult:
    """Compare steps to convergence if both converged, else delivery rates."""
    if min(better.delivery.mean, worse.delivery.mean) >= CONVERGED_RATE:
        first, second = _get_required_steps(better), _get_required_steps(worse)
        held, unit = is_significantly_greater(second, first), "steps"
    else:
        first, second = better.delivery, worse.delivery
        held, unit = is_significantly_greater(first, second), "delivery"
    return (held, f"{_format_label(better)} {first} {unit}, {_format_label(worse)} {second}")


def _check_5x5_is_slower(lookup: _Lookup, small: ExperimentName, large: ExperimentName) -> CheckResult:
    return combine_checks(
        check_learns_better(lookup(small, 3, each, "static"), lookup(large, 5, each, "static"))
        for each in _ORIENTATIONS
    )


def _check_static_return(lookup: _Lookup) -> CheckResult:
    def compare_returns(orientation: str) -> CheckResult:
        outcomes = (lookup("scale", 10, orientation, kernel) for kernel in _KERNELS)
        static, greedy = (outcome.get_statistics("return").mean for outcome in outcomes)
        return static > _MIN_RETURN_RATIO * greedy, f"{orientation} {static:.2f} against {greedy:.2f}"

    return combine_checks(map(compare_returns, _ORIENTATIONS))


def _get_baseline_pair(lookup: _Lookup, size: int, orientation: str) -> tuple[SeedResults, SeedResults]:
    return lookup("baseline", size, orientation, "static"), lookup("baseline", size, orientation, "mors")


def _check_largest_lead(lookup: _Lookup) -> CheckResult:
    """`static` must win on the hardest grid, and save more steps there than on any other."""
    pairs = [_get_baseline_pair(lookup, *grid) for grid in product((3, 5), _ORIENTATIONS)]
    savings = [_get_required_steps(mors).mean - _get_required_steps(static).mean for static, mors in pairs]
    *others, hardest = savings
    evidence = f"it saves {hardest:,.0f} steps there, and at most {max(others):,.0f} elsewhere"
    return combine_checks([check_learns_better(*pairs[-1]), (hardest > max(others), evidence)])


_CLAIMS: dict[str, Callable[[_Lookup], CheckResult]] = {
    "1. PPO converges on 3x3": lambda lookup: _check_convergence(lookup.get_kernels("algorithms", 3)),
    "1. A2C does not": lambda lookup: _check_delivery(
        lookup.get_kernels("algorithms", 3, "a2c"), below=CONVERGED_RATE
    ),
    "1. greedy is slower than static under rotation": lambda lookup: check_learns_better(
        lookup("algorithms", 3, "random", "static"), lookup("algorithms", 3, "random", "greedy")
    ),
    "2. PPO converges on 5x5": lambda lookup: _check_convergence(lookup.get_kernels("scale", 5)),
    "2. 5x5 is slower than 3x3": lambda lookup: _check_5x5_is_slower(lookup, "algorithms", "scale"),
    "2. On 10x10, static gathers far more reward than greedy": _check_static_return,
    "2. On 10x10, the couriers wander and do not deliver": lambda lookup: _check_delivery(
        lookup.get_kernels("scale", 10), below=_FAILURE_RATE
    ),
    "3. static with the gradient beats MORS": lambda lookup: combine_checks(
        check_learns_better(*_get_baseline_pair(lookup, *grid)) for grid in product((3, 5), _ORIENTATIONS)
    ),
    "3. It does so most clearly on 5x5 under rotation": _check_largest_lead,
    "4. Turn taking converges": lambda lookup: _check_convergence(
        [*lookup.get_kernels("turns", 3), *(lookup("turns", 5, each, "static") for each in _ORIENTATIONS)]
    ),
    "4. It is slower on 5x5": lambda lookup: _check_5x5_is_slower(lookup, "turns", "turns"),
    "4. There greedy loops for reward, or learns nothing": lambda lookup: _check_delivery(
        (lookup("turns", 5, each, "greedy") for each in _ORIENTATIONS), below=_FAILURE_RATE
    ),
}


def check_claims(outcomes: ExperimentResults, has_reduced_budget: bool) -> list[Claim]:
    """If `has_reduced_budget` (less than the published step budgets), every claim is undecided."""
    claims = []
    for text, check in _CLAIMS.items():
        try:
            held, evidence = check(_Lookup(outcomes))
        except _MissingTrialError:
            held, evidence = None, "this run lacks some of its trials"
        claims.append(Claim(text, None if has_reduced_budget else held, evidence))
    return claims
