"""Words a `Sensitivity` for people."""

from fracas.common.english import listing, plural
from fracas.gamekit.rulebook.ranges import RULING
from fracas.lab.difficulty import difficulty_word
from fracas.lab.play import PLAYS
from fracas.lab.sensitivity.results import Sensitivity, SensitivityRow
from fracas.render.chances import give_or_take, rough_percent
from fracas.render.reports.summaries import STOPPED

CHART = "The party's chance, changing one at a time"
LOOK_UP = "If you own the book, look these up first"
AGREE = "The book does not settle these rulings, so decide them yourself"


def basis(result: Sensitivity) -> str:
    return f"{plural(result.fights, 'fight')} at each value, on the same dice, seed {result.seed}"


def _chance(share: float) -> str:
    return f"{rough_percent(share)} ({difficulty_word(share)})"


def answer(result: Sensitivity) -> list[str]:
    """Write what was found: our own forecast, and how far it could be out."""
    adverb = PLAYS.get(result.tactics[0]) if len(result.tactics) == 1 else None
    played = f" if played {adverb}" if adverb else ""
    lines = [f"With our numbers, the party's chance is {_chance(result.share)}{played}."]
    low, high = _chance(result.overall.low), _chance(result.overall.high)
    if not result.mixes:
        lines.append("There is nothing of ours to vary in this fight.")
    elif low == high:
        lines.append("With other plausible numbers and rulings, that hardly changes.")
    else:
        lines.append(
            f"With other plausible numbers and rulings, it is most likely from {low} to {high}, "
            f"{give_or_take(result.overall_reach)}."
        )
    if result.rows and not result.rows[0].clear:
        lines.append("None of them makes a clear difference by itself.")
    return lines + [STOPPED] * result.interrupted


def notes(result: Sensitivity) -> list[str]:
    """Write what the range means, and what is left out of the chart."""
    if not result.mixes and not result.unvaried:
        return []
    meaning = (
        f"For the range, we changed them all at once, in {result.mixes:,} random mixes. Nine mixes "
        "in ten fell within it. What is plausible for each is our guess. It does not allow "
        "for how well the party plays."
    )
    small = len(result.smaller) + sum(not one.clear for one in result.rows)
    left_out = (
        f"The chart leaves out {small:,} that seemed to matter less, or too little to measure."
    )
    return [
        *[meaning] * bool(result.mixes),
        *[left_out] * bool(small and charted(result) and not result.interrupted),
        *[f"Not varied, for lack of a range: {'; '.join(result.unvaried)}."]
        * bool(result.unvaried),
    ]


def charted(result: Sensitivity) -> list[SensitivityRow]:
    """List the rows that are more than noise."""
    return [one for one in result.rows if one.clear]


def kind(row: SensitivityRow) -> str:
    """Label a row as a ruling or our invention. Return "" for a number that the book has."""
    return "ruling" if row.origin == RULING else "our invention" if row.invented else ""


def ends(row: SensitivityRow) -> tuple[str, str]:
    """Write the party's worst chance and its best, each with the value that gives it."""
    outcomes = sorted(zip(row.shares, row.values, strict=True), key=lambda pair: pair[0])
    worst, best = (f"{rough_percent(share)} with {it}" for share, it in (outcomes[0], outcomes[-1]))
    return worst, best


def advice(row: SensitivityRow) -> str:
    """Write what we use for a row, and what else it might be or where the book has it."""
    if row.origin == RULING:
        others = [str(value) for value in row.values if value != row.ours]
        return f"We use {row.ours}; it could be {listing(others, 'or')}."
    page = f"Page {row.page}. " if row.page[:1].isdigit() else f"{row.page}. " * bool(row.page)
    return page + (f"We use {row.ours}." if row.ours != "ours" else "All of it is ours.")
