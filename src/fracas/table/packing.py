"""A world as stored text, and back.

What seldom changes, such as a profile or the camp, is stored once as a *part* under the digest of
its text. A step then holds little more than what a fight's last command could have changed.
"""

import hashlib
import json
import zlib
from collections.abc import Callable
from typing import Any

from pydantic import BaseModel

from fracas.kit.installed import find_game
from fracas.kit.problems import UnreadableError
from fracas.kit.saving import load, save
from fracas.table.world import Habits, Journal, Library, Sitting, World

MOST_KEPT = 5000
LARGEST_STATE = 64 * 1024 * 1024
SECTIONS: dict[str, type[BaseModel]] = {
    "library": Library,
    "journal": Journal,
    "habits": Habits,
    "sitting": Sitting,
}


def squeezed(data: Any) -> bytes:
    """Nothing is stored that could not be read back."""
    if len(text := json.dumps(data, separators=(",", ":")).encode()) > LARGEST_STATE:
        raise UnreadableError("that would be past the limit of 64 MB for one step of a campaign")
    return zlib.compress(text, 3)


def unsqueezed(blob: bytes) -> Any:
    return json.loads(zlib.decompressobj().decompress(blob, LARGEST_STATE))


class Packer:
    def __init__(self, read: Callable[[str], bytes], write: Callable[[str, bytes], None]) -> None:
        self.read, self.write = read, write
        self.keys: dict[int, tuple[object, str]] = {}  # holding each keeps its id its own
        self.parts: dict[str, Any] = {}

    def forget(self) -> None:
        """For when parts that it has written may not be in the file after all."""
        self.keys, self.parts = {}, {}

    def pack(self, world: World) -> bytes:
        sections = {name: getattr(world, name) for name in [*SECTIONS, "camp"]}
        keys = {name: part and self._put(part) for name, part in sections.items()}
        basics = {"seed": world.seed, "throws": world.throws, "game": world.game_key}
        return squeezed(basics | keys | {"fight": save(world.fight, self._put)})

    def unpack(self, blob: bytes) -> World:
        data = unsqueezed(blob)
        game = find_game(data["game"]) if data["game"] else None
        kinds = SECTIONS | ({"camp": game.camp.state} if game else {})
        sections = {
            name: self._get(data[name], kind.model_validate)
            for name, kind in kinds.items()
            if data[name]
        }
        if game and data["fight"]:
            sections["fight"] = load(
                game, data["fight"], lambda key: self._get(key, lambda part: load(game, part))
            )
        return World(data["seed"], data["throws"], data["game"], **sections)

    def _put(self, part: object) -> str:
        if (known := self.keys.get(id(part))) is not None:
            return known[1]
        data = part.model_dump(mode="json") if isinstance(part, BaseModel) else save(part)
        key = hashlib.sha256(json.dumps([type(part).__name__, data]).encode()).hexdigest()[:20]
        self.write(key, squeezed(data))
        self._keep(key, part)
        return key

    def _get(self, key: str, build: Callable[[Any], Any]) -> Any:
        if (part := self.parts.get(key)) is None:
            self._keep(key, part := build(unsqueezed(self.read(key))))
        return part

    def _keep(self, key: str, part: object) -> None:
        if len(self.keys) > MOST_KEPT:
            self.forget()
        self.keys[id(part)], self.parts[key] = (part, key), part
