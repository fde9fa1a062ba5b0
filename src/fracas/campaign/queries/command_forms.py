"""The part of a campaign through which pages get commands' forms, and try commands out."""

from collections.abc import Mapping
from typing import Any

from fracas.campaign.part import CampaignPart
from fracas.campaign.queries import forms


class CommandForms(CampaignPart):
    """Describes and tries the commands that the viewer may give."""

    for_players = True

    def form(self, verb: str, chosen: Mapping[str, Any] | None = None) -> forms.Form | None:
        """Return a command's form, with options that suit what has been `chosen` so far.

        Returns None if the viewer cannot give that command now.
        """
        return forms.form(self._history, self._viewer, verb, chosen)

    def summaries(self) -> dict[str, str]:
        """Return a few words on each command, by verb, for a menu."""
        return forms.summaries(self._history)

    def is_possible(self, command: dict[str, Any]) -> bool:
        """Say whether a command would be accepted now. Nothing is changed."""
        return forms.possible(self._history, self._viewer, command)

    def outcome(self, command: dict[str, Any]) -> list[str]:
        """Return what the log would say of a command between fights. Nothing is changed."""
        return forms.outcome(self._history, self._viewer, command)
