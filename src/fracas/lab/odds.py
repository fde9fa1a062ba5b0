"""Exact odds from the real rules, by running an attack once for every way its dice can fall."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any

from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.names import fold, match_typed, unaccented
from fracas.engine.answers import NO, Answers, Choice, Pool
from fracas.engine.combatant import Combatant
from fracas.engine.effects.definitions import Special
from fracas.engine.events import HARM, HIT, MISS, Event
from fracas.engine.fight import Fight
from fracas.gamekit.commands.common import named
from fracas.gamekit.commands.fields import Role, value_in_role
from fracas.gamekit.effects.commands import special_trials
from fracas.gamekit.game import Command, Game
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Trial

LONGEST = 5.0  # seconds
TOO_LONG = (
    f"exact odds are past the limit of about {LONGEST:.0f} seconds here; simulate the fight instead"
)


@dataclass(frozen=True)
class AttackOdds:
    """The exact odds of one attack.

    `hit` is the chance before the target reacts to the hit, as with a parry. `lands` is after.
    """

    name: str
    cost: str
    per_turn: int | Fraction
    hit: Fraction
    lands: Fraction
    downs: Fraction
    damage: dict[int, Fraction]  # the chance of each amount, after armor, with 0 for a miss

    @property
    def mean_damage(self) -> Fraction:
        return sum((amount * chance for amount, chance in self.damage.items()), Fraction())

    def to_dict(self) -> dict[str, Any]:
        fractions = {
            name: str(getattr(self, name)) for name in ("hit", "lands", "downs", "mean_damage")
        }
        damage = {str(amount): str(chance) for amount, chance in self.damage.items()}
        whole = self.per_turn.denominator == 1
        return {
            "name": self.name,
            "cost": self.cost,
            "per_turn": int(self.per_turn) if whole else float(self.per_turn),
            **fractions,
            "damage": damage,
        }


@dataclass(frozen=True)
class Odds:
    """The exact odds of each attack that one combatant has against another."""

    attacker: str
    target: str
    attacks: list[AttackOdds]

    def to_dict(self) -> dict[str, Any]:
        attacks = [attack.to_dict() for attack in self.attacks]
        return {"attacker": self.attacker, "target": self.target, "attacks": attacks}


def attack_odds(game: Game, start: Fight, attacker: str, target: str) -> Odds:
    """Compute the odds of each attack that `attacker` has against `target`, both given by name."""
    me, foe = _combatant(start, attacker), _combatant(start, target)
    if me is foe:
        raise IllegalError(f"{me.name} cannot be both the attacker and the target")
    for one in (me, foe):
        if one.down:
            raise IllegalError(f"{one.name} is down")
    trials = [*game.trials(start, me.id, foe.id), *special_trials(game, start, me.id, foe.id)]
    if not trials:
        raise IllegalError(f"{me.name} has no attack that can reach {foe.name}")
    deadline = time.monotonic() + LONGEST
    return Odds(me.name, foe.name, [trial_odds(trial, foe.id, deadline) for trial in trials])


def _combatant(fight: Fight, typed: str) -> Combatant:
    """Find a combatant by its name, or by an unambiguous start of its name."""
    names = [one.name for one in fight.combatants]
    begun = [one for one in names if fold(unaccented(one)).startswith(fold(unaccented(typed)))]
    meant = match_typed(typed, names) or (begun[0] if typed and len(begun) == 1 else typed)
    return named(fight.combatants, meant)


def trial_odds(trial: Trial, target: int, deadline: float) -> AttackOdds:
    """Compute the odds of one attack. Raise if the `deadline` passes."""
    hit = lands = downs = Fraction()
    damage: dict[int, Fraction] = defaultdict(Fraction)
    for fight, chance in outcomes(trial.fight, trial.perform, deadline):
        events = fight.log or []
        harm = [event.amount for event in events if event.kind == HARM and event.who == target]
        hit += chance if any(event.kind == HIT and event.whom == target for event in events) else 0
        lands += chance if harm else 0
        downs += chance if fight.combatants[target].down else 0
        damage[sum(harm)] += chance
    return AttackOdds(
        trial.name, trial.cost, trial.per_turn, hit, lands, downs, dict(sorted(damage.items()))
    )


def hit_chance(
    game: Game, book: Rulebook, start: Fight, command: Command, deadline: float
) -> Fraction | None:
    """Return the chance that a command's first attack hits, if nobody reacts.

    Return None if the command makes no attack.
    """
    target = value_in_role(command, Role.TARGET)
    enumerator, chances = _ToHitEnumerator(target), []

    def perform(fight: Fight) -> None:
        enumerator.events = fight.log or []
        fight.log = enumerator.events
        with suppress(_DecidedError):
            command.apply(fight, game, book)

    for _, chance in outcomes(start, perform, deadline, enumerator):
        if first := enumerator.result():
            chances.append(chance * (first.kind == HIT))
    return sum(chances, Fraction()) if chances else None


def special_chance(
    start: Fight, user: int, special: Special, target: int, deadline: float
) -> Fraction | None:
    """Return the chance that a special's attack hits one target, or that the target saves.

    Nobody reacts. Return None if the special has neither roll.
    """
    if special.to_hit is None and special.save is None:
        return None
    enumerator, passed = _ToHitEnumerator(target), False

    def perform(fight: Fight) -> None:
        nonlocal passed
        rules, one = fight.effect_rules(), fight.combatants[target]
        fight.log = enumerator.events = []
        if special.save is not None:
            passed = rules.passes(fight, one, special.save.test, special.save.against)
            return
        with suppress(_DecidedError):
            rules.roll_to_hit(fight, fight.combatants[user], one, special)
        passed = (first := enumerator.result()) is not None and first.kind == HIT

    ways = outcomes(start, perform, deadline, enumerator)
    return sum((chance for _, chance in ways if passed), Fraction())


def event_chance(
    start: Fight, rule: Callable[[Any], object], option: int, test: Callable[[Event], bool]
) -> Fraction:
    """Return the chance that a rule logs an event that passes the test, up to any hit or miss.

    The rule's first choice is answered with `option`, and nobody reacts after that.
    """
    enumerator = _OptionEnumerator(option)

    def perform(fight: Fight) -> None:
        fight.log = enumerator.events = []
        enumerator.has_chosen = False
        with suppress(_DecidedError):
            rule(fight)

    ways = outcomes(start, perform, math.inf, enumerator)
    return sum((chance for _, chance in ways if any(map(test, enumerator.events))), Fraction())


def outcomes(
    start: Fight,
    perform: Callable[[Any], None],
    deadline: float,
    enumerator: "_RollEnumerator | None" = None,
) -> Iterator[tuple[Fight, Fraction]]:
    """Yield the fight after each way that `perform` can go, with the chance of that way.

    The same `Fight` object is reused for every outcome.
    """
    fight = start.copy()
    fight.answers = enumerator = enumerator or _RollEnumerator()
    while True:
        fight.restore(start)
        fight.log = []
        perform(fight)
        yield fight, Fraction(enumerator.ways, enumerator.out_of)
        if not enumerator.advance():
            return
        if time.monotonic() > deadline:
            raise UnreadableError(TOO_LONG)


@lru_cache(maxsize=256)
def _totals(pool: Pool) -> list[tuple[int, int]]:
    """List each total that a pool can roll, with the number of ways to roll it."""
    if pool.count == 1 and pool.sides <= 10_000:
        return [(face, 1) for face in range(pool.least, pool.sides + 1)]
    from fracas.dice.exact import pool_ways

    try:
        return pool_ways(pool)
    except UnreadableError:
        raise UnreadableError(TOO_LONG) from None


class _RollEnumerator(Answers):
    """Answers rolls so as to visit every combination of totals, the last roll changing fastest.

    `ways` out of `out_of` is the chance of the current combination.
    """

    def __init__(self) -> None:
        self.taken: list[int] = []
        self.options: list[int] = []
        self.depth = 0
        self.ways = 1
        self.out_of = 1

    def roll(self, who: int, purpose: str, pool: Pool, faces: list[int] | None) -> int:
        return self._branch(pool, _totals(pool))

    def roll_in_bands(
        self, who: int, purpose: str, die: Pool, faces: list[int] | None, tops: list[int]
    ) -> int:
        return self._branch(die, [(top, top - below) for below, top in pairwise([0, *tops])])

    def _branch(self, pool: Pool, totals: list[tuple[int, int]]) -> int:
        if self.depth == len(self.taken):
            self.taken.append(0)
            self.options.append(len(totals))
        total, ways = totals[self.taken[self.depth]]
        self.depth += 1
        self.ways *= ways
        self.out_of *= int(pool.sides - pool.least + 1) ** int(pool.count)
        return total

    def advance(self) -> bool:
        """Move to the next combination. Return False after the last."""
        while self.taken and self.taken[-1] + 1 == self.options[-1]:
            self.taken.pop()
            self.options.pop()
        if self.taken:
            self.taken[-1] += 1
        self.depth, self.ways, self.out_of = 0, 1, 1
        return bool(self.taken)


class _DecidedError(Exception):
    pass


class _ToHitEnumerator(_RollEnumerator):
    """An enumerator that abandons each combination once the target has been hit or missed."""

    def __init__(self, target: int | None) -> None:
        super().__init__()
        self.target = target
        self.events: list[Event] = []

    def result(self) -> Event | None:
        results = (one for one in self.events if one.kind in (HIT, MISS))
        return next((one for one in results if one.whom == self.target), None)

    def choose(self, who: int, choice: Choice, advice: int) -> int:
        return NO

    def _branch(self, pool: Pool, totals: list[tuple[int, int]]) -> int:
        if self.result():
            raise _DecidedError
        return super()._branch(pool, totals)


class _OptionEnumerator(_ToHitEnumerator):
    """An enumerator that takes one option at the first choice, and stops at any hit or miss."""

    def __init__(self, option: int) -> None:
        super().__init__(None)
        self.option, self.has_chosen = option, False

    def result(self) -> Event | None:
        return next((one for one in self.events if one.kind in (HIT, MISS)), None)

    def choose(self, who: int, choice: Choice, advice: int) -> int:
        first, self.has_chosen = not self.has_chosen, True
        return self.option if first else NO
