"""Real runs of `packer train`."""

import json
import os
import re
import shutil
import signal
import sys
from functools import partial
from itertools import islice
from pathlib import Path
from urllib.request import urlopen

import h5py
import numpy as np
import onnx
import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from packerhand.bench.baselines import run_episode, select_largest_block
from packerhand.bench.evaluate import build_policies, compare_policies, generate_held_out_instances
from packerhand.brains import load_policy, load_scorer, save_scorer
from packerhand.engine.block.features.layout import DENSITY
from packerhand.engine.core.scorer import Scorer
from packerhand.errors import JobError
from packerhand.files import lock_directory
from packerhand.job.generate import generate_br_job
from packerhand.learn.checkpoints import read_checkpoint
from packerhand.learn.run_directory import RunDirectory
from packerhand.learn.settings import BUNDLED_CONFIG_DIRECTORY, read_settings
from packerhand.learn.training import train_policy
from tests.assertions import raises_code
from tests.training import run_command

STEPS = 20_000


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """The default config. Its lessons end sooner, so that most of this short run has large loads."""
    directory = tmp_path_factory.mktemp("training")
    lessons = (BUNDLED_CONFIG_DIRECTORY / "lessons.yaml").read_text()
    thresholds = iter(["0.85", "0.7", "0.7", "0.8"])
    lessons = re.sub(r"(?<=threshold: )[\d.]+", lambda _: next(thresholds), lessons)
    (directory / "lessons.yaml").write_text(re.sub(r"length: \d+", "length: 100", lessons))
    options = ["--curriculum", "lessons.yaml", "--max-steps", str(STEPS)]
    output = run_command(directory, "train", *options)
    assert f"of {STEPS:,} | lesson" in output
    return RunDirectory(directory / "results", "ppo")


@pytest.fixture
def copied(trained, tmp_path):
    shutil.copytree(trained.results_dir, tmp_path / "results")
    return RunDirectory(tmp_path / "results", "ppo")


def get_raw_weights(checkpoint):
    policy = checkpoint.modules["Policy"]
    return policy["network_body.scorer.hidden.weight"] * policy["network_body.scorer.scale"]


def read_run_files(run):
    return [path.read_bytes() for path in (run.checkpoint, run.model_path, run.settings)]


def test_trained_policy_and_scorer_beat_baselines(trained):
    players = build_policies([trained.model_path], effort=2, seed=0)
    scores = {
        score.player: score for score in compare_policies(players, generate_held_out_instances(45, 1.0))
    }
    for player in (f"{trained.model_path}", f"{trained.model_path}, scorer alone"):
        assert scores[player].gain > 0.03
        assert scores[player].fill > scores["random moves"].fill + 0.03
    assert scores[f"{trained.model_path}, search"].fill > scores[f"{trained.model_path}"].fill


def test_trained_policy_beats_largest_block_without_composite_blocks(trained):
    players = {
        "brain": partial(load_policy(trained.model_path).fill_bin, joins=False),
        "largest": partial(run_episode, select_move=select_largest_block, use_composite_blocks=False),
    }
    brain, _ = compare_policies(players, generate_held_out_instances(45, 1.0), baseline="largest")
    assert brain.gain > 2 * brain.gain_error


def test_pack_command_uses_trained_model_for_both_methods(trained, tmp_path):
    job = generate_br_job(8, 71)
    job = job.model_copy(update={"containers": (job.containers[0].model_copy(update={"count": 1}),)})
    (tmp_path / "job.json").write_text(job.model_dump_json(exclude_defaults=True))

    def fill(*options):
        run_command(tmp_path, "pack", "job.json", "--effort", "20", "-o", "plan.json", *options)
        return json.loads((tmp_path / "plan.json").read_text())["summary"]["fill"]

    greedy = fill("--method", "brain", "--brain", str(trained.model_path))
    guided = fill("--brain", str(trained.model_path))
    assert 0.75 < greedy < guided
    assert greedy != fill("--method", "brain") and guided != fill()


def test_export_contains_memory_attention_and_trained_scorer(trained):
    graph = onnx.load(trained.model_path).graph
    assert [sensor.name for sensor in graph.input] == ["obs_0", "obs_1", "action_masks", "recurrent_in"]
    assert "LSTM" in {node.op_type for node in graph.node}
    assert any("attention" in tensor.name for tensor in graph.initializer)
    weights = get_raw_weights(read_checkpoint(trained.checkpoint))
    np.testing.assert_array_equal(load_scorer(trained.model_path).hidden_weight, weights)
    assert weights[:, 0].all() and weights[:, DENSITY].all()  # the last lesson's jobs have weights


def test_training_logs_fill_boxes_lessons_and_intrinsic_rewards(trained):
    events = EventAccumulator(str(trained.checkpoint.parent)).Reload()
    assert events.Scalars("Environment/Lesson Number/boxes")[-1].value >= 3
    for tag in ("Packing/Fill", "Packing/Boxes Placed", "Policy/Curiosity Reward", "Policy/Rnd Reward"):
        assert events.Scalars(tag)[-1].value > 0


def test_board_command_serves_run_on_loopback(packer, trained):
    writer = packer.start(trained.results_dir.parent, "board", "--port", "0")
    try:
        address = next(word for line in writer.stdout for word in line.split() if word.startswith("http://"))
        assert address.startswith("http://127.0.0.1:")
        with urlopen(f"{address}data/environment") as answer:
            assert Path(json.load(answer)["data_location"]) == trained.results_dir.resolve()
    finally:
        writer.terminate()
        writer.communicate()


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a process group")
def test_training_resumes_lesson_and_saves_on_sigint_with_spawned_workers(packer, copied, repository_root):
    before = read_checkpoint(copied.checkpoint)
    script = (
        "import multiprocessing as m; m.set_start_method('spawn'); from packerhand.cli.main import *; main()"
    )
    options = ["--resume", "--max-steps", "9000000", "--workers", "2", "--platforms", "32"]
    options += ["--boxes", str(repository_root / "examples" / "van.json")]
    config = copied.results_dir / "frequent.yaml"
    changes = "{summary_freq: 1000, hyperparameters: {buffer_size: 512}}"
    config.write_text(f"{{extends: full.yaml, behaviors: {{PackerHand: {changes}}}}}")
    command = [sys.executable, "-c", script, "train", "--config", config, *options]
    process = packer.spawn(copied.results_dir.parent, *command)
    first, _ = islice((line for line in process.stdout if line.startswith("step ")), 2)  # spans an update
    os.killpg(process.pid, signal.SIGINT)
    assert "--resume" in packer.finish(process, status=130)
    after = read_checkpoint(copied.checkpoint)
    assert first.startswith(f"step {STEPS + 1000:,}") and after.step >= STEPS + 2000
    assert after.lessons["boxes"] >= before.lessons["boxes"] >= 3
    assert len(copied.read_box_sets()) == 1
    old, new = (get_raw_weights(saved) for saved in (before, after))
    assert 0.5 < torch.cosine_similarity(old.flatten(), new.flatten(), dim=0) < 1
    np.testing.assert_array_equal(load_scorer(copied.model_path).hidden_weight, new)


def test_training_never_overwrites_existing_run(copied):
    before = read_run_files(copied)
    with raises_code("run_exists"):
        train_policy(copied)
    with raises_code("budget_exhausted"):
        train_policy(copied, resume=True)
    with lock_directory(copied.path), pytest.raises(JobError, match="another process"):
        train_policy(copied, force=True)
    with raises_code("conflicting_options"):
        train_policy(copied, resume=True, force=True)
    config = copied.results_dir / "wider.yaml"
    config.write_text("{extends: full.yaml, behaviors: {PackerHand: {network_settings: {hidden_units: 8}}}}")
    with pytest.raises(JobError, match="networks differ"):
        run_command(copied.results_dir.parent, "train", "--resume", "--config", config, "--max-steps", 10**6)
    assert read_run_files(copied) == before


def test_force_restarts_run_in_first_lesson(copied):
    notes = copied.checkpoint.with_name("PackerHand-notes.txt")
    notes.write_text("mine")
    lessons = copied.results_dir / "strict.yaml"
    text = (
        (BUNDLED_CONFIG_DIRECTORY / "lessons.yaml")
        .read_text()
        .replace("min_lesson_length: 1000", "min_lesson_length: 50")
    )
    lessons.write_text(text)
    options = [
        "--force",
        "--curriculum",
        str(lessons),
        "--max-steps",
        "500",
        "--platforms",
        "16",
    ]  # too few for an update
    run_command(copied.results_dir.parent, "train", *options)
    saved = read_checkpoint(copied.checkpoint)
    assert saved.step < STEPS and saved.lessons["boxes"] == 0
    assert [path.stem for path in notes.parent.glob("*.onnx")] == [f"PackerHand-{saved.step}"]
    assert len(list(notes.parent.glob("events.*"))) == 1 and notes.read_text() == "mine"


def test_configuration_file_of_run_repeats_its_settings(trained):
    expected, actual = read_settings(trained.settings), read_settings(trained.path / "configuration.yaml")

    def assert_contains(whole, part):
        if not isinstance(part, dict | list):
            assert whole == part
        for key in part if isinstance(part, dict) else range(len(part)) if isinstance(part, list) else ():
            assert_contains(whole[key], part[key])

    assert_contains(actual.to_dict(), expected.to_dict())


def test_initialize_from_copies_weights_and_restarts_steps_and_lessons(copied):
    options = ["--initialize-from", "ppo", "--config", "pointer.yaml", "--run-id", "next", "--platforms", 2]
    passed = ["--", "--deterministic", "--time-scale", "5"]
    output = run_command(copied.results_dir.parent, "train", *options, "--max-steps", 8, *passed)
    assert "no match" not in output
    run = RunDirectory(copied.results_dir, "next")
    before, after = read_checkpoint(copied.checkpoint), read_checkpoint(run.checkpoint)
    assert after.step < 50 and after.lessons["boxes"] == 0
    assert get_raw_weights(after).equal(get_raw_weights(before))
    configuration = read_settings(run.path / "configuration.yaml")
    assert (
        configuration.trainer.network_settings.deterministic and configuration.engine_settings.time_scale == 5
    )


def test_ppo_starts_from_scorer_of_any_width(tmp_path):
    expected = Scorer(*map(np.concatenate, zip(load_scorer("supported"), load_scorer("ruled"), strict=True)))
    save_scorer(expected, tmp_path / "wide.onnx")
    options = ["--from", "wide.onnx", "--config", "pointer.yaml", "--max-steps", 8, "--platforms", 2]
    run_command(tmp_path, "train", *options)
    run_command(tmp_path, "train", "--resume", "--max-steps", 200)
    actual = load_scorer(tmp_path / "results/ppo/PackerHand.onnx")
    assert len(expected.hidden_bias) > 32
    assert "curriculum" not in (tmp_path / "results/ppo/settings.yaml").read_text()
    for actual_weights, expected_weights in zip(actual, expected, strict=True):
        np.testing.assert_allclose(actual_weights, expected_weights, atol=1e-3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--initialize-from", "absent"], "absent.* is missing"),
        (["--initialize-from", "absent", "--config", "tune.yaml"], "does not support"),
        (["--", "--num-envs=2"], "give --workers"),
        (["--", "--time-scale", "fast"], "invalid float"),
        (["--", "--tyop"], "unknown option '--tyop'"),
        (["lessons.yaml"], "give a config with --config"),
    ],
)
def test_train_rejects_invalid_options_before_creating_run(tmp_path, options, message):
    with pytest.raises(JobError, match=message):
        run_command(tmp_path, "train", *options)
    assert not any(tmp_path.iterdir())


def test_sac_trains_with_memory_and_resumes_with_replay_buffer(tmp_path):
    (tmp_path / "sac.yaml").write_text("""
        behaviors:
          Discrete:
            trainer_type: sac
            hyperparameters: {batch_size: 16, buffer_size: 62, steps_per_update: 20, save_replay_buffer: true}
            network_settings: {hidden_units: 8, memory: {memory_size: 4, sequence_length: 4}}
        environment_parameters: {boxes: 8}
    """)
    run = RunDirectory(tmp_path / "results", "ppo")
    run_command(tmp_path, "train", "--config", "sac.yaml", "--max-steps", 80, "--platforms", 2)
    before = read_checkpoint(run.checkpoint)
    with h5py.File(run.checkpoint.with_name("last_replay_buffer.hdf5")) as buffer:
        (length,) = {len(column) for column in buffer.values()}
    assert length % 4 == 0 and length < 80  # truncated, to whole sequences
    run_command(tmp_path, "train", "--resume", "--max-steps", 120)
    after = read_checkpoint(run.checkpoint)
    name = "action_model._discrete_distribution.branches.0.weight"
    assert after.step >= 120 and not after.modules["Policy"][name].equal(before.modules["Policy"][name])
    assert len(load_policy(run.model_path).fill_bin(*next(generate_held_out_instances(1, 1.0))).type_indices)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
@pytest.mark.parametrize("config", ["full.yaml", "pointer.yaml", "tune.yaml"])
def test_run_moves_between_gpu_and_cpu(tmp_path, config):
    run, checkpoints = RunDirectory(tmp_path / "results", "ppo"), []
    for index, device in enumerate(["cuda", "cpu", "cuda"], 1):
        start = ["--resume"] if checkpoints else ["--config", config, "--platforms", 16]
        torch.cuda.reset_accumulated_memory_stats()
        run_command(tmp_path, "train", *start, "--device", device, "--max-steps", 5000 * index)
        assert bool(torch.cuda.memory_stats().get("allocation.all.allocated")) == (device == "cuda")
        checkpoints.append(read_checkpoint(run.checkpoint))
    assert checkpoints[0].step < checkpoints[1].step < checkpoints[2].step
    assert len(load_policy(run.model_path).fill_bin(*next(generate_held_out_instances(1, 1.0))).type_indices)


def test_read_checkpoint_does_not_execute_code(copied):
    class DirectoryCreator:
        def __reduce__(self):
            return os.mkdir, (str(copied.path / "ran"),)

    torch.save({"PackerHand": DirectoryCreator()}, copied.checkpoint)
    with raises_code("damaged_model"):
        train_policy(copied, resume=True)
    assert not (copied.path / "ran").exists()


def test_training_rejects_invalid_input_before_creating_run(tmp_path):
    (tmp_path / "bad.yaml").write_text("environment_parameters: {boxs: 3}")
    run = RunDirectory(tmp_path / "results", "ppo")
    for options, cause in [
        ({"curriculum": tmp_path / "bad.yaml"}, "boxs"),
        ({"resume": True}, "no run to resume"),
    ]:
        with pytest.raises(JobError, match=cause):
            train_policy(run, **options)
    with raises_code("invalid_value"):
        RunDirectory(tmp_path / "results", "../ppo")
    assert not run.results_dir.exists()


def test_stock_ppo_model_packs_but_cannot_guide_search(tmp_path):
    config = "behaviors: {PackerHand: {trainer_type: ppo, network_settings: {hidden_units: 16}}}"
    (tmp_path / "stock.yaml").write_text(config)
    run_command(tmp_path, "train", "--config", "stock.yaml", "--max-steps", 200, "--run-id", "stock")
    brain = tmp_path / "results" / "stock" / "PackerHand.onnx"
    assert len(load_policy(brain).fill_bin(*next(generate_held_out_instances(1, 1.0))).type_indices) > 0
    with raises_code("incompatible_model") as caught:
        load_scorer(brain)
    caught.match("cannot guide the search")
