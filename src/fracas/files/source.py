"""Opens a user's file, tells what kind of file it is, and collects its problems."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from fracas.common.english import listing
from fracas.common.errors import Findings, FracasError, IllegalError, Problem, UnreadableError
from fracas.common.models import FORMAT
from fracas.common.names import close_matches, match, unknown_name_message
from fracas.common.scalars import describe, read_number
from fracas.files.archives import ZIP_HEADER, unpacked
from fracas.files.encoding import UNKNOWN_ENCODING, decode
from fracas.files.locate import find_sample, not_found_message, samples
from fracas.files.maps.pictures import kind_of, other_kind
from fracas.files.yaml_reader import Node, TreeError, read_tree, tree_of
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game, game_keys

LARGEST_FILE = 2 * 1024 * 1024
Location = str | os.PathLike[str] | Mapping[str, Any]  # a path, a sample's name, or the data itself
Kind = Literal["character", "encounter", "house-rules"]
_MAP_FILE = re.compile(rb'\s*\{[^\[]{0,5000}?"(?:pixels_per_grid|line_of_sight|rects)"\s*:')
_A_KIND = {"character": "a character", "encounter": "an encounter", "house-rules": "house rules"}


@dataclass
class Source:
    """One opened file, with the problems found in it so far."""

    name: str | None
    path: Path | None
    root: Node
    yaml_problems: list[Problem] = field(default_factory=list)  # problems with the YAML itself
    packed: dict[str, bytes] = field(default_factory=dict)  # the files in a ZIP file with it

    def __post_init__(self) -> None:
        self.findings = Findings(placed=self.problems)

    @property
    def data(self) -> dict[str, Any]:
        data: dict[str, Any] = self.root.value
        return data

    def get(self, key: str) -> Any:
        """Return the value of a top-level key, however the key is cased and joined."""
        return self.data.get(match(key, self.data) or key)

    @property
    def kind(self) -> Kind:
        """The kind of file, guessed from its keys. Misspelt keys count; validation reports them."""
        sides = [
            key for key in close_matches("sides", self.data) if isinstance(self.data[key], dict)
        ]
        if sides or match("sides", self.data) or match("distance", self.data):
            return "encounter"
        return "house-rules" if close_matches("house_rules", self.data) else "character"

    def error_at(self, message: str, *keys: str) -> UnreadableError:
        """Make an error that points at the line of these keys."""
        return UnreadableError([Problem("error", message, self.name, self.root.line_of(keys))])

    def game(self, expected: Game | None = None) -> Game:
        """Return the file's game.

        If `expected` is given, it is the default, and any other is an error.
        """
        named = self.get("game")
        if named is None and expected is None:
            raise self.error_at(f'"game" is missing; choose from {listing(game_keys(), "or")}')
        try:
            game = expected if expected and named is None else find_game(str(named))
        except UnreadableError as error:
            raise self.error_at(str(error), "game") from None
        if expected is not None and game is not expected:
            raise self.error_at(f"this is for {game.title}, not {expected.title}", "game")
        return game

    def expect(self, kind: Kind) -> "Source":
        """Return this source if it is of the given kind. Otherwise raise."""
        if self.kind != kind:
            needs = {
                "encounter": ', which has "sides"',
                "house-rules": ', which go under "house_rules"',
            }
            holds = _A_KIND[self.kind]
            raise self.error_at(
                f"this looks like {holds}, not {_A_KIND[kind]}{needs.get(kind, '')}"
            )
        return self

    def problems(self) -> list[Problem]:
        """List the problems so far, in the order of their lines."""
        found = [replace(problem, file=self.name) for problem in self.yaml_problems]
        found += [
            Problem(one.severity, one.message, self.name, self.root.line_of(one.path))
            for one in self.findings.found
        ]
        return sorted(dict.fromkeys(found), key=lambda problem: problem.line or 0)

    def readable(self) -> bool:
        """Return whether the file could be understood, even if it breaks the rules."""
        bad_yaml = any(problem.severity == "error" for problem in self.yaml_problems)
        return not bad_yaml and not any(one.unreadable for one in self.findings.found)


@dataclass
class ReadContext:
    """The files that one operation has opened, and all their problems."""

    sources: list[Source] = field(default_factory=list)
    failures: list[Problem] = field(default_factory=list)  # from files that could not be opened
    breaches: list[Problem] = field(default_factory=list)  # from house rules that are illegal
    sealed: bool = False  # if set, a name in a file is never treated as a path
    lenient: bool = False  # if set, an inline character may break the rules for building one
    unfinished: bool = False  # if set, an encounter need not have two sides to fight yet
    keeps_pictures: bool = False  # if set, a picture is re-encoded; else only its header is read

    def open(self, location: Location) -> Source:
        source = open_source(location)
        self.sources.append(source)
        return source

    def problems(self) -> list[Problem]:
        found = [problem for source in self.sources for problem in source.problems()]
        return list(dict.fromkeys(found + self.failures + self.breaches))

    def readable(self) -> bool:
        return not self.failures and all(source.readable() for source in self.sources)

    def error(self) -> FracasError | None:
        """Return one exception for all the errors found, or None if there are none."""
        errors = [problem for problem in self.problems() if problem.severity == "error"]
        if not errors:
            return None
        return IllegalError(errors) if self.readable() else UnreadableError(errors)

    def raise_errors(self) -> None:
        if error := self.error():
            raise error


def open_data_or_sample(document: str | Mapping[str, Any]) -> Source:
    """Open data, or the sample with this name, without ever touching a user's files."""
    if not isinstance(document, str):
        return open_source(document)
    if (sample := find_sample(document)) is None:
        raise UnreadableError(unknown_name_message("sample", document, samples()))
    source = open_source(sample)
    source.name = sample.stem
    return source


def open_source(location: Location) -> Source:
    """Open a path, a sample or a dict. Raise `UnreadableError` if it cannot be parsed."""
    name: str | None = None
    try:
        if isinstance(location, Mapping):
            source = Source(None, None, tree_of(location))
        else:
            name = os.fspath(location)
            sample = None if os.path.exists(name) and not os.path.isdir(name) else find_sample(name)
            if sample is None and not os.path.exists(name):
                raise TreeError(not_found_message(name, Path()), None)
            path = sample or Path(name)
            raw = _read_start(path)
            raw, packed = unpacked(path) if raw.startswith(ZIP_HEADER) else (raw, {})
            root, yaml_problems = read_tree(_as_text(raw))
            source = Source(name, path, root, yaml_problems, packed)
    except TreeError as error:
        raise UnreadableError([Problem("error", str(error), name, error.line)]) from None
    _check_top_level(source)
    return source


def holds_map(path: Path) -> bool:
    """Say whether a file starts like a map file or a picture, even one that is not read."""
    try:
        raw = _read_start(path)
    except TreeError:
        return False
    return not raw.startswith(ZIP_HEADER) and bool(
        kind_of(raw) or other_kind(raw) or _MAP_FILE.match(raw)
    )


def _read_start(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else error.strerror
        raise TreeError(f"this cannot be read: {reason}", None) from None


def _as_text(raw: bytes) -> str:
    if kind_of(raw):
        advice = "map: {image: FILE, squares: [30, 20]}"
        raise TreeError(f"this is a picture; name it in an encounter, as {advice}", None)
    if _MAP_FILE.match(raw):
        raise TreeError("this is a map; name it in an encounter, as map: {file: FILE}", None)
    if len(raw) > LARGEST_FILE:
        raise TreeError("this is past the limit of 2 MB for a file", None)
    if (text := decode(raw)) is None:
        raise TreeError(UNKNOWN_ENCODING, None)
    return text


def _check_top_level(source: Source) -> None:
    """Raise unless the file is a mapping, in a format that this version can read."""
    value = source.root.value
    if value is None:
        raise source.error_at("this file is empty")
    if not isinstance(value, dict):
        raise source.error_at(f'this needs keys such as "game" and "name", not {describe(value)}')
    try:
        version = read_number(source.get("format") or FORMAT)
    except ValueError:
        return  # validation reports this, with the file's other mistakes
    if version > FORMAT:
        raise source.error_at(
            f"this is format {version}, from a newer Fracas; this one reads format {FORMAT}",
            "format",
        )
