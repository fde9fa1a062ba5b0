"""Looting and resting between rooms, and how a map's fights come to an end."""

import pytest

from fracas.campaign.parsing.parser import usage
from fracas.gamekit.grid.doors import SetDoor
from tests.campaign.driver import CampaignDriver, rat, with_turns
from tests.campaign.fog.fort import enter, fort, names, terrain


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fort.fracas"


def win_the_guardroom(path, game):
    table, ana = enter(path, fort(game))
    table.do("move Ana 3,1", "open door", "begin", "set health Guard 0")
    assert table.view.fight.exploring
    return table, ana


def carried(table, name):
    return table.campaign.character(name).get("gear", {})


@with_turns
def test_a_player_loots_a_room_once_and_explores_on(path, game):
    table, ana = win_the_guardroom(path, game)
    table.do("set health Ana 2")
    spoils, had = ana.view().spoils, carried(table, "Ana")
    ana.do("loot")
    assert spoils and table.view.spoils == {}
    gained = {it: count - had.get(it, 0) for it, count in carried(table, "Ana").items()}
    assert {it: count for it, count in gained.items() if count} == spoils
    ana.do("move 6,1")
    assert (table["Ana"].at, table["Ana"].health, terrain(ana, 8, 1)) == ([6, 1], 2, "open")
    assert table.do("finish").view.spoils == {}


@with_turns
def test_a_rest_on_the_map_heals_as_one_after_the_fight_would(path, game):
    table, ana = win_the_guardroom(path, game)
    table.do("set health Ana 1", "set health Bo 2", "finish", "rest")
    rested = {one.name: one.health for one in table.view.heroes}
    table.do("undo", "undo", "rest")
    assert {name: table[name].health for name in rested} == rested != {"Ana": 1, "Bo": 2}
    assert (table.view.fight.exploring, table["Ana"].at, table["Cook"].at) == (
        True,
        [3, 1],
        [12, 0],
    )
    assert "Cook" not in names(ana)
    assert {one.name: one.health for one in table.do("finish").view.heroes} == rested


def test_a_potion_that_was_drunk_is_counted_once_whoever_loots(path):
    table, ana = win_the_guardroom(path, "nezdriodel")
    table.do("set health Ana 1")
    drink = next(one for one in ana.offers() if one.command["do"] == "use").command
    had = carried(table, "Ana")[drink["item"]]
    ana.do(drink)
    for looter in ("Ana", "Bo"):
        table.do(f"find {looter} dagger", "finish")
        assert carried(table, "Ana").get(drink["item"], 0) == had - 1
        table.do("undo", "undo")


@with_turns
def test_looting_ends_the_short_effects_of_the_looter_alone(path, game):
    table, _ = win_the_guardroom(path, game)
    for name in ("Ana", "Bo"):
        table.do({"do": "effect", "who": name, "name": "Dazzled", "rounds": 5})
    table.do("loot Ana")
    assert (len(table["Ana"].effects), len(table["Bo"].effects)) == (0, 1)


def test_a_rest_that_waits_for_real_dice_survives_a_restart(path):
    table, _ = win_the_guardroom(path, "nezdriodel")
    table.do("set health Bo 0", "dice real everyone", "wait 12 hours")
    assert table.view.prompt
    table = CampaignDriver(path)
    while table.view.prompt:
        table.do("1")
    assert (table["Bo"].health > 0, table["Bo"].at) == (True, [0, 3])


@with_turns
def test_nobody_rests_with_a_foe_in_sight_or_retires_on_the_map(path, game):
    table, _ = enter(path, fort(game))
    assert "until Fort is finished" in table.refusal("retire Bo")
    table.do("move Ana 3,1", "open door")
    assert table.refusal("rest") == '"rest" must wait while Guard is in sight'
    assert "until Fort is finished" in table.do("begin").refusal("rest")


@with_turns
def test_abandoning_a_map_drops_the_loot_that_was_not_taken(path, game):
    table, _ = win_the_guardroom(path, game)
    assert table.view.spoils and table.do("abandon").view.spoils == {}


@with_turns
def test_the_party_has_won_a_map_if_it_has_beaten_a_foe_though_others_were_never_met(path, game):
    table, _ = enter(path, fort(game))
    assert table.do("finish").view.fights[0].winner is None
    table.do("undo", "move Ana 3,1", "open door", "begin", "set health Guard 0", "finish")
    assert table.view.fights[0].winner == "Party"


@with_turns
@pytest.mark.parametrize(("between", "rounds"), [("window", 1), ("drop 20", 2), ("open", None)])
def test_turns_stop_when_the_sides_cannot_get_at_each_other(path, game, between, rounds):
    encounter = fort(game, ["..X.."] * 4, [rat(game, "Guard", at=[4, 1])])
    encounter["map"]["legend"] = {"X": between}
    table, _ = enter(path, encounter)
    table.do("begin")
    for _ in range(3 * (rounds or 3)):
        assert not table.view.fight.exploring
        table.do("end turn")
    assert table.view.fight.exploring == (rounds is not None)


def test_help_gives_a_doors_square_before_its_state():
    assert usage(SetDoor) == "set door [AT] STATE"
