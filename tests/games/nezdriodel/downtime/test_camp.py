"""Between fights."""

from fractions import Fraction

import pytest

import fracas
from fracas.files.house_rules import load_rulebook
from fracas.files.source import open_source
from fracas.gamekit.downtime.state import HOUR
from fracas.gamekit.registry import find_game
from fracas.gamekit.types import Deed
from fracas.games.nezdriodel.combat.hands import defense
from fracas.games.nezdriodel.downtime.state import Camp, Gun
from fracas.render.narration import narrate
from tests.games.nezdriodel.scene import Scene, character, foe, hero, lavish
from tests.games.scenes import Script

GAME = find_game("nezdriodel")
ACTIVITIES = {kind.verb: kind for kind in GAME.camp.activities}
BOOK = load_rulebook(GAME, lavish())


class Party:
    """Every step goes through JSON, as it would through a saved campaign."""

    def __init__(self, *characters, book=BOOK):
        self.camp, self.book = Camp(), book
        for one in characters or [character()]:
            self.do("join", character=one)
        self.funds = self.camp.heroes[0].purse

    def do(self, verb, *dice, **arguments):
        kind = ACTIVITIES[verb]
        if "who" in kind.model_fields:
            arguments.setdefault("who", "Hero")
        self.script = Script(dice, {})
        camp = self.camp.model_copy(deep=True)
        scene = GAME.camp(GAME, camp, self.book, self.script)
        facts = scene.do(kind.model_validate(arguments)) or {}
        self.deed = Deed(scene.names(), scene.events, facts)
        assert not self.script.dice
        narrate(self.deed.events, self.deed.names, GAME)
        self.camp = Camp.model_validate_json(camp.model_dump_json())
        return self

    def refusal(self, verb, **arguments):
        before = self.camp.model_copy(deep=True)
        with pytest.raises(fracas.IllegalError) as refused:
            self.do(verb, **arguments)
        assert self.camp == before
        return str(refused.value)

    @property
    def scene(self):
        return GAME.camp(GAME, self.camp, self.book, Script([], {}))

    def __getitem__(self, name):
        return self.scene.hero(name)

    def fighter(self, name="Hero"):
        return self.scene.fighter(self[name])[1]

    @property
    def effects(self):
        """Return the first hero's effects, each with when it ends."""
        return {one.name: one.ends for one in self.scene.lasting.on(self["Hero"])}

    def having(self, name="Hero", **state):
        for key, value in state.items():
            setattr(self[name], key, value)
        return self

    @property
    def spent(self):
        """Return the money spent, in gold."""
        return Fraction(self.funds - self["Hero"].purse, 100)


def with_medic(level, **choices):
    return Party(character(**choices), character("Medic", skills={"Heal": level}))


def finished_hero():
    """Return Brunna, who has spent all her starting points, under the book's own budgets."""
    brunna = open_source("brunna").data
    return Party(brunna | {"name": "Hero"}, book=GAME.book)


class TestRest:
    @pytest.mark.parametrize("carer, hours", [(None, 37), ("Medic", 8)])
    def test_hours_to_regain_37_hit_points(self, carer, hours):
        party = with_medic(4).having(wounds=37).do("rest", hours=hours - 1, carer=carer)
        assert party["Hero"].wounds > 0
        assert party.do("rest", hours=1, carer=carer)["Hero"].wounds == 0

    def test_nobody_is_their_own_carer_and_waiting_heals_nothing(self):
        party = with_medic(4).having("Medic", wounds=30)
        assert party.do("rest", hours=2, carer="Medic").do("wait", hours=9)["Medic"].wounds == 28

    def test_the_knocked_out_wake_in_time_with_1_and_heal_only_from_then(self):
        party = Party().having(wounds=70, wakes_at=4 * HOUR)
        assert party.do("rest", hours=3).fighter().down
        assert party.do("rest", hours=3).fighter().health == 1 + 2

    def test_the_rest_command(self):
        assert fracas.rest("pim", wounds=37, hours=8, healer="brunna").facts == {
            "regained": 8 * (1 + 3),
            "wounds": 5,
        }

    @pytest.mark.parametrize("failures, chance", list(enumerate(["7/10", "9/20", "1/5", "1/20"])))
    def test_the_chance_to_revive_at_plus_3_on_each_try(self, failures, chance):
        party = with_medic(3).having(wounds=70, wakes_at=6 * HOUR)
        for _ in range(failures):
            party.do("revive", 1, who="Medic", patient="Hero").do("wait", minutes=59)
            assert "within the hour" in party.refusal("revive", who="Medic", patient="Hero")
            party.do("wait", minutes=1)
        start, successes = party.camp, 0
        for face in range(1, 21):
            party.camp = start
            successes += party.do("revive", face, who="Medic", patient="Hero").deed.facts["success"]
        assert Fraction(successes, 20) == Fraction(chance)
        assert (party["Hero"].wounds, party["Hero"].failed_revivals) == (69, 0)

    @pytest.mark.parametrize(
        "lodging, meal, price, healed",
        [("Average Inn", "Average Meal", 56, 56), ("Future Murder Scene", "Cheap Meal", "5.6", 0)],
    )
    def test_7_nights_and_21_meals(self, lodging, meal, price, healed):
        party = Party().having(wounds=60).do("lodge", lodging=lodging, nights=7)
        for _ in range(21):
            party.do("eat", food=meal)
        assert (party.spent, party["Hero"].wounds, party.effects) == (
            Fraction(price),
            60 - healed,
            {},
        )


class TestCampfire:
    def test_1_luck_and_d6_hours_restore_everyone_who_is_awake(self):
        party = (
            Party(character(), character("Hurt"), character("Out"))
            .having(wounds=5)
            .having("Hurt", wounds=69)
        )
        party.having("Out", wounds=70, wakes_at=HOUR).do("campfire", 4)
        assert ([hero.wounds for hero in party.camp.heroes], party.camp.clock) == (
            [0, 0, 69],
            4 * HOUR,
        )
        assert [party.fighter(name).luck for name in ("Hero", "Hurt")] == [2, 3]

    def test_once_in_24_hours_whoever_lights_it(self):
        party = with_medic(1).having(wounds=1).do("campfire", 1).having(wounds=9)
        assert "within 24 hours" in party.refusal("campfire")
        assert party.do("campfire", 1, who="Medic")["Hero"].wounds == 9
        assert party.do("wait", hours=22).do("campfire", 1)["Hero"].wounds == 0

    def test_one_who_is_unhurt_has_not_used_up_the_days_benefit(self):
        party = with_medic(1).do("campfire", 1).having(wounds=9)
        assert party.do("campfire", 1, who="Medic")["Hero"].wounds == 0

    def test_it_needs_luck_and_safety(self):
        assert "safe place" in Party().refusal("campfire", safe=False)
        assert "too little Luck" in Party().having(luck_spent=3).refusal("campfire")


class TestRepair:
    def broken(self, gear=("Repair Tools",)):
        tinker = character(weapons=["Pistol"], skills={"Tinker": 4}, gear=list(gear))
        return Party(tinker).having(guns=[Gun(name="Black Powder Pistol")])

    def test_the_chance_of_ever_mending_it_at_plus_4_and_the_mean_hours(self):
        party, mended, tries, reached = self.broken(), Fraction(), Fraction(), Fraction(1)
        while reached:
            start, going_on = party.camp, []
            for face in range(1, 21):
                party.camp = start
                facts = party.do("repair", 3, face, weapon="Pistol").deed.facts
                assert (party.camp.clock - start.clock, party.script.rolled[0]) == (3 * HOUR, "d4")
                mended += reached / 20 * facts["success"]
                going_on += [party.camp] * (not facts["success"] and not facts["ruined"])
            tries += reached
            reached *= Fraction(len(going_on), 20)
            party.camp = going_on[0] if going_on else party.camp
        assert (mended, tries * Fraction(5, 2)) == (Fraction(2513, 4000), Fraction(353, 80))

    def test_it_stays_useless_until_mended_and_for_good_after_a_blunder(self):
        assert (
            self.broken().fighter().backfired
            and not self.broken().do("repair", 1, 11, weapon="Pistol").fighter().backfired
        )
        assert "beyond repair" in self.broken().do("repair", 1, 1, weapon="Pistol").refusal(
            "repair", weapon="Pistol"
        )

    def test_it_needs_repair_tools(self):
        assert "needs Repair Tools" in self.broken(gear=()).refusal("repair", weapon="Pistol")

    def test_its_replacement_is_whole(self):
        party = (
            self.broken()
            .do("unequip", item="Pistol")
            .do("buy", item="Pistol")
            .do("equip", item="Pistol")
        )
        assert (party.fighter().backfired, party.do("sell", item="Pistol").spent) == (0, 500)

    def test_a_broken_gun_fetches_nothing(self):
        party = self.broken().do("unequip", item="Pistol").do("sell", item="Pistol")
        assert (party.spent, party["Hero"].guns) == (0, [])


class TestGoods:
    def test_buying_selling_and_crafting_all_go_in_the_ledger(self):
        party = Party(character(edges=["Artisan (Alchemy)"])).do("buy", item="Brew", count=2)
        party.do("sell", item="Bravehold Brew").do("craft", item="Shrink Drink").do(
            "award", money="5s"
        )
        assert [line.copper for line in party["Hero"].ledger[-4:]] == [-10000, 2500, -2500, 50]
        assert party["Hero"].character.gear == {"Bravehold Brew": 1, "Shrink Drink": 1}

    def test_spending_more_than_one_has_names_the_shortfall(self):
        assert (
            Party(character(money=300)).refusal("buy", item="Half Plate")
            == "Hero is 150g short of the 350g for Half Plate"
        )

    def test_crafting_needs_the_right_artisan_and_any_food_can_be_cooked(self):
        cook = Party(character(edges=["Artisan (Cooking)"]))
        assert "needs the Edge Artisan (Alchemy)" in cook.refusal("craft", item="Brew")
        assert "no Artisan can make" in cook.refusal("craft", item="Ghost Chalk")
        assert cook.do("craft", item="Noble Meal").do("eat", food="Noble Meal").spent == 5

    def test_equipping_needs_the_training_and_the_hands(self):
        party = (
            Party(character() | {"edges": []})
            .do("buy", item="Full Plate")
            .do("buy", item="Longbow")
            .do("buy", item="Heavy Shield")
        )
        assert (
            party.refusal("equip", item="Full Plate") == "the Full Plate needs the Edge Heavy Armor"
        )
        assert defense(party.do("equip", item="Heavy Shield").fighter()) == 12
        assert "3 hands" in party.refusal("equip", item="Longbow")

    @pytest.mark.parametrize("weapons", [["Dagger"], ["Mace", "Dagger"], ["Mace"]])
    def test_changing_weapons_neither_loses_nor_copies_the_off_hand(self, weapons):
        party = Party(character(weapons=weapons, off_hand="Dagger"))
        for verb in ("unequip", "equip"):
            party.do(verb, item=weapons[0])
            assert party.scene.export(party["Hero"])["money"] == "9,999g"

    def test_a_mount_must_suit_the_species(self):
        assert "rides the Gladestag" in Party().refusal("buy", item="Horse")
        assert Party().do("buy", item="Gladestag").do("sell", item="Gladestag").spent == 250

    @pytest.mark.parametrize(
        "item, dice, effect, minutes",
        [("Shrink Drink", [4], "half size", 4), ("Seaweed Soup", [], "water breathing", 30)],
    )
    def test_potions_wear_off(self, item, dice, effect, minutes):
        party = Party(character(gear=[item])).do("use", *dice, item=item)
        assert effect in party.do("wait", minutes=minutes - 1).effects
        assert (party.do("wait", minutes=1).effects, party["Hero"].character.gear) == (
            {},
            {},
        )

    def test_ghost_chalk_crumbles_on_a_1(self):
        party = (
            Party(character(gear=["Ghost Chalk"]))
            .do("use", 2, item="Ghost Chalk")
            .do("use", 1, item="Ghost Chalk")
        )
        assert "has no Ghost Chalk" in party.refusal("use", item="Ghost Chalk")

    def test_the_lunchbox_opens_once_a_day(self):
        party = Party(character(gear=["Lunchbox"])).do("use", item="Lunchbox").do("wait", hours=23)
        assert "once a day" in party.refusal("use", item="Lunchbox") and party.effects
        assert party.do("wait", hours=1).do("use", item="Lunchbox").spent == 0

    def test_only_its_holder_switches_the_lantern(self):
        party = with_medic(1, gear=["Lantern"])
        assert [bool(party.do("use", item="Lantern").effects) for _ in range(2)] == [
            True,
            False,
        ]
        assert "has no" in party.refusal("use", who="Medic", item="Lantern")


class TestFood:
    def test_full_plate_a_heavy_shield_and_an_omelet_make_21_for_625_gold(self):
        party = Party()
        for item in ("Full Plate", "Heavy Shield"):
            party.do("buy", item=item).do("equip", item=item)
        party.do("eat", food="Omelet")
        assert (
            defense(party.do("wait", minutes=6 * HOUR - 1).fighter()),
            party.spent,
        ) == (21, 625)
        assert defense(party.do("wait", minutes=1).fighter()) == 20

    def test_only_a_food_with_an_effect_ends_the_last(self):
        party = (
            Party()
            .do("eat", food="Omelet")
            .do("eat", food="Noble Meal")
            .do("eat", 1, food="Grand Feast")
        )
        assert party["Hero"].meal == "Adventurer's Omelet"
        assert party.do("eat", 3, food="Barbecued Bat").effects == {"sonar": 3 * HOUR}
        assert defense(party.fighter()) == 11

    def test_one_feast_feeds_all_and_a_19_adds_a_hit_point_for_good(self):
        party = (
            with_medic(1)
            .do("eat", 19, 18, food="Grand Feast", diners=["Hero", "Medic"])
            .do("wait", hours=999)
        )
        assert ([party.fighter(name).health for name in ("Hero", "Medic")], party.spent) == (
            [71, 70],
            100,
        )
        assert party.do("eat", food="Average Meal", diners=["Hero", "Medic"]).spent == 102

    def test_waffles_add_1_to_a_secrets_damage_for_an_hour(self):
        party = Party(character(edges=["Mystical Blood"], secrets=["Spark"])).do(
            "eat", food="Wizard Waffles"
        )
        party.do("join", character=character("Victim"))
        for minutes, wounds in ((59, 4 + 1), (1, 5 + 4)):
            party.do("wait", minutes=minutes).do("secret", 19, 4, secret="Spark", target="Victim")
            assert party["Victim"].wounds == wounds

    def test_hot_wings_do_nothing_for_a_firbolg(self):
        assert Party().do("eat", 2, food="Hot Wings").effects == {"immunity to fire": 2 * HOUR}
        assert Party(character(species="Firbolg")).do("eat", food="Hot Wings").effects == {}

    def test_tofu_gives_advantage_on_primal(self):
        assert (
            Party()
            .do("eat", 1, food="Elven Tofu")
            .do("test", 2, 15, skill="Primal")
            .deed.facts["success"]
        )


class TestRolls:
    @pytest.mark.parametrize("difficulty, needed", [(None, 15), ("Taxing", 20), ("Extreme", 25)])
    def test_matching_the_difficulty_succeeds(self, difficulty, needed):
        party = Party(character(skills={"Athletics": 5}))
        results = [
            party.do(
                "test", needed - 7 - short, skill="Athletics", difficulty=difficulty
            ).deed.facts["success"]
            for short in (0, 1)
        ]
        assert results == [True, False]

    def test_each_retry_is_5_harder_up_to_25(self):
        assert Party().do("test", 19, skill="Lore", failures=2).deed.events[0].amount == 25
        assert "harder than 25" in Party().refusal("test", skill="Lore", failures=3)

    @pytest.mark.parametrize(
        "gear, skill, d20",
        [
            ({"armor": "Scale"}, "Sneak", "2d20kl"),
            ({"weapons": ["Clawed Gauntlet"]}, "climbing", "2d20kh"),
            ({"weapons": ["Clawed Gauntlet"]}, "Athletics", "d20"),
        ],
    )
    def test_noisy_and_climb(self, gear, skill, d20):
        assert Party(character(**gear)).do(
            "test", *[5] * (1 + (d20 != "d20")), skill=skill
        ).script.rolled == [d20]

    @pytest.mark.parametrize(
        "skill, kit",
        [("lock-picking", "Thief Tools"), ("Tinker", "Repair Tools"), ("Disguise", "Disguise Kit")],
    )
    def test_some_skills_need_their_kit(self, skill, kit):
        assert f"needs {kit}" in Party().do("test", 5, skill="Thievery").refusal(
            "test", skill=skill
        )
        assert Party(character(gear=[kit])).do("test", 19, skill=skill).deed.facts["success"]

    def test_swinging_on_a_whip_is_an_attack_roll_at_15(self):
        assert [
            Party(character(weapons=["Whip"])).do("swing", face).deed.facts["success"]
            for face in (9, 10)
        ] == [False, True]
        assert "no weapon with Tangle" in Party().refusal("swing")

    def test_an_opposed_roll_from_the_api(self):
        facts = fracas.skill_test(
            "pim", "Sneak", against="Wolf", their_skill="Smarts", seed=1
        ).facts
        assert (
            facts["success"] == (facts["total"] >= facts["target"])
            and 7 <= facts["total"] <= 26
            and facts["target"] <= 17
        )


class TestAdventures:
    def test_a_new_one_awards_xp_and_restores_luck_and_second_wind(self):
        party = Party().having(wounds=40, luck_spent=2).do("second wind", 1, 1, 1, 1, 1)
        assert "no Second Wind left" in party.refusal("second wind")
        party.do("new adventure").do("new adventure", goal_reached=True, award=4)
        assert (
            party["Hero"].xp,
            party["Hero"].wounds,
            party.fighter().luck,
            party.fighter().winds,
        ) == (2 + 9, 35, 3, 1)

    def test_one_purchase_of_each_kind_between_adventures(self):
        party = finished_hero().having(xp=40).do("improve", kind="Stat", name="vigor")
        party.do("improve", kind="Skill", name="Lore")
        assert (party["Hero"].xp, party.fighter().most_health) == (40 - 15 - 3, 90)
        assert "only one Skill" in party.refusal("improve", kind="Skill", name="Heal")
        assert "need the Edge Mystical Blood" in party.refusal(
            "improve", kind="Secret", name="Spark"
        )
        party.do("new adventure").do("improve", kind="Stat", name="Charm").do("new adventure")
        assert (
            party.refusal("improve", kind="Stat", name="Charm")
            == "Hero is 4 XP short of the 15 for that"
        )

    def test_mystical_blood_brings_its_three_secrets_free(self):
        party = finished_hero().having(xp=6).do("improve", kind="Edge", name="Mystical Blood")
        for _ in range(3):
            party.do("improve", kind="Secret", name="Spark")
        assert "10 XP short" in party.refusal("improve", kind="Secret", name="Spark")

    def test_the_knocked_out_buy_nothing(self):
        party = finished_hero().having(xp=99, wounds=80, wakes_at=HOUR)
        assert "is down" in party.refusal("improve", kind="Stat", name="Vigor")

    def test_an_hourly_secret_comes_back_in_an_hour(self):
        party = with_medic(1, edges=["Mystical Blood"], secrets=["Mending Touch"]).having(
            "Medic", wounds=20
        )
        assert (
            party.do("secret", 3, 4, secret="mending touch", target="Medic")["Medic"].wounds == 13
        )
        assert "used up" in party.do("wait", minutes=59).refusal("secret", secret="Mending Touch")
        assert party.do("wait", minutes=1).fighter().specials_used == {"Mending Touch": 0}

    def test_a_hero_exported_after_all_this_is_legal_and_has_the_same_purse(self):
        stats = {"Vigor": 8, "Agility": 7, "Smarts": 5, "Charm": 5}
        party = Party({"name": "Hero", "species": "Elf", "stats": stats}, book=GAME.book).do(
            "new adventure", award=20
        )
        party.do("improve", kind="Stat", name="Vigor").do("buy", item="Mace").do(
            "equip", item="Mace"
        ).do("eat", food="Cheap Meal")
        party.do("eat", 20, food="Grand Feast")
        exported = party.scene.export(party["Hero"]) | {"game": "nezdriodel"}
        result = fracas.sheet(exported)
        assert result.stats["Hit Points"] == 90 + 1
        assert result.legal and (result.budgets["XP"].spent, result.budgets["XP"].allowed) == (
            15,
            22,
        )
        assert (
            result.budgets["Gold"].allowed - result.budgets["Gold"].spent
            == 100_000 - 7500 - 10 - 10_000
        )


def test_what_a_fight_costs_is_carried_out_of_it_and_into_the_next():
    choices = {"weapons": ["Pistol"], "gear": {"Bravehold Brew": 2}}
    fight = (
        Scene(hero(**choices, member={"wounds": 67}), foe(at=(5, 0)))
        .do("second wind", 1, 1, 1, 1, 1)
        .do("use", 1, 1, item=0)
    )
    fight.pass_to("Hero").do("attack", 1, 6, 6, 6, 5)
    party = Party(character(**choices))
    party.scene.carry_out(party["Hero"], fight["Hero"])
    assert party.do("wait", hours=4).fighter().down
    me = party.do("wait", hours=1).fighter()
    assert (me.health, me.winds, me.items, me.intact(me.profile.weapons[1])) == (1, 0, [1], False)
