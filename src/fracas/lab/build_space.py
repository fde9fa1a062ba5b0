"""The builds that one hero could have, and the steps between them, read from its game's builder."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from fracas.common.english import several
from fracas.common.errors import Findings, Path, UnreadableError
from fracas.common.models import require_valid
from fracas.common.names import fold, match, unknown
from fracas.gamekit.character.builder import (
    Catalogue,
    Field,
    Item,
    Pick,
    Stepper,
    Tick,
    edited,
    fields_in,
    in_words,
)
from fracas.lab.name_lists import spelt_as_known
from fracas.lab.scenarios import Data, Scenario
from fracas.lab.variations import state_of, tidy, weapons_for, with_fitting_state

Build = str  # a character as JSON, with its keys in order


@dataclass(frozen=True)
class BuildChange:
    """The same step can be taken from any build that offers it. `way` is -1 if it gives up."""

    name: str
    way: int
    budget: str


@dataclass(frozen=True)
class BuildPosition:
    """`fault` is 0 for a legal build, and grows with what is broken and overspent."""

    fault: float
    left: dict[str, int]


def _at(data: Any, path: Path) -> Any:
    for key in path:
        if isinstance(data, list):
            data = match(str(key), map(str, data))
        else:
            data = data.get(match(str(key), data)) if isinstance(data, dict) else None
    return data or None


class Builds:
    """With `growing`, nothing is given up: the only steps are those that advancement can buy.

    No step changes what is `locked`, or, if `free` names anything, what it does not name.
    """

    def __init__(
        self,
        scenario: Scenario,
        hero: Data,
        locked: Sequence[str],
        free: Sequence[str],
        growing: bool,
    ) -> None:
        self.scenario, self.game, self.book, self.growing = (
            scenario,
            scenario.game,
            scenario.book,
            growing,
        )
        self.hero, self.state = tidy(scenario, hero), state_of(hero)
        self.start = self.key(self.hero)
        labels = [one.label for one, _, _ in self._fields(self.hero)]
        self.locked, self.free = (
            [path for one in spelt_as_known(locked, labels) for path in self._paths(one)],
            [path for one in spelt_as_known(free, labels) for path in self._paths(one)],
        )
        self.weapons = weapons_for(scenario, self.hero)
        self.standing = lru_cache(maxsize=20_000)(self._standing)
        self.steps = lru_cache(maxsize=256)(self._steps)

    def key(self, data: Data) -> Build:
        return json.dumps(tidy(self.scenario, data), sort_keys=True)

    def character(self, build: Build) -> Data:
        """As its file would hold it, with the hero's wounds."""
        return with_fitting_state(self.scenario, json.loads(build) | self.state)

    def _fields(self, data: Data) -> Iterator[tuple[Field, str, str]]:
        """Each with its budget, and with the thing that it belongs to, if any."""
        for part in self.game.builder(require_valid(self.game.character_file, data), self.book):
            for top in part.fields:
                owner = f"{top.label}: " if isinstance(top, Item) else ""
                yield from ((one, part.budget, owner) for one in fields_in([top]) if not one.given)

    def _paths(self, typed: str) -> list[Path]:
        """A key of the character's file, or the name of one of its choices."""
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
                unknown("choice", typed, [*file.model_fields, *(one.label for one in fields)])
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
        """Those of its file that some step can change."""
        edits = (how for how in self.steps(self.start).values() if not isinstance(how, str))
        return {"weapons", *(path[0] for how in edits for path in how)}

    def allows(self, data: Data) -> bool:
        if any(_at(data, path) != _at(self.hero, path) for path in self.locked):
            return False
        return not self.free or all(
            any(list(map(str, path[: len(one)])) == list(map(str, one)) for one in self.free)
            for path, _, _ in differences(self.hero, data)
        )

    def _standing(self, build: Build) -> BuildPosition:
        sheet = self.game.sheet(json.loads(build), self.book, findings := Findings())
        budgets = sheet.budgets if sheet else {}
        over = sum(
            max(0, one.spent - one.allowed) / max(1, one.allowed) for one in budgets.values()
        )
        return BuildPosition(
            len(findings.errors()) + over,
            {name: one.allowed - one.spent for name, one in budgets.items()},
        )

    def distance(self, build: Build) -> int:
        """From the hero as it was: in ranks, and one for any other change."""
        changes = [
            (old or 0, new or 0) for _, old, new in differences(self.hero, json.loads(build))
        ]
        return sum(
            abs(old - new) if isinstance(old, int) and isinstance(new, int) else 1
            for old, new in changes
        )

    def is_legal(self, build: Build) -> bool:
        return self.standing(build).fault == 0

    def _steps(self, build: Build) -> dict[BuildChange, Any]:
        data, found = json.loads(build), dict[BuildChange, Any]()
        for field, budget, owner in self._fields(data):
            name = owner + field.label
            if self.growing and getattr(field, "improvement", None) is None:
                continue
            if isinstance(field, Stepper):
                ways = [way for way in (1, -1) if field.least <= field.value + way <= field.most]
                found |= {
                    BuildChange(name, way, budget): field.set_to(field.value + way) for way in ways
                }
            elif isinstance(field, Tick):
                found[BuildChange(name, -1 if field.on else 1, budget)] = field.edits
            elif isinstance(field, Item):
                ways = [-1 if None in one.edits.values() else 0 for one in field.deeds]
                found |= {
                    BuildChange(f"{one.name} {field.label}", way, budget): one.edits
                    for one, way in zip(field.deeds, ways, strict=True)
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
        """Legal or not. None if the step is not on offer, or is not allowed."""
        if (how := self.steps(build).get(step)) is None:
            return None
        data = json.loads(build)
        changed = self.key(
            self.game.rearmed(data, how, self.book) if isinstance(how, str) else edited(data, how)
        )
        after = json.loads(changed)
        lost = self.growing and any(
            (new or 0) < old
            for _, old, new in differences(self.hero, after)
            if isinstance(old, int)
        )
        return changed if changed != build and not lost and self.allows(after) else None

    def neighbours(self, build: Build) -> dict[BuildChange, Build]:
        return {step: there for step in self.steps(build) if (there := self.after(build, step))}

    def all_legal(self, most: int) -> list[Build] | None:
        """Every legal build within reach; or None, if they are more than `most`."""
        seen, found = {self.start}, [self.start]
        for build in found:
            for there in self.neighbours(build).values():
                if there not in seen and self.is_legal(there):
                    found.append(there)
                seen.add(there)
                if len(found) > most:
                    return None
        return found


def differences(old: Data, new: Data) -> Iterator[tuple[Path, Any, Any]]:
    """By key; within ranks, by name; and within a list of names, by those that came or went."""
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
    def words(value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(map(words, value))
        if isinstance(value, dict) and "name" in value:
            rest = ", ".join(
                ", ".join(several(times, name) for name, times in it.items())
                if isinstance(it, dict)
                else f"{key} {in_words(it)}"
                for key, it in value.items()
                if key != "name"
            )
            return f"{value['name']} ({rest})" if rest else str(value["name"])
        return in_words(value)

    return [
        f"{': '.join(map(str, path)).replace('_', ' ')}: {words(before)} → {words(after)}"
        for path, before, after in differences(old, new)
    ]
