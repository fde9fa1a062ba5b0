"""Saves a file that somebody has chosen on a page."""

from collections.abc import AsyncIterator
from pathlib import Path

from fracas.files.maps.pictures import LARGEST_MAP_FILE, LARGEST_PORTRAIT_FILE

SQLITE_HEADER = b"SQLite format 3\0"


async def save_upload(chunks: AsyncIterator[bytes], path: Path, *, campaigns: bool) -> None:
    """Write an uploaded file to `path`. Only the GM may upload `campaigns`, or maps.

    A campaign is written whole. Any other file is cut one byte past the largest limit for whoever
    has sent it, so that its reader refuses it.
    """
    start, largest = b"", LARGEST_MAP_FILE if campaigns else LARGEST_PORTRAIT_FILE
    with path.open("wb") as file:
        async for chunk in chunks:
            start += chunk[: len(SQLITE_HEADER) - len(start)]
            room = largest + 1 - file.tell()
            file.write(chunk if campaigns and start == SQLITE_HEADER else chunk[:room])
