"""Every forecast has the party as it now is."""

import pytest

import fracas
from fracas.campaign.queries import odds
from fracas.files.loading import load_encounter
from tests.campaign.driver import each_game, rat, skirmish


def starting_health(table, data, **options):
    start = table.campaign.encounters.preview(data, **options).start
    return {one.name: one.health for one in start.combatants}["Ana"]


def pointing(game, **member):
    sides = {"Party": [{"character": "Ana", **member}], "Vermin": [rat(game, count=2)]}
    return {"game": game, "name": "Next", "sides": sides}


@each_game
def test_the_lab_the_editor_and_the_table_play_the_very_same_fights(table, game):
    whole = table.begin(skirmish(game, ["Ana"]))["Ana"].most_health
    table.do("autopilot everyone", "finish", "set wounds ana 0", f"set health ana {whole // 2}")
    data = pointing(game)
    lab = fracas.simulate(table.campaign.encounters.self_contained(data), fights=60, seed=3)
    editor = odds.forecast(table.campaign.encounters.preview(data).position, 60, 3, 1000)
    alone = table.campaign.encounters.self_contained(data, rested=True)
    rested = fracas.simulate(alone, fights=60, seed=3)
    table.campaign.start(data, held=True)
    live = table.campaign.forecasts.job(60, 3)(seconds=1000)
    assert lab.sides == editor.sides == live.sides
    assert lab.combatants["Ana"] == editor.combatants["Ana"] != rested.combatants["Ana"]


@each_game
@pytest.mark.parametrize("over", [False, True])
def test_a_fight_that_is_not_yet_finished_counts(table, game, over):
    whole = table.begin(skirmish(game, ["Ana"]))["Ana"].most_health
    table.do(f"set health ana {whole - 4}", *["end fight"] * over)
    assert table.view.heroes[0].health == starting_health(table, pointing(game)) == whole - 4
    assert starting_health(table, pointing(game), rested=True) == whole
    assert table.do("abandon").view.heroes[0].health == whole


@each_game
def test_an_encounters_own_wounds_hold_unless_the_hero_is_worse_hurt(table, game):
    whole = table.begin(skirmish(game, ["Ana"])).do("abandon")["Ana"].most_health
    for lost, left in ((2, whole - 5), (7, whole - 7)):
        table.do(f"set health ana {whole - lost}")
        assert starting_health(table, pointing(game, wounds=5)) == left
        table.campaign.start(pointing(game, wounds=5), held=True)
        assert table["Ana"].health == left
        table.do("abandon")


@each_game
@pytest.mark.parametrize(
    "party",
    [
        [{"character": "Ana", "name": "Double"}, {"character": "Ana"}],
        [{"character": "Ana", "count": 2, "at": [3, 3]}],
    ],
)
def test_a_copy_of_a_wounded_hero_is_unhurt_in_the_lab_as_at_the_table(table, game, party):
    whole = table.begin(skirmish(game, ["Ana"])).do("abandon")["Ana"].most_health
    table.do(f"set health ana {whole - 4}")
    data = pointing(game)
    data["sides"]["Party"] = party
    alone = table.campaign.encounters.self_contained(data)
    in_the_lab = {one.name: one.health for one in load_encounter(alone).start.combatants}
    lab = fracas.simulate(alone, fights=10, seed=3)
    combatants = table.campaign.start(data, held=True).view.fight.combatants
    ours = {one.hero: one.health for one in combatants if one.side == "Party"}
    assert ours == {"Ana": whole - 4, None: whole}
    assert in_the_lab == {one.name: one.health for one in combatants}
    assert lab.combatants == table.campaign.forecasts.job(10, 3)(seconds=1000).combatants


@pytest.mark.parametrize(
    ("allies", "stays"),
    [([rat("martin", "Dog")], True), ([rat("martin", hidden=True)], False), ([], False)],
)
def test_the_party_replaces_a_hidden_character_only_if_it_would_be_a_hero(table, allies, stays):
    """The manual: a hidden character is a hero only if its whole side is hidden."""
    data = skirmish("martin", ["Spy"], party="Party")
    data["sides"]["Party"] = [data["sides"]["Party"][0] | {"hidden": True}, *allies]
    assert [one.name for one in table.campaign.start(data).view.heroes] == ["Spy"] * (not stays)
    campaign = table.do("undo", "import zherae", {"do": "import", "document": data}).campaign
    campaign.start(campaign.encounters.with_the_party("Skirmish"), held=True)
    assert ("Spy" in table.order) == stays
    assert [one.name for one in table.view.heroes] == ["Zherae"]
