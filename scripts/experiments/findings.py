"""Each finding as claims that the results bear out or not."""

from collections.abc import Callable, Mapping
from dataclasses import astuple, dataclass

from scripts.experiments.arms import APPROXIMATORS, MAPS, REWARDS
from scripts.experiments.evidence import Runs
from strada.evaluation.statistics import Interval, mean_interval

Arms = Mapping[str, Runs]

FEW_THOUSAND = 5120


@dataclass(frozen=True)
class Claim:
    text: str
    evidence: str
    holds: bool | None  # None if the interval allows both

    @classmethod
    def above_zero(cls, text: str, interval: Interval) -> "Claim":
        holds = True if interval.low > 0 else False if interval.high < 0 else None
        return cls(text, signed(interval), holds)


def signed(interval: Interval) -> str:
    """In hundredths of the objectives' points."""
    mean, low, high = (f"{100 * each:+z.1f}" for each in astuple(interval))
    return f"{mean} ({low} to {high})"


def verdict(claims: list[Claim]) -> str:
    outcomes = {claim.holds for claim in claims}
    if True in outcomes:
        return "Holds" if outcomes == {True} else "Holds in part"
    return "Does not hold" if False in outcomes else "Not shown"


def army_paid(arms: Arms, reward: str) -> Runs:
    return arms["borodino/flat" if reward == "global" else f"army/{reward}"]


def _top_level_is_enough(arms: Arms) -> list[Claim]:
    return [_surest(arms, battle, f"On `{battle}` an approximator") for battle in MAPS]


def _surest(arms: Arms, prefix: str, who: str) -> Claim:
    best = max(APPROXIMATORS, key=lambda name: arms[f"{prefix}/{name}"].margin().low)
    text = f"{who} beats the script (the best of three, `{best}`)"
    return Claim.above_zero(text, arms[f"{prefix}/{best}"].margin())


def _few_games_are_enough(arms: Arms) -> list[Claim]:
    claims = []
    for battle in MAPS:
        passes = [(arms[f"{battle}/{name}"].games_to_pass(), name) for name in APPROXIMATORS]
        games, name = min((each for each in passes if each[0]), default=(None, ""))
        who = f"On `{battle}` a long Sarsa run"
        text = f"{who} passes the script within {FEW_THOUSAND:,} games"
        evidence = f"`{name}`, after {games:,}" if games else "none passes"
        claims.append(Claim(text, evidence, games is not None and games <= FEW_THOUSAND))
    for battle in MAPS:
        games = arms[f"short/{battle}/flat"].games[-1]
        who = f"On `{battle}` a short one, of {games:,} games,"
        claims.append(_surest(arms, f"short/{battle}", who))
    return claims


def _army_needs_the_global_reward(arms: Arms) -> list[Claim]:
    overall = army_paid(arms, "global")
    return [
        Claim.above_zero(f"Global beats {reward}", overall.lead_over(army_paid(arms, reward)))
        for reward in REWARDS
        if reward != "global"
    ]


def _corps_needs_the_combined_reward(arms: Arms) -> list[Claim]:
    """It is needed only if no single reward will do, so beating a poor one shows nothing."""
    single = (reward for reward in REWARDS if reward != "combined")
    best = max(single, key=lambda reward: arms[f"corps/{reward}"].margin().mean)
    lead = arms["corps/combined"].lead_over(arms[f"corps/{best}"])
    return [Claim.above_zero(f"Combined beats the best single reward, which is {best}", lead)]


def _communication_steadies(arms: Arms) -> list[Claim]:
    return [
        Claim.above_zero(
            f"It lessens the setbacks in {side}, under the {reward} reward",
            mean_interval(
                army_paid(arms, reward).setbacks(side) - arms[f"talking/{reward}"].setbacks(side)
            ),
        )
        for reward in ("global", "combined")
        for side in ("attack", "defence")
    ]


def _contrasts(*rows: tuple[str, str, str]) -> Callable[[Arms], list[Claim]]:
    return lambda arms: [
        Claim.above_zero(text, arms[better].lead_over(arms[worse])) for text, better, worse in rows
    ]


QUESTIONS: dict[str, Callable[[Arms], list[Claim]]] = {
    "F1. Learning only the top level beats the scripted AI": _top_level_is_enough,
    "F2. A few thousand games are enough": _few_games_are_enough,
    "F3. At the top level, the global reward is what matters": _army_needs_the_global_reward,
    "F4. From the second level down, the combined reward is needed": (
        _corps_needs_the_combined_reward
    ),
    "F5. Communication makes learning more stable": _communication_steadies,
    "PPO beats Double DQN": _contrasts(
        ("With the classic encoding", "ppo/classic", "double_dqn/classic"),
        ("With the candidate scorer", "ppo/scorer", "double_dqn/scorer"),
    ),
    "PCA helps": _contrasts(
        ("Double DQN", "double_dqn/pca", "double_dqn/classic"),
        ("PPO", "ppo/pca", "ppo/classic"),
    ),
    "Terrain analysis beats a grid and random locations": _contrasts(
        ("With the classic encoding", "unseen/classic", "unseen/classic-plain"),
        ("With the candidate scorer", "unseen/scorer", "unseen/scorer-plain"),
    ),
    "On unseen maps, scoring candidates beats a flat network": _contrasts(
        ("Over the same features", "unseen/scorer", "unseen/flat"),
        ("Over the classic encoding", "unseen/scorer", "unseen/classic"),
    ),
}
