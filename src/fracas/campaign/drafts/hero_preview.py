"""A character as the builder shows it: its choices, its sheet, and where each problem arises."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from fracas.campaign.library.house_rules import next_rulebook
from fracas.campaign.state import World
from fracas.common.errors import Finding, Findings, Path, Problem
from fracas.common.models import require_valid
from fracas.common.names import fold
from fracas.gamekit.character.builder import (
    Branch,
    Field,
    Option,
    Part,
    Tree,
    fields_in,
    remove_option,
)
from fracas.gamekit.character.sheet import Sheet
from fracas.gamekit.downtime.base import character_data
from fracas.gamekit.rulebook.tables import Rulebook

_KEYS_IN_WORDS = {
    "xp": "XP",
    "gear": "pack",
    "descriptions": "things described",
}


@dataclass(frozen=True)
class DraftProblem:
    """A problem in a build. `fix` removes a value that has no field, such as an unknown skill."""

    problem: Problem
    fix: Option | None = None


@dataclass(frozen=True)
class HeroPreview:
    """A character's data, with the builder's fields, the sheet and the problems that it gives."""

    data: dict[str, Any]
    parts: list[Part]
    sheet: Sheet
    problems_at: dict[Path | str, list[DraftProblem]]  # by a field's path, or a part's title


def preview_hero(world: World, data: dict[str, Any], book: Rulebook | None = None) -> HeroPreview:
    """Build the preview of a character, legal or not, by default under the next fight's rules."""
    game, book, findings = world.game, book or next_rulebook(world), Findings()
    character = require_valid(game.character_file, data)
    data, parts = character_data(character), game.builder(character, book)
    sheet = game.sheet(data, book, findings)
    assert sheet is not None
    problems_at: dict[Path | str, list[DraftProblem]] = {}
    for finding in findings.found:
        place, fix = _place(finding, parts, data)
        problems_at.setdefault(place, []).append(
            DraftProblem(Problem(finding.severity, finding.message), fix)
        )
    problems = [one.problem for found in problems_at.values() for one in found]
    return HeroPreview(data, parts, replace(sheet, problems=problems), problems_at)


def key_in_words(key: str) -> str:
    """Return what a screen calls one key of a character's data."""
    return _KEYS_IN_WORDS.get(key, key.replace("_", " "))


def _folded(path: Path) -> list[str]:
    return [fold(str(key)) for key in path]


def _place(
    finding: Finding, parts: list[Part], data: dict[str, Any]
) -> tuple[Path | str, Option | None]:
    """Find the field that a finding belongs to; or else its part, with a way to fix it if any."""
    path = finding.path
    fields = [one.path for part in parts for one in fields_in(part.fields)]
    enclosing = [one for one in fields if _folded(one) == _folded(path[: len(one)])]
    if enclosing:
        return max(enclosing, key=len), None
    part = next((one for one in parts if path and path[0] in one.keys), parts[0])
    value = data.get(str(path[0])) if path else None
    removable = path[:2] if isinstance(value, dict | list) else path[:1]
    exists = isinstance(value, str) or (
        len(removable) == 2 and (isinstance(value, list) or removable[1] in (value or {}))
    )
    return part.title, remove_option(removable) if exists and finding.severity == "error" else None


def unmet_needs(within: Iterable[Field | Branch]) -> dict[str, list[str]]:
    """Return the unmet prerequisites of each track of a tree, by the track's label."""
    found = {}
    for one in within:
        if isinstance(one, Branch):
            found[one.track.label] = [name for name, met in one.needs.items() if not met]
        if isinstance(one, Branch | Tree):
            found |= unmet_needs(one.branches)
    return found
