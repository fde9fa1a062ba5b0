"""The GM's side of a player's hero: reading it, and approving it or sending it back.

An approval names a digest of the draft that the GM read, so no later edit slips through. Drafts are
outside any world, so undoing an approval gives the player's draft back whole.
"""

import json
from dataclasses import dataclass
from typing import Any

from fracas.campaign.commands import dispatch
from fracas.campaign.drafts.hero_extras import extras_of
from fracas.campaign.drafts.hero_preview import preview_hero
from fracas.campaign.drafts.player_drafts import readable_draft, seated_player, status_of
from fracas.campaign.drafts.store import put_draft
from fracas.campaign.part import CampaignPart, writes
from fracas.campaign.players import digest
from fracas.campaign.state import Draft
from fracas.common.errors import IllegalError, OutOfDateError, UnreadableError
from fracas.common.names import match
from fracas.gamekit.character.sheet import Sheet
from fracas.render.text import printable

LONGEST_REPLY = 1000


@dataclass(frozen=True)
class Review:
    """A player's hero under the GM's own rulebook. `version` changes with any edit to it."""

    version: str
    data: dict[str, Any]
    portrait: str | None
    sheet: Sheet
    extras: list[str]  # what it has that a new hero does not simply get
    obstacles: list[str]  # why it cannot join the party


class Approvals(CampaignPart):
    """Decides on players' heroes. A decision names the `version` that the GM has read."""

    purpose = "approve a hero"

    def review(self, id: str) -> Review:
        """Return a player's draft for the GM to read, whether or not it has been sent."""
        draft, world = readable_draft(self._history, self._viewer, id), self._world
        preview = preview_hero(world, draft.data)
        obstacles = [one.message for one in preview.sheet.problems if one.severity == "error"]
        if taken := match(draft.name, world.hero_names):
            obstacles.append(f"the party already has a hero called {taken}")
        extras = extras_of(world, preview)
        return Review(_version(draft), draft.data, draft.portrait, preview.sheet, extras, obstacles)

    def version(self, id: str) -> str:
        """Return the `version` that a review would have now."""
        return _version(readable_draft(self._history, self._viewer, id))

    @writes
    def approve(self, id: str, version: str) -> None:
        """Add a hero to the party, as one step to undo, and give it to its player alone."""
        draft, store = self._as_read(id, version), self._history.store
        if (player := seated_player(self._history, draft)) is None:
            raise IllegalError(f"{draft.player} no longer has a seat")
        command = {"do": "import", "document": draft.data, "portrait": draft.portrait}
        dispatch.carry_out(self._history, command, self._viewer)
        hero = self._world.hero_ids[draft.name]
        # An id is made from a build, so an approval that was undone may have had the same one.
        if draft.approved_as != hero:
            store.put_backstory(hero, None)
        for name, key_digest, had in store.players():
            if had is not None:
                others = [one for one in had if one != hero]
                store.put_player(name, key_digest, others + [hero] * (name == player))
        for other_id, other in store.players_drafts().items():
            if other.approved_as == hero:
                store.put_draft(other_id, other.but(approved_as=None))
        put_draft(self._history, draft.but(approved_as=hero), id)

    @writes
    def send_back(self, id: str, version: str, note: str) -> None:
        """Return a hero to its player, with a note that only they get."""
        if len(note) > LONGEST_REPLY:
            raise UnreadableError(
                f"that is past the limit of {LONGEST_REPLY:,} characters in a note"
            )
        reply = printable("\n".join(note.splitlines()).strip())
        put_draft(self._history, self._as_read(id, version).but(sent=False, reply=reply), id)

    def _as_read(self, id: str, version: str) -> Draft:
        """Return a draft, unless it is no longer with the GM, or not as the GM read it."""
        draft = readable_draft(self._history, self._viewer, id)
        if (status := status_of(self._world, draft)) == "approved":
            raise OutOfDateError(f"{draft.name} has been approved already")
        if status != "sent":
            raise OutOfDateError(f"{draft.player} is still working on this hero")
        if _version(draft) != version:
            raise OutOfDateError("this hero has changed since you read it; read it again")
        return draft


def _version(draft: Draft) -> str:
    return digest(json.dumps([draft.data, draft.portrait]))
