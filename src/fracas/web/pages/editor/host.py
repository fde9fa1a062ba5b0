"""What the editor's panels may use of their page."""

from collections.abc import Callable
from typing import Any, Protocol

from fracas.campaign.library.encounters import EncounterPreview
from fracas.campaign.state import Draft
from fracas.web.pages.panel_host import PanelHost


class EditorHost(PanelHost, Protocol):
    """A page's usual services, with the draft, its preview, and the one way to change it."""

    draft: Draft
    preview: EncounterPreview

    def change(self, edit: Callable[..., object], *arguments: Any) -> None: ...

    def origin(self) -> dict[str, Any]: ...

    def go_to_entry(self, begin: Callable[[], str]) -> None: ...
