"""Links from an encounter's members to the campaign's heroes and enemies.

People and files use names. A stored encounter or draft also has each member's id, so that it
follows a rename, and its undoing. `linked` adds the ids; `resolved` trades them for present names.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from fracas.campaign.state import Draft, World
from fracas.common.names import match
from fracas.files.encounter_party import hero_of_member

Data = dict[str, Any]
LINK = "link"  # a member's key for an id, and the name that went with it


def names_in(world: World) -> tuple[dict[str, str], dict[str, str]]:
    """Return the ids of the heroes, and of the enemies, by name."""
    return world.hero_ids, {name: one.id for name, one in world.library.enemies.items()}


def _each_member(data: Data, change: Callable[[Data], Data | None]) -> Data:
    """Copy an encounter with each member changed, or left out for None."""
    sides = {side: [*filter(None, map(change, listed))] for side, listed in data["sides"].items()}
    return data | {"sides": sides}


def enemy_meant(member: Data) -> str:
    """Name the enemy that a member is, or is `like`. For a character, that is empty."""
    enemy = member.get("enemy") or ""
    return str(enemy.get(match("like", enemy), "") if isinstance(enemy, dict) else enemy)


def linked(world: World, data: Data) -> Data:
    """Add a link to each member that stands for one of the campaign's own, and has none."""
    heroes, enemies = names_in(world)

    def link(member: Data) -> Data:
        known = heroes if "character" in member else enemies
        name = hero_of_member(member, known) or match(enemy_meant(member), known)
        if name is None or (LINK in member and member[LINK][0] in known.values()):
            return member
        return member | {LINK: [known[name], name]}

    return _each_member(data, link)


def _has_left(world: World, member: Data) -> bool:
    """Say whether a member only points at a hero, and the party no longer has that hero."""
    heroes = world.hero_ids
    pointing = LINK in member and isinstance(member.get("character"), str)
    return (
        pointing and member[LINK][0] not in heroes.values() and not hero_of_member(member, heroes)
    )


def departed(world: World, data: Data) -> list[str]:
    """Name the heroes that `resolved` leaves out."""
    members = (one for listed in data["sides"].values() for one in listed)
    return [one[LINK][1] for one in members if _has_left(world, one)]


def resolved(world: World, data: Data) -> Data:
    """Return an encounter as a file would hold it, with the names that its members now have."""
    heroes, enemies = ({id: name for name, id in ids.items()} for ids in names_in(world))

    def resolve(member: Data) -> Data | None:
        if _has_left(world, member):
            return None
        member = dict(member)
        id, was = member.pop(LINK, ("", ""))
        if (name := (heroes if "character" in member else enemies).get(id, was)) == was:
            return member
        if match(str(member.get("name")), [was]):
            del member["name"]
        if isinstance(enemy := member.get("enemy"), dict):
            return member | {"enemy": enemy | {match("like", enemy) or "like": name}}
        return member | {"character" if "character" in member else "enemy": name}

    return _each_member(data, resolve)


def _each_version(draft: Draft, change: Callable[[Data], Data]) -> Draft:
    """Apply a change to an encounter's draft and its original. A hero's draft is left alone."""
    if draft.kind != "encounter":
        return draft
    changed: Draft = draft.but(
        data=change(draft.data), original=draft.original and change(draft.original)
    )
    return changed


def linked_draft(world: World, draft: Draft) -> Draft:
    """Return a draft with links added, ready to store."""
    return _each_version(draft, lambda data: linked(world, data))


def resolved_draft(world: World, draft: Draft) -> Draft:
    """Return a stored draft with its links replaced by present names."""
    return _each_version(draft, lambda data: resolved(world, data))


def relinked(before: World, after: World) -> World:
    """Link the saved encounters of `after`, if a command has changed who the campaign has."""
    if not after.library.encounters or names_in(before) == names_in(after):
        return after
    encounters = {
        name: one.but(data=linked(after, linked(before, one.data)))
        for name, one in after.library.encounters.items()
    }
    return replace(after, library=after.library.but(encounters=encounters))
