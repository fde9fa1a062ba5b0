"""Stands in for pip in a test's checkout. Its "compiler" copies the package and edits one word.

It appends to `calls` in the control folder, and compiles only once `go` exists there.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

control = Path(os.environ["CONTROL"])


def record(*words):
    with (control / "calls").open("a") as calls:
        print(*words, file=calls)


print("noise from pip")
if "--editable" in sys.argv:
    record("install")
    Path(__file__).with_name("fracas.pth").write_text(str(Path(sys.argv[-1], "src")))
    sys.exit(subprocess.call([sys.executable, "-m", "scripts.browser_libraries"]))

target, source = map(Path, sys.argv[-2:])
shutil.copytree(source / "src/fracas", target / "fracas")
record("compile", os.getpid(), os.getppid())
deadline = time.monotonic() + 120
while not (control / "go").exists():
    assert time.monotonic() < deadline
    time.sleep(0.02)
if error := (control / "go").read_text():
    sys.exit(error)
main = target / "fracas/__main__.py"
main.write_text(main.read_text().replace("interpreted", "compiled"))
