"""Grappling: the grab, the pin, the throw, and each round's struggle."""

from typing import Final

from fracas.engine.answers import yes_or_no
from fracas.engine.effects.sums import add_to_attack
from fracas.engine.events import NOBODY
from fracas.engine.headings import east, south
from fracas.engine.modifiers import Sum
from fracas.engine.sight import reveal
from fracas.games.martin.combat.attacks import FROM_THE_GROUND, roll_to_hit, survives_opening
from fracas.games.martin.combat.health import PRONE, shrugs_off
from fracas.games.martin.combat.holds import grapplers, join, release, together
from fracas.games.martin.combat.places import place, room_behind
from fracas.games.martin.combat.profile import BARE
from fracas.games.martin.combat.rolls import d10, power_margin
from fracas.games.martin.combat.state import Battle, Fighter, Targeted
from fracas.games.martin.combat.targets import melee_refusal
from fracas.games.martin.combat.totals import flanked

KEEP_HOLD: Final = yes_or_no("keep the grapple")


def grapple_bonus(fight: Battle, me: Fighter) -> Sum:
    total = fight.sum()
    total.include(me.profile.grapple)
    add_to_attack(me, BARE, total)
    if me.prone:
        total.add("prone", fight.numbers.prone_melee)
    return total


class Grapple(Targeted):
    def refusal(self, fight: Battle, me: Fighter) -> str:
        if me.grapple:
            return f"{me.name} is in a grapple already"
        if self.target.helpless():
            return f"{self.target.name} is helpless already"
        return melee_refusal(fight, me, self.target)

    def perform(self, fight: Battle, me: Fighter) -> None:
        foe = self.target
        fight.tell("tries grapple", me, foe)
        if me.prone and not survives_opening(fight, me, FROM_THE_GROUND):
            return
        roll = grapple_bonus(fight, me)
        if flanked(fight, me, foe):
            roll.add("flanking", fight.numbers.flanking)
        caught = roll_to_hit(fight, me, foe, me.profile.unarmed, "grab", roll, None)
        if caught is not None and not caught.helpless() and fight.adjacent(me, caught):
            join(fight, me, caught)
            fight.tell("grapples", me, caught)


class Wrestle(Targeted):
    """An action on a foe in the same grapple."""

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if not together(me, self.target):
            return f"{me.name} is not in a grapple with {self.target.name}"
        return melee_refusal(fight, me, self.target)


class Pin(Wrestle):
    def refusal(self, fight: Battle, me: Fighter) -> str:
        if self.target.pinned_by != NOBODY:
            return f"{self.target.name} is pinned already"
        return super().refusal(fight, me)

    def perform(self, fight: Battle, me: Fighter) -> None:
        foe = self.target
        reveal(fight, me)
        reveal(fight, foe)
        if power_margin(fight, me, foe, "pin") > 0 and not foe.helpless():
            join(fight, me, foe)
            foe.pinned_by = me.id
            _loosen_pins(fight, foe)
            fight.tell("pins", me, foe)


class Throw(Wrestle):
    def perform(self, fight: Battle, me: Fighter) -> None:
        foe = self.target
        reveal(fight, me)
        reveal(fight, foe)
        if power_margin(fight, me, foe, "throw") > 0:
            release(fight, foe)
            if not foe.in_pit:
                away = room_behind(fight, foe, me)
                place(fight, foe, foe.x + east(away), foe.y + south(away))
            fight.tell("thrown", foe, me)
            foe.prone = foe.prone or not shrugs_off(fight, foe, PRONE)


def _loosen_pins(fight: Battle, me: Fighter) -> None:
    for other in fight.fighters:
        if other.pinned_by == me.id:
            other.pinned_by = NOBODY


def struggle(fight: Battle) -> None:
    """Roll for everyone in each grapple as a round starts. The winner says whether it lasts."""
    settled: set[int] = set()
    for one in fight.fighters:
        if one.grapple and one.grapple not in settled:
            settled.add(one.grapple)
            _struggle(fight, grapplers(fight, one))


def _struggle(fight: Battle, tangle: list[Fighter]) -> None:
    winner, best = tangle[0], -(1 << 40)
    for me in tangle:
        reveal(fight, me)
        roll = grapple_bonus(fight, me)
        roll.add("aid", me.aid)
        me.aid = 0
        d10(fight, me, "grapple", roll)
        fight.tell("struggles", me, None, "", roll.total, roll)
        if roll.total > best or (roll.total == best and me.grabbed):
            winner, best = me, roll.total
    if fight.confirm(winner, KEEP_HOLD, winner.reaction_tactic().keeps_grapple(fight, winner)):
        winner.pinned_by = NOBODY
        fight.tell("grapple lasts", winner)
    else:
        for me in tangle:
            release(fight, me)
        fight.tell("grapple ends", winner)
