"""Adding a hero from its file, and giving one of the party a changed file."""

from typing import Any

from fracas.common.errors import Findings, IllegalError, Problem
from fracas.common.ids import new_id
from fracas.common.models import require_valid
from fracas.engine.events import OVERRIDE
from fracas.gamekit.downtime import build_history
from fracas.gamekit.downtime.base import Downtime, character_data
from fracas.gamekit.downtime.build_history import Data
from fracas.gamekit.downtime.character_merge import Merger, changes_in_words, merged_text
from fracas.gamekit.downtime.state import Hero, notes_digest


def add_hero(downtime: Downtime[Any], hero: Hero) -> None:
    # Every player is told the id, and could test guesses at the notes against a hash of them.
    public = {key: it for key, it in character_data(hero.character).items() if key != "notes"}
    hero.id = new_id(public, downtime.camp.used_ids)
    hero.versions, hero.first_version_known = build_history.packed([downtime.choices(hero)]), True
    downtime.camp.used_ids.append(hero.id)
    downtime.camp.heroes.append(hero)
    downtime.tell("joins", hero)


def versions_of(downtime: Downtime[Any], hero: Hero) -> list[Data]:
    """List the builds that the hero has had, oldest first. The last is the one that it has now."""
    return [*map(downtime.tidied, build_history.unpacked(hero.versions)), downtime.choices(hero)]


def replace_build(downtime: Downtime[Any], hero: Hero, character: Data, *, exact: bool) -> None:
    """Give the hero the file's build. Unless `exact`, what play has changed since then stays.

    A file with no `notes` leaves the hero's as they are, since another player's export has none.
    Unless `exact`, so does one with notes that a player has since written over.
    """
    before = downtime.choices(hero)
    file = downtime.choices(downtime.newcomer(character)) | {"name": hero.name}
    has_notes = "notes" in require_valid(downtime.game.character_file, character).model_fields_set
    if exact:
        downtime.remember(hero)
        downtime.rebuild(hero, file if has_notes else _with_notes_of(before, file))
    else:
        is_old = notes_digest(file.get("notes", "")) in hero.replaced_notes
        merged = _with_the_changes_in(file, downtime, hero, has_notes=has_notes and not is_old)
        _require_legal(downtime, file, merged[-1])
        hero.versions, hero.first_version_known = build_history.packed(merged), True
        downtime.rebuild(hero, merged[-1])
    after = downtime.choices(hero)
    downtime.tell(OVERRIDE, hero, "has a new sheet")
    if changed := changes_in_words(downtime, before, after):
        downtime.tell("sheet changes", hero, "; ".join(changed))
    if before.get("notes") != after.get("notes"):
        downtime.tell("notes changed", hero)
    elif not changed:
        downtime.tell("sheet unchanged", hero)
    if kept := changes_in_words(downtime, file, after):
        downtime.tell("kept from play", hero, "; ".join(kept))
    if file.get("notes") != after.get("notes"):
        downtime.tell("notes kept", hero)


def _with_notes_of(source: Data, data: Data) -> Data:
    """Return a character with the notes of another in place of its own."""
    rest = {key: it for key, it in data.items() if key != "notes"}
    return rest | ({"notes": source["notes"]} if "notes" in source else {})


def _with_the_changes_in(
    file: Data, downtime: Downtime[Any], hero: Hero, *, has_notes: bool
) -> list[Data]:
    """Return every version of the hero, each with the file's changes merged in.

    Old versions get them too, so that the next file is compared with these changes made.
    """
    merger = Merger(downtime)
    known = [one | {"name": hero.name} for one in versions_of(downtime, hero)]
    if not hero.first_version_known:
        known.insert(0, downtime.tidied(merger.before_any_gain(file, known[0])))
    if has_notes:
        source = merger.source_of(file, known)
    else:
        source = merger.source_of(file, [_with_notes_of(file, one) for one in known])
        file = _with_notes_of(known[source], file)
    if unsaid := {it: known[source][it] for it in downtime.kept_if_unsaid if it in known[source]}:
        file = downtime.choices(downtime.newcomer(unsaid | file))
    *earlier, now = merger.merged_into_each(known[source], file, known, known[source + 1 :])
    if hero.notes_edit and has_notes:  # no file drops a line that a player may have added since
        notes = merged_text(*(one.get("notes", "") for one in (known[source], file, known[-1])))
        now = _with_notes_of({"notes": notes} if notes else {}, now)
    return [*earlier, now]


def _require_legal(downtime: Downtime[Any], file: Data, merged: Data) -> None:
    """Raise `IllegalError` if the merge of a file with play breaks a rule."""
    downtime.game.hero(merged, downtime.book, findings := Findings())
    if errors := findings.errors():
        gains = "; ".join(changes_in_words(downtime, file, merged))
        lead = (
            f"this file does not fit with what {file['name']} has gained and spent in play "
            f"({gains}); export the hero and change that file, "
            'or say "exact" to take this one as it is'
        )
        raise IllegalError([Problem("error", it) for it in (lead, *(e.message for e in errors))])
