"""A game's own steps behind the commands and overrides that all games share."""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

from fracas.common.errors import Findings, IllegalError
from fracas.common.models import choose
from fracas.common.names import match
from fracas.engine.fight import Combatant, Fight, Tactic
from fracas.engine.modifiers import Sum
from fracas.gamekit.game import USUAL_TACTIC, Entrant, Occasion, Recruit, Setup, Status, Wounds
from fracas.gamekit.rulebook.tables import Rulebook

FightT = TypeVar("FightT", bound=Fight, default=Any)
FighterT = TypeVar("FighterT", bound=Combatant, default=Any)
Spot = tuple[int, int]  # as people give it: a square, or metres


@dataclass(frozen=True)
class Mark:
    """On a timeline. A moment has the same `start` and `end`, and no `track`."""

    sign: str
    means: str
    start: int
    end: int
    track: str


@dataclass(frozen=True)
class Way:
    """A move that can be made now, and the foes who could strike on the way."""

    to: Spot
    via: list[Spot]
    cost: str
    provokes: list[str]


@dataclass(frozen=True)
class BodyPart:
    name: str
    outline: str  # an SVG path, on a figure 100 wide and 150 high
    centre: Spot
    wounds: int
    limit: int
    armor: int
    shield: int


def _lacking(*_: object) -> None:
    raise IllegalError("this game has no rule for that")


@dataclass(frozen=True, kw_only=True)
class Referee(ABC, Generic[FightT, FighterT]):
    """The fields are rules from the game's `combat`. Most of them start `(fight, combatant)`."""

    tactics: dict[str, Tactic]
    new_fighter: Callable[[int, str, int, Any, Tactic], FighterT]
    update: Callable[[FightT, FighterT], None]  # after its health or presence has been changed
    hurt: Callable[[FightT, FighterT, None, Sum], object]
    heal: Callable[[FightT, FighterT, int], None]
    cost: Callable[[FightT, FighterT, Any], str]
    refusal: Callable[[FightT, FighterT, Any], str]
    act: Callable[[FightT, FighterT, Any], None]
    conclude: Callable[[FightT], None]  # lets the clock go on if the actor can do no more
    status: Callable[[FightT, FighterT], Status] = lambda fight, me: Status([], {})
    conditions: list[str] = dataclasses.field(default_factory=list)
    set_condition: Callable[[FightT, FighterT, str, bool, int], None] = _lacking
    held_fast: Callable[[FighterT], str] = lambda me: ""  # why it cannot flee, if it cannot
    # The names behind a command's numbers.
    belongings: Callable[[FighterT], dict[str, list[str]]] = lambda me: {}
    spend: Callable[[FightT, FighterT, str], None] = _lacking  # a cost, as a person would give it
    costs: list[str] = dataclasses.field(default_factory=list)  # the usual ones

    @abstractmethod
    def field(
        self, setup: Setup, fighters: list[FighterT], book: Rulebook, findings: Findings
    ) -> FightT:
        """A new fight, with everyone in their places."""

    @abstractmethod
    def at_peace(self, fighters: list[FighterT], book: Rulebook) -> FightT:
        """A fight that will never begin, with each on a side of its own."""

    @abstractmethod
    def put(self, fight: FightT, me: FighterT, at: Spot) -> None:
        """Moves `me` at no cost, or raises `IllegalError`."""

    @abstractmethod
    def bring_in(self, fight: FightT, me: FighterT, at: Spot) -> None:
        """Finds a newcomer a place near `at`, and adds it to the combatants."""

    @abstractmethod
    def take_part(self, fight: FightT, me: FighterT) -> None:
        """Gives a newcomer its first chance to act."""

    @abstractmethod
    def approach(self, fight: FightT, me: FighterT, foe: FighterT) -> dict[str, Any]:
        """The arguments of a move that takes `me` as near to `foe` as it can get."""

    @abstractmethod
    def retreat(self, fight: FightT, me: FighterT, distance: int | None) -> dict[str, Any]:
        """The arguments of a move away from its foes. `distance` is in the game's own unit."""

    def ways(self, fight: FightT, me: FighterT, move: Any, informed: bool) -> list[Way]:
        """To each square in reach, by the command `move`. Only the `informed` know foes' means."""
        return []

    def agenda(self, fight: FightT, me: FighterT) -> list[Mark]:
        """What its lane of a timeline has in hand and ahead, which no event has told."""
        return []

    def body(self, fight: FightT, me: FighterT) -> list[BodyPart]:
        return []

    def round_length(self, fight: FightT) -> int:
        """In the unit of the fight's clock."""
        return 1

    def turns_ended(self, before: FightT, after: FightT, id: int) -> int:
        """How many of a combatant's turns one command has ended."""
        raise IllegalError("this game has no turns; give the time in rounds")

    def set_health(self, fight: FightT, me: FighterT, health: int) -> None:
        me.health = max(0, min(health, me.most_health))
        self.update(fight, me)

    def set_wounds(self, fight: FightT, me: FighterT, wounds: Wounds, findings: Findings) -> None:
        if isinstance(wounds, dict):
            findings.error("in this game, wounds are one number: the Hit Points lost")
        else:
            self.set_health(fight, me, me.most_health - wounds)

    def conditions_of(self, me: FighterT) -> list[str]:
        """Those that can be set on this combatant."""
        return self.conditions

    def gear_conditions(self, book: Rulebook) -> list[str]:
        """Those that can be set only on whoever has a certain item."""
        return []

    def muster(self, setup: Setup, book: Rulebook, findings: Findings) -> FightT:
        """The fight before anything has been rolled."""
        fighters = [
            self.new_fighter(id, entrant.name, entrant.side, entrant.profile, entrant.tactic)
            for id, entrant in enumerate(setup.entrants)
        ]
        fight = self.field(setup, fighters, book, findings)
        for entrant, me in zip(setup.entrants, fighters, strict=True):
            self._start_as(fight, me, entrant, book)
        fight.settle()
        return fight

    def _start_as(self, fight: FightT, me: FighterT, entrant: Entrant, book: Rulebook) -> None:
        findings = entrant.findings
        me.hidden = entrant.hidden
        me.surprised = entrant.surprised
        self.set_wounds(fight, me, entrant.wounds, findings.at("wounds"))
        for typed in entrant.conditions:
            here, known = findings.at("conditions"), self.conditions_of(me)
            # A hero's gear may have changed since the encounter was written.
            if not match(typed, known) and (lacking := match(typed, self.gear_conditions(book))):
                here.warning(f'{me.name} lacks the gear for "{lacking}", and starts without it')
            elif condition := choose("condition", typed, known, here):
                try:
                    self.set_condition(fight, me, condition, True, 0)
                except IllegalError as error:
                    here.error(str(error))
        if me.down:
            findings.warning(f"{me.name} starts the fight down")

    def gathering(
        self, recruits: Sequence[Recruit], book: Rulebook, wounds: Iterable[Wounds] = ()
    ) -> FightT:
        """Fighters at peace, so that rolls and sums outside combat use the same rules."""
        fighters = [
            self.new_fighter(id, recruit.name, id, recruit.profile, self.tactics[USUAL_TACTIC])
            for id, recruit in enumerate(recruits)
        ]
        scene, findings = self.at_peace(fighters, book), Findings()
        for me, lost in zip(fighters, wounds, strict=False):
            self.set_wounds(scene, me, lost, findings)
        findings.raise_errors()
        return scene

    def scene(self, occasion: Occasion) -> FightT:
        """The hero first, and last the other party, who may be the same."""
        who, other = occasion.who, occasion.other
        cast = [who] if other is None or other == who else [who, other]
        scene = self.gathering(cast, occasion.book, [occasion.wounds])
        scene.answers = occasion.dice
        scene.log = []
        return scene
