"""Commands for playing and forecasting a fight."""

from typing import Annotated

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

import fracas
from fracas.api import USUAL_FIGHTS
from fracas.cli.shared import (
    AsJson,
    EncounterFile,
    HouseRules,
    Seed,
    TacticName,
    complain,
    console,
    report,
)
from fracas.printing.terminal.chances import show_forecast, show_odds
from fracas.printing.terminal.fights import show_account


def fight(
    encounter: EncounterFile,
    number: Annotated[
        int, typer.Option(metavar="K", help="Replay fight K of a seeded simulation.")
    ] = 1,
    timeline: Annotated[
        bool, typer.Option("--timeline", help="Draw it too, with a lane for each combatant.")
    ] = False,
    tactic: TacticName = None,
    seed: Seed = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Play one fight by tactics, and narrate it."""
    account = fracas.fight(
        encounter, seed=seed, number=number, tactic=tactic, house_rules=house_rules
    )
    report(account, show_account(account, timeline), as_json)
    complain(account.warnings)


def simulate(
    encounter: EncounterFile,
    fights: Annotated[
        int, typer.Option("--fights", "-n", help="How many fights to play.")
    ] = USUAL_FIGHTS,
    workers: Annotated[
        int | None, typer.Option(help="By default, every core when that pays.")
    ] = None,
    tactic: TacticName = None,
    seed: Seed = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Forecast an encounter by playing it many times. Ctrl-C prints what it has so far."""
    errors = console(stderr=True)
    columns = (BarColumn(), MofNCompleteColumn(), "fights", TimeRemainingColumn())
    with Progress(
        *columns,
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=fights)
        forecast = fracas.simulate(
            encounter,
            fights=fights,
            seed=seed,
            workers=workers,
            tactic=tactic,
            house_rules=house_rules,
            progress=lambda done: bar.update(task, completed=done),
        )
    report(forecast, show_forecast(forecast), as_json)
    complain(forecast.warnings)


def odds(
    encounter: EncounterFile,
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER")],
    target: Annotated[str, typer.Argument(metavar="TARGET")],
    tactic: TacticName = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Give the exact hit chance and damage of each attack on offer."""
    result = fracas.odds(encounter, attacker, target, tactic=tactic, house_rules=house_rules)
    report(result, show_odds(result), as_json)
