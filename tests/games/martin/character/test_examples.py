"""The book's two example heroes (pages 14 to 17), with its slips corrected."""

import fracas
from tests.games.martin.scene import ABILITIES, attack_on


def pick(stats, *names):
    return [stats[name] for name in names]


def test_bladeborn():
    sheet = fracas.sheet("bladeborn")
    stats = sheet.stats
    assert sheet.legal and sheet.problems == []
    assert pick(stats, *ABILITIES) == [4, 2, 3, 4, 3, 6, 2]
    # The book's 14 leaves out the +1 of Two Handed Fighting 2.
    assert pick(stats, "Base Defense", "Defense", "Speed", "Reaction") == [14, 15, 5, 6]
    assert pick(stats, "Heavy Swords", "Parry", "Parries") == [8, 6, 2]
    assert pick(stats, "Athletics", "Endurance", "Heal Wound", "Discern Lies", "Frighten") == [
        10,
        6,
        5,
        6,
        10,
    ]
    # Printed as +5, but 3 ranks + Perception 3 is +6.
    assert pick(stats, "Notice", "Forage") == [6, 6]
    assert pick(stats, "Hit Points", "Sleep Recovery") == [18 + 14 + 11 + 8, 8]
    assert [(one.to_hit, one.damage) for one in sheet.attacks[:3]] == [
        (10, "1d12+10"),
        (7, "1d12+16"),
        (6, "1d12+18"),
    ]
    assert pick(attack_on(sheet, "Claymore"), "speed", "parry", "paws") == [-3, 8, 2]
    spent = {name: (budget.spent, budget.allowed) for name, budget in sheet.budgets.items()}
    assert spent == {
        "Abilities": (21, 21),
        "Skills": (20, 20),
        "Expertise": (6, 6),
        "Talents": (6, 6),
        "Equipment": (2, 2),
    }


def test_zherae():
    sheet = fracas.sheet("zherae")
    stats = sheet.stats
    assert pick(stats, *ABILITIES) == [4, 4, 3, 5, 4, 3, 3]
    assert pick(stats, "Defense", "Speed", "Reaction") == [15, 6, 7]
    assert pick(stats, "Light Swords", "Missile", "Parry", "Polearms", "Parries") == [8, 7, 7, 6, 1]
    skills = {
        "Boating": 10,
        "Forage": 8,
        "Geography": 8,
        "Heal Wound": 8,
        "Lore": 6,
        "Acrobatics": 7,
        "Athletics": 7,
    }
    skills |= {"Endurance": 6, "Notice": 8, "Stealth": 7, "Cooking": 6, "Convince": 6, "Imitate": 7}
    assert {name: stats[name] for name in skills} == skills
    assert pick(stats, "Hit Points", "Sleep Recovery") == [14 + 11 + 9 + 7, 8]
    lines = {
        name: pick(attack_on(sheet, name), "to_hit", "speed", "damage", "parry")
        for name in ("Small Rapier", "Sling (Melee)", "Sling (Ranged)")
    }
    assert lines == {
        "Small Rapier": [9, 3, "1d6+3", 8],
        "Sling (Melee)": [3, 1, "1d6+3", 7],
        "Sling (Ranged)": [8, -2, "1d6+3", None],
    }


def test_zherae_has_a_point_left_although_the_book_says_she_spent_them_all():
    verdict = fracas.check("zherae")
    assert verdict.legal
    assert [(one.severity, one.message) for one in verdict.problems] == [
        ("warning", "Expertise: 1 point unspent (8 of 9)")
    ]


def test_tansel_pays_for_his_upgrade_with_the_mouses_bonus():
    sheet = fracas.sheet("tansel")
    assert sheet.legal
    assert (sheet.budgets["Equipment"].spent, sheet.budgets["Equipment"].allowed) == (2, 2)
    # 12 + Grace 5 + shield 1; Grace 5 + Perception 4 - jacket 1.
    assert pick(sheet.stats, "Coordination", "Defense", "Reaction", "Resistance") == [6, 18, 8, 1]
    # 5 ranks + Grace 5 by Finesse + accuracy 1, in one paw because of the shield.
    assert pick(attack_on(sheet, "Sabre"), "to_hit", "paws") == [11, 1]


def test_a_sheet_marks_what_rests_on_a_stand_in():
    sheet = fracas.sheet("bladeborn")
    assert {"Hit Points", "Claymore"} <= set(sheet.stand_ins)
    assert "Defense" not in sheet.stand_ins
    claymore = next(section for section in sheet.sections if section.title == "Attacks").rows[0]
    assert [cell.text for cell in claymore if cell.stand_in] == ["1d12+10", "+8"]
