"""Type inference for kernels, which resolves each call of a built-in function or operator once.

Numba tries every template of a function at each call site, in each round of inference, and again in lowering.
"""

import copy
import operator
from functools import cache
from typing import Any

from numba.core import types, typing
from numba.core.errors import TypingError
from numba.core.typing.templates import AbstractTemplate
from numba.cpython.builtins import do_minmax
from numba.extending import lower_builtin, models, register_model

_Function: Any = types.Function  # the type stubs lack the private attributes


class _CachedFunction(_Function):
    def __init__(self, templates: tuple[Any, ...]) -> None:
        super().__init__(templates)
        self._results: dict[tuple[Any, ...], Any] = {}

    def get_call_type(self, context: Any, args: Any, kws: Any) -> Any:
        if kws:
            return super().get_call_type(context, args, kws)
        if (args := tuple(args)) not in self._results:
            try:
                self._results[args] = super().get_call_type(context, args, kws)
            except TypingError as error:
                self._results[args] = error
        if isinstance(result := self._results[args], TypingError):
            raise TypingError(str(result))
        return result


register_model(_CachedFunction)(models.OpaqueModel)


def _define_extremum(function: Any, comparison: Any) -> Any:
    """A template for `min` or `max` of numbers. Numba's own compiles a function for each signature."""

    class ExtremumTemplate(AbstractTemplate):
        key = function

        def generic(self, args: Any, kws: Any) -> Any:
            if len(args) > 1 and all(isinstance(each, types.Integer | types.Float) for each in args):
                return self.context.unify_types(*args)(*args)
            return None

    @lower_builtin(function, types.VarArg(types.Number))
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return do_minmax(context, builder, signature.args, args, comparison)

    return ExtremumTemplate


_TEMPLATES = {min: (_define_extremum(min, operator.lt),), max: (_define_extremum(max, operator.gt),)}


@cache
def _to_cached_function(function: Any) -> Any:
    return _CachedFunction((*_TEMPLATES.get(function.typing_key, ()), *function.templates))


class _TypingContext(typing.Context):
    def resolve_value_type(self, value: Any) -> Any:
        value_type = super().resolve_value_type(value)
        return _to_cached_function(value_type) if type(value_type) is types.Function else value_type


def to_kernel_typing_context(context: Any) -> Any:
    """A copy that shares the registered functions."""
    context = copy.copy(context)
    context.__class__ = _TypingContext
    return context
