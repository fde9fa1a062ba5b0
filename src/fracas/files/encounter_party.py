"""Works out which side of an encounter is the party, and which hero a member is."""

from collections.abc import Iterable
from typing import Any

from fracas.common.names import match

# A side with one of these names is the party, unless the encounter says otherwise.
PARTY_NAMES = ("Party", "The Party", "Heroes", "The Heroes", "Players", "PCs")


def party_sides(written: dict[str, Any], heroes: Iterable[str] = ()) -> list[str]:
    """List the sides that could be the party, likeliest first, given an `Encounter.written`.

    The party is the side that the file names as such; or one with a name such as Heroes; or one
    that has these heroes. With no heroes yet, there is also no doubt if just one side has
    characters, and that side has no enemies and is not wholly hidden.
    """
    sides: dict[str, list[dict[str, Any]]] = written["sides"]
    if named := match(str(written.get("party", "")), sides):
        return [named]
    names = list(heroes)
    with_characters = [side for side in sides if any("character" in one for one in sides[side])]
    with_heroes = [
        side for side in with_characters if any(hero_of_member(one, names) for one in sides[side])
    ]
    with_party_name = [side for side in sides if match(side, PARTY_NAMES)]
    if (
        obvious := [side for side in with_party_name if side in with_heroes]
        or with_party_name
        or with_heroes
    ):
        return obvious
    if len(with_characters) != 1:
        return with_characters or [*sides][:1]
    members = sides[with_characters[0]]
    only_characters = all("character" in one for one in members)
    if only_characters and not names and not all(one.get("hidden") for one in members):
        return with_characters
    return [*with_characters, *(side for side in sides if side not in with_characters)]


def hero_of_member(member: dict[str, Any], heroes: Iterable[str]) -> str | None:
    """Return the hero that a member refers to, by its own name or its character's, or None."""
    if (character := member.get("character")) is None:
        return None
    own = character.get(match("name", character)) if isinstance(character, dict) else character
    names = list(heroes)
    return match(str(member.get("name") or ""), names) or match(str(own), names)


def member_name(member: dict[str, Any]) -> str:
    """Return the name of a member, given its data from `Encounter.written`."""
    who = member.get("character") or member.get("enemy")
    written = (
        {key.lower(): it for key, it in who.items()} if isinstance(who, dict) else {"name": who}
    )
    return str(member.get("name") or written.get("name") or written.get("like") or "Enemy")
