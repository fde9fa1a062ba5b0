"""Effects and specials on the table, party and hero pages."""

import re

from tests.campaign.driver import rat, skirmish
from tests.campaign.effects.homebrew import rules, sample, tonic
from tests.web.browsing import Table, seat


def fight(site):
    table = Table.made(site, "martin").do(rules("martin", gear={"Tonic": tonic("martin")}))
    table.do("house rule specials Bomb {range: 8, radius: 1}")
    ana = sample("martin", "Ana", specials=["Bomb", "Rally"], gear={"Tonic": 2})
    party = [{"character": ana, "at": [0, 0]}, {"character": sample("martin", "Bo"), "at": [3, 0]}]
    sides = {"Heroes": party, "Vermin": [rat("martin", at=[5, 0])]}
    return table.begin(skirmish("martin") | {"sides": sides})


def count_clicks(tab):
    tab.page.evaluate("clicks = 0; addEventListener('mousedown', () => clicks++, true)")
    return lambda: tab.page.evaluate("[clicks, clicks = 0][0]")


def effects(table, name):
    return {one["name"]: one["does"] for one in table[name]["effects"]}


def test_the_gm_gives_an_effect_in_three_clicks_and_ends_it_in_two(site, gm):
    table = fight(site)
    clicks = count_clicks(gm.go(f"{table.path}/table"))
    gm.press("Effect").page.get_by_label("All of Heroes").check()
    gm.end_gesture().press(re.compile("^Hallowed")).see("Hallowed (3 rounds)")
    assert clicks() == 3 and list(effects(table, "Ana")) == list(effects(table, "Bo")) == [
        "Hallowed"
    ]
    assert gm.token("Bo").locator('.sign[data-explains^="Hallowed"]').text_content() == "3"

    gm.act(gm.token("Rat").click).press("Add an effect").page.get_by_label("Name").click()
    for text in ("Shaken", "2", "", "-1"):  # its name, its length, the unit, and attack rolls
        gm.page.keyboard.type(text)
        gm.page.keyboard.press("Tab")
    gm.act(lambda: gm.page.keyboard.press("Enter")).see("Shaken (2 rounds)")
    assert clicks() == 3 and effects(table, "Rat") == {"Shaken": "-1 to attack rolls."}

    gm.act(gm.token("Bo").click).see("+1 to attack rolls.").press("End Bo's Hallowed")
    assert clicks() == 2 and effects(table, "Bo") == {}

    table.do("finish")
    gm.go(f"{table.path}/party").press("Add an effect to Ana").press(re.compile("^Lucky")).see(
        "2 h"
    )
    gm.go(f"{table.path}/hero?of=Ana").press("End Ana's Lucky")
    assert effects(table, "Ana") == {}
    gm.press("Use Tonic").press("Use", gm.page.locator("dialog"))
    assert list(effects(table, "Ana")) == ["Lucky"] and table["Ana"]["pack"]["Tonic"] == 1


def test_a_player_aims_a_blast_at_a_place_and_is_warned_of_a_friend(site, gm, phone):
    table = fight(site).do("standing everyone prompt attack no")
    seat(gm, phone, table.id, "Pat", "Ana")
    phone.go(f"/play/{table.id}/table").press("Bomb").see("Works on Rat.")
    phone.act(lambda: phone.page.mouse.move(*phone.point(2, 1))).see("Works on Bo (a friend).")
    assert phone.page.locator(".caught").count() == 1
    assert phone.page.locator(".area").get_attribute("d").count("M") == 3 * 3
    phone.click_square(4, 1).see("Works on Bo (a friend), Rat.")
    phone.click_square(6, 1).see("Works on Rat.").press("Use Bomb").see("Ana uses Bomb.")
    assert [one["whom"] for one in table.log if one["kind"] == "hit"] == ["Rat"]
    phone.press(re.compile("^Tonic")).press("Use Tonic").see("Lucky (2 h)")
