"""Train a policy with PPO."""

from brax import envs
from brax.training import ppo

_, _, metrics = ppo.train(
    envs.create_fn("fast"),
    num_timesteps=256,
    episode_length=16,
    num_envs=8,
    num_eval_envs=8,
    unroll_length=4,
    batch_size=8,
    num_minibatches=2,
    log_frequency=1,
)
assert metrics["eval/episode_reward"].mean() > 0, metrics
