"""The `sensitivity` command. Ctrl-C prints its results so far."""

from pathlib import Path
from typing import Annotated

import typer

import fracas
from fracas.cli.options import (
    AsJson,
    EncounterFile,
    Force,
    HouseRules,
    Scheduler,
    Seed,
    TacticName,
    Workers,
)
from fracas.cli.output import print_result, progress_bar, show
from fracas.files.writing import require_writable, write_file
from fracas.render.reports.sensitivity import sensitivity_page
from fracas.render.terminal.sensitivity import show_sensitivity
from fracas.render.terminal.widgets import text


def sensitivity(
    encounter: EncounterFile,
    fights: Annotated[
        int | None,
        typer.Option("--fights", "-n", help="How many at each value; by default, 400 to 2,000."),
    ] = None,
    play: Annotated[
        str | None, typer.Option(metavar="HOW", help="How the heroes play: casual or smart.")
    ] = None,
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
    """Show how far our own numbers and rulings could move a forecast, and which to look up."""
    if output and output.suffix.lower() != ".html":
        raise fracas.UnreadableError(f"the report is written as .html, not as {output.name}")
    require_writable(output, force)
    with progress_bar() as progress:
        result = fracas.sensitivity(
            encounter,
            fights=fights,
            play=play,
            seed=seed,
            workers=workers,
            scheduler=scheduler,
            tactic=tactic,
            house_rules=house_rules,
            progress=progress,
        )
    print_result(result, show_sensitivity(result), as_json)
    if output:
        write_file(output, sensitivity_page(result), replacing=lambda _: force)
        show([text(f"Wrote {output}.")], stderr=True)
