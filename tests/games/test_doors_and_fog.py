"""Doors, and who knows of whom in fog, in each game that is played on a grid."""

import pytest

from fracas.common.seeds import seeded_dice
from fracas.engine.fog import look_around
from fracas.engine.simulate import play_batch
from tests.games.martin import scene as martin
from tests.games.nezdriodel import scene as nezdriodel

each_game = pytest.mark.parametrize("cast", [martin, nezdriodel], ids=["martin", "nezdriodel"])
each_tactic = pytest.mark.parametrize("tactic", ["basic", "smart"])


def two_rooms(cast, door="D", hero=(2, 1), foes=((6, 1),), fog=False, searching=False, **more):
    rows = ["...#....", f"...{door}....", "...#....", "...#####", "........"]
    others = [cast.foe(f"Foe {at}", at=spot) for at, spot in enumerate(foes)]
    scene = cast.Scene(cast.hero(at=hero), others, rows=rows, **more)
    scene.fight.searching = searching
    scene.fight.set_fog(fog)
    look_around(scene.fight)
    return scene


@pytest.mark.parametrize(("cast", "left"), [(martin, 256 - 64), (nezdriodel, 2 - 1)])
def test_opening_a_door_takes_a_small_part_of_the_turn(cast, left):
    scene = two_rooms(cast)
    assert "wall" in scene.refusal("move", to=[3, 1])
    assert scene.do("open door").text == ["Hero opens a door."]
    assert scene["Hero"].left == left
    assert scene.refusal("open door") == "the door is open already"
    assert scene.do("move", to=[4, 1]).where("Hero") == (4, 1)


@each_game
def test_a_locked_door_says_so_and_a_secret_one_is_no_door(cast):
    assert two_rooms(cast, "L").refusal("open door") == "the door is locked"
    secret, wall = (two_rooms(cast, mark) for mark in "S#")
    assert secret.refusal("open door") == wall.refusal("open door") == "Hero is not at a door"
    assert secret.game.offers(secret.fight) == wall.game.offers(wall.fight)
    assert secret.do("set door", at=[3, 1], state="shut").do("open door").events("opens door")


@each_game
def test_a_door_is_not_shut_on_anyone(cast):
    scene = two_rooms(cast).do("open door").do("place", who="Foe 0", at=[3, 1])
    assert scene.refusal("shut door") == "something is in the doorway"
    assert "out of the doorway" in scene.refusal("set door", at=[3, 1], state="locked")


@each_game
@each_tactic
def test_tactics_walk_to_a_door_and_open_it_but_not_a_locked_one(cast, tactic):
    assert two_rooms(cast, hero=(0, 0), tactic=tactic).verbs()[:2] == ["move", "open door"]
    assert "open door" not in two_rooms(cast, "L", tactic=tactic).verbs()
    assert two_rooms(cast, "L", searching=True, tactic=tactic).verbs()[0] == "open door"


@each_game
def test_each_simulated_fight_starts_with_the_door_shut(cast):
    start = two_rooms(cast).fight
    fight = start.copy()
    fight.answers = seeded_dice(1)
    fight.finish()
    assert fight.grid.door_states() == ["open"]
    fight.restore(start)
    assert fight.grid.door_states() == ["shut"]


@each_game
def test_foes_who_know_of_nobody_take_no_turn_until_a_door_opens(cast):
    scene = two_rooms(cast, foes=[(6, 1), (4, 0), (7, 4)], fog=True)
    assert not any(scene.fight.sees(scene["Hero"], one) for one in scene.fight.fighters[1:])
    assert scene.do("end turn").do("advance").up == "Hero"
    scene.do("open door")
    assert scene.fight.sees(scene["Hero"], scene["Foe 0"])
    # The second sees only the first, who sees the hero. The third sees neither.
    assert [one.unaware for one in scene.fight.fighters[1:]] == [False, False, True]


@each_game
def test_a_move_stops_where_a_foe_comes_into_sight(cast):
    scene = two_rooms(cast, hero=(2, 2), foes=[(7, 4)], fog=True)
    scene.do("move", to=[4, 4], via=[[2, 3], [2, 4], [3, 4]])
    assert scene.where("Hero") == (2, 4)
    assert scene.fight.sees(scene["Hero"], scene["Foe 0"])


@each_game
@each_tactic
def test_a_foe_goes_to_where_it_last_saw_the_hero_and_then_gives_up(cast, tactic):
    scene = two_rooms(cast, hero=(2, 4), foes=[(5, 4)], fog=True, tactic=tactic)
    scene.do("place", who="Hero", at=[7, 0]).pass_to("Foe 0").turn()
    assert scene.where("Foe 0") == (2, 4)
    assert scene["Foe 0"].unaware


@each_game
def test_in_a_forecast_the_party_finds_every_foe_and_the_fight_ends(cast):
    start = two_rooms(cast, "S", foes=[(4, 0), (7, 4)], fog=True, searching=True).fight
    tally = play_batch(start, seeded_dice(1), 1, 5)
    assert tally.draws == 0 and all(one.taken for one in tally.records[:1])
