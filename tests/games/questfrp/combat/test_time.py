"""The timeline: delays, travel, Blows, parries and ties."""

import pytest

import fracas
from fracas.engine.simulate import is_compiled
from fracas.gamekit.registry import find_game
from fracas.games.questfrp.combat import clock
from tests.campaign.driver import CampaignDriver
from tests.games.questfrp.scene import MAIL, NO_PARRY, Scene, archer, foe, hero

SLOW = {"Dexterity": 9}
QUICK = {"Initiative": 2, "Quick Draw": 1}


class TestAssessment:
    def test_the_statistic_plus_3d6(self):
        scene = Scene(hero(assessment=12), foe(assessment=5), begin=False)
        assert (scene.do("advance", 4, 5, 5, 3, 3, 3).up, scene.time) == ("Foe", 14)
        assert scene.on_to("Hero").time == 26

    @pytest.mark.parametrize(("metres", "ranks", "delay"), [(5, 1, 10), (5, 2, 5), (6, 2, 15)])
    def test_initiative_helps_only_when_the_fight_opens_in_melee(self, metres, ranks, delay):
        scene = Scene(hero(assessment=12, skills={"Initiative": ranks}), foe(at=(metres, 0)))
        assert scene.events("assesses")[0].amount == delay

    def test_the_surprised_assess_once_attacked(self):
        scene = Scene(archer(), foe(at=(50, 0), member={"surprised": True}))
        assert (scene.up, scene.time) == ("Hero", 0)
        assert scene.on_to("Hero").time == 30 and scene["Foe"].surprised
        assert scene.do("attack", 10).on_to("Foe", 2, 2, 2).time == 36

    def test_or_when_a_foe_comes_within_five_metres(self):
        scene = Scene(foes=foe(at=(50, 0), member={"surprised": True})).do("move", target="Foe")
        assert scene.on_to("Foe", 1, 1, 1).time == 45 + 3


class TestReactions:
    def test_the_old_action_carries_on_meanwhile(self):
        scene = Scene(hero(stats={"Intellect": 8}), foe(at=(100, 0), weapons=["Mace", "Longsword"]))
        scene.do("move", target="Foe", gait="Trot").on_to("Foe")
        scene.do("draw", 16, weapon=2, choose={"react": "yes"})
        assert (scene.on_to("Hero").time, scene.metres("Hero")) == (3 + 22, (8.8, 0))

    @pytest.mark.parametrize(("intellect", "face", "delay"), [(9, 6, 12), (30, 1, 0)])
    def test_a_half_rounds_up_and_there_is_no_delay_below_none(self, intellect, face, delay):
        scene = Scene(hero(stats={"Intellect": intellect}))
        assert scene.do("react", face, who="Hero").event("reacts").amount == delay

    def test_a_fallen_foe_must_be_reacted_to(self):
        scene = Scene(foes=[foe(member={"wounds": 59}), foe("Other", stats=SLOW)])
        scene.do("attack", 100, 1, 1, 10, choose=NO_PARRY)
        assert scene.on_to("Hero").time == 3 + 15

    def test_blows_go_on_at_the_same_foe_only(self):
        scene = Scene(foes=[foe(), foe("Other", stats=SLOW)]).do("attack", 10)
        scene.do("react", 20, who="Hero").on_to("Hero")
        assert "still reacting" in scene.refusal("attack", target="Other")
        assert (scene.time, scene.do("attack", 10, target="Foe").column) == (4, 2)


class TestTravel:
    @pytest.mark.parametrize(
        ("gait", "subphases"),
        [("Walk", 500), ("Trot", 250), ("Broken Field Sprint", 200), ("Run", 150), ("Sprint", 100)],
    )
    def test_gaits(self, gait, subphases):
        scene = Scene(foes=foe(at=(60, 80))).do("move", target="Foe", gait=gait)
        assert (scene.on_to("Hero").time, scene.metres("Hero")) == (3 + subphases, (60, 80))

    @pytest.mark.parametrize(("metres", "subphases"), [(5, 6), (3, 4), (2, 3), (1, 1)])
    def test_to_the_nearest_subphase(self, metres, subphases):
        scene = Scene(hero(stats={"Agility": 16}), foe(at=(metres, 0)))
        assert scene.do("move", target="Foe").event("moves").amount == subphases

    def test_two_who_charge_share_the_ground_by_speed(self):
        scene = Scene(foes=foe(at=(90, 0), stats={"Agility": 10})).do("move", target="Foe")
        scene.on_to("Foe").do("move", target="Hero").on_to("Hero")
        assert (scene.time, scene.metres("Hero"), scene.metres("Foe")) == (63, (60, 0), (60, 0))

    def test_a_runner_is_cut_off_not_trailed(self):
        # From 40 m off, at 1 m against 0.6 m: the sides of a 3-4-5 triangle.
        scene = Scene(foes=foe(at=(40, 0), stats={"Agility": 12})).do("move", target="Foe")
        scene.on_to("Foe").do("move", to=[40, 500]).on_to("Hero")
        assert (scene.time, scene.metres("Hero"), scene.metres("Foe")) == (53, (40, 30), (40, 30))

    def test_and_can_be_kept_up_with_by_one_as_fast(self):
        scene = Scene().do("wait", subphases=5).on_to("Foe").do("move", to=[100, 0])
        scene.do("set delay", who="Hero").do("move", target="Foe").on_to("Hero", after=12)
        assert scene.metres("Hero") == scene.metres("Foe") == (9, 0)
        assert scene.do("attack", 10).column == 2

    def test_a_faster_runner_is_caught_only_when_it_stops(self):
        scene = Scene(hero(stats={"Agility": 10}), foe(at=(10, 0))).do("move", target="Foe")
        assert scene.on_to("Foe").do("move", to=[50, 0]).on_to("Hero").time == 103

    def test_three_who_chase_in_a_ring_meet(self):
        cast = [hero(), hero("Second", at=(30, 0), stats={"Dexterity": 10})]
        scene = Scene(cast, foe(at=(15, 26))).do("move", target="Foe")
        scene.on_to("Foe").do("move", target="Second").on_to("Second").do("move", target="Hero")
        assert scene.on_to("Hero").metres("Hero") == scene.metres("Foe")

    @pytest.mark.skipif(is_compiled(), reason="counts the calls of a function")
    def test_a_long_approach_takes_the_clock_a_few_jumps(self, monkeypatch):
        scene, jumps = Scene(foes=foe(at=(1000, 0), member={"surprised": True})), []
        monkeypatch.setattr(
            clock, "_jump", lambda *given, jump=clock._jump: jumps.append(jump(*given))
        )
        scene.do("move", target="Foe").on_to("Hero", 6, 6, 6)
        assert (scene.time, len(jumps)) == (1000, 2)


class TestBlows:
    def test_the_schedule(self):
        table = find_game("questfrp").book.tables["blow schedule"]
        assert table["4"].subphases == [4, 12, 19, 27] and table["7"].subphases == [
            3,
            7,
            11,
            15,
            20,
            24,
            28,
        ]
        assert [len(row.subphases) for row in table] == list(range(1, 12))

    def strikes(self, scene, count, *dice):
        times = []
        for _ in range(count):
            times.append(scene.do("attack", *dice or [10]).time)
            if not (scene.up and scene.advice()["do"] == "attack"):
                scene.on_to("Hero")
        return times

    def test_a_held_blow_and_then_the_schedule_round_after_round(self):
        assert self.strikes(Scene(), 7) == [3, 4, 12, 19, 27, 34, 42]
        assert self.strikes(Scene(hero(weapons=["Mace"])), 3) == [3, 15, 45]

    def test_a_group_supplies_its_own_schedule(self):
        house = {"blow schedule": {"4": "5, 6, 7, 30"}}
        assert self.strikes(Scene(house=house), 6) == [3, 5, 6, 7, 30, 35]

    def test_no_blow_no_attack(self):
        scene = Scene().do("attack", 10).do("set delay", who="Hero")
        assert "next Blow is at subphase 4" in scene.refusal("attack")

    def test_only_one_is_held(self):
        assert self.strikes(Scene().on_to("Hero", after=19), 3) == [19, 19, 27]

    def test_they_are_timed_from_melee_zero(self):
        scene = Scene(foes=foe(at=(50, 0))).do("move", target="Foe").on_to("Hero")
        assert scene.event("zero").time == 48
        assert self.strikes(scene, 3) == [53, 48 + 12, 48 + 19]

    @pytest.mark.parametrize(("metres", "times"), [(15, [3, 13 + 15]), (17, [3, 3 + 17, 15 + 15])])
    def test_zero_keeps_an_unspent_blow_but_gives_none_back(self, metres, times):
        # One Blow a Round, at 15. Zero comes at 13, before it, or at 15, when it is kept.
        house = {"weapons": {"Bolt": {"kind": "spell", "damage": "d8", "range": 20}}}
        scene = Scene(hero(weapons=["Bolt"]), foe(at=(metres, 0)), house=house).do("attack", 10)
        scene.on_to("Foe").do("move", target="Hero")
        shots = [3]
        while len(shots) < len(times):
            if scene.on_to("Hero").advice()["do"] == "attack":
                shots.append(scene.do("attack", 10).time)
        assert shots == times

    def test_a_blow_pulled_before_zero_is_still_owed(self):
        skills = {"Handheld Weapon PR (Longsword)": 4, "Parry Thrown Weapons": 1}
        throwers = [hero(name, weapons=["Spear"]) for name in "AB"]
        scene = Scene(throwers, foe(at=(9, 0), skills=skills)).do("attack", 100, 100)
        assert scene.on_to("B").do("attack", 100, 100).event("pulls").amount == 4
        scene.do("declare zero")
        assert (scene["Foe"].held, scene["Foe"].due) == (False, 3 + 12)

    def test_the_gm_can_declare_it_sooner(self):
        scene = Scene(foes=foe(at=(50, 0))).do("declare zero")
        assert "was at 3" in scene.refusal("declare zero")
        assert self.strikes(scene.do("move", target="Foe").on_to("Hero"), 2) == [53, 3 + 30 + 27]

    def test_one_who_strikes_on_the_run_can_still_halt(self):
        scene = Scene().do("move", to=[50, 0]).do("set delay", who="Hero").do("attack", 10)
        assert scene.up == "Hero" and scene.do("halt").on_to("Hero").metres("Hero") == (0, 0)

    def test_striking_needs_no_distance_at_all(self):
        assert "1 m away" in Scene(foes=foe(at=(1, 0))).refusal("attack")

    def test_drawing_takes_a_blows_time_and_loses_those_that_fall_meanwhile(self):
        scene = Scene(archer()).do("draw", weapon=2)
        assert scene.event("drops").thing == "Long Bow" and "until subphase 11" in scene.refusal(
            "attack"
        )
        assert "next Blow is at subphase 12" in scene.on_to("Hero").refusal("attack")

    def test_stowing_takes_longer_but_keeps_the_weapon(self):
        scene = Scene(archer(), foe(at=(50, 0))).do("draw", weapon=2, stow=True)
        assert (scene.event("draws").amount, scene["Hero"].lost) == (38, 0)

    def test_what_is_dropped_is_left_behind(self):
        scene = Scene(archer(), foe(at=(50, 0))).do("draw", weapon=2).do("move", to=[1, 0])
        assert "not at hand" in scene.on_to("Hero").refusal("draw", weapon=1)

    def test_a_throw_uses_up_the_held_blow_and_the_weapon(self):
        scene = Scene(hero(weapons=["Spear"], skills={"Thrown CR (Spear)": 4}), foe(at=(11, 0)))
        assert (scene.do("attack", 10).column, scene["Hero"].held) == (3, False)
        assert "not at hand" in scene.refusal("draw", weapon=1)

    def test_bows_go_by_the_second(self):
        assert self.strikes(Scene(archer(), foe(at=(50, 0))), 3) == [3, 73, 143]

    def test_a_revolver_fires_on_blows_until_it_is_empty(self):
        gunman = hero(weapons=["Revolver"], skills={"Mechanical Blows (Revolver)": 3})
        assert self.strikes(Scene(gunman, foe(at=(9, 0))), 7) == [3, 4, 12, 19, 27, 34, 34 + 140]

    @pytest.mark.parametrize(
        ("weapon", "times"),
        [
            ("Gust", [3, 8, 23, 38]),
            ({"name": "Mace", "telekinesis": True}, [3, 8, 23, 38]),
            ("Stone Bolt", [3, 15, 45, 75]),
        ],
    )
    def test_manipulation_blows_pace_only_manipulations_and_telekinesis(self, weapon, times):
        gust = {"kind": "spell", "manipulation": True, "damage": "d8", "range": 20}
        mage = hero(weapons=[weapon], skills={"Manipulation Blows": 1})
        scene = Scene(mage, foe(at=(9, 0)), house={"weapons": {"Gust": gust}})
        assert self.strikes(scene, 4) == times


class TestParries:
    def test_on_the_column_of_pr_less_cr_and_before_the_damage(self):
        scene = Scene().do("attack", 100, 61)
        assert scene.event("parries").amount == -2 and scene.events("blocks")
        assert Scene().do("attack", 100, 60, 1, 1).damage == 2

    def test_first_the_held_blow_then_one_ahead_and_no_more(self):
        cast = [hero(name, stats={"Dexterity": 15}) for name in ("A", "B", "C")]
        scene = Scene(cast)
        assert not scene.do("attack", 100, 99).events("pulls")
        assert scene.on_to("B").do("attack", 100, 99).event("pulls").amount == 4
        assert scene.on_to("C").do("attack", 100, 1, 1).script.asked == []
        assert scene.on_to("A").do("attack", 100, 99).event("pulls").amount == 12

    def test_a_pulled_blow_is_not_there_to_strike_with(self):
        scene = Scene().do("attack", 100, 99).on_to("Hero").do("attack", 100, 99)
        assert not scene.events("pulls")
        assert scene.on_to("Foe").time == 4 and "next Blow is at subphase 12" in scene.refusal(
            "attack"
        )

    @pytest.mark.parametrize(
        ("skills", "arrow", "spear"),
        [
            ({}, None, None),
            ({"Parry Thrown Weapons": 1}, None, 4 - 3 - 6),
            ({"Parry Thrown Weapons": 1, "Parry Missile Weapons": 1}, 4 - 2 - 6, 4 - 2 - 6),
        ],
    )
    def test_missiles_need_the_skills(self, skills, arrow, spear):
        target = foe(at=(9, 0), skills={"Handheld Weapon PR (Longsword)": 4} | skills)
        thrower = hero(weapons=["Spear"], skills={"Thrown CR (Spear)": 6})
        for attacker, column, dice in [(archer(), arrow, [1, 1, 1]), (thrower, spear, [1, 1])]:
            scene = Scene(attacker, target).do("attack", 100, *(dice if column is None else [100]))
            assert [event.amount for event in scene.events("parries")] == [column] * (
                column is not None
            )


class TestGeneralSkills:
    def test_quick_draw_strikes_from_the_sheath_once(self):
        scene = Scene(hero(skills=QUICK, assessment=10, weapons=["Mace", "Longsword", "Longsword"]))
        assert scene.do("attack", 10, weapon=2).column == 4
        assert "not in hand" in scene.on_to("Hero").refusal("attack", weapon=3)
        assert "not in hand" in Scene(archer()).refusal("attack", weapon=2)

    def test_or_parries_from_it(self):
        scene = Scene(hero(skills={"Initiative": 2}), archer("Foe", skills=QUICK, stats=SLOW))
        scene.do("attack", 100, 51, choose={"parry": "quick draw"})
        assert scene.event("parries").amount == 0 and scene["Foe"].weapon().name == "Longsword"

    @pytest.mark.parametrize(("save", "column"), [(14, 3), (15, 2)])
    def test_side_step(self, save, column):
        scene = Scene(hero(skills={"Side step": 1}, stats={"Agility": 14}), foe(at=(9, 0)))
        scene.on_to("Foe").do("move", target="Hero").on_to("Hero", save)
        assert scene.do("attack", 10).column == column
        assert scene.on_to("Hero").do("attack", 10).column == 2


class TestTies:
    def test_dexterity_and_then_agility(self):
        assert Scene(foes=foe(stats={"Dexterity": 13, "Agility": 3})).up == "Foe"
        assert Scene(foes=foe(stats={"Dexterity": 12, "Agility": 21})).up == "Foe"

    def test_sides_roll_off_once(self):
        scene = Scene(foes=foe(stats={"Dexterity": 12}), begin=False)
        assert scene.do("advance", *[1] * 6, 7, 7, 3, 9).up == "Foe"
        assert scene.on_to("Hero").do("wait").do("advance").up == "Foe"

    def test_a_mirror_match_is_fair(self):
        mirror = {
            "game": "questfrp",
            "distance": 7,
            "sides": {side: {"enemy": "Footpad"} for side in "AB"},
        }
        sides = fracas.simulate(mirror, fights=600, seed=1, tactic="basic", workers=1).sides
        assert abs(sides["A"].wins - sides["B"].wins) < 3 * 600**0.5


def test_a_fight_is_a_draw_after_100_rounds():
    scene = Scene(foes=foe(at=(50, 0)))
    while not scene.fight.over:
        scene.do("wait" if scene.up else "advance")
    assert scene.fight.rounds() == 100 and scene.events("round limit")


class TestWhilePeoplePlay:
    """The table moves `limit_start` up to the clock before each command."""

    def play(self, scene, verb, *dice, **arguments):
        scene.fight.limit_start = scene.time
        return scene.do(verb, *dice, **arguments)

    def test_a_fight_goes_on_past_round_100(self):
        scene = Scene(foes=foe(at=(50, 0)))
        while scene.fight.rounds() <= 120:
            assert not self.play(scene, "wait" if scene.up else "advance").fight.over

    def test_even_when_one_wait_is_longer_than_the_limit(self):
        scene = Scene(foes=foe(at=(50, 0)))
        for _ in range(2):
            self.play(self.play(scene, "wait", subphases=5000), "advance")
        assert (scene.time, scene.fight.over) == (5003, False)

    def test_at_the_table_only_autopilots_reach_a_draw(self, tmp_path):
        mailed = {"enemy": {"name": "Monk", "armor": MAIL}}
        table = CampaignDriver(tmp_path / "c.fracas")
        table.begin({"game": "questfrp", "distance": 50, "sides": {"A": mailed, "B": mailed}})
        table.do(*["wait 4000"] * 4)
        assert not table.view.fight.over
        assert table.do("autopilot everyone").view.fight.over
        assert table.lines("stalemate")[0].time > 100 * 30

    def test_tactics_that_take_over_have_100_rounds_from_there(self):
        scene = Scene(foes=foe(at=(50, 0)))
        for _ in range(2):
            self.play(self.play(scene, "wait", subphases=6000), "advance")
        scene.fight.limit_start = scene.time
        while not scene.fight.over:
            scene.do("wait" if scene.up else "advance")
        assert scene.time == 6003 + 100 * 30 and scene.events("round limit")

    def test_there_is_no_stalemate_until_tactics_take_over(self):
        scene = self.play(Scene(hero(armor=MAIL), foe(armor=MAIL, weapons=[])), "attack", 1)
        while scene.fight.rounds() <= 5:
            assert not self.play(scene, "wait" if scene.up else "advance").fight.over
        scene.script.dice = [10] * 99
        scene.fight.finish()
        assert scene.fight.rounds() == 6 and scene.events("stalemate")

    def test_tactics_alone_still_draw_a_fight_that_opens_in_stalemate(self):
        scene = Scene(hero(armor=MAIL, weapons=[]), foe(armor=MAIL, weapons=[]))
        scene.script.dice = [10] * 99
        scene.fight.finish()
        assert scene.fight.rounds() == 1 and scene.events("stalemate")


class TestTheGMsDelays:
    def stated(self, scene):
        return int(scene.event("override").thing.removeprefix("next decides at "))

    @pytest.mark.parametrize(("first", "second"), [(90, 30), (30, 90)])
    @pytest.mark.parametrize("assessment", [0, 50])
    def test_the_last_one_set_is_the_one_that_holds(self, first, second, assessment):
        scene = Scene(foes=foe(assessment=assessment)).do("set delay", who="Foe", subphases=first)
        stated = self.stated(scene.do("set delay", who="Foe", subphases=second))
        assert stated == 3 + second == scene.on_to("Foe").time

    def test_it_holds_for_one_who_is_in_the_middle_of_a_melee(self):
        scene = Scene().do("attack", 10).do("set delay", who="Hero", subphases=40)
        assert self.stated(scene) == 43 == scene.on_to("Hero").time

    def test_a_deeds_cost_adds_to_a_delay(self):
        scene = Scene().do("set delay", who="Foe", subphases=40)
        assert scene.do("improvise", who="Foe", deed="shouts", cost="5").on_to("Foe").time == 48

    def test_clearing_a_surprise_that_is_not_there_leaves_a_delay_alone(self):
        scene = Scene().do("set delay", who="Foe", subphases=40)
        scene.do("set condition", who="Foe", condition="Surprised", on=False)
        assert scene.on_to("Foe").time == 43


def test_the_account_gives_times_and_lanes():
    account = fracas.fight("hilltop", seed=1).to_dict()
    reloads = [
        (mark["start"], mark["end"])
        for mark in account["timeline"]["Dirk"]
        if mark["means"] == "reloads"
    ]
    assert reloads[:2] == [(0, 70), (70, 140)]
    assert account["combatants"]["Dirk"]["start_at"] == [100, 0]
