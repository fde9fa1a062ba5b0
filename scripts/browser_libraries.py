"""Copies the browser's libraries from npm into the package. They are never committed.

To add one, run `npm install NAME` and list its files and its licence in `FILES`.
Of the game icons, only those in `gamekit/icons.json` are copied.
Every build does the copying; `python -m scripts.browser_libraries` does it by hand.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from scripts.node import NODE_PACKAGE, NODE_REQUIREMENT, Node, packaged_node, system_node

ROOT = Path(__file__).resolve().parent.parent
VENDOR = ROOT / "src" / "fracas" / "web" / "static" / "vendor"
STAMP = VENDOR / "fingerprint.txt"
MANIFESTS = [ROOT / "package.json", ROOT / "package-lock.json"]
NPM_CI = ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
# Each file's name in VENDOR, and its path in node_modules. tsc finds x.js's types in x.d.ts.
FILES = {
    "idiomorph.esm.js": "idiomorph/dist/idiomorph.min.js",
    "idiomorph.esm.d.ts": "idiomorph/dist/idiomorph.d.ts",
    "idiomorph.LICENSE.txt": "idiomorph/LICENSE",
    "game-icons.LICENSE.json": "@iconify-json/game-icons/info.json",
    "swagger-ui/bundle.js": "swagger-ui-dist/swagger-ui-bundle.js",
    "swagger-ui/bundle.LICENSE.txt": "swagger-ui-dist/swagger-ui-bundle.js.LICENSE.txt",
    "swagger-ui/styles.css": "swagger-ui-dist/swagger-ui.css",
    "swagger-ui/favicon.png": "swagger-ui-dist/favicon-32x32.png",
    "swagger-ui/LICENSE.txt": "swagger-ui-dist/LICENSE",
    "swagger-ui/NOTICE.txt": "swagger-ui-dist/NOTICE",
}
# Added to the end of a file. idiomorph's own module is not minified, and is five times the size.
EXPORTS = {"idiomorph.esm.js": b"\nexport { Idiomorph };\n"}
OFFERED_ICONS = ROOT / "src" / "fracas" / "gamekit" / "icons.json"
ALL_ICONS = "@iconify-json/game-icons/icons.json"
ICONS = "game-icons.json"  # in VENDOR: the SVG of each icon, by name


def _offered_icons() -> list[str]:
    groups = json.loads(OFFERED_ICONS.read_bytes())
    return sorted(name for group in groups.values() for name in group)


def _fingerprint() -> str:
    manifests = b"".join(path.read_bytes() for path in MANIFESTS)
    copied = repr([FILES, EXPORTS, _offered_icons()])
    return hashlib.sha256(manifests + copied.encode()).hexdigest()


def are_current() -> bool:
    """Return whether every file is there and came from this lock file, as in an sdist."""
    present = STAMP.exists() and all((VENDOR / name).exists() for name in [*FILES, ICONS])
    return present and STAMP.read_text() == _fingerprint()


def build_requirements() -> list[str]:
    """Return the Python packages that `fetch` needs: Node, if it has work to do and no npm."""
    return [] if are_current() or system_node() else [NODE_REQUIREMENT]


def _find_node() -> Node:
    if node := system_node():
        return node
    if (spec := find_spec(NODE_PACKAGE)) and spec.origin:
        return packaged_node(Path(spec.origin).parent)
    sys.exit(f"Fetching the browser's libraries needs npm, or `pip install '{NODE_REQUIREMENT}'`.")


def copy_from(node_modules: Path) -> None:
    """Replace the contents of `VENDOR` with the listed files."""
    shutil.rmtree(VENDOR, ignore_errors=True)
    for name, source in FILES.items():
        (VENDOR / name).parent.mkdir(parents=True, exist_ok=True)
        (VENDOR / name).write_bytes((node_modules / source).read_bytes() + EXPORTS.get(name, b""))
    icons = json.loads((node_modules / ALL_ICONS).read_bytes())["icons"]
    offered = {name: icons[name]["body"] for name in _offered_icons()}
    (VENDOR / ICONS).write_text(json.dumps(offered))
    # Last, so that an interrupted copy is done again.
    STAMP.write_text(_fingerprint())


def fetch() -> None:
    """Download the libraries and copy them into the package, unless they are current."""
    if are_current():
        return
    # Not in the checkout, where this would remove the linters from node_modules.
    with tempfile.TemporaryDirectory() as folder:
        for manifest in MANIFESTS:
            shutil.copy(manifest, folder)
        command = [*_find_node().npm, *NPM_CI, "--omit=dev"]
        if subprocess.call(command, cwd=folder, stdin=subprocess.DEVNULL):
            sys.exit("npm could not fetch the browser's libraries.")
        copy_from(Path(folder, "node_modules"))


if __name__ == "__main__":
    fetch()
