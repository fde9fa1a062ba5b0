"""Reads YAML into plain lists, dicts and strings, and remembers the line of each.

Every scalar stays a string, so `name: No` and `name: 007` mean what they say. Reading the parser's
events lets each limit be checked before anything large is built.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import yaml

from fracas.common.english import quote
from fracas.common.errors import MOST_PROBLEMS, TOO_MANY_PROBLEMS, Path, Problem, Severity
from fracas.common.names import fold
from fracas.files.yaml_repair import SMART_QUOTES, normalize_text, repaired_versions
from fracas.gamekit.game import TEXT_LOADER

MOST_DEPTH = 30
MOST_VALUES = 200_000
MOST_TEXT = 4 * 1024 * 1024
TOO_DEEP = f"this is past the limit of {MOST_DEPTH} levels of nesting"
TOO_MANY = f"this is past the limit of {MOST_VALUES:,} values, counting each use of an alias"
TOO_LARGE = "a number is past the limit of 1,000,000 either side of zero"
TOO_LONG = "this is past the limit of 4 MB of text, counting each use of an alias"

_NULLS = ("", "~", "null")
_NUMBER_SIGN = re.compile(r" #\d+\b")
_ADVICE = {
    "mapping values are not allowed": "check the indentation, and put text with a colon in quotes",
    "could not find expected ':'": "a key needs a colon and a space after it",
    "did not find expected '-'": "check the indentation, and put a space after each dash",
    "did not find expected key": "check the indentation",
    "did not find expected ',' or '}'": "a closing } may be missing",
    "did not find expected ',' or ']'": "a closing ] may be missing",
    "cannot start any token": "put text that starts with a symbol in quotes",
    "unexpected end of stream": "a closing quote may be missing",
}


class TreeError(Exception):
    """A file cannot be read into a tree. `line` is where, if that is known."""

    def __init__(self, message: str, line: int | None) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Node:
    """A value, with its line and its children.

    `size` counts its values, `height` its levels, and `chars` its characters. With these, each
    use of an alias is counted against the limits.
    """

    value: Any
    line: int | None
    children: dict[str | int, "Node"] = field(default_factory=dict)
    size: int = 1
    height: int = 0
    chars: int = 0

    def line_of(self, path: Path) -> int | None:
        """Return the line of the deepest key on `path` that is in the file."""
        node = self
        for key in path:
            child = node.children.get(key)
            if child is None and isinstance(key, str):
                child = node.children.get(fold(key))
            node = child or node
        return node.line

    def add_child(self, key: str | int, child: "Node", line: int | None) -> None:
        self.children[key] = Node(child.value, line, child.children)
        self.size += child.size
        self.height = max(self.height, child.height + 1)


def read_tree(text: str) -> tuple[Node, list[Problem]]:
    """Parse YAML, and return the tree and any lesser problems. Raise `TreeError` if it fails.

    Text that does not parse as it is gets a second try, with common typing mistakes repaired.
    """
    text = normalize_text(text)
    with suppress(yaml.YAMLError):
        reader = _Reader(text)
        read = reader.document()
        if not reader.quote_cut_short:
            return read
    readings, failures = [], []
    for repaired in repaired_versions(text):
        try:
            readings.append(_Reader(repaired).document())
        except yaml.YAMLError as failure:
            failures.append(_as_tree_error(failure, repaired))
    if not readings:
        raise max(failures, key=lambda failure: failure.line or 0)
    if any(root.value != readings[0][0].value for root, _ in readings):
        line = text.count("\n", 0, text.index("\t")) + 1
        raise TreeError(
            "tabs and spaces are mixed, so the indentation is unclear; use spaces", line
        )
    return readings[0]


def _as_tree_error(failure: yaml.YAMLError, text: str) -> TreeError:
    """Reword one of PyYAML's errors, with advice and a line number."""
    if isinstance(failure, yaml.reader.ReaderError):
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start()) + 1 if found else None
        code = f" U+{ord(found[0]):04X}" if found else ""
        return TreeError(f"this is not a text file: it holds the control character{code}", line)
    problem = getattr(failure, "problem", None) or "it is malformed"
    mark = getattr(failure, "problem_mark", None)
    # PyYAML looks ahead, so its own limit may be hit first.
    if "nesting depth" in problem:
        return TreeError(TOO_DEEP, mark.line + 1 if mark else None)
    advice = next((f"; {tip}" for sign, tip in _ADVICE.items() if sign in problem), "")
    if "missing" in advice or "colon and a space" in advice:
        mark = getattr(failure, "context_mark", None) or mark
    return TreeError(f"this is not valid YAML: {problem}{advice}", mark.line + 1 if mark else None)


class _Reader:
    """Builds a tree of `Node` from PyYAML's events, enforcing the limits as it goes."""

    def __init__(self, text: str) -> None:
        self.text, self.quote_cut_short = text, False
        self.events: Iterator[Any] = yaml.parse(text, TEXT_LOADER)
        self.anchors: dict[str, Node] = {}
        self.values = self.chars = 0
        self.problems: list[Problem] = []

    def document(self) -> tuple[Node, list[Problem]]:
        root = Node(None, 1)
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 1)
                if root.value is not None and node.value is not None:
                    raise TreeError("a second document starts here; a file holds one", node.line)
                root = root if node.value is None else node
        return root, self.problems

    def node(self, event: Any, depth: int) -> Node:
        line, before = event.start_mark.line + 1, self.chars
        if isinstance(event, yaml.AliasEvent):
            node = self.anchors.get(event.anchor or "")
            if node is None:
                raise TreeError(f"the alias *{event.anchor} names nothing complete above it", line)
            self.chars += node.chars
            self.count(node.size, depth + node.height - 1, line)
            return node
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise TreeError(f"YAML tags such as {quote(event.tag)} are not used here", line)
        if isinstance(event, yaml.ScalarEvent):
            self.chars += len(event.value)
            self.count(1, 0, line)
            node = Node(self.scalar(event, line), line)
        else:
            self.count(1, depth, line)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = self.sequence(line, depth) if is_list else self.mapping(line, depth)
        if event.anchor:
            self.anchors[event.anchor], node.chars = node, self.chars - before
        return node

    def scalar(self, event: Any, line: int) -> str | None:
        """Return a scalar's text without any smart quotes, or None for a null."""
        text: str = event.value
        if event.style or event.tag:
            return text
        if closing := SMART_QUOTES.get(text[:1]):
            if len(text) > 1 and text[-1] in closing and text[0] not in text[1:-1]:
                return text[1:-1]
            self.quote_cut_short |= not any(one in text[1:] for one in closing)
        if text and (lost := _NUMBER_SIGN.match(self.text, event.end_mark.index)):
            tip = f"to keep it, write {quote(text + lost[0])} in quotes"
            self.note("warning", f"{quote(lost[0][1:])} starts a comment; {tip}", line)
        return None if text in _NULLS else text

    def note(self, severity: Severity, message: str, line: int) -> None:
        if len(self.problems) == MOST_PROBLEMS:
            raise TreeError(f"{message}; {TOO_MANY_PROBLEMS}", line)
        self.problems.append(Problem(severity, message, None, line))

    def count(self, values: int, depth: int, line: int) -> None:
        """Count these values, and raise if the file is now past a limit."""
        self.values += values
        if depth > MOST_DEPTH:
            raise TreeError(TOO_DEEP, line)
        if self.values > MOST_VALUES:
            raise TreeError(TOO_MANY, line)
        if self.chars > MOST_TEXT:
            raise TreeError(TOO_LONG, line)

    def sequence(self, line: int, depth: int) -> Node:
        node = Node([], line, height=1)
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            item = self.node(event, depth + 1)
            node.add_child(len(node.value), item, event.start_mark.line + 1)
            node.value.append(item.value)
        return node

    def mapping(self, line: int, depth: int) -> Node:
        node = Node({}, line, height=1)
        merges: list[Node] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            line = event.start_mark.line + 1
            key = self.node(event, depth + 1).value
            self.values -= 1  # a key is not a value
            child = self.node(next(self.events), depth + 1)
            if not isinstance(key, str):
                raise TreeError("a key must be plain text", line)
            if (
                child.value is None and ":" in key[1:-1] and not getattr(event, "style", "")
            ):  # as in {Power:3}
                key, _, typed = key.rpartition(":")
                child = Node(typed, line)
            if key == "<<" and isinstance(child.value, dict):
                merges.append(child)
            elif first := node.children.get(_comparable_key(key)):
                self.note("error", f"{quote(key)} repeats the key on line {first.line}", line)
            else:
                node.add_child(_comparable_key(key), child, line)
                node.value[key] = child.value
        for merged in merges:
            node.size += merged.size
            node.height = max(node.height, merged.height)
            for key, value in merged.value.items():
                if _comparable_key(key) not in node.children:
                    node.children[_comparable_key(key)] = merged.children[_comparable_key(key)]
                    node.value[key] = value
        return node


def _comparable_key(key: str) -> str:
    """Normalise a key to find duplicates.

    One character stays as it is, since `o` and `O` differ in maps.
    """
    return key if len(key) == 1 else fold(key)


def tree_of(data: Mapping[str, Any]) -> Node:
    """Convert Python data to the tree that the same data in a file would give."""
    values = chars = 0

    def convert(value: object, depth: int) -> Any:
        nonlocal values, chars
        values += 1
        if values > MOST_VALUES:
            raise TreeError(TOO_MANY, None)
        if isinstance(value, str) and (chars := chars + len(value)) > MOST_TEXT:
            raise TreeError(TOO_LONG, None)
        if isinstance(value, Mapping | list | tuple) and depth > MOST_DEPTH:
            raise TreeError(TOO_DEEP, None)
        if isinstance(value, Mapping):
            return {str(key): convert(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [convert(item, depth + 1) for item in value]
        if isinstance(value, int) and value.bit_length() > 64:
            raise TreeError(TOO_LARGE, None)
        return None if value is None else str(value)

    return Node(convert(data, 1), None)
