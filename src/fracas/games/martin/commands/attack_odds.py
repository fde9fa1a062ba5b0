"""Sets up each attack that one fighter has on another, for working out its odds."""

from collections.abc import Callable, Iterator

from fracas.engine.headings import STAY, east, south
from fracas.gamekit.types import Trial
from fracas.games.martin.combat.attacks import attack
from fracas.games.martin.combat.candidates import blows
from fracas.games.martin.combat.numbers import QUARTER, WHOLE, fraction
from fracas.games.martin.combat.places import place, room_behind
from fracas.games.martin.combat.profile import BARE, Strike
from fracas.games.martin.combat.quick_attacks import basic_time, once_a_turn
from fracas.games.martin.combat.state import Battle, Blow
from fracas.games.martin.commands.offers import blow_name
from fracas.games.martin.referee import wielding


def trials(start: Battle, attacker: int, target: int) -> list[Trial]:
    """List the attacks.

    Shots are from where the attacker stands, and blows from beside the target.
    """
    found: dict[object, Trial] = {}
    me = start.fighters[attacker]
    for index in [*range(1, len(me.arms)), BARE]:
        weapon = me.profile.weapons[index]
        for strike in filter(None, (weapon.melee, weapon.ranged) if me.carries(index) else ()):
            for trial in _with_strike(start, attacker, target, strike):
                # Two javelins are one attack, but two that differ by an upgrade are not.
                alike = (strike.to_hit.total, strike.die, strike.damage.total, strike.speed)
                found.setdefault((trial.name, *alike), trial)
    return list(found.values())


def _with_strike(start: Battle, attacker: int, target: int, strike: Strike) -> Iterator[Trial]:
    fight, me = wielding(start, attacker, strike.weapon)
    foe = fight.fighters[target]
    for one in fight.fighters:
        one.prompts = 0
    if strike.range:
        if not fight.clear_shot(me, foe):
            return
    elif not fight.adjacent(me, foe):
        # Any free square beside the target gives the same odds.
        if (towards := room_behind(fight, foe, me)) == STAY:
            return
        place(fight, me, foe.x + east(towards), foe.y + south(towards))

    def performing(blow: Blow, aimed: bool = False) -> Callable[[Battle], None]:
        def perform(copy: Battle) -> None:
            if aimed:
                copy.fighters[attacker].aim_at = target
            attack(copy, copy.fighters[attacker], copy.fighters[target], blow)

        return perform

    def repeats(time: int) -> int:
        if not strike.thrown:
            return WHOLE // time
        # Each throw after the first needs another like it to be drawn.
        weapons, name = me.profile.weapons, me.profile.weapons[strike.weapon].name
        carried = sum(one.name == name and me.carries(at) for at, one in enumerate(weapons))
        return min(carried, (WHOLE + QUARTER) // (time + QUARTER))

    for blow in blows(fight, me, strike):
        name = blow_name(me, blow)
        times = 1 if once_a_turn(fight.numbers, blow.time) else repeats(blow.time)
        yield Trial(name, fight, performing(blow), fraction(blow.time), times)
        if blow.time != basic_time(me, strike):
            continue
        if strike.range:
            time = blow.time + QUARTER
            aimed = performing(blow, True)
            yield Trial(f"{name}, aimed", fight, aimed, fraction(time), repeats(time))
        elif strike is me.melee_strike():
            charge = Blow(strike, 0, blow.trade, blow.dual, True)
            yield Trial(f"{name}, charging", fight, performing(charge), fraction(WHOLE))
