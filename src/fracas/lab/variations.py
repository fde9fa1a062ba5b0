"""The variants of a comparison or a sweep: every combination of the things that are varied."""

import math
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import product

from fracas.common.errors import Findings, UnreadableError
from fracas.common.names import fold
from fracas.lab.axes import (
    AS_IT_IS,
    MOST_VARIANTS,
    Vary,
    all_members,
    make_axis,
    parse_vary,
)
from fracas.lab.scenarios import Scenario


@dataclass(frozen=True)
class Variant:
    """One combination of choices.

    `problems` lists the rules for building a hero that it breaks. It is played all the same.
    """

    choices: dict[str, str]
    scenario: Scenario
    problems: list[str]


class VariantGrid:
    """Every combination of the encounters and the axes' values, the last axis changing fastest."""

    def __init__(self, scenarios: list[Scenario], vary: Vary) -> None:
        self.scenarios = scenarios
        self.axes = [make_axis(scenarios[0], what, values) for what, values in parse_vary(vary)]
        if len({fold(one.name) for one in self.axes}) < len(self.axes):
            raise UnreadableError("the same thing is varied twice; list its values together")
        if len(self) > MOST_VARIANTS:
            raise UnreadableError(f"that is past the limit of {MOST_VARIANTS:,} variants")

    def __len__(self) -> int:
        return min(
            len(self.scenarios) * math.prod(len(one.values) for one in self.axes), 2 * MOST_VARIANTS
        )

    def __iter__(self) -> Iterator[Variant]:
        names = _numbered_duplicates([one.encounter["name"] for one in self.scenarios])
        for name, base in zip(names, self.scenarios, strict=True):
            for values in product(*(one.values for one in self.axes)):
                scenario, choices = deepcopy(base), {"encounter": name} if names[1:] else {}
                for axis, value in zip(self.axes, values, strict=True):
                    scenario = scenario if value == AS_IT_IS else axis.apply(scenario, value)
                    choices[axis.name] = str(
                        value.get("name", "") if isinstance(value, dict) else value
                    )
                scenario.load()
                yield Variant(choices, scenario, _broken_rules(scenario))


def _numbered_duplicates(names: list[str]) -> list[str]:
    return [f"{name} ({at})" if names.count(name) > 1 else name for at, name in enumerate(names, 1)]


def _broken_rules(scenario: Scenario) -> list[str]:
    """List the building rules that a scenario's heroes break. Raise if one cannot be read."""
    findings = Findings()
    for member in all_members(scenario):
        if "character" in member:
            scenario.game.hero(member["character"], scenario.book, findings)
    if unread := [
        one.message for one in findings.found if one.unreadable or one.message.startswith("unknown")
    ]:
        raise UnreadableError(unread[0])
    return [one.message for one in findings.errors()]
