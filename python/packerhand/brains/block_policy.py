"""Greedy packing with the complete network of a model."""

from functools import lru_cache
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Protocol

from packerhand.brains import sensors
from packerhand.brains.model_file import (
    BUNDLED_BLOCK_MODELS,
    get_file_signature,
    get_policy_class_name,
    read_model,
    resolve_model_path,
)
from packerhand.brains.observation import BOXES_INPUT, BOXES_SHAPE, BlockObserver, BoxSetObserver
from packerhand.brains.onnx_session import OnnxSession
from packerhand.brains.scorer import load_scorer
from packerhand.brains.value_policy import ValuePolicy, load_value_network
from packerhand.engine.core.records import Bin, Packing, Records

if TYPE_CHECKING:
    import onnx


class PackingPolicy(Protocol):
    """A thread-safe policy for any packing task."""

    def fill_bin(self, bin: Bin, box_types: Records) -> Packing:
        """Run one greedy pass that satisfies the constraints of the bin and its boxes."""


class BlockPolicy:
    """The policy of the block task. A subclass with more sensors overrides both class attributes."""

    observer_class: type[BlockObserver] = BlockObserver
    shapes: sensors.InputShapes = sensors.INPUT_SHAPES

    def __init__(self, path: Path, model: onnx.ModelProto | None = None) -> None:
        self._network = OnnxSession(path, model, self.shapes)

    def fill_bin(self, bin: Bin, box_types: Records, joins: bool = True) -> Packing:
        """Apply the best move until none remains. Training uses no composite blocks."""
        episode, inputs = self.observer_class(bin, box_types, joins), self._network.create_inputs()
        observations = [inputs[name][0] for name in self.shapes if name != sensors.MASK_INPUT]
        while not episode.is_done:
            episode.observe(*observations)
            inputs[sensors.MASK_INPUT][0] = inputs[sensors.MOVES_INPUT][0, :, -1]
            (move,) = self._network.run([sensors.BEST_OUTPUT], inputs)
            if move.size != 1 or move.item() not in range(len(episode.simulator.move_features)):
                raise self._network.make_model_error("it chose a move that is masked")
            episode.simulator.step(move.item())
        return episode.simulator.to_packing()


class BoxSetPolicy(BlockPolicy):
    observer_class = BoxSetObserver
    shapes = sensors.INPUT_SHAPES | {BOXES_INPUT: BOXES_SHAPE}


def load_policy(name: Path | str) -> PackingPolicy:
    """Load a model file, or the bundled model of that name."""
    path = resolve_model_path(name)
    return _load_cached_policy(path, get_file_signature(path))


@lru_cache(maxsize=8)
def _load_cached_policy(path: Path, _signature: tuple[int, ...]) -> PackingPolicy:
    if network := load_value_network(path):
        return ValuePolicy(load_scorer(path), network)
    if path in BUNDLED_BLOCK_MODELS:  # validation would import onnx
        return BlockPolicy(path)
    model = read_model(path)
    policy: PackingPolicy = resolve_name(get_policy_class_name(model, path))(path, model)
    return policy
