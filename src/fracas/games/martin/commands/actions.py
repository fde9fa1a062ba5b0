"""Each action as a command: plain data that can be typed, sent and stored."""

from typing import Annotated

from fracas.common.errors import IllegalError
from fracas.common.models import Count, Flag, Name, Number, between, one_of
from fracas.engine.actions import Action
from fracas.engine.fight import Fight
from fracas.gamekit.commands.actions import Act, OnTarget, actor_of
from fracas.gamekit.commands.common import present
from fracas.gamekit.commands.fields import CombatantRef, Positional, ShowZero, Target, WeaponRef
from fracas.gamekit.game import Game
from fracas.gamekit.grid.move import LONGEST_MOVE, Walk
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.combat import (
    grapple,
    initiative,
    manoeuvres,
    mob,
    movement,
    pushback,
    readying,
    strikes,
    turns,
)
from fracas.games.martin.combat.numbers import HALF, QUARTER, WHOLE, fraction
from fracas.games.martin.combat.paws import wields
from fracas.games.martin.combat.profile import BARE, Strike, Weapon
from fracas.games.martin.combat.quick_attacks import basic_time, can_dual, dual_refusal
from fracas.games.martin.combat.state import Battle, Blow, Fighter
from fracas.games.martin.commands.triggers import read_trigger

LENGTHS = {fraction(WHOLE >> halvings): WHOLE >> halvings for halvings in range(WHOLE.bit_length())}


class WithWeapon(OnTarget):
    """An action with a weapon: by default the main one, in melee if possible, else at range."""

    using: Annotated[str, one_of("use", "melee", "ranged", "unarmed"), Positional()] | None = None
    weapon: WeaponRef | None = None

    def chosen(self, me: Fighter) -> Weapon:
        """Return the weapon that is named, or else the one in paw that suits `using`."""
        weapons = me.profile.weapons
        if self.weapon is None:
            second = self.using == "ranged" and me.weapon().ranged is None
            return weapons[me.off_paw if second else me.held]
        if self.weapon >= len(weapons):
            raise IllegalError(f"{me.name} has no weapon number {self.weapon}")
        named = weapons[self.weapon]
        if wields(me, self.weapon):
            return named
        # Of three javelins, the one in paw is meant.
        in_paw = (weapons[at] for at in (me.held, me.off_paw))
        return next((one for one in in_paw if one.name == named.name), named)

    def strike(self, fight: Battle, me: Fighter) -> Strike:
        """Return how the weapon is used: in melee, at range, or not at all."""
        if self.using == "unarmed":
            return me.profile.unarmed
        weapon = self.chosen(me)
        close = weapon.melee is not None and fight.adjacent(me, self.other(fight, me))
        if self.using == "melee" or (self.using is None and (close or weapon.ranged is None)):
            if weapon.melee is None and self.weapon is not None:
                raise IllegalError(f"the {weapon.name} is no melee weapon")
            return weapon.melee or me.profile.unarmed
        if weapon.ranged is not None:
            return weapon.ranged
        if self.weapon is None:
            raise IllegalError(f"{me.name} has no ranged weapon in paw")
        raise IllegalError(f"the {weapon.name} is no ranged weapon")

    def action(self, fight: Battle, me: Fighter) -> Action:
        action: Action = self.rule(self.other(fight, me), self.strike(fight, me))
        return action


class OnWeapon(Act):
    weapon: WeaponRef

    def action(self, fight: Battle, me: Fighter) -> Action:
        if not BARE < self.weapon < len(me.profile.weapons):
            raise IllegalError(f"{me.name} has no weapon number {self.weapon}")
        if me.arms[self.weapon].hit_points == 0:
            raise IllegalError(f"the {me.profile.weapons[self.weapon].name} is ruined")
        action: Action = self.rule(self.weapon)
        return action


def _mighty_blow_tier(me: Fighter, tier: int) -> int:
    """Return the tier. Raise `IllegalError` if `me` does not have it."""
    if tier > len(me.profile.talents.mighty_blows):
        raise IllegalError(f"{me.name} does not have Mighty Blow {tier}")
    return tier


class Attack(WithWeapon):
    """Attacks with the main weapon or the `weapon` named. A `length` such as 1/4 makes it quick."""

    verb, rolls_to_hit = "attack", True
    length: Annotated[str, one_of("length", *LENGTHS), Positional()] | None = None
    mighty_blow: Count = 0
    dual: Flag | None = None

    def action(self, fight: Battle, me: Fighter) -> Action:
        strike, trained = self.strike(fight, me), me.profile.talents.dual_trained
        dual = trained and can_dual(me, strike) if self.dual is None else self.dual
        if dual and (reason := dual_refusal(me, strike)):
            raise IllegalError(reason)
        usual = me.slice if 0 < me.slice < HALF else basic_time(me, strike)
        usual = WHOLE if dual and not trained else usual
        time = LENGTHS[self.length] if self.length else usual
        blow = Blow(strike, time, _mighty_blow_tier(me, self.mighty_blow), dual, False)
        return strikes.Attack(self.other(fight, me), blow)


class QuickAttacks(Attack):
    """Makes quick attacks, as many `times` as the turn has room for, until the target falls."""

    verb, shortcuts = "quick attacks", {"quick": {}}
    repeats = True
    length: Annotated[str, one_of("length", *LENGTHS), Positional()] | None = fraction(QUARTER)
    times: Annotated[Number, between(1, WHOLE), Positional()] = WHOLE

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        assert isinstance(fight, Battle)
        me: Fighter = actor_of(fight)
        super().apply(fight, game, book)
        for _ in range(self.times - 1):
            if fight.over or fight.actor() is not me or fight.fighters[self.target].down:
                return
            try:
                action = self.action(fight, me)
            except IllegalError:  # the weapon has been thrown
                return
            if turns.refusal(fight, me, action):
                return
            turns.act(fight, me, action)


class Charge(OnTarget):
    """Runs straight at the target, and ends with a blow."""

    verb, rolls_to_hit = "charge", True
    mighty_blow: Count = 0

    def action(self, fight: Battle, me: Fighter) -> Action:
        foe = self.other(fight, me)
        if me.squares_to(foe) > LONGEST_MOVE or movement.charge_line(fight, me, foe) is None:
            raise IllegalError(f"there is no clear, straight line to {foe.name}")
        return movement.Charge(foe, _mighty_blow_tier(me, self.mighty_blow))


class Move(Walk):
    """Moves to a square. The cost is the smallest fraction of a turn that covers it."""

    rule = movement.Move


class Rise(Act):
    """Gets up. With `nimbly`, an Acrobatics test may halve the cost."""

    verb, rule = "rise", movement.Rise
    shortcuts = {"get up": {}, "stand": {}}
    nimbly: Flag = False

    def action(self, fight: Battle, me: Fighter) -> Action:
        return movement.Rise(self.nimbly)


class Delay(Act):
    """Acts on a lower count from now on."""

    verb = "delay"
    synonyms = {"until": "count"}
    count: Annotated[Number, ShowZero()]

    def action(self, fight: Battle, me: Fighter) -> Action:
        return initiative.Delay(self.count)


class Prepare(Act):
    """Waits for a trigger: a foe `attacks`, `moves` or `comes adjacent`. The GM cues any other."""

    verb = "prepare"
    trigger: Name
    target: Target[CombatantRef] | None = None

    def action(self, fight: Battle, me: Fighter) -> Action:
        if self.target == me.id:
            raise IllegalError(f"{me.name} cannot be the target of this")
        watched = None if self.target is None else present(fight.fighters, self.target)
        return initiative.Prepare(*read_trigger(fight, me, self.trigger, watched))


class JointAttack(OnTarget):
    """Makes one attack by all who surround the target."""

    verb, rule = "joint attack", mob.JointAttack
    rolls_to_hit = True


class Aid(OnTarget):
    """Helps an adjacent ally's next attack."""

    verb, rule = "aid", strikes.Aid


class Aim(OnTarget):
    """Lines up the next shot."""

    verb, rule = "aim", strikes.Aim


class Feint(OnTarget):
    """Lowers the target's Defense against the next action."""

    verb, rule = "feint", strikes.Feint


class KillingBlow(OnTarget):
    """Strikes a killing blow at an adjacent foe who is helpless."""

    verb, rule = "killing blow", strikes.KillingBlow


class Grapple(OnTarget):
    """Attacks to take hold of the target instead of wounding it."""

    verb, rule = "grapple", grapple.Grapple


class Pin(OnTarget):
    """Holds down a foe in the same grapple."""

    verb, rule = "pin", grapple.Pin


class Throw(OnTarget):
    """Throws a foe out of the same grapple."""

    verb, rule = "throw", grapple.Throw


class Pushback(OnTarget):
    """Drives the target back."""

    verb, rule = "pushback", pushback.Pushback


class Destroy(WithWeapon):
    """Attacks the target's weapon."""

    verb, rule = "destroy", manoeuvres.Destroy
    mighty_blow: Count = 0

    def action(self, fight: Battle, me: Fighter) -> Action:
        foe, tier = self.other(fight, me), _mighty_blow_tier(me, self.mighty_blow)
        return manoeuvres.Destroy(foe, self.strike(fight, me), tier)


class Disarm(WithWeapon):
    """Knocks away the target's weapon."""

    verb, rule = "disarm", manoeuvres.Disarm


class Trip(WithWeapon):
    """Knocks the target prone."""

    verb, rule = "trip", manoeuvres.Trip


class Draw(OnWeapon):
    """Takes a weapon in paw."""

    verb, rule = "draw", readying.Draw


class Stow(OnWeapon):
    """Puts a weapon away."""

    verb, rule = "stow", readying.Stow


class Drop(OnWeapon):
    """Lets a weapon fall."""

    verb, rule = "drop", readying.Drop


class PickUp(OnWeapon):
    """Takes up a weapon of its own from the ground."""

    verb, rule = "pick up", readying.PickUp
    shortcuts = {"take": {}}


class ChangeGrip(Act):
    """Changes between a grip with one paw and with two."""

    verb, rule = "change grip", readying.ChangeGrip


class ShiftShield(Act):
    """Readies the shield, or stows it."""

    verb, rule = "shift shield", readying.ShiftShield


class LieDown(Act):
    """Goes prone."""

    verb, rule = "lie down", movement.LieDown


class ClimbOut(Act):
    """Climbs out of a drop, with a test."""

    verb, rule = "climb out", movement.ClimbOut


class EndTurn(Act):
    """Gives up what is left of the turn."""

    verb, rule = "end turn", turns.EndTurn


ON_TARGET: list[type[OnTarget]] = [
    JointAttack,
    Aid,
    Aim,
    Feint,
    KillingBlow,
    Grapple,
    Pin,
    Throw,
    Pushback,
]
WITH_WEAPON: list[type[WithWeapon]] = [Destroy, Disarm, Trip]
ON_WEAPON: list[type[OnWeapon]] = [Draw, Stow, Drop, PickUp]
SIMPLE: list[type[Act]] = [ChangeGrip, ShiftShield, LieDown, ClimbOut, EndTurn]
ACTIONS: list[type[Act]] = [
    *(Attack, QuickAttacks, Charge, Move, Rise, Delay, Prepare),
    *(*ON_TARGET, *WITH_WEAPON, *ON_WEAPON, *SIMPLE),
]
