"""The `fracas` command. It gets its own process only where a test needs one."""

import json
import os
import select
import signal
import subprocess
import sys
import time

import pytest
from markdown_it import MarkdownIt

import fracas
from fracas.files.locate import samples
from tests.command_line import run_fracas

COMMAND = [sys.executable, "-m", "fracas"]
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


@pytest.fixture
def run(tmp_path):
    def run(*arguments, status=0):
        done = run_fracas(*arguments, cwd=tmp_path)
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout) if "--json" in arguments else done.stdout + done.stderr

    return run


@pytest.fixture
def hero(tmp_path):
    def hero(old, new):
        (tmp_path / "hero.yaml").write_text(samples()["bladeborn"].read_text().replace(old, new))
        return "hero.yaml"

    return hero


@pytest.mark.both_engines
def test_the_version_says_which_engine_it_is(run):
    engine = "compiled" if os.environ.get("FRACAS_EXPECT_COMPILED") else "interpreted"
    assert run("--version") == f"fracas {fracas.__version__} ({engine})\n"


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["roll", "d6", "--seed", "1"], 0),
        (["check", "hero.yaml"], 1),
        (["sheet", "\u9f20.yaml"], 2),
    ],
)
def test_a_real_process_gives_the_same_status_and_output(hero, tmp_path, arguments, status):
    hero("Parry: 2", "Parry: 3")
    real = subprocess.run(
        [*COMMAND, *arguments], cwd=tmp_path, input="", capture_output=True, encoding="utf-8"
    )
    here = run_fracas(*arguments, cwd=tmp_path)
    assert (real.returncode, real.stdout, real.stderr) == (status, here.stdout, here.stderr)
    assert here.returncode == status


def test_check_has_three_exit_statuses(run, hero):
    assert run("check", "zherae", "ambush", "--json")["legal"]
    assert run("check", hero("Parry: 2", "Parry: 3"), "--json", status=1)["problems"] == [
        {
            "severity": "error",
            "message": "Expertise: 1 point overspent (7 of 6: Heavy Swords 4, Parry 3)",
            "file": "hero.yaml",
            "line": 8,
        }
    ]
    assert 'hero.yaml:3: error: unknown key "specis"; did you mean "species"?' in run(
        "check", hero("species", "specis"), status=2
    )


def test_sheet_json(run):
    sheet = run("sheet", "bladeborn", "--json")
    assert (sheet["name"], sheet["game"], sheet["legal"], sheet["stats"]["Hit Points"]) == (
        "Bladeborn",
        "martin",
        True,
        51,
    )
    assert sheet["budgets"]["Skills"].items() >= {"spent": 20, "allowed": 20}.items()
    assert (
        sheet["attacks"][0].items()
        >= {"name": "Claymore", "to_hit": 10, "damage": "1d12+10"}.items()
    )


def test_an_illegal_character_gets_its_sheet_and_its_problems(run, hero):
    shown = run("sheet", hero("Parry: 2", "Parry: 3"), status=1)
    assert "Claymore" in shown and "overspent" in shown


def test_users_text_stays_text(run, hero, tmp_path):
    name = "[red]*A*[/] <b>|x :smile:"
    file = hero("name: Bladeborn", f'name: "{name}"\nnotes: "# no\\n- [x](y)\\n\\e[2J"')
    shown = run("sheet", file)
    assert name in shown and "\x1b" not in shown
    run("sheet", file, "-o", "hero.md")
    page = MarkdownIt().enable("table").render((tmp_path / "hero.md").read_text(encoding="utf-8"))
    assert "<h1>[red]*A*[/] &lt;b&gt;|x :smile:</h1>" in page and "<td>1d12+10*</td>" in page
    assert page.count("<h1>") == 1 and "<li>" not in page and "<a " not in page


def test_new_never_replaces_a_file_unasked(run, tmp_path):
    assert "seed 4" in run("new", "martin", "--random", "--seed", "4", "-o", "hero.yaml")
    written = (tmp_path / "hero.yaml").read_text()
    assert "format: 1" in written and run("check", "hero.yaml", "--json")["legal"]
    assert "--force" in run("new", "martin", "-o", "hero.yaml", status=2)
    assert (tmp_path / "hero.yaml").read_text() == written


def test_new_makes_a_hero_from_a_starting_point(run):
    assert "Our suggested Archer" in run("new", "questfrp", "--as", "archer", "-o", "hero.yaml")
    assert run("sheet", "hero.yaml", "--json")["attacks"][0]["name"] == "Long Bow"


def test_a_sheet_replaces_only_an_earlier_sheet(run, tmp_path):
    run("new", "martin", "--random", "-o", "other.json")
    other = json.loads((tmp_path / "other.json").read_text())
    assert "--force" in run("sheet", "zherae", "-o", "other.json", status=2)
    assert json.loads((tmp_path / "other.json").read_text()) == other
    for name in ("zherae", "bladeborn"):
        run("sheet", name, "-o", "sheet.md")
    assert (tmp_path / "sheet.md").read_text().startswith("# Bladeborn")


def test_a_forecast_passes_on_its_encounters_warnings(run, tmp_path):
    sides = "sides: {A: {enemy: Grunt}, B: {enemy: Grunt}}"
    (tmp_path / "walled.yaml").write_text(f'game: martin\nmap: [".#."]\n{sides}\n')
    assert "no way on foot" in run("simulate", "walled.yaml", "-n", "1")


def test_roll(run):
    rolled = run("roll", "2d6", "-", "1", "dodge", "--faces", "3,4", "--json")
    assert (rolled["total"], rolled["faces"], rolled["label"]) == (6, [3, 4], "dodge")
    odds = run("roll", "2d20kh", "--odds", "--json")
    assert (odds["mean"], odds["distribution"]["20"]) == ("553/40", "39/400")
    assert "16.67%" in run("roll", "2d6", "--odds")


@pytest.mark.both_engines
def test_simulate_json(run):
    forecast = run("simulate", "ambush", "-n", "50", "--seed", "2", "--tactic", "basic", "--json")
    assert (forecast["fights"], forecast["seed"], forecast["compiled"]) == (
        50,
        2,
        bool(os.environ.get("FRACAS_EXPECT_COMPILED")),
    )
    assert forecast["draws"] + sum(side["wins"] for side in forecast["sides"].values()) == 50
    assert all(
        side["low"] < side["share"] == side["wins"] / 50 < side["high"]
        for side in forecast["sides"].values()
    )
    assert forecast["actions"] > 50 and forecast["seconds"] > 0


@pytest.mark.parametrize(
    "arguments, words",
    [
        (["fight", "gatehouse", "--seed", "5", "--number", "3"], "seed 5, fight 3"),
        (["odds", "ambush", "bladeborn", "warrior-2"], "8.25"),
        (["rules", "martin"], "Kees Kalonick"),
        (["rules", "martin", "mighty", "blow"], "damage: [6, 8, 10]"),
        (["rules", "martin", "--rulings"], "not the author's"),
        (["rules", "martin", "claymore", "--house-rules", "martin-house-rules"], "1d10+"),
        (
            ["test", "zherae", "Stealth", "--against", "Warrior", "--their-skill", "Notice"],
            "Notice 3",
        ),
        (["rest", "bladeborn", "--wounds", "20"], "regains 8 HP, and has 39"),
    ],
)
def test_each_report_in_words_and_as_json(run, arguments, words):
    assert words in run(*arguments)
    assert isinstance(run(*arguments, "--json"), dict)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["simulate", "ambush", "-n", "0"], "number of fights"),
        (["simulate", "ambush", "--tactic", "smrt"], 'did you mean "smart"?'),
        (["simulate", "bladeborn"], "not an encounter"),
        (["fight", "ambush", "--number", str(2**64), "--seed", "1"], "fight's number"),
        (["sheet", "bladeborn", "-o", "nowhere/x.md"], "cannot be written"),
        (["sheet", "."], "it is a folder"),
        (["rules", "martin", "clamore"], 'did you mean "Claymore"?'),
        (["roll", "d6", "--faces", "7"], "not a face of a d6"),
        (["roll", "d6", "--od"], "no option --od"),
        (["simulate"], "ENCOUNTER"),
    ],
)
def test_wrong_usage_gives_status_2_and_the_cause(run, arguments, cause):
    assert cause in run(*arguments, status=2)


def read_until(terminal, words):
    seen, deadline = b"", time.monotonic() + 60
    while not words(seen):
        assert time.monotonic() < deadline, seen
        if select.select([terminal], [], [], 1)[0]:
            seen += os.read(terminal, 65536)


@pytest.mark.slow
@on_posix
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_prints_what_it_has_so_far(workers):
    terminal, screen = os.openpty()
    arguments = ["simulate", "duel", "-n", "9000000000", "--workers", workers, "--json"]
    env = os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    with subprocess.Popen(
        [*COMMAND, *arguments],
        stdout=subprocess.PIPE,
        stderr=screen,
        env=env,
        start_new_session=True,
        # A test run in the background would hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            read_until(
                terminal,
                lambda seen: any(f"{digit}/9000000000".encode() in seen for digit in "123456789"),
            )
            os.killpg(process.pid, signal.SIGINT)
            forecast = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()
    assert forecast["interrupted"] and 0 < forecast["fights"] < 9000000000


@on_posix
def test_at_a_terminal_an_impossible_face_is_asked_for_again():
    terminal, keyboard = os.openpty()
    os.write(terminal, b"5\n")
    done = subprocess.run(
        [*COMMAND, "roll", "d6", "--faces", "7", "--json"],
        stdin=keyboard,
        capture_output=True,
        text=True,
    )
    assert json.loads(done.stdout)["total"] == 5 and "7 is not a face of a d6" in done.stderr


@pytest.mark.slow
def test_the_labs_commands_write_what_the_others_read(run, tmp_path):
    quick = ("--tactic", "basic", "--seed", "1", "--json")
    out = tmp_path / "next.yaml"
    found = run("balance", "bladeborn", "--enemies", "Warlord", "--most", "1", "-o", out, *quick)
    assert (
        found["line_ups"][0]["enemies"] == {"Warlord": 1} and run("check", out, "--json")["legal"]
    )
    optimize = ("optimize", "bladeborn", out, "--only", "armor", "--effort", "1000", "-o", out)
    assert "--force" in run(*optimize, status=2)
    assert run(*optimize, "--force", *quick)["exhaustive"] and run("sheet", out, "--json")["legal"]


def test_wrong_usage_is_a_json_document_too(run):
    (problem,) = run("simulate", "duel", "-n", "many", "--json", status=2)["problems"]
    assert "--fights" in problem["message"]
