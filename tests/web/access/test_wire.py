"""Who gets which page, and what goes over the wire to them."""

import os
import re
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect

from tests.campaign.driver import CASTS, rat, skirmish
from tests.web.browsing import Table, seat, wait_until_connected
from tests.web.servers import GM_KEY, serving

CHANCE_TO_HIT = "%</b><small>to hit"  # a player's own roll is also labelled "to hit"
HOSTILE = "<img src=x onerror=alert(1)>"
SCRIPTED = '</script>${alert(1)}`"#panic()'


@pytest.mark.parametrize("game", CASTS)
def test_players_and_the_shared_screen_are_sent_no_secret(site, gm, phone, tabs, game):
    table = Table.made(site, game)
    table.do({"do": "import", "document": CASTS[game][0]}, "note the password is swordfish")
    table.do(
        {
            "do": "add enemy",
            "name": "Grimtooth",
            "block": {"like": CASTS[game][1], "hit_points": 7771},
        }
    )
    hero = table.view["heroes"][0]["name"]
    seat(gm, phone, table.id, "Sam", hero)
    screen = tabs(site.port).with_gm_session().go(f"{table.path}/screen")
    foes = [
        {"enemy": "Grimtooth", "name": "Rat", "at": [1, 0]},
        rat(game, "Lurker", hidden=True, at=[777, 555]),
    ]
    party = [{"character": hero, "at": [0, 0]}]
    table.begin({"game": game, "sides": {"Party": party, "Vermin": foes}})
    for command in ("place lurker 778,556", "damage lurker 1", "undo", "damage rat 30"):
        table.do(command)
        for tab in (phone, screen):
            tab.at(table.view["revision"])
    while table.view["fight"]["up"] != hero:
        table.do("pass")
    phone.at(table.view["revision"]).act(phone.token("Rat").tap).see("Cost:")
    for section in ("party", "hero", "rules", "dice", "players", "encounters", "table"):
        phone.go(f"{table.path}/{section}")
    gm.go(f"{table.path}/table").see("Lurker").see("7771").see("that Party win")
    assert "Lurker" in gm.wire() and "Rat" in phone.wire() and "Rat" in screen.wire()
    for secret in (
        "Lurker",
        "/7771",
        "of 7771",
        "swordfish",
        "Grimtooth",
        CHANCE_TO_HIT,
        "that Party win",
        "Undo",
        GM_KEY,
    ):
        assert secret not in phone.wire() + screen.wire(), secret
    expect(screen.page.locator(".page [data-click], .page form")).to_have_text(["Log", "Chat"])


def test_sharing_the_odds_shows_a_player_the_chances(site, gm, phone):
    table = Table.made(site, "martin").begin(skirmish("martin", ["Ana"]))
    seat(gm, phone, table.id, "Sam", "Ana")
    phone.act(phone.token("Rat").tap)
    assert CHANCE_TO_HIT not in phone.wire()
    gm.go(f"{table.path}/table").press("GM").press("Players see the odds")
    phone.see("%to hit").see("that Party win")
    assert CHANCE_TO_HIT in phone.wire()


def test_a_revoked_page_can_do_nothing_more(site, gm, phone):
    table = Table.made(site, "martin").begin(skirmish("martin", ["Ana"]))
    seat(gm, phone, table.id, "Sam", "Ana")
    phone.hold_next_click()
    phone.button("End turn").click()
    gm.press("Revoke Sam")
    phone.see("You have no seat")
    before = table.do("announce after the revoking").view
    phone.act(phone.let_it_through)
    assert table.view == before
    phone.go(f"{table.path}/table").see("You have no seat")
    assert "after the revoking" not in phone.wire()


def test_nobody_gets_in_without_the_key_or_the_gm(site, gm, phone):
    table = Table.made(site, "martin", "Hush").do("import zherae")
    for path in (
        "/",
        "/enter?key=wrong",
        f"{table.path}/table",
        f"{table.path}/screen",
        f"/join/{table.id}/guess",
    ):
        phone.go(path).see("You have no seat")
    assert "Zherae" not in phone.wire() and "Hush" not in phone.wire()
    gm.go(f"{table.path}/players")
    phone.go(gm.page.get_by_role("link", name="Join from this computer").get_attribute("href"))
    phone.fill("Your name", "Sam").press("Join as a shared screen")
    gm.press("Turn away Sam")
    phone.see("has not let you in").go(f"{table.path}/table").see("You have no seat")
    phone.open("I am the GM").page.locator("[name=key]").fill(GM_KEY)
    phone.follow("Enter").see("Gather the party")


@pytest.mark.parametrize("game", ["martin", "questfrp"])
def test_a_hostile_name_stays_text_on_every_page(site, gm, phone, game):
    table = Table.made(site, game, HOSTILE)
    fight = skirmish(game, [HOSTILE], [rat(game, SCRIPTED)], name=SCRIPTED)
    fight["sides"] = {SCRIPTED + HOSTILE: fight["sides"]["Party"], "Foes": fight["sides"]["Vermin"]}
    table.do({"do": "import", "document": fight}).begin(fight)
    table.do({"do": "damage", "who": [HOSTILE], "amount": 20}, {"do": "note", "text": HOSTILE})
    seat(gm, phone, table.id, SCRIPTED, HOSTILE)
    gm.go(f"{table.path}/table")
    expect(gm.page.locator(".chart")).to_contain_text(f"{HOSTILE} is hurt")
    expect(phone.page.locator(".map")).to_contain_text(HOSTILE)
    for path in ("table", "screen", "players", "hero", "encounters"):
        assert gm.go(f"{table.path}/{path}").see(HOSTILE).page.locator("img").count() == 0
    assert gm.follow(re.compile("^Edit")).see(SCRIPTED).page.locator("img").count() == 0
    assert gm.go(f"{table.path}/party").follow("Edit").see(HOSTILE).page.locator("img").count() == 0
    assert gm.go("/").see(HOSTILE).page.locator("img").count() == 0


def test_phones_reach_the_table_only_while_the_gm_has_opened_it(tabs, home):
    with serving(home) as api:
        table, gm = Table.made(api, "martin").do("import zherae"), tabs(api.port).with_gm_session()
        gm.go(f"{table.path}/players").press("Open to phones")
        if "on no network" in gm.text():
            pytest.skip("this machine has no address but its loopback")
        # This is the server that the test has started, at its other address.
        address = gm.page.locator("figcaption").first.inner_text()
        assert httpx.get(address, trust_env=False).status_code == 303
        gm.page.close()
    with serving(home, port=api.port) as again:
        assert again.get("/campaigns").status_code == 200
        assert httpx.get(address, trust_env=False).status_code == 303
        tabs(api.port).with_gm_session().go(f"{table.path}/players").press(
            "Close to phones"
        ).page.close()
        assert httpx.get(address, trust_env=False).status_code == 403


@pytest.mark.slow
def test_with_no_arguments_it_opens_the_browser_as_the_gm(tmp_path):
    opener = tmp_path / "opener.py"
    opener.write_text("import sys; print('opened', sys.argv[1], flush=True)")
    env = os.environ | {"BROWSER": f"{sys.executable} {opener} %s", "FRACAS_GM_KEY": GM_KEY}
    start = (
        "import fracas.cli.play.commands as it, fracas.cli.main as cli; "
        "it.serve.__defaults__ = (None, 0, False, False, None); cli.main()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", start], env=env, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            address = next(line for line in process.stdout if line.startswith("opened")).split()[1]
            page = httpx.get(address, follow_redirects=True, trust_env=False, timeout=60)
        finally:
            process.terminate()
    assert all(f"{title} demo" in page.text for title in ("Martin", "Nezdriodel", "QuestFRP"))


def test_joining_from_the_gms_own_browser_gives_a_players_page(site, gm):
    table = Table.made(site, "martin")
    table.begin(skirmish("martin", ["Ana"], [rat("martin"), rat("martin", "Lurker", hidden=True)]))
    gm.go(f"{table.path}/players")
    guest = gm.context.new_page()
    guest.goto(gm.base + gm.page.get_by_role("link", name="Join from this").get_attribute("href"))
    wait_until_connected(guest)
    guest.get_by_label("Your name").fill("Sam")
    guest.get_by_label("Ana").check()
    guest.get_by_role("button", name="Ask to join").click()
    gm.press("Let in Sam")
    expect(guest.locator(".roster")).to_contain_text("Rat")
    assert "Lurker" not in guest.content()
