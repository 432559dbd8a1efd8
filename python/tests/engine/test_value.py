import numpy as np
import pytest

from packerhand.brains import load_policy, load_scorer
from packerhand.brains.value_policy import load_value_network, select_value_network
from packerhand.engine.block.catalog import build_catalog
from packerhand.engine.block.rollout import allocate_results, allocate_workspace, run_rollouts
from packerhand.engine.block.spaces import INACTIVE
from packerhand.engine.block.transitions import create_initial_state
from packerhand.engine.block.value import MoveEstimator, allocate_estimates, can_estimate
from packerhand.engine.block.value.features import SPACE_FEATURE_COUNT, SPACE_FEATURES
from packerhand.engine.block.value.partition import MAX_SPACES
from packerhand.engine.core.grid import to_problem
from packerhand.engine.core.records import Bin, make_box_types
from packerhand.engine.core.scorer import score_rows
from packerhand.job.generate import generate_br_job
from packerhand.search.budget import Budget
from packerhand.search.container.beam import run_beam_search


def make_instance(set_number, instance):
    problem = to_problem(generate_br_job(set_number, instance))
    return problem.bins[0], problem.box_types


def compute_fill(bin, packing):
    return packing.sizes.prod(axis=1).sum() / bin.volume


def estimate_moves(catalog, path, move_count):
    """Return the estimates, their feature rows and the workspace, whose child is the last move's state."""
    workspace, estimates = allocate_workspace(catalog), allocate_estimates(1, move_count)
    rows = np.zeros((1, move_count, MAX_SPACES, SPACE_FEATURE_COUNT + 1), np.float32)
    estimator = MoveEstimator(catalog, load_scorer("supported"), load_value_network("greedy"))
    estimator.estimate_moves(create_initial_state(catalog), path, 16, workspace, estimates, rows)
    return estimates[0], rows[0], workspace


def test_space_features_match_known_answer():
    # Either of two slabs covers the floor, and leaves a space that the other fills exactly.
    box_types = make_box_types([(6, 4, 2), (6, 4, 3)], [1, 1])
    box_types["allowed_vertical_axes"] = (False, False, True)
    estimates, rows, _ = estimate_moves(build_catalog(Bin(6, 4, 5), box_types, 0), np.empty((1, 0), int), 3)
    assert sorted(estimates[["volume", "open_volume", "space_count"]].tolist()) == [
        (0, 0, 0),
        (48, 72, 1),
        (72, 48, 1),
    ]
    features = dict(zip(SPACE_FEATURES, rows[estimates["volume"].argmax(), 0], strict=False))
    expected = {"level": 0.6, "fill": 0.6, "demand": 0.5, "first_block": 1, "walls_x": 2, "unusable_z": 0}
    expected |= dict.fromkeys(("blocks", "single_boxes", "closing_all"), np.log(2))
    assert {name: features[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize("set_number", [2, 13])
def test_estimates_match_brute_force_union_and_numpy_network(set_number):
    bin, box_types = make_instance(set_number, 1)
    catalog, path = build_catalog(bin, box_types, 0), np.empty((1, 0), int)
    for _ in range(12):
        (estimate,), (rows,), workspace = estimate_moves(catalog, path, 1)
        heights = np.zeros((bin.length, bin.width))
        for low, high, sort_key, _ in workspace.child.spaces[: workspace.child.totals["space_count"][0]]:
            if sort_key < INACTIVE:
                heights[low[0] : high[0], low[1] : high[1]] = high[2] - low[2]
        assert estimate["open_volume"] == heights.sum()
        loss = score_rows(load_value_network("greedy"), rows[:, :-1]) @ rows[:, -1] * catalog.length_scale**3
        assert estimate["value"] == pytest.approx(estimate["volume"] + heights.sum() - loss, rel=1e-5)
        path = np.column_stack([path, [estimate["block"]]])


def test_estimates_and_rollouts_rank_moves_alike():
    catalog, path = build_catalog(*make_instance(9, 1), 0), np.empty((1, 0), int)
    estimates, _, workspace = estimate_moves(catalog, path, 8)
    results, state = allocate_results(1, 8), create_initial_state(catalog)
    run_rollouts(catalog, load_scorer("supported"), state, path, (0, 8), 16, workspace, results)
    np.testing.assert_array_equal(estimates["block"], results["block"][0])


@pytest.mark.parametrize(
    ("rules", "count", "priority", "expected"),
    [
        ({}, 8, 0, True),
        ({}, 7, 0, False),
        ({}, 9, 1, False),
        ({"payload": 5.0}, 9, 0, False),
        ({"min_support": 0.0}, 9, 0, False),
    ],
)
def test_can_estimate_only_loads_that_space_limits(rules, count, priority, expected):
    cubes = make_box_types([(2, 2, 2)], [count])
    cubes["weight"], cubes["priority"] = 1, priority
    assert can_estimate(build_catalog(Bin(4, 4, 4, **rules), cubes, 0)) == expected


def test_greedy_model_fills_more_than_its_row_scorer():
    instances = [make_instance(set_number, 101) for set_number in range(1, 16)]
    greedy_fill, scorer_fill = (
        np.mean(
            [compute_fill(bin, load_policy(name).fill_bin(bin, box_types)) for bin, box_types in instances]
        )
        for name in ("greedy", "supported")
    )
    assert greedy_fill > scorer_fill + 0.005


def test_guided_search_differs_from_rollouts_and_is_independent_of_thread_count():
    bin, box_types = make_instance(12, 101)
    network = select_value_network("supported", bin, box_types)
    one, two, unguided = (
        run_beam_search(
            bin, box_types, load_scorer("supported"), Budget.from_limits(0, 60), threads, value_network=each
        )
        for threads, each in ((1, network), (2, network), (1, None))
    )
    np.testing.assert_equal(one, two)
    assert compute_fill(bin, one) != compute_fill(bin, unguided)
    assert compute_fill(bin, one) > compute_fill(bin, load_policy("greedy").fill_bin(bin, box_types)) + 0.01
