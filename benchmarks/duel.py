"""A duel that is small enough to solve exactly, to see how near each tactic comes to perfect play.

Every position that either can reach is listed, with the exact chance of each roll. The foe plays
`smart`. The draw after a hundred rounds is left out: next to no duel lasts so long.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from fracas.engine.actions import Action
from fracas.engine.fight import Fight
from fracas.files.loading import load_encounter
from fracas.lab.odds import outcomes

HOUSE_RULES = {
    "game": "nezdriodel",
    "house_rules": {
        "specials": {"Bandage": {"healing": "d4+2", "targets": "self", "uses": 1, "cost": "Free"}}
    },
}
HERO = {"name": "Hero", "hit_points": 7, "weapons": ["Dagger"], "specials": ["Bandage"]}
FOE = {"name": "Foe", "hit_points": 7, "weapons": ["Dagger"]}
DUEL = {
    "game": "nezdriodel",
    "map": {"rows": [".."]},
    "sides": {"Heroes": [{"enemy": HERO, "at": [0, 0]}], "Foes": [{"enemy": FOE, "at": [1, 0]}]},
}
WON, LOST = "won", "lost"
PRECISION = 1e-7

Chances = dict[Hashable, float]  # of each position that can follow


def position_of(fight: Any) -> Hashable:
    """Return all of a duel's state that matters to its future."""
    if fight.over:
        return WON if fight.winner == 0 else LOST
    fighters = tuple(
        (
            *(one.health, one.turn, one.left, one.ready, one.defending, one.fumbled),
            tuple(sorted(one.specials_used)),
        )
        for one in fight.fighters
    )
    return fight.acting, tuple(fight.order), fighters


class Duel:
    """The graph of a duel's positions, which grows as it is asked for."""

    def __init__(self) -> None:
        encounter = load_encounter(DUEL, HOUSE_RULES)
        self.game, self.start = encounter.game, position_of(encounter.start)
        self.fights: dict[Hashable, Fight] = {self.start: encounter.start}

    def after(self, fight: Fight, step: Callable[[Fight], None]) -> Chances:
        chances: Chances = defaultdict(float)
        for result, chance in outcomes(fight, step, math.inf):
            chances[position := position_of(result)] += float(chance)
            if position not in self.fights:
                self.fights[position] = result.copy()
        return chances

    def choices(self, fight: Fight, tactic: str | None) -> list[Chances]:
        """List what follows each of the hero's legal actions, or the one that a tactic picks."""
        if fight.acting != 0:
            return [self.after(fight, _go_on)]
        actions = fight.legal_actions()
        numbers = range(len(actions))
        if tactic:
            me = fight.combatants[0]
            offer = partial(self.game.offer_for, fight)
            picked = offer(self.game.tactic(tactic).action(fight, me)).command
            numbers = range(at := [offer(one).command for one in actions].index(picked), at + 1)
        return [self.after(fight, partial(_take, number)) for number in numbers]

    def win_chance(self, tactic: str | None) -> float:
        """Return the hero's exact chance with a tactic or, with None, with perfect play."""
        graph: dict[Hashable, list[Chances]] = {WON: [], LOST: []}
        waiting = [self.start]
        while waiting:
            if (position := waiting.pop()) not in graph:
                graph[position] = self.choices(self.fights[position], tactic)
                waiting += [following for choice in graph[position] for following in choice]
        values = dict.fromkeys(graph, 0.0) | {WON: 1.0}
        change = 1.0
        while change > PRECISION:
            change = 0
            for position, choices in reversed(graph.items()):
                if choices:
                    best = max(
                        sum(values[to] * odds for to, odds in one.items()) for one in choices
                    )
                    change, values[position] = max(change, best - values[position]), best
        return values[self.start]


def _go_on(fight: Fight) -> None:
    if fight.actor():
        fight.autopilot()
    else:
        fight.advance()


def _take(number: int, fight: Fight) -> None:
    action: Action = fight.legal_actions()[number]
    fight.perform(action)
