"""Rollouts: playing a fight on from one action, on imaginary dice, to see how it might end."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.answers import Answers, Pool
from fracas.engine.events import NOBODY
from fracas.engine.fight import DRAW, Fight
from fracas.engine.rng import WORD
from fracas.engine.simulate import health_left

# How a rollout ends, for the side that is choosing.
LOST: Final = -1
UNDECIDED: Final = 0  # drawn, or cut short
WON: Final = 1

_GOLDEN: Final = 0x61C88647


def scrambled(word: i64) -> i64:
    """Hash the low 32 bits of a number, in arithmetic that never overflows 64 bits."""
    word &= WORD
    word = ((word >> 16 ^ word) * 0x45D9F3B) & WORD
    word = ((word >> 16 ^ word) * 0x45D9F3B) & WORD
    return word >> 16 ^ word


class CommonDice(Answers):
    """Imaginary dice that treat each action alike.

    In one rollout, a combatant's third attack roll is the same whatever else has been rolled. Two
    actions then differ by their merits far more than by their dice.
    """

    def __init__(self, seed: i64, combatants: i64) -> None:
        self.seed: i64 = seed
        # Each combatant has a stream for each purpose, numbered in order of first use.
        self.streams: list[dict[str, int]] = [{} for _ in range(combatants)]
        self.rolls_made: list[int] = []
        self.rollout: i64 = 0
        self.state: i64 = 0

    def start(self, number: i64) -> None:
        """Go to the start of the rollout with this number."""
        self.rollout = scrambled(self.seed + scrambled(number + 1))
        self.rolls_made = [0] * len(self.rolls_made)

    def roll(self, who: i64, purpose: str, pool: Pool, faces: list[int] | None) -> i64:
        streams = self.streams[who]
        stream: i64 = streams.get(purpose, -1)
        if stream < 0:
            streams[purpose] = stream = len(self.rolls_made)
            self.rolls_made.append(0)
        made: i64 = self.rolls_made[stream]
        self.rolls_made[stream] = made + 1
        self.state = self.rollout ^ scrambled((stream << 16) + made + 1)
        return super().roll(who, purpose, pool, faces)

    def face(self, sides: i64) -> i64:
        self.state = (self.state + _GOLDEN) & WORD
        return 1 + (scrambled(self.state) * sides >> 32)


class Rollouts:
    """The results of one action's rollouts, in order of their numbers."""

    def __init__(self, action: Action) -> None:
        self.action = action
        self.outcomes: list[int] = []  # each LOST, UNDECIDED or WON
        self.margins: list[int] = []  # thousandths of the side's health left, less its foes'
        self.cut_short: i64 = 0  # how many reached the horizon
        self.steps: i64 = 0  # actions taken and moves of the clock, in all of them

    def play(self, fight: Fight, start: Fight, dice: CommonDice, count: i64, horizon: i64) -> None:
        """Play more rollouts on `fight`, from `start`. Each stops after `horizon` steps."""
        fight.answers = dice
        side = start.combatants[start.acting].side
        for _rollout in range(count):
            fight.restore(start)
            dice.start(len(self.outcomes))
            fight.perform(self.action)
            steps: i64 = 1
            while not fight.over and steps < horizon:
                if fight.acting == NOBODY:
                    fight.advance()
                else:
                    fight.autopilot()
                steps += 1
            self.steps += steps
            self.cut_short += i64(not fight.over)
            decided = fight.over and fight.winner != DRAW
            self.outcomes.append((WON if fight.winner == side else LOST) if decided else UNDECIDED)
            ours = health_left(fight, side, True, start)
            self.margins.append(ours - health_left(fight, side, False, start))
