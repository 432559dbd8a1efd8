"""Restrictions of the block search to loads that are simple for a crew: few steps, and few tipped boxes."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from packerhand.engine.block.blocks import make_grids
from packerhand.engine.constraints.orientation import tabulate_orientations
from packerhand.engine.core.jit import inline_kernel
from packerhand.engine.core.records import Bin, Record, Records, X, Y, Z
from packerhand.engine.objective import compute_handling_penalties

MAX_REACH = 0.55  # as a fraction of the bin's width: 1.3 m in a road or sea container
ANY_COUNT = 1 << 40

_SMALL_GRID_DEPTH = 0.01  # of a slice across the bin with the volume of a small grid, in widths of the bin
_TIER_VOLUME_RATIO = 2.3
_TIPPED_SCORE_FACTOR = 0.05  # so that a tipped grid is shortlisted after the upright ones of its class
_MAX_TIPPED_GRIDS = 3000


class Handling(NamedTuple):
    """The default allows only upright grids that are one step each. A box's last side must be its height.

    Attributes:
        heavy_weight, max_lift_height: A heavier box is not lifted onto anything higher.
        is_dense: Allows composite blocks, and grids that a crew must load in several steps.
        size_tier_count: Grids that are small, and not all of their type, wait for this many tiers of larger
            ones. More tiers give fewer steps and a lower fill.
        max_tipped_count: The maximum box count of a tipped grid.
        tipping_penalty: The fraction of its value that a tipped box loses.
    """

    heavy_weight: float = math.inf
    max_lift_height: float = math.inf
    is_dense: bool = False
    size_tier_count: int = 0
    max_tipped_count: int = 0
    tipping_penalty: float = 0.0


@inline_kernel
def allows_lift(handling: Handling, anchor: Record, block: Record) -> bool:
    if handling.heavy_weight == math.inf:
        return True
    top_layer_z = anchor.corner[Z] + block.size[Z] - block.min_box_extent[Z]
    return top_layer_z <= handling.max_lift_height or block.weight <= handling.heavy_weight * block.box_count


def make_handling_grids(
    bin: Bin, box_types: Records, handling: Handling, max_grids: int, spare_capacity: int
) -> tuple[Records, int]:
    """Like `make_grids`, for the grids that `handling` allows. Their values include the second level."""
    upright, tipped = box_types.copy(), box_types.copy()
    upright["allowed_vertical_axes"] = _find_upright_axes(bin, box_types)
    tipped["allowed_vertical_axes"] &= ~upright["allowed_vertical_axes"]
    tipped["count"] = np.minimum(tipped["count"], handling.max_tipped_count)
    tipped["value"] *= 1 - handling.tipping_penalty
    grids, upright_count = make_grids(bin, upright, max_grids, 0)
    other_grids, tipped_count = make_grids(bin, tipped, _MAX_TIPPED_GRIDS, spare_capacity)
    blocks, grid_count = np.concatenate((grids, other_grids)), upright_count + tipped_count
    grids, is_tipped = blocks[:grid_count], np.arange(grid_count) >= upright_count
    grids["heuristic_score"][is_tipped] *= _TIPPED_SCORE_FACTOR
    grids["value"] -= compute_handling_penalties(box_types, grids["box_count"] * is_tipped)
    _add_size_tiers(grids, bin, box_types, handling.size_tier_count)
    if handling.is_dense:
        return blocks, grid_count
    grids["tier"] = 2 * grids["tier"] + is_tipped if tipped_count else grids["tier"]
    grids = _select_reachable_grids(grids, bin)
    return grids, len(grids)


def _find_upright_axes(bin: Bin, box_types: Records) -> NDArray[np.uint8]:
    """`allowed_vertical_axes` without tipping; unchanged for a type that fits `bin` only when tipped."""
    upright = box_types.copy()
    upright["allowed_vertical_axes"] &= upright["sides"] == upright["sides"][:, Z:]
    sizes, is_allowed = tabulate_orientations(upright)
    fits = (is_allowed & (sizes <= bin[:3]).all(axis=2)).any(axis=1, keepdims=True)
    return np.where(fits, upright["allowed_vertical_axes"], box_types["allowed_vertical_axes"])


def _add_size_tiers(grids: Records, bin: Bin, box_types: Records, tier_count: int) -> None:
    """Gaps then stay empty until the large grids are placed, and take the boxes that those leave."""
    volumes = _SMALL_GRID_DEPTH * bin.width**2 * bin.height * _TIER_VOLUME_RATIO ** np.arange(tier_count)
    is_partial = grids["box_count"] < box_types["count"][grids["type_indices"][:, 0]]
    size_tiers = (tier_count - np.searchsorted(volumes, grids["volume"])) * is_partial
    grids["tier"] = (tier_count + 1) * grids["tier"] + size_tiers


def _select_reachable_grids(grids: Records, bin: Bin) -> Records:
    """The whole walls, and the grids that a crew can reach across."""
    size, box_size = grids["size"], grids["min_box_extent"]
    is_wall = (size + box_size > bin[:3])[:, (Y, Z)].all(axis=1)
    is_deep = size[:, X] > np.maximum(MAX_REACH * bin.width, box_size[:, X])
    size[is_wall & is_deep, Y:] = bin.width, bin.height  # nobody can reach the space beside or above it
    return grids[is_wall | ~is_deep]
