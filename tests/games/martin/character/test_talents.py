import pytest

import fracas
from tests.games.martin.scene import Scene, attack_on, character, errors, foe, hero, lavish, sheet


def each_tier(*effects):
    """Run a test for each tier of a talent. Tier 0 is the hero without it."""
    return pytest.mark.parametrize("tier, expected", list(enumerate(effects)))


def test_a_talent_has_three_tiers_at_a_rank_each():
    assert sheet(talents={"Robust": 3, "Flurry": "II"}).budgets["Talents"].spent == 5
    assert errors(talents={"Robust": 4}) == ["Robust has tiers 1 to 3, not 4"]


@each_tier((3, "1d4+3"), (4, "1d4+3"), (4, "1d6+3"), (5, "1d8+3"))
def test_brawler(tier, expected):
    result = sheet(talents={"Brawler": tier})
    assert (
        attack_on(result, "Unarmed")["to_hit"],
        attack_on(result, "Unarmed")["damage"],
    ) == expected
    assert attack_on(result, "Club")["to_hit"] == 5


@each_tier([11, 11, 11], [11, 11, 16], [11, 16, 16], [11, 22, 22])
def test_critical_hit_multiplies_all_the_damage_and_rounds_down(tier, expected):
    scenes = [
        Scene(hero(talents={"Critical Hit": tier})).do("attack", face, 8) for face in (8, 9, 10)
    ]
    assert [scene.damage for scene in scenes] == expected


def test_a_critical_must_hit_and_comes_before_resistance():
    lucky = hero(talents={"Critical Hit": 3})
    assert Scene(lucky, foe(defense=16)).do("attack", 10).events("harm") == []
    assert Scene(lucky, foe(resistance=5)).do("attack", 10, 8).damage == 11 * 2 - 5


@each_tier((1, 5), (2, 5), (2, 7), (3, 7))
def test_defender(tier, expected):
    parries, bonus = expected
    quick = foe(attacks={"name": "Dagger", "to_hit": 9, "damage": "d4"})
    scene = Scene(hero(talents={"Defender": tier}), quick, order=["Foe"])
    for _ in range(parries):
        assert scene.do("attack", 6, 10, length="1/4").event("parried").roll.total == 10 + bonus
    assert scene.do("attack", 6, 1, length="1/4").script.asked == []


@each_tier((0, 0, 256), (0, 1, 128), (1, 1, 128), (2, 3, 128))
def test_dual_weapon_fighting(tier, expected):
    to_hit, damage, time = expected
    scene = Scene(hero(off_paw="Dirk", talents={"Dual Weapon Fighting": tier})).do(
        "attack", 8, 4, dual=True
    )
    assert (scene.swing[0], scene.damage) == (8 + 5 + to_hit, 4 + 3 + 1 + damage)
    assert scene["Hero"].left == 256 - time


@each_tier((0, 0, 2), (1, 0, 2), (2, 1, 2), (2, 1, 4))
def test_duelist(tier, expected):
    to_hit, defense, attacks = expected
    scene = Scene(
        hero(weapons=[{"name": "Club", "grip": 1}], talents={"Duelist": tier, "Flurry": 3})
    )
    for _ in range(attacks):
        assert scene.do("attack", 1).swing[0] == 1 + 5 + to_hit
    assert scene.up is None
    assert scene.pass_to("Foe").do("attack", 1).swing[1] == 15 + defense


@pytest.mark.parametrize("paws", [{}, {"shield": "Light"}, {"off_paw": "Dirk"}])
def test_duelist_needs_the_other_paw_empty(paws):
    scene = Scene(hero(talents={"Duelist": 3}, **paws)).do("attack", 1)
    assert (scene.swing[0], scene["Hero"].left) == (6, 128)


def test_a_duelists_shorter_attacks_are_quick_as_usual():
    scene = Scene(hero(weapons=["Trident"], talents={"Duelist": 3})).do("attack", 1, length="1/8")
    assert scene.swing[0] == 1 + 5 + 2 - 5 + 1


@each_tier((5, "1d8+3"), (7, "1d8+3"), (7, "1d8+5"), (7, "1d10+5"))
def test_expertise_focus(tier, expected):
    result = sheet(weapons=["Club", "Cutlass"], talents={"Expertise Focus (Club)": tier})
    assert (attack_on(result, "Club")["to_hit"], attack_on(result, "Club")["damage"]) == expected
    assert (attack_on(result, "Cutlass")["to_hit"], attack_on(result, "Cutlass")["damage"]) == (
        5,
        "1d8+3",
    )


def test_only_expertise_focus_repeats():
    result = sheet(
        weapons=["Club", "Sling"],
        talents={"Expertise Focus (Club)": 1, "Expertise Focus (Sling)": 2},
    )
    assert result.legal and result.budgets["Talents"].spent == 3
    assert [
        attack_on(result, name)["to_hit"] for name in ("Club", "Sling (Melee)", "Sling (Ranged)")
    ] == [7, 5, 8]
    assert errors(talents={"Finesse (Missile)": 1, "Finesse (Polearms)": 1})[0].startswith(
        "Finesse is taken twice"
    )
    assert "needs its weapon in brackets" in errors(talents={"Expertise Focus": 1})[0]


@each_tier(None, -3, -1, 1)
def test_fast_throw(tier, expected):
    scene = Scene(hero(weapons=["Sling"], talents={"Fast Throw": tier}), foe(at=(5, 0)))
    if expected is None:
        assert (
            scene.refusal("attack", length="1/4") == "the Sling (Ranged) cannot make quick attacks"
        )
    else:
        assert scene.do("attack", 1, length="1/4").swing[0] == 1 + 6 - 4 + expected


@pytest.mark.parametrize(
    "talent, tier, sabre, spear",
    [
        ("Finesse (Light Swords)", 1, (8, "1d8+3"), (6, "1d8+3")),
        ("Finesse (Light Swords, Polearms)", 2, (8, "1d8+3"), (8, "1d8+3")),
        ("Finesse (Light Swords, Polearms)", 3, (8, "1d8+5"), (8, "1d8+5")),
    ],
)
def test_finesse(talent, tier, sabre, spear):
    result = sheet(
        weapons=["Sabre", "Spear", "Club"], abilities={"Grace": 5}, talents={talent: tier}
    )
    lines = {attack.name: (attack.to_hit, attack.damage) for attack in result.attacks}
    assert (lines["Sabre"], lines["Spear"], lines["Club"]) == (sabre, spear, (5, "1d8+3"))


@pytest.mark.parametrize(
    "tier, abilities, lowered",
    [
        (3, {}, []),
        (2, {"Power": 4}, []),
        (3, {"Power": 4}, ["damage"]),
        (2, {"Coordination": 4}, ["attacks"]),
        (3, {"Grace": 2}, ["attacks", "damage"]),
    ],
)
def test_finesse_warns_of_what_a_low_grace_lowers(tier, abilities, lowered):
    built = character(abilities=abilities, talents={"Finesse (Missile, Polearms)": tier})
    messages = [one.message for one in fracas.check(built, house_rules=lavish()).problems]
    assert [it.split()[2] for it in messages if it.startswith("Finesse lowers")] == lowered


def test_finesse_has_limits():
    assert errors(talents={"Finesse (Power)": 1}) == ["Finesse cannot be used with Power"]
    assert (
        "covers 1 of the weapon groups, not 2"
        in errors(talents={"Finesse (Missile, Polearms)": 1})[0]
    )


@each_tier((3, "1d6+3"), (4, "1d6+3"), (4, "1d8+3"), (5, "1d8+3"))
def test_flexible_club(tier, expected):
    lines = {
        one.name: (one.to_hit, one.damage)
        for one in sheet(weapons=["Sling"], talents={"Flexible Club": tier}).attacks
    }
    assert (lines["Sling (Melee)"], lines["Sling (Ranged)"]) == (expected, (6, "1d6+3"))


@each_tier((0, 0), (1, 0), (1, 2), (2, 4))
def test_flurry_helps_only_quick_attacks(tier, expected):
    quick = Scene(hero(talents={"Flurry": tier}), foe(defense=5)).do("attack", 10, 4, length="1/4")
    assert (quick.swing[0], quick.damage) == (10 + 5 - 4 + expected[0], 4 + 3 + expected[1])
    slow = Scene(hero(talents={"Flurry": tier})).do("attack", 10, 4)
    assert (slow.swing[0], slow.damage) == (15, 7)


@each_tier((6, 6), (7, 6), (7, 8), (8, 10))
def test_incredible_speed(tier, expected):
    scene = Scene(hero(talents={"Incredible Speed": tier}), foe(at=(50, 0)), order=None).do(
        "advance", 5, 1
    )
    speed, reaction = expected
    assert scene["Hero"].initiative == 5 + reaction
    assert scene.do("move", to=[speed, 0])["Hero"].left == 128


@each_tier((3, 4), (2, 4), (2, 3), (1, 2))
def test_juggernaut(tier, expected):
    result = sheet(armor="Fullplate", talents={"Juggernaut": tier})
    assert (5 - attack_on(result, "Club")["to_hit"], 6 - result.stats["Reaction"]) == expected


def test_juggernaut_never_gives_a_bonus():
    result = sheet(armor="Leather Jacket", talents={"Juggernaut": 3})
    assert (attack_on(result, "Club")["to_hit"], result.stats["Reaction"]) == (5, 6)


@each_tier((2, 0), (3, 0), (3, 2), (4, 4))
def test_marksman(tier, expected):
    scene = Scene(hero(weapons=["Shortbow"], talents={"Marksman": tier}), foe(at=(5, 0)))
    scene.do("aim", target="Foe").do("attack", 6, 2)
    assert (scene.swing[0], scene.damage) == (6 + 6 + expected[0], 2 + 3 + expected[1])
    scene.pass_to("Hero").do("attack", 6, 2)
    assert (scene.swing[0], scene.damage) == (12, 5)


@each_tier((0, 0), (-3, 6), (-4, 8), (-5, 10))
def test_mighty_blow_keeps_its_lower_tiers(tier, expected):
    scene = Scene(hero(talents={"Mighty Blow": 3}), foe(defense=5)).do(
        "attack", 10, 4, mighty_blow=tier
    )
    assert (scene.swing[0], scene.damage) == (15 + expected[0], 7 + expected[1])


def test_a_shot_can_be_a_mighty_blow():
    archer = hero(weapons=["Shortbow"], talents={"Mighty Blow": 1})
    scene = Scene(archer, foe(at=(9, 0), defense=2))
    offers = {offer.label: offer.refusal for offer in scene.game.offers(scene.fight)}
    assert offers["Attack Foe: Shortbow, Mighty Blow 1"] == ""
    scene.do("attack", 5, 4, mighty_blow=1)
    # Missile 5 and the bow's accuracy 1, less 3; the die, Power 3, and 6 more.
    assert (scene.swing[0], scene.damage) == (5 + 6 - 3, 4 + 3 + 6)


def test_smart_puts_mighty_blow_into_a_sure_shot():
    archer = hero(weapons=["Sling"], talents={"Mighty Blow": 1})
    advice = Scene(archer, foe(at=(9, 0), defense=2), tactic="smart").advice()
    assert (advice["using"], advice["mighty_blow"]) == ("ranged", 1)


def test_mighty_blow_needs_the_tier_and_with_the_setting_a_melee_attack():
    rules = {"settings": {"Mighty Shots": "no"}}
    scene = Scene(hero(weapons=["Sling"], talents={"Mighty Blow": 1}), rules=rules)
    assert scene.refusal("attack", mighty_blow=2) == "Hero does not have Mighty Blow 2"
    assert (
        scene.refusal("attack", mighty_blow=1, using="ranged") == "Mighty Blow is for melee attacks"
    )


@each_tier(0, 2 + 1 + 1 + 1, 4 + 3 + 2 + 1, 6 + 4 + 3 + 2)
def test_robust_tiers_replace_one_another(tier, expected):
    assert sheet(talents={"Robust": tier}).stats["Hit Points"] == 52 + expected


@each_tier((0, 0), (2, 0), (4, 1), (4, 3))
def test_two_handed_fighting(tier, expected):
    scene = Scene(hero(talents={"Two Handed Fighting": tier}))
    assert scene.do("attack", 10, 4).damage == 7 + expected[0]
    assert scene.pass_to("Foe").do("attack", 1).swing[1] == 15 + expected[1]
    assert scene.pass_to("Hero").do("change grip").do("attack", 10, 4).damage == 7
    assert scene.pass_to("Foe").do("attack", 1).swing[1] == 15


class TestAnEnemysTalents:
    def test_fast_throw_lets_its_sling_hurry_at_minus_3(self):
        sling = {"name": "Sling", "to_hit": 9, "damage": "d6"}
        slinger = foe(at=(5, 0), attacks=sling, talents={"Fast Throw": 1})
        scene = Scene(foes=slinger, order=["Foe"]).do("attack", 1, length="1/4")
        assert scene.swing[0] == 1 + 9 - 4 - 3

    def test_it_can_start_with_a_weapon_in_its_off_paw(self):
        dirks = {"name": "Dirk", "to_hit": 9, "damage": "d4", "count": 2, "off_paw": True}
        cutthroat = foe(attacks=dirks, talents={"Dual Weapon Fighting": 1})
        scene = Scene(foes=cutthroat, order=["Foe"]).do("attack", 10, 4, choose={"parry": "no"})
        assert scene.damage == 4 + 1 + 1

    def test_but_not_beside_a_spear(self):
        dirk = {"name": "Dirk", "to_hit": 9, "damage": "d4", "off_paw": True}
        with pytest.raises(fracas.FracasError, match="two one-pawed melee weapons"):
            Scene(foes=foe(attacks=[{"name": "Spear", "to_hit": 5, "damage": "d8"}, dirk]))
