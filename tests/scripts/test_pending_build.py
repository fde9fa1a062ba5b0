"""A running server's side of the background compile. A copy of the source plays the build."""

import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

import fracas
from fracas.web.components.build_notice import BuildNotice
from fracas.web.jobs.compiled_build import build_status
from fracas.web.jobs.forecast_process import ForecastProcess
from fracas.web.jobs.lab_jobs import LabJob
from tests.scripts.checkout import wait_until
from tests.web.servers import GM_KEY, serving

WHERE = "__import__('os').getpid(), __import__('fracas').__file__"


@pytest.fixture
def pending(tmp_path, monkeypatch):
    monkeypatch.setenv("FRACAS_PENDING_BUILD", str(tmp_path))
    monkeypatch.setattr(sys, "path", list(sys.path))
    return tmp_path


def finish(pending):
    shutil.copytree(Path(fracas.__file__).parent, pending / "work/fracas")
    with (pending / "work/fracas/__init__.py").open("a") as file:
        file.write("\ndef where(**_): return __file__\n")
    (pending / "work").rename(pending / "package")
    return str(pending / "package/fracas/__init__.py")


def test_the_forecast_worker_moves_to_the_build_between_jobs(pending):
    began, go = pending / "began", pending / "go"
    slow_job = (
        f"import os, time\nos.mkdir({str(began)!r})\n"
        f"for _ in range(6000): os.path.exists({str(go)!r}) or time.sleep(0.02)"
    )
    with closing(ForecastProcess()) as process, ThreadPoolExecutor() as threads:
        before = process.run(eval, WHERE)
        running = threads.submit(process.run, exec, slow_job, {})
        wait_until(began.exists)
        built = finish(pending)
        waiting = threads.submit(process.run, eval, WHERE)
        wait_until(lambda: process._jobs == 2)
        go.touch()
        assert (running.result(), waiting.result()) == (None, before)
        after = process.run(eval, WHERE)
        assert (before[1], after[1]) == (fracas.__file__, built)
        assert process.run(eval, WHERE) == after


def test_a_lab_job_starts_from_the_build(pending):
    built = finish(pending)
    job = LabJob("where", {})
    job.close()
    assert job.result == built


def test_the_notice_comes_and_goes_with_the_compile(pending):
    (pending / "compiling").touch()
    notices = [BuildNotice(), BuildNotice()]
    for notice in notices:
        assert notice.refresh() and "Speeding up forecasts" in str(notice.render())
        assert not notice.refresh()
    (pending / "package").mkdir()
    assert notices[0].refresh() and notices[0].render() is None


def test_a_missing_compiler_is_shown_on_one_page_only(pending):
    (pending / "no-compiler").touch()
    first, second = BuildNotice(), BuildNotice()
    for notice in (first, second, first):
        notice.refresh()
    assert "no C compiler" in str(first.render()) and second.render() is None


def test_a_killed_compile_is_not_reported_for_ever(pending):
    (pending / "compiling").touch()
    assert build_status() == "compiling"
    os.utime(pending / "compiling", (0, 0))
    assert build_status() is None


def test_the_gm_sees_the_notice_in_the_app_until_the_build_is_ready(pending, tmp_path):
    def pages():
        paths = (f"/enter?key={GM_KEY}", "/campaigns/martin-demo/party")
        replies = [client.get(client.base_url.join(one), follow_redirects=True) for one in paths]
        return ["Speeding up forecasts" in reply.raise_for_status().text for reply in replies]

    with serving(tmp_path / "home") as client:
        (pending / "compiling").touch()
        os.utime(pending / "compiling", (2**31 - 1,) * 2)  # no job is there to keep it fresh
        assert pages() == [True, True]
        (pending / "package").mkdir()
        assert pages() == [False, False]
