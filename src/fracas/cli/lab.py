"""The lab's commands: `balance`, `compare`, `sweep` and `optimize`.

Ctrl-C prints results so far.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

import fracas
from fracas.api.fights import USUAL_FIGHTS
from fracas.campaign import data_dir
from fracas.cli.lab_shared import names_in, run_and_report, say_written
from fracas.cli.options import (
    AsJson,
    CharacterFile,
    Force,
    HouseRules,
    Scheduler,
    Seed,
    TacticName,
    Workers,
)
from fracas.common.scalars import require_in_range
from fracas.files.loading import load_encounter
from fracas.files.maps.exporting import with_picture_beside
from fracas.files.writing import require_writable, write_document, write_file
from fracas.lab.optimize import USUAL_EFFORT
from fracas.lab.sweep import USUAL_SWEEP, SweepRow

Encounters = Annotated[
    list[str], typer.Argument(metavar="ENCOUNTER...", help="Files, or samples' names.")
]
Fights = Annotated[int, typer.Option("--fights", "-n", help="How many to play of each variant.")]
Vary = Annotated[
    list[str] | None,
    typer.Option(
        metavar="WHAT=A,B",
        help="Such as weapon=Sabre,Spear, talent=all, count=2..6 or weapons.Sabre.damage=d6,d8.",
    ),
]


def _output(what: str) -> Any:
    return typer.Option("--output", "-o", metavar="FILE", help=f"Write {what}.")


def balance(
    context: typer.Context,
    party: Annotated[
        list[str],
        typer.Argument(
            metavar="PARTY...", help="Characters; or an encounter, for its party and map."
        ),
    ],
    target: Annotated[
        str, typer.Option(help="The party's chance, as in 70%; or easy, medium, hard, deadly.")
    ] = "hard",
    enemies: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Those allowed; by default, all.")
    ] = None,
    most: Annotated[
        int | None, typer.Option(help="The most in a line-up; by default, four for each hero.")
    ] = None,
    play: Annotated[
        str | None,
        typer.Option(metavar="casual|smart", help="How well the party plays; by default, casual."),
    ] = None,
    output: Annotated[Path | None, _output("a line-up as an encounter")] = None,
    pick: Annotated[int, typer.Option(metavar="N", help="Which line-up to write.")] = 1,
    force: Force = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tactic: TacticName = None,
    seed: Seed = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Find line-ups of enemies that give a party the chance that you want."""
    require_in_range("--pick", pick, 1, 3)
    require_writable(output, force)
    result = run_and_report(
        context,
        fracas.balance,
        party,
        target=target,
        enemies=names_in(enemies),
        most=most,
        play=play,
    )
    if output:
        chosen = result.line_ups[require_in_range("--pick", pick, 1, len(result.line_ups)) - 1]
        encounter = chosen.encounter
        if "picture" in encounter.get("map", {}):
            if picture := load_encounter(
                party[0], house_rules, keeps_pictures=True
            ).picture_content:
                encounter = with_picture_beside(encounter, picture, output)
        write_document(output, result.game, encounter, force)
        say_written(output)


def compare(
    context: typer.Context,
    encounters: Encounters,
    vary: Vary = None,
    fights: Fights = USUAL_FIGHTS,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tactic: TacticName = None,
    seed: Seed = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Play variants of a hero, an encounter or the rules, and say which is better."""
    run_and_report(context, fracas.compare, encounters, vary=vary or [], fights=fights)


def sweep(
    context: typer.Context,
    encounters: Encounters,
    vary: Vary = None,
    fights: Fights = USUAL_SWEEP,
    outputs: Annotated[list[Path] | None, _output("x.csv, or a report as x.html")] = None,
    force: Force = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tactic: TacticName = None,
    seed: Seed = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Rank every combination of what is varied. Run a stopped sweep again to resume it."""
    from fracas.cli.sweep_progress import Leaders, PartialCsv
    from fracas.render.reports.csv import sweep_csv
    from fracas.render.reports.html import sweep_page

    writers: dict[str, Callable[[Any], str | bytes]] = {".csv": sweep_csv, ".html": sweep_page}
    for path in outputs or []:
        if path.suffix.lower() not in writers:
            raise fracas.UnreadableError(f"a sweep is written as .csv or .html, not as {path.name}")
        require_writable(path, force)
    leaders = Leaders()
    parts = [PartialCsv(path) for path in outputs or [] if path.suffix.lower() == ".csv"]

    def on_row(row: SweepRow) -> None:
        leaders.add(row)
        for part in parts:
            part.add(row)

    options: dict[str, Any] = {
        "vary": vary or [],
        "fights": fights,
        "keep": data_dir.sweeps_folder(),
    }
    try:
        result = run_and_report(
            context, fracas.sweep, encounters, below=leaders, on_row=on_row, **options
        )
    finally:
        for part in parts:
            part.close()
    # An interrupted sweep writes nothing unless forced: its files would block the resumed run.
    for path in [] if result.interrupted and not force else outputs or []:
        write_file(path, writers[path.suffix.lower()](result), replacing=lambda _: force)
        say_written(path)


def optimize(
    context: typer.Context,
    character: CharacterFile,
    against: Annotated[
        list[str], typer.Argument(metavar="ENCOUNTER...", help="Those to do well in.")
    ],
    lock: Annotated[
        list[str] | None,
        typer.Option(metavar="A,B", help="Choices to keep, such as species or Stealth."),
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="The only choices to change.")
    ] = None,
    advance: Annotated[
        bool, typer.Option("--next", help="Give nothing up; only spend what is unspent.")
    ] = False,
    xp: Annotated[int, typer.Option(help="Award this much first. It implies --next.")] = 0,
    advances: Annotated[int, typer.Option(help="The same, for a game that counts advances.")] = 0,
    effort: Annotated[
        int, typer.Option(metavar="FIGHTS", help="About the most to play.")
    ] = USUAL_EFFORT,
    output: Annotated[Path | None, _output("the build as a character")] = None,
    force: Force = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tactic: TacticName = None,
    seed: Seed = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Find the best legal build for some encounters, or the best use of the next advancement."""
    require_writable(output, force)
    result = run_and_report(
        context,
        fracas.optimize,
        character,
        against,
        xp=xp,
        advances=advances,
        effort=effort,
        lock=names_in(lock),
        only=names_in(only),
        advance=advance,
    )
    if output:
        write_document(output, result.game, result.character, force)
        say_written(output)
