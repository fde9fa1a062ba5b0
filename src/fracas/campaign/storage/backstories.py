"""The latest backstory that a player has written for each hero, stored outside the history.

A hero's `notes_edit` names the last one that it has taken in. A world from before that gets the
player's text as it is read. A later one keeps its own notes, which the GM may have changed since.
"""

import secrets
from dataclasses import replace

from fracas.campaign.state import StoredModel, World
from fracas.campaign.storage.compression import compress, decompress
from fracas.campaign.storage.database import Database
from fracas.gamekit.downtime.base import character_data
from fracas.gamekit.downtime.build_history import with_version
from fracas.gamekit.downtime.state import Hero, notes_digest

MOST_REPLACED = 100  # the first is always kept, since it is that of the hero's own file


class Backstory(StoredModel):
    """What a player last wrote. `edit` is new each time."""

    edit: str
    text: str
    replaced: list[str]  # digests of the texts that players have written over, oldest first


class Backstories:
    """Reads and writes the backstories table, by hero's id, within a transaction."""

    def __init__(self, file: Database) -> None:
        self.file, self.db = file, file.db
        self.cache: dict[str, Backstory] | None = None

    def ids(self) -> list[str]:
        return [id for (id,) in self.db.execute("SELECT hero FROM backstories")]

    def get(self, id: str) -> Backstory:
        with self.file.intact():
            blob = self.file.one("SELECT backstory FROM backstories WHERE hero = ?", id)
            return Backstory.model_validate(decompress(blob))

    def all(self) -> dict[str, Backstory]:
        """Return every one that can be read. An export names those that cannot."""
        if self.cache is None:
            self.cache = {}
            with self.file.skipping_damage():
                for id in self.ids():
                    with self.file.skipping_damage():
                        self.cache[id] = self.get(id)
        return self.cache

    def put(self, id: str, backstory: Backstory | None) -> None:
        """Store or delete a hero's."""
        self.cache = None
        self.db.execute("DELETE FROM backstories WHERE hero = ?", [id])
        if backstory is not None:
            row = id, compress(backstory.model_dump())
            self.db.execute("INSERT INTO backstories VALUES (?, ?)", row)

    def applied_to(self, world: World) -> World:
        """Return a world with whatever players have written since it was stored."""
        unseen = self._unseen_in(world)
        if world.camp is None or not unseen:
            return world
        camp = world.camp.working_copy()
        for hero in camp.heroes:
            if backstory := unseen.get(hero.id):
                # So that a file exported before the edit is merged with it.
                hero.versions = with_version(hero.versions, character_data(hero.character))
                hero.notes_edit, hero.replaced_notes = backstory.edit, backstory.replaced
                hero.change(notes=backstory.text)
        return replace(world, camp=camp)

    def keep_new_notes(self, world: World) -> None:
        """Let a hero who was undone and has just joined again keep its file's notes, if new.

        It is for a command's own copy of the camp, in which nobody else can have an edit to take.
        """
        unseen = self._unseen_in(world)
        for hero in world.camp.heroes if world.camp and unseen else []:
            notes, backstory = hero.character.notes, unseen.get(hero.id)
            if backstory and notes and notes_digest(notes) not in backstory.replaced:
                hero.notes_edit, hero.replaced_notes = backstory.edit, backstory.replaced

    def _unseen_in(self, world: World) -> dict[str, Backstory]:
        written = self.all()
        return {
            hero.id: written[hero.id]
            for hero in (world.camp.heroes if world.camp else [])
            if hero.id in written and written[hero.id].edit != hero.notes_edit
        }


def rewritten(hero: Hero, text: str) -> Backstory:
    """Return the record of a player's writing this over a hero's notes."""
    first, *rest = dict.fromkeys([*hero.replaced_notes, notes_digest(hero.character.notes)])
    replaced = [first, *rest[1 - MOST_REPLACED :]]
    return Backstory(edit=secrets.token_hex(6), text=text, replaced=replaced)
