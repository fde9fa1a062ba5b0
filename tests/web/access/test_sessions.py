"""What a browser keeps, what another server on the machine is sent, and what outlasts a restart."""

import stat
import sys
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE, Table, seat
from tests.web.servers import GM_KEY, bearing, serving


@pytest.fixture
def neighbour():
    """Another server on this machine. It keeps the cookies that it is sent."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            pairs = (one.partition("=") for one in self.headers.get("Cookie", "").split("; "))
            server.cookies |= {name: value for name, _, value in pairs}
            self.send_response(200)
            self.send_header("Content-Type", "text/plain")
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.cookies = {}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def ask_to_join(gm, phone, table, name, *heroes):
    link = gm.go(f"{table.path}/players").page.get_by_role("link", name="Join from this")
    phone.go(link.get_attribute("href")).fill("Your name", name)
    for hero in heroes:
        phone.page.get_by_label(hero, exact=True).check()
    return phone.press("Ask to join")


def restart(stack, api, home, *open_tabs):
    """Waits until each of the tabs has come back by itself."""
    with ExitStack() as waiting:
        for tab in open_tabs:
            tab.cut_off = True
            waiting.enter_context(tab.page.expect_navigation())
        api.process.kill()
        api.process.wait()
        return stack.enter_context(serving(home, port=api.port))


def test_another_server_is_sent_no_key_and_nothing_that_outlasts_a_restart(tabs, neighbour, home):
    with ExitStack() as stack:
        api = stack.enter_context(serving(home))
        table = Table.made(api, "martin", "Hush").do("import zherae")
        gm, phone = tabs(api.port).as_gm(), tabs(api.port, PHONE)
        seat(gm, phone, table.id, "Sam", "Zherae")
        for tab in (gm, phone):
            tab.context.new_page().goto(f"http://127.0.0.1:{neighbour.server_port}/")
        taken = neighbour.cookies
        assert set(taken) == {f"fracas-{api.port}-gm", f"fracas-{api.port}-player"}
        for value in taken.values():
            assert api.get(table.path, headers=bearing(value)).status_code == 401
        with httpx.Client(base_url=gm.base, cookies=taken, trust_env=False, timeout=60) as other:
            trading = phone.page.evaluate(
                "async () => (await (await fetch('/', {credentials: 'omit'})).text())"
                r".match(/\/session\/\w+/)[0]"
            )
            passes = httpx.post(gm.base + trading, json={}, cookies=taken, trust_env=False).json()
            assert passes["gm"] == ""
            assert api.get(table.path, headers=bearing(passes["player"])).status_code == 401

            restart(stack, api, home, gm, phone)
            for path in ("/", f"{table.path}/party", f"/play/{table.id}/party"):
                assert "Hush" not in other.get(path, follow_redirects=True).text
        gm.see("Plays Zherae")
        expect(gm.page).to_have_title("Players · Fracas")
        phone.see("All is quiet").follow("Sheet", role="link").see("Zherae")


def test_the_keys_that_an_earlier_version_left_in_cookies_are_traded_in(site, tabs):
    table = Table.made(site, "martin").do("import zherae")
    key = site.post(f"{table.path}/players", json={"name": "Sam", "heroes": ["Zherae"]}).json()[
        "key"
    ]
    for name, value, path, sight in (
        ("fracas-gm", GM_KEY, f"{table.path}/players", "Plays Zherae"),
        ("fracas-player", key, f"/play/{table.id}/table", "All is quiet"),
    ):
        tab = tabs(site.port)
        tab.context.add_cookies([{"name": name, "value": value, "url": tab.base}])
        tab.go(path).see(sight).page.wait_for_function("() => localStorage.passes")
        assert value not in [one["value"] for one in tab.context.cookies()]
        tab.context.clear_cookies()
        tab.go(path).see(sight)


def test_one_browser_is_the_gm_of_two_servers(site, gm, home):
    with serving(home, key="the-key-of-another-gm") as other:
        second = gm.context.new_page()
        second.goto(f"http://127.0.0.1:{other.port}/enter?key=the-key-of-another-gm")
        expect(second.locator(".app")).to_contain_text("Gather the party")
        second.close()
    assert "Gather the party" in gm.go("/").documents[-1]


def test_a_seated_player_who_opens_the_servers_address_goes_to_their_table(site, gm, phone):
    first = Table.made(site, "martin", "Monday").do("import zherae")
    seat(gm, phone, first.id, "Sam", "Zherae")
    assert phone.go("/").page.url.endswith(f"/play/{first.id}/table")
    phone.context.clear_cookies()
    phone.page.goto(phone.base)
    phone.page.wait_for_url(f"**/play/{first.id}/table")
    second = Table.made(site, "martin", "Friday").do("import zherae")
    seat(gm, phone, second.id, "Sam", "Zherae")
    phone.go("/").see("Monday").follow("Friday", role="link")
    assert phone.page.url.endswith(f"/play/{second.id}/table")


def test_a_claim_outlasts_a_restart_and_follows_its_hero_through_a_rename(tabs, home):
    with ExitStack() as stack:
        api = stack.enter_context(serving(home))
        table = Table.made(api, "martin").do("import zherae", "import bladeborn")
        gm, phone = tabs(api.port).as_gm(), tabs(api.port, PHONE)
        ask_to_join(gm, phone, table, "Sam", "Zherae")
        (kept,) = home.glob("waiting-*")
        assert sys.platform == "win32" or stat.S_IMODE(kept.stat().st_mode) == 0o600
        table.api = restart(stack, api, home, gm, phone)
        phone.see("Waiting for the GM")
        gm.see("Plays Zherae").go(f"{table.path}/party").follow("Edit")
        gm.act(lambda: gm.fill("Name", "Zed").page.keyboard.press("Tab")).follow("Save")
        with phone.page.expect_navigation():
            gm.go(f"{table.path}/players").see("Plays Zed").press("Let in Sam")
        assert table.api.get(f"{table.path}/players").json()[0]["heroes"] == ["Zed"]
        assert not kept.exists()


def test_a_name_that_cannot_be_had_is_refused_on_the_claimants_own_screen(site, gm, phone, tabs):
    table = Table.made(site, "martin")
    ask_to_join(gm, tabs(site.port), table, "Bo")
    ask_to_join(gm, phone, table, "gm").see("cannot be called GM")
    phone.fill("Your name", "BO").press("Ask to join").see("Bo is waiting to join already")
    gm.see("1 waiting")


def test_the_gm_is_asked_before_a_claimant_takes_a_namesakes_seat(site, gm, phone):
    table = Table.made(site, "martin")
    ask_to_join(gm, phone, table, "Al")
    key = site.post(f"{table.path}/players", json={"name": "Al"}).json()["key"]
    gm.see("replaces Al's old device").press("Let in Al").see("Al has a seat already")
    assert site.get(table.path, headers=bearing(key)).status_code == 200
    with phone.page.expect_navigation():
        gm.press("Replace")
    assert site.get(table.path, headers=bearing(key)).status_code == 401
