"""Fracas's exceptions, and the collection of problems found in users' input."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

Severity = Literal["error", "warning"]
Path = tuple[str | int, ...]  # the keys and list indexes that lead to a value in a file
MOST_PROBLEMS = 300
TOO_MANY_PROBLEMS = f"this is past the limit of {MOST_PROBLEMS} problems; fix these to see the rest"


@dataclass(frozen=True)
class Problem:
    """An `error` or a `warning` about some input, with its file and line if they are known."""

    severity: Severity
    message: str
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return f"{place}: {self.severity}: {self.message}" if place else self.message


class FracasError(Exception):
    """The base of every error caused by bad input. `problems` lists everything that was found."""

    def __init__(self, problems: str | Sequence[Problem]) -> None:
        self.problems = [Problem("error", problems)] if isinstance(problems, str) else [*problems]
        super().__init__("\n".join(map(str, self.problems)))

    def __reduce__(self) -> tuple[type, tuple[list[Problem]]]:
        """Pickle the list of problems, so that an error raised in a worker process keeps it."""
        return type(self), (self.problems,)


class UnreadableError(FracasError):
    """The input cannot be understood, or is past a limit."""


class IllegalError(FracasError):
    """The input is understood, but the rules forbid it."""


class ForbiddenError(FracasError):
    """Only the GM, or another player, may do this."""


class UnknownKeyError(ForbiddenError):
    """The access key is missing, wrong or revoked."""


class OutOfDateError(FracasError):
    """The campaign has changed since whoever gave the command last saw it."""


class StorageError(FracasError):
    """A campaign's file cannot be read or written. The file is unchanged."""


@dataclass(frozen=True)
class Finding:
    """A problem located by its path of keys. `fracas.files` turns the path into a line number."""

    severity: Severity
    message: str
    path: Path
    unreadable: bool = False


@dataclass
class Findings:
    """Collects errors and warnings while input is checked."""

    found: list[Finding] = field(default_factory=list)
    path: Path = ()
    # Lists the findings so far with line numbers, if there is a file.
    placed: Callable[[], list[Problem]] = list

    def at(self, *keys: str | int) -> "Findings":
        """Return a view that adds to the same list, at these keys below the current path."""
        return Findings(self.found, (*self.path, *keys), self.placed)

    def error(self, message: str) -> None:
        """Report something that the rules forbid."""
        self._add(Finding("error", message, self.path))

    def warning(self, message: str) -> None:
        """Report something that is allowed but doubtful."""
        self._add(Finding("warning", message, self.path))

    def unreadable(self, message: str) -> None:
        """Report something that cannot be understood."""
        self._add(Finding("error", message, self.path, unreadable=True))

    def errors(self) -> list[Finding]:
        return [finding for finding in self.found if finding.severity == "error"]

    def has_errors_affecting(self, *keys: str) -> bool:
        """Return whether any input is unreadable, or there is an error under one of these keys.

        If so, points that seem unspent may have gone on something that was not read.
        """
        below = [(*self.path, key) for key in keys]
        return any(
            error.unreadable or error.path[: len(self.path) + 1] in below for error in self.errors()
        )

    def raise_errors(self) -> None:
        """Raise any errors found, without line numbers. Use it for input that came from no file."""
        if errors := self.errors():
            kind = UnreadableError if any(error.unreadable for error in errors) else IllegalError
            raise kind([Problem("error", error.message) for error in errors])

    def _add(self, finding: Finding) -> None:
        """Add a finding. Raise once there are too many errors, since each costs a fuzzy search."""
        if len(self.found) >= MOST_PROBLEMS and finding.severity == "error":
            if len(errors := self.errors()) >= MOST_PROBLEMS:
                so_far = self.placed() or [Problem("error", one.message) for one in errors]
                raise UnreadableError([*so_far, Problem("error", TOO_MANY_PROBLEMS)])
        self.found.append(finding)
