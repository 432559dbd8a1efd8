from pathlib import Path

import numpy as np
import pytest
import torch

from packerhand.bench.evaluate import compare_policies, sample_user_instances
from packerhand.brains import load_policy, load_scorer, save_scorer
from packerhand.engine.core.scorer import score_rows
from packerhand.job.read import read_job
from packerhand.learn.box_sets import BoxSet
from packerhand.learn.checkpoints import read_checkpoint
from packerhand.learn.row_scorer import RowScorer
from packerhand.learn.run_directory import RunDirectory
from packerhand.learn.settings import Overrides
from packerhand.learn.training import train_policy
from packerhand.learn.tuning import sample_subproblem
from tests.assertions import raises_code

SIZES = [(58, 42, 36), (47, 46, 31), (50, 34, 27)]
JOB = {
    "containers": [{"length": 160, "width": 120, "height": 110}],
    "boxes": [dict(zip(("length", "width", "height"), size, strict=True), quantity=12) for size in SIZES],
}
BOXES = (BoxSet(read_job(JOB)),)


def tune(directory, start, steps, learning_rate=0.002):
    config, run = directory / "config.yaml", RunDirectory(directory, "run")
    changes = {"hyperparameters": {"learning_rate": learning_rate, "trial_jobs": 30}}
    config.write_text(f"extends: tune.yaml\nbehaviors: {{PackerHand: {changes}}}")
    train_policy(
        run, config=config, box_sets=BOXES, start_from=start, overrides=Overrides(steps, platforms=6)
    )
    return run


def compute_gain(start, run):
    players = {
        name: load_policy(path).fill_bin for name, path in [("start", start), ("tuned", run.model_path)]
    }
    return compare_policies(players, sample_user_instances(BOXES, 60), "start")[1].gain


def test_row_scorer_standardisation_preserves_scores():
    start, rng = load_scorer("supported"), np.random.default_rng(0)
    sample, rows = rng.normal(2, 3, (2, 16, start.hidden_weight.shape[1])).astype(np.float32)
    sample[:, 5:9] = 0.3
    scorer = RowScorer(len(start.hidden_bias))
    scorer.standardise(torch.tensor(sample))
    assert not scorer.hidden.weight[:, 5:9].any()
    scorer.load(start)
    with scorer.use_raw_features():
        exported = scorer(torch.tensor(rows))[0][0].detach()
    for scores in (scorer(torch.tensor(rows))[0][0].detach(), exported, score_rows(scorer.to_scorer(), rows)):
        np.testing.assert_allclose(scores, score_rows(start, rows), rtol=1e-3, atol=1e-2)


def test_sample_subproblem_returns_sections_and_whole_bins():
    boxes = [box | {"stop": 1 + index % 2} for index, box in enumerate(JOB["boxes"])]
    box_set = BoxSet(read_job({"containers": [JOB["containers"][0] | {"length": 400}], "boxes": boxes}))
    scorer, rng, shapes = load_scorer("ruled"), np.random.default_rng(0), set()
    for _ in range(20):
        bin, box_types = sample_subproblem(box_set.sample_instance, scorer, rng)
        shapes.add((bin.length < 400, len(set(box_types["stop"]))))
    assert shapes == {(True, 1), (False, 2)}


def test_tuning_improves_fill_for_any_score_scale(tmp_path):
    start = load_scorer("supported")
    save_scorer(start._replace(out_weight=20 * start.out_weight), tmp_path / "loud.onnx")
    assert compute_gain(Path("supported"), tune(tmp_path, tmp_path / "loud.onnx", 4000)) > 0.005


def test_tuning_keeps_model_when_learner_diverges_and_resumes(tmp_path):
    run = tune(tmp_path, Path("supported"), 1, learning_rate=1)
    assert compute_gain(Path("supported"), run) == pytest.approx(0, abs=1e-3)
    before = read_checkpoint(run.checkpoint)
    train_policy(run, resume=True, overrides=Overrides(max_seconds=before.seconds + 0.1))
    after = read_checkpoint(run.checkpoint)
    assert after.step > before.step and after.seconds >= before.seconds + 0.1
    assert run.read_box_sets()[0].job == BOXES[0].job


def test_training_rejects_invalid_options_before_creating_run(tmp_path):
    run = RunDirectory(tmp_path, "run")
    with raises_code("conflicting_options") as caught:
        train_policy(run, config=Path("classic.yaml"), start_from=Path("supported"))
    caught.match("ppo has no row scorer")
    with raises_code("device_not_found"):
        train_policy(run, overrides=Overrides(device="cuda:99"))
    assert not run.path.exists()
