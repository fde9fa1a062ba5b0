"""Shared source has none of the games' own words.

The words come from the games themselves: their names, verbs, commands' fields, tables, characters'
keys, conditions, reactions and units. Such a word in shared code means that the code knows of a
game. Have the game declare the fact instead, as `gamekit/commands/fields.py` lets it.
"""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import fracas
from fracas.campaign.commands.history_commands import HISTORY_COMMANDS
from fracas.campaign.history import CAMPAIGN_COMMANDS
from fracas.gamekit.commands.fields import ATTACK, END_TURN, ENDING_SHORTCUTS, MOVE, USUAL_FIELDS
from fracas.gamekit.downtime.default import DefaultDowntime
from fracas.gamekit.grid.maps import USUAL_TERRAINS
from fracas.gamekit.registry import find_game, game_keys
from fracas.gamekit.types import Entrant

SOURCE = Path(fracas.__file__).parent
SUFFIXES = {".py", ".pyi", ".js", ".css", ".yaml", ".typ"}

# Everyday words that one game happens to use. They may be in prose and in identifiers, but not
# be a whole string, since that is how code would pick out the game's verb, field or table.
ORDINARY = """
    ability, aim, broken, buy, carry on, damaged, delay, edge, effect, failure, feet, fire,
    language, length, location, modifier, mount, night, owner, packed, pin, prepare, priority,
    quick, race, react, reload, rise, rolled, safe, secret, sell, short, stand, stat,
    statistic, step, swing, throw, tree, use, using
"""
# The games' words that some files may have, and why.
ALLOWED = {
    # Examples, in help or in a docstring.
    "expertise": ["common/names.py", "render/narration.py"],
    "martin": ["cli/options.py"],
    "metre": ["common/names.py", "gamekit/referee.py"],  # also a spelling that names may vary in
    "mighty blow": ["common/scalars.py"],
    "subphase": ["engine/events.py"],
    "talent": ["cli/lab.py"],
    # `rest` has this documented argument in every game.
    "healer": [
        "api/characters.py",
        "cli/characters.py",
        "files/loading.py",
        "gamekit/game.py",
        "gamekit/types.py",
    ],
    # Defaults that a game in another package may rely on: the tables that `skills` lists, the
    # endings of figures that have a lower limit, and a track of the timeline.
    "ability": ["gamekit/game.py"],
    "stat": ["gamekit/game.py", "gamekit/character/sheet.py"],  # also a key of a sheet's JSON
    "pace": ["gamekit/rulebook/shared_rows.py"],
    "feet": ["gamekit/effects/wording.py", "render/timeline.py", "web/components/timeline.py"],
    # Keys of effects and specials, which are the same in every game.
    "fire": ["engine/effects/definitions.py"],
    "use": ["gamekit/effects/wording.py"],
    "quality": ["files/maps/pictures.py", "render/portraits.py", "render/tiles.py"],  # of a JPEG
    # Whole strings that mean something else: a damaged save, SQL, ARIA, and a key of a roll's JSON.
    "damaged": ["campaign/restore_file.py", "campaign/storage/migrations.py"],
    "step": ["campaign/storage/salvage.py", "web/pages/table/roster.py"],
    "modifier": ["render/narration.py"],
}


def normalised(text):
    """Return the words of some text or of an identifier: singular, in lower case, and spaced."""
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", text)
    return " ".join(_singular(word.lower()) for word in words)


@cache
def _singular(word):
    return re.sub(r"(?<=\w[^s])s$", "", re.sub(r"(?<=\w\w)ies$", "y", word))


def _declared(models, package):
    """Return the verbs, and then all the names, that classes in a package give these models."""
    verbs, names = set(), set()
    for model in models:
        for own in (one for one in model.__mro__ if one.__module__.startswith(package)):
            verbs |= {own.verb} if "verb" in vars(own) else set()
            names |= {*own.__annotations__} & {*model.model_fields}
            names |= {*vars(own).get("shortcuts", ())}
    return verbs, verbs | names


@cache
def game_words():
    """Return the verbs that only games define, and the words that just one game has."""
    games = [it for it in map(find_game, game_keys()) if it.__module__.startswith("fracas.games")]
    shared = {ATTACK, MOVE, END_TURN, *ENDING_SHORTCUTS, *USUAL_FIELDS, *Entrant.__annotations__}
    shared |= {*USUAL_TERRAINS, *" ".join(USUAL_TERRAINS).split()}
    shared |= _declared(DefaultDowntime.activities, "fracas.gamekit")[1]
    shared |= _declared(
        [*CAMPAIGN_COMMANDS.values(), *HISTORY_COMMANDS.values()], "fracas.campaign"
    )[1]
    verbs, spellings, counts = set(), set(), Counter()
    for game in games:
        file = game.character_file
        state = file.model_fields["state"].annotation
        models = [*game.commands, *game.camp.activities, file, state]
        shared |= _declared(models, "fracas.gamekit")[1]
        own_verbs, names = _declared(models, "fracas.games")
        names |= {name.removesuffix("_spent") for name in names}  # `luck_spent` gives `luck`
        names |= {*game.book.tables, *game.reactions, *game.referee.conditions}
        names |= {game.key, game.title, game.unit, game.ticks.partition(",")[0]}
        verbs |= own_verbs
        spellings |= names
        counts.update(set(map(normalised, names)) - {""})
    unique = {word for word, count in counts.items() if count == 1} - set(map(normalised, shared))
    return verbs - shared, {name for name in spellings if normalised(name) in unique}


def words_found(text):
    """Return the games' words that some source has."""
    verbs, unique = game_words()
    strings = {found[2] for found in re.finditer(r"""(["'])([\w ]+)\1""", text)}
    everywhere = set(map(normalised, unique)) - set(re.split(r",\s+", ORDINARY.strip()))
    prose = f" {normalised(text)} "
    found = set(map(normalised, strings & (verbs | unique)))
    return found | {word for word in everywhere if f" {word} " in prose}


def test_shared_source_has_no_game_s_words():
    files = {path.relative_to(SOURCE).as_posix(): path for path in SOURCE.rglob("*")}
    found = [
        f"{name}: {word}"
        for name, path in sorted(files.items())
        if path.suffix in SUFFIXES and not name.startswith(("games/", "web/static/vendor/"))
        for word in sorted(words_found(path.read_text("utf-8")))
        if name not in ALLOWED.get(word, [])
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("if command.mighty_blow:", {"mighty blow"}),
        ('TABLES = {"gait": ["lodgings"]}', {"gait", "lodging"}),
        ("const secondWinds = 1; // as at a Campfire", {"second wind", "campfire"}),
        (".luck { color: red }", {"luck"}),
        ('if verb == "improve" or field == "mount":', {"improve", "mount"}),
        ("# The mount is safe, so we can improve it.", set()),
    ],
)
def test_the_words_are_found_in_any_spelling(source, words):
    assert words_found(source) == words
