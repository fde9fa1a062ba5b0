"""Renders forecasts and exact odds for the terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from fracas.common.english import listing, plural
from fracas.lab.forecast import Forecast
from fracas.lab.odds import Odds
from fracas.lab.play import CASUAL
from fracas.render.chances import OUR_MODEL, forecast_caution, forecast_difficulty
from fracas.render.reports.summaries import OWN_TACTICS, forecast_verdict, interval
from fracas.render.stand_ins import mark_line
from fracas.render.terminal.widgets import bar, table, text
from fracas.render.text import percent

MOST_BARS = 15


def show_forecast(forecast: Forecast) -> Iterator[RenderableType]:
    """Render each side's chance, the fights' lengths, and how each combatant fares."""
    tactics = listing(forecast.tactics)
    played = f"  {plural(forecast.fights, 'fight')}, seed {forecast.seed}, {tactics} tactics"
    yield Text.assemble(text(forecast.name, "bold"), text(played, "dim"))
    if forecast.interrupted:
        yield text("Stopped early: these are the fights played so far.", "yellow")
    if forecast.play:
        yield text(" ".join([forecast_difficulty(forecast), *forecast_caution(forecast)]), "bold")
        yield text(f"Those are the chances that {forecast.party} win. {OUR_MODEL}", "dim")
        yield text(f"\n{OWN_TACTICS}")
    if forecast.verdict:
        yield text(forecast_verdict(forecast), "" if forecast.play else "bold")
    yield from (text(line, "dim") for line in mark_line(forecast.stand_ins))
    rows: list[list[str | Text]] = [
        [
            name,
            percent(side.share),
            interval(forecast.chance(name)),
            bar(side.share),
        ]
        for name, side in forecast.sides.items()
    ]
    draws = forecast.draw_share
    yield Text()
    yield table(
        ["Side", "Wins", "95% interval", ""],
        [*rows, ["Draws", percent(draws), "", bar(draws)]],
        words=(0, 3),
    )
    yield Text()
    yield table(["Rounds", "Fights", ""], _histogram(forecast), words=(2,))
    yield Text()
    casual = [forecast.playing(CASUAL).combatants] if forecast.play else []
    yield table(
        [
            "Combatant",
            "Side",
            "Goes down",
            *["If casual"] * len(casual),
            "Damage dealt",
            "Damage taken",
        ],
        [
            [
                name,
                one.side,
                percent(one.down),
                *(percent(it[name].down) for it in casual),
                f"{one.dealt:,.1f}",
                f"{one.taken:,.1f}",
            ]
            for name, one in forecast.combatants.items()
        ],
        words=(0, 1),
    )
    if forecast.examples:
        found = ", ".join(
            f"{name.replace('_', ' ')} {number}" for name, number in forecast.examples.items()
        )
        yield text(f"\nTo watch one, run “fight --seed {forecast.seed} --number K”: {found}.")
    engine = "compiled" if forecast.compiled else "interpreted"
    rate = forecast.fights / max(forecast.seconds, 1e-9)
    yield text(
        f"\n{forecast.seconds:.2f} s, {rate:,.0f} fights a second, {engine}, "
        + plural(forecast.workers, "worker"),
        "dim",
    )


def _histogram(forecast: Forecast) -> list[list[str | Text]]:
    """Make the rows of a histogram of fight lengths.

    The last gathers the longest 0.5% of fights.
    """
    first, seen = min(forecast.rounds), 0
    for last in forecast.rounds:
        seen += forecast.rounds[last]
        if seen >= 0.995 * forecast.fights:
            break
    width = -(-(last - first + 1) // MOST_BARS)
    bands = {
        str(low) if width == 1 else f"{low}-{low + width - 1}": sum(
            forecast.rounds.get(n, 0) for n in range(low, low + width)
        )
        for low in range(first, last + 1, width)
    }
    if rest := forecast.fights - sum(bands.values()):
        bands[f"{first + width * len(bands)}+"] = rest
    tallest = max(bands.values())
    return [
        [label, percent(count / forecast.fights), bar(count / tallest)]
        for label, count in bands.items()
    ]


def show_odds(odds: Odds) -> Iterator[RenderableType]:
    """Render a table of the attacks that can hit."""
    possible = [attack for attack in odds.attacks if attack.hit]
    yield text(f"{odds.attacker} against {odds.target}\n", "bold")
    yield table(
        ["Attack", "Action", "Hits", "Lands", "Downs", "Damage", "A turn"],
        [
            [
                attack.name,
                attack.cost,
                *(percent(chance) for chance in (attack.hit, attack.lands, attack.downs)),
                f"{float(attack.mean_damage):,.2f}",
                f"{float(attack.mean_damage * attack.per_turn):,.1f}",
            ]
            for attack in possible or odds.attacks[:1]
        ],
    )
    if futile := len(odds.attacks) - max(1, len(possible)):
        yield text(f"\nNo chance to hit: {plural(futile, 'more attack')}.", "dim")
    yield text(
        "\nLands: hits, and is not blocked. Damage: the average of one attack, misses included.\n"
        "A turn: that damage times the attacks in an average turn, with time to reload or draw,\n"
        "if all met the same defense.",
        "dim",
    )
