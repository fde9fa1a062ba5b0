"""Heroes and encounters in the making. They are the GM's, and need not be legal yet."""

import secrets
from typing import Any, Literal

from fracas.files.sources import open_source
from fracas.kit.problems import OutOfDateError, UnreadableError
from fracas.table.history import History
from fracas.table.secrecy import Viewer
from fracas.table.world import Record

Kind = Literal["character", "encounter"]


class Draft(Record):
    kind: Kind
    data: dict[str, Any]
    original: dict[str, Any] | None = None  # what the campaign had, if this is a change to that
    subject: str | None = None  # the id of that hero or encounter

    @property
    def name(self) -> str:
        return str(self.data.get("name", ""))

    @property
    def original_name(self) -> str | None:
        return None if self.original is None else str(self.original.get("name"))


def drafts(history: History, viewer: Viewer, kind: Kind) -> dict[str, Draft]:
    viewer.require_gm("see drafts")
    found = {id: Draft.model_validate(one) for id, one in history.store.drafts().items()}
    return {id: one for id, one in found.items() if one.kind == kind}


def draft(history: History, viewer: Viewer, kind: Kind, id: str) -> Draft:
    if (found := drafts(history, viewer, kind).get(id)) is None:
        raise UnreadableError("this draft has been saved to the campaign, or thrown away")
    return found


def keep(history: History, viewer: Viewer, draft: Draft, id: str | None = None) -> str:
    viewer.require_gm("write a draft")
    open_source(draft.data)  # within a file's limits
    history.store.put_draft(id := id or secrets.token_hex(4), draft.model_dump(mode="json"))
    return id


def rewrite(history: History, viewer: Viewer, id: str, was: Draft, data: dict[str, Any]) -> None:
    if draft(history, viewer, was.kind, id) != was:
        raise OutOfDateError("this draft has just been changed elsewhere; look again")
    keep(history, viewer, was.but(data=data), id)


def begin(history: History, viewer: Viewer, draft: Draft) -> str:
    """A change to what has a draft already carries on with that."""
    for id, other in drafts(history, viewer, draft.kind).items():
        if draft.original and other.original_name == draft.original_name:
            if other.data != other.original:
                return id
            return keep(history, viewer, draft, id)
    return keep(history, viewer, draft)


def discard(history: History, viewer: Viewer, id: str) -> None:
    viewer.require_gm("throw a draft away")
    history.store.put_draft(id, None)
