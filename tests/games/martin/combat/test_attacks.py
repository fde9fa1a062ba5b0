"""Attacks, parries, shots and harm."""

import pytest

from tests.games.martin.scene import Scene, foe, hero

NO_PROMPT = {"prompt attack": "no"}
NO_PARRY = {"parry": "no"}


def archer(**choices):
    return hero(weapons=["Shortbow"], **choices)


def shooting_foe(**more):
    return foe(at=(5, 0), attacks={"name": "Shortbow", "to_hit": 7, "damage": "d6"}, **more)


def test_an_attack_hits_by_reaching_defense_and_takes_a_half_action():
    scene = Scene()
    assert scene.do("attack", 6).swing == (6 + 5, 12) and scene["Foe"].health == 100
    assert scene.do("attack", 7, 4).swing == (12, 12) and scene["Foe"].health == 100 - (4 + 3)
    assert scene.up is None


def test_the_log_shows_the_sum():
    scene = Scene([hero(), hero("Ally", at=(2, 0))]).do("attack", 7, 4)
    assert scene.text == [
        "Hero hits Foe (Club): d10 7 + expertise 5 + accuracy 0 + flanking 2 = 14 "
        "against Defense 12.",
        "Foe takes 7 damage, and has 93 HP left: d8 4 + Power 3 = 7.",
    ]


def test_no_roll_hits_or_misses_by_itself():
    assert Scene(foes=foe(defense=16)).do("attack", 10).events("miss")
    assert Scene(foes=foe(defense=6)).do("attack", 1, 1).events("hit")


def test_melee_reaches_the_eight_adjacent_squares():
    assert Scene(foes=foe(at=(1, 1))).do("attack", 1).events("miss")
    assert Scene(foes=foe(at=(2, 0))).refusal("attack") == "Foe is not adjacent"


def test_two_walls_corner_to_corner_part_diagonal_neighbours():
    assert Scene(foes=foe(at=(1, 1)), rows=[".#", "#."]).refusal("attack") == "Foe is not adjacent"


def test_a_turn_is_any_mix_of_fractions():
    scene = Scene(foes=foe(at=(6, 0)))
    scene.do("move", to=[3, 0]).do("move", to=[4, 0]).do("move", to=[5, 0])
    assert scene["Hero"].left == 128
    scene.do("attack", 1)
    assert scene.up is None


def test_an_action_needs_the_time():
    scene = Scene(foes=foe(at=(8, 0))).do("move", to=[6, 0]).do("move", to=[7, 0])
    assert scene.refusal("attack") == "it takes 1/2 of an action, and Hero has 3/8 left"


class TestParry:
    def test_reaching_the_attacks_total_cancels_the_hit(self):
        assert Scene(order=["Foe"]).do("attack", 10, 10)["Hero"].health == 52  # 15 against 15
        assert Scene(order=["Foe"]).do("attack", 10, 9, 1)["Hero"].health == 49

    def test_it_uses_the_weapons_parry_and_not_its_accuracy(self):
        scene = Scene(hero(weapons=["Claymore"]), order=["Foe"]).do("attack", 10, 8)
        assert scene.event("parried").roll.total == 8 + 5 + 2

    def test_once_a_round(self):
        scene = Scene(order=["Foe"]).do("attack", 10, 10)
        assert scene.do("attack", 10, 1).script.asked == []
        assert scene.pass_to("Foe").do("attack", 10, 10).events("parried")

    def test_declining_keeps_it_for_later(self):
        scene = Scene(order=["Foe"]).do("attack", 10, 1, choose=NO_PARRY)
        assert scene.do("attack", 10, 10).events("parried")

    def test_a_shot_cannot_be_parried(self):
        assert (
            "parry"
            not in Scene(foes=shooting_foe(), order=["Foe"]).do("attack", 10, 1).script.asked
        )

    @pytest.mark.parametrize(
        "defender", [hero(weapons=[]), archer(), hero(member={"surprised": True})]
    )
    def test_not_with_bare_paws_or_a_bow_or_while_surprised(self, defender):
        assert Scene(defender, order=["Foe"]).do("attack", 10, 1).script.asked == []


class TestQuickAttack:
    @pytest.mark.parametrize(
        "length, count, penalty", [("1/4", 4, -4), ("1/8", 8, -5), ("1/16", 16, -6)]
    )
    def test_each_length(self, length, count, penalty):
        scene = Scene()
        for _ in range(count):
            assert scene.do("attack", 1, length=length).swing[0] == 1 + 5 + penalty
        assert scene.up is None

    ONLY_QUICK_PAIRS = {"settings": {"Two Attacks a Round": "quick"}}

    def test_two_half_action_attacks_take_no_penalty(self):
        scene = Scene(hero(weapons=["Bastard Sword"]))
        assert [scene.do("attack", 1).swing[0] for _ in range(2)] == [1 + 6, 1 + 6]

    def test_with_the_setting_two_bastard_sword_attacks_are_both_at_minus_5(self):
        def swordsman():
            return Scene(hero(weapons=["Bastard Sword"]), rules=self.ONLY_QUICK_PAIRS)

        scene = swordsman().do("attack", 1)
        assert scene.swing[0] == 1 + 6
        assert scene.refusal("attack") == "to attack twice in a round, both attacks must be quick"
        scene = swordsman()
        assert [scene.do("attack", 1, length="1/4").swing[0] for _ in range(2)] == [1 + 6 - 5] * 2

    @pytest.mark.parametrize("tactic", ["basic", "smart"])
    def test_with_the_setting_tactics_make_one_half_action_attack(self, tactic):
        swordsman, tough = hero(weapons=["Bastard Sword"]), foe(defense=13)
        scene = Scene(swordsman, tough, rules=self.ONLY_QUICK_PAIRS, tactic=tactic)
        assert scene.verbs().count("attack") == 1

    def test_the_books_bastard_sword_is_at_minus_5(self):
        assert (
            Scene(hero(weapons=["Bastard Sword"])).do("attack", 1, length="1/4").swing[0]
            == 1 + 6 - 5
        )

    def test_speed_matters_only_when_quick(self):
        assert Scene(hero(weapons=["Claymore"])).do("attack", 1).swing[0] == 1 + 4

    def test_speed_cancels_the_penalty_but_gives_no_bonus(self):
        assert Scene().do("attack", 1, length="1/4", using="unarmed").swing[0] == 1 + 3
        scene = Scene(rules={"settings": {"Speed Can Help": "yes"}})
        assert scene.do("attack", 1, length="1/4", using="unarmed").swing[0] == 1 + 3 - 4 + 5

    def test_the_first_attack_sets_the_length_for_the_turn(self):
        scene = Scene().do("attack", 1)
        assert "declared at 1/2" in scene.refusal("attack", length="1/4")
        assert scene.pass_to("Hero").do("attack", 1, length="1/4").events("miss")

    def test_a_prompt_attack_is_not_hurried(self):
        scene = Scene().do("attack", 1, length="1/16").pass_to("Foe").do("move", 1, to=[3, 0])
        assert scene.swing[0] == 6

    def test_halving_stops_where_the_setting_says(self):
        assert (
            Scene().refusal("attack", length="1/32")
            == "the shortest attack takes 1/16 of an action"
        )
        scene = Scene(rules={"settings": {"Shortest Attack": "1/32"}})
        assert scene.do("attack", 1, length="1/32").swing[0] == 1 + 5 - 7


class TestTwoWeapons:
    @pytest.mark.parametrize(
        "weapon, bonus",
        [
            ("Dirk", 1),
            ("Scimitar", 2),
            ("Mace", 3),
            ("Lance", 4),
            ("Axe", 5),
            ({"name": "Axe", "upgrades": ["Damage Plus"]}, 6),
        ],
    )
    def test_the_off_paw_die_adds_damage(self, weapon, bonus):
        assert Scene(hero(off_paw=weapon)).do("attack", 10, 4, dual=True).damage == 4 + 3 + bonus

    def test_without_the_talent_it_cannot_be_hurried(self):
        assert "takes a whole action" in Scene(hero(off_paw="Dirk")).refusal(
            "attack", dual=True, length="1/2"
        )

    def test_parries_gain_1(self):
        scene = Scene(hero(off_paw="Cutlass"), order=["Foe"]).do("attack", 10, 9)
        assert scene.event("parried").roll.total == 9 + 5 + 1

    def test_it_needs_a_second_weapon(self):
        assert "a melee weapon in each paw" in Scene().refusal("attack", dual=True)


class TestFlanking:
    def test_both_allies_gain_2(self):
        scene = Scene([hero(), hero("Ally", at=(1, 1))])
        assert scene.do("attack", 1).swing[0] == 8
        assert scene.pass_to("Ally").do("attack", 1).swing[0] == 8

    @pytest.mark.parametrize("ally", [{"at": (3, 0)}, {"at": (2, 0), "member": {"wounds": 52}}])
    def test_the_ally_must_be_up_and_adjacent(self, ally):
        assert Scene([hero(), hero("Ally", **ally)]).do("attack", 1).swing[0] == 6

    def test_a_distant_shooter_is_not_flanking(self):
        scene = Scene([archer(at=(-4, 0)), hero("Ally"), hero("Other", at=(2, 0))])
        assert scene.do("attack", 1).swing[0] == 1 + 6


class TestAid:
    def test_a_roll_of_5_gives_3_on_the_allys_next_attack(self):
        clumsy = hero("Helper", at=(0, 1), abilities={"Coordination": 0}, expertise={})
        scene = Scene([clumsy, hero(at=(0, 0))], foe(at=(1, -1)))
        scene.do("aid", 4, target="Hero").do("aid", 5, target="Hero").pass_to("Hero")
        assert scene.do("attack", 1).swing[0] == 1 + 5 + 3
        assert scene.do("attack", 1).swing[0] == 6

    def test_it_stacks(self):
        scene = (
            Scene([hero("Helper", at=(-1, 0)), hero()])
            .do("aid", 1, target="Hero")
            .do("aid", 1, target="Hero")
        )
        assert scene.up is None
        assert scene.pass_to("Hero").do("attack", 1, 1).swing[0] == 1 + 5 + 6

    def test_it_needs_an_adjacent_ally(self):
        scene = Scene([hero(), hero("Ally", at=(-2, 0))])
        assert scene.refusal("aid", target="Ally") == "Ally is not adjacent"
        assert "not an ally" in scene.refusal("aid", target="Foe")


class TestAim:
    def test_it_takes_a_quarter_and_does_not_stack(self):
        scene = Scene(archer(), foe(at=(5, 0))).do("aim", target="Foe")
        assert scene["Hero"].left == 192
        assert "lined up already" in scene.refusal("aim", target="Foe")

    def test_it_lasts_until_the_target_moves(self):
        scene = Scene(archer(), foe(at=(5, 0))).do("aim", target="Foe").pass_to("Hero")
        assert scene.do("attack", 1).swing[0] == 1 + 6 + 2
        scene.do("aim", target="Foe").pass_to("Foe").do("move", to=[6, 0]).do("move", to=[5, 0])
        assert scene.pass_to("Hero").do("attack", 1).swing[0] == 7

    def test_it_is_for_one_target_and_for_shots(self):
        scene = Scene(archer(), [foe(at=(5, 0)), foe("Other", at=(5, 1))]).do("aim", target="Foe")
        assert scene.do("attack", 1, target="Other").swing[0] == 7
        assert Scene().refusal("aim", target="Foe") == "aiming needs a ranged weapon in paw"


@pytest.mark.parametrize(
    "paces, penalty", [(12, 0), (13, -2), (15, -2), (16, -3), (19, -3), (20, -4)]
)
def test_far_shot(paces, penalty):
    assert Scene(archer(), foe(at=(paces, 0))).do("attack", 1).swing[0] == 1 + 6 + penalty


class TestCover:
    @pytest.mark.parametrize(
        "grade, defense, attack, resistance", [("1", 2, -1, 1), ("2", 3, -2, 2), ("3", 4, -3, 3)]
    )
    def test_each_grade(self, grade, defense, attack, resistance):
        scene = Scene(archer(), shooting_foe(), rows=[f"....{grade}."]).do("attack", 10, 6)
        assert (scene.swing, scene.damage) == ((16, 12 + defense), 6 + 3 - resistance)
        assert scene.pass_to("Foe").do("attack", 1).swing == (1 + 7 + attack, 15)

    def test_it_must_lie_towards_the_shooter_or_be_stood_in(self):
        assert Scene(archer(), foe(at=(5, 0)), rows=["......2"]).do("attack", 1).swing[1] == 12
        assert Scene(archer(), foe(at=(5, 0)), rows=[".....2."]).do("attack", 1).swing[1] == 15

    def test_total_cover_stops_shots_both_ways(self):
        scene = Scene(archer(), shooting_foe(), rows=["....4."])
        assert (
            scene.refusal("attack")
            == scene.pass_to("Foe").refusal("attack")
            == "total cover blocks the shot"
        )

    def test_melee_ignores_it(self):
        scene = Scene(rows=["33"]).do("attack", 7, 4)
        assert (scene.swing, scene.damage) == ((12, 12), 7)

    def test_a_wall_stops_a_shot(self):
        assert (
            Scene(archer(), foe(at=(4, 0)), rows=["..#..", "....."]).refusal("attack")
            == "a wall hides Foe"
        )


class TestDodge:
    def shot(self, *dice, skills=(), way="north", rows=None):
        scene = Scene(hero(skills=dict(skills)), shooting_foe(), order=["Foe"], rows=rows)
        return scene.do("attack", *dice, choose={"dodge": "yes", "dodge which way": way})

    @pytest.mark.parametrize("skill", ["Athletics", "Acrobatics"])
    def test_the_roll_replaces_defense_and_moves_the_dodger(self, skill):
        scene = self.shot(10, 10, 3, skills={skill: 5})
        assert scene.swing == (17, 10 + 8)
        assert scene.script.rolled == ["d10", "d10", "d4"]
        assert (scene.where("Hero"), scene["Hero"].prone) == ((0, -3), False)

    def test_a_failed_dodge_is_hit_moves_and_falls(self):
        scene = self.shot(5, 1, 6, 2, way="west")
        assert scene.swing == (8, 8)
        assert (scene["Hero"].health, scene.where("Hero"), scene["Hero"].prone) == (
            46,
            (-2, 0),
            True,
        )

    def test_it_costs_a_quarter_of_the_next_turn_only(self):
        scene = self.shot(10, 1, 1)
        assert scene.pass_to("Hero")["Hero"].left == 192
        assert scene.pass_to("Hero")["Hero"].left == 256

    def test_it_stops_at_a_wall(self):
        assert self.shot(10, 1, 4, way="east", rows=["..P..."]).where("Hero") == (1, 0)

    def test_four_a_turn_at_most(self):
        scene = Scene(foes=shooting_foe(), order=["Foe"])
        for _ in range(4):
            scene.do("attack", 10, 1, 1, length="1/8", choose={"dodge": "yes"})
        assert scene.do("attack", 1, length="1/8").script.asked == []

    @pytest.mark.parametrize("condition", ["Prone", "Surprised"])
    def test_not_while_prone_or_surprised(self, condition):
        scene = Scene(hero(member={"conditions": condition}), shooting_foe(), order=["Foe"])
        assert scene.do("attack", 1).script.asked == []

    def test_melee_cannot_be_dodged(self):
        assert Scene(order=["Foe"]).do("attack", 1).script.asked == []


class TestPromptAttack:
    def test_an_adjacent_shot_provokes_before_it_is_loosed(self):
        scene = Scene(archer()).do("attack", 10, 8, 1)
        assert [event.kind for event in scene.fight.log] == ["prompt", "hit", "harm", "miss"]
        assert scene["Hero"].health == 42

    def test_the_log_says_what_provoked_it(self):
        prompt, _, shot = Scene(hero(weapons=["Sling"])).do("attack", 1, 1, using="ranged").text
        assert prompt == "Hero shoots at close quarters, and Foe takes a prompt attack."
        assert shot.startswith("Hero misses Foe (Sling, ranged):")

    def test_a_shooter_who_is_felled_never_shoots(self):
        scene = Scene(archer(member={"wounds": 51})).do("attack", 10, 1)
        assert (scene["Hero"].down, scene["Foe"].health) == (True, 100)

    def test_two_a_round(self):
        scene = Scene(archer(), foe(defense=30))
        for expected in (1, 1, 0):
            assert (
                len(scene.do("attack", *[1] * (1 + expected), length="1/4").events("prompt"))
                == expected
            )
        assert scene.pass_to("Hero").do("attack", 1, 1).events("prompt")

    def test_it_can_be_declined_or_made_mighty(self):
        scene = Scene(archer(abilities={"Grace": 0}), foe(talents={"Mighty Blow": 1}))
        assert not scene.do("attack", 1, choose=NO_PROMPT).events("prompt")
        assert (
            scene.do("attack", 10, 1, 1, choose={"prompt attack": "Mighty Blow 1"}).damage
            == 1 + 2 + 6
        )


class TestFeint:
    def test_winning_takes_4_off_defense_for_the_next_action_only(self):
        scene = Scene(hero(skills={"Convince": 2}), foe(skills={"Discern Lies": 4})).do(
            "feint", 5, 5
        )
        assert (
            scene.event("contest won").roll.total,
            scene.event("contest won").against.total,
        ) == (10, 9)
        assert scene["Hero"].left == 128
        assert scene.do("attack", 1, length="1/4").swing[1] == 8
        assert scene.do("attack", 1, length="1/4").swing[1] == 12

    def test_a_tie_goes_to_the_defender(self):
        assert Scene().do("feint", 5, 6).do("attack", 1).swing[1] == 12

    def test_it_helps_nobody_else_and_waits_for_the_next_turn(self):
        scene = Scene([hero(at=(-3, 0)), hero("Ally")]).do("feint", 10, 1)
        assert scene.pass_to("Ally").do("attack", 1).swing[1] == 12
        assert scene["Hero"].feinted == scene["Foe"].id
        assert scene.pass_to("Hero").do("move", to=[-2, 0])["Hero"].feinted == -1


class TestHealth:
    @pytest.mark.parametrize(
        "wounds, penalty", [(18, 0), (19, -1), (33, -1), (34, -3), (44, -3), (45, -5), (51, -5)]
    )
    def test_levels_of_19_15_11_and_7_weigh_on_d10_rolls_but_not_damage(self, wounds, penalty):
        scene = Scene(hero(member={"wounds": wounds}), foe(defense=1), order=None).do(
            "advance", 10, 1
        )
        assert scene["Hero"].initiative == 10 + 6 + penalty
        scene.do("attack", 10, 4)
        assert (scene.swing[0], scene.damage) == (15 + penalty, 7)

    def test_at_0_a_hero_is_unconscious_and_wakes_when_healed(self):
        scene = Scene([hero(member={"wounds": 50}), hero("Ally", at=(9, 9))], order=["Foe"])
        scene.do("attack", 10, 8, choose=NO_PARRY)
        me = scene["Hero"]
        assert (me.health, me.down, me.dead, me.taken, scene.fight.over) == (
            0,
            True,
            False,
            2,
            False,
        )
        scene.do("heal", who="Hero", amount=8)
        assert (me.down, me.prone, me.penalty) == (False, True, -3)

    def test_the_last_side_standing_wins(self):
        scene = Scene(foes=foe(hit_points=4)).do("attack", 10, 1)
        assert (scene.fight.over, scene.fight.winner) == (True, 0)


class TestStunDamage:
    def punch(self, scene, *dice):
        return scene.do("attack", 10, *dice, using="unarmed")

    def test_it_costs_hit_points_and_a_test_against_the_damage(self):
        scene = self.punch(Scene(), 4, 5)  # 7 damage; d10 5 + Stamina 2
        assert (scene["Foe"].health, scene["Foe"].dazed) == (93, False)

    def test_failing_gives_minus_2_for_the_fight(self):
        scene = self.punch(Scene(hero(abilities={"Grace": 0})), 4, 4).pass_to("Foe")
        scene.do("attack", 10, 3, choose=NO_PARRY)
        assert (scene.swing[0], scene.damage) == (10 + 5 - 2, 3 + 2)

    def test_a_second_failure_knocks_out(self):
        scene = self.punch(self.punch(Scene(), 4, 4), 4, 6, 3)
        assert (scene["Foe"].knocked_out, scene["Foe"].down, scene.fight.over) == (
            (3 + 1) * 12,
            True,
            True,
        )

    def test_so_does_failing_by_5(self):
        strong = hero(abilities={"Power": 4})
        assert not self.punch(Scene(strong), 4, 2)["Foe"].down  # 4 against 8
        assert self.punch(Scene(strong), 4, 1, 1)["Foe"].knocked_out == 24

    def test_the_test_is_against_damage_after_resistance(self):
        assert self.punch(Scene(foes=foe(resistance=4)), 4, 1).event("stun resisted").amount == 3


class TestStunned:
    def test_every_attack_hits_for_the_most_with_no_roll_or_parry(self):
        scene = Scene(hero(member={"conditions": "Stunned"}, abilities={"Grace": 5}), order=["Foe"])
        assert scene.do("attack").damage == 8 + 2

    def test_the_unconscious_count_as_stunned(self):
        foes = [foe(member={"conditions": "Unconscious"}), foe("Far", at=(9, 9))]
        assert Scene(foes=foes).do("attack").damage == 8 + 3

    def test_it_loses_as_many_turns_as_the_gm_says(self):
        scene = Scene().do("set condition", who="Foe", condition="Stunned", turns=2)
        scene.do("move", to=[-2, 0])  # and takes no prompt attack
        assert scene.pass_to("Foe").fight.time == 3


class TestKillingBlow:
    def test_a_helpless_neighbour_dies_with_no_roll_for_a_whole_action(self):
        scene = Scene(foes=[foe(member={"conditions": "Stunned"}), foe("Far", at=(9, 9))])
        scene.do("killing blow", target="Foe")
        assert (scene["Foe"].dead, scene["Foe"].health, scene.up) == (True, 0, None)

    def test_it_provokes_and_can_be_stopped(self):
        scene = Scene(
            [hero(member={"wounds": 52}), hero("Ally", at=(2, 0))], foe(hit_points=4), order=["Foe"]
        )
        scene.do("killing blow", 10, 1, target="Hero")
        assert (scene["Foe"].down, scene["Hero"].dead) == (True, False)

    def test_the_target_must_be_helpless_and_adjacent(self):
        assert "can still put up a defense" in Scene().refusal("killing blow", target="Foe")
        far = Scene(foes=foe(at=(2, 0), member={"conditions": "Stunned"}))
        assert far.refusal("killing blow", target="Foe") == "Foe is not adjacent"


class TestBloodwrath:
    def test_6_more_damage_and_resistance_4_on_top_of_armor(self):
        scene = Scene(hero(armor="Leather Jacket", member={"conditions": "Bloodwrath"}))
        assert scene.do("attack", 10, 4).damage == 4 + 3 + 6
        assert scene.pass_to("Foe").do("attack", 10, 8, choose=NO_PARRY).damage == 10 - 4 - 1

    @pytest.mark.parametrize("tactic", ["basic", "smart"])
    def test_only_the_closest_beast_can_be_attacked_even_a_friend(self, tactic):
        raging = hero(weapons=["Sling"], member={"conditions": "Bloodwrath"})
        scene = Scene([raging, hero("Ally", at=(0, 2))], foe(at=(3, 0)), tactic=tactic)
        assert "only the closest beast" in scene.refusal("attack", target="Foe")
        assert scene.advice()["target"] == scene["Ally"].id

    def test_a_foe_who_is_just_as_close_comes_before_a_friend(self):
        scene = Scene([hero(member={"conditions": "Bloodwrath"}), hero("Ally", at=(0, 1))])
        assert scene.advice()["target"] == scene["Foe"].id


class TestSurprise:
    def test_the_first_turn_and_grace_are_lost_for_a_round(self):
        scene = Scene(hero(member={"surprised": True}))
        assert scene.events("loses turn") and scene.up is None
        assert scene.pass_to("Foe").do("attack", 1).swing[1] == 12
        assert scene.pass_to("Hero").fight.time == 2
        assert scene.pass_to("Foe").do("attack", 1).swing[1] == 15

    def test_prompt_attacks_are_still_allowed(self):
        assert (
            Scene(foes=foe(member={"surprised": True})).do("move", 1, to=[-2, 0]).events("prompt")
        )

    def test_an_enemy_loses_its_other_figure(self):
        assert Scene(foes=foe(member={"surprised": True})).do("attack", 1).swing[1] == 12 - 2


class TestChoiceOfWeapon:
    BEAST = [
        {"name": "Claws", "to_hit": 5, "damage": "d4", "natural": True},
        {"name": "Teeth", "to_hit": 9, "damage": "d10+3", "natural": True},
    ]

    def test_a_dirk_in_the_off_paw_can_be_used_in_a_grapple(self):
        scene = Scene(hero(off_paw="Dirk"), tactic="smart", foes=foe(power=9)).do("grapple", 10)
        assert scene.advice()["weapon"] == 2
        assert "Attack Foe: Dirk" in [one.label for one in scene.game.offers(scene.fight)]
        assert scene.do("attack", 10, 4, weapon=2).damage == 4 + 3

    def test_a_large_off_paw_weapon_adds_nothing_in_a_grapple(self):
        pair = hero(weapons=["Dirk"], off_paw="Axe", talents={"Dual Weapon Fighting": 1})
        scene = Scene(pair).do("grapple", 10)
        assert scene.refusal("attack", dual=True) == "the Axe is too large for a grapple"
        assert scene.do("attack", 10, 4).damage == 4 + 3

    def test_a_dagger_can_be_aimed_and_thrown_from_the_off_paw(self):
        scene = Scene(hero(off_paw="Dagger"), foe(at=(3, 0))).do("aim", target="Foe")
        assert scene.do("attack", 1, using="ranged").swing[0] == 1 + 6 + 2
        assert (scene["Hero"].held, scene["Hero"].off_paw) == (1, 0)

    def test_one_that_is_put_away_must_be_drawn(self):
        scene = Scene(hero(weapons=["Club", "Spear"]))
        assert scene.refusal("attack", weapon=2) == "the Spear must be drawn first"
        assert scene.refusal("attack", weapon=1, using="ranged") == "the Club is no ranged weapon"

    def test_of_several_alike_the_one_in_paw_is_meant(self):
        scene = Scene(hero(weapons=["Javelin", "Javelin"]), foe(at=(3, 0)))
        scene.do("attack", 1, length="1/4").do("draw", weapon=2).do("attack", 1, weapon=1)
        assert scene["Hero"].arms[2].dropped

    def test_no_natural_weapon_is_drawn_or_stowed(self):
        scene = Scene(foes=foe(attacks=self.BEAST), order=["Foe"], tactic="smart")
        assert "no need to draw" in scene.refusal("draw", weapon=1)
        assert (scene.advice()["do"], scene.advice()["weapon"]) == ("attack", 1)
        assert scene.do("attack", 1, weapon=1).swing[0] == 1 + 9

    def test_a_beast_that_spits_can_still_take_up_a_spear(self):
        spit = {"name": "Spit", "to_hit": 5, "damage": "d4", "range": 5, "natural": True}
        spear = {"name": "Spear", "to_hit": 12, "damage": "d8+4"}
        scene = Scene(foes=foe(attacks=[spit, spear]), order=["Foe"], tactic="smart")
        assert scene.verbs()[:2] == ["draw", "attack"]
