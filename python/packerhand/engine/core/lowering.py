"""Translation of kernels to LLVM code, with few instructions for the most frequent operations.

Numba keeps each variable and each array descriptor in memory, and passes a tuple as one argument for each
number in it. Writing, parsing and removing those instructions would take most of the compilation time.
"""

import operator
from collections import Counter
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, lowering, types
from numba.core import ir as numba_ir
from numba.core.cpu import CPUContext
from numba.core.datamodel import models
from numba.extending import register_model
from numba.np import arrayobj

_DATA, _SHAPE = 4, 5  # indices in an array descriptor
_INT64 = ir.IntType(64)
_ONE = _INT64(1)

_Lower: Any = lowering.Lower  # the type stubs lack the private methods
_Context: Any = CPUContext
_Tuple: Any = types.BaseTuple


class _AggregateModel(models.TupleModel):
    """A tuple that is one argument."""

    def get_argument_type(self) -> Any:
        return self.get_value_type()

    def as_argument(self, builder: Any, value: Any) -> Any:
        return value

    from_argument = as_argument


@register_model(types.NamedTuple)
def _create_tuple_model(manager: Any, tuple_type: Any) -> Any:
    """Other packages' tuples keep Numba's calling convention, with which their code may be cached."""
    is_own = tuple_type.instance_class.__module__.startswith("packerhand.")
    return (_AggregateModel if is_own else models.TupleModel)(manager, tuple_type)


class KernelLower(_Lower):
    def _find_singly_assigned_variable(self) -> None:
        """Keep a variable out of memory if its only assignment is lowered before all its uses.

        In SSA form, that assignment dominates them.
        """
        counts, read_names, assigned_late = Counter[str](), set(), set()
        for block in self.blocks.values():
            for statement in block.body:
                names = [variable.name for variable in statement.list_vars()]
                if isinstance(statement, numba_ir.Assign):
                    names.remove(name := statement.target.name)
                    counts[name] += 1
                    if name in read_names or name in names:
                        assigned_late.add(name)
                read_names.update(names)
        self._singly_assigned_vars = {name for name, count in counts.items() if count == 1} - assigned_late
        self._blk_local_varmap: dict[str, Any] = {}

    def pre_block(self, block: Any) -> None:
        """Kernels have no `try` blocks, and no variables to release."""
        self._cur_ir_block = block

    def extract_function_arguments(self) -> Any:
        """Take tuples apart on entry. Code generation would copy a whole one in each block that reads it."""
        self.fnargs = super().extract_function_arguments()
        if not self.fndesc.inline:
            self.fnargs = [_copy_elements(self.builder, value) for value in self.fnargs]
        return self.fnargs


class KernelContext(_Context):
    """Replaces Numba's implementations of array indexing and of loops over ranges."""

    def get_function(self, function: Any, signature: Any, _firstcall: bool = True) -> Any:
        key = getattr(function, "typing_key", function)
        if generate := _select_implementation(key, signature.args):
            return lambda builder, args, loc=None: generate(self, builder, signature, args)
        if key in ("static_getitem", "static_setitem") and isinstance(signature.args[0], types.Array):
            raise NotImplementedError  # as Numba would, after reloading its registries
        return super().get_function(function, signature, _firstcall)

    def get_getattr(self, value_type: Any, name: str) -> Any:
        if isinstance(value_type, types.Record) and name in value_type.fields:
            field_type = value_type.typeof(name)
            if isinstance(field_type, types.NestedArray):
                return _get_array_field
        return super().get_getattr(value_type, name)

    def pair_first(self, builder: Any, pair: Any, pair_type: Any) -> Any:
        return _extract_element(builder, pair, 0)

    def pair_second(self, builder: Any, pair: Any, pair_type: Any) -> Any:
        return _extract_element(builder, pair, 1)


def _select_implementation(function: Any, args: tuple[Any, ...]) -> Callable[..., Any] | None:
    first = args[0] if args else None
    if isinstance(first, types.Array):
        if function is len and first.ndim:
            return _get_length
        if function in (operator.getitem, operator.setitem) and first.layout == "C":
            index_types = _list_index_types(args[1])
            if len(index_types) == first.ndim and all(isinstance(i, types.Integer) for i in index_types):
                return _get_item if function is operator.getitem else _set_item
    if function is range and all(each == types.int64 for each in args):
        return _make_range
    if function == "getiter" and first == types.range_state64_type:
        return _start_range
    return _advance_range if function == "iternext" and first == types.range_iter64_type else None


def _list_index_types(index_type: Any) -> tuple[Any, ...]:
    return tuple(index_type.types) if isinstance(index_type, _Tuple) else (index_type,)


def _extract_element(builder: Any, aggregate: Any, index: int) -> Any:
    """`extract_value`, without an instruction if the element is known."""
    value = aggregate
    while isinstance(value, ir.InsertValue) and len(value.indices) == 1:
        if value.indices[0] == index:
            return value.value
        value = value.aggregate
    if isinstance(value, ir.Constant) and isinstance(value.constant, list):
        return value.constant[index]
    return builder.extract_value(aggregate, index)


def _copy_elements(builder: Any, value: Any) -> Any:
    if not isinstance(value.type, ir.Aggregate):
        return value
    result = value.type(ir.Undefined)
    for index in range(len(value.type)):
        element = _copy_elements(builder, _extract_element(builder, value, index))
        result = builder.insert_value(result, element, index)
    return result


def _get_array_field(context: Any, builder: Any, record_type: Any, record: Any, name: str) -> Any:
    array_type = record_type.typeof(name)
    fields = [None, None, array_type.nitems, array_type.size, None, array_type.shape, array_type.strides]
    item_type = context.get_data_type(array_type.dtype)
    data = cgutils.get_record_member(builder, record, record_type.offset(name), item_type)
    return builder.insert_value(context.get_value_type(array_type)(fields), data, _DATA)


def _get_length(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return _extract_element(builder, _extract_element(builder, args[0], _SHAPE), 0)


def _get_item_pointer(context: Any, builder: Any, signature: Any, array: Any, indices: Any) -> Any:
    shape, offset = _extract_element(builder, array, _SHAPE), None
    for axis, index_type in enumerate(_list_index_types(signature.args[1])):
        is_tuple = isinstance(indices.type, ir.Aggregate)
        index = _extract_element(builder, indices, axis) if is_tuple else indices
        size = _extract_element(builder, shape, axis)
        if not (isinstance(index, ir.Constant) and index.type == _INT64 and index.constant >= 0):
            index = arrayobj.fix_integer_index(context, builder, index_type, index, size)
        offset = index if offset is None else builder.add(builder.mul(offset, size), index)
    return builder.gep(_extract_element(builder, array, _DATA), [offset])


def _get_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    pointer = _get_item_pointer(context, builder, signature, *args)
    return arrayobj.load_item(context, builder, signature.args[0], pointer)


def _set_item(context: Any, builder: Any, signature: Any, args: Any) -> None:
    array_type, _, value_type = signature.args
    pointer = _get_item_pointer(context, builder, signature, *args[:2])
    value = context.cast(builder, args[2], value_type, array_type.dtype)
    arrayobj.store_item(context, builder, array_type, value, pointer)


def _make_range(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    start, stop, step = (_INT64(0), *args, _ONE) if len(args) == 1 else (*args, _ONE)[:3]
    return cgutils.make_anonymous_struct(builder, (start, stop, step))


def _start_range(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """Numba's iterator: pointers to the next value and to the remaining count, with the stop and the step."""
    start, stop, step = (_extract_element(builder, args[0], index) for index in range(3))
    if step is not _ONE:
        return _Context.get_function(context, "getiter", signature)(builder, args)
    value, count = (cgutils.alloca_once(builder, _INT64) for _ in range(2))
    builder.store(start, value)
    builder.store(builder.sub(stop, start), count)
    return cgutils.make_anonymous_struct(builder, (value, stop, step, count))


def _advance_range(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    value_pointer, step, count_pointer = (_extract_element(builder, args[0], index) for index in (0, 2, 3))
    value, count = builder.load(value_pointer), builder.load(count_pointer)
    builder.store(builder.add(value, step, flags=["nsw"]), value_pointer)
    builder.store(builder.sub(count, _ONE, flags=["nsw"]), count_pointer)
    return cgutils.make_anonymous_struct(builder, (value, builder.icmp_signed(">", count, _INT64(0))))
