"""`serve --public-url`: behind a real Caddy with TLS, and with the headers that other proxies send.

Everything here is on loopback. Caddy has a certificate made for the test, and contacts nothing.
"""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
import segno
from PIL import Image
from websockets.exceptions import InvalidStatus

from fracas.web.access.guesses import TURN_SECONDS, WRONG_PER_MINUTE
from tests.web.browsing import PHONE, Table, program_path
from tests.web.clients import PATIENCE, click, showing, submission, updates_until
from tests.web.servers import GM_KEY, bearing, events, serving

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8"),
]
PROXY = "127.0.0.2"
MANUAL = Path(__file__).parents[3] / "docs" / "web.md"
OFFLINE = """{
    admin off
    auto_https off
    skip_install_trust
    ocsp_stapling off
    servers {
        protocols h1 h2
    }
}
"""
# Makes each request look as if it had been sent straight to the server.
NO_SIGNS = """ {
    header_up Host {upstream_hostport}
    header_up -X-Forwarded-*
}"""


@pytest.fixture(scope="module")
def api(home_template, tmp_path_factory):
    """Give the GM's local client of a server whose public address is `api.url`."""
    with socket.create_server((PROXY, 0)) as free:
        host = f"{PROXY}:{free.getsockname()[1]}"
    home = shutil.copytree(home_template, tmp_path_factory.mktemp("public") / "home")
    with serving(home, "--public-url", f"https://{host}/") as api:
        api.host, api.url = host, f"https://{host}"
        yield api


@contextmanager
def caddy(api, folder, options=""):
    """Run the manual's recipe, with the test's addresses and certificate."""
    program = program_path("caddy")
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert"
    names = f"-subj /CN=test -addext subjectAltName=IP:{PROXY}"
    subprocess.run(["openssl", *request.split(), *names.split()], cwd=folder, check=True)
    recipe = re.search(r"```caddyfile\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1]
    site = recipe.replace("table.example.org {", f"{api.url} {{\nbind {PROXY}\ntls cert key")
    (folder / "Caddyfile").write_text(OFFLINE + site.replace(":8372", f":{api.port}{options}"))
    env = os.environ | dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    running = {"cwd": folder, "env": env, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([program, "run"], **running) as process:
        try:
            said = []
            while "serving initial configuration" not in (line := process.stderr.readline()):
                assert line, said
                said.append(line)
            yield
        finally:
            process.kill()


@pytest.fixture
def far_away(api, tabs):
    """Give a phone that uses the public address, and must use no other."""
    phone = tabs(api.port, PHONE, ignore_https_errors=True)
    phone.base, phone.cut_off = api.url, True
    yield phone
    assert phone.hosts - {None} == {PROXY}
    phone.hosts.clear()


def test_a_player_joins_and_plays_through_caddy(api, clients, far_away, tmp_path):
    table, gm = Table.made(api, "martin").do("import zherae"), clients(api)
    Image.new("RGB", (60, 90), "red").save(face := tmp_path / "face.jpg")
    players = gm.connect(gm.open(f"{table.path}/players"))
    invitation = re.search("<figcaption>(.*?)<", gm.html)[1]
    assert invitation.startswith(f"{api.url}/join/")
    drawing = {"omitsize": True, "border": 4, "dark": "#000", "light": "#fff"}
    assert segno.make(invitation, error="m").svg_inline(**drawing) in gm.html
    with caddy(api, tmp_path):
        far_away.go(invitation).fill("Your name", "Sam").page.get_by_label("Zherae").check()
        far_away.press("Ask to join")
        asked = updates_until(players, showing("Let in Sam"))[-1]
        with far_away.page.expect_navigation():
            players.send(click(asked["html"], "Let in", version=asked["version"]))
        far_away.ready()
        table.do("announce a horn sounds")
        far_away.see("a horn sounds").go(f"/play/{table.id}/hero").press("Portrait")
        with far_away.page.expect_response("**/portraits/*") as served:
            far_away.upload("Upload a portrait", face)
        assert served.value.ok
        assert [one["secure"] for one in far_away.context.cookies()] == [True, True]
        far_away.go(f"{table.path}/players").see("This page is the GM's")

        trusting = {"verify": ssl.create_default_context(cafile=tmp_path / "cert")}
        with httpx.Client(base_url=f"{api.url}/api", trust_env=False, **trusting) as bot:
            assert bot.get(table.path).status_code == 401
            with bot.stream("GET", f"{table.path}/events", headers=bearing(GM_KEY)) as stream:
                assert next(events(stream))[0] == "update"


def test_a_proxy_that_leaves_no_sign_grants_nothing_and_gets_secure_cookies(
    api, far_away, tmp_path
):
    with caddy(api, tmp_path, NO_SIGNS):
        far_away.go("/").see("You have no seat").as_gm().see("Gather the party")
        cookies = {one["name"]: one["secure"] for one in far_away.context.cookies()}
        assert cookies[f"fracas-{api.port}-gm"] and all(cookies.values())


def test_host_and_origin_are_checked_for_requests_and_sockets(api, clients):
    local, gm = f"127.0.0.1:{api.port}", clients(api)
    forwarded = {"X-Forwarded-Host": api.host, "X-Forwarded-For": "127.0.0.1"}
    for host, origin, more, status in (
        (api.host, api.url, {}, 200),
        (PROXY, api.url, {}, 200),
        (local, api.url, forwarded, 200),
        (local, f"http://{local}", {}, 200),
        (local, f"http://{local}", forwarded, 403),
        (api.host, f"http://{api.host}", {}, 403),
        (api.host, f"https://{PROXY}", {}, 403),
        (api.host, "https://elsewhere.example", {}, 403),
        ("elsewhere.example", api.url, forwarded, 403),
    ):
        headers = {"Host": host, "Origin": origin, **more}
        assert api.get("/campaigns", headers=headers).status_code == status, headers
    page = gm.open("/")
    for host, origin in ((None, "https://elsewhere.example"), ("elsewhere.example", api.url)):
        with pytest.raises(InvalidStatus, match="403"):
            gm.connect(page, host, origin=origin)
    assert "Gather the party" in gm.connect(page, origin=api.url).recv(PATIENCE)
    assert api.get("/campaigns/", headers=forwarded).headers["Location"].startswith(api.url)


def test_a_page_that_was_opened_with_a_replaced_invitation_can_ask_no_more(api, clients):
    gm, visitor = clients(api), clients(api, "a-new-browsers-own-random-key")
    live = gm.connect(gm.open(f"{Table.made(api, 'martin').path}/players"))
    old = re.search(f"{api.url}(/join/.*?)<", gm.html)[1]
    joining = visitor.connect(visitor.open(old))
    updates_until(joining, showing("Ask to join"))
    live.send(click(gm.html, "New invitation"))
    live.send(submission(updates_until(live, showing("Make a new one"))[-1], {}, 2))
    assert old not in updates_until(live, lambda update: update["answered"] == 2)[-1]["html"]
    updates_until(joining, showing("You have no seat"))


def test_guesses_are_limited_whatever_address_they_claim_and_the_table_plays_on(api, clients):
    table, gm, guesser = Table.made(api, "martin"), clients(api), clients(api, None).http
    key = api.post(f"{table.path}/players", json={"name": "Sam"}).json()["key"]
    for number in range(WRONG_PER_MINUTE + 1):
        claim = {"X-Forwarded-For": f"192.0.2.{number}"}
        last = api.get(table.path, headers=bearing(f"guess-{number}") | claim)
    assert last.status_code == 429 and last.headers["Retry-After"]
    for path in ("/enter?key=guess", f"/join/{table.id}/guess", f"/api{table.path}/events?key=x"):
        assert guesser.get(path).status_code == 429
    assert "You have no seat" in guesser.get("/", headers={"Cookie": f"fracas-gm={GM_KEY}"}).text
    for right, route in ((key, "/messages"), (GM_KEY, "")):
        reply = api.get(table.path + route, headers=bearing(right) | claim)
        # It waits too, or a quick answer would tell a guesser that a key is right.
        assert reply.status_code == 200 and reply.elapsed.total_seconds() >= TURN_SECONDS
    assert "Gather the party" in gm.http.get("/").text and clients(api).http.cookies
