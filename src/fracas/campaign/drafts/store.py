"""Heroes and encounters in the making. They are the GM's, and need not be legal yet."""

import secrets
from typing import Any, Literal

from fracas.campaign.history import History
from fracas.campaign.library import encounter_links
from fracas.campaign.state import Draft
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import OutOfDateError, UnreadableError
from fracas.files.locate import open_source

Kind = Literal["character", "encounter"]


def drafts(history: History, viewer: Viewer, kind: Kind) -> dict[str, Draft]:
    """List the drafts of one kind, with the present names of whoever is in them."""
    viewer.require_gm("see drafts")
    found = history.store.drafts().items()
    return {
        id: encounter_links.resolved_draft(history.world, one)
        for id, one in found
        if one.kind == kind
    }


def draft(history: History, viewer: Viewer, kind: Kind, id: str) -> Draft:
    if (found := drafts(history, viewer, kind).get(id)) is None:
        raise UnreadableError("this draft has been saved to the campaign, or thrown away")
    return found


def keep(history: History, viewer: Viewer, draft: Draft, id: str | None = None) -> str:
    viewer.require_gm("write a draft")
    open_source(draft.data)  # within a file's limits
    history.store.put_draft(
        id := id or secrets.token_hex(4), encounter_links.linked_draft(history.world, draft)
    )
    return id


def rewrite(history: History, viewer: Viewer, id: str, was: Draft, data: dict[str, Any]) -> None:
    if draft(history, viewer, was.kind, id) != was:
        raise OutOfDateError("this draft has just been changed elsewhere; look again")
    keep(history, viewer, was.but(data=data), id)


def begin(history: History, viewer: Viewer, draft: Draft) -> str:
    """Begin a draft, unless its subject has one with changes in it, and give its id."""
    for id, other in drafts(history, viewer, draft.kind).items():
        if draft.subject and other.subject == draft.subject:
            if other.data != other.original:
                return id
            return keep(history, viewer, draft, id)
    return keep(history, viewer, draft)


def discard(history: History, viewer: Viewer, id: str) -> None:
    viewer.require_gm("throw a draft away")
    history.store.put_draft(id, None)
