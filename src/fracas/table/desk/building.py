"""A hero on the workbench: its choices, its sheet, and each problem where it arises."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from fracas.files.sources import Location, Reading, open_source
from fracas.kit.builder import UNNAMED, Edits, Option, Part, edited, fields_in, removal
from fracas.kit.camp.scene import Stall, character_data
from fracas.kit.names import fold, match
from fracas.kit.problems import Finding, Findings, IllegalError, Path, Problem
from fracas.kit.schema import require_valid
from fracas.kit.sheets import Sheet
from fracas.table import planning
from fracas.table.desk import drafts
from fracas.table.desk.drafts import Draft
from fracas.table.desk.rules import coming_book
from fracas.table.history import History
from fracas.table.secrecy import Viewer


@dataclass(frozen=True)
class Flaw:
    """`mend` takes away what no field stands for, such as an unknown talent."""

    problem: Problem
    mend: Option | None = None


@dataclass(frozen=True)
class Bench:
    data: dict[str, Any]
    parts: list[Part]
    sheet: Sheet
    flaws: dict[Path | str, list[Flaw]]  # by a field's path, or a part's title


def bench(history: History, viewer: Viewer, data: dict[str, Any]) -> Bench:
    game, book, findings = history.world.game, coming_book(history, viewer), Findings()
    character = require_valid(game.character_file, data)
    data, parts = character_data(character), game.builder(character, book)
    sheet = game.sheet(data, book, findings)
    assert sheet is not None
    flaws: dict[Path | str, list[Flaw]] = {}
    for finding in findings.found:
        place, mend = _place(finding, parts, data)
        flaws.setdefault(place, []).append(Flaw(Problem(finding.severity, finding.message), mend))
    problems = [flaw.problem for found in flaws.values() for flaw in found]
    return Bench(data, parts, replace(sheet, problems=problems), flaws)


def _folded(path: Path) -> list[str]:
    return [fold(str(key)) for key in path]


def _place(
    finding: Finding, parts: list[Part], data: dict[str, Any]
) -> tuple[Path | str, Option | None]:
    path = finding.path
    fields = [one.path for part in parts for one in fields_in(part.fields)]
    above = [one for one in fields if _folded(one) == _folded(path[: len(one)])]
    if above:
        return max(above, key=len), None
    part = next((one for one in parts if path and path[0] in one.keys), parts[0])
    held = data.get(str(path[0])) if path else None
    stray = path[:2] if isinstance(held, dict | list) else path[:1]
    there = isinstance(held, str) or (
        len(stray) == 2 and (isinstance(held, list) or stray[1] in (held or {}))
    )
    return part.title, removal(stray) if there and finding.severity == "error" else None


def _tidied(history: History, data: dict[str, Any]) -> dict[str, Any]:
    return character_data(require_valid(history.world.game.character_file, data))


def new_hero(history: History, viewer: Viewer) -> str:
    blank = {"name": UNNAMED, **history.world.game.unbuilt(coming_book(history, viewer))}
    return drafts.keep(history, viewer, Draft(kind="character", data=_tidied(history, blank)))


def exported(history: History, viewer: Viewer, name: str) -> dict[str, Any]:
    scene = history.world.scene()
    return scene.export(scene.hero(name))


def change_hero(history: History, viewer: Viewer, name: str) -> str:
    data = exported(history, viewer, name)
    return drafts.begin(history, viewer, Draft(kind="character", data=data, original=data))


def from_file(history: History, viewer: Viewer, file: Location) -> str:
    """One that breaks rules opens, with what it breaks. One that cannot be read whole does not."""
    viewer.require_gm("read a file")
    source = open_source(file).expect("character")
    source.game(history.world.game).sheet(
        source.data, coming_book(history, viewer), source.findings
    )
    if not source.readable():
        Reading([source]).raise_errors()
    return drafts.keep(history, viewer, Draft(kind="character", data=_tidied(history, source.data)))


def current(history: History, viewer: Viewer, id: str) -> Draft:
    """Whatever a draft has not itself changed follows the hero, who may have played on since."""
    draft = drafts.draft(history, viewer, "character", id)
    if draft.original is None:
        return draft
    if draft.original_name not in history.world.hero_names:
        return Draft(kind="character", data=draft.data)
    now = exported(history, viewer, draft.original_name or "")
    keys = {*draft.data, *draft.original}
    own: Edits = {
        (key,): draft.data.get(key)
        for key in keys
        if draft.data.get(key) != draft.original.get(key)
    }
    return Draft(kind="character", data=edited(now, own), original=now)


def edit(history: History, viewer: Viewer, id: str, edits: Edits) -> None:
    draft = current(history, viewer, id)
    rewrite(history, viewer, id, edited(draft.data, edits))


def rewrite(history: History, viewer: Viewer, id: str, data: dict[str, Any]) -> None:
    draft = current(history, viewer, id)
    drafts.keep(history, viewer, draft.but(data=_tidied(history, data)), id)


def fill_in(history: History, viewer: Viewer, id: str, *, afresh: bool = False) -> None:
    """Spends what is left; or, `afresh`, everything."""
    begun = {} if afresh else dict(current(history, viewer, id).data)
    if begun.get("name") == UNNAMED:
        del begun["name"]
    book = coming_book(history, viewer)
    rewrite(history, viewer, id, history.world.game.random_character(Random(), book, begun))


def enlist(history: History, viewer: Viewer, id: str) -> None:
    """Under a new name, a changed hero joins as another, and the old one stays."""
    draft = current(history, viewer, id)
    same = match(draft.name, [draft.original_name or ""]) is not None
    if not same and match(draft.name, history.world.hero_names):
        raise IllegalError(f"the party has a {draft.name} already; give this one another name")
    if draft.data != draft.original:
        planning.carry_out(
            history, {"do": "import", "document": draft.data, "replace": same}, viewer
        )
    drafts.discard(history, viewer, id)


def hero_bench(history: History, viewer: Viewer, name: str) -> Bench:
    return bench(history, viewer, exported(history, viewer, name))


def market(history: History, viewer: Viewer) -> list[Stall]:
    return history.world.scene().market()
