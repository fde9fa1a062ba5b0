"""The lab's form for an audit of the campaign's own rules."""

from typing import Any

import htpy as h

from fracas.lab.audit.search import USUAL_BUILDS
from fracas.web.components.widgets import humanised
from fracas.web.live.handlers import FormValues
from fracas.web.pages.lab.form_base import LabForm, number_in

DEPTHS = {str(USUAL_BUILDS // 8): "A quick look", str(USUAL_BUILDS): "A thorough audit"}


class AuditForm(LabForm):
    """Audits the game, with the campaign's house rules and homebrew."""

    title, function = "Is anything broken?", "audit"
    needs_encounter = needs_party = False
    description = (
        "Tries each thing that a hero can have on many random heroes, under this campaign's rules, "
        "and says what is too strong, too weak or never used. All of it takes a few minutes."
    )
    hint_when_slow = "Stopping now leaves more entries unsure. It is quicker with fewer kinds."

    def boxes(self) -> h.Node:
        kinds = list(map(humanised, self.campaign.lab.auditable()))
        return (
            self.ticks("What to audit", "only", kinds, [], "Tick none to audit everything."),
            self.one_of("How thorough", "builds", DEPTHS, str(USUAL_BUILDS)),
        )

    def state_of_the_party(self) -> h.Node:
        return None

    def arguments(self, filled: FormValues) -> dict[str, Any]:
        return {
            "game": self.game.key,
            "only": filled.get("only", []),
            "builds": number_in(filled, "builds") or USUAL_BUILDS,
        }
