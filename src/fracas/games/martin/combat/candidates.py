"""Lists the actions that a fighter might take now, whether or not the rules allow them."""

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.doors import door_candidates
from fracas.engine.effects.specials import special_candidates
from fracas.engine.headings import DIRECTIONS
from fracas.engine.pathfinding import route_to_melee
from fracas.games.martin.combat.grapple import Grapple, Pin, Throw
from fracas.games.martin.combat.initiative import ARRIVES, ATTACKS, MOVES, Delay, Prepare
from fracas.games.martin.combat.manoeuvres import Destroy, Disarm, Trip
from fracas.games.martin.combat.mob import JointAttack
from fracas.games.martin.combat.movement import (
    Charge,
    ClimbOut,
    CloseOn,
    LieDown,
    Move,
    Rise,
    paces_for,
)
from fracas.games.martin.combat.numbers import WHOLE
from fracas.games.martin.combat.profile import BARE, Strike
from fracas.games.martin.combat.pushback import Pushback
from fracas.games.martin.combat.quick_attacks import basic_time, can_dual
from fracas.games.martin.combat.readying import ChangeGrip, Draw, Drop, PickUp, ShiftShield, Stow
from fracas.games.martin.combat.state import Battle, Blow, Fighter
from fracas.games.martin.combat.strikes import Aid, Aim, Attack, Feint, KillingBlow
from fracas.games.martin.combat.targets import mighty_tiers
from fracas.games.martin.combat.turns import EndTurn


def candidates(fight: Battle, me: Fighter, only: int | None) -> list[Action]:
    """List `me`'s actions. With `only`, leave out those aimed at any other foe."""
    found: list[Action] = []
    attacks = [blow for strike in _ready_strikes(me) for blow in blows(fight, me, strike)]
    for other in fight.fighters:
        if other is me or other.gone or not fight.sees(me, other):
            continue
        if other.side == me.side:
            found.append(Aid(other))
            if other.health and me.bloodwrath:
                found += _against(fight, me, other, attacks)
        elif only is None or only == other.id:
            if other.health:
                found += _against(fight, me, other, attacks)
            else:
                found.append(KillingBlow(other))
    found += special_candidates(fight, me, only)
    found += door_candidates(fight, me)
    found += [Move([towards]) for towards in DIRECTIONS]
    found += [Rise(False), Rise(True)]
    for index in range(1, i64(len(me.profile.weapons))):
        if not me.profile.weapons[index].natural:
            found += [Draw(index), Stow(index), Drop(index), PickUp(index)]
    found += [Delay(count) for count in _later_counts(fight, me)]
    found += [Prepare(trigger, None) for trigger in (ATTACKS, MOVES, ARRIVES)]
    found += [ChangeGrip(), ShiftShield(), LieDown(), ClimbOut(), EndTurn()]
    return found


def blows(fight: Battle, me: Fighter, strike: Strike) -> list[Blow]:
    """List every way of declaring an attack with this strike."""
    two_weapons = can_dual(me, strike)
    trained = two_weapons and me.profile.talents.dual_trained
    time = basic_time(me, strike)
    found = _at_each_tier(fight, me, strike, time, trained)
    while strike.quick and time > fight.numbers.shortest_attack:
        time //= 2
        found += _at_each_tier(fight, me, strike, time, trained)
    if two_weapons and not trained:
        found += _at_each_tier(fight, me, strike, WHOLE, True)
    return found


def _at_each_tier(fight: Battle, me: Fighter, strike: Strike, time: i64, dual: bool) -> list[Blow]:
    tiers = mighty_tiers(fight, me, strike)
    return [Blow(strike, time, trade, dual, False) for trade in range(tiers + 1)]


def _ready_strikes(me: Fighter) -> list[Strike]:
    """List the strikes of the weapons in paw, then those of natural weapons, then Unarmed.

    The off paw's weapon is listed alone only for what the pair cannot do: a shot, or a grapple.
    """
    weapons = me.profile.weapons
    natural = [at for at, weapon in enumerate(weapons) if weapon.natural]
    found: list[Strike] = []
    for index in dict.fromkeys([int(me.held), int(me.off_paw), *natural]):
        if index == BARE:
            continue
        melee, ranged = weapons[index].melee, weapons[index].ranged
        if melee is not None and (index != me.off_paw or (me.grapple and not me.weapon().small)):
            found.append(melee)
        if ranged is not None:
            found.append(ranged)
    found.append(me.profile.unarmed)
    return found


def _against(fight: Battle, me: Fighter, foe: Fighter, attacks: list[Blow]) -> list[Action]:
    found: list[Action] = [Attack(foe, blow) for blow in attacks]
    found += [Charge(foe, trade) for trade in range(len(me.profile.talents.mighty_blows) + 1)]
    found += [JointAttack(foe), Aim(foe), Feint(foe), KillingBlow(foe)]
    found += [Grapple(foe), Pin(foe), Throw(foe), Pushback(foe)]
    melee = me.melee_strike()
    found += [Destroy(foe, melee, 0), Disarm(foe, melee), Trip(foe, melee)]
    shot = me.weapon().ranged or me.profile.weapons[me.off_paw].ranged
    if shot is not None:
        found.append(Disarm(foe, shot))
    paces = paces_for(me, me.left)
    if paces > 0 and not fight.adjacent(me, foe):
        if route := route_to_melee(fight.grid, fight.known_pieces(me), me, foe, paces):
            found.append(CloseOn(route, foe))
    return found


def _later_counts(fight: Battle, me: Fighter) -> list[int]:
    """List the initiative counts of those in view who act after `me`, the highest first."""
    counts = {
        int(one.initiative)
        for one in fight.fighters
        if not one.down and one.initiative < me.initiative and fight.sees(me, one)
    }
    return sorted(counts, reverse=True)
