"""Each of the lab's results as a report."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import singledispatch
from itertools import accumulate

from fracas.kit.names import listing, plural, several
from fracas.lab.balance import TOLERANCE, Balance
from fracas.lab.chains import Chain
from fracas.lab.compare import Comparison
from fracas.lab.danger import danger
from fracas.lab.forecast import Forecast
from fracas.lab.intervals import Chance, Difference
from fracas.lab.optimize import Optimum
from fracas.lab.sweep import Sweep
from fracas.printing.text import percent

STOPPED = "Stopped early: this is what had been played."
ILLEGAL = "†"
MOST_SENTENCES = 4


@dataclass(frozen=True)
class Row:
    labels: list[str]
    chance: Chance
    figures: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Report:
    """Each row has its `labels`, the party's chance, and its `figures`."""

    title: str
    basis: str
    answer: list[str]
    labels: list[str]
    figures: list[str]
    rows: list[Row]
    notes: list[str] = field(default_factory=list)


def interval(chance: Chance) -> str:
    return f"{percent(chance.low)} to {percent(chance.high)}"


def verdict(party: str, share: float, low: float, high: float) -> str:
    """With any other word that the interval allows."""
    word = danger(share)
    others = [one for one in dict.fromkeys([danger(high), danger(low)]) if one != word]
    doubt = f", or perhaps {listing(others, 'or')}" if others else ""
    return f"{word.capitalize()}{doubt}: {party} win {percent(share)} of the time."


def forecast_verdict(forecast: Forecast) -> str:
    side = forecast.sides[forecast.party or ""]
    return verdict(forecast.party or "", side.share, side.low, side.high)


def mean_rounds(forecast: Forecast) -> float:
    return sum(length * count for length, count in forecast.rounds.items()) / forecast.fights


def _length(forecast: Forecast) -> str:
    lengths = sorted(forecast.rounds)
    ended = zip(lengths, accumulate(forecast.rounds[one] for one in lengths), strict=True)
    most = next(length for length, count in ended if 10 * count >= 9 * forecast.fights)
    return (
        f"It lasts {mean_rounds(forecast):.1f} rounds on average, and nine in ten are over by "
        f"round {most}."
    )


def _points(difference: Difference) -> str:
    share, low, high = (
        f"{100 * it:+.1f}" for it in (difference.share, difference.low, difference.high)
    )
    return f"{share} ({low} to {high})"


def _marked(choices: dict[str, str], problems: list[str]) -> list[str]:
    *first, last = choices.values()
    return [*first, f"{last} {ILLEGAL}" if problems else last]


def _breaches(problems: Sequence[list[str]]) -> list[str]:
    first = next((one[0] for one in problems if one), None)
    return [f"{ILLEGAL} Played, though the build is not legal; for one: {first}."] if first else []


@singledispatch
def report(result: object) -> Report:
    raise TypeError(result)


@report.register
def _forecast(result: Forecast) -> Report:
    rows = [Row([name], Chance.of(side.wins, result.fights)) for name, side in result.sides.items()]
    basis = f"{plural(result.fights, 'fight')}, seed {result.seed}"
    return Report(
        result.name,
        basis,
        [forecast_verdict(result), _length(result), *[STOPPED] * result.interrupted],
        ["Side"],
        [],
        rows,
        [f"Nobody wins {percent(result.draws / result.fights)} of them."] * bool(result.draws),
    )


@report.register
def _chain(result: Chain) -> Report:
    chance = result.chance
    rest = (
        "the game's usual rest" if result.rest is None else f"{plural(result.rest, 'hour')} of rest"
    )
    deaths = [f"{name} {percent(share)}" for name, share in result.deaths.items()]
    return Report(
        f"{plural(len(result.links), 'fight')} in a row",
        f"{plural(chance.fights, 'run')}, seed {result.seed}, with {rest} between",
        [
            verdict("the party", chance.share, chance.low, chance.high).replace(
                "win", "wins them all", 1
            ),
            *[STOPPED] * result.interrupted,
        ],
        ["Up to and including"],
        ["Health as it begins", "Won, once reached"],
        [
            Row(
                [one.name],
                one.chance,
                [percent(one.health, 0), percent(one.chance.wins / one.reached)]
                if one.reached
                else ["", ""],
            )
            for one in result.links
        ],
        [f"Dead by the end: {', '.join(deaths)}."] * bool(deaths),
    )


@report.register
def _comparison(result: Comparison) -> Report:
    first, *others = (", ".join(one.choices.values()) for one in result.variants)
    phrases = {"better": "is better for the party than", "worse": "is worse for the party than"}
    answer = [
        f"“{name}” {phrases[it.verdict]} “{first}”."
        if it.verdict in phrases
        else f"“{name}” against “{first}” is too close to call."
        for name, one in zip(others, result.variants[1:], strict=True)
        if (it := one.difference)
    ]
    if len(answer) > MOST_SENTENCES:
        best = max(result.variants, key=lambda one: one.chance.share)
        verdicts = Counter(it.verdict for one in result.variants if (it := one.difference))
        counts = listing([f"{count} {word}" for word, count in verdicts.most_common()])
        answer = [
            f"“{', '.join(best.choices.values())}” won most often.",
            f"Against “{first}”: {counts}.",
        ]
    return Report(
        result.name,
        f"{plural(result.variants[0].chance.fights, 'fight')} each, on the same dice, seed "
        f"{result.seed}",
        [*answer, *[STOPPED] * result.interrupted],
        list(result.variants[0].choices),
        ["Points against the first", "", "Health left"],
        [
            Row(
                _marked(one.choices, one.problems),
                one.chance,
                [
                    *(
                        [_points(one.difference), one.difference.verdict]
                        if one.difference
                        else ["", ""]
                    ),
                    percent(one.health, 0),
                ],
            )
            for one in result.variants
        ],
        _breaches([one.problems for one in result.variants]),
    )


@report.register
def _sweep(result: Sweep) -> Report:
    if result.winner:
        best, level = (
            result.rows[0],
            sum(one.chance.high >= result.rows[0].chance.low for one in result.rows[1:]),
        )
        answer = [
            f"Best for the party: {', '.join(best.choices.values())}. On fresh dice it wins "
            f"{percent(result.winner.share)} ({interval(result.winner)})."
            + f" Its interval overlaps that of {level:,} more."
            * bool(level)
        ]
    else:
        answer = [
            f"Stopped at {len(result.rows):,} of {result.variants:,} variants. Asked again, "
            "it carries on."
        ]
    fights = max((one.chance.fights for one in result.rows), default=0)
    return Report(
        result.name,
        f"{plural(result.variants, 'variant')}, {plural(fights, 'fight')} each, on the same "
        f"dice, seed {result.seed}",
        answer,
        list(result.axes),
        ["Verdict", "Rounds", "Health left"],
        [
            Row(
                _marked(one.choices, one.problems),
                one.chance,
                [danger(one.chance.share), f"{one.rounds:.1f}", percent(one.health, 0)],
            )
            for one in result.rows
        ],
        _breaches([one.problems for one in result.rows]),
    )


@report.register
def _balance(result: Balance) -> Report:
    target = percent(result.target, 0 if round(result.target, 2) == result.target else 1)
    missed = (
        f"None of the enemies allowed comes within {100 * TOLERANCE:.0f} points of {target}. "
        "These are the nearest; allow other enemies, or more of them."
    )
    return Report(
        f"Line-ups for a chance of {target}",
        f"measured again on fresh dice, seed {result.seed}",
        [STOPPED] if result.interrupted else [] if result.reached else [missed],
        ["", "Enemies"],
        ["Verdict", "Rounds", "Health left", ""],
        [
            Row(
                [
                    str(number),
                    ", ".join(several(count, name) for name, count in one.enemies.items()),
                ],
                one.chance,
                [
                    one.verdict,
                    f"{one.rounds:.1f}",
                    percent(one.health, 0),
                    "on target"
                    if one.on_target
                    else "borderline"
                    if abs(one.chance.share - result.target) <= TOLERANCE
                    else "off target",
                ],
            )
            for number, one in enumerate(result.line_ups, 1)
        ],
    )


@report.register
def _optimum(result: Optimum) -> Report:
    searched = (
        f"all {result.builds:,} legal builds"
        if result.exhaustive and result.builds > 1
        else plural(result.builds, "build")
    )
    if result.exhaustive and result.builds == 1:
        answer = [
            "There is nothing to choose between: award something to spend, or let more be changed."
        ]
    elif not result.changes:
        answer = ["Nothing that was tried does better than the hero as it is."]
    elif result.difference.verdict == "better":
        answer = [f"These changes gain {_points(result.difference)} points:"]
    else:
        answer = [
            f"On fresh dice, these changes are {result.difference.verdict}, at "
            f"{_points(result.difference)} points:"
        ]
    return Report(
        f"The best for {result.character['name']}",
        f"{searched} played, and the best again on fresh dice, seed {result.seed}",
        [*[STOPPED] * result.interrupted, *answer, *(f"• {one}" for one in result.changes)],
        ["Build"],
        [],
        [
            Row(["As it is"], result.before),
            *[Row(["Changed"], result.after)] * bool(result.changes),
        ],
    )
