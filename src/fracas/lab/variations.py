"""The variants of a comparison or a sweep: every combination of the things that are varied."""

import json
import math
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass

from fracas.common.errors import UnreadableError
from fracas.common.names import fold
from fracas.files.encounters import Encounter
from fracas.files.recruit_cache import cached_recruit
from fracas.lab.axes import AS_IT_IS, MOST_VARIANTS, Vary, label, make_axis, parse_vary
from fracas.lab.scenarios import Scenario

Position = tuple[int, ...]  # the index of a variant's encounter, and then of its value on each axis


@dataclass(frozen=True)
class Variant:
    """One combination of choices.

    `problems` lists the rules for building a hero that it breaks. It is played all the same.
    """

    choices: dict[str, str]
    scenario: Scenario
    encounter: Encounter
    problems: list[str]


class VariantGrid:
    """Every combination of the encounters and the axes' values, the last axis changing fastest.

    A variant is built only when it is asked for, by its number. The grid names no file, so it can
    be pickled for a worker on another machine.
    """

    def __init__(self, scenarios: list[Scenario], vary: Vary, most: int = MOST_VARIANTS) -> None:
        self.scenarios = scenarios
        self.names = _numbered_duplicates([one.encounter["name"] for one in scenarios])
        self.axes = [make_axis(scenarios[0], what, values) for what, values in parse_vary(vary)]
        self._latest: dict[int, tuple[Position, Scenario]] = {}  # by the number of axes applied
        if len({fold(one.name) for one in self.axes}) < len(self.axes):
            raise UnreadableError("the same thing is varied twice; list its values together")
        if len(self) > most:
            raise UnreadableError(f"that is past the limit of {most:,} variants")

    @property
    def sizes(self) -> list[int]:
        return [len(self.scenarios), *(len(one.values) for one in self.axes)]

    def __len__(self) -> int:
        return min(math.prod(self.sizes), 2 * MOST_VARIANTS)

    def __iter__(self) -> Iterator[Variant]:
        return map(self.variant, range(len(self)))

    def variant(self, number: int) -> Variant:
        """Build and load a variant. Raise if it cannot be played."""
        scenario = self._scenario(self._position(number))
        encounter = scenario.load()
        return Variant(self.choices(number), scenario, encounter, _broken_rules(encounter))

    def choices(self, number: int) -> dict[str, str]:
        first, *rest = self._position(number)
        named = {"encounter": self.names[first]} if len(self.names) > 1 else {}
        return named | {
            axis.name: label(axis.values[at]) for axis, at in zip(self.axes, rest, strict=True)
        }

    def labels(self) -> dict[str, list[str]]:
        """Map each thing that is varied to its values, as `choices` gives them."""
        named = {"encounter": self.names} if len(self.names) > 1 else {}
        return named | {one.name: list(dict.fromkeys(map(label, one.values))) for one in self.axes}

    def fingerprint(self) -> str:
        """Return text that is the same for two grids only if their variants are."""
        axes = [(one.name, one.values) for one in self.axes]
        return json.dumps([[one.job for one in self.scenarios], axes], default=repr)

    def check(self) -> None:
        """Raise if a value cannot be used, without building every variant."""
        for _ in self.samples():
            pass

    def samples(self) -> Iterator[Variant]:
        """Build each value with the first of the others, and then all the last together."""
        numbers, stride = [0], 1
        for values in reversed([self.names, *(one.values for one in self.axes)]):
            numbers += [stride * at for at in _worth_checking(values)]
            stride *= len(values)
        return map(self.variant, dict.fromkeys([*numbers, stride - 1]))

    def _position(self, number: int) -> Position:
        position = []
        for size in reversed(self.sizes):
            number, at = divmod(number, size)
            position.append(at)
        return tuple(reversed(position))

    def _scenario(self, position: Position) -> Scenario:
        """Apply the axes in turn. The next variant reuses what it has in common with this one."""
        if not (applied := len(position) - 1):
            return self.scenarios[position[0]]
        if (latest := self._latest.get(applied)) and latest[0] == position:
            return latest[1]
        axis, scenario = self.axes[applied - 1], self._scenario(position[:-1])
        if (value := axis.values[position[-1]]) != AS_IT_IS:
            scenario = axis.apply(deepcopy(scenario), value)
        self._latest[applied] = position, scenario
        return scenario


def _worth_checking(values: Sequence[object]) -> list[int]:
    """List the indexes of all the values, but of whole numbers only the least and the greatest."""
    whole = [one for one in values if isinstance(one, int)]
    ends = (min(whole), max(whole)) if whole else ()
    return [at for at, one in enumerate(values) if not isinstance(one, int) or one in ends]


def _numbered_duplicates(names: list[str]) -> list[str]:
    return [f"{name} ({at})" if names.count(name) > 1 else name for at, name in enumerate(names, 1)]


def _broken_rules(encounter: Encounter) -> list[str]:
    """List the building rules that an encounter's heroes break. Raise if one cannot be read."""
    found = [
        finding
        for side in encounter.written["sides"].values()
        for member in side
        if "character" in member
        for finding in cached_recruit(
            encounter.game, encounter.book, "character", member["character"]
        ).found
    ]
    if unread := [one for one in found if one.unreadable or one.message.startswith("unknown")]:
        raise UnreadableError(unread[0].message)
    return [one.message for one in found if one.severity == "error"]
