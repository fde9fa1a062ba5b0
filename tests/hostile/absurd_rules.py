"""House rules that set one figure of a game's tables to an absurd value."""

from copy import deepcopy
from random import Random

import fracas
from fracas.files.source import open_source
from fracas.gamekit.downtime.base import character_data

ABSURD = ["0", "-1", "1", "1000", "-1000", "1000000", "-1000000"]
ABSURD_DICE = ["1d1", "d1000000", "10000d100", "1d2-1000000"]


def _figures(value, path):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from _figures(value[key], (*path, key))
    elif (text := str(value)).lstrip("-").replace(".", "").isdigit():
        yield from ((path, one) for one in ABSURD)
    elif text.replace("d", "").replace("+", "").isdigit():
        yield from ((path, one) for one in ABSURD_DICE)


def absurd_tables(game):
    """In an order that mixes the tables."""
    found = []
    for table in game.book.tables.values():
        for row in table:
            cells = {cell: row.source[cell] for cell in row.cells()}
            for (*way, last), value in _figures(cells, ()):
                place = changed = deepcopy(cells)
                for key in way:
                    place = place[key]
                place[last] = value
                cell = (*way, last)[0]
                found.append({table.kind.name: {row.title: {cell: changed[cell]}}})
    Random(0).shuffle(found)
    return found


def outcome(game, tables, seed):
    """What comes of the rules: their refusal, or sheets and a fight that use what they change."""
    rules = {"game": game.key, "house_rules": tables}
    if not (verdict := fracas.check(rules)).legal:
        return verdict.to_dict()
    ((table, rows),) = tables.items()
    (name,) = rows
    kinds = {one: open_source(path).kind for one, path in game.samples().items()}
    hero = Random(seed).choice([one for one in kinds if kinds[one] == "character"])
    encounter = Random(seed).choice([one for one in kinds if kinds[one] == "encounter"])
    if table == "enemies":
        encounter = {"game": game.key, "sides": {"A": {"character": hero}, "B": {"enemy": name}}}
    try:
        armed = open_source(hero).data
        if table == "weapons":
            armed = game.rearmed(character_data(game.character_file(**armed)), name, game.book)
            armed["game"] = game.key
            foe = next(iter(game.book.tables["enemies"].rows))
            encounter = {
                "game": game.key,
                "sides": {"A": {"character": armed}, "B": {"enemy": foe}},
            }
        return [
            fracas.sheet(armed, house_rules=rules).to_dict(),
            fracas.new(game.key, random=True, seed=seed, house_rules=rules),
            fracas.fight(encounter, seed=seed, house_rules=rules).to_dict()["combatants"],
        ]
    except fracas.FracasError as error:
        return str(error)
