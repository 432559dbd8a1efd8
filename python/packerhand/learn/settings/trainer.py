"""The settings of each `trainer_type`."""

from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from packerhand.brains.model_file import BLOCKS
from packerhand.brains.scorer import MAX_HIDDEN
from packerhand.engine.block.moves import MAX_MOVES
from packerhand.engine.core.scorer import HIDDEN_SIZE
from packerhand.errors import ConfigError, format_value, suggest_name
from packerhand.learn.settings.section import UNLIMITED_STEPS, UNSET, Count, IgnoredKey, Section
from packerhand.learn.tasks import find_task
from packerhand.learn.tasks.task import Task

MAX_JOBS = 100_000


class Recording(Section):
    jobs: Annotated[int, Field(ge=1, le=MAX_JOBS)] = 300
    effort: Annotated[float, Field(gt=0, le=10_000)] = 3  # of the search, for each job


class MixedRecording(Recording):
    jobs: Annotated[int, Field(ge=1, le=MAX_JOBS)] = 3000
    poor: Annotated[int, Field(ge=0, le=16)] = 1  # episodes of each job, beside the search's


class TrainerSettings(Section):
    train_function: ClassVar[str]  # `module:function` that takes a `TrainingSession`
    tasks: ClassVar[tuple[str, ...]] = ()  # the supported tasks; empty means all
    is_fine_tuning: ClassVar[bool] = False  # whether it starts from a trained scorer

    trainer_type: str
    max_steps: Count = 500_000
    max_seconds: Annotated[float, Field(gt=0)] | None = None  # of CPU time

    def supports_task(self, task: Task) -> bool:
        return not self.tasks or task.name in self.tasks

    def check_task(self, task: Task) -> None:
        if not self.supports_task(task):
            expected = " or ".join(self.tasks)
            raise ConfigError(
                f"{self.trainer_type} needs the task {expected}, not {task.name}", "unsupported_task"
            )


Width = Annotated[int, Field(ge=4, le=4096)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Rate = Annotated[float, Field(gt=0, le=1)]
Schedule = Literal["constant", "linear"]


def _find_demonstrations(name: str) -> str:
    path = Path(name)
    if not (any(path.glob("*.demo")) or (path.is_file() and path.suffix == ".demo")):
        raise ValueError(f"{format_value(name)} is not a .demo file or a directory of them")
    return str(path.resolve())  # so that the run can be resumed from anywhere


DemoPath = Annotated[str, AfterValidator(_find_demonstrations)]
# Made absolute, so that the run can be resumed from anywhere.
AbsolutePath = Annotated[str, AfterValidator(lambda name: str(Path(name).resolve()))]


class Hyperparameters(Section):
    batch_size: Count = 1024
    buffer_size: Count = 10240
    learning_rate: Rate = UNSET
    learning_rate_schedule: Schedule = UNSET


class OnPolicyHyperparameters(Hyperparameters):
    num_epoch: Count = UNSET
    beta: Annotated[float, Field(ge=0)] = UNSET
    epsilon: Rate = UNSET
    lambd: Fraction = UNSET
    beta_schedule: Schedule = UNSET
    epsilon_schedule: Schedule = UNSET


class PpoHyperparameters(OnPolicyHyperparameters):
    shared_critic: bool = False


class PointerHyperparameters(PpoHyperparameters):
    shared_critic: bool = True


class SacHyperparameters(Hyperparameters):
    batch_size: Count = 128
    buffer_size: Count = 50_000
    buffer_init_steps: Annotated[int, Field(ge=0)] = UNSET
    tau: Rate = UNSET
    steps_per_update: Annotated[float, Field(gt=0)] = UNSET
    reward_signal_steps_per_update: Annotated[float, Field(gt=0)] = UNSET
    init_entcoef: Annotated[float, Field(gt=0)] = UNSET
    save_replay_buffer: bool = UNSET


class Memory(Section):
    allows_unknown_keys = True

    sequence_length: Count = 64
    memory_size: Annotated[Width, Field(multiple_of=2)] = UNSET


class Encoder(Section):
    allows_unknown_keys = True
    ignored_keys: ClassVar = {
        "memory": IgnoredKey("a reward signal has no LSTM"),
        "deterministic": IgnoredKey("a reward signal selects no actions", False),
    }

    normalize: bool = False
    hidden_units: Annotated[Width, Field(multiple_of=4)] = UNSET
    num_layers: Annotated[int, Field(ge=1, le=16)] = UNSET
    vis_encode_type: Literal["simple", "nature_cnn", "resnet", "match3", "fully_connected"] = "simple"
    goal_conditioning_type: Literal["hyper", "none"] = UNSET


class Network(Encoder):
    ignored_keys: ClassVar = dict.fromkeys(
        ("use_recurrent", "sequence_length", "memory_size"),
        IgnoredKey("an LSTM is set with memory: {memory_size: N, sequence_length: N}"),
    )

    memory: Memory | None = None
    deterministic: bool = UNSET


class PpoNetwork(Network):
    body: str | None = None  # `module:Class` of a subclass of `Body` or, with a pointer, of `PointerBody`


class PointerNetwork(PpoNetwork):
    attention: bool = True
    scorer_units: Annotated[int, Field(ge=HIDDEN_SIZE, le=MAX_HIDDEN, multiple_of=4)] = HIDDEN_SIZE


class Reward(Section):
    gamma: Fraction = UNSET
    strength: Annotated[float, Field(ge=0)] = UNSET


_DEFAULT_ENCODER = {  # as ML-Agents saves it
    "normalize": False,
    "hidden_units": 128,
    "num_layers": 2,
    "vis_encode_type": "simple",
    "memory": None,
    "goal_conditioning_type": "hyper",
    "deterministic": False,
}


class ExtrinsicReward(Reward):
    ignored_keys: ClassVar = {"network_settings": IgnoredKey("this reward has no network", _DEFAULT_ENCODER)}


class IntrinsicReward(Reward):
    nullable_keys = ("encoding_size",)

    learning_rate: Rate = UNSET
    network_settings: Encoder = UNSET
    encoding_size: Annotated[Width, Field(multiple_of=4)] = UNSET

    @model_validator(mode="after")
    def _check_width(self) -> Self:
        if self.encoding_size and self.network_settings:
            self._warnings.append("encoding_size has no effect beside network_settings")
        return self


class ImitationSettings(Section):
    demo_path: DemoPath | None = None  # without one, the run records its own demonstrations


class Gail(IntrinsicReward, ImitationSettings):
    use_actions: bool = UNSET
    use_vail: bool = UNSET


class Rewards(Section):
    extrinsic: ExtrinsicReward = UNSET
    curiosity: IntrinsicReward = UNSET
    rnd: IntrinsicReward = UNSET
    gail: Gail = UNSET

    @model_validator(mode="after")
    def _check_not_empty(self) -> Self:
        if not self.model_fields_set:
            raise ValueError("needs at least one signal, such as extrinsic")
        return self


class Cloning(ImitationSettings):
    nullable_keys = ("num_epoch", "batch_size")

    steps: Annotated[int, Field(ge=0)] = UNSET
    strength: Annotated[float, Field(gt=0)] = UNSET
    samples_per_update: Annotated[int, Field(ge=0)] = UNSET
    num_epoch: Count = UNSET
    batch_size: Count = UNSET


class MlAgentsTrainer(TrainerSettings):
    train_function = "packerhand.learn.mlagents.session:run_mlagents"
    # `module:Class` of a subclass of an ML-Agents trainer, which takes the session as its first argument.
    trainer_class: ClassVar[str]
    supports_groups: ClassVar[bool] = False
    ignored_keys: ClassVar = {
        "self_play": IgnoredKey("no task has opponents"),
        "threaded": IgnoredKey("use --workers", False),
        "framework": IgnoredKey("training always uses PyTorch"),
    }

    hyperparameters: Hyperparameters = Hyperparameters()
    network_settings: Network = Network()
    reward_signals: Rewards = UNSET
    behavioral_cloning: Cloning | None = None
    recording: Recording | None = None
    time_horizon: Count = UNSET
    summary_freq: Count = UNSET
    checkpoint_interval: Count = UNSET
    keep_checkpoints: Count = UNSET
    even_checkpoints: bool = False
    init_path: AbsolutePath | None = None  # a checkpoint with the initial weights

    @model_validator(mode="after")
    def _validate_cross_fields(self) -> Self:
        batch_size, memory = self.hyperparameters.batch_size, self.network_settings.memory
        if batch_size > self.hyperparameters.buffer_size:
            raise ValueError("hyperparameters.batch_size must not exceed hyperparameters.buffer_size")
        if memory and memory.sequence_length > batch_size:
            raise ValueError("memory.sequence_length must not exceed hyperparameters.batch_size")
        if self.even_checkpoints and self.checkpoint_interval:
            self._warnings.append("checkpoint_interval has no effect with even_checkpoints")
        if self.recording and all(imitation.demo_path for imitation in self.imitation_settings):
            self._warnings.append(
                "recording has no effect unless behavioral_cloning or gail lacks a demo_path"
            )
        return self

    @property
    def imitation_settings(self) -> list[ImitationSettings]:
        sections = self.behavioral_cloning, self.reward_signals and self.reward_signals.gail
        return [section for section in sections if section]

    def check_task(self, task: Task) -> None:
        super().check_task(task)
        if task.agent_count > 1 and not self.supports_groups:
            raise ConfigError(f"the task {task.name} needs trainer_type poca", "unsupported_task")
        if task.model_task != BLOCKS and not all(
            imitation.demo_path for imitation in self.imitation_settings
        ):
            raise ConfigError(f"cloning and gail need a demo_path for {task.name}", "missing_field")
        has_camera = any(len(sensor.shape) == 3 for sensor in task.sensors)
        if self.network_settings.vis_encode_type != "simple" and not has_camera:
            self._warnings.append("network_settings.vis_encode_type has no effect without a camera")


class Ppo(MlAgentsTrainer):
    trainer_class = "packerhand.learn.mlagents.batched_ppo:BatchedPpoTrainer"

    hyperparameters: PpoHyperparameters = PpoHyperparameters()
    network_settings: PpoNetwork = PpoNetwork()

    @model_validator(mode="after")
    def _check_body(self) -> Self:
        network, is_shared = self.network_settings, self.hyperparameters.shared_critic
        if self.trainer_type == "ppo" and network.body and (network.memory or not is_shared):
            raise ValueError(
                "network_settings.body needs shared_critic: true and no memory; "
                "set body: null for ML-Agents' own network"
            )
        return self


class Sac(MlAgentsTrainer):
    trainer_class = "packerhand.learn.mlagents.trainer:ReplayTrainer"

    hyperparameters: SacHyperparameters = SacHyperparameters()


class Poca(MlAgentsTrainer):
    trainer_class = "packerhand.learn.mlagents.trainer:TeamTrainer"
    supports_groups = True

    hyperparameters: OnPolicyHyperparameters = OnPolicyHyperparameters()


class PointerPpo(Ppo):
    trainer_class = "packerhand.learn.mlagents.trainer:PointerTrainer"
    tasks = (BLOCKS,)

    hyperparameters: PointerHyperparameters = PointerHyperparameters()
    network_settings: PointerNetwork = PointerNetwork()
    move_rollouts: Annotated[int, Field(ge=2, le=MAX_MOVES)] | None = None  # moves in each state

    def supports_task(self, task: Task) -> bool:
        """Accept any task with the same sensors and action. A custom `body` may read additional sensors."""
        base = find_task(self.tasks[0])
        sensors = task.sensors[: len(base.sensors)] if self.network_settings.body else task.sensors
        return (sensors, task.branches, task.continuous) == (base.sensors, base.branches, 0)

    def check_task(self, task: Task) -> None:
        base = find_task(self.tasks[0])
        if not self.supports_task(task) and task.sensors[: len(base.sensors)] == base.sensors != task.sensors:
            message = f"{self.trainer_type} needs network_settings.body for the additional sensors"
            raise ConfigError(message, "unsupported_task")
        super().check_task(task)

    @model_validator(mode="after")
    def _check_pointer(self) -> Self:
        if not self.hyperparameters.shared_critic:
            raise ValueError(f"{self.trainer_type} needs hyperparameters.shared_critic: true")
        if self.move_rollouts and self.reward_signals and not self.reward_signals.extrinsic:
            raise ValueError("move_rollouts needs reward_signals.extrinsic")
        if self.network_settings.normalize:
            self._warnings.append("network_settings.normalize has no effect; the sensors are scale-free")
        return self


class SetTransformerPpo(PointerPpo):
    trainer_class = "packerhand.learn.mlagents.trainer:SetTransformerTrainer"
    tasks = ("blocks_and_boxes",)

    @model_validator(mode="after")
    def _check_attention(self) -> Self:
        if not self.network_settings.attention:
            raise ValueError(f"{self.trainer_type} requires network_settings.attention: true")
        return self


class DictionaryNetwork(PointerNetwork):
    size_bins: Annotated[int, Field(ge=2, le=16)] = 6  # for each side; the vocabulary is its cube


class BoxDictionaryPpo(PointerPpo):
    trainer_class = "packerhand.learn.mlagents.trainer:BoxDictionaryTrainer"
    tasks = ("blocks_and_boxes",)

    network_settings: DictionaryNetwork = DictionaryNetwork()


class RolloutHyperparameters(Section):
    learning_rate: Rate = 0.004  # decays linearly to zero over the budget
    batch_size: Annotated[int, Field(ge=1, le=65_536)] = 256
    num_epoch: Annotated[int, Field(ge=1, le=1000)] = 10  # mean number of updates per state
    trial_jobs: Annotated[int, Field(ge=2, le=100_000)] = 60  # held-out instances in each evaluation


class Rollouts(TrainerSettings):
    train_function = "packerhand.learn.tuning:tune_scorer"
    tasks = (BLOCKS,)
    is_fine_tuning = True

    hyperparameters: RolloutHyperparameters = RolloutHyperparameters()


class TransformerHyperparameters(Section):
    batch_size: Annotated[int, Field(ge=1, le=2**16)] = 512  # steps, in windows of `context_length`
    learning_rate: Rate = 0.005
    learning_rate_schedule: Schedule = "linear"


class TransformerNetwork(Section):
    hidden_units: Annotated[Width, Field(multiple_of=4, le=256)] = 32
    num_layers: Annotated[int, Field(ge=1, le=16)] = 2
    context_length: Annotated[int, Field(ge=2, le=64)] = 8  # steps, the present one included


class DecisionTransformerSettings(TrainerSettings):
    train_function = "packerhand.learn.offline.training:train_decision_transformer"
    tasks = (BLOCKS,)

    hyperparameters: TransformerHyperparameters = TransformerHyperparameters()
    network_settings: TransformerNetwork = TransformerNetwork()
    recording_path: AbsolutePath | None = None
    recording: MixedRecording | None = None
    target_fill: Rate | None = None  # the conditioning target; defaults to a high quantile of the recording
    summary_freq: Count = 100_000
    checkpoint_interval: Count = 1_000_000

    @model_validator(mode="after")
    def _validate_cross_fields(self) -> Self:
        if self.recording_path and self.recording:
            raise ValueError("with recording_path nothing is recorded, so remove recording or set it to null")
        if self.network_settings.context_length > self.hyperparameters.batch_size:
            raise ValueError("network_settings.context_length must not exceed hyperparameters.batch_size")
        return self


# The settings model of each `trainer_type`.
TRAINERS: dict[str, type[TrainerSettings]] = {
    "ppo": Ppo,
    "sac": Sac,
    "poca": Poca,
    "rollouts": Rollouts,
    "pointer_ppo": PointerPpo,
    "set_transformer_ppo": SetTransformerPpo,
    "box_dictionary_ppo": BoxDictionaryPpo,
    "decision_transformer": DecisionTransformerSettings,
}


def read_trainer(data: Any) -> Any:
    """Validate with the model of `trainer_type`, which defaults to ppo as in ML-Agents."""
    if not isinstance(data, dict):
        return data
    name = str(data.get("trainer_type", "ppo")).lower()
    if name not in TRAINERS:
        raise ValueError(f"unknown trainer_type {format_value(name)}; {suggest_name(name, TRAINERS)}")
    steps = {"max_steps": UNLIMITED_STEPS} if data.get("max_seconds") else {}  # no step limit by default
    return TRAINERS[name].model_validate(steps | data | {"trainer_type": name})
