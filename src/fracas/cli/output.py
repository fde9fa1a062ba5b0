"""Prints results, problems and progress for every command."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from rich.console import Console, RenderableType
from rich.text import Text

from fracas.common.errors import Problem
from fracas.render.terminal.widgets import problem_line

PIPED_WIDTH = 100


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


def print_problems(problems: Iterable[Problem]) -> None:
    """Print problems on standard error."""
    show(map(problem_line, problems), stderr=True)


@contextmanager
def progress_bar(
    fights: int | None = None, below: RenderableType | None = None
) -> Iterator[Callable[[float], None]]:
    """Show a progress bar, on a terminal only, and yield a function that updates it.

    Call that with the number of `fights` done or, if `fights` is not given, with the share done.
    `below` is drawn under the bar, afresh each time.
    """
    from rich import progress

    class Bar(progress.Progress):
        def get_renderables(self) -> Iterable[RenderableType]:
            return [*super().get_renderables(), *([below] if below else [])]

    errors = console(stderr=True)
    done = progress.MofNCompleteColumn() if fights else progress.TaskProgressColumn()
    with Bar(
        *(progress.BarColumn(), done, progress.TimeRemainingColumn(), "Ctrl-C gives what it has"),
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=fights or 1)
        yield lambda so_far: bar.update(task, completed=so_far)
