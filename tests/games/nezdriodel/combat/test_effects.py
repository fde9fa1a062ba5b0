"""Effects and specials in this game's sums, on its carriers, and in its Secrets."""

from fractions import Fraction

import pytest

import fracas
from fracas.files.loading import load_rulebook
from fracas.lab.odds import attack_odds
from tests.games.nezdriodel.downtime.test_camp import GAME, Party
from tests.games.nezdriodel.scene import Scene, character, foe, hero, lavish, sheet

BREATH = {"cone": 15, "damage": "3d6", "fire": True, "recharge": 3}
RULES = {
    "effects": {
        "Keen": {"attack": 1, "damage": "d6"},
        "Hide": {"resistance": 2, "defense": 1},
        "Quick": {"speed": 10, "initiative": 3, "tests": {"Athletics": 2}},
        "Steady": {"immune": ["Prone", "Stunned"]},
    },
    "specials": {
        "Breath": BREATH | {"save": {"test": "Agility", "against": 14, "halves": True}},
        "Cry": {"targets": "allies", "range": 30, "effect": "Blessed", "uses": 1, "cost": "Half"},
    },
    "weapons": {"Tooth": {"like": "Dagger", "effects": ["Keen"], "on_hit": "Poisoned"}},
    "shields": {"Aegis": {"like": "Buckler", "effects": ["Hide"]}},
    "edges": {"Fleet": {"effects": ["Quick"]}},
    "gear": {
        "Tonic": {"effects": ["Keen"], "used_up": True},
        "Draught": {"effect": "Hide", "minutes": "d6"},
        "Charm": {"effects": ["Steady"], "summary": "A lump of lead."},
    },
    "foods": {
        "Pie": {"cost": 1, "hours": 2, "effects": ["Quick"], "specials": ["Cry"]},
        "Big Omelet": {"like": "Omelet", "defense": 3},
    },
    "secrets": {
        "Flare": {"action": "Full", "luck": 1, "range": 30, "radius": 5, "damage": "2d6"}
        | {"effect": "Slowed", "save": {"test": "Vigor", "against": 12}},
        "Boon": {"action": "Half", "uses": 1, "per": "adventure", "effect": "Stone Skin"},
        "Bark": {"action": "Always", "effect": "Hide"},
    },
}
MAGE = {"edges": ["Mystical Blood"], "secrets": ["Flare", "Boon", "Bark"]}


def scene(heroes=None, foes=None, **more):
    return Scene(heroes, foes, rules=RULES, **more)


def party(**choices):
    return Party(character(**choices), book=load_rulebook(GAME, lavish(**RULES)))


def borne(me):
    return [one.effect.name for one in me.active_effects]


def test_a_blade_adds_to_its_own_attacks_and_poisons_through_a_hide():
    # 10 + Vigor 2 + Close Combat 3 + Keen 1 against 15 + 1; then d4 3 + 2 + d6 4 - 2
    fight = scene(hero(weapons=["Tooth"]), foe(effects=["Hide"])).do("attack", 10, 3, 4)
    assert (fight.swing, fight.damage, borne(fight["Foe"])) == ((16, 16), 7, ["Hide", "Poisoned"])
    assert all(name in " ".join(fight.text) for name in ("Keen 1", "Hide 1", "Hide 2"))
    assert scene(hero(weapons=["Tooth"])).do("attack", 9, weapon=0).swing == (14, 15)


def test_exact_odds_count_effects():
    fight = scene(hero(weapons=["Tooth"]), foe(effects=["Hide"]), order=None)
    blade = attack_odds(fight.game, fight.encounter.start, "Hero", "Foe").attacks[0]
    # +6 against 16 hits on 10 to 19 for 2.5 + 2 + 3.5 - 2, and on 20 for 4 + 2 + 6 - 2
    assert (blade.hit, blade.mean_damage) == (Fraction(11, 20), Fraction(10 * 6 + 10, 20))


def test_a_shields_effect_is_stowed_with_it():
    guarded = scene(hero(shield="Aegis"), order=["Foe"]).do("attack", 2)
    bare = scene(hero(shield="Aegis")).do("stow", weapon=2).pass_to("Foe").do("attack", 2)
    assert (guarded.swing[1], bare.swing[1]) == (11 + 1 + 1, 11)


def test_an_edge_changes_speed_tests_and_the_sheet():
    stats = sheet(RULES, edges=["Fleet"]).stats
    assert (stats["Speed"], stats["Initiative"], stats["Athletics"]) == (30 + 10, 1 + 3, 2 + 2)
    assert scene(hero(edges=["Fleet"]), foe(at=(0, 9))).do("move", to=[8, 0])["Hero"].left == 1
    climb = party(edges=["Fleet"]).do("test", 10, skill="climb")
    assert climb.deed.facts["total"] == 10 + 2 + 2


def test_the_sheet_counts_a_blade_and_describes_gear_but_not_what_runs_out():
    made = sheet(RULES, weapons=["Tooth"], effects=["Blessed"], gear={"Charm": 1})
    assert (made.attacks[0].to_hit, made.attacks[0].damage) == (5 + 1, "1d4+2+1d6")
    assert "A lump of lead." in [
        cell.text for section in made.sections for row in section.rows for cell in row
    ]


def test_immunity_holds_against_a_triumph():
    fight = scene(hero(weapons=["Mace"]), foe(gear={"Charm": 1})).do("attack", 20)
    assert not fight["Foe"].prone and not fight["Foe"].stunned()


def test_a_backfire_is_resisted_by_each_victim_alone():
    rules = RULES | {"qualities": {"Volatile": {"backfire_dice": 1}}}
    gunner = hero(weapons=["Pistol"], edges=["Point Blank Shot"], effects=["Hide"])
    fight = Scene(gunner, rules=rules).do("attack", 1, 4)
    assert (fight["Hero"].health, fight["Foe"].health) == (70 - (4 - 2), 100 - 4)


def test_a_secret_with_a_blast_a_save_and_an_effect():
    foes = [foe(at=(4, 0)), foe("Other", at=(5, 1)), foe("Far", at=(6, 0))]
    fight = scene(hero(**MAGE), foes).do("secret", 11, 3, 4, 12, secret=0, at=[4, 0])
    assert [fight[name].health for name in ("Foe", "Other", "Far")] == [100 - 7, 100, 100]
    assert (borne(fight["Foe"]), borne(fight["Other"]), fight["Hero"].luck) == (["Slowed"], [], 2)
    assert borne(fight["Hero"]) == ["Hide"]


def test_a_secret_for_each_adventure_comes_back_with_the_next():
    camp = party(**MAGE).do("secret", secret="Boon")
    assert camp.effects == {"Stone Skin": 10}
    assert "used up" in camp.do("wait", days=9).refusal("special", special="Boon")
    camp.do("new adventure").do("special", special="Boon")
    assert list(camp["Hero"].secrets_used) == ["Boon"] and not camp["Hero"].special_uses


def test_potions_give_the_tables_effects_for_a_half_action():
    fight = scene(hero(gear={"Draught": 1, "Tonic": 2})).do("use", 4, item=0)
    assert fight["Hero"].active_effects[0].minutes == 4
    assert borne(fight.do("use", item=1)["Hero"]) == ["Hide", "Keen"] and fight.up is None
    assert party(gear={"Tonic": 2}).do("use", item="Tonic")["Hero"].character.gear == {"Tonic": 1}


def test_a_meal_gives_its_own_figures_and_traits_until_it_wears_off():
    camp = party().do("eat", food="Big Omelet")
    assert camp.fighter().effect_totals().defense == 3
    fed = camp.do("eat", food="Pie").fighter()
    assert (borne(fed), fed.speed(), fed.effect_totals().defense) == (["Pie", "Quick"], 8, 0)
    assert not camp.do("wait", hours=2).fighter().carried_traits


def test_gear_is_loot_but_claws_and_breath_are_not():
    claws = {"name": "Claws", "damage": "d6", "on_hit": "Poisoned"}
    block = {"weapons": [claws, "Tooth"], "specials": ["Breath"], "gear": {"Tonic": 2, "Charm": 2}}
    fight = scene(foes=foe(**block), order=["Foe"]).do("use", item=0)
    assert sorted(party().scene.spoils(fight["Foe"])) == ["Charm", "Charm", "Tonic", "Tooth"]


@pytest.mark.parametrize(
    ("choices", "foes", "first"),
    [
        ({"specials": ["Breath"]}, [foe(at=(2, 0)), foe("Other", at=(3, 0))], "special"),
        ({"specials": ["Breath"]}, [foe(fireproof=True)], "attack"),
        ({"specials": ["Cry"]}, [foe(at=(6, 0))], "special"),
        ({"gear": {"Draught": 1}}, [foe(at=(6, 0))], "use"),
        ({"weapons": ["Dagger", "Tooth"]}, [foe(at=(6, 0))], "draw"),
    ],
)
def test_smart_uses_what_pays(choices, foes, first):
    heroes = [hero(**choices), *(hero(f"Friend {n}", at=(-1, n)) for n in range(3))]
    assert scene(heroes, foes, tactic="smart").advice()["do"] == first


def test_smart_aims_a_secret_at_the_foe_who_is_nearest_to_falling():
    foes = [foe(at=(8, 0)), foe("Weak", at=(9, 0), member={"wounds": 80})]
    mage = hero(weapons=[], edges=["Mystical Blood"], secrets=["Searing Bolt"])
    assert scene(mage, foes, tactic="smart").advice() == {"do": "secret", "secret": 0, "target": 2}


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ({"secrets": {"Odd": {"action": "Full", "effect": "Blesed"}}}, "Blessed"),
        ({"secrets": {"Odd": {"action": "Full", "damage": 1, "cone": 5, "range": 30}}}, "cone"),
        ({"gear": {"Odd": {"heals": 2, "effects": ["Blessed"], "used_up": True}}}, "no other use"),
        ({"foods": {"Odd": {"cost": 1, "effects": ["Blessed"]}}}, "hours"),
        ({"enemies": {"Odd": {"like": "Ogre", "weapons": {"name": "Sap", "on_hit": "Ow"}}}}, "Ow"),
    ],
)
def test_nonsense_is_refused(tables, message):
    with pytest.raises(fracas.FracasError, match=message):
        load_rulebook(GAME, lavish(**tables))


def test_a_foes_wounds_do_not_make_smart_prefer_a_special_that_is_weaker_than_its_weapon():
    # The Greatclub hits 16 times in 20 for 12, and the breath's 10.5 is halved 8 times in 20.
    ogre = {"enemy": {"like": "Ogre", "name": "Hero", "specials": ["Breath"]}, "at": [0, 0]}
    bandit = {"enemy": {"like": "Bandit", "name": "Foe"}, "at": [1, 0], "wounds": 14}
    assert scene(ogre, bandit, tactic="smart").advice()["do"] == "attack"
