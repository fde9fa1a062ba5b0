"""What every tool of the editor's map has."""

from collections.abc import Callable
from typing import ClassVar

import htpy as h

from fracas.campaign.drafts.encounter_edits import Data
from fracas.common.errors import IllegalError, OutOfDateError
from fracas.gamekit.referee import Spot
from fracas.web.components.maps import FieldMap, Highlights, MapHandlers, SquareMap
from fracas.web.live.handlers import pointed
from fracas.web.pages.editor.host import EditorHost


class Tool:
    """A way of changing the map. By default it needs squares, and a click presses a spot."""

    name: ClassVar[str]

    def __init__(self, host: EditorHost, map: SquareMap | FieldMap) -> None:
        self.host, self.map = host, map

    @property
    def drawn(self) -> Data:
        """The draft's `map`, which is empty if it has none."""
        drawn: Data = self.host.draft.data.get("map", {})
        return drawn

    def is_usable(self) -> bool:
        return bool(self.drawn.get("rows"))

    def options(self) -> h.Node:
        """Render the controls that show while it is chosen."""
        raise NotImplementedError

    def hint(self) -> str:
        raise NotImplementedError

    def handlers(self) -> MapHandlers:
        return MapHandlers(pointed(lambda point: self.press(self.map.spot_at(point))))

    def highlights(self, cursor: Spot | None) -> Highlights:
        return Highlights(spot=cursor)

    def press(self, spot: Spot) -> None:
        """Use it on a spot, as Enter does."""

    def reset(self) -> None:
        """Give up whatever is half done."""

    def change(self, edit: Callable[..., None], *arguments: object) -> None:
        """Make an edit, but refuse one that spoils an encounter which could be played or shown.

        There would be no tokens left on the map to put that right with.
        """

        def checked(data: Data) -> None:
            edit(data, *arguments)
            before, after = self.host.preview, self.host.campaign.encounters.preview(data)
            if (before.start and not after.start) or (before.line_up and not after.line_up):
                raise IllegalError(after.problems)

        self.require_usable()
        self.host.change(checked)

    def require_usable(self) -> None:
        if not self.is_usable():
            raise OutOfDateError("the map has changed since you saw it; look again")
