"""What can be wrong with users' input, and the errors that say so."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

Severity = Literal["error", "warning"]
Path = tuple[str | int, ...]
MOST_PROBLEMS = 300
TOO_MANY_PROBLEMS = (
    f"this is past the limit of {MOST_PROBLEMS} problems; mend these to see the rest"
)


@dataclass(frozen=True)
class Problem:
    """Something wrong (an `error`) or doubtful (a `warning`), and where it is."""

    severity: Severity
    message: str
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return f"{place}: {self.severity}: {self.message}" if place else self.message


class FracasError(Exception):
    """The base of every error that bad input causes. `problems` lists all that was found."""

    def __init__(self, problems: str | Sequence[Problem]) -> None:
        self.problems = [Problem("error", problems)] if isinstance(problems, str) else [*problems]
        super().__init__("\n".join(map(str, self.problems)))

    def __reduce__(self) -> tuple[type, tuple[list[Problem]]]:
        """So that one raised in a worker keeps its problems apart."""
        return type(self), (self.problems,)


class UnreadableError(FracasError):
    """The input cannot be understood, or is past a limit."""


class IllegalError(FracasError):
    """The input is understood, but the rules forbid it."""


class ForbiddenError(FracasError):
    """It is for the GM, or for another player."""


class UnknownKeyError(ForbiddenError):
    """The key is missing, wrong or revoked."""


class OutOfDateError(FracasError):
    """The campaign has changed since whoever gave the command last saw it."""


class StorageError(FracasError):
    """A campaign's file cannot be read or written. It is as it was before."""


@dataclass(frozen=True)
class Finding:
    """A problem known by its keys. Only `files` knows which line those are on."""

    severity: Severity
    message: str
    path: Path
    unreadable: bool = False


@dataclass
class Findings:
    """Collects findings. A view made by `at` adds to the same list, further down the keys."""

    found: list[Finding] = field(default_factory=list)
    path: Path = ()
    placed: Callable[[], list[Problem]] = list  # those so far, for a file that can give their lines

    def at(self, *keys: str | int) -> "Findings":
        return Findings(self.found, (*self.path, *keys), self.placed)

    def error(self, message: str) -> None:
        self._add(Finding("error", message, self.path))

    def warning(self, message: str) -> None:
        self._add(Finding("warning", message, self.path))

    def unreadable(self, message: str) -> None:
        self._add(Finding("error", message, self.path, unreadable=True))

    def errors(self) -> list[Finding]:
        return [finding for finding in self.found if finding.severity == "error"]

    def muddles(self, *keys: str) -> bool:
        """Whether points that seem unspent under these keys may have gone on something unread."""
        below = [(*self.path, key) for key in keys]
        return any(
            error.unreadable or error.path[: len(self.path) + 1] in below for error in self.errors()
        )

    def raise_errors(self) -> None:
        """For input that came from no file, and so has no lines."""
        if errors := self.errors():
            kind = UnreadableError if any(error.unreadable for error in errors) else IllegalError
            raise kind([Problem("error", error.message) for error in errors])

    def _add(self, finding: Finding) -> None:
        """Gives up on a heap of errors, since each costs a search for what was meant."""
        if len(self.found) >= MOST_PROBLEMS and finding.severity == "error":
            if len(errors := self.errors()) >= MOST_PROBLEMS:
                so_far = self.placed() or [Problem("error", one.message) for one in errors]
                raise UnreadableError([*so_far, Problem("error", TOO_MANY_PROBLEMS)])
        self.found.append(finding)
