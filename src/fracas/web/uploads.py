"""Receives a file that the GM has chosen on a page."""

from collections.abc import AsyncIterator
from pathlib import Path

from fracas.files.locate import LARGEST_FILE

SQLITE_HEADER = b"SQLite format 3\0"


async def receive(chunks: AsyncIterator[bytes], path: Path) -> None:
    """Writes a campaign whole, whatever its size and name.

    Of any other file, it keeps one byte past the limit, so that the reader refuses it as too large.
    """
    start = b""
    with path.open("wb") as file:
        async for chunk in chunks:
            start += chunk[: len(SQLITE_HEADER) - len(start)]
            file.write(chunk if start == SQLITE_HEADER else chunk[: LARGEST_FILE + 1 - file.tell()])
