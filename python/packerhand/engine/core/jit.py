"""Numba decorators for kernels.

Kernels allocate nothing: callers pass in every array. That lets Numba leave out reference counting,
which otherwise dominates both small hot functions and compile time. Their compiler also lacks closures,
comprehensions, `with` and `try`.
"""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

import numba
import numpy as np
from numba import extending
from numba.core import event
from numba.core.ccallback import CFunc
from numba.core.types import unliteral

from packerhand.engine.core.compiler import InlineCompiler, KernelCompiler
from packerhand.engine.core.kernel_cache import KernelCache

_njit: Callable[..., Any] = numba.njit  # its type stubs lack the options below
intrinsic: Callable[..., Callable[..., Any]] = extending.intrinsic  # callers pass no typing context
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

# Numba warns when it compares overloads for two records of which one is a prefix, but picks the exact one.
warnings.filterwarnings("ignore", r"Record\(.* has been considered a subtype")

# For a narrow integer, or a constant that is passed to a kernel: Numba would compile the callee once more.
as_int64 = cast(Callable[[Any], int], np.int64)


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    dispatcher = _njit(nogil=True, pipeline_class=KernelCompiler, **_OPTIONS)(function)
    dispatcher._cache = KernelCache(function)
    return cast(Function, dispatcher)


def compile_callback(signature: Any, function: Callable[..., Any]) -> Any:
    """Compile, at once, a function that kernels call by its `address`. It is cached on disk."""
    callback: Any = CFunc(function, (signature.args, signature.return_type), {}, {"error_model": "numpy"})
    callback._cache = KernelCache(function)
    callback.compile()
    return callback


def inline_kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function that only other compiled functions call."""
    compiled = _njit(forceinline=True, no_cpython_wrapper=True, pipeline_class=InlineCompiler, **_OPTIONS)(
        function
    )
    # Numba would compile a copy for each constant that is passed; inlining folds them in anyway.
    get_call_template = compiled.get_call_template
    compiled.get_call_template = lambda args, keywords: get_call_template(
        tuple(map(unliteral, args)), keywords
    )
    return cast(Function, compiled)


@contextmanager
def on_compile(callback: Callable[[], None]) -> Iterator[None]:
    """Call back once if a kernel is not in the cache and has to be compiled."""
    with event.install_listener("numba:compile", _CompilationListener(callback)):
        yield


class _CompilationListener(event.Listener):
    def __init__(self, callback: Callable[[], None]) -> None:
        self.pending_callbacks = [callback]

    def on_start(self, event: event.Event) -> None:
        if self.pending_callbacks:
            self.pending_callbacks.pop()()

    def on_end(self, event: event.Event) -> None:
        pass
