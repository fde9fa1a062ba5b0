"""The `sensitivity` command. Ctrl-C prints its results so far."""

from typing import Annotated

import typer

import fracas
from fracas.cli.lab_shared import require_report_writable, run_and_report, say_written
from fracas.cli.options import (
    AsJson,
    EncounterFile,
    Force,
    HouseRules,
    ReportFile,
    Scheduler,
    Seed,
    TacticName,
    Workers,
)
from fracas.files.writing import write_file
from fracas.render.terminal.sensitivity import show_sensitivity


def sensitivity(
    context: typer.Context,
    encounter: EncounterFile,
    fights: Annotated[
        int | None,
        typer.Option("--fights", "-n", help="How many at each value; by default, 400 to 2,000."),
    ] = None,
    play: Annotated[
        str | None, typer.Option(metavar="HOW", help="How the heroes play: casual or smart.")
    ] = None,
    output: ReportFile = None,
    force: Force = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tactic: TacticName = None,
    seed: Seed = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Show how far our own numbers and rulings could move a forecast, and which to look up."""
    require_report_writable(output, force)
    result = run_and_report(
        context, fracas.sensitivity, encounter, render=show_sensitivity, fights=fights, play=play
    )
    if output:
        from fracas.render.reports.sensitivity_html import sensitivity_page

        write_file(output, sensitivity_page(result), replacing=lambda _: force)
        say_written(output)
