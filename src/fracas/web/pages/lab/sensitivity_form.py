"""The lab's form for how far our own numbers could move a forecast."""

from typing import Any

import htpy as h

from fracas.web.live.handlers import FormValues
from fracas.web.pages.lab.form_base import LabForm
from fracas.web.pages.panel_host import PanelHost


def sensitivity_address(host: PanelHost, encounter: str | None) -> str:
    """Return the URL of this form with an encounter chosen, or "" if that is not a saved one."""
    is_saved = encounter in host.view.encounters
    return host.address("lab", f"{SensitivityForm.function}/{encounter}") if is_saved else ""


class SensitivityForm(LabForm):
    """Varies the stand-ins and rulings in one encounter."""

    title, function = "Which stand-ins matter?", "sensitivity"
    description = (
        "Some numbers are our stand-ins for ones missing from the book. This shows how far they "
        "and our rulings could move the party's chance, and which to look up in the book."
    )
    hint_when_slow = "This can take minutes. Stopping gives a rougher answer, or none if too early."

    def boxes(self) -> h.Node:
        return self.one_of("Encounter", "encounter", self.encounters), self.how_they_play()

    def arguments(self, filled: FormValues) -> dict[str, Any]:
        return {"encounter": self.encounter(filled["encounter"]), "play": filled.get("play")}
