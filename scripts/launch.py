"""`./run`: installs whatever is missing and runs Fracas, without waiting for the compiler.

`./run --build` compiles first, and waits.
"""

import sys

from scripts import compiled
from scripts.environment import PYTHON, become, prepare, say


def main(arguments: list[str]) -> None:
    prepare()
    if arguments[:1] == ["--build"]:
        ready, arguments = compiled.build(again=True), arguments[1:]
        if not arguments:
            say("The compiled engine is up to date." if ready else "Nothing was compiled.")
            sys.exit(0 if ready else 1)
    else:
        compiled.start()
    # -P keeps the current folder, which may hold anything, off the import path.
    become([PYTHON, "-P", "-m", "fracas", *arguments], compiled.env())
