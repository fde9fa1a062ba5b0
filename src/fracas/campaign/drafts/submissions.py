"""Sending a player's hero to the GM, and following what becomes of it."""

from dataclasses import dataclass

from fracas.campaign.commands.context import GM
from fracas.campaign.drafts.heroes import HeroDrafts
from fracas.campaign.drafts.player_drafts import (
    Status,
    open_drafts,
    readable_draft,
    require_unsent,
    seated_player,
    status_of,
)
from fracas.campaign.drafts.store import put_draft
from fracas.campaign.parsing.references import EVERYONE
from fracas.campaign.part import CampaignPart, writes
from fracas.campaign.state import Draft
from fracas.common.errors import ForbiddenError, IllegalError, Problem
from fracas.common.names import match
from fracas.gamekit.character.builder import UNNAMED


@dataclass(frozen=True)
class Submission:
    """A player's draft, as a list shows it."""

    id: str
    name: str
    player: str
    status: Status
    seated: bool  # whether its player has a seat

    @property
    def awaits_gm(self) -> bool:
        return self.status == "sent" and self.seated


class Submissions(CampaignPart):
    """Players' drafts on their way to the party. A player gets only their own."""

    for_players = True

    def all(self) -> list[Submission]:
        """List those that are not yet approved, the latest changed last."""
        history = self._history
        return [
            Submission(
                id,
                one.name,
                one.player or "",
                status_of(self._world, one),
                seated_player(history, one) is not None,
            )
            for id, one in open_drafts(history, self._viewer).items()
        ]

    def status(self, id: str) -> Status:
        """Say where one stands."""
        return status_of(self._world, readable_draft(self._history, self._viewer, id))

    @writes
    def send(self, id: str) -> None:
        """Send a legal hero to the GM. It cannot be changed until it is taken or sent back."""
        if status_of(self._world, draft := self._own(id)) == "sent":
            return
        require_unsent(self._world, draft)
        if match(draft.name, [UNNAMED, GM, EVERYONE]):
            raise IllegalError("give your hero a name of their own first")
        if taken := match(draft.name, self._world.hero_names):
            raise IllegalError(
                f"the party already has a hero called {taken}; give your hero another name"
            )
        problems = self._part(HeroDrafts).preview(draft.data).sheet.problems
        if errors := [one for one in problems if one.severity == "error"]:
            raise IllegalError([Problem("error", "fix this before you send it:"), *errors])
        put_draft(self._history, draft.but(sent=True, reply=None), id)

    @writes
    def take_back(self, id: str) -> None:
        """Withdraw a hero from the GM, to change it."""
        if status_of(self._world, draft := self._own(id)) == "sent":
            put_draft(self._history, draft.but(sent=False), id)

    def _own(self, id: str) -> Draft:
        if self._viewer.gm:
            raise ForbiddenError("only a hero's own player can send it, or take it back")
        return readable_draft(self._history, self._viewer, id)
