"""Each action as a command: plain data that can be typed, sent and stored."""

from typing import Annotated

from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.models import Count, Flag, Name, Number, between
from fracas.common.names import match, unknown_name_message
from fracas.engine.actions import Action
from fracas.gamekit.commands.actions import Act, OnTarget
from fracas.gamekit.commands.common import present
from fracas.gamekit.commands.fields import (
    ENDING_SHORTCUTS,
    AsVerb,
    Closed,
    CombatantRef,
    Destination,
    Dropdown,
    ItemName,
    Positional,
    RowOf,
    Target,
    WeaponRef,
)
from fracas.games.questfrp.cell_types import Locations
from fracas.games.questfrp.combat import actions
from fracas.games.questfrp.combat.dropped_weapons import finds
from fracas.games.questfrp.combat.hands import holds, within_reach
from fracas.games.questfrp.combat.movement import NO_GAIT, fastest_gait
from fracas.games.questfrp.combat.numbers import FIELD_METRES, LOCATIONS, METRE
from fracas.games.questfrp.combat.profile import HANDHELD, Weapon
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.referee import on_the_field


def _weapon(me: Fighter, index: int) -> Weapon:
    """Return the weapon with this number, or a spare like it if that one is out of reach."""
    if index >= len(me.profile.weapons):
        raise IllegalError(f"{me.name} has no weapon number {index}")
    named = me.profile.weapons[index]
    if within_reach(me, named):
        return named
    # Once it is lost, its name means the spare.
    alike = [one for one in me.profile.weapons if (one.name, one.kind) == (named.name, named.kind)]
    return max([named, *alike], key=lambda one: (holds(me, one), within_reach(me, one)))


class Attack(OnTarget):
    """Attacks, by default with the weapon in hand: a blow if the target is in reach, or a throw."""

    verb, rolls_to_hit = "attack", True
    weapon: WeaponRef | None = None

    def action(self, fight: Battle, me: Fighter) -> Action:
        foe, weapon = self.other(fight, me), me.weapon()
        if self.weapon is not None:
            weapon = _weapon(me, self.weapon)
        elif (weapon.kind == HANDHELD) != me.beside(foe):
            weapon = me.profile.weapons[weapon.twin]
        return actions.Attack(foe, weapon)


class Move(Act):
    """Moves to a `target`, stopping `short` metres away, or `to` a point; by default flat out."""

    verb, form_button = "move", "Choose a gait"
    target: Target[CombatantRef] | None = None
    to: Destination | None = None
    gait: Annotated[Name, RowOf("gaits"), Positional(), AsVerb(), Dropdown()] | None = None
    dodging: Flag = False
    short: Annotated[Number, between(0, FIELD_METRES)] = 0
    subphases: Annotated[Count, Positional()] = 0  # after which to decide again, if not there yet

    def action(self, fight: Battle, me: Fighter) -> Action:
        if (self.target is None) == (self.to is None):
            raise UnreadableError("a move is either towards a target or to a point")
        if self.target == me.id:
            raise IllegalError(f"{me.name} cannot be the target of this")
        other = None if self.target is None else present(fight.fighters, self.target)
        move = actions.Move(other, self._gait(fight, me), self.dodging, self.short * METRE)
        move.x, move.y = on_the_field(self.to or (0, 0))
        move.subphases = self.subphases
        if not move.has_ground_to_cover(me):
            raise IllegalError(f"{me.name} is there already")
        return move

    def _gait(self, fight: Battle, me: Fighter) -> int:
        names = [gait.name for gait in fight.numbers.gaits]
        if self.gait is None:
            fastest = fastest_gait(fight, me, self.dodging)
            return len(names) - 1 if fastest == NO_GAIT else fastest
        if (name := match(self.gait, names)) is None:
            raise UnreadableError(unknown_name_message("gait", self.gait, names))
        return names.index(name)


class Wait(Act):
    """Carries on with what is under way, and decides again after `subphases` if given."""

    verb, rule = "wait", actions.Wait
    shortcuts, closes_turn = ENDING_SHORTCUTS | {"carry on": {}}, True
    subphases: Annotated[Count, Positional()] = 0

    def action(self, fight: Battle, me: Fighter) -> Action:
        return actions.Wait(self.subphases)


class Draw(Act):
    """Takes a weapon in hand. What was in hand is dropped, unless you take time to `stow` it."""

    verb = "draw"
    weapon: WeaponRef
    stow: Flag = False

    def action(self, fight: Battle, me: Fighter) -> Action:
        return actions.Draw(_weapon(me, self.weapon), self.stow)


class PickUp(Act):
    """Takes a weapon from the ground or the fallen, or a friend's spare. The `target` owns it."""

    verb, shortcuts = "pick up", {"take": {}}
    item: Annotated[ItemName, Closed()]
    target: Target[CombatantRef] | None = None
    stow: Flag = False

    def action(self, fight: Battle, me: Fighter) -> Action:
        found = [
            find
            for find in finds(fight, me)
            if match(self.item, [find.theirs.name]) and self.target in (None, find.owner.id)
        ]
        if not found:
            raise IllegalError(f"there is no {self.item} for {me.name} to pick up")
        nearest = min(found, key=lambda find: 0 if find.in_reach(me) else find.distance(me))
        return actions.PickUp(nearest, self.stow)


class WithShield(Act):
    def action(self, fight: Battle, me: Fighter) -> Action:
        if not me.profile.shield:
            raise IllegalError(f"{me.name} has no shield")
        return self.with_shield()

    def with_shield(self) -> Action:
        action: Action = self.rule()
        return action


class ReadyShield(WithShield):
    """Takes the shield off the back."""

    verb, rule = "ready shield", actions.ReadyShield


class SlingShield(WithShield):
    """Puts the shield out of use."""

    verb, rule = "sling shield", actions.SlingShield


class Cover(WithShield):
    """Chooses which locations the shield guards against missiles."""

    verb = "cover"
    locations: Annotated[Locations, RowOf("locations")]

    def with_shield(self) -> Action:
        return actions.Cover(sum(1 << LOCATIONS.index(place) for place in set(self.locations)))


class Halt(Act):
    """Stops where it is."""

    verb, rule = "halt", actions.Halt


class Acrobatics(Act):
    """Tries Acrobatics, once in a combat, for a better DR."""

    verb, rule = "acrobatics", actions.Acrobatics


ACTIONS: list[type[Act]] = [
    *(Attack, Move, Wait, Draw, PickUp, ReadyShield, SlingShield, Cover, Halt, Acrobatics)
]
