"""Players are sent only what the party has seen, and a secret door is a wall to them."""

import random
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

import fracas
from fracas.campaign.campaign import as_onlooker
from tests.campaign.driver import CampaignDriver, rat, skirmish, story, with_turns
from tests.campaign.fog.fort import ROWS, enter, fort, names, terrain, texts


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fort.fracas"


def outcome(ask, *arguments):
    try:
        found = ask(*arguments)
    except fracas.FracasError as error:
        return str(error)
    return (found.done, found.lines) if isinstance(found, fracas.Update) else found


def all_that_is_sent(player):
    return (
        story(player),
        story(as_onlooker(player)),
        player.offers(odds=False),
        player.fight.turn("Guard"),
        player.exploring.ways("Ana"),
        [player.completions(line) for line in ("attack ", "test athletics against ", "")],
        player.exploring.explorer("Ana"),
    )


def beyond_the_second_door(game, dice):
    """Make the fort, with anything at all east of the wall at x = 9, which stays shut."""
    rows = [
        row[:9] + dice.choice("#WS") + "." + "".join(dice.choices(".#cDLS", k=2)) for row in ROWS
    ]
    count = dice.randrange(4)
    foes = [rat(game, dice.choice(["Guard", "Cook"]), at=[10, y]) for y in range(count)]
    walls = [[[11, 0], [11 + dice.random(), 4]], [[9.5 + dice.random() / 2, 2], [13, 2]]][
        : dice.randrange(3)
    ]
    doors = [{"from": [12, y], "to": [12, y + 1]} for y in range(dice.randrange(3))]
    notes = [{"at": [1, 1], "text": f"Trap {dice.random()}"}]
    return fort(
        game, rows, [rat(game, "Guard", at=[7, 1]), *foes], walls=walls, doors=doors, notes=notes
    )


@with_turns
@pytest.mark.parametrize("seed", range(3))
def test_two_worlds_that_differ_only_in_the_unseen_look_the_same(
    tmp_path, game, seed, hasty_expert
):
    dice = random.Random(seed)
    pairs = [enter(tmp_path / f"{at}.fracas", beyond_the_second_door(game, dice)) for at in "ab"]

    def gm(*commands):
        for table, _ in pairs:
            table.do(*commands)
        assert all_that_is_sent(pairs[0][1]) == all_that_is_sent(pairs[1][1])

    def ana(*commands):
        for command in commands:
            assert outcome(pairs[0][1].do, command) == outcome(pairs[1][1].do, command)
        gm()

    def anywhere():
        return [f"move {dice.randrange(8, 13)},{dice.randrange(4)}" for _ in range(3)]

    gm("share odds", "set terrain 12,3 secret door")
    ana(*anywhere(), "attack Cook", "move 3,1", "open door", "move 5,1")
    gm("let pass")
    ana("move 8,1", "open door", "open door 9,1", *anywhere(), "rest", "test lore against Cook")
    # The dice are real, since virtual ones depend on how many have rolled.
    for table, _ in pairs:
        table.do("dice real everyone", "begin")
        while prompt := table.view.prompt:
            table.do({"Ana": "10", "Bo": "2"}.get(prompt.who, "1"))
    assert pairs[0][0].up == "Ana"
    gm()
    if seed == 0:  # these take long
        first, second = (
            (player.advice(), replace(player.forecast(fights=5, seed=1), seconds=0))
            for _, player in pairs
        )
        assert first == second
    ana(*anywhere(), "open door", "attack Guard 2")
    for table, _ in pairs:
        guard = next(one.name for one in table.view.fight.combatants if one.at == [7, 1])
        table.do({"do": "set health", "who": guard, "health": 0})
    ana(*anywhere(), "rest")
    assert pairs[0][1].view().fight.exploring


@pytest.mark.parametrize("fog", [False, True])
def test_a_secret_door_is_a_wall_and_a_locked_one_is_shut(tmp_path, fog):
    def seen(name, mark, door, **lines):
        rows = [f"..{mark}...", f"..{door}...", "......", "......"]
        foes = [rat("martin", "Guard", at=[5, 0])]
        table, ana = enter(tmp_path / name, fort("martin", rows, foes, fog, **lines))
        return all_that_is_sent(ana if fog or table.until_up("Ana") else None)

    secret = {"from": [1, 3], "to": [2, 3], "state": "secret"}
    halves = [[[0.5, 3], [1, 3]], [[4, 3], [2, 3]]]
    assert seen("a", "S", "L", walls=halves, doors=[secret]) == seen(
        "b", "W", "D", walls=[[[0.5, 3], [4, 3]]]
    )


@with_turns
@pytest.mark.parametrize("fog", [False, True])
def test_players_learn_that_a_door_is_locked_by_trying_it(path, game, fog):
    table, ana = enter(path, fort(game, [row.replace("D", "L") for row in ROWS], fog=fog))
    (table if fog else table.until_up("Ana")).do("place Ana 3,1")

    def door():
        return ana.view().fight.doors[0]

    assert door().state == "shut"
    ana.do({"do": "open door", "door": door().id})
    assert (door().state, texts(ana)[-1]) == ("locked", "Ana tries the door, but it is locked.")
    assert table.refusal("open door", by=ana) == "the door is still locked"
    table.do({"do": "set door", "door": door().id, "state": "shut"})
    assert (door().state, texts(ana)[-1]) == ("locked", "Ana tries the door, but it is locked.")
    ana.do("open door")
    assert door().state == "open"
    assert table.do("set door 4,1 shut") and door().state == "shut"


def test_a_room_is_remembered_as_last_seen_without_its_creatures(path):
    line = {"from": [8, 3], "to": [8, 4]}
    table, ana = enter(path, fort("martin", doors=[line]))
    assert (terrain(ana, 4, 1), terrain(ana, 6, 1)) == ("door", "unknown")
    table.do("place Ana 6,2", "place Ana 0,0")
    table.do("set door 9,2 open", "set terrain 6,1 wall", "set door 7,3 open").reopen()
    ana = table.player("Ana")

    def seen():
        fight = ana.view().fight
        return fight.fog.rows[1][6], terrain(ana, 9, 2), terrain(ana, 6, 1), fight.doors[0].state

    assert (seen(), names(ana)) == ((".", "door", "open", "shut"), ["Ana", "Bo"])
    assert table.do("place Ana 6,2") and seen() == ("o", "open door", "wall", "open")
    assert table.do(*["undo"] * 6) and terrain(ana, 6, 1) == "unknown"


@pytest.mark.parametrize(("verb", "cellar"), [("move", "open"), ("place", "unknown")])
@pytest.mark.parametrize("in_turns", [False, True])
def test_squares_seen_on_the_way_count_but_not_when_placed(path, verb, cellar, in_turns):
    rows = [".......", ".##.###", ".##.###", ".##.###"]
    encounter = fort("nezdriodel", rows, [rat("nezdriodel", at=[0, 2])])
    encounter["sides"]["Party"][0]["at"] = [0, 0]
    table, ana = enter(path, encounter)
    if in_turns:
        table.do("begin").until_up("Ana")
    table.do("move 6,0" if in_turns and verb == "move" else f"{verb} Ana 6,0")
    assert (table["Ana"].at, terrain(ana, 3, 3)) == ([6, 0], cellar)


def test_walls_are_cut_to_the_squares_that_have_been_seen(path):
    # The second wall runs on from the far side of the first, which is off the squares' edges.
    walls = [[[3.2, 0], [3.2, 4]], [[3.2, 2], [8, 2]], [[1, 1], [8, 1]]]
    _, ana = enter(path, fort("martin", ["." * 8] * 4, [], walls=walls))
    assert ana.view().fight.walls == [[1, 1, 3, 1], [3.2, 1, 3.2, 4]]


@pytest.mark.parametrize(("walls", "row"), [([], "oooo    "), ([[[3, 0], [3, 4]]], "ooo     ")])
def test_a_square_with_a_wall_through_its_centre_is_seen_unless_behind_another(path, walls, row):
    _, ana = enter(path, fort("martin", ["." * 8] * 4, [], walls=[[[3.5, 0], [3.5, 4]], *walls]))
    assert ana.view().fight.fog.rows == [row] * 4


def test_a_foe_who_walks_out_of_sight_is_not_followed(path):
    table, ana = enter(path, fort("nezdriodel"))
    table.do("place Ana 3,1", "place Bo 2,1", "open door", "begin").until_up("Guard")
    table.do("move 5,3")
    assert names(ana) == [name for name in table.order if name in ("Ana", "Bo")]
    assert not any(line.at == [5, 3] for line in ana.log())


def test_the_gm_lifts_and_lowers_fog_by_hand_and_turns_it_off(path):
    table, ana = enter(path, fort("martin"))
    table.do("lift fog 5,0 8,3")
    assert (ana.view().fight.fog.rows[1], names(ana)) == ("ooooo....    ", ["Ana", "Bo"])
    table.do({"do": "lower fog", "cells": [[0, 1], [6, 1], [7, 1], [99, 0]]})
    assert ana.view().fight.fog.rows[1] == "ooooo.  .    "
    assert "Cook" in (table.do("fog off") and names(ana))
    assert table.do("fog on") and ana.view().fight.fog.rows[1] == "ooooo.  .    "
    assert table.do(*["undo"] * 4) and ana.view().fight.fog.rows[1] == "ooooo        "


def test_fog_without_squares_hides_the_picture_and_foes_until_it_is_lifted(path):
    table, picture = CampaignDriver(path), BytesIO()
    table.campaign.add("baltar")
    Image.new("RGB", (80, 40), "green").save(picture, "PNG")
    drawn = table.campaign.pictures.import_map(picture.getvalue(), "field.png", (80, 40)).map
    encounter = skirmish(
        "questfrp", ["Baltar"], [rat("questfrp", at=[61, 21])], map=drawn, fog=True
    )
    table.campaign.start(encounter, seed=1)
    ana = table.player("Baltar")
    assert (names(ana), ana.table_picture.tiles()) == (["Baltar"], [])
    assert "Rat" not in str([ana.view(), ana.log(), ana.offers()])
    assert drawn["picture"]["id"] not in str(ana.view())
    table.do("lift fog 60,20")  # cells are 80 / 40 = 2 metres wide
    assert (names(ana), ana.view().fight.fog.rows[10][30]) == (["Baltar", "Rat"], "o")
    assert ana.table_picture.tiles()


@with_turns
@pytest.mark.parametrize("in_turns", [False, True])
def test_players_get_nothing_that_only_a_hidden_ally_sees(path, game, in_turns):
    encounter = fort(game)
    encounter["sides"]["Party"].append(rat(game, "Spy", at=[10, 0], hidden=True))
    table, ana = enter(path, encounter)
    if in_turns:
        table.do("place Ana 6,0", "begin").until_up("Spy")
    log = ana.log()
    table.do(*(["move 11,2"] if in_turns else ["move Spy 11,2", "let pass"]))
    assert ana.log() == log
    table.reopen()
    ana = table.player("Ana")
    assert (terrain(ana, 11, 1), table["Cook"].unseen) == ("unknown", True)
    assert "Cook" not in str(story(ana))
    table.do("reveal Spy")
    assert terrain(ana, 11, 1) == "open" and {"Spy", "Cook"} <= {*names(ana)}


@with_turns
@pytest.mark.parametrize("fate", ["set health Guard 0", "surrender Guard"])
def test_a_foe_who_falls_out_of_sight_leaves_nothing_until_it_is_found(path, game, fate):
    table, ana = enter(path, fort(game))
    table.do("place Ana 6,1", "place Ana 0,1")
    before = story(ana)[1]
    table.do(fate, "wait 1 minute")
    assert (ana.view().spoils, len(story(ana)[1])) == ({}, len(before) + 1)
    assert table.do("finish").view.fights[0].winner is None
    table.do("undo", "place Ana 6,1", "place Ana 0,1", "wait 1 minute")
    assert bool(ana.view().spoils) == ("health" in fate)  # one who gives up leaves the map


def test_a_label_stays_with_its_foe_as_others_come_into_sight_and_leave_it(path):
    foes = [rat("martin", "Gunner", at=[7, 1]), rat("martin", "Guard", at=[12, 0])]
    table, ana = enter(path, fort("martin", foes=foes))

    def labels():
        return {it.name: it.token.label for it in ana.view().fight.combatants if not it.hero}

    assert table.do("place Ana 6,1") and labels() == {"Gunner": "Gu"}
    assert table.do("place Bo 11,1") and labels() == {"Gunner": "Gu", "Guard": "Ga"}
    assert table.do("place Ana 0,1") and labels() == {"Guard": "Ga"}


def test_a_hero_who_changes_sides_does_not_take_the_players_view_along(path):
    table, ana = enter(path, fort("martin"))
    table.do("change side Ana Vermin", "fog off", "fog on")
    assert (names(ana), terrain(ana, 11, 1)) == (["Ana", "Bo"], "unknown")
