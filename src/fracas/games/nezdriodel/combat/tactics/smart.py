"""The `smart` tactic, which heals when it must, and otherwise makes the most promising attack."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Action
from fracas.engine.effects.choice import best_special, harm_to, is_ready
from fracas.engine.effects.definitions import Special
from fracas.engine.headings import STAY, apart, east, south, straight_first
from fracas.engine.modifiers import at_least, at_most
from fracas.engine.retreat import route_away
from fracas.engine.temperaments import holds_back, victim_of
from fracas.engine.walks import UNREACHABLE
from fracas.games.nezdriodel.combat.conditions import DEFENDING, held_by
from fracas.games.nezdriodel.combat.hands import can_grip_in_two, free_hands, holds_ranged
from fracas.games.nezdriodel.combat.movement import Move, Stand, way_to
from fracas.games.nezdriodel.combat.numbers import FULL, HALF
from fracas.games.nezdriodel.combat.profile import UNARMED, Weapon
from fracas.games.nezdriodel.combat.readying import Draw, Reload, ShiftShield, Stow
from fracas.games.nezdriodel.combat.state import Battle, Fighter, NezdriodelTactic
from fracas.games.nezdriodel.combat.strikes import Attack, Defend, in_reach, open_steps
from fracas.games.nezdriodel.combat.tactics.basic import nearest_foe
from fracas.games.nezdriodel.combat.tactics.estimates import (
    steady_worth,
    weapon_worth,
)
from fracas.games.nezdriodel.combat.tactics.healing import fortifying, healing, rescue, second_wind
from fracas.games.nezdriodel.combat.tactics.special_estimates import NezdriodelEstimates
from fracas.games.nezdriodel.combat.turns import EndTurn

# How many turns a change of weapon is given to pay for itself.
HORIZON: Final = 5
STRIKING_DISTANCE: Final = 2  # in squares: a step, and then a blow
NOT_YET: Final = -1


class Smart(NezdriodelTactic):
    def action(self, fight: Battle, me: Fighter) -> Action:
        if not self.reckless and (wind := second_wind(fight, me)) is not None:
            return wind
        if me.left == 0:
            return _second_strike(fight, me) or EndTurn()
        nearest = nearest_foe(fight, me, False)
        if nearest is None:
            return _wait(fight, me)
        victim = _victim(fight, me, nearest) if self.bully else None
        if me.prone:
            return Stand()
        if not self.reckless:
            engaged = me.squares_to(nearest) <= 2
            if (care := healing(fight, me, False) or rescue(fight, me, engaged)) is not None:
                return care
        if me.has_specials() or me.profile.has_effect_potions:
            estimates = NezdriodelEstimates(me, nearest)
            if (special := _special(fight, me, victim or nearest, victim, estimates)) is not None:
                return special
            if me.profile.has_effect_potions:
                if (potion := fortifying(fight, me, estimates)) is not None:
                    return potion
        if victim is not None:
            nearest = victim
        strike = Strike(fight, me, victim)
        if strike.action is not None and strike.pays_whichever_is_best(fight, me, nearest):
            return strike.action
        index = _best_weapon(fight, me, nearest)
        weapon = me.profile.weapons[index]
        if strike.action is not None and strike.pays(fight, me, nearest, weapon):
            return strike.action
        return _prepare(fight, me, nearest, index) or strike.action or _use_spare_time(fight, me)

    def pulls_free(self, fight: Battle, me: Fighter) -> bool:
        return self.reckless or me.health > fight.numbers.impale_die


def _second_strike(fight: Battle, me: Fighter) -> Action | None:
    """Return the second attack of a Double Strike, which is all that a spent turn allows."""
    if me.tactic.bully and (nearest := nearest_foe(fight, me, False)) is not None:
        if (action := Strike(fight, me, _victim(fight, me, nearest)).action) is not None:
            return action
    return Strike(fight, me, None).action


def _victim(fight: Battle, me: Fighter, nearest: Fighter) -> Fighter | None:
    """Return the weakest foe, or None if `me` cannot get at it."""
    foe = fight.fighters[victim_of(fight, me, nearest)]
    reach = me.profile.weapons[_best_weapon(fight, me, foe)].range
    if in_reach(fight, me.x, me.y, foe, reach):
        return foe
    walkable = fight.grid.rough_steps(me.x, me.y, foe.x, foe.y) != UNREACHABLE
    return foe if walkable and way_to(fight, me, foe, reach) else None


@mypyc_attr(acyclic=True, free_list_len=1)
class Strike:
    """A search for the best attack that can be made at once, with a weapon in hand."""

    def __init__(self, fight: Battle, me: Fighter, victim: Fighter | None) -> None:
        self.action: Action | None = None
        self.worth: i64 = 0
        self.steps: i64 = NOT_YET  # a bit for each that can be taken
        if me.left != FULL and not me.second_strike:
            return
        weapons = me.profile.weapons
        for index in range(i64(not me.second_strike and _armed(me)), i64(len(weapons))):
            weapon = weapons[index]
            timely = weapon.light or not me.second_strike
            if timely and me.holds(weapon) and me.intact(weapon) and me.loaded(weapon):
                self.weigh_foes(fight, me, victim, weapon)

    def weigh_foes(
        self, fight: Battle, me: Fighter, victim: Fighter | None, weapon: Weapon
    ) -> None:
        if victim is not None:
            self.weigh_weapon(fight, me, victim, weapon)
            return
        side, x, y, furthest = me.side, me.x, me.y, at_least(1, weapon.range) + 1
        for foe in fight.fighters:
            if foe.side != side and not foe.down and apart(x, y, foe.x, foe.y) <= furthest:
                if fight.sees(me, foe):
                    self.weigh_weapon(fight, me, foe, weapon)

    def weigh_weapon(self, fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> None:
        twice = weapon.light and me.profile.double_strike and _can_follow(me, weapon)
        # Standing still comes first, so that a step is taken only where it gains something.
        for place in range(i64(9)):
            step = straight_first(place)
            if step != STAY and not self.can_step(fight, me, step):
                continue
            x, y = me.x + east(step), me.y + south(step)
            if in_reach(fight, x, y, foe, weapon.range):
                worth = weapon_worth(fight, me, x, y, foe, weapon) * (1 + i64(twice))
                if worth > self.worth:
                    self.action = Attack(foe, weapon, step, can_grip_in_two(me, weapon))
                    self.worth = worth
                # Only a cone, or a shot from too close, is any better from another square.
                if not weapon.spread and (weapon.range == 0 or me.squares_to(foe) > 1):
                    return

    def can_step(self, fight: Battle, me: Fighter, step: i64) -> bool:
        if self.steps == NOT_YET:
            self.steps = i64(0) if me.second_strike or held_by(me) else open_steps(fight, me)
        return self.steps >> step & 1 != 0

    def pays(self, fight: Battle, me: Fighter, nearest: Fighter, best: Weapon) -> bool:
        """Return whether this attack beats spending the turn on getting the best weapon ready."""
        ready = me.holds(best) and me.loaded(best)
        if ready and in_reach(fight, me.x, me.y, nearest, best.range):
            return True
        return _rivals_best_weapon(self.worth, fight, me, nearest, best)

    def pays_whichever_is_best(self, fight: Battle, me: Fighter, nearest: Fighter) -> bool:
        """Return whether it `pays` against each weapon. That is quicker than ranking them."""
        weapons = me.profile.weapons
        for index in range(i64(_armed(me)), i64(len(weapons))):
            weapon = weapons[index]
            if me.intact(weapon) and not self.pays(fight, me, nearest, weapon):
                return False
        return True


def _can_follow(me: Fighter, weapon: Weapon) -> bool:
    """Return whether a Double Strike has a second attack: this weapon's, or another gun's."""
    if weapon.reload == 0:
        return True
    if me.second_strike:
        return False
    for other in me.profile.weapons:
        if (
            other is not weapon
            and other.light
            and other.range != 0
            and me.holds(other)
            and me.loaded(other)
        ):
            return True
    return False


def _armed(me: Fighter) -> bool:
    """Return whether `me` holds its first weapon, for melee, and so need not weigh bare hands."""
    weapon = me.profile.weapons[me.profile.first]
    usable = me.holds(weapon) and me.intact(weapon) and me.loaded(weapon)
    return me.profile.first != UNARMED and weapon.range == 0 and usable


def _special(
    fight: Battle, me: Fighter, foe: Fighter, victim: Fighter | None, estimates: NezdriodelEstimates
) -> Action | None:
    """Return a special to use now, or the way to one that is much better than `me`'s weapon."""
    chosen = best_special(fight, me, estimates, victim)
    if chosen is not None and not chosen.special.harmful:
        return chosen
    any_in_range = False
    far: i64 = 0
    reach: i64 = 0
    for traits in me.carried_traits:
        for special in traits.specials:
            if special.damage is not None and is_ready(fight, me, traits, special):
                if in_reach(fight, me.x, me.y, foe, _reach(special)):
                    any_in_range = True
                elif (worth := harm_to(fight, me, special, foe, estimates)) > far:
                    far, reach = worth, _reach(special)
    if not far and (chosen is not None or me.left != HALF or not any_in_range):
        return chosen
    near = _most_harm_in_range(fight, me, foe, estimates)
    by_weapon = estimates.harm_per_round(fight, me)
    if far > 2 * at_least(near, by_weapon) and not holds_back(fight, me):
        if route := way_to(fight, me, foe, reach):
            return Move(route)
    if chosen is None and me.left == HALF and near * HORIZON >= by_weapon * (HORIZON - 1) > 0:
        return _use_spare_time(fight, me)  # next turn's attack needs no walking
    return chosen


def _reach(special: Special) -> i64:
    return special.cone or special.range or special.radius


def _most_harm_in_range(
    fight: Battle, me: Fighter, foe: Fighter, estimates: NezdriodelEstimates
) -> i64:
    """Return the worth of the best special that reaches `foe`, even if the turn has no time."""
    most: i64 = 0
    for traits in me.carried_traits:
        for special in traits.specials:
            if special.damage is not None and is_ready(fight, me, traits, special):
                if in_reach(fight, me.x, me.y, foe, _reach(special)):
                    most = at_least(most, harm_to(fight, me, special, foe, estimates))
    return most


def _rivals_best_weapon(worth: i64, fight: Battle, me: Fighter, foe: Fighter, best: Weapon) -> bool:
    """Return whether `worth` rivals the best weapon's, allowing a turn to bring that to bear."""
    return worth * HORIZON >= steady_worth(fight, me, foe, best) * (HORIZON - 1)


def _best_weapon(fight: Battle, me: Fighter, foe: Fighter) -> i64:
    """Return the weapon that does most over the next turns, less those to ready it and close."""
    armed = _armed(me)
    if armed and len(me.profile.weapons) == 2:
        return me.profile.first
    best: i64 = 0
    most: i64 = -1
    walk = fight.grid.rough_steps(me.x, me.y, foe.x, foe.y)
    for index in range(i64(armed), i64(len(me.profile.weapons))):
        weapon = me.profile.weapons[index]
        if not me.intact(weapon):
            continue
        halves: i64 = 0
        if not me.holds(weapon):
            halves += HALF + at_least(0, weapon.hands - free_hands(me))
        if not me.loaded(weapon):
            halves += HALF
        if walk > 2 and not in_reach(fight, me.x, me.y, foe, weapon.range):
            stuck = (walk == UNREACHABLE and weapon.range == 0) or held_by(me) != ""
            closing = me.speed()
            if not foe.profile.weapons[foe.profile.first].range:
                closing += foe.speed()
            gap = me.squares_to(foe) - weapon.range
            if stuck:
                halves += FULL * HORIZON
            else:
                halves += HALF + at_least(0, gap) // at_least(1, closing)
        turns = FULL * HORIZON - halves
        score = steady_worth(fight, me, foe, weapon) * turns
        if score > most:
            best, most = index, score
    return best


def _prepare(fight: Battle, me: Fighter, foe: Fighter, index: i64) -> Action | None:
    """Return the next step towards attacking with a weapon: drawing, reloading or moving."""
    weapon = me.profile.weapons[index]
    if not me.holds(weapon):
        if weapon.hands <= free_hands(me):
            return Draw(index)
        for other in range(i64(len(me.profile.weapons))):
            held = me.profile.weapons[other]
            if me.ready & held.bit and held.hands:
                return Stow(other)
        return ShiftShield() if me.shield_ready else None
    if not me.loaded(weapon):
        return Reload(index) if weapon.reload <= me.left else None
    reach = weapon.range
    if in_reach(fight, me.x, me.y, foe, reach):
        if not weapon.spread or me.left < FULL:
            return None
        reach = 0  # with friends in every cone from here, the way to a clean one is forwards
    if holds_back(fight, me):
        return None
    route = way_to(fight, me, foe, reach)
    return Move(route) if route else None


def _wait(fight: Battle, me: Fighter) -> Action:
    """Get up and look after `me` and its friends, since no foe is in view."""
    if me.prone:
        return Stand()
    care = None if me.tactic.reckless else rescue(fight, me, False)
    care = care or best_special(fight, me, NezdriodelEstimates(me, None))
    return care or _heal_or_reload(fight, me) or EndTurn()


def _use_spare_time(fight: Battle, me: Fighter) -> Action:
    """Spend time that no attack can use on a potion, a spare gun, backing off or defense."""
    if (chore := _heal_or_reload(fight, me) or _back_off(fight, me)) is not None:
        return chore
    defends = me.left == FULL and not me.tactic.reckless and not me.is_immune(DEFENDING)
    return Defend() if defends else EndTurn()


def _back_off(fight: Battle, me: Fighter) -> Action | None:
    """Spend a spare Half-Action on leaving a blade's reach, so that its owner must walk.

    One who has just walked up stays, and so does one whose friend would take the blow instead.
    """
    if me.left != HALF or me.just_moved or me.tactic.reckless or held_by(me):
        return None
    foe = nearest_foe(fight, me, False)
    if foe is None or me.squares_to(foe) > STRIKING_DISTANCE or holds_ranged(foe):
        return None
    for friend in fight.fighters:
        if friend.side == me.side and friend is not me and not friend.down:
            if friend.squares_to(foe) <= STRIKING_DISTANCE:
                return None
    wanted = me.speed() if holds_ranged(me) else STRIKING_DISTANCE + 1 - me.squares_to(foe)
    route = route_away(fight, me, at_most(wanted, me.speed()))
    return Move(route) if route else None


def _heal_or_reload(fight: Battle, me: Fighter) -> Action | None:
    if not me.tactic.reckless and (care := healing(fight, me, True)) is not None:
        return care
    for index in range(i64(len(me.profile.weapons))):
        weapon = me.profile.weapons[index]
        if me.holds(weapon) and not me.loaded(weapon) and weapon.reload <= me.left:
            return Reload(index)
    return None
