"""The ways in which `smart` may declare an attack, with the rules' sums for each.

They depend only on the fighter and on what it holds, so each list is worked out once.
"""

from mypy_extensions import i64

from fracas.engine.modifiers import at_least
from fracas.games.martin.combat.numbers import WHOLE
from fracas.games.martin.combat.profile import Strike
from fracas.games.martin.combat.quick_attacks import basic_time, can_dual, declared
from fracas.games.martin.combat.state import Battle, Blow, Fighter
from fracas.games.martin.combat.tactic_cache import AttackOption, CachedOptions
from fracas.games.martin.combat.targets import mighty_tiers
from fracas.games.martin.combat.totals import add_manner, damage_bonus


def timed_options(fight: Battle, me: Fighter, strike: Strike) -> list[AttackOption]:
    """List the options for an attack in `me`'s own turn, the longest first."""
    arms = i64(len(me.arms))
    key = ((strike.weapon * arms + me.held) * arms + me.off_paw) * 4 + me.paws
    key = key * 8 + 4 * i64(strike.range != 0) + 2 * i64(me.shield_ready) + i64(me.bloodwrath)
    key = key * 2 + i64(me.grapple != 0)
    for known in me._attack_options:
        if known.key == key:
            return known.options
    me._attack_options.append(CachedOptions(key, _list_timed(fight, me, strike)))
    return me._attack_options[-1].options


def _list_timed(fight: Battle, me: Fighter, strike: Strike) -> list[AttackOption]:
    shortest = length = basic_time(me, strike)
    if strike.quick and fight.numbers.shortest_attack < length:
        shortest = fight.numbers.shortest_attack
    two_weapons = can_dual(me, strike)
    trained = two_weapons and me.profile.talents.dual_trained
    options: list[AttackOption] = []
    if two_weapons and not trained:
        options += _with_each_trade(fight, me, Blow(strike, WHOLE, 0, True, False))
    while length >= shortest:
        options += _with_each_trade(fight, me, Blow(strike, length, 0, trained, False))
        length //= 2
    for at in range(len(options) - 2, -1, -1):
        options[at].most_to_hit = at_least(options[at].to_hit, options[at + 1].most_to_hit)
    return options


def single_options(
    fight: Battle, me: Fighter, strike: Strike, charging: bool
) -> list[AttackOption]:
    """List the options for a charge, or else for a prompt attack."""
    dual = me.profile.talents.dual_trained and can_dual(me, strike)
    return _with_each_trade(fight, me, Blow(strike, 0, 0, dual, charging))


def _with_each_trade(fight: Battle, me: Fighter, blow: Blow) -> list[AttackOption]:
    options: list[AttackOption] = []
    for trade in range(mighty_tiers(fight, me, blow.strike) + 1):
        blow.trade = trade
        options.append(
            AttackOption(
                blow.time,
                trade,
                blow.dual,
                declared(me, blow.strike, blow.time),
                add_manner(fight, me, blow, fight.sum()).total,
                damage_bonus(fight, me, blow, False).total,
                damage_bonus(fight, me, blow, True).total if blow.strike.range else i64(0),
            )
        )
    return options
