"""The machine's Firefox, driven over WebDriver BiDi. Playwright can drive only its own build."""

import json
import re
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.web.browsing import PATIENCE, program_path

# With no name to look up and no proxy, Firefox cannot call home.
PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0, "ui.prefersReducedMotion": 1}


class Firefox:
    """One tab. `errors` has what its scripts have thrown or logged as errors."""

    def __init__(self, socket):
        self.socket, self.ids, self.errors = socket, count(1), []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.context = self.call("browsingContext.getTree")["contexts"][0]["context"]

    def call(self, method, **params):
        self.socket.send(
            json.dumps({"id": (id := next(self.ids)), "method": method, "params": params})
        )
        while (reply := json.loads(self.socket.recv(PATIENCE / 1000))).get("id") != id:
            if reply["params"].get("level") == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url):
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")
        self.wait_for("document.querySelector('#live[data-connected]')")

    def evaluate(self, expression):
        done = self.call(
            "script.evaluate",
            expression=f"JSON.stringify({expression})",
            target={"context": self.context},
            awaitPromise=False,
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE / 1000
        while not self.evaluate(f"Boolean({condition})"):
            assert time.monotonic() < deadline, (condition, self.errors)
            time.sleep(0.05)

    def perform(self, device, *actions):
        source = {"type": device, "id": device, "actions": actions}
        self.call("input.performActions", context=self.context, actions=[source])


@contextmanager
def firefox(profile):
    """Launch Firefox with a new profile in this folder."""
    path = program_path("firefox-esr", "firefox")
    lines = (f"user_pref({json.dumps(key)}, {json.dumps(it)});" for key, it in PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            found = (re.search(r"listening on (ws://\S+)", line) for line in process.stderr)
            with connect(f"{next(filter(None, found))[1]}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
