"""Parts of a job, which the special solvers give to the ordinary search."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from packerhand.job.model import Box, Container, Job
from packerhand.job.plan import Load, Plan
from packerhand.search.budget import Budget

Solve = Callable[[Job, Budget], Plan]  # the ordinary search


def copy_with_quantities(boxes: Sequence[Box], quantities: Iterable[int]) -> tuple[Box, ...]:
    pairs = zip(boxes, quantities, strict=True)
    return tuple(box.model_copy(update={"quantity": quantity}) for box, quantity in pairs)


def list_available_types(types: Sequence[Container], loads: Iterable[Load]) -> tuple[Container, ...]:
    """The container or pallet `types` that `loads` do not use up, each with its remaining `count`."""
    used_counts = Counter(load.container.id for load in loads)
    return tuple(
        each.model_copy(update={"count": each.count and each.count - used_counts[each.id]})
        for each in types
        if each.count is None or each.count > used_counts[each.id]
    )


def restore_containers(loads: Iterable[Load], types: Sequence[Container]) -> list[Load]:
    """Give each of `loads` the one of `types` that has its container's id."""
    by_id = {each.id: each for each in types}
    return [replace(load, container=by_id[load.container.id]) for load in loads]
