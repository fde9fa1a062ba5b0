"""What every game must do, checked by random play. A game joins by being installed."""

import json
from random import Random

import pytest

import fracas
from fracas.common.seeds import seeded_dice
from fracas.files.loading import load_encounter
from fracas.files.source import open_source
from fracas.gamekit.commands.common import Advance, Autopilot, read_command
from fracas.gamekit.pausing import attempt, automatic
from fracas.gamekit.registry import find_game, game_keys
from fracas.gamekit.serialize import attributes, load, save
from fracas.lab.replay import replay
from fracas.render.narration import narrate
from tests.games.random_play import HOOKS, quick_tactics, random_encounter, random_steps

GAMES = [find_game(key) for key in game_keys()]
SAMPLES = [
    pytest.param(path, id=name)
    for game in GAMES
    for name, path in game.samples().items()
    if open_source(path).kind == "encounter"
]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
CHANGING = {}  # the names of the attributes that can change, by class


def each_seed(count):
    """Run a test with each of `count` seeds. All but the first two are left to the slow suite."""
    later = [pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, count)]
    return pytest.mark.parametrize("seed", [0, 1, *later])


def state(fight):
    """Return all of a fight that can change. Profiles cannot, and are left out for speed."""

    def changing(record):
        if (kind := type(record)) not in CHANGING:
            CHANGING[kind] = set(attributes(record)) - {"profile", "numbers", "fighters"}
        return {name: getattr(record, name) for name in CHANGING[kind]}

    return save([changing(one) for one in [fight, *fight.combatants]])


def through_json(game, fight):
    return load(game, json.loads(json.dumps(save(fight))))


def words(encounter, result):
    return narrate(result.events, [one.name for one in result.fight.combatants], encounter.game)


@each_game
def test_every_sample_is_legal(game):
    assert fracas.check(*game.samples().values()).legal


@each_game
@each_seed(30)
def test_random_play_stays_sound_and_tactics_can_finish_from_any_state(game, seed):
    encounter = random_encounter(game, Random(seed))
    for step, (before, _, result) in enumerate(
        random_steps(encounter, seed, 150, meddling=seed % 2 == 1)
    ):
        HOOKS[game.key].check(result.fight)
        words(encounter, result)
        if step % 15 == 0:
            assert replay(through_json(game, before), seed, step + 1).over


@each_game
@each_seed(6)
def test_random_play_ends(game, seed):
    encounter = random_encounter(game, Random(seed), most=2)
    *_, (_, _, last) = random_steps(encounter, seed, 20_000, meddling=False)
    assert last.fight.over


@each_game
@each_seed(8)
def test_state_and_commands_survive_json_at_every_step(game, seed):
    encounter = random_encounter(game, Random(seed), most=2)
    for before, command, result in random_steps(encounter, seed, 60, meddling=True):
        reopened = through_json(game, before)
        typed = read_command(game, json.loads(json.dumps(command.data())))
        again = attempt(game, encounter.book, reopened, typed, result.answers)
        assert again.question is None
        assert save(again.fight) == save(result.fight)


@each_game
@each_seed(8)
def test_a_copy_is_equal_and_independent(game, seed):
    encounter = random_encounter(game, Random(seed))
    for step, (before, _, _) in enumerate(random_steps(encounter, seed, 80, meddling=True)):
        original = state(before)
        twin = before.copy()
        assert state(twin) == original
        if step % 10 == 0:
            twin.answers = seeded_dice(seed)
            twin.finish()
            assert state(before) == original
            twin.restore(before)
            assert state(twin) == original


@each_game
@each_seed(10)
def test_pausing_at_every_question_changes_nothing(game, seed):
    encounter = random_encounter(game, Random(seed))
    for before, command, result in random_steps(encounter, seed, 80, meddling=True):
        original = state(before)
        for known, answer in enumerate(result.answers):
            paused = attempt(game, encounter.book, before, command, result.answers[:known])
            assert (paused.question.who, paused.question.purpose) == (answer.who, answer.purpose)
            assert words(encounter, paused) == words(encounter, result)[: len(paused.events)]
        resumed = attempt(game, encounter.book, before, command, result.answers)
        assert (resumed.question, state(resumed.fight)) == (None, state(result.fight))
        assert state(before) == original


@each_game
@each_seed(30)
def test_tactics_pick_only_legal_actions(game, seed):
    """What a tactic advises passes every check that a person's command does, to the same end."""
    encounter = random_encounter(game, Random(seed))
    for before, _, _ in random_steps(encounter, seed, 100, meddling=True, autopilot=0.5):
        if before.over or before.actor() is None:
            continue
        for tactic in quick_tactics(game):
            fight = before.copy()
            fight.actor().tactic = tactic
            checked = attempt(
                game, encounter.book, fight, game.advice(fight), (), automatic(seeded_dice(seed))
            )
            unchecked = attempt(game, encounter.book, fight, Autopilot(), checked.answers)
            assert state(checked.fight) == state(unchecked.fight)


@each_game
@each_seed(4)
def test_an_offer_is_allowed_exactly_when_it_gives_no_reason(game, seed):
    encounter = random_encounter(game, Random(seed), most=2)
    for before, _, _ in random_steps(encounter, seed, 25, meddling=True):
        for offer in game.offers(before) if before.actor() and not before.over else []:
            try:
                attempt(game, encounter.book, before, offer.command)
            except fracas.IllegalError as error:
                assert str(error) == offer.refusal
            else:
                assert offer.refusal == ""


@each_game
def test_the_offers_on_one_foe_are_those_among_them_all(game):
    encounter = random_encounter(game, Random(1), most=3)
    for fight, _, _ in random_steps(encounter, 1, 10, meddling=False):
        if fight.over or not (me := fight.actor()):
            continue
        friends = [one.id for one in fight.combatants if one.side == me.side]
        for only in range(len(fight.combatants)):
            some, every = (
                [one for one in offers if getattr(one.command, "target", -1) in [only, *friends]]
                for offers in (game.offers_on(fight, only), game.offers(fight))
            )
            assert some == every


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("tactic", ["basic", "smart"])
@each_seed(3)
def test_a_fight_is_the_same_with_its_log_without_it_and_command_by_command(sample, tactic, seed):
    encounter = load_encounter(sample, tactic=tactic)
    narrated = replay(encounter.start, seed, 1)
    silent = encounter.start.copy()
    silent.answers = seeded_dice(seed)
    silent.finish()
    stepped, answerer = encounter.start, automatic(seeded_dice(seed))
    while not stepped.over:
        command = Autopilot() if stepped.actor() else Advance()
        stepped = attempt(encounter.game, encounter.book, stepped, command, (), answerer).fight
    assert narrated.log and silent.log is None
    assert state(narrated) == state(silent) == state(stepped)


@each_game
def test_an_answer_to_another_question_is_refused(game):
    encounter = load_encounter(game.showcase)
    before, command, result = next(
        step
        for step in random_steps(encounter, 1, 500, meddling=False)
        if len({(answer.who, answer.purpose) for answer in step[2].answers[:2]}) == 2
    )
    with pytest.raises(fracas.IllegalError, match="does not fit"):
        attempt(game, encounter.book, before, command, result.answers[1:])
