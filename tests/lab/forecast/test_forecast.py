import json

import numpy as np
import pytest
from scipy.special import expit, logit

from strada.battle.setup import prepare
from strada.errors import StradaError
from strada.evaluation.paired import evaluate
from strada.lab.forecast import forecast_difficulty
from strada.lab.forecast.calibration import POINT, calibrate
from strada.lab.forecast.records import Tally, read_records
from strada.players.names import load_player
from strada.players.scripted import SCRIPTED
from strada.scenario.load import find_scenario, load_scenario, scenario_from_document

TABLE = "scenario,side,games,wins\nskirmish,attacker,30,12\nskirmish,red,1200,4\n"


def points(rng, truth):
    bot, side = rng.uniform(0.1, 0.9, 30), np.arange(30) % 2
    rates = rng.binomial(100, truth(bot, side)) / 100
    return np.array(list(zip(range(30), side, [100] * 30, rates, bot, strict=True)), POINT)


def test_the_fit_finds_players_who_are_weaker_and_worse_still_in_attack():
    def truth(bot, side):
        return expit(0.7 * logit(bot) - 1.2 + 0.6 * side)

    fit = calibrate(points(np.random.default_rng(0), truth))
    assert fit.error < 0.06
    for bot, side in ((0.2, 0), (0.8, 0), (0.8, 1)):
        found = fit.forecast(bot, side)
        assert found.mean == pytest.approx(truth(bot, side), abs=0.04)
        assert found.low < truth(bot, side) < found.high < found.low + 0.3


def test_a_bot_that_says_nothing_of_the_players_shows_in_the_error():
    rng = np.random.default_rng(0)
    fit = calibrate(points(rng, lambda bot, side: rng.uniform(0, 1, len(bot))))
    assert fit.error > 0.18


def skirmish_won_at(score):
    levels = {"minor_defeat": -999, "draw": score - 1, "minor_victory": score, "major_victory": 999}
    document = {**load_scenario("skirmish").document, "name": f"At {score}", "victory": levels}
    return prepare(scenario_from_document(document))


def test_it_forecasts_a_weaker_player_from_his_replays_better_than_the_bot_alone(tmp_path):
    weak = load_player("random@brigade")
    for score in (0, 50, 150, 200):
        evaluate(skirmish_won_at(score), weak, SCRIPTED, pairs=8, seed=score, replays=tmp_path)
    new = skirmish_won_at(110)
    found = forecast_difficulty(new, [tmp_path], SCRIPTED, games=60)
    played = evaluate(new, weak, SCRIPTED, pairs=100)
    truth = np.array([played.as_attacker.wins, played.as_defender.wins]) / 100
    fitted, raw = np.array([(side.win_rate.mean, side.bot_win_rate) for side in found.sides]).T
    assert abs(fitted - truth).mean() < min(abs(raw - truth).mean() / 2, 0.15)
    assert len(json.loads(json.dumps(found.to_json()))["recorded"]) == len(found.rows()) - 1 == 8
    assert found.sentences()[0].startswith("As Blue, these players should win")


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "\ufeff" + TABLE.replace("\n", "\r\n").replace(",", ";") + ";;;\r\n",
        TABLE.replace(",", "\t"),
        TABLE.replace("30,12", "30.0,12.0").replace("1200", "1.2E+03"),
        TABLE.title().replace(",", " , ") + "\n",
        'wins,note,games,side,scenario\n12,"a, b",30,Blue,skirmish\n4,,1200,defender,skirmish',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text):
    (tmp_path / "results.csv").write_bytes(text.encode())
    (sides,) = read_records([tmp_path / "results.csv"], None).values()
    assert sides == {0: Tally(30, 12), 1: Tally(1200, 4)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TABLE, "3 to 200 different scenarios, and these are on 1"),
        (TABLE.replace("wins", "won"), "csv:1: The first line must name"),
        (TABLE.replace("1200", "1,200"), "csv:3: This row has more cells"),
        (TABLE.replace("1200", "1.200"), "csv:3: In 'games', '1.200' is ambiguous"),
        (TABLE.replace("1200", '"1\n200"'), "csv:4: In 'games', .* is not a number"),
        (TABLE.removesuffix(",4\n"), "csv:3: 'wins' is empty"),
        (TABLE.replace("skirmish,red", ",red"), "csv:3: 'scenario' is empty"),
        (TABLE.replace("30", "3"), r"csv:2: There are more wins \(12\) than games"),
        (TABLE.replace("red", "green"), "csv:3: 'green' is not one of"),
        (TABLE.replace("skirmish,red", "skirmsh,red"), "csv:3: .*no such file"),
    ],
)
def test_a_wrong_table_is_explained(tmp_path, text, message):
    (tmp_path / "results.csv").write_text(text)
    with pytest.raises(StradaError, match=message):
        forecast_difficulty(None, [tmp_path / "results.csv"], SCRIPTED)


def test_a_table_named_in_two_ways_counts_once(tmp_path):
    (tmp_path / "results.csv").write_text(TABLE)
    (tmp_path / "link.csv").symlink_to("results.csv")
    (sides,) = read_records([tmp_path / "results.csv", tmp_path / "link.csv"], None).values()
    assert sides[0] == Tally(30, 12)


def test_a_side_is_found_however_its_accents_are_stored(tmp_path):
    text = find_scenario("skirmish").read_text("utf-8").replace("name: Red", "name: Légion")
    (tmp_path / "own.yaml").write_text(text, "utf-8")
    table = "scenario,side,games,wins\nown.yaml,Le\N{COMBINING ACUTE ACCENT}gion,3,1"
    (tmp_path / "results.csv").write_text(table, "utf-8")
    assert list(read_records([tmp_path / "results.csv"], None).values()) == [{1: Tally(3, 1)}]
