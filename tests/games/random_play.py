"""Random encounters, many with effects and specials, and random commands to play them with.

Each game supplies three hooks: `dress` an encounter, `meddle` as a GM might, `check` a state.
"""

from contextlib import suppress
from importlib import import_module
from random import Random

import fracas
from fracas.files.loading import load_encounter
from fracas.gamekit.commands.common import Advance, Autopilot, commands_of, read_command
from fracas.gamekit.pausing import Answer, attempt
from fracas.gamekit.registry import game_keys
from tests.games.random_homebrew import with_homebrew
from tests.games.skirmishes import add_lines_and_fog

HOOKS = {key: import_module(f"tests.games.{key}.hooks") for key in game_keys()}


def quick_tactics(game):
    """List the tactics that can play thousands of fights. `expert` has tests of its own."""
    return [one for one in game.tactics.values() if not one.looks_ahead]


def random_encounter(game, random, most=3):
    def member():
        if random.random() < 0.5:
            who = {"character": game.random_character(random, game.book, {})}
        else:
            who = {"enemy": random.choice(list(game.book.tables["enemies"].rows))}
        return who | {
            "tactic": random.choice(quick_tactics(game)).name,
            "surprised": random.random() < 0.1,
        }

    sides = {
        name: [member() for _ in range(random.randint(1, most))]
        for name in "ABC"[: random.choice([2, 2, most])]
    }
    encounter = HOOKS[game.key].dress({"game": game.key, "sides": sides}, random)
    homebrew = game.effect_terms and random.random() < 0.6
    loaded = load_encounter(encounter, with_homebrew(game, encounter, random) if homebrew else None)
    if "map" in encounter and "open door" in commands_of(game):
        add_lines_and_fog(loaded.start, random)
    return loaded


def random_steps(encounter, seed, steps, *, meddling, autopilot=0.15):
    """Yield each fight, the command given to it, and the attempt that came of that."""
    game, fight, random = encounter.game, encounter.start, Random(seed)

    def anything(question):
        if question.pool is None:
            return Answer(
                question.who, question.purpose, (random.randrange(len(question.options)),)
            )
        faces = [
            random.randint(question.pool.least, question.pool.sides)
            for _ in range(question.pool.count)
        ]
        return Answer(question.who, question.purpose, tuple(faces))

    def run(command):
        return command, attempt(game, encounter.book, fight, command, (), anything)

    def meddle():
        if fight.actor() is None or random.random() < 0.6:
            return read_command(game, HOOKS[game.key].meddle(fight, random))
        return random.choice(game.offers(fight)).command.model_copy(update={"forced": True})

    def play():
        if fight.actor() is None:
            return Advance()
        if random.random() < autopilot:
            return Autopilot()
        # By verb first, or the many ways of attacking would crowd out everything else.
        legal = [offer.command for offer in game.offers(fight) if not offer.refusal]
        verb = random.choice(sorted({command.verb for command in legal}))
        return random.choice([command for command in legal if command.verb == verb])

    for _ in range(steps):
        if fight.over:
            return
        done = None
        if meddling and random.random() < 0.15:
            with suppress(fracas.IllegalError):
                done = run(meddle())
        command, result = done or run(play())
        yield fight, command, result
        fight = result.fight
