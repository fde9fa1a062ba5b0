"""A hero on the workbench: its choices, its sheet, and each problem where it arises."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from fracas.files.sources import Location, Reading, open_source
from fracas.kit.builder import (
    UNNAMED,
    Branch,
    Edits,
    Field,
    Option,
    Part,
    Tree,
    Words,
    edited,
    fields_in,
    removal,
)
from fracas.kit.camp.scene import Stall, character_data
from fracas.kit.names import fold, match
from fracas.kit.problems import Finding, Findings, IllegalError, Path, Problem
from fracas.kit.schema import require_valid
from fracas.kit.seeds import new_seed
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


def from_the_lab(
    history: History, viewer: Viewer, was: dict[str, Any], found: dict[str, Any]
) -> str:
    """A draft of the changes from what a hero `was`, beside any that it has already."""
    draft = Draft(kind="character", data=_tidied(history, found), original=_tidied(history, was))
    return drafts.keep(history, viewer, draft)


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
    return Draft(kind="character", data=_merged(draft.original, draft.data, now), original=now)


def _merged(was: Any, drafted: Any, played: Any) -> Any:
    """Both lots of changes. Where the two cannot be added up, the draft's stands."""
    if drafted == was or played == was:
        return played if drafted == was else drafted
    kinds = {type(one) for one in (was, drafted, played) if one is not None}
    if kinds == {dict}:
        three = [one or {} for one in (was, drafted, played)]
        keys = dict.fromkeys(key for one in three for key in one)
        values = {key: _merged(*(one.get(key) for one in three)) for key in keys}
        return {key: value for key, value in values.items() if value is not None}
    if kinds == {list}:
        came, merged = list(played or []), list(drafted or [])
        for one in was or []:
            if one in came:
                came.remove(one)
            elif one in merged:
                merged.remove(one)
        return [*merged, *came]
    return (
        max(0, (drafted or 0) + (played or 0) - (was or 0)) or None if kinds == {int} else drafted
    )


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
    filled = history.world.game.random_character(Random(new_seed()), book, begun)
    rewrite(history, viewer, id, filled)


def enlist(history: History, viewer: Viewer, id: str) -> None:
    draft = current(history, viewer, id)
    old = draft.original_name
    if match(draft.name, history.world.hero_names) not in (None, old):
        raise IllegalError(f"the party has a {draft.name} already; give this one another name")
    renaming = old if old != draft.name else None
    if draft.data != draft.original:
        command = {"document": draft.data, "replace": old is not None, "renaming": renaming}
        planning.carry_out(history, {"do": "import", **command}, viewer)
    # A player keeps both names, so that undo finds them their hero too.
    for player, digest, heroes in history.store.players():
        if renaming in heroes:
            history.store.put_player(player, digest, list(dict.fromkeys([*heroes, draft.name])))
    drafts.discard(history, viewer, id)


def hero_bench(history: History, viewer: Viewer, name: str) -> Bench:
    return bench(history, viewer, exported(history, viewer, name))


def equipped(data: dict[str, Any]) -> list[str]:
    """What a character wields and wears, each once."""
    slots = (data.get(key) or [] for key in ("weapons", "armor", "shield"))
    things = (one for held in slots for one in (held if isinstance(held, list) else [held]))
    return list(dict.fromkeys(one["name"] if isinstance(one, dict) else one for one in things))


def unmet_needs(within: Iterable[Field | Branch]) -> dict[str, list[str]]:
    """For each track of a tree, by its label."""
    found = {}
    for one in within:
        if isinstance(one, Branch):
            found[one.track.label] = [name for name, met in one.needs.items() if not met]
        if isinstance(one, Branch | Tree):
            found |= unmet_needs(one.branches)
    return found


def lockable(history: History, viewer: Viewer) -> list[str]:
    """The keys of a character's file under which its builder has choices."""
    game, book = history.world.game, coming_book(history, viewer)
    parts = game.builder(
        require_valid(game.character_file, {"name": UNNAMED, **game.unbuilt(book)}), book
    )
    fields = [
        one
        for part in parts
        for one in fields_in(part.fields)
        if not (one.given or isinstance(one, Words))
    ]
    keys = [key for part in parts for key in part.keys if part.budget] + [
        str(one.path[0]) for one in fields
    ]
    return [key for key in game.character_file.model_fields if key in keys and key != "xp"]


def market(history: History, viewer: Viewer) -> list[Stall]:
    return history.world.scene().market()
