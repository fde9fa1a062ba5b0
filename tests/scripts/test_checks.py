"""`./test` fails if any of its parts does, and does not wait for ever."""

import os
import sys

import pytest

from scripts import checks


def python(code):
    return [sys.executable, "-c", code]


def test_every_command_runs_and_each_failure_is_listed(capfd):
    passing, failing = python("print('a' * 3)"), python("raise SystemExit('b' * 3)")
    in_front = python("raise SystemExit('c' * 3)")
    run = checks.Checks()
    with run.in_background([failing, passing]):
        run.run(in_front, dict(os.environ))
    assert run.failed == [in_front, failing]
    shown = capfd.readouterr().err
    assert shown.index("ccc") < shown.index("bbb") < shown.index("aaa")


@pytest.mark.slow
def test_a_test_that_hangs_is_stopped_and_named(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(checks, "PYTHON", sys.executable)
    monkeypatch.setattr(checks, "SECONDS_FOR_A_TEST", 1)
    file = tmp_path / "test_stuck.py"
    file.write_text("import time\ndef test_that_hangs():\n    time.sleep(200)\n")
    run = checks.Checks()
    run.pytest([*checks.ON_EVERY_CORE, "--numprocesses=1", str(file)], dict(os.environ))
    shown = capfd.readouterr()
    assert run.failed and "Timeout" in shown.err and "test_that_hangs" in shown.out
