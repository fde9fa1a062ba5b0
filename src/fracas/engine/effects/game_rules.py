"""What effects and specials need from a game: its own ways of hitting, hurting and testing."""

from typing import Any, Final

from mypy_extensions import i64

from fracas.engine.combatant import Combatant
from fracas.engine.effects.definitions import Special
from fracas.engine.events import HIT
from fracas.engine.modifiers import Sum

# How a special has struck. A game's `roll_to_hit` may return any other number of its own.
MISSED: Final = -1
NO_ROLL: Final = -2


# Each `Any` is the game's own fight or fighter, as in `Action`.
class EffectRules:
    """A game's part in effects and specials. `Fight.effect_rules` returns it."""

    def position(self, typed: i64) -> i64:
        """Convert a coordinate that a person has given to the unit of positions."""
        return typed

    def reaches(self, fight: Any, x: i64, y: i64, to_x: i64, to_y: i64, distance: i64) -> bool:
        """Return whether a place is within `distance` of another, with nothing in the way."""
        raise NotImplementedError

    def in_range(self, fight: Any, me: Any, other: Any, distance: i64) -> bool:
        """Return whether `me` can aim at `other` with this range. A range of 0 is touch."""
        raise NotImplementedError

    def why_out_of_range(self, fight: Any, me: Any, other: Any, special: Special) -> str:
        return f"{special.name} does not reach {other.name}"

    def in_cone(self, fight: Any, me: Any, x: i64, y: i64, special: Special, other: Any) -> bool:
        """Return whether `other` is in a special's cone from `me` towards `x`, `y`."""
        raise NotImplementedError

    def refusal(self, fight: Any, me: Any, special: Special) -> str:
        """Return why the game's own rules keep `me` from using a special now, or ""."""
        return ""

    def pay(self, fight: Any, me: Any, special: Special) -> bool:
        """Take all that a special costs but its `Action.cost`. Return whether it then goes off."""
        return True

    def roll_to_hit(self, fight: Any, me: Any, foe: Any, special: Special) -> i64:
        """Roll and log a special's attack. Return MISSED, or else how it struck."""
        raise NotImplementedError

    def hit_unrolled(self, fight: Any, me: Any, foe: Any, special: Special) -> i64:
        """Log the hit of a special that has no attack roll, and return how it struck."""
        fight.tell(HIT, me, foe, special.name)
        return NO_ROLL

    def does_most_damage(self, foe: Any, struck: i64) -> bool:
        """Return whether a special that has struck this way does its highest damage, unrolled."""
        return False

    def add_own_damage(self, fight: Any, me: Any, special: Special, damage: Sum) -> None:
        """Add what the game's own rules add to the damage of a special that `me` uses."""

    def passes(self, fight: Any, me: Any, test: str, against: i64) -> bool:
        """Roll and log a test, and return whether `me` passes it."""
        raise NotImplementedError

    def wound(self, fight: Any, me: Any, foe: Any, damage: Sum, struck: i64) -> None:
        """Deal damage as a blow does, through armor and resistance."""
        raise NotImplementedError

    def hurt_directly(self, fight: Any, me: Any, damage: Sum) -> None:
        """Deal damage just as it is, with nothing taken off."""
        raise NotImplementedError

    def can_be_healed(self, me: Any) -> bool:
        one: Combatant = me
        return not one.down

    def heal(self, fight: Any, me: Any, amount: Sum) -> None:
        raise NotImplementedError

    def impose(self, fight: Any, me: Any, condition: str, rounds: i64) -> None:
        """Give `me` one of the game's conditions, and log it. `rounds` is for a timed one."""
        raise NotImplementedError

    def clear(self, me: Any, name: str) -> bool:
        """End the condition with this name, if it is one that `me` has. Return whether it was."""
        return False
