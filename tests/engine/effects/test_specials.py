"""Using specials, and choosing them, played with The Sword of Martin's plain cast."""

from fractions import Fraction

import pytest

from fracas.lab.odds import attack_odds
from tests.games.martin.scene import Scene, foe, hero

EFFECTS = {"Blessed": {"attack": 2, "rounds": 3}, "Fireproof": {"immune": ["fire"]}}
SAVE = {"test": "Grace", "against": 9, "halves": "yes"}
SPECIALS = {
    "Breath": {"cone": 3, "damage": "3d6", "fire": "yes", "save": SAVE, "recharge": 2},
    "Bomb": {"radius": 1, "range": 6, "damage": "2d6", "uses": 1},
    "War Cry": {"targets": "allies", "range": 3, "effect": "Blessed", "uses": 1, "cost": "quarter"},
    "Dart": {"range": 5, "to_hit": 4, "damage": 1, "effect": "Stunned", "rounds": 2},
    "Mend": {"healing": "d8+10"},
    "Prick": {"damage": 1},
    "Blink": {"healing": 1, "targets": "self", "cost": "free"},
}


def scene_with(heroes, foes=None, **more):
    return Scene(heroes, foes, rules={"effects": EFFECTS, "specials": SPECIALS}, **more)


def health(scene):
    return {one.name: one.health for one in scene.fight.fighters}


def test_a_cone_rolls_its_damage_once_and_a_save_halves_it():
    foes = [
        foe("Near"),
        foe("Edge", at=(2, 1), resistance=2),
        foe("Imp", at=(2, 0), effects=["Fireproof"]),
        foe("Wide", at=(1, 1)),
        foe("Far", at=(4, 0)),
    ]
    scene = scene_with(hero(specials=["Breath"]), foes)
    # Near fails with 6 + 2, the damage is 11, and Edge passes with 7 + 2.
    scene.do("special", 6, 3, 4, 4, 7, special=0, target="Near")
    assert health(scene) == {
        "Hero": 52,
        "Near": 100 - 11,
        "Edge": 100 - (11 // 2 - 2),
        "Imp": 100,
        "Wide": 100,
        "Far": 100,
    }


def test_a_special_recharges_after_its_rounds():
    scene = scene_with(hero(specials=["Breath"])).do("special", 1, 1, 1, 1, special=0, target="Foe")
    assert scene.refusal("special", special=0, target="Foe") == "Breath is ready again in 2 rounds"
    scene.pass_to("Hero")
    assert scene.refusal("special", special=0, target="Foe") == "Breath is ready again in 1 round"
    assert scene.pass_to("Hero").do("special", 1, 1, 1, 1, special=0, target="Foe").damage == 3


def test_a_blast_on_a_place_catches_friends_and_the_hidden_but_not_through_walls():
    heroes = [hero(specials=["Bomb"]), hero("Ally", at=(3, 1))]
    foes = [foe("Lurker", at=(3, 0), member={"hidden": True}), foe("Behind", at=(5, 2))]
    scene = scene_with(heroes, foes, rows=["......", ".....#", "....#."])
    scene.do("special", 2, 3, special=0, at=[4, 1])
    assert health(scene) == {"Hero": 52, "Ally": 47, "Lurker": 95, "Behind": 100}
    assert not scene["Lurker"].hidden
    assert scene.refusal("special", special=0, at=[4, 1]) == "Bomb is used up for now"


def test_a_war_cry_reaches_its_user_and_the_allies_in_range():
    heroes = [hero(specials=["War Cry"]), hero("Near", at=(0, 3)), hero("Far", at=(0, 4))]
    scene = scene_with(heroes).do("special", special=0)
    assert [one.name for one in scene.fight.fighters if one.active_effects] == ["Hero", "Near"]
    assert scene["Hero"].left == 256 - 64


def test_an_attack_roll_that_misses_does_nothing_and_one_that_hits_gives_the_condition():
    scene = scene_with(hero(specials=["Dart"]), foe(at=(5, 0)))
    assert scene.do("special", 7, special=0, target="Foe").swing == (7 + 4, 12)
    assert (scene["Foe"].health, scene["Foe"].stunned) == (100, 0)
    scene.do("special", 8, special=0, target="Foe")
    assert (scene["Foe"].health, scene["Foe"].stunned) == (99, 2)


@pytest.mark.parametrize(
    ("special", "aim", "reason"),
    [
        ("Dart", {}, "Dart needs a target"),
        ("Dart", {"target": "Hero"}, "Dart needs another target"),
        ("Dart", {"target": "Foe"}, "Dart does not reach Foe"),
        ("Dart", {"at": [1, 1]}, "Dart needs a target, not a place"),
        ("Bomb", {"at": [7, 0]}, "Bomb does not reach that place"),
        ("Breath", {"at": [0, 0]}, "a cone must point away from its user"),
        ("War Cry", {"target": "Foe"}, "War Cry is not aimed, so it takes no target"),
    ],
)
def test_a_bad_aim_is_refused(special, aim, reason):
    scene = scene_with(hero(specials=[special]), foe(at=(6, 0)))
    assert scene.refusal("special", special=0, **aim) == reason


def test_a_free_special_can_be_used_once_a_round():
    scene = scene_with(hero(specials=["Blink"])).do("special", special=0)
    assert scene.refusal("special", special=0) == "Blink is ready again in 1 round"


def test_exact_odds_are_the_sum_by_hand():
    scene = scene_with(hero(specials=["Breath"]), order=None)
    odds = attack_odds(scene.game, scene.fight, "Hero", "Foe").attacks[-1]
    # The save needs 7 on a d10. Half of 3d6 is odd half of the time, so loses a quarter on average.
    full, half = Fraction(21, 2), Fraction(21, 4) - Fraction(1, 4)
    assert (odds.name, odds.mean_damage) == ("Breath", full * 6 / 10 + half * 4 / 10)


def pick(heroes, foes=None, tactic="smart"):
    scene = scene_with(heroes, foes, tactic=tactic)
    advice = scene.advice()
    if advice["do"] != "special":
        return None
    return scene.fight.fighters[advice["target"]].name if "target" in advice else "no target"


def test_smart_aims_a_cone_at_the_most_foes_and_basic_uses_no_special():
    foes = [foe("Lone", at=(0, 1)), foe("Front", at=(2, 0)), foe("Back", at=(3, 0))]
    assert pick(hero(specials=["Breath"]), foes) == "Front"
    assert pick(hero(specials=["Breath"]), foes, "basic") is None


def test_only_the_reckless_catch_a_friend_in_a_blast():
    heroes = [hero(specials=["Bomb"]), hero("Ally", at=(4, 0))]
    foes = [foe(name, at=(5, y)) for y, name in enumerate(["A", "B", "C"], -1)]
    assert pick(heroes, foes) is None
    assert pick(heroes, foes, "reckless") == "B"


def test_smart_passes_over_a_special_that_is_worse_than_its_club_or_that_the_foe_ignores():
    assert pick(hero(specials=["Prick"])) is None
    assert pick(hero(specials=["Breath"]), foe(effects=["Fireproof"])) is None


def test_smart_heals_a_friend_who_is_badly_hurt_and_nobody_who_is_not():
    def party(wounds):
        return [hero(specials=["Mend"]), hero("Ally", at=(0, 1), member={"wounds": wounds})]

    assert (pick(party(40)), pick(party(2))) == ("Ally", None)


def test_smart_keeps_a_war_cry_until_the_foe_is_near():
    heroes = [hero(specials=["War Cry"]), hero("Ally", at=(0, 1))]
    assert (pick(heroes, foe(at=(3, 0))), pick(heroes, foe(at=(90, 0)))) == ("no target", None)
