"""A world as stored JSON, and back.

What seldom changes, such as a profile or the camp, is stored as a part. A step then holds little
more than what a fight's last command could have changed.
"""

from collections.abc import Callable, Collection
from typing import Any

from pydantic import BaseModel

from fracas.campaign.state import FightInfo, Journal, Library, TableSettings, World
from fracas.campaign.storage.parts import Parts, compress, decompress
from fracas.gamekit.registry import find_game
from fracas.gamekit.serialize import load, save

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
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.keys: dict[int, tuple[object, str]] = {}  # holding each keeps its id its own
        self.records: dict[tuple[str, str], Any] = {}

    def clear(self) -> None:
        """Empty the caches, for when what they hold may not be in the file after all."""
        self.keys, self.records = {}, {}
        self.parts.cache.clear()

    def encode(self, world: World) -> bytes:
        sections = {name: getattr(world, held) for name, (held, _) in SECTIONS.items()}
        keys = {name: record and self._put(record) for name, record in sections.items()}
        basics = {"seed": world.seed, "throws": world.throws, "game": world.game_key}
        return compress(basics | keys | {"fight": save(world.fight, self._put)})

    def decode(self, blob: bytes, without: Collection[str] = ()) -> World:
        """Read a world. The sections named in `without` are left empty."""
        data = decompress(blob) | dict.fromkeys(without)
        game = find_game(data["game"]) if data["game"] else None
        sections = {}
        for name, (held, kind) in SECTIONS.items():
            if data[name] and (kind := kind or (game.camp.state if game else None)):
                sections[held] = self._get(name, data[name], kind.model_validate)
        if game and data["fight"]:
            sections["fight"] = load(
                game, data["fight"], lambda key: self._get("fight", key, lambda it: load(game, it))
            )
        return World(data["seed"], data["throws"], data["game"], **sections)

    def _put(self, record: object) -> str:
        if (known := self.keys.get(id(record))) is not None:
            return known[1]
        data = record.model_dump(mode="json") if isinstance(record, BaseModel) else save(record)
        return self.parts.put(data)

    def _get(self, section: str, key: str, build: Callable[[Any], Any]) -> Any:
        if (record := self.records.get((section, key))) is None:
            if len(self.records) > MOST_CACHED:
                self.clear()
            record = self.records[section, key] = build(self.parts.get(key))
            self.keys[id(record)] = record, key
        return record
