"""Walking a map before initiative, meeting foes, and exploring on once a room is won."""

import pytest

import fracas
from tests.campaign.driver import CampaignDriver, rat, skirmish, with_turns
from tests.campaign.fog.fort import enter, fort, names, terrain, texts


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fort.fracas"


def meet_the_guard(path, game):
    table, ana = enter(path, fort(game))
    ana.do("move 3,1")
    ana.do("open door")
    return table, ana


@with_turns
def test_players_move_in_any_order_from_views_that_are_out_of_date(path, game):
    table, ana = enter(path, fort(game))
    bo, revision = table.player("Bo"), table.view.revision
    assert (table.view.fight.exploring, table.up, table.lines("initiative")) == (True, None, [])
    bo.do("move 3,3", revision=revision)
    ana.do({"do": "move", "who": "Ana", "to": [2, 0]}, revision=revision)
    bo.do("test athletics vs 10", revision=revision)
    assert (table["Ana"].at, table["Bo"].at) == ([2, 0], [3, 3])
    assert "own heroes" in table.refusal("move Bo 1,1", fracas.ForbiddenError, ana)
    with pytest.raises(fracas.OutOfDateError):
        table.campaign.do("damage Ana 1", revision=revision)
    with pytest.raises(fracas.UnreadableError, match="unknown command"):
        bo.do("mvoe 3,2", revision=revision)
    assert table.do("move Cook 11,3")["Cook"].at == [11, 3]


@with_turns
def test_a_prone_hero_must_stand_up_before_walking(path, game):
    table, ana = enter(path, fort(game))
    table.do("prone Ana")
    reasons = {"martin": "Ana must get up first", "nezdriodel": "Ana is Prone, and cannot move"}
    assert table.refusal("move 2,0", fracas.IllegalError, ana) == reasons[game]
    ana.do("get up")
    ana.do("move 2,0")
    assert (table["Ana"].at, table["Ana"].conditions) == ([2, 0], [])


def test_one_players_roll_does_not_hold_up_anothers_walk(path):
    table, ana = enter(path, fort("martin"))
    ana.do("dice real")
    ana.do("test notice vs 10")
    table.player("Bo").do("move 2,2")
    assert ana.view().prompt.dice == "d10"
    ana.do("7")
    assert (table.view.prompt, table["Bo"].at) == (None, [2, 2])


@with_turns
def test_a_move_stops_where_a_foe_comes_into_sight_until_the_gm_lets_it_pass(path, game):
    rows = ["......", "####.#", "####.#", "#....#"]
    encounter = fort(game, rows, [rat(game, "Guard", at=[4, 3])])
    for hero, at in zip(encounter["sides"]["Party"], ([1, 0], [0, 0]), strict=True):
        hero["at"] = at
    table, ana = enter(path, encounter)
    ana.do("move 5,0")
    # From 3,0 the line to 4,3 runs through the wall at 3,1.
    assert (table["Ana"].at, names(ana)) == ([4, 0], ["Ana", "Bo", "Guard"])
    assert (table.view.fight.sighting.foes, ana.view().fight.sighting) == (["Guard"], None)
    assert "wait for the GM" in table.refusal("move 5,0", by=ana)
    assert "until the GM begins" in table.refusal("attack Guard", by=ana)
    table.player("Bo").do("move 1,0")
    table.do("let pass")
    ana.do("move 5,0")
    assert (table["Ana"].at, table.view.fight.exploring) == ([5, 0], True)


@with_turns
@pytest.mark.parametrize("bonus", [100, -100])
def test_sneaking_surprises_those_who_fail_to_notice(path, game, bonus):
    table, _ = meet_the_guard(path, game)
    table.do({"do": "modify", "who": "Ana", "amount": bonus}, "place Bo 3,3", "sneak")
    assert ("Surprised" in table["Guard"].conditions) == (bonus > 0)
    assert table["Cook"].conditions == []


@with_turns
def test_a_foe_who_knows_of_nobody_needs_no_roll_and_takes_no_turn(path, game):
    table, ana = meet_the_guard(path, game)
    table.do("dice real GM", {"do": "modify", "who": "Guard", "amount": -50}, "begin")
    assert table.view.prompt.who == "Guard"
    table.do("5")
    ups = set()
    while table.view.fight.round < 3:
        ups.add(table.up)
        table.do("pass")
    assert ups == {"Ana", "Bo", "Guard"}
    assert "Cook" not in str([ana.view(), ana.log()])


@with_turns
def test_the_party_explores_on_and_effects_keep_their_time(path, game):
    table, ana = meet_the_guard(path, game)
    table.do("begin").until_up("Ana")
    table.do("effect Ana Marked 3 rounds", "set health Guard 0")

    def left():
        return {one.name: one.rounds for one in table["Ana"].effects}

    # Round 1 was the first of the three.
    assert (table.view.fight.exploring, left()) == (True, {"Marked": 2})
    assert "nobody to fight" in table.refusal("begin")
    table.do("effect Ana Lit 1 round")
    ana.do("move 8,2")
    ana.do("open door")
    table.reopen().do("begin")
    assert (table.view.fight.round, left()) == (2, {"Marked": 2, "Lit": 1})
    assert sum(line.who == "Ana" for line in table.lines("initiative")) == 2
    while table.view.fight.round == 2:
        table.do("pass")
    assert left() == {"Marked": 1}


def test_heroes_heal_while_exploring(path):
    table, ana = enter(path, fort("nezdriodel"))
    table.do("set health Ana 1")
    drink = next(one for one in ana.offers() if one.command["do"] == "use")
    ana.do(drink.command)
    assert table["Ana"].health > 1
    table.do("set health Bo 1", "Bo: second wind")
    assert table["Bo"].health > 1
    assert "takes no name" in table.refusal("Bo: damage Ana 5", fracas.UnreadableError)
    assert table.view.fight.exploring


@with_turns
def test_players_walk_on_after_the_last_foe_without_learning_that_it_was(path, game):
    table, ana = meet_the_guard(path, game)
    table.do("begin", "set health Cook 0", "set health Guard 0")
    ana.do("move 6,1")
    assert (table.view.fight.winner, ana.view().fight.over) == ("Party", False)
    assert not any("Victory" in line for line in texts(ana))
    assert sum("Left by the fallen" in line for line in texts(ana)) == 1
    guards = table.do("finish").view.spoils
    assert table.view.fights[0].rounds == 1
    table.do("undo", "place Ana 11,1", "finish")
    assert table.view.spoils == {item: 2 * count for item, count in guards.items()} != {}


@with_turns
def test_a_foe_that_starts_surprised_still_is_after_another_room_is_won(path, game):
    foes = [rat(game, "Guard", at=[2, 2]), rat(game, "Cook", at=[12, 0], surprised=True)]
    table, _ = enter(path, fort(game, foes=foes))
    table.do("begin", "set health Guard 0")
    assert (table.view.fight.exploring, table["Cook"].conditions) == (True, ["Surprised"])


@with_turns
def test_a_map_with_no_foes_can_be_explored(path, game):
    table = CampaignDriver(path)
    table.campaign.start(fort(game, foes=[]), held=True)
    table.do("begin", "move Ana 3,1", "open door")
    assert terrain(table.player("Ana"), 8, 1) == "open"
    assert table.do("finish").view.fight is None


@with_turns
def test_autopilots_stop_when_the_room_is_won(path, game):
    table, _ = meet_the_guard(path, game)
    table.do("autopilot everyone", "set health Guard 1", "begin")
    assert (table.view.fight.exploring, table["Cook"].at) == (True, [12, 0])


@with_turns
def test_forecasts_find_every_foe_but_players_count_only_those_in_sight(path, game):
    table, ana = meet_the_guard(path, game)
    table.do("share odds", "set door 9,2 secret", "set health Cook 1", "set health Guard 1")
    forecast = table.campaign.forecast(fights=5, seed=1)
    assert forecast.sides["Party"].wins == 5
    assert list(ana.forecast(fights=2, seed=1).combatants) == ["Ana", "Bo"]
    assert fracas.simulate(fort(game), fights=5, seed=1).draws == 0


def test_fog_needs_a_map_and_not_too_many_sides(path):
    table, crowded = CampaignDriver(path), fort("martin", ["." * 20] * 5, foes=[])
    crowded["sides"] |= {f"Gang {at}": [rat("martin")] for at in range(59)}
    for encounter, why in (
        (skirmish("martin", fog=True), "fog needs a map"),
        (skirmish("questfrp", fog=True), "fog needs a map with a picture"),
        (crowded, "61 sides are past the limit of 60"),
    ):
        with pytest.raises(fracas.IllegalError, match=why):
            table.campaign.start(encounter)


@with_turns
def test_what_needs_turns_is_refused_with_the_way_to_start_them(path, game):
    table, _ = enter(path, fort(game))
    for command in ("auto", "flee", "surrender"):
        assert "when the GM begins the fight" in table.refusal(command)
    assert table.refusal("end turn") == '"end turn" must wait until the GM begins the fight'
    with pytest.raises(fracas.IllegalError, match="while the party explores"):
        table.campaign.advice()


@with_turns
def test_the_gm_is_not_asked_to_roll_initiative_for_the_fallen_of_the_last_room(path, game):
    table, _ = enter(path, fort(game))
    table.do("place Ana 6,1", "set health Guard 0", "place Cook 8,3", "dice real GM", "begin")
    assert table.view.prompt.who == "Cook"
