import pytest

import fracas
from tests.games.martin.scene import Scene, attack_on, errors, foe, hero, lavish, sheet

# Accuracy, speed, die, parry, range, paws, group.
WEAPONS = {
    "Axe": (-3, -2, 12, 0, None, "1 or 2", "Power"),
    "Bastard Sword": (1, -1, 8, 1, None, "1 or 2", "Heavy Swords"),
    "Bolas": (0, 0, 6, None, 4, "1", "Missile"),
    "Broadsword": (2, -2, 10, 0, None, "2", "Heavy Swords"),
    "Claymore": (-1, -3, 12, 2, None, "2", "Heavy Swords"),
    "Club": (0, 0, 8, 0, None, "1 or 2", "Power"),
    "Cutlass": (0, 2, 8, 0, None, "1 or 2", "Heavy Swords"),
    "Dagger (Melee)": (1, 4, 4, 0, None, "1", "Light Swords"),
    "Dagger (Ranged)": (1, 3, 4, None, 4, "1", "Missile"),
    "Dirk": (1, 3, 4, 1, None, "1", "Light Swords"),
    "Flail": (-1, -1, 10, 1, None, "1 or 2", "Power"),
    "Halberd": (1, -1, 10, 0, None, "2", "Polearms"),
    "Javelin (Melee)": (1, 2, 6, 0, None, "1", "Polearms"),
    "Javelin (Ranged)": (1, 1, 6, None, 4, "1", "Missile"),
    "Lance": (-1, 1, 10, 0, None, "1", "Polearms"),
    "Longbow": (1, 1, 8, None, 16, "2", "Missile"),
    "Long Rapier": (2, 1, 6, 1, None, "1", "Light Swords"),
    "Mace": (1, -2, 8, 1, None, "1 or 2", "Power"),
    "Pike": (1, -1, 8, 2, None, "2", "Polearms"),
    "Sabre": (1, 1, 8, 0, None, "1 or 2", "Light Swords"),
    "Scimitar": (1, 1, 6, 2, None, "1 or 2", "Heavy Swords"),
    "Shortbow": (1, 2, 6, None, 12, "2", "Missile"),
    "Sling (Melee)": (-2, 0, 6, 0, None, "1", "Power"),
    "Sling (Ranged)": (1, None, 6, None, 10, "1", "Missile"),
    "Small Rapier": (1, 2, 6, 1, None, "1", "Light Swords"),
    "Spear": (1, 1, 8, 1, None, "2", "Polearms"),
    "Stave": (0, 1, 6, 3, None, "2", "Power"),
    "Trident": (0, 1, 8, 1, None, "1", "Polearms"),
    "Unarmed": (0, 5, 4, None, None, "1", None),
}
RANKS = {"Missile": 1, "Polearms": 2, "Power": 3, "Light Swords": 4, "Heavy Swords": 5, "Parry": 1}


def upgraded(name, upgrades, **more):
    return {"name": name, "upgrades": upgrades, **more}


def test_the_tables_have_as_many_rows_as_the_book():
    counts = {"weapons": 29, "upgrades": 11, "armor": 5, "shields": 3, "species": 8, "talents": 16}
    counts |= {"combat": 29, "difficulties": 8, "expertise": 6, "abilities": 7}
    entries = fracas.rules("martin").entries
    assert {table: sum(entry.table == table for entry in entries) for table in counts} == counts


@pytest.mark.parametrize("name", WEAPONS)
def test_each_weapon_row(name):
    accuracy, speed, die, parry, reach, paws, group = WEAPONS[name]
    line = attack_on(sheet(weapons=[name], expertise=RANKS, abilities={"Power": 2}), name)
    assert line == {
        "to_hit": RANKS.get(group, 0) + 3 + accuracy,
        "damage": f"1d{die}+2",
        "speed": speed,
        "parry": None if parry is None else 1 + 3 + parry,
        "range": reach,
        "paws": int(paws[-1]),
        "action": "1/2",
    }
    assert (errors(weapons=[{"name": name, "grip": 1}]) == []) == paws.startswith("1")


def test_each_cell_carries_its_origin():
    (claymore,) = fracas.rules("martin", "claymore").entries
    assert claymore.origins == {
        "accuracy": "printed",
        "speed": "printed",
        "damage": "stand-in",
        "parry": "stand-in",
        "paws": "derived",
        "group": "printed",
    }


def test_only_three_enemies_are_the_books():
    enemies = fracas.rules("martin", "enemies").entries
    blocks = [entry for entry in enemies if entry.table == "enemies"]
    assert [entry.name for entry in blocks if entry.origins["hit_points"] == "printed"] == [
        "Grunt",
        "Warrior",
        "Warlord",
    ]
    assert sum(set(entry.origins.values()) == {"stand-in"} for entry in blocks) == 14


@pytest.mark.parametrize(
    "upgrades, cost, cell, value",
    [
        ({"Speed": "+1"}, 1, "speed", 3),
        ({"Accuracy": "+1"}, 2, "to_hit", 7),
        ({"Damage": "+1"}, 3, "damage", "1d8+3"),
        (["Damage Plus"], 3, "damage", "1d8+3"),
        (["Distance"], 1, "range", 14),
        (["Disarm"], 2, "to_hit", 6),
        (["Hooked"], 2, "to_hit", 6),
        (["Destructive"], 2, "to_hit", 6),
        (["Damage Plus", "Speed -1"], 3 - 1, "speed", 1),
        ({"Damage": 1, "Accuracy": -1}, 3 - 2, "to_hit", 5),
        (["Hooked", "Disarm", "Damage Minus"], 4 - 3, "damage", "1d4+3"),
        (["Damage Plus", "Frail"], 3 - 2, "damage", "1d8+3"),
    ],
)
def test_each_upgrades_cost_and_effect(upgrades, cost, cell, value):
    result = sheet(weapons=[upgraded("Shortbow", upgrades)])
    assert result.legal
    assert (result.budgets["Equipment"].spent, attack_on(result, "Shortbow")[cell]) == (cost, value)


def test_an_upgrade_can_be_bought_again_unless_the_setting_limits_it():
    club = upgraded("Club", {"Accuracy": 3})
    result = sheet(weapons=[club])
    assert result.legal and result.budgets["Equipment"].spent == 3 * 2
    assert Scene(hero(weapons=[club])).do("attack", 1).swing[0] == 1 + 5 + 3
    assert errors(lavish(settings={"Boosts Per Weapon": 1}), weapons=[club]) == [
        "the Club can take Accuracy +1 1 time, not 3"
    ]


def test_steps_past_a_d12_add_1():
    rules = lavish(settings={"Boosts Per Weapon": 3})
    assert errors(rules, weapons=[upgraded("Flail", {"Damage": 3})]) == []
    scene = Scene(
        hero(weapons=[upgraded("Flail", {"Damage": 3})]),
        rules={"settings": {"Boosts Per Weapon": 3}},
    )
    assert scene.do("attack", 10, 12).damage == 12 + 2 + 3  # d10, d12, d12+1, d12+2; Power 3


@pytest.mark.parametrize(
    "weapon, upgrades, message",
    [
        ("Club", {"Speed": -2}, "the Club can take Speed -1 1 time, not 2"),
        ("Club", ["Distance"], "Distance is for ranged weapons, and the Club is not one"),
        ("Dirk", ["Damage Minus"], "the Dirk's damage has no lower step"),
        ("Unarmed", ["Hooked"], "bare paws cannot be upgraded"),
        ("Club", ["Hoked"], 'unknown upgrade "Hoked"; did you mean "Hooked"?'),
    ],
)
def test_upgrades_that_are_not_allowed(weapon, upgrades, message):
    assert errors(weapons=[upgraded(weapon, upgrades)]) == [message]


def test_a_refund_pays_only_for_its_own_weapon():
    result = sheet(weapons=[upgraded("Club", ["Accuracy +1"]), upgraded("Mace", ["Damage Minus"])])
    assert result.budgets["Equipment"].spent == 2


def test_one_upgrade_covers_both_rows_of_a_weapon():
    result = sheet(weapons=[upgraded("Javelin", ["Accuracy +1"])])
    assert [attack_on(result, f"Javelin ({use})")["to_hit"] for use in ("Melee", "Ranged")] == [
        7,
        7,
    ]


@pytest.mark.parametrize(
    "armor, resistance, expertise, reaction",
    [
        ("Leather Jacket", 1, 0, 1),
        ("Chain Shirt", 3, 1, 1),
        ("Chainmail", 4, 1, 3),
        ("Breastplate", 5, 2, 3),
        ("Fullplate", 7, 3, 4),
    ],
)
def test_armor_in_a_fight(armor, resistance, expertise, reaction):
    scene = Scene(hero(armor=armor), order=None).do("advance", 10, 1)
    assert scene["Hero"].initiative == 10 + 6 - reaction
    assert scene.do("attack", 1).swing == (1 + 5 - expertise, 12)
    scene.pass_to("Foe").do("attack", 10, 1, 8)
    assert scene.event("parry failed").roll.total == 1 + 5 - expertise
    assert scene.damage == 8 + 2 - resistance


def test_resistance_stops_at_no_damage():
    scene = Scene(hero(armor="Fullplate"), order=["Foe"]).do("attack", 10, 1, 1)
    assert (scene.damage, scene["Hero"].health) == (0, 52)


@pytest.mark.parametrize("shield, bonus", [("Light", 1), ("Medium", 2), ("Heavy", 3)])
def test_a_shield_raises_defense_but_not_initiative(shield, bonus):
    scene = Scene(hero(shield=shield), order=None).do("advance", 1, 10)
    assert scene["Hero"].initiative == 1 + 6
    assert scene.do("attack", 1).swing == (6, 15 + bonus)


def test_a_shield_needs_a_free_paw():
    assert sheet(shield="Heavy", weapons=["Spear"]).stats["Defense"] == 15
    scene = Scene(hero(shield="Heavy"))
    assert scene.refusal("change grip") == "the shield must be stowed first"
    assert scene.do("shift shield").do("change grip")["Hero"].paws == 2


def test_two_weapons_need_a_paw_each():
    assert errors(weapons=["Club", "Dirk"], off_paw="Dirk") == []
    assert errors(weapons=["Spear"], off_paw="Dirk") == ["the Spear leaves no paw for the Dirk"]
    assert errors(off_paw="Spear") == ["the off paw needs a one-pawed melee weapon, not the Spear"]
    assert errors(off_paw="Bolas") == ["the off paw needs a one-pawed melee weapon, not the Bolas"]


@pytest.mark.parametrize(
    "name, health, defense, reaction, speed, to_hit, bonus, skills, trades",
    [
        ("Grunt", 10, 14, 2, 6, 5, 2, [2, 4, 4, 1, 1], []),
        ("Warrior", 25, 16, 6, 6, 7, 4, [3, 6, 5, 3, 2], [(4, 10)]),
        ("Warlord", 60, 20, 10, 7, 11, 6, [6, 10, 8, 12, 6], [(8, 12), (7, 14)]),
    ],
)
def test_the_books_enemies(name, health, defense, reaction, speed, to_hit, bonus, skills, trades):
    def fresh():
        return Scene(
            hero(abilities={"Grace": 0}, weapons=[]), {"enemy": name, "at": [1, 0]}, order=[name]
        )

    profile = fresh()[name].profile
    # A Warlord's Incredible Speed is already in its totals.
    assert (profile.hit_points, profile.reaction.total, profile.speed) == (health, reaction, speed)
    assert [
        profile.scores[skill]
        for skill in ("Acrobatics", "Athletics", "Endurance", "Notice", "Stealth")
    ] == skills
    assert fresh().pass_to("Hero").do("attack", 1).swing[1] == defense
    for tier, (hit, damage) in enumerate([(to_hit, bonus), *trades]):
        scene = fresh().do("attack", 10, 8, mighty_blow=tier)
        assert (scene.swing[0], scene.damage, scene.script.rolled[-1]) == (
            10 + hit,
            8 + damage,
            "d8",
        )


def test_an_enemy_has_no_health_levels_and_no_parry():
    scene = Scene(foes=foe(member={"wounds": 90})).do("attack", 10, 1)
    assert scene.script.asked == []
    assert scene.pass_to("Foe").do("attack", 1).swing == (6, 15)


def test_a_stat_block_may_give_a_parry_resistance_and_any_dice():
    scene = Scene(
        foes=foe(parry=4, resistance=2, attacks={"name": "Tail", "to_hit": 9, "damage": "2d6-1"})
    )
    scene.do("attack", 10, 10, 5)
    assert (scene.event("parry failed").roll.total, scene.damage) == (14, 5 + 3 - 2)
    assert scene.pass_to("Foe").do("attack", 10, 1, 3, 4).damage == 6


def test_an_unarmed_enemy_attacks_at_2_less():
    scene = Scene(order=["Foe"]).do("attack", 1, using="unarmed")
    assert scene.swing == (1 + 5 - 2, 15)
