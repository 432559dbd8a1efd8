"""The limits on a stack of one box type, for code that is not compiled. Each is infinite if nothing binds.

They are the array forms of the hooks `limit_grid_boxes` and `limit_grid_layers`.
"""

from typing import Any

import numpy as np

from packerhand.engine.core.records import WEIGHT_EPSILON, Floats, Records


def count_boxes_within(weight_limit: Any, weights: Any) -> Floats:
    """How many boxes of each weight weigh at most `weight_limit` together. The arguments are broadcast."""
    with np.errstate(divide="ignore"):
        return np.floor((np.maximum(weight_limit, 0) + WEIGHT_EPSILON) / weights)


def count_max_layers(box_types: Records) -> Floats:
    """The most boxes in one column of each type, by `max_load` and `floor_only`."""
    is_single = (box_types["max_load"] == 0) | (box_types["floor_only"] != 0)
    return np.where(is_single, 1.0, 1 + count_boxes_within(box_types["max_load"], box_types["weight"]))
