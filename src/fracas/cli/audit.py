"""The `audit` command. Ctrl-C prints its results so far."""

from typing import Annotated

import typer

import fracas
from fracas.cli.lab_shared import names_in, require_report_writable, run_and_report, say_written
from fracas.cli.options import (
    AsJson,
    Force,
    GameName,
    HouseRules,
    ReportFile,
    Scheduler,
    Seed,
    TacticName,
    Workers,
)
from fracas.files.writing import write_file
from fracas.lab.audit.search import FIGHTS_PER_BUILD, USUAL_BUILDS
from fracas.render.terminal.audit import show_audit


def audit(
    context: typer.Context,
    game: GameName,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="A,B", help="Kinds such as weapons, single entries, or homebrew."),
    ] = None,
    builds: Annotated[int, typer.Option(help="The most to try each entry on.")] = USUAL_BUILDS,
    fights: Annotated[
        int, typer.Option("--fights", "-n", help="How many to play with each entry on each build.")
    ] = FIGHTS_PER_BUILD,
    output: ReportFile = None,
    force: Force = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tactic: TacticName = None,
    seed: Seed = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Find what in a game is too strong, too weak or never used."""
    require_report_writable(output, force)
    result = run_and_report(
        context,
        fracas.audit,
        game,
        render=show_audit,
        only=names_in(only),
        builds=builds,
        fights=fights,
    )
    if output:
        from fracas.render.reports.audit_html import audit_page

        write_file(output, audit_page(result), replacing=lambda _: force)
        say_written(output)
