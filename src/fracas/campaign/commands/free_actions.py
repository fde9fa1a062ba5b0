"""Resolves what a player or the GM does while the party explores, when nobody is up.

It is checked against the fight as its giver knows it, so a refusal gives nothing away.
"""

from contextlib import suppress
from typing import Any

from fracas.campaign.commands import permissions
from fracas.campaign.commands.context import GM, CampaignCommand
from fracas.campaign.commands.doors import locked_door
from fracas.campaign.commands.exploring import ActFreely, WalkFreely
from fracas.campaign.parsing import references
from fracas.campaign.parsing.labels import label_for
from fracas.campaign.state import World
from fracas.campaign.views.visibility import Viewer, fight_as_seen
from fracas.common.errors import FracasError, IllegalError, UnreadableError
from fracas.common.models import require_valid
from fracas.common.names import match
from fracas.engine.skirmish import Piece, Skirmish
from fracas.gamekit.commands.actions import Act
from fracas.gamekit.commands.freeform import Improvise, MoveInWords
from fracas.gamekit.game import Command
from fracas.gamekit.grid.doors import DoorAction, door_id
from fracas.gamekit.grid.exploring import (
    FREE_COMMANDS,
    FreeMove,
    foes_in_sight,
    is_peaceful,
    rules_of,
    with_actor,
)
from fracas.gamekit.grid.move import route_for
from fracas.gamekit.pausing import attempt

WHO = "who"
NOBODY_IS_UP = f"nobody is up while the party explores; turns start when the {GM} begins the fight"


def is_free_action(world: World, kind: type) -> bool:
    """Say whether a command is one that anyone may give for their own, while there are no turns."""
    kinds: tuple[type, ...] = (Act, Improvise, MoveInWords, *FREE_COMMANDS.values())
    return world.is_exploring and issubclass(kind, kinds)


def explored_as_seen(world: World, viewer: Viewer) -> Skirmish:
    seen = fight_as_seen(world, viewer)
    assert isinstance(seen, Skirmish)
    return seen


def own_explorers(world: World, viewer: Viewer) -> list[Piece]:
    """List the heroes who are standing, and whom the viewer plays."""
    seen, heroes = explored_as_seen(world, viewer), world.current_fight()[1].heroes
    own = (seen.pieces[id] for id, hero in heroes.items() if viewer.plays(hero))
    return [one for one in own if not one.down]


def acting_as(world: World, viewer: Viewer, who: object) -> Skirmish:
    """Return the fight as the viewer knows it, with the combatant `who` up."""
    seen = explored_as_seen(world, viewer)
    here = references.combatants(seen)
    me = seen.pieces[here[references.pick("combatant", who, here)]]
    permissions.require_own(viewer, world.current_fight()[1].heroes.get(me.id))
    if me.down:
        raise IllegalError(f"{me.name} is down")
    return with_actor(seen, me.id, world.game)


def why_halted(world: World, viewer: Viewer, seen: Skirmish, me: Piece) -> str:
    """Return why a player may not move a hero just now, or "". The GM always may."""
    if viewer.gm:
        return ""
    fight, fight_info = world.current_fight()
    assert isinstance(fight, Skirmish)
    for foe in foes_in_sight(fight, fight.pieces[me.id]):
        if not (foe.id in fight_info.passed or seen.pieces[foe.id].gone):
            return f"{foe.name} is in sight, so {me.name} must wait for the {GM}"
    return world.game.referee.held_fast(me)


def resolve_free_action(
    world: World, kind: type[Command], arguments: dict[str, Any], viewer: Viewer
) -> tuple[CampaignCommand, str]:
    """Return the command to store, and its label. Without `who`, it is for the only one it fits."""
    arguments = dict(arguments)
    is_action = issubclass(kind, Act) and not issubclass(kind, DoorAction)
    if issubclass(kind, MoveInWords) or (
        is_action and kind.verb not in rules_of(world.game).peaceful
    ):
        raise _must_wait(kind)
    if (who := arguments.pop(match(WHO, arguments) or WHO, None)) is not None:
        return _resolve_for(world, kind, arguments, viewer, who)
    names = [one.name for one in own_explorers(world, viewer)]
    if not names:
        raise IllegalError("you have no hero standing on this map")
    if len(names) > 1 and issubclass(kind, DoorAction):
        for name in names:
            with suppress(FracasError):
                return _resolve_for(world, kind, arguments, viewer, name)
        at_door = (it for it in names if _is_at_door(world, kind, arguments, viewer, it))
        if (name := next(at_door, "")) == "":
            raise IllegalError("no hero is at that door")
        names = [name]
    if len(names) > 1:
        raise UnreadableError(f"say who does it, as in: {names[0]}: {kind.verb} ...")
    return _resolve_for(world, kind, arguments, viewer, names[0])


def _must_wait(kind: type[Command]) -> IllegalError:
    return IllegalError(f'"{kind.verb}" must wait until the {GM} begins the fight')


def _is_at_door(
    world: World, kind: type[DoorAction], arguments: dict[str, Any], viewer: Viewer, who: str
) -> bool:
    command, trial = require_valid(kind, arguments), acting_as(world, viewer, who)
    with suppress(IllegalError):
        return bool(command.action(trial, trial.pieces[trial.acting]))
    return False


def _resolve_for(
    world: World, kind: type[Command], arguments: dict[str, Any], viewer: Viewer, who: object
) -> tuple[CampaignCommand, str]:
    game, trial = world.game, acting_as(world, viewer, who)
    me = trial.pieces[trial.acting]
    command = require_valid(kind, references.with_numbers(kind, arguments, game, trial))
    permissions.check_fight_command(world, viewer, command)
    label = f"{me.name}: {label_for(kind, references.with_names(command, game, trial), game)}"
    if isinstance(command, FreeMove):
        if command.to == (me.x, me.y):
            raise IllegalError(f"{me.name} is there already")
        if reason := why_halted(world, viewer, trial, me):
            raise IllegalError(reason)
        return WalkFreely(who=me.id, route=route_for(trial, me, command.to, command.via)), label
    if isinstance(command, Act) and not is_peaceful(command, trial, me, game):
        raise _must_wait(kind)
    if not isinstance(command, Act):
        free = {"cost": None} if isinstance(command, Improvise) else {}
        command = command.model_copy(update={WHO: me.id, **free})
    attempt(game, world.book, trial, command)
    if isinstance(command, DoorAction):
        door = door_id(trial.grid.doors[command.action(trial, me).door])
        command = command.model_copy(update={"door": door})
        real = with_actor(explored_as_seen(world, Viewer()), me.id, game)
        if tried := locked_door(real, real.pieces[me.id], command):
            return tried, label
    return ActFreely(who=me.id, action=command.data()), label
