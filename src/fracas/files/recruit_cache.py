"""Caches heroes and enemies for the lab, whose thousands of encounters share most of them."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from fracas.common.errors import Finding, Findings
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.serialize import check_size
from fracas.gamekit.types import Recruit

Kind = Literal["character", "enemy"]


@dataclass(frozen=True)
class CachedRecruit:
    """A recruit, or None if it is unreadable or too large, and what was `found` wrong with it."""

    recruit: Recruit | None
    found: list[Finding]


def cached_recruit(game: Game, book: Rulebook, kind: Kind, written: object) -> CachedRecruit:
    """Build a character or an enemy from its data, unless the same was built lately."""
    return _build(game, book, kind, json.dumps(written))


@lru_cache(maxsize=256)
def _build(game: Game, book: Rulebook, kind: Kind, written: str) -> CachedRecruit:
    build = game.hero if kind == "character" else game.enemy
    recruit, oversize = build(json.loads(written), book, findings := Findings()), Findings()
    if recruit is not None:
        check_size(recruit, oversize)
    return CachedRecruit(None if oversize.found else recruit, findings.found)
