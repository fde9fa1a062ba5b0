"""The public functions for dice. They need no game, so they load quickly."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fracas.common.dice_notation.parser import parse
from fracas.common.seeds import seed_or_new, seeded_dice
from fracas.dice.distribution import Distribution
from fracas.dice.rolling import RealDice, Rolled
from fracas.dice.rolling import roll as roll_expression


def roll(
    expression: str,
    *,
    seed: int | None = None,
    faces: Sequence[int] | None = None,
    ask_again: Callable[[str], int] | None = None,
) -> Rolled:
    """Roll virtual dice, or total `faces` that were really rolled.

    A missing or impossible face raises an error, unless `ask_again` is given. That is called with
    the reason, and returns another face.
    """
    parsed = parse(expression)
    if faces is None:
        seed = seed_or_new(seed)
        return replace(roll_expression(parsed, seeded_dice(seed).face), seed=seed)
    dice = RealDice(faces, ask_again)
    rolled = roll_expression(parsed, dice.face)
    dice.check_all_used()
    return replace(rolled, notes=rolled.notes + dice.notes)


def roll_odds(expression: str) -> Distribution:
    """Compute the chance of each total of a dice expression."""
    from fracas.dice.exact import distribution

    return distribution(parse(expression))
