"""Remove from the previous loads the surplus boxes, and those that violate a constraint."""

import numpy as np

from packerhand.engine.check import Violation, format_violation
from packerhand.engine.constraints import line_load
from packerhand.engine.core.records import TOLERANCE, Ints, Z, to_bin
from packerhand.errors import JobError
from packerhand.job.plan import Load, Plan
from packerhand.search.replanning.editing import (
    UNKNOWN_TYPE,
    LoadEditor,
    Lock,
    LockedLoad,
    get_usable_bounds,
    select_boxes,
)

_BATCH_DIVISOR = 20  # the balance is recomputed after this fraction of the removals


class _SupportGraph:
    """A load from which boxes are removed. A box is *exposed* if no box rests on it."""

    def __init__(self, editor: LoadEditor, load: Load, lock: Lock) -> None:
        self.editor, self.lock, self.is_locked = editor, lock, lock.compute_mask(load)
        self.load = select_boxes(load, np.arange(len(load.type_indices)))  # a copy
        self.type_indices = self.load.type_indices
        self.supports = editor.find_supports(load)
        self.dependents: list[list[int]] = [[] for _ in self.supports]
        for index, supports in enumerate(self.supports):
            for support in supports:
                self.dependents[support].append(index)
        self.dependent_counts = np.array([len(row) for row in self.dependents], np.int64)
        self.is_kept = np.ones(len(self.supports), np.bool_)

    def to_load(self) -> Load:
        return select_boxes(self.load, self.is_kept)

    def find_unlocked(self) -> Ints:
        """The remaining boxes that may change, last loaded first."""
        return np.flatnonzero(self.is_kept & ~self.is_locked)[::-1]

    def find_exposed(self) -> Ints:
        unlocked = self.find_unlocked()
        return unlocked[self.dependent_counts[unlocked] == 0]

    def collect_dependents(self, index: int) -> list[int]:
        """`index`, and the remaining boxes that rest on it, directly or not."""
        found, frontier = set[int](), {index}
        while frontier:
            found |= frontier
            frontier = {each for box in frontier for each in self.dependents[box] if self.is_kept[each]}
            frontier -= found
        return sorted(found)

    def remove_boxes(self, indices: list[int]) -> None:
        for index in indices:
            if self.is_kept[index]:
                self.is_kept[index] = False
                self.dependent_counts[self.supports[index]] -= 1

    def estimate_removal_costs(self) -> list[float]:
        """For each box, an upper bound of the number of boxes that its removal takes along."""
        costs = [0.0] * len(self.supports)
        for index in np.argsort(-self.load.corners[:, Z]).tolist():
            if self.is_kept[index]:
                costs[index] = 1 + sum(costs[dependent] for dependent in self.dependents[index])
        return costs

    def sort_by_balance_gain(self, candidates: Ints, removed: Ints) -> Ints:
        """Sort `candidates` by how much their removal corrects the imbalance of the load less `removed`."""
        is_kept = self.is_kept & (self.type_indices != UNKNOWN_TYPE)
        is_kept[removed] = False
        shift = self.editor.compute_required_shift(select_boxes(self.load, is_kept))
        if not shift.any():
            return candidates
        weights = self.editor.box_types["weight"][self.type_indices]
        positions = (self.load.corners + self.load.sizes / 2)[:, :Z] @ shift
        moments = weights * (positions - np.average(positions[is_kept], weights=weights[is_kept]))
        return candidates[moments[candidates].argsort(kind="stable")]


def remove_surplus(editor: LoadEditor, loads: list[LockedLoad]) -> list[LockedLoad]:
    """Remove the unlocked boxes that the job no longer has, with as few others as possible."""
    # The last element is that of UNKNOWN_TYPE.
    unknown_count = sum(int((load.type_indices == UNKNOWN_TYPE).sum()) for load, _ in loads)
    surplus = np.append(-editor.count_missing(loads), unknown_count)
    if surplus.max() <= 0:
        return loads
    graphs = [_SupportGraph(editor, *load) for load in loads]
    for graph in reversed(graphs):
        _substitute_missing_boxes(graph, surplus)
    for graph in reversed(graphs):
        _remove_exposed_boxes(graph, surplus)
    covered = []
    for graph_index, graph in enumerate(graphs):
        costs, unlocked = graph.estimate_removal_costs(), graph.find_unlocked()
        indices = unlocked[surplus[graph.type_indices[unlocked]] > 0].tolist()
        covered += [(costs[index], -graph_index, -index) for index in indices]
    for _, negated_graph_index, negated_index in sorted(covered):
        _remove_covered_box(graphs[-negated_graph_index], -negated_index, surplus)
    for graph, (previous, _) in zip(graphs, loads, strict=True):
        if not graph.is_kept.all() and not editor.find_tipping_boxes(previous):
            _remove_tipping_boxes(graph)
    return [LockedLoad(graph.to_load(), graph.lock) for graph in graphs]


def _remove_tipping_boxes(graph: _SupportGraph) -> None:
    """Remove the unlocked boxes that lack the tipping margin, such as one whose counterweight is gone."""
    indices = np.flatnonzero(graph.is_kept)[graph.editor.find_tipping_boxes(graph.to_load())]
    if not graph.is_locked[indices].any():
        graph.remove_boxes(indices.tolist())


def _substitute_missing_boxes(graph: _SupportGraph, surplus: Ints) -> None:
    """Give the placements of surplus boxes to unplaced boxes of the same size."""
    for type_index in np.flatnonzero(surplus < 0).tolist():
        candidates = graph.find_unlocked()
        candidates = candidates[surplus[graph.type_indices[candidates]] > 0]
        for index in candidates[graph.editor.match_sizes(type_index, graph.load.sizes[candidates])]:
            if surplus[type_index] < 0 < surplus[graph.type_indices[index]]:
                surplus[graph.type_indices[index]] -= 1
                surplus[type_index] += 1
                graph.type_indices[index] = type_index


def _remove_exposed_boxes(graph: _SupportGraph, surplus: Ints) -> None:
    while True:
        exposed = graph.find_exposed()
        candidates = exposed[surplus[graph.type_indices[exposed]] > 0]
        if not len(candidates):
            return
        batch_size = 1 + min(int(surplus.clip(0).sum()), len(graph.supports)) // _BATCH_DIVISOR
        for index in graph.sort_by_balance_gain(candidates, candidates[:batch_size])[:batch_size].tolist():
            if surplus[graph.type_indices[index]] > 0:
                surplus[graph.type_indices[index]] -= 1
                graph.remove_boxes([index])


def _remove_covered_box(graph: _SupportGraph, index: int, surplus: Ints) -> None:
    """Move an exposed box of the same size into its placement, or else remove its dependents too."""
    type_index, editor = graph.type_indices[index], graph.editor
    if not graph.is_kept[index] or surplus[type_index] <= 0:
        return
    if graph.dependent_counts[index]:
        exposed = graph.find_exposed()
        exposed_types = graph.type_indices[exposed]
        is_equal = editor.match_sizes(exposed_types, graph.load.sizes[index]) & (exposed_types >= 0)
        if type_index != UNKNOWN_TYPE:
            is_equal &= editor.box_types["stop"][exposed_types] == editor.box_types["stop"][type_index]
        if len(substitutes := exposed[is_equal & (exposed_types != type_index)]):
            graph.type_indices[index] = graph.type_indices[substitutes[0]]
            graph.remove_boxes([int(substitutes[0])])
            surplus[type_index] -= 1
            return
    removed = graph.collect_dependents(index)
    np.subtract.at(surplus, graph.type_indices[removed], 1)
    graph.remove_boxes(removed)
    # The surplus boxes that this exposes go next, since they take no other box along.
    frontier = [support for each in removed for support in graph.supports[each]]
    while frontier:
        index = frontier.pop()
        is_exposed = graph.is_kept[index] and not graph.dependent_counts[index]
        if is_exposed and not graph.is_locked[index] and surplus[graph.type_indices[index]] > 0:
            surplus[graph.type_indices[index]] -= 1
            graph.remove_boxes([index])
            frontier += graph.supports[index]


def repair_load(editor: LoadEditor, locked_load: LockedLoad, number: int, may_shift: bool) -> LockedLoad:
    """Remove unlocked boxes until the load is feasible or empty. `number` is its container's, from 1.

    With `may_shift`, an unbalanced load is shifted where that suffices.
    """
    load, lock = locked_load
    initial_count = len(load.type_indices)
    while len(load.type_indices) and (violations := editor.find_violations(load)):
        if may_shift and (shifted := editor.shift_into_balance(load)):
            return LockedLoad(shifted, lock)
        graph = _SupportGraph(editor, load, lock)
        violating = {index for violation in violations for index in _find_violating_boxes(graph, violation)}
        for index in sorted(violating):
            if graph.is_kept[index] and not graph.is_locked[index]:
                graph.remove_boxes(graph.collect_dependents(index))
        unresolved = [violation for violation in violations if violation.step]
        if graph.is_kept.all() and not unresolved:  # a limit on the weight or its distribution
            exposed = graph.find_exposed()
            exposed = exposed[editor.priorities[graph.type_indices[exposed]].argsort(kind="stable")]
            batch_size = 1 + (initial_count - len(load.type_indices)) // _BATCH_DIVISOR
            graph.remove_boxes(graph.sort_by_balance_gain(exposed, exposed[:0])[:batch_size].tolist())
        if graph.is_kept.all() or not graph.is_kept[graph.is_locked].all():
            violation = (unresolved or violations)[0]._replace(container=number)
            raise make_lock_error(format_violation(Plan(editor.job, (load,) * number), violation))
        load = graph.to_load()
    return LockedLoad(load, lock)


def _find_violating_boxes(graph: _SupportGraph, violation: Violation) -> list[int]:
    """The boxes whose removal reduces `violation`; none if any box may do."""
    load, editor = graph.load, graph.editor
    if violation.step:
        index = violation.step - 1
        if violation.code == "overloaded":
            return graph.collect_dependents(index)[-1:]
        return [violation.other_step - 1 if violation.other_step and graph.is_locked[index] else index]
    if violation.code == "exceeds_clearance":
        is_outside = load.corners + load.sizes > get_usable_bounds(load)[1] + TOLERANCE
        return np.flatnonzero(is_outside.any(axis=1)).tolist()
    if violation.code == "exceeds_line_load":
        bin = to_bin(load.container, editor.rules)
        return line_load.select_boxes_to_remove(bin, editor.make_records(load))
    return []


def make_lock_error(cause: str) -> JobError:
    return JobError(f"the locked boxes cannot be kept: {cause}", "locked_steps_infeasible")
