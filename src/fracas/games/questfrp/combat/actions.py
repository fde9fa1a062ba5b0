"""The actions that a fighter can take. It goes on deciding until it moves, waits or is busy."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.events import NOBODY
from fracas.games.questfrp.combat import hands, movement
from fracas.games.questfrp.combat.attacks import attack, farthest, in_range
from fracas.games.questfrp.combat.blows import has_blow, reschedule, runs_on_blows, spend_blow
from fracas.games.questfrp.combat.charts import passes
from fracas.games.questfrp.combat.delays import notice_change
from fracas.games.questfrp.combat.distances import distance, in_metres, length, travel_time
from fracas.games.questfrp.combat.dropped_weapons import Find, claim, whole_metres
from fracas.games.questfrp.combat.numbers import ANYWHERE, BLOW, HEAD, LOCATIONS, METRE, SHIELD_ARM
from fracas.games.questfrp.combat.profile import HANDHELD, THROWN, Weapon
from fracas.games.questfrp.combat.stalemate import check_stalemate
from fracas.games.questfrp.combat.state import Battle, Decision, Fighter


def _subphases(count: i64) -> str:
    return "no time" if count == 0 else "1 subphase" if count == 1 else f"{count} subphases"


def cost_in_words(cost: i64) -> str:
    """Say what a special takes: a Blow, or subphases."""
    return "a Blow" if cost == BLOW else _subphases(cost)


@mypyc_attr(acyclic=True, free_list_len=1)
class Attack(Decision):
    """An attack. With a sheathed weapon, it is a Quick Draw."""

    def __init__(self, target: Fighter, weapon: Weapon) -> None:
        self.target = target
        self.weapon = weapon

    def duration(self, fight: Battle, me: Fighter) -> str:
        if runs_on_blows(self.weapon):
            return "a Blow"
        return f"{_subphases(self.weapon.reload)} to reload"

    def carries_on(self, me: Fighter) -> bool:
        return self.target.id == me.target and hands.holds(me, self.weapon)

    def refusal(self, fight: Battle, me: Fighter) -> str:
        weapon, foe = self.weapon, self.target
        if foe.dead:
            return f"{foe.name} is dead"
        if not hands.holds(me, weapon) and not hands.can_quick_draw(me, weapon):
            return f"the {weapon.name} is not in hand"
        if not hands.has_hands_for(me, weapon):
            return f"{me.name} has no hand free for the {weapon.name}"
        if me.drawing() or (me.reloading() and hands.holds(me, weapon)):
            ready = me.drawn_at if me.drawing() else me.loaded_at
            return f"the {weapon.name} will not be ready until subphase {ready}"
        if not in_range(fight, me, foe, weapon):
            reach = (
                f", and its range is {in_metres(farthest(fight, weapon))}" if weapon.range else ""
            )
            return f"{foe.name} is {in_metres(distance(me, foe))} away{reach}"
        if runs_on_blows(weapon) and not has_blow(fight, me):
            return f"{me.name}'s next Blow is at subphase {me.due}"
        return ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        weapon, foe = self.weapon, self.target
        quick = not hands.holds(me, weapon)
        if runs_on_blows(weapon) and has_blow(fight, me):
            spend_blow(fight, me)
        if quick:
            hands.quick_draw(fight, me, weapon)
        elif me.wielded != weapon.index or me.drawing():
            hands.take_in_hand(me, weapon)
            reschedule(fight, me)
        me.target = NOBODY if foe.down else foe.id
        attack(fight, me, foe, weapon, quick)
        if weapon.kind == THROWN and not weapon.innate:
            hands.record_on_ground(me, weapon.bit, foe.x, foe.y)
            hands.let_go(fight, me, False)
            check_stalemate(fight)
        elif weapon.shots:
            hands.fire(fight, me, weapon)
        elif weapon.kind == HANDHELD and me.wielded == weapon.index and not has_blow(fight, me):
            # Toe to toe, there is nothing more to decide before the next Blow.
            if me.leg is None and foe.leg is None and not foe.down:
                me.called = False


@mypyc_attr(acyclic=True)
class Move(Decision):
    """A move towards a fighter, stopping `short` of it, or else to the point `x`, `y`.

    With `subphases`, the mover decides again after that long, even if it has not arrived.
    """

    def __init__(self, target: Fighter | None, gait: i64, dodging: bool, short: i64) -> None:
        self.target = target
        self.gait: i64 = gait
        self.dodging = dodging
        self.short: i64 = short
        self.x: i64 = 0
        self.y: i64 = 0
        self.subphases: i64 = 0

    def _span(self, me: Fighter) -> i64:
        other = self.target
        if other is None:
            return length(self.x - me.x, self.y - me.y)
        return distance(me, other) - self.short

    def duration(self, fight: Battle, me: Fighter) -> str:
        pace = movement.speed(me, fight.numbers.gaits[self.gait])
        return _subphases(travel_time(self._span(me), pace))

    def has_ground_to_cover(self, me: Fighter) -> bool:
        other = self.target
        return self._span(me) > 0 or (
            other is not None and other.leg is not None and not self.short
        )

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if not self.has_ground_to_cover(me):
            return f"{me.name} is there already"
        return movement.gait_refusal(me, fight.numbers.gaits[self.gait], self.dodging)

    def perform(self, fight: Battle, me: Fighter) -> None:
        other = self.target
        me.gait, me.dodging = self.gait, self.dodging
        if other is None:
            movement.head_for(fight, me, self.x, self.y)
        elif not fight.sees(me, other):  # the GM has sent it there, but it cannot follow
            movement.head_towards(fight, me, other, self.short)
            other = None
        else:
            movement.chase(fight, me, other, self.short)
            if me.opposes(other):
                me.target = other.id
        if fight.log is not None and me.leg is not None:
            manner = fight.numbers.gaits[me.gait].name + (", Dodging" if me.dodging else "")
            following = other is not None and other.leg is not None and me.beside(other)
            fight.tell(
                "follows" if following else "moves", me, other, manner, me.leg.ends - fight.time
            )
        if me.at_feet:
            hands.leave_behind(me)
            check_stalemate(fight)
        _stop_deciding(fight, me, self.subphases)


@mypyc_attr(acyclic=True)
class GoTo(Move):
    """A move to the whole metre nearest to a weapon that could be picked up."""

    def __init__(self, find: Find, gait: i64) -> None:
        super().__init__(None, gait, False, 0)
        self.find = find
        self.x = whole_metres(find.x) * METRE
        self.y = whole_metres(find.y) * METRE


def _stop_deciding(fight: Battle, me: Fighter, subphases: i64) -> None:
    me.called = False
    if subphases:
        me.waits_until = fight.time + subphases


@mypyc_attr(acyclic=True)
class Wait(Decision):
    """Carrying on with what is under way, until something happens or `subphases` have passed."""

    def __init__(self, subphases: i64) -> None:
        self.subphases: i64 = subphases

    def carries_on(self, me: Fighter) -> bool:
        return True

    def perform(self, fight: Battle, me: Fighter) -> None:
        _stop_deciding(fight, me, self.subphases)


CARRY_ON: Final = Wait(0)


class Halt(Decision):
    def refusal(self, fight: Battle, me: Fighter) -> str:
        return f"{me.name} is not moving" if me.leg is None else ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        movement.halt(fight, me)
        fight.tell("halts", me)
        notice_change(fight, me)


class Draw(Decision):
    """Drawing a weapon. The one in hand is dropped, unless time is taken to `stow` it."""

    def __init__(self, weapon: Weapon, stow: bool) -> None:
        self.weapon = weapon
        self.stow = stow

    def duration(self, fight: Battle, me: Fighter) -> str:
        return _subphases(hands.draw_time(fight, me, self.weapon, self.stow))

    def refusal(self, fight: Battle, me: Fighter) -> str:
        weapon = self.weapon
        if hands.holds(me, weapon):
            return f"the {weapon.name} is in hand already"
        if not hands.within_reach(me, weapon):
            return f"the {weapon.name} is {'broken' if me.broken & weapon.bit else 'not at hand'}"
        if not hands.has_hands_for(me, weapon):
            return f"{me.name} has too few hands free for the {weapon.name}"
        return ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        time = hands.draw_time(fight, me, self.weapon, self.stow)
        deed = "turns to" if not time else "draws" if hands.carries(me, self.weapon) else "picks up"
        if not self.stow:
            hands.let_go(fight, me, True)
        elif not me.weapon().innate:
            fight.tell("stows", me, None, me.weapon().name)
        hands.take_in_hand(me, self.weapon)
        me.held = False
        fight.tell(deed, me, None, self.weapon.name, time)
        if time:
            me.drawn_at = fight.time + time
        else:
            hands.load_if_empty(fight, me)
        reschedule(fight, me)
        notice_change(fight, me)


class PickUp(Decision):
    def __init__(self, find: Find, stow: bool) -> None:
        self.find = find
        self.stow = stow

    def duration(self, fight: Battle, me: Fighter) -> str:
        time = self.find.uses[0].equip + fight.numbers.pick_up_subphases
        return _subphases(time + hands.stow_time(me, self.stow))

    def refusal(self, fight: Battle, me: Fighter) -> str:
        find = self.find
        if not find.in_reach(me):
            x, y = int(whole_metres(find.x)), int(whole_metres(find.y))
            across, down = "west" if x < 0 else "east", "north" if y < 0 else "south"
            where = f"{abs(x)} metres {across} and {abs(y)} {down}"
            return f"the {find.theirs.name} is {in_metres(find.distance(me))} away, at {where}"
        if not hands.has_hands_for(me, find.uses[0]):
            return f"{me.name} has too few hands free for the {find.theirs.name}"
        return ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        Draw(claim(me, self.find), self.stow).perform(fight, me)


class ReadyShield(Decision):
    def duration(self, fight: Battle, me: Fighter) -> str:
        return _subphases(me.profile.shield_equip)

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if hands.has_shield_up(me):
            return f"the {me.profile.shield} is off the back already"
        if not me.can_use(SHIELD_ARM) or me.weapon().hands >= hands.good_arms(me):
            return f"{me.name} has no arm free for the {me.profile.shield}"
        return ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.shield_on = False
        me.shielded_at = fight.time + me.profile.shield_equip
        fight.tell("readies", me, None, me.profile.shield, me.profile.shield_equip)


class SlingShield(Decision):
    def refusal(self, fight: Battle, me: Fighter) -> str:
        return "" if hands.has_shield_up(me) else f"the {me.profile.shield} is slung already"

    def perform(self, fight: Battle, me: Fighter) -> None:
        hands.sling_shield(me)
        fight.tell("slings", me, None, me.profile.shield)


def covered(locations: i64) -> list[str]:
    """List the names in a set of locations."""
    return [LOCATIONS[at] for at in range(ANYWHERE) if locations & (1 << at)]


class Cover(Decision):
    """Declaring what the shield guards against missiles, besides the shield arm."""

    def __init__(self, locations: i64) -> None:
        self.locations: i64 = locations & ~(1 << SHIELD_ARM)

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if len(covered(self.locations)) > me.profile.shield_locations:
            most = me.profile.shield_locations
            return f"the {me.profile.shield} covers the shield arm and at most {most} more"
        sprinting = me.leg is not None and fight.numbers.gaits[me.gait].sprinting
        if sprinting and self.locations & (1 << HEAD):
            return "sprinting is unsafe with a shield over the head"
        return ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.cover = self.locations
        fight.tell("covers", me, None, ", ".join(covered(me.cover | 1 << SHIELD_ARM)))


class Acrobatics(Decision):
    def refusal(self, fight: Battle, me: Fighter) -> str:
        if not me.profile.acrobatics_dr:
            return f"{me.name} has too little Acrobatics"
        if me.tried_acrobatics:
            return "there is one try in a combat"
        return "there are no acrobatics on a useless leg" if movement.lame(me) else ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.tried_acrobatics = True
        if passes(fight, me, "Acrobatics", 0):
            me.acrobatic = True
            fight.tell("acrobatic", me, None, "", me.profile.acrobatics_dr)
