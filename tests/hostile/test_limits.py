"""Each limit is met with a refusal that names it, from a file and over HTTP, within 1 GB."""

import json
import multiprocessing
import sys

import pytest

from tests.command_line import run_fracas
from tests.web.browsing import Table
from tests.web.servers import serving

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")

CAPPED = (
    "-c",
    "import resource, runpy; resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30));"
    "runpy.run_module('fracas', run_name='__main__')",
)
NUMBER = "1,000,000 either side of zero"


def fight(b, **keys):
    return json.dumps({"game": "martin", "sides": {"A": [{"enemy": "Grunt"}], "B": b}, **keys})


def grunts(**keys):
    return fight([{"enemy": "Grunt", **keys}])


def on_map(rows):
    return fight([{"enemy": "Grunt"}], map=rows)


def rules(game="martin", **tables):
    return json.dumps({"game": game, "house_rules": tables})


def bomb(joined):
    levels = [f"l{n}: &l{n} {joined(f'*l{n - 1}')}" for n in range(1, 28)]
    return "\n".join(["game: martin", "l0: &l0 {x: y}", *levels])


# As JSON, so that the same text can be a file and part of a request.
DOCUMENTS = {
    "too large": (grunts(name="x" * 2**21), "2 MB"),
    "31 levels": (grunts(name="?").replace('"?"', "[" * 27 + "]" * 27), "30 levels"),
    "100,000 levels": (grunts(name="?").replace('"?"', "[" * 10**5 + "]" * 10**5), "30 levels"),
    "many values": (grunts(conditions=[0] * 200_000), "200,000 values"),
    "a large number": (grunts(wounds=1_000_001), NUMBER),
    "a low number": (grunts(at=[0, -1_000_001]), NUMBER),
    "past 64 bits": (grunts(wounds=2**64 + 1), NUMBER),
    "a million digits": (grunts(wounds="?").replace('"?"', "9" * 10**6), NUMBER),
    "infinity": (grunts(wounds="?").replace('"?"', "1e999"), "number"),
    "a repeated key": (grunts(count=1).replace('"count"', '"count": 2, "count"'), "repeat"),
    "501 combatants": (grunts(count=500), "limit of 500"),
    "many crowds": (fight([{"enemy": "Grunt", "count": 10**6}] * 20_000), "limit of 500"),
    "many sides": (
        json.dumps({"game": "martin", "sides": {n: {"enemy": "Grunt"} for n in range(50_000)}}),
        "limit of 500",
    ),
    "a wide map": (on_map(["." * 201]), "200 by 200"),
    "a tall map": (on_map("..\n" * 400_000), "200 by 200"),
    "a vast map": (on_map(["." * 1400] * 1400), "200 by 200"),
    "many dice": (rules(weapons={"Mace": {"damage": "10001d2"}}), "10,000 dice"),
    "many sides to a die": (rules(weapons={"Mace": {"damage": "d1000001"}}), NUMBER),
    "like itself": (rules(weapons={"A": {"like": "B"}, "B": {"like": "A"}}), "unknown weapon"),
    "no rounds": (rules(settings={"Round Limit": 0}), "from 1 to 10,000"),
    "many unknown keys": (grunts(**{f"key {n}": 1 for n in range(90_000)}), "1,000 entries"),
    "a heap of slips": (fight([{f"k{n}": 1 for n in range(400)}] * 400), "300 problems"),
    "a heap of unknown names": (
        fight([{"enemy": "Grunt", "conditions": [f"c{n}" for n in range(400)]}] * 400),
        "300 problems",
    ),
    "one large enemy, often": (
        rules(
            enemies={"E": {"like": "Grunt", "skills": {f"s{n}": 1 for n in range(90_000)}}}
            | {f"E{n}": {"like": "E"} for n in range(900)}
        ),
        "limit of",
    ),
    "many unknown names": (grunts(conditions=[f"c{n}" for n in range(150_000)]), "1,000 entries"),
    "many new rows": (
        rules(weapons={f"W{n}": {"like": "Mace"} for n in range(50_000)}),
        "limit of",
    ),
    "many unknown skills": (
        json.dumps(
            {
                "game": "martin",
                "name": "N",
                "species": "Mouse",
                "priorities": {},
                "skills": [f"s{n}" for n in range(150_000)],
            }
        ),
        "limit of",
    ),
}
ONLY_IN_YAML = {
    "alias bomb": (bomb(lambda below: f"[{below}, {below}]"), "200,000 values"),
    "merge bomb": (bomb(lambda below: f"{{<<: {below}, k: {below}}}"), "200,000 values"),
    "long text, often": (
        f"game: martin\nnotes: &n {'x' * 10**6}\nsides: [{'*n, ' * 100_000}]",
        "4 MB",
    ),
    "an alias of itself": ("game: martin\nsides: &a {A: *a}", "alias *a"),
    "a file that names itself": (fight([{"character": "hostile.yaml"}]), "not a character"),
    "a file with no end": (fight([{"character": "/dev/zero"}]), "no file or sample"),
}
DICE = {
    "1+" * 250 + "1": "500 characters",
    "10001d6": "10,000 dice",
    "6000d6+6000d6": "10,000 dice",
    "9000d2!": "10,000 dice",
    "d1000001": "1,000,000",
    "(" * 240 + "1" + ")" * 240 + "/0": "",
}


@pytest.fixture(scope="module")
def refusal():
    """Give a function that returns a command's refusal. All run in one process, capped at 1 GB."""
    from resource import RLIMIT_AS, setrlimit

    def refusal(*arguments, cwd="."):
        done = capped.apply_async(run_fracas, [*arguments, "--json"], {"cwd": cwd}).get(120)
        assert done.returncode in (1, 2) and "Traceback" not in done.stderr, done.stderr[-2000:]
        assert len(done.stdout) < 200_000
        return " ".join(problem["message"] for problem in json.loads(done.stdout)["problems"])

    spawn = multiprocessing.get_context("spawn")
    with spawn.Pool(1, setrlimit, (RLIMIT_AS, (2**30, 2**30))) as capped:
        yield refusal


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home"), program=CAPPED) as api:
        yield Table.made(api, "martin").do("start ambush")


def refusal_over_http(table, command):
    before = table.view
    reply = table.api.post(
        f"{table.path}/commands",
        content=f'{{"command": {command}}}',
        headers={"Content-Type": "application/json"},
    )
    assert reply.status_code in (400, 413, 422) and len(reply.content) < 200_000
    assert table.view == before
    return reply.json()["message"]


@pytest.mark.parametrize(
    "case",
    [
        pytest.param(case, marks=[pytest.mark.slow] if len(text) > 100_000 else [])
        for case, (text, _) in (DOCUMENTS | ONLY_IN_YAML).items()
    ],
)
def test_from_a_file(case, refusal, tmp_path):
    text, limit = (DOCUMENTS | ONLY_IN_YAML)[case]
    (tmp_path / "hostile.yaml").write_text(text)
    assert limit in refusal("check", "hostile.yaml", cwd=tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("case", DOCUMENTS)
def test_over_http(case, table):
    text, limit = DOCUMENTS[case]
    assert limit in refusal_over_http(table, f'{{"do": "import", "document": {text}}}')


@pytest.mark.parametrize("expression", DICE, ids=lambda text: text[:16])
def test_dice(expression, refusal):
    assert DICE[expression] in refusal("roll", expression, "--seed", "1")


@pytest.mark.parametrize("expression", ["9000d1000000", "1000d1000kh500", "d1000000*d1000000"])
def test_exact_odds_offer_simulation_instead(expression, refusal):
    assert "simulat" in refusal("roll", expression, "--odds")


@pytest.mark.slow
@pytest.mark.parametrize(
    "command, limit",
    [
        ("damage zherae 1000001", NUMBER),
        ("damage zherae 10001d6", "10,000 dice"),
        ("modify zherae -1000001", NUMBER),
        ("place zherae 1000001,0", NUMBER),
        ("reinforce vermin 495 Grunt", "limit of 500"),
        ("attack " * 200_000, "limit of"),
        ({"do": "damage", "who": "Zherae", "amount": 2**64}, NUMBER),
        ({"do": "move", "to": [1, 1], "via": [[0, 0]] * 100_000}, "limit of"),
        ({"do": "several", "commands": [{"do": "several", "commands": []}] * 40_000}, ""),
    ],
    ids=lambda value: str(value)[:24],
)
def test_overrides_and_commands(table, command, limit):
    assert limit in refusal_over_http(table, json.dumps(command))
