"""What a special would do if it were used now: whom it would catch, and with what chance."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from typing import Any

from fracas.common.errors import IllegalError, UnreadableError
from fracas.engine.combatant import Combatant
from fracas.engine.effects.definitions import Special
from fracas.engine.effects.specials import UseSpecial
from fracas.engine.fight import Fight
from fracas.gamekit.commands.actions import Act
from fracas.gamekit.effects.wording import special_in_words
from fracas.gamekit.game import Command, Game
from fracas.gamekit.grid.map_parts import Place
from fracas.gamekit.referee import Spot
from fracas.lab.odds import special_chance

MOST_CHANCES = 12  # of those whom one use would catch
WIDEST_SHADING = 25  # squares from the middle of an area


def use_in(command: Command, fight: Fight) -> UseSpecial | None:
    """Return the use of a special that a command would be, if it is one."""
    me = fight.actor()
    if me is None or not me.carried_traits or not isinstance(command, Act):
        return None
    with suppress(IllegalError):
        if isinstance(action := command.action(fight, me), UseSpecial):
            return action
    return None


@dataclass
class SpecialDetails:
    """Adds to the offers of specials. What is not worked out by the `deadline` is left out."""

    game: Game
    fight: Fight  # as the viewer sees it, so that nobody hidden is caught
    with_chances: bool
    deadline: float
    known: dict[tuple[str, int], Fraction | None] = field(default_factory=dict)

    def of(self, use: UseSpecial, *, refused: bool) -> dict[str, Any]:
        """Return the fields of an `OfferView` that describe this use."""
        special, me, terms = use.special, self.fight.actor(), self.game.effect_terms
        assert me is not None and terms is not None
        details: dict[str, Any] = {"does": special_in_words(terms, special)}
        if refused or time.monotonic() > self.deadline:
            return details
        caught = use.caught(self.fight, me)
        chances = {one.name: self._chance(me, special, one) for one in caught[:MOST_CHANCES]}
        details["catches"] = [
            {
                "name": one.name,
                "friend": one.side == me.side,
                "hit" if special.save is None else "saves": _written(chances.get(one.name)),
            }
            for one in caught
        ]
        if use.target is not None and special.to_hit is not None:
            details["hit"] = _written(chances.get(use.target.name))
        return details | {"harmful": special.harmful}

    def _chance(self, me: Combatant, special: Special, one: Combatant) -> Fraction | None:
        if self.with_chances and (key := (special.name, one.id)) not in self.known:
            self.known[key] = None
            with suppress(UnreadableError):
                self.known[key] = special_chance(self.fight, me.id, special, one.id, self.deadline)
        return self.known.get((special.name, one.id))


def _written(chance: Fraction | None) -> str | None:
    return None if chance is None else str(chance)


def _area(fight: Fight, me: Combatant, use: UseSpecial) -> tuple[Spot, Callable[[Spot], bool]]:
    """Return where a cone or a blast spreads from, and the rules' test of a position."""
    special, rules = use.special, fight.effect_rules()
    aim = me if not special.is_aimed() else use.target
    x, y = (use.x, use.y) if aim is None else (aim.x, aim.y)
    probe = fight.copy().combatants[me.id]

    def covers(position: Spot) -> bool:
        if not special.cone:
            return rules.reaches(fight, x, y, *position, special.radius)
        probe.x, probe.y = position
        return rules.in_cone(fight, me, x, y, special, probe)

    return (me.x, me.y) if special.cone else (x, y), covers


def squares_covered(fight: Fight, me: Combatant, use: UseSpecial) -> list[Spot]:
    """List the squares of a grid that a cone or a blast would cover, unless it is vast."""
    if not 0 < (size := use.special.cone or use.special.radius) <= WIDEST_SHADING:
        return []
    ((x, y), covers), span = _area(fight, me, use), range(-size, size + 1)
    return list(filter(covers, ((x + dx, y + dy) for dy in span for dx in span)))


def outline_covered(fight: Fight, me: Combatant, use: UseSpecial, scale: int) -> list[Place]:
    """Outline a cone or a blast on a field, in the game's unit, by testing each degree."""
    if not (size := use.special.cone or use.special.radius):
        return []
    (x, y), covers = _area(fight, me, use)
    reach = int(size) - 1  # so that rounding takes no point past the rim
    rim = [
        (x + round(reach * math.cos(angle)), y + round(reach * math.sin(angle)))
        for angle in map(math.radians, range(360))
    ]
    corners = [point for point, _ in groupby(it if covers(it) else (x, y) for it in rim)]
    return [(east / scale, south / scale) for east, south in corners]
