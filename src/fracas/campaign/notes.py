"""Writing, erasing and listing a campaign's notes. All three work while a command is paused."""

from fracas.campaign.commands.context import GM
from fracas.campaign.commands.notes import EraseNote, WriteNote
from fracas.campaign.history import History, ResolvedCommand
from fracas.campaign.parsing.labels import label_for
from fracas.campaign.state import Note
from fracas.campaign.storage.notes import StoredNote
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import UnreadableError

# Limits on all of one writer's notes together.
MOST_GM_CHARACTERS, MOST_PLAYER_CHARACTERS = 5_000_000, 50_000
MOST_PLAYER_NOTES = 2000


def readable(history: History, viewer: Viewer) -> list[StoredNote]:
    """List the notes that the viewer can read, oldest first."""
    head = history.store.head
    notes = history.store.notes.all()
    return [one for one in notes if one.stands_at(head) and (viewer.gm or one.note.shared)]


def write(history: History, viewer: Viewer, command: WriteNote) -> str:
    """Add a note, and return the command's label.

    The GM's note is a step, so it can be undone. A player's is not, and is always shared.
    """
    store, camp = history.store, history.world.camp
    own = [one.note.text for one in readable(history, viewer) if one.note.by == viewer.name]
    if len(command.text) + sum(map(len, own)) > (
        most := MOST_GM_CHARACTERS if viewer.gm else MOST_PLAYER_CHARACTERS
    ):
        raise UnreadableError(f"that is past the limit of {most:,} characters in your notes")
    if not viewer.gm and len(own) >= MOST_PLAYER_NOTES:
        raise UnreadableError(f"that is past the limit of {MOST_PLAYER_NOTES:,} notes of yours")
    shared = command.shared or not viewer.gm
    note = Note(text=command.text, by=viewer.name, shared=shared, clock=camp.clock if camp else 0)
    label, number = label_for(type(command), command.data()), store.head + 1
    if viewer.gm:
        history.add_during_pause(ResolvedCommand("table", command.data(), label), GM)
        store.notes.add(note, number)
    else:
        store.notes.add(note, None, history.head.after())
        store.begin_revision()
    return label


def erase(history: History, command: EraseNote) -> str:
    """Erase a note by its number in the GM's list, as a step. Return the command's label."""
    notes = readable(history, Viewer())
    if command.number > len(notes):
        raise UnreadableError(f"there is no note {command.number}")
    label, number = label_for(type(command), command.data()), history.store.head + 1
    history.add_during_pause(ResolvedCommand("table", command.data(), label), GM)
    history.store.notes.erase(notes[command.number - 1].id, number)
    return label
