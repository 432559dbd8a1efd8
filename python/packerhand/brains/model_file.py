"""The model file: self-contained ONNX that records its task, format and observation version.

`onnx` is imported inside functions, because importing it takes longer than packing a small job.
"""

import stat
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from packerhand.engine.block.features import OBSERVATION_VERSION
from packerhand.engine.classic.config import OBSERVATION_VERSION as CLASSIC_VERSION
from packerhand.engine.constraints import load_bearing, payload, unloading_order
from packerhand.engine.core.records import Bin, Records
from packerhand.engine.online import feature_layout as online_layout
from packerhand.errors import JobError, ModelError
from packerhand.files import atomic_write

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

BLOCKS = "blocks"
ONLINE = "online"


class PolicySpec(NamedTuple):
    observation_version: int
    policy_class: str | None  # `module:Class` of a `PackingPolicy(path, model)`; None if it cannot fill a bin
    earlier_versions: tuple[int, ...] = ()  # observation versions that the task's loader also accepts


def is_custom_task(name: str) -> bool:
    """Whether `name` is a `module:attribute`. Reading a model never imports the module that it names."""
    return ":" in name


class _PolicySpecs(dict[str, PolicySpec]):
    def __missing__(self, task: str) -> PolicySpec:
        """Other tasks have no packing policy. The row scorer of a custom task reads the block features."""
        return PolicySpec(OBSERVATION_VERSION if is_custom_task(task) else 1, None)


POLICY_SPECS = _PolicySpecs(
    {
        BLOCKS: PolicySpec(OBSERVATION_VERSION, "packerhand.brains.block_policy:BlockPolicy"),
        "blocks_and_boxes": PolicySpec(OBSERVATION_VERSION, "packerhand.brains.block_policy:BoxSetPolicy"),
        **dict.fromkeys(
            ("classic", "hybrid", "cooperating"),
            PolicySpec(
                CLASSIC_VERSION, "packerhand.brains.classic_policy:ClassicPolicy", earlier_versions=(1,)
            ),
        ),
        ONLINE: PolicySpec(online_layout.OBSERVATION_VERSION, None, earlier_versions=(1, 2)),
    }
)


def find_task_plugins() -> EntryPoints:
    """Return the tasks that other packages declare; each value is the `module:attribute` of a `Task`."""
    from importlib.metadata import entry_points  # slow, and built-in tasks do not need it

    return entry_points(group="packerhand.tasks")


if TYPE_CHECKING:
    import onnx
    from google.protobuf.message import Message

FORMAT = 1
MAX_BYTES = 64 * 2**20

_TASK = "packerhand.task"
_BUNDLED_DIRECTORY = Path(__file__).parent
GREEDY_MODEL_NAMES = {"supported": "greedy", "ruled": "greedy-ruled"}  # these add a value network
_BLOCK_MODEL_NAMES = ("weightless", *GREEDY_MODEL_NAMES, *GREEDY_MODEL_NAMES.values())
BUNDLED_BLOCK_MODELS = tuple(_BUNDLED_DIRECTORY / f"{name}.onnx" for name in _BLOCK_MODEL_NAMES)


def build_metadata(task: str) -> dict[str, str]:
    version = POLICY_SPECS[task].observation_version
    return {"packerhand.format": str(FORMAT), _TASK: task, "packerhand.observation_version": str(version)}


def get_task_name(model: onnx.ModelProto) -> str:
    return {entry.key: entry.value for entry in model.metadata_props}[_TASK]


def get_policy_class_name(model: onnx.ModelProto, path: Path) -> str:
    """Return the `module:Class` of the model's `PackingPolicy`."""
    task = get_task_name(model)
    if class_name := POLICY_SPECS[task].policy_class:
        return class_name
    hint = "use it with --online" if task == ONLINE else "it cannot fill a bin"
    raise ModelError(f"{path}: this brain is for the task {task!r}, so {hint}", "incompatible_model")


def select_bundled_model(bin: Bin, box_types: Records, for_search: bool = True) -> Path:
    """Select the model for these constraints: to guide the search, or else for one greedy pass."""
    is_constrained = any(each.is_active(bin, box_types) for each in (load_bearing, payload, unloading_order))
    name = "weightless" if bin.min_support == 0 else "ruled" if is_constrained else "supported"
    return _BUNDLED_DIRECTORY / f"{name if for_search else GREEDY_MODEL_NAMES.get(name, name)}.onnx"


def get_file_signature(path: Path) -> tuple[int, ...]:
    """Return a cache key that changes when the file does."""
    try:
        status = path.stat()
    except OSError as error:
        raise _make_read_error(path, error) from None
    return status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size


def resolve_model_path(path: Path | str) -> Path:
    """Resolve a bare name such as `supported` to a bundled model, unless a file of that name exists."""
    path = Path(path)
    bundled_path = _BUNDLED_DIRECTORY / f"{path.name.lower().removesuffix('.onnx')}.onnx"
    return (
        bundled_path
        if len(path.parts) == 1 and bundled_path in _BUNDLED_DIRECTORY.iterdir() and not path.is_file()
        else path
    )


def write_model(model: onnx.ModelProto, path: Path, task: str = BLOCKS) -> None:
    import onnx

    onnx.helper.set_model_props(model, build_metadata(task))
    with atomic_write(Path(path)) as temporary:
        temporary.write_bytes(model.SerializeToString())


def read_model(path: Path) -> onnx.ModelProto:
    """Read and validate a model; raise `ModelError` if it is damaged or incompatible."""
    import onnx
    from google.protobuf.message import DecodeError

    try:
        model = onnx.load_model_from_string(_read_bytes(path))
        validate_metadata({entry.key: entry.value for entry in model.metadata_props}, path)
        for tensor in _iterate_tensors(model):
            _check_tensor(tensor, path)
        onnx.checker.check_model(model)
    except JobError:
        raise
    except OSError as error:
        raise _make_read_error(path, error) from None
    except DecodeError, onnx.checker.ValidationError, ValueError, TypeError, KeyError:
        raise ModelError(f"{path}: this is not an ONNX file, or it is damaged", "damaged_model") from None
    return model


def _make_read_error(path: Path, error: OSError) -> JobError:
    return ModelError(f"{path}: cannot read this brain: {error.strerror}", "file_not_readable")


def _read_bytes(path: Path) -> bytes:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise ModelError(f"{path}: a brain is an .onnx file, not a directory", "file_not_readable")
    if status.st_size > MAX_BYTES:
        raise ModelError(f"{path}: a brain may have at most {MAX_BYTES // 2**20} MB", "limit_exceeded")
    return path.read_bytes()


def validate_metadata(metadata: dict[str, str], path: Path, file_type: str = "brain") -> str:
    """Check the format, task and observation version, and return the task name."""
    task = metadata.get(_TASK, BLOCKS)
    if task not in POLICY_SPECS and not is_custom_task(task) and task not in find_task_plugins().names:
        task = BLOCKS  # reported as a mismatch below
    for name, expected in build_metadata(task).items():
        actual = metadata.get(name)
        label = name.removeprefix("packerhand.").replace("_", " ")
        if actual is None:
            raise ModelError(f"{path}: not a PackerHand {file_type}: no {label}", "damaged_model")
        is_earlier = label == "observation version" and actual in map(
            str, POLICY_SPECS[task].earlier_versions
        )
        if actual != expected and not is_earlier:
            raise ModelError(
                f"{path}: this {file_type} has {label} {actual[:40]!r}, but this release needs {expected!r}; "
                "use the release that made it, or train it again",
                "incompatible_model",
            )
    return task


def _check_tensor(tensor: onnx.TensorProto, path: Path) -> None:
    import onnx

    if tensor.data_location == onnx.TensorProto.EXTERNAL or tensor.external_data:
        raise ModelError(f"{path}: {tensor.name!r} refers to another file", "damaged_model")
    if not np.isfinite(onnx.numpy_helper.to_array(tensor)).all():
        raise ModelError(f"{path}: {tensor.name!r} has NaN or infinite weights", "damaged_model")


def _iterate_tensors(message: Message) -> Iterator[onnx.TensorProto]:
    """Yield every tensor at any depth, including those of subgraphs and functions."""
    import onnx
    from google.protobuf.message import Message

    if isinstance(message, onnx.TensorProto):
        yield message
        return
    for field, value in message.ListFields():
        if field.message_type is not None:
            for child in [value] if isinstance(value, Message) else value:
                yield from _iterate_tensors(child)
