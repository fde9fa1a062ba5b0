"""The chapter's rules, reached as a person at the table would: in words, with real dice."""

import pytest

import fracas
from tests.campaign.driver import CampaignDriver
from tests.games.nezdriodel.scene import foe, hero, lavish

MAGE = {"edges": ["Mystical Blood"], "secrets": ["Spark", "Searing Bolt"]}


@pytest.fixture
def fight(tmp_path):
    """Start fights in which everyone acts as listed, and every later die is typed."""
    table = CampaignDriver(tmp_path / "typed.fracas").do({"do": "import", "document": lavish()})

    def begin(heroes=None, foes=None, rows=None):
        encounter = {
            "game": "nezdriodel",
            "sides": {"Heroes": heroes or hero(), "Foes": foes or foe()},
        }
        if rows:
            encounter["map"] = {"rows": rows, "legend": {"O": "drop 10"}}
        if table.view.heroes:
            table.do("dice virtual")
        return table.begin(encounter).do("dice real")

    yield begin
    table.campaign.close()


def offered(table):
    return {one.label: one.command for one in table.campaign.offers() if not one.refusal}


def test_a_hero_who_joins_late_still_wins_a_tie(fight):
    table = fight(foes=[foe(), foe("Other", at=(5, 5))])
    table.do({"do": "import", "document": "pim"}, "bring pim")
    rolled = table["Pim"].initiative
    table.do("undo", f"set initiative foe {rolled}", "bring pim")
    order = [one.name for one in table.view.fight.combatants]
    assert table["Pim"].initiative == rolled and order.index("Pim") < order.index("Foe")


class TestAttacking:
    def test_an_attack_takes_its_five_foot_step_unasked(self, fight):
        table = fight(foes=[foe(at=(2, 0)), foe("Far", at=(0, 3))])
        assert "not within 5 feet" in table.refusal("attack far")
        table.do("attack foe", "10", "4")
        assert (tuple(table["Hero"].at), table["Foe"].health) == ((1, 0), 100 - 4 - 2)

    def test_with_an_empty_pistol_it_is_made_with_the_other_hand(self, fight):
        gunner = hero(
            weapons=["Pistol"], off_hand="Dagger", edges=["Double Strike", "Point Blank Shot"]
        )
        table = fight(gunner).do("attack foe", "2", "attack foe", "10", "3")
        assert table["Foe"].health == 100 - 3 - 2

    def test_the_second_hand_on_a_versatile_weapon_is_on_offer(self, fight):
        table = fight(hero(weapons=["Longsword"], shield="Buckler"))
        table.do(offered(table)["Attack Foe: Longsword, in two hands"], "10", "4")
        assert table["Foe"].health == 100 - 4 - 2 - 1

    def test_so_is_the_step_that_takes_a_shot_out_of_close_combat(self, fight):
        table = fight(hero(weapons=["Sling"]))
        table.do(offered(table)["Step back and attack Foe: Sling"], "11", "3")
        assert table["Foe"].health == 100 - 3 - 1

    @pytest.mark.parametrize(
        "weapon, rulings, faces, reasons",
        [
            ("Sling", [], "2 2", ["Hero has Disadvantage, as Foe is too close for an easy shot."]),
            ("Mace", ["defending foe"], "2 2", ["Hero has Disadvantage, as Foe is Defending."]),
            ("Mace", ["fumbling foe"], "2 2", ["Hero has Advantage, as Foe is Fumbling."]),
            (
                "Mace",
                ["impaled foe", "prone hero"],
                "2",
                [
                    "Hero has Advantage, as Foe is Impaled.",
                    "Hero has Disadvantage, being Prone.",
                    "Advantage and Disadvantage cancel out.",
                ],
            ),
        ],
    )
    def test_the_log_says_why_two_dice_are_rolled(self, fight, weapon, rulings, faces, reasons):
        table = fight(hero(weapons=[weapon])).do(*rulings, "attack foe", faces)
        said = table.lines("advantage", "disadvantage", "cancel out")
        assert [line.text for line in said] == reasons


def effects(view):
    return [one.name for one in view.effects]


class TestHalfActions:
    @pytest.mark.parametrize(
        "shield, words", [("Buckler", "buckler"), ("Buckler", "shield"), ("Heavy Shield", "shield")]
    )
    def test_a_shield_is_stowed_and_drawn(self, fight, shield, words):
        table = fight(hero(shield=shield))
        assert "ready already" in table.refusal(f"draw {words}")
        assert "not a weapon" in table.refusal(f"attack foe with {words}")
        gauges = table.do(f"stow {words}")["Hero"].gauges
        assert (gauges["in hand"], gauges["action"]) == ("Longsword", "Half")
        assert shield in table.do(f"draw {words}")["Hero"].gauges["in hand"]
        assert table.up == "Foe"

    def test_a_lantern_is_an_item_to_activate_and_stays_as_it_was_left(self, fight):
        table = fight(hero(gear=["Lantern"])).do("use lantern")
        assert table["Hero"].gauges["action"] == "Half"
        assert effects(table.do("finish")["Hero"]) == ["lantern light"]
        table = fight(hero(gear=["Lantern"])).do("use lantern", "finish")
        assert (effects(table["Hero"]), table["Hero"].pack) == ([], {"Lantern": 1})

    def test_a_brew_for_a_friend_adds_the_givers_heal(self, fight):
        medic = hero(skills={"Heal": 3}, gear={"Brew": 2})
        friends = [hero("Ally", (0, 1), {"wounds": 40}), hero("Far", (0, 5), {"wounds": 40})]
        table = fight([medic, *friends])
        assert "not within 5 feet" in table.refusal("use brew on far")
        assert "will not drink" in table.refusal("use brew on foe")
        assert table.do("use brew on ally", "2 5")["Ally"].health == 30 + 7 + 3
        assert table.do("finish", "use hero brew on far", "1 1")["Far"].health == 30 + 2 + 3
        assert table["Hero"].pack == {}


class TestHeldFast:
    @pytest.mark.parametrize("face, end", [("9", (0, 0)), ("10", (3, 0))])
    def test_a_swing_is_an_attack_roll_at_15(self, fight, face, end):
        table = fight(hero(weapons=["Whip"]), foe(at=(9, 0)), [".OO.#....."])
        assert "a wall" in table.refusal("swing 5,0") and "drop" in table.refusal("swing 1,0")
        assert "at most 30 feet" in table.refusal("swing 7,0")
        assert (tuple(table.do("swing to 3,0", face)["Hero"].at), table.up) == (end, "Foe")

    @pytest.mark.parametrize("condition", ["Prone", "Tangled", "Impaled"])
    def test_those_who_cannot_move_neither_flee_nor_swing(self, fight, condition):
        table = fight(hero(weapons=["Whip"])).do(f"{condition} hero")
        assert (
            table.refusal("flee")
            == table.refusal("swing")
            == (f"Hero is {condition}, and cannot move")
        )
        assert table.do(f"clear hero {condition}", "flee").view.fight.over


class TestSecrets:
    def test_one_that_harms_is_not_turned_on_its_user_by_a_slip(self, fight):
        assert "another target" in fight(hero(**MAGE)).refusal("secret spark")

    def test_fire_spares_a_firbolg_and_whoever_has_eaten_hot_wings(self, fight):
        party = [hero(**MAGE), hero("Born", (0, 1), species="Firbolg"), hero("Fed", (0, 2))]
        table = fight(party).do("finish", "eat fed hot wings", "3", "damage fed 9 fire")
        table = fight(party).do("secret searing bolt on born", "damage heroes 5 fire")
        assert [table[name].health for name in ("Hero", "Born", "Fed")] == [65, 70, 70]
        assert effects(table["Fed"]) == ["immunity to fire"]
        table.do("damage born 5", "finish", "wait 3 hours", "damage fed 5 fire")
        assert [table[name].health for name in ("Born", "Fed")] == [65, 65]


class TestRecovery:
    def test_the_gm_can_allow_a_second_wind_once_the_turn_is_over(self, fight):
        table = fight(hero(member={"wounds": 40})).do("attack foe", "2")
        table.do("second wind hero", "1 2 3 4 5")
        assert (table["Hero"].health, table.up) == (30 + 15, "Foe")
        assert "no Second Wind left" in table.refusal("second wind hero")

    def test_a_hero_who_is_set_to_0_is_out_for_d6_hours_too(self, fight):
        table = fight().do("set health hero 0", "finish", "wait 1 hour", "3")
        assert table.do("wait 119 minutes")["Hero"].health == 0
        assert table.do("wait 1 minute")["Hero"].health == 1

    def test_care_can_come_from_outside_the_party_but_not_from_the_unskilled(self, fight):
        table = fight([hero(member={"wounds": 60}), hero("Ally", (0, 1))]).do("finish")
        assert "needs a level in Heal" in table.refusal("rest carer ally")
        assert table.do("rest 2 hours outside care 4")["Hero"].health == 10 + 2 * (1 + 4)
        assert table.do("rest 1 day 2 hours")["Hero"].health == 20 + 26


class TestGoods:
    def pair(self, fight, **choices):
        return fight([hero(**choices), hero("Ally", (0, 1))]).do("finish")

    def test_everyone_rolls_at_a_grand_feast(self, fight):
        table = self.pair(fight).do("eat hero grand feast", "18", "19")
        assert [table[name].most_health for name in ("Hero", "Ally")] == [70, 71]

    @pytest.mark.parametrize(
        "choices, food, left",
        [
            ({}, "waffles", "better Defense"),
            (MAGE, "waffles", "stronger Secrets"),
            ({"species": "Firbolg"}, "hot wings", "better Defense"),
        ],
    )
    def test_only_a_food_that_imparts_an_effect_ends_the_last(self, fight, choices, food, left):
        table = self.pair(fight, **choices).do("buy hero omelet", "use hero omelet")
        born_with = ["immunity to fire"] * (choices.get("species") == "Firbolg")
        assert effects(table.do(f"eat hero {food}")["Hero"]) == [*born_with, left]

    def test_a_lanterns_light_and_a_lunchboxs_day_go_with_them(self, fight):
        table = self.pair(fight, gear=["Lantern", "Lunchbox"])
        for item in ("lantern", "lunchbox"):
            table.do(f"use hero {item}", f"give hero {item} to ally")
        assert effects(table["Hero"]) == ["food and drink"]
        assert "once a day" in table.refusal("use ally lunchbox")

    @pytest.mark.parametrize(
        "item, fact", [("Compass", "Chapter House"), ("Town Crier Statue", "five miles")]
    )
    def test_gear_with_no_figures_is_used_and_kept(self, fight, item, fact):
        table = self.pair(fight, gear=[item]).do(f"use hero {item}")
        assert fact in table.said[0] and table["Hero"].pack

    def test_rope_is_assumed(self, fight):
        assert "plenty" in self.pair(fight).refusal("buy hero rope", fracas.UnreadableError)
