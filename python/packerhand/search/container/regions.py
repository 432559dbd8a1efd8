"""Ruin and recreate inside a container: empty a region, and pack around the boxes that stay."""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from packerhand.engine.check import sequence_and_repair
from packerhand.engine.core.jit import kernel
from packerhand.engine.core.records import Bin, Ints, Packing, Records, X, Y, Z
from packerhand.engine.objective import evaluate_load
from packerhand.search.budget import Budget
from packerhand.search.instance import Pattern

if TYPE_CHECKING:
    from packerhand.search.container.solver import ContainerSolver

_REGION_FRACTIONS = (0.1, 0.3)  # the range of a region's volume, relative to the bin's
_CROSS_SECTIONS = ((1, 1), (1, 0.5), (0.5, 1))  # fractions of the width and height
_MAX_FILL = 1.001  # emptier loads are chosen more often, and this keeps every weight positive
_CANDIDATE_REGIONS = 4  # of which the emptiest is repacked
_MIN_REGION_WORK, _MIN_ITERATIONS = 4000, 100  # a larger budget gives each region more work
_SETUP_WORK, _SETUP_WORK_PER_BOX = 500, 1


class Subproblem(NamedTuple):
    """The boxes for one container. `box_types` has only the types with a count."""

    container_type: int
    bin: Bin
    box_types: Records
    type_indices: Ints  # of `box_types` in the instance

    @classmethod
    def from_counts(
        cls, solver: ContainerSolver, container_type: int, box_types: Records, box_counts: Ints
    ) -> Subproblem:
        type_indices, candidates = solver.select_candidates(container_type, box_types, box_counts)
        bin = solver.instance.bins[container_type]._replace(anchor_at_back_wall=True)
        return cls(container_type, bin, candidates, type_indices)

    def to_local_types(self, packing: Packing) -> Packing:
        return packing._replace(type_indices=np.searchsorted(self.type_indices, packing.type_indices))

    def to_instance_types(self, packing: Packing) -> Packing:
        return packing._replace(type_indices=self.type_indices[packing.type_indices])


def repack_regions(
    solver: ContainerSolver,
    patterns: list[Pattern],
    box_types: Records,
    box_counts: Ints,
    budget: Budget,
    max_failures: float = np.inf,
) -> list[Pattern]:
    """Add boxes to the loads until they hold all `box_counts`, or `max_failures` regions in a row gain none.

    `box_types` gives the values of the boxes.
    """
    instance, patterns, failure_count = solver.instance, list(patterns), 0
    rng = Random(int(instance.compute_volume(instance.count_boxes(patterns))))
    work = max(_MIN_REGION_WORK, budget.remaining_work / _MIN_ITERATIONS)
    while patterns and budget.remaining and failure_count < max_failures:
        if not (unplaced_counts := box_counts - instance.count_boxes(patterns)).any():
            break
        [index] = rng.choices(range(len(patterns)), [(_MAX_FILL - each.fill) ** 2 for each in patterns])
        pattern = patterns[index]
        available = instance.count_boxes([pattern]) + unplaced_counts * instance.fits[pattern.container_type]
        problem = Subproblem.from_counts(solver, pattern.container_type, box_types, available)
        patterns[index] = _repack_region(solver, pattern, problem, rng, budget.split_work(work))
        failure_count = failure_count + 1 if patterns[index] is pattern else 0
    return patterns


def _repack_region(
    solver: ContainerSolver, pattern: Pattern, problem: Subproblem, rng: Random, budget: Budget
) -> Pattern:
    """Return a better load of the boxes of `problem`, which include those of `pattern`, or `pattern`."""
    bin, box_types = problem.bin._replace(anchor_at_back_wall=rng.random() < 0.5), problem.box_types
    if bin.obstacles and any(pattern.shift):  # its unshifted boxes may lie in an obstacle
        charge_setup_work(budget, pattern)
        return pattern
    packing = problem.to_local_types(pattern.packing)
    objective = evaluate_load(box_types, packing.type_indices)
    fixed = keep_boxes_outside(packing, bin, _select_region(packing, bin, rng))
    packing = solver.base_strategy(bin, box_types, budget, fixed)
    charge_setup_work(budget, pattern)
    if evaluate_load(box_types, packing.type_indices) <= objective:
        return pattern
    packing = problem.to_instance_types(sequence_and_repair(packing, bin, box_types))
    result = solver.balance_load(pattern.container_type, packing)
    is_better = evaluate_load(box_types, problem.to_local_types(result.packing).type_indices) > objective
    return result if is_better else pattern


def charge_setup_work(budget: Budget, pattern: Pattern) -> None:
    """Spend the work of placing the fixed boxes of one region, and of ordering the result."""
    budget.spend(_SETUP_WORK + _SETUP_WORK_PER_BOX * pattern.box_count)


def _select_region(packing: Packing, bin: Bin, rng: Random) -> NDArray[np.bool_]:
    """A mask of the boxes whose centres lie in the emptiest of a few random regions that reach the roof."""
    low, high = packing.corners / bin[:3], (packing.corners + packing.sizes) / bin[:3]
    regions = []
    for _ in range(_CANDIDATE_REGIONS):
        size = np.array((1.0, *rng.choice(_CROSS_SECTIONS)))
        size[X] = rng.uniform(*_REGION_FRACTIONS) / size.prod()
        start = (np.array((rng.random(), rng.random(), 2)) - size / 2).clip(0, 1 - size)
        overlaps = (np.minimum(high, start + size) - np.maximum(low, start)).clip(min=0)
        regions.append((overlaps.prod(axis=1).sum() / size.prod(), start, start + size))
    _, start, end = min(regions, key=lambda region: region[0])
    return ((low + high >= 2 * start) & (low + high <= 2 * end)).all(axis=1)


def keep_boxes_outside(packing: Packing, bin: Bin, is_inside: NDArray[np.bool_]) -> Packing | None:
    """The boxes, if any, that are neither inside a region nor, with gravity, above one that is."""
    is_removed = is_inside.copy()
    if bin.min_support:
        order = packing.corners[:, Z].argsort(kind="stable")
        _mark_boxes_above(packing.corners, packing.corners + packing.sizes, order, is_removed)
    return None if is_removed.all() else packing.select_boxes(np.flatnonzero(~is_removed))


@kernel
def _mark_boxes_above(low: Ints, high: Ints, order: Ints, is_removed: NDArray[np.bool_]) -> None:
    """`order` lists the boxes from the floor up. Its start is overwritten with the removed ones."""
    count, min_x, max_x = 0, np.iinfo(np.int64).max, 0
    for index in order:
        position = count if low[index, X] < max_x and high[index, X] > min_x else 0
        while position and not is_removed[index]:
            position -= 1
            other = order[position]
            overlaps_x = low[index, X] < high[other, X] and low[other, X] < high[index, X]
            is_removed[index] = (
                overlaps_x and low[index, Y] < high[other, Y] and low[other, Y] < high[index, Y]
            )
        if is_removed[index]:
            order[count], min_x, max_x = index, min(min_x, low[index, X]), max(max_x, high[index, X])
            count += 1
