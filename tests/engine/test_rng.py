from collections import Counter

from fracas.common.seeds import seeded_dice
from fracas.engine.rng import SeededDice


def sfc32(a, b, c):
    """Run the published algorithm, in Python's own integers."""
    counter, size = 1, 2**32
    while True:
        word = (a + b + counter) % size
        a, b, c = b ^ (b >> 9), c * 9 % size, (c * 2**21 % size + c // 2**11 + word) % size
        counter += 1
        yield word


def test_the_words_are_sfc32s():
    key = (0xFFFFFFFF, 0x9E3779B9, 0xFFFFFFFE)
    dice, reference = SeededDice(*key), sfc32(*key)
    assert all(dice.word() == next(reference) for _ in range(5000))


def test_words_that_would_favour_a_face_are_drawn_again():
    # The first word here is 0, the one in 2**32 that is too many for three sides.
    key = (0xFFFFFFFF, 0, 0x12345678)
    reference = sfc32(*key)
    assert next(reference) == 0
    assert SeededDice(*key).face(3) == 1 + next(reference) * 3 // 2**32 == 2


def test_neighbouring_fights_have_unrelated_dice():
    pairs = Counter(
        (seeded_dice(1, number).face(6), seeded_dice(1, number + 1).face(6))
        for number in range(1, 7201)
    )
    chi_square = sum((count - 200) ** 2 / 200 for count in pairs.values())
    assert len(pairs) == 36 and chi_square < 66.6  # the 99.9% point for 35 degrees of freedom


def test_a_stream_depends_only_on_its_number():
    dice = seeded_dice(5, 1)
    dice.word()
    dice.start(2**40 + 7)
    assert dice.word() == seeded_dice(5, 2**40 + 7).word() != seeded_dice(5, 7).word()
