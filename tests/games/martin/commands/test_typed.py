"""Rules as a person reaches them: by commands in words."""

import pytest

from fracas.gamekit.registry import find_game
from fracas.games.martin.character.file_model import Character
from tests.campaign.driver import CampaignDriver
from tests.games.martin.scene import GROUPS, character, foe, hero, lavish


@pytest.fixture
def table(tmp_path):
    table = CampaignDriver(tmp_path / "campaign.fracas")
    table.campaign.add(lavish())
    yield table
    table.campaign.close()


def begin(table, heroes=None, foes=None):
    """Start a fight with real dice, so that each test types its own."""
    sides = {"Party": heroes or hero(), "Vermin": foes or foe("Rat")}
    table.begin({"game": "martin", "sides": sides})
    quiet = ("parry", "dodge", "prompt attack")
    return table.do("dice real everyone", *(f"standing everyone {one} no" for one in quiet))


def test_an_attack_can_name_its_weapon(table):
    begin(table, hero(off_paw="Dirk", weapons=["Club", "Spear"]))
    assert table.refusal("attack rat with spear") == "the Spear must be drawn first"
    assert table.do("attack rat with dirk", "1").said[0].startswith("Hero misses Rat (Dirk)")


def test_cover_needs_no_map_and_is_left_behind_by_a_move(table):
    begin(table, hero(weapons=["Shortbow"]), foe("Rat", at=(5, 0))).do("total cover rat")
    assert table.refusal("shoot rat") == "total cover blocks the shot"
    assert "Defense 12 + cover 3" in table.do("half cover rat", "shoot rat", "1").said[0]
    assert table["Rat"].conditions == ["Half Cover"]
    assert table.do("end", "back off")["Rat"].conditions == []


@pytest.mark.parametrize(
    "words", ["when the rat attacks", "rat attacks", "Attacks", "to strike if any foe attacks"]
)
def test_a_trigger_in_ones_own_words_fires_by_itself(table, words):
    assert begin(table).do(f"prepare {words}", "attack hero", "yes").up == "Hero"


@pytest.mark.parametrize("words", ["when the geyser erupts", "when the gate moves", "stoat moves"])
def test_other_triggers_do_not(table, words):
    begin(table, foes=[foe("Rat"), foe("Stoat", at=(9, 9))])
    assert table.do(f"prepare {words}", "back off").up == "Rat"


def test_delaying_until_a_count(table):
    assert begin(table).do("delay until 3")["Hero"].initiative == 3


def test_the_pinned_cannot_flee_until_the_gm_frees_them(table):
    begin(table, foes=[foe("Stoat", at=(9, 9)), foe("Rat")])
    table.do("grapple rat", "10", "pin rat", "10", "1")
    assert table.refusal("flee rat") == "Rat is in a grapple"
    assert table.do("clear rat pinned")["Rat"].conditions == ["Grappling"]
    assert table.do("clear rat grappling")["Hero"].conditions == []
    assert table.do("stunned rat").refusal("flee rat") == "Rat is Stunned"
    assert table.do("force flee rat").said[-1] == "Rat flees."


def test_stun_damage_need_not_come_from_a_punch_and_its_test_can_be_overruled(table):
    begin(table).do("stun damage rat 7", "4")  # d10 4 + Stamina 2, against 7
    assert (table["Rat"].health, table["Rat"].conditions) == (93, ["Dazed"])
    assert table.do("overrule success")["Rat"].conditions == []


def test_the_gm_is_told_why_there_is_no_third_prompt_attack(table):
    begin(table).do("standing rat prompt attack yes", *["grant prompt attack rat hero", "1"] * 2)
    assert "no prompt attack left" in table.refusal("grant prompt attack rat hero")


def test_the_status_shows_an_aim_and_no_parries_for_one_who_has_none(table):
    begin(table, hero(weapons=["Shortbow"]), foe("Rat", at=(5, 0))).do("aim rat")
    assert table["Hero"].gauges["aiming at"] == "Rat" and "parries" not in table["Rat"].gauges
    assert "aiming at" not in table.do("hide rat")["Hero"].gauges


class TestAdvancing:
    @pytest.mark.parametrize("words", ["Power (expertise)", "power expertise", "expertise power"])
    def test_the_power_group_is_not_the_power_ability(self, table, words):
        table.campaign.add(character())
        stats = table.do(f"improve hero {words}").campaign.sheet("Hero").stats
        assert (stats["Power (expertise)"], stats["Power"]) == (2 + 1 + 3, 3)

    def test_nor_is_it_on_the_heros_page(self, table):
        game = find_game("martin")
        parts = game.builder(Character.model_validate(character()), game.book)
        groups = next(part for part in parts if part.title == "Expertise").fields
        table.campaign.add(character())
        for group in groups:
            table.do({"do": "improve", "who": "Hero", **group.improvement})
        assert table.campaign.character("Hero")["expertise"] == dict.fromkeys(GROUPS, 3)

    @pytest.mark.parametrize("groups", ["Missile", "Light Swords, Missile"])
    def test_the_second_tier_of_finesse_takes_a_second_group(self, table, groups):
        table.campaign.add(character(abilities={"Grace": 5}, talents={"Finesse (Light Swords)": 1}))
        stats = table.do(f"improve hero Finesse ({groups})").campaign.sheet("Hero").stats
        assert [stats[it] for it in ("Light Swords", "Missile", "Polearms")] == [7, 7, 5]

    def test_a_group_that_the_tier_has_left_open_costs_no_rank(self, table):
        table.campaign.add(character(talents={"Finesse (Missile)": 2}))
        talents = table.do("improve hero Finesse (Polearms)").campaign.character("Hero")["talents"]
        assert talents == {"Finesse (Missile, Polearms)": 2}

    def test_focus_is_taken_afresh_for_another_weapon(self, table):
        table.campaign.add(character(talents={"Expertise Focus (Club)": 1}))
        table.do("improve hero Expertise Focus (Dirk)", "improve hero Expertise Focus (Club)")
        assert table.campaign.character("Hero")["talents"] == {
            "Expertise Focus (Club)": 2,
            "Expertise Focus (Dirk)": 1,
        }


class TestRepair:
    def struck(self, table, face, **choices):
        """Have the rat's club strike the hero's weapon, for the face + 2."""
        begin(
            table,
            hero(**choices),
            foe("Rat", attacks={"name": "Club", "to_hit": 20, "damage": "d8+2"}),
        )
        return table.do("end", "destroy hero", "10", str(face), "finish")

    def test_9_points_of_damage_can_be_mended(self, table):
        assert "damaged" not in self.struck(table, 7).do("repair hero club")["Hero"].gauges

    @pytest.mark.parametrize("face, upgrades", [(8, []), (3, ["Frail"])])
    def test_10_cannot_unless_the_gm_insists(self, table, face, upgrades):
        self.struck(table, face, weapons=[{"name": "Club", "upgrades": upgrades}])
        assert "cannot be repaired" in table.refusal("repair hero club")
        assert "damaged" not in table.do("force repair hero club")["Hero"].gauges

    def test_a_new_one_of_the_same_name_is_sound(self, table):
        self.struck(table, 8).do("find hero club", "equip hero club", "dice virtual")
        assert begin(table)["Hero"].gauges["in paw"] == "Club"
