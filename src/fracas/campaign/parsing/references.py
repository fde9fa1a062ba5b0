"""People give names, and the rules want numbers."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from fracas.common.errors import UnreadableError
from fracas.common.models import Model
from fracas.common.names import match, match_typed, require_one, spelt_alike, unaccented
from fracas.common.scalars import describe
from fracas.engine.fight import Fight
from fracas.gamekit.game import Command, Game

PEOPLE = ("who", "target", "against", "patient", "carer", "healer", "owner", "diners")
EVERYONE = "everyone"
OPPOSITES = {"on": "off", "two_hands": "one hand"}
_WORD = re.compile(r"[^\W_]+")


def named_in_full(typed: str, names: Iterable[str]) -> list[str]:
    """The one that is so spelt; or else all that are, but for accents and commas."""
    known = list(names)
    return spelt_alike(typed, known) or [
        name for name in known if "," in name and spelt_alike(typed, [name.replace(",", "")])
    ]


def candidates(typed: str, names: Iterable[str]) -> list[str]:
    """Those `named_in_full`; or else all that it is short for, as `war 2` for `Warrior 2`."""
    known = list(names)
    if whole := named_in_full(typed, known):
        return whole
    if unaccented(typed) != typed.casefold() and (found := _shortened(typed, known, str.casefold)):
        return found
    return _shortened(typed, known, unaccented)


def _shortened(typed: str, names: list[str], simplify: Callable[[str], str]) -> list[str]:
    words = _WORD.findall(simplify(typed))

    def fits(name: str) -> bool:
        rest = iter(_WORD.findall(simplify(name)))
        return all(
            any(one == word or (not word.isdigit() and one.startswith(word)) for one in rest)
            for word in words
        )

    if not words or words[0].isdigit():
        return []
    return list(filter(fits, names))


def pick(kind: str, typed: object, names: Iterable[str]) -> str:
    known = list(names)
    if not isinstance(typed, str | int):
        raise UnreadableError(f"a {kind} is given by its name, not by {describe(typed)}")
    return require_one(kind, str(typed), candidates(str(typed), known), known)


def combatants(fight: Fight) -> dict[str, int]:
    return {one.name: one.id for one in fight.combatants if not one.gone}


def group(fight: Fight, typed: object) -> list[str]:
    """Combatants' names. A side's, or `everyone`, stands for all of them."""
    here = combatants(fight)
    groups = {EVERYONE: list(here)} | {
        side: members
        for at, side in enumerate(fight.sides)
        if (members := [name for name, id in here.items() if fight.combatants[id].side == at])
    }
    names: list[str] = []
    for one in typed if isinstance(typed, list) else [typed]:
        whole = match_typed(str(one), [*here, *groups])
        names += groups[whole] if whole and whole not in here else [pick("combatant", one, here)]
    return names


def belongings(game: Game, fight: Fight) -> dict[str, list[str]]:
    """The actor's. The second of two alike is numbered."""
    if (actor := fight.actor()) is None:
        return {}
    things = game.referee.belongings(actor)
    for key, names in things.items():
        seen: Counter[str] = Counter()
        things[key] = []
        for name in names:
            seen[name] += 1
            things[key].append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return things


def is_list(kind: type[Model], field: str) -> bool:
    return getattr(kind.model_fields[field].annotation, "__origin__", None) is list


def takes_several(kind: type[Model], field: str) -> bool:
    """In a list; or else one by one, for a command to whoever is named."""
    return is_list(kind, field) or (field == "who" and getattr(kind, "for_groups", False))


def with_numbers(
    kind: type[Model], data: dict[str, Any], game: Game, fight: Fight
) -> dict[str, Any]:
    here, things, numbered = combatants(fight), belongings(game, fight), {}
    for key, value in data.items():
        field = kind.key_for(key)
        if value is None or field is None:
            pass
        elif field in PEOPLE and is_list(kind, field):
            value = [here[name] for name in group(fight, value)]
        elif field in PEOPLE:
            value = here[pick("combatant", value, here)]
        elif field == "side":
            value = fight.sides.index(pick("side", value, fight.sides))
        elif field in things:
            value = things[field].index(pick(field, value, things[field]))
        numbered[key] = value
    return numbered


def with_heroes(kind: type[Model], data: dict[str, Any], heroes: list[str]) -> dict[str, Any]:
    """Spells out shortened names. Whom a test is `against` need not be a hero."""
    spelt = dict(data)
    for key, value in data.items():
        field = kind.key_for(key)
        if field in PEOPLE and field != "against" and value is not None:
            names = (
                [pick("hero", one, heroes) for one in value] if isinstance(value, list) else None
            )
            spelt[key] = pick("hero", value, heroes) if names is None else names
    return spelt


def with_names(command: Command, game: Game, fight: Fight) -> dict[str, Any]:
    """The command as a person would give it."""
    data, things = command.data(), belongings(game, fight)
    for key, value in data.items():
        if key in PEOPLE:
            names = [
                fight.combatants[id].name for id in (value if isinstance(value, list) else [value])
            ]
            data[key] = names if isinstance(value, list) else names[0]
        elif key == "side":
            data[key] = fight.sides[value]
        elif key in things:
            data[key] = things[key][value]
    return data


def in_words(data: dict[str, Any]) -> str:
    """A command with names, as a label."""
    words = [str(data["do"])]
    for key, value in data.items():
        name = key.replace("_", " ")
        if key in ("do", "via", "seed", "text", "replace") or value in (None, [], 0, {}):
            if value is not False and key not in ("health", "amount", "wounds", "count"):
                continue
        if isinstance(value, dict):
            value = value.get(match("name", value) or "name", "")
        if isinstance(value, bool):
            words.append(name if value else OPPOSITES.get(key, f"not {name}"))
        elif isinstance(value, list):
            words.append(("," if key in ("to", "at", "step") else ", ").join(map(str, value)))
        else:
            bare = key in ("health", "amount") or (isinstance(value, str) and len(words) < 3)
            words.append(str(value) if bare else f"{name} {value}")
    return " ".join(filter(None, words))
