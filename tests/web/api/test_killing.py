"""SIGKILL at random moments."""

import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from random import Random

import httpx
import pytest

import fracas
from tests.campaign.driver import rat, skirmish
from tests.web.servers import GM_KEY, client_for

KILLS = 100
# Starting a hundred servers would take minutes, so each is forked from one that is ready to start.
# That one has no campaign open.
FORKING = """
import os, signal, sys
import fracas
from fracas.web import server

class Forking(server.Server):
    def run(self, sockets):
        self.config.load()
        self.config.app.openapi()  # which builds every route
        while sys.stdin.readline():
            if not (child := os.fork()):
                listening = server.listen_on("127.0.0.1", 0)
                print("port", listening.getsockname()[1], flush=True)
                super().run([listening])
            sys.stdin.readline()
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            print("killed", flush=True)

with fracas.Campaign(sys.argv[1]) as campaign:
    campaign.view()
server.Server = Forking
server.run(None, 0, lan=False, browser=False)
"""


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
def test_no_acknowledged_command_is_lost_and_the_file_is_never_damaged(tmp_path):
    file, random = tmp_path / "war.fracas", Random(1)
    with fracas.Campaign(file) as campaign:
        campaign.start(skirmish("martin", foes=[rat("martin", count=4)]), seed=1)
    acknowledged, sent, cut_off = [], 0, 0
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    env = os.environ | {"FRACAS_GM_KEY": GM_KEY, "FRACAS_HOME": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", FORKING, file], env=env, **pipes) as parent:
        for _ in range(KILLS):
            parent.stdin.write("start\n")
            port = next(line for line in parent.stdout if line.startswith("port ")).split()[1]
            with client_for(port) as client:
                timer = threading.Timer(random.uniform(0, 0.06), parent.stdin.write, ["kill\n"])
                try:
                    while True:
                        sent += 1
                        body = {"command": f"modify ana {sent}", "id": str(sent)}
                        client.post("/campaigns/war/commands", json=body).raise_for_status()
                        acknowledged.append(sent)
                        if timer.ident is None:  # once the server is warm
                            timer.start()
                except httpx.TransportError:
                    timer.join()
            while parent.stdout.readline() != "killed\n":
                pass
            cut_off += os.path.exists(f"{file}-journal")
            with fracas.Campaign(file) as campaign:
                latest = [
                    int(line.thing.split()[0]) for line in campaign.log(last=50) if line.override
                ]
                # The one that was cut off is there whole, or not at all.
                assert [one for one in latest if one != sent][-1:] >= acknowledged[-1:]
                gauges = next(
                    one for one in campaign.view().fight.combatants if one.name == "Ana"
                ).gauges
                assert int(gauges.get("next roll", 0)) == (latest or [0])[-1]
            with closing(sqlite3.connect(file)) as db:
                assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    with fracas.Campaign(file) as campaign:
        kept = [int(line.thing.split()[0]) for line in campaign.log() if line.override]
    assert acknowledged and set(acknowledged) <= set(kept) and kept == sorted(set(kept))
    print(f"{len(acknowledged)} acknowledged; {cut_off} kills fell within a write")
