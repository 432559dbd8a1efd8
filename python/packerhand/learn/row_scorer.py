"""The engine's `Scorer` in PyTorch. It trains on standardised features and is exported for raw ones."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import Tensor, nn

from packerhand.engine.block.features import FEATURES
from packerhand.engine.block.moves import MAX_MOVES
from packerhand.engine.core.scorer import HIDDEN_SIZE, Scorer

_STD_EPSILON = 0.02  # bounds the scale of a nearly constant feature


class RowScorer(nn.Module):
    """Its parameter names are the initializer names of a model file."""

    mean: Tensor
    scale: Tensor

    def __init__(self, units: int = HIDDEN_SIZE, feature_count: int = len(FEATURES)) -> None:
        super().__init__()
        self.hidden = nn.Linear(feature_count, units)
        self.out = nn.ParameterDict({"weight": nn.Parameter(0.1 * torch.randn(units))})
        self.register_buffer("mean", torch.zeros(feature_count))
        self.register_buffer("scale", torch.ones(feature_count))
        self._takes_raw_rows = False

    def forward(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """Return scores (batch, MAX_MOVES) and hidden activations (batch, MAX_MOVES, units)."""
        hidden = self._compute_hidden(rows.reshape(-1, self.hidden.in_features))
        scores = hidden @ self.out["weight"]
        return scores.reshape(-1, MAX_MOVES), hidden.reshape(-1, MAX_MOVES, self.hidden.out_features)

    def score_rows(self, rows: Tensor) -> Tensor:
        return self._compute_hidden(rows) @ self.out["weight"]

    def _compute_hidden(self, rows: Tensor) -> Tensor:
        return torch.relu(self.hidden(rows if self._takes_raw_rows else (rows - self.mean) * self.scale))

    @torch.no_grad()
    def standardise(self, sample: Tensor) -> None:
        """Take the feature means and deviations from `sample`. Call this before training or loading."""
        varies = (sample != sample[0]).any(dim=0)
        self.mean[:] = torch.where(varies, sample.mean(dim=0), sample[0])
        self.scale[:] = torch.where(varies, 1 / (sample.std(dim=0, correction=0) + _STD_EPSILON), 1)
        self.hidden.weight[:, ~varies] = 0  # training would never correct a random weight there

    @torch.no_grad()
    def load(self, scorer: Scorer) -> None:
        weight, bias, out = (torch.tensor(array, device=self.mean.device) for array in scorer)
        self.hidden.weight[:], self.hidden.bias[:] = weight / self.scale, bias + weight @ self.mean
        self.out["weight"][:] = out

    @torch.no_grad()
    def to_scorer(self) -> Scorer:
        """Return the equivalent scorer for raw features."""
        return Scorer(*(tensor.cpu().numpy().copy() for tensor in (*self._fold_layer(), self.out["weight"])))

    @contextmanager
    def use_raw_features(self) -> Iterator[None]:
        """Temporarily hold the weights for raw features, so that a traced export contains them."""
        original = self.hidden.weight, self.hidden.bias
        self.hidden.weight, self.hidden.bias = (nn.Parameter(each.detach()) for each in self._fold_layer())
        self._takes_raw_rows = True
        try:
            yield
        finally:
            (self.hidden.weight, self.hidden.bias), self._takes_raw_rows = original, False

    def _fold_layer(self) -> tuple[Tensor, Tensor]:
        weight = self.hidden.weight * self.scale
        return weight, self.hidden.bias - weight @ self.mean
