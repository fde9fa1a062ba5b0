import pytest

import fracas
from fracas.gamekit.registry import find_game
from tests.games.martin.scene import Scene, attack_on, hero


def rules(**tables):
    return {"game": "martin", "house_rules": tables}


def problems(**tables):
    return [problem.message for problem in fracas.check(rules(**tables)).problems]


def test_one_cell_changes_and_is_no_longer_a_stand_in():
    ours = rules(weapons={"claymore": {"Damage": "2d6"}})
    assert attack_on(fracas.sheet("bladeborn", house_rules=ours), "Claymore")["damage"] == "2d6+10"
    (entry,) = fracas.rules("martin", "Claymore", house_rules=ours).entries
    assert (entry.origins["damage"], entry.origins["parry"], entry.origins["speed"]) == (
        "house",
        "stand-in",
        "printed",
    )
    assert attack_on(fracas.sheet("bladeborn"), "Claymore")["damage"] == "1d12+10"


def test_the_real_health_table_removes_the_mark():
    sheet = fracas.sheet("bladeborn", house_rules=rules(health={"B": [20, 10, 5, 5]}))
    assert sheet.stats["Hit Points"] == 40 + 4 * 4 and "Hit Points" not in sheet.stand_ins


def test_new_weapons_and_armor_work_in_a_fight():
    tables = {
        "weapons": {"Maul": {"like": "Mace", "damage": "2d6", "accuracy": -2}},
        "armor": {"Bark": {"resistance": 2}},
    }
    scene = Scene(hero(weapons=["Maul"], armor="Bark"), rules=tables).do("attack", 10, 6, 6)
    assert (scene.swing[0], scene.damage) == (10 + 5 - 2, 12 + 3)
    assert scene.pass_to("Foe").do("attack", 10, 1, 8).damage == 10 - 2


def test_a_new_enemy_can_be_named_in_an_encounter():
    encounter = {
        "game": "martin",
        "sides": {"A": {"character": "zherae"}, "B": {"enemy": "rat captain"}},
    }
    account = fracas.fight(encounter, seed=1, house_rules="martin-house-rules")
    assert account.combatants["Rat Captain"].start_health == 35


def test_combat_figures_and_talents_change_the_fight_and_its_reference():
    tables = {
        "combat": {"Flanking": {"flanking": 5}},
        "talents": {"Duelist": {"to hit": [4, 4, 4]}},
    }
    party = [hero(weapons=["Trident"], talents={"Duelist": 1}), hero("Ally", at=(2, 0))]
    assert Scene(party, rules=tables).do("attack", 1, 1).swing[0] == 1 + 5 + 4 + 5
    assert (
        "at +5" in fracas.rules("martin", "Flanking", house_rules=rules(**tables)).entries[0].text
    )


def test_changing_one_of_an_enemys_skills_keeps_the_rest():
    ours = rules(enemies={"Grunt": {"skills": {"notice": 5}}})
    skills = fracas.rules("martin", "Grunt", house_rules=ours).entries[0].values["skills"]
    assert skills == {"Acrobatics": 2, "Athletics": 4, "Endurance": 4, "Stealth": 1, "notice": 5}


def test_the_round_limit_is_a_setting():
    forecast = fracas.simulate(
        "ambush", fights=20, tactic="basic", house_rules=rules(settings={"round_limit": 1})
    )
    assert (forecast.draws, forecast.rounds) == (20, {1: 20})


def test_every_value_of_every_table_can_be_typed_back_in():
    book = find_game("martin").book
    tables = {
        name: {row.title: row.cells() for row in table}
        for name, table in book.tables.items()
        if name != "rulings"
    }
    for row in tables["weapons"].values():
        row.update({cell: "none" for cell, value in row.items() if value is None})
    tables["enemies"]["Giant Adder"]["attacks"][0]["speed"] = "n/a"
    entries = fracas.rules("martin", house_rules=rules(**tables)).entries
    assert {origin for entry in entries for origin in entry.origins.values()} == {"house"}
    assert fracas.fight("gatehouse", seed=1, house_rules=rules(**tables)) == fracas.fight(
        "gatehouse", seed=1
    )


@pytest.mark.parametrize(
    "tables, message",
    [
        ({"wepons": {}}, 'unknown table "wepons"; did you mean "weapons"?'),
        (
            {"weapons": {"Claymor": {"damage": "d10"}}},
            'the new weapon "Claymor" lacks group; did you mean "Claymore"?',
        ),
        (
            {"weapons": {"Claymore": {"damge": "d10"}}},
            'unknown key "damge"; did you mean "damage"?',
        ),
        ({"weapons": {"Claymore": {"damage": "d0"}}}, "at least one side"),
        ({"weapons": {"Claymore": {"group": "Swords"}}}, 'unknown weapon group "Swords"'),
        ({"weapons": {"Sling": {"like": "Sling (Ranged)"}}}, 'change "Sling (Ranged)" instead'),
        ({"weapons": {"Unarmed": {"range": 5}}}, "Unarmed must stay"),
        (
            {"combat": {"Far Shot": {"far_shot_step": 0}}},
            '"far_shot_step" must be at least 1, not 0',
        ),
        (
            {"combat": {"Flanking": {"bonus": 3}}},
            'unknown key "bonus"; choose from flanking or summary',
        ),
        ({"talents": {"Flurry": {"damage": [1, 2]}}}, "needs 3 numbers, one for each tier"),
        ({"talents": {"Fly": {}}}, "needs effects, specials or a summary"),
        ({"health": {"A": [1, 2]}}, "too few entries; it needs 4"),
        ({"settings": {"Shortest Attack": "1/3"}}, "must be 1/2, 1/4"),
        ({"settings": {"Round Limit": 0}}, "must be from 1 to 10,000"),
        ({"rulings": {"Ties": "attacker"}}, 'go under "settings"'),
        ({"enemies": {"Grunt": {"skills": {"Sneak": 1}}}}, 'unknown skill "Sneak"'),
        ({"species": {"Vole": {"abilities": {"Luck": 1}}}}, 'unknown ability "Luck"'),
        ({"skills": {"Juggle": {"ability": "Luck"}}}, 'unknown ability "Luck"'),
    ],
)
def test_house_rules_that_make_no_sense_are_refused(tables, message):
    (found,) = problems(**tables)
    assert message in found
    with pytest.raises(fracas.FracasError):
        fracas.sheet("bladeborn", house_rules=rules(**tables))
