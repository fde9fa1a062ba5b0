"""Commands that play and forecast a fight: `fight`, `simulate` and `odds`."""

from typing import Annotated, Any

import typer

import fracas
from fracas.api.fights import usual_fights
from fracas.cli.options import (
    AsJson,
    EncounterFile,
    HouseRules,
    Scheduler,
    Seed,
    TacticName,
    Workers,
)
from fracas.cli.output import print_problems, print_result, progress_bar
from fracas.files.loading import load_encounter
from fracas.lab.difficulty import read_share
from fracas.lab.statistics import fights_for
from fracas.render.reports.summaries import report as as_report
from fracas.render.terminal.fights import show_account
from fracas.render.terminal.forecasts import show_forecast, show_odds
from fracas.render.terminal.reports import show_report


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
    print_result(account, show_account(account, timeline), as_json)
    print_problems(account.warnings)


def simulate(
    encounter: EncounterFile,
    then: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NEXT]...", help="Fights to follow it, with wounds carried on."),
    ] = None,
    fights: Annotated[
        int | None,
        typer.Option(
            "--fights", "-n", help="How many to play; by default 10,000, or 100 with expert."
        ),
    ] = None,
    precision: Annotated[
        str | None, typer.Option(metavar="0.5%", help="Stop once the chances are known this well.")
    ] = None,
    rest: Annotated[
        int | None, typer.Option(metavar="HOURS", help="Between fights; by default the game's own.")
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tactic: TacticName = None,
    seed: Seed = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Forecast an encounter, or several in a row. Ctrl-C prints what it has so far."""
    shared: dict[str, Any] = {"seed": seed, "workers": workers, "scheduler": scheduler}
    shared |= {"tactic": tactic, "house_rules": house_rules}
    most = fights_for(read_share("the precision", precision)) if precision else None
    most = most if fights is None else fights
    if then:
        with progress_bar() as progress:
            runs: dict[str, Any] = {} if most is None else {"runs": most}
            chain = fracas.chain([encounter, *then], rest=rest, progress=progress, **shared | runs)
        print_result(chain, show_report(as_report(chain)), as_json)
        return
    if rest is not None:
        raise fracas.UnreadableError("--rest is for between fights; name another encounter too")
    most = most or usual_fights(load_encounter(encounter, house_rules, tactic))
    with progress_bar(most) as progress:
        forecast = fracas.simulate(
            encounter,
            fights=fights,
            precision=precision,
            progress=progress,
            **shared,
        )
    print_result(forecast, show_forecast(forecast), as_json)
    print_problems(forecast.warnings)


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
    print_result(result, show_odds(result), as_json)
