"""Finding the damage in a campaign, and rebuilding it from all that is sound."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from fracas.campaign.state import World
from fracas.campaign.step import Step
from fracas.campaign.storage.codec import SECTIONS
from fracas.campaign.storage.database import DamagedError
from fracas.campaign.storage.store import Store
from fracas.campaign.views.log_lines import remark
from fracas.common.english import plural

LOST = "Some of the log was damaged here, and is lost."
# Stored sections that make sense only together.
GROUPS = [("library",), ("journal",), ("settings",), ("party", "fight_info", "fight")]


def _is_sound(read: Callable[[], object]) -> bool:
    try:
        read()
    except DamagedError:
        return False
    return True


def damage_in(store: Store) -> list[str]:
    """Read every record, and say in words which cannot be read. Empty for a sound campaign."""
    with store.reading(), store.intact():
        count, last = store.one("SELECT count(*) FROM steps"), store.last()
        # A gap is damage, but one wider than the file is more than can be mended.
        if not isinstance(store.head, int) or not 0 <= store.head <= last < 2 * count:
            raise store.damaged("its steps are out of order")
        steps = [
            number
            for number in range(last + 1)
            if not _is_sound(partial(store.step, number))
            or not _is_sound(partial(store.world, number))
        ]
        notes = sum(not _is_sound(partial(store.notes.get, it)) for it in store.notes.ids())
        drafts = sum(not _is_sound(partial(store.draft, id)) for id in store.draft_ids())
        pictures = sum(
            not _is_sound(partial(store.pictures.get, id)) for id in store.pictures.ids()
        )
        messages = sum(
            not _is_sound(partial(store.messages.get, id)) for id in store.messages.ids()
        )
        backstories = sum(
            not _is_sound(partial(store.backstories.get, id)) for id in store.backstories.ids()
        )
        pages_are_sound = store.one("PRAGMA integrity_check(1)") == "ok"
    found = []
    if steps:
        effect = (
            "the campaign is as it last was where it could be read"
            if store.head in steps
            else "only the log and undo have lost anything"
        )
        found.append(f"{plural(len(steps), 'step')} of the history cannot be read; {effect}")
    damaged = {"note": notes, "draft": drafts, "picture": pictures, "message": messages}
    damaged["backstory edit"] = backstories
    for noun, number in damaged.items():
        if number:
            found.append(f"{plural(number, noun)} cannot be read")
    return found or ["the file's own index is damaged; nothing is lost"] * (not pages_are_sound)


def rebuild(damaged: Store, path: Path) -> None:
    """Write a new campaign with all that is sound in the damaged one."""
    world = World(0)
    with closing(Store(path, (damaged.name, world))) as new, damaged.reading(), new.writing():
        for number in range(damaged.last() + 1):
            world = _sound_world(damaged, number, world)
            step = _sound_step(damaged, number)
            new.put(step.following(new.step(step.base)) if number else step, world)
        for one in damaged.notes.all():
            new.notes.add(one.note, one.written_in, one.follows, one.erased_in)
        for id, draft in damaged.drafts().items():
            new.put_draft(id, draft)
        for id, backstory in damaged.backstories.all().items():
            new.put_backstory(id, backstory)
        for id in damaged.pictures.ids():
            with damaged.skipping_damage():
                if content := damaged.pictures.get(id):
                    new.pictures.put(content)
        for id in damaged.messages.ids():
            with damaged.skipping_damage():
                new.messages.copy_from(damaged.messages, id)
        with damaged.skipping_damage():
            receipts = damaged.db.execute("SELECT receipt FROM receipts").fetchall()
            new.db.executemany("INSERT OR IGNORE INTO receipts VALUES (?)", receipts)
        new.db.execute("UPDATE campaign SET id = ?", [damaged.id])
        new.move_head(damaged.head)


def _sound_step(store: Store, number: int) -> Step:
    try:
        return store.step(number)
    except DamagedError:
        lines = [remark(LOST)] * bool(number)
        return Step(number=number, base=number - 1, label="a damaged step", lines=(lines, lines))


def _sound_world(store: Store, number: int, earlier: World) -> World:
    """Read a step's world, with each section that is damaged as it was in the `earlier` one."""
    if _is_sound(partial(store.world, number)):
        return store.world(number)
    world = earlier
    for group in GROUPS:
        with store.skipping_damage():
            others = [name for other in GROUPS if other != group for name in other]
            read = store.codec.decode(store.stored_world(number), others)
            held = [SECTIONS[name][0] if name in SECTIONS else name for name in group]
            if "party" in group:
                held += ["seed", "throws", "game_key"]
            world = replace(world, **{name: getattr(read, name) for name in held})
    return world
