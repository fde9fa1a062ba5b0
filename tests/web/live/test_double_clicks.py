"""One gesture does one thing, whatever its first half has put under the pointer."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.campaign.driver import skirmish
from tests.web.browsing import DESK, PHONE, Table, wait_until_connected

GAP = 0.25


class Hand:
    """Its events carry their own times, so a slow machine does not stretch a double click."""

    def __init__(self, tab, way="mouse"):
        self.tab, self.way = tab, way
        self.session = tab.context.new_cdp_session(tab.page)
        self.time = time.time()

    def aim(self, control):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        self.x, self.y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if self.way in ("enter", "held", "space"):
            control.focus()
        return self

    def send(self, kind, **event):
        self.session.send(f"Input.dispatch{kind}Event", event | {"timestamp": self.time})

    def press(self, again=False):
        self.time += (0.7 if self.way == "held" else GAP) * again
        at = {"x": self.x + 2 * again, "y": self.y}
        if self.way == "touch":
            self.send("Touch", type="touchStart", touchPoints=[at])
            self.send("Touch", type="touchEnd", touchPoints=[])
        elif self.way in ("mouse", "counted"):
            count = 1 + (again and self.way == "counted")
            for kind in ("mousePressed", "mouseReleased"):
                self.send("Mouse", type=kind, button="left", clickCount=count, **at)
        else:
            name, text = (" ", " ") if self.way == "space" else ("Enter", "\r")
            key = {"key": name, "windowsVirtualKeyCode": ord(text)}
            held = self.way == "held"
            self.send("Key", type="keyDown", text=text, autoRepeat=again and held, **key)
            if again or not held:
                self.send("Key", type="keyUp", **key)

    def twice(self, control, between=None):
        """By default, the answer to the first half is on screen before the second."""
        self.aim(control).press()
        between() if between else self.settle()
        self.press(again=True)
        self.settle()

    def settle(self):
        self.tab.page.evaluate("new Promise(done => setTimeout(done, 100))")
        self.tab.page.locator("[data-waiting]").wait_for(state="detached")


def attacks(table):
    return sum(one["kind"] in ("hit", "miss") and one["who"] == "Ana" for one in table.log)


@pytest.mark.parametrize("way", ["mouse", "counted", "touch", "enter", "held", "space"])
def test_a_double_click_makes_one_attack_and_a_later_click_another(site, tabs, way):
    foe = {"enemy": {"like": "Grunt", "name": "Rat", "hit_points": 500}}
    table = Table.made(site, "martin").begin(skirmish("martin", ["Ana"], [foe]), "autopilot vermin")
    gm = (
        tabs(site.port, PHONE if way == "touch" else DESK)
        .with_gm_session()
        .go(f"{table.path}/table")
    )
    gm.act(gm.token("Rat").click)
    hand = Hand(gm, way)
    hand.twice(gm.page.locator(".attack").first)
    assert attacks(table) == 1
    hand.time += 1
    hand.way = way.replace("held", "enter")
    gm.act(hand.aim(gm.page.locator(".attack").first).press)
    assert attacks(table) == 2


def test_a_double_click_revokes_one_player(site, gm):
    table = Table.made(site, "martin")
    for name in ("Al", "Bo", "Cy"):
        site.post(f"{table.path}/players", json={"name": name})
    Hand(gm.go(f"{table.path}/players")).twice(gm.button("Revoke Al"))
    assert [one["name"] for one in site.get(f"{table.path}/players").json()] == ["Bo", "Cy"]


def test_a_double_click_lets_in_one_claimant(site, gm, tabs):
    table = Table.made(site, "martin")
    link = gm.go(f"{table.path}/players").page.get_by_role("link", name="Join from this")
    for name in ("Al", "Bo"):
        tabs(site.port).go(link.get_attribute("href")).fill("Your name", name).press("Ask to join")
    Hand(gm.see("2 waiting")).twice(gm.button("Let in Al"))
    assert [one["name"] for one in site.get(f"{table.path}/players").json()] == ["Al"]


def test_a_double_click_makes_one_campaign_while_the_next_page_is_slow_to_come(site, gm):
    gm.go("/").press("New campaign").fill("Name", "Only once")
    gm.stay_on_this_page()
    hand = Hand(gm)

    def wait():
        hand.settle()
        hand.time += 2

    hand.twice(gm.button("Create"), between=wait)
    assert [one["name"] for one in site.get("/campaigns").json()].count("Only once") == 1


def test_a_double_click_makes_one_draft(site, gm):
    table = Table.made(site, "martin").do("import zherae")
    gm.go(f"{table.path}/encounters").stay_on_this_page()
    hand = Hand(gm)
    hand.twice(gm.button("New encounter"), between=hand.settle)
    assert gm.go(f"{table.path}/encounters").page.get_by_role("link", name="Continue").count() == 1


def test_the_second_half_does_nothing_on_the_page_that_the_first_has_opened(site, gm):
    table = Table.made(site, "martin").do("import zherae")
    hand = Hand(gm.go(f"{table.path}/dice"))
    with gm.page.expect_navigation():
        hand.aim(gm.page.get_by_role("link", name="Party")).press()
    wait_until_connected(gm.page)
    gm.button("Undo").evaluate(
        "(it, [x, y]) => it.style = `position:fixed;z-index:9;left:${x - 20}px;top:${y - 10}px`",
        [hand.x, hand.y],
    )
    hand.press(again=True)
    hand.settle()
    assert len(table.view["heroes"]) == 1
    hand.time += 1
    gm.act(hand.press)
    assert table.view["heroes"] == []


def test_a_double_click_asks_for_one_file_and_ticks_a_box_once(site, gm):
    choosers = []
    gm.page.on("filechooser", lambda chooser: choosers.append(chooser))
    Hand(gm.go("/")).twice(gm.page.locator("label", has_text="Open a campaign file"))
    assert len(choosers) == 1
    table = Table.made(site, "martin").do("import zherae")
    link = gm.go(f"{table.path}/players").page.get_by_role("link", name="Join from this")
    Hand(gm.go(link.get_attribute("href"))).twice(gm.page.locator(".tick span", has_text="Zherae"))
    expect(gm.page.get_by_label("Zherae")).to_be_checked()


def test_a_quick_click_on_another_control_counts(site, gm):
    table = Table.made(site, "martin")
    hand = Hand(gm.go(f"{table.path}/dice"))
    for dice in ("d4", "d6", "d8"):
        hand.time += 0.05
        hand.aim(gm.button(dice)).press()
    expect(gm.page.locator(".glance li")).to_have_count(2)


def test_a_stepper_and_the_map_take_every_click(site, gm):
    table = Table.made(site, "martin")
    gm.go(f"{table.path}/party").follow("New hero").step("Talents")
    box = gm.page.get_by_role("spinbutton", name="Robust")
    before = int(box.input_value())
    Hand(gm, "counted").twice(gm.button("Raise Robust"))
    expect(box).to_have_value(str(before + 2))

    table.begin(skirmish("martin", ["Ana"], map=["." * 8] * 5))
    x, y = table["Ana"]["at"]
    hand = Hand(gm.go(f"{table.path}/table"), "counted")
    hand.x, hand.y = gm.point(x, y + 1)
    hand.press()
    gm.see(re.compile("1 square to"))
    hand.press(again=True)
    hand.settle()
    assert table["Ana"]["at"] == [x, y + 1]
