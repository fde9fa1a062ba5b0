"""How `smart` picks a foe and a weapon."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.grid import UNREACHABLE
from fracas.engine.modifiers import at_least
from fracas.engine.routes import route_to_melee
from fracas.games.martin.combat.attacks import may_prompt
from fracas.games.martin.combat.estimates import Estimate, joint_worth, threat
from fracas.games.martin.combat.mob import crowded
from fracas.games.martin.combat.movement import time_for
from fracas.games.martin.combat.numbers import HALF, QUARTER, WHOLE
from fracas.games.martin.combat.profile import BARE, Strike
from fracas.games.martin.combat.readying import PickUp
from fracas.games.martin.combat.state import Battle, Fighter

# Next turn's attacks count for this much action time beside this turn's.
NEXT_TURN: Final = HALF
# In a crowd, foes this much further off than the nearest are not weighed.
TOO_FAR: Final = 12
OUT_OF_REACH: Final = WHOLE + 1


class Plan:
    """Finds the foe and the strike that promise most, this turn and next."""

    def __init__(
        self, fight: Battle, me: Fighter, nearest: Fighter, stuck: bool, victim: Fighter | None
    ) -> None:
        self.victim = victim  # the only foe to weigh
        self.stuck = stuck  # so only what can be done from here counts
        self.estimate: Estimate | None = None
        self.score: i64 = 0
        self.nearest = nearest
        self.engaged = fight.adjacent(me, nearest)
        self.exposed = self.engaged and exposed(fight, me)
        self.pressed = me.squares_to(nearest) <= 2 * nearest.profile.speed + 1
        # In the middle of a run of attacks, only the weapon and the foes at hand are weighed.
        self.busy = me.slice != 0 and self.engaged
        self.weigh(fight, me, True)
        # An archer keeps its distance for as long as its shots can tell.
        if self.engaged or self.score == 0 or not _is_archer(me):
            self.weigh(fight, me, False)

    def is_blocked(self, fight: Battle, me: Fighter) -> bool:
        """Whether others are in the way of every step towards the chosen foe."""
        best = self.estimate
        if best is None or best.strike.range or fight.adjacent(me, best.foe):
            return False
        return not route_to_melee(fight.grid, fight.combatants, me, best.foe, 2 * me.profile.speed)

    def weigh(self, fight: Battle, me: Fighter, shots: bool) -> None:
        for index in range(i64(len(me.arms))):
            weapon = me.profile.weapons[index]
            strike = weapon.ranged if shots else weapon.melee
            if strike is None or (index == BARE and not _would_brawl(me)):
                continue
            delay = _time_to_wield(fight, me, index)
            if delay != OUT_OF_REACH and not (self.busy and delay and me.held):
                self.weigh_foes(fight, me, strike, delay)

    def weigh_foes(self, fight: Battle, me: Fighter, strike: Strike, delay: i64) -> None:
        furthest = me.squares_to(self.nearest) + (0 if self.busy else TOO_FAR)
        for foe in fight.fighters:
            other = me.opposes(foe) and not me.bloodwrath and me.squares_to(foe) <= furthest
            if not (foe is self.nearest or other if self.victim is None else foe is self.victim):
                continue
            if strike.range:
                time = self.shooting_time(fight, me, foe, strike, me.left - delay)
            else:
                time = self.melee_time(fight, me, foe, me.left - delay)
            if time <= 0:
                continue
            estimate = Estimate(fight, me, foe, strike)
            if strike.range == 0 and crowded(fight, me, foe):
                worth = joint_worth(fight, me, foe)
            else:
                worth = estimate.best(fight, me, WHOLE, 0)
            if (score := worth * time * threat(foe)) > self.score:
                self.estimate, self.score = estimate, score

    def melee_time(self, fight: Battle, me: Fighter, foe: Fighter, left: i64) -> i64:
        """The time left for blows once `foe` is reached, less something for the risk."""
        if fight.adjacent(me, foe):
            return at_least(1, left + NEXT_TURN)
        walk = fight.grid.steps(me.x, me.y, foe.x, foe.y) - 1
        if self.stuck or walk >= UNREACHABLE - 1 or foe.in_pit or me.in_pit:
            return 0
        time = at_least(QUARTER, left + NEXT_TURN - time_for(me, walk))
        time //= 1 + walk // (2 * me.profile.speed + 1)
        if self.engaged:
            time //= 4 if self.exposed else 2
        elif walk > me.squares_to(self.nearest):
            time //= 3  # running past the front rank invites prompt attacks, and a crowd
        return at_least(1, time)

    def shooting_time(
        self, fight: Battle, me: Fighter, foe: Fighter, strike: Strike, left: i64
    ) -> i64:
        time = left + (NEXT_TURN // 4 if self.pressed else NEXT_TURN)
        if not fight.grid.clear_shot(me.x, me.y, foe.x, foe.y):
            time = (time - HALF) // 2
        if self.exposed:
            time //= 3
        if strike.thrown:
            # One throw, however much time there is; and not of the last blade, if it can be used.
            reachable = fight.grid.steps(me.x, me.y, foe.x, foe.y) != UNREACHABLE
            if reachable and not foe.in_pit and strike.weapon == _only_melee_weapon(me):
                return 0
            time = WHOLE * time // (me.left + NEXT_TURN)
        return at_least(1, time)


def _is_archer(me: Fighter) -> bool:
    shot = me.weapon().ranged
    return shot is not None and not shot.thrown and me.held == me.profile.first


def _would_brawl(me: Fighter) -> bool:
    """Bare paws are very quick, but only a Brawler, or a beast with claws, prefers them."""
    paws = me.profile.unarmed
    if paws.talent.total > 0 or not paws.stuns or me.profile.first == BARE:
        return True
    for index in range(1, i64(len(me.arms))):
        if me.carries(index) and me.profile.weapons[index].melee is not None:
            return me.held == BARE and me.left < QUARTER
    return True


def _time_to_wield(fight: Battle, me: Fighter, weapon: i64) -> i64:
    if weapon == me.held or weapon == BARE:
        return 0
    if weapon == me.off_paw:
        return OUT_OF_REACH
    if me.carries(weapon):
        return QUARTER if me.held == BARE else HALF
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


def exposed(fight: Battle, me: Fighter) -> bool:
    """Whether any foe could take a prompt attack on `me`."""
    for foe in fight.fighters:
        if foe.side != me.side and may_prompt(foe) and fight.adjacent(foe, me):
            return True
    return False
