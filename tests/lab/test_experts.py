"""`expert` is slow, so each of the lab's tools plays it less, plays `smart` instead, or refuses."""

from contextlib import closing
from functools import partial

import pytest

import fracas
from fracas.web.jobs.forecast_process import ForecastProcess
from fracas.web.jobs.forecast_queue import MOST_PASSES, ForecastQueue
from fracas.web.live.notifier import ChangeNotifier
from tests.campaign.driver import rat, skirmish

BOSS = {
    "game": "martin",
    "distance": 1,
    "sides": {
        "Heroes": [{"character": "zherae"}],
        "Foes": [{"enemy": "Warrior", "tactic": "expert"}],
    },
}


@pytest.mark.parametrize(
    "search",
    [
        lambda: fracas.sensitivity(BOSS),
        lambda: fracas.optimize("zherae", BOSS),
        lambda: fracas.balance("zherae", tactic="expert"),
        lambda: fracas.audit("martin", tactic="Expert"),
    ],
)
def test_a_search_refuses_it_at_once(search):
    with pytest.raises(fracas.IllegalError, match="expert is too slow for a search"):
        search()


def test_balance_does_not_mind_one_among_the_foes_that_it_replaces():
    assert fracas.balance(BOSS, enemies="Grunt", most=1, line_ups=1, seed=1, workers=1).line_ups


def test_all_tactics_leaves_it_out():
    rows = fracas.sweep("duel", vary="tactic=all", fights=1, seed=1, workers=1).to_dict()["rows"]
    assert "casual" in str(rows) and "expert" not in str(rows)


@pytest.mark.slow
def test_a_forecast_plays_fewer_fights(hasty_expert, monkeypatch):
    monkeypatch.setattr("fracas.api.fights.USUAL_EXPERT_FIGHTS", 2)
    forecast = fracas.simulate(BOSS, seed=1, workers=1, both_plays=False)
    assert (forecast.fights, forecast.tactics) == (2, ["expert", "smart"])


def test_the_table_plays_it_as_smart_and_says_so(table):
    table.begin(skirmish("martin", ["Ana"], [rat("martin"), rat("martin", "Boss")]))
    plain = table.campaign.forecast(fights=20, seed=1)
    quick = table.do("set tactic boss expert", "share odds").campaign.forecast(fights=20, seed=1)
    assert quick.sides == plain.sides and not plain.warnings
    assert "plays Boss as smart" in quick.warnings[0].message


@pytest.mark.parametrize("state", [[], ["hide boss"]])
def test_a_player_is_told_of_no_foes_tactic(table, state):
    table.begin(skirmish("martin", ["Ana"], [rat("martin"), rat("martin", "Boss")]))
    table.do("set tactic boss expert", "set tactic rat craven", "share odds", *state)
    theirs = table.player("Ana").forecast(fights=2)
    assert (theirs.tactics, theirs.warnings) == (["smart"], [])


@pytest.mark.slow
def test_the_live_odds_go_on_improving_with_one_in_the_fight(table):
    table.begin(skirmish("martin", ["Ana"], [rat("martin", "Boss")])).do("set tactic boss expert")
    (now,) = table.campaign.forecasts.moments()[-1:]
    # With no time to spare, each pass plays one fight.
    queue = ForecastQueue(ForecastProcess(), ChangeNotifier(), fights=100, seconds=0)
    with closing(queue):
        queue.set_requests(table, [(now.key, partial(table.campaign.forecasts.position_at, now))])
        queue._thread.join()
    assert queue.known[now.key].fights == MOST_PASSES and queue.known[now.key].warnings


def test_the_hint_has_friends_play_well_too(table, hasty_expert):
    table.begin(skirmish("martin", ["Ana", "Bo"], [rat("martin", "Boss")])).until_up("Ana")
    table.do("set health bo 1", "set health ana 1")
    assert table.campaign.advice() == table.do("set tactic bo craven").campaign.advice()


@pytest.mark.slow
def test_the_hint_gives_three_moves_that_can_each_be_taken(table):
    table.begin(skirmish("martin", ["Ana"], distance=1)).until_up("Ana")
    hint = table.campaign.advice()
    moves = [hint, *hint.others]
    assert len({move.label for move in moves}) == 3
    for move in moves:
        assert 0 <= move.chance <= 1
        table.do(move.command, "undo")
