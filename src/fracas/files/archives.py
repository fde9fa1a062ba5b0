"""An encounter and its picture, packed in one ZIP file."""

import zipfile
import zlib
from io import BytesIO
from pathlib import Path, PurePosixPath

from fracas.files.locate import ENDINGS
from fracas.files.maps.pictures import LARGEST_MAP_FILE
from fracas.files.yaml_reader import TreeError

ZIP_HEADER = b"PK\3\4"
MOST_FILES = 20


def packed(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(archive := BytesIO(), "w") as writer:
        for name, content in files.items():
            writer.writestr(zipfile.ZipInfo(name), content)
    return archive.getvalue()


def unpacked(path: Path) -> tuple[bytes, dict[str, bytes]]:
    """Return the one encounter in a ZIP file, and the files with it, by their paths from it."""
    too_large = TreeError("this is past the limit of 100 MB, packed or unpacked", None)
    try:
        if path.stat().st_size > LARGEST_MAP_FILE:
            raise too_large
        with zipfile.ZipFile(path) as archive:
            entries = [
                it
                for it in archive.infolist()
                if not it.is_dir() and not PurePosixPath(it.filename).name.startswith(".")
            ]
            if len(entries) > MOST_FILES:
                raise TreeError(f"this is past the limit of {MOST_FILES} files in a ZIP file", None)
            if sum(it.file_size for it in entries) > LARGEST_MAP_FILE:
                raise too_large
            if any(it.compress_type > zipfile.ZIP_DEFLATED for it in entries):
                raise NotImplementedError
            files = {it.filename: archive.open(it).read(it.file_size) for it in entries}
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError):
        raise TreeError("this ZIP file is damaged, locked or oddly packed", None) from None
    documents = [name for name in files if name.lower().endswith(ENDINGS[:2])]
    if len(documents) != 1:
        raise TreeError("a ZIP file must hold one encounter in YAML, and its map", None)
    folder = documents[0].removesuffix(PurePosixPath(documents[0]).name)
    return files.pop(documents[0]), {name.removeprefix(folder): it for name, it in files.items()}
