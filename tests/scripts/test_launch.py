"""`./run` and its background compile, with real processes and a stand-in compiler."""

import json
import os
import signal
import time

import pytest

from tests.scripts.checkout import wait_until


def test_short_commands_do_not_wait_and_share_one_compile_that_later_runs_use(checkout):
    first = checkout.run()
    assert (first.returncode, first.stdout) == (0, "one interpreted\n")
    assert "in the background" in first.stderr
    compiler, _ = checkout.wait_for_compile(1)
    assert os.getpriority(os.PRIO_PROCESS, compiler) >= 1
    second = checkout.run()
    assert (second.stdout, second.stderr) == ("one interpreted\n", "")
    assert checkout.markers() == ["compiling"]

    checkout.finish()
    checkout.write("src/fracas/.DS_Store", "not source")
    third = checkout.run()
    assert (third.stdout, third.stderr) == ("one compiled\n", "")
    assert (len(checkout.calls("install")), len(checkout.calls("compile"))) == (1, 1)


def test_first_runs_at_the_same_moment_install_and_compile_once(checkout):
    runs = [checkout.start() for _ in range(3)]
    assert [run.communicate()[0] for run in runs] == ["one interpreted\n"] * 3
    checkout.finish()
    assert (len(checkout.calls("install")), len(checkout.calls("compile"))) == (1, 1)


@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_the_compile_outlives_ctrl_c_and_a_closed_terminal(checkout, name):
    server, pending = checkout.serve()
    checkout.wait_for_compile(1)
    os.killpg(server.pid, getattr(signal, name))
    server.communicate()
    checkout.finish()
    assert (pending / "package/fracas").is_dir()


@pytest.mark.parametrize(
    ("victim", "name"), [("group", "SIGKILL"), ("job", "SIGTERM"), ("compiler", "SIGKILL")]
)
def test_a_killed_compile_is_not_used_and_is_tried_again(checkout, victim, name):
    checkout.run()
    compiler, job = checkout.wait_for_compile(1)
    os.kill({"group": -job, "job": job, "compiler": compiler}[victim], getattr(signal, name))
    wait_until(lambda: not checkout.is_busy())
    assert checkout.run().stdout == "one interpreted\n"
    checkout.finish()
    assert checkout.run().stdout == "one compiled\n"
    assert list(checkout.builds.glob("*/work-*")) == []


def test_a_compiler_left_behind_by_a_killed_job_is_waited_for(checkout):
    _, pending = checkout.serve()
    _, job = checkout.wait_for_compile(1)
    os.kill(job, signal.SIGKILL)
    wait_until(lambda: "in the background" in checkout.run().stderr)
    wait_for_heartbeat(pending)
    assert len(checkout.calls("compile")) == 1
    checkout.finish()
    assert checkout.run().stdout == "one compiled\n"


def wait_for_heartbeat(folder):
    before = (folder / "compiling").stat().st_mtime_ns
    wait_until(lambda: (folder / "compiling").stat().st_mtime_ns > before)


def test_an_update_runs_the_new_source_at_once_and_is_compiled_unasked(checkout):
    checkout.finish()
    checkout.run("--build")
    (checkout.control / "go").unlink()
    checkout.update("two")
    assert checkout.run().stdout == "two interpreted\n"
    checkout.finish()
    assert checkout.run().stdout == "two compiled\n"


def test_an_update_stops_a_compile_that_nobody_needs(checkout):
    checkout.run()
    checkout.wait_for_compile(1)
    checkout.update("two")
    checkout.run()
    checkout.wait_for_compile(2)
    checkout.finish()
    assert checkout.markers() == ["package"]
    assert checkout.run().stdout == "two compiled\n"


def test_a_running_server_gets_the_build_of_its_own_source_before_an_update_does(checkout):
    _, old = checkout.serve()
    checkout.wait_for_compile(1)
    checkout.update("two")
    _, new = checkout.serve()
    wait_for_heartbeat(new)
    assert len(checkout.calls("compile")) == 1
    checkout.finish()
    assert "one compiled" in (old / "package/fracas/__main__.py").read_text()
    assert "two compiled" in (new / "package/fracas/__main__.py").read_text()


def test_source_that_changes_before_its_turn_is_not_compiled_under_the_old_name(checkout):
    checkout.serve()
    checkout.wait_for_compile(1)
    checkout.update("two")
    _, waiting = checkout.serve()
    checkout.update("three")
    checkout.finish()
    assert not (waiting / "package").exists() and not (waiting / "failed").exists()


def test_old_builds_are_deleted_but_never_under_a_running_process(checkout):
    checkout.finish()
    checkout.run("--build")
    server, package = checkout.serve()
    for version in ("two", "three", "four"):
        checkout.update(version)
        assert checkout.run("--build", "--version").stdout == f"{version} compiled\n"
    assert "one compiled" in (package / "__main__.py").read_text()
    assert checkout.markers() == ["package"] * 3  # the server's, a spare and the latest
    server.communicate()
    checkout.run()
    assert not package.exists() and checkout.markers() == ["package"] * 2


def test_a_failure_is_tried_again_only_after_an_update_or_with_another_compiler(checkout):
    def attempts():
        assert checkout.run().stdout.endswith("interpreted\n")
        checkout.finish("error: no Python.h")
        return len(checkout.calls("compile"))

    assert [attempts(), attempts()] == [1, 1]
    assert checkout.markers() == ["failed"]
    checkout.update("two")
    assert attempts() == 2
    checkout.add_tool("clang")
    checkout.env["CC"] = "clang"
    assert [attempts(), attempts()] == [3, 3]

    forced = checkout.run("--build")
    (log,) = checkout.builds.glob("*/compile.log")
    assert (forced.returncode, len(checkout.calls("compile"))) == (1, 4)
    assert str(log) in forced.stderr and "no Python.h" in log.read_text()


def test_a_failure_to_download_is_tried_again_within_minutes(checkout):
    checkout.run()
    checkout.finish("ERROR: No matching distribution found for mypy")
    (failed,) = checkout.builds.glob("*/failed")
    record = json.loads(failed.read_text())
    assert record["retry_at"] < time.time() + 15 * 60
    failed.write_text(json.dumps(record | {"retry_at": 0}))
    checkout.finish()
    checkout.run()
    checkout.finish()
    assert checkout.markers() == ["package"]


def test_a_missing_compiler_is_mentioned_once_and_used_when_it_appears(checkout):
    (checkout.bin / "cc").unlink()
    first, second = checkout.run(), checkout.run()
    assert "no C compiler" in first.stderr and second.stderr == ""
    assert (checkout.markers(), checkout.calls("compile")) == (["no-compiler"], [])
    checkout.add_tool("cc")
    checkout.run()
    checkout.finish()
    assert checkout.markers() == ["package"]


def test_build_waits_for_the_compile_under_way(checkout):
    checkout.run()
    checkout.wait_for_compile(1)
    waiting = checkout.start("--build")
    assert waiting.stderr.readline().startswith("Compiling")
    checkout.finish()
    output, errors = waiting.communicate()
    assert (waiting.returncode, output, len(checkout.calls("compile"))) == (0, "", 1)
    assert "up to date" in errors


def test_ctrl_c_stops_build_and_leaves_it_to_be_tried_again(checkout):
    building = checkout.start("--build")
    checkout.wait_for_compile(1)
    os.killpg(building.pid, signal.SIGINT)
    assert "Traceback" not in building.communicate()[1] and building.returncode == 130
    wait_until(lambda: not checkout.is_busy())
    assert checkout.markers() == []


def test_compiling_can_be_turned_off(checkout):
    checkout.env["FRACAS_COMPILE"] = "no"
    assert (checkout.run().stdout, checkout.markers()) == ("one interpreted\n", [])
