"""What effects do and when they end, played with The Sword of Martin's plain cast."""

import pytest

from fracas.engine.effects.timing import give_effect, time_left
from fracas.gamekit.effects.definitions import known_effect
from tests.games.martin.scene import Scene, foe, hero

EFFECTS = {
    "Blessed": {"attack": 1, "rounds": 3},
    "Inspired": {"attack": 2, "turns": 1},
    "Warded": {"defense": 2, "resistance": 1},
    "Poisoned": {"attack": -1, "each_round": {"damage": "d4"}, "rounds": 2},
    "Troll Hide": {"resistance": 2, "each_round": {"healing": 3}, "immune": ["Poisoned"]},
    "Keen Edge": {"attack": 1, "damage": "d6", "defense": 1},
    "Flaming": {"damage": "d6", "fire": "yes"},
    "Fireproof": {"immune": ["fire"]},
    "Spiny": {"hurts_attacker": 2},
    "Slowed": {"speed": -4, "tests": {"Athletics": -2}},
    "Antidote": {"immune": ["Poisoned"], "rounds": 1},
}
WEAPONS = {"Adder's Tooth": {"like": "Club", "effects": ["Keen Edge"], "on_hit": "Poisoned"}}
NO_PARRY = {"parry": "no"}


def scene_with(heroes=None, foes=None, **more):
    return Scene(heroes, foes, rules={"effects": EFFECTS, "weapons": WEAPONS}, **more)


def give(scene, name, effect, source="Foe"):
    known = known_effect(scene.game.effect_terms, scene.encounter.book, effect)
    give_effect(scene.fight, scene[name], known, scene[source])


def names(one):
    return [active.effect.name for active in one.active_effects]


def test_each_effect_is_named_in_each_sum_that_it_touches():
    scene = scene_with(hero(effects=["Blessed", "Inspired"]), foe(effects=["Warded"]))
    assert scene.do("attack", 6, 4).text == [
        "Hero hits Foe (Club): d10 6 + expertise 5 + accuracy 0 + Blessed 1 + Inspired 2 = 14 "
        "against Defense 12 + Warded 2 = 14.",
        "Foe takes 6 damage, and has 94 HP left: d8 4 + Power 3 - Warded 1 = 6.",
    ]


def test_the_same_effect_twice_is_one_copy_with_the_longer_time():
    scene = scene_with()
    give(scene, "Hero", "Blessed")
    scene.pass_to("Hero")
    give(scene, "Hero", "Blessed")
    (blessed,) = scene["Hero"].active_effects
    assert time_left(scene.fight, scene["Hero"], blessed) == 3
    assert scene.do("attack", 1).swing == (1 + 5 + 1, 12)


def test_rounds_end_as_a_round_begins_though_the_source_leaves_and_the_bearer_delays():
    scene = scene_with(foes=[foe(), foe("Priest", at=(5, 5))])
    give(scene, "Hero", "Blessed", "Priest")
    scene.do("remove", who="Priest").do("delay", count=1)
    while scene.fight.time < 3:
        scene.pass_to("Foe")
    assert names(scene["Hero"]) == ["Blessed"]
    scene.pass_to("Foe")
    assert (scene.fight.time, names(scene["Hero"])) == (4, [])


def test_turns_given_by_a_rule_do_not_count_the_one_under_way():
    scene = scene_with()
    give(scene, "Hero", "Inspired")
    assert scene.text[-1] == "Hero is now affected by Inspired, for 1 turn."
    assert names(scene.pass_to("Hero")["Hero"]) == ["Inspired"]
    assert scene.do("end turn").text[-1] == "Inspired ends for Hero."


def test_damage_each_round_comes_once_for_each_round_and_ignores_armor():
    scene = scene_with(foes=foe(resistance=5))
    give(scene, "Foe", "Poisoned", "Hero")
    scene.pass_to("Hero", 3).pass_to("Hero", 4).pass_to("Hero")
    assert (scene["Foe"].health, scene["Hero"].dealt, names(scene["Foe"])) == (100 - 3 - 4, 7, [])


def test_damage_each_round_that_fells_its_bearer_passes_the_turn_on_once():
    scene = scene_with(foes=[foe("Weak", hit_points=2), foe("Other", at=(2, 2))], order=["Weak"])
    give(scene, "Weak", "Poisoned", "Hero")
    scene.pass_to("Other").do("end turn").do("advance", 2)
    assert scene["Weak"].down and scene.up == "Hero"
    assert [event.who for event in scene.events("turn")] == [scene["Hero"].id]


def test_damage_each_round_can_end_the_fight_and_does_not_come_twice_if_it_goes_on():
    scene = scene_with(foes=foe(hit_points=2))
    give(scene, "Foe", "Poisoned")
    scene.pass_to("Foe").do("end turn").do("advance", 2)
    assert (scene.fight.over, scene.fight.winner, scene.fight.time, scene.up) == (True, 0, 1, None)
    scene.do("set health", who="Foe", health=2).do("advance")
    assert (scene["Foe"].health, scene.fight.time) == (2, 2)


def test_a_troll_heals_each_round_and_shrugs_off_poison():
    scene = scene_with(hero(weapons=["Adder's Tooth"]), foe(effects=["Troll Hide"]))
    scene.do("attack", 9, 8, 6)
    assert scene.damage == 8 + 3 + 6 - 2
    assert scene.text[-1] == "Foe is not affected by Poisoned."
    assert scene.pass_to("Hero")["Foe"].health == 100 - 15 + 3


def test_gaining_an_immunity_ends_the_effect():
    scene = scene_with(hero(effects=["Poisoned"]))
    give(scene, "Hero", "Antidote")
    assert names(scene["Hero"]) == ["Antidote"]


def test_two_who_hurt_whoever_hits_them_set_off_no_chain():
    scene = scene_with(hero(effects=["Spiny"]), foe(effects=["Spiny"])).do("attack", 9, 4)
    assert (scene["Hero"].health, scene["Foe"].health) == (52 - 2, 100 - 7)


def test_a_weapon_s_effect_adds_only_to_its_own_attacks_and_goes_with_it():
    scene = scene_with(hero(weapons=["Adder's Tooth"]))
    assert scene.do("attack", 1, weapon=0).swing == (1 + 3, 12)  # Unarmed, by Coordination
    assert scene.pass_to("Foe").do("attack", 1).swing == (1 + 5, 15 + 1)
    assert scene.pass_to("Hero").do("attack", 6, 4, 5).swing == (6 + 5 + 1, 12)
    assert (scene.damage, names(scene["Foe"])) == (4 + 3 + 5, ["Poisoned"])
    scene.do("drop", weapon=1).pass_to("Foe")
    assert scene.do("attack", 1).swing == (1 + 5 - 1, 15)


def test_fire_adds_nothing_against_the_fireproof():
    scene = scene_with(hero(effects=["Flaming"]), foe(effects=["Fireproof"]))
    assert scene.do("attack", 9, 4).damage == 4 + 3


def test_speed_and_tests_change():
    scene = scene_with(hero(effects=["Slowed"]), foe(at=(30, 0)))
    assert scene["Hero"].speed() == 6 - 4
    scene.do("improvise", 5, deed="leap", skill="Athletics", difficulty="6")
    assert scene.event("test passed", "test failed").roll.total == 5 + 3 - 2


@pytest.mark.parametrize("hidden", [False, True])
def test_an_effect_is_seen_only_when_it_acts_in_the_open(hidden):
    troll = foe(effects=["Troll Hide", "Warded"], member={"wounds": 9, "hidden": hidden})
    scene = scene_with(foes=troll)
    assert scene["Foe"].seen_effects == []
    assert scene.pass_to("Hero")["Foe"].seen_effects == ([] if hidden else ["Troll Hide"])
