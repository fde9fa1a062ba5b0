import time
from fractions import Fraction

import icepool
import pytest

import fracas
from fracas.common.seeds import seeded_dice
from fracas.files.loading import load_encounter
from fracas.lab.odds import trial_odds


def by_name(odds):
    return {attack.name: attack for attack in odds.attacks}


def chances(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


def test_bladeborn_against_a_warrior():
    attacks = by_name(fracas.odds("duel", "bladeborn", "warrior"))
    # +10 against 16 needs a 6; d12+10 averages 16.5.
    assert (attacks["Claymore"].hit, attacks["Claymore"].mean_damage) == (
        Fraction(1, 2),
        Fraction(33, 4),
    )
    # +7 needs a 9, and then d12+16 reaches 25 Hit Points on a 9.
    mighty = attacks["Claymore, Mighty Blow 1"]
    assert (mighty.hit, mighty.downs) == (Fraction(2, 10), Fraction(2, 10) * Fraction(4, 12))
    assert attacks["Claymore, charging"].mean_damage == Fraction(3, 10) * Fraction(45, 2)
    assert attacks["Claymore, quick 1/4"].hit == 0


def test_a_critical_against_parry_and_armor_agrees_with_icepool():
    knight = {"like": "Warrior", "name": "Knight", "parry": 9, "resistance": 6}
    encounter = {"game": "martin", "sides": {"A": {"character": "tansel"}, "B": {"enemy": knight}}}

    def damage(attack, parry, die):
        """Tansel: +11 to hit, d8+4, half as much again on a 9 or a 10."""
        if attack + 11 < 16 or parry + 9 >= attack + 11:
            return 0
        return max(0, ((die + 4) * 3 // 2 if attack >= 9 else die + 4) - 6)

    sabre = by_name(fracas.odds(encounter, "Tansel", "Knight"))["Sabre"]
    assert sabre.damage == chances(icepool.map(damage, icepool.d10, icepool.d10, icepool.d8))
    assert sabre.hit == Fraction(6, 10) > sabre.lands


def test_several_damage_dice_agree_with_icepool():
    encounter = {
        "game": "martin",
        "sides": {"A": {"enemy": "Giant Adder"}, "B": {"enemy": "Grunt"}},
    }

    def damage(attack, dice):
        return 0 if attack + 11 < 14 else (dice + 6) * 3 // 2 if attack >= 9 else dice + 6

    fangs = by_name(fracas.odds(encounter, "Giant", "Grunt"))["Fangs"]
    assert fangs.damage == chances(icepool.map(damage, icepool.d10, 2 @ icepool.d8))


def test_shots_are_from_where_the_shooter_stands():
    encounter = {
        "game": "martin",
        "distance": 14,
        "sides": {"A": {"character": "zherae"}, "B": {"enemy": "Grunt"}},
    }
    attacks = by_name(fracas.odds(encounter, "Zherae", "Grunt"))
    # +8, and -3 for 4 paces past its range, against 14.
    assert [attacks[name].hit for name in ("Sling (Ranged)", "Sling (Ranged), aimed")] == [
        Fraction(2, 10),
        Fraction(4, 10),
    ]


@pytest.mark.parametrize("attacker, target", [(2, 0), (1, 2)])
def test_exact_odds_agree_with_sampled_ones(attacker, target):
    encounter, samples = load_encounter("ambush"), 2000
    for trial in encounter.game.trials(encounter.start, attacker, target)[:4]:
        exact = trial_odds(trial, target, time.monotonic() + 600)
        assert sum(exact.damage.values()) == 1
        fight = trial.fight.copy()
        fight.answers = seeded_dice(1)
        dealt = 0
        for _ in range(samples):
            fight.restore(trial.fight)
            trial.perform(fight)
            dealt += fight.combatants[target].taken
        variance = (
            sum(amount**2 * chance for amount, chance in exact.damage.items())
            - exact.mean_damage**2
        )
        assert abs(dealt / samples - exact.mean_damage) <= 4 * (variance / samples) ** 0.5


def test_odds_that_would_take_too_long_offer_simulation():
    giant = {
        "like": "Warrior",
        "name": "Giant",
        "attacks": {"name": "Tree", "to_hit": 9, "damage": "5000d100"},
    }
    encounter = {"game": "martin", "sides": {"A": {"enemy": giant}, "B": {"enemy": "Grunt"}}}
    with pytest.raises(fracas.UnreadableError, match="simulate"):
        fracas.odds(encounter, "Giant", "Grunt")


def test_a_bare_name_that_fits_several_asks_which():
    with pytest.raises(fracas.UnreadableError, match='which "warrior": Warrior 1, Warrior 2'):
        fracas.odds("ambush", "Zherae", "warrior")
