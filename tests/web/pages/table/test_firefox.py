"""A smoke test of the table in Firefox."""

import pytest

from tests.campaign.fog.fort import fort
from tests.web.browsing import Table
from tests.web.firefox import firefox
from tests.web.servers import GM_KEY

MAP = "document.querySelector('.map')"


@pytest.mark.slow
def test_the_map_can_be_dragged_on_and_zoomed(site, tmp_path):
    table = Table.made(site, "martin").begin(fort("martin", fog=False))
    with firefox(tmp_path) as tab:

        def pixel(x, y):
            middle = f"new DOMPoint({40 * x + 20}, {40 * y + 20})"
            at = tab.evaluate(f"{middle}.matrixTransform({MAP}.getScreenCTM())")
            return {"x": round(at["x"]), "y": round(at["y"])}

        for path in (f"/enter?key={GM_KEY}", f"{table.path}/table"):
            tab.go(f"http://127.0.0.1:{site.port}{path}")
        # The map changes its size as the fonts and the odds arrive.
        tab.wait_for("document.fonts.status === 'loaded'")
        tab.wait_for("document.querySelector('.odds[aria-busy=false]')")
        start, end = ({"type": "pointerMove", **pixel(*it)} for it in ((0, 1), (2, 1)))
        tab.perform("pointer", start, {"type": "pointerDown", "button": 0}, end)
        label = "document.querySelector('.map-label').textContent"
        for nudge in range(10):  # and again as the odds are refined
            if tab.evaluate(label).startswith("2 paces. Cost"):
                break
            at = pixel(2, 1)
            tab.perform("pointer", {"type": "pointerMove", "x": at["x"] + nudge % 2, "y": at["y"]})
        tab.wait_for(f"{label}.startsWith('2 paces. Cost')")
        tab.perform("pointer", {"type": "pointerUp", "button": 0})
        tab.wait_for("document.querySelector('.log').textContent.includes('Ana moves 2 paces')")
        scale = tab.evaluate(f"{MAP}.getScreenCTM().a")
        tab.perform("wheel", {"type": "scroll", **pixel(2, 1), "deltaX": 0, "deltaY": -100})
        tab.wait_for(f"{MAP}.getScreenCTM().a > {1.1 * scale}")
        assert table["Ana"]["at"] == [2, 1] and tab.errors == []
