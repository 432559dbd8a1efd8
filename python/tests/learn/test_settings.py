from pathlib import Path

import numpy as np
import pytest

from packerhand.bench.baselines import run_episode
from packerhand.errors import JobError
from packerhand.learn.generators import GeneratorParameters, generate_training_instance
from packerhand.learn.packings import compute_fill
from packerhand.learn.settings import BUNDLED_CONFIG_DIRECTORY, read_settings
from packerhand.learn.settings.curriculum import get_lessons
from packerhand.learn.settings.study import read_rows
from tests.assertions import raises_code


def test_default_config_has_all_signals_and_increasing_lessons():
    settings = read_settings(curriculum=Path("lessons.yaml"))
    assert settings.trainer.reward_signals.model_fields_set == {"extrinsic", "curiosity", "rnd"}
    assert settings.trainer.network_settings.memory and settings.trainer.network_settings.attention
    lessons = settings.environment_parameters["boxes"].curriculum
    max_box_count = [lesson.value.sampler_parameters.max_value for lesson in lessons]
    assert max_box_count == sorted(set(max_box_count)) and max_box_count[0] < 10 and max_box_count[-1] == 180
    assert {lesson.completion_criteria.measure for lesson in lessons[:-1]} == {"reward"}


def test_read_settings_prefers_working_directory_to_bundled_configs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert read_settings(curriculum=Path("lessons.yaml")) == read_settings()
    Path("lessons.yaml").write_text("environment_parameters: {boxes: 12}")
    assert read_settings(curriculum=Path("lessons.yaml")).environment_parameters == {"boxes": 12}
    with pytest.raises(JobError, match=r"pointer\.yaml: cannot be read"):
        read_settings(Path("elsewhere/pointer.yaml"))


def test_read_settings_keeps_saved_lessons_with_new_config(tmp_path):
    saved, other = tmp_path / "saved.yaml", tmp_path / "other.yaml"
    saved.write_text("{behaviors: {PackerHand: {trainer_type: ppo}}, environment_parameters: {boxes: 12}}")
    other.write_text("environment_parameters: {boxes: 40}")
    new_config = read_settings(Path("pointer.yaml"), saved=saved)
    new_lessons = read_settings(curriculum=other, saved=saved)
    assert (new_config.trainer.trainer_type, new_config.environment_parameters) == (
        "pointer_ppo",
        {"boxes": 12},
    )
    assert (new_lessons.trainer.trainer_type, new_lessons.environment_parameters) == ("ppo", {"boxes": 40})


def test_read_settings_accepts_utf16_crlf_and_any_letter_case(tmp_path):
    text = (
        (BUNDLED_CONFIG_DIRECTORY / "lessons.yaml")
        .read_text()
        .replace(": reward", ": Reward")
        .replace("uniform", "UNIFORM")
    )
    (tmp_path / "typed.yaml").write_text(text.replace("PackerHand", "packerhand"), "utf-16", newline="\r\n")
    assert read_settings(curriculum=tmp_path / "typed.yaml") == read_settings()


def test_settings_round_trip_through_yaml(tmp_path):
    (tmp_path / "saved.yaml").write_text(read_settings().to_yaml())
    assert read_settings(tmp_path / "saved.yaml") == read_settings()


def test_pretrained_scorer_gets_only_last_default_lesson():
    def resolve_parameters(settings):
        values = {name: each.default for name, each in settings.sized_task.parameters.items()}
        return values | settings.environment_parameters | {"tile_up_to": 0}  # no job of it is that small

    expected = resolve_parameters(read_settings(curriculum=Path("last-lesson.yaml")))
    assert resolve_parameters(read_settings(is_pretrained=True)) == expected
    assert read_settings(curriculum=Path("lessons.yaml"), is_pretrained=True) == read_settings()


def test_study_ablations_each_change_one_setting():
    def collect_leaves(part, location=""):
        if not isinstance(part, dict):
            return {(location, repr(part))}
        return {leaf for key, value in part.items() for leaf in collect_leaves(value, f"{location}.{key}")}

    rows = {name: read().model_dump() for name, read in read_rows([Path("study.yaml")], None, False).items()}
    assert rows["default"] == read_settings().model_dump() and len(rows) == 13
    for name, location in [
        ("no-rollouts", "move_rollouts"),
        ("no-curiosity", "reward_signals.curiosity"),
        ("no-rnd", "reward_signals.rnd"),
        ("no-lstm", "network_settings.memory"),
        ("no-attention", "network_settings.attention"),
        ("no-curriculum", "environment_parameters"),
    ]:
        changes = collect_leaves(rows[name]) ^ collect_leaves(rows["default"])
        assert changes and all(location in changed for changed, _ in changes)


def test_read_settings_accepts_stock_mlagents_config(tmp_path):
    (tmp_path / "theirs.yaml").write_text("""
        default_settings:
          max_steps: 3e6
          hyperparameters: {batch_size: 128, buffer_size: 1024, epsilon: 0.2, epsilon_schedule: linear}
        behaviors:
          Discrete:
            hyperparameters: {epsilon: 0.3}
            network_settings: {normalize: true, hidden_units: 256, num_layers: 6, vis_encode_type: simple}
            reward_signals:
              extrinsic: {gamma: 0.999}
              curiosity: {strength: 1, network_settings: {hidden_units: 512, num_layers: 2}}
              rnd: {encoding_size: 512}
            self_play: null
        environment_parameters:
          boxes:
            curriculum:
              - {name: a, value: 3, completion_criteria: {behavior: Discrete, threshold: 500}}
              - {name: b, value: 9}
    """)
    trainer = read_settings(tmp_path / "theirs.yaml", task="classic").trainer
    assert (trainer.trainer_type, trainer.max_steps) == ("ppo", 3_000_000)
    assert (trainer.hyperparameters.batch_size, trainer.hyperparameters.epsilon) == (128, 0.3)


def test_curriculum_replaces_job_parameters_and_keeps_others(tmp_path):
    config, lessons = tmp_path / "config.yaml", tmp_path / "mine.yaml"
    config.write_text("{task: classic, behaviors: {B: {}}, environment_parameters: {box_slots: 9, cargo: 2}}")
    lessons.write_text("environment_parameters: {boxes: 5}")
    assert read_settings(config, lessons).environment_parameters == {"box_slots": 9, "boxes": 5}


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ("network_settings: {use_recurrent: true}", "network_settings: use_recurrent has no effect; an LSTM"),
        ("network_settings: {dropout: 0.1}", "network_settings: 'dropout' has no effect"),
        ("network_settings: {vis_encode_type: resnet}", "vis_encode_type has no effect"),
        (
            "reward_signals: {extrinsic: {network_settings: {hidden_units: 8}}}",
            "extrinsic: network_settings has no",
        ),
        ("reward_signals: {rnd: {network_settings: {learning_rate: 0.1}}}", "'learning_rate' has no effect"),
        ("even_checkpoints: true", "checkpoint_interval has no effect"),
        ("recording: {jobs: 5}", "recording has no effect"),
        ("threaded: true", "threaded has no effect"),
        ("self_play: {window: 10}", "self_play has no effect"),
    ],
)
def test_read_settings_warns_of_key_without_effect(tmp_path, caplog, changes, warning):
    (tmp_path / "mine.yaml").write_text(f"extends: full.yaml\nbehaviors: {{PackerHand: {{{changes}}}}}")
    read_settings(tmp_path / "mine.yaml")
    (message,) = caplog.messages
    assert warning in message and "mine.yaml: behaviors.PackerHand" in message


def test_read_settings_ignores_parameter_of_another_environment(tmp_path, caplog):
    lessons = "[{name: a, value: 0, completion_criteria: {behavior: B, threshold: 500}}, {name: b, value: 1}]"
    text = (
        "behaviors: {B: {trainer_type: sac}}"
        f"\nenvironment_parameters:\n  level:\n    curriculum: {lessons}"
    )
    (tmp_path / "theirs.yaml").write_text(text)
    assert (
        read_settings(tmp_path / "theirs.yaml").environment_parameters
        == read_settings().environment_parameters
    )
    assert "'level' has no effect" in caplog.text


def test_read_settings_lists_all_errors(tmp_path):
    (tmp_path / "bad.yaml").write_text("""
        behaviors: {B: {max_step: 5, summary_freq: 0, hyperparameters: {batchsize: 1, epsilon: 7}}}
        environment_parameters: {boxs: 3, cargo: 99}
    """)
    with pytest.raises(JobError, match="6 errors") as caught:
        read_settings(tmp_path / "bad.yaml")
    for name in ("'max_step'", "summary_freq", "'batchsize'", "epsilon", "'boxs'", "cargo"):
        assert name in str(caught.value)


def test_curriculum_replaces_invalid_lessons_of_config(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "{extends: full.yaml, environment_parameters: {boxes: 0, cargo: [1]}}"
    )
    assert read_settings(tmp_path / "mine.yaml", Path("lessons.yaml")) == read_settings()


@pytest.mark.parametrize("lesson_index", range(4))
def test_first_row_policy_fails_each_default_lesson(lesson_index):
    """Its mean fill is below the threshold by more than the standard error of these episodes."""
    parameters, rng = read_settings().environment_parameters, np.random.default_rng(0)
    lessons = {name: get_lessons(each) for name, each in parameters.items()}
    current = {name: each[min(lesson_index, len(each) - 1)] for name, each in lessons.items()}
    fills = []
    for _ in range(300):
        values = GeneratorParameters.from_parameters(
            {name: each.sample(rng) for name, each in current.items()}
        )
        bin, box_types = generate_training_instance(values, rng)
        fills.append(compute_fill(run_episode(bin, box_types, lambda _: 0, use_composite_blocks=False), bin))
    criteria = current["boxes"].completion_criteria
    assert np.mean(fills) + np.std(fills) / np.sqrt(len(fills)) < criteria.threshold
    assert criteria.require_reset and criteria.signal_smoothing is False  # no earlier lesson's fills count


def test_read_settings_rejects_cyclic_extends(tmp_path):
    for name, other in ("ab", "ba"):
        (tmp_path / name).write_text(f"extends: {other}")
    with raises_code("limit_exceeded"):
        read_settings(tmp_path / "a")


@pytest.mark.parametrize(
    ("name", "valid_text", "invalid_text", "message"),
    [
        ("pointer", "batch_size:", "batchsize:", "hyperparameters: unknown key 'batchsize'.*'batch_size'"),
        ("pointer", "sequence_length:", "sequence_lenght:", "memory: unknown key 'sequence_lenght'"),
        ("pointer", "behaviors:", "behaviors:\n  Other: {}", "one behavior, not 2"),
        ("pointer", "behaviors:", "task: absent_module:TASK\nbehaviors:", "task: cannot import"),
        ("pointer", "behaviors:", "task: math:pi\nbehaviors:", "should be a Task"),
        (
            "pointer",
            "behaviors:",
            "reward_terms: {fil: 1}\nbehaviors:",
            "reward_terms: .*did you mean 'fill'",
        ),
        ("pointer", "behaviors:", "environment_parameters: {boxs: 3}\nbehaviors:", "did you mean 'boxes'"),
        ("pointer", "behaviors:", "task: clasic\nbehaviors:", "task: .*did you mean 'classic'"),
        ("pointer", "behaviors:", "task: classic\nbehaviors:", "needs the task blocks"),
        ("pointer", "behaviors:", "extends: bad.yaml\nbehaviors:", "extends bad.yaml: cannot be read"),
        ("pointer", "behaviors:", "torch_settings: {device: gpu}\nbehaviors:", "device: should be auto"),
        ("lessons", "restricted:", "reward_volume:", "unknown key 'reward_volume'"),
        ("pointer", "extrinsic:", "rdn:", "reward_signals: unknown key 'rdn'"),
        ("pointer", "num_epoch: ", "num_epoch: -", "num_epoch: should be at least 1"),
        ("pointer", "epsilon: 0.2", "epsilon: .nan", "epsilon"),
        ("pointer", "epsilon: 0.2", "epsilon:", "epsilon"),
        ("pointer", "epsilon: 0.2", "beta: 0.2", "beta"),
        ("pointer", "batch_size: ", "batch_size: 999", "batch_size must not exceed"),
        ("pointer", "shared_critic: true", "shared_critic: false", "shared_critic"),
        ("pointer", "pointer_ppo", "pointer", "trainer_type"),
        ("pointer", "behaviors:", "behaviors: [", r"line \d+: not valid YAML"),
        ("lessons", "environment_parameters:", "behaviors:", "give it with --config"),
        ("lessons", "boxes:", "boxs:", "unknown key 'boxs'.*'boxes'"),
        ("lessons", "threshold: 0.9", "treshold: 0.9", r"curriculum\[0\].completion_criteria: unknown key"),
        ("lessons", "threshold: 0.9", "threshold: 9", "threshold"),
        ("lessons", "behavior: PackerHand", "behavior: Other", "behavior"),
        ("lessons", "min_value: 3,", "min_value: 9,", "minimum exceeds"),
        ("lessons", "min_value: 3,", "mean: 3,", "are max_value, min_value"),
        ("lessons", "min_value: 3,", "min_value: 0,", "boxes must stay between"),
        ("lessons", "restricted: 0.7", "restricted: often", "restricted: should be a number"),
        ("lessons", ", completion_criteria: *fourth", "", "needs completion_criteria"),
    ],
)
def test_read_settings_names_invalid_key(tmp_path, name, valid_text, invalid_text, message):
    text = (BUNDLED_CONFIG_DIRECTORY / f"{name}.yaml").read_text()
    assert valid_text in text
    (tmp_path / "bad.yaml").write_text(text.replace(valid_text, invalid_text))
    with pytest.raises(JobError, match=rf"(?s)bad\.yaml: .*{message}"):
        read_settings(**{"config" if name == "pointer" else "curriculum": tmp_path / "bad.yaml"})
