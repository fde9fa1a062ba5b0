"""The command that uses a special, with its offers, gauges and trials."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, ClassVar

from fracas.common.english import plural
from fracas.common.errors import IllegalError
from fracas.common.models import Count
from fracas.engine.combatant import Combatant
from fracas.engine.effects import specials
from fracas.engine.effects.definitions import Special
from fracas.engine.fight import Fight
from fracas.gamekit.commands.actions import Act
from fracas.gamekit.commands.common import present
from fracas.gamekit.commands.fields import (
    AsVerb,
    Belonging,
    CombatantRef,
    Coordinates,
    Label,
    Positional,
    Shortcuts,
    Target,
)
from fracas.gamekit.game import Game
from fracas.gamekit.grid.maps import Square
from fracas.gamekit.types import Trial

SPECIAL = "special"  # the verb, and the key in `Referee.belongings`


class UseSpecial(Act):
    """Uses a special: on a target or, for a cone or a blast, `at` a place."""

    verb, rule = SPECIAL, specials.UseSpecial
    shortcuts: ClassVar[Shortcuts] = {"use": {}, "drink": {}}
    special: Annotated[Count, Belonging(SPECIAL), Positional(), AsVerb()]
    target: Target[CombatantRef] | None = None
    at: Annotated[Square, Coordinates(), Positional(), Label("Or a place")] | None = None

    def action(self, fight: Fight, me: Combatant) -> specials.UseSpecial:
        own = specials.specials_of(me)
        if self.special >= len(own):
            raise IllegalError(f"{me.name} has no such special")
        special = own[self.special]
        target = None if self.target is None else present(fight.combatants, self.target)
        if not special.is_aimed():
            if self.at is not None or target not in (None, me):
                raise IllegalError(f"{special.name} is not aimed, so it takes no target")
            return specials.aimed_at(special, me)
        if self.at is None:
            if target is None and (special.harmful or special.cone):
                raise IllegalError(f"{special.name} needs a target")
            return specials.aimed_at(special, target or me)
        if target is not None:
            raise IllegalError(f"aim {special.name} at a target or at a place, not both")
        if not special.has_area():
            raise IllegalError(f"{special.name} needs a target, not a place")
        return specials.UseSpecial(special, None, *map(fight.effect_rules().position, self.at))


def special_command(me: Combatant, action: specials.UseSpecial) -> UseSpecial:
    """Return the command for a candidate, or for a tactic's pick."""
    index = [one.name for one in specials.specials_of(me)].index(action.special.name)
    aimed = action.special.is_aimed() and action.target is not None
    return UseSpecial(special=index, target=action.target.id if aimed and action.target else None)


def special_label(me: Combatant, action: specials.UseSpecial) -> str:
    target = action.target if action.special.is_aimed() else None
    return action.special.name + (f": {target.name}" if target else "")


def special_names(me: Combatant) -> dict[str, list[str]]:
    """Return the entry for specials in `Referee.belongings`."""
    return {SPECIAL: [one.name for one in specials.specials_of(me)]}


def special_gauges(fight: Fight, me: Combatant) -> dict[str, str]:
    """Say of each special that has a limit how many uses are left, or when it is ready again."""
    gauges = {}
    for special in specials.specials_of(me):
        left = specials.uses_left(me, special)
        said = [f"{left}" if special.item else f"{left}/{special.uses}"] * bool(special.uses)
        if (left or not special.uses) and (wait := specials.rounds_to_recharge(fight, me, special)):
            said.append(f"ready in {plural(wait, 'round')}")
        gauges[special.counter()] = ", ".join(said)
    return gauges


def special_trials(game: Game, start: Fight, attacker: int, target: int) -> Iterator[Trial]:
    """Set up each special with which one combatant can damage another, as if it were in range."""
    me = start.combatants[attacker]
    for special in specials.specials_of(me):
        if special.damage is not None:
            cost = game.referee.cost(
                start, me, specials.aimed_at(special, start.combatants[target])
            )
            yield Trial(special.name, start.copy(), partial(_work, attacker, target, special), cost)


def _work(attacker: int, target: int, special: Special, fight: Any) -> None:
    specials.resolve(fight, fight.combatants[attacker], special, [fight.combatants[target]])
