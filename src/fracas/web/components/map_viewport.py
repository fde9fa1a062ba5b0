"""What goes around a map: the box that it scrolls and zooms in, and the list of its notes."""

import htpy as h
from markupsafe import Markup

from fracas.web.components.map_layers import Scene
from fracas.web.components.widgets import icon_button
from fracas.web.live.regions import region

# static/map.js answers these, without asking the server.
ZOOM_BUTTONS = Markup().join(
    icon_button(picture, label, {"data-zoom": factor}, data_repeats=True)
    for picture, label, factor in (("minus", "Zoom out", "0.7"), ("plus", "Zoom in", "1.43"))
)


def viewport(scene: Scene, drawing: h.Node, **more: str | None) -> h.Element:
    """Render the box around a map's drawing. The browser keeps its zoom, in its `style`."""
    look = "viewport zooms" if scene.is_bounded else "viewport"
    return h.div(class_=look, data_keeps="style", **more)[drawing]


def note_list(scene: Scene) -> h.Node:
    """Render a map's notes, folded away."""
    if not scene.notes:
        return None
    notes = h.ul(tabindex="0")[[h.li[text] for _, text in scene.notes]]
    return region(h.details(".note-list", data_key="notes")[h.summary["Room notes"], notes])
