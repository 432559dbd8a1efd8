import json
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from packerhand.bench.evaluate import BASELINE, compare_policies
from packerhand.brains import load_scorer, save_scorer
from packerhand.cli.main import app
from packerhand.engine.core.records import Bin, Packing
from packerhand.errors import JobError
from packerhand.extras import MissingExtraError


def make_stub_policy(lengths):
    remaining = iter(lengths)
    return lambda bin, box_types: Packing(np.zeros(1), np.zeros((1, 3)), np.array([[next(remaining), 1, 1]]))


def test_compare_policies_computes_paired_gains():
    _, score = compare_policies(
        {BASELINE: make_stub_policy([2, 6]), "other": make_stub_policy([3, 9])}, [(Bin(10, 1, 1), None)] * 2
    )
    assert (score.fill, score.gain, score.gain_error) == pytest.approx((0.6, 0.2, 0.1))


def test_eval_scores_model_baselines_and_search(tmp_path):
    model_path = tmp_path / "[red].onnx"
    save_scorer(load_scorer(Path("greedy")), model_path)
    command = ["eval", str(model_path), "--jobs", "6", "--effort", "5"]
    fills = {
        row["player"]: row["fill"] for row in json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)
    }
    assert fills[str(model_path)] < fills["shipped brain"]  # the same row scorer, with a value network
    assert fills[f"{model_path}, search"] == fills["shipped brain, search"]
    assert (
        max(fills["random moves"], fills[BASELINE]) < fills[str(model_path)] < fills[f"{model_path}, search"]
    )
    assert "[red].onnx" in CliRunner().invoke(app, command, env={"COLUMNS": "300"}).stdout


def test_eval_requires_onnxruntime_before_building_policies(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.delattr("packerhand.bench.evaluate.build_policies")
    assert isinstance(CliRunner().invoke(app, ["eval"]).exception, MissingExtraError)


def test_eval_rejects_damaged_model(tmp_path):
    (tmp_path / "brain.onnx").write_text("not a brain")
    assert isinstance(CliRunner().invoke(app, ["eval", str(tmp_path / "brain.onnx")]).exception, JobError)


def test_eval_scores_user_boxes_and_writes_plot_and_gif(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cubes.csv").write_text("id,length,width,height,quantity\ncube,2,2,2,3\n")
    options = (
        "--boxes cubes.csv --container 4x4x5 --jobs 2 --effort 1 --json --plot fills.svg --gif episode.gif"
    )
    scores = json.loads(CliRunner().invoke(app, ["eval", "ruled", *options.split()]).stdout)
    assert {score["fill"] for score in scores} == {0.8}
    assert "ruled, search: 80.0%" in Path("fills.svg").read_text()
    with Image.open("episode.gif") as episode:
        assert episode.n_frames == 1 + 8
