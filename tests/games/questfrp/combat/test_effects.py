"""Effects and specials on the timeline. The cast is in `scene.py`; its clock starts at 3."""

from fractions import Fraction

import pytest

import fracas
from fracas.engine.effects.specials import specials_of
from fracas.engine.effects.timing import add_effect, starting_now
from fracas.files.loading import load_encounter
from fracas.gamekit.effects.definitions import known_effect
from fracas.games.questfrp.effect_terms import TERMS
from fracas.lab.odds import attack_odds
from fracas.lab.replay import replay
from tests.games.questfrp.scene import (
    MAIL,
    NO_PARRY,
    Scene,
    character,
    errors,
    foe,
    hero,
    rules,
    sheet,
)

HOUSE = {
    "effects": {
        "Venom": {"each_round": {"damage": 2}, "rounds": 3},
        "Mending": {"each_round": {"healing": 4}},
        "Keen": {"attack": 2, "damage": 3},
        "Guarded": {"defense": 1, "resistance": 2},
        "Lucky": {"tests": 2},
        "Quick": {"initiative": 2, "speed": 20},
        "Slowed": {"speed": -10, "rounds": 1},
        "Rooted": {"speed": -20, "rounds": 1},
        "Watchful": {"immune": ["Surprised"]},
        "Thorns": {"hurts_attacker": 5},
        "Stone": {"resistance": 100},
        "Brief Stone": {"resistance": 100, "rounds": 4},
    },
    "specials": {
        "Breath": {"cone": 10, "damage": 8, "recharge": 2},
        "Blast": {"range": 20, "radius": 3, "damage": 8},
        "Gas": {"range": 20, "damage": 9, "save": {"test": "Will", "against": 14, "halves": True}},
        "Bolt": {"range": 20, "damage": 6, "to_hit": 4},
        "Touch": {"damage": 6, "to_hit": 4},
        "Chant": {"targets": "self", "effect": "Keen", "cost": 12},
        "Cry": {"targets": "allies", "range": 30, "effect": "Blessed", "uses": 1},
        "Startle": {"range": 20, "effect": "Surprised"},
        "Zap": {"range": 20, "damage": 1, "uses": 1},
        "Shock": {"damage": 4},
    },
    "weapons": {
        "Adder": {"like": "Longsword", "on_hit": ["Venom"]},
        "Sparker": {"like": "Longsword", "on_hit": ["Shock"]},
        "Wand": {"like": "Mace", "effects": ["Keen"], "specials": ["Zap"]},
    },
}
# With CR 5 against DR 3, as for the example's column +2, a 100 is the head.
HEAD = 100
CHEST = 2  # on the d8


def scene(heroes=None, foes=None, **more):
    return Scene(heroes, foes, house=HOUSE, **more)


def give(it, name, effect):
    known = known_effect(TERMS, it.encounter.book, effect)
    add_effect(it[name], starting_now(it.fight, it[name], known, False))
    return it


def use(it, name, *dice, **arguments):
    index = [one.name for one in specials_of(it.fight.actor())].index(name)
    return it.do("special", *dice, special=index, **arguments)


def played(heroes, foes, tactic=None):
    encounter = {"game": "questfrp", "sides": {"Heroes": heroes, "Foes": foes}}
    return replay(load_encounter(encounter, rules(**HOUSE), tactic).start, 1, 1)


def times(log, kind):
    return [event.time for event in log if event.kind == kind]


def test_each_effect_is_named_in_the_cr_the_dr_and_the_damage():
    it = scene(hero(effects=["Keen"]), foe(effects=["Guarded"]))
    it.do("attack", HEAD, 4, 5, choose=NO_PARRY)
    assert "(CR): mastery 5 + Keen 2 = 7. Defense (DR): mastery 3 + Guarded 1 = 4." in it.text[0]
    assert it.text[-1].endswith("2d12 9 (4, 5) + Keen 3 - Guarded 2 = 10.")


@pytest.mark.parametrize(("begins", "hurts"), [(3, [30, 60, 90]), (30, [60, 90, 120])])
def test_three_rounds_of_poison_hurt_three_times_whenever_they_begin(begins, hurts):
    it = scene(hero(), foe(at=(500, 0), armor=MAIL))
    if begins > it.time:
        it.do("wait", subphases=begins - it.time).on_to("Hero")
    give(it, "Foe", "Venom").on_to("Hero", after=200)
    assert times(it.fight.log, "effect hurts") == hurts
    assert times(it.fight.log, "seen effect ends") == [begins + 90]
    assert it.wounds("Foe") == {"elsewhere": 6}


def test_poison_can_end_the_fight():
    it = scene(hero(), foe(at=(500, 0), member={"wounds": 59}))
    give(it, "Foe", "Venom").do("wait").do("advance").do("wait").do("advance")
    assert (it.fight.over, it.fight.winner, it.time) == (True, 0, 30)


def test_regeneration_first_brings_a_useless_limb_back():
    wounds = {"chest": 30, "shield arm": 24}  # the arm's limit is 40% of 60
    it = scene(hero(effects=["Mending"], member={"wounds": wounds}), foe(at=(500, 0)))
    it.on_to("Hero", after=30)
    assert it.wounds("Hero") == {"chest": 27, "shield arm": 23} and not it["Hero"].useless


def test_initiative_comes_off_the_assessment_and_the_reaction():
    it = scene(hero(effects=["Quick"]), begin=False).do("advance", *[2] * 6)
    assert [event.amount for event in it.events("assesses")] == [6 - 2, 6]
    assert it.do("react", 10, who="Hero").event("reacts").amount == 10 + 10 - 5 - 2


def test_a_move_under_way_follows_each_change_of_speed():
    it = scene(hero(), foe(at=(500, 0))).do("move", to=[100, 0])
    give(it, "Hero", "Slowed").on_to("Hero", choose={"react": "no"})
    # 15 m in 30 subphases at half speed, and the other 85 at 1 m each.
    assert (it.time, it.metres("Hero")) == (3 + 30 + 85, (100, 0))


def test_with_no_speed_left_a_runner_halts():
    it = scene(hero(), foe(at=(500, 0))).do("move", to=[100, 0])
    give(it, "Hero", "Rooted").on_to("Hero")
    assert it.refusal("move", to=[100, 0]) == "Hero has no speed left"


def test_a_point_of_tests_is_one_on_a_save_and_five_on_a_skill():
    lucky = character(effects=["Lucky"], other_skills={"Climbing": 40})
    targets = [
        fracas.skill_test(lucky, name, house_rules=rules(**HOUSE)).to_dict()["target"]
        for name in ("Will", "Climbing")
    ]
    assert targets == [10 + 2, 40 + 10]


@pytest.mark.parametrize(("roll", "taken"), [(8, 4), (9, 9)])
def test_a_save_against_14_is_at_four_less(roll, taken):
    it = scene(hero(specials=["Gas"]), foe(effects=["Lucky"]))
    use(it, "Gas", roll, CHEST, target="Foe")
    assert "needing Will 10 - difficulty 4 + Lucky 2 = 8 or less" in it.text[1]
    assert it.wounds("Foe") == {"chest": taken}


def test_damage_with_no_attack_roll_meets_the_armor_where_a_die_puts_it():
    it = scene(hero(specials=["Breath"]), foe(armor=["Leather Cuirass"]))
    assert use(it, "Breath", CHEST, target="Foe").wounds("Foe") == {"chest": 8 - 4}


def test_a_special_by_touch_can_be_parried_and_one_at_range_meets_no_weapon():
    it = use(
        scene(hero(specials=["Touch"])), "Touch", HEAD, 100, target="Foe", choose={"parry": "yes"}
    )
    assert it.column == 4 - 3 and it.events("blocks") and not it.wounds("Foe")
    it = use(scene(hero(specials=["Bolt"]), foe(at=(20, 0))), "Bolt", HEAD, target="Foe")
    assert it.column == 4 and it.wounds("Foe") == {"head": 6}


def test_a_cone_in_melee_catches_the_foes_on_the_spot_and_nobody_else():
    it = scene(
        [hero(specials=["Breath"]), hero("Ally")], [foe(), foe("Two"), foe("Far", at=(2, 0))]
    )
    use(it, "Breath", CHEST, CHEST, target="Foe")
    assert [one.name for one in it.fight.fighters if one.taken] == ["Foe", "Two"]


def test_a_cone_at_another_spot_catches_a_friend_there():
    others = [foe(at=(6, 0)), foe("Wide", at=(6, 4)), foe("Near")]
    it = scene([hero(specials=["Breath"]), hero("Ally", at=(6, 3))], others)
    use(it, "Breath", CHEST, CHEST, target="Foe")
    assert [one.name for one in it.fight.fighters if one.taken] == ["Ally", "Foe"]


@pytest.mark.parametrize(("ally_at", "verb"), [(9, "move"), (-9, "special")])
def test_smart_keeps_a_friend_out_of_a_blast(ally_at, verb):
    heroes = [hero(specials=["Blast"]), hero("Ally", at=(ally_at, 0))]
    assert scene(heroes, foe(at=(10, 0)), tactic="smart").advice()["do"] == verb


def test_a_place_far_off_the_field_is_out_of_reach():
    it = scene(hero(specials=["Blast"]))
    assert (
        it.refusal("special", special=0, at=[10**6, -(10**6)]) == "Blast does not reach that place"
    )


def test_a_special_costs_a_blow_or_holds_its_user_up():
    it = scene(hero(specials=["Blast", "Chant"]), foe(at=(15, 0)))
    offers = {offer.label: offer.cost for offer in it.game.offers(it.fight)}
    assert (offers["Blast: Foe"], offers["Chant"]) == ("a Blow", "12 subphases")
    assert "next Blow is at" in use(it, "Blast", CHEST, target="Foe").refusal(
        "special", special=0, target="Foe"
    )
    assert use(it, "Chant").on_to("Hero").time == 3 + 12


def test_the_clock_stops_when_a_foe_comes_into_range_and_at_a_recharge():
    it = scene(hero(specials=["Breath"]), foe(at=(50, 0))).do("wait", subphases=500)
    it.do("advance").do("move", target="Hero", short=8).on_to("Hero")
    assert (it.time, it.metres("Foe")) == (3 + 40, (10, 0))
    use(it, "Breath", CHEST, target="Foe")
    marks = it.game.referee.agenda(it.fight, it["Hero"])
    assert [mark.start for mark in marks if mark.means == "Breath is ready"] == [43 + 60]
    it.do("wait", subphases=500).do("advance", choose={"react": "no"}).on_to("Hero")
    assert it.time == 43 + 60 and it.text[-1] == "Hero's Breath is ready again."


def test_surprise_by_a_special_forces_a_new_assessment_unless_its_target_is_immune():
    it = use(scene(hero(specials=["Startle"]), foe(at=(9, 0))), "Startle", 6, 6, 6, target="Foe")
    assert it["Foe"].assessed_at == 3 + 18
    it = scene(foes=foe(effects=["Watchful"], member={"surprised": True}), begin=False)
    assert not it.do("advance", *[1] * 6)["Foe"].surprised


def test_a_riders_damage_lands_where_the_blow_did():
    it = scene(hero(weapons=["Sparker"])).do("attack", HEAD, 1, 1, choose=NO_PARRY)
    assert it.wounds("Foe") == {"head": 2 + 4}


def test_thorns_hurt_once_and_do_not_answer_thorns():
    it = scene(hero(effects=["Thorns"]), foe(effects=["Thorns"]))
    it.do("attack", HEAD, 1, 1, CHEST, choose=NO_PARRY)
    assert (it.wounds("Hero"), it.wounds("Foe")) == ({"chest": 5}, {"head": 2})


def test_a_weapon_that_changes_hands_takes_its_effects_and_its_uses_along():
    it = scene(hero(weapons=["Wand"]), foe(weapons=[]))
    use(it, "Zap", CHEST, target="Foe").do("draw", weapon=0, choose={"react": "no"})
    assert not it["Hero"].effect_totals().has("Keen")
    it.on_to("Foe").do("pick up", item="Wand", choose={"react": "no"})
    assert not it["Foe"].effect_totals().has("Keen")
    it.on_to("Foe", after=it["Foe"].drawn_at)
    assert it["Foe"].effect_totals().has("Keen")
    assert it.refusal("special", special=0, target="Hero") == "Zap is used up for now"


def unarmed(name, **choices):
    return hero(name, weapons=[], armor=MAIL, **choices)


def test_lasting_resistance_is_a_stalemate_but_not_one_that_will_end():
    stone = played(hero(effects=["Stone"]), foe(effects=["Stone"]))
    assert times(stone.log, "stalemate") and stone.rounds() == 1
    brief = played(hero(effects=["Brief Stone"]), foe(effects=["Brief Stone"]))
    assert brief.winner >= 0 and any(one.fell for one in brief.fighters)


def test_a_stalemate_waits_for_the_last_poison_and_the_last_special():
    fight = played(unarmed("Hero"), unarmed("Foe", effects=["Venom"]))
    assert times(fight.log, "stalemate") == [90]
    house = {"specials": {"Zap": {"range": 9, "damage": 20, "uses": 2, "recharge": 5}}}
    sides = {
        "A": unarmed("Hero", specials=["Zap"], stats={"Strength": 99}),
        "B": unarmed("Foe", stats={"Strength": 99}, member={"tactic": "basic"}),
    }
    fight = replay(load_encounter({"game": "questfrp", "sides": sides}, rules(**house)).start, 1, 1)
    _, last = times(fight.log, "uses special")
    assert times(fight.log, "stalemate") == [last]


def test_those_who_heal_faster_than_they_can_be_hurt_draw_at_once():
    # A fist does at most 4 in its one Blow a Round.
    fight = played(*(hero(name, weapons=[], effects=["Mending"]) for name in ("Hero", "Foe")))
    assert times(fight.log, "healing stalemate") and fight.rounds() == 1


def test_smart_draws_a_poisoned_blade_when_only_poison_can_hurt():
    wall = {"enemy": {"name": "Wall", "hide": 50, "hit_points": 10}, "at": [0, 0]}
    fight = played(hero(weapons=["Longsword", "Adder", "Adder", "Adder"]), wall)
    assert fight.winner == 0 and fight.fighters[1].wounds[-1] == 10


def test_smart_gives_its_war_cry_a_round_before_it_meets_the_foe():
    fight = played(hero(specials=["Cry"]), foe(at=(200, 0)))
    (cry,), met = times(fight.log, "uses special"), times(fight.log, "arrives")[0]
    assert 20 <= met - cry <= 31


def test_the_odds_of_a_special_count_the_save_the_location_and_the_armor():
    it = scene(hero(specials=["Gas"]), foe(armor=["Leather Cuirass"]), begin=False)
    gas = attack_odds(it.game, it.fight, "Hero", "Foe").attacks[-1]
    # 6 Saves in 20 pass, and halve the 9 to 4. The cuirass takes 4 off, in 3 locations of 8.
    saved, covered = Fraction(6, 20), Fraction(3, 8)
    assert gas.damage == {
        0: saved * covered,
        4: saved * (1 - covered),
        5: (1 - saved) * covered,
        9: (1 - saved) * (1 - covered),
    }


def test_the_sheet_counts_the_standing_effects_of_every_carrier():
    house = HOUSE | {
        "races": {"Elf": {"effects": ["Quick"]}},
        "armor": {"Norman Helm": {"effects": ["Guarded"]}},
        "gear": {"Charm": {"effects": ["Lucky"], "summary": "A hare's foot."}},
    }
    choices = {"race": "Elf", "armor": ["Norman Helm"], "gear": {"Charm": 1}, "assessment": 5}
    made = sheet(house, weapons=["Wand", "Mace"], effects=["Blessed"], **choices)
    plain = sheet(house, weapons=["Mace"]).attacks[0]
    wand, mace, _ = made.attacks
    assert (wand.to_hit, wand.damage) == (plain.to_hit + 2, "3d6+3")
    assert (mace.to_hit, mace.details["dr"]) == (plain.to_hit, plain.details["dr"] + 1)
    assert [made.stats[name] for name in ("Assessment", "Resistance", "Saves")] == [5 - 2, 2, 2]
    sections = {section.title: section.rows for section in made.sections}
    assert sections["Movement"][0][-1].text == "15 m/s"  # (10 + 20) / 2
    assert [cell.text for cell in sections["Items"][0]] == ["Charm", "A hare's foot."]


def test_a_blade_that_counts_as_a_longsword_is_used_with_its_disciplines():
    blades = {
        "Fang": {"like": "Longsword", "counts_as": "longsword"},
        "Tooth": {"like": "Longsword"},
    }
    skills = {"Handheld Weapon CR (Longsword)": 3}
    made = sheet({"weapons": blades}, weapons=["Longsword", "Fang", "Tooth"], skills=skills)
    sword, fang, tooth, _ = made.attacks
    assert (fang.to_hit, fang.details) == (sword.to_hit, sword.details)
    assert tooth.to_hit == -2 < sword.to_hit  # only a similar weapon


@pytest.mark.parametrize(
    ("other", "why"), [("Longswrd", 'did you mean "Longsword"'), ("Long Bow", "another kind")]
)
def test_a_weapon_counts_only_as_one_of_its_own_kind(other, why):
    with pytest.raises(fracas.FracasError, match=why):
        scene_with = {"weapons": {"Fang": {"like": "Longsword", "counts_as": other}}}
        Scene(house=scene_with)


def test_unknown_names_are_reported():
    assert errors(effects=["Blesed"]) == ['unknown effect "Blesed"; did you mean "Blessed"?']
    claws = {"name": "Claws", "damage": "d6", "on_hit": "Poisond"}
    with pytest.raises(fracas.FracasError, match='did you mean "Poisoned"'):
        Scene(foes={"enemy": {"name": "Rat", "weapons": [claws]}})


def test_an_enemy_leaves_its_unused_potions_but_not_its_claws():
    troll = {"like": "Fen Troll", "name": "Foe", "gear": {"Healing Potion": 3}}
    it = scene(foes={"enemy": troll}, begin=False)
    it["Foe"].specials_used = {"Healing Potion": 1}
    downtime = it.game.camp(it.game, it.game.camp.state(), it.encounter.book, it.fight.answers)
    assert downtime.spoils(it["Foe"]) == ["Healing Potion"] * 2


def test_the_odds_of_a_special_are_at_short_range_wherever_its_target_stands():
    near, far = (
        attack_odds(it.game, it.fight, "Hero", "Foe").attacks[-1].hit
        for it in (scene(hero(specials=["Bolt"]), foe(at=(x, 0)), begin=False) for x in (20, 90))
    )
    assert near == far == Fraction(70, 100)  # column +4: 50%, and 5% for each column


def test_the_odds_of_a_blow_count_effects_on_both_sides():
    it = scene(hero(effects=["Keen"]), foe(armor=MAIL, effects=["Guarded"]), begin=False)
    sword = attack_odds(it.game, it.fight, "Hero", "Foe").attacks[0]
    # CR 5 + 2 against DR 3 + 1 is column +3. The damage is 2d12 + 3, less 12 of mail and 2.
    faces = range(1, 13)
    through = Fraction(sum(max(0, a + b + 3 - 12 - 2) for a in faces for b in faces), 144)
    assert sword.hit == Fraction(65, 100)
    assert sword.mean_damage == sword.lands * through > 0
