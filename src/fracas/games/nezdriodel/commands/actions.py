"""Each action as a command: plain data that can be typed, sent and stored."""

from collections.abc import Sequence
from typing import TypeVar

from fracas.engine.grid import STAY
from fracas.games.nezdriodel.combat import movement, readying, recovery, secrets, strikes, turns
from fracas.games.nezdriodel.combat.hands import usual_grip
from fracas.games.nezdriodel.combat.profile import UNARMED
from fracas.games.nezdriodel.combat.state import Action, Battle, Fighter
from fracas.kit.actions import Act, OnTarget
from fracas.kit.commands import present
from fracas.kit.maps import Square
from fracas.kit.problems import IllegalError
from fracas.kit.schema import Count, Flag
from fracas.kit.skirmish.moves import Walk, route_for

T = TypeVar("T")


def _numbered(me: Fighter, things: Sequence[T], index: int, noun: str) -> T:
    if index >= len(things):
        raise IllegalError(f"{me.name} has no {noun} number {index}")
    return things[index]


class Attack(OnTarget):
    """By default with the first weapon in hand. `step` is the square to step to beforehand."""

    verb, rolls_to_hit = "attack", True
    weapon: Count | None = None
    step: Square | None = None
    two_hands: Flag | None = None

    def action(self, fight: Battle, me: Fighter) -> Action:
        weapons = me.profile.weapons
        held = next((at for at in range(1, len(weapons)) if me.holds(weapons[at])), UNARMED)
        weapon = _numbered(me, weapons, held if self.weapon is None else self.weapon, "weapon")
        step = STAY if self.step is None else route_for(fight, me, self.step, [])[0]
        two_hands = usual_grip(me, weapon) if self.two_hands is None else self.two_hands
        return strikes.Attack(self.other(fight, me), weapon, step, two_hands)


class OnWeapon(Act):
    weapon: Count

    def action(self, fight: Battle, me: Fighter) -> Action:
        weapon = _numbered(me, me.profile.weapons, self.weapon, "weapon")
        if weapon.bit == 0:
            raise IllegalError(f"{weapon.name} is always ready")
        action: Action = self.rule(self.weapon)
        return action


class UseItem(Act):
    """Drinks a potion."""

    verb, rule = "use", recovery.UseItem
    item: Count

    def action(self, fight: Battle, me: Fighter) -> Action:
        _numbered(me, me.profile.items, self.item, "item")
        return recovery.UseItem(self.item)


class UseSecret(Act):
    """On its user, unless there is a `target`."""

    verb, rule = "secret", secrets.UseSecret
    rolls_to_hit = True
    secret: Count
    target: Count | None = None

    def action(self, fight: Battle, me: Fighter) -> Action:
        _numbered(me, me.profile.secrets, self.secret, "Secret")
        return secrets.UseSecret(
            self.secret, me if self.target is None else present(fight.fighters, self.target)
        )


class Move(Walk):
    """To a square."""

    rule = movement.Move


class Revive(OnTarget):
    """A Heal roll on a hero who is Knocked Out."""

    verb, rule = "revive", recovery.Revive


class Draw(OnWeapon):
    """Takes a weapon in hand."""

    verb, rule = "draw", readying.Draw


class Stow(OnWeapon):
    """Puts a weapon away."""

    verb, rule = "stow", readying.Stow


class Reload(OnWeapon):
    """Readies a weapon for its next shot."""

    verb, rule = "reload", readying.Reload


class Defend(Act):
    """Attacks on it have Disadvantage until its next turn."""

    verb, rule = "defend", strikes.Defend


class Stand(Act):
    """Gets up from Prone."""

    verb, rule = "stand", movement.Stand


class SecondWind(Act):
    """Regains Hit Points."""

    verb, rule = "second wind", recovery.SecondWind


class ShiftShield(Act):
    """Readies the shield, or stows it."""

    verb, rule = "shift shield", readying.ShiftShield


class EndTurn(Act):
    """Gives up what is left of the turn."""

    verb, rule = "end turn", turns.EndTurn


SIMPLE: list[type[Act]] = [Defend, Stand, SecondWind, ShiftShield, EndTurn]
ACTIONS: list[type[Act]] = [Attack, Move, UseItem, UseSecret, Revive, Draw, Stow, Reload, *SIMPLE]
