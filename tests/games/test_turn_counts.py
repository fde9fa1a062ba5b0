"""Timed conditions and the round limit, in the games that are played in turns."""

import pytest

from tests.games.martin import scene as martin
from tests.games.nezdriodel import scene as nezdriodel

TIMED = [(martin, "Stunned"), (nezdriodel, "Stunned"), (nezdriodel, "Tangled")]


def turns_left(scene, condition):
    return scene.game.referee.status(scene.fight, scene["Foe"]).gauges.get(f"{condition} turns")


@pytest.mark.parametrize("cast, condition", TIMED)
@pytest.mark.parametrize("before", [0, 1, 3])
@pytest.mark.parametrize("up", ["Hero", "Foe"])
def test_the_gm_sets_a_duration_exactly_whatever_was_left(cast, condition, before, up):
    scene = cast.Scene(order=[up])
    for turns in (before, 2):
        scene.do("set condition", who="Foe", condition=condition, turns=turns)
    assert turns_left(scene, condition) == "2"


def test_a_shorter_stun_from_a_weapon_is_logged_with_the_time_that_is_really_left():
    scene = nezdriodel.Scene(nezdriodel.hero(weapons=["Greatclub"]))
    scene.do("set condition", who="Foe", condition="Stunned", turns=9)
    assert "Foe is Stunned for 9 rounds." in scene.do("attack", 20).text
    assert turns_left(scene, "Stunned") == "9"


def test_the_log_says_when_a_condition_does_not_take_on_the_fallen():
    scene = nezdriodel.Scene(foes=[nezdriodel.foe(), nezdriodel.foe("Other", at=(5, 0))])
    scene.do("set health", who="Foe", health=0)
    scene.do("set condition", who="Foe", condition="Stunned", turns=2)
    assert scene.text[-1] == "Foe is down, and so is not Stunned."


@pytest.mark.parametrize("cast", [martin, nezdriodel])
def test_the_round_limit_counts_from_when_a_person_last_played(cast):
    scene = cast.Scene(rules={"settings": {"Round Limit": 2}})
    for _ in range(5):
        scene.fight.limit_start = scene.fight.time
        scene.pass_to("Hero")
    assert (scene.fight.time, scene.fight.over) == (6, False)
    while not scene.fight.over:
        scene.do("end turn" if scene.up else "advance")
    assert scene.fight.time == 5 + 2
