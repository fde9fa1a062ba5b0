"""Initiative: rolling it, and changing one's place in it by delaying or preparing."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.answers import yes_or_no
from fracas.engine.events import NOBODY
from fracas.engine.modifiers import at_least
from fracas.engine.skirmish import BEGUN, DONE, Piece, sort_by_initiative
from fracas.games.martin.combat.numbers import D10, FREE, HALF
from fracas.games.martin.combat.rolls import d10, reaction
from fracas.games.martin.combat.state import Battle, Fighter

# The triggers that the rules can see for themselves. Any other text is the GM's to call.
ATTACKS: Final = "attacks"
MOVES: Final = "moves"
ARRIVES: Final = "comes adjacent"
LOSES_TIES: Final = -(1 << 30)
ACT_NOW: Final = yes_or_no("act as prepared")


def roll_reaction(fight: Battle, me: Fighter) -> None:
    roll = d10(fight, me, "initiative", reaction(fight, me))
    me.initiative = roll.total
    fight.tell("initiative", me, None, "", roll.total, roll)


def roll_initiative(fight: Battle) -> None:
    for me in fight.fighters:
        me.tiebreak = me.profile.reaction.total
        if me.is_affected():
            me.tiebreak += me.effect_totals().initiative
        if me.unseen_by and me.unseen_by >> fight.party & 1:
            me.tiebreak = LOSES_TIES - me.id  # a roll-off would give it away
        if not me.gone:
            roll_reaction(fight, me)
    order = fight.pieces.copy()
    _rank(fight, order, 0, len(order))
    fight.reorder([me.id for me in order])


def _rank(fight: Battle, order: list[Piece], start: i64, end: i64) -> None:
    """Sort part of the order, highest first. Those who are still tied roll off."""
    sort_by_initiative(order, start, end)
    while start < end:
        tied = start + 1
        while tied < end and not order[start].ahead_of(order[tied]):
            tied += 1
        if tied - start > 1:
            for index in range(start, tied):
                one = order[index]
                one.tiebreak = fight.roll(one, "initiative tie", D10, fight.sum()).total
                fight.tell("roll-off", one, None, "", one.tiebreak)
            _rank(fight, order, start, tied)
        start = tied


class Delay(Action):
    def __init__(self, count: i64) -> None:
        self.count: i64 = count

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return FREE

    def refusal(self, fight: Battle, me: Fighter) -> str:
        return "" if self.count < me.initiative else f"the count must be below {me.initiative}"

    def perform(self, fight: Battle, me: Fighter) -> None:
        fight.move_to_count(me, self.count)
        fight.acting = NOBODY
        fight.tell("delays", me, None, "", self.count)


class Prepare(Action):
    """Keeps the rest of the turn until the trigger fires, or the next turn comes."""

    def __init__(self, trigger: str, target: Fighter | None) -> None:
        self.trigger = trigger
        self.target = target  # None watches every foe

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return FREE

    def refusal(self, fight: Battle, me: Fighter) -> str:
        return "" if self.trigger else "a prepared action needs a trigger"

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.trigger = self.trigger
        me.watched = NOBODY if self.target is None else self.target.id
        me.turn = DONE
        fight.any_prepared = True
        seen = self.trigger in (ATTACKS, MOVES, ARRIVES)
        kind = "prepares" if not seen else "watches foes" if self.target is None else "watches"
        fight.tell(kind, me, self.target, self.trigger)


def _watches(fight: Battle, me: Fighter, actor: Fighter, trigger: str) -> bool:
    if me.trigger != trigger or me.helpless() or me.pinned_by != NOBODY:
        return False
    if not fight.sees(me, actor):
        return False
    return me.side != actor.side if me.watched == NOBODY else me.watched == actor.id


def sets_off(fight: Battle, actor: Fighter, trigger: str) -> bool:
    """Hand the turn to the first who prepared for this trigger and still wants to act.

    Return whether anyone took it.
    """
    if not _anyone_prepared(fight, trigger):
        return False
    watching = [me for me in _in_order(fight) if _watches(fight, me, actor, trigger)]
    return interrupt(fight, actor, watching)


def triggered_by_step(fight: Battle, actor: Fighter, x: i64, y: i64) -> list[Fighter]:
    """List those whose trigger fires if `actor` moves from where it is to this square."""
    if not _anyone_prepared(fight, ARRIVES):
        return []
    return [
        me
        for me in _in_order(fight)
        if _watches(fight, me, actor, ARRIVES)
        and not me.in_pit
        and not fight.adjacent(me, actor)
        and fight.grid.adjacent(me.x, me.y, x, y)
    ]


def _anyone_prepared(fight: Battle, trigger: str) -> bool:
    if fight.any_prepared:
        for one in fight.fighters:
            if len(one.trigger) and one.trigger == trigger:
                return True
    return False


def _in_order(fight: Battle) -> list[Fighter]:
    return [fight.fighters[id] for id in fight.order]


def interrupt(fight: Battle, actor: Fighter, prepared: list[Fighter]) -> bool:
    """Offer the turn to each of `prepared` in order, and return whether one took it."""
    for me in prepared:
        if me.helpless():
            continue
        # In a new round it would take the place of a whole turn, so a small remainder is declined.
        if fight.confirm(me, ACT_NOW, me.turn == DONE or me.left >= HALF):
            start_prepared_turn(fight, me, actor)
            return True
        me.trigger = ""
    return False


def start_prepared_turn(fight: Battle, me: Fighter, before: Fighter | None) -> None:
    """Start `me`'s prepared turn now. It keeps this place in the order from here on."""
    order = fight.order
    if before is not None:
        order = [other for other in order if other != me.id]
        order.insert(order.index(before.id), me.id)
        me.initiative = before.initiative
    fight.reorder(order)
    if me.turn != DONE:  # it is this round's turn
        me.left = at_least(0, me.left - me.owed)
        me.owed = me.slice = me.paces = 0
        me.charged = False
    me.trigger = ""
    me.turn = BEGUN
    fight.acting = me.id
    fight.tell("springs", me, before, "", me.initiative)
