"""Clones the script's corps commanders, then improves on the clone with PPO. It needs no Ray.

scripts/locked python examples/own_ppo.py
"""

import torch
from torch import nn
from torch.distributions import Categorical

import strada

COLUMNS = ("context", "candidates", "action_mask", "privileged", "expert", "battle", "agent")
REWARD = {"score": 1, "sector": 1, "damage": 0.25}
GAE_LAMBDA, CLIP = 0.7, 0.2


def mlp(inputs, outputs):
    return nn.Sequential(nn.Linear(inputs, 64), nn.ReLU(), nn.Linear(64, outputs))


class ActorCritic(nn.Module):
    def __init__(self, step):
        super().__init__()
        context, candidate = step.context.shape[1], step.candidates.shape[2]
        self.situation, self.place = mlp(context, 48), nn.Linear(candidate, 48)
        self.postures, self.critic = nn.Linear(48, 5), mlp(context + step.privileged.shape[1], 1)

    def forward(self, rows):
        """Scores five postures at each candidate place. Only the critic sees through the fog."""
        places = self.place(rows["candidates"]) + self.situation(rows["context"])[:, None]
        logits = self.postures(places.relu()).flatten(1).masked_fill(~rows["action_mask"], -1e9)
        value = self.critic(torch.cat([rows["context"], rows["privileged"]], dim=1))[:, 0]
        return Categorical(logits=logits, validate_args=False), value


@torch.no_grad()
def collect(env, network, seed, choose=lambda policy, rows: policy.sample()):
    """Plays a batch of games. Gives their rows with advantages, and the mean score."""
    step, turns = env.reset(seed), []
    while not step.done:
        rows = {name: torch.from_numpy(getattr(step, name)) for name in COLUMNS}
        policy, rows["value"] = network(rows)
        rows["action"] = choose(policy, rows)
        rows["log_prob"] = policy.log_prob(rows["action"])
        step = env.step(rows["action"].numpy())
        turns.append((rows, torch.from_numpy(step.rewards)))
    future = torch.zeros(step.rewards.shape)  # each agent's λ-return from here on
    for rows, rewards in reversed(turns):
        future, who = future + rewards, (rows["battle"], rows["agent"])
        rows["advantage"] = future[who] - rows["value"]
        future[who] = rows["value"] + GAE_LAMBDA * rows["advantage"]
    return {name: torch.cat([rows[name] for rows, _ in turns]) for name in rows}, step.score.mean()


def learn(network, optimizer, rows, epochs, cloning):
    for _ in range(epochs):
        for picks in torch.randperm(len(rows["action"])).split(256):
            batch = {name: column[picks] for name, column in rows.items()}
            policy, value = network(batch)
            loss = (value - batch["value"] - batch["advantage"]).square().mean()
            loss -= (1 if cloning else 0.02) * policy.log_prob(batch["expert"]).mean()
            if not cloning:
                advantage = (batch["advantage"] - rows["advantage"].mean()) / rows[
                    "advantage"
                ].std()
                ratio = (policy.log_prob(batch["action"]) - batch["log_prob"]).exp()
                loss -= (ratio * advantage).min(ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()


def main(scenario="borodino", games=128, rounds=8, updates=60, seed=0):
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    options = {"ask": "review", "terminate": "battle", "expert": "scripted", "privileged": True}
    env = strada.batch_env(
        scenario, games, agents="corps", side="attacker", reward=REWARD, **options
    )
    network = ActorCritic(env.reset(seed))
    optimizer = torch.optim.Adam(network.parameters(), lr=0.005)

    def evaluate(choose=lambda policy, rows: policy.mode):  # on seeds that training never uses
        return sum(collect(env, network, 10**9 + games * n, choose)[1] for n in range(4)) / 4

    scores = {"script": evaluate(lambda policy, rows: rows["expert"])}
    for number in range(rounds + updates):  # DAgger, in which the network plays, and then PPO
        if number == rounds:
            scores["clone"], optimizer.param_groups[0]["lr"] = evaluate(), 0.002
        rows, _ = collect(env, network, (seed * 10_000 + number) * games)
        learn(network, optimizer, rows, 6 if number < rounds else 2, cloning=number < rounds)
    return scores | {"ppo": evaluate()}


if __name__ == "__main__":
    for name, score in main().items():
        print(f"The attacker's mean score with the {name}'s corps: {score:.0f}")
