"""Virtual dice: Chris Doty-Humphrey's sfc32, in arithmetic that never overflows 64 bits."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import Answers, Pool

WORD: Final = 0xFFFFFFFF
WARM_UP: Final = 12


class SeededDice(Answers):
    """Seeded dice with an independent stream for each number. The key is three 32-bit words."""

    def __init__(self, first: i64, second: i64, third: i64) -> None:
        self.key_a: i64 = first
        self.key_b: i64 = second
        self.key_c: i64 = third
        self.a: i64 = first
        self.b: i64 = second
        self.c: i64 = third
        self.counter: i64 = 1

    def start(self, number: i64) -> None:
        """Go to the start of stream `number`, whatever was rolled before."""
        self.a = self.key_a ^ (number & WORD)
        self.b = self.key_b ^ (number >> 32)
        self.c = self.key_c
        self.counter = 1
        for _step in range(i64(WARM_UP)):
            self.word()

    def word(self) -> i64:
        """Return the next 32 random bits."""
        b, c = self.b, self.c
        word = (self.a + b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & WORD
        self.c = (((c << 21) | (c >> 11)) + word) & WORD
        return word

    def roll(self, who: i64, purpose: str, pool: Pool, faces: list[int] | None) -> i64:
        if pool.count == 1 and pool.least == 1 and faces is None:  # a fast path for most rolls
            return self.face(pool.sides)
        return super().roll(who, purpose, pool, faces)

    def face(self, sides: i64) -> i64:
        # Lemire's method: the few words that would favour some faces are drawn again.
        scaled = self.word() * sides
        if scaled & WORD < sides:
            surplus = (WORD + 1) % sides
            while scaled & WORD < surplus:
                scaled = self.word() * sides
        return 1 + (scaled >> 32)
