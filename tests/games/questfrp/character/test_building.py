"""Statistics, the skill trees, weapons and armor, as the sheet and the check see them."""

import shutil
from pathlib import Path
from random import Random

import pytest

import fracas
from fracas.gamekit.character.builder import fields_in
from fracas.gamekit.registry import find_game
from fracas.games.questfrp.character.file_model import Character
from tests.games.questfrp.scene import (
    MAIL,
    SWORD,
    TENS,
    Scene,
    character,
    errors,
    foe,
    rules,
    sheet,
)

GAME = find_game("questfrp")


def attack(name, **choices):
    found = sheet(**choices).to_dict()["attacks"]
    return next(one for one in found if one["name"] == name)


def ratings(name, **choices):
    one = attack(name, **choices)
    return one["to_hit"], one["dr"], one["pr"], one["blows"]


def xp(**choices):
    return sheet(**choices).budgets["XP"].spent


def test_wally_is_cleverer_than_baltar():
    assert fracas.sheet("baltar").stats["Intellect"] < fracas.sheet("wally").stats["Intellect"] == 8


@pytest.mark.parametrize(
    ("ruling", "inference"),
    [
        ("Missiles", "long range"),
        ("Trying Acrobatics", "higher ranks"),
        ("Rolling for Saves", "at or under"),
        ("Spells", "Telekinesis"),
    ],
)
def test_what_we_infer_is_among_the_rulings(ruling, inference):
    entries = fracas.rules("questfrp", rulings=True).entries
    assert any(entry.name == ruling and inference in entry.text for entry in entries)


def test_wally_is_trained_with_his_spare_weapon():
    scene = Scene({"character": "wally"}, foe(stats={"Dexterity": 9}, assessment=0), tactic="smart")
    scene.on_to("Wally").do("attack", 1)
    assert scene.events("breaks")
    while scene.advice()["do"] != "attack":
        scene.fight.autopilot()
        scene.on_to("Wally")
    assert scene.do("attack", 10).column == 6 - 3


def test_rearming_a_hero_changes_its_spare_too():
    axes = character(weapons=[{"name": it} for it in ("Battle Axe", "Battle Axe", "Dagger")])
    found = GAME.rearmed(axes, "Mace", GAME.book)["weapons"]
    assert [one["name"] for one in found] == ["Mace", "Mace", "Dagger"]


def test_baltar():
    baltar = fracas.sheet("baltar").to_dict()
    # His Learning Rate is 2 x 15 + 2 x 16 + 16 = 78, so Base Costs of 100 to 500 come to these.
    ranks = [65, 129, 193, 257, 321]
    spent = sum(ranks) + 2 * sum(ranks[:3]) + sum(ranks[:4]) + 193 + 385 + 577
    assert baltar["legal"] and baltar["budgets"]["XP"] | {"items": 0} == {
        "spent": spent,
        "allowed": 5000,
        "items": 0,
    }
    assert (baltar["stats"]["Hit Points"], baltar["stats"]["Assessment"]) == (15 + 28, 12)
    lines = {one["name"]: (one["to_hit"], one["damage"]) for one in baltar["attacks"]}
    assert (lines["Longsword"], lines["Spear (thrown)"]) == ((5, "2d12+8"), (4, "2d10"))


class TestStatistics:
    def test_96_points_unless_they_were_rolled(self):
        strong = dict.fromkeys(TENS, 13)
        assert "8 points overspent" in errors(stats=strong, rolled=False)[0]
        assert (
            errors(stats=strong, rolled=True)
            == errors(stats=dict.fromkeys(TENS, 12), rolled=False)
            == []
        )

    @pytest.mark.parametrize("score", [2, 19])
    def test_from_3_to_18_even_if_rolled(self, score):
        assert "from 3 to 18" in str(fracas.check(character(stats={"Faith": score})).problems)

    def test_all_eight_are_needed_and_no_others(self):
        assert "lack Dexterity, Agility" in errors(statistics={"Str": 10})[0]
        assert 'did you mean "Intellect"' in errors(stats={"Intelect": 9})[0]

    def test_intellect_8_gives_wallys_assessment_of_5(self):
        assert sheet(stats={"Intellect": 8}).stats["Assessment"] == 5

    def test_assessment_never_worsens_with_intellect_and_can_be_baltars_12(self):
        usual = [sheet(stats={"Intellect": score}).stats["Assessment"] for score in range(3, 19)]
        assert usual == sorted(usual, reverse=True) and 12 in usual and min(usual) > 0

    def test_a_written_assessment_stands(self):
        assert sheet(assessment=9).stats["Assessment"] == 9

    @pytest.mark.parametrize(
        ("dexterity", "modifier"), [(16, -2), (15, -1), (12, 0), (8, 0), (7, 1)]
    )
    def test_equip_modifier(self, dexterity, modifier):
        assert sheet(stats={"Dexterity": dexterity}).stats["Equip Time Modifier"] == modifier

    def test_an_improvement_raises_the_statistic_but_not_a_learning_rate(self):
        better = sheet(skills={"Strength": 2, "Handheld CR (Mace)": 1})
        assert (better.stats["Strength"], better.stats["Hit Points"]) == (12, 32)
        assert better.budgets["XP"].spent == 500 + 1000 + 100


class TestTrees:
    def test_the_eight_trees_hold_190_entries_of_which_23_are_missing(self):
        trees = {entry.name: entry for entry in fracas.rules("questfrp", "trees").entries}
        assert [entry.values["entries"] for entry in trees.values()] == [
            20,
            30,
            40,
            10,
            10,
            20,
            40,
            20,
        ]
        missing = {
            name: line
            for name, entry in trees.items()
            for line in entry.outline
            if "Missing" in line
        }
        assert list(missing) == ["General Fighter Skills"] and "23 of its 30" in str(missing)

    @pytest.mark.parametrize(
        ("skill", "base", "rate"),
        [
            ("Bow Weapon Blows (Long Bow)", 100, 3 + 2 * 4 + 6 + 17),
            ("Handheld Weapon Blows (Mace)", 300, 2 * 3 + 2 * 4 + 5),
            ("Mage CR", 100, 2 * 4 + 7 + 2 * 11),
            ("Manipulation Blows", 300, 4 + 7 + 2 * 11 + 17),
            ("Mechanical Weapon Blows (Light Crossbow)", 300, 2 * 4 + 7 + 2 * 17),
            ("Thrown Weapon CR (Spear)", 100, 2 * 3 + 2 * 4 + 5),
            ("Agility Improvement", 500, 3 * 5 + 2 * 17),
        ],
    )
    def test_each_rank_is_paid_for_at_the_learning_rate(self, skill, base, rate):
        stats = dict(zip(TENS, [3, 4, 5, 6, 7, 11, 13, 17], strict=True))
        assert xp(stats=stats, skills={skill: "III"}) == sum(
            -(-base * n * 50 // rate) for n in (1, 2, 3)
        )

    def test_every_learning_rate_has_weights_of_five(self):
        assert {sum(row.learning_rate.values()) for row in GAME.book.tables["skills"]} == {5}

    @pytest.mark.parametrize(
        ("skill", "cost", "needs", "too_few"),
        [
            ("Initiative", 100, {"Handheld CR (Mace)": 1}, {}),
            ("Quick Draw", 100, {"Handheld CR (Mace)": 1, "Initiative": 2}, {"Initiative": 1}),
            ("Parry Thrown Weapons", 200, {"Handheld PR (Mace)": 4}, {"Handheld PR (Mace)": 3}),
            (
                "Parry Missile Weapons",
                200,
                {"Handheld PR (Mace)": 4, "Parry Thrown Weapons": 1},
                {},
            ),
            ("Side step", 200, {"Handheld DR (Mace)": 2}, {"Handheld DR (Mace)": 1}),
        ],
    )
    def test_general_skills_and_their_prerequisites(self, skill, cost, needs, too_few):
        assert errors(skills=needs | {skill: 1}) == []
        assert xp(skills=needs | {skill: 1}) - xp(skills=needs) == cost
        assert any(f"{skill} needs" in error for error in errors(skills=too_few | {skill: 1}))

    def test_a_skill_of_one_rank_can_be_given_by_its_dom(self):
        assert xp(skills={"Handheld DR (Mace)": 2, "Side step": 2}) == 300 + 200

    @pytest.mark.parametrize(
        ("skills", "message"),
        [
            ({"Stop Thrust": 1}, "cannot be bought"),
            ({"Handheld Weapon CR": 1}, "is taken for one weapon"),
            ({"Mage CR (Mace)": 1}, "names no weapon"),
            ({"Bow CR (Mace)": 1}, "is not for the Mace"),
            ({"Mage CR": 11}, "runs from 0 to 10"),
            ({"Bow CR (Long Bow)": 1, "Bow Weapon CR (long-bow)": 2}, "listed twice"),
        ],
    )
    def test_mistakes(self, skills, message):
        assert message in errors(skills=skills)[0]

    def test_more_xp_buys_more(self):
        dear = {"Handheld Blows (Mace)": 6}  # 300 x 21
        assert "1,300 experience points overspent" in errors(skills=dear, xp=None)[0]
        assert errors(skills=dear, xp=6300) == []

    def test_a_group_adds_a_skill_whose_figures_replace_and_carry(self):
        drill = {
            "ranks": 4,
            "cost": 50,
            "learning_rate": {"Will": 5},
            "cr": {1: 1, 3: 2},
            "dr": {2: 1},
        }
        house = {"skills": {"Drill": drill}}
        found = [
            ratings("Longsword", house=house, skills=SWORD | {"Drill": n}, weapons=["Longsword"])[
                :2
            ]
            for n in (1, 2, 3, 4)
        ]
        assert found == [(6, 3), (6, 4), (7, 4), (7, 4)]
        outline = (
            fracas.rules("questfrp", "General Fighter Skills", house_rules=rules(**house))
            .entries[0]
            .outline
        )
        assert "Drill I-IV" in outline[-2] and "19 of its 30" in outline[-1]


class TestOtherChapters:
    @pytest.mark.parametrize(
        ("choices", "cost"),
        [
            ({"stats": {"Intellect": 8}, "assessment": 0}, 100 + 200 + 300 + 400 + 500),
            ({"stats": {"Intellect": 8}, "assessment": 4}, 100),
            ({"acrobatics": {"rank": 3, "skill": 86}}, 35 + 70 + 105),
            ({"acrobatics": {"rank": 3, "skill": 1}}, 35 + 70 + 105),
            ({"acrobatics": {"rank": 3, "skill": 100}}, 35 + 70 + 105 + 140),
            ({"other_skills": {"Climbing": 60, "Swimming": 10}}, 35 + 70 + 35),
            ({"weapons": ["Stone Bolt", "Light Spear", "Stone Bolt"]}, 2 * 200),
            ({"weapons": [{"name": "Mace", "telekinesis": True}]}, 200),
        ],
    )
    def test_they_cost_xp(self, choices, cost):
        assert errors(xp=cost, **choices) == []
        assert "1 experience point overspent" in errors(xp=cost - 1, **choices)[0]

    @pytest.mark.parametrize("assessment", [5, 12])
    def test_the_usual_assessment_or_a_slower_one_is_free(self, assessment):
        assert xp(stats={"Intellect": 8}, assessment=assessment) == 0

    def test_a_hero_who_cannot_pay_still_has_the_sheet_as_written(self):
        made = sheet(xp=0, assessment=0, acrobatics={"rank": 3, "skill": 90})
        assert (made.legal, made.stats["Assessment"], made.stats["Acrobatics"]) == (False, 0, 90)

    def test_a_hero_saved_when_they_were_free_keeps_its_unspent_xp(self, tmp_path):
        saved = Path(__file__).parents[3] / "campaign/saves/version-2-questfrp.fracas"
        with fracas.Campaign(shutil.copy(saved, tmp_path)) as campaign:
            while campaign.view().prompt:
                campaign.do("auto")
            for command in ("abandon", "award dirk 100 xp", "award dirk 100 xp"):
                campaign.do(command)
            budget = campaign.sheet("Dirk").budgets["XP"]
        assert (budget.items["Acrobatics"], budget.allowed - budget.spent) == (210, 224 + 200)

    def test_filling_in_adds_no_acrobatics_that_the_hero_cannot_pay_for(self):
        begun = {"xp": 100, "weapons": [{"name": "Long Bow"}]}
        made = [GAME.random_character(Random(seed), GAME.book, begun) for seed in range(12)]
        assert not any("acrobatics" in one for one in made)


class TestWeapons:
    def test_primary_similar_and_unskilled(self):
        armed = {"skills": SWORD, "weapons": ["Longsword", "Rapier", "Mace"]}
        assert ratings("Longsword", **armed) == (5, 3, 3, 4)
        assert ratings("Rapier", **armed) == (-2, 0, 0, 1)
        assert ratings("Mace", **armed) == (-4, -2, -2, 1)
        relative = {"settings": {"Similar Weapons": "relative"}}
        assert ratings("Rapier", house=relative, **armed) == (3, 0, 0, 1)

    def test_any_rank_lifts_the_unskilled_penalty(self):
        assert ratings("Mace", skills={"Handheld PR (Mace)": 1}, weapons=["Mace"]) == (0, 0, 1, 1)

    @pytest.mark.parametrize(("dom", "subphases"), [(0, 100), (1, 90), (3, 70), (9, 10), (10, 5)])
    def test_bow_rate(self, dom, subphases):
        bow = {"skills": {"Bow Blows (Long Bow)": dom}, "weapons": ["Long Bow"]}
        assert attack("Long Bow", **bow)["reload"] == subphases

    def test_past_dom_9_is_the_gms_option(self):
        bow = {"skills": {"Bow Blows (Long Bow)": 10}, "weapons": ["Long Bow"]}
        assert "runs from 0 to 9" in errors({"settings": {"Faster Bows": "no"}}, **bow)[0]
        longer = {"skills": {"Bow Weapon Blows": {"ranks": 20}}}
        rates = [
            attack("Long Bow", house=longer, **bow | {"skills": {"Bow Blows (Long Bow)": dom}})[
                "reload"
            ]
            for dom in (11, 12, 20)
        ]
        assert rates == [3, 1, 1]

    @pytest.mark.parametrize(
        ("dom", "seconds"), [(0, 15), (1, 13), (5, 5), (6, 3), (7, 2), (10, 2)]
    )
    def test_crossbow_rate_and_its_floor(self, dom, seconds):
        skills = {"Mechanical Blows (Light Crossbow)": dom}
        assert (
            attack("Light Crossbow", skills=skills, weapons=["Light Crossbow"])["reload"]
            == seconds * 10
        )

    @pytest.mark.parametrize(
        ("weapon", "dom", "warned"),
        [("Light Crossbow", 7, False), ("Light Crossbow", 8, True), ("Revolver", 10, False)],
    )
    def test_a_rank_past_that_floor_is_warned_of(self, weapon, dom, warned):
        verdict = fracas.check(character(skills={f"Mechanical Blows ({weapon})": dom}))
        assert verdict.legal and ("no faster past DoM 7" in str(verdict.problems)) == warned


class TestMagic:
    SKILLS = {"Mage CR": 3, "Manipulation Blows": 2}

    def test_mage_cr_adds_to_a_missile_spells_base_but_manipulation_blows_do_not_pace_it(self):
        mage = {"skills": self.SKILLS, "weapons": ["Stone Bolt", "Light Spear", "Mace"]}
        house = {"weapons": {"Light Spear": {"base_cr": 2}}}
        assert ratings("Stone Bolt", **mage) == (3, -2, -2, 1)
        assert ratings("Light Spear", house=house, **mage) == (5, -2, -2, 1)
        assert ratings("Mace", **mage) == (-4, -2, -2, 1)

    def test_a_weapon_held_by_telekinesis_takes_both_and_none_of_its_disciplines(self):
        swords = [{"name": "Longsword", "telekinesis": True}, "Longsword"]
        mage = {"skills": self.SKILLS | SWORD, "weapons": swords}
        assert ratings("Longsword by Telekinesis", **mage) == (3, -2, -2, 3)
        assert attack("Longsword by Telekinesis", **mage)["damage"] == "2d12"
        assert ratings("Longsword", **mage) == (5, 3, 3, 4)
        assert "cannot hold" in errors(weapons=[{"name": "Long Bow", "telekinesis": True}])[0]

    def test_the_builder_offers_these_to_a_mage_alone(self):
        def offered(skills):
            hero = Character.model_validate(character(skills=skills, weapons=["Dagger"]))
            fields = list(fields_in(GAME.builder(hero, GAME.book)[2].fields))
            shelf = next(one for one in fields if one.label == "Add a weapon")
            names = {one.name for one in shelf.options} | {one.label for one in fields}
            return names & {"Stone Bolt", "Held by Telekinesis"}

        assert (len(offered(self.SKILLS)), len(offered({}))) == (2, 0)


class TestArmor:
    def body(self, **choices):
        rows = next(one for one in sheet(**choices).sections if one.title == "Body").rows
        return [[cell.text for cell in row[1:4]] for row in rows]

    def test_limits_are_shares_of_the_total_and_only_chain_is_halved(self):
        assert self.body(armor=MAIL) == [
            ["12", "12", "12"],
            *([limit, "12", "6"] for limit in ("18", "15", "12", "12", "12", "15", "15")),
        ]

    def test_the_archers_pieces(self):
        pieces = [
            "Norman Helm",
            "Reinforced Buskins",
            "Leather Cuirass",
            "Splinted Bracer",
            "Arm Plate",
        ]
        assert [row[2] for row in self.body(armor=pieces)] == [
            "10",
            "4",
            "4",
            "4",
            "14",
            "8",
            "6",
            "6",
        ]
        assert [row[1] for row in self.body(armor=["Arm Plate (shield arm)"])][4:6] == ["0", "14"]

    @pytest.mark.parametrize(("helm", "dr"), [("-0.19", 0), ("-0.2", -1), ("0.8", 1)])
    def test_dr_adjustments_are_added_and_then_rounded(self, helm, dr):
        assert (
            sheet({"armor": {"Iron Battle Helm": {"dr": helm}}}, armor=MAIL).stats["Armor DR"] == dr
        )

    def test_one_piece_to_a_location(self):
        assert "both cover the chest" in errors(armor=[*MAIL, "Leather Cuirass"])[0]
        assert "worn on the weapon arm or shield arm" in errors(armor=["Arm Plate (head)"])[0]

    def test_a_kite_shield_covers_three_locations_more(self):
        cover = ["torso", "head"]
        assert "at most 3" in errors(shield="Kite Shield", shield_covers=cover)[0]


class TestHouseRules:
    @pytest.mark.parametrize(
        ("tables", "message"),
        [
            ({"attack chart": {"2": {"head": "95-100"}}}, "a roll of 92 has no result"),
            ({"attack chart": {"-2": {"head": "94-100"}}}, "a roll of 94 has more than one"),
            ({"attack chart": {"0": {"head": "101"}}}, "from 1 to 100"),
            ({"parry chart": {"11": "1-100"}}, "no column +10"),
            ({"parry chart": {"far": "1-100"}}, "needs a whole number"),
            ({"blow schedule": {"3": [1, 2]}}, "3 Blows need as many subphases"),
            ({"combat": {"Round": {"round_subphases": 28}}}, "runs past the Round"),
            ({"combat": {"Chain": {"chain_divisor": 0}}}, "at least 1"),
            ({"skills": {"Mage CR": {"needs": {"Juggling": 1}}}}, 'unknown skill "Juggling"'),
            ({"weapons": {"Sling": {"kind": "bow", "damage": "d6"}}}, '"range"'),
            (
                {"enemies": {"Wolf": {"weapons": [{"name": "Mace", "blows": 12}]}}},
                "no row for so many",
            ),
        ],
    )
    def test_tables_that_make_no_sense_are_refused(self, tables, message):
        verdict = fracas.check(rules(**tables))
        assert not verdict.legal and message in verdict.problems[0].message

    def test_a_map_or_a_place_off_the_field_is_refused(self):
        sides = {"A": {"character": "wally"}, "B": {"enemy": "Wolf"}}
        for extra, message in [
            ({"map": [".."]}, "no squares"),
            ({"distance": 10_001}, "10,000 metres"),
        ]:
            verdict = fracas.check({"game": "questfrp", "sides": sides, **extra})
            assert not verdict.legal and message in str(verdict.problems)


@pytest.mark.parametrize("seed", range(12))
def test_random_heroes_are_legal_and_spend_most_of_their_xp(seed, tmp_path):
    (tmp_path / "hero.yaml").write_text(fracas.new("questfrp", random=True, seed=seed))
    made = fracas.sheet(tmp_path / "hero.yaml")
    assert made.legal and made.budgets["XP"].spent > 4400
