"""The causes that a learned order's reason may name, each a few features and the words for them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cause:
    features: str  # patterns, as for file names, of features that rise and fall together
    more: str  # what is so when they are above the usual; empty if that cannot be said
    less: str = ""
    usual: float = 0  # for a place's features, the mean over the candidates stands in for this


ADVICE = Cause("advised_*", "doctrine advises")

OF_THE_PLACE = (
    Cause("travel distance too_far", "the place is far off", "the place is near"),
    Cause("advance", "the place lies forward", "the place lies back"),
    Cause("is_standing_place kind_standing", "it has already been sent there"),
    Cause("kind_here", "it is already there"),
    Cause("kind_rear", "the place is away from the enemy"),
    Cause("kind_enemy", "the nearest enemy is there"),
    Cause("kind_superiors_place", "its superior was sent there"),
    Cause("from_superiors_place", "the place is apart from its superior's", "it keeps together"),
    Cause("nearest_sibling", "it is the nearest to the place", "others are nearer to the place"),
    Cause("kind_*_wing post_far_*", "the place extends the line"),
    Cause("kind_support", "the place is behind the line"),
    Cause("post_standoff", "the place is within gunshot of the enemy"),
    Cause("post_avenue kind_approach", "the way there is covered"),
    Cause("post_relief", "the troops there are hard pressed"),
    Cause("post_position merit kind_strongpoint", "the place is a strong position"),
    Cause("kind_chokepoint kind_junction", "the ways meet there"),
    Cause("cover", "the place has cover", "the ground there is open"),
    Cause("height outlook kind_height", "the place has a view", "the place lies low"),
    Cause("worth* kind_objective counted_soon", "the place is worth points"),
    Cause("wanted", "the objective is still to be taken"),
    Cause("ours", "its side holds the objective"),
    Cause("exit", "the place is a way out", "the place is the enemy's way out"),
    Cause("enemies_* odds_around", "the enemy is strong there", "the enemy is weak there"),
    Cause("enemy_shaken", "the enemy there is shaken"),
    Cause("enemy_exposed", "the enemy's flank is open there"),
    Cause("enemy_guns", "the enemy's guns are there"),
    Cause("friends_* filled", "friends are near the place", "few friends are near the place"),
    Cause("peer_power_*", "others have been sent there", "few others have been sent there"),
)

OF_THE_SITUATION = (
    Cause("time_left", "there is time", "time is short", 0.5),
    Cause("ending", "the day is nearly over"),
    Cause("attacker", "its side is the attacker", "its side is the defender", 0.5),
    Cause("score objectives_held", "its side is ahead", "its side is behind", 0.5),
    Cause("army_odds", "its side is outnumbered", "few of the enemy have been seen", 0.4),
    Cause("will", "it is in good heart", "it is worn", 0.8),
    Cause("army_will superior_will", "its comrades are fresh", "its comrades are worn", 0.8),
    Cause("spent", "it is spent"),
    Cause("fatigue", "it is tired"),
    Cause("disorder", "it is in disorder"),
    Cause("quality", "its troops are good", "its troops are poor"),
    Cause("arm_cavalry", "it has cavalry"),
    Cause("arm_artillery", "it has guns"),
    Cause("contact enemy_adjacent foe_near own_enemies_near", "the enemy is close"),
    Cause("own_losses_taken", "it is taking losses"),
    Cause("own_losses_dealt", "it is doing damage"),
    Cause("foe_shaken", "the nearest enemy is shaken"),
    Cause("foe_exposed", "the nearest enemy's flank is open"),
    Cause("on_objective", "it stands on an objective"),
    Cause("own_cover", "it has cover where it is"),
    Cause("superior_*attack", "its superior is attacking"),
    Cause("superior_*defend", "its superior is defending"),
    Cause("superior_wait", "its superior is waiting"),
    Cause("standing_*attack", "it is already attacking"),
    Cause("standing_*defend", "it is already defending"),
    Cause("standing_wait", "it is in reserve"),
    Cause("peer_attacking", "others are attacking"),
    Cause("peer_waiting", "others are in reserve"),
    Cause("exit_worth exit_haste", "its side has to leave the field"),
    # The classic encoding's.
    Cause("group_*", "of where it is and what it has", "of where it is and what it has"),
    Cause("zone_*", "of where the armies stand", "of where the armies stand"),
    Cause("received_*", "of its superior's order", "of its superior's order"),
)
