"""Every forecast has the party as it now is."""

import pytest

import fracas
from fracas.campaign.campaign import consult
from fracas.campaign.drafts import encounters
from fracas.campaign.queries import odds
from tests.campaign.tables import each_game, rat, skirmish


def starting_health(table, data, **options):
    start = consult(table.campaign, encounters.preview, data, **options).start
    return {one.name: one.health for one in start.combatants}["Ana"]


def pointing(game, **member):
    sides = {"Party": [{"character": "Ana", **member}], "Vermin": [rat(game, count=2)]}
    return {"game": game, "name": "Next", "sides": sides}


@each_game
def test_the_lab_the_editor_and_the_table_play_the_very_same_fights(table, game):
    whole = table.begin(skirmish(game, ["Ana"]))["Ana"].most_health
    table.do("autopilot everyone", "finish", "set wounds ana 0", f"set health ana {whole // 2}")
    data = pointing(game)
    lab = fracas.simulate(
        consult(table.campaign, encounters.standing_alone, data), fights=60, seed=3
    )
    editor = odds.forecast(consult(table.campaign, encounters.preview, data).position, 60, 3, 1000)
    alone = consult(table.campaign, encounters.standing_alone, data, rested=True)
    rested = fracas.simulate(alone, fights=60, seed=3)
    table.campaign.start(data, held=True)
    live = odds.forecast(*table.campaign._forecast_job(60, 3), 1000)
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
