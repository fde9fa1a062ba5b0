"""Each action as a command: plain data that can be typed, sent and stored."""

from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

from fracas.common.errors import IllegalError
from fracas.common.models import Count, Flag
from fracas.engine.actions import Action
from fracas.engine.effects.definitions import Special
from fracas.engine.effects.specials import aimed_at, specials_of
from fracas.gamekit.commands.actions import Act, OnTarget
from fracas.gamekit.commands.common import present, require_under_way
from fracas.gamekit.commands.fields import (
    Belonging,
    CombatantRef,
    Coordinates,
    Destination,
    Hidden,
    Label,
    Linked,
    MayBePlural,
    NamesOf,
    Opposite,
    Positional,
    RowOf,
    SpotRef,
    Subject,
    Target,
    WeaponRef,
)
from fracas.gamekit.effects.commands import UseSpecial
from fracas.gamekit.game import Game, awake
from fracas.gamekit.grid.maps import Square, why_not_free
from fracas.gamekit.grid.move import Walk, route_for
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.nezdriodel.combat import (
    movement,
    readying,
    recovery,
    strikes,
    swinging,
    turns,
)
from fracas.games.nezdriodel.combat.hands import usual_grip
from fracas.games.nezdriodel.combat.profile import UNARMED, Weapon
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.status import item_specials

T = TypeVar("T")


def _numbered(me: Fighter, things: Sequence[T], index: int, noun: str) -> T:
    if index >= len(things):
        raise IllegalError(f"{me.name} has no {noun} number {index}")
    return things[index]


class Attack(OnTarget):
    """Attacks, by default with a weapon in hand, after a step if one is needed to reach.

    `step` is the square to step to beforehand.
    """

    verb, rolls_to_hit = "attack", True
    weapon: WeaponRef | None = None
    step: Annotated[SpotRef, Hidden("form")] | None = None
    two_hands: Annotated[Flag, Opposite("one hand")] | None = None

    def action(self, fight: Battle, me: Fighter) -> Action:
        foe, weapons = self.other(fight, me), me.profile.weapons
        if self.weapon is not None:
            return self._with(fight, me, foe, _weapon(me, self.weapon))
        held = [one for one in weapons[1:] if me.holds(one)] or [weapons[UNARMED]]
        attacks = [self._with(fight, me, foe, one) for one in held]
        return next((one for one in attacks if not one.refusal(fight, me)), attacks[0])

    def _with(self, fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> Action:
        if self.step is None:
            step = strikes.step_into_reach(fight, me, foe, weapon)
        else:
            step = route_for(fight, me, self.step, [])[0]
        two_hands = usual_grip(me, weapon) if self.two_hands is None else self.two_hands
        return strikes.Attack(foe, weapon, step, two_hands)


def _is_shield(me: Fighter, index: int) -> bool:
    """Return whether a weapon's number means the shield.

    It is numbered after the weapons, since the same commands draw and stow it.
    """
    return bool(me.profile.shield) and index == len(me.profile.weapons)


def _weapon(me: Fighter, index: int) -> Weapon:
    if _is_shield(me, index):
        raise IllegalError(f"the {me.profile.shield} is not a weapon")
    return _numbered(me, me.profile.weapons, index, "weapon")


class OnWeapon(Act):
    weapon: WeaponRef

    def action(self, fight: Battle, me: Fighter) -> Action:
        weapon = _weapon(me, self.weapon)
        if weapon.bit == 0:
            raise IllegalError(f"{weapon.name} is always ready")
        action: Action = self.rule(self.weapon)
        return action


class OnWeaponOrShield(OnWeapon):
    def action(self, fight: Battle, me: Fighter) -> Action:
        if not _is_shield(me, self.weapon):
            return super().action(fight, me)
        if me.shield_ready == (self.rule is readying.Draw):
            state = "ready already" if me.shield_ready else "not in hand"
            raise IllegalError(f"the {me.profile.shield} is {state}")
        return readying.ShiftShield()


class Swing(Act):
    """Swings to a square, on a weapon with Tangle. If no square is given, the GM says where."""

    verb = "swing"
    to: Destination | None = None

    def action(self, fight: Battle, me: Fighter) -> Action:
        if self.to and (reason := why_not_free(fight.grid, fight.pieces, *self.to)):
            raise IllegalError(reason)
        x, y = self.to or (me.x, me.y)
        return swinging.Swing(tangling_weapon(me), x, y)


def tangling_weapon(me: Fighter) -> Weapon:
    """Return a weapon with Tangle, in hand if possible. Raise `IllegalError` if it has none."""
    if (whip := swinging.swinging_weapon(me)) is None:
        raise IllegalError(f"{me.name} has no weapon with Tangle to swing from")
    return whip


class UseItem(Act):
    """Uses a potion, a Lantern or Ghost Chalk. A potion can go to a `target` within reach."""

    verb, rule = "use", recovery.UseItem
    item: Annotated[Count, Belonging("item"), NamesOf.ITEMS, MayBePlural()]
    target: Target[CombatantRef] | None = None

    def action(self, fight: Battle, me: Fighter) -> Action:
        thing = _numbered(me, [*me.profile.items, *item_specials(me)], self.item, "item")
        if isinstance(thing, Special):
            index = specials_of(me).index(thing)
            return UseSpecial(special=index, target=self.target).action(fight, me)
        return recovery.UseItem(
            self.item, me if self.target is None else present(fight.fighters, self.target)
        )


class UseSecret(Act):
    """Works a Secret: on its user, on a `target` or, for a cone or a blast, `at` a place."""

    verb, rolls_to_hit = "secret", True
    secret: Annotated[Count, Belonging("secret"), RowOf("secrets"), Linked()]
    target: Target[CombatantRef] | None = None
    at: Annotated[Square, Coordinates(), Positional(), Label("Or a place")] | None = None

    def action(self, fight: Battle, me: Fighter) -> Action:
        secret = _numbered(me, me.profile.secrets, self.secret, "Secret")
        if self.target is None and self.at is None:
            return aimed_at(secret, me)
        return UseSpecial(special=self.secret, target=self.target, at=self.at).action(fight, me)


class Move(Walk):
    """Moves to a square."""

    rule = movement.Move


class Revive(OnTarget):
    """Makes a Heal roll on a hero who is Knocked Out."""

    verb, rule = "revive", recovery.Revive


class Draw(OnWeaponOrShield):
    """Takes a weapon or the shield in hand."""

    verb, rule = "draw", readying.Draw


class Stow(OnWeaponOrShield):
    """Puts a weapon or the shield away."""

    verb, rule = "stow", readying.Stow


class Reload(OnWeapon):
    """Readies a weapon for its next shot."""

    verb, rule = "reload", readying.Reload


class Defend(Act):
    """Gives attacks on it Disadvantage until its next turn."""

    verb, rule = "defend", strikes.Defend


class Stand(Act):
    """Gets up from Prone."""

    verb, rule = "stand", movement.Stand
    shortcuts = {"get up": {}}


class SecondWind(Act):
    """Regains Hit Points. The GM can name `who` takes one out of turn."""

    verb, rule = "second wind", recovery.SecondWind
    urgent_at = 0.5
    who: Subject[CombatantRef] | None = None

    def apply(self, fight: Any, game: Game, book: Rulebook) -> None:
        if self.who is None or self.who == fight.acting:
            return super().apply(fight, game, book)
        require_under_way(fight)
        me, wind = awake(present(fight.fighters, self.who)), recovery.SecondWind()
        if reason := wind.refusal(fight, me):
            raise IllegalError(reason)
        wind.perform(fight, me)


class EndTurn(Act):
    """Gives up what is left of the turn."""

    verb, rule = "end turn", turns.EndTurn


SIMPLE: list[type[Act]] = [Defend, Stand, SecondWind, EndTurn]
ACTIONS: list[type[Act]] = [
    Attack,
    Move,
    Swing,
    UseItem,
    UseSecret,
    Revive,
    Draw,
    Stow,
    Reload,
    *SIMPLE,
]
