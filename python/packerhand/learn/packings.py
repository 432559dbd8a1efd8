"""The fill of an episode's packing, and its conversion to a load that the writers can draw."""

import numpy as np

from packerhand.engine.core.records import Bin, Packing
from packerhand.job.model import Container
from packerhand.job.plan import Load

_BIN_LENGTH = 100


def compute_fill(packing: Packing, bin: Bin) -> float:
    return float(packing.sizes.prod(axis=1, dtype=np.float64).sum() / bin.volume)


def to_scaled_load(bin: Bin, packing: Packing, container_id: str = "bin") -> Load:
    """An episode's grid has no unit, so the bin gets the length `_BIN_LENGTH`."""
    scale = _BIN_LENGTH / bin.length
    length, width, height = (scale * side for side in bin[:3])
    container = Container(id=container_id, length=length, width=width, height=height, loading="top")
    corners, sizes = (scale * each.astype(float) for each in (packing.corners, packing.sizes))
    return Load(container, packing.type_indices, corners, sizes)
