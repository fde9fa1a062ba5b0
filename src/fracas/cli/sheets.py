"""The `sheet` command, which shows a sheet, or writes sheets and stat cards to a file."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import typer

import fracas
from fracas.cli.options import AGAINST_THE_RULES, DONE, AsJson, Force, HouseRules
from fracas.cli.output import print_problems, print_result, show
from fracas.common.english import quote
from fracas.common.names import match
from fracas.files.source import open_source
from fracas.files.writing import write_file
from fracas.gamekit.registry import game_keys
from fracas.render.sheets.layout import MAKER
from fracas.render.sheets.markdown import sheet_markdown
from fracas.render.sheets.pdf import find_paper
from fracas.render.terminal.sheets import show_sheet
from fracas.render.terminal.widgets import text

PAGES: dict[str, Literal["pdf", "html"]] = {".pdf": "pdf", ".html": "html", ".htm": "html"}


def sheet(
    subject: Annotated[
        str,
        typer.Argument(
            metavar="CHARACTER",
            help="A character; an encounter, for its stat cards; or a game, with --blank.",
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write x.pdf, x.html, x.md or x.json."),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="A4 or Letter.")] = "A4",
    blank: Annotated[bool, typer.Option("--blank", help="A game's sheet, to fill in.")] = False,
    force: Force = False,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Show a character's sheet, or write sheets and stat cards to print."""
    paper = find_paper(paper)
    if not blank and match(subject, game_keys()) and not Path(subject).is_file():
        raise fracas.UnreadableError(f"{quote(subject)} is a game; add --blank for its empty sheet")
    result = None if blank else _load_sheet(subject, house_rules)
    warnings: list[str] = []
    if output is not None and (form := PAGES.get(output.suffix.lower())):
        printed = fracas.printout(
            result or subject, form=form, paper=paper, blank=blank, house_rules=house_rules
        )
        _write(output, printed.content, MAKER, force)
        warnings = printed.warnings
    elif result is None:
        what = "a blank sheet is" if blank else "an encounter's stat cards are"
        raise fracas.UnreadableError(f"{what} for printing; add -o FILE.pdf")
    elif output is not None:
        _write(output, *_as_text(result, output), force)
    wrote = [text(f"Wrote {output}.")]
    if result is not None:
        print_result(result, wrote if output else show_sheet(result), as_json)
        print_problems([] if as_json else result.problems)
    elif as_json:
        print(json.dumps({"file": str(output), "warnings": warnings}, indent=2))
    else:
        show(wrote)
    print_problems(fracas.Problem("warning", warning, str(output)) for warning in warnings)
    raise typer.Exit(DONE if result is None or result.legal else AGAINST_THE_RULES)


def _load_sheet(subject: str, house_rules: str | None) -> fracas.Sheet | None:
    """Load a character's sheet, or return None for an encounter.

    A character is read only once, since it may come through a pipe.
    """
    try:
        return fracas.sheet(subject, house_rules=house_rules)
    except fracas.UnreadableError:
        with suppress(fracas.UnreadableError):
            if open_source(subject).kind == "encounter":
                return None
        raise


def _as_text(result: fracas.Sheet, output: Path) -> tuple[str, str]:
    """Return a Markdown or JSON sheet, and a marker string that every such sheet contains."""
    match output.suffix.lower():
        case ".md" | ".markdown":
            return sheet_markdown(result), "## Spent"
        case ".json":
            return json.dumps(result.to_dict(), indent=2) + "\n", '"stand_ins"'
    raise fracas.UnreadableError(
        f"a sheet is written as .pdf, .html, .md or .json, not as {quote(output.name)}"
    )


def _write(output: Path, content: str | bytes, marker: str, force: bool) -> None:
    """Write the file.

    Without `force`, overwrite only an earlier sheet, recognised by its marker.
    """
    write_file(output, content, replacing=lambda old: force or marker.encode() in old)
