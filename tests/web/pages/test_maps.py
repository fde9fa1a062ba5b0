"""Maps with pictures, doors and fog: made in the editor, and played by touch on a phone."""

import pytest
from playwright.sync_api import expect

from tests.campaign.driver import CASTS, rat, skirmish
from tests.files.maps.made import noise, saved
from tests.web.browsing import Table, seat


def tap(tab, x, y):
    tab.act(lambda: tab.page.touchscreen.tap(*tab.point(x, y)))


def pinch_out(tab):
    """Spread two fingers on the middle of the map, to twice as far apart."""
    box = tab.page.locator(".viewport").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = tab.context.new_cdp_session(tab.page)
    for kind, gap in (("touchStart", 40), ("touchMove", 80), ("touchEnd", 0)):
        fingers = [{"x": x + side * gap, "y": y} for side in (-1, 1) if gap]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def width_of(tab):
    return tab.page.locator(".map").bounding_box()["width"]


@pytest.mark.parametrize("game", ["martin", "nezdriodel"])
def test_a_player_explores_by_touch(site, gm, phone, game):
    encounter = skirmish(game, ["Ana"], [rat(game, at=[9, 1])], fog=True)
    encounter["sides"]["Party"][0]["at"] = [1, 1]
    encounter["map"] = {
        "rows": ["." * 12] * 3,
        "walls": [[[5, 0], [5, 1]], [[5, 2], [5, 3]]],
        "doors": [{"from": [5, 1], "to": [5, 2]}],
    }
    table = Table.made(site, game).do({"do": "start", "encounter": encounter})
    seat(gm, phone, table.id, "Pat", "Ana")
    phone.go(f"/play/{table.id}/table")
    expect(phone.page.locator(".fog .unknown")).to_have_attribute(
        "d", "M5 0h7v1h-7zM5 1h7v1h-7zM5 2h7v1h-7z"
    )
    phone.act(phone.token("Ana").tap)
    tap(phone, 4, 1)
    assert table["Ana"]["at"] == [4, 1] and "Rat" not in phone.wire()
    before = width_of(phone)
    pinch_out(phone)
    tap(phone, 4.6, 1)
    expect(phone.token("Rat")).to_be_attached()
    assert width_of(phone) == pytest.approx(2 * before, rel=0.02)

    gm.go(f"{table.path}/table").click_square(5, 1)
    gm.press("Change the open door…").press("Locked")
    assert [door["state"] for door in table.view["fight"]["doors"]] == ["locked"]


def test_a_backdrop_shows_where_the_gm_lifts_the_fog_by_touch(site, phone, tmp_path):
    table = Table.made(site, "questfrp").do(f"import {CASTS['questfrp'][0]}")
    (path := tmp_path / "glade.png").write_bytes(saved(noise(200, 100)))
    gm = phone.with_gm_session().go(f"{table.path}/encounters")
    gm.act(lambda: gm.upload("Import one", path)).fill("Metres across", 10).follow("Use it")
    gm.press("Add enemies to Foes").press(f"Add {CASTS['questfrp'][1]}").press("Close")
    gm.follow("Start the fight").press("Reveal")
    picture = gm.page.locator(".picture image[href]")
    for share in (0.01, 0.4):  # of 10 by 5 metres: 0,0 and 4,2
        box = picture.bounding_box()
        corner = box["x"] + share * box["width"], box["y"] + share * box["height"]
        gm.act(lambda corner=corner: gm.page.touchscreen.tap(*corner))
    assert table.view["fight"]["fog"]["rows"] == ["ooooo     "] * 3 + [" " * 10] * 2
