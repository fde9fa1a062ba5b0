"""The `smart` tactic, which weighs each foe, weapon and way of closing in, and takes the best."""

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.effects.choice import best_special
from fracas.engine.events import NOBODY
from fracas.engine.headings import east, heading, south
from fracas.engine.pathfinding import route_to_melee
from fracas.engine.temperaments import holds_back, victim_of
from fracas.games.martin.combat.attacks import exposed
from fracas.games.martin.combat.grapple import Pin
from fracas.games.martin.combat.initiative import ATTACKS, Prepare
from fracas.games.martin.combat.mob import beset
from fracas.games.martin.combat.movement import Charge, ClimbOut, Move, Rise, paces_for, time_for
from fracas.games.martin.combat.numbers import HALF, QUARTER, WHOLE
from fracas.games.martin.combat.paws import wields
from fracas.games.martin.combat.profile import BARE, Strike
from fracas.games.martin.combat.pushback import Pushback
from fracas.games.martin.combat.readying import ChangeGrip, Draw, Drop, PickUp, Stow
from fracas.games.martin.combat.rolls import hindrance, nimblest, rating
from fracas.games.martin.combat.state import Battle, Fighter, MartinTactic
from fracas.games.martin.combat.strikes import Aid, Aim, Attack, Feint, KillingBlow
from fracas.games.martin.combat.tactics.basic import (
    approach,
    barricaded,
    if_allowed,
    in_position,
    join_in,
    nearest_target,
)
from fracas.games.martin.combat.tactics.estimates import Estimate, percent_to_win
from fracas.games.martin.combat.tactics.holding_off import lies_in_wait, stand_back, would_crowd_out
from fracas.games.martin.combat.tactics.plans import Plan
from fracas.games.martin.combat.tactics.special_estimates import ESTIMATES
from fracas.games.martin.combat.totals import defense, parry_bonus
from fracas.games.martin.combat.turns import EndTurn, refusal


class Smart(MartinTactic):
    def action(self, fight: Battle, me: Fighter) -> Action:
        if me.has_specials() and (special := best_special(fight, me, ESTIMATES)) is not None:
            return special
        nearest = nearest_target(fight, me)
        if nearest is None:
            return _get_up(fight, me) if me.prone and not me.grapple else EndTurn()
        if me.in_pit and not fight.adjacent(me, nearest) and me.weapon().ranged is None:
            return if_allowed(fight, me, ClimbOut())
        if me.prone and not _better_prone(fight, me, nearest):
            return _get_up(fight, me)
        if _wrong_grip(me):
            return ChangeGrip()
        if me.grapple:
            return _wrestle(fight, me, nearest)
        if me.slice == 0 and me.left >= HALF and me.squares_to(nearest) <= 1:
            if (opening := _finishing_move(fight, me)) is not None:
                return opening
        estimate = _pick_on(fight, me, nearest) if self.bully and not me.bloodwrath else None
        if estimate is None:
            plan = Plan(fight, me, nearest, False, None)
            if plan.is_blocked(fight, me):
                plan = Plan(fight, me, nearest, True, None)
            elif plan.goes_far_round(fight, me):
                nearer = Plan(fight, me, nearest, False, nearest)
                if nearer.estimate is not None and not nearer.is_blocked(fight, me):
                    plan = nearer
            estimate = plan.estimate
        if estimate is None:
            return _without_an_attack(fight, me, nearest)
        return _carry_out(fight, me, estimate)

    def parries(self, fight: Battle, me: Fighter, attack_total: i64) -> bool:
        parry = None if self.reckless else parry_bonus(fight, me)
        return parry is not None and parry.total + hindrance(fight, me) + 10 >= attack_total

    def dodges(self, fight: Battle, me: Fighter, shooter: Fighter) -> bool:
        # It costs time and risks a fall, so the average roll must be well above Defense.
        average = rating(fight, me, nimblest(fight, me)) + hindrance(fight, me) + 5
        if me.is_affected():
            average += me.effect_totals().defense
        margin = i64(1) if self.cautious else i64(3)
        return not self.reckless and me.owed < HALF and average >= defense(fight, me).total + margin

    def prompt_trade(self, fight: Battle, me: Fighter, foe: Fighter) -> i64:
        estimate = Estimate(fight, me, foe, me.melee_strike())
        estimate.single(fight, me, False)
        return estimate.trade

    def uses_both_weapons(self) -> bool:
        return True

    def keeps_grapple(self, fight: Battle, me: Fighter) -> bool:
        return any(other.pinned_by == me.id for other in fight.fighters)


def _pick_on(fight: Battle, me: Fighter, nearest: Fighter) -> Estimate | None:
    """Return the best way to attack the weakest foe, if there is any."""
    plan = Plan(fight, me, nearest, False, fight.fighters[victim_of(fight, me, nearest)])
    return None if plan.is_blocked(fight, me) else plan.estimate


def _get_up(fight: Battle, me: Fighter) -> Action:
    best_roll = rating(fight, me, "Acrobatics") + hindrance(fight, me) + 10
    return if_allowed(fight, me, Rise(best_roll >= fight.numbers.rising_target))


def _better_prone(fight: Battle, me: Fighter, nearest: Fighter) -> bool:
    """Return whether to stay prone, which steadies shots, because nobody can come close."""
    shot = me.weapon().ranged
    if shot is None or shot.thrown or not in_position(fight, me, nearest, shot):
        return False
    return fight.grid.rough_steps(me.x, me.y, nearest.x, nearest.y) > 2 * nearest.speed() + 1


def _wrong_grip(me: Fighter) -> bool:
    weapon, talents = me.weapon(), me.profile.talents
    if weapon.least_paws == weapon.most_paws or me.off_paw != BARE or me.slice != 0:
        return False
    two = talents.two_handed_damage + 2 * talents.two_handed_defense
    one = 2 * (talents.duelist_to_hit + talents.duelist_defense)
    if me.shield_ready:
        return me.paws == 2 and 2 * me.profile.shield_defense > two
    if talents.duelist_time < HALF:
        one += 8
    return one > two if me.paws == 2 else two > one


def _finishing_move(fight: Battle, me: Fighter) -> Action | None:
    """Return a Killing Blow on a Stunned foe, or a Pushback over a drop, if there is one.

    These are too good to need weighing.
    """
    for foe in fight.fighters:
        if not (foe.stunned or fight.grid.mapped()):
            continue
        if not fight.sees_foe(me, foe) or not fight.adjacent(me, foe):
            continue
        chance: Action | None = None
        if foe.stunned and foe.health > 2 * me.melee_strike().die.highest():
            chance = KillingBlow(foe)
        elif fight.grid.mapped() and not foe.in_pit:
            back = heading(foe.x - me.x, foe.y - me.y)
            drop = fight.grid.terrain(foe.x + east(back), foe.y + south(back)).drop
            lead = rating(fight, me, "Power") - rating(fight, foe, "Power")
            clumsy = rating(fight, foe, "Athletics (climbing)") < fight.numbers.ledge_target - 3
            if drop >= 2 * fight.numbers.falling_step and clumsy and lead > 0 and not foe.prone:
                strike = me.melee_strike()
                if foe.health > strike.die.highest() + strike.damage.total:
                    chance = Pushback(foe)
        if chance is not None and not refusal(fight, me, chance):
            return chance
    return None


def _wrestle(fight: Battle, me: Fighter, foe: Fighter) -> Action:
    stronger = rating(fight, me, "Power") > rating(fight, foe, "Power")
    knife = me.weapon() if me.weapon().small else me.profile.weapons[me.off_paw]
    strike = knife.melee if knife.small and knife.melee is not None else me.profile.unarmed
    if stronger and foe.pinned_by == NOBODY and me.left >= HALF:
        return Pin(foe)
    estimate = Estimate(fight, me, foe, strike)
    estimate.best(fight, me, me.left, me.slice)
    return Attack(foe, estimate.blow()) if estimate.time else EndTurn()


def _carry_out(fight: Battle, me: Fighter, estimate: Estimate) -> Action:
    foe, strike = estimate.foe, estimate.strike
    if not wields(me, strike.weapon):
        return _change_weapon(fight, me, strike.weapon)
    if estimate.joint and not (me.tactic.reckless or me.bloodwrath):
        if would_crowd_out(fight, me, foe) and (back := stand_back(fight, me, foe)) is not None:
            return back
    if strike.range == 0 and not fight.adjacent(me, foe):
        if not me.bloodwrath and lies_in_wait(fight, me, foe):
            return Prepare(ATTACKS, None)
        return _close_in(fight, me, estimate)
    if strike.range and not fight.clear_shot(me, foe):
        return _seek_shot(fight, me, foe, strike)
    if (estimate.joint or strike.range) and fight.adjacent(me, foe) and beset(fight, me, foe):
        return join_in(me, foe)
    worth = estimate.best(fight, me, me.left, me.slice)
    if worth == 0:
        return EndTurn()
    blow = estimate.blow()
    numbers, edge = fight.numbers, estimate.edge
    if strike.range and not estimate.aimed and me.feinted != foe.id:  # aiming would waste a feint
        estimate.edge += me.profile.talents.aim_to_hit
        estimate.aimed = True
        if estimate.best(fight, me, me.left - QUARTER, me.slice) > worth:
            return Aim(foe)
    elif strike.range == 0 and me.feinted != foe.id and me.left > HALF and me.slice == 0:
        estimate.edge = edge - numbers.feint_defense
        fooled = estimate.best(fight, me, me.left - HALF, me.slice)
        if fooled > worth:
            estimate.edge = edge
            plain = estimate.best(fight, me, me.left - HALF, me.slice)
            if plain + (fooled - plain) * _percent_to_feint(fight, me, foe) // 100 > worth:
                return Feint(foe)
    return Attack(foe, blow)


def _percent_to_feint(fight: Battle, me: Fighter, foe: Fighter) -> i64:
    bluff = rating(fight, me, "Convince") + hindrance(fight, me)
    return percent_to_win(bluff - rating(fight, foe, "Discern Lies") - hindrance(fight, foe))


def _change_weapon(fight: Battle, me: Fighter, weapon: i64) -> Action:
    if me.weapon().natural:
        return if_allowed(fight, me, Draw(weapon) if me.carries(weapon) else PickUp(weapon))
    if me.left < QUARTER:
        return EndTurn()
    if me.weapon().ranged is not None and exposed(fight, me):
        return Drop(me.held)
    # Never end a turn with empty paws, and so with no parry.
    return Stow(me.held) if me.left >= HALF else EndTurn()


def _close_in(fight: Battle, me: Fighter, estimate: Estimate) -> Action:
    foe = estimate.foe
    paces = paces_for(me, me.left)
    if me.prone:
        return _get_up(fight, me)
    if paces <= 0:
        return EndTurn()
    route = estimate.route
    if route is None or len(route) > paces:
        route = route_to_melee(fight.grid, fight.known_pieces(me), me, foe, paces)
    if not route:
        return _without_an_attack(fight, me, foe)
    arrives = fight.grid.rough_steps(me.x, me.y, foe.x, foe.y) - 1 <= len(route)
    # Two short moves can cost less than one long one.
    first = paces_for(me, HALF) if len(route) > paces_for(me, HALF) else len(route)
    walking = time_for(me, first) + (time_for(me, len(route) - first) if first < len(route) else 0)
    worth = estimate.best(fight, me, me.left - walking, me.slice) if arrives else 0
    tactic = me.tactic
    if worth == 0 and holds_back(fight, me):
        return EndTurn()
    if me.left == WHOLE and not tactic.cautious:
        if estimate.single(fight, me, True) * 9 > worth * 10 or tactic.reckless:
            charge = Charge(foe, estimate.trade)
            if not charge.refusal(fight, me):
                return charge
    if worth > 0 and first < len(route):
        return approach(fight, me, foe, estimate.strike, first)
    if not arrives and foe.weapon().ranged is None and not tactic.reckless:
        # Stop where the foe must spend its whole turn to arrive, rather than get a free round.
        spare = me.squares_to(foe) - foe.speed() - 2
        if spare < len(route) and me.squares_to(foe) - spare <= 2 * me.speed() + 1:
            if spare > 0:
                return approach(fight, me, foe, estimate.strike, spare)
            if me.paces > 0:
                return EndTurn()
    return Move(route)


def _seek_shot(fight: Battle, me: Fighter, foe: Fighter, strike: Strike) -> Action:
    """Move towards a clear shot.

    A move of just over Speed costs less in two parts, which may leave time to shoot.
    """
    move = approach(fight, me, foe, strike, paces_for(me, me.left))
    speed = me.speed()
    paces = i64(len(move.route)) if isinstance(move, Move) else i64(0)
    if speed < paces <= speed + speed // 2:
        first = approach(fight, me, foe, strike, speed)
        if isinstance(first, Move):
            return first
    return move


def _without_an_attack(fight: Battle, me: Fighter, foe: Fighter) -> Action:
    """Get closer, feint or aid a friend, since no attack can land as things stand."""
    shot = me.weapon().ranged
    strike = me.melee_strike()
    if shot is not None and not shot.thrown and not barricaded(fight, me, foe):
        strike = shot
    if not in_position(fight, me, foe, strike):
        if exposed(fight, me):
            return _attack_any_neighbour(fight, me)
        if strike.range:
            return _seek_shot(fight, me, foe, strike)
        return approach(fight, me, foe, strike, paces_for(me, me.left))
    if fight.adjacent(me, foe) and beset(fight, me, foe):
        return join_in(me, foe)
    estimate = Estimate(fight, me, foe, strike)
    if strike.range and not estimate.aimed:
        estimate.edge += me.profile.talents.aim_to_hit
        if estimate.best(fight, me, me.left - QUARTER, me.slice) > 0:
            return Aim(foe)
    if me.left < HALF:
        return EndTurn()
    for ally in fight.fighters:
        if ally.side == me.side and ally is not me and not ally.down and fight.adjacent(me, ally):
            return Aid(ally)
    estimate.edge -= fight.numbers.feint_defense
    if me.feinted != foe.id and estimate.best(fight, me, HALF, 0) > 0:
        return Feint(foe)
    return EndTurn()


def _attack_any_neighbour(fight: Battle, me: Fighter) -> Action:
    """Attack any adjacent foe, since the chosen one is out of reach."""
    for foe in fight.fighters:
        if fight.sees_foe(me, foe) and fight.adjacent(me, foe):
            if beset(fight, me, foe):
                return join_in(me, foe)
            estimate = Estimate(fight, me, foe, me.melee_strike())
            if estimate.best(fight, me, me.left, me.slice) > 0:
                return Attack(foe, estimate.blow())
    return EndTurn()
