"""Moving, charging, being prone, and handling weapons."""

import pytest

from tests.games.martin.scene import Scene, foe, hero

FAR = foe(at=(50, 0))
NO_PROMPT = {"prompt attack": "no"}


class TestMove:
    @pytest.mark.parametrize(
        "paces, time", [(1, 32), (2, 64), (3, 128), (5, 128), (6, 256), (10, 256)]
    )
    def test_what_each_fraction_covers_at_speed_5(self, paces, time):
        scene = Scene(hero(abilities={"Grace": 2}), FAR).do("move", to=[paces, paces])
        assert (scene.where("Hero"), scene["Hero"].left) == ((paces, paces), 256 - time)

    def test_never_more_than_twice_speed_in_a_turn(self):
        scene = Scene(hero(abilities={"Grace": 0}), FAR)
        for x in range(1, 7):
            scene.do("move", to=[x, 0])
        assert scene.refusal("move", to=[7, 0]) == "Hero can move at most 6 paces in a turn"

    def test_moves_in_a_row_count_as_one_action(self):
        scene = (
            Scene(foes=foe(at=(5, 0))).do("move", to=[3, 0]).do("move", to=[4, 0]).do("attack", 1)
        )
        assert scene.do("end turn").fight.actions == 2

    def test_leaving_a_foes_reach_provokes_but_circling_does_not(self):
        scene = Scene().do("move", to=[0, 1])
        assert scene.do("move", 1, to=[-1, 1]).events("prompt")
        assert (
            not Scene(rules={"settings": {"Leaving Provokes": "no"}})
            .do("move", to=[-2, 0])
            .events("prompt")
        )

    def test_running_past_a_foe_provokes(self):
        scene = Scene(foes=foe(at=(3, 1))).do("move", 1, to=[6, 0])
        assert (scene.event("prompt").who, scene.where("Hero")) == (scene["Foe"].id, (6, 0))

    def test_one_who_is_felled_stops_there(self):
        scene = Scene(hero(member={"wounds": 51}), foe(at=(3, 1))).do("move", 10, 1, 1, to=[6, 0])
        assert scene.where("Hero") == (4, 0)

    def test_walls_are_walked_round(self):
        scene = Scene(foes=foe(at=(6, 0)), rows=[".#.....", ".#.....", "......."]).do(
            "move", to=[2, 0]
        )
        assert scene.event("moves").amount == 4

    def test_allies_are_passed_through_but_foes_are_not(self):
        corridor = ["........."]
        assert Scene([hero(), hero("Ally", at=(1, 0))], foe(at=(8, 0)), rows=corridor).do(
            "move", to=[2, 0]
        )
        assert (
            Scene(rows=corridor).refusal("move", to=[2, 0]) == "Hero has no way to column 2, row 0"
        )
        assert (
            Scene(rows=corridor).refusal("move", to=[2, 0], via=[[1, 0]])
            == "Hero cannot step from column 0, row 0 to column 1, row 0"
        )

    def test_the_fallen_are_in_nobodys_way_and_wake_beside_their_square(self):
        scene = Scene([hero(), hero("Ally", at=(1, 0), member={"wounds": 52})], FAR).do(
            "move", to=[1, 0]
        )
        scene.do("heal", who="Ally", amount=1)
        assert scene["Ally"].squares_to(scene["Hero"]) == 1

    @pytest.mark.parametrize(
        "square, reason",
        [
            ([1, 0], "column 1, row 0 is a wall"),
            ([0, 1], "column 0, row 1 is a drop"),
            ([2, 1], "Foe is already at column 2, row 1"),
            ([3, 0], "off the map"),
        ],
    )
    def test_squares_that_cannot_be_stood_on(self, square, reason):
        assert reason in Scene(foes=foe(at=(2, 1)), rows=[".#.", "P.."]).refusal("move", to=square)


class TestCharge:
    def test_twice_speed_at_minus_2_for_6_more_damage(self):
        scene = Scene(foes=foe(at=(13, 0))).do("charge", 9, 4)
        assert (scene.swing, scene.damage) == ((9 + 5 - 2, 12), 4 + 3 + 6)
        assert (scene.where("Hero"), scene.up) == ((12, 0), None)

    def test_mighty_blow_and_a_second_weapon_can_go_into_it(self):
        gifted = hero(off_paw="Dirk", talents={"Mighty Blow": 1, "Dual Weapon Fighting": 1})
        scene = Scene(gifted, foe(at=(4, 0), defense=5)).do("charge", 10, 4, mighty_blow=1)
        assert (scene.swing[0], scene.damage) == (15 - 2 - 3, 4 + 3 + 6 + 6 + 1 + 1)

    def test_defense_is_1_lower_until_the_next_turn(self):
        scene = Scene(foes=foe(at=(4, 0)), order=["Foe"]).pass_to("Hero").do("charge", 1)
        assert scene.pass_to("Foe").do("attack", 1).swing[1] == 14
        assert scene.pass_to("Foe").do("attack", 1).swing[1] == 15

    def test_it_needs_a_run_and_the_whole_action(self):
        assert "too close" in Scene().refusal("charge")
        assert "at most 12 paces" in Scene(foes=foe(at=(14, 0))).refusal("charge")
        assert "takes a whole action" in Scene(foes=foe(at=(6, 0))).do("move", to=[1, 0]).refusal(
            "charge"
        )

    @pytest.mark.parametrize("between", ["#", "P", "ally"])
    def test_it_needs_a_clear_straight_line(self, between):
        heroes = [hero(), hero("Ally", at=(2, 0) if between == "ally" else (0, 1))]
        scene = Scene(heroes, foe(at=(4, 0)), rows=[f"..{between.replace('ally', '.')}..", "....."])
        assert scene.refusal("charge") == "there is no clear, straight line to Foe"

    def test_those_passed_get_prompt_attacks(self):
        scene = Scene(
            foes=[foe(at=(8, 0)), foe("Bystander", at=(3, 1))],
            rules={"settings": {"Leaving Provokes": "no"}},
        )
        assert scene.do("charge", 1, 1).event("prompt").who == scene["Bystander"].id

    def test_an_obstacle_takes_a_test_or_ends_the_turn(self):
        def charge(*dice):
            return Scene(hero(skills={"Acrobatics": 2}), foe(at=(5, 0)), rows=["..o..."]).do(
                "charge", *dice
            )

        assert charge(5, 1).where("Hero") == (4, 0)
        stopped = charge(4)
        assert (stopped.where("Hero"), stopped.up) == ((1, 0), None)


class TestProne:
    def prone(self, foes=None, **choices):
        return Scene(hero(member={"conditions": "Prone"}, **choices), foes)

    def test_melee_is_at_minus_6_and_provokes(self):
        scene = self.prone().do("attack", 1, 10)
        assert scene.events("prompt") and scene.swing[0] == 10 + 5 - 6

    def test_shots_are_at_plus_4(self):
        scene = Scene(hero(weapons=["Shortbow"]), foe(at=(5, 0))).do("lie down")
        assert scene.do("attack", 1).swing[0] == 1 + 6 + 4

    def test_defense_is_unchanged_and_there_is_no_crawling(self):
        scene = self.prone()
        assert scene.refusal("move", to=[0, 1]) == "Hero must get up first"
        assert scene.pass_to("Foe").do("attack", 1).swing == (6, 15)

    def test_rising_takes_the_whole_action_and_provokes(self):
        scene = self.prone().do("rise", 1)
        assert scene.events("prompt") and (scene["Hero"].prone, scene.up) == (False, None)

    def test_acrobatics_at_14_makes_it_a_safe_half(self):
        scene = self.prone(skills={"Acrobatics": 3}).do("rise", 8, nimbly=True)
        assert not scene.events("prompt") and (scene["Hero"].prone, scene["Hero"].left) == (
            False,
            128,
        )

    def test_failing_that_test_means_the_slow_way(self):
        scene = self.prone(skills={"Acrobatics": 3}).do("rise", 7, 1, nimbly=True)
        assert scene.events("prompt") and (scene["Hero"].prone, scene.up) == (False, None)

    def test_with_half_the_turn_gone_failing_leaves_it_down(self):
        assert (
            self.prone().do("attack", 1, choose=NO_PROMPT).do("rise", 1, nimbly=True)["Hero"].prone
        )


class TestReadying:
    def test_stowing_and_drawing_take_a_quarter_each(self):
        scene = Scene(hero(weapons=["Club", "Spear"]))
        assert "must be stowed or dropped first" in scene.refusal("draw", weapon=2)
        scene.do("stow", weapon=1).do("draw", weapon=2)
        assert scene.do("attack", 1).event("miss").thing == "Spear" and scene.up is None

    def test_dropping_is_free_and_picking_up_takes_a_half_and_provokes(self):
        scene = Scene().do("drop", weapon=1)
        assert "no longer has the Club" in scene.refusal("draw", weapon=1)
        scene.do("pick up", 1, weapon=1)
        assert scene.events("prompt") and (scene["Hero"].held, scene["Hero"].left) == (1, 128)

    def test_a_thrown_weapon_lands_at_its_target(self):
        scene = Scene(hero(weapons=["Javelin"]), foe(at=(4, 0))).do("attack", 1)
        assert "no ranged weapon" in scene.refusal("attack", using="ranged")
        assert (
            scene.refusal("pick up", weapon=1)
            == "the Javelin lies out of reach, at column 4, row 0"
        )

    def test_stones_never_run_out(self):
        assert (
            Scene(hero(weapons=["Sling"]), foe(at=(4, 0)))
            .do("attack", 1)
            .do("attack", 1)["Hero"]
            .held
            == 1
        )

    def test_a_second_weapon_is_drawn_into_the_off_paw(self):
        scene = Scene(hero(weapons=["Club", "Dirk"]))
        assert "change grip first" in scene.refusal("draw", weapon=2)
        scene.do("change grip").do("draw", weapon=2)
        assert (scene["Hero"].held, scene["Hero"].off_paw) == (1, 2)
        assert (scene.do("drop", weapon=1)["Hero"].held, scene["Hero"].off_paw) == (2, 0)

    def test_a_stowed_shield_is_no_defense(self):
        scene = Scene(hero(shield="Heavy")).do("shift shield")
        assert scene["Hero"].left == 192
        assert scene.pass_to("Foe").do("attack", 1).swing[1] == 15
