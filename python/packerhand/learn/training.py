"""The entry point of training."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from packerhand.brains import load_scorer
from packerhand.engine.core.jit import on_compile
from packerhand.errors import ConfigError
from packerhand.files import lock_directory
from packerhand.learn.box_sets import BoxSet
from packerhand.learn.inputs import TrainingInputs
from packerhand.learn.run_directory import RunDirectory
from packerhand.learn.settings import BUNDLED_CONFIG_DIRECTORY, Overrides, read_settings
from packerhand.learn.settings.trainer import (
    DecisionTransformerSettings,
    MlAgentsTrainer,
    PointerPpo,
    Ppo,
    TrainerSettings,
)
from packerhand.learn.startup import defer_garbage_collection, unwrap_optimizer_methods
from packerhand.learn.tasks.task import Task
from packerhand.learn.unity.models import UNITY_TASKS
from packerhand.learn.unity.player import UnityTarget

TUNING_CONFIG = BUNDLED_CONFIG_DIRECTORY / "tune.yaml"
EDITOR_PLATFORMS = 4  # the Editor renders each of them

_COMPILE_NOTICE = "Compiling the simulator for this machine. Later runs reuse it."


def train_policy(
    run: RunDirectory,
    *,
    config: Path | None = None,
    curriculum: Path | None = None,
    task: str | None = None,
    overrides: Overrides | None = None,
    box_sets: Sequence[BoxSet] = (),
    start_from: Path | None = None,
    resume: bool = False,
    force: bool = False,
    unity: UnityTarget | None = None,
    mlagents_arguments: Sequence[str] = (),
    notify: Callable[[str], None] = print,
) -> bool:
    """Train until the budget is exhausted (True) or a signal arrives (False), and save the model.

    Omitted arguments come from the config; a resumed run uses its saved config and box sets. An existing run
    requires `resume` or `force`. `unity` replaces the embedded simulator. `mlagents_arguments` are passed
    to `mlagents-learn`.
    """
    saved = run.settings if resume and run.settings.exists() else None
    if saved and not box_sets:
        box_sets = run.read_box_sets()
    if start_from and not (config or saved):
        config = TUNING_CONFIG
    settings = read_settings(
        config, curriculum, saved, task, own_boxes=bool(box_sets), is_pretrained=bool(start_from)
    )
    overrides = overrides or Overrides()
    if unity and unity.program is None and overrides.platforms is None:
        overrides = replace(overrides, platforms=min(settings.env_settings.num_areas, EDITOR_PLATFORMS))
    overrides.apply(settings)
    inputs = TrainingInputs(settings, tuple(box_sets), load_scorer(start_from) if start_from else None)
    return run_training(
        inputs,
        run,
        resume=resume,
        force=force,
        unity=unity,
        mlagents_arguments=mlagents_arguments,
        notify=notify,
    )


def run_training(
    inputs: TrainingInputs,
    run: RunDirectory,
    *,
    resume: bool = False,
    force: bool = False,
    unity: UnityTarget | None = None,
    mlagents_arguments: Sequence[str] = (),
    notify: Callable[[str], None] = print,
) -> bool:
    """Train on validated inputs; see `train_policy`."""
    settings = inputs.settings
    if unity:
        _check_for_unity(inputs, unity)
    run.check_ready(resume, force)
    _check_input_files(settings.trainer, settings.sized_task)
    if mlagents_arguments:
        _check_mlagents_arguments(mlagents_arguments, settings.trainer)

    with defer_garbage_collection():
        from packerhand.learn.session import TrainingSession  # imports PyTorch

        session = TrainingSession(run, inputs, resume, notify)
        train = resolve_name(settings.trainer.train_function)  # may install ML-Agents
    unwrap_optimizer_methods()
    session.mlagents_arguments = mlagents_arguments
    if unity:
        from packerhand.learn.mlagents.unity_env_manager import UnityEnvManager

        session.environments = partial(UnityEnvManager, unity)
    may_exist = resume or force or run.has_only_logs
    with lock_directory(run.path, may_exist), on_compile(lambda: notify(_COMPILE_NOTICE)):
        if force:
            run.clear()
        with session.handle_signals():
            train(session)
    return not session.stop_requested


def _check_input_files(trainer: TrainerSettings, task: Task) -> None:
    """Validate the files that the settings name, before a run is created or cleared. May take seconds."""
    if isinstance(trainer, MlAgentsTrainer):
        for path in {each.demo_path for each in trainer.imitation_settings if each.demo_path}:
            from packerhand.learn.mlagents.demos import check_demonstrations  # imports ML-Agents

            check_demonstrations(Path(path), task)
        if isinstance(trainer, Ppo) and (reference := trainer.network_settings.body):
            from packerhand.learn.mlagents.body import Body, find_body_class
            from packerhand.learn.mlagents.pointer import PointerBody

            find_body_class(reference, PointerBody if isinstance(trainer, PointerPpo) else Body)
    elif isinstance(trainer, DecisionTransformerSettings) and trainer.recording_path:
        from packerhand.learn.offline.recording import check_recording

        check_recording(Path(trainer.recording_path))


def _check_mlagents_arguments(arguments: Sequence[str], trainer: TrainerSettings) -> None:
    if not isinstance(trainer, MlAgentsTrainer):
        message = f"options after -- are for mlagents-learn, which {trainer.trainer_type} does not run"
        raise ConfigError(message, "conflicting_options")
    from packerhand.learn.mlagents.arguments import check_arguments  # imports ML-Agents

    check_arguments(arguments)


def _check_for_unity(inputs: TrainingInputs, unity: UnityTarget) -> None:
    settings = inputs.settings
    if settings.task not in UNITY_TASKS:
        raise ConfigError(f"the task {settings.task} has no Unity scene", "unsupported_task")
    if settings.reward_terms:
        raise ConfigError("reward_terms need the embedded simulator, not Unity", "conflicting_options")
    if not isinstance(settings.trainer, MlAgentsTrainer):
        raise ConfigError(f"{settings.trainer.trainer_type} cannot train in Unity", "conflicting_options")
    if unity.program is None and settings.env_settings.num_envs > 1:
        raise ConfigError("--editor is one worker; give --workers 1", "conflicting_options")
    if unity.program is None and inputs.box_sets:
        raise ConfigError(
            "--boxes cannot reach the Editor; set Jobs on the BinSpawner", "conflicting_options"
        )
