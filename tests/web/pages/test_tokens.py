"""Tokens in a browser."""

from PIL import Image
from playwright.sync_api import expect

from tests.web.browsing import Table, seat

SIDES = {"Heroes": [{"character": "pim"}, {"character": "brunna"}], "Foes": [{"enemy": "Bandit"}]}
BRAWL = {"game": "nezdriodel", "party": "Heroes", "distance": 5, "sides": SIDES}
LOADED = "performance.getEntriesByType('resource').map((it) => it.name)"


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
    icons = {
        it.split("/")[-1].split(".")[0] for it in phone.page.evaluate(LOADED) if "icons/" in it
    }
    assert icons == {"dwarf-face", "cowled", "falling"}
