"""Asking players for a roll, testing in mid-fight and giving a total, in the browser."""

from playwright.sync_api import expect

from tests.campaign.driver import skirmish
from tests.web.browsing import Table, seat


def test_a_phone_rolls_what_the_gm_asks_for_while_the_gm_types_a_total(site, gm, phone):
    table = Table.made(site, "martin").begin(skirmish("martin"))
    seat(gm, phone, table.id, "Bea", "Bo")
    gm.go(f"{table.path}/table").press("Ask for a roll").fill("Skill", "Notice")
    gm.press("Ask").see("Notice: 0 of 3 rolled")

    table.do("dice real gm", "damage rat 3d6")
    gm.fill("The total of 3d6", 4)
    phone.go(f"/play/{table.id}/party").see("The GM asks Bo to roll Notice")
    phone.see("(Notice), for a total of 10 or more")
    phone.fill("Real die", 7).press("Enter").see("test of Notice")
    gm.see("Notice: 1 of 3 rolled")
    expect(gm.page.get_by_label("The total of 3d6")).to_have_value("4")
    gm.press("Enter").press("Roll Notice for Cy").see("Notice: 2 of 3 rolled").press("Withdraw")

    phone.go(f"/play/{table.id}/table").press("Roll a test").fill("Skill", "Stealth").press("Test")
    rolls = [(one["who"], one["roll"]) for one in table.log if one["roll"]][-4:]
    assert [who for who, _ in rolls] == ["Bo", "Rat", "Cy", "Bo"] and not table.view["requests"]
    assert (rolls[0][1]["faces"], rolls[1][1]["faces"]) == ([7], [])
