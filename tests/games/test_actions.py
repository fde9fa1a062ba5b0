"""The engine's actions and tactics work alike in every game that lists candidates."""

from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from fracas.common.seeds import seeded_dice
from fracas.contracts import Action, ActionMenu, Fight, Findings, Tactic
from fracas.files.loading import load_encounter
from fracas.gamekit.pausing import attempt, automatic
from tests.games.random_play import random_encounter, random_steps
from tests.games.test_conformance import GAMES, each_game, each_seed, state

# Snowballs writes its offers and its autopilot by hand, as a game may.
each_game_with_candidates = pytest.mark.parametrize(
    "game", [game for game in GAMES if game.key != "snowballs"], ids=lambda game: game.key
)


def positions(game, seed, steps):
    """Yield the encounter and each fight of some random play in which somebody is to act."""
    encounter = random_encounter(game, Random(seed), most=2)
    for fight, _, _ in random_steps(encounter, seed, steps, meddling=True, autopilot=0.4):
        if fight.actor() and not fight.over:
            yield encounter, fight


def single_offers(game, fight):
    """List the offers of one action each. Martin also offers runs of its quick attacks."""
    return [offer for offer in game.offers(fight) if offer.command.verb != "quick attacks"]


def until_someone_acts(fight):
    while not fight.over and fight.actor() is None:
        fight.advance()


class LookAhead(Tactic):
    """Tries some legal actions on a copy, plays each to the end, and takes the best.

    It uses nothing but the engine's names. To stay quick, it looks ahead only three times.
    """

    def __init__(self, base):
        super().__init__("look-ahead", reacts_as=base)
        self.decisions = 0

    def action(self, fight, me):
        self.decisions += 1
        if self.decisions > 3 or not fight.candidates():
            return self.reacts_as.action(fight, me)
        start = fight.copy()
        for one in start.combatants:
            one.tactic = one.tactic.reacts_as
        trial = start.copy()
        options = trial.legal_actions()

        def score(index):
            trial.restore(start)
            trial.answers = seeded_dice(fight.actions)
            trial.perform(options[index])
            trial.finish()
            return trial.winner == me.side, -trial.actions

        best = max(range(0, len(options), 1 + len(options) // 4), key=score)
        return fight.legal_actions()[best]


@each_game_with_candidates
@each_seed(6)
def test_a_candidate_is_legal_exactly_when_its_offer_is_allowed(game, seed):
    for _, fight in positions(game, seed, 30):
        legal = [not fight.refusal(action) for action in fight.candidates()]
        assert legal == [not offer.refusal for offer in single_offers(game, fight)]
        assert len(fight.legal_actions()) == sum(legal) > 0


@each_game_with_candidates
@each_seed(3)
def test_performing_a_candidate_on_a_copy_equals_giving_its_command(game, seed):
    for encounter, fight in list(positions(game, seed, 30))[::4]:
        original, twin = state(fight), fight.copy()
        for action, offer in zip(twin.candidates(), single_offers(game, fight), strict=True):
            if offer.refusal:
                continue
            dice = automatic(seeded_dice(seed))
            given = attempt(game, encounter.book, fight, offer.command, (), dice)
            twin.restore(fight)
            twin.answers = seeded_dice(seed)
            twin.perform(action)
            assert state(twin) == state(given.fight), offer.label
        assert state(fight) == original


@each_game_with_candidates
@each_seed(2)
def test_performing_the_advised_action_equals_autopilot(game, seed):
    for _, fight in positions(game, seed, 30):
        advised, automated = fight.copy(), fight.copy()
        advised.answers, automated.answers = seeded_dice(seed), seeded_dice(seed)
        advised.perform(advised.advised_action())
        automated.autopilot()
        assert state(advised) == state(automated)


@each_game_with_candidates
@each_seed(3)
def test_a_player_of_random_candidates_finishes_fights(game, seed):
    random = Random(seed)
    fight = random_encounter(game, random, most=2).start.copy()
    fight.answers = seeded_dice(seed)
    for _ in range(20_000):
        until_someone_acts(fight)
        if fight.over:
            break
        fight.perform(random.choice(fight.legal_actions()))
    assert fight.over


@each_game
def test_a_tactic_that_knows_no_game_can_look_ahead(game):
    fight = load_encounter(game.showcase).start.copy()
    fight.answers = seeded_dice(1)
    tactic = LookAhead(game.tactics["smart"])
    tactic.ducks = True  # Snowballs asks the tactic itself, and not its `reacts_as`
    for one in fight.combatants:
        one.tactic = tactic
    fight.finish()
    assert fight.over and tactic.decisions > 3


def test_a_game_outside_fracas_gets_autopilot_offers_and_advice_from_its_candidates(monkeypatch):
    """Snowballs, rewritten with the engine's actions, offers and plays as it does by hand."""
    monkeypatch.syspath_prepend(Path(__file__).parent / "snowballs" / "package")
    rules, commands = import_module("snowballs.combat"), import_module("snowballs.game")
    game = commands.Snowballs()

    class Wrapped(Action):
        def __init__(self, rule):
            self.rule = rule

        def refusal(self, fight, me):
            return self.rule.refusal(fight, me)

    class Pelting(Tactic):
        def action(self, fight, me):
            return Wrapped(game.tactics["smart"].action(fight, me))

    class Snowfight(rules.Snowfight):
        autopilot = Fight.autopilot

        def candidates(self, only=None):
            return [Wrapped(rules.Throw(foe)) for foe in filter(self.actor().opposes, self.kids)]

        def act(self, me, action):
            rules.act(self, me, action.rule)

    def as_command(fight, me, action):
        return commands.Throw(target=action.rule.target.id)

    def labelled(fight, me, action):
        return [(f"Attack {action.rule.target.name}: snowball", as_command(fight, me, action))]

    menu = ActionMenu(game.referee, as_command, labelled)
    blocks = [{"name": name, "aim": 1, "warmth": 3} for name in "ABC"]
    kids = [game.enemy(block, game.book, Findings()) for block in blocks]
    by_hand = game.referee.gathering(kids, game.book)
    by_hand.answers = seeded_dice(1)
    until_someone_acts(by_hand)
    twin = by_hand.copy()
    fight = Snowfight(twin.sides, twin.kids, twin.grid, twin.numbers)
    fight.restore(by_hand)
    for kid in fight.kids:
        kid.tactic = Pelting("pelting")
        kid.tactic.ducks = True

    assert menu.offers(fight) == [one for one in game.offers(by_hand) if "Attack" in one.label]
    assert menu.advice(fight) == game.advice(by_hand)
    for one in (fight, by_hand):
        one.answers = seeded_dice(2)
        one.finish()
    assert fight.actions == by_hand.actions > 0
    assert [kid.health for kid in fight.kids] == [kid.health for kid in by_hand.kids]
