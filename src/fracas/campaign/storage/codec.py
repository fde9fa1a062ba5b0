"""Converts a world to the JSON that is stored, and back.

What seldom changes, such as a profile or the camp, is stored as a part. A step then holds little
more than what a fight's last command could have changed.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache, partial
from typing import Any

from cachetools import FIFOCache
from pydantic import BaseModel

from fracas.campaign.state import FightInfo, Journal, Library, TableSettings, World
from fracas.campaign.storage.compression import compress, decompress
from fracas.campaign.storage.stored_parts import StoredParts
from fracas.common.caching import IdentityKey
from fracas.engine.actions import Tactic
from fracas.gamekit.registry import find_game
from fracas.gamekit.serialize import Columns, load, record_encoder, save

MOST_CACHED = 5000
# By their stored names: each one's attribute of a world, and its class. A game has its own camp.
SECTIONS: dict[str, tuple[str, type[BaseModel] | None]] = {
    "library": ("library", Library),
    "journal": ("journal", Journal),
    "settings": ("settings", TableSettings),
    "fight_info": ("fight_info", FightInfo),
    "party": ("camp", None),
}


class Codec:
    """Encodes and decodes worlds. Each part is decoded once, and then shared between worlds."""

    def __init__(self, parts: StoredParts) -> None:
        self.parts = parts
        self.keys = FIFOCache[IdentityKey[object], str](MOST_CACHED)
        self.records = FIFOCache[tuple[str, str], Any](MOST_CACHED)
        # The classes of the records, and the names of the tactics, that have been encoded.
        self.classes: set[type | str] = set()

    def clear(self) -> None:
        """Empty the caches, for when what they hold may not be in the file after all."""
        self.keys.clear()
        self.records.clear()
        self.classes.clear()
        self.parts.cache.clear()

    def encode(self, world: World) -> tuple[bytes, bool]:
        """Return a world as compressed JSON, and whether it holds anything not read back before.

        That is a new part, which is stored, or a new tactic or class of record. Most steps change
        only a fight's numbers and text, which need no check.
        """
        untried = False

        def put(record: object) -> str:
            nonlocal untried
            try:
                return self.keys[IdentityKey(record)]
            except KeyError:
                untried = True
            return self.parts.put(
                record.model_dump(mode="json") if isinstance(record, BaseModel) else save(record)
            )

        def encode_once(record: object) -> object:
            # Many combatants share one profile, weapon or tactic.
            if id(record) not in encoded:
                self.classes.add(record.name if isinstance(record, Tactic) else type(record))
                encoded[id(record)] = encode_record(record)
            return encoded[id(record)]

        encoded: dict[int, object] = {}
        columns: Columns = {}
        encode_record, known_classes = record_encoder(put, columns), len(self.classes)
        sections = {name: getattr(world, attribute) for name, (attribute, _) in SECTIONS.items()}
        keys = {name: record and put(record) for name, record in sections.items()}
        basics = {"seed": world.seed, "throws": world.throws, "game": world.game_key}
        # The columns come last, since encoding the fight is what fills them in.
        blob = compress(basics | keys | {"fight": world.fight, "columns": columns}, encode_once)
        return blob, untried or len(self.classes) > known_classes

    def decode(self, blob: bytes, without: Collection[str] = ()) -> World:
        """Read a world. The sections named in `without` are left empty."""
        data = decompress(blob) | dict.fromkeys(without)
        game = find_game(data["game"]) if data["game"] else None
        sections = {}
        for name, (attribute, kind) in SECTIONS.items():
            if data[name] and (kind := kind or (game.camp.state if game else None)):
                sections[attribute] = self._get(name, data[name], kind.model_validate)
        if game and data["fight"]:
            get_part = cache(lambda key: self._get("fight", key, partial(load, game)))
            sections["fight"] = load(game, data["fight"], get_part, data.get("columns"))
        return World(data["seed"], data["throws"], data["game"], **sections)

    def _get(self, section: str, key: str, build: Callable[[Any], Any]) -> Any:
        with suppress(KeyError):
            return self.records[section, key]
        record = self.records[section, key] = build(self.parts.get(key))
        self.keys[IdentityKey(record)] = key
        return record
