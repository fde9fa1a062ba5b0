"""How `smart` picks a foe and a weapon."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.modifiers import at_least
from fracas.engine.pathfinding import route_to_melee
from fracas.engine.walks import UNREACHABLE
from fracas.games.martin.combat.attacks import exposed
from fracas.games.martin.combat.mob import crowded
from fracas.games.martin.combat.movement import time_for
from fracas.games.martin.combat.numbers import HALF, QUARTER, WHOLE
from fracas.games.martin.combat.profile import BARE, Strike
from fracas.games.martin.combat.readying import PickUp
from fracas.games.martin.combat.rolls import hindrance
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.combat.tactics.basic import barricaded
from fracas.games.martin.combat.tactics.estimates import Estimate, joint_worth, threat
from fracas.games.martin.combat.tactics.special_estimates import on_hit_percent
from fracas.games.martin.combat.totals import flanked, skill_with

# Next turn's attacks count for this much action time beside this turn's.
NEXT_TURN: Final = HALF
# Foes this much further off than the nearest are not weighed; in a crowd, only the front rank is.
TOO_FAR: Final = 12
CROWD: Final = 16
MOST_OTHERS: Final = 5
DETOUR: Final = 3
OUT_OF_REACH: Final = WHOLE + 1


@mypyc_attr(acyclic=True, free_list_len=1)
class Plan:
    """A search for the foe and the strike that promise most, this turn and next."""

    def __init__(
        self, fight: Battle, me: Fighter, nearest: Fighter, stuck: bool, victim: Fighter | None
    ) -> None:
        self.stuck = stuck  # so only what can be done from here counts
        self.estimate: Estimate | None = None
        self.score: i64 = 0
        self.on_hit: i64 = 0  # the percent that it adds to the strike being weighed
        self.nearest = nearest
        self.victim = victim  # the only foe to weigh
        self.engaged = fight.adjacent(me, nearest)
        self.pressed = me.squares_to(nearest) <= 2 * nearest.speed() + 1
        # In the middle of a run of attacks, only the weapon and the foes at hand are weighed.
        self.busy = me.slice != 0 and self.engaged
        self.furthest: i64 = me.squares_to(nearest)
        if self.engaged:
            self.weigh_all(fight, me)
        if self.score == 0 and not self.busy:
            self.furthest += TOO_FAR if len(fight.fighters) <= CROWD else 1
            self.weigh_all(fight, me)

    def is_blocked(self, fight: Battle, me: Fighter) -> bool:
        """Return whether others are in the way of every step towards the chosen foe."""
        best = self.estimate
        if best is None or best.strike.range or fight.adjacent(me, best.foe):
            return False
        known = fight.known_pieces(me)
        route = route_to_melee(fight.grid, known, me, best.foe, 2 * me.speed())
        best.route = route
        return not route

    def goes_far_round(self, fight: Battle, me: Fighter) -> bool:
        """Return whether the route to the chosen foe is much longer than was estimated.

        This is never said of the nearest foe.
        """
        best = self.estimate
        if best is None or best.route is None or best.foe is self.nearest:
            return False
        return (
            i64(len(best.route))
            >= fight.grid.rough_steps(me.x, me.y, best.foe.x, best.foe.y) + DETOUR
        )

    def weigh_all(self, fight: Battle, me: Fighter) -> None:
        self.weigh(fight, me, True)
        # An archer keeps its distance for as long as its shots can tell.
        if (
            self.engaged
            or not _is_archer(me)
            or (self.score == 0 and not _can_hit_from_nearer(fight, me, self.nearest))
        ):
            self.weigh(fight, me, False)

    def weigh(self, fight: Battle, me: Fighter, shots: bool) -> None:
        for index in range(i64(len(me.arms))):
            if self.busy and me.held and index != me.held and index != BARE:
                continue
            weapon = me.profile.weapons[index]
            strike = weapon.ranged if shots else weapon.melee
            if strike is None or (index == BARE and not _would_brawl(me)):
                continue
            delay = _time_to_wield(fight, me, index)
            if delay != OUT_OF_REACH:
                self.weigh_foes(fight, me, strike, delay)

    def weigh_foes(self, fight: Battle, me: Fighter, strike: Strike, delay: i64) -> None:
        if me.is_affected():
            # It is judged on one foe, so that it picks the weapon but does not scatter the blows.
            self.on_hit = on_hit_percent(fight, me, self.nearest, strike)
        only = self.nearest if me.bloodwrath else self.victim
        if only is not None:
            self.weigh_foe(fight, me, only, strike, delay)
            return
        others: i64 = 0
        nearest, side = self.nearest, me.side
        for foe in fight.fighters:
            if foe is nearest:
                self.weigh_foe(fight, me, foe, strike, delay)
            elif (
                foe.side != side
                and not foe.down
                and others < MOST_OTHERS
                and me.squares_to(foe) <= self.furthest
                and fight.sees(me, foe)
            ):
                others += 1
                self.weigh_foe(fight, me, foe, strike, delay)

    def weigh_foe(
        self, fight: Battle, me: Fighter, foe: Fighter, strike: Strike, delay: i64
    ) -> None:
        if strike.range:
            time = self.shooting_time(fight, me, foe, strike, me.left - delay)
        else:
            time = self.melee_time(fight, me, foe, me.left - delay)
        if time <= 0:
            return
        joint = strike.range == 0 and crowded(fight, me, foe)
        estimate = None if joint else Estimate(fight, me, foe, strike)
        if estimate is None:
            worth = joint_worth(fight, me, foe)
        elif self.busy:
            worth = estimate.best(fight, me, at_least(me.left, me.slice), me.slice)
        else:
            worth = estimate.best(fight, me, WHOLE, 0)
        if worth == 0:
            return
        if self.on_hit:
            worth += worth * self.on_hit // 100
        score = worth * time * threat(foe)
        if strike.range and score and flanked(fight, me, foe):
            score *= 2  # a foe that two are at work on falls sooner
        elif delay and me.held != BARE and strike.range == 0 and me.weapon().ranged is None:
            score //= 2  # a change of blade may also cost it a grip, a parry or a prompt attack
        if score > self.score:
            self.estimate = Estimate(fight, me, foe, strike) if estimate is None else estimate
            self.estimate.joint, self.score = joint, score

    def melee_time(self, fight: Battle, me: Fighter, foe: Fighter, left: i64) -> i64:
        """Return the time left for blows once `foe` is reached, less something for the risk."""
        if fight.adjacent(me, foe):
            return at_least(1, left + NEXT_TURN)
        walk = fight.grid.rough_steps(me.x, me.y, foe.x, foe.y) - 1
        if self.stuck or walk >= UNREACHABLE - 1 or foe.in_pit or me.in_pit:
            return 0
        time = at_least(QUARTER, left + NEXT_TURN - time_for(me, walk))
        time //= 1 + walk // (2 * me.speed() + 1)
        if self.engaged:
            time //= 4 if exposed(fight, me) else 2
        elif walk > me.squares_to(self.nearest):
            time //= 3  # running past the front rank invites prompt attacks, and a crowd
        return at_least(1, time)

    def shooting_time(
        self, fight: Battle, me: Fighter, foe: Fighter, strike: Strike, left: i64
    ) -> i64:
        """Return the time left for shots at `foe`, less something for walls and danger."""
        time = left + (NEXT_TURN // 4 if self.pressed else NEXT_TURN)
        if not fight.clear_shot(me, foe):
            if barricaded(fight, me, foe):
                return 0
            time = (time - HALF) // 2
        if self.engaged and exposed(fight, me):
            time //= 3
        if strike.thrown:
            # One throw, however much time there is; and not of the last blade, if it can be used.
            reachable = fight.grid.rough_steps(me.x, me.y, foe.x, foe.y) != UNREACHABLE
            if reachable and not foe.in_pit and strike.weapon == _only_melee_weapon(me):
                return 0
            time = WHOLE * time // (me.left + NEXT_TURN)
        return at_least(1, time)


def _is_archer(me: Fighter) -> bool:
    shot = me.weapon().ranged
    return shot is not None and not shot.thrown and me.held == me.profile.first


def _can_hit_from_nearer(fight: Battle, me: Fighter, foe: Fighter) -> bool:
    """Return whether only the range spoils the shot, so `me` should keep its bow and walk."""
    shot = me.weapon().ranged
    if shot is None or me.squares_to(foe) <= shot.range or barricaded(fight, me, foe):
        return False
    estimate = Estimate(fight, me, foe, shot)
    estimate.bonus = skill_with(fight, me, shot).total + hindrance(fight, me)
    return estimate.best(fight, me, WHOLE, 0) > 0


def _would_brawl(me: Fighter) -> bool:
    """Return whether to consider fighting unarmed.

    Bare paws are very quick, but only a Brawler, or a beast with claws, prefers them.
    """
    paws = me.profile.unarmed
    if paws.talent.total > 0 or not paws.stuns or me.profile.first == BARE:
        return True
    for index in range(1, i64(len(me.arms))):
        if me.carries(index) and me.profile.weapons[index].melee is not None:
            return me.held == BARE and me.left < QUARTER
    return True


def _time_to_wield(fight: Battle, me: Fighter, weapon: i64) -> i64:
    if weapon == me.held or me.profile.weapons[weapon].natural:
        return 0
    if weapon == me.off_paw:
        return OUT_OF_REACH
    if me.carries(weapon):
        return QUARTER if me.weapon().natural else HALF
    if me.held == BARE and me.arms[weapon].dropped and not PickUp(weapon).refusal(fight, me):
        return HALF + QUARTER  # the extra is for the prompt attacks that it risks
    return OUT_OF_REACH


def _only_melee_weapon(me: Fighter) -> i64:
    only: i64 = BARE
    for index in range(1, i64(len(me.arms))):
        if me.carries(index) and me.profile.weapons[index].melee is not None:
            if only != BARE:
                return BARE
            only = index
    return only
