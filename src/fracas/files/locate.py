"""Finds a file or a built-in sample by name, and suggests what was meant if there is none."""

import os
import unicodedata
from pathlib import Path

from fracas.common.english import listing, quote
from fracas.common.names import close_matches, match
from fracas.gamekit.registry import find_game, game_keys

LONGEST_PATH = 1000
ENDINGS = (".yaml", ".yml", ".json")


def samples() -> dict[str, Path]:
    """Return the path of every installed game's samples, by name."""
    return {name: path for key in game_keys() for name, path in find_game(key).samples().items()}


def find_sample(name: str) -> Path | None:
    known = samples()
    stem, ending = os.path.splitext(name)
    found = match(stem if ending.lower() in ENDINGS else name, known)
    return known[found] if found else None


def find_relative(folder: Path, name: str) -> Path | None:
    """Find a file that another file names, ignoring case and slash direction on every system."""
    wanted = name[:LONGEST_PATH].replace("\\", "/")
    for typed in (wanted + ending for ending in ("", *ENDINGS)):
        path = folder
        for part in Path(typed).parts:
            path = path / part if os.path.exists(path / part) else _find_ignoring_case(path, part)
        if os.path.isfile(path):
            return path
    return None


def _find_ignoring_case(folder: Path, name: str) -> Path:
    def normalized(text: str) -> str:
        return unicodedata.normalize("NFC", text).casefold()

    try:
        alike = [one for one in folder.iterdir() if normalized(one.name) == normalized(name)]
    except (OSError, ValueError):
        alike = []
    return alike[0] if len(alike) == 1 else folder / name


def not_found_message(name: str, folder: Path) -> str:
    """Write the message for a file that was not found, suggesting similar files or samples."""
    wanted = folder / name
    try:
        near = [path for path in wanted.parent.iterdir() if path.suffix.lower() in ENDINGS]
    except (OSError, ValueError):
        near = []
    stems = close_matches(wanted.stem, [path.stem for path in near])
    guesses = [str(Path(name).parent / path.name) for path in near if path.stem in stems]
    guesses = guesses or close_matches(wanted.stem, samples())
    suggestion = f"; did you mean {listing(map(quote, guesses), 'or')}?" if guesses else ""
    return f"there is no file or sample called {quote(name)}{suggestion}"
