"""Overrides, and room to improvise."""

import pytest

import fracas
from tests.campaign.driver import each_game, rat, skirmish, with_turns
from tests.games.martin.scene import foe, hero, lavish

SKILLS = {"martin": "Athletics", "nezdriodel": "Athletics", "questfrp": "Agility"}


@each_game
@pytest.mark.parametrize(
    "command",
    [
        *("set health rat 2", "heal ana 3", "damage rat 1", "place ana 5,5", "modify ana -2"),
        *("surprise bo", "hide rat", "reveal rat", "change side bo vermin", "remove bo"),
        *("rename rat Fang", "effect ana Cursed", "end fight", "new dice", "abandon"),
    ],
)
def test_overrides_are_marked(table, game, command):
    assert table.begin(skirmish(game)).do(command).update.lines[0].override


@with_turns
def test_the_gm_lets_a_forbidden_action_through(table, game):
    table.begin(skirmish(game, distance=50))
    reason = table.refusal("attack rat")
    assert table.do("force attack rat").said[0] == f"GM, on Ana: allowed, although {reason}."
    assert table.lines("hit", "miss")


def test_martins_own_overrides(table):
    table.begin(skirmish("martin", ["Ana"], map=["....", "...."])).do("bloodwrath ana")
    assert table["Ana"].conditions == ["Bloodwrath"]
    assert (
        table.do("set terrain 0,1 half cover").view.fight.legend[table.view.fight.map[1][0]]
        == "half cover"
    )
    assert table.do("grant prompt attack rat ana").view.prompt.purpose == "prompt attack"


def test_rolled_damage_is_rolled_once_and_meets_each_ones_armor(table):
    foes = [foe("Bare"), foe("Mailed", at=(2, 0), resistance=3)]
    table.campaign.add(lavish())
    table.begin({"game": "martin", "sides": {"Party": [hero()], "Foes": foes}})
    assert table.do("dice real gm", "damage foes 2d6+1").view.prompt.who == "GM"
    table.do("4,5")
    assert (table["Bare"].health, table["Mailed"].health) == (100 - 10, 100 - 7)
    table.do("heal bare and mailed d4", "2")
    assert (table["Bare"].health, table["Mailed"].health) == (92, 95)


@pytest.mark.parametrize(
    ("game", "cost", "gauge", "left"),
    [
        ("martin", "1/4", "action", "3/4"),
        ("nezdriodel", "half", "action", "Half"),
        ("questfrp", "Blow", "Blow", "due now"),
    ],
)
def test_an_improvised_deed_costs_what_was_chosen(table, game, cost, gauge, left):
    table.begin(skirmish(game, ["Ana"])).until_up("Ana")
    table.do(f"improvise kick the table at the rat cost {cost} skill {SKILLS[game]}")
    assert table.said[0] == "Ana improvises: kick the table at the rat."
    assert table.update.lines[1].roll and table["Ana"].gauges.get(gauge) == left
    if game == "questfrp":
        table.do("improvise and again cost blow")  # the one that falls due just now
    too_much = {"martin": "whole", "nezdriodel": "full", "questfrp": "blow"}[game]
    assert "Ana has" in table.refusal(f"improvise heave cost {too_much}")
    assert "cost" in table.refusal("improvise heave cost dear", fracas.UnreadableError)


def test_in_questfrp_a_deed_can_take_time(table):
    table.begin(skirmish("questfrp", ["Ana"], distance=90)).until_up("Ana")
    then = table.view.fight.time
    assert table.do("improvise light a torch cost 25").until_up("Ana").view.fight.time == then + 25


def test_a_deed_out_of_turn_is_owed(table):
    table.begin(skirmish("martin")).do("improvise shouts a warning who bo cost quarter", "end")
    assert (table.up, table["Bo"].gauges["action"]) == ("Bo", "3/4")


@each_game
def test_an_improvised_roll_can_be_opposed(table, game):
    table.begin(skirmish(game, ["Ana"])).until_up("Ana").do("dice real")
    high, low = {"martin": (10, 1), "nezdriodel": (20, 1), "questfrp": (1, 20)}[game]
    table.do(f"improvise shove skill {SKILLS[game]} against rat", str(high))
    assert table.view.prompt.who == "Rat"
    assert table.do(str(low)).lines("contest won", "prevails")[0].who == "Ana"


@each_game
def test_those_who_flee_take_their_things_and_those_who_surrender_do_not(table, game):
    table.begin(skirmish(game, ["Ana"], [rat(game, count=2)], distance=50))
    assert table.do("flee rat 1").order == [name for name in table.order if name != "Rat 1"]
    assert table.do("surrender rat 2").view.fight.winner == "Party"
    assert set(table.do("finish").view.spoils.values()) == {1}


@each_game
def test_a_hero_who_flees_is_no_more_hurt_for_it(table, game):
    table.begin(skirmish(game, ["Ana"], distance=50)).do("set health ana 9", "flee ana", "finish")
    assert (table["Ana"].health, table["Ana"].conditions) == (9, [])
    assert table.view.fights[0].winner == "Vermin"


def test_fleeing_in_martin_provokes(table):
    assert (
        table.begin(skirmish("martin", ["Ana"])).do("flee").view.prompt.purpose == "prompt attack"
    )


@pytest.mark.parametrize(("game", "distance", "step"), [("martin", 4, 1), ("nezdriodel", 20, 5)])
def test_a_group_with_no_map_engages_and_backs_off(table, game, distance, step):
    def gap():
        return max(abs(a - b) for a, b in zip(table["Ana"].at, table["Rat"].at, strict=True))

    table.begin(skirmish(game, ["Ana"], distance=distance)).do("autopilot rat", "engage rat")
    assert gap() == 1 and "beside Rat already" in table.refusal("engage rat")
    table.do("manual rat", f"back off {2 * step}", *["no"] * (game == "martin"))
    assert gap() == 3


def test_engaging_and_backing_off_in_metres(table):
    table.begin(skirmish("questfrp", ["Ana"], distance=20)).until_up("Ana").do("engage rat")
    while table["Ana"].at != table["Rat"].at:
        table.do("pass")
    table.until_up("Ana").do("back off 7")
    while not table.lines("halts"):
        table.do("no" if table.view.prompt else "pass")
    assert table["Ana"].at == [13, 0]


@each_game
def test_a_hero_is_brought_in_late_with_its_wounds(table, game):
    table.begin(skirmish(game, ["Ana", "Bo"])).do("set health bo 7", "finish")
    table.begin(skirmish(game, ["Ana"])).do("bring bo")
    assert (table["Bo"].health, table["Bo"].side, table["Bo"].hero) == (7, "Party", "Bo")
    assert table.do("set health bo 5", "finish")["Bo"].health == 5


@each_game
def test_a_whole_side_is_ruled_on_in_one_step(table, game):
    table.begin(skirmish(game, ["Ana"], [rat(game, count=3, hidden=True)], distance=50))
    assert not any(one.hidden for one in table.do("reveal everyone").view.fight.combatants)
    assert table.do("set health rat 1 0", "surrender vermin").view.fight.winner == "Party"
    assert len(table.do("undo").order) == 4
