"""A hero on the workbench: its choices, its sheet, and each problem where it arises."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random
from typing import Any

from fracas.campaign.commands import dispatch
from fracas.campaign.drafts import store
from fracas.campaign.history import History
from fracas.campaign.queries.reference import coming_book
from fracas.campaign.state import Draft
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import Finding, Findings, IllegalError, Path, Problem
from fracas.common.models import require_valid
from fracas.common.names import fold, match
from fracas.common.seeds import new_seed
from fracas.files.locate import Location, Reading, open_source
from fracas.gamekit.character.builder import (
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
from fracas.gamekit.character.sheet import Sheet
from fracas.gamekit.downtime.base import Downtime, Stall, character_data
from fracas.gamekit.downtime.belongings import packing_the_replaced
from fracas.gamekit.downtime.character_merge import Merger
from fracas.gamekit.downtime.hero_import import versions_of
from fracas.gamekit.downtime.state import Hero

AWARDED = ("xp", "advances")


@dataclass(frozen=True)
class DraftProblem:
    """`mend` takes away what no field stands for, such as an unknown talent."""

    problem: Problem
    mend: Option | None = None


@dataclass(frozen=True)
class HeroPreview:
    data: dict[str, Any]
    parts: list[Part]
    sheet: Sheet
    flaws: dict[Path | str, list[DraftProblem]]  # by a field's path, or a part's title


def preview(history: History, viewer: Viewer, data: dict[str, Any]) -> HeroPreview:
    game, book, findings = history.world.game, coming_book(history, viewer), Findings()
    character = require_valid(game.character_file, data)
    data, parts = character_data(character), game.builder(character, book)
    sheet = game.sheet(data, book, findings)
    assert sheet is not None
    flaws: dict[Path | str, list[DraftProblem]] = {}
    for finding in findings.found:
        place, mend = _place(finding, parts, data)
        flaws.setdefault(place, []).append(
            DraftProblem(Problem(finding.severity, finding.message), mend)
        )
    problems = [flaw.problem for found in flaws.values() for flaw in found]
    return HeroPreview(data, parts, replace(sheet, problems=problems), flaws)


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
    return store.keep(history, viewer, Draft(kind="character", data=_tidied(history, blank)))


def exported(history: History, viewer: Viewer, name: str, *, fresh: bool = False) -> dict[str, Any]:
    downtime = history.world.party(only=match(name, history.world.hero_names))
    return downtime.export(downtime.hero(name), fresh=fresh)


def hero_sheet(history: History, viewer: Viewer, name: str, *, fresh: bool = False) -> Sheet:
    downtime = history.world.party(only=match(name, history.world.hero_names))
    return downtime.sheet(downtime.hero(name), fresh=fresh)


def change_hero(history: History, viewer: Viewer, name: str) -> str:
    """Open a draft of a hero's, or carry on with the one that it has."""
    downtime = history.world.downtime()
    hero = downtime.hero(name)
    own = [id for id, one in all_drafts(history, viewer).items() if one.subject == hero.id]
    if begun := next((id for id in own if _is_changed(current(history, viewer, id))), None):
        return begun
    data = downtime.choices(hero)
    draft = Draft(kind="character", data=data, original=data, subject=hero.id)
    return store.keep(history, viewer, draft, next(iter(own), None))


def _is_changed(draft: Draft) -> bool:
    return draft.data != draft.original


def from_the_lab(
    history: History, viewer: Viewer, was: dict[str, Any], found: dict[str, Any]
) -> str:
    """Open a draft of the changes from what a hero `was`, beside any that it has already.

    Experience that the lab only supposed is left out, and so is what the hero has bought since.
    """
    downtime = history.world.downtime()
    was, found = downtime.tidied(was), downtime.tidied(found)
    found = {key: it for key, it in found.items() if key not in AWARDED}
    found |= {key: was[key] for key in AWARDED if key in was}
    draft = Draft(kind="character", data=found)
    if hero := _hero_who_was(downtime, was):
        *earlier, now = versions_of(downtime, hero)
        since = [*takewhile(lambda one: not _same_build(one, was), [now, *reversed(earlier)])]
        data = Merger(downtime).merged(was, _keeping_gear(downtime, was, found), now, since)
        draft = Draft(kind="character", data=downtime.tidied(data), original=now, subject=hero.id)
    taken = (id for id, one in all_drafts(history, viewer).items() if one == draft)
    return store.keep(history, viewer, draft, next(taken, None))


def _hero_who_was(downtime: Downtime[Hero], was: dict[str, Any]) -> Hero | None:
    """It may have been renamed since, and another may have its name."""
    for hero in downtime.camp.heroes:
        builds = versions_of(downtime, hero)
        if any(one["name"] == was["name"] for one in builds) and any(
            _same_build(one, was) for one in builds
        ):
            return hero
    return next((hero for hero in downtime.camp.heroes if hero.name == was["name"]), None)


def _same_build(one: dict[str, Any], other: dict[str, Any]) -> bool:
    return one | {"name": ""} == other | {"name": ""}


def _keeping_gear(
    downtime: Downtime[Any], was: dict[str, Any], found: dict[str, Any]
) -> dict[str, Any]:
    """Pack the equipment that a build has no use for, unless the build spends its price."""

    def errors(data: dict[str, Any]) -> list[str]:
        downtime.game.hero(data, downtime.book, findings := Findings())
        return [error.message for error in findings.errors()]

    keeping = downtime.tidied(packing_the_replaced(downtime, was, was, found))
    return keeping if errors(keeping) == errors(found) else found


def with_state(history: History, viewer: Viewer, file: Location) -> dict[str, Any] | None:
    """Read a character file if it has wounds or the like, which a draft would leave out."""
    viewer.require_gm("read a file")
    source = open_source(file).expect("character")
    source.game(history.world.game).hero(source.data, coming_book(history, viewer), source.findings)
    if not source.readable():
        Reading([source]).raise_errors()
    downtime = history.world.downtime()
    return source.data if "state" in downtime.export(downtime.arrival(source.data)) else None


def from_file(history: History, viewer: Viewer, file: Location) -> str:
    """One that breaks rules opens, with what it breaks. One that cannot be read whole does not."""
    viewer.require_gm("read a file")
    source = open_source(file).expect("character")
    source.game(history.world.game).sheet(
        source.data, coming_book(history, viewer), source.findings
    )
    if not source.readable():
        Reading([source]).raise_errors()
    return store.keep(history, viewer, Draft(kind="character", data=_tidied(history, source.data)))


def all_drafts(history: History, viewer: Viewer) -> dict[str, Draft]:
    """Give every draft of a hero, each as `current` has it."""
    stored = store.drafts(history, viewer, "character")
    return {id: _up_to_date(history, one) for id, one in stored.items()}


def current(history: History, viewer: Viewer, id: str) -> Draft:
    """Whatever a draft has not itself changed follows the hero, who may have played on since."""
    return _up_to_date(history, store.draft(history, viewer, "character", id))


def _up_to_date(history: History, draft: Draft) -> Draft:
    """While its hero is not in the party, it is a draft of a new one."""
    if draft.original is None:
        return draft
    downtime = history.world.downtime()
    if (
        hero := next((one for one in downtime.camp.heroes if one.id == draft.subject), None)
    ) is None:
        return Draft(kind="character", data=draft.data)
    now = downtime.choices(hero)
    data = Merger(downtime).merged(draft.original, draft.data, now)
    return Draft(kind="character", data=downtime.tidied(data), original=now, subject=hero.id)


def edit(history: History, viewer: Viewer, id: str, edits: Edits) -> None:
    draft = current(history, viewer, id)
    data = _tidied(history, edited(draft.data, edits))
    if draft.original is not None:
        data = packing_the_replaced(history.world.downtime(), draft.original, draft.data, data)
    rewrite(history, viewer, id, data)


def rewrite(history: History, viewer: Viewer, id: str, data: dict[str, Any]) -> None:
    draft = current(history, viewer, id)
    if draft.original is None:
        # It still knows its hero, whom an undo may bring back.
        draft = store.draft(history, viewer, "character", id)
    store.keep(history, viewer, draft.but(data=_tidied(history, data)), id)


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
        dispatch.carry_out(history, {"do": "import", "exact": True, **command}, viewer)
    store.discard(history, viewer, id)


def hero_bench(history: History, viewer: Viewer, name: str) -> HeroPreview:
    return preview(history, viewer, exported(history, viewer, name, fresh=True))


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
    return history.world.downtime().market()
