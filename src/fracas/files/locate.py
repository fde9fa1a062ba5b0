"""Finding a file or a sample, opening it, and telling what kind of thing it holds."""

import os
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from fracas.common.english import listing, quote
from fracas.common.errors import Findings, FracasError, IllegalError, Problem, UnreadableError
from fracas.common.models import FORMAT
from fracas.common.names import likely, match, unknown
from fracas.common.scalars import describe, read_number
from fracas.files.yaml_reader import Node, TreeError, read_tree, tree_of
from fracas.files.yaml_repair import decode
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game, game_keys

LARGEST_FILE = 2 * 1024 * 1024
LONGEST_PATH = 1000
ENDINGS = (".yaml", ".yml", ".json")

Location = str | os.PathLike[str] | Mapping[str, Any]
Kind = Literal["character", "encounter", "house-rules"]
_A_KIND = {"character": "a character", "encounter": "an encounter", "house-rules": "house rules"}


@dataclass
class Source:
    """One opened file, with all that has been found wrong with it so far."""

    name: str | None
    path: Path | None
    root: Node
    flaws: list[Problem] = field(default_factory=list)  # in its YAML

    def __post_init__(self) -> None:
        self.findings = Findings(placed=self.problems)

    @property
    def data(self) -> dict[str, Any]:
        data: dict[str, Any] = self.root.value
        return data

    def get(self, key: str) -> Any:
        return self.data.get(match(key, self.data) or key)

    @property
    def kind(self) -> Kind:
        """By its keys, even misspelt: it is for the file's own check to complain of that."""
        sides = [key for key in likely("sides", self.data) if isinstance(self.data[key], dict)]
        if sides or match("sides", self.data) or match("distance", self.data):
            return "encounter"
        return "house-rules" if likely("house_rules", self.data) else "character"

    def refuse(self, message: str, *keys: str) -> UnreadableError:
        return UnreadableError([Problem("error", message, self.name, self.root.line_of(keys))])

    def game(self, usual: Game | None = None) -> Game:
        named = self.get("game")
        if named is None and usual is None:
            raise self.refuse(f'"game" is missing; choose from {listing(game_keys(), "or")}')
        try:
            game = usual if usual and named is None else find_game(str(named))
        except UnreadableError as error:
            raise self.refuse(str(error), "game") from None
        if usual is not None and game is not usual:
            raise self.refuse(f"this is for {game.title}, not {usual.title}", "game")
        return game

    def expect(self, kind: Kind) -> "Source":
        if self.kind != kind:
            needs = {
                "encounter": ', which has "sides"',
                "house-rules": ', which go under "house_rules"',
            }
            holds = _A_KIND[self.kind]
            raise self.refuse(f"this looks like {holds}, not {_A_KIND[kind]}{needs.get(kind, '')}")
        return self

    def problems(self) -> list[Problem]:
        found = [replace(flaw, file=self.name) for flaw in self.flaws]
        found += [
            Problem(one.severity, one.message, self.name, self.root.line_of(one.path))
            for one in self.findings.found
        ]
        return sorted(dict.fromkeys(found), key=lambda problem: problem.line or 0)

    def readable(self) -> bool:
        garbled = any(flaw.severity == "error" for flaw in self.flaws)
        return not garbled and not any(one.unreadable for one in self.findings.found)


@dataclass
class Reading:
    """All the files that one job has opened."""

    sources: list[Source] = field(default_factory=list)
    failures: list[Problem] = field(default_factory=list)  # of those that would not open
    breaches: list[Problem] = field(default_factory=list)  # of house rules that are illegal
    sealed: bool = False  # a name in a source is never taken for a path
    lenient: bool = False  # a character written in place may break the rules of building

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
        errors = [problem for problem in self.problems() if problem.severity == "error"]
        if not errors:
            return None
        return IllegalError(errors) if self.readable() else UnreadableError(errors)

    def raise_errors(self) -> None:
        if error := self.error():
            raise error


def samples() -> dict[str, Path]:
    return {name: path for key in game_keys() for name, path in find_game(key).samples().items()}


def find_sample(name: str) -> Path | None:
    known = samples()
    stem, ending = os.path.splitext(name)
    found = match(stem if ending.lower() in ENDINGS else name, known)
    return known[found] if found else None


def sealed_source(document: str | Mapping[str, Any]) -> Source:
    """Data, or the sample of this name. It never touches a user's files."""
    if not isinstance(document, str):
        return open_source(document)
    if (sample := find_sample(document)) is None:
        raise UnreadableError(unknown("sample", document, samples()))
    source = open_source(sample)
    source.name = sample.stem
    return source


def beside(folder: Path, name: str) -> Path | None:
    """The file that another names, found as Windows or macOS would find it, on any system."""
    wanted = name[:LONGEST_PATH].replace("\\", "/")
    for typed in (wanted + ending for ending in ("", *ENDINGS)):
        path = folder
        for part in Path(typed).parts:
            path = path / part if os.path.exists(path / part) else _spelt_alike(path, part)
        if os.path.isfile(path):
            return path
    return None


def _spelt_alike(folder: Path, name: str) -> Path:
    def plainly(text: str) -> str:
        return unicodedata.normalize("NFC", text).casefold()

    try:
        alike = [one for one in folder.iterdir() if plainly(one.name) == plainly(name)]
    except (OSError, ValueError):
        alike = []
    return alike[0] if len(alike) == 1 else folder / name


def missing(name: str, folder: Path) -> str:
    """Why `name` was not found, and what may have been meant."""
    wanted = folder / name
    try:
        near = [path for path in wanted.parent.iterdir() if path.suffix.lower() in ENDINGS]
    except (OSError, ValueError):
        near = []
    stems = likely(wanted.stem, [path.stem for path in near])
    guesses = [str(Path(name).parent / path.name) for path in near if path.stem in stems]
    guesses = guesses or likely(wanted.stem, samples())
    mend = f"; did you mean {listing(map(quote, guesses), 'or')}?" if guesses else ""
    return f"there is no file or sample called {quote(name)}{mend}"


def open_source(location: Location) -> Source:
    name: str | None = None
    try:
        if isinstance(location, Mapping):
            source = Source(None, None, tree_of(location))
        else:
            name = os.fspath(location)
            sample = None if os.path.exists(name) and not os.path.isdir(name) else find_sample(name)
            if sample is None and not os.path.exists(name):
                raise TreeError(missing(name, Path()), None)
            path = sample or Path(name)
            root, flaws = read_tree(_read(path))
            source = Source(name, path, root, flaws)
    except TreeError as error:
        raise UnreadableError([Problem("error", str(error), name, error.line)]) from None
    _check_outline(source)
    return source


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else error.strerror
        raise TreeError(f"this cannot be read: {reason}", None) from None
    if len(raw) > LARGEST_FILE:
        raise TreeError("this is past the limit of 2 MB for a file", None)
    try:
        return decode(raw)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise TreeError("this is not text in a known encoding; save it as UTF-8", line) from None


def _check_outline(source: Source) -> None:
    value = source.root.value
    if value is None:
        raise source.refuse("this file is empty")
    if not isinstance(value, dict):
        raise source.refuse(f'this needs keys such as "game" and "name", not {describe(value)}')
    try:
        version = read_number(source.get("format") or FORMAT)
    except ValueError:
        return  # reported with the file's other mistakes
    if version > FORMAT:
        raise source.refuse(
            f"this is format {version}, from a newer Fracas; this one reads format {FORMAT}",
            "format",
        )
