"""Tokens in a browser."""

from PIL import Image
from playwright.sync_api import expect

from tests.web.browsing import Table, seat

SIDES = {"Heroes": [{"character": "pim"}, {"character": "brunna"}], "Foes": [{"enemy": "Bandit"}]}
BRAWL = {"game": "nezdriodel", "party": "Heroes", "distance": 5, "sides": SIDES}
SYMBOLS = "[...document.querySelectorAll('symbol')].map((it) => it.id.replace('icon-', ''))"
IS_DRAWN = "(icon) => icon.getBBox().width > 0"


def test_a_player_uploads_a_portrait_and_taps_a_condition(site, gm, phone, tmp_path):
    table = Table.made(site, "nezdriodel").begin(BRAWL, "set condition Pim Prone")
    Image.new("RGB", (60, 90), "red").save(face := tmp_path / "face.jpg")
    seat(gm, phone, table.id, "Ann", "Pim")
    phone.go(f"/play/{table.id}/hero").press("Portrait")
    with phone.page.expect_response("**/portraits/*") as served:
        phone.upload("Upload a portrait", face)
    assert served.value.ok and table["Pim"]["token"]["portrait"] in served.value.url

    phone.go(f"/play/{table.id}/table").token("Pim").locator(".sign").tap()
    expect(phone.page.locator(".bubble")).to_contain_text("Prone: Getting up is a Half-Action")
    assert phone.page.evaluate(SYMBOLS) == ["cowled", "dwarf-face", "falling"]


def test_an_icon_comes_and_goes_with_its_condition_and_is_not_fetched(site, gm):
    table, fetched = Table.made(site, "nezdriodel").begin(BRAWL), []
    sign = gm.go(f"{table.path}/table").token("Pim").locator(".sign use")
    gm.page.on("request", lambda request: fetched.append(request.url))
    for _ in range(2):
        table.do("set condition Pim Prone")
        assert sign.evaluate(IS_DRAWN)
        table.do("undo")
        expect(gm.page.locator("#icon-falling")).to_have_count(0)
    assert gm.token("Brunna").locator("use").evaluate(IS_DRAWN)
    assert [it for it in fetched if "/static/" in it and "favicon" not in it] == []
