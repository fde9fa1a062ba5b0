"""What an attack is worth, as `smart` judges it: in thousandths of a foe brought down.

The sums are the rules' own, from `totals`. Only the averaging is done here.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.modifiers import at_least
from fracas.games.martin.combat.attacks import may_parry
from fracas.games.martin.combat.health import resistance
from fracas.games.martin.combat.mob import joint_defense, joint_strength
from fracas.games.martin.combat.numbers import WHOLE
from fracas.games.martin.combat.profile import Strike
from fracas.games.martin.combat.quick import basic_time, can_dual, declared
from fracas.games.martin.combat.rolls import hindrance
from fracas.games.martin.combat.state import Battle, Blow, Fighter
from fracas.games.martin.combat.totals import (
    add_manner,
    against,
    cover,
    damage_bonus,
    defense,
    parry_bonus,
    to_hit,
)

KILL: Final = 1000
NO_PARRY: Final = -(1 << 30)


def clamp(value: i64, least: i64, most: i64) -> i64:
    return least if value < least else most if value > most else value


def tenths(needed: i64) -> i64:
    """The chance that a d10 shows `needed` or more."""
    return clamp(11 - needed, 0, 10)


def percent_to_win(lead: i64) -> i64:
    """The chance of winning an opposed d10 roll, with a bonus `lead` higher than the foe's."""
    chance: i64 = 0
    for theirs in range(1, i64(11)):
        chance += tenths(theirs + 1 - lead)
    return chance


def threat(foe: Fighter) -> i64:
    """Roughly how much harm it does, for deciding whom to bring down first."""
    weapon = foe.weapon()
    strike = foe.melee_strike() if weapon.ranged is None else weapon.ranged
    damage = (strike.die.highest() + strike.die.count) // 2 + strike.damage.total
    return clamp(damage, 1, 200) * clamp(strike.to_hit.total + foe.penalty + 4, 1, 40)


def joint_worth(fight: Battle, me: Fighter, foe: Fighter) -> i64:
    """What one member's die adds to a joint attack."""
    lead = joint_strength(fight, me) - joint_defense(fight, foe).total - hindrance(fight, foe)
    share = KILL * (fight.numbers.joint_die + 1) // (2 * foe.health + fight.numbers.joint_die)
    return at_least(1, share * percent_to_win(lead) // 100)


@mypyc_attr(acyclic=True, free_list_len=1)
class Estimate:
    """One strike against one foe, and the best way found to deliver it."""

    def __init__(self, fight: Battle, me: Fighter, foe: Fighter, strike: Strike) -> None:
        self.foe = foe
        self.strike = strike
        # An aim and a feint help only the first attack, so they are kept apart as its edge.
        self.aimed = strike.range != 0 and me.aim_at == foe.id
        aim = me.profile.talents.aim_to_hit if self.aimed else i64(0)
        feint = fight.numbers.feint_defense if me.feinted == foe.id else i64(0)
        self.edge: i64 = aim - feint + me.aid
        self.guard: i64 = against(fight, foe, me, strike, defense(fight, foe)).total - feint
        self.bonus: i64 = to_hit(fight, me, foe, strike).total + hindrance(fight, me) - aim
        self.resistance: i64 = resistance(fight, foe)
        self.parry: i64 = NO_PARRY
        if strike.range:
            self.resistance += cover(fight, foe, me).resistance
        elif may_parry(foe):
            parry = parry_bonus(fight, foe)
            if parry is not None:
                self.parry = parry.total + hindrance(fight, foe)
        self.time: i64 = 0
        self.trade: i64 = 0
        self.dual = False

    def blow(self) -> Blow:
        return Blow(self.strike, self.time, self.trade, self.dual, False)

    def best(self, fight: Battle, me: Fighter, time: i64, slice: i64) -> i64:
        """The most that `time` spent attacking can do, with attacks of any allowed length."""
        strike = self.strike
        shortest = length = basic_time(me, strike)
        if strike.quick and fight.numbers.shortest_attack < length:
            shortest = fight.numbers.shortest_attack
        two_weapons = can_dual(me, strike)
        trained = two_weapons and me.profile.talents.dual_trained
        most: i64 = -1
        self.time = 0
        if two_weapons and not trained and time == WHOLE and slice == 0:
            most = self.weigh(fight, me, Blow(strike, WHOLE, 0, True, False), 1, most)
        while length >= shortest:
            if length <= time and (slice == 0 or slice == declared(me, strike, length)):
                count = i64(1) if strike.thrown else time // length
                most = self.weigh(fight, me, Blow(strike, length, 0, trained, False), count, most)
            length //= 2
        return at_least(0, most)

    def single(self, fight: Battle, me: Fighter, charging: bool) -> i64:
        """The best that a charge or a prompt attack can do."""
        dual = me.profile.talents.dual_trained and can_dual(me, self.strike)
        return self.weigh(fight, me, Blow(self.strike, 0, 0, dual, charging), 1, -1)

    def weigh(self, fight: Battle, me: Fighter, blow: Blow, count: i64, most: i64) -> i64:
        """Tries `blow` with each Mighty Blow, and keeps whichever beats `most`."""
        trades: i64 = 0 if blow.strike.range else len(me.profile.talents.mighty_blows)
        for trade in range(trades + 1):
            blow.trade = trade
            bonus = self.bonus + add_manner(fight, me, blow, fight.sum()).total
            worth = self.worth(fight, me, blow, bonus, count)
            if worth > most:
                most = worth
                self.time, self.trade, self.dual = blow.time, trade, blow.dual
            if worth == 0 and self.guard - bonus - self.edge > 10:
                break
        return most

    def worth(self, fight: Battle, me: Fighter, blow: Blow, bonus: i64, count: i64) -> i64:
        foe = self.foe
        chance = first = i64(10)
        if not foe.helpless():
            chance, first = tenths(self.guard - bonus), tenths(self.guard - bonus - self.edge)
        hits = 10 * (first + chance * (count - 1))  # in hundredths
        if hits == 0:
            return 0
        if self.parry != NO_PARRY:
            typical = bonus + (21 - first) // 2
            tried = hits if hits < 100 * foe.parries else 100 * foe.parries
            hits -= tried * tenths(typical - self.parry) // 10
        return hits * self.share_of_a_kill(fight, me, blow, first) // 100

    def share_of_a_kill(self, fight: Battle, me: Fighter, blow: Blow, chance: i64) -> i64:
        die, talents, health = blow.strike.die, me.profile.talents, self.foe.health
        flat = damage_bonus(fight, me, blow, self.aimed).total
        least, most = die.count + flat - self.resistance, die.highest() + flat - self.resistance
        if least >= health:
            return KILL
        mean = 5 * (least + most) if least >= 0 else 5 * most * most // (most - least + 1)  # tenths
        if most <= 0:
            mean = 0
        criticals = clamp(11 - talents.critical_from, 0, chance)
        if criticals:
            before = 5 * (die.count + die.highest()) + 10 * flat
            mean += before * (talents.critical_percent - 100) * criticals // (100 * chance)
        if mean <= 0:
            return 0
        # The last hit of several is, on average, half wasted.
        return clamp(KILL * 2 * mean // (20 * health + mean), 1, KILL)
