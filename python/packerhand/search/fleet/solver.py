"""The multi-container search: construction, column generation, elimination, then ruin and recreate."""

from typing import NamedTuple

from packerhand.search.budget import Budget
from packerhand.search.container.solver import PARTIAL_LOAD_FILL, ContainerSolver
from packerhand.search.fleet import construction
from packerhand.search.fleet.bounds import OptimalityProver
from packerhand.search.fleet.box_selection import estimate_fleet_size, select_boxes_greedily
from packerhand.search.fleet.column_generation import run_column_generation
from packerhand.search.fleet.construction import (
    LARGE_LOAD_BOXES,
    MANY_CONTAINERS,
    SearchContext,
    SequentialPacker,
)
from packerhand.search.fleet.elimination import eliminate_containers
from packerhand.search.fleet.pile_repacking import repack_piles
from packerhand.search.fleet.ruin_recreate import RuinRecreateIteration
from packerhand.search.fleet.solution import IncumbentReporter, Solution
from packerhand.search.instance import FleetInstance, Pattern

_COMPACTION_BUDGET_FRACTION = 0.05  # reserved for each expected partial load
# Reserved for each container if loads are large and the boxes may all fit, and the bounds of the total.
_SIMPLIFICATION_BUDGET_FRACTION, _MIN_SIMPLIFICATION_FRACTION, _MAX_SIMPLIFICATION_FRACTION = 0.025, 0.1, 0.25
_MAX_COLUMN_GENERATION_BOX_TYPES = 40
_COLUMN_GENERATION_BUDGET_FRACTION = 0.5
_PRICING_BUDGET_FRACTION = 0.8  # of that
_MAX_RESIDUAL_WORK = 50_000  # for the boxes that column generation leaves
_MIN_REMAINING_BUDGET_FRACTION = 0.01  # for another iteration
_CHECK_SECONDS_PER_CONTAINER = 60e-6  # reserved in addition to the time for each box
_MAX_NON_IMPROVING_ITERATIONS = 400


class FleetResult(NamedTuple):
    patterns: list[Pattern]
    min_containers: int
    min_cost: float
    optimal: bool


def solve_fleet(
    solver: ContainerSolver,
    budget: Budget,
    seed: int,
    reporter: IncumbentReporter | None = None,
    thread_count: int = 1,
) -> FleetResult:
    """Select and load the best containers found within `budget`."""
    instance = solver.instance
    if not len(instance.box_types):
        return FleetResult([], 0, 0.0, optimal=True)
    if len(instance.bins) > 1 and (result := _try_single_container(solver, budget)):
        return result
    context = SearchContext(solver, seed, thread_count)
    prover = OptimalityProver(solver, context.bounds)
    solver.on_progress = reporter.report_if_improved if reporter and instance.is_single_container else None
    solution = _run_search(context, prover, budget, reporter)
    solver.on_progress = None
    # The incumbent depends on timing, so a deterministic search does not use it.
    if reporter and reporter.incumbent and (budget.is_time_limit or budget.cancelled.is_set()):
        solution = solution.select_better(instance, reporter.incumbent.patterns)
    return FleetResult(solution.patterns, *prover.compute_lower_bounds(solution), prover.is_optimal(solution))


def _try_single_container(solver: ContainerSolver, budget: Budget) -> FleetResult | None:
    """Fast path for carton orders: all boxes fit the cheapest container that is not proved infeasible."""
    instance, box_counts = solver.instance, solver.instance.box_counts
    for container_type in instance.find_candidate_container_types(box_counts):
        if instance.costs[container_type] > 2 * min(instance.costs):  # two containers might be cheaper
            break
        if pattern := solver.solve_feasibility(container_type, box_counts, budget.split(0)):
            return FleetResult([pattern], 1, instance.costs[container_type], optimal=True)
        if container_type not in solver.get_infeasible_container_types(box_counts):
            break
    return None


def _run_search(
    context: SearchContext, prover: OptimalityProver, total_budget: Budget, reporter: IncumbentReporter | None
) -> Solution:
    instance, box_counts, budget = context.instance, context.instance.box_counts, total_budget

    def report_solution(solution: Solution) -> None:
        if reporter:
            reporter.report_if_improved(lambda: solution.patterns)

    capacity, payload = instance.compute_capacity(instance.container_counts)
    if is_overweight := instance.compute_weight(box_counts) > payload:
        box_counts = select_boxes_greedily(instance, box_counts, capacity, payload)
    volume = instance.compute_volume(box_counts)
    if not instance.is_single_container or volume < PARTIAL_LOAD_FILL * capacity:
        budget = total_budget.split(1 - _compute_reserved_fraction(instance))

    preferred_counts = box_counts if is_overweight and volume < capacity else None
    solution = construction.construct_initial_solution(context, budget, preferred_counts, reporter)
    report_solution(solution)
    if total_budget.is_time_limit:
        seconds = _CHECK_SECONDS_PER_CONTAINER * len(solution.patterns)
        total_budget.limit, budget.limit = (max(each.limit - seconds, 0.0) for each in (total_budget, budget))
    if _has_repeated_patterns(solution) and budget.remaining and not prover.is_optimal(solution):
        solution = _recombine_patterns(context, solution, budget.split(_COLUMN_GENERATION_BUDGET_FRACTION))
    if not instance.is_single_container:
        report_solution(solution := repack_piles(context, prover, solution, budget))
    if not prover.is_optimal(solution):
        for improved in eliminate_containers(context, solution, budget):
            report_solution(solution := improved)
    failure_count = 0
    while budget.remaining > _MIN_REMAINING_BUDGET_FRACTION * budget.limit:
        if failure_count >= _MAX_NON_IMPROVING_ITERATIONS or prover.is_optimal(solution):
            break
        previous, solution = solution, RuinRecreateIteration(context, solution, budget, failure_count).run()
        failure_count = failure_count + 1 if solution.objective[:2] == previous.objective[:2] else 0
        report_solution(solution)
    return solution


def _compute_reserved_fraction(instance: FleetInstance) -> float:
    """Of the budget, for the second level of the objective."""
    by_volume, by_weight = estimate_fleet_size(instance)
    container_count = min(by_weight, sum(instance.container_counts), MANY_CONTAINERS)
    # The last load is partial, or every load if the payload is binding.
    fraction = _COMPACTION_BUDGET_FRACTION * (max(container_count, 1) if by_weight > by_volume else 1)
    if instance.box_counts.sum() > LARGE_LOAD_BOXES * by_volume and not instance.exceeds_capacity():
        simplification = min(_SIMPLIFICATION_BUDGET_FRACTION * by_volume, _MAX_SIMPLIFICATION_FRACTION)
        return max(fraction, simplification, _MIN_SIMPLIFICATION_FRACTION)
    return fraction


def _has_repeated_patterns(solution: Solution) -> bool:
    """Whether all boxes are placed, in so many containers that an optimal solution repeats patterns."""
    type_count = len(solution.unplaced_counts)
    has_few_types = type_count <= _MAX_COLUMN_GENERATION_BOX_TYPES and type_count + 2 < len(solution.patterns)
    return has_few_types and not solution.unplaced_counts.any()


def _recombine_patterns(context: SearchContext, solution: Solution, budget: Budget) -> Solution:
    instance, box_types = context.instance, context.instance.box_types.copy()
    packer = SequentialPacker(context, box_types, instance.box_counts, instance.container_counts)
    distinct = {id(pattern): pattern for pattern in solution.patterns}
    patterns = run_column_generation(packer, list(distinct.values()), budget.split(_PRICING_BUDGET_FRACTION))
    patterns += packer.pack_containers(budget.split(1, _MAX_RESIDUAL_WORK)) or []
    return solution.select_better(instance, patterns)
