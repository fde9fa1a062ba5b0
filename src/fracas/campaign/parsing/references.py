"""Resolving the names that people give to the numbers that the rules use, and back again."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from fracas.common.errors import UnreadableError
from fracas.common.models import Instruction
from fracas.common.names import match, match_ignoring_accents, match_typed, require_one, unaccented
from fracas.common.scalars import describe
from fracas.engine.fight import Fight
from fracas.gamekit.commands.fields import (
    FieldSpec,
    NamesOf,
    Role,
    fields_of,
)
from fracas.gamekit.game import Command, Game

EVERYONE = "everyone"
WHOLE_PARTY = [EVERYONE, "heroes", "party"]  # between fights
_WORD = re.compile(r"[^\W_]+")


def named_in_full(typed: str, names: Iterable[str]) -> list[str]:
    """Return the name that is spelt so, or else all that differ only in accents and commas."""
    known = list(names)
    return match_ignoring_accents(typed, known) or [
        name
        for name in known
        if "," in name and match_ignoring_accents(typed, [name.replace(",", "")])
    ]


def candidates(typed: str, names: Iterable[str]) -> list[str]:
    """Return the names `named_in_full`, or else all that `typed` is short for, as in `war 2`."""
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
    """Return the one name that `typed` means. Raise `UnreadableError` for none, or for several."""
    known = list(names)
    if not isinstance(typed, str | int):
        raise UnreadableError(f"a {kind} is given by its name, not by {describe(typed)}")
    return require_one(kind, str(typed), candidates(str(typed), known), known)


def combatants(fight: Fight) -> dict[str, int]:
    """Return the id of each combatant who is still in the fight, by name."""
    return {one.name: one.id for one in fight.combatants if not one.gone}


def group(fight: Fight, typed: object) -> list[str]:
    """Return the names of the combatants meant. A side, or `everyone`, stands for its members."""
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
    """Return the names of the actor's belongings, by kind. A repeated name gets a number."""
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


def takes_several(kind: type[Instruction], field: FieldSpec) -> bool:
    """Return whether a field takes several names: as a list, or as one command for each."""
    return field.is_list or (field.role is Role.SUBJECT and getattr(kind, "for_groups", False))


def _field_for(kind: type[Instruction], key: str) -> FieldSpec | None:
    return fields_of(kind).get(kind.key_for(key) or "")


def with_numbers(
    kind: type[Instruction], data: dict[str, Any], game: Game, fight: Fight
) -> dict[str, Any]:
    """Return a command's arguments with numbers for combatants, sides and belongings."""
    here, things, numbered = combatants(fight), belongings(game, fight), {}
    for key, value in data.items():
        field = _field_for(kind, key)
        if value is None or field is None:
            pass
        elif field.source is NamesOf.COMBATANTS and field.is_list:
            value = [here[name] for name in group(fight, value)]
        elif field.source is NamesOf.COMBATANTS:
            value = here[pick("combatant", value, here)]
        elif field.source is NamesOf.SIDES:
            value = fight.sides.index(pick("side", value, fight.sides))
        elif field.belonging in things:
            names = things[field.belonging]
            value = names.index(pick(field.belonging, value, names))
        numbered[key] = value
    return numbered


def with_heroes(kind: type[Instruction], data: dict[str, Any], heroes: list[str]) -> dict[str, Any]:
    """Return a command's arguments with heroes' names spelt out in full."""
    spelt = dict(data)
    for key, value in data.items():
        field = _field_for(kind, key)
        if field is None or field.source is not NamesOf.HEROES or value is None:
            continue
        if field.is_list and getattr(kind, "for_groups", False):
            typed = value if isinstance(value, list) else [value]
            spelt[key] = [name for one in typed for name in _heroes_meant(one, heroes)]
        elif isinstance(value, list):
            spelt[key] = [pick("hero", one, heroes) for one in value]
        else:
            spelt[key] = pick("hero", value, heroes)
    return spelt


def _heroes_meant(typed: object, heroes: list[str]) -> list[str]:
    whole = match(str(typed), WHOLE_PARTY) and not match(str(typed), heroes)
    return heroes if whole else [pick("hero", typed, heroes)]


def with_names(command: Command, game: Game, fight: Fight) -> dict[str, Any]:
    """Return a command's JSON form with names in place of numbers. This undoes `with_numbers`."""
    data, things = command.data(), belongings(game, fight)
    for key, field in fields_of(type(command)).items():
        if (value := data.get(key)) is None:
            continue
        if field.source is NamesOf.COMBATANTS and isinstance(value, list):
            data[key] = [fight.combatants[id].name for id in value]
        elif field.source is NamesOf.COMBATANTS:
            data[key] = fight.combatants[value].name
        elif field.source is NamesOf.SIDES:
            data[key] = fight.sides[value]
        elif field.belonging in things:
            data[key] = things[field.belonging][value]
    return data
