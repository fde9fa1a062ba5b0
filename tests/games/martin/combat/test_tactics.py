import pytest

import fracas
from fracas.games.martin.combat.tactics.estimates import percent_to_win
from fracas.lab.replay import replay
from tests.games.martin.scene import Scene, foe, hero

MAZE = [
    ".#.......",
    ".#.#####.",
    ".#.#...#.",
    ".#.#.#.#.",
    "...#.#...",
]


class TestBasic:
    def test_it_makes_two_plain_attacks_whatever_else_it_could_do(self):
        gifted = hero(
            weapons=["Dirk", "Cutlass"],
            off_paw="Cutlass",
            talents={"Mighty Blow": 3, "Dual Weapon Fighting": 3},
        )
        plain = {"do": "attack", "target": 1, "using": "melee", "length": "1/2", "dual": False}
        assert Scene(gifted, foe(defense=7)).turn() == [plain, plain]

    def test_with_duelist_3_it_makes_four(self):
        assert Scene(hero(weapons=["Dirk"], talents={"Duelist": 3})).verbs() == ["attack"] * 4

    @pytest.mark.parametrize(
        "distance, expected, end",
        [
            (2, ["move", "attack", "end turn"], 1),
            (7, ["move", "attack"], 6),
            (8, ["move"], 7),
            (30, ["move"], 12),
        ],
    )
    def test_it_pays_the_smallest_fraction_and_attacks_with_the_rest(self, distance, expected, end):
        scene = Scene(foes=foe(at=(distance, 0)))
        assert (scene.verbs(), scene.where("Hero")) == (expected, (end, 0))

    def test_it_goes_for_the_nearest_who_is_up_and_the_first_listed_on_a_tie(self):
        foes = [
            foe("Far", at=(3, 0)),
            foe("Down", at=(0, 1), member={"wounds": 100}),
            foe("B", at=(-2, 0)),
            foe("A", at=(2, 2)),
        ]
        scene = Scene(foes=foes)
        assert scene.turn()[1]["target"] == scene["B"].id

    def test_nearest_means_on_foot(self):
        scene = Scene(foes=[foe("Walled", at=(2, 0)), foe("Open", at=(0, 4))], rows=MAZE)
        assert scene.turn()[1]["target"] == scene["Open"].id

    def test_a_weapon_with_two_rows_is_used_at_range(self):
        scene = Scene(hero(weapons=["Sling"]), foe(at=(13, 0)))
        assert (scene.turn()[1]["using"], scene.where("Hero")) == ("ranged", (3, 0))
        assert Scene(hero(weapons=["Sling"])).advice()["using"] == "ranged"

    def test_it_draws_the_next_weapon_and_then_fights_unarmed(self):
        assert Scene(hero(weapons=["Javelin", "Club"]), foe(at=(3, 0))).verbs()[:3] == [
            "attack",
            "draw",
            "move",
        ]
        assert Scene().do("drop", weapon=1).advice()["using"] == "unarmed"

    def test_a_shooter_closes_on_a_foe_in_total_cover(self):
        assert Scene(hero(weapons=["Sling"]), rows=[".4"]).advice()["using"] == "melee"

    def test_it_rises_with_the_whole_action(self):
        assert Scene(hero(skills={"Acrobatics": 5}, member={"conditions": "Prone"})).turn() == [
            {"do": "rise"}
        ]

    def test_it_parries_even_without_hope_and_never_dodges(self):
        deadly = foe(attacks={"name": "Javelin", "to_hit": 50, "damage": "d4"})
        scene = Scene(hero(skills={"Athletics": 5}), deadly, order=["Foe"]).do("attack", 1, 1, 1)
        assert scene.events("parry failed")
        assert not scene.do("attack", 1, 1, 1, using="ranged").events("dodges")


class TestSmart:
    def advice(self, heroes=None, foes=None, **more):
        return Scene(heroes, foes, tactic="smart", **more).advice()

    def test_mighty_blow_when_the_hit_is_sure_anyway(self):
        strong = hero(weapons=["Claymore"], talents={"Mighty Blow": 1})
        settings = {"settings": {"Shortest Attack": "1/2"}}
        assert self.advice(strong, foe(defense=2), rules=settings)["mighty_blow"] == 1
        assert "mighty_blow" not in self.advice(strong, foe(defense=12), rules=settings)

    def test_quick_attacks_when_they_pay(self):
        assert self.advice(hero(weapons=["Dirk"]), foe(defense=8))["length"] == "1/16"
        assert self.advice(hero(weapons=["Claymore"]), foe(defense=12))["length"] == "1/2"

    def test_it_aims_when_that_makes_a_shot_possible(self):
        scene = Scene(hero(weapons=["Sling"]), foe(at=(9, 0), defense=17), tactic="smart")
        assert scene.verbs()[:2] == ["aim", "attack"]

    def test_it_charges_when_walking_would_take_the_whole_turn(self):
        assert self.advice(foes=foe(at=(13, 0), defense=8, speed=5))["do"] == "charge"
        assert self.advice(foes=foe(at=(3, 0), defense=8))["do"] == "move"

    def test_it_picks_the_foe_that_it_can_flank(self):
        scene = Scene(
            [hero(), hero("Ally", at=(-2, 0))],
            [foe("Alone"), foe("Flanked", at=(-1, 0))],
            tactic="smart",
        )
        assert scene.advice()["target"] == scene["Flanked"].id

    def test_it_finishes_off_the_wounded(self):
        scene = Scene(
            foes=[foe("Fresh"), foe("Hurt", at=(-1, 0), member={"wounds": 90})], tactic="smart"
        )
        assert scene.advice()["target"] == scene["Hurt"].id

    def test_it_takes_out_a_bow_against_a_foe_that_it_cannot_reach(self):
        scene = Scene(
            hero(weapons=["Club", "Shortbow"]), foe(at=(6, 0)), rows=["..P...."], tactic="smart"
        )
        assert scene.verbs()[:3] == ["stow", "draw", "attack"]

    def test_stuck_behind_an_ally_it_shoots(self):
        party = [hero(weapons=["Dirk", "Shortbow"]), hero("Ally", at=(1, 0))]
        scene = Scene(party, foe(at=(2, 0)), rows=["..."], tactic="smart")
        assert scene.verbs()[:3] == ["stow", "draw", "attack"]

    def test_it_does_not_go_far_round_a_wall_for_a_foe_whom_another_shields(self):
        rows = ["...#..", "......", "...#..", "...#..", "...#..", "...#..", "......"]
        foes = [foe("Door", at=(3, 1)), foe("Hurt", at=(4, 1), member={"wounds": 99})]
        scene = Scene(hero(at=(0, 1)), foes, rows=rows, tactic="smart")
        assert "attack" in scene.verbs() and scene.where("Hero")[0] == 2

    def test_an_archer_keeps_its_distance_but_draws_steel_when_caught(self):
        archer = hero(weapons=["Shortbow", "Dirk"])
        assert self.advice(archer, foe(at=(3, 0)))["using"] == "ranged"
        assert Scene(archer, tactic="smart").verbs()[:3] == ["drop", "draw", "attack"]

    def test_an_archer_out_of_range_walks_up_and_keeps_its_bow(self):
        archer = hero(weapons=["Sling", "Dirk"])
        assert self.advice(archer, foe(at=(30, 0), defense=15))["do"] == "move"

    def test_it_shoots_at_the_foe_that_an_ally_is_fighting(self):
        party = [hero(weapons=["Shortbow"]), hero("Ally", at=(-7, 0))]
        scene = Scene(party, [foe("Alone", at=(5, 0)), foe("Beset", at=(-6, 0))], tactic="smart")
        assert scene.advice()["target"] == scene["Beset"].id

    @pytest.mark.parametrize("lead", range(-11, 13))
    def test_its_chance_in_an_opposed_roll_is_that_of_the_hundred_pairs(self, lead):
        faces = range(1, 11)
        assert percent_to_win(lead) == sum(
            mine + lead > theirs for mine in faces for theirs in faces
        )

    def test_it_feints_when_it_cannot_hit_otherwise(self):
        assert self.advice(hero(skills={"Convince": 5}), foe(defense=16))["do"] == "feint"

    def test_it_pushes_a_weaker_foe_into_a_pit(self):
        assert self.advice(rows=["..P"])["do"] == "pushback"

    def test_but_not_one_that_a_blow_could_finish(self):
        assert self.advice(foes=foe(hit_points=8), rows=["..P"])["do"] == "attack"

    def test_it_does_not_waste_a_feint_by_aiming(self):
        scene = Scene(hero(weapons=["Sling"]), foe(at=(9, 0), defense=20), tactic="smart")
        scene.do("attack", 1).do("feint", 10, 1).pass_to("Hero")
        assert scene.advice()["do"] == "attack"

    def test_a_shooter_splits_a_move_to_leave_time_for_a_shot(self):
        scene = Scene(hero(weapons=["Shortbow"]), foe(at=(19, 0), defense=14), tactic="smart")
        assert scene.verbs() == ["move", "attack"]

    def test_it_tries_acrobatics_only_if_it_can_reach_14(self):
        for ranks, nimbly in ((0, None), (1, True)):
            fallen = hero(skills={"Acrobatics": ranks}, member={"conditions": "Prone"})
            assert self.advice(fallen).get("nimbly") == nimbly

    def test_it_keeps_a_parry_that_cannot_succeed(self):
        deadly = foe(attacks={"name": "Club", "to_hit": 15, "damage": "d4"})
        assert (
            Scene(foes=deadly, order=["Foe"], tactic="smart").do("attack", 1, 1)["Hero"].parries
            == 1
        )

    def test_it_beats_basic_with_the_same_heroes(self):
        party = ["bladeborn", "zherae", "tansel"]
        sides = {
            tactic: [{"character": name, "tactic": tactic} for name in party]
            for tactic in ("smart", "basic")
        }
        forecast = fracas.simulate(
            {"game": "martin", "distance": 8, "sides": sides}, fights=100, seed=1, workers=1
        )
        assert forecast.sides["smart"].low > 0.6


@pytest.mark.parametrize("tactic", ["basic", "smart"])
@pytest.mark.parametrize("weapon", ["Club", "Shortbow"])
def test_nobody_gets_stuck_behind_a_corner(tactic, weapon):
    scene = Scene(
        hero(weapons=[weapon]),
        foe(at=(4, 4), speed=0, hit_points=1, defense=1),
        rows=MAZE,
        tactic=tactic,
        order=None,
    )
    fight = replay(scene.fight, 1, 1)
    # The walk is 22 paces, which is two turns.
    assert fight.winner == 0 and fight.time <= 3


@pytest.mark.parametrize("tactic", ["basic", "smart"])
def test_a_queue_in_a_corridor_fights_to_the_end(tactic):
    foes = [foe(name, at=(x, 0), hit_points=5, defense=5) for x, name in enumerate("ABC", 6)]
    scene = Scene(
        [hero(), hero("Ally", at=(1, 0))], foes, rows=["........."], tactic=tactic, order=None
    )
    assert replay(scene.fight, 1, 1).winner == 0


@pytest.mark.parametrize("tactic", ["basic", "smart"])
class TestTotalCoverWithNoMap:
    HIDING = {"conditions": "Total Cover"}

    def test_an_archer_steps_out_of_it_to_shoot(self, tactic):
        scene = Scene(hero(weapons=["Shortbow"], member=self.HIDING), foe(at=(9, 0)), tactic=tactic)
        assert "attack" in scene.verbs() and scene.where("Hero") == (1, 0)

    def test_an_archer_goes_in_after_one_who_keeps_behind_it(self, tactic):
        lurker = foe(at=(5, 0), defense=5, member=self.HIDING)
        scene = Scene(hero(weapons=["Shortbow"]), lurker, tactic=tactic)
        scene.turn()
        assert scene.where("Hero") == (4, 0)


class TestHoldingOff:
    def test_it_prepares_for_a_foe_who_is_a_long_walk_off_and_then_strikes_first(self):
        scene = Scene(foes=foe(at=(10, 0)), tactic="smart")
        assert scene.advice() == {"do": "prepare", "trigger": "attacks"}
        scene.do("auto").do("advance")
        assert scene.advice()["do"] != "prepare"  # or the two would wait for each other
        scene.do("charge", target="Hero")
        assert scene.up == "Hero" and scene.advice()["do"] != "prepare"

    def test_the_larger_side_presses_on(self):
        scene = Scene([hero(), hero("Ally", at=(0, 1))], foe(at=(10, 0)), tactic="smart")
        assert scene.advice()["do"] != "prepare"

    def test_it_does_not_wait_for_an_archer(self):
        bow = [{"name": "Bow", "to_hit": 5, "damage": "d6", "range": 20}]
        assert Scene(foes=foe(at=(10, 0), attacks=bow), tactic="smart").advice()["do"] != "prepare"

    @pytest.mark.parametrize(("damage", "keeps_clear"), [("d8+12", True), ("d2", False)])
    @pytest.mark.parametrize("start", [(4, 0), (1, 0)])
    def test_a_third_keeps_clear_if_two_do_more_than_a_joint_attack(
        self, start, damage, keeps_clear
    ):
        """Two foes hit four times in a round, for 66 or for 6; a joint attack is three dice."""
        spear = [{"name": "Spear", "to_hit": 12, "damage": damage}]
        foes = [
            foe(name, at, attacks=spear)
            for name, at in (("A", (0, 1)), ("B", (0, -1)), ("C", start))
        ]
        unhurried = {"settings": {"Shortest Attack": "1/2"}}
        scene = Scene(foes=foes, order=["C"], tactic="smart", rules=unhurried)
        scene.turn()
        assert scene.fight.adjacent(scene["C"], scene["Hero"]) != keeps_clear
