"""Kernels compute what Python does, although their compiler replaces parts of Numba's."""

import math
from typing import NamedTuple

import numpy as np
import pytest
from numba import typeof
from numba.core.datamodel import default_manager
from numba.core.errors import TypingError

from packerhand.engine.core.jit import inline_kernel, kernel
from packerhand.engine.core.records import Bin

RECORD = np.dtype([("flag", np.uint8), ("size", np.int32, 3)], align=True)


@kernel
def summarize_ranges(start, stop, step):
    total, last = 0, -99
    for last in range(start, stop):
        for inner in range(last):
            total += inner
    for value in range(start, stop, step):
        total = 3 * total + value
    return total, last


@inline_kernel
def read_size(bin, record, axis):
    return bin.length * record.size[axis] + record.size[-1] + len(record.size)


@kernel
def write_cell(bin, records, table, row, column):
    table[row, column] = read_size(bin, records[row], column) + table[0, -1] + bin.is_door_loaded


@kernel
def find_extremes(a, b, c):
    return min(a, b, c), max(a, b, c), max(b, -7)


@pytest.mark.parametrize("bounds", [(0, 5, 1), (-2, 7, 3), (4, 4, 1), (6, 1, 1), (6, -3, -2)])
def test_loops_over_ranges_match_python(bounds):
    assert summarize_ranges(*bounds) == summarize_ranges.py_func(*bounds)


@pytest.mark.parametrize(("row", "column"), [(0, 1), (1, 0), (-1, -2), (-2, 2)])
def test_indexing_of_arrays_and_record_fields_matches_numpy(row, column):
    records, table = np.array([(1, (2, 3, 5)), (0, (7, 11, 13))], RECORD), np.arange(6.0).reshape(2, 3)
    expected, size = table.copy(), records["size"][row]
    expected[row, column] = 100 * size[column] + size[2] + 3 + 2 + 1
    write_cell(Bin(100, 1, 1), records, table, row, column)
    assert table.tolist() == expected.tolist()


@pytest.mark.parametrize("numbers", [(1.5, 2, 0.5), (1.5, -9, math.nan), (2.5, 2, 3.5)])
def test_min_and_max_of_mixed_numbers_match_python(numbers):
    assert find_extremes(*numbers) == find_extremes.py_func(*numbers)


def test_invalid_kernel_is_rejected_at_each_call():
    for _ in range(2):
        with pytest.raises(TypingError):
            kernel(lambda number: len(number))(1)


def test_tuples_of_other_packages_keep_their_calling_convention():
    class Point(NamedTuple):
        x: int
        y: float

    assert len(default_manager[typeof(Point(1, 2.0))].get_argument_type()) == 2
    assert not isinstance(default_manager[typeof(Bin(1, 1, 1))].get_argument_type(), tuple)
