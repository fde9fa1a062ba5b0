"""Turns each kind of lab result into a `Report`: a few sentences and a table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import singledispatch
from itertools import accumulate, islice

from fracas.common.english import listing, plural, several
from fracas.common.lazy_list import LazyList
from fracas.common.names import match
from fracas.gamekit.registry import find_game
from fracas.lab.axes import PLAY
from fracas.lab.balance import TOLERANCE, Balance
from fracas.lab.chains import Chain
from fracas.lab.compare import Comparison, Contender
from fracas.lab.difficulty import ALL_DRAWS, MOSTLY_DRAWS, difficulty_word
from fracas.lab.forecast import Forecast
from fracas.lab.optimize import Optimum
from fracas.lab.play import CASUAL, PLAYS, SMART, plays_of
from fracas.lab.statistics import Chance, Difference
from fracas.lab.sweep import Sweep, SweepRow
from fracas.render.chances import (
    OUR_MODEL,
    caution,
    difficulty_by_play,
    forecast_caution,
    forecast_difficulty,
    rough_percent,
)
from fracas.render.text import percent

STOPPED = "Stopped early: these are the results so far."
ILLEGAL = "†"
MOST_SENTENCES = 4
NO_DIFFERENCE = "no difference"
ALL_ALIKE = "There is no difference: the fights went the same way in every variant."
OWN_TACTICS = "The figures below have everyone on their own tactic."
ONE_PLAY = "Heroes play well here, unless given a tactic. To see casual play too, vary “play”."
NOTABLE_DRAWS = 0.05


@dataclass(frozen=True)
class Row:
    """One row of a report's table."""

    labels: list[str]
    chance: Chance
    figures: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Report:
    """A lab result, worded for people.

    `basis` says what was played, and `answer` what was found. `labels` and `figures` are the
    headings of the columns before and after the party's chance.
    """

    title: str
    basis: str
    answer: list[str]
    labels: list[str]
    figures: list[str]
    rows: Sequence[Row]
    notes: list[str] = field(default_factory=list)
    stand_ins: list[str] = field(default_factory=list)


def interval(chance: Chance) -> str:
    return " to ".join(dict.fromkeys([percent(chance.low), percent(chance.high)]))


def verdict(winning: str, chance: Chance, draws: float) -> str:
    """Write a sentence on how hard a fight is, naming any other difficulty within the interval.

    `winning` is its subject and verb, such as "Heroes win".
    """
    word = difficulty_word(chance.share, draws)
    if word == ALL_DRAWS:
        return "All draws: nobody wins, in any of them."
    wins = f"{winning} {percent(chance.share)} of the time"
    if word == MOSTLY_DRAWS:
        return f"Mostly draws: {percent(draws)} end with no winner, and {wins}."
    others = [
        it
        for it in dict.fromkeys([difficulty_word(chance.high), difficulty_word(chance.low)])
        if it != word
    ]
    doubt = f", or perhaps {listing(others, 'or')}" if others else ""
    drawn = f", and {percent(draws)} are draws" if draws >= NOTABLE_DRAWS else ""
    return f"{word.capitalize()}{doubt}: {wins}{drawn}."


def forecast_verdict(forecast: Forecast) -> str:
    chance = forecast.chance(forecast.party or "")
    return verdict(f"{forecast.party} win", chance, forecast.draw_share)


def _draws_note(variants: Sequence[Contender | SweepRow]) -> list[str]:
    most = max((one.draws for one in variants), default=0)
    if most < NOTABLE_DRAWS:
        return []
    if all(one.draws == 1 for one in variants):
        return ["Every fight was a draw."]
    return [f"Up to {percent(most)} of a variant's fights were draws, which count as no win."]


def mean_rounds(forecast: Forecast) -> float:
    return sum(length * count for length, count in forecast.rounds.items()) / forecast.fights


def _length_sentence(forecast: Forecast) -> str:
    lengths = sorted(forecast.rounds)
    ended = zip(lengths, accumulate(forecast.rounds[one] for one in lengths), strict=True)
    most = next(length for length, count in ended if 10 * count >= 9 * forecast.fights)
    return (
        f"It lasts {mean_rounds(forecast):.1f} rounds on average, and nine in ten are over by "
        f"round {most}."
    )


def _format_points(difference: Difference) -> str:
    share, low, high = (
        f"{100 * it:+.1f}" for it in (difference.share, difference.low, difference.high)
    )
    return f"{share} ({low} to {high})"


def _row_labels(choices: dict[str, str], problems: list[str]) -> list[str]:
    *first, last = choices.values()
    return [*first, f"{last} {ILLEGAL}" if problems else last]


def _illegal_build_note(problems: Iterable[list[str]]) -> list[str]:
    first = next((one[0] for one in problems if one), None)
    return (
        [f"{ILLEGAL} Played, though the build is not legal. One problem: {first}."] if first else []
    )


def _play_note(game: str, varied: Iterable[str]) -> list[str]:
    if match(PLAY, varied):
        return [OUR_MODEL]
    return [ONE_PLAY] * bool(plays_of(find_game(game)))


@singledispatch
def report(result: object) -> Report:
    """Build the report for any of the lab's results."""
    raise TypeError(result)


@report.register
def _forecast(result: Forecast) -> Report:
    if result.play:
        return _forecast_of_both_plays(result)
    basis = f"{plural(result.fights, 'fight')}, seed {result.seed}"
    rows = [Row([name], result.chance(name)) for name in result.sides]
    return Report(
        result.name,
        basis,
        [forecast_verdict(result), _length_sentence(result), *[STOPPED] * result.interrupted],
        ["Side"],
        [],
        rows,
        [f"Nobody wins {percent(result.draw_share)} of them."] * bool(result.draws),
        stand_ins=result.stand_ins,
    )


def _forecast_of_both_plays(result: Forecast) -> Report:
    versions = {PLAYS[play].capitalize(): result.playing(play) for play in (SMART, CASUAL)}
    if result not in versions.values():
        versions["By their own tactics"] = result
    counts = dict.fromkeys(f"{n:,}" for n in sorted(one.fights for one in versions.values()))
    return Report(
        result.name,
        f"{listing(counts)} fights, seed {result.seed}",
        [forecast_difficulty(result), *forecast_caution(result), *[STOPPED] * result.interrupted],
        [f"{result.party} play", "Side"],
        [],
        [Row([how, name], one.chance(name)) for how, one in versions.items() for name in one.sides],
        [
            *(
                f"Played {how.lower()}: {_length_sentence(one)}"
                + f" Nobody wins {percent(one.draw_share)} of the time." * bool(one.draws)
                for how, one in versions.items()
            ),
            OUR_MODEL,
        ],
        stand_ins=result.stand_ins,
    )


@report.register
def _chain(result: Chain) -> Report:
    chance = result.chance
    rest = (
        "the game's usual rest" if result.rest is None else f"{plural(result.rest, 'hour')} of rest"
    )
    deaths = [f"{name} {percent(share)}" for name, share in result.deaths.items()]
    answer = [verdict("the party wins them all", chance, result.draws)]
    if result.play:
        runs = chance.fights
        answer = [
            difficulty_by_play(result.play, result.play_draws),
            *caution([Chance.of(round(share * runs), runs) for share in result.play.values()]),
            f"{OWN_TACTICS} {answer[0]}",
        ]
    return Report(
        f"{plural(len(result.links), 'fight')} in a row",
        f"{plural(chance.fights, 'run')}, seed {result.seed}, with {rest} between",
        [*answer, *[STOPPED] * result.interrupted],
        ["Up to and including"],
        ["Health at the start", "Won, if reached"],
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
        [f"Dead by the end: {', '.join(deaths)}."] * bool(deaths) + [OUR_MODEL] * bool(result.play),
        stand_ins=result.stand_ins,
    )


def _name(variant: Contender | SweepRow) -> str:
    return ", ".join(variant.choices.values())


def _against_the_first(variant: Contender) -> str:
    if variant.difference is None:
        return ""
    return NO_DIFFERENCE if variant.no_difference else variant.difference.verdict


def _comparison_answer(variants: list[Contender]) -> list[str]:
    first, others = _name(variants[0]), variants[1:]
    if all(one.no_difference for one in others):
        return [ALL_ALIKE]
    if len(others) <= MOST_SENTENCES:
        sentences = {
            "better": "“{}” is better for the party than “{}”.",
            "worse": "“{}” is worse for the party than “{}”.",
            "too close to call": "“{}” against “{}” is too close to call.",
            NO_DIFFERENCE: "There is no difference between “{}” and “{}”.",
        }
        return [sentences[_against_the_first(one)].format(_name(one), first) for one in others]
    most = max(one.chance.wins for one in variants)
    best = [f"“{_name(one)}”" for one in variants if one.chance.wins == most]
    verdicts = Counter(map(_against_the_first, others)).most_common()
    counts = [f"{count} {'with ' * (word == NO_DIFFERENCE)}{word}" for word, count in verdicts]
    return [
        f"{best[0]} won most often."
        if len(best) == 1
        else f"{len(best)} variants tie for the most wins.",
        f"Against “{first}”: {listing(counts)}.",
    ]


@report.register
def _comparison(result: Comparison) -> Report:
    answer = [*_comparison_answer(result.variants), *_draws_note(result.variants)]
    return Report(
        result.name,
        f"{plural(result.variants[0].chance.fights, 'fight')} each, on the same dice, seed "
        f"{result.seed}",
        [*answer, *[STOPPED] * result.interrupted],
        list(result.variants[0].choices),
        ["Points gained on the first", "", "Health left"],
        [
            Row(
                _row_labels(one.choices, one.problems),
                one.chance,
                [
                    _format_points(one.difference) if one.difference else "",
                    _against_the_first(one),
                    percent(one.health, 0),
                ],
            )
            for one in result.variants
        ],
        _illegal_build_note([one.problems for one in result.variants])
        + _play_note(result.game, result.variants[0].choices),
        stand_ins=result.stand_ins,
    )


def _sweep_answer(result: Sweep) -> str:
    if result.no_difference:
        return ALL_ALIKE
    if result.winner is None:
        unplayed = result.variants - len(result.rows)
        without = f" No fight was played of {plural(unplayed, 'variant')}." * bool(unplayed)
        return f"{STOPPED}{without} Run it again to continue."
    best, level, tied = result.rows[0], 0, 0
    for one in islice(result.rows, 1, None):
        level += one.chance.high >= best.chance.low
        tied += (one.chance, one.health) == (best.chance, best.health)
    fresh = f"wins {percent(result.winner.share)} ({interval(result.winner)})"
    if level == len(result.rows) - 1:
        return (
            "There is no difference in wins that these fights can show: every interval overlaps "
            f"the first row's. On fresh dice that row {fresh}."
        )
    equals = f", with no difference between it and {tied:,} more" * bool(tied)
    overlaps = f" Its interval overlaps that of {level:,} more." * (level > tied)
    return f"Best for the party: {_name(best)}{equals}. On fresh dice it {fresh}.{overlaps}"


def _sweep_row(row: SweepRow) -> Row:
    verdict = difficulty_word(row.chance.share, row.draws)
    figures = [verdict, f"{row.rounds:.1f}", percent(row.health, 0)]
    return Row(_row_labels(row.choices, row.problems), row.chance, figures)


@report.register
def _sweep(result: Sweep) -> Report:
    counts = sorted({one.chance.fights for one in result.rows}) or [0]
    fights = f"{counts[0]:,} to " * (len(counts) > 1) + plural(counts[-1], "fight")
    played = f"{len(result.rows):,} of " * (len(result.rows) < result.variants)
    return Report(
        result.name,
        f"{played}{plural(result.variants, 'variant')}, {fights} each, on the same dice, "
        f"seed {result.seed}",
        [_sweep_answer(result), *_draws_note(result.rows)],
        list(result.axes),
        ["Verdict", "Rounds", "Health left"],
        LazyList(_sweep_row, result.rows),
        _illegal_build_note(one.problems for one in result.rows)
        + _play_note(result.game, result.axes),
        stand_ins=result.stand_ins,
    )


@report.register
def _balance(result: Balance) -> Report:
    target = percent(result.target, 0 if round(result.target, 2) == result.target else 1)
    missed = (
        f"None of the enemies allowed comes within {100 * TOLERANCE:.0f} points of {target}. "
        "These are the nearest; allow other enemies, or more of them."
    )
    # After an interruption, the other play may not have been measured.
    others = [
        play
        for play in PLAYS
        if play != result.play and all(play in one.play for one in result.line_ups)
    ]
    return Report(
        f"Line-ups for a chance of {target}"
        + (f", if played {PLAYS[result.play]}" if result.play else ""),
        f"measured again on fresh dice, seed {result.seed}",
        [STOPPED] if result.interrupted else [] if result.reached else [missed],
        ["", "Enemies"],
        ["Verdict", *(f"If played {PLAYS[play]}" for play in others), "Rounds", "Health left", ""],
        [
            Row(
                [
                    str(number),
                    ", ".join(several(count, name) for name, count in one.enemies.items()),
                ],
                one.chance,
                [
                    one.verdict,
                    *(rough_percent(one.play[play]) for play in others),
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
        [OUR_MODEL] * bool(result.play),
        stand_ins=result.stand_ins,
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
        answer = [f"These changes gain {_format_points(result.difference)} points:"]
    else:
        answer = [
            f"On fresh dice, these changes are {result.difference.verdict}, at "
            f"{_format_points(result.difference)} points:"
        ]
    plays = [play for play in (SMART, CASUAL) if play in result.play_after]

    def row(name: str, chance: Chance, shares: dict[str, float]) -> Row:
        return Row([name], chance, [rough_percent(shares[play]) for play in plays])

    return Report(
        f"The best for {result.character['name']}",
        f"{searched} played, and the best again on fresh dice, seed {result.seed}",
        [*[STOPPED] * result.interrupted, *answer, *(f"• {one}" for one in result.changes)],
        ["Build"],
        [f"If played {PLAYS[play]}" for play in plays],
        [
            row("As it is", result.before, result.play_before),
            *[row("Changed", result.after, result.play_after)] * bool(result.changes),
        ],
        [f"The search had everyone on their own tactic. {OUR_MODEL}"] * bool(plays),
        stand_ins=result.stand_ins,
    )
