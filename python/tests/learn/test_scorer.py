from functools import partial

import numpy as np
import pytest
from typer.testing import CliRunner

from packerhand.brains import load_policy, load_scorer
from packerhand.brains.value_policy import ValuePolicy
from packerhand.cli.main import app
from packerhand.engine.core.grid import to_problem
from packerhand.errors import JobError
from packerhand.job.generate import generate_br_job
from packerhand.learn.scorer import ScorerTrainingConfig, train_scorer
from packerhand.learn.scorer.examples import compute_greedy_fills, sample_training_instance


def compute_mean_fill(scorer):
    jobs, seeds = partial(sample_training_instance, "supported"), np.random.SeedSequence(99).spawn(30)
    return compute_greedy_fills([scorer], jobs, seeds, threads=2).mean()


def test_train_scorer_command_beats_zero_scorer(tmp_path):
    model_path = tmp_path / "brain.onnx"
    result = CliRunner().invoke(app, ["train-scorer", "-o", str(model_path), "--rounds", "3", "--jobs", "50"])
    assert result.exit_code == 0, result.output
    trained = load_scorer(model_path)
    assert (
        compute_mean_fill(trained)
        > compute_mean_fill(trained._replace(out_weight=0 * trained.out_weight)) + 0.02
    )


@pytest.mark.parametrize("subject", ["weightless", "ruled"])
def test_train_scorer_is_independent_of_thread_count(subject):
    one, two = (
        train_scorer(ScorerTrainingConfig(subject, rounds=1, jobs=6, threads=n), lambda _: None)
        for n in (1, 2)
    )
    np.testing.assert_equal(one, two)
    assert np.isfinite(one.hidden_weight).all()


def test_train_scorer_command_keeps_existing_file(tmp_path):
    model_path = tmp_path / "brain.onnx"
    model_path.write_text("mine")
    assert isinstance(CliRunner().invoke(app, ["train-scorer", "-o", str(model_path)]).exception, JobError)
    assert model_path.read_text() == "mine"


def test_train_scorer_command_trains_value_network(tmp_path):
    model_path = tmp_path / "brain.onnx"
    arguments = ["train-scorer", "--for", "greedy", "-o", str(model_path), "--rounds", "1", "--jobs", "48"]
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 0, result.output
    trained, problems = load_policy(model_path), [to_problem(generate_br_job(8, n)) for n in range(1, 7)]
    untrained = ValuePolicy(
        trained.scorer, trained.network._replace(out_weight=0 * trained.network.out_weight)
    )
    trained_volume, untrained_volume = (
        sum(policy.fill_bin(each.bins[0], each.box_types).sizes.prod(axis=1).sum() for each in problems)
        for policy in (trained, untrained)
    )
    assert trained_volume > 1.01 * untrained_volume
