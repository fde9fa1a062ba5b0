"""A campaign's pictures, each stored once under its digest, outside every world.

Undo therefore costs nothing. They are stored losslessly, so a hidden pixel cannot tint a tile that
players are sent.
"""

from collections.abc import Iterable

from fracas.campaign.storage.database import Database
from fracas.files.maps.pictures import is_portrait, picture_id

# So many that nothing refers to are kept, the latest first, since an editor may be about to.
SPARE_PICTURES = 3


class StoredPictures:
    """Reads and writes pictures, and knows the first step whose world refers to each."""

    def __init__(self, file: Database) -> None:
        self.file, self.db = file, file.db

    def ids(self) -> list[str]:
        return [id for (id,) in self.db.execute("SELECT id FROM pictures ORDER BY rowid")]

    def get(self, id: str) -> bytes | None:
        """Return a picture, or None if there is none. Raise if it is damaged."""
        with self.file.intact():
            content: bytes | None = self.file.one("SELECT picture FROM pictures WHERE id = ?", id)
            if content is not None and picture_id(content) != id:
                raise ValueError("a picture is not as it was saved")
        return content

    def put(self, content: bytes) -> None:
        self.db.execute("UPDATE campaign SET exported = NULL")
        self.db.execute(
            "INSERT OR IGNORE INTO pictures VALUES (?, ?)", (picture_id(content), content)
        )

    def note_uses(self, step: int, ids: Iterable[str]) -> None:
        """Record the pictures of a step's world."""
        for id in ids:
            self.db.execute("INSERT OR IGNORE INTO picture_uses VALUES (?, ?)", (id, step))

    def drop_uses_from(self, step: int) -> None:
        self.db.execute("DELETE FROM picture_uses WHERE step >= ?", [step])

    def in_steps(self) -> set[str]:
        """Return the ids of those that any step refers to."""
        return {id for (id,) in self.db.execute("SELECT id FROM picture_uses")}

    def is_portrait(self, id: str) -> bool:
        return is_portrait(self.file.one("SELECT picture FROM pictures WHERE id = ?", id))

    def delete(self, ids: Iterable[str]) -> None:
        self.db.executemany("DELETE FROM pictures WHERE id = ?", [(id,) for id in ids])
