import pytest

import fracas
from tests.games.nezdriodel.scene import Scene, foe, hero

MISS = 2


class TestBasic:
    @pytest.mark.parametrize(
        "distance, verbs, end",
        [(1, ["attack"], 0), (2, ["attack"], 1), (3, ["move", "end turn"], 2), (30, ["move"], 12)],
    )
    def test_it_steps_and_attacks_when_that_reaches_and_otherwise_moves(self, distance, verbs, end):
        scene = Scene(foes=foe(at=(distance, 0)))
        assert (scene.verbs(MISS), scene.where("Hero")) == (verbs, (end, 0))

    def test_it_never_double_strikes_drinks_or_takes_a_second_wind(self):
        gifted = hero(
            weapons=["Dagger"],
            edges=["Double Strike"],
            gear=["Bravehold Brew"],
            member={"wounds": 65},
        )
        assert Scene(gifted).verbs(MISS) == ["attack", "end turn"]

    def test_it_grips_in_two_hands_unless_it_has_a_shield(self):
        assert [
            Scene(hero(weapons=["Spear"], shield=shield)).advice().get("two_hands")
            for shield in (None, "Buckler")
        ] == [True, False]

    def test_the_nearest_foe_and_the_first_listed_on_a_tie(self):
        scene = Scene(foes=[foe("Far", at=(3, 0)), foe("B", at=(-2, 0)), foe("A", at=(0, 2))])
        assert scene.advice()["target"] == scene["B"].id

    def test_halves_go_to_standing_drawing_reloading_and_then_moving(self):
        scene = (
            Scene(hero(weapons=["Crossbow"]), foe(at=(24, 0)))
            .do("attack", MISS)
            .pass_to("Hero")
            .do("stow", weapon=1)
        )
        scene.do("set condition", who="Hero", condition="Prone").do("place", who="Foe", at=[40, 0])
        assert [scene.pass_to("Hero").verbs(MISS) for _ in range(2)] == [
            ["stand", "draw"],
            ["reload", "move"],
        ]

    def test_after_a_backfire_it_draws_the_next_or_fights_unarmed(self):
        def after_backfire(*weapons):
            return (
                Scene(hero(weapons=weapons, edges=["Point Blank Shot"]))
                .do("attack", 1, 1, 1, 1)
                .pass_to("Hero")
                .advice()
            )

        assert after_backfire("Pistol", "Dagger") == {"do": "draw", "weapon": 2}
        assert after_backfire("Pistol")["weapon"] == 0

    def test_it_always_tries_to_pull_free(self):
        scene = Scene(hero(member={"wounds": 69}), order=["Foe"]).do(
            "set condition", who="Hero", condition="Impaled"
        )
        assert scene.do("end turn").do("advance", 2).events("test failed")


class TestSmart:
    def verbs(self, heroes=None, foes=None, **more):
        return Scene(heroes, foes, tactic="smart", **more).verbs(MISS)

    def test_it_takes_its_second_wind_and_drinks_when_badly_hurt_but_not_before(self):
        def hurt(wounds):
            return self.verbs(hero(gear={"Bravehold Brew": 2}, member={"wounds": wounds}))

        assert hurt(20) == ["attack"]
        assert hurt(60) == ["second wind", "use", "use"]

    def test_it_revives_a_friend(self):
        party = [hero(skills={"Heal": 2}), hero("Friend", at=(0, 1), member={"wounds": 70})]
        assert self.verbs(party) == ["revive"]

    def test_it_double_strikes(self):
        assert self.verbs(hero(weapons=["Shortsword"], edges=["Double Strike"])) == [
            "attack",
            "attack",
        ]

    def test_it_reloads_from_afar_and_swaps_to_a_blade_up_close(self):
        def after_a_shot(distance):
            scene = Scene(
                hero(weapons=["Crossbow", "Longsword"]),
                foe(at=(20, 0), speed=0),
                tactic="smart",
                rows=None,
            )
            scene.do("attack", MISS).do("place", who="Foe", at=[distance, 0]).pass_to("Hero")
            return scene.advice()["do"]

        assert (after_a_shot(24), after_a_shot(1)) == ("reload", "draw")

    def test_it_steps_back_to_shoot(self):
        scene = Scene(hero(weapons=["Longbow"], stats={"Agility": 9}), tactic="smart")
        scene.turn(MISS)
        assert scene["Hero"].squares_to(scene["Foe"]) == 2

    @pytest.mark.parametrize("ally", [(2, 0), (3, 1), (1, 0), (5, -1)])
    def test_it_keeps_allies_out_of_its_cone(self, ally):
        gunner = hero(
            weapons=["Blunderbuss"],
            stats={"Agility": 9, "Vigor": 3},
            skills={"Ranged Combat": 5, "Close Combat": 0},
        )
        scene = Scene(
            [gunner, hero("Ally", at=ally)],
            [foe(at=(4, 0), defense_bonus=-20), foe("Other", at=(0, 5), defense_bonus=-20)],
            tactic="smart",
        )
        scene.turn(MISS)
        assert scene["Ally"].health == 70 and scene["Foe"].health + scene["Other"].health < 200

    def test_it_uses_its_secrets(self):
        mage = hero(edges=["Mystical Blood"], secrets=["Searing Bolt"])
        assert self.verbs(mage, foe(at=(8, 0))) == ["secret"]

    def test_it_walks_into_range_for_a_far_better_secret(self):
        mage = hero(weapons=["Sling"], edges=["Mystical Blood"], secrets=["Hex"])
        rules = {"secrets": {"Hex": {"action": "Full", "range": 15, "damage": "4d6"}}}
        scene = Scene(mage, foe(at=(8, 0)), tactic="smart", rules=rules)
        assert (scene.verbs(MISS)[0], scene.pass_to("Hero").verbs(MISS)) == ("move", ["secret"])

    def test_having_walked_into_range_of_a_secret_it_goes_no_nearer(self):
        witch = {"enemy": "Hedge Witch", "at": [14, 0]}
        scene = Scene(foes=witch, tactic="smart", order=["Hedge Witch"])
        assert (scene.verbs(), scene.where("Hedge Witch")) == (["move", "end turn"], (12, 0))

    @pytest.mark.parametrize(
        "victim, tangled",
        [(foe(at=(4, 0)), True), (foe(), False), (foe(at=(4, 0), weapons=["Sling"]), False)],
    )
    def test_it_tangles_only_a_foe_who_needs_to_move(self, victim, tangled):
        mage = hero(weapons=[], edges=["Mystical Blood"], secrets=["Grasping Roots"])
        assert ("secret" in self.verbs(mage, victim)) == tangled

    def test_it_fires_a_brace_of_pistols_before_it_draws_a_blade(self):
        gunner = hero(
            weapons=["Pistol", "Pistol", "Dagger"],
            off_hand="Pistol",
            edges=["Double Strike", "Point Blank Shot"],
            stats={"Agility": 9},
        )
        assert [one["weapon"] for one in Scene(gunner, tactic="smart").turn(MISS)] == [1, 2]

    def test_it_wastes_no_fire_on_the_immune(self):
        mage = hero(edges=["Mystical Blood"], secrets=["Searing Bolt"])
        assert "secret" not in self.verbs(mage, foe(at=(8, 0), fireproof=True))

    def test_it_beats_basic_with_the_same_heroes(self):
        party = ["brunna", "pim", "oswin"]
        sides = {
            tactic: [{"character": name, "tactic": tactic} for name in party]
            for tactic in ("smart", "basic")
        }
        forecast = fracas.simulate(
            {"game": "nezdriodel", "distance": 40, "sides": sides}, fights=40, seed=1, workers=1
        )
        assert forecast.sides["smart"].low > 0.6


@pytest.mark.parametrize(("friends", "gap"), [([], 3), ([hero("Ally", at=(1, 1))], 1)])
def test_after_a_potion_smart_backs_out_of_reach_unless_a_friend_would_pay(friends, gap):
    """A foe steps one square and strikes at one, so three squares is out of its reach."""
    hurt = hero(member={"wounds": 60}, gear=["Bravehold Brew"])
    scene = Scene([hurt, *friends], tactic="smart")
    scene["Hero"].winds = 0
    assert scene.turn()[0]["do"] == "use"
    assert scene["Hero"].squares_to(scene["Foe"]) == gap
