"""Players' drafts of heroes: whose each is, where it stands with the GM, and their limits.

A draft belongs to a name, not a key, so a player who joins again on another phone has it still.
"""

import json
from typing import Literal

from fracas.campaign import backstories
from fracas.campaign.drafts.store import GONE, put_draft
from fracas.campaign.history import History
from fracas.campaign.library import renames
from fracas.campaign.state import Draft, World
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.names import fold

Status = Literal["unsent", "sent", "sent back", "approved"]
MOST_DRAFTS = 5  # of one player, apart from those approved
LARGEST_DRAFT = 30_000  # in characters


def status_of(world: World, draft: Draft) -> Status:
    """Say where a draft stands. An undo makes an approved one "sent" again; retiring does not."""
    if world.camp and draft.approved_as in world.camp.used_ids:
        return "approved"
    if draft.sent:
        return "sent"
    return "unsent" if draft.reply is None else "sent back"


def readable_drafts(history: History, viewer: Viewer) -> dict[str, Draft]:
    """Return a player's own drafts by id, or for the GM every player's."""
    return {
        id: one
        for id, one in ({} if viewer.watches else history.store.players_drafts()).items()
        if (viewer.gm or fold(one.player or "") == fold(viewer.name))
        and one.game_key == history.world.game_key
    }


def open_drafts(history: History, viewer: Viewer) -> dict[str, Draft]:
    """Return those of the `readable_drafts` that are not yet approved."""
    found = readable_drafts(history, viewer).items()
    return {id: one for id, one in found if status_of(history.world, one) != "approved"}


def readable_draft(history: History, viewer: Viewer, id: str) -> Draft:
    """Return one of the `readable_drafts`. Another player's is refused as if it did not exist."""
    if id not in readable_drafts(history, viewer):
        raise UnreadableError(GONE)
    return renames.up_to_date(history.world, history.store.draft(id))


def require_unsent(world: World, draft: Draft) -> None:
    """Raise `IllegalError` if the GM has this draft, or has approved it."""
    if (status := status_of(world, draft)) == "approved":
        raise IllegalError(f"{draft.name} is in the party already")
    if status == "sent":
        raise IllegalError(f"the GM has {draft.name} now; take it back to change it")


def put_own_draft(history: History, viewer: Viewer, draft: Draft, id: str | None) -> str:
    """Store a player's new or changed draft, if it is within the limits, and return its id."""
    viewer.require_not_watching()
    if id is not None:
        require_unsent(history.world, readable_draft(history, viewer, id))
    elif len(open_drafts(history, viewer)) >= MOST_DRAFTS:
        raise UnreadableError(
            f"that is past the limit of {MOST_DRAFTS} unfinished heroes; throw one away first"
        )
    backstories.check_length(draft.data.get("notes", ""))
    if len(json.dumps(draft.data, ensure_ascii=False)) > LARGEST_DRAFT:
        raise UnreadableError(f"that is past the limit of {LARGEST_DRAFT:,} characters in a hero")
    # Once changed, it is no longer the hero that a redo would bring back.
    own = draft.but(player=viewer.name, game_key=history.world.game_key, approved_as=None)
    return put_draft(history, own, id)


def seated_player(history: History, draft: Draft) -> str | None:
    """Name the player whose draft this is, if they still have a seat and do not only watch."""
    playing = (name for name, _, heroes in history.store.players() if heroes is not None)
    return next((name for name in playing if fold(name) == fold(draft.player or "")), None)
