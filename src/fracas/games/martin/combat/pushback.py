"""Pushback, and whatever the pushed runs into."""

from mypy_extensions import i64

from fracas.engine.headings import east, heading, south
from fracas.engine.pathfinding import occupant
from fracas.engine.sight import reveal
from fracas.games.martin.combat.health import PRONE, hurt_by_dice, knock_down, shrugs_off
from fracas.games.martin.combat.places import place
from fracas.games.martin.combat.rolls import passes, power_margin
from fracas.games.martin.combat.state import Battle, Fighter, Targeted
from fracas.games.martin.combat.targets import footing_refusal, melee_refusal


class Pushback(Targeted):
    def refusal(self, fight: Battle, me: Fighter) -> str:
        return footing_refusal(me) or melee_refusal(fight, me, self.target)

    def perform(self, fight: Battle, me: Fighter) -> None:
        reveal(fight, me)
        reveal(fight, self.target)
        lead = power_margin(fight, me, self.target, "pushback")
        if lead > 0:
            _push(fight, me, self.target, lead * fight.numbers.push_paces)


def _push(fight: Battle, me: Fighter, foe: Fighter, paces: i64) -> None:
    grid, numbers = fight.grid, fight.numbers
    back = heading(foe.x - me.x, foe.y - me.y)
    for gone in range(paces):
        x, y = foe.x + east(back), foe.y + south(back)
        terrain = grid.terrain(x, y)
        if terrain.wall or terrain.obstacle or grid.divided(foe.x, foe.y, x, y):
            fight.tell("pushed into object" if gone else "shoved into object", foe, me, "", gone)
            hurt_by_dice(fight, foe, me, "collision", 1, numbers.collision_die)
            return
        if terrain.drop:
            fight.tell("pushed to edge" if gone else "shoved to edge", foe, me, "", gone)
            _over_the_edge(fight, me, foe, x, y)
            return
        other = occupant(fight.pieces, x, y)
        if other is not None and other is not foe:
            reveal(fight, other)
            fight.tell("pushed into beast" if gone else "shoved into beast", foe, other, "", gone)
            _collide(fight, me, foe, fight.fighters[other.id])
            return
        place(fight, foe, x, y)
    fight.tell("pushed", foe, me, "", paces)
    if foe.prone:
        return
    if foe.helpless() or not passes(fight, foe, "Acrobatics", numbers.footing_target):
        knock_down(fight, foe)


def _collide(fight: Battle, me: Fighter, foe: Fighter, other: Fighter) -> None:
    foe.prone = foe.prone or not shrugs_off(fight, foe, PRONE)
    other.prone = other.prone or not shrugs_off(fight, other, PRONE)
    if other.profile.quills:
        fight.tell("quills", foe, other)
        hurt_by_dice(fight, foe, me, "quills", 1, other.profile.quills)


def _over_the_edge(fight: Battle, me: Fighter, foe: Fighter, x: i64, y: i64) -> None:
    numbers = fight.numbers
    foe.prone = foe.prone or not shrugs_off(fight, foe, PRONE)
    if not foe.helpless() and passes(fight, foe, "Athletics (climbing)", numbers.ledge_target):
        fight.tell("catches edge", foe)
        return
    feet = fight.grid.terrain(x, y).drop
    place(fight, foe, x, y)
    fight.tell("plunges", foe, me, "", feet)
    if feet >= numbers.falling_step:
        hurt_by_dice(fight, foe, me, "fall", feet // numbers.falling_step, numbers.falling_die)
