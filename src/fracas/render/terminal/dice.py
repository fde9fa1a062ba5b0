"""Renders a dice roll, or its distribution, for the terminal."""

from collections.abc import Iterator
from fractions import Fraction

from rich.console import RenderableType
from rich.text import Text

from fracas.dice.distribution import Distribution
from fracas.dice.rolling import Rolled
from fracas.render.terminal.widgets import bar, table, text
from fracas.render.text import percent

MOST_TOTALS = 120


def show_roll(rolled: Rolled) -> Iterator[RenderableType]:
    label = f"  {rolled.label}" if rolled.label else ""
    yield Text.assemble((str(rolled.total), "bold"), text(label))
    yield text(f"{rolled.reading}: {rolled.working} = {rolled.total}")
    for note in rolled.notes:
        yield text(note, "yellow")
    if rolled.seed is not None:
        yield text(f"seed {rolled.seed}", "dim")


def show_distribution(odds: Distribution) -> Iterator[RenderableType]:
    """Render the mean and a bar for each total, grouping totals if there are many."""
    yield text(odds.reading + (f"  {odds.label}" if odds.label else ""), "bold")
    exactly = f" = {odds.mean}" if odds.mean.denominator > 1 and len(str(odds.mean)) < 40 else ""
    rounded = round(odds.mean * 1000)
    decimal = f"{'-' * (rounded < 0)}{abs(rounded) // 1000}.{abs(rounded) % 1000:03}".rstrip(
        "0"
    ).rstrip(".")
    yield text(f"Mean {decimal}{exactly}\n")
    totals = list(odds.chances)
    if len(totals) > MOST_TOTALS or not odds.exact:
        # Leave out totals far in the tails, which would be rows of zeros.
        peak = max(odds.chances.values())
        likely = [total for total in totals if odds.chances[total] * 2000 >= peak]
        totals = [total for total in totals if likely[0] <= total <= likely[-1]]
    width = -(-len(totals) // MOST_TOTALS)
    groups = [totals[at : at + width] for at in range(0, len(totals), width)]
    chances = [sum((odds.chances[total] for total in group), Fraction()) for group in groups]
    at_least = sum(
        (chance for total, chance in odds.chances.items() if total >= totals[0]), Fraction()
    )
    rows: list[list[str | Text]] = []
    for group, chance in zip(groups, chances, strict=True):
        label = str(group[0]) if len(group) == 1 else f"{group[0]} to {group[-1]}"
        rows.append([label, percent(chance, 2), percent(at_least, 2), bar(chance / max(chances))])
        at_least -= chance
    yield table(["Total", "Chance", "At least", ""], rows, words=(3,))
    if len(totals) < len(odds.chances):
        yield text("\nThe rarest totals are not shown; --json has them.", "dim")
    if not odds.exact:
        yield text(
            "Exploding dice are followed until another roll has under a one in a billion chance.",
            "dim",
        )
