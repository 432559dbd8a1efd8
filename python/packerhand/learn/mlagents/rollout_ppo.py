"""PPO with advantages from rollouts: the "vine" estimator of Schulman et al. (2015).

An episode's fill depends far more on the job than on any one move, and a critic removes little of that noise.
Here the simulator completes the load greedily after each of the row scorer's best moves, so the moves of one
state are compared with each other. PPO's clipped objective is summed over them, not sampled.
"""

from typing import Any

import numpy as np
import torch
from mlagents.trainers.buffer import AgentBuffer, BufferKey, RewardSignalUtil
from mlagents.trainers.torch_entities.utils import ModelUtils
from mlagents.trainers.trajectory import ObsUtil
from torch import Tensor

from packerhand.engine.block.moves import MAX_MOVES
from packerhand.learn.mlagents.pointer_optimizer import PointerOptimizer
from packerhand.learn.scorer.learner import compute_advantages, compute_squared_error

_LOGITS_PER_SCORE = 2.0
_ENTROPY_WEIGHT = 0.15
_MASKED_LOGIT = -1e4
_POINTS_PER_REWARD = 100  # advantages are in percentage points of fill


def compute_rollout_loss(logits: Tensor, old_logits: Tensor, rewards: Tensor, epsilon: float) -> Tensor:
    """Return PPO's clipped loss over the evaluated moves, plus a regression of the logits on their rewards.

    The tensors have shape (step, move). `rewards` is 0 for a move without a rollout.
    The regression's gradient does not vanish for an improbable move, so it corrects an early bias.
    """
    is_evaluated = rewards != 0
    is_evaluated[:, 0] |= ~is_evaluated.any(dim=1)  # a step without rollouts then has no loss
    points = (_POINTS_PER_REWARD * rewards).masked_fill(~is_evaluated, torch.nan)
    log_probabilities = logits.masked_fill(~is_evaluated, _MASKED_LOGIT).log_softmax(dim=1)
    old_probabilities = old_logits.masked_fill(~is_evaluated, _MASKED_LOGIT).softmax(dim=1)
    advantages = compute_advantages(points)
    advantages = advantages - (old_probabilities * advantages).sum(dim=1, keepdim=True)
    probabilities = log_probabilities.exp()  # the old probabilities times PPO's ratios
    clipped = probabilities.clamp((1 - epsilon) * old_probabilities, (1 + epsilon) * old_probabilities)
    objective = torch.minimum(probabilities * advantages, clipped * advantages)
    objective = objective - _ENTROPY_WEIGHT * probabilities * log_probabilities
    return compute_squared_error(logits / _LOGITS_PER_SCORE, points) - objective.sum(dim=1).mean()


class RolloutOptimizer(PointerOptimizer):
    """Rollouts replace the extrinsic advantage. The other signals keep theirs, for the sampled move.

    The rollout fills are an additional observation after the sensors, and the old logits follow them.
    """

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._sensor_count = len(self.policy.behavior_spec.observation_specs)
        self._fills_key, self._logits_key = (
            ObsUtil.get_name_at(self._sensor_count + offset) for offset in range(2)
        )

    @torch.no_grad()
    def store_old_logits(self, buffer: AgentBuffer) -> None:
        buffer[self._logits_key].set(list(ModelUtils.to_numpy(self._encode(buffer)[:, :MAX_MOVES])))

    def update(self, batch: AgentBuffer, num_sequences: int) -> dict[str, float]:
        def get_column(key: Any) -> Tensor:
            return ModelUtils.list_to_tensor(batch[key])

        learning_rate, epsilon, beta = (
            schedule.get_value(self.policy.get_current_step())
            for schedule in (self.decay_learning_rate, self.decay_epsilon, self.decay_beta)
        )
        encoding = self._encode(batch)
        logits, old_logits = encoding[:, :MAX_MOVES], get_column(self._logits_key)
        fills = self.reward_signals["extrinsic"].strength * get_column(self._fills_key)
        rollout_loss = compute_rollout_loss(logits, old_logits, fills, epsilon)

        is_step, is_masked = get_column(BufferKey.MASKS), get_column(BufferKey.ACTION_MASK) == 0
        returns, old_values = (
            {name: get_column(get_key(name)) for name in self.reward_signals}
            for get_key in (RewardSignalUtil.returns_key, RewardSignalUtil.value_estimates_key)
        )
        advantages = torch.zeros_like(is_step)
        for name in self.reward_signals:
            if name != "extrinsic":
                advantages += _POINTS_PER_REWARD * (returns[name] - old_values[name])
        log_probabilities = logits.masked_fill(is_masked, _MASKED_LOGIT).log_softmax(dim=1)
        selected = log_probabilities.gather(1, get_column(BufferKey.DISCRETE_ACTION).long())
        policy_loss = rollout_loss + ModelUtils.trust_region_policy_loss(
            advantages, selected, get_column(BufferKey.DISCRETE_LOG_PROBS), is_step, epsilon
        )
        values = self.policy.actor.value_heads(encoding)
        value_loss = ModelUtils.trust_region_value_loss(values, old_values, returns, epsilon, is_step)
        entropy = -((log_probabilities.exp() * log_probabilities).sum(dim=1) * is_step).mean()

        ModelUtils.update_learning_rate(self.optimizer, learning_rate)
        self.optimizer.zero_grad()
        (policy_loss + 0.5 * value_loss - beta * entropy).backward()
        self.optimizer.step()
        return {
            "Losses/Policy Loss": abs(policy_loss.item()),
            "Losses/Value Loss": value_loss.item(),
            "Policy/Learning Rate": learning_rate,
            "Policy/Epsilon": epsilon,
            "Policy/Beta": beta,
        }

    def _encode(self, batch: AgentBuffer) -> Tensor:
        """Return the body's output for each step: the logits, and then the context."""
        inputs = [ModelUtils.list_to_tensor(each) for each in ObsUtil.from_buffer(batch, self._sensor_count)]
        sequence_length, memories = self.policy.sequence_length, None
        if self.policy.use_recurrent:
            memories = ModelUtils.list_to_tensor(np.array([batch[BufferKey.MEMORY][::sequence_length]]))
        return self.policy.actor.network_body(inputs, memories, sequence_length)[0]
