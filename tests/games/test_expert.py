"""The `expert` tactic: what it finds, and what it may not use."""

from random import Random

import pytest

import fracas
from benchmarks.duel import Duel
from fracas.common.seeds import seeded_dice
from fracas.engine.answers import Answers, Pool
from fracas.engine.rollouts import LOST, UNDECIDED, CommonDice
from fracas.gamekit.commands.common import Autopilot
from fracas.gamekit.effects.secrecy import forget_unseen_traits
from fracas.gamekit.expert.search import win_chance
from fracas.gamekit.pausing import attempt, automatic
from fracas.gamekit.registry import find_game, game_keys
from fracas.gamekit.serialize import to_compact_json
from tests.games.martin import scene as martin
from tests.games.nezdriodel import scene as nezdriodel
from tests.games.random_play import random_encounter, random_steps

WITH_EXPERT = [key for key in game_keys() if "expert" in find_game(key).tactics]
D20 = Pool(1, 20)


def best(scene, wanted=1):
    """List the labels and chances of the actor's best actions."""
    fight = scene.fight
    found = scene.game.tactic("expert").best_actions(fight, fight.actor(), wanted=wanted)
    return [(scene.game.offer_for(fight, one.action).label, win_chance(one)) for one in found]


class TestCommonDice:
    def test_a_roll_does_not_depend_on_those_of_others_or_for_other_purposes(self):
        dice = CommonDice(7, 2)
        dice.start(3)
        alone = [dice.roll(0, "attack", D20, None) for _ in range(5)]
        dice.start(3)
        among = []
        for _ in range(5):
            dice.roll(1, "attack", D20, None)
            dice.roll(0, "damage", Pool(3, 6), None)
            among.append(dice.roll(0, "attack", D20, None))
        assert among == alone and len(set(alone)) > 1

    def test_each_pair_of_faces_is_equally_likely(self):
        dice, pairs = CommonDice(1, 2), [0] * 36
        for number in range(7200):
            dice.start(number)
            first, second = (dice.roll(who, "attack", Pool(1, 6), None) for who in (0, 1))
            pairs[6 * first + second - 7] += 1
        # Chi-squared with 35 degrees of freedom passes 67 once in a thousand times.
        assert sum((count - 200) ** 2 / 200 for count in pairs) < 67


@pytest.mark.slow
def test_it_takes_away_a_weapon_that_would_kill_at_a_blow():
    """The maul fells the hero whenever it lands, and the foe is no match without it."""
    maul = [{"name": "Maul", "to_hit": 7, "damage": "d4+60"}]
    foe = martin.foe(attacks=maul, hit_points=200, defense=8, other=0)
    deft = martin.hero(abilities={"Coordination": 5, "Power": 5}, expertise={"Power": 5})
    scene = martin.Scene(deft, foe, tactic="smart")
    assert scene.advice()["do"] == "attack"
    assert best(scene)[0][0].startswith(("Disarm", "Destroy", "Grapple"))


@pytest.mark.slow
def test_it_takes_cover_from_an_archer_across_a_chasm():
    bow = [{"name": "Bow", "to_hit": 7, "damage": "d6+2", "range": 20}]
    archer = martin.foe(at=(11, 0), attacks=bow, hit_points=60, defense=13)
    scene = martin.Scene(
        martin.hero(weapons=["Sling"]), archer, rows=["...3..PP...."], tactic="smart"
    )
    assert scene.advice()["do"] != "move"
    assert best(scene)[0][0] in (
        "Move to column 2, row 0",
        "Move to column 3, row 0",
    )  # behind the cover, or on it


@pytest.mark.slow
def test_its_chance_is_that_of_winning():
    """Each falls at the first hit, which needs 12 or more: 0.45 / (1 - 0.55 * 0.55) = 0.645.

    A Blunder, one roll in twenty, moves that by about a point.
    """
    one = {"hit_points": 1}
    scene = nezdriodel.Scene(
        nezdriodel.foe("Hero", (0, 0), **one), nezdriodel.foe(**one), rows=[".."]
    )
    (label, chance), (_, next_best) = best(scene, wanted=2)
    assert label == "Attack Foe: Shortsword" and chance == pytest.approx(0.645, abs=0.035)
    assert next_best < chance


@pytest.mark.usefixtures("hasty_expert")
class TestWhatItKnows:
    def test_not_a_hidden_foe(self):
        lurker = nezdriodel.foe("Lurker", (0, 1), {"hidden": True}, hit_points=900)
        alone, watched = nezdriodel.Scene(), nezdriodel.Scene(foes=[nezdriodel.foe(), lurker])
        assert best(watched, 3) == best(alone, 3)

    def test_not_a_special_or_an_effect_until_it_has_been_seen(self):
        rules = {
            "specials": {"Doom": {"damage": 999, "range": 100}},
            "effects": {"Hide": {"defense": 9}},
        }
        foe = {"hit_points": 20}
        plain = nezdriodel.Scene(foes=nezdriodel.foe(**foe), rules=rules)
        gifted = nezdriodel.Scene(
            foes=nezdriodel.foe(specials="Doom", effects="Hide", **foe), rules=rules
        )
        assert best(gifted, 3) == best(plain, 3) and best(plain)[0][1] > 0.9
        gifted["Foe"].seen_specials = ["Doom"]
        assert best(gifted)[0][1] < 0.1

    def test_a_foes_secrets_are_part_of_its_build_but_not_of_a_players_hint(self):
        """Across a pit, only the mage's Secret can end the fight."""
        hurt = nezdriodel.foe("Hero", (0, 0), hit_points=1, defense_bonus=-9)
        mage = nezdriodel.hero(
            "Mage", (2, 0), weapons=[], edges=["Mystical Blood"], secrets=["Searing Bolt"]
        )
        scene = nezdriodel.Scene(hurt, mage, rows=[".P."])
        expert, fight = scene.game.tactic("expert"), scene.fight
        assert set(expert.best_actions(fight, scene["Hero"])[0].outcomes) == {LOST}
        forget_unseen_traits(scene["Mage"])
        assert set(expert.best_actions(fight, scene["Hero"])[0].outcomes) == {UNDECIDED}

    def test_not_its_foes_tactic(self):
        craven = nezdriodel.foe(member={"tactic": "craven"})
        assert best(nezdriodel.Scene(foes=craven, tactic=None), 3) == best(nezdriodel.Scene(), 3)

    @pytest.mark.slow
    @pytest.mark.parametrize("key", WITH_EXPERT)
    @pytest.mark.parametrize("seed", range(4))
    def test_it_rolls_no_real_dice_changes_nothing_and_picks_what_is_legal(self, key, seed):
        game = find_game(key)
        encounter, tried = random_encounter(game, Random(seed), most=2), 0
        for before, _, _ in random_steps(encounter, seed, 12, meddling=True, autopilot=0.5):
            if before.over or before.actor() is None:
                continue
            fight = before.copy()
            fight.actor().tactic = game.tactic("expert")
            fight.answers, fight.log, saved = (
                Answers(),
                [],
                to_compact_json(fight),
            )  # any roll would raise
            command = game.advice(fight)
            assert (to_compact_json(fight), fight.log) == (saved, [])
            checked = attempt(
                game, encounter.book, fight, command, (), automatic(seeded_dice(seed))
            )
            unchecked = attempt(game, encounter.book, fight, Autopilot(), checked.answers)
            assert to_compact_json(checked.fight) == to_compact_json(unchecked.fight)
            tried += 1
        assert tried


@pytest.mark.slow
@pytest.mark.parametrize("key", WITH_EXPERT)
def test_its_fights_depend_on_the_seed_alone(key):
    game = find_game(key)
    members = [{"character": game.random_character(Random(1), game.book, {})}]
    duel = {"game": key, "sides": {"A": {"tactic": "expert", "members": members}, "B": members}}
    one, two = (
        fracas.simulate(duel, fights=2, seed=1, workers=n, both_plays=False) for n in (1, 2)
    )
    assert (one.sides, one.combatants, one.actions) == (two.sides, two.combatants, two.actions)


@pytest.mark.slow
def test_it_comes_within_two_points_of_perfect_play_where_smart_does_not():
    duel = Duel()
    perfect, expert, smart = map(duel.win_chance, (None, "expert", "smart"))
    assert smart < perfect - 0.02 < expert <= perfect + 1e-6
