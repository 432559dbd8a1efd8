"""Search budgets, in seconds or in deterministic units of work."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event, get_ident

from numba.core import event
from numba.core.compiler_lock import global_compiler_lock

from packerhand.engine.core.records import Packing


class _CompilationTimer(event.Listener):
    """Accumulates the time from each compilation until its thread releases Numba's lock.

    That includes saving the kernel, but not loading a cached one.
    """

    def __init__(self) -> None:
        self.thread_id: int | None = None
        self.seconds = self.paused_at = 0.0

    def on_start(self, event: event.Event) -> None:
        if event.kind == "numba:compile":
            self.paused_at, self.thread_id = read_clock(), get_ident()

    def on_end(self, event: event.Event) -> None:
        if self.thread_id == get_ident() and not global_compiler_lock.is_locked():
            self.seconds, self.thread_id = time.perf_counter() - self.paused_at, None


_timer = _CompilationTimer()
event.register("numba:compile", _timer)
event.register("numba:compiler_lock", _timer)


def read_clock() -> float:
    """Seconds on a monotonic clock that excludes compilation time."""
    return time.perf_counter() - _timer.seconds if _timer.thread_id is None else _timer.paused_at


WORK_PER_EFFORT = 1000  # one unit of work is one block selected and placed
SECONDS_PER_WORK = 1e-6  # approximate


@dataclass
class Budget:
    """`limit` seconds if `is_time_limit`, else `limit` units of work.

    Attributes:
        cancelled: Set it to end the search with the best plan so far.
        on_step: The beam search calls it at each depth, with a function that returns its best packing.
            Sub-budgets do not inherit it, since they may be for a section of a bin.
    """

    limit: float
    is_time_limit: bool
    parent: Budget | None = None
    cancelled: Event = field(default_factory=Event)
    work: int = 0
    start_time: float = field(default_factory=read_clock)
    on_step: Callable[[Callable[[], Packing]], None] | None = None

    @classmethod
    def from_limits(cls, time_limit: float, effort: float | None = None) -> Budget:
        return (
            cls(time_limit, is_time_limit=True)
            if effort is None
            else cls(effort * WORK_PER_EFFORT, is_time_limit=False)
        )

    @property
    def used(self) -> float:
        return read_clock() - self.start_time if self.is_time_limit else self.work

    @property
    def remaining(self) -> float:
        return 0.0 if self.cancelled.is_set() else max(self.limit - self.used, 0.0)

    @property
    def remaining_work(self) -> float:
        return self.remaining / SECONDS_PER_WORK if self.is_time_limit else self.remaining

    @property
    def is_root_spent(self) -> bool:
        """Whether the outermost budget has ended, and not only this part of it."""
        return self.parent.is_root_spent if self.parent else not self.remaining

    def spend(self, work: int) -> None:
        self.work += work
        if self.parent:
            self.parent.spend(work)

    def split(self, fraction: float, max_work: float = math.inf) -> Budget:
        """Create a sub-budget with `fraction` of the remainder. Its work is charged to this budget too."""
        max_limit = max_work * SECONDS_PER_WORK if self.is_time_limit else max_work
        return Budget(min(self.remaining * fraction, max_limit), self.is_time_limit, self, self.cancelled)

    def split_work(self, work: float) -> Budget:
        """Create a sub-budget that counts work even under a time limit, for a search that needs that much."""
        return Budget(min(work, self.remaining_work), False, self, self.cancelled)
