"""The HTTP API, against a real server."""

import re
import socket
import subprocess
import sys
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO

import httpx
import pytest
from PIL import Image

import fracas
from tests.campaign.driver import each_game, rat, skirmish
from tests.web.servers import GM_KEY, bearing, client_for, events, serving


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def gm(home):
    with serving(home) as client:
        yield client


class Remote:
    def __init__(self, gm, game="martin", id=None):
        self.gm = gm
        id = id or gm.post("/campaigns", json={"name": "Our Evening", "game": game}).json()["id"]
        self.url = f"/campaigns/{id}"

    def begin(self, game="martin", **more):
        self.do(
            {
                "do": "start",
                "encounter": skirmish(game, ["Ana", "Bo"], **more),
                "seed": 1,
                "held": True,
            }
        )
        for command in ["modify ana 99"] * (game != "questfrp") + ["begin"]:
            assert self.do(command).status_code == 200
        return self

    def do(self, command, key=GM_KEY, **more):
        return self.gm.post(
            f"{self.url}/commands", json={"command": command, **more}, headers=bearing(key)
        )

    def get(self, path="", key=GM_KEY, **query):
        return self.gm.get(self.url + path, params=query, headers=bearing(key))

    def admit(self, hero):
        return self.gm.post(f"{self.url}/players", json={"name": hero, "heroes": [hero]}).json()[
            "key"
        ]

    @property
    def revision(self):
        return self.get().json()["revision"]


@pytest.mark.slow
@each_game
def test_a_bot_can_play_a_fight_from_offers_and_advice(gm, game):
    remote = Remote(gm, game).begin(game)
    view = remote.get().json()
    assert (
        remote.get("/offers").json() and remote.get("/forecast", fights=20).json()["fights"] == 20
    )
    while not view["fight"]["over"]:
        command = "auto" if view["prompt"] else remote.get("/advice").json()["command"]
        view = remote.do(command, revision=view["revision"]).raise_for_status().json()["view"]
    assert remote.do("finish").json()["view"]["fights"][0]["winner"] == "Party"
    assert remote.get("/log", fight=1).json()[0]["text"] == "Skirmish"
    character = remote.get("/characters/ana").json() | {"name": "Ana/Two"}
    assert gm.post(f"{remote.url}/characters", json=character).status_code == 201
    assert remote.get("/characters/Ana/Two/sheet").json()["legal"]


def test_every_route_but_the_description_needs_a_key(gm):
    remote = Remote(gm).begin()
    elsewhere = Remote(gm).begin().admit("Ana")
    with httpx.Client(base_url=str(gm.base_url).removesuffix("api/"), trust_env=False) as nobody:
        paths = nobody.get("/api/openapi.json").raise_for_status().json()["paths"]
        assert len(paths) > 10
        for path, methods in paths.items():
            url = path.replace("/campaigns/{id}", remote.url).replace("{name}", "Ana")
            for method in methods:
                wrong = [{}, bearing("wrong"), *[bearing(elsewhere)] * ("{id}" in path)]
                for headers in wrong:
                    reply = nobody.request(method, url, headers=headers, json={"name": "x"})
                    assert reply.status_code == 401, (method, url, reply.text)


def test_the_docs_page_needs_nothing_from_elsewhere(gm):
    links = re.findall(r'(?:src|href)="([^"]+)"', gm.get("/docs").text)
    assert links and all(link.startswith("/api/") for link in links)
    assert all(gm.get(link.removeprefix("/api")).status_code == 200 for link in links)


def test_a_player_is_kept_to_their_part_until_revoked(gm):
    remote = Remote(gm).begin()
    ana, bo = remote.admit("Ana"), remote.admit("Bo")
    assert len(gm.get("/campaigns", headers=bearing(ana)).json()) == 1
    assert "revision" in remote.do("end", ana).json()["message"]
    assert remote.do("end", bo, revision=remote.revision).status_code == 403
    assert remote.do("rise", ana, revision=remote.revision).status_code == 422
    for path in ("/export", "/players", "/forecast", "/advice"):
        assert remote.get(path, ana).status_code == 403
    for path in (f"{remote.url}/restore", f"{remote.url}/characters", "/campaigns"):
        assert gm.post(path, headers=bearing(ana), json={"name": "x"}).status_code == 403
    with gm.stream(
        "GET", f"{remote.url}/events", params={"key": ana}, headers={"Authorization": ""}
    ) as reply:
        stream = events(reply)
        assert next(stream)[1]["view"]["viewer"] == "Ana"
        assert remote.do("end", ana, revision=remote.revision).status_code == 200
        assert next(stream)[1]["lines"][0]["text"] == "Ana waits."
        assert gm.delete(f"{remote.url}/players/Ana").status_code == 204
        assert [kind for kind, _ in stream] == ["refusal"]
    assert remote.get(key=ana).status_code == 401


@each_game
def test_the_stream_holds_nothing_of_a_hidden_creature(gm, game):
    remote = Remote(gm, game).begin(game, foes=[rat(game), rat(game, "Lurker", hidden=True)])
    with gm.stream("GET", f"{remote.url}/events", headers=bearing(remote.admit("Ana"))) as reply:
        stream = events(reply)
        sent = [next(stream)]
        for command in ("place lurker 77,53", "undo", "note Lurker"):
            remote.do(command).raise_for_status()
            sent.append(next(stream))
    assert "Rat" in str(sent) and not re.search("Lurker|77, ?53", str(sent))


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "127.0.0.1.elsewhere.example:PORT"}, 403),
        ({"Host": "elsewhere.example@127.0.0.1:PORT"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://127.0.0.1:PORT"}, 200),
        ({"Host": "localhost:PORT", "Origin": "http://localhost:PORT"}, 200),
    ],
)
def test_foreign_hosts_and_origins_are_refused(gm, headers, status):
    headers = {name: value.replace("PORT", str(gm.port)) for name, value in headers.items()}
    assert [
        gm.get(path, headers=headers).status_code for path in ("/campaigns", "/openapi.json")
    ] == [status] * 2


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second loopback address")
def test_it_listens_on_one_address_unless_lan_is_given(gm, tmp_path):
    # A socket of our own can take the port on another address only if the server has not.
    with socket.create_server(("127.0.0.2", gm.port)):
        pass
    with serving(tmp_path, "--lan") as wide:
        assert wide.get(f"http://127.0.0.2:{wide.port}/api/campaigns").status_code == 200
        assert wide.get("/campaigns", headers={"Host": "192.0.2.1"}).status_code == 403


def test_nothing_sent_can_name_a_file(gm, home, tmp_path):
    remote, file = Remote(gm), tmp_path / "private.yaml"
    file.write_text(fracas.new("martin", random=True, seed=1))
    encounter = skirmish("martin") | {"sides": {"A": {"character": str(file)}, "B": rat("martin")}}
    for command in (
        {"do": "import", "document": str(file)},
        {"do": "import", "document": encounter},
        {"do": "start", "encounter": encounter},
        {"do": "start", "encounter": str(file)},
        f"import {file}",
        f"export {tmp_path}/out",
    ):
        reply = remote.do(command)
        assert reply.status_code == 400 and "unknown" in reply.json()["message"]
    assert remote.get().json()["heroes"] == []
    id = gm.post("/campaigns", json={"name": "../../outside"}).json()["id"]
    assert re.fullmatch(r"outside-\w+", id) and (home / f"{id}.fracas").exists()
    assert gm.get("/campaigns/..%2Fgm.key").status_code == 404


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b"{", 400),
        (b"[]", 400),
        (b"[" * 100_000, 400),
        (b" " * 3_000_000, 413),
        (b'{"command": "auto \\ud800"}', 400),
        (b'{"command": "note \\ud800"}', 400),
        (b'{"command": {"do": "wait", "hours": NaN}}', 400),
    ],
    ids=range(7),
)
def test_a_bad_body_gets_a_plain_refusal(gm, content, status):
    reply = gm.post(
        f"{Remote(gm).url}/commands", content=content, headers={"Content-Type": "application/json"}
    )
    assert reply.status_code == status and reply.json()["problems"][0]["message"]


@each_game
def test_commands_that_arrive_together_or_twice_take_effect_once(gm, game):
    remote = Remote(gm, game).begin(game)
    keys, seen = {hero: remote.admit(hero) for hero in ("Ana", "Bo")}, remote.revision

    def send(hero):
        return hero, remote.do(f"note from {hero}", keys[hero], revision=seen, id="1")

    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(send, ["Ana", "Bo"] * 3))
    (note,) = remote.get().json()["notes"]
    assert {(hero == note["by"], reply.status_code) for hero, reply in replies} == {
        (True, 200),
        (False, 409),
    }
    assert sorted(reply.json()["repeated"] for _, reply in replies if reply.is_success) == [
        False,
        True,
        True,
    ]


@each_game
def test_a_restore_stands_against_a_stale_edit(gm, game):
    remote = Remote(gm, game).begin(game)
    key, backup = remote.admit("Ana"), remote.get("/export").content
    held = [remote.revision, remote.do("set health ana 1").json()["view"]["revision"]]
    assert gm.post(f"{remote.url}/restore", content=b"nonsense" * 99).status_code == 400
    restored = gm.post(f"{remote.url}/restore", content=backup).json()
    assert [remote.do("note mine", key, revision=seen).status_code for seen in held] == [409, 409]
    assert remote.get().json() == restored and restored["undo"] == "begin or resume the fight"


@pytest.mark.slow
def test_a_client_catches_up_after_a_restart(tmp_path):
    file, log = tmp_path / "Our Game.db", []
    with serving(tmp_path, "--campaign", file) as first:
        remote = Remote(first, id="our-game").begin()
        key = remote.admit("Ana")
        remote.do("announce soon undone")
        with (
            client_for(first.port, key) as phone,
            phone.stream("GET", f"{remote.url}/events") as reply,
        ):
            stream = events(reply)
            log, cursor = (update := next(stream)[1])["lines"], update["cursor"]
            first.process.terminate()
            with suppress(httpx.TransportError):
                assert list(stream) == []
    with fracas.Campaign(file) as offline:
        offline.do("undo")
        offline.do("end")
    with serving(tmp_path, "--campaign", file) as second:
        headers = bearing(key) | {"Last-Event-ID": cursor}
        with second.stream("GET", f"{remote.url}/events", headers=headers) as reply:
            update = next(events(reply))[1]
        log[update["kept"] :] = update["lines"]
        assert log == Remote(second, id="our-game").get("/log", key).json()
        assert "soon undone" not in str(log) and update["view"]["fight"]["up"] != "Ana"


def test_a_bad_file_among_good_ones_is_named_and_the_rest_load(gm, home):
    good = Remote(gm).url.split("/")[-1]
    (home / "hollow.fracas").touch()
    listed = {one["id"]: one for one in gm.get("/campaigns").json()}
    assert "empty" in listed["hollow"]["problem"] and listed[good]["name"] == "Our Evening"
    assert str(home) not in gm.get("/campaigns/hollow").text


@pytest.mark.slow
def test_a_port_in_use_is_named(gm):
    command = [sys.executable, "-m", "fracas", "serve", "--no-browser", "--port", str(gm.port)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2 and "try another --port" in done.stderr


def test_chat_rolls_handouts_and_the_recap(gm):
    url = Remote(gm).begin().url
    ana, bo = (
        bearing(gm.post(f"{url}/players", json={"name": it, "heroes": [it]}).json()["key"])
        for it in ("Ana", "Bo")
    )
    Image.new("RGB", (8, 4)).save(png := BytesIO(), "PNG")
    letter = {"title": "Letter", "picture": b64encode(png.getvalue()).decode(), "to": "Ana"}
    id = gm.post(f"{url}/handouts", json=letter).json()["id"]
    said = gm.post(f"{url}/messages", json={"text": "undo"}, headers=bo).json()
    total = gm.post(f"{url}/rolls", json={"dice": "d6", "to": "GM"}, headers=ana).json()["total"]
    assert gm.get(f"{url}/messages", headers=bo).json() == [said]
    later = gm.get(f"{url}/messages", params={"after": said["id"]}).json()
    assert [(it["by"], it["total"]) for it in later] == [("Ana", total)]
    picture = f"{url}/handouts/{id}/picture"
    assert [gm.get(picture, headers=it).status_code for it in (ana, bo)] == [200, 404]
    assert gm.post(f"{url}/rolls", json={"dice": "d6", "total": 6}, headers=ana).status_code == 400
    assert gm.post(f"{url}/handouts", json=letter, headers=ana).status_code == 403
    assert gm.delete(f"{url}/messages/{id}").status_code == 204
    assert gm.get(f"{url}/handouts", headers=ana).json() == []
    assert gm.get(f"{url}/recap", headers=ana).json()["sections"][0]["title"] == "Skirmish"
