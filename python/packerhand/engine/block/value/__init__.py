"""The value of a state: the objective that its completed load is expected to have.

It is what has been placed, plus the empty spaces, less what a network predicts that each space will lose.
An estimate costs about two moves of a rollout, and has less noise than a whole one early in a load.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from packerhand.engine.block.catalog import Bitsets, Catalog
from packerhand.engine.block.rollout import Workspace, advance_state
from packerhand.engine.block.state import State, copy_state
from packerhand.engine.block.transitions import place_block
from packerhand.engine.block.value.features import (
    SPACE_FEATURE_COUNT,
    count_active_space_features,
    describe_blocks,
    describe_constraints,
    describe_context,
    describe_shape,
    finish_shapes,
)
from packerhand.engine.block.value.partition import Partition, allocate_partition, partition_spaces
from packerhand.engine.core.jit import inline_kernel, kernel
from packerhand.engine.core.records import Floats, Ints, Record, Records
from packerhand.engine.core.scorer import Scorer, score_moves
from packerhand.engine.core.simd import LANES, Table, allocate_lanes, store

ESTIMATE = np.dtype(
    [
        ("block", np.int64),  # the move; -1 if the state has no move of this rank
        ("score", np.float64),  # the row scorer's, less that of the state's best move
        ("value", np.float64),  # this and the other fields describe the state after the move
        ("volume", np.float64),  # placed
        ("open_volume", np.float64),  # of the spaces
        ("space_count", np.int64),
        ("content_hash", np.int64),
    ]
)

Rows = NDArray[np.float32]  # (state, rank, space, feature); the last column is the space's `loss_scale`
_NO_ROWS: Rows = np.empty((0, 0, 0, 0), np.float32)

_MIN_SUPPLY = 0.9  # of cargo, in bin volumes; with less, lost space does not limit the load
_FILL_PER_SCORE = 0.001


class _Scratch(NamedTuple):
    partition: Partition
    features: Table
    losses: Table


def allocate_estimates(state_count: int, move_count: int) -> Records:
    estimates = np.zeros((state_count, move_count), ESTIMATE)
    estimates["block"] = -1
    return estimates


def can_estimate(catalog: Catalog) -> bool:
    """Whether this load has gravity and is limited by space, not by weight or priorities."""
    active, priorities = catalog.active, catalog.box_types["priority"]
    is_weight_limited = active.payload or active.line_load
    has_supply = _compute_cargo_volume(catalog) >= _MIN_SUPPLY * catalog.bin.volume
    return catalog.bin.min_support > 0 and has_supply and not is_weight_limited and not priorities.any()


def _compute_cargo_volume(catalog: Catalog) -> float:
    return float(catalog.box_types["sides"].prod(axis=1, dtype=np.float64) @ catalog.box_types["count"])


class MoveEstimator:
    """Estimates the value of the state after a move. Each thread must pass its own workspace."""

    def __init__(self, catalog: Catalog, scorer: Scorer, network: Scorer) -> None:
        self._catalog, self._scorer, self._network = catalog, scorer, network
        is_single_box = np.zeros(64 * catalog.out_of_stock_masks.shape[1], np.bool_)
        is_single_box[: len(catalog.blocks)] = catalog.blocks["box_count"] == 1
        self._single_box_mask = np.packbits(is_single_box, bitorder="little").view(np.uint64)
        cargo_value = float(catalog.box_types["value"] @ catalog.box_types["count"])
        self._value_per_volume = cargo_value / _compute_cargo_volume(catalog)

    def estimate_moves(
        self,
        initial_state: State,
        paths: Ints,
        shortlist_size: int,
        workspace: Workspace,
        estimates: Records,
        rows: Rows = _NO_ROWS,
    ) -> None:
        """Fill `estimates`, from `allocate_estimates`. The moves have the same ranks as in `run_rollouts`.

        Afterwards `workspace.parent` is the last path's state. `rows` receives the network's inputs.
        """
        _estimate_moves(
            self._catalog,
            self._scorer,
            self._network,
            self._single_box_mask,
            self._value_per_volume,
            initial_state,
            paths,
            shortlist_size,
            workspace,
            _Scratch(allocate_partition(), allocate_lanes(SPACE_FEATURE_COUNT), allocate_lanes(1)),
            estimates,
            rows,
        )

    def compute_move_values(self, estimates: Records) -> Floats:
        """Combine the value with the row score, which sees contacts. It is -inf where there is no move."""
        score_weight = _FILL_PER_SCORE * self._catalog.bin.volume * self._value_per_volume
        values = estimates["value"] + score_weight * estimates["score"]
        return np.where(estimates["block"] >= 0, values, -np.inf)


@kernel
def _estimate_moves(
    catalog: Catalog,
    scorer: Scorer,
    network: Scorer,
    single_box_mask: Bitsets,
    value_per_volume: float,
    initial_state: State,
    paths: Ints,
    shortlist_size: int,
    workspace: Workspace,
    scratch: _Scratch,
    estimates: Records,
    rows: Rows,
) -> None:
    parent, moves, child, _ = workspace
    branching, scores = estimates.shape[1], moves.scores.flat
    for path in range(len(paths)):
        copy_state(initial_state, parent)
        count = advance_state(catalog, scorer, parent, moves, paths[path], False, shortlist_size, branching)
        for rank in range(min(count, branching)):
            copy_state(parent, child)
            place_block(catalog, child, moves.anchor[0], moves.blocks[rank])
            estimate, totals = estimates[path, rank], child.totals[0]
            loss = _predict_loss(
                catalog, network, single_box_mask, child, scratch, estimate, rows, path, rank
            )
            estimate.block, estimate.score = moves.blocks[rank], scores[rank] - scores[0] if rank else 0.0
            estimate.value = totals.objective + value_per_volume * (estimate.open_volume - loss)
            estimate.volume, estimate.content_hash = totals.volume, totals.content_hash


@inline_kernel
def _predict_loss(
    catalog: Catalog,
    network: Scorer,
    single_box_mask: Bitsets,
    state: State,
    scratch: _Scratch,
    estimate: Record,
    rows: Rows,
    path: int,
    rank: int,
) -> float:
    """Return the volume that will stay empty in the spaces. Sets the estimate's fields for the spaces."""
    partition, features, losses = scratch
    estimate.space_count, estimate.open_volume = 0, 0.0
    if state.totals[0].remaining_box_count:
        estimate.space_count = partition_spaces(state, partition)
    if not estimate.space_count:
        return 0.0
    for position in range(estimate.space_count):
        estimate.open_volume += partition.volumes[position]
    stops = describe_context(catalog, state, estimate.space_count, estimate.open_volume, features)
    loss, unit_volume = 0.0, catalog.length_scale**3
    for first in range(0, estimate.space_count, LANES):
        lane_count = min(LANES, estimate.space_count - first)
        for lane in range(lane_count):
            space = state.spaces[partition.space_indices[first + lane]]
            describe_shape(catalog, state, space, partition.volumes[first + lane], features, lane)
            describe_blocks(catalog, state, space, single_box_mask, features, lane)
            describe_constraints(catalog, state, space, stops, features, lane)
        finish_shapes(catalog, state, features)
        store(losses, 0, score_moves(network, features[: count_active_space_features(catalog)]))
        for lane in range(lane_count):
            volume = partition.volumes[first + lane] / unit_volume
            loss_scale = volume / np.sqrt(np.sqrt(1 + volume))  # a larger space loses a smaller fraction
            loss += losses[0, lane] * loss_scale
            if len(rows):
                for feature in range(SPACE_FEATURE_COUNT):
                    rows[path, rank, first + lane, feature] = features[feature, lane]
                rows[path, rank, first + lane, SPACE_FEATURE_COUNT] = loss_scale
    return loss * unit_volume
