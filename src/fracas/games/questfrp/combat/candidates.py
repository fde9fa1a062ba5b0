"""Lists the actions that a fighter might take now, whether or not the rules allow them."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.effects.specials import special_candidates
from fracas.games.questfrp.combat.actions import (
    Acrobatics,
    Attack,
    Cover,
    Draw,
    GoTo,
    Halt,
    Move,
    PickUp,
    ReadyShield,
    SlingShield,
    Wait,
)
from fracas.games.questfrp.combat.distances import distance
from fracas.games.questfrp.combat.dropped_weapons import Find, finds
from fracas.games.questfrp.combat.hands import can_quick_draw, carries, holds
from fracas.games.questfrp.combat.movement import NO_GAIT, fastest_gait
from fracas.games.questfrp.combat.numbers import LOCATIONS, METRE, SECOND
from fracas.games.questfrp.combat.profile import BARE
from fracas.games.questfrp.combat.state import Battle, Fighter

# The usual things to cover with a shield, as sets of locations.
COVERS: Final = [
    sum(1 << LOCATIONS.index(place) for place in places)
    for places in (["chest", "abdomen", "groin"], ["head", "chest", "abdomen"])
]


def candidates(fight: Battle, me: Fighter, only: int | None) -> list[Action]:
    """List `me`'s actions. With `only`, leave out those aimed at any other foe."""
    found: list[Action] = []
    for foe in fight.fighters:
        if fight.sees_foe(me, foe) and (only is None or only == foe.id):
            found += _against(fight, me, foe)
    found += special_candidates(fight, me, only)
    found += _draws(me)
    found += _pick_ups(fight, me)
    if me.profile.shield:
        found += [ReadyShield(), SlingShield()]
        found += [Cover(locations) for locations in COVERS]
    if "Acrobatics" in me.profile.skills:
        found.append(Acrobatics())
    found += [Halt(), Wait(0), Wait(SECOND)]
    return found


def _against(fight: Battle, me: Fighter, foe: Fighter) -> list[Action]:
    """List the attacks on `foe`, and the moves up to it or into a held weapon's short range."""
    found: list[Action] = []
    ranges: set[int] = set()
    for weapon in me.profile.weapons:
        if holds(me, weapon) or can_quick_draw(me, weapon):
            found.append(Attack(foe, weapon))
        if holds(me, weapon) and 0 < weapon.range < distance(me, foe):
            ranges.add(weapon.range)
    for dodging in (False, True):
        gait = _usual_gait(fight, me, dodging)
        found.append(Move(foe, gait, dodging, 0))
        found += [Move(foe, gait, dodging, span // METRE * METRE) for span in sorted(ranges)]
    return found


def _usual_gait(fight: Battle, me: Fighter, dodging: bool) -> i64:
    """Return the fastest gait allowed. If none is, return the slowest, which will be refused."""
    gait = fastest_gait(fight, me, dodging)
    return i64(len(fight.numbers.gaits)) - 1 if gait == NO_GAIT else gait


def _draws(me: Fighter) -> list[Action]:
    """List the changes to another of `me`'s own weapons, one of each name."""
    found: list[Action] = []
    held = me.weapon()
    named = {held.name}
    for weapon in me.profile.weapons:
        if weapon.name not in named and carries(me, weapon):
            named.add(weapon.name)
            found.append(Draw(weapon, False))
            if not held.innate and weapon.index != BARE:
                found.append(Draw(weapon, True))
    return found


def _pick_ups(fight: Battle, me: Fighter) -> list[Action]:
    """List the picking up of each weapon in reach, and the move to each that lies further off."""
    found: list[Action] = []
    lying = finds(fight, me)
    for find in lying:
        owner = find.owner
        # Whoever is armed has little use for the others', and they would crowd the list.
        if owner is not me and me.wielded != BARE:
            continue
        if find.in_reach(me):
            found.append(PickUp(_first_like(find, lying, me), False))
        elif owner.down or not carries(owner, find.theirs):
            found.append(GoTo(find, _usual_gait(fight, me, False)))
    return found


def _first_like(find: Find, lying: list[Find], me: Fighter) -> Find:
    """Return the first weapon in reach with this name and owner, which a command would take."""
    for other in lying:
        alike = other.owner is find.owner and other.theirs.name == find.theirs.name
        if alike and other.in_reach(me):
            return other
    return find
