"""Worker processes and clusters, where a machine or a caller is out of the ordinary."""

import subprocess
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

import fracas
from fracas.lab.run import batch_runner
from fracas.web.jobs import lab_jobs


def run(folder, script):
    (path := folder / "script.py").write_text(script)
    return subprocess.run([sys.executable, path], capture_output=True, text=True, timeout=300)


@pytest.fixture
def pool_sizes(monkeypatch):
    """On 128 cores. No pool is really started, so the fights are played in this process."""
    sizes = []
    for module in (batch_runner, lab_jobs):
        monkeypatch.setattr(module, "usable_cores", lambda: 128)
    monkeypatch.setattr(
        batch_runner, "worker_pool", lambda size, *_: nullcontext(sizes.append(size))
    )
    return sizes


def test_the_automatic_count_is_no_more_than_windows_allows(pool_sizes):
    def stop(_):
        if pool_sizes:
            raise KeyboardInterrupt

    fracas.simulate("duel", fights=10**9, seed=1, progress=stop, both_plays=False)
    assert pool_sizes == [61]


def test_the_lab_page_works_on_many_cores(pool_sizes, monkeypatch):
    monkeypatch.setattr(
        lab_jobs, "_progress_and_stop", [SimpleNamespace(value=0) for _ in range(2)]
    )
    found = lab_jobs._call_function("simulate", {"encounter": "duel", "fights": 70, "seed": 1}, 70)
    assert (found.fights, set(pool_sizes)) == (70, {61})


@pytest.mark.slow
def test_the_lab_works_inside_a_multiprocessing_pool(tmp_path):
    script = """
import multiprocessing, fracas

def ask(workers):
    shared = {"fights": 10, "seed": 1, "workers": workers}
    return fracas.simulate("duel", **shared).sides, fracas.sweep("duel", vary="count=1,3", **shared)

if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(pool.apply(ask, [2]) == ask(1))
"""
    done = run(tmp_path, script)
    assert done.stdout == "True\n", done.stderr


@pytest.mark.slow
def test_a_cluster_counts_processes_and_says_when_none_is_left(tmp_path):
    script = """
import fracas, fracas.lab.run.cluster
from distributed import LocalCluster

if __name__ == "__main__":
    fracas.lab.run.cluster.REJOIN_SECONDS = 1
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    with LocalCluster(n_workers=1, threads_per_worker=4, **local) as cluster:
        shared = {"seed": 1, "scheduler": cluster.scheduler_address}
        print(fracas.simulate("duel", fights=5, **shared).workers)
        try:
            fracas.simulate("duel", fights=10**9, progress=lambda _: cluster.scale(0), **shared)
        except fracas.FracasError as error:
            print(str(error).endswith("has no workers left"))
"""
    done = run(tmp_path, script)
    assert done.stdout == "1\nTrue\n", done.stderr
    assert "for one to join" in done.stderr


@pytest.mark.slow
def test_a_batch_still_counts_if_its_worker_is_lost_just_after_sending_it(tmp_path):
    script = """
import fracas
from distributed import Client, LocalCluster

gather = Client._gather

async def gather_and_lose(client, futures, *args, **keywords):
    results = await gather(client, futures, *args, **keywords)
    for future in futures:
        client._handle_lost_data(future.key)
    return results

if __name__ == "__main__":
    Client._gather = gather_and_lose
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", **local) as cluster:
        for scheduler in (cluster.scheduler_address, None):
            found = fracas.simulate("duel", fights=50, seed=1, scheduler=scheduler)
            print(found.fights, found.sides)
"""
    done = run(tmp_path, script)
    assert done.returncode == 0, done.stderr
    on_the_cluster, here = done.stdout.splitlines()
    assert on_the_cluster == here and here.startswith("50 ")
