"""What goes around a map: the box that it pans and zooms in, and the list of its notes."""

import htpy as h
from markupsafe import Markup

from fracas.web.components.map_layers import Scenery
from fracas.web.components.widgets import icon_button
from fracas.web.live.regions import region

# The map's scripts answer these, without asking the server.
ZOOM_BUTTONS = Markup().join(
    icon_button(picture, label, {"data-zoom": factor}, data_repeats=True)
    for picture, label, factor in (("minus", "Zoom out", "0.7"), ("plus", "Zoom in", "1.43"))
)
TOOL_BUTTONS = Markup().join(
    icon_button(
        picture,
        label,
        {"data-map-tool": label.lower()},
        aria_pressed="false",
        data_keeps="aria-pressed",
    )
    for picture, label in (
        ("M3 16 16 3l5 5L8 21ZM7 12l2 2M10 9l3 3M13 6l2 2", "Ruler"),
        ("M12 22Q5 14 5 9a7 7 0 0 1 14 0q0 5-7 13ZM12 7a2 2 0 1 0 0 4 2 2 0 0 0 0-4", "Ping"),
    )
)
LABEL = region(h.div(".map-label", aria_live="polite"))  # which only scripts change


def viewport(drawing: h.Node, **more: str | None) -> h.Element:
    """Render the box around a map's drawing."""
    return h.div(".viewport", **more)[drawing, LABEL]


def note_list(scenery: Scenery) -> h.Node:
    """Render a map's notes, folded away."""
    if not scenery.notes:
        return None
    notes = h.ul(tabindex="0")[[h.li[text] for _, text in scenery.notes]]
    return region(h.details(".note-list", data_key="notes")[h.summary["Room notes"], notes])
