"""The pack on a hero's page, with no browser."""

import re

from fracas.web.live.page_session import PageEvent
from tests.campaign.heroes import sample
from tests.web.pages import test_session_zero
from tests.web.pages.test_session_zero import pack

club = test_session_zero.club
PISTOL = "Black Powder Pistol"


def pims_page(club, **changes):
    club.gm.add(sample("pim", **changes))
    return club.open(club.gm.admit("Sam", ["Pim"]).key, "hero", "Pim")


def press(page, label):
    handler = re.search(rf'data-click="(\d+)" aria-label="{label}"', page.html)[1]
    return page.send(PageEvent(page.session._version, int(handler), None))


def test_a_sale_names_its_price_and_waits_for_a_yes(club):
    page = press(pims_page(club), "Sell Repair Tools")
    assert "Pim receives 37g 5s for Repair Tools." in page.html  # half of 75g
    assert "Repair Tools" in club.gm.character("Pim")["gear"]
    page.press("Sell", {})
    assert "Repair Tools" not in club.gm.character("Pim")["gear"]


def test_a_gun_that_has_backfired_says_so_and_how_to_have_it_repaired(club):
    page = pims_page(club, state={"backfired": [{"name": PISTOL}]})
    (row,) = re.findall(rf'<li data-key="using {PISTOL}".*?</li>', pack(page), re.S)
    assert "backfired" in row and "ask the GM" in row and "equipped" not in row
    assert "<dialog" in press(club.open("GM", "hero", "Pim"), f"Repair {PISTOL}").html
    club.gm.do(f"unequip pim {PISTOL}")
    assert "backfired" in pack(page) and f"using {PISTOL}" not in pack(page)


def test_a_secrets_gauge_says_that_it_counts_uses(club):
    club.gm.add(sample("oswin", state={"secrets_used": {"Mending Touch": [0]}}))
    words = re.sub("<[^>]*>", "", club.open("GM", "party").html)
    assert "Mending Touch0 uses left" in words and "Grasping Roots1 use left" in words
