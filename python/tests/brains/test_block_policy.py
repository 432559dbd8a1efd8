import numpy as np
import onnx
import pytest

from packerhand.brains import load_policy, load_scorer, select_bundled_model
from packerhand.brains.observation import BlockObserver
from packerhand.brains.sensors import MOVES_SHAPE, STATE, STATE_SHAPE
from packerhand.engine.block.simulator import BlockSimulator
from packerhand.engine.core.grid import to_problem
from packerhand.engine.core.records import Bin, make_box_types
from packerhand.errors import JobError
from packerhand.job.generate import generate_br_job
from tests.assertions import raises_code


def test_block_policy_selects_highest_scoring_move(scorer, model_path):
    problem = to_problem(generate_br_job(4, 1))
    simulator = BlockSimulator(problem.bins[0], problem.box_types, use_composite_blocks=True)
    while len(simulator.move_features):
        hidden = np.maximum(simulator.move_features @ scorer.hidden_weight.T + scorer.hidden_bias, 0)
        simulator.step((hidden @ scorer.out_weight).argmax())
    packing = load_policy(model_path).fill_bin(problem.bins[0], problem.box_types)
    assert simulator.placed_count > 50
    np.testing.assert_equal(packing, simulator.to_packing())


@pytest.mark.parametrize("min_support", [0.0, 1.0])
def test_bundled_policy_places_only_boxes_that_fit(min_support):
    bin, cubes = Bin(4, 4, 4, min_support), make_box_types([(2, 2, 2)], [9])
    policy = load_policy(select_bundled_model(bin, cubes, for_search=False))
    assert len(policy.fill_bin(bin, cubes).type_indices) == 8
    assert len(policy.fill_bin(bin, make_box_types([(5, 1, 1)], [1])).type_indices) == 0


@pytest.mark.parametrize(
    ("rules", "guide", "greedy"),
    [
        ({}, "supported", "greedy"),
        ({"payload": 9.0}, "supported", "greedy"),
        ({"payload": 8.0}, "ruled", "greedy-ruled"),
        ({"payload": 8.0, "min_support": 0.0}, "weightless", "weightless"),
    ],
)
def test_select_bundled_model_follows_active_constraints(rules, guide, greedy):
    bin, box_types = Bin(4, 4, 4, **rules), make_box_types([(2, 2, 2)], [9])
    box_types["weight"] = 1
    assert [select_bundled_model(bin, box_types, for_search).stem for for_search in (True, False)] == [
        guide,
        greedy,
    ]


@pytest.mark.parametrize("load", [load_policy, load_scorer])
def test_load_rejects_online_model_with_option_hint(load):
    with raises_code("incompatible_model") as caught:
        load("online-supported")
    caught.match("use it with --online")


def test_observer_reports_state_and_pads_moves_with_zeros():
    episode = BlockObserver(Bin(4, 2, 2), make_box_types([(2, 2, 2)], [3]))
    episode.simulator.step(episode.simulator.move_sizes.prod(axis=1).argmin())
    state, moves = np.empty(STATE_SHAPE, np.float32), np.ones(MOVES_SHAPE, np.float32)
    episode.observe(state, moves)
    seen = dict(zip(STATE, state, strict=True))
    assert (seen["fill"], seen["volume_left"]) == (0.5, 1.0)
    np.testing.assert_array_equal(moves[0], [*episode.simulator.move_features[0], 1])
    assert not moves[1:].any()


def widen_move_rows(graph):
    graph.input[1].type.tensor_type.shape.dim[2].dim_value += 1


def prefer_masked_moves(graph):
    penalty = next(tensor for tensor in graph.initializer if tensor.name == "penalty")
    penalty.CopyFrom(onnx.numpy_helper.from_array(np.float32(1e30), "penalty"))


def remove_action_output(graph):
    graph.output.pop()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (widen_move_rows, "obs_1 has the shape"),
        (prefer_masked_moves, "masked"),
        (remove_action_output, "cannot run"),
    ],
)
def test_block_policy_rejects_invalid_network(model_path, change, cause):
    model = onnx.load(model_path)
    change(model.graph)
    onnx.save(model, model_path)
    with pytest.raises(JobError, match=rf"brain\.onnx.*{cause}"):
        load_policy(model_path).fill_bin(Bin(4, 2, 2), make_box_types([(2, 2, 2)], [2]))
