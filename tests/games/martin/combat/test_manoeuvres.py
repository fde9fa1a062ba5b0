"""Destroy, Disarm, Trip, Pushback and grappling. The plain hero has Power 3, the plain foe 2."""

import pytest

from tests.games.martin.scene import Scene, foe, hero

NO_PROMPT = {"prompt attack": "no"}
KEEP = {"keep the grapple": "yes"}


def with_upgrade(name):
    return hero(weapons=[{"name": "Club", "upgrades": [name]}])


def contest(scene, index=-1):
    event = scene.events("contest won", "contest lost")[index]
    return event.roll.total, event.against.total


class TestDestroy:
    def test_it_provokes_and_damages_the_weapon_at_minus_4(self):
        scene = Scene(foes=foe(defense=11)).do("destroy", 1, 10, 6)
        assert scene.events("prompt") and scene.swing == (10 + 5 - 4, 11)
        assert (scene["Foe"].health, scene["Foe"].arms[1].hit_points, scene["Hero"].left) == (
            100,
            10 - 9,
            128,
        )

    def test_10_points_ruin_it_for_good(self):
        scene = Scene(foes=foe(defense=11)).do("destroy", 10, 7, choose=NO_PROMPT).pass_to("Foe")
        assert scene["Foe"].held == 0
        assert scene.refusal("draw", weapon=1) == "the Club is ruined"

    def test_a_destructive_weapon_adds_1_to_both_rolls(self):
        scene = Scene(with_upgrade("Destructive")).do("destroy", 10, 1, choose=NO_PROMPT)
        assert (scene.swing[0], scene["Foe"].arms[1].hit_points) == (12, 10 - (1 + 3 + 1))

    def test_mighty_blow_trades_3_to_hit_for_6_damage_here_too(self):
        weak = hero(abilities={"Power": 0}, talents={"Mighty Blow": 1})
        scene = Scene(weak, foe(defense=5)).do("destroy", 10, 1, mighty_blow=1, choose=NO_PROMPT)
        assert (scene.swing[0], scene["Foe"].arms[1].hit_points) == (10 + 5 - 4 - 3, 10 - (1 + 6))

    def test_a_frail_weapon_has_5_hit_points(self):
        scene = Scene(
            with_upgrade("Frail"),
            foe(attacks={"name": "Club", "to_hit": 9, "damage": "d8+2"}),
            order=["Foe"],
        )
        assert scene.do("destroy", 10, 3, choose=NO_PROMPT | {"parry": "no"}).events(
            "weapon ruined"
        )


class TestDisarm:
    def test_two_opposed_rolls_send_the_weapon_a_pace_away(self):
        scene = Scene().do("disarm", 1, 6, 5, 5, 5)
        assert scene.events("prompt") and [contest(scene, 0), contest(scene, 1)] == [
            (11, 10),
            (5 + 3, 5 + 2),
        ]
        club = scene["Foe"].arms[1]
        assert (scene["Foe"].held, club.dropped, club.x, club.y) == (0, True, 2, 0)

    @pytest.mark.parametrize("dice", [(5, 5), (6, 5, 4, 5)])
    def test_a_tie_in_either_keeps_the_weapon(self, dice):
        assert Scene().do("disarm", *dice, choose=NO_PROMPT)["Foe"].held == 1

    def test_the_upgrade_adds_1(self):
        scene = Scene(with_upgrade("Disarm")).do("disarm", 5, 5, 4, 5, choose=NO_PROMPT)
        assert ([contest(scene, 0), contest(scene, 1)], scene["Foe"].held) == (
            [(11, 10), (8, 7)],
            0,
        )

    def test_a_shot_can_disarm_within_3_paces_at_minus_2(self):
        archer = hero(weapons=["Shortbow"])
        assert contest(Scene(archer, foe(at=(3, 0))).do("disarm", 5, 5)) == (5 + 6 - 2, 10)
        assert "only within 3 paces" in Scene(archer, foe(at=(4, 0))).refusal("disarm")

    def test_a_weapon_thrown_to_disarm_is_gone(self):
        assert Scene(hero(weapons=["Dagger"]), foe(at=(2, 0))).do("disarm", 1, 10)["Hero"].held == 0

    def test_the_stunned_do_not_resist(self):
        assert Scene(foes=foe(member={"conditions": "Stunned"})).do("disarm", 1, 1)["Foe"].held == 0

    def test_claws_need_no_drawing_and_deal_no_stun_damage(self):
        scene = Scene(foes={"enemy": "Wildcat Tyrant", "at": [1, 0]}, order=["Wildcat"])
        scene.do("attack", 10, 1, 6, using="unarmed")
        assert (scene.event("hit").thing, scene.damage) == ("Claws", (6 + 7) * 3 // 2)

    def test_fangs_cannot_be_knocked_away(self):
        assert "holds no weapon" in Scene(foes={"enemy": "Giant Adder", "at": [1, 0]}).refusal(
            "disarm"
        )


class TestTrip:
    def test_a_hit_and_then_power_against_grace(self):
        scene = Scene(foes=foe(power=9, other=1)).do("trip", 7, 4, 5)
        assert (contest(scene), scene["Foe"].prone, scene["Foe"].health) == (
            (4 + 3, 5 + 1),
            True,
            100,
        )
        assert not scene.events("prompt")

    @pytest.mark.parametrize("dice", [(6,), (7, 4, 5)])
    def test_failing_gives_the_target_a_prompt_attack(self, dice):
        scene = Scene().do("trip", *dice, 1)
        assert scene.event("prompt").who == scene["Foe"].id and not scene["Foe"].prone

    def test_other_adjacent_foes_get_one_either_way(self):
        scene = Scene(foes=[foe(), foe("Other", at=(0, 1))]).do("trip", 1, 7, 10, 1)
        assert scene.event("prompt").who == scene["Other"].id and scene["Foe"].prone

    def test_a_hooked_weapon_adds_1(self):
        scene = Scene(with_upgrade("Hooked")).do("trip", 6, 4, 5)
        assert (scene.swing[0], contest(scene), scene["Foe"].prone) == (12, (8, 7), True)


class TestPushback:
    def push(self, *dice, rows=None, behind=None, target=None):
        """Make a Pushback whose first two dice, 6 and 5, win by 2."""
        return Scene([hero(), *filter(None, [behind])], target, rows=rows).do("pushback", *dice)

    def test_two_paces_for_each_point_and_acrobatics_10_to_stay_up(self):
        scene = self.push(6, 5, 8)
        assert (scene.where("Foe"), scene["Foe"].prone, scene["Hero"].left) == ((5, 0), False, 128)
        assert self.push(6, 5, 7)["Foe"].prone

    def test_one_who_is_prone_already_has_no_footing_to_keep(self):
        assert self.push(6, 5, target=foe(member={"conditions": "Prone"})).where("Foe") == (5, 0)

    def test_a_push_that_goes_nowhere_counts_no_paces(self):
        assert self.push(6, 5, 3, rows=["..#"]).text[1] == "Foe is driven into something solid."

    def test_a_tie_moves_nobody(self):
        assert self.push(4, 5).where("Foe") == (1, 0)

    def test_it_goes_straight_back_on_a_diagonal(self):
        assert self.push(5, 5, 10, target=foe(at=(-1, 1))).where("Foe") == (-3, 3)

    def test_into_a_creature_both_fall(self):
        scene = self.push(6, 5, behind=hero("Ally", at=(4, 0)))
        assert (
            scene.where("Foe"),
            scene["Foe"].prone,
            scene["Ally"].prone,
            scene["Foe"].health,
        ) == ((3, 0), True, True, 100)

    def test_into_a_hedgehog_costs_a_d6(self):
        scene = self.push(6, 5, 4, behind=hero("Ally", at=(4, 0), species="Hedgehog"))
        assert (scene.script.rolled[-1], scene["Foe"].health, scene["Ally"].health) == (
            "d6",
            96,
            52,
        )

    @pytest.mark.parametrize("row", ["...#..", "...o..", "..."])
    def test_an_object_stops_it_for_a_d6(self, row):
        scene = self.push(6, 5, 3, rows=[row])
        assert (
            scene.where("Foe"),
            scene.script.rolled[-1],
            scene["Foe"].health,
            scene["Foe"].prone,
        ) == ((2, 0), "d6", 97, False)

    def test_a_drop_of_25_feet_is_2d6(self):
        scene = self.push(6, 5, 7, 3, 4, rows=["...P.."])
        assert (scene.where("Foe"), scene["Foe"].health, scene["Foe"].in_pit) == ((3, 0), 93, True)

    def test_athletics_10_catches_the_edge(self):
        scene = self.push(6, 5, 8, rows=["...P.."])
        assert (scene.where("Foe"), scene["Foe"].health, scene["Foe"].in_pit) == (
            (2, 0),
            100,
            False,
        )

    def test_a_squirrel_is_better_at_catching_it(self):
        scene = Scene(
            hero(at=(1, 0), species="Squirrel"), foe(at=(2, 0)), rows=["P.."], order=["Foe"]
        )
        assert scene.do("pushback", 10, 1, 3).event("test passed").roll.total == 3 + 3 + 4

    def test_a_pit_is_out_of_reach_until_climbed(self):
        scene = self.push(6, 5, 1, 1, 1, rows=["..P."]).do("move", to=[1, 0])
        assert scene.refusal("attack", length="1/4") == "Foe is not adjacent"
        assert scene.pass_to("Foe").do("climb out", 7)["Foe"].in_pit
        scene.pass_to("Foe").do("climb out", 8)
        assert (scene.where("Foe"), scene["Foe"].in_pit, scene["Foe"].prone) == (
            (3, 0),
            False,
            False,
        )


class TestGrapple:
    def grappling(self, heroes=None, foes=None):
        return Scene(heroes, foes).do("grapple", 10)

    def test_a_hit_starts_it_with_the_best_melee_expertise_and_no_damage(self):
        scene = Scene(hero(expertise={"Missile": 5, "Parry": 5, "Polearms": 3})).do("grapple", 6)
        assert (scene.swing, scene["Foe"].health) == ((6 + 3 + 3, 12), 100)
        assert scene["Hero"].grapple == scene["Foe"].grapple != 0
        assert Scene().do("grapple", 6)["Foe"].grapple == 0

    def test_all_in_it_lose_grace_and_cannot_move(self):
        scene = self.grappling()
        assert "in a grapple" in scene.refusal("move", to=[0, 1])
        assert scene.do("attack", 1, using="unarmed").swing[1] == 12 - 2
        assert scene.pass_to("Foe").do("attack", 1, using="unarmed").swing[1] == 15 - 3

    def test_grabbing_is_helped_by_flanking_and_hindered_by_lying_prone(self):
        party = [hero(member={"conditions": "Prone"}), hero("Ally", at=(2, 0))]
        scene = Scene(party).do("grapple", 1, 10)
        assert scene.events("prompt") and scene.swing[0] == 10 + 5 + 2 - 6

    def test_grapplers_cannot_shoot_or_attack_outsiders(self):
        scene = self.grappling(hero(weapons=["Dagger"]), [foe(), foe("Other", at=(0, 1))])
        assert scene.refusal("attack", using="ranged") == "nobody can shoot in a grapple"
        assert "Other is not in it" in scene.refusal("attack", target="Other")

    def test_grapplers_take_no_prompt_attacks_and_parry_only_with_small_weapons(self):
        scene = self.grappling(foes=[foe(), foe("Other", at=(0, 1))]).pass_to("Other")
        assert scene.do("attack", 10, 1).script.asked == []
        assert scene.do("move", to=[0, 3]).script.asked == []

    def test_only_small_weapons_can_be_used(self):
        assert self.grappling().refusal("attack") == "the Club is too large for a grapple"
        assert self.grappling(hero(weapons=["Dirk"])).do("attack", 1).events("miss")

    def test_a_pin_takes_the_turn_and_the_parry(self):
        knife = foe(parry=9, attacks={"name": "Dirk", "to_hit": 5, "damage": "d4"})
        scene = (
            Scene(hero(weapons=["Dirk"]), knife).do("grapple", 10, 1).do("pin", 5, 5, target="Foe")
        )
        assert scene.do("advance").event("loses turn").thing == "pinned"
        assert scene.do("advance", 10, 1, choose=KEEP).do("attack", 10, 1).script.asked == []

    def test_a_failed_pin_does_nothing(self):
        assert self.grappling().do("pin", 4, 5, target="Foe").pass_to("Foe").up == "Foe"

    def test_a_throw_ends_the_hold_and_leaves_it_prone_a_pace_away(self):
        scene = self.grappling().do("throw", 5, 5, target="Foe")
        assert (
            scene.where("Foe"),
            scene["Foe"].prone,
            scene["Foe"].grapple,
            scene["Hero"].grapple,
        ) == ((2, 0), True, 0, 0)

    def test_pins_and_throws_need_a_grapple(self):
        assert "not in a grapple" in Scene().refusal("pin", target="Foe")

    @pytest.mark.parametrize("dice, winner", [((6, 5), "Hero"), ((5, 5), "Foe")])
    @pytest.mark.parametrize("keep", ["yes", "no"])
    def test_each_round_the_winner_says_whether_it_lasts(self, dice, winner, keep):
        scene = self.grappling().pass_to("Hero", *dice, choose={"keep the grapple": keep})
        assert scene.event("grapple lasts", "grapple ends").who == scene[winner].id
        assert bool(scene["Hero"].grapple) == bool(scene["Foe"].grapple) == (keep == "yes")

    def test_winning_the_struggle_breaks_a_pin(self):
        scene = self.grappling().do("pin", 10, 1, target="Foe").pass_to("Foe", 1, 10, choose=KEEP)
        assert scene.fight.time == 2

    def test_a_third_can_join_and_it_goes_on_without_the_first(self):
        scene = self.grappling([hero(), hero("Ally", at=(2, 0))]).pass_to("Ally").do("grapple", 10)
        assert scene["Ally"].grapple == scene["Hero"].grapple
        scene.do("set health", who="Hero", health=0)
        assert (scene["Hero"].grapple, bool(scene["Foe"].grapple)) == (0, True)

    @pytest.mark.parametrize("face, victim", [(1, "Hero"), (2, "Foe")])
    def test_an_outsiders_roll_may_name_the_one_it_hits(self, face, victim):
        scene = self.grappling([hero(), hero("Ally", at=(2, 0))], foe(defense=15)).pass_to("Ally")
        assert scene.do("attack", face, 4).event("harm").who == scene[victim].id
        assert scene.do("attack", 3).events("miss")
