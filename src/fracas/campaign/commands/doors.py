"""A hero finding out that a door is locked."""

from fracas.campaign.commands.context import CampaignCommand, CommandContext
from fracas.common.errors import IllegalError
from fracas.engine.skirmish import Piece, Skirmish
from fracas.engine.walls import LOCKED
from fracas.gamekit.commands.fields import CombatantRef, Subject
from fracas.gamekit.game import Command
from fracas.gamekit.grid.doors import OpenDoor, door_id


class TryLockedDoor(CampaignCommand):
    """Replaces a command to open a door that proves to be locked. It costs nothing."""

    verb = "try door"
    who: Subject[CombatantRef]
    door: int

    def apply(self, context: CommandContext) -> None:
        name, fight_info = context.fight().combatants[self.who].name, context.world.fight_info
        assert fight_info is not None
        if self.door in fight_info.found_locked:
            raise IllegalError("the door is still locked")
        found = sorted([*fight_info.found_locked, self.door])
        context.change(fight_info=fight_info.but(found_locked=found))
        context.say(f"{name} tries the door, but it is locked.")


def locked_door(fight: Skirmish, me: Piece, command: Command) -> TryLockedDoor | None:
    """Return what replaces a command, if it is to open a door that is locked."""
    if not isinstance(command, OpenDoor) or command.forced:
        return None
    door = command.action(fight, me).door
    if fight.grid.door_state(door) != LOCKED:
        return None
    return TryLockedDoor(who=me.id, door=door_id(fight.grid.doors[door]))
