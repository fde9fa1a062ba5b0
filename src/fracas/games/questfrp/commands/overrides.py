"""The GM's overrides that only this game has, or that can name a location in it."""

from typing import Annotated

from fracas.common.errors import IllegalError
from fracas.common.models import Count, Flag, Number
from fracas.engine.events import NOBODY
from fracas.engine.modifiers import Sum
from fracas.gamekit.commands import overrides
from fracas.gamekit.commands.common import require_under_way
from fracas.gamekit.commands.fields import Positional, Quantity, RowOf
from fracas.gamekit.commands.overrides import OVERRIDES, Override, mark
from fracas.gamekit.game import Command, Game
from fracas.gamekit.referee import Referee
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.questfrp.cell_types import Location
from fracas.games.questfrp.combat.blows import declare_zero
from fracas.games.questfrp.combat.charts import random_location
from fracas.games.questfrp.combat.delays import hold_up, react
from fracas.games.questfrp.combat.numbers import LOCATIONS, NEVER
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.combat.wounds import set_wound, wound

HitLocation = Annotated[Location, RowOf("locations"), Positional()]


def _require_begun(fight: Battle) -> None:
    require_under_way(fight)
    if not fight.begun:
        raise IllegalError("the clock has not started yet")


def _require_conscious(me: Fighter) -> None:
    if me.down or me.surprised:
        raise IllegalError(f"{me.name} is {'down' if me.down else 'still surprised'}")


class Damage(overrides.Damage):
    """Deals damage through armor. Without a `location`, a die picks one."""

    location: HitLocation | None = None
    thrusting: Flag = False

    def deal(self, fight: Battle, me: Fighter, referee: Referee, damage: Sum) -> None:
        if self.location is None:
            location = random_location(fight, me)
        else:
            location = LOCATIONS.index(self.location)
        wound(fight, me, None, location, damage, self.thrusting, False)


class SetWound(Override):
    """Sets the wound in one location to so many points."""

    verb = "set wound"
    location: HitLocation
    amount: Quantity[Count]

    def change(self, fight: Battle, me: Fighter, referee: Referee) -> None:
        mark(fight, me, f"the wound to the {self.location} is set to {self.amount}")
        set_wound(fight, me, LOCATIONS.index(self.location), self.amount)


class SetDelay(Override):
    """Sets how many subphases pass before it can decide again. With 0, it may step in at once."""

    verb = "set delay"
    subphases: Annotated[Count, Positional()] = 0

    def change(self, fight: Battle, me: Fighter, referee: Referee) -> None:
        _require_begun(fight)
        _require_conscious(me)
        mark(fight, me, f"next decides at {fight.time + self.subphases}")
        if self.subphases:
            hold_up(fight, me, self.subphases)
            me.target = NOBODY  # otherwise it would still decide at each Blow against that foe
            return
        me.assessed_at = me.reacted_at = NEVER
        me.called = True
        fight.acting = me.id


class React(Override):
    """Calls for a reaction roll, because something has changed."""

    verb = "react"

    def change(self, fight: Battle, me: Fighter, referee: Referee) -> None:
        _require_begun(fight)
        _require_conscious(me)
        mark(fight, me, "a reaction roll")
        react(fight, me, None)


class SetElevation(Override):
    """Sets a combatant's height above the field. The higher of two has the better shot."""

    verb = "set elevation"
    elevation: Number

    def change(self, fight: Battle, me: Fighter, referee: Referee) -> None:
        me.elevation = self.elevation
        mark(fight, me, f"at a height of {self.elevation}")


class DeclareZero(Command):
    """Begins the melee, so that Blows are timed from now."""

    verb = "declare zero"

    def apply(self, fight: Battle, game: Game, book: Rulebook) -> None:
        _require_begun(fight)
        if fight.melee:
            raise IllegalError(f"melee zero was at {fight.zero}")
        mark(fight, None, "the melee begins")
        declare_zero(fight)


TIMELINE_OVERRIDES: list[type[Command]] = [
    *(kind for kind in OVERRIDES if kind is not overrides.Damage),
    *(Damage, SetWound, SetDelay, React, SetElevation, DeclareZero),
]
