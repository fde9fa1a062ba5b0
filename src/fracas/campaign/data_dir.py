"""The user's data folder, and the campaigns in it."""

import os
import re
import secrets
import unicodedata
from pathlib import Path

from fracas.common.errors import Problem, StorageError

ENDING = ".fracas"


def data_folder() -> Path:
    """Return `FRACAS_HOME`, or else the system's folder for user data, creating it if need be."""
    from platformdirs import user_data_path

    folder = Path(os.environ.get("FRACAS_HOME") or user_data_path("fracas", appauthor=False))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        message = f"this folder cannot be made: {error.strerror}; set FRACAS_HOME to another"
        raise StorageError([Problem("error", message, str(folder))]) from None
    return folder


def campaign_files() -> dict[str, Path]:
    """Return the campaigns' files in the data folder, by their stems."""
    return {path.stem: path for path in sorted(data_folder().glob(f"*{ENDING}"))}


def sweeps_folder() -> Path:
    """Return the folder in which a sweep saves its progress until it ends."""
    return data_folder() / "sweeps"


def usual_file(game: str) -> Path:
    """Return the file that a game's campaign has when none is named."""
    return data_folder() / f"{game}{ENDING}"


def latest_file() -> Path | None:
    """Return the campaign's file that was changed most recently, if there is any."""
    return max(campaign_files().values(), key=lambda path: path.stat().st_mtime_ns, default=None)


def plain_name(name: str) -> str:
    """Reduce a name to a slug that is safe in a URL and as a file's name."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", letters))[:40].strip("-") or "campaign"


def new_file(name: str) -> Path:
    """Return a path for a new campaign, made of its name and a random suffix."""
    return data_folder() / f"{plain_name(name)}-{secrets.token_hex(3)}{ENDING}"


def gm_key() -> str:
    """Return the GM's key: `FRACAS_GM_KEY`, or else one that is made once and stored.

    It stays the same from run to run, so that bots and bookmarks keep working.
    """
    if key := os.environ.get("FRACAS_GM_KEY"):
        return key
    path = data_folder() / "gm.key"
    try:
        with open(
            path, "a+", encoding="ascii", opener=lambda at, how: os.open(at, how, 0o600)
        ) as file:
            file.seek(0)
            if not (key := file.read().strip()):
                file.write(key := secrets.token_urlsafe(24))
    except (OSError, UnicodeError) as error:
        message = f"the GM's key cannot be kept here: {getattr(error, 'strerror', error)}"
        raise StorageError([Problem("error", message, str(path))]) from None
    return key
