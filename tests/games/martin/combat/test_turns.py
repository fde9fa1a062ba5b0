"""Initiative, delays, prepared actions, Multiple Opponents, and how a fight ends."""

import pytest

from fracas.common.seeds import seeded_dice
from fracas.files.loading import load_encounter
from tests.games.martin.scene import Scene, foe, hero


def order(scene):
    return [scene.fight.fighters[id].name for id in scene.fight.order]


def trio(**first):
    return [foe("A", at=(1, 0), **first), foe("B", at=(1, 1)), foe("C", at=(1, -1))]


class TestInitiative:
    def test_d10_plus_reaction_highest_first(self):
        scene = Scene(foes=[foe("A", reaction=2), foe("B", at=(5, 5))], order=None).do(
            "advance", 3, 10, 4
        )
        assert [(name, scene[name].initiative) for name in order(scene)] == [
            ("A", 12),
            ("Hero", 9),
            ("B", 4),
        ]
        assert scene.up == "A"

    def test_a_tie_goes_to_the_higher_reaction(self):
        assert order(Scene(foes=foe(reaction=7), order=None).do("advance", 5, 4)) == ["Foe", "Hero"]

    def test_then_to_a_roll_off_for_as_long_as_it_takes(self):
        scene = Scene(foes=trio(), order=None).do("advance", 10, 5, 5, 5, *(3, 8, 3), *(1, 2))
        assert order(scene) == ["Hero", "B", "C", "A"]

    def test_it_is_rolled_once(self):
        assert Scene().pass_to("Hero").script.rolled == []


class TestDelay:
    def test_the_rest_of_the_turn_comes_at_the_new_count_for_good(self):
        scene = Scene(foes=[foe("A"), foe("B", at=(9, 9))]).do("attack", 1).do("delay", count=85)
        assert order(scene) == ["A", "Hero", "B"]
        assert scene.pass_to("Hero")["Hero"].left == 128 and scene.fight.time == 1
        assert scene.pass_to("B").do("end turn").do("advance").up == "A"

    def test_the_count_must_be_lower(self):
        assert Scene().refusal("delay", count=100) == "the count must be below 100"


class TestPrepare:
    def test_it_acts_just_before_the_trigger_and_keeps_that_count(self):
        scene = Scene([hero(), hero("Ally", at=(9, 9))]).do(
            "prepare", trigger="attacks", target="Foe"
        )
        scene.pass_to("Foe").do("attack")
        assert (scene.up, scene["Foe"].left) == ("Hero", 256)
        assert (order(scene), scene["Hero"].initiative) == (["Ally", "Hero", "Foe"], 80)
        scene.do("attack", 1).do("attack", 1).do("advance")
        assert scene.up == "Foe" and scene.do("attack", 1).events("miss")

    def test_it_keeps_only_what_was_left_and_can_forestall_the_attack(self):
        scene = (
            Scene(foes=foe(hit_points=4))
            .do("attack", 1)
            .do("prepare", trigger="attacks")
            .pass_to("Foe")
            .do("attack")
        )
        assert scene["Hero"].left == 128
        assert scene.do("attack", 10, 1).fight.over

    def test_only_its_own_trigger_sets_it_off(self):
        scene = Scene(foes=[foe(), foe("Other", at=(9, 9))]).do(
            "prepare", trigger="moves", target="Other"
        )
        assert scene.pass_to("Foe").do("attack", 1).do("move", to=[1, 1]).up == "Foe"
        assert scene.pass_to("Other").do("move", to=[8, 8]).up == "Hero"
        assert scene.where("Other") == (9, 9)

    def test_it_meets_a_charge_before_the_blow_falls(self):
        scene = (
            Scene(foes=foe(at=(6, 0)))
            .do("prepare", trigger="comes adjacent")
            .pass_to("Foe")
            .do("charge")
        )
        assert (scene.up, scene.where("Foe")) == ("Hero", (1, 0))
        assert scene.do("attack", 1).swing[1] == 11
        assert scene.do("end turn").do("advance", 1).swing[0] == 1 + 5 - 2

    def test_a_foe_who_runs_past_is_stopped_on_coming_adjacent(self):
        scene = Scene(foes=foe(at=(4, 1))).do("prepare", trigger="comes adjacent").pass_to("Foe")
        scene.do("move", to=[-6, 1])
        assert (scene.up, scene.where("Foe"), scene["Foe"].left) == ("Hero", (1, 1), 192)

    def test_a_foe_who_was_adjacent_already_does_not_come_adjacent(self):
        scene = Scene().do("prepare", trigger="comes adjacent").pass_to("Foe")
        assert scene.do("move", to=[1, 1]).up == "Foe"

    @pytest.mark.parametrize("answer, turns", [("yes", 0), ("no", 1)])
    def test_in_the_next_round_it_is_that_rounds_turn_or_can_be_let_go(self, answer, turns):
        scene = (
            Scene(order=["Foe"]).pass_to("Hero").do("attack", 1).do("prepare", trigger="attacks")
        )
        scene.pass_to("Foe").do("attack", *[1] * turns, choose={"act as prepared": answer})
        assert scene.up == ["Hero", "Foe"][turns]
        assert scene.pass_to("Hero").fight.time == 3 - turns

    def test_any_other_trigger_is_the_gms_cue(self):
        scene = Scene().do("prepare", trigger="the geyser erupts").pass_to("Foe").do("attack", 1)
        assert scene.do("cue", who="Hero").up == "Hero"

    def test_it_lapses_when_the_next_turn_comes(self):
        scene = Scene().do("prepare", trigger="attacks").pass_to("Hero").pass_to("Foe")
        assert scene.do("attack", 1).up == "Foe"


class TestMultipleOpponents:
    ONLY_THE_READY = {"settings": {"Surrounded By": "ready"}}

    def gathered(self, defender=None, foes=None, rules=()):
        scene = Scene(defender, foes or trio(), rules=rules).pass_to("A")
        for _ in "AB":
            scene.do("joint attack", target="Hero").do("advance")
        return scene

    def test_three_around_a_hero_cannot_attack_singly(self):
        assert "one joint attack" in Scene(foes=trio()).pass_to("A").refusal("attack")

    def test_two_can(self):
        scene = Scene(foes=trio()[:2]).pass_to("A")
        assert "too few" in scene.refusal("joint attack", target="Hero")
        assert scene.do("attack", 1).events("miss")

    def test_one_attack_on_the_lowest_count_for_a_d6_each(self):
        best = trio(attacks={"name": "Club", "to_hit": 8, "damage": "d8+9"})
        scene = self.gathered(hero(armor="Leather Jacket"), best)
        assert scene.up == "C"
        scene.do("joint attack", 5, 9, 2, 3, 4, target="Hero")
        # The best attack with flanking, against d10 + Reaction 6 - jacket 1; no parry and no Power.
        assert (scene.swing, scene.script.rolled[-1], scene.damage) == (
            (5 + 8 + 2, 9 + 5),
            "3d6",
            9 - 1,
        )
        assert scene.script.asked == []
        assert (scene.do("advance").up, scene.fight.time) == ("Hero", 2)

    def test_a_tie_goes_to_the_hero(self):
        assert self.gathered().do("joint attack", 5, 6, target="Hero").events("miss")

    @pytest.mark.parametrize("shield, bonus", [("Light", 3), ("Medium", 2), ("Heavy", 1)])
    def test_a_shield_adds_to_reaction(self, shield, bonus):
        assert (
            self.gathered(hero(shield=shield)).do("joint attack", 1, 5, target="Hero").swing[1]
            == 5 + 6 + bonus
        )

    def test_with_the_setting_if_too_few_are_ready_they_attack_singly(self):
        scene = self.gathered(rules=self.ONLY_THE_READY).do("end turn").do("advance")
        assert (scene.up, scene["A"].left) == ("A", 256) and scene.events("stops waiting")
        assert scene.do("attack", 1).events("miss")

    def test_with_the_setting_one_who_has_spent_its_turn_is_no_member(self):
        foes = [foe("A", at=(12, 0)), *trio()[1:]]
        scene = Scene(foes=foes, rules=self.ONLY_THE_READY).pass_to("A")
        assert scene.do("move", to=[1, 0]).pass_to("B").do("attack", 1).events("miss")

    def test_one_who_has_spent_its_turn_still_surrounds_and_only_the_attackers_add_a_d6(self):
        foes = [foe("A", at=(12, 0)), *trio()[1:]]
        scene = Scene(foes=foes).pass_to("A")
        assert "one joint attack" in scene.do("move", to=[1, 0]).pass_to("B").refusal("attack")
        scene.do("joint attack", target="Hero").do("advance")
        assert scene.do("joint attack", 10, 1, 3, 4, target="Hero").damage == 3 + 4

    def test_a_latecomer_gets_no_attack_of_its_own(self):
        scene = self.gathered(foes=[*trio(), foe("D", at=(-3, 0))]).do(
            "joint attack", 1, 10, target="Hero"
        )
        assert "made their one attack" in scene.pass_to("D").do("move", to=[-1, 0]).refusal(
            "attack"
        )

    def test_nobody_can_charge_in_singly(self):
        scene = Scene(foes=[foe("D", at=(-5, 0)), *trio()]).pass_to("D")
        assert "one joint attack" in scene.refusal("charge")

    def test_the_third_cannot_arrive_by_a_charge(self):
        scene = Scene(foes=[foe("D", at=(-5, 0)), *trio()[:2]]).pass_to("D")
        assert "one joint attack" in scene.refusal("charge")

    @pytest.mark.parametrize("tactic", ["basic", "smart", "reckless"])
    def test_no_single_attack_is_made_on_a_surrounded_hero_in_whole_fights(self, tactic):
        start, joint_attacks = load_encounter("ambush", tactic=tactic).start, 0
        for seed in range(12):
            fight = start.copy()
            fight.answers = seeded_dice(seed)
            while not fight.over:
                fight.log, me = [], fight.actor()
                fight.advance() if me is None else fight.autopilot()
                joint_attacks += any(event.kind == "joint attack" for event in fight.log)
                for event in fight.log:
                    blow = event.kind in ("hit", "miss") and event.thing != "joint attack"
                    if blow and event.who == me.id and not me.profile.hero:
                        target = fight.fighters[event.whom]
                        around = [one for one in fight.fighters if target.opposes(one)]
                        assert sum(one.squares_to(target) == 1 for one in around) < 3
        assert joint_attacks or tactic == "smart"  # whose third Warrior stands back

    def test_with_the_setting_the_surprised_are_no_members(self):
        foes = [*trio()[:2], foe("C", at=(1, -1), member={"surprised": True})]
        scene = Scene(foes=foes, rules=self.ONLY_THE_READY)
        assert scene.pass_to("A").do("attack", 1).events("miss")

    def test_a_stunned_hero_takes_the_most_and_bloodwrath_counts_once(self):
        scene = self.gathered(foes=trio(member={"conditions": "Bloodwrath"}))
        scene.do("set condition", who="Hero", condition="Stunned")
        assert scene.do("joint attack", target="Hero").damage == 18 + 6

    def test_a_prone_member_provokes(self):
        scene = Scene(foes=trio(member={"conditions": "Prone"})).pass_to("A")
        assert scene.do("joint attack", 1, target="Hero").events("prompt")

    def test_it_can_stray_in_a_grapple(self):
        scene = (
            Scene(foes=[*trio(), foe("D", at=(-1, 0))]).do("grapple", 10, target="D").pass_to("A")
        )
        for _ in "AB":
            scene.do("joint attack", target="Hero").do("advance")
        assert (
            scene.do("joint attack", 2, 1, 1, 1, target="Hero").event("harm").who == scene["D"].id
        )

    def test_by_default_it_protects_only_heroes(self):
        party = [hero(), hero("B", at=(0, 1)), hero("C", at=(0, -1))]
        assert Scene(party).do("attack", 1).events("miss")
        assert "joint attack" in Scene(
            party, rules={"settings": {"Joint Attacks On": "everyone"}}
        ).refusal("attack")
        assert (
            Scene(foes=trio(), rules={"settings": {"Joint Attacks On": "nobody"}})
            .pass_to("A")
            .do("attack", 1)
        )


def test_a_fight_that_nobody_can_win_is_drawn_after_100_rounds():
    from fracas.lab.replay import replay

    scene = Scene(
        foes=foe(defense=99, attacks={"name": "Club", "to_hit": -9, "damage": "d4"}), order=None
    )
    fight = replay(scene.fight, 1, 1)
    assert (fight.over, fight.winner, fight.time) == (True, -1, 100)
