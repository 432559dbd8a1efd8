"""The tree that a beam search explores: it evaluates moves on all threads, and keeps the best packing.

A state is given by its path: the blocks that lead to it from the root.
"""

import math
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np

from packerhand.engine.block.catalog import Catalog
from packerhand.engine.block.fixed_boxes import place_fixed_boxes
from packerhand.engine.block.moves import MAX_MOVES
from packerhand.engine.block.rollout import Workspace, allocate_results, allocate_workspace, run_rollouts
from packerhand.engine.block.state import get_placements, to_packing
from packerhand.engine.block.transitions import create_initial_state
from packerhand.engine.block.value import MoveEstimator, allocate_estimates
from packerhand.engine.core.records import Floats, Ints, Packing, Records
from packerhand.engine.core.scorer import Scorer
from packerhand.search.budget import Budget

MAX_WIDTH_GROWTH = 4  # of a beam, per depth
REPLAY_COST, ESTIMATE_COST = 1 / 3, 2.0  # relative to selecting a move

_FEW_BOX_TYPES = 20  # up to this many, very different states often have the same boxes
_MOVES_PER_TASK = 2000  # amortizes the dispatch to a thread
_ESTIMATES_PER_TASK = 200  # at least the branching, since a task has all moves of its states
# A move with 10 stops was measured at 3.5 times the time of one without, and with 130 stops at 5 times.
_WORK_PER_STOP_DOUBLING = 0.7

_Task = tuple[slice, tuple[int, int]]  # states, and a range of move ranks


class SearchTree:
    """The states of one catalog, from the empty bin or from `fixed` boxes.

    Attributes:
        is_complete: The best packing has every box, and `stops_when_complete` is set.
        move_cost: In budget units, as last measured.
    """

    def __init__(
        self,
        catalog: Catalog,
        scorer: Scorer,
        threads: int = 1,
        fixed: Packing | None = None,
        stops_when_complete: bool = True,
    ) -> None:
        self._root = create_initial_state(catalog)
        self.catalog = catalog = place_fixed_boxes(catalog, self._root, fixed) if fixed else catalog
        self.scorer, self._threads, self._workspaces = scorer, threads, [allocate_workspace(catalog)]
        self.has_few_types = len(catalog.box_types) <= _FEW_BOX_TYPES
        self.best_placements, self._best_objective = get_placements(catalog, self._root), -math.inf
        self.is_complete, self._stops_when_complete = False, stops_when_complete
        self.move_cost = 1.0
        self._work_per_move = max(_WORK_PER_STOP_DOUBLING * math.log2(catalog.stop_count), 1.0)

    def get_best_packing(self) -> Packing:
        return to_packing(self.catalog, self.best_placements)

    def roll_out_root(self, budget: Budget) -> Records:
        """Store the greedy packing, whatever the budget. Returns its result, as an array of one."""
        used_before = budget.used
        results = self._update_incumbent(np.empty((1, 0), np.int64), 0, MAX_MOVES)
        if move_count := int(results["move_count"][0]):
            self._spend_work(budget, move_count, used_before)
        return results

    def roll_out_moves(
        self, paths: Ints, results: Records, shortlist_size: int, rollout_length: float, budget: Budget
    ) -> None:
        """Fill in the elements of `results`, of shape (state, rank), whose `move_count` is 0."""
        is_pending, used_before = results["move_count"] == 0, budget.used
        task_size = max(int(_MOVES_PER_TASK / (rollout_length * is_pending.mean())), 1)

        def run_task(states: slice, ranks: tuple[int, int], workspace: Workspace) -> None:
            self._run_rollouts(paths[states], ranks, shortlist_size, workspace, results[states])

        self._run_tasks(run_task, _split_tasks(len(paths), results.shape[1], task_size), budget)
        work = results["move_count"][is_pending].sum() + len(paths) + paths.size * REPLAY_COST
        self._spend_work(budget, int(work), used_before)
        state, rank = divmod(int(results["objective_value"].argmax()), results.shape[1])
        if results["objective_value"][state, rank] > self._best_objective:
            self._update_incumbent(paths[state : state + 1], rank, shortlist_size)

    def estimate_moves(
        self, estimator: MoveEstimator, paths: Ints, branching: int, shortlist_size: int, budget: Budget
    ) -> Records:
        """Return the estimates of the best `branching` moves of each state."""
        estimates, used_before = allocate_estimates(len(paths), branching), budget.used

        def run_task(states: slice, _ranks: tuple[int, int], workspace: Workspace) -> None:
            estimator.estimate_moves(self._root, paths[states], shortlist_size, workspace, estimates[states])

        self._run_tasks(run_task, _split_tasks(len(paths), branching, _ESTIMATES_PER_TASK), budget)
        work = ESTIMATE_COST * np.count_nonzero(estimates["block"] >= 0)
        self._spend_work(budget, int(work + len(paths) + paths.size * REPLAY_COST), used_before)
        return estimates

    def advance_root(self, paths: Ints) -> Ints:
        """Apply to the root the blocks with which all `paths` start. Returns the rest of the paths."""
        depth = int(np.logical_and.accumulate((paths == paths[0]).all(axis=0)).sum())
        if depth:
            workspace = self._workspaces[0]
            self._run_rollouts(paths[:1, :depth].copy(), (0, 0), MAX_MOVES, workspace, allocate_results(1, 1))
            self._root, self._workspaces[0] = workspace.parent, workspace._replace(parent=self._root)
        return paths[:, depth:].copy()

    def _run_tasks(
        self,
        run_task: Callable[[slice, tuple[int, int], Workspace], None],
        tasks: Sequence[_Task],
        budget: Budget,
    ) -> None:
        """Run the tasks on all threads, until the budget expires."""
        pending, threads = iter(tasks), min(self._threads, len(tasks))

        def run_pending_tasks(workspace: Workspace) -> None:
            for states, ranks in pending:
                if budget.remaining > 0:
                    run_task(states, ranks, workspace)

        self._workspaces += [allocate_workspace(self.catalog) for _ in range(threads - len(self._workspaces))]
        futures = [
            _get_thread_pool(self._threads, os.getpid()).submit(run_pending_tasks, workspace)
            for workspace in self._workspaces[1:threads]
        ]
        run_pending_tasks(self._workspaces[0])
        for future in futures:
            future.result()

    def _spend_work(self, budget: Budget, move_count: int, used_before: float) -> None:
        budget.spend(int(move_count * self._work_per_move))
        self.move_cost = (budget.used - used_before) / move_count

    def _run_rollouts(
        self, paths: Ints, ranks: tuple[int, int], shortlist_size: int, workspace: Workspace, results: Records
    ) -> None:
        run_rollouts(self.catalog, self.scorer, self._root, paths, ranks, shortlist_size, workspace, results)

    def _update_incumbent(self, path: Ints, rank: int, shortlist_size: int) -> Records:
        """Run one rollout on this thread, and store its packing as the best."""
        results, workspace = allocate_results(1, rank + 1), self._workspaces[0]
        self._run_rollouts(path, (rank, rank + 1), shortlist_size, workspace, results)
        result = results[0, rank]
        self._best_objective = result["objective_value"]
        self.is_complete = result["is_complete"] and self._stops_when_complete
        if result["move_count"]:
            self.best_placements = get_placements(self.catalog, workspace.child).copy()
        return results[:, rank]


def get_shortlist_size(branching: int) -> int:
    return -(-branching // MAX_MOVES) * MAX_MOVES


def rank_rollouts(results: Records, values: Floats) -> Ints:
    """Flat indices of the non-terminal moves, by descending value. Repeats of a set of boxes come last."""
    indices = np.flatnonzero((results["block"] >= 0) & (results["move_count"] > 1))
    order = indices[np.argsort(-values.take(indices), kind="stable")]
    is_duplicate = np.ones(len(indices), np.bool_)
    is_duplicate[np.unique(results["content_hash"].take(order), return_index=True)[1]] = False
    return order[np.argsort(is_duplicate, kind="stable")]


def _split_tasks(state_count: int, branching: int, size: int) -> list[_Task]:
    """Tasks of about `size` moves."""
    states_per_task = max(size // branching, 1)
    return [
        (slice(start, start + states_per_task), (rank, min(rank + size, branching)))
        for start in range(0, state_count, states_per_task)
        for rank in range(0, branching, size)
    ]


@cache
def _get_thread_pool(threads: int, _process_id: int) -> ThreadPoolExecutor:
    """Keyed by process ID: if the user's program forks, the child inherits the executor but no threads."""
    return ThreadPoolExecutor(threads - 1, thread_name_prefix="beam")
