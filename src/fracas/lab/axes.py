"""Parses what to vary, such as `weapon=Sabre,Spear`, and applies each value to a scenario."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from fracas.common.english import quote
from fracas.common.errors import UnreadableError
from fracas.common.names import fold, match, match_typed, unknown_name_message
from fracas.common.scalars import normalize_typed, read_as, read_number
from fracas.files.encounter_party import member_name
from fracas.files.house_rules import with_row_changes
from fracas.files.source import open_source
from fracas.gamekit.character.builder import edited
from fracas.lab.character_data import (
    builder_options,
    normalized_build,
    state_of,
    with_fitting_state,
)
from fracas.lab.name_lists import restore_names, split_list, unquoted
from fracas.lab.play import plays_of, read_play
from fracas.lab.scenarios import Data, Scenario, house_rules_data

Vary = Mapping[str, Any] | Sequence[str] | str
# Special values: leave the thing unchanged; try every value; remove the thing.
AS_IT_IS = "as it is"
ALL = "all"
NONE = "none"
PLAY = "play"
MOST_VARIANTS = 100_000
MEMBER_KEYS = ("count", "enemy", "tactic", "wounds", "surprised", "elevation")
CARRIED = ("effects", "specials")  # what an encounter can give to any member
_RANGE = re.compile(r"(-?\d{1,7}) ?\.\. ?(-?\d{1,7})(?: by (\d{1,7}))?")


@dataclass(frozen=True)
class Axis:
    """One thing that is varied, and its values. `apply` may mutate the scenario passed to it."""

    name: str
    values: list[Any]
    apply: Callable[[Scenario, Any], Scenario]


@dataclass(frozen=True)
class FileValue:
    """A value that names a file, with the data that the file held when it was named."""

    label: str
    data: Data | None


def label(value: Any) -> str:
    """Return the name by which a report shows a value."""
    if isinstance(value, FileValue):
        return value.label
    return str(value.get("name", "") if isinstance(value, dict) else value)


def parse_vary(vary: Vary) -> Iterator[tuple[str, list[Any]]]:
    """Yield the name and the values of each thing to vary."""
    if not isinstance(vary, Mapping):
        texts = [vary] if isinstance(vary, str) else vary
        if without_values := next((one for one in texts if "=" not in one), None):
            raise UnreadableError(
                f"{quote(without_values)} needs its values, as in weapon=Sabre,Spear or count=2..6"
            )
    for what, values in (
        vary.items() if isinstance(vary, Mapping) else (one.split("=", 1) for one in texts)
    ):
        parts = split_list(values) if isinstance(values, str) else values
        parts = [parts] if isinstance(parts, int | dict) else parts
        if not (listed := [one for part in parts for one in _expand_range(part)]):
            raise UnreadableError(f"{quote(what)} has no values")
        yield what.strip(), listed


def _expand_range(part: Any) -> Sequence[Any]:
    """Expand a range such as `2..6` or `2..10 by 2`. Any other value stands for itself."""
    if not isinstance(part, str):
        return [part]
    if found := _RANGE.fullmatch(text := normalize_typed(part)):
        return range(int(found[1]), int(found[2]) + 1, max(1, int(found[3] or 1)))[
            : MOST_VARIANTS + 1
        ]
    return [match(text, [AS_IT_IS, ALL]) or part.strip()] if text else []


def all_members(scenario: Scenario) -> list[Data]:
    return [member for side in scenario.encounter["sides"].values() for member in side]


def _select_members(scenario: Scenario, who: str | None, kind: str | None) -> list[Data]:
    """List the members named `who`, or on the side named `who`. With no name, return the first.

    If `kind` is given, only members with that key count: "character" or "enemy".
    """
    sides = scenario.encounter["sides"]
    fitting = [one for one in all_members(scenario) if kind is None or kind in one]
    if who is None and not fitting:
        raise UnreadableError(f"{scenario.encounter['name']} has no {kind} to vary")
    if who is None:
        return fitting[:1]
    side = sides.get(match(who, sides), [])
    found = [
        one for one in fitting if match(who, [member_name(one)]) or any(one is it for it in side)
    ]
    if not found:
        raise UnreadableError(
            unknown_name_message(kind or "member", who, [*map(member_name, fitting), *sides])
        )
    return found


def _split_path(what: str, names: list[str]) -> tuple[str | None, list[str]]:
    """Split `Pim.skills.Lore` into the one of the `names` that starts it, if any, and the rest."""
    parts = what.split(".")
    # A name may have a full stop in it.
    for end in range(len(parts) - 1, 0, -1):
        if who := match_typed(unquoted(".".join(parts[:end]).strip()), names):
            return who, [unquoted(part.strip()) for part in parts[end:]]
    return None, [unquoted(part.strip()) for part in parts]


def make_axis(base: Scenario, what: str, values: list[Any]) -> Axis:
    """Work out what `what` refers to, and expand `all` among its values."""
    names = [*map(member_name, all_members(base)), *base.encounter["sides"]]
    who, path = _split_path(what, names)
    key, table = fold(path[0]), match(path[0], base.book.tables)
    character_key, all_values = _character_key(base, key), list[str]()
    apply: Callable[[Scenario, Any], Scenario]
    if who is None and table and path[1:] and (path[2:] or character_key in (None, "weapons")):
        apply = partial(_set_house_rule, table, path[1:])
    elif key in SCENARIO_SETTERS:
        apply = SCENARIO_SETTERS[key]
    elif key == PLAY and plays_of(base.game):
        apply, all_values = _set_play, plays_of(base.game)
    elif key in MEMBER_KEYS:
        apply = partial(_set_on_members, who, key)
        quick = [name for name, tactic in base.game.tactics.items() if not tactic.looks_ahead]
        all_values = [*{"enemy": base.book.tables["enemies"].rows, "tactic": quick}.get(key, [])]
    elif who and (carried := match(key.removesuffix("s") + "s", CARRIED)) in base.book.tables:
        apply = partial(_give_to_members, who, str(carried))
        all_values = [AS_IT_IS, *base.book.tables[str(carried)].rows]
    elif key == "hero":
        apply = partial(_change_heroes, who, _replace_hero)
    elif character_key:
        hero = normalized_build(base, _select_members(base, who, "character")[0]["character"])
        apply = partial(
            _change_heroes,
            who,
            _swap_weapon
            if character_key == "weapons"
            else partial(_set_character_key, [character_key, *path[1:]]),
        )
        all_values = (
            []
            if path[1:]
            else [AS_IT_IS] * (character_key != "weapons")
            + list(builder_options(base, hero, character_key))
        )
    else:
        known = ["weapon", "hero", *SCENARIO_SETTERS, *MEMBER_KEYS, *base.book.tables, *names]
        raise UnreadableError(unknown_name_message("thing to vary", path[0], known))
    if ALL in values and not set(all_values) - {AS_IT_IS}:
        raise UnreadableError(f"{quote(what)} has no list for {quote(ALL)} to stand for")
    values = restore_names(values, all_values)
    values = [one for it in values for one in (all_values if it == ALL else [it])]
    if read := FILE_READERS.get(key):
        values = [it if it == AS_IT_IS else FileValue(label(it), read(base, it)) for it in values]
    return Axis(what, values, apply)


def _character_key(scenario: Scenario, typed: str) -> str | None:
    file = scenario.game.character_file
    return file.key_for(typed) or file.key_for(f"{typed}s")


def _parse_brackets(value: Any) -> Any:
    bracketed = isinstance(value, str) and value.startswith("[") and value.endswith("]")
    return [part.strip() for part in value[1:-1].split(",")] if bracketed else value


def _set_house_rule(table: str, path: list[str], scenario: Scenario, value: Any) -> Scenario:
    known = scenario.book.tables[table]
    row, value = known.require(match_typed(path[0], known.rows) or path[0]), _parse_brackets(value)
    if not (cells := path[1:] or list(filter(None, [known.kind.row.shorthand]))):
        raise UnreadableError(
            f"say which figure of {row.title} to vary, as in "
            f"{table}.{row.title}.{next(iter(row.cells()), 'cost')}"
        )
    for cell in reversed(cells):
        value = {cell: value}
    document = with_row_changes(
        scenario.house_rules or {"game": scenario.game.key}, known, row.title, value
    )
    return replace(scenario, house_rules=document)


def _set_play(scenario: Scenario, value: Any) -> Scenario:
    return replace(scenario, play=read_play(str(value)))


def _set_distance(scenario: Scenario, value: Any) -> Scenario:
    for member in all_members(scenario):
        member.pop("at", None)
    return scenario.but(distance=read_as("the distance", read_number, value))


def _set_house_rules_file(scenario: Scenario, file: FileValue) -> Scenario:
    return replace(scenario, house_rules=file.data)


def _read_house_rules(_: Scenario, value: Any) -> Data | None:
    return house_rules_data(None if value == NONE else value)


def _read_hero(scenario: Scenario, value: Any) -> Data:
    source = open_source(value).expect("character")
    source.game(scenario.game)
    return source.data


SCENARIO_SETTERS: dict[str, Callable[[Scenario, Any], Scenario]] = {
    "distance": _set_distance,
    "rules": _set_house_rules_file,
}
FILE_READERS = {"rules": _read_house_rules, "hero": _read_hero}


def _set_on_members(who: str | None, key: str, scenario: Scenario, value: Any) -> Scenario:
    """Set a key on the members named `who`. A count of 0 removes them.

    With no name, set it on the first enemy; or set a tactic on everyone who opposes the party.
    """
    sides = scenario.encounter["sides"]
    foes = [one for side in sides if side != scenario.party for one in sides[side]]
    selected = (
        foes
        if who is None and key == "tactic"
        else _select_members(scenario, who, "enemy" if who is None or key == "enemy" else None)
    )
    for member in selected:
        member[key] = value
    if key == "count" and read_as("a count", read_number, value) == 0:
        return scenario.but(
            sides={
                side: [one for one in sides[side] if not any(one is it for it in selected)]
                for side in sides
            }
        )
    return scenario


def _give_to_members(who: str, key: str, scenario: Scenario, value: Any) -> Scenario:
    """Add an effect or a special to the members named `who`. `none` drops the encounter's own."""
    for member in _select_members(scenario, who, None):
        if fold(str(value)) == NONE:
            member.pop(key, None)
        else:
            name = scenario.book.tables[key].require(str(value)).title
            member[key] = [*member.get(key, []), name]
    return scenario


def _change_heroes(
    who: str | None, change: Callable[[Scenario, Data, Any], Data], scenario: Scenario, value: Any
) -> Scenario:
    for member in _select_members(scenario, who, "character"):
        # Keep the member's name, since the next axis may look it up by name.
        member["name"] = member_name(member)
        hero = normalized_build(scenario, member["character"]) | state_of(member["character"])
        member["character"] = with_fitting_state(scenario, change(scenario, hero, value))
    return scenario


def _replace_hero(_: Scenario, __: Data, file: FileValue) -> Data:
    return file.data or {}


def _swap_weapon(scenario: Scenario, character: Data, value: Any) -> Data:
    return scenario.game.rearmed(character, str(value), scenario.book)


def _set_character_key(path: list[str], scenario: Scenario, character: Data, value: Any) -> Data:
    key, *within = path
    if within:
        name = match_typed(within[0], character.get(key, {})) or within[0]
        return edited(character, {(key, name): value})
    options = builder_options(scenario, character, key, ranks=True)
    if found := match_typed(str(value), options):
        return edited(character, options[found])
    if options and fold(str(value)) != NONE and not isinstance(character.get(key, 0), int | str):
        raise UnreadableError(
            unknown_name_message(
                f"choice of {key}", str(value), builder_options(scenario, character, key)
            )
        )
    return edited(character, {(key,): None if fold(str(value)) == NONE else _parse_brackets(value)})
