"""Sets up each attack that one fighter has on another, for working out its odds."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from fracas.engine.effects.definitions import Special
from fracas.engine.effects.specials import resolve, specials_of
from fracas.engine.headings import STAY, east, heading, south
from fracas.engine.pathfinding import room_beside
from fracas.gamekit.types import Trial
from fracas.games.nezdriodel.combat.attacks import attack
from fracas.games.nezdriodel.combat.hands import can_grip_in_two, usual_grip
from fracas.games.nezdriodel.combat.numbers import COSTS, FULL, HALF, SQUARE
from fracas.games.nezdriodel.combat.profile import UNARMED, Weapon
from fracas.games.nezdriodel.combat.state import Battle
from fracas.games.nezdriodel.combat.strikes import in_reach
from fracas.games.nezdriodel.referee import wielding


def trials(start: Battle, attacker: int, target: int) -> list[Trial]:
    """List the attacks, from where the attacker stands or, if too far, from beside the target."""
    me = start.fighters[attacker]
    found: dict[str, Trial] = {}
    for index in [*range(1, len(me.profile.weapons)), UNARMED]:
        for trial in _with_weapon(start, attacker, target, index):
            found.setdefault(trial.name, trial)
    for special in specials_of(me):
        fight, _ = wielding(start, attacker, UNARMED)
        reach = special.cone or special.range or special.radius
        if special.damage is not None and _put_in_reach(fight, attacker, target, reach):
            perform = partial(_work, attacker, target, special)
            twice = special.cost == HALF and special.uses != 1 and not special.recharge
            found[special.name] = Trial(
                special.name, fight, perform, COSTS[special.cost], 1 + twice
            )
    return list(found.values())


def _with_weapon(start: Battle, attacker: int, target: int, index: int) -> Iterator[Trial]:
    fight, me = wielding(start, attacker, index)
    weapon = me.profile.weapons[index]
    if not me.intact(weapon) or not _put_in_reach(fight, attacker, target, weapon.range):
        return
    # The dice of others in a cone change nothing for the target, and would multiply the paths.
    for one in fight.fighters:
        one.down = one.down or one.id not in (attacker, target)
    name = weapon.name
    if len(weapon.damage) > 1:
        name += f", at {me.squares_to(fight.fighters[target]) * SQUARE} feet"
    repeats: int | Fraction = 2 if weapon.light and me.profile.double_strike else 1
    if weapon.reload:
        # An attack fills a turn, so even a Half Action's reload takes the next one.
        repeats = Fraction(1, 2)
    usual = usual_grip(me, weapon)
    yield Trial(
        name, fight, partial(_attack, attacker, target, weapon, usual), COSTS[FULL], repeats
    )
    if can_grip_in_two(me, weapon):
        other = partial(_attack, attacker, target, weapon, not usual)
        yield Trial(
            f"{name}, in {'one hand' if usual else 'two hands'}", fight, other, COSTS[FULL], repeats
        )


def _put_in_reach(fight: Battle, attacker: int, target: int, reach: int) -> bool:
    """Move the attacker beside the target if need be, and return whether it is then in reach."""
    me, foe = fight.fighters[attacker], fight.fighters[target]
    if not in_reach(fight, me.x, me.y, foe, reach):
        towards = room_beside(fight.grid, fight.pieces, foe, heading(me.x - foe.x, me.y - foe.y))
        if towards == STAY:
            return False
        me.x, me.y = foe.x + east(towards), foe.y + south(towards)
    return in_reach(fight, me.x, me.y, foe, reach)


def _attack(attacker: int, target: int, weapon: Weapon, two_hands: bool, fight: Battle) -> None:
    attack(fight, fight.fighters[attacker], fight.fighters[target], weapon, two_hands)


def _work(attacker: int, target: int, special: Special, fight: Battle) -> None:
    resolve(fight, fight.fighters[attacker], special, [fight.fighters[target]])
