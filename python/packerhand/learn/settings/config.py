"""ML-Agents' YAML, extended with `task`, `reward_terms`, `extends` and `max_seconds`.

ML-Agents parses the settings itself and supplies the defaults. These models reject a misspelt key or a value
on which it would fail later, and warn of a key that has no effect.
"""

import logging
import math
import random
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar

import yaml
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializeAsAny,
    ValidationInfo,
    field_validator,
)

from packerhand.errors import ConfigError, JobError, error_context, format_value
from packerhand.job.read.validation import validate_model
from packerhand.learn.generators import JOB_PARAMETERS, MAX_SEED
from packerhand.learn.settings.curriculum import (
    Parameter,
    check_parameters,
    find_parameter_errors,
    get_lessons,
)
from packerhand.learn.settings.files import BUNDLED_CONFIG_DIRECTORY, find_config, merge_configs, read_yaml
from packerhand.learn.settings.section import (
    BEHAVIOR,
    UNLIMITED_STEPS,
    UNSET,
    IgnoredKey,
    Section,
    is_misspelling,
    to_validation_error,
    validate_section,
)
from packerhand.learn.settings.trainer import MlAgentsTrainer, TrainerSettings, read_trainer
from packerhand.learn.tasks import DEFAULT_TASK, find_task
from packerhand.learn.tasks.reward_terms import add_reward_terms
from packerhand.learn.tasks.task import Task

_logger = logging.getLogger(__name__)


def _normalize_behaviors(config: dict[str, Any]) -> dict[str, Any]:
    """Merge `default_settings` into the only behavior, and rename that behavior to PackerHand."""
    defaults = config.pop("default_settings", None)
    behaviors = config.get("behaviors") or ({BEHAVIOR: {}} if defaults else None)
    if not isinstance(behaviors, dict):
        return config
    if len(behaviors) > 1:
        raise ValueError(f"behaviors: a run trains one behavior, not {len(behaviors)}; call it {BEHAVIOR}")
    ((name, settings),) = behaviors.items()
    config["behaviors"] = {BEHAVIOR: merge_configs(defaults, settings or {}) if defaults else settings}
    if name != BEHAVIOR and "environment_parameters" in config:
        config["environment_parameters"] = _rename_behavior(config["environment_parameters"], name)
    return config


def _rename_behavior(node: Any, name: str) -> Any:
    if isinstance(node, list):
        return [_rename_behavior(each, name) for each in node]
    if isinstance(node, dict):
        return {
            key: BEHAVIOR if (key, value) == ("behavior", name) else _rename_behavior(value, name)
            for key, value in node.items()
        }
    return node


FORMAT = 1


class Behaviors(Section):
    PackerHand: Annotated[SerializeAsAny[TrainerSettings], BeforeValidator(read_trainer)]


def _resolve_seed(seed: int) -> int:
    """Replace -1 with a random seed, as ML-Agents does. The run saves the result."""
    return seed if seed >= 0 else random.randrange(MAX_SEED)


_NO_RESTARTS = "a run saves and stops when a player fails"


class Simulators(Section):
    ignored_keys: ClassVar = {
        "env_path": IgnoredKey("use --env"),
        "env_args": IgnoredKey("use -- --env-args"),
        "timeout_wait": IgnoredKey("use --timeout-wait", 60),
        "base_port": IgnoredKey("players get free ports; for the Editor, use --editor-port", 5005),
        "max_lifetime_restarts": IgnoredKey(_NO_RESTARTS, 10),
        "restarts_rate_limit_n": IgnoredKey(_NO_RESTARTS, 1),
        "restarts_rate_limit_period_s": IgnoredKey(_NO_RESTARTS, 60),
    }

    num_envs: Annotated[int, Field(ge=1, le=64)] = 1
    num_areas: Annotated[int, Field(ge=1, le=4096)] = 64
    seed: Annotated[int, Field(ge=-1, le=MAX_SEED), AfterValidator(_resolve_seed)] = 0


def _check_device(name: str) -> str:
    device_type, colon, index = name.lower().partition(":")
    if not (device_type == "cuda" and index.isdecimal() if colon else device_type in ("auto", "cpu", "cuda")):
        raise ValueError(f"should be auto, cpu, cuda or cuda:N, not {format_value(name)}")
    return f"cuda:{int(index)}" if colon else device_type


class Torch(Section):
    device: Annotated[str, Field(max_length=7), AfterValidator(_check_device)] | None = "auto"


class Engine(Section):
    """Unity's settings. The embedded simulator needs none."""

    ignored_keys: ClassVar = dict.fromkeys(
        ("no_graphics", "no_graphics_monitor"), IgnoredKey("a player always runs without graphics", False)
    )

    width: Annotated[int, Field(ge=1, le=16_384)] = UNSET
    height: Annotated[int, Field(ge=1, le=16_384)] = UNSET
    quality_level: Annotated[int, Field(ge=0, le=100)] = UNSET
    time_scale: Annotated[float, Field(gt=0)] = UNSET
    target_frame_rate: Annotated[int, Field(ge=-1, le=10**6)] = UNSET
    capture_frame_rate: Annotated[int, Field(ge=0, le=10**6)] = UNSET


class Settings(Section):
    ignored_keys: ClassVar = {
        "checkpoint_settings": IgnoredKey(
            "use --run-id, --results-dir, --resume, --force and --initialize-from"
        )
    }

    task: Annotated[str, AfterValidator(lambda name: find_task(name).name)] = DEFAULT_TASK
    reward_terms: dict[str, float] = Field(default_factory=dict)  # the weight of each term
    behaviors: Behaviors
    env_settings: Simulators = Simulators()
    engine_settings: Engine = Engine()
    torch_settings: Torch = Torch()
    environment_parameters: dict[str, Parameter] = Field(default_factory=dict)
    debug: bool = False

    @classmethod
    def normalize_input(cls, data: dict[str, Any]) -> dict[str, Any]:
        config = dict(data)
        if config.get("environment_parameters", {}) is None:  # as ML-Agents saves a run without any
            del config["environment_parameters"]
        if (version := config.pop("format", FORMAT)) not in (FORMAT, str(FORMAT)):
            raise ConfigError(
                f"format: this release reads format {FORMAT}, not {format_value(version)}",
                "unsupported_format",
            )
        return _normalize_behaviors(config)

    # Field validators run even if other fields are invalid. `info.data` holds the earlier, valid fields.

    @field_validator("reward_terms")
    @classmethod
    def _check_reward_terms(cls, weights: dict[str, float], info: ValidationInfo) -> dict[str, float]:
        if "task" in info.data:
            add_reward_terms(find_task(info.data["task"]), weights)
        return weights

    @field_validator("behaviors")
    @classmethod
    def _check_trainer(cls, behaviors: Behaviors, info: ValidationInfo) -> Behaviors:
        trainer = behaviors.PackerHand
        if "task" in info.data:
            trainer.check_task(find_task(info.data["task"]))
        if info.data.get("reward_terms") and not isinstance(trainer, MlAgentsTrainer):
            message = f"{trainer.trainer_type} learns from the fill alone, so it takes no reward_terms"
            raise ConfigError(message, "conflicting_options")
        return behaviors

    @field_validator("environment_parameters")
    @classmethod
    def _check_parameters(cls, parameters: dict[str, Parameter], info: ValidationInfo) -> Any:
        if "task" in info.data and "reward_terms" in info.data:
            task = add_reward_terms(find_task(info.data["task"]), info.data["reward_terms"])
            if errors := list(find_parameter_errors(parameters, task)):
                raise to_validation_error(errors)
        return parameters

    @property
    def trainer(self) -> TrainerSettings:
        return self.behaviors.PackerHand

    @property
    def sized_task(self) -> Task:
        """The task, with its reward terms and the shapes that the environment parameters select."""
        return add_reward_terms(
            find_task(self.task).with_sizes(self.environment_parameters), self.reward_terms
        )

    def to_dict(self, exclude: Any = None) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True, exclude=exclude)

    def to_yaml(self) -> str:
        return yaml.safe_dump({"format": FORMAT} | self.to_dict(), sort_keys=False)


class CurriculumFile(Section):
    environment_parameters: dict[str, Parameter]

    @classmethod
    def normalize_input(cls, data: dict[str, Any]) -> dict[str, Any]:
        if "behaviors" in data:
            raise ValueError("it has behaviors, so it is a whole config; give it with --config")
        return data


@dataclass(frozen=True)
class Overrides:
    """The command-line options that override the config."""

    max_steps: int | None = None
    max_seconds: float | None = None
    platforms: int | None = None
    workers: int | None = None
    seed: int | None = None
    device: str | None = None
    init_path: Path | None = None

    def apply(self, settings: Settings) -> None:
        """Modify `settings` in place. Either budget option replaces both budgets of the config."""
        if self.max_steps or self.max_seconds:
            if self.max_seconds and not math.isfinite(self.max_seconds):
                raise ConfigError(
                    f"--max-seconds should be a number, not {self.max_seconds}", "invalid_value"
                )
            settings.trainer.max_steps = self.max_steps or UNLIMITED_STEPS
            settings.trainer.max_seconds = self.max_seconds
        simulators = {"num_areas": self.platforms, "num_envs": self.workers, "seed": self.seed}
        data = {key: value for key, value in simulators.items() if value is not None}
        settings.env_settings = validate_model(Simulators, settings.env_settings.model_dump() | data)
        if self.device is not None:
            settings.torch_settings = validate_model(Torch, {"device": self.device})
        if self.init_path is not None:
            if not isinstance(trainer := settings.trainer, MlAgentsTrainer):
                message = f"--initialize-from: trainer_type {trainer.trainer_type} does not support it"
                raise ConfigError(message, "conflicting_options")
            trainer.init_path = str(self.init_path)


def read_settings(
    config: Path | None = None,
    curriculum: Path | None = None,
    saved: Path | None = None,
    task: str | None = None,
    own_boxes: bool = False,
    is_pretrained: bool = False,
) -> Settings:
    """Read a config, with `curriculum` replacing its lessons.

    An omitted config or curriculum comes from the run's `saved` settings, or else from the task's defaults.
    """
    path = (
        find_config(config)
        if config
        else saved or BUNDLED_CONFIG_DIRECTORY / find_task(task or DEFAULT_TASK).config
    )
    replaced_names = find_replaced_parameters(curriculum)
    with error_context(str(path)):
        data = read_yaml(path)
        data = {"task": task} | data if task and isinstance(data, dict) else data
        settings = parse_settings(data, str(path), replaced_names)
        if task and settings.task != find_task(task).name:
            raise ConfigError(f"it is for the task {settings.task!r}, not {task!r}", "conflicting_options")
    if saved and not config and not curriculum:
        return settings
    if saved and not curriculum and not _has_lessons(settings):
        earlier = read_settings(saved=saved)
        if earlier.task == settings.task:
            settings.environment_parameters = earlier.environment_parameters | settings.environment_parameters
    return apply_curriculum(settings, curriculum, own_boxes, is_pretrained)


def find_replaced_parameters(curriculum: Path | None) -> Collection[str]:
    """Return the names of the environment parameters that `curriculum` replaces in a config."""
    if curriculum is None:
        return ()
    with error_context(str(path := find_config(curriculum))):
        return {*JOB_PARAMETERS, *validate_section(CurriculumFile, read_yaml(path)).environment_parameters}


def parse_settings(data: Any, location: str, replaced_names: Collection[str] = ()) -> Settings:
    """Validate a config without the parameters `replaced_names`, and log its warnings under `location`."""
    warnings = []
    if isinstance(data, dict) and isinstance(parameters := data.get("environment_parameters"), dict):
        unused = list(_find_unused_parameters(parameters, data.get("task", DEFAULT_TASK)))
        warnings = [
            f"environment_parameters: {format_value(name)} has no effect; the task does not read it"
            for name in unused
        ]
        kept = {name: value for name, value in parameters.items() if name not in (*unused, *replaced_names)}
        data = data | {"environment_parameters": kept}
    settings = validate_section(Settings, data)
    for warning in (*settings.pop_warnings(), *warnings):
        _logger.warning("Warning: %s: %s", location, warning)
    return settings


def _find_unused_parameters(names: Collection[str], task_name: Any) -> Iterator[str]:
    """Yield the names that resemble no parameter of the task. ML-Agents accepts any name."""
    with suppress(JobError):  # `Settings` reports an invalid task
        known = find_task(str(task_name)).parameters
        yield from (name for name in names if not is_misspelling(name, known))


def apply_curriculum(
    settings: Settings, curriculum: Path | None, own_boxes: bool, is_pretrained: bool
) -> Settings:
    """Apply `curriculum`, or the task's default curriculum if neither it nor the config has lessons.

    If `is_pretrained`, only the default's last lesson applies: the earlier ones degrade a trained scorer.
    """
    task = find_task(settings.task)
    bundled = (own_boxes and task.own_lessons) or task.lessons
    if curriculum:
        _set_lessons(settings, find_config(curriculum))
    elif bundled and not settings.trainer.is_fine_tuning and not _has_lessons(settings):
        configured_names = set(settings.environment_parameters)
        _set_lessons(settings, BUNDLED_CONFIG_DIRECTORY / bundled)
        if is_pretrained:
            parameters = settings.environment_parameters
            for name in parameters.keys() - configured_names:
                parameters[name] = get_lessons(parameters[name])[-1].value
    return settings


def _has_lessons(settings: Settings) -> bool:
    return bool(settings.environment_parameters.keys() & JOB_PARAMETERS.keys())


def _set_lessons(settings: Settings, path: Path) -> None:
    """Replace the config's job parameters with the file's, and keep its others, such as rewards."""
    data = settings.environment_parameters
    kept = {name: value for name, value in data.items() if name not in JOB_PARAMETERS}
    with error_context(str(path)):
        curriculum = validate_section(CurriculumFile, read_yaml(path))
        lessons = curriculum.environment_parameters
        check_parameters(lessons, settings.sized_task)
    for warning in curriculum.pop_warnings():
        _logger.warning("Warning: %s: %s", path, warning)
    settings.environment_parameters = kept | lessons
