"""`trainer_type: rollouts`: tune a row scorer by policy iteration, without ML-Agents.

Each iteration runs a greedy rollout from every move of some states, and fits a learner to the fills. The
learner replaces the run's model only when it is better than the initial scorer on held-out instances.
"""

import copy
import math
from collections import deque
from functools import partial

import numpy as np
from numpy.random import Generator, SeedSequence
from torch.utils.tensorboard import SummaryWriter

from packerhand.brains import load_scorer, select_bundled_model
from packerhand.brains.scorer import build_scorer_model
from packerhand.engine.core.records import Bin, Packing, Records
from packerhand.engine.core.scorer import Scorer
from packerhand.engine.objective import evaluate_load
from packerhand.errors import JobError
from packerhand.learn.scorer.examples import Examples, InstanceSampler, collect_examples, compute_greedy_fills
from packerhand.learn.scorer.learner import ScorerLearner
from packerhand.learn.session import ProgressReporter, TrainingSession
from packerhand.learn.settings.curriculum import Curriculum
from packerhand.learn.settings.trainer import Rollouts
from packerhand.learn.tasks.task import FILL
from packerhand.search.budget import Budget
from packerhand.search.container.beam import run_beam_search
from packerhand.search.container.strategies import select_strategies

_REPLAY_ROUND_COUNT = 32
_STATES_PER_JOB = 120  # an instance's catalog costs as much as 30 of them
_EVALUATION_INTERVAL = 4  # in rounds
_TRIAL_FIRST_MOVE_COUNT = 8  # the mean of their rollouts varies less than one greedy pass
_IMPROVEMENT_TAG = "Tuning/Student's Lead"


def tune_scorer(session: TrainingSession) -> None:
    if any(isinstance(each, Curriculum) for each in session.settings.environment_parameters.values()):
        session.notify("Tuning starts from a trained brain, so it uses only the last lesson.")
    session.notify(f"Tuning. A trial, and a line of progress, follow every {_EVALUATION_INTERVAL} rounds.")
    tuner = _Tuner(session)
    session.restore(tuner.modules)
    step, progress = session.first_step, ProgressReporter(session)
    with SummaryWriter(str(session.run.checkpoint.parent)) as writer:
        while True:
            for _ in range(_EVALUATION_INTERVAL):
                if session.should_continue(step):
                    step += tuner.train_round(max(1 - session.get_progress(step), 0))
            fill, improvement, promoted = tuner.evaluate_and_promote()
            session.save(step, tuner.modules, build_scorer_model(tuner.best_network.to_scorer()))
            writer.add_scalar(FILL, fill, step)
            writer.add_scalar(_IMPROVEMENT_TAG, improvement, step)
            outcome = "it is the new brain" if promoted else "the brain stays"
            progress.report(step, f"fill {fill:.1%}", f"candidate {100 * improvement:+.2f} points: {outcome}")
            if not session.should_continue(step):
                return


class _Tuner:
    def __init__(self, session: TrainingSession) -> None:
        trainer, simulators = session.settings.trainer, session.settings.env_settings
        assert isinstance(trainer, Rollouts)
        self._settings = trainer.hyperparameters
        self._jobs, self._threads = simulators.num_areas * simulators.num_envs, simulators.num_envs
        self._seeds = SeedSequence((simulators.seed, session.first_step))

        self._initial_scorer = start = _load_initial_scorer(session)
        self._sample_instance = partial(sample_subproblem, session.inputs.sample_instance, start)
        examples = self._collect_examples(start)
        if not len(examples.rows):
            raise JobError("nothing to tune: no move changes the fill of these jobs", "no_training_data")
        self._recent = deque([examples], maxlen=_REPLAY_ROUND_COUNT)
        self._learner = learner = ScorerLearner(simulators.seed, examples, start, session.device)
        self.best_network = copy.deepcopy(learner.network)
        self.modules = {
            "student": learner.network,
            "optimizer": learner.optimizer,
            "champion": self.best_network,
        }

    def train_round(self, remaining_fraction: float) -> int:
        """Run one iteration. Return the number of states that it added, at least 1."""
        examples, settings = self._collect_examples(self._learner.to_scorer()), self._settings
        if states := len(examples.rows):
            self._recent.append(examples)
            steps = math.ceil(settings.num_epoch * states / settings.batch_size)
            learning_rate = settings.learning_rate * remaining_fraction
            self._learner.train_round(self._recent, learning_rate, steps, settings.batch_size)
        return max(states, 1)

    def evaluate_and_promote(self) -> tuple[float, float, bool]:
        """Return the learner's mean fill, its improvement on the initial scorer, and whether it is promoted.

        Promotion needs more than one standard error. A trial against the last promoted learner would reject
        most later ones, whose gains over it are smaller than that.
        """
        scorers = self._initial_scorer, self._learner.to_scorer()
        seeds = self._seeds.spawn(self._settings.trial_jobs)
        old, new = compute_greedy_fills(
            scorers, self._sample_instance, seeds, self._threads, _TRIAL_FIRST_MOVE_COUNT
        )
        improvements = new - old
        promoted = bool(improvements.mean() > improvements.std(ddof=1) / math.sqrt(len(improvements)))
        if promoted:
            self.best_network.load_state_dict(self._learner.network.state_dict())
        return float(new.mean()), float(improvements.mean()), promoted

    def _collect_examples(self, scorer: Scorer) -> Examples:
        seeds = self._seeds.spawn(self._jobs)
        return collect_examples(
            scorer, self._sample_instance, seeds, self._threads, _STATES_PER_JOB, follows_search=True
        )


def sample_subproblem(
    sample_instance: InstanceSampler, scorer: Scorer, rng: Generator
) -> tuple[Bin, Records]:
    """Sample an instance, and return a bin that the beam search would get for it, such as one stop's section.

    The bin is one of those of the strategy with the best greedy load, with a probability by its length.
    """
    bin, box_types = sample_instance(rng)
    subproblems: list[tuple[Bin, Records]] = []

    def pack_and_record(bin: Bin, box_types: Records, budget: Budget) -> Packing:
        subproblems.append((bin, box_types))
        return run_beam_search(bin, box_types, scorer, budget)

    strategies, trials = select_strategies(pack_and_record, bin, box_types), []
    if strategies == [pack_and_record]:
        return bin, box_types
    for strategy in strategies:
        subproblems = []
        packing = strategy(bin, box_types, Budget(0, is_time_limit=False))
        trials.append((evaluate_load(box_types, packing.type_indices), subproblems))
    _, subproblems = max(trials, key=lambda trial: trial[0])
    lengths = np.array([bin.length for bin, _ in subproblems])
    bin, box_types = subproblems[rng.choice(len(lengths), p=lengths / lengths.sum())]
    box_types["priority"] = 0  # a strategy may set it, and rollouts must measure the fill
    return bin, box_types


def _load_initial_scorer(session: TrainingSession) -> Scorer:
    """Return the resumed run's scorer, the one given with --from, or the bundled one for these jobs."""
    if session.resumed:
        return load_scorer(session.run.model_path)
    bin, box_types = session.inputs.sample_instance(np.random.default_rng(0))
    return session.inputs.initial_scorer or load_scorer(select_bundled_model(bin, box_types))
