"""What a player may do. The GM may do anything.

A player may give only a command that is `for_players`, may set no field that is `GmOnly`, and may
name only their own heroes, except in a field that is a `Target` or an `Opponent`. In a fight, one
of their heroes must also be up.
"""

from collections.abc import Iterator
from typing import Any

from fracas.campaign.commands.context import GM
from fracas.campaign.commands.seats import seats_of
from fracas.campaign.commands.tokens import SetToken
from fracas.campaign.parsing import references
from fracas.campaign.state import World
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import ForbiddenError
from fracas.common.models import Instruction
from fracas.common.names import match
from fracas.gamekit.commands.fields import (
    GM_FIELDS,
    FieldSpec,
    GmOnly,
    NamesOf,
    Role,
    fields_of,
    value_in_role,
)


def check_verb(viewer: Viewer, kind: type[Instruction]) -> None:
    """Raise `ForbiddenError` if the viewer may never give this command."""
    if not kind.for_players:
        viewer.require_gm(f'give "{kind.verb}"')
    viewer.require_not_watching()
    if viewer.heroes == ():
        raise ForbiddenError("you need a hero for that")


def check_gm_fields(viewer: Viewer, command: Instruction) -> None:
    """Raise `ForbiddenError` if a player has set a field that is only for the GM."""
    for field in fields_of(type(command)).values():
        if field.has(GmOnly) and (field.required or getattr(command, field.name) != field.default):
            usual = "force an action, or keep a roll secret"
            viewer.require_gm(usual if field.name in GM_FIELDS else f'set "{field.name}"')


def require_own(viewer: Viewer, hero: str | None) -> None:
    """Raise `ForbiddenError` unless the viewer plays this hero. Only the GM plays None."""
    if not viewer.plays(hero):
        raise ForbiddenError("a player acts only for their own heroes, and in their turns")


def _people_named(command: Instruction) -> Iterator[tuple[FieldSpec, Any]]:
    """Yield each hero or combatant that a command names, with the field that names it."""
    for field in fields_of(type(command)).values():
        if field.is_person and (value := getattr(command, field.name)) is not None:
            yield from ((field, one) for one in (value if isinstance(value, list) else [value]))


def check_fight_command(world: World, viewer: Viewer, command: Instruction) -> None:
    """Raise `ForbiddenError` if a player's command in a fight has arguments that it may not."""
    check_gm_fields(viewer, command)
    heroes = world.current_fight()[1].heroes
    for field, one in _people_named(command):
        if field.must_be_own:
            require_own(viewer, heroes.get(one) if field.source is NamesOf.COMBATANTS else one)


def check_downtime_command(world: World, viewer: Viewer, command: Instruction) -> None:
    """Raise `ForbiddenError` if a player's command between fights is not for their own heroes.

    One that names no subject is for the whole party, so it is only for the GM.
    """
    check_gm_fields(viewer, command)
    if not value_in_role(command, Role.SUBJECT):
        require_own(viewer, None)
    for field, name in _people_named(command):
        if field.must_be_own:
            require_own(viewer, name)
        elif not match(name, world.hero_names):
            viewer.require_gm("set a hero against an enemy")


def with_own_heroes(
    world: World, viewer: Viewer, kind: type[Instruction], arguments: dict[str, Any]
) -> dict[str, Any]:
    """Return a campaign command's arguments with a player's heroes named in full.

    A subject that is left out means all of them. Raise `ForbiddenError` for anyone else's name.
    """
    arguments = dict(arguments)
    for field in [] if viewer.gm else fields_of(kind).values():
        for key in [it for it in arguments if kind.key_for(it) == field.name] or [field.name]:
            if field.must_be_own and (arguments.get(key) or field.role is Role.SUBJECT):
                own = viewer.own_heroes(world)
                if field.source is not NamesOf.HEROES:
                    own = _own_participants(world, viewer, absent_too=kind is SetToken)
                names = _own_names(own, arguments.get(key))
                arguments[key] = names if field.is_list or len(names) > 1 else names[0]
    return arguments


def _own_participants(world: World, viewer: Viewer, *, absent_too: bool) -> list[str]:
    """Return the player's heroes, by the names that they have in any fight.

    In a fight, only `absent_too` lets in those who are not there.
    """
    seats = {world.hero_seat(name) for name in viewer.heroes or ()}
    present = seats_of(world, [])
    own = [name for key, name in present.items() if key in seats]
    if absent_too:
        absent = (name for name in viewer.heroes or () if world.hero_seat(name) not in present)
        own += [name for name in absent if not match(name, present.values())]
    return own


def _own_names(own: list[str], typed: object) -> list[str]:
    """Return those of the player's `own` heroes that are named, or else all."""
    typed = typed or own
    names = [
        references.candidates(str(one), own)
        for one in (typed if isinstance(typed, list) else [typed])
    ]
    if not names or any(len(found) != 1 for found in names):
        raise ForbiddenError("a player acts only for their own heroes")
    if match(GM, own) or match(references.EVERYONE, own):
        raise ForbiddenError("a hero of that name is for the GM to set")
    return [found[0] for found in names]
