"""A page whose connection drops keeps its state, loses no click silently, and repeats none."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.campaign.driver import skirmish
from tests.web.browsing import Table
from tests.web.live.relay import relay_to
from tests.web.servers import serving


@pytest.fixture
def relay(site):
    with relay_to(site.port) as relay:
        yield relay


@pytest.fixture
def gm(relay, tabs):
    tab = tabs(relay.port).as_gm()
    tab.cut_off = True
    return tab


@pytest.fixture
def table(site):
    return Table.made(site, "martin").do("import zherae")


@contextmanager
def offline(relay, tab):
    """Cut the connection for the length of the block. The page must come back without reloading."""
    tab.page.evaluate("window.isSamePage = true")
    relay.go_down()
    expect(tab.page.locator("#offline")).to_be_visible()
    yield
    relay.come_back()
    expect(tab.ready().page.locator("#offline")).to_be_hidden()
    assert tab.page.evaluate("window.isSamePage")


def test_a_dialog_and_its_text_are_kept_and_the_page_catches_up(relay, gm, table):
    gm.go(f"{table.path}/party").press("Skill test").fill("Skill", "For")
    with offline(relay, gm):
        table.do("import tansel")
    gm.see("Tansel").page.keyboard.type("age")
    gm.press("Test")
    assert "Forage" in table.log[-1]["text"]


def test_regions_that_were_lost_on_the_way_are_sent_again(site, relay, gm):
    table = Table.made(site, "martin").begin(skirmish("martin"))
    gm.go(f"{table.path}/screen")
    table.do("announce a horn sounds")
    gm.see("a horn sounds")
    relay.losing = "updates"
    table.do("rename bo Bodil")
    assert relay.has_lost.wait(60)
    with offline(relay, gm):
        table.do("announce a second horn")
    gm.see("a second horn")
    expect(gm.page.locator(".roster b")).to_have_text(["Ana", "Bodil", "Cy", "Rat"])


@pytest.mark.parametrize("lost", ["events", "updates"])
def test_a_click_that_is_in_flight_takes_effect_exactly_once(relay, gm, table, lost):
    gm.go(f"{table.path}/party").follow("New hero").step("Talents")
    relay.losing = lost
    # This click is never stale, so only its number can keep it from counting twice.
    gm.button("Raise Robust").click()
    assert relay.has_lost.wait(60)
    with offline(relay, gm):
        pass
    gm.press("Raise Defender")
    expect(gm.page.get_by_role("spinbutton", name="Robust")).to_have_value("1")


def test_a_click_that_arrives_after_the_table_has_moved_on_is_refused_visibly(relay, gm, table):
    gm.go(f"{table.path}/party")
    relay.losing = "events"
    gm.button("Undo").click()
    with offline(relay, gm):
        table.do("import tansel")
    gm.see("The table has moved on")
    assert len(table.view["heroes"]) == 2


def test_an_offline_page_takes_no_click_but_keeps_what_is_typed(relay, gm, table):
    gm.go(f"{table.path}/party").follow("New hero").step("All steps")
    with offline(relay, gm):
        gm.fill("Name", "Wren").page.keyboard.press("Tab")
        gm.button("Raise Robust").dispatch_event("click")
    expect(gm.page.locator("#sheet")).to_contain_text("Wren")
    gm.press("Raise Defender")
    expect(gm.page.get_by_role("spinbutton", name="Robust")).to_have_value("0")


def test_a_download_whose_message_was_lost_comes_once(relay, gm, table):
    downloads = []
    gm.go(f"{table.path}/hero").page.on("download", lambda it: downloads.append(it))
    relay.losing = "updates"
    gm.button("Export").click()
    with gm.page.expect_download() as saved, offline(relay, gm):
        pass
    assert "name: Zherae" in saved.value.path().read_text()
    with offline(relay, gm):
        pass
    assert gm.press("Print") and len(downloads) == 1


def test_a_page_that_has_outlasted_its_session_renews_it(relay, gm, table):
    gm.go(f"{table.path}/party").press("Skill test")
    with offline(relay, gm):
        gm.context.clear_cookies()
    expect(gm.page.locator("dialog")).to_be_visible()


def test_a_page_that_cannot_renew_its_session_loses_its_seat(relay, gm, table):
    gm.go(f"{table.path}/party")
    gm.context.clear_cookies()
    gm.page.evaluate("localStorage.clear()")
    with gm.page.expect_navigation():
        relay.go_down()
        relay.come_back()
    gm.see("You have no seat")


def test_a_connection_that_goes_silent_is_given_up(relay, gm, table):
    gm.page.clock.install()
    gm.go(f"{table.path}/party")
    relay.losing = "updates"
    gm.page.clock.fast_forward(20_000)
    expect(gm.page.locator("#offline")).to_be_visible()
    with offline(relay, gm):
        table.do("import tansel")
    gm.see("Tansel")


def test_text_that_is_too_long_to_send_is_reported(gm, table):
    box = gm.go(f"{table.path}/table").page.get_by_label("A command in words")
    send = "box => { box.value = 'x'.repeat(1e6); box.form.requestSubmit(); box.value = ''; }"
    gm.act(lambda: box.evaluate(send)).see("That is too long to send")


def test_a_click_that_a_restart_has_cut_off_is_reported(tabs, home):
    with serving(home) as api:
        table = Table.made(api, "martin").do("import zherae")
        gm = tabs(api.port).as_gm().go(f"{table.path}/party")
        gm.cut_off = True
        gm.hold_next_click()
        gm.button("Undo").click()
    with serving(home, port=api.port) as table.api:
        gm.see("the last thing that you did may not have arrived").see("Zherae")
        assert len(table.view["heroes"]) == 1
