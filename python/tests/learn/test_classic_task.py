from pathlib import Path

import numpy as np
import onnx
import pytest
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import packerhand
from packerhand.bench import classic as lesson_suite
from packerhand.bench.evaluate import generate_held_out_instances
from packerhand.bench.harness import Harness
from packerhand.brains import load_policy
from packerhand.engine.classic.config import ClassicConfig, Reward
from packerhand.errors import JobError
from packerhand.job.generate import generate_br_job
from packerhand.learn.packings import compute_fill
from packerhand.learn.settings import read_settings
from packerhand.learn.tasks.classic import CLASSIC, COOPERATING
from packerhand.learn.tasks.task import EpisodeConfig
from packerhand.learn.unity.models import check_model_for_player
from tests.players.test_onnx_contract import OPERATORS
from tests.training import run_command


def write_config(directory, text, base="classic"):
    (directory / "own.yaml").write_text(f"extends: {base}.yaml\n{text}")
    return directory / "own.yaml"


def start_episode(task, **parameters):
    return task.start_episode(lambda _: parameters, EpisodeConfig({}, np.random.default_rng(0)))


def observe_agent(task, episode, agent_index):
    sensors = [np.zeros(sensor.shape, np.float32) for sensor in task.sensors]
    action_mask = np.ones(sum(task.branches), bool)
    episode.observe(agent_index, sensors, action_mask)
    return sensors, np.split(action_mask, np.cumsum(task.branches)[:-1])


@pytest.fixture
def train(tmp_path):
    def run(config, steps):
        run_command(tmp_path, "train", "--config", config, "--max-steps", steps)
        return next(tmp_path.glob("results/*/PackerHand.onnx"))

    return run


def test_bundled_classic_config_equals_defaults():
    assert (
        ClassicConfig.from_parameters(read_settings(Path("classic.yaml")).environment_parameters)
        == ClassicConfig()
    )


def test_classic_task_takes_slot_counts_from_config(tmp_path):
    config = write_config(tmp_path, "environment_parameters: {box_slots: 50, corner_slots: 150}")
    task = read_settings(config).sized_task
    assert task.branches == (50, 150, 6)
    sensors, _ = observe_agent(task, start_episode(task, boxes=30), 0)
    assert sensors[1][:30, :50].tolist() == np.eye(30, 50).tolist()


@pytest.mark.parametrize(
    "parameter",
    [
        "box_slots: 7.5",
        "corner_slots: {sampler_type: uniform, sampler_parameters: {min_value: 3, max_value: 8}}",
        "reward_contact: -1",
        "penalty_violation: -0.1",
    ],
)
def test_read_settings_names_invalid_classic_parameter(tmp_path, parameter):
    with pytest.raises(JobError, match=parameter.split(":")[0]):
        read_settings(write_config(tmp_path, f"environment_parameters: {{{parameter}}}"))


def test_classic_reward_terms_sum_to_reward():
    episode, total_reward = start_episode(CLASSIC, boxes=8, cargo=0.1, penalty_violation=7), 0
    for box in range(8):
        if not episode.is_done:
            total_reward += episode.act(np.array([[box, 0, 0]]), np.empty((1, 0)))
    terms = {name: value for name, value in episode.get_statistics().items() if name.startswith("Reward/")}
    assert len(terms) == len(Reward._fields) and sum(terms.values()) == pytest.approx(total_reward)
    assert terms["Reward/Violation"] == -7 and terms["Reward/Volume"] > 0


def test_cooperating_agents_each_control_one_branch():
    episode = start_episode(COOPERATING, boxes=4, cargo=0.1)
    episode.act(np.array([[1, 0, 0], [0, 0, 0], [0, 0, 0]]), np.empty((3, 0)))
    views = [observe_agent(COOPERATING, episode, agent_index) for agent_index in range(3)]
    assert [[branch.sum() for branch in masks] for _, masks in views] == [[3, 1, 1], [1, 3, 1], [1, 1, 6]]
    assert [sensors[1][:3].tolist() for sensors, _ in views] == np.eye(3).tolist()


def test_stock_ppo_learns_first_classic_lesson(train):
    model_path = train("classic.yaml", 5000)
    random_baseline, trained = lesson_suite.run(Harness(), [model_path], count=50).rows[:2]
    assert trained["Reward"] > random_baseline["Reward"] + 0.25
    assert trained["Violations %"] < random_baseline["Violations %"] / 2
    curves = EventAccumulator(str(model_path.with_suffix(""))).Reload().Tags()["scalars"]
    assert {"Reward/Contact", "Reward/Fill Bonus", "Ending/Overlaps"} <= set(curves)


def test_joint_action_model_conditions_each_branch_on_earlier_ones():
    import torch

    from packerhand.learn.mlagents.classic_body import AgentAction, JointActionModel

    row_actions = [[0, 0, 1], [1, 0, 2], [1, 1, 2], [1, 1, 5]]
    logits = torch.tensor([0.5, 0.1, 0.1, 0.3]).log()
    encoding = torch.cat([logits, torch.tensor(row_actions).flatten()])[None]
    model, masks = JointActionModel((2, 2, 6), 4), torch.ones(1, 10)
    log_probs, _ = model.evaluate(encoding, masks, AgentAction(None, list(torch.tensor([[1], [1], [5]]))))
    assert log_probs.flatten().exp()[0].tolist() == pytest.approx([0.5, 0.8, 0.75], abs=1e-5)
    marginals = model(encoding, masks)[1].all_discrete_tensor.exp()[0].tolist()
    assert marginals == pytest.approx([0.5, 0.5, 0.6, 0.4, 0, 0.5, 0.2, 0, 0, 0.3], abs=1e-5)
    assert model.get_action_out(encoding, masks)[-1].tolist() == [[0, 0, 1]]
    masks[0, 0] = 0
    assert model.get_action_out(encoding, masks)[-1].tolist() == [[1, 1, 5]]


def test_move_scoring_network_trains_without_violations_and_exports(train, tmp_path):
    text = """
environment_parameters: {boxes: 12}
behaviors: {PackerHand: {hyperparameters: {batch_size: 64, buffer_size: 128}}}
env_settings: {num_areas: 8}
"""
    model_path = train(write_config(tmp_path, text, "classic-moves"), 600)
    curves = EventAccumulator(str(model_path.with_suffix(""))).Reload()
    assert [event.value for event in curves.Scalars("Packing/Violations")] == [0]
    assert curves.Scalars("Reward/Efficiency")[0].value > 0
    check_model_for_player(model_path)
    assert {node.op_type for node in onnx.load(model_path).graph.node} <= OPERATORS
    bin, box_types = next(generate_held_out_instances(1, min_support=1.0))
    assert compute_fill(load_policy(model_path).fill_bin(bin, box_types), bin) > 0.4


@pytest.mark.parametrize("variant", ["hybrid", "cooperating"])
def test_recurrent_classic_variant_trains_and_packs(train, tmp_path, variant):
    text = """
environment_parameters: {box_slots: 3, corner_slots: 5}
behaviors:
  PackerHand:
    hyperparameters: {batch_size: 32, buffer_size: 64}
    network_settings: {memory: {memory_size: 8, sequence_length: 2}}
env_settings: {num_areas: 8}
"""
    model_path = train(write_config(tmp_path, text, variant), 150)
    assert packerhand.pack(generate_br_job(1, 1), method="brain", brain=model_path).fill > 0.4
