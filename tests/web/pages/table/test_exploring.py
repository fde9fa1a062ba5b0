"""Exploring a map in fog on the table page."""

from tests.campaign.fog.fort import fort
from tests.web.browsing import Table, seat


def test_a_player_opens_a_door_and_the_gm_begins_the_fight(site, gm, phone):
    table = Table.made(site, "martin").do({"do": "start", "encounter": fort("martin"), "seed": 1})
    seat(gm, phone, table.id, "Pat", "Ana")
    gm.go(f"{table.path}/table")
    phone.go(f"/play/{table.id}/table").click_square(3, 1).press("Move here")
    phone.press("Open the door to the east").see("Guard is in sight, so Ana must wait for the GM.")
    assert "Cook" not in phone.text()
    gm.see("Ana meets Guard").press("Mark Vermin as Surprised")
    gm.press("Begin").see("Round 1")
    assert "Surprised" in table["Guard"]["conditions"]
