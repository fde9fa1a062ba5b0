"""Dodging a shot: a roll in place of Defense, paid for out of the next turn."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import Choice, Pool, yes_or_no
from fracas.engine.effects.sums import add_to_defense
from fracas.engine.headings import COMPASS, STAY, east, heading, south
from fracas.engine.modifiers import Sum
from fracas.games.martin.combat.health import knock_down
from fracas.games.martin.combat.numbers import QUARTER, WHOLE
from fracas.games.martin.combat.places import can_step, place
from fracas.games.martin.combat.rolls import d10, nimblest, score
from fracas.games.martin.combat.state import Battle, Fighter

DODGE: Final = yes_or_no("dodge")
WHICH_WAY: Final = Choice("dodge which way", COMPASS[:STAY] + COMPASS[STAY + 1 :])


def may_dodge(me: Fighter) -> bool:
    held_fast = me.prone or me.in_pit or me.grapple != 0
    return not held_fast and not me.surprised and me.owed + QUARTER <= WHOLE


def declare_dodge(fight: Battle, me: Fighter, shooter: Fighter) -> Sum | None:
    """Offer `me` a dodge before a shot is rolled. Return the roll that replaces Defense."""
    if not may_dodge(me) or not fight.confirm(
        me, DODGE, me.reaction_tactic().dodges(fight, me, shooter)
    ):
        return None
    me.owed += QUARTER
    fight.tell("dodges", me, shooter)
    roll = score(fight, me, nimblest(fight, me))
    add_to_defense(me, roll)
    return d10(fight, me, "dodge", roll)


def finish_dodge(fight: Battle, me: Fighter, shooter: Fighter, failed: bool) -> None:
    """Move `me` aside after the shot. If the dodge `failed`, it lands prone."""
    if me.helpless() or me.prone:  # the shot has stopped it where it stood
        if not me.prone:
            knock_down(fight, me)
        return
    aside = heading(me.y - shooter.y, shooter.x - me.x)
    option = fight.choose(me, WHICH_WAY, aside if aside < STAY else aside - 1)
    towards = option if option < STAY else option + 1
    leap = fight.roll(me, "dodging distance", Pool(1, fight.numbers.dodge_die), fight.sum())
    x, y = me.x, me.y
    paces: i64 = 0
    while paces < leap.total and can_step(fight, x, y, towards):
        x, y = x + east(towards), y + south(towards)
        paces += 1
    place(fight, me, x, y)
    fight.tell("dodged", me, None, "", paces, leap)
    if failed:
        knock_down(fight, me)
