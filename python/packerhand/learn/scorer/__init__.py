"""Training the search's row scorer by policy iteration, without ML-Agents.

Each round samples instances, runs a greedy rollout from every move of some states, and fits the scorer to the
resulting fills. The next round's rollouts use the improved scorer.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from packerhand.engine.block.features import FEATURES
from packerhand.engine.core.scorer import Scorer
from packerhand.learn.scorer.examples import Examples, collect_examples, sample_training_instance
from packerhand.learn.scorer.learner import ScorerLearner

_REPLAY_ROUND_COUNT = 36
_FINAL_RATE_FACTOR = 0.15  # the final learning rate is scaled by the square of this
_ZERO_SCORER = Scorer(*(np.zeros(shape, np.float32) for shape in ((4, len(FEATURES)), 4, 4)))


@dataclass(frozen=True)
class ScorerTrainingConfig:
    subject: str = "supported"  # the name of a bundled model
    seed: int = 0
    rounds: int = 60
    jobs: int = 200  # in each round
    learning_rate: float = 0.01
    threads: int = 1  # changes only the speed


def train_scorer(config: ScorerTrainingConfig, report: Callable[[float], None]) -> Scorer:
    """`report` receives each round's mean greedy fill on instances that the scorer has not trained on."""
    scorer, learner, sample_instance = _ZERO_SCORER, None, partial(sample_training_instance, config.subject)
    recent: deque[Examples] = deque(maxlen=_REPLAY_ROUND_COUNT)
    rates = config.learning_rate * np.linspace(1, _FINAL_RATE_FACTOR, config.rounds) ** 2
    for rate, seeds in zip(rates, np.random.SeedSequence(config.seed).spawn(config.rounds), strict=True):
        recent.append(collect_examples(scorer, sample_instance, seeds.spawn(config.jobs), config.threads))
        report(float(recent[-1].greedy_fills.mean()))
        learner = learner or ScorerLearner(config.seed, recent[0])
        learner.train_round(recent, float(rate))
        scorer = learner.to_scorer()
    return scorer
