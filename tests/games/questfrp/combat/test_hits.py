"""The charts, and everything from an attack's rating to the wound that it leaves."""

from fractions import Fraction

import pytest

import fracas
from fracas.gamekit.registry import find_game
from fracas.games.questfrp.combat.charts import column_of
from fracas.games.questfrp.combat.numbers import BLOCK, BREAK, LOCATIONS, MISS
from fracas.games.questfrp.numbers_from_tables import combat_numbers
from tests.games.questfrp.scene import MAIL, NO_PARRY, Scene, archer, foe, hero, rules

NUMBERS = combat_numbers(find_game("questfrp").book)
NAMES = dict(enumerate(LOCATIONS)) | {MISS: "miss", BREAK: "break", BLOCK: "block"}
# Rolls that hit each location on column +2.
HEAD, CHEST, WEAPON_ARM, SHIELD_ARM, LEFT_LEG = 100, 85, 50, 45, 55


def result(chart, column, roll):
    return NAMES[column_of(chart, column).read(roll)]


class TestCharts:
    def test_the_twelve_known_points(self):
        known = [
            (2, 3, "break"),
            (2, 99, "head"),
            (2, 100, "head"),
            (3, 83, "chest"),
            (4, 52, "left leg"),
        ]
        known += [(6, 34, "weapon arm"), (6, 92, "head"), (7, 34, "left leg"), (7, 41, "left leg")]
        for column, roll, outcome in [*known, (7, 67, "abdomen")]:
            assert result(NUMBERS.attack_chart, column, roll) == outcome
        assert [result(NUMBERS.parry_chart, -2, roll) for roll in (81, 85)] == ["block"] * 2

    @pytest.mark.parametrize(
        ("column", "tops"),
        [
            (-2, [3, 60, 64, 68, 74, 80, 82, 88, 94, 100]),
            (2, [3, 40, 46, 52, 61, 70, 73, 82, 91, 100]),
            (7, [1, 15, 23, 32, 44, 57, 61, 74, 87, 100]),
        ],
    )
    def test_columns_worked_by_hand(self, column, tops):
        assert column_of(NUMBERS.attack_chart, column).tops == tops
        assert column_of(NUMBERS.parry_chart, column).tops == [tops[1], 100]

    def test_a_better_roll_or_column_is_never_worse(self):
        order = [
            "break",
            "miss",
            "shield arm",
            "weapon arm",
            "left leg",
            "right leg",
            "groin",
            "abdomen",
            "chest",
            "head",
        ]
        grid = [
            [order.index(result(NUMBERS.attack_chart, column, roll)) for roll in range(1, 101)]
            for column in range(-20, 21)
        ]
        assert all(list(line) == sorted(line) for line in [*grid, *zip(*grid, strict=True)])
        assert grid[0] == grid[11] != grid[12] and grid[-1] == grid[-12] != grid[-13]

    def test_a_group_supplies_its_own_charts(self):
        column = {"break": "none", "miss": "1-40", "head": "41-46, 92-100", "shield arm": "none"}
        house = {
            "attack chart": {"+2": column},
            "parry chart": {"-2": {"block": "1-5", "break": 6}},
        }
        assert Scene(house=house).do("attack", 41, 5).event("hit").thing == "head"
        scene = Scene(house=house).do("attack", 41, 6, 1, 1)
        assert scene.event("breaks").who == scene["Foe"].id and scene.damage == 2
        assert Scene(house=house).do("attack", 3).events("miss")


class TestRatings:
    @pytest.mark.parametrize(("metres", "column"), [(85, 6), (86, 5), (170, 5), (171, 4), (255, 4)])
    def test_range_and_no_discipline_dr_against_missiles(self, metres, column):
        assert Scene(archer(), foe(at=(metres, 0))).do("attack", 10).column == column

    def test_no_shot_beyond_long_range(self):
        assert "range is 255 m" in Scene(archer(), foe(at=(153, 205))).refusal("attack")

    def test_height_helps_only_missiles_from_above(self):
        high = {"elevation": 5}
        assert Scene(archer(member=high), foe(at=(9, 0))).do("attack", 10).column == 7
        assert Scene(archer(), foe(at=(9, 0), member=high)).do("attack", 10).column == 6
        assert Scene(hero(member=high)).do("attack", 10).column == 2

    def test_the_unaware_have_no_dr_and_cannot_parry(self):
        scene = Scene(foes=foe(at=(6, 0), member={"surprised": True}))
        scene.do("place", who="Foe", at=[0, 0]).do("attack", 100, 1, 1)
        assert (scene.column, scene.script.asked) == (5, [])

    def test_nor_against_the_first_blow_of_a_hidden_foe(self):
        scene = Scene(hero(member={"hidden": True})).do("attack", 100, 1, 1)
        assert (scene.column, scene.script.asked) == (5, [])
        assert scene.on_to("Hero").do("attack", 10).column == 2

    def test_dr_is_none_until_the_assessment_is_over_and_never_better_for_it(self):
        assert Scene(foes=foe(assessment=9)).do("attack", 10).column == 5
        assert Scene(foes=foe(assessment=9, weapons=[])).do("attack", 10).column == 7

    def test_a_bow_or_a_half_drawn_sword_gives_unskilled_dr(self):
        assert Scene(foes=archer("Foe", stats={"Dexterity": 9})).do("attack", 10).column == 7
        scene = Scene(hero(weapons=["Mace", "Longsword"])).do("draw", weapon=2)
        assert scene.on_to("Foe").do("attack", 10).column == 7

    @pytest.mark.parametrize(("roll", "column"), [(86, 1), (87, 2)])
    def test_acrobatics(self, roll, column):
        scene = Scene(hero(acrobatics={"rank": 3, "skill": 86})).do("acrobatics", roll)
        assert "one try" in scene.refusal("acrobatics")
        assert scene.on_to("Foe").do("attack", 10).column == column

    def test_acrobatics_needs_rank_three(self):
        assert "too little" in Scene(hero(acrobatics={"rank": 2, "skill": 99})).refusal(
            "acrobatics"
        )

    def test_armor_adjusts_dr(self):
        house = {"armor": {"Iron Battle Helm": {"dr": -1}}}
        assert Scene(foes=foe(armor=MAIL), house=house).do("attack", 10).column == 3

    def test_the_gms_modifier_moves_the_column_once(self):
        scene = Scene().do("modify", who="Hero", amount=3)
        assert scene.do("attack", 10).column == 5
        assert scene.on_to("Hero").do("attack", 10).column == 2


class TestDodging:
    def weaving(self, metres, **move):
        scene = Scene(
            hero(at=(metres, 0), stats={"Agility": 12}), archer("Foe", stats={"Dexterity": 9})
        )
        return scene.do("move", target="Foe", **{"dodging": True} | move).on_to("Foe")

    def test_a_fifth_of_agility_but_no_side_step_at_short_range(self):
        assert self.weaving(85).do("attack", 10).column == 4
        assert self.weaving(85, dodging=False).do("attack", 10).column == 6

    def test_further_off_a_save_voids_the_shot(self):
        assert self.weaving(86).do("attack", 12).events("side-steps")
        assert self.weaving(86).do("attack", 13, 100, 1, 1, 1).damage == 3

    def test_an_unseen_arrow_is_neither_dodged_nor_side_stepped(self):
        scene = self.weaving(86)
        scene["Foe"].hidden = True
        assert scene.do("attack", 10).column == 6 - 1 and scene.events("miss")

    @pytest.mark.parametrize("gait", ["Run", "Sprint"])
    def test_not_at_speed(self, gait):
        assert "too fast" in Scene(foes=foe(at=(9, 0))).refusal(
            "move", target="Foe", gait=gait, dodging=True
        )


class TestArmorAndShield:
    def test_chain_is_halved_only_against_a_thrust(self):
        mailed = foe(armor=MAIL)
        assert Scene(foes=mailed).do("attack", CHEST, 8, 8, choose=NO_PARRY).damage == 4
        fencer = hero(weapons=["Rapier"], skills={"Handheld CR (Rapier)": 5})
        assert Scene(fencer, mailed).do("attack", CHEST, 8, 8, choose=NO_PARRY).damage == 10
        assert Scene(fencer, mailed).do("attack", HEAD, 8, 8, choose=NO_PARRY).damage == 4
        assert Scene(fencer, mailed).do("attack", HEAD, 1, 1, choose=NO_PARRY).damage == 0

    @pytest.mark.parametrize(("roll", "wound"), [(80, 8), (25, 8), (100, 20), (40, 20)])
    def test_declared_cover_against_missiles(self, roll, wound):
        assert (
            Scene(archer(), foe(shield="Kite Shield")).do("attack", roll, 8, 8, 4).damage == wound
        )

    @pytest.mark.parametrize(("roll", "wound"), [(SHIELD_ARM, 8), (CHEST, 20)])
    def test_in_melee_it_guards_only_its_arm(self, roll, wound):
        scene = Scene(foes=foe(shield="Kite Shield"))
        assert scene.do("attack", roll, 10, 10, choose=NO_PARRY).damage == wound

    def test_over_the_head_it_bars_sprinting(self):
        scene = Scene(hero(shield="Kite Shield"), archer("Foe", at=(50, 0), stats={"Dexterity": 9}))
        assert "at most 3" in scene.refusal("cover", locations=["head", "torso"])
        assert "unsafe" in scene.do("cover", locations="head").refusal(
            "move", target="Foe", gait="Sprint"
        )
        assert scene.do("move", target="Foe").event("moves").thing == "Run"
        assert scene.on_to("Foe").do("attack", 100, 8, 8, 4).damage == 8

    def test_a_bow_needs_the_shield_arm(self):
        scene = Scene(hero(shield="Kite Shield", weapons=["Longsword", "Long Bow"]))
        assert "too few hands" in scene.refusal("draw", weapon=2)
        assert "no arm free" in scene.do("sling shield").do("draw", weapon=2).refusal(
            "ready shield"
        )


class TestBreaks:
    def test_the_weapon_is_gone_for_the_fight(self):
        scene = Scene().do("attack", 3)
        assert scene["Hero"].weapon().name == "Fist" and "broken" in scene.refusal("draw", weapon=1)

    @pytest.mark.parametrize("attacker", [archer(), hero(weapons=[])], ids=["bow", "fist"])
    def test_a_bow_or_a_fist_only_misses(self, attacker):
        scene = Scene(attacker).do("attack", 1)
        assert scene.events("miss") and scene["Hero"].lost == 0


class TestWounds:
    def wounded(self, wounds, **choices):
        return Scene(
            foes=[
                foe(member={"wounds": wounds}, **choices),
                foe("Other", at=(99, 0), stats={"Dexterity": 9}),
            ]
        )

    def test_a_vital_location_at_its_limit_fells(self):
        assert not self.wounded({"head": 20}).do("attack", HEAD, 1, 2, choose=NO_PARRY)["Foe"].down
        scene = self.wounded({"head": 20}).do("attack", HEAD, 2, 2, 10, choose=NO_PARRY)
        assert (scene["Foe"].down, scene["Foe"].dead, scene["Foe"].health) == (True, False, 36)

    def test_so_do_all_wounds_together(self):
        scene = self.wounded({"left leg": 29, "right leg": 29})
        assert scene.do("attack", CHEST, 1, 1, 10, choose=NO_PARRY)["Foe"].down

    @pytest.mark.parametrize(
        ("wounds", "dead"),
        [({"head": 47}, False), ({"head": 48}, True), ({"left leg": 119}, False), (120, True)],
    )
    def test_twice_either_kills(self, wounds, dead):
        assert self.wounded(wounds)["Foe"].dead == dead

    def test_a_useless_weapon_arm_drops_the_weapon_for_the_other_to_pick_up(self):
        scene = self.wounded({"weapon arm": 22}, shield="Kite Shield")
        scene.do("attack", WEAPON_ARM, 1, 1, choose=NO_PARRY)
        assert scene.event("drops").thing == "Longsword" and not scene["Foe"].down
        assert "too few hands" in scene.on_to("Foe").refusal("draw", weapon=1)
        assert scene.do("sling shield").do("draw", weapon=1).event("picks up").amount == 28

    def test_a_useless_shield_arm_loses_the_shield_and_a_bow(self):
        scene = self.wounded({"shield arm": 22}, shield="Kite Shield")
        assert not scene.do("attack", SHIELD_ARM, 7, 7, choose=NO_PARRY)["Foe"].shield_on
        assert self.wounded({"shield arm": 24}, weapons=["Long Bow"])["Foe"].weapon().name == "Fist"

    def test_one_leg_walks_and_none_stays_put(self):
        scene = Scene(
            hero(member={"wounds": {"left leg": 30}}, acrobatics={"rank": 3, "skill": 99}),
            foe(at=(9, 0)),
        )
        assert "only walking" in scene.refusal("move", target="Foe", gait="Trot")
        assert "no Dodging" in scene.refusal("move", target="Foe", gait="Walk", dodging=True)
        assert "useless leg" in scene.refusal("acrobatics")
        assert scene.do("move", target="Foe").event("moves").amount == 45
        scene.do("set wound", who="Hero", location="left leg", amount=30)
        assert scene["Hero"].leg is not None
        scene = Scene(
            hero(stats={"Strength": 3}),
            foe(at=(9, 0)),
            house={
                "locations": {"Left Leg": {"limit_percent": 1}, "Right Leg": {"limit_percent": 1}}
            },
        )
        for leg in ("left leg", "right leg"):
            scene.do("set wound", who="Hero", location=leg, amount=1)
        assert "no moving" in scene.refusal("move", target="Foe")

    def test_a_runner_who_loses_a_leg_stops(self):
        scene = Scene(foes=foe(at=(50, 0))).do("move", target="Foe")
        assert scene.do("damage", who="Hero", amount=30, location="left leg")["Hero"].leg is None

    def test_healing_goes_first_to_what_keeps_a_fighter_down(self):
        scene = self.wounded({"left leg": 20, "head": 25}).do("heal", who="Foe", amount=5)
        assert (scene.wounds("Foe"), scene["Foe"].down) == ({"head": 20, "left leg": 20}, False)

    def test_nobody_wins_once_nobody_can_wound(self):
        scene = Scene(hero(armor=MAIL), foe(armor=MAIL, weapons=[])).do("attack", 1)
        assert scene.fight.over and scene.events("stalemate")


class TestOutsideAFight:
    def test_each_location_mends_one_a_day(self):
        rested = fracas.rest("baltar", wounds="head 3, left leg: 11", hours=4 * 24 + 23)
        assert rested.facts == {"regained": 7, "wounds": 7, "locations": {"left leg": 7}}
        assert fracas.rest("baltar", wounds=9).facts["regained"] == 0

    @pytest.mark.parametrize(
        ("skill", "target", "die"), [("Agility", 16, "d20"), ("acrobatics", 86, "d100")]
    )
    def test_saves_and_skill_rolls_go_at_or_under(self, skill, target, die):
        tests = [fracas.skill_test("dirk", skill, difficulty=6, seed=seed) for seed in range(25)]
        assert all(test.facts["success"] == (test.facts["total"] <= target - 6) for test in tests)
        assert {test.facts["success"] for test in tests} == {True, False}
        assert tests[0].lines[0].facts["roll"]["dice"] == die

    def test_a_contest_goes_to_whoever_is_further_under(self):
        contest = fracas.skill_test("dirk", "Acrobatics", against="Ogre", their_skill="Str", seed=1)
        mine, theirs = (line.facts["roll"]["total"] for line in contest.lines[:2])
        assert contest.facts == {
            "success": 86 - mine > 5 * (30 - theirs),
            "total": 86 - mine,
            "target": 5 * (30 - theirs),
        }


def test_exact_odds_against_a_sum_by_hand():
    duel = {"game": "questfrp", "sides": {"A": hero(), "B": foe(armor=MAIL)}}
    sword = fracas.odds(duel, "Hero", "Foe", tactic="basic", house_rules=rules()).attacks[0]
    through = Fraction(sum(max(0, a + b - 12) for a in range(1, 13) for b in range(1, 13)), 144)
    assert (sword.hit, sword.lands) == (Fraction(3, 5), Fraction(3, 5) * Fraction(3, 5))
    assert sword.mean_damage == sword.lands * through
