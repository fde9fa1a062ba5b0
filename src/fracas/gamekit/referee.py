"""The interface through which shared commands and overrides use a game's own combat rules."""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

from fracas.common.english import square_in_words
from fracas.common.errors import Findings, IllegalError
from fracas.common.models import choose
from fracas.common.names import match
from fracas.engine.actions import Tactic
from fracas.engine.combatant import Combatant
from fracas.engine.effects.definitions import Traits
from fracas.engine.effects.timing import equip
from fracas.engine.fight import Fight
from fracas.engine.modifiers import Sum
from fracas.gamekit.prompts import Explainer
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import USUAL_TACTIC, Entrant, Occasion, Recruit, Setup, Status, Wounds

FightT = TypeVar("FightT", bound=Fight, default=Any)
FighterT = TypeVar("FighterT", bound=Combatant, default=Any)
Spot = tuple[int, int]  # as people give it: a square, or metres


@dataclass(frozen=True)
class Mark:
    """A span or a moment on a timeline. A moment has the same `start` and `end`, and no `track`."""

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
    """One part of a body diagram, with its wounds and protection."""

    name: str
    outline: str  # an SVG path, on a figure 100 wide and 150 high
    centre: Spot
    wounds: int
    limit: int
    armor: int
    shield: int


def _no_such_rule(*_: object) -> None:
    raise IllegalError("this game has no rule for that")


@dataclass(frozen=True, kw_only=True)
class Referee(ABC, Generic[FightT, FighterT]):
    """A game's combat rules, as the shared commands call them.

    The fields are functions from the game's `combat`. Most take `(fight, combatant)` first.
    """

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
    set_condition: Callable[[FightT, FighterT, str, bool, int], None] = _no_such_rule
    held_fast: Callable[[FighterT], str] = lambda me: ""  # why it cannot flee, if it cannot
    traits: Callable[[Any], list[Traits]] = lambda profile: []  # its effects and specials
    # The names behind a command's numbers.
    belongings: Callable[[FighterT], dict[str, list[str]]] = lambda me: {}
    spend: Callable[[FightT, FighterT, str], None] = (
        _no_such_rule  # a cost, as a person would give it
    )
    costs: list[str] = dataclasses.field(default_factory=list)  # the usual ones
    cost_in_words: Callable[[str], str] = lambda cost: cost  # what `cost` gives, with its unit
    # Why an allowed action should come first, given the foe that is picked or nearest; or "".
    need_for: Callable[[FightT, FighterT, Any, FighterT], str] | None = None
    # What an action that closes a turn would mean now, if its label does not say.
    outcome: Callable[[FightT, FighterT, Any], str] | None = None
    # What a prompt says about each `Choice`, by its name. Without one, it lists the options.
    explainers: dict[str, Explainer] = dataclasses.field(default_factory=dict)

    @abstractmethod
    def field(
        self, setup: Setup, fighters: list[FighterT], book: Rulebook, findings: Findings
    ) -> FightT:
        """Make a new fight, with everyone in their places."""

    @abstractmethod
    def at_peace(self, fighters: list[FighterT], book: Rulebook) -> FightT:
        """Make a fight that will never begin, with each fighter on a side of its own."""

    def spot_in_words(self, at: Spot) -> str:
        """Name a place for a message."""
        return square_in_words(*at)

    @abstractmethod
    def put(self, fight: FightT, me: FighterT, at: Spot) -> None:
        """Move `me` at no cost, or raise `IllegalError`."""

    @abstractmethod
    def bring_in(self, fight: FightT, me: FighterT, at: Spot) -> None:
        """Find a newcomer a place near `at`, and add it to the combatants."""

    @abstractmethod
    def take_part(self, fight: FightT, me: FighterT) -> None:
        """Give a newcomer its first chance to act."""

    @abstractmethod
    def approach(self, fight: FightT, me: FighterT, foe: FighterT) -> dict[str, Any]:
        """Return the arguments of a move that takes `me` as near to `foe` as it can get."""

    @abstractmethod
    def retreat(self, fight: FightT, me: FighterT, distance: int | None) -> dict[str, Any]:
        """Return the arguments of a move away from `me`'s foes.

        `distance` is in the game's unit.
        """

    def ways(self, fight: FightT, me: FighterT, move: Any, informed: bool) -> list[Way]:
        """List a way to each square that the command `move` can reach.

        Only a viewer who is `informed` is told which foes have an attack left to strike with.
        """
        return []

    def speed(self, fight: FightT, me: FighterT) -> int:
        """Return how far `me` can go in one tick of the clock, or 0 if moves go by `ways`."""
        return 0

    def agenda(self, fight: FightT, me: FighterT) -> list[Mark]:
        """List what `me` has under way or ahead on a timeline, which no event has reported."""
        return []

    def body(self, fight: FightT, me: FighterT) -> list[BodyPart]:
        """List the parts of `me`'s body diagram, if the game has one."""
        return []

    def set_health(self, fight: FightT, me: FighterT, health: int) -> None:
        """Set `me`'s health, between 0 and its maximum."""
        me.health = max(0, min(health, me.most_health))
        self.update(fight, me)

    def set_wounds(self, fight: FightT, me: FighterT, wounds: Wounds, findings: Findings) -> None:
        """Give `me` these wounds in place of any that it has."""
        if isinstance(wounds, dict):
            findings.error("in this game, wounds are one number: the Hit Points lost")
        else:
            self.set_health(fight, me, me.most_health - wounds)

    def conditions_of(self, me: FighterT) -> list[str]:
        """List the conditions that can be set on this combatant."""
        return self.conditions

    def gear_conditions(self, book: Rulebook) -> list[str]:
        """List the conditions that can be set only on whoever has a certain item."""
        return []

    def muster(self, setup: Setup, book: Rulebook, findings: Findings) -> FightT:
        """Make an encounter's fight as it is before anything has been rolled."""
        fighters = [
            self.new_fighter(id, entrant.name, entrant.side, entrant.profile, entrant.tactic)
            for id, entrant in enumerate(setup.entrants)
        ]
        fight = self.field(setup, fighters, book, findings)
        for entrant, me in zip(setup.entrants, fighters, strict=True):
            self._apply_starting_state(fight, me, entrant, book)
        fight.settle()
        return fight

    def _apply_starting_state(
        self, fight: FightT, me: FighterT, entrant: Entrant, book: Rulebook
    ) -> None:
        findings = entrant.findings
        equip(fight, me, self.traits(entrant.profile) + entrant.traits)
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
        """Put recruits in a fight that never begins, so that combat's rules serve outside it."""
        fighters = [
            self.new_fighter(id, recruit.name, id, recruit.profile, self.tactics[USUAL_TACTIC])
            for id, recruit in enumerate(recruits)
        ]
        fight, findings = self.at_peace(fighters, book), Findings()
        for me, recruit in zip(fighters, recruits, strict=True):
            equip(fight, me, self.traits(recruit.profile))
        for me, lost in zip(fighters, wounds, strict=False):
            self.set_wounds(fight, me, lost, findings)
        findings.raise_errors()
        return fight

    def fight_for(self, occasion: Occasion) -> FightT:
        """Make a `gathering` for an occasion, with its dice and a log.

        The hero is the first combatant. The other party is the last, and may be the same one.
        """
        who, other = occasion.who, occasion.other
        cast = [who] if other is None or other == who else [who, other]
        fight = self.gathering(cast, occasion.book, [occasion.wounds])
        fight.answers = occasion.dice
        fight.log = []
        if occasion.prepare:
            occasion.prepare(fight)
        return fight
