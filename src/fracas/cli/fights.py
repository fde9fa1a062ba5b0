"""Commands that play and forecast a fight: `fight`, `simulate` and `odds`."""

from typing import Annotated, Any

import typer

import fracas
from fracas.api.fights import most_fights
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
from fracas.common.seeds import seed_or_new
from fracas.files.loading import load_encounter
from fracas.lab.difficulty import read_share
from fracas.lab.forecast import forecast
from fracas.lab.run.batch_runner import BatchRunner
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
        typer.Argument(metavar="[NEXT]...", help="Fights to follow it, with wounds carried over."),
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
    share = None if precision is None else read_share("the precision", precision)
    if then:
        options: dict[str, Any] = {"seed": seed, "workers": workers, "scheduler": scheduler}
        options |= {"tactic": tactic, "house_rules": house_rules, "rest": rest}
        if (runs := fights_for(share) if share and fights is None else fights) is not None:
            options["runs"] = runs
        with progress_bar() as progress:
            chain = fracas.chain([encounter, *then], progress=progress, **options)
        print_result(chain, show_report(as_report(chain)), as_json)
        return
    if rest is not None:
        raise fracas.UnreadableError("--rest is for between fights; name another encounter too")
    # The bar's length depends on the encounter, and one that is piped in can be read only once.
    loaded, seed = load_encounter(encounter, house_rules, tactic), seed_or_new(seed)
    most, both = most_fights(loaded, fights, share), tactic is None
    with progress_bar(most) as progress, BatchRunner(workers, scheduler) as runner:
        found = forecast(loaded, most, seed, runner, share, both_plays=both, progress=progress)
    print_result(found, show_forecast(found), as_json)
    print_problems(found.warnings)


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
