"""`./run`"""

import sys

from scripts import compiled
from scripts.environment import PYTHON, become, clean_env, prepare, say


def main(arguments: list[str]) -> None:
    prepare()
    rebuild = arguments[:1] == ["--build"]
    current = compiled.build(again=rebuild)
    if rebuild:
        arguments = arguments[1:]
        if not arguments:
            say("The compiled engine is up to date." if current else "Nothing was compiled.")
            sys.exit(0 if current else 1)
    if not current and compiled.BUILT.exists():
        say("The source has changed, so this runs interpreted. `./run --build` compiles it again.")
    # -P keeps the current folder, which may hold anything, off the import path.
    become([PYTHON, "-P", "-m", "fracas", *arguments], compiled.env() if current else clean_env())
