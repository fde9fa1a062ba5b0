"""What an attack is worth, as `smart` judges it: in thousandths of a foe brought down.

The sums are the rules' own, from `totals`. Only the averaging is done here.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.effects.sums import mean_added_damage
from fracas.engine.modifiers import at_least, at_most
from fracas.games.martin.combat.attacks import may_parry
from fracas.games.martin.combat.health import all_resistance
from fracas.games.martin.combat.mob import joint_defense, joint_strength
from fracas.games.martin.combat.numbers import WHOLE
from fracas.games.martin.combat.profile import Strike
from fracas.games.martin.combat.quick_attacks import once_a_turn
from fracas.games.martin.combat.rolls import hindrance
from fracas.games.martin.combat.state import Battle, Blow, Fighter
from fracas.games.martin.combat.tactic_cache import AttackOption
from fracas.games.martin.combat.tactics.attack_options import single_options, timed_options
from fracas.games.martin.combat.totals import (
    against,
    cover,
    defense,
    parry_bonus,
    to_hit,
)

KILL: Final = 1000
NOT_YET: Final = 1 << 60
NO_PARRY: Final = -(1 << 30)


def clamp(value: i64, least: i64, most: i64) -> i64:
    return least if value < least else most if value > most else value


def tenths(needed: i64) -> i64:
    """Return the chance, in tenths, that a d10 shows `needed` or more."""
    return clamp(11 - needed, 0, 10)


def percent_to_win(lead: i64) -> i64:
    """Return the chance of winning an opposed d10 roll with a bonus higher by `lead`."""
    # Of the hundred pairs of faces, those that go against the favourite make a triangle.
    side = at_least(0, 10 - lead if lead > 0 else 9 + lead)
    upsets = side * (side + 1) // 2
    return 100 - upsets if lead > 0 else upsets


def threat(foe: Fighter) -> i64:
    """Estimate how much harm a foe does, for deciding whom to bring down first."""
    if foe.is_affected():
        return _work_out_threat(foe)
    if foe._threat_held != foe.held or foe._threat_penalty != foe.penalty:
        foe._threat_held, foe._threat_penalty = foe.held, foe.penalty
        foe._threat = _work_out_threat(foe)
    return foe._threat


def _work_out_threat(foe: Fighter) -> i64:
    weapon = foe.weapon()
    strike = foe.melee_strike() if weapon.ranged is None else weapon.ranged
    damage = (strike.die.highest() + strike.die.count) // 2 + strike.damage.total
    skill = strike.to_hit.total + foe.penalty
    if foe.is_affected():
        skill += foe.effect_totals().attack
    return clamp(damage, 1, 200) * clamp(skill + 4, 1, 40)


def joint_worth(fight: Battle, me: Fighter, foe: Fighter) -> i64:
    """Estimate what one member's die adds to a joint attack."""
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
        self.resistance: i64 = all_resistance(fight, foe)
        if me.is_affected():
            self.resistance -= mean_added_damage(me, foe, strike.weapon) // 10
        self.cannot_miss = foe.helpless()
        self.can_be_critical = me.profile.talents.critical_from <= 10
        self.parry: i64 = NO_PARRY
        if strike.range:
            self.resistance += cover(fight, foe, me).resistance
        elif may_parry(foe):
            parry = parry_bonus(fight, foe)
            if parry is not None:
                self.parry = parry.total + hindrance(fight, foe)
        self.parries: i64 = foe.parries
        self.joint = False  # whether `Plan` found that it would be part of a joint attack
        self.route: list[int] | None = None  # to the foe, once it has been looked for
        self.time: i64 = 0
        self.trade: i64 = 0
        self.dual = False
        # The last arguments and result of `best`, which is often called twice alike.
        self.asked: i64 = NOT_YET
        self.answer: i64 = 0
        # The same for `share_of_a_kill`, since many options differ only in their length.
        self.flat: i64 = NOT_YET
        self.share: i64 = 0

    def blow(self) -> Blow:
        return Blow(self.strike, self.time, self.trade, self.dual, False)

    def best(self, fight: Battle, me: Fighter, time: i64, slice: i64) -> i64:
        """Return the most that `time` spent attacking can do, at any allowed length of attack."""
        question = ((self.edge * 2 + i64(self.aimed)) * 2 * WHOLE + slice) * 4 * WHOLE + time
        if question == self.asked:
            return self.answer
        most: i64 = -1
        self.time = 0
        numbers, thrown = fight.numbers, self.strike.thrown
        hopeless = self.guard - self.bonus - at_least(0, self.edge) - 10
        for option in timed_options(fight, me, self.strike):
            if option.to_hit < hopeless and most >= 0 and not self.cannot_miss:
                if option.most_to_hit < hopeless:
                    break
                continue
            if option.time <= time and (slice == 0 or slice == option.slice):
                single = once_a_turn(numbers, option.time)
                if slice and (single or option.time == WHOLE):
                    continue
                count = i64(1) if single or thrown else time // option.time
                most = self.weigh(me, option, count, most)
        self.asked, self.answer = question, at_least(0, most)
        return self.answer

    def single(self, fight: Battle, me: Fighter, charging: bool) -> i64:
        """Return the most that a charge or a prompt attack can do."""
        self.asked = NOT_YET
        most: i64 = -1
        for option in single_options(fight, me, self.strike, charging):
            most = self.weigh(me, option, 1, most)
        return most

    def weigh(self, me: Fighter, option: AttackOption, count: i64, most: i64) -> i64:
        """Choose `option` if its worth beats `most`, and return the greater of the two."""
        worth = self.worth(me, option, count)
        if worth <= most:
            return most
        self.time, self.trade, self.dual = option.time, option.trade, option.dual
        return worth

    def worth(self, me: Fighter, option: AttackOption, count: i64) -> i64:
        """Estimate the worth of `count` attacks made this way."""
        bonus = self.bonus + option.to_hit
        chance = first = i64(10)
        if not self.cannot_miss:
            chance, first = tenths(self.guard - bonus), tenths(self.guard - bonus - self.edge)
        hits = 10 * (first + chance * (count - 1))  # in hundredths
        if hits == 0:
            return 0
        if self.parry != NO_PARRY:
            typical = bonus + (21 - first) // 2
            tried = at_most(100 * self.parries, hits)
            hits -= tried * tenths(typical - self.parry) // 10
        flat = option.aimed_damage if self.aimed else option.damage
        # The chance to hit matters to the share only through Critical Hits.
        if flat != self.flat or self.can_be_critical:
            self.flat, self.share = flat, self.share_of_a_kill(me, flat, first)
        return hits * self.share // 100

    def share_of_a_kill(self, me: Fighter, flat: i64, chance: i64) -> i64:
        """Estimate what one hit is worth, in thousandths of a foe brought down."""
        die, talents, health = self.strike.die, me.profile.talents, self.foe.health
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
