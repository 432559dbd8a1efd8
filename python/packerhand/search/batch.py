"""Plan many jobs, such as a day's carton orders, in one call.

The engine is imported on first use: a process that only dispatches jobs to workers never imports Numba.
"""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from packerhand.errors import error_context, format_value
from packerhand.job.model import Container, Job
from packerhand.job.parcels import resolve_parcel_fields
from packerhand.job.plan import Load, Plan
from packerhand.job.read import JobSource, to_job
from packerhand.parallel import ChunkedFunction, EmbeddedFile, TaskExecutor, TaskResult, reorder_results
from packerhand.parallel.local import start_cached_workers
from packerhand.search.settings import Settings

if TYPE_CHECKING:
    from packerhand.search.planner import Planner

type Transform[Output] = Callable[[Sequence[Plan], Sequence[str]], list[Output]]  # of plans and their names

DEFAULT_EFFORT = 3.0

# The unit of workload is one order of a few boxes at the default effort.
_BOXES_PER_ORDER = 20
_ORDERS_PER_CHUNK = 250
_MAX_COMPILED_ONLY_BOXES = 15  # with full support, the general search improves under 1% of such orders
_MIN_ORDERS_FOR_WORKERS = 1000  # about the time that a worker takes to import Numba and load the kernels


def pack_many(
    jobs: Mapping[str, JobSource],
    *,
    effort: float | None = None,
    seed: int = 0,
    threads: int | None = None,
    method: str = "search",
    brain: Path | str | None = None,
    ray: str | None = None,
) -> Iterator[tuple[str, Plan]]:
    """Each job's name and plan, in order. If any job is invalid, `JobError` is raised before any is packed.

    Each job gets a small effort and no time limit, so the plans are the same on any number of cores,
    and on the Ray cluster at the address `ray`.
    """
    parsed = {name: _read_job(name, source) for name, source in jobs.items()}
    results = solve_and_map(parsed, Settings(0, effort, seed, threads, method, brain), _serialize_plans, ray)
    pairs = zip(parsed.items(), results, strict=True)
    return ((name, _deserialize_plan(job, result.result())) for (name, job), result in pairs)


def start_workers(settings: Settings, order_count: int) -> None:
    """Let the workers of a batch of about `order_count` orders load the engine, without waiting for them."""
    if order_count >= _MIN_ORDERS_FOR_WORKERS and settings.worker_count > 1:
        worker_count = min(settings.worker_count, order_count // _ORDERS_PER_CHUNK)
        start_cached_workers(worker_count, _import_engine)


def _import_engine() -> None:
    from numba.core.registry import cpu_target

    import packerhand.search.parcels.solver
    import packerhand.search.planner  # noqa: F401

    cpu_target.target_context.refresh()  # the slow part of loading the first kernel


def make_batch_settings(settings: Settings) -> Settings:
    """The settings as they apply to each job of a batch."""
    effort = DEFAULT_EFFORT if settings.effort is None else settings.effort
    return replace(settings, time_limit=0, effort=effort, spread_top_loads=False)


def embed_model_file(settings: Settings) -> EmbeddedFile | None:
    if settings.brain is None:
        return None
    from packerhand.brains.model_file import resolve_model_path

    return EmbeddedFile.from_path(resolve_model_path(settings.brain))


def solve_and_map[Output](
    jobs: Mapping[str, Job],
    settings: Settings,
    transform: Transform[Output],
    ray: str | None = None,
    stop: Event | None = None,
    first_job_context: Callable[[], AbstractContextManager[None]] = nullcontext,
) -> Generator[TaskResult[Output]]:
    """Yield the output of each job, in order. `transform` may run in another process.

    The first job is planned inside `first_job_context()`, in the process that receives it.
    """
    settings = make_batch_settings(settings)
    if settings.brain is not None:
        _create_planner(settings).validate_model()  # an invalid model fails the batch, not one job
    model_file = embed_model_file(settings)

    # Small jobs spend their time in Python, so processes help where threads do not.
    box_count = sum(box.quantity for job in jobs.values() for box in job.boxes)
    workload = max(len(jobs), box_count / _BOXES_PER_ORDER) * max(1, (settings.effort or 0) / DEFAULT_EFFORT)
    is_large = workload >= _MIN_ORDERS_FOR_WORKERS and len(jobs) > 1
    is_parallel = ray is not None or (is_large and settings.worker_count > 1)
    job_settings = replace(settings, brain=None, threads=1 if is_parallel else settings.threads)
    task = _BatchTask(job_settings, model_file, transform, next(iter(jobs), None), first_job_context)
    results = TaskExecutor(ray, settings.threads if is_parallel else 1).run(
        ChunkedFunction(task.plan_small_orders, task.finish_job),
        list(jobs.items()),
        chunk=max(1, round(_ORDERS_PER_CHUNK * len(jobs) / max(workload, 1))),
        lifetime="program",
        stop=stop,
    )
    return _yield_in_order(results)


def _yield_in_order[Output](results: Generator[TaskResult[Output]]) -> Generator[TaskResult[Output]]:
    with closing(results):
        yield from reorder_results(results)


class _PendingJob(NamedTuple):
    """A job that needs the general search."""

    name: str
    job: Job
    plan: Plan | None  # of the compiled search


@dataclass(frozen=True)
class _BatchTask[Output]:
    settings: Settings
    model_file: EmbeddedFile | None
    transform: Transform[Output]
    first_job_name: str | None
    first_job_context: Callable[[], AbstractContextManager[None]]

    def plan_small_orders(self, named_jobs: Sequence[tuple[str, Job]]) -> list[Output | _PendingJob]:
        """Run the compiled search and `transform`, each of which takes a whole chunk."""
        is_applicable = self.settings.method == "search" and self.model_file is None
        if not (
            is_applicable and any(each.loading == "top" for _, job in named_jobs for each in job.containers)
        ):
            return [_PendingJob(name, job, None) for name, job in named_jobs]
        from packerhand.search.budget import WORK_PER_EFFORT
        from packerhand.search.parcels.solver import plan_orders

        effort, planner = self.settings.effort or 0, _get_planner(self.settings, None)
        with self._enter_context(named_jobs[0][0]):
            plans = plan_orders(
                [resolve_parcel_fields(job) for _, job in named_jobs], effort * WORK_PER_EFFORT
            )
        finished = {
            name: planner.finish_order(plan)
            for (name, _), plan in zip(named_jobs, plans, strict=True)
            if plan and not _needs_general_search(plan, effort)
        }
        outputs = iter(self.transform(list(finished.values()), list(finished)))
        return [
            next(outputs) if name in finished else _PendingJob(name, job, plan)
            for (name, job), plan in zip(named_jobs, plans, strict=True)
        ]

    def finish_job(self, entry: Output | _PendingJob) -> Output:
        if not isinstance(entry, _PendingJob):
            return entry
        planner = _get_planner(self.settings, self.model_file)
        with self._enter_context(entry.name):
            plan = planner.plan_job(entry.job)
        if entry.plan:
            from packerhand.search.parcels.reduction import select_better_plan

            plan = select_better_plan(planner.finish_order(entry.plan), plan)
        return self.transform([plan], [entry.name])[0]

    def _enter_context(self, name: str) -> AbstractContextManager[None]:
        return self.first_job_context() if name == self.first_job_name else nullcontext()


def _needs_general_search(plan: Plan, effort: float) -> bool:
    """Whether to try an order again after the compiled search gave `plan`. That takes 100 times as long."""
    from packerhand.search.parcels.solver import has_least_cost

    if plan.optimal or effort > DEFAULT_EFFORT:
        return not plan.optimal
    is_small = plan.job.rules.min_support == 1 and plan.placed <= _MAX_COMPILED_ONLY_BOXES
    return not (is_small or has_least_cost(plan))


@lru_cache(maxsize=1)
def _get_planner(settings: Settings, model_file: EmbeddedFile | None) -> Planner:
    return _create_planner(replace(settings, brain=Path(model_file) if model_file else None))


def _create_planner(settings: Settings) -> Planner:
    from packerhand.search.planner import Planner

    return Planner(settings)


def _read_job(name: str, source: JobSource) -> Job:
    with error_context(f"job {format_value(name)}"):
        return resolve_parcel_fields(to_job(source))


def _serialize_plans(plans: Sequence[Plan], _names: Sequence[str]) -> list[tuple]:
    """Each plan without its job, which would take longer to send between processes than to pack."""
    return [
        (
            _serialize_loads(plan.loads, plan.job.containers),
            _serialize_loads(plan.pallets, plan.job.pallets),
            plan.unplaced,
            plan.seconds,
            plan.min_containers,
            plan.min_cost,
            plan.optimal,
            plan.engine_warnings,
        )
        for plan in plans
    ]


def _serialize_loads(loads: Sequence[Load], containers: Sequence[Container]) -> list[tuple]:
    ids = [container.id for container in containers]
    return [(ids.index(load.container.id), load.type_indices, load.corners, load.sizes) for load in loads]


def _deserialize_plan(job: Job, fields: tuple) -> Plan:
    loads, pallets, *summary = fields
    plan = Plan(job, tuple(Load(job.containers[index], *arrays) for index, *arrays in loads), *summary)
    if not pallets:
        return plan
    return replace(plan, pallets=tuple(Load(job.pallets[index], *arrays) for index, *arrays in pallets))
