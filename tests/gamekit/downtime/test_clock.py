"""Time between fights: rests, waits, knock-outs and sleep."""

import pytest

import fracas
from tests.campaign.driver import CASTS, each_game, skirmish


@each_game
@pytest.mark.parametrize("verb", ["rest", "wait"])
def test_time_is_given_in_any_unit_but_must_be_some(table, game, verb):
    table.do(f"import {CASTS[game][0]}")
    for nothing in ({"hours": 0}, {"minutes": 0, "days": 0}):
        assert "needs some time" in table.refusal({"do": verb, **nothing}, fracas.UnreadableError)
    table.do({"do": verb, "weeks": 1, "days": 1, "hours": 1, "minutes": 1})
    assert table.view.clock == 8 * 24 * 60 + 61


def test_a_martin_knock_out_lasts_as_long_as_was_rolled(table):
    table.begin(skirmish("martin")).do(
        "dice real", {"do": "stun damage", "who": "Ana", "amount": 25}
    )
    table.do("1", "3", "dice virtual", "finish").reopen()
    assert table["Ana"].health > 0 and table["Ana"].gauges["wakes in"] == f"{(3 + 1) * 12} min"
    assert "is down" in table.refusal("test ana Stealth 10")
    assert table.begin(skirmish("martin"))["Ana"].state != "unhurt"
    assert table.do("finish", "wait 47 minutes")["Ana"].conditions == ["Unconscious"]
    assert table.do("wait 1 minutes")["Ana"].conditions == []
    assert "Ana comes round." in table.said


def test_one_whom_the_gm_knocks_out_rolls_when_time_first_passes(table):
    table.begin(skirmish("martin")).do("unconscious ana", "unconscious bo", "finish")
    assert table["Ana"].conditions == ["Unconscious"]
    assert table.do("set wounds bo 0")["Bo"].conditions == []
    table.do("dice real", "wait 10 minutes", "4")
    assert table["Ana"].gauges["wakes in"] == f"{(4 + 1) * 12 - 10} min"


def test_martin_heroes_recover_by_one_sleep_a_day(table):
    table.do("import bladeborn", "set wounds bladeborn 45")
    hurt, nightly = table["Bladeborn"].health, 2 * fracas.sheet("bladeborn").stats["Stamina"]
    assert table.do("rest 24 hours")["Bladeborn"].health == hurt + nightly
    assert table.do("undo", "rest 8 hours", "rest 8 hours")["Bladeborn"].health == hurt + nightly
    assert "The next can begin in 8 h." in table.said[-1]
    assert table.do("rest 8 hours")["Bladeborn"].health == hurt + nightly
    assert table.do("rest 8 hours")["Bladeborn"].health == hurt + 2 * nightly
