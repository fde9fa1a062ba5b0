"""The `audit` command. Ctrl-C prints its results so far."""

from pathlib import Path
from typing import Annotated

import typer

import fracas
from fracas.cli.options import (
    AsJson,
    Force,
    GameName,
    HouseRules,
    Scheduler,
    Seed,
    TacticName,
    Workers,
)
from fracas.cli.output import print_result, progress_bar, show
from fracas.files.writing import require_writable, write_file
from fracas.lab.audit.search import FIGHTS_PER_BUILD, USUAL_BUILDS
from fracas.lab.name_lists import split_list
from fracas.render.reports.audit_html import audit_page
from fracas.render.terminal.audit import show_audit
from fracas.render.terminal.widgets import text


def audit(
    game: GameName,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="A,B", help="Kinds such as weapons, single entries, or homebrew."),
    ] = None,
    builds: Annotated[int, typer.Option(help="The most to try each entry on.")] = USUAL_BUILDS,
    fights: Annotated[
        int, typer.Option("--fights", "-n", help="How many to play with each entry on each build.")
    ] = FIGHTS_PER_BUILD,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write x.html, a report.")
    ] = None,
    force: Force = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tactic: TacticName = None,
    seed: Seed = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Find what in a game is too strong, too weak or never used."""
    if output and output.suffix.lower() != ".html":
        raise fracas.UnreadableError(f"an audit is written as .html, not as {output.name}")
    require_writable(output, force)
    with progress_bar() as progress:
        result = fracas.audit(
            game,
            only=[name for one in only or [] for name in split_list(one) if name],
            builds=builds,
            fights=fights,
            seed=seed,
            workers=workers,
            scheduler=scheduler,
            tactic=tactic,
            house_rules=house_rules,
            progress=progress,
        )
    print_result(result, show_audit(result), as_json)
    if output:
        write_file(output, audit_page(result), replacing=lambda _: force)
        show([text(f"Wrote {output}.")], stderr=True)
