"""The builds that one hero could have, and the changes between them, from its game's builder."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from fracas.common.english import several
from fracas.common.errors import Findings, Path, UnreadableError
from fracas.common.models import require_valid
from fracas.common.names import fold, match, unknown_name_message
from fracas.gamekit.character.builder import (
    Catalogue,
    Field,
    Item,
    Pick,
    Stepper,
    Tick,
    edited,
    fields_in,
)
from fracas.gamekit.rulebook.figures import format_value
from fracas.lab.character_data import normalized_build, state_of, weapons_for, with_fitting_state
from fracas.lab.name_lists import restore_names
from fracas.lab.scenarios import Data, Scenario

Build = str  # a character as JSON, with sorted keys


@dataclass(frozen=True)
class BuildChange:
    """One change, which can be made to any build that offers it.

    `direction` is 1 if it buys something, -1 if it gives something up, and 0 if it swaps.
    """

    name: str
    direction: int
    budget: str


@dataclass(frozen=True)
class BuildLegality:
    """How legal a build is, and what is `left` of each budget.

    `violation` is 0 for a legal build, and grows with each broken rule and with overspending.
    """

    violation: float
    left: dict[str, int]


def _value_at(data: Any, path: Path) -> Any:
    """Return the value at a path in a character's data, or None."""
    for key in path:
        if isinstance(data, list):
            data = match(str(key), map(str, data))
        else:
            data = data.get(match(str(key), data)) if isinstance(data, dict) else None
    return data or None


class BuildSpace:
    """The builds that can be reached from one hero, a change at a time.

    With `growing`, nothing is given up: the only changes are those that advancement can buy. No
    change touches what is `locked`. If `free` names anything, only that may change.
    """

    def __init__(
        self,
        scenario: Scenario,
        hero: Data,
        locked: Sequence[str],
        free: Sequence[str],
        growing: bool,
    ) -> None:
        self.scenario = scenario
        self.game = scenario.game
        self.book = scenario.book
        self.growing = growing
        self.hero, self.state = normalized_build(scenario, hero), state_of(hero)
        self.start = self.key(self.hero)
        labels = [one.label for one, _, _ in self._fields(self.hero)]
        self.locked = [path for one in restore_names(locked, labels) for path in self._paths(one)]
        self.free = [path for one in restore_names(free, labels) for path in self._paths(one)]
        self.weapons = weapons_for(scenario, self.hero)
        self.legality = lru_cache(maxsize=20_000)(self._legality)
        self.steps = lru_cache(maxsize=256)(self._steps)

    def key(self, data: Data) -> Build:
        return json.dumps(normalized_build(self.scenario, data), sort_keys=True)

    def character(self, build: Build) -> Data:
        """Return a build as a character file's data, with the hero's wounds."""
        return with_fitting_state(self.scenario, json.loads(build) | self.state)

    def _fields(self, data: Data) -> Iterator[tuple[Field, str, str]]:
        """Yield each changeable field, with its budget and the label of its item, if any."""
        for part in self.game.builder(require_valid(self.game.character_file, data), self.book):
            for top in part.fields:
                owner = f"{top.label}: " if isinstance(top, Item) else ""
                yield from ((one, part.budget, owner) for one in fields_in([top]) if not one.given)

    def _paths(self, typed: str) -> list[Path]:
        """Resolve a key of the character file, or the label of a builder field, to paths."""
        file = self.game.character_file
        if key := file.key_for(typed) or file.key_for(f"{typed}s"):
            return [(key,)]
        first, _, name = typed.rpartition(".")
        fields = [
            one for one, _, owner in self._fields(self.hero) if not owner or isinstance(one, Item)
        ]
        found = [
            one
            for one in fields
            if fold(one.label) == fold(name) and fold(first) in ("", fold(str(one.path[0])))
        ]
        if not found:
            raise UnreadableError(
                unknown_name_message(
                    "choice", typed, [*file.model_fields, *(one.label for one in fields)]
                )
            )
        return [
            (one.path[0], one.label)
            if isinstance(one, Tick)
            else one.path[:1]
            if isinstance(one, Item)
            else one.path
            for one in found
        ]

    def chosen_keys(self) -> set[str | int]:
        """Return the top-level keys of the character file that some change can edit."""
        edits = (
            change_edits
            for change_edits in self.steps(self.start).values()
            if not isinstance(change_edits, str)
        )
        return {"weapons", *(path[0] for change_edits in edits for path in change_edits)}

    def allows(self, data: Data) -> bool:
        """Return whether a character respects `locked` and `free`."""
        if any(_value_at(data, path) != _value_at(self.hero, path) for path in self.locked):
            return False
        return not self.free or all(
            any(list(map(str, path[: len(one)])) == list(map(str, one)) for one in self.free)
            for path, _, _ in differences(self.hero, data)
        )

    def _legality(self, build: Build) -> BuildLegality:
        sheet = self.game.sheet(json.loads(build), self.book, findings := Findings())
        budgets = sheet.budgets if sheet else {}
        over = sum(
            max(0, one.spent - one.allowed) / max(1, one.allowed) for one in budgets.values()
        )
        return BuildLegality(
            len(findings.errors()) + over,
            {name: one.allowed - one.spent for name, one in budgets.items()},
        )

    def distance(self, build: Build) -> int:
        """Count the ranks changed from the original hero, plus 1 for any other change."""
        changes = [
            (old or 0, new or 0) for _, old, new in differences(self.hero, json.loads(build))
        ]
        return sum(
            abs(old - new) if isinstance(old, int) and isinstance(new, int) else 1
            for old, new in changes
        )

    def is_legal(self, build: Build) -> bool:
        return self.legality(build).violation == 0

    def _steps(self, build: Build) -> dict[BuildChange, Any]:
        """Map each change on offer to its edits, or to the name of the weapon to take up."""
        data, found = json.loads(build), dict[BuildChange, Any]()
        for field, budget, owner in self._fields(data):
            name = owner + field.label
            if self.growing and getattr(field, "improvement", None) is None:
                continue
            if isinstance(field, Stepper):
                directions = [
                    direction
                    for direction in (1, -1)
                    if field.least <= field.value + direction <= field.most
                ]
                found |= {
                    BuildChange(name, direction, budget): field.set_to(field.value + direction)
                    for direction in directions
                }
            elif isinstance(field, Tick):
                found[BuildChange(name, -1 if field.on else 1, budget)] = field.edits
            elif isinstance(field, Item):
                directions = [-1 if None in one.edits.values() else 0 for one in field.deeds]
                found |= {
                    BuildChange(f"{one.name} {field.label}", direction, budget): one.edits
                    for one, direction in zip(field.deeds, directions, strict=True)
                }
            elif isinstance(field, Pick | Catalogue):
                options = [
                    one
                    for one in field.options
                    if ("weapons",) not in one.edits and one.name != getattr(field, "value", "")
                ]
                found |= {
                    BuildChange(f"{name} {one.name}", 0, budget): one.edits for one in options
                }
        return found | (
            {}
            if self.growing
            else {BuildChange(f"Take up {one}", 0, ""): one for one in self.weapons}
        )

    def after(self, build: Build, step: BuildChange) -> Build | None:
        """Return the build after a change, legal or not.

        Return None if the change is not allowed.
        """
        if (change_edits := self.steps(build).get(step)) is None:
            return None
        data = json.loads(build)
        changed = self.key(
            self.game.rearmed(data, change_edits, self.book)
            if isinstance(change_edits, str)
            else edited(data, change_edits)
        )
        after = json.loads(changed)
        lost = self.growing and any(
            (new or 0) < old
            for _, old, new in differences(self.hero, after)
            if isinstance(old, int)
        )
        return changed if changed != build and not lost and self.allows(after) else None

    def neighbours(self, build: Build) -> dict[BuildChange, Build]:
        return {
            step: neighbour for step in self.steps(build) if (neighbour := self.after(build, step))
        }

    def all_legal(self, most: int) -> list[Build] | None:
        """List every reachable legal build, or return None if there are more than `most`."""
        seen, found = {self.start}, [self.start]
        for build in found:
            for neighbour in self.neighbours(build).values():
                if neighbour not in seen and self.is_legal(neighbour):
                    found.append(neighbour)
                seen.add(neighbour)
                if len(found) > most:
                    return None
        return found


def differences(old: Data, new: Data) -> Iterator[tuple[Path, Any, Any]]:
    """Yield `(path, old value, new value)` for each difference between two characters.

    Dicts of ranks, and lists of names, are compared name by name.
    """
    for key in dict.fromkeys([*old, *new]):
        before, after = old.get(key), new.get(key)
        lists = [one for one in (before, after) if isinstance(one, list)]
        if lists and all(isinstance(name, str) for one in lists for name in one):
            before, after = (dict.fromkeys(it or [], 1) for it in (before, after))
        if dict in (type(before), type(after)):
            before, after = before or {}, after or {}
            yield from (
                ((key, name), before.get(name), after.get(name))
                for name in dict.fromkeys([*before, *after])
                if before.get(name) != after.get(name)
            )
        elif before != after:
            yield (key,), before, after


def changes_in_words(old: Data, new: Data) -> list[str]:
    """Describe each difference between two characters, as in `skills: Lore: 1 → 2`."""

    def words(value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(map(words, value))
        if isinstance(value, dict) and "name" in value:
            rest = ", ".join(
                ", ".join(several(times, name) for name, times in it.items())
                if isinstance(it, dict)
                else f"{key} {format_value(it)}"
                for key, it in value.items()
                if key != "name"
            )
            return f"{value['name']} ({rest})" if rest else str(value["name"])
        return format_value(value)

    return [
        f"{': '.join(map(str, path)).replace('_', ' ')}: {words(before)} → {words(after)}"
        for path, before, after in differences(old, new)
    ]
