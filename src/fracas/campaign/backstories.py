"""Keeps what players have written of their heroes when the GM undoes past it."""

from fracas.campaign.commands.context import GM
from fracas.campaign.commands.notes import SetBackstory
from fracas.campaign.history import History, ResolvedCommand
from fracas.campaign.parsing.references import pick
from fracas.campaign.state import World
from fracas.campaign.step import Step
from fracas.common.errors import UnreadableError
from fracas.gamekit.downtime.character_merge import merged_text
from fracas.gamekit.downtime.state import Hero


def keep_undone_backstories(history: History) -> None:
    """Make players' undone changes to backstories again, before a new step ends the redo."""
    store = history.store
    undone = map(store.step, range(store.head + 1, store.last() + 1))
    edits = [(one, store.world(one.base)) for one in undone if _is_players_edit(one)]
    for step, before in edits:
        id = before.hero_ids[pick("hero", step.command["who"], before.hero_names)]
        was, now = _hero(before, id), _hero(history.world, id)
        if was is None or now is None:
            continue  # the hero's approval has been undone too
        text = merged_text(was.character.notes, step.command["text"], now.character.notes)
        if text != now.character.notes:
            data = SetBackstory(who=now.name, text=text).data()
            command = ResolvedCommand("table", data, step.label)
            try:
                history.add_during_pause(command, step.by)
            except UnreadableError:  # merging has taken it past a player's limit; the GM has none
                history.add_during_pause(command, GM)


def _is_players_edit(step: Step) -> bool:
    return step.by != GM and step.scope == "table" and step.command["do"] == SetBackstory.verb


def _hero(world: World, id: str) -> Hero | None:
    return next((one for one in world.camp.heroes if one.id == id), None) if world.camp else None
