"""Makes changes to builds without asking the game's builder each time, which is slow."""

import json
from typing import Any

from fracas.common.errors import Path
from fracas.gamekit.character.builder import Edits, edited
from fracas.lab.build_space import Build, BuildChange, BuildSpace
from fracas.lab.scenarios import Data


def _replaced(data: Data, path: Path) -> Any:
    """Return the rank that an edit at `path` would replace, or else all that is under its key."""
    value = data.get(str(path[0]))
    is_ranks = isinstance(value, dict) and "name" not in value
    return value.get(path[1]) if value and is_ranks and len(path) == 2 else value


class ChangeCache:
    """Remembers the edits that each change makes, by the values that they replace.

    "Lore, one more rank" is the same edit in every build that has Lore 2. The builder might not
    offer it in all of them, so the result must still be checked for legality.
    """

    def __init__(self, builds: BuildSpace) -> None:
        self.builds = builds
        self.paths: dict[BuildChange, list[Path]] = {}
        self.edits: dict[tuple[BuildChange, str], Edits | str | None] = {}

    def _key(self, data: Data, step: BuildChange) -> tuple[BuildChange, str]:
        return step, repr([(path, _replaced(data, path)) for path in self.paths.get(step, [])])

    def learn(self, build: Build) -> None:
        """Ask the builder what each change does to this build, and which it does not offer."""
        data, offered = json.loads(build), self.builds.steps(build)
        for step, edits in offered.items():
            self.paths[step] = [] if isinstance(edits, str) else list(edits)
        for step in self.paths:
            self.edits[self._key(data, step)] = offered.get(step)

    def after(self, build: Build, step: BuildChange) -> Build | None:
        """Return what `BuildSpace.after` would."""
        builds, data = self.builds, json.loads(build)
        if builds.growing:  # only the builder knows what advancement can buy next
            return builds.after(build, step)
        if self._key(data, step) not in self.edits:
            self.learn(build)
        if (edits := self.edits.get(self._key(data, step))) is None:
            return None
        changed = builds.key(
            builds.game.rearmed(data, edits, builds.book)
            if isinstance(edits, str)
            else edited(data, edits)
        )
        return changed if changed != build and builds.allows(json.loads(changed)) else None
