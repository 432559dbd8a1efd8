"""Models with a value network: a greedy pass plays the move that leads to the state of highest value.

Such a file is that of a row scorer, with the network's weights added. So the search, tuning and Unity can
use it too.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from packerhand.brains.model_file import (
    BLOCKS,
    get_file_signature,
    read_model,
    resolve_model_path,
    select_bundled_model,
    write_model,
)
from packerhand.brains.scorer import build_scorer_model, extract_scorer, get_weight_names, load_cached_scorers
from packerhand.engine.block.catalog import MAX_BLOCKS, build_catalog
from packerhand.engine.block.moves import MAX_MOVES, MAX_SHORTLIST
from packerhand.engine.block.rollout import allocate_results, allocate_workspace, run_rollouts
from packerhand.engine.block.state import get_placements, to_packing
from packerhand.engine.block.transitions import create_initial_state
from packerhand.engine.block.value import MoveEstimator, allocate_estimates, can_estimate
from packerhand.engine.block.value.features import SPACE_FEATURES
from packerhand.engine.core.records import Bin, Packing, Records
from packerhand.engine.core.scorer import Scorer

_ROLE = "value"
_MANY_BOXES = 500  # in a full bin; with more, a pass has too many steps to try MAX_SHORTLIST moves at each


@dataclass(frozen=True)
class ValuePolicy:
    scorer: Scorer
    network: Scorer

    def fill_bin(self, bin: Bin, box_types: Records) -> Packing:
        """Where the value network does not apply, the row scorer chooses alone."""
        catalog = build_catalog(bin, box_types, MAX_BLOCKS)
        state, workspace = create_initial_state(catalog), allocate_workspace(catalog)
        path = np.empty((1, 0), np.int64)
        if not can_estimate(catalog):
            results = allocate_results(1, 1)
            run_rollouts(catalog, self.scorer, state, path, (0, 1), MAX_SHORTLIST, workspace, results)
            return to_packing(
                catalog, get_placements(catalog, workspace.child if results["move_count"] else state)
            )
        estimator = MoveEstimator(catalog, self.scorer, self.network)
        move_count = MAX_MOVES if bin.volume > _MANY_BOXES * catalog.length_scale**3 else MAX_SHORTLIST
        while True:
            estimates = allocate_estimates(1, move_count)
            estimator.estimate_moves(state, path, move_count, workspace, estimates)
            state, workspace = workspace.parent, workspace._replace(parent=state)
            path = estimates["block"][:, [estimator.compute_move_values(estimates).argmax()]]
            if path < 0:
                return to_packing(catalog, get_placements(catalog, state))


def save_value_policy(policy: ValuePolicy, path: Path) -> None:
    from onnx.numpy_helper import from_array

    model = build_scorer_model(policy.scorer)
    model.graph.initializer.extend(map(from_array, policy.network, get_weight_names(_ROLE), strict=True))
    write_model(model, path)


def load_value_network(name: Path | str) -> Scorer | None:
    """Load the value network of a model file or a bundled model, if it has one."""
    path = resolve_model_path(name)
    return _load_cached_network(path, get_file_signature(path))


def select_value_network(
    brain: Path | str | None,
    bin: Bin,
    box_types: Records,
    load: Callable[[Path | str], Scorer | None] = load_value_network,
) -> Scorer | None:
    """The network for a search: that of `brain` if it has one, and else the bundled one for this load."""
    return (load(brain) if brain else None) or load(select_bundled_model(bin, box_types, for_search=False))


@lru_cache(maxsize=16)
def _load_cached_network(path: Path, _signature: tuple[int, ...]) -> Scorer | None:
    return next(iter(load_cached_scorers(path, BLOCKS, SPACE_FEATURES, _read_networks)), None)


def _read_networks(path: Path) -> list[Scorer]:
    model = read_model(path)
    has_network = any(tensor.name in get_weight_names(_ROLE) for tensor in model.graph.initializer)
    return [extract_scorer(model, path, _ROLE, len(SPACE_FEATURES))] if has_network else []
