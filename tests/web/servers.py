"""The real server, on a port of its own choosing."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager

import httpx

GM_KEY = "the-key-of-the-gm"


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


def client_for(port, key=GM_KEY):
    return httpx.Client(
        base_url=f"http://127.0.0.1:{port}/api",
        headers=bearing(key),
        trust_env=False,
        timeout=60,
        verify=False,
    )


@contextmanager
def serving(home, *options, port=0, program=("-m", "fracas"), key=GM_KEY):
    """Start a server, and yield the GM's API client, with the server's `process` and `port`."""
    command = [
        sys.executable,
        *program,
        "serve",
        "--no-browser",
        "--port",
        str(port),
        *options,
    ]
    env = os.environ | {"FRACAS_HOME": str(home), "FRACAS_GM_KEY": key}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = int(re.search(r"127.0.0.1:(\d+)", process.stdout.readline())[1])
            with client_for(port, key) as client:
                client.process, client.port = process, port
                yield client
        finally:
            process.terminate()


def events(response):
    kind = None
    for line in response.iter_lines():
        if line.startswith("event: "):
            kind = line.removeprefix("event: ")
        elif line.startswith("data: "):
            yield kind, json.loads(line.removeprefix("data: "))
