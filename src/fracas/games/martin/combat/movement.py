"""Moving, charging, lying down, getting up and climbing out."""

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Action
from fracas.engine.events import NOBODY
from fracas.engine.fog import until_sighting
from fracas.engine.headings import STAY, east, south
from fracas.engine.pathfinding import (
    clearance,
    hidden_in_the_way,
    is_walkable_route,
    occupant,
    route_short_of,
    straight_run,
)
from fracas.engine.sight import run_into
from fracas.games.martin.combat.attacks import attack, offer_prompt, survives_opening
from fracas.games.martin.combat.initiative import interrupt, triggered_by_step
from fracas.games.martin.combat.mob import charge_refusal
from fracas.games.martin.combat.numbers import EIGHTH, HALF, QUARTER, WHOLE, fraction
from fracas.games.martin.combat.places import find_room, place, room_behind
from fracas.games.martin.combat.quick_attacks import can_dual
from fracas.games.martin.combat.rolls import nimblest, passes
from fracas.games.martin.combat.state import Battle, Blow, Fighter, Targeted
from fracas.games.martin.combat.targets import footing_refusal, target_refusal


def paces_for(me: Fighter, time: i64) -> i64:
    """Return how far one move can go in this much time, within the turn's limit."""
    speed = me.speed()
    if time >= WHOLE:
        paces = 2 * speed
    elif time >= HALF:
        paces = speed
    elif time >= QUARTER and speed >= 2:
        paces = speed // 2
    else:
        paces = 1 if time >= EIGHTH else 0
    ceiling = 2 * speed - me.paces
    return paces if paces < ceiling else ceiling


def time_for(me: Fighter, paces: i64) -> i64:
    """Return the smallest fraction of an action that covers a move."""
    speed = me.speed()
    if paces <= 1:
        return EIGHTH
    return QUARTER if paces <= speed // 2 else HALF if paces <= speed else WHOLE


def walk(fight: Battle, me: Fighter, route: list[int], charging: bool) -> bool:
    """Move pace by pace, and return whether `me` arrived. Foes whose reach it leaves may strike."""
    provoking = charging or fight.numbers.leaving_provokes
    unthreatened = clearance(fight.pieces, me) - 1
    moved = False
    for towards in route:
        x, y = me.x + east(towards), me.y + south(towards)
        if charging and not _clears_obstacle(fight, me, x, y):
            return False
        if provoking and unthreatened <= 0 and not _survives_leaving(fight, me, x, y):
            return False
        if moved:
            me.x, me.y = x, y
        else:
            place(fight, me, x, y)
            moved = True
        me.paces += 1
        unthreatened -= 1
    return True


def leaves_reach(fight: Battle, me: Fighter, foe: Fighter, x: i64, y: i64) -> bool:
    return (
        foe.side != me.side
        and fight.adjacent(foe, me)
        and not fight.grid.adjacent(foe.x, foe.y, x, y)
    )


def _survives_leaving(fight: Battle, me: Fighter, x: i64, y: i64) -> bool:
    """Provoke those whose reach `me` leaves, and return whether it is still on its feet."""
    prone = me.prone
    for foe in fight.fighters:
        if leaves_reach(fight, me, foe, x, y):
            offer_prompt(fight, foe, me, "is moving out of reach")
    if me.down:
        return False
    if me.stunned == 0 and me.prone == prone:
        return True
    find_room(fight, me)
    fight.tell("stopped", me)
    return False


def _clears_obstacle(fight: Battle, me: Fighter, x: i64, y: i64) -> bool:
    if not fight.grid.terrain(x, y).obstacle:
        return True
    if passes(fight, me, nimblest(fight, me), fight.numbers.obstacle_target):
        return True
    fight.tell("charge stopped", me)
    return False


@mypyc_attr(acyclic=True, free_list_len=1)
class Move(Action):
    def __init__(self, route: list[int]) -> None:
        self.route = route

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return time_for(me, len(self.route))

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if not self.route:
            return f"{me.name} is there already"
        ceiling = 2 * me.speed()
        if me.paces + len(self.route) > ceiling:
            return f"{me.name} can move at most {ceiling} paces in a turn"
        if reason := footing_refusal(me):
            return reason
        clear = is_walkable_route(fight.grid, fight.known_pieces(me), me, self.route)
        return "" if clear else "the way is blocked"

    def perform(self, fight: Battle, me: Fighter) -> None:
        route = until_sighting(fight, me, self.route) if fight.fog else self.route
        hidden = (
            hidden_in_the_way(fight.pieces, me, route) if fight.anyone_may_be_unseen() else None
        )
        if hidden is not None:
            route = route_short_of(fight.pieces, me, route, hidden)
        waiting: list[Fighter] | None = None
        if fight.any_prepared:
            route, waiting = _as_far_as_a_trigger(fight, me, route)
        if route is not self.route:
            me.left += self.cost(fight, me) - time_for(me, len(route))
        if not walk(fight, me, route, False):
            return
        if fight.log is not None and route:
            time = time_for(me, len(route))
            fight.tell(
                "moves", me, None, "a whole" if time == WHOLE else fraction(time), len(route)
            )
        if waiting:
            interrupt(fight, me, waiting)
        elif hidden is not None:
            run_into(fight, me, hidden)


@mypyc_attr(acyclic=True)
class CloseOn(Move):
    """A move as far towards `foe` as the turn allows."""

    def __init__(self, route: list[int], foe: Fighter) -> None:
        super().__init__(route)
        self.foe = foe


def _as_far_as_a_trigger(
    fight: Battle, me: Fighter, route: list[int]
) -> tuple[list[int], list[Fighter]]:
    """Cut a route at the first free square beside anyone prepared for that.

    Return the route, and those who were prepared.
    """
    x, y = me.x, me.y
    for paces, towards in enumerate(route):
        x, y = x + east(towards), y + south(towards)
        waiting = triggered_by_step(fight, me, x, y)
        if waiting and occupant(fight.pieces, x, y) is None:
            return route[: paces + 1], waiting
    return route, []


def charge_line(fight: Battle, me: Fighter, target: Fighter) -> list[int] | None:
    """Return the straight run up to `target`, or None if it is blocked.

    A wall, a drop or anyone in view blocks it.
    """
    if target.in_pit:
        return None
    return straight_run(fight.grid, fight.known_pieces(me), me, target)


class Charge(Targeted):
    def __init__(self, target: Fighter, trade: i64) -> None:
        super().__init__(target)
        self.trade: i64 = trade

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return WHOLE

    def refusal(self, fight: Battle, me: Fighter) -> str:
        target = self.target
        run = me.squares_to(target) - 1
        if run < 1:
            return f"{target.name} is too close for a charge"
        if run > 2 * me.speed():
            return f"a charge covers at most {2 * me.speed()} paces"
        if charge_line(fight, me, target) is None:
            return f"there is no clear, straight line to {target.name}"
        return (
            footing_refusal(me)
            or target_refusal(fight, me, target)
            or charge_refusal(fight, me, target)
        )

    def perform(self, fight: Battle, me: Fighter) -> None:
        route = charge_line(fight, me, self.target) or []
        me.charged = True
        fight.tell("charges", me, self.target, "", len(route))
        if (hidden := hidden_in_the_way(fight.pieces, me, route)) is not None:
            route = route_short_of(fight.pieces, me, route, hidden)
        x, y = me.x, me.y
        for towards in route:
            x, y = x + east(towards), y + south(towards)
        waiting = triggered_by_step(fight, me, x, y)
        if not walk(fight, me, route, True):
            return
        fight.tell("arrives", me)
        if hidden is not None:
            run_into(fight, me, hidden)
            interrupt(fight, me, waiting)
            return
        me.charging = self.target.id
        me.charge_trade = self.trade
        if not interrupt(fight, me, waiting):
            finish_charge(fight, me)


def finish_charge(fight: Battle, me: Fighter) -> None:
    """Strike the blow that ends a charge. Somebody prepared for it may have acted first."""
    target = fight.fighters[me.charging]
    me.charging = NOBODY
    if fight.adjacent(me, target) and target.health and not me.grapple and not me.helpless():
        strike = me.melee_strike()
        dual = me.profile.talents.dual_trained and can_dual(me, strike)
        attack(fight, me, target, Blow(strike, 0, me.charge_trade, dual, True))


class LieDown(Action):
    def cost(self, fight: Battle, me: Fighter) -> i64:
        return EIGHTH

    def refusal(self, fight: Battle, me: Fighter) -> str:
        return f"{me.name} is prone already" if me.prone else ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.prone = True
        fight.tell("lies down", me)


class Rise(Action):
    def __init__(self, nimbly: bool) -> None:
        self.nimbly = nimbly

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return HALF if self.nimbly else WHOLE

    def refusal(self, fight: Battle, me: Fighter) -> str:
        return "" if me.prone else f"{me.name} is not prone"

    def perform(self, fight: Battle, me: Fighter) -> None:
        if not (self.nimbly and passes(fight, me, "Acrobatics", fight.numbers.rising_target)):
            if self.nimbly:
                # Having failed, it needs the other half of the whole action after all.
                if me.left < HALF:
                    fight.tell("stays down", me)
                    return
                me.left -= HALF
            if not survives_opening(fight, me, "starts to get up"):
                return
        me.prone = False
        fight.tell("rises", me)


class ClimbOut(Action):
    def cost(self, fight: Battle, me: Fighter) -> i64:
        return WHOLE

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if not me.in_pit:
            return f"{me.name} is not down a drop"
        if me.grapple:
            return footing_refusal(me)
        return "there is no room at the top" if room_behind(fight, me, me) == STAY else ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        towards = room_behind(fight, me, me)
        if passes(fight, me, "Athletics (climbing)", fight.numbers.ledge_target):
            x, y = me.x + east(towards), me.y + south(towards)
            waiting = triggered_by_step(fight, me, x, y)
            place(fight, me, x, y)
            me.prone = False
            fight.tell("climbs out", me)
            interrupt(fight, me, waiting)
