"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

# Exit codes.
DONE, AGAINST_THE_RULES, UNREADABLE, INTERRUPTED = 0, 1, 2, 130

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
        metavar="NAME",
        help="For everyone: smart, casual, basic, expert, reckless, cautious, bully or craven.",
    ),
]
ReportFile = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write x.html, a report.")
]
Workers = Annotated[int | None, typer.Option(help="By default, every core when that pays.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
]
