"""Writing, erasing and listing a campaign's notes. None of it has to wait for a paused command."""

from fracas.campaign.commands.context import GM
from fracas.campaign.commands.notes import EraseNote, WriteNote
from fracas.campaign.history import History, ResolvedCommand
from fracas.campaign.parsing.references import in_words
from fracas.campaign.state import Note
from fracas.campaign.storage.notes import StoredNote
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import UnreadableError

# The characters in all of one writer's notes.
GMS_NOTES, PLAYERS_NOTES = 5_000_000, 50_000
MOST_FROM_A_PLAYER = 2000


def standing(history: History, viewer: Viewer) -> list[StoredNote]:
    """List the notes that the viewer can read, oldest first."""
    head = history.store.head
    notes = history.store.notes.all()
    return [one for one in notes if one.stands_at(head) and (viewer.gm or one.note.shared)]


def write(history: History, viewer: Viewer, order: WriteNote) -> str:
    store, camp = history.store, history.world.camp
    own = [one.note.text for one in standing(history, viewer) if one.note.by == viewer.name]
    if len(order.text) + sum(map(len, own)) > (most := GMS_NOTES if viewer.gm else PLAYERS_NOTES):
        raise UnreadableError(f"that is past the limit of {most:,} characters in your notes")
    if not viewer.gm and len(own) >= MOST_FROM_A_PLAYER:
        raise UnreadableError(f"that is past the limit of {MOST_FROM_A_PLAYER:,} notes of yours")
    shared = order.shared or not viewer.gm
    note = Note(text=order.text, by=viewer.name, shared=shared, clock=camp.clock if camp else 0)
    label, number = in_words(order.data()), store.head + 1
    if viewer.gm:
        history.add_during_pause(ResolvedCommand("table", order.data(), label), GM)
        store.notes.add(note, number)
    else:
        store.notes.add(note, None, history.head.after())
        store.touch()
    return label


def erase(history: History, order: EraseNote) -> str:
    notes = standing(history, Viewer())
    if order.number > len(notes):
        raise UnreadableError(f"there is no note {order.number}")
    label, number = in_words(order.data()), history.store.head + 1
    history.add_during_pause(ResolvedCommand("table", order.data(), label), GM)
    history.store.notes.erase(notes[order.number - 1].id, number)
    return label
