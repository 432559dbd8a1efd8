"""Mixed top-loaded loads with partial support: repeated beam searches, box by box, on the pile engine.

The block engine stacks nothing on an overhang and bridges no gap, so it leaves partial support mostly unused.
"""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np

from packerhand.engine.check import sequence_and_repair
from packerhand.engine.core.records import Bin, Floats, Ints, Packing, Records, Z
from packerhand.engine.objective import compute_priority_weight, evaluate_load
from packerhand.engine.pile.moves import apply_moves, list_moves, score_moves
from packerhand.engine.pile.state import MOVE, Beam, create_beam, create_problem, create_workspace, to_packing
from packerhand.search.budget import Budget
from packerhand.search.container.strategies import PackingStrategy

_MAX_BOX_TYPES, _MAX_EXPECTED_BOXES, _MAX_BOXES = 120, 150, 300  # the last two in one load
_MIN_WORK = 10_000  # with less, the block search gets the whole budget
_BLOCK_BUDGET_FRACTION, _TRIAL_BUDGET_FRACTION = 0.1, 0.4

_FIRST_WIDTH, _USEFUL_WIDTH, _MAX_WIDTH, _WIDTH_GROWTH = 3, 24, 400, 8
_MIN_PASSES, _MAX_PASSES = 10, 30  # from the empty floor; the former sets the width
_REBUILDS_PER_PASS, _KEPT_FRACTIONS = 2, (0.4, 0.8)
_MAX_MOVES_PER_PILE = 1000  # on average
_SCORED_MOVES_PER_PILE, _SHORTLIST_FACTOR, _MAX_MOVES_PER_KEY = 6, 4, 3
_LEVEL_RANGE = 0.6  # in mean heights
_WORK_PER_DEPTH, _WORK_PER_SCORED_MOVE, _MOVES_PER_WORK = 20, 2, 16

_BONUS = 0.25  # a box's gain exceeds its volume by this fraction
_BONUS_NOISE, _BONUS_CORRECTION = 0.08, 1.15  # the sigma of each step, and the factor for a type left out


def pack_pile(base: PackingStrategy, bin: Bin, box_types: Records, budget: Budget) -> Packing:
    """A `PackingStrategy` that races `base` and the pile search, for a `bin` that `allows_piles`."""

    def run_base(sub_budget: Budget) -> tuple[Packing, bool]:
        """Also returns whether repair removed boxes, as for the tipping margin that every pile has."""
        sub_budget.on_step = budget.on_step
        packing = base(bin, box_types, sub_budget)
        repaired = sequence_and_repair(packing, bin, box_types)
        return repaired, len(repaired.type_indices) < len(packing.type_indices)

    def evaluate_packing(packing: Packing) -> tuple[float, float]:
        return evaluate_load(box_types, packing.type_indices)

    if not _can_search_piles(bin, box_types):
        return base(bin, box_types, budget)
    has_budget = budget.remaining_work >= _MIN_WORK
    blocks, is_reduced = run_base(budget.split(_BLOCK_BUDGET_FRACTION if has_budget else 1))
    if len(blocks.type_indices) in (0, box_types["count"].sum()) or not (has_budget or is_reduced):
        return blocks
    best, min_remaining = blocks, (1 - _TRIAL_BUDGET_FRACTION) * budget.remaining
    for pile in _PileSearch(bin, box_types, budget).generate_piles():
        best = max(best, pile, key=evaluate_packing)
        if budget.on_step:
            budget.on_step(partial(Packing, *best))
        if evaluate_packing(pile) < evaluate_packing(blocks) and budget.remaining < min_remaining:
            break
    if best is blocks and budget.remaining:
        return max(best, run_base(budget.split(1))[0], key=evaluate_packing)
    return best


def _can_search_piles(bin: Bin, box_types: Records) -> bool:
    """Mixed boxes of one stop, few enough to place singly, and none so thin that it could hide a contact."""
    counts, sides = box_types["count"], box_types["sides"]
    load_count = max(float(counts @ sides.prod(axis=1, dtype=np.float64)) / bin.volume, 1)
    return bool(
        1 < len(box_types) <= _MAX_BOX_TYPES
        and counts.sum() <= _MAX_EXPECTED_BOXES * load_count
        and sides.min() > bin.height_tolerance
        and not np.ptp(box_types["stop"])
    )


class _PileSearch:
    def __init__(self, bin: Bin, box_types: Records, budget: Budget) -> None:
        self.counts, self.budget = box_types["count"], budget
        volumes, values = box_types["sides"].prod(axis=1, dtype=np.float64), box_types["value"]
        max_box_count = int(min(self.counts.sum(), bin.volume / volumes.min(), _MAX_BOXES))
        self.problem = create_problem(bin, box_types, max_box_count)
        self.workspace = create_workspace(self.problem)
        self.objectives = values + compute_priority_weight(box_types) * box_types["priority"]
        ranks = np.unique(box_types["priority"], return_inverse=True)[1]
        self.gains = (
            values * (self.counts @ volumes) / (self.counts @ values) * (1 + ranks / max(int(ranks.max()), 1))
        )

    def generate_piles(self) -> Iterator[Packing]:
        """The best pile so far after each pass, until it has all boxes.

        Passes from the empty floor alternate with passes that rebuild the top of the best pile.
        A box type that the former leave out gets a larger bonus, so that it goes lower in the next.
        """
        budget, rng, width = self.budget, np.random.default_rng(0), _FIRST_WIDTH
        bonuses, max_pass_cost = np.full(len(self.counts), _BONUS), budget.remaining / _MIN_PASSES
        best = empty = self.problem.templates[:0]
        for index in range(_MAX_PASSES):
            start = budget.used
            pile = self._run_beam(empty, self.gains * (1 + bonuses), width, is_abortable=index > 0)
            unit_cost = max(budget.used - start, 1e-9) / width
            target_width = max(max_pass_cost / unit_cost, min(_USEFUL_WIDTH, budget.remaining / unit_cost))
            is_widest = width * 2 > (target_width := min(target_width, _MAX_WIDTH))
            best = max(pile, best, key=self._evaluate_pile)
            for _ in range(_REBUILDS_PER_PASS if is_widest else 0):
                if len(best) == self.counts.sum():
                    break
                base = best[: int(rng.uniform(*_KEPT_FRACTIONS) * len(best))]
                gains = self.gains * (1 + rng.uniform(0, 2 * _BONUS, len(bonuses)))
                best = max(self._run_beam(base, gains, width), best, key=self._evaluate_pile)
            yield to_packing(best)
            if len(best) == self.counts.sum() or not budget.remaining:
                return
            is_left_out = self._count_remaining_boxes(pile) > 0
            bonuses *= _BONUS_CORRECTION ** (is_left_out - is_left_out.mean())
            bonuses *= rng.lognormal(0, _BONUS_NOISE, len(bonuses))
            width = max(int(min(width * _WIDTH_GROWTH, target_width)), _FIRST_WIDTH)

    def _evaluate_pile(self, boxes: Records) -> float:
        return float(self.objectives[boxes["type"]].sum())

    def _count_remaining_boxes(self, boxes: Records) -> Ints:
        return self.counts - np.bincount(boxes["type"], minlength=len(self.counts))

    def _run_beam(self, base: Records, gains: Floats, width: int, is_abortable: bool = True) -> Records:
        """Extend the pile `base`. Returns the boxes of the best pile at any depth."""
        problem, moves = self.problem, np.empty(_MAX_MOVES_PER_PILE * (width + 4), MOVE)
        beam, children, pile_count = create_beam(problem, width), create_beam(problem, width), 1
        beam.boxes[0, : len(base)], beam.remaining_counts[0] = base, self._count_remaining_boxes(base)
        best, min_loss = base, math.inf
        for depth in range(len(base), len(problem.all_indices)):
            if is_abortable and not self.budget.remaining:
                break
            for level_range in (_LEVEL_RANGE * problem.mean_height, problem.size[Z]):
                move_count = list_moves(
                    problem, beam, pile_count, depth, gains, level_range, self.workspace, moves
                )
                self.budget.spend(_WORK_PER_DEPTH + move_count // _MOVES_PER_WORK)
                if child_count := self._fill_beam(beam, depth, gains, moves[:move_count], children):
                    break
            else:
                break
            beam, children, pile_count = children, beam, child_count
            losses = (beam.remaining_counts[:pile_count] * self.objectives).sum(axis=1)
            if losses.min() < min_loss:
                best, min_loss = beam.boxes[losses.argmin(), : depth + 1].copy(), losses.min()
        return best

    def _fill_beam(self, beam: Beam, depth: int, gains: Floats, moves: Records, children: Beam) -> int:
        """Score the moves with the best estimates, and apply those with the best scores."""
        width, count = len(children.scores), 0
        batch_size = _SCORED_MOVES_PER_PILE * (width + 1)
        order = _rank_moves(moves, _SHORTLIST_FACTOR * batch_size)
        for start in range(0, len(order), batch_size):
            batch = moves.take(order[start : start + batch_size])
            score_moves(self.problem, beam, depth, gains, self.workspace, batch)
            self.budget.spend(_WORK_PER_SCORED_MOVE * len(batch))
            batch = batch.take((-batch["score"]).argsort(kind="stable"))
            count = apply_moves(self.problem, beam, depth, self.workspace, batch, children, count)
            if 2 * count > width:
                break
        return count


def _rank_moves(moves: Records, max_count: int) -> Ints:
    """The indices of about `max_count` moves with the best estimates. Surplus moves of one key go last."""
    costs = -moves["estimate"]
    max_cost = np.partition(costs, max_count)[max_count] if len(costs) > max_count else math.inf
    indices = np.flatnonzero(costs <= max_cost)
    indices = indices[costs[indices].argsort(kind="stable")]
    keys = moves["key"][indices]
    by_key, is_surplus = keys.argsort(kind="stable"), np.zeros(len(indices), np.bool_)
    is_surplus[by_key[_MAX_MOVES_PER_KEY:]] = (
        keys[by_key[_MAX_MOVES_PER_KEY:]] == keys[by_key[:-_MAX_MOVES_PER_KEY]]
    )
    return np.concatenate((indices[~is_surplus], indices[is_surplus]))
