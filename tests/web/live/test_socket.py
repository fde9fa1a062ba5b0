"""The socket's guards and limits, as a plain WebSocket client meets them."""

import json
import re
import sqlite3
import time
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from fracas.web.live.open_pages import MAX_WAITING
from fracas.web.live.page_session import MAX_QUEUED_EVENTS, POLL_SECONDS
from fracas.web.live.socket import LEFT, MAX_MESSAGE_BYTES, REPLACED, UNKNOWN_PAGE, WRONG_SESSION
from tests.campaign.driver import skirmish
from tests.web.browsing import Table, renderings_in
from tests.web.clients import PATIENCE, click, showing, updates_until
from tests.web.servers import serving

# Its pages expire after three seconds, and its sockets hold very little unsent data.
IMPATIENT_SERVER = """
import socket
import fracas.web.live.open_pages as pages, fracas.web.server as server, fracas.cli.main as cli
pages.CONNECT_SECONDS = pages.RECONNECT_SECONDS = 3
def listen_on(*address, listen_on=server.listen_on):
    listening = listen_on(*address)
    listening.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return listening
server.listen_on = listen_on
cli.main()
"""


@pytest.fixture
def table(site):
    return Table.made(site, "martin").do("import zherae", "import tansel")


def admit(table, name):
    body = {"name": name, "heroes": [name]}
    return table.api.post(f"{table.path}/players", json=body).json()["key"]


def close_code(live):
    """Return the code that the server closes with. It must send nothing before that."""
    with pytest.raises(ConnectionClosed) as closed:
        live.recv(PATIENCE)
    return closed.value.rcvd.code


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_the_socket_refuses_another_site_and_another_host(site, clients, table):
    gm = clients(site)
    page = gm.open(f"{table.path}/party")
    for foreign in ({"origin": "http://elsewhere.example"}, {"host": "elsewhere.example"}):
        with pytest.raises(InvalidStatus, match="403"):
            gm.connect(page, **foreign)
    for origin in (None, f"http://127.0.0.1:{site.port}"):
        assert "Zherae" in gm.connect(page, origin=origin).recv(PATIENCE)


def test_only_the_session_that_got_a_page_can_connect_to_it(site, clients, table):
    gm, stranger = clients(site), clients(site, None)
    zherae, tansel = (clients(site, admit(table, name)) for name in ("Zherae", "Tansel"))
    for owner, others in ((gm, [stranger, zherae]), (zherae, [stranger, tansel, gm])):
        page = owner.open(f"{table.path}/party")
        for other in others:
            # Trading passes in the page's name must not make the page theirs.
            other.http.post(other.session_url(), params={"page": page}, json=other.passes)
            assert close_code(other.connect(page)) == WRONG_SESSION
        assert "Zherae" in owner.connect(page).recv(PATIENCE)
    assert close_code(gm.connect("a-guess")) == UNKNOWN_PAGE


def test_a_player_who_was_revoked_while_away_is_sent_nothing_of_the_page(site, clients, table):
    player = clients(site, admit(table, "Zherae"))
    page = player.open(f"{table.path}/party")
    site.delete(f"{table.path}/players/Zherae")
    first = player.connect(page).recv(PATIENCE)
    assert "You have no seat" in first and "Tansel" not in first


def test_a_download_needs_its_token_and_ends_with_its_players_seat(site, clients, table):
    player = clients(site, admit(table, "Zherae"))
    live = player.connect(player.open(f"{table.path}/hero"))
    live.send(click(player.html, "Export"))
    (action,) = updates_until(live, lambda update: update["actions"])[-1]["actions"]
    assert "name: Zherae" in player.http.get(action["url"]).text
    assert player.http.get(action["url"] + "x").status_code == 404
    site.delete(f"{table.path}/players/Zherae")
    updates_until(live, showing("You have no seat"))
    assert player.http.get(action["url"]).status_code == 404


def test_a_player_cannot_upload_to_a_page_that_takes_no_file(site, clients, table):
    player = clients(site, admit(table, "Zherae"))
    page = player.open(f"{table.path}/rules")
    assert player.http.post(f"/upload/{page}?version=1&handler=0").status_code == 403


def test_a_message_that_is_unreadable_or_too_large_ends_only_that_connection(site, clients, table):
    gm = clients(site)
    page = gm.open(f"{table.path}/party")
    unreadable = ["{", "[]", "{}", b"bytes", '{"number": 0}', '{"number": 1, "handler": "0"}']
    unreadable.append('{"number": 1, "value": ' + "[" * 100_000)
    codes = dict.fromkeys(unreadable, 1008) | {" " * (MAX_MESSAGE_BYTES + 1): 1009}
    for message, code in codes.items():
        live = gm.connect(page)
        assert json.loads(live.recv(PATIENCE))["handled"] == 0
        live.send(message)
        assert close_code(live) == code


def test_a_handler_that_the_page_never_had_is_refused_visibly(site, clients, table):
    gm = clients(site)
    live = gm.connect(gm.open(f"{table.path}/party"))
    for number, (version, handler) in enumerate([(1, -1), (1, 9999), (9999, 0)], 1):
        live.send(json.dumps({"number": number, "version": version, "handler": handler}))
        last = updates_until(live, lambda update, sent=number: update["answered"] == sent)[-1]
        assert "The page has moved on" in last["html"]


def test_a_flood_of_events_is_taken_a_queue_at_a_time_and_each_only_once(site, clients, table):
    gm, count = clients(site), 3 * MAX_QUEUED_EVENTS
    live = gm.connect(gm.open(f"{table.path}/players"))
    for number in range(1, count + 1):
        for _ in range(2):
            live.send(json.dumps({"number": number}))
    handled = [it["handled"] for it in updates_until(live, lambda it: it["answered"] == count)]
    assert handled[-1] == count
    batches = [after - before for before, after in zip([0, *handled], handled, strict=False)]
    assert max(batches) <= MAX_QUEUED_EVENTS


def test_a_new_connection_replaces_the_old_and_leaving_drops_the_page(site, clients, table):
    gm = clients(site)
    old = gm.connect(page := gm.open(f"{table.path}/party"))
    old.recv(PATIENCE)
    new = gm.connect(page)
    assert close_code(old) == REPLACED
    table.do("import bladeborn")
    updates_until(new, showing("Bladeborn"))
    new.close(LEFT)
    eventually(lambda: not gm.is_open(page))


def test_a_region_is_sent_once_to_each_connection(site, clients):
    table = Table.made(site, "martin").begin(skirmish("martin"))
    gm = clients(site)
    # The shared screen has no odds, so it changes only when the campaign does.
    first, second = (gm.open(f"{table.path}/screen") for _ in range(2))

    def messages_after(command, live):
        revision = table.do(command).view["revision"]
        return list(map(json.dumps, updates_until(live, showing(revision))))

    def still(html):
        """Drop the animations, which only a page that saw the change has, and digests of them."""
        return re.sub(r'<div[^>]* data-key="motions".*?</div>| data-region="[^"]*"', "", html)

    live = gm.connect(first)
    start = messages_after("announce a horn sounds", live)
    (update,) = messages_after("damage bo 1", live)
    assert "<b>Bo</b>" in update and "<b>Cy</b>" not in update and "a horn" not in update
    *_, shown = map(still, renderings_in([*start, update]))
    gm.open(f"{table.path}/screen")
    assert shown in still(gm.html) and "<b>Cy</b>" in shown and "a horn" in shown
    # Neither another tab nor a new connection can count on what that connection was sent.
    for page in (second, first):
        assert [*map(still, renderings_in([gm.connect(page).recv(PATIENCE)]))] == [shown]


@pytest.mark.parametrize("game", ["martin", "questfrp"])
def test_picking_a_spot_on_a_shared_map_changes_it_in_that_tab_alone(site, clients, game):
    table = Table.made(site, game)
    table.do({"do": "start", "encounter": skirmish(game), "held": True})
    player = clients(site, admit(table, "Ana"))
    tabs = [player.connect(player.open(f"{table.path}/table")) for _ in range(2)]
    usual = re.search(r"<svg data-point.*?</svg>", player.html)

    def map_after(live, handler):
        live.send(json.dumps({"number": 1, "version": 1, "handler": handler, "value": [90, 90]}))
        updates = updates_until(live, lambda update: update["answered"] == 1)
        *_, html = renderings_in(map(json.dumps, updates))
        return re.search(r"<svg data-point.*?</svg>", html)[0]

    pick_spot = re.search(r'data-point="(\d+)"', player.html)[1]
    assert map_after(tabs[0], int(pick_spot)) != usual[0]
    assert map_after(tabs[1], 9999) == usual[0]


def test_a_flood_of_pages_pushes_out_only_those_of_strangers(site, clients, table):
    gm, stranger = clients(site), clients(site, None)
    with gm.connect(asleep := gm.open(f"{table.path}/party")) as live:
        live.recv(PATIENCE)
    unused = gm.open(f"{table.path}/party")
    # This one has yet to trade its passes, so only its address tells it from the flood.
    returning = clients(site, None)
    returning.http.headers["X-Forwarded-For"] = "192.0.2.1"
    waiting = returning.open("/")
    first, *_ = [stranger.open("/") for _ in range(MAX_WAITING)]
    assert close_code(stranger.connect(first)) == UNKNOWN_PAGE
    assert returning.connect(waiting).recv(PATIENCE)
    for page in (asleep, unused):
        assert "Zherae" in gm.connect(page).recv(PATIENCE)


@pytest.mark.slow
def test_a_stalled_client_holds_up_nobody_and_pages_with_no_connection_expire(clients, home):
    with serving(home, program=("-c", IMPATIENT_SERVER)) as api:
        table, gm = Table.made(api, "martin"), clients(api)
        small = {"receive_buffer": 4096, "max_queue": 1, "compression": None}
        stalled = gm.connect(gm.open(f"{table.path}/rules"), **small)
        quick = gm.connect(kept := gm.open(f"{table.path}/party"))
        changes = 30
        for count in range(changes):
            revision = table.do(f"announce number {count}").view["revision"]
            updates_until(quick, showing(revision))
        assert len(updates_until(stalled, showing(revision))) < changes

        with gm.connect(dropped := gm.open(f"{table.path}/party")) as live:
            live.recv(PATIENCE)
        unused = gm.open(f"{table.path}/party")
        eventually(lambda: not gm.is_open(dropped) and not gm.is_open(unused))
        assert gm.is_open(kept)


def test_an_event_is_handled_though_its_user_leaves_while_the_server_is_busy(clients, home):
    with serving(home) as api:
        table = Table.made(api, "martin").do("import zherae", "import tansel")
        gm = clients(api)
        live = gm.connect(page := gm.open(f"{table.path}/party"))
        live.recv(PATIENCE)
        with closing(sqlite3.connect(home / f"{table.id}.fracas")) as other_program:
            other_program.execute("BEGIN EXCLUSIVE")
            time.sleep(2 * POLL_SECONDS)  # the page's next update now waits for the file
            live.send(click(gm.html, "Undo"))
            live.close(LEFT)
            eventually(lambda: not gm.is_open(page))
        eventually(lambda: len(table.view["heroes"]) == 1)
