"""Bringing an older campaign's file up to date.

A migration works on the stored JSON, so that it stays right whatever becomes of the classes.
"""

import json
import re
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from fracas.campaign.state import campaign_book
from fracas.campaign.storage import schema
from fracas.campaign.storage.compression import compress, decompress
from fracas.campaign.storage.database import BAD_RECORD
from fracas.campaign.storage.stored_parts import StoredParts
from fracas.common.ids import new_id
from fracas.common.names import fold, match
from fracas.common.scalars import MOST_ENTRIES
from fracas.engine.answers import Answers
from fracas.gamekit.downtime.build_history import with_version
from fracas.gamekit.registry import find_game
from fracas.gamekit.rulebook.house_rules import merge_row_changes

Data = dict[str, Any]
TURN_OVER = 3  # a piece's `turn`, as format 2 stored it


def migrate(db: sqlite3.Connection, parts: StoredParts, found: int) -> None:
    """Take a file from the version that it has to the latest, within the caller's transaction."""
    for version in range(found, schema.VERSION):
        MIGRATIONS[version](db, parts)
    db.execute(f"PRAGMA user_version = {schema.VERSION}")


def _add_drafts(db: sqlite3.Connection, parts: StoredParts) -> None:
    db.execute(schema.TABLES[2]["drafts"])


def _to_version_4(db: sqlite3.Connection, parts: StoredParts) -> None:
    """Add pictures and chat. Until now, every seat with no hero was a shared screen."""
    for table in ("pictures", "picture_uses", "messages"):
        db.execute(schema.TABLES[4][table])
    db.execute("UPDATE players SET heroes = 'null' WHERE heroes = '[]'")


class _ToVersion3:
    """Migrates a file from version 2.

    Heroes, enemies and encounters get ids, and classes get stored names. Notes move to their own
    table, house rules' enemies to the library, and effects to their combatants.

    A record that cannot be read is left unreadable, for an export or a restore to deal with.
    """

    def __init__(self, db: sqlite3.Connection, parts: StoredParts) -> None:
        self.db, self.parts = db, parts
        self.old_part = lru_cache(256)(self._old_part)
        self.moved_part = lru_cache(4096)(self._moved_part)
        self.game_key = ""  # at the step in hand
        self.heroes: dict[str, str] = {}  # ids by name, at the step in hand
        self.encounters: dict[str, str] = {}
        self.enemies: dict[str, str] = {}
        self.known: dict[str, str] = {}  # every name that a hero has had
        self.used_ids: dict[str, None] = {}
        self.versions: dict[str, list[str]] = {}  # by id: each build that a hero has had
        self.last_seen: dict[str, Data] = {}  # each hero at the step before, by id
        self.notes: list[tuple[int, Data]] = []
        self.keys: dict[str, tuple[str, str]] = {}  # by section: its latest old key, and the new

    def run(self) -> None:
        db = self.db
        name, head, revision = db.execute("SELECT * FROM campaign").fetchone()
        db.execute("DROP TABLE campaign")
        db.execute("ALTER TABLE parts RENAME TO old_parts")
        for table in ("campaign", "parts", "notes"):
            db.execute(schema.TABLES[3][table])
        row = secrets.token_hex(8), name, head, revision
        db.execute("INSERT INTO campaign VALUES (?, ?, ?, ?, NULL)", row)
        heroes, encounters = {}, {}
        for (number,) in db.execute("SELECT number FROM steps ORDER BY number").fetchall():
            self._step(number)
            if number <= head:
                heroes, encounters = self.known | self.heroes, self.encounters
        self._players_and_drafts(self.known | heroes, encounters)
        db.execute("DROP TABLE old_parts")

    def _old_part(self, key: str) -> Any:
        row = self.db.execute("SELECT part FROM old_parts WHERE key = ?", [key]).fetchone()
        return decompress(row[0])

    def _moved_part(self, key: str) -> str:
        return self.parts.put(self._renamed(self.old_part(key)))

    def _renamed(self, value: Any) -> Any:
        """Replace each class's name in a fight with its stored name, and update each record."""
        if isinstance(value, list):
            return [self._renamed(it) if isinstance(it, list | dict) else it for it in value]
        if not isinstance(value, dict):
            return value
        if value.get("$type") == "Aside":
            return {"$type": "stored_part", "key": self.moved_part(value["key"])}
        fields = dict(zip(value, self._renamed(list(value.values())), strict=True))
        if "$type" not in fields:
            return fields
        fields["$type"] = re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", fields["$type"]).lower()
        return find_game(self.game_key).migrate_record(fields, self._whole)

    def _whole(self, record: Data) -> Data:
        return self.parts.get(record["key"]) if record["$type"] == "stored_part" else record

    def _step(self, number: int) -> None:
        blobs = self.db.execute("SELECT step, world FROM steps WHERE number = ?", [number])
        step_blob, world_blob = blobs.fetchone()
        step: Data = {}
        with suppress(*BAD_RECORD):
            step = decompress(step_blob)
        with suppress(*BAD_RECORD):
            world = decompress(world_blob)
            world_blob = compress(self._world(world, number, step.get("command", {})))
        with suppress(*BAD_RECORD):
            for asked in filter(None, [step["question"], *(it["asked"] for it in step["answers"])]):
                asked["seat"] = self._seat(asked["seat"])
            step_blob = compress(step)
        row = step_blob, world_blob, number
        self.db.execute("UPDATE steps SET step = ?, world = ? WHERE number = ?", row)

    def _world(self, old: Data, number: int, command: Data) -> Data:
        def section(name: str, convert: Callable[[Data], Data], also: object = "") -> str | None:
            if not old[name]:
                return None
            if self.keys.get(name, [""])[0] != (key := f"{old[name]} {also}"):
                try:
                    self.keys[name] = key, self.parts.put(convert(self.old_part(old[name])))
                except BAD_RECORD:
                    return "damaged"
            return self.keys[name][1]

        renaming, self.game_key = command.get("renaming"), old["game"]
        world = {name: old[name] for name in ("seed", "throws", "game")}
        world["party"] = section("camp", lambda it: self._camp(it, renaming, old))
        world["library"] = section("library", lambda it: self._library(it, renaming))
        world["journal"] = section("journal", lambda it: self._journal(it, number))
        world["settings"] = section("habits", self._settings, self.heroes)
        world["fight_info"] = section("sitting", _fight_info)
        world["fight"] = "damaged"
        with suppress(*BAD_RECORD):
            world["fight"] = old["fight"] and self._fight(old["fight"], old["sitting"])
        return world

    def _fight(self, old: Data, fight_info: str) -> Data:
        fight: Data = self._renamed(old)
        lists = (it for it in fight.values() if isinstance(it, list))
        combatants = [one for it in lists for one in it if isinstance(one, dict) and "side" in one]
        for effect in self.old_part(fight_info)["effects"]:
            bearer = next(one for one in combatants if one["id"] == effect["who"])
            stored = {
                "$type": "active_effect",
                "effect": {"$type": "effect_definition", "name": effect["name"]},
                "until": effect["until"] or 0,
            }
            if effect["turns"]:  # they were counted down, and now end in a known round
                spent = fight["time"] == 0 or bearer["turn"] == TURN_OVER
                stored |= {"until": fight["time"] + spent + effect["turns"], "by_turns": True}
            bearer.setdefault("active_effects", []).append(stored)
        return fight

    def _camp(self, camp: Data, renaming: str | None, old: Data) -> Data:
        before, self.heroes = self.heroes, {}
        names = [hero["character"]["name"] for hero in camp["heroes"]]
        gone = [id for name, id in before.items() if name not in names]
        heroes, spoils = [], dict(camp["spoils"])
        for name, hero in zip(names, camp["heroes"], strict=True):
            id = before.get(name) or (gone[0] if renaming and gone else None)
            id = id or new_id(hero["character"], self.used_ids)
            self.heroes[name] = self.known[name] = id
            self.used_ids.setdefault(id)
            # Version 2 could write a pack too full to read. What does not fit waits as loot.
            gear = list(hero["character"].get("gear", {}).items())
            for item, count in gear[MOST_ENTRIES:]:
                spoils[item] = spoils.get(item, 0) + count
            if gear[MOST_ENTRIES:]:
                hero = hero | {"character": hero["character"] | {"gear": dict(gear[:MOST_ENTRIES])}}
            if hero != self.last_seen.get(id):
                file = self._as_exported(hero, old)
                self.versions[id] = with_version(self.versions.get(id, []), file)
            self.last_seen[id] = hero
            known = {"versions": self.versions[id], "first_version_known": True}
            heroes.append(hero | known | {"id": id})
        return camp | {"heroes": heroes, "spoils": spoils, "used_ids": list(self.used_ids)}

    def _as_exported(self, hero: Data, world: Data) -> Data:
        """Return a hero as a character file holds it. Only its game can total its money."""
        with suppress(*BAD_RECORD):
            game, rules = find_game(world["game"]), self.old_part(world["library"])["house_rules"]
            book = campaign_book(game.key, json.dumps([rules, {}]))
            (read,) = game.camp.state.model_validate({"heroes": [hero]}).heroes
            choices: dict[str, Any] = game.camp(game, game.camp.state(), book, Answers()).choices(
                read
            )
            return choices
        return dict(hero["character"])

    def _library(self, old: Data, renaming: str | None) -> Data:
        rules, ruled_enemies = _without_enemies(old["house_rules"])
        blocks = dict(ruled_enemies)
        for name, block in old["enemies"].items():
            spelt = match(name, blocks) or name
            under = {} if match("like", block) else blocks.get(spelt) or {}
            blocks[spelt] = merge_row_changes(under, block)
        self.enemies = _ids(blocks, self.enemies, None)
        self.encounters = _ids(old["encounters"], self.encounters, renaming)
        return {
            "house_rules": rules,
            "enemies": {
                name: {
                    "id": self.enemies[name],
                    "block": block,
                    "house_rule": not match(name, old["enemies"]),
                }
                for name, block in blocks.items()
            },
            "encounters": {
                name: {"id": self.encounters[name], "data": data}
                for name, data in old["encounters"].items()
            },
        }

    def _journal(self, journal: Data, number: int) -> Data:
        """Convert a journal, and work out which note this step added or erased."""
        notes, at = journal["notes"], 0
        for id, note in list(self.notes):
            if notes[at : at + 1] == [note]:
                at += 1
            else:
                self.db.execute("UPDATE notes SET erased_in = ? WHERE id = ?", (number, id))
                self.notes.remove((id, note))
        for note in notes[at:]:
            row = compress(note), number
            added = self.db.execute("INSERT INTO notes (note, written_in) VALUES (?, ?)", row)
            self.notes.append((added.lastrowid or 0, note))
        return {"fights": journal["fights"]}

    def _seat(self, key: str) -> str:
        name = key.removeprefix("hero ")
        return f"hero {self.heroes[name]}" if name != key and name in self.heroes else key

    def _settings(self, settings: Data) -> Data:
        return settings | {"seats": {self._seat(key): it for key, it in settings["seats"].items()}}

    def _players_and_drafts(self, heroes: dict[str, str], encounters: dict[str, str]) -> None:
        db = self.db
        for player, names in db.execute("SELECT name, heroes FROM players").fetchall():
            ids = dict.fromkeys(heroes[name] for name in json.loads(names) if name in heroes)
            db.execute("UPDATE players SET heroes = ? WHERE name = ?", (json.dumps([*ids]), player))
        for id, blob in db.execute("SELECT id, draft FROM drafts").fetchall():
            with suppress(*BAD_RECORD):
                draft = decompress(blob)
                known = heroes if draft["kind"] == "character" else encounters
                draft["subject"] = known.get((draft["original"] or {}).get("name", ""))
                db.execute("UPDATE drafts SET draft = ? WHERE id = ?", (compress(draft), id))


def _ids(things: Data, before: dict[str, str], renaming: str | None) -> dict[str, str]:
    """Keep the ids of things that have them, or that have just been renamed, and make the rest."""
    gone = [id for name, id in before.items() if renaming and name not in things]
    ids: dict[str, str] = {}
    for name, thing in things.items():
        taken = [*before.values(), *ids.values()]
        ids[name] = before.get(name) or (gone[0] if gone else new_id([name, thing], taken))
    return ids


def _without_enemies(document: Data | None) -> tuple[Data | None, Data]:
    """Split a house-rules file into the rest of it, and its enemies."""
    if document is None:
        return None, {}
    rest = {key: it for key, it in document.items() if fold(key) != fold("house_rules")}
    tables = dict(document.get(match("house_rules", document) or "") or {})
    enemies = tables.pop(match("enemies", tables) or "", None) or {}
    return rest | {"house_rules": tables}, enemies


def _fight_info(old: Data) -> Data:
    kept = {name: it for name, it in old.items() if name != "effects"}
    rules, enemies = _without_enemies(old["house_rules"])
    return kept | {"house_rules": rules, "enemies": enemies}


# Each takes a file from that version to the next.
MIGRATIONS: dict[int, Callable[[sqlite3.Connection, StoredParts], object]] = {
    1: _add_drafts,
    2: lambda db, parts: _ToVersion3(db, parts).run(),
    3: _to_version_4,
    4: lambda db, parts: db.execute(schema.TABLES[5]["backstories"]),
}
