"""A player's changes to a hero's backstory. They are no steps, so no undo loses one."""

from fracas.campaign.commands.notes import LONGEST_BACKSTORY, SetBackstory
from fracas.campaign.history import History
from fracas.campaign.parsing.labels import label_for
from fracas.campaign.storage.backstories import rewritten
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import UnreadableError
from fracas.common.names import fold


def check_length(text: str, was: str = "") -> None:
    """Refuse a player's backstory that is too long. One that the GM made longer may not grow."""
    if len(text) > max(LONGEST_BACKSTORY, len(was)):
        raise UnreadableError(
            f"that is past the limit of {LONGEST_BACKSTORY:,} characters in a backstory"
        )


def write(history: History, player: Viewer, command: SetBackstory) -> str:
    """Store what a player has written, and return the command's label.

    The draft that they made the hero from gets it too, since an undone approval gives that back.
    """
    store, text = history.store, command.whole_text()
    hero = history.world.downtime().hero(command.who)
    check_length(text, hero.character.notes)
    if text != hero.character.notes:
        store.put_backstory(hero.id, rewritten(hero, text))
    for id, draft in store.players_drafts().items():
        if draft.approved_as == hero.id and fold(draft.player or "") == fold(player.name):
            store.put_draft(id, draft.but(data=draft.data | {"notes": text}))
    return label_for(SetBackstory, command.data())
