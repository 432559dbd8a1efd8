"""Rollouts: apply a move, complete the load greedily, and evaluate it."""

from typing import NamedTuple

import numpy as np

from packerhand.engine.block.catalog import Catalog
from packerhand.engine.block.features import compute_features, count_active_features
from packerhand.engine.block.moves import MAX_MOVES, Moves, allocate_moves, find_anchor, shortlist_moves
from packerhand.engine.block.state import State, allocate_state, copy_state
from packerhand.engine.block.transitions import place_block
from packerhand.engine.constraints import compute_penalty
from packerhand.engine.core.jit import inline_kernel, kernel
from packerhand.engine.core.records import Ints, Records
from packerhand.engine.core.scorer import Scorer, score_moves
from packerhand.engine.core.simd import LANES, store
from packerhand.engine.objective import evaluate_rollout

ROLLOUT_RESULT = np.dtype(
    [
        ("block", np.int64),  # the first move; -1 if the state has no move of this rank
        ("objective_value", np.float64),
        ("content_hash", np.int64),
        ("move_count", np.int64),  # including the first move
        ("is_complete", np.bool_),  # every box is placed, with no penalty
    ],
    align=True,
)


def allocate_results(state_count: int, move_count: int) -> Records:
    results = np.zeros((state_count, move_count), ROLLOUT_RESULT)
    results["block"] = -1
    return results


class Workspace(NamedTuple):
    """The memory of one thread. After `run_rollouts`, `child` holds the last completed load."""

    parent: State
    parent_moves: Moves
    child: State
    child_moves: Moves


def allocate_workspace(catalog: Catalog) -> Workspace:
    return Workspace(
        allocate_state(catalog), allocate_moves(catalog), allocate_state(catalog), allocate_moves(catalog)
    )


@inline_kernel
def _rank_moves(catalog: Catalog, scorer: Scorer, state: State, moves: Moves, limit: int, top_k: int) -> int:
    """Shortlist up to `limit` moves, and sort the best `top_k` to the front. Returns the move count."""
    count = shortlist_moves(catalog, state, moves, limit)
    if count <= 1:
        return count
    for first in range(0, count, LANES):
        batch = moves.blocks[first : min(first + LANES, count)]
        compute_features(catalog, state, moves.anchor[0], moves.neighbours, batch, moves.features)
        features = moves.features[: count_active_features(catalog)]
        store(moves.scores, first // LANES, score_moves(scorer, features))
    scores, blocks = moves.scores.flat, moves.blocks
    for rank in range(min(top_k, count)):
        best = rank
        for other in range(rank + 1, count):
            if scores[other] > scores[best]:
                best = other
        blocks[rank], blocks[best] = blocks[best], blocks[rank]
        scores[rank], scores[best] = scores[best], scores[rank]
    return count


@kernel
def run_rollouts(
    catalog: Catalog,
    scorer: Scorer,
    initial_state: State,
    paths: Ints,
    ranks: tuple[int, int],
    shortlist_size: int,
    workspace: Workspace,
    results: Records,
) -> None:
    """Run rollouts from the states that `paths` lead to.

    Args:
        paths: Shape (state, depth); the blocks to place, starting from `initial_state`.
        ranks: The half-open range of each state's moves to try, by rank in a shortlist of `shortlist_size`.
        results: Shape (state, rank). An element that already has a `move_count` is not computed again.
    """
    parent, parent_moves, child, child_moves = workspace
    for path in range(len(paths)):
        count = 0
        # One call of `advance_state` serves the parent and its children, which halves the compilation time.
        for rank in range(ranks[0] - 1, ranks[1]):
            is_child, result = rank >= ranks[0], results[path, max(rank, 0)]
            if is_child:
                if rank >= count:
                    break
                result.block = parent_moves.blocks[rank]
                if result.move_count:
                    continue
                source, state, moves, prefix = (
                    parent,
                    child,
                    child_moves,
                    parent_moves.blocks[rank : rank + 1],
                )
                limit, top_k = MAX_MOVES, 1
            else:
                source, state, moves, prefix = initial_state, parent, parent_moves, paths[path]
                limit, top_k = shortlist_size, ranks[1]
            copy_state(source, state)
            move_count = advance_state(catalog, scorer, state, moves, prefix, is_child, limit, top_k)
            if is_child:
                totals, penalty = child.totals[0], compute_penalty(catalog, child)
                result.objective_value = evaluate_rollout(totals.objective, penalty)
                result.content_hash = totals.content_hash
                result.move_count = totals.placement_count - parent.totals[0].placement_count
                result.is_complete = totals.remaining_box_count == 0 and penalty == 0
            else:
                count = move_count


@inline_kernel
def advance_state(
    catalog: Catalog,
    scorer: Scorer,
    state: State,
    moves: Moves,
    prefix: Ints,
    is_rollout: bool,
    limit: int,
    top_k: int,
) -> int:
    """Place the blocks of `prefix` and, if `is_rollout`, then always the best-scored block.

    Returns the number of the final state's moves, which are ranked as by `_rank_moves`.
    """
    depth = 0
    while find_anchor(catalog, state, moves):
        if depth < len(prefix):
            moves.blocks[0] = prefix[depth]
        else:
            count = _rank_moves(catalog, scorer, state, moves, limit, top_k)
            if not is_rollout:
                return count
        place_block(catalog, state, moves.anchor[0], moves.blocks[0])
        depth += 1
    return 0
