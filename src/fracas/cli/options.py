"""The arguments and options that several commands share."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Protocol

import typer
from rich.console import Console, RenderableType
from rich.text import Text

from fracas.common.errors import Problem
from fracas.render.terminal.widgets import problem_line

# Exit codes.
DONE, AGAINST_THE_RULES, UNREADABLE, INTERRUPTED = 0, 1, 2, 130
PIPED_WIDTH = 100

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="The game's short name, such as martin.")
]
CharacterFile = Annotated[
    str, typer.Argument(metavar="CHARACTER", help="A character file, or a sample's name.")
]
EncounterFile = Annotated[
    str, typer.Argument(metavar="ENCOUNTER", help="An encounter file, or a sample's name.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document, and nothing else.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file, whatever it holds.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same dice.")]
HouseRules = Annotated[str | None, typer.Option(metavar="FILE", help="Apply these house rules.")]
TacticName = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="smart, basic, reckless, cautious, bully or craven, for everyone."
    ),
]
Workers = Annotated[int | None, typer.Option(help="By default, every core when that pays.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
]


class Result(Protocol):
    """Any result that `--json` can print."""

    def to_dict(self) -> dict[str, Any]: ...


def console(*, stderr: bool = False) -> Console:
    """Make a Rich console that treats no text as markup."""
    piped = not (sys.stderr if stderr else sys.stdout).isatty()
    return Console(
        stderr=stderr,
        markup=False,
        highlight=False,
        emoji=False,
        width=PIPED_WIDTH if piped else None,
    )


def show(parts: Iterable[RenderableType], *, stderr: bool = False) -> None:
    """Print Rich renderables."""
    out = console(stderr=stderr)
    with out.capture() as captured:
        for part in parts:
            # Do not wrap a line of text, so that it can be searched and copied.
            out.print(part, soft_wrap=isinstance(part, Text))
    # Rich pads tables with spaces, which only get in the way in a file.
    out.file.write(re.sub(r"(?m) +$", "", captured.get()))


def print_result(result: Result, parts: Iterable[RenderableType], as_json: bool) -> None:
    """Print a result: as JSON, or else as the rendered `parts`."""
    if as_json:
        print(json.dumps(result.to_dict(), indent=2))
    else:
        show(parts)


def complain(problems: Iterable[Problem]) -> None:
    """Print problems on standard error."""
    show(map(problem_line, problems), stderr=True)


@contextmanager
def progress_bar(fights: int | None = None) -> Iterator[Callable[[float], None]]:
    """Show a progress bar, on a terminal only, and yield a function that updates it.

    Call that with the number of `fights` done or, if `fights` is not given, with the share done.
    """
    from rich import progress

    errors = console(stderr=True)
    done = progress.MofNCompleteColumn() if fights else progress.TaskProgressColumn()
    with progress.Progress(
        *(progress.BarColumn(), done, progress.TimeRemainingColumn(), "Ctrl-C gives what it has"),
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=fights or 1)
        yield lambda so_far: bar.update(task, completed=so_far)
