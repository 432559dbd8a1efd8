"""Training a value network by fitted value iteration.

The labels come first from rollouts of a bundled row scorer, and then from the network's own estimates one
move later. Those have far less noise, and describe its own, better play.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import fmean

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import huber_loss

from packerhand.brains import load_scorer
from packerhand.brains.value_policy import ValuePolicy
from packerhand.engine.block.value.features import SPACE_FEATURE_COUNT
from packerhand.engine.core.scorer import Scorer
from packerhand.learn.generators import HELD_OUT_SEED
from packerhand.learn.row_scorer import RowScorer
from packerhand.learn.scorer import ScorerTrainingConfig
from packerhand.learn.scorer.examples import sample_training_instance
from packerhand.learn.value.examples import GROUP_SIZE, Group, collect_groups

_UNITS = 48
_JOBS_PER_UPDATE, _STEPS_PER_UPDATE, _GROUPS_PER_STEP = 8, 60, 24
_ROLLOUT_PHASE = 0.3  # the fraction of the training over which the weight of rollouts falls to 0
_LEARNING_RATE, _WARM_UP_UPDATES = 0.005, 4
_MEAN_ERROR_WEIGHT = 0.1  # the search compares the states of a group, so their common error matters little
_TEST_JOBS = 10
_ZERO_NETWORK = Scorer(*(np.zeros(shape, np.float32) for shape in ((4, SPACE_FEATURE_COUNT), 4, 4)))


def train_value_policy(config: ScorerTrainingConfig, report: Callable[[float], None]) -> ValuePolicy:
    """`config.subject` names the row scorer. `report` receives the greedy fill after each round."""
    torch.set_num_threads(1)  # makes results independent of the core count
    torch.manual_seed(config.seed)
    rng, scorer, network = np.random.default_rng(config.seed), load_scorer(config.subject), _ZERO_NETWORK
    groups: list[Group] = []
    learner, updates_per_round = None, max(config.jobs // _JOBS_PER_UPDATE, 1)
    with ThreadPoolExecutor(config.threads) as pool:
        for update, progress in enumerate(np.linspace(0, 1, config.rounds * updates_per_round, False), 1):
            rollout_weight = max(1 - progress / _ROLLOUT_PHASE, 0.0)
            collect = partial(collect_groups, config.subject, scorer, network, rollout_weight)
            new_groups = [group for job in pool.map(collect, rng.spawn(_JOBS_PER_UPDATE)) for group in job]
            groups = groups[len(new_groups) // 2 :] + new_groups  # the newer half of all so far
            learner = learner or ValueLearner(groups)
            learner.train_steps(groups, _LEARNING_RATE * min(update / _WARM_UP_UPDATES, 1 - progress), rng)
            network = learner.network.to_scorer()
            if update % updates_per_round == 0:
                report(_measure_fill(config.subject, ValuePolicy(scorer, network)))
    return ValuePolicy(scorer, network)


def _measure_fill(subject: str, policy: ValuePolicy) -> float:
    """The mean fill of the same few random instances."""
    instances = [
        sample_training_instance(subject, np.random.default_rng((HELD_OUT_SEED, index)))
        for index in range(_TEST_JOBS)
    ]
    return fmean(
        policy.fill_bin(bin, types).sizes.prod(axis=1).sum() / bin.volume for bin, types in instances
    )


class ValueLearner:
    def __init__(self, sample: Sequence[Group]) -> None:
        self.network = RowScorer(_UNITS, SPACE_FEATURE_COUNT)
        self.network.standardise(_concatenate_rows(sample)[:, :-1])
        self.network.out["weight"].data *= 0.2
        self._optimizer = torch.optim.AdamW(self.network.parameters(), betas=(0.9, 0.99), fused=True)

    def train_steps(self, groups: Sequence[Group], learning_rate: float, rng: np.random.Generator) -> None:
        self._optimizer.param_groups[0]["lr"] = learning_rate
        for indices in rng.integers(len(groups), size=(_STEPS_PER_UPDATE, _GROUPS_PER_STEP)):
            self._optimizer.zero_grad()
            self.compute_error([groups[index] for index in indices]).backward()
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
            self._optimizer.step()

    def compute_error(self, groups: Sequence[Group]) -> Tensor:
        """The Huber loss, in points of fill, mostly of the differences within each group."""
        rows, labels = _concatenate_rows(groups), np.concatenate([group.labels for group in groups])
        space_counts, losses, weights = (
            torch.tensor(labels[name]) for name in ("space_count", "loss", "weight")
        )
        space_losses = self.network.score_rows(rows[:, :-1]) * rows[:, -1]
        predicted = torch.zeros(len(labels)).index_add(0, torch.repeat_interleave(space_counts), space_losses)
        errors, is_state = (
            ((predicted - losses) * weights).view(-1, GROUP_SIZE),
            weights.view(-1, GROUP_SIZE) > 0,
        )
        means = errors.sum(dim=1, keepdim=True) / is_state.sum(dim=1, keepdim=True)
        differences = (errors - means)[is_state]
        return _compute_huber_loss(differences) + _MEAN_ERROR_WEIGHT * _compute_huber_loss(means)


def _compute_huber_loss(errors: Tensor) -> Tensor:
    return huber_loss(errors, torch.zeros_like(errors))


def _concatenate_rows(groups: Sequence[Group]) -> Tensor:
    return torch.from_numpy(np.concatenate([group.rows for group in groups])).float()
