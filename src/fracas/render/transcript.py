"""The narrated record of a whole fight, or of a test or a rest outside one."""

from dataclasses import asdict, dataclass, field
from itertools import pairwise
from typing import Any

from fracas.common.errors import Problem
from fracas.engine.fight import DRAW, Fight
from fracas.files.encounters import Encounter
from fracas.gamekit.game import Game
from fracas.gamekit.referee import Mark
from fracas.gamekit.types import Deed
from fracas.render.narration import Line, display_position, narrate, narrate_briefly
from fracas.render.timeline import lanes


@dataclass(frozen=True)
class CombatantResult:
    """How a combatant began a fight, and how it came out."""

    side: str
    start_at: list[int | float]
    start_health: int
    health: int
    down: bool
    dealt: int
    taken: int


@dataclass(frozen=True)
class Account:
    """The narrated record of one fight. `winner` is None for a draw.

    `events` has a line for each event. `lines` is the same, with each run of misses merged into one
    line. `ticks` names the unit of an event's `time`, if that is not rounds.
    """

    name: str
    game: str
    seed: int
    number: int
    winner: str | None
    rounds: int
    actions: int
    combatants: dict[str, CombatantResult]
    map: list[str]
    events: list[Line]
    lines: list[Line]
    warnings: list[Problem]
    ticks: str
    timeline: dict[str, list[Mark]]
    walls: list[list[float]] = field(default_factory=list)  # each x, y, x, y, in squares
    doors: list[tuple[list[float], str]] = field(default_factory=list)  # likewise, with its state

    def to_dict(self) -> dict[str, Any]:
        data = {name: value for name, value in vars(self).items() if name != "lines"}
        combatants = {name: asdict(one) for name, one in self.combatants.items()}
        data["warnings"] = [asdict(problem) for problem in self.warnings]
        data["doors"] = [{"from": at[:2], "to": at[2:], "state": state} for at, state in self.doors]
        data["timeline"] = {name: list(map(asdict, lane)) for name, lane in self.timeline.items()}
        return data | {"combatants": combatants, "events": _events(self.events)}


@dataclass(frozen=True)
class Outcome:
    """The narrated result of a test or a rest.

    A test's `facts` include `success`, `total` and `target`. A rest's include `regained` and
    `wounds`.
    """

    facts: dict[str, Any]
    seed: int | None
    lines: list[Line]

    def to_dict(self) -> dict[str, Any]:
        return self.facts | {"seed": self.seed, "events": _events(self.lines)}


def _events(lines: list[Line]) -> list[dict[str, Any]]:
    return [{"text": line.text, **line.facts} for line in lines]


def narrate_fight(encounter: Encounter, fight: Fight, seed: int, number: int) -> Account:
    """Narrate a finished fight that was played with its log."""
    names = [one.name for one in fight.combatants]
    drawn = encounter.written.get("map", {})
    return Account(
        name=encounter.name,
        game=encounter.game.key,
        seed=seed,
        number=number,
        winner=None if fight.winner == DRAW else fight.sides[fight.winner],
        rounds=fight.rounds(),
        actions=fight.actions,
        combatants={
            one.name: CombatantResult(
                fight.sides[one.side],
                display_position(encounter.game, began.x, began.y),
                began.health,
                one.health,
                one.down,
                one.dealt,
                one.taken,
            )
            for began, one in zip(encounter.start.combatants, fight.combatants, strict=True)
        },
        ticks=encounter.game.ticks,
        timeline=dict(zip(names, lanes(fight.log or [], len(names), encounter.game), strict=True)),
        map=encounter.map,
        walls=[start + end for wall in drawn.get("walls", []) for start, end in pairwise(wall)],
        doors=[(door["from"] + door["to"], door["state"]) for door in drawn.get("doors", [])],
        warnings=encounter.warnings,
        lines=narrate_briefly(fight.log or [], names, encounter.game),
        events=narrate(fight.log or [], names, encounter.game),
    )


def narrate_outcome(game: Game, deed: Deed, seed: int | None) -> Outcome:
    """Narrate a test or a rest."""
    return Outcome(deed.facts, seed, narrate(deed.events, deed.names, game))
