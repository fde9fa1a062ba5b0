"""The plain records that a game, its referee and its downtime pass to one another."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from fracas.common.errors import Findings
from fracas.engine.actions import Tactic
from fracas.engine.answers import Answers
from fracas.engine.effects.definitions import Traits
from fracas.engine.events import Event
from fracas.engine.fight import Fight
from fracas.engine.grid import Grid
from fracas.gamekit.rulebook.tables import Rulebook

USUAL_TACTIC = "smart"
Wounds = int | dict[str, int]  # health lost: in all, or by part of the body


@dataclass(frozen=True)
class Recruit:
    """A character or an enemy, ready to fight. Only its game looks inside `profile`."""

    name: str
    profile: Any


@dataclass(frozen=True)
class Entrant:
    """One combatant of an encounter, and how it starts."""

    name: str
    profile: Any
    side: int
    tactic: Tactic
    findings: Findings
    at: tuple[int, int] | None = None
    exactly_at: bool = True  # False for the later ones of a group, who stand near the first
    surprised: bool = False
    hidden: bool = False
    elevation: int = 0
    wounds: Wounds = 0
    conditions: list[str] = field(default_factory=list)
    traits: list[Traits] = field(default_factory=list)  # beyond its profile's


@dataclass(frozen=True)
class Setup:
    """All that a fight starts from: its sides, its combatants and its map."""

    sides: list[str]
    entrants: list[Entrant]
    distance: int | None
    grid: Grid
    middle: tuple[int, int] | None = None  # of the map's picture


@dataclass(frozen=True)
class Trial:
    """One attack, set up so that its odds can be worked out."""

    name: str
    fight: Fight
    perform: Callable[[Any], None]
    cost: str
    per_turn: int | Fraction = 1  # on average, with time to reload or draw


@dataclass(frozen=True)
class Deed:
    """The result of something done outside a fight, such as a skill test or a rest."""

    names: list[str]  # of the combatants in the events, by id
    events: list[Event]
    facts: dict[str, Any]

    @classmethod
    def of(cls, fight: Fight, **facts: Any) -> "Deed":
        """Collect the names and the log of `fight`, with these facts."""
        return cls([one.name for one in fight.combatants], fight.log or [], facts)


@dataclass(frozen=True)
class Tested:
    """The result of a skill test."""

    success: bool
    total: int
    target: int


@dataclass(frozen=True)
class Status:
    """A combatant's conditions, which anyone can see, and gauges, which only its side can."""

    conditions: list[str]
    gauges: dict[str, str]

    @classmethod
    def of(cls, conditions: dict[str, bool], gauges: dict[str, str]) -> "Status":
        """Make a status of the conditions that hold and the gauges that are not empty."""
        shown = {name: reading for name, reading in gauges.items() if reading}
        return cls([name for name, holds in conditions.items() if holds], shown)


@dataclass(frozen=True)
class Exploration:
    """A game's part in exploring a map of squares, when there are no turns."""

    stealth: str  # the skill that is rolled to go unnoticed
    notice: str  # and the one that opposes it
    surprised: str  # the condition of those who fail to notice
    peaceful: tuple[str, ...]  # the verbs of the actions that need no fight
    # Takes `(fight, me)`. Ends what lasts only until `me`'s next turn, and gives it a whole one.
    ready: Callable[[Any, Any], None]


@dataclass(frozen=True)
class Occasion:
    """A hero outside a fight, with its `wounds`. `other` is any rival or healer."""

    who: Recruit
    other: Recruit | None
    wounds: Wounds
    book: Rulebook
    dice: Answers
    prepare: Callable[[Any], None] | None = None  # gives the fighters what they bring
