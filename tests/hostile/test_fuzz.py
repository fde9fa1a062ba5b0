"""Our own readers, and the API, take anything: it works, or it is refused cleanly."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fracas
from fracas.files.locate import samples
from fracas.gamekit.grid.maps import USUAL_TERRAINS
from fracas.gamekit.registry import game_keys
from tests.campaign.driver import skirmish
from tests.web.browsing import Table
from tests.web.servers import serving

SCRAPS = [
    *(
        b"",
        b"\n",
        b"\r",
        b"\t",
        b" ",
        b": ",
        b"- ",
        b"? ",
        b"&a ",
        b"*a",
        b"<<: ",
        b"!!",
        b"|",
        b">",
    ),
    *(b"[", b"]", b"{", b"}", b",", b'"', b"'", b"#", b"---\n", b"%YAML 9.9\n", b"\\", b"\0"),
    *(b"\xff", b"\xef\xbb\xbf", b'"\\ud800"', b'"\\U00110000"', b"-1", b"1000000", b"9" * 30),
    *(one.encode() for one in "\u00b2\u0663\u2212\u201c\u2028\u0085\u0301\u202e\U0001f9a1"),
]
WORDS = [
    *("Ana", "ana", "Rat", "Rat 1", "everyone", "gm", "Heroes", "", " ", "smart", "Prone", "Dead"),
    *("d6", "10000d100", "1,1", "wall", "Standard", "Stealth", "Dagger", "ambush", "\0", "\u00b2"),
]
LIKELY = dict.fromkeys(["who", "target", "against", "healer"], ("Ana", "Bo", "Rat 1"))
VALUES = st.recursive(
    st.sampled_from([*WORDS, None, True, 0, 1, 2, -1, 0.5, 499, 10**6, -(10**6), 2**63, [1, 1]]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "game", "like", "do", ""]), inner, max_size=2)
    ),
    max_leaves=3,
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@pytest.mark.slow
@given(st.sampled_from(sorted(samples())), st.data())
@settings(max_examples=settings().max_examples * 4)
def test_a_file_with_its_bytes_changed(folder, sample, data):
    raw = samples()[sample].read_bytes()
    for _ in range(data.draw(st.integers(1, 3))):
        at, cut = data.draw(st.integers(0, len(raw))), data.draw(st.sampled_from([0, 0, 1, 3, 20]))
        raw = raw[:at] + data.draw(st.sampled_from(SCRAPS)) + raw[at + cut :]
    (path := folder / "changed.yaml").write_bytes(raw)
    json.dumps(fracas.check(path).to_dict(), ensure_ascii=False).encode()
    with suppress(fracas.FracasError):
        fracas.sheet(path)


@pytest.mark.slow
@given(
    st.sampled_from([("martin", "Rat Slinger"), ("nezdriodel", "Bandit")]),
    st.integers(1, 6).flatmap(
        lambda width: st.lists(st.text("....##ab", min_size=width, max_size=width), max_size=5)
    ),
    st.fixed_dictionaries(dict.fromkeys("ab", st.sampled_from([*USUAL_TERRAINS, "drop 1000000"]))),
    st.lists(st.none() | st.tuples(st.integers(-1, 5), st.integers(-1, 4)), min_size=2, max_size=3),
    st.sampled_from(["smart", "basic", "reckless"]),
)
def test_any_map_is_refused_or_can_be_fought_on(cast, rows, legend, places, tactic):
    game, enemy = cast
    sides = {str(n): [{"enemy": enemy, "at": at, "count": n + 1}] for n, at in enumerate(places)}
    encounter = {"game": game, "map": {"rows": rows, "legend": legend}, "sides": sides}
    if fracas.check(encounter).legal:
        fought = fracas.fight(encounter, seed=1, tactic=tactic).to_dict()
        walked = [one["at"] for one in fought["events"] if one["at"]]
        meaning = legend | {".": "open", "#": "wall"}
        assert all(meaning[rows[y][x]] != "wall" and min(x, y) >= 0 for x, y in walked)


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as client:
        yield client


@pytest.fixture(scope="module", params=[(one, at) for one in game_keys() for at in (True, False)])
def table(api, request):
    """In a fight, or between fights; and each command that it knows, with its fields."""
    game, fighting = request.param
    made = Table.made(api, game).begin(skirmish(game, ["Ana", "Bo"]))
    made.do(*([] if fighting else ["end fight", "finish"]))
    made.commands = api.get(f"{made.path}/commands").json()
    made.export = api.get(f"{made.path}/export").content
    return made


@pytest.mark.slow
@given(st.data())
def test_any_command_as_data(table, data):
    command = data.draw(st.sampled_from(table.commands))
    fields = {
        name: data.draw(st.sampled_from(LIKELY.get(name, WORDS)) | VALUES)
        for name, required in command["fields"].items()
        if required or data.draw(st.booleans())
    }
    before = table.view
    reply = table.api.post(
        f"{table.path}/commands", json={"command": {"do": command["verb"], **fields}}
    )
    assert reply.status_code in (200, 400, 403, 422), reply.text
    if reply.status_code == 200:
        assert table.api.get(f"{table.path}/offers?odds=false").status_code == 200
        table.api.post(f"{table.path}/restore", content=table.export).raise_for_status()
    else:
        assert table.view == before


@pytest.mark.slow
@given(st.data())
@settings(max_examples=settings().max_examples * 2)
def test_any_request_to_any_route(api, routes, data):
    method, path, operation, id = data.draw(st.sampled_from(routes))
    texts = st.sampled_from(["Ana", "Rat 1", "0", "-1", "1", "9" * 30, "x", "true", "%00", "%ff"])
    query = {
        one["name"]: data.draw(texts)
        for one in operation.get("parameters", [])
        if one["in"] == "query" and data.draw(st.booleans())
    }
    keys = st.sampled_from(
        [
            "command",
            "name",
            "game",
            "heroes",
            "revision",
            "id",
            "text",
            "dice",
            "title",
            "picture",
            "to",
        ]
    )
    body = data.draw(VALUES | st.dictionaries(keys, VALUES, max_size=3))
    address = path.removeprefix("/api").format(id=id, name=(name := data.draw(texts)), message=name)
    few = {"fights": "2"} if path.endswith("forecast") else {}
    reply = api.request(
        method, address, params=few | query, json=body if method == "post" else None
    )
    assert reply.status_code < 500, reply.text
    assert reply.status_code < 400 or reply.json()["message"]


@pytest.fixture(scope="module")
def routes(api):
    id = Table.made(api, "martin").begin(skirmish("martin", ["Ana"])).id
    paths = api.get("/openapi.json").json()["paths"]
    return [
        (method, path, operation, id)
        for path, methods in paths.items()
        for method, operation in methods.items()
        if not path.endswith("events")  # it never ends
    ]
