"""`fracas play` and `fracas campaign`, from a pipe and at a terminal."""

import json
import os
import select
import subprocess
import sys
import time

import pytest

import fracas
from tests.command_line import run_fracas

COMMAND = [sys.executable, "-m", "fracas"]


@pytest.fixture
def run(tmp_path):
    def run(*arguments, typed="", status=0):
        done = run_fracas(*arguments, typed=typed, cwd=tmp_path)
        assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
        return done.stdout + done.stderr

    return run


@pytest.mark.parametrize(
    ("sample", "drawn"),
    [("gatehouse", "# wall"), ("toll-bridge", "x from"), ("hilltop", "\u00b7" * 20)],
)
def test_an_evening_from_a_pipe(run, sample, drawn):
    looking = "look\nactions\nactions all\nhint\n1\nhelp\nhelp attack\nlog 3\nnotes\nparty\n"
    shown = run(
        "play",
        sample,
        "--seed",
        "4",
        typed=f"{looking}autopilot everyone\nfinish\nwait 2 hours\nlog fight 1\n",
    )
    assert drawn in shown and "seed 4" in shown and " is up" in shown and "Time passes" in shown


def test_an_unfinished_fight_is_resumed_even_at_a_question(run):
    run("play", "ambush", "--hold", typed="dice real zherae\nbegin\n")
    for arguments in (["play"], ["play", "ambush"]):
        assert "Zherae: roll d10 for initiative" in run(*arguments)
    assert "add --new" in run("play", "duel", status=1)
    assert "[typed]" in run("play", typed="7\n")
    assert (
        json.loads(run("play", "duel", "--new", "--json"))["view"]["fight"]["name"]
        != "Ambush on the path"
    )


def test_a_bad_line_is_named_and_the_rest_still_run(run):
    typed = "\ufeffatack\r\n# a comment\r\nnote [bold]\x1b[2J kept\r\nquit\r\nnote never\r\n"
    shown = run("play", "ambush", typed=typed, status=2)
    assert (
        'did you mean "attack"' in shown
        and "[bold]\ufffd[2J kept" in shown
        and "never" not in shown
    )
    run("play", typed="rise\n", status=1)


def test_json_is_one_document(run):
    document = json.loads(
        run("play", "duel", "--seed", "1", "--json", typed="autopilot everyone\n")
    )
    assert document["view"]["fight"]["over"] and document["problems"] == []
    assert document["log"][-1]["text"].startswith("Victory")


def test_with_nothing_to_resume_it_says_how_to_start(run, tmp_path):
    assert "fracas play ambush" in run("play", status=2)
    assert 'did you mean "ambush"' in run("play", "ambsh", "--campaign", "x", status=2)
    assert not (tmp_path / "x").exists()


def test_heroes_and_campaigns_go_out_and_come_back(run, tmp_path):
    run("campaign", "import", "zherae", "ambush")
    run(
        "play",
        "ambush on the path",
        typed="set health zherae 5\nfinish\naward 1 advance\nexport zherae to z.yaml\n",
    )
    assert (
        fracas.check(tmp_path / "z.yaml").legal
        and "advances: 1" in (tmp_path / "z.yaml").read_text()
    )
    assert "exists already" in run("campaign", "export", "z.yaml", status=2)
    run("campaign", "export", "all.fracas")
    run("campaign", "restore", "all.fracas")
    run("campaign", "restore", "z.yaml", status=2)
    assert [one["game"] for one in json.loads(run("campaign", "list", "--json"))["campaigns"]] == [
        "martin"
    ] * 2
    assert " 10/46" in run("play", typed="import z.yaml replace\nparty\n")
    assert "The Sword of Martin, not QuestFRP" in run(
        "play", "hilltop", "--campaign", "all.fracas", status=1
    )


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_at_a_terminal_there_is_completion_and_history():
    def session(*exchanges):
        master, slave = os.openpty()
        env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        with subprocess.Popen(
            [*COMMAND, "play", "ambush"], stdin=slave, stdout=slave, stderr=slave, env=env
        ) as process:
            try:
                for keys, awaited in exchanges:
                    os.write(master, keys)
                    shown, deadline = b"", time.monotonic() + 60
                    while awaited not in shown:
                        assert time.monotonic() < deadline, shown
                        if select.select([master], [], [], 0.1)[0]:
                            shown += os.read(master, 65536)
                os.write(master, b"quit\r")
                assert process.wait(60) == 0
            finally:
                process.kill()
                os.close(master)
                os.close(slave)

    ready = b"\x1b[?2004h"  # the prompt has taken over the terminal
    session((b"", ready), (b"bloodwrath zh\t", b"rae"), (b"\r", b"GM, on Zherae: Bloodwrath"))
    session((b"", ready), (b"\x1b[A\x1b[A", b"bloodwrath"), (b"\r", b"GM, on Zherae: Bloodwrath"))
