"""A game's "How a turn works", with the figures of a rulebook."""

from dataclasses import dataclass

from fracas.gamekit.game import Game
from fracas.gamekit.guide import filled
from fracas.gamekit.rulebook.figures import STAND_IN_MARK
from fracas.gamekit.rulebook.tables import Rulebook

TITLE = "How a turn works"


@dataclass(frozen=True)
class GuideStep:
    """One part of a turn: what the book says, and any `ruling` of ours."""

    title: str
    text: str
    ruling: str


def turn_steps(game: Game, book: Rulebook) -> list[GuideStep]:
    """Say how a turn works under this rulebook. A game with no guide has no steps."""
    return [
        GuideStep(it.title, filled(it.text, book), filled(it.ruling, book))
        for it in game.guide.turn
    ]


def has_stand_ins(steps: list[GuideStep]) -> bool:
    return any(STAND_IN_MARK in one.text + one.ruling for one in steps)
