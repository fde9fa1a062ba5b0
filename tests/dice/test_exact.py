"""Exact odds, against counting every roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import fracas


@pytest.mark.parametrize(
    "expression, sides, total",
    [
        ("2d20kh", [20, 20], max),
        ("4d6dl1", [6] * 4, lambda faces: sum(faces) - min(faces)),
        ("3d4kl2", [4] * 3, lambda faces: sum(faces) - max(faces)),
        ("d6ro<3", [6, 6], lambda faces: faces[faces[0] < 3]),
        ("(d6-d4)*d2/2", [6, 4, 2], lambda faces: (faces[0] - faces[1]) * faces[2] // 2),
    ],
)
def test_odds_agree_with_counting_every_roll(expression, sides, total):
    counts = Counter(total(faces) for faces in product(*(range(1, size + 1) for size in sides)))
    expected = {value: Fraction(count, counts.total()) for value, count in counts.items()}
    odds = fracas.roll_odds(expression)
    assert odds.exact and odds.chances == expected
    assert odds.mean == sum(value * chance for value, chance in expected.items())


def test_endless_rerolls_and_explosions_have_exact_means():
    assert fracas.roll_odds("1d12rr1").chances == dict.fromkeys(range(2, 13), Fraction(1, 11))
    exploding = fracas.roll_odds("3d6!+1")
    assert (exploding.mean, exploding.exact) == (3 * Fraction(7, 2) / Fraction(5, 6) + 1, False)
    assert exploding.chances[4] == Fraction(1, 216)


@pytest.mark.parametrize("expression", ["10000d6", "d1000000", "500d100kh250", "d9999*d9999"])
def test_odds_that_would_take_too_long_are_refused(expression):
    with pytest.raises(fracas.UnreadableError, match="5 seconds"):
        fracas.roll_odds(expression)
