"""What the party does between fights, such as looting or resting, done while it explores a map."""

from typing import Any

from fracas.campaign.commands.context import CommandContext
from fracas.campaign.spoils import gather_spoils
from fracas.campaign.state import World
from fracas.common.models import Instruction
from fracas.engine.effects.timing import equip
from fracas.engine.pathfinding import nearest_free, occupant
from fracas.engine.skirmish import Piece, Skirmish
from fracas.files.parties import write_back
from fracas.gamekit.downtime.base import Downtime, DowntimeCommand
from fracas.gamekit.downtime.commands import Retire
from fracas.gamekit.grid.exploring import in_contact, rules_of
from fracas.gamekit.grid.referee import GridReferee


def why_no_break(world: World, kind: type[Instruction]) -> str:
    """Return why a command for between fights cannot be given during this one, or ""."""
    fight, fight_info = world.current_fight()
    if not (world.is_exploring and isinstance(fight, Skirmish)) or kind is Retire:
        return f"must wait until {fight_info.name} is finished"
    for _, foe in in_contact(fight, fight_info.passed):
        if not fight_info.hides(fight, foe):
            return f"must wait while {foe.name} is in sight"
    return ""


def take_a_break(context: CommandContext, activity: DowntimeCommand) -> None:
    """Carry out a command on the heroes as they now are, and put them back on the map.

    For one whom it changes, or for all if it takes time, it is as if a fight had ended.
    """
    before = context.world
    fight, fight_info = before.current_fight()
    context.world = gather_spoils(before)[0]
    left = context.world.fight_downtime()
    write_back(fight.copy(), fight_info.heroes, left)
    context.change(camp=before.with_present_names(left.camp))
    earlier, downtime = context.world.downtime(), context.downtime()
    try:
        downtime.do(activity)
    finally:  # one that pauses for a roll is shown as far as it has got
        changed = {}
        for id, name in fight_info.heroes.items():
            hero = downtime.hero(name)
            if hero != earlier.hero(name) or downtime.camp.clock != earlier.camp.clock:
                changed[id] = name
            else:  # its fighter stays, and has yet to be written back
                downtime.camp.heroes[downtime.names().index(name)] = before.downtime().hero(name)
        context.change(fight=_with_fresh_fighters(context.world, changed))


def _with_fresh_fighters(world: World, heroes: dict[int, str]) -> Skirmish:
    """Return the fight with these heroes, by id, made anew from the camp."""
    fight, downtime = world.current_fight()[0].copy(), world.fight_downtime()
    assert isinstance(fight, Skirmish)
    for id, name in heroes.items():
        world.require_playable(name)
        _replace(fight, fight.pieces[id], downtime, downtime.hero(name))
    fight.settle()
    return fight


def _replace(fight: Skirmish, old: Piece, downtime: Downtime[Any], hero: Any) -> None:
    game, profile = downtime.game, downtime.recruit(hero).profile
    referee = game.referee
    assert isinstance(referee, GridReferee)
    hidden, gone, old.gone = old.hidden, old.gone, True
    referee.update(fight, old)  # so that nobody keeps hold of it
    me = fight.pieces[old.id] = referee.new_fighter(old.id, old.name, old.side, profile, old.tactic)
    referee.place(fight, me, old.x, old.y)
    equip(fight, me, referee.traits(profile))
    downtime.send_in(hero, fight, me)
    me.hidden, me.gone, me.modifier = hidden, gone, old.modifier
    referee.update(fight, me)
    others = [one for one in fight.pieces if one is not me]
    if not me.down and occupant(others, me.x, me.y):
        referee.place(fight, me, *nearest_free(fight.grid, others, me.x, me.y) or (me.x, me.y))
    rules_of(game).ready(fight, me)
