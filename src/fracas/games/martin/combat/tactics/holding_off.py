"""When `smart` does better not to close with a foe."""

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.headings import DIRECTIONS, east, south
from fracas.engine.skirmish import BEGUN
from fracas.engine.temperaments import PATIENCE
from fracas.games.martin.combat.mob import surrounds
from fracas.games.martin.combat.movement import Move, paces_for
from fracas.games.martin.combat.numbers import HALF, WHOLE
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.combat.strikes import Aid
from fracas.games.martin.combat.tactics.basic import approach
from fracas.games.martin.combat.tactics.estimates import Estimate, joint_worth
from fracas.games.martin.combat.turns import EndTurn, refusal


def lies_in_wait(fight: Battle, me: Fighter, foe: Fighter) -> bool:
    """Return whether to prepare for `foe`'s attack, which keeps `me`'s whole turn for blows.

    That pays when `me` would spend most of the turn walking, and `foe` can be expected to come.
    The outnumbered have no reason to, so a larger side presses on.
    """
    if me.left != WHOLE or me.tactic.reckless or fight.rounds() > PATIENCE:
        return False
    if foe.weapon().ranged is not None or foe.trigger or foe.surprised or foe.unaware:
        return False
    walk = fight.grid.rough_steps(me.x, me.y, foe.x, foe.y) - 1
    if not me.speed() < walk <= 2 * foe.speed() or not fight.sees(foe, me):
        return False
    lead: i64 = 0
    for other in fight.fighters:
        if fight.sees_foe(me, other):
            if other.turn == BEGUN:
                return False  # this is the turn that it prepared
            lead -= 1
        elif other.side == me.side and not other.down:
            lead += 1
    return lead <= 0


def would_crowd_out(fight: Battle, me: Fighter, foe: Fighter) -> bool:
    """Return whether a joint attack on `foe` would do less than the single ones it replaces."""
    singly: i64 = 0
    beside: i64 = 0
    could_join: i64 = 1
    for friend in fight.fighters:
        if friend is me or friend.side != me.side or friend.helpless():
            continue
        if surrounds(fight, friend, me.side, foe):
            beside += 1
            if beside < fight.numbers.least_attackers:
                estimate = Estimate(fight, friend, foe, friend.melee_strike())
                singly += estimate.best(fight, friend, WHOLE, 0)
        if friend.squares_to(foe) <= 2 * friend.speed() and could_join < len(DIRECTIONS):
            could_join += 1
    return singly > could_join * joint_worth(fight, me, foe)


def stand_back(fight: Battle, me: Fighter, foe: Fighter) -> Action | None:
    """Keep a pace from `foe`, and aid those beside it. Return None if `me` cannot get clear."""
    if fight.adjacent(me, foe):
        for towards in DIRECTIONS:
            clear = not fight.grid.adjacent(
                me.x + east(towards), me.y + south(towards), foe.x, foe.y
            )
            if clear and not refusal(fight, me, step := Move([towards])):
                return step
        return None
    spare, paces = fight.grid.rough_steps(me.x, me.y, foe.x, foe.y) - 2, paces_for(me, me.left)
    if spare > 0:
        return approach(fight, me, foe, me.melee_strike(), spare if spare < paces else paces)
    for friend in fight.fighters:
        if (
            me.left >= HALF
            and fight.adjacent(me, friend)
            and surrounds(fight, friend, me.side, foe)
        ):
            return Aid(friend)
    return EndTurn()
