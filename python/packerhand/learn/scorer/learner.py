"""The row scorer's loss function and optimizer."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from packerhand.engine.core.scorer import HIDDEN_SIZE, Scorer
from packerhand.learn.row_scorer import RowScorer
from packerhand.learn.scorer.examples import Examples

_POINTS_PER_SCORE = 0.3  # of fill
_WEIGHT_DECAY = 0.02
_UNIFORM_WEIGHT = 0.2  # weight of the uniform term; the rest follows the softmax of the scores


def compute_advantages(points: Tensor) -> Tensor:
    """Center each state's `points`, and scale them so that no noisy state dominates. NaN gives 0."""
    advantages = points - points.nanmean(dim=1, keepdim=True)
    deviation = advantages.square().nanmean(dim=1, keepdim=True).sqrt()
    return 2 * advantages.nan_to_num() / (1 + deviation)


def compute_squared_error(scores: Tensor, points: Tensor) -> Tensor:
    """Weighted squared error of the score differences within each state; it also ranks runners-up well.

    Both arguments have shape (state, move). `points` is the fill in percent, and NaN for padding.
    """
    legal = points.isfinite()
    probabilities = scores.detach().masked_fill(~legal, -torch.inf).softmax(dim=1)
    weights = torch.lerp(probabilities, legal / legal.shape[1], _UNIFORM_WEIGHT)
    errors = scores * _POINTS_PER_SCORE - compute_advantages(points)
    errors = errors - (weights * errors).sum(dim=1, keepdim=True) / weights.sum(dim=1, keepdim=True)
    return (weights * errors.square()).sum(dim=1).mean()


_RESCALINGS = [2 ** (power / 2) for power in range(-12, 13)]


class ScorerLearner:
    """Fits a row scorer, from random weights or from `start`, with features standardised on `examples`."""

    def __init__(
        self,
        seed: int,
        examples: Examples,
        start: Scorer | None = None,
        device: torch.device | str = "cpu",
    ) -> None:
        torch.set_num_threads(1)  # makes results independent of the core count
        torch.manual_seed(seed)
        self._device = device
        rows, points = self._to_tensors(examples, slice(None))
        self.network = RowScorer(len(start.hidden_bias) if start else HIDDEN_SIZE).to(device)
        self.network.standardise(rows[points.isfinite()])
        if start:
            self.network.load(start)
            self._calibrate(rows, points)
        self.optimizer = torch.optim.AdamW(self.network.parameters(), weight_decay=_WEIGHT_DECAY)

    def to_scorer(self) -> Scorer:
        return self.network.to_scorer()

    def train_round(
        self,
        rounds: Sequence[Examples],
        learning_rate: float,
        steps: int = 300,
        batch_size: int = 256,
    ) -> None:
        self.optimizer.param_groups[0]["lr"] = learning_rate
        for index in torch.randint(len(rounds), (steps,)).tolist():
            states = torch.randint(len(rounds[index].rows), (batch_size,)).numpy()
            rows, points = self._to_tensors(rounds[index], states)
            self.optimizer.zero_grad()
            compute_squared_error(self.network(rows)[0], points).backward()
            self.optimizer.step()

    @torch.no_grad()
    def _calibrate(self, rows: Tensor, points: Tensor) -> None:
        """Rescale scores, such as PPO's logits, to the scale of the loss. The ranking does not change."""
        scores = self.network(rows)[0]
        scale = min(_RESCALINGS, key=lambda factor: float(compute_squared_error(factor * scores, points)))
        self.network.out["weight"] *= scale

    def _to_tensors(self, examples: Examples, states: np.ndarray | slice) -> tuple[Tensor, Tensor]:
        """Return the move features of these states, and each move's fill in percent."""
        rows, fills = (torch.from_numpy(array[states]).to(self._device).float() for array in examples[:2])
        return rows, 100 * fills
