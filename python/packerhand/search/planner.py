"""From a job to a checked plan."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from packerhand.brains import load_policy, load_scorer, select_bundled_model
from packerhand.brains.value_policy import load_value_network, select_value_network
from packerhand.engine.block.handling import Handling
from packerhand.engine.check import assert_feasible
from packerhand.engine.core.records import Bin, Packing, Records
from packerhand.errors import JobError
from packerhand.job.model import Job
from packerhand.job.parcels import resolve_parcel_fields
from packerhand.job.plan import Plan
from packerhand.job.read import JobSource, to_job
from packerhand.search.budget import Budget, read_clock
from packerhand.search.container.beam import run_beam_search
from packerhand.search.container.simplification import LoadSimplifier
from packerhand.search.container.solver import ContainerSolver
from packerhand.search.fleet.box_selection import compute_surrogate_sizes
from packerhand.search.fleet.groups import keep_groups_whole
from packerhand.search.fleet.pallet_arrangement import arrange_pallets
from packerhand.search.fleet.simplification import simplify_plan
from packerhand.search.fleet.solution import IncumbentReporter
from packerhand.search.fleet.solver import solve_fleet
from packerhand.search.instance import FleetInstance, Pattern
from packerhand.search.monitor import Monitor
from packerhand.search.plan_warnings import add_warnings
from packerhand.search.postprocess import list_unplaced, to_loads
from packerhand.search.replanning import PlanSource, repack, replan
from packerhand.search.replanning.hand_edits import LockedPlan
from packerhand.search.settings import Settings

# Reserved from a time limit for assembling and checking the plan.
_RESERVED_SECONDS, _RESERVED_SECONDS_PER_BOX = 1e-3, 1.5e-6
# Of the budget for the search that ignores groups, and of the rest for keeping them whole.
_RELAXED_BUDGET_FRACTION, _GROUP_BUDGET_FRACTION = 0.3, 0.85


def pack(
    job: JobSource,
    *,
    time_limit: float = 2.0,
    effort: float | None = None,
    seed: int = 0,
    threads: int | None = None,
    method: str = "search",
    brain: Path | str | None = None,
    online: bool = False,
    buffer: int | None = None,
    open_containers: int = 1,
    gripper_gap: float = 0.0,
    catalog: JobSource | list[Any] | None = None,
    from_plan: PlanSource | None = None,
    lock_steps: int | None = None,
    around_locked: bool = False,
    monitor: Monitor | None = None,
) -> Plan:
    """The best plan found for a job, which may be a `Job`, a dict or the path of a file.

    The search ends after `time_limit` seconds or, if `effort` is given, after that much work, which gives
    the same plan on any number of threads. With `online`, boxes arrive in the job's order, and each
    decision sees only the next `buffer` of them; see `OnlinePacker` for `open_containers`, `gripper_gap` and
    `catalog`. With `from_plan`, that plan is changed as little as
    possible, and its first `lock_steps` steps in each container not at all. With `around_locked`, only its
    placements with `"locked": true` are kept. Invalid input raises `JobError`.
    """
    settings = Settings(
        time_limit,
        effort,
        seed,
        threads,
        method,
        brain,
        online=online,
        buffer=buffer,
        open_containers=open_containers,
        gripper_gap=gripper_gap,
        catalog=catalog,
    )
    if around_locked:
        if from_plan is None or lock_steps is not None:
            raise JobError("around_locked needs from_plan, and excludes lock_steps", "conflicting_options")
        return Planner(settings).repack_job(to_job(job), from_plan, monitor).plan
    if from_plan is not None:
        return Planner(settings).replan_job(to_job(job), from_plan, lock_steps, monitor)
    if lock_steps is not None:
        raise JobError("lock_steps needs from_plan", "conflicting_options")
    if online:
        from packerhand.search.online.packer import pack_online

        return pack_online(job, settings, monitor)
    return Planner(settings).plan_job(to_job(job), monitor)


class Planner:
    """Plans any number of jobs with the same settings."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        # Each model is read once, so that a file that changes cannot affect a running batch.
        self._load_policy, self._load_scorer = cache(load_policy), cache(load_scorer)
        self._load_value_network = cache(load_value_network)

    def plan_job(self, job: Job, monitor: Monitor | None = None) -> Plan:
        return add_warnings(self._search_plan(job, monitor), self._pack_greedily)

    def finish_order(self, plan: Plan) -> Plan:
        """Add the warnings to a plan of `search.parcels.solver.plan_orders`."""
        return add_warnings(plan, self._pack_greedily)

    def replan_job(
        self, job: Job, previous: PlanSource, lock_steps: int | None, monitor: Monitor | None
    ) -> Plan:
        return replan(
            job, previous, self.settings, lock_steps, monitor, self._bind_search(monitor), self._pack_greedily
        )

    def repack_job(self, job: Job, previous: PlanSource, monitor: Monitor | None) -> LockedPlan:
        return repack(job, previous, self.settings, monitor, self._bind_search(monitor), self._pack_greedily)

    def _bind_search(self, monitor: Monitor | None) -> Callable[[Job], Plan]:
        """The search for a part of a job, whose plans must not reach `monitor.on_plan`."""
        self.validate_model()
        return partial(self._search_plan, monitor=None if monitor and monitor.on_plan else monitor)

    def _pack_greedily(self, job: Job) -> Plan:
        return Planner(replace(self.settings, effort=0))._search_plan(job, None)

    def _search_plan(self, job: Job, monitor: Monitor | None) -> Plan:
        is_search = self.settings.method == "search"
        budget = self._create_budget(job) if is_search else Budget(0, is_time_limit=False)
        if monitor:
            monitor.attach_budget(budget)
        job.reject_missing_values()
        self.validate_model()
        on_plan = monitor.on_plan if monitor else None
        if job.find_parcel_field():
            from packerhand.search.parcels.solver import plan_parcels

            plan = plan_parcels(resolve_parcel_fields(job), budget, self._solve_stage, is_search)
            if on_plan:
                on_plan(plan)
            return plan
        if job.pallets:
            from packerhand.search.pallets.solver import plan_two_stages

            return plan_two_stages(job, budget, self._solve_stage, on_plan)
        return self._solve_stage(job, budget, on_plan)

    def _solve_stage(self, job: Job, budget: Budget, on_plan: Callable[[Plan], None] | None = None) -> Plan:
        """Plan a job without pallets."""
        if any(container.overhang for container in job.containers):
            from packerhand.search.pallets.overhang import plan_with_overhang

            return plan_with_overhang(job, budget, self._solve_stage, on_plan)
        settings, is_search, start_time = self.settings, self.settings.method == "search", read_clock()
        instance, seed = FleetInstance(job), int(settings.seed)
        solver, reporter = ContainerSolver(instance, partial(self._pack_bin, None), use_exact=is_search), None
        if on_plan:
            reporter = IncumbentReporter(
                instance, lambda loads: on_plan(_build_plan(solver, loads, start_time))
            )
        if instance.is_single_container or not any(box.group for box in job.boxes):
            result = solve_fleet(solver, budget, seed, reporter, settings.worker_count)
        else:
            result = solve_fleet(solver, budget.split(_RELAXED_BUDGET_FRACTION), seed, reporter)
            result = keep_groups_whole(solver, result, budget.split(_GROUP_BUDGET_FRACTION), seed)
        if reporter and not reporter.incumbent:
            reporter.report_if_improved(lambda: result.patterns)
        simplifier = LoadSimplifier(solver, self._pack_bin, compute_surrogate_sizes(instance))
        patterns = simplify_plan(simplifier, result.patterns, budget, settings.spread_top_loads)
        patterns = arrange_pallets(solver, patterns) if is_search else patterns
        has_costs = any(container.cost is not None for container in job.containers)
        min_cost = result.min_cost if has_costs else None
        bounds = {"min_containers": result.min_containers, "min_cost": min_cost, "optimal": result.optimal}
        return _build_plan(solver, patterns, start_time, **bounds)

    def validate_model(self) -> None:
        """Raise if `settings.brain` is not a usable model, even if no job turns out to need it."""
        if self.settings.brain is not None:
            is_search = self.settings.method == "search"
            for load in (self._load_scorer, self._load_value_network) if is_search else (self._load_policy,):
                load(self.settings.brain)

    def _pack_bin(
        self,
        handling: Handling | None,
        bin: Bin,
        box_types: Records,
        budget: Budget,
        fixed: Packing | None = None,
    ) -> Packing:
        brain = self.settings.brain
        if self.settings.method == "brain":
            policy = self._load_policy(brain or select_bundled_model(bin, box_types, for_search=False))
            return policy.fill_bin(bin, box_types)
        scorer = self._load_scorer(brain or select_bundled_model(bin, box_types))
        network = select_value_network(brain, bin, box_types, self._load_value_network)
        threads = self.settings.worker_count
        return run_beam_search(bin, box_types, scorer, budget, threads, handling, fixed, network)

    def _create_budget(self, job: Job) -> Budget:
        reserved = _RESERVED_SECONDS + _RESERVED_SECONDS_PER_BOX * sum([box.quantity for box in job.boxes])
        return Budget.from_limits(max(self.settings.time_limit - reserved, 0.0), self.settings.effort)


def _build_plan(solver: ContainerSolver, patterns: list[Pattern], start_time: float, **bounds: Any) -> Plan:
    """Convert `patterns`, the largest and fullest containers first, and assert that the plan is feasible."""
    volumes = solver.instance.container_volumes
    patterns = sorted(patterns, key=lambda pattern: (-volumes[pattern.container_type], -pattern.fill))
    loads = to_loads(solver.instance, patterns)
    plan = Plan(solver.instance.job, loads, list_unplaced(solver, patterns, loads), **bounds)
    assert_feasible(plan)
    return replace(plan, seconds=read_clock() - start_time)
