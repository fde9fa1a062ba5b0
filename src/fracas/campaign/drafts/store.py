"""Storing drafts: heroes, encounters, tables and entries that are being edited, legal or not."""

import secrets
from typing import Any, Literal

from fracas.campaign.history import History
from fracas.campaign.library import encounter_links, renames
from fracas.campaign.part import CampaignPart, writes
from fracas.campaign.state import Draft
from fracas.common.errors import OutOfDateError, UnreadableError
from fracas.files.source import open_source

Kind = Literal["character", "encounter", "tables", "entry"]
GONE = "this draft has been saved to the campaign, or thrown away"


def put_draft(history: History, draft: Draft, id: str | None) -> str:
    """Store anyone's draft, under a new id unless one is given, and return the id."""
    open_source(draft.data)  # raises if it is past a file's limits
    draft = draft.but(renames=history.world.library.renames)
    history.store.put_draft(
        id := id or secrets.token_hex(4), encounter_links.linked_draft(history.world, draft)
    )
    return id


class Drafts(CampaignPart):
    """The GM's stored drafts, of every kind."""

    purpose = "work on drafts"

    def of_kind(self, kind: Kind) -> dict[str, Draft]:
        """Return the drafts of one kind by id, with the present names of whoever is in them."""
        found = self._history.store.drafts().items()
        return {
            id: encounter_links.resolved_draft(self._world, renames.up_to_date(self._world, one))
            for id, one in found
            if one.kind == kind and one.player is None
        }

    def get(self, kind: Kind, id: str) -> Draft:
        """Return one draft, or raise `UnreadableError` if it has been saved or discarded."""
        if (found := self.of_kind(kind).get(id)) is None:
            raise UnreadableError(GONE)
        return found

    @writes
    def put(self, draft: Draft, id: str | None = None) -> str:
        """Store a draft, under a new id unless one is given, and return the id."""
        return put_draft(self._history, draft, id)

    @writes
    def update(self, id: str, was: Draft, data: dict[str, Any]) -> None:
        """Replace a draft's data, or raise `OutOfDateError` if it is no longer as it `was`."""
        if self.get(was.kind, id) != was:
            raise OutOfDateError("this draft has just been changed elsewhere; look again")
        self.put(was.but(data=data), id)

    @writes
    def begin(self, draft: Draft) -> str:
        """Store a draft and return its id. If its subject has a draft with changes, return that."""
        for id, other in self.of_kind(draft.kind).items():
            if draft.subject and other.subject == draft.subject:
                if other.data != other.original:
                    return id
                return self.put(draft, id)
        return self.put(draft)

    @writes
    def discard(self, id: str) -> None:
        """Delete a draft, if it still exists."""
        self._history.store.put_draft(id, None)
