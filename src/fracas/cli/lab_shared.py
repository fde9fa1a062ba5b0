"""What the lab's commands share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import typer
from rich.console import RenderableType

from fracas.cli.output import Result, print_result, progress_bar, show
from fracas.common.errors import UnreadableError
from fracas.files.writing import require_writable
from fracas.lab.name_lists import split_list
from fracas.render.reports.summaries import report
from fracas.render.terminal.reports import show_report
from fracas.render.terminal.widgets import text

R = TypeVar("R", bound=Result)
SHARED_OPTIONS = ("workers", "scheduler", "tactic", "seed", "house_rules")


def run_and_report(
    context: typer.Context,
    function: Callable[..., R],
    *files: object,
    render: Callable[[R], Iterable[RenderableType]] = lambda result: show_report(report(result)),
    below: RenderableType | None = None,
    **options: object,
) -> R:
    """Call a lab function with the shared options and a progress bar, and print its result."""
    with progress_bar(below=below) as progress:
        result = function(
            *files,
            progress=progress,
            **options,
            **{name: context.params[name] for name in SHARED_OPTIONS},
        )
    print_result(result, render(result), context.params["as_json"])
    return result


def names_in(given: list[str] | None) -> list[str]:
    """List the names in an option that may be repeated, and may have several with commas."""
    return [name for one in given or [] for name in split_list(one) if name]


def require_report_writable(path: Path | None, force: bool) -> None:
    if path and path.suffix.lower() != ".html":
        raise UnreadableError(f"the report is written as .html, not as {path.name}")
    require_writable(path, force)


def say_written(path: Path) -> None:
    show([text(f"Wrote {path}.")], stderr=True)
