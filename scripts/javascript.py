"""The linter and the type checker for the browser's scripts.

`python -m scripts.javascript` runs both; with `--write`, it first fixes what it can.
"""

import shutil
import subprocess
import sys

from scripts import browser_libraries
from scripts.environment import BUILD, PIP, ROOT, fail, fingerprint, stamp_of, step
from scripts.node import NODE_PACKAGE, NODE_REQUIREMENT, Node, packaged_node, system_node

NODE_MODULES = ROOT / "node_modules"
LOG = BUILD / "javascript.log"


def _install_node() -> Node:
    """Return a Node kept in `.build/`, downloading it the first time."""
    folder = BUILD / "node"
    if not (stamp := folder / "installed").exists():
        shutil.rmtree(folder, ignore_errors=True)
        if not step("Installing Node", [*PIP, "--target", str(folder), NODE_REQUIREMENT], LOG):
            fail(LOG)
        stamp.touch()
    return packaged_node(folder / NODE_PACKAGE)


def check_commands(*, write: bool = False) -> list[list[str]]:
    """Return the commands, to be run in the checkout, after installing whatever they need."""
    BUILD.mkdir(exist_ok=True)
    node = system_node() or _install_node()
    stamp, wanted = NODE_MODULES / ".installed", fingerprint(browser_libraries.MANIFESTS)
    if stamp_of(stamp) != wanted:
        command = [*node.npm, *browser_libraries.NPM_CI, "--include=dev", "--prefix", str(ROOT)]
        if not step("Installing the JavaScript tools", command, LOG):
            fail(LOG)
        stamp.write_text(wanted)
    if not browser_libraries.are_current():
        browser_libraries.copy_from(NODE_MODULES)
    biome = ["check", "--error-on-warnings", *(["--write"] if write else [])]
    return [
        [*node.node, "node_modules/@biomejs/biome/bin/biome", *biome],
        [*node.node, "node_modules/typescript/bin/tsc", "--project", "tsconfig.json"],
    ]


if __name__ == "__main__":
    commands = check_commands(write="--write" in sys.argv)
    sys.exit(any([subprocess.call(command, cwd=ROOT) for command in commands]))  # noqa: C419
