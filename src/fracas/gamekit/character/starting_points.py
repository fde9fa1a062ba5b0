"""Starting points: kinds of hero, such as an archer, for which Fracas fills in the rest."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from fracas.common.english import listing
from fracas.common.models import Model, Name, Names, Text
from fracas.common.names import fold, split_brackets


class StartingPoint(Model):
    """One entry under `starting points` in a game's data. It is our suggestion, not a rule."""

    name: Name
    summary: Text  # one line on how it plays
    icon: Text = "person"
    plan: dict[str, Any] = {}  # for `Game.suited_character`
    # What it cannot do without, in words, and the names of which a character needs one for that.
    essentials: dict[str, Names] = {}

    @cached_property
    def _planned(self) -> set[str]:
        return set(_names_in(self.plan))

    def favours(self, name: str) -> bool:
        """Say whether the plan names a skill, a weapon or the like."""
        return not self._planned.isdisjoint(_names_in(name))

    def shortfall(self, character: dict[str, Any]) -> str:
        """Say which essentials a character lacks, as house rules may cause, or return ""."""
        owned = set(_names_in({**character, "name": "", "notes": ""}))
        missing = [
            words for words, names in self.essentials.items() if owned.isdisjoint(map(fold, names))
        ]
        if not missing:
            return ""
        return f"the rules and budgets in use leave this {self.name} without {listing(missing)}"


def _names_in(data: object) -> Iterator[str]:
    """Yield every key and text in some data, folded, less any brackets and split at slashes."""
    if isinstance(data, str):
        yield from map(fold, split_brackets(data)[0].split("/"))
    elif isinstance(data, dict | list):
        for one in data:
            yield from _names_in(one)
        if isinstance(data, dict):
            yield from _names_in(list(data.values()))
