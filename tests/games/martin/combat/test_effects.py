"""Effects and specials in a fight. `scene.py` gives the cast's figures."""

from fractions import Fraction

import pytest

import fracas
from tests.games.martin.scene import Scene, foe, hero, lavish

RULES = {
    "effects": {
        "Keen": {"attack": 2, "damage": 3},
        "Ward": {"defense": 2},
        "Hide": {"resistance": 2},
        "Thorns": {"hurts_attacker": 4},
        "Nimble": {"tests": {"Athletics": 5}},
        "Rooted": {"immune": "Prone"},
        "Clear Head": {"immune": "Dazed"},
        "Thick Skull": {"immune": "Stunned"},
        "Fireproof": {"immune": "fire"},
        "Brief": {"defense": 1, "turns": 1},
    },
    "specials": {
        "Dart": {"range": 6, "to_hit": 5, "damage": "d6"},
        "Sting": {"to_hit": 5, "damage": "d6"},
        "Breath": {"cone": 3, "damage": "d6"},
        "Mend": {"healing": 5},
    },
    "weapons": {
        "Fang": {"like": "Dirk", "on_hit": "Poisoned"},
        "Keen Club": {"like": "Club", "effects": "Keen"},
    },
}


def scene(heroes=None, foes=None, **more):
    return Scene(heroes, foes, rules=RULES, **more)


def hitting_with(on_hit):
    return [{"name": "Club", "to_hit": 5, "damage": "d8+2", "on_hit": on_hit}]


def bears(one):
    return [effect.name for effect in one.effect_totals().effects]


def crowd(**block):
    return [foe(f"Rat {n}", at, **block) for n, at in enumerate([(1, 0), (0, 1), (1, 1)], 1)]


def join_in(fight, *dice):
    for name in ("Rat 1", "Rat 2"):
        fight.pass_to(name) if name == "Rat 1" else fight.do("advance")
        fight.do("joint attack", target="Hero")
    return fight.do("advance").do("joint attack", *dice, target="Hero")


def test_a_joint_attack_has_its_leaders_effects_against_the_targets():
    rats = crowd(effects="Keen", attacks=hitting_with("Poisoned"))
    fight = join_in(scene(hero(effects=["Ward", "Thorns"]), rats), 5, 5, 1, 2, 3)
    assert fight.swing == (5 + 5 + 2 + 2, 5 + 6 + 2)  # with flanking and Keen; Reaction and Ward
    assert fight["Hero"].health == 52 - (1 + 2 + 3 + 3)
    assert "Poisoned" in bears(fight["Hero"])
    assert [one.health for one in fight.fight.fighters[1:]] == [100, 100, 96]


def test_a_joint_attack_ends_the_turn_of_every_member():
    fight = join_in(scene(hero(), crowd(effects="Brief")), 1, 10)
    assert [bears(one) for one in fight.fight.fighters[1:]] == [[], [], []]


def test_a_grab_takes_the_grapplers_effects_but_not_its_weapons():
    assert scene(hero(effects="Keen")).do("grapple", 1).swing == (1 + 3 + 2 + 2, 12)
    assert scene(hero(weapons=["Keen Club"])).do("grapple", 1).swing == (1 + 3 + 2, 12)


def test_a_weapons_effects_go_with_it():
    fight = scene(hero(weapons=["Keen Club"]))
    assert fight.do("attack", 5, 1).damage == 1 + 3 + 3
    assert bears(fight.do("drop", weapon=1)["Hero"]) == []


def test_a_blow_with_two_weapons_carries_the_off_paws_poison_and_meets_thorns_once():
    fight = scene(hero(off_paw="Fang"), foe(effects="Thorns"))
    fight.do("attack", 10, 1, dual=True, length="1")
    assert "Poisoned" in bears(fight["Foe"])
    assert fight["Hero"].health == 52 - 4


def test_a_parried_blow_and_a_trip_carry_nothing():
    fight = scene(hero(weapons=["Fang"]), foe(parry=20))
    assert bears(fight.do("attack", 10, 10)["Foe"]) == []
    fight = scene(hero(weapons=["Fang"])).do("trip", 10, 10, 1)
    assert (fight["Foe"].prone, bears(fight["Foe"])) == (True, [])


def test_a_dodge_takes_the_better_skill_with_effects_and_those_on_defense():
    fight = scene(hero(effects=["Nimble", "Ward"]), foe(at=(4, 0), specials="Dart"), order=["Foe"])
    fight.do("special", 1, 5, 1, special=0, target="Hero", choose={"dodge": "yes"})
    assert fight.swing == (5 + 5, 1 + 3 + 5 + 2)


def test_an_effect_on_athletics_helps_to_catch_an_edge_and_resistance_softens_a_fall():
    rows = ["..P"]
    fight = scene(hero(), foe(effects="Nimble"), rows=rows).do("pushback", 10, 1, 4)
    assert fight.event("test passed", "test failed").roll.total == 4 + 2 + 5
    fight = scene(hero(), foe(effects="Hide"), rows=rows).do("pushback", 10, 1, 1, 3, 4)
    assert fight.damage == 3 + 4 - 2


@pytest.mark.parametrize(
    "steps",
    [
        [("trip", 10, 10, 1)],
        [("pushback", 10, 1, 1)],
        [("grapple", 10), ("throw", 10, 1)],
    ],
)
@pytest.mark.parametrize("rooted", [False, True])
def test_immunity_to_prone_holds_against_manoeuvres(steps, rooted):
    fight = scene(hero(), foe(effects=["Rooted"] * rooted))
    for verb, *dice in steps:
        fight.do(verb, *dice, target="Foe")
    assert fight["Foe"].prone != rooted


def test_immunities_hold_against_stun_damage():
    # Stamina is 2, so a 1 fails against 5 by 2, and against 9 by 6.
    fight = scene(hero(), foe(effects="Clear Head")).do("stun damage", 1, who=[1], amount=5)
    assert not fight["Foe"].dazed
    fight = scene(hero(), foe(effects="Thick Skull")).do("stun damage", 1, who=[1], amount=9)
    assert (fight["Foe"].down, fight["Foe"].dazed) == (False, True)


def test_the_gms_damage_meets_resistance_and_immunity_to_fire():
    fight = scene(hero(), foe(effects=["Hide", "Fireproof"]))
    fight.do("damage", who=[1], amount=9, fire=True).do("damage", who=[1], amount=9)
    assert fight["Foe"].health == 100 - (9 - 2)


def test_a_ranged_special_provokes_but_a_cone_and_a_cure_do_not():
    armed = hero(specials=["Dart", "Breath", "Mend"])
    assert scene(armed).do("special", 1, 1, special=0, target="Foe").events("prompt")
    assert not scene(armed).do("special", 1, special=1, target="Foe").events("prompt")
    assert not scene(armed).do("special", special=2).events("prompt")


def test_a_stunning_prompt_attack_stops_the_shot_and_costs_the_next_turn():
    fight = scene(hero(specials="Dart"), foe(attacks=hitting_with("Stunned")))
    fight.do("special", 10, 1, special=0, target="Foe", choose={"parry": "no"})
    assert (fight.up, fight["Foe"].health) == (None, 100)
    fight.do("advance").do("end turn").do("advance")
    assert fight.events("loses turn")
    assert fight.do("advance").do("end turn").do("advance").up == "Hero"


@pytest.mark.parametrize("condition", ["Stunned", "Prone"])
@pytest.mark.parametrize("leaving", [{"verb": "move", "to": [-3, 0]}, {"verb": "flee"}])
def test_one_who_is_stunned_or_knocked_down_as_it_leaves_gets_no_further(condition, leaving):
    fight = scene(hero(), foe(attacks=hitting_with(condition)))
    arguments = dict(leaving)
    fight.do(arguments.pop("verb"), 10, 1, choose={"parry": "no"}, **arguments)
    assert (fight.where("Hero"), fight["Hero"].gone) == ((0, 0), False)


def test_a_delayed_turn_is_the_one_that_a_stun_takes():
    fight = scene(hero(), foe(attacks=hitting_with("Stunned")))
    fight.do("delay", count=1).do("advance").do("attack", 10, 1, choose={"parry": "no"})
    assert fight.do("end turn").do("advance").events("loses turn")
    assert fight.do("advance").do("end turn").do("advance").up == "Hero"


def test_a_harmful_special_sets_off_one_who_waits_for_an_attack():
    fight = scene(hero(), foe(specials=["Mend", "Sting"]))
    fight.do("prepare", trigger="attacks").do("advance")
    assert fight.do("special", special=0).up == "Foe"
    assert fight.do("special", special=1, target="Hero").up == "Hero"


def test_a_grappler_cannot_shoot_a_special_nor_touch_an_outsider():
    fight = scene(hero(specials=["Dart", "Sting"]), [foe(), foe("Other", (0, 1))])
    fight.do("grapple", 10)
    assert "grapple" in fight.refusal("special", special=0, target="Foe")
    assert "not in it" in fight.refusal("special", special=1, target="Other")
    assert fight.do("special", 10, 4, special=1, target="Foe").damage == 4


def test_a_special_that_rolls_to_hit_spends_aid_and_gains_from_flanking():
    fight = scene([hero("Friend", (0, 1)), hero(specials="Sting")])
    fight.do("aid", 10, target="Hero").pass_to("Hero")
    assert fight.do("special", 1, special=0, target="Foe").swing == (1 + 5 + 2 + 3, 12)
    assert fight["Hero"].aid == 0


def test_healing_rouses_a_fallen_hero_but_not_a_fallen_enemy():
    heroes = [hero(specials="Mend"), hero("Friend", (0, 1), {"wounds": 52})]
    fight = scene(heroes, [foe(specials="Mend"), foe("Other", (1, 1))])
    fight.do("set health", who="Other", health=0).do("special", special=0, target="Friend")
    assert (fight["Friend"].health, fight["Friend"].down) == (5, False)
    assert "is down" in fight.pass_to("Foe").refusal("special", special=0, target="Other")


def test_smart_does_not_heal_one_who_would_stay_knocked_out():
    def advised(**state):
        heroes = [hero(specials="Mend"), hero("Friend", (0, 1), state)]
        return scene(heroes, foe(at=(40, 0)), tactic="smart").advice()["do"]

    assert advised(wounds=52) == "special"
    assert advised(wounds=40, conditions=["Unconscious"]) != "special"


def test_smart_prefers_quick_attacks_to_a_special_that_beats_only_one_plain_attack():
    # Against Defense 5, half an action is eight punches or dirk blows, and Sting is one d6.
    fight = scene(hero(weapons=["Dirk"], specials="Sting"), foe(defense=5), tactic="smart")
    assert fight.advice()["do"] == "attack"
    armored = foe(defense=30)
    assert scene(hero(specials="Breath"), armored, tactic="smart").advice()["do"] == "special"


def test_smart_draws_the_poisoned_one_of_two_like_blades():
    fight = scene(hero(weapons=["Club", "Dirk", "Fang"]), foe(defense=14), tactic="smart")
    assert fight.do("drop", weapon=1).advice() == {"do": "draw", "weapon": 3}


def odds_of(name, attacker, target):
    encounter = {"game": "martin", "sides": {"A": [attacker], "B": [target]}}
    found = fracas.odds(encounter, attacker="Hero", target="Foe", house_rules=lavish(**RULES))
    return next(one for one in found.attacks if one.name == name)


def test_odds_count_effects_on_both_sides():
    # +7 against Defense 14 hits on 7 to 10, for d8 + 3 + 3 - 2, whose mean is 8.5.
    odds = odds_of("Keen Club", hero(weapons=["Keen Club"]), foe(effects=["Ward", "Hide"]))
    assert odds.mean_damage == Fraction(4, 10) * Fraction(17, 2)


def test_odds_of_a_touch_allow_for_the_parry():
    # +5 hits on 7 to 10, with totals 12 to 15. A parry at +5 fails on 6, 7, 8 or 9 faces.
    odds = odds_of("Sting", hero(specials="Sting"), foe(parry=5))
    assert odds.mean_damage == Fraction(6 + 7 + 8 + 9, 100) * Fraction(7, 2)
