"""One attack from start to finish, and what each weapon quality adds to it."""

from mypy_extensions import i64

from fracas.engine.answers import Pool
from fracas.engine.effects.grid_rules import in_cone
from fracas.engine.effects.specials import after_hit
from fracas.engine.effects.sums import add_to_attack, add_to_damage, add_to_defense, roll_amount
from fracas.engine.events import HIT
from fracas.engine.modifiers import Amount, Bonus, Sum
from fracas.engine.sight import reveal
from fracas.games.nezdriodel.combat.advantage_log import tell_why
from fracas.games.nezdriodel.combat.conditions import (
    FUMBLING,
    IMPALED,
    PRONE,
    STUNNED,
    TANGLED,
    impose,
)
from fracas.games.nezdriodel.combat.hands import defense, fights_close, own_defense
from fracas.games.nezdriodel.combat.health import hurt
from fracas.games.nezdriodel.combat.numbers import SQUARE
from fracas.games.nezdriodel.combat.profile import Weapon
from fracas.games.nezdriodel.combat.rolls import (
    ADVANTAGE,
    BLUNDER,
    PLAIN,
    TRIUMPH,
    d20,
    d20_for,
    reaches,
    roll_dice,
    second_die,
    sum_of,
)
from fracas.games.nezdriodel.combat.state import Battle, Fighter


def to_hit(fight: Battle, me: Fighter, bonus: Bonus, slot: i64) -> Sum:
    """Add up an attack's modifiers. `slot` is its weapon's, or NO_SLOT."""
    total = sum_of(fight, bonus)
    add_to_attack(me, slot, total)
    if me.stunned():
        total.add(STUNNED, fight.numbers.stun_penalty)
    return total


def total_to_hit(fight: Battle, me: Fighter, bonus: Bonus, slot: i64) -> i64:
    """Return the total of `to_hit`. It makes no sum for one with nothing to add, as most have."""
    if me.has_effects() or me.stunned():
        return to_hit(fight, me, bonus, slot).total
    return bonus.total


def has_advantage(fight: Battle, foe: Fighter, ranged: bool) -> bool:
    return foe.fumbled or foe.impaled or (foe.prone and not ranged and fight.numbers.prone_matters)


def has_disadvantage(fight: Battle, me: Fighter, foe: Fighter, shot: bool, squares: i64) -> bool:
    if foe.defending or (me.prone and fight.numbers.prone_matters):
        return True
    too_close = shot and squares * SQUARE <= fight.numbers.point_blank_feet
    return too_close and not me.profile.point_blank_shot and fights_close(foe)


def in_spread(fight: Battle, x: i64, y: i64, aim: Fighter, reach: i64, one: Fighter) -> bool:
    """Return whether a weapon with Spread, fired from `x`, `y` at `aim`, catches `one`."""
    return not one.down and in_cone(fight.grid, x, y, aim.x, aim.y, reach, one)


def damage_at(fight: Battle, weapon: Weapon, squares: i64) -> Amount:
    """Return a weapon's damage at this distance. With Impact, it depends on the range band."""
    feet = squares * SQUARE
    if len(weapon.damage) == 1 or feet <= fight.numbers.point_blank_feet:
        return weapon.damage[0]
    return weapon.damage[1 if feet <= fight.numbers.close_feet else 2]


def attack(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, two_hands: bool) -> None:
    reveal(fight, me)
    if weapon.reload:
        me.unloaded |= weapon.bit
    if weapon.spread:
        natural = _fire_cone(fight, me, foe, weapon, two_hands).natural
    else:
        pool = d20_against(fight, me, foe, weapon.range != 0, me.squares_to(foe))
        roll = attack_roll(fight, me, pool, weapon.to_hit, weapon.slot)
        natural = roll.natural
        if hits(fight, me, foe, weapon.name, roll):
            _land(fight, me, foe, weapon, two_hands, natural == TRIUMPH)
    if natural == BLUNDER:
        impose(fight, me, FUMBLING, 0)
        if weapon.volatile:
            _backfire(fight, me, weapon)


def d20_against(fight: Battle, me: Fighter, foe: Fighter, shot: bool, squares: i64) -> Pool:
    """Return the dice for an attack on this one target, and log the reason for them."""
    helped = has_advantage(fight, foe, shot)
    hindered = has_disadvantage(fight, me, foe, shot, squares)
    if fight.log is not None:
        tell_why(fight, me, foe, helped, hindered)
    return d20_for(helped, hindered)


def _fire_cone(fight: Battle, me: Fighter, aim: Fighter, weapon: Weapon, two_hands: bool) -> Sum:
    """Make one roll against all in the cone, each with its own Advantage or Disadvantage.

    Return the roll against `aim`.
    """
    caught = [one for one in fight.fighters if in_spread(fight, me.x, me.y, aim, weapon.range, one)]
    for one in caught:
        reveal(fight, one)
    shot = weapon.range != 0
    aimed = d20_against(fight, me, aim, shot, me.squares_to(aim))
    pools = [
        aimed if one is aim else d20_against(fight, me, one, shot, me.squares_to(one))
        for one in caught
    ]
    if all(pool is aimed for pool in pools):
        roll = d20(fight, me, "attack", aimed, to_hit(fight, me, weapon.to_hit, weapon.slot))
        _strike_all(fight, me, caught, weapon, two_hands, roll)
        return roll
    plain: list[Fighter] = []
    helped: list[Fighter] = []
    hindered: list[Fighter] = []
    for at, pool in enumerate(pools):
        (plain if pool is PLAIN else helped if pool is ADVANTAGE else hindered).append(caught[at])
    # The first d20 settles it for those with neither Advantage nor Disadvantage.
    first = d20(fight, me, "attack", PLAIN, to_hit(fight, me, weapon.to_hit, weapon.slot))
    _strike_all(fight, me, plain, weapon, two_hands, first)
    higher, lower = second_die(fight, me, first)
    _strike_all(fight, me, helped, weapon, two_hands, higher)
    _strike_all(fight, me, hindered, weapon, two_hands, lower)
    return first if aimed is PLAIN else higher if aimed is ADVANTAGE else lower


def _strike_all(
    fight: Battle, me: Fighter, targets: list[Fighter], weapon: Weapon, two_hands: bool, roll: Sum
) -> None:
    if targets:
        _tell_natural(fight, me, roll)
    for one in targets:
        if hits(fight, me, one, weapon.name, roll):
            _land(fight, me, one, weapon, two_hands, roll.natural == TRIUMPH)


def attack_roll(fight: Battle, me: Fighter, pool: Pool, bonus: Bonus, slot: i64) -> Sum:
    roll = d20(fight, me, "attack", pool, to_hit(fight, me, bonus, slot))
    _tell_natural(fight, me, roll)
    return roll


def _tell_natural(fight: Battle, me: Fighter, roll: Sum) -> None:
    if roll.natural == TRIUMPH or roll.natural == BLUNDER:
        fight.tell("triumph" if roll.natural == TRIUMPH else "blunder", me)


def hits(fight: Battle, me: Fighter, foe: Fighter, name: str, roll: Sum) -> bool:
    """Compare an attack roll with `foe`'s Defense, log the result, and return whether it hits."""
    hit = fight.succeeds(me, reaches(fight, roll.natural, roll.total, defense(foe)))
    if hit and foe.hidden and me.side != foe.side:
        reveal(fight, foe)
    if fight.log is not None:
        shown = fight.sum()
        shown.add("Defense", own_defense(foe))
        add_to_defense(foe, shown)
        fight.tell(HIT if hit else "miss", me, foe, name, 0, roll, shown)
    return hit


def roll_damage(fight: Battle, me: Fighter, amount: Amount, triumph: bool) -> Sum:
    if not triumph:
        return roll_amount(fight, me, "damage", amount)
    damage = fight.sum()
    damage.add("highest roll", amount.dice.highest())
    damage.include(amount.bonus)
    return damage


def wound(fight: Battle, me: Fighter, foe: Fighter, damage: Sum, triumph: bool) -> None:
    if damage.total < fight.numbers.least_damage:
        damage.add("least damage", fight.numbers.least_damage - damage.total)
    hurt(fight, foe, me, damage)
    if triumph and not foe.prone:
        impose(fight, foe, PRONE, 0)


def _land(
    fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, two_hands: bool, triumph: bool
) -> None:
    """Deal the damage of a hit, and all that comes with it."""
    damage = roll_damage(fight, me, damage_at(fight, weapon, me.squares_to(foe)), triumph)
    if two_hands:
        damage.add("two hands", fight.numbers.two_hands_damage)
    add_to_damage(fight, me, foe, weapon.slot, damage, triumph)
    wound(fight, me, foe, damage, triumph)
    if triumph and not foe.down:
        _triumph_with(fight, me, foe, weapon)
    after_hit(fight, me, foe, weapon.slot, weapon.range == 0)


def _triumph_with(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> None:
    """Impose the conditions that a weapon's qualities add to a Triumph."""
    numbers = fight.numbers
    if weapon.stun and numbers.stun_rounds:
        impose(fight, foe, STUNNED, numbers.stun_rounds)
    if weapon.tangle:
        impose(
            fight, foe, TANGLED, roll_dice(fight, me, "rounds Tangled", 1, numbers.tangle_die).total
        )
    if weapon.impale:
        impose(fight, foe, IMPALED, 0)


def _backfire(fight: Battle, me: Fighter, weapon: Weapon) -> None:
    numbers = fight.numbers
    me.backfired |= weapon.bit
    me.ready &= ~weapon.bit
    fight.tell("backfires", me, None, weapon.name)
    blast = roll_dice(fight, me, "backfire", numbers.backfire_dice, numbers.backfire_die)
    for one in fight.fighters:
        near = me.squares_to(one) * SQUARE <= numbers.backfire_feet
        if near and not one.down and fight.grid.open_line(me.x, me.y, one.x, one.y):
            reveal(fight, one)
            hurt(fight, one, me, blast)
