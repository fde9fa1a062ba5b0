"""Weapons that lie about the field or on the fallen, and taking them up."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.games.questfrp.combat.distances import length
from fracas.games.questfrp.combat.hands import carries, good_arms, holds, take_in_hand
from fracas.games.questfrp.combat.movement import NO_GAIT, fastest_gait
from fracas.games.questfrp.combat.numbers import METRE
from fracas.games.questfrp.combat.profile import BARE, Weapon
from fracas.games.questfrp.combat.state import Battle, Fighter

REACH: Final = METRE  # so that the nearest whole metre will do
LAST_BIT: Final = 1 << 60


@mypyc_attr(acyclic=True)
class Find:
    """A weapon that a fighter could pick up, and where it is."""

    def __init__(self, owner: Fighter, theirs: Weapon, uses: list[Weapon], x: i64, y: i64) -> None:
        self.owner = owner
        self.theirs = theirs
        self.uses = uses  # with the finder's ratings
        self.x: i64 = x
        self.y: i64 = y

    def distance(self, me: Fighter) -> i64:
        return length(self.x - me.x, self.y - me.y)

    def in_reach(self, me: Fighter) -> bool:
        return self.distance(me) <= REACH


def whole_metres(place: i64) -> i64:
    return (place + METRE // 2) // METRE


def finds(fight: Battle, me: Fighter) -> list[Find]:
    """List all that `me` could pick up, near or far, including its friends' sheathed weapons."""
    found: list[Find] = []
    for owner in fight.fighters:
        if owner.gone or not (owner.lost or owner.down or owner.side == me.side):
            continue
        if not fight.sees(me, owner):
            continue
        for weapon in owner.profile.weapons:
            if not weapon.innate and weapon.twin >= weapon.index and owner.broken & weapon.bit == 0:
                if (find := _find(me, owner, weapon)) is not None:
                    found.append(find)
    return found


def _find(me: Fighter, owner: Fighter, weapon: Weapon) -> Find | None:
    uses = _uses(me, owner, weapon)
    if uses is None:
        return None
    if carries(owner, weapon):
        spare = owner is not me and owner.side == me.side and not holds(owner, weapon)
        return Find(owner, weapon, uses, owner.x, owner.y) if owner.down or spare else None
    if owner.at_feet & weapon.bit:
        return Find(owner, weapon, uses, owner.x, owner.y)
    strewn = owner.strewn
    for at in range(0, len(strewn), 3):
        if i64(strewn[at]) & weapon.bit:
            return Find(owner, weapon, uses, strewn[at + 1], strewn[at + 2])
    return None


def _uses(me: Fighter, owner: Fighter, weapon: Weapon) -> list[Weapon] | None:
    if owner is me:
        return (
            [weapon] if weapon.twin == weapon.index else [weapon, me.profile.weapons[weapon.twin]]
        )
    handling = me.profile.handling
    if handling is None or me.profile.weapons[-1].bit >= LAST_BIT:
        return None
    return handling.get(weapon.name)


def fetchable(fight: Battle, me: Fighter) -> list[Find]:
    """List the finds that `me` can get to and hold, and that no friend would miss."""
    found: list[Find] = []
    mobile = fastest_gait(fight, me, False) != NO_GAIT
    for find in finds(fight, me):
        spare = find.owner.down or not carries(find.owner, find.theirs)
        if spare and find.uses[0].hands <= good_arms(me) and (mobile or find.in_reach(me)):
            found.append(find)
    return found


def claim(me: Fighter, find: Find) -> Weapon:
    """Make a find one of `me`'s own weapons, lying at its feet, and return it."""
    owner, weapon = find.owner, find.theirs
    if holds(owner, weapon):
        take_in_hand(owner, owner.profile.weapons[BARE])
    owner.lost |= weapon.bit
    owner.at_feet &= ~weapon.bit
    owner.strewn = owner.strewn.copy()
    for at in range(0, len(owner.strewn), 3):
        owner.strewn[at] = i64(owner.strewn[at]) & ~weapon.bit
    if owner is not me:
        weapon = _add_to_profile(me, find.uses)
        me.loans = [int(weapon.bit), int(owner.id), int(find.theirs.bit), *me.loans]
        _take_traits(me, weapon.bit, owner, find.theirs.bit)
    me.lost |= weapon.bit
    me.at_feet |= weapon.bit
    return weapon


def _add_to_profile(me: Fighter, uses: list[Weapon]) -> Weapon:
    weapons = me.profile.weapons.copy()
    first, bit = len(weapons), weapons[-1].bit << 1
    last = first + len(uses) - 1
    for at, use in enumerate(uses):
        weapons.append(replace(use, index=first + at, twin=last - at, bit=bit))
    me.profile = replace(me.profile, weapons=weapons, listed=[*me.profile.listed, last])
    me._expected_damage = []
    return weapons[first]


def _take_traits(me: Fighter, bit: i64, owner: Fighter, their_bit: i64) -> None:
    """Give `me` what a weapon carries, with no more uses than its owner has left.

    The owner's copy does nothing while the weapon is out of its hands.
    """
    for traits in owner.carried_traits:
        if traits.slot != their_bit:
            continue
        me.set_traits([*me.carried_traits, replace(traits, slot=bit)])
        for special in traits.specials + traits.on_hit:
            name = special.name
            me.specials_used = _with_the_higher(me.specials_used, owner.specials_used, name)
            me.specials_ready_at = _with_the_higher(
                me.specials_ready_at, owner.specials_ready_at, name
            )


def _with_the_higher(mine: dict[str, int], theirs: dict[str, int], name: str) -> dict[str, int]:
    return mine | {name: theirs[name]} if theirs.get(name, 0) > mine.get(name, 0) else mine


def mark_broken(fight: Battle, me: Fighter, bit: i64) -> None:
    """Mark a weapon as broken, for `me` and for whoever it goes back to after the fight."""
    me.broken |= bit
    loans = me.loans
    for at in range(0, len(loans), 3):
        if i64(loans[at]) == bit:
            mark_broken(fight, fight.fighters[loans[at + 1]], loans[at + 2])
