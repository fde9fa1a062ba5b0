"""What the games that are played in turns on a grid have in common, outside the inner loop."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from fracas.engine.fight import Tactic
from fracas.engine.grid import Grid
from fracas.engine.skirmish import Piece, Skirmish
from fracas.kit.game import USUAL_TACTIC, Entrant, Game, Occasion, Recruit, Setup
from fracas.kit.maps import PLAIN, deploy
from fracas.kit.problems import Findings, IllegalError
from fracas.kit.schema import choose
from fracas.kit.tables import Rulebook

P = TypeVar("P", bound=Piece)


@dataclass(frozen=True)
class Referee:
    """A game's own rules for the steps that shared commands take. Most start `(fight, piece)`."""

    tactics: dict[str, Tactic]
    conditions: list[str]
    square_size: int  # in the unit of an encounter's `distance`
    new_fight: Callable[[list[str], list[Any], Grid, Rulebook], Skirmish]
    new_fighter: Callable[[int, str, int, Any, Tactic], Piece]
    update: Callable[[Any, Any], None]  # after its health or presence has been changed
    hurt: Callable[[Any, Any, None, Any], object]
    heal: Callable[[Any, Any, int], None]
    set_condition: Callable[[Any, Any, str, bool, int], None]
    place: Callable[[Any, Any, int, int], None]
    can_stand: Callable[[Grid, int, int], bool]
    enter: Callable[[Any, Any], None]  # readies a newcomer, and rolls its initiative
    cost: Callable[[Any, Any, Any], str]
    refusal: Callable[[Any, Any, Any], str]
    act: Callable[[Any, Any, Any], None]
    conclude: Callable[[Any], None]  # ends the turn if it can go no further

    def set_health(self, fight: Skirmish, me: Piece, health: int) -> None:
        me.health = max(0, min(health, me.most_health))
        self.update(fight, me)

    def muster(self, setup: Setup, book: Rulebook, findings: Findings) -> Skirmish:
        pieces = [
            self.new_fighter(id, entrant.name, entrant.side, entrant.profile, entrant.tactic)
            for id, entrant in enumerate(setup.entrants)
        ]
        fight = self.new_fight(setup.sides, pieces, setup.grid, book)
        squares = max(1, -(-(setup.distance or 0) // self.square_size))
        deploy(setup, pieces, squares, findings)
        for entrant, piece in zip(setup.entrants, pieces, strict=True):
            self._start_as(fight, piece, entrant)
        fight.settle()
        return fight

    def _start_as(self, fight: Skirmish, me: Piece, entrant: Entrant) -> None:
        findings = entrant.findings
        me.hidden = entrant.hidden
        me.surprised = entrant.surprised
        if entrant.elevation:
            findings.at("elevation").warning(
                "this game has no rule for height, so elevation changes nothing"
            )
        if isinstance(entrant.wounds, dict):
            findings.at("wounds").error("in this game, wounds are one number: the Hit Points lost")
        else:
            self.set_health(fight, me, me.most_health - entrant.wounds)
        for typed in entrant.conditions:
            if condition := choose("condition", typed, self.conditions, findings.at("conditions")):
                self.set_condition(fight, me, condition, True, 0)
        if me.down:
            findings.warning(f"{me.name} starts the fight down")

    def gathering(
        self, recruits: Sequence[Recruit], book: Rulebook, wounds: Iterable[int] = ()
    ) -> Any:
        """Fighters at peace, so that rolls and sums outside combat use the same rules."""
        pieces = [
            self.new_fighter(id, recruit.name, id, recruit.profile, self.tactics[USUAL_TACTIC])
            for id, recruit in enumerate(recruits)
        ]
        scene = self.new_fight([recruit.name for recruit in recruits], pieces, PLAIN, book)
        for piece in pieces:
            piece.x = piece.id
        for piece, lost in zip(pieces, wounds, strict=False):
            self.set_health(scene, piece, piece.most_health - lost)
        return scene

    def scene(self, occasion: Occasion) -> Any:
        """The hero first, and last the other party, who may be the same."""
        who, other = occasion.who, occasion.other
        cast = [who] if other is None or other == who else [who, other]
        scene = self.gathering(cast, occasion.book, [occasion.wounds])
        scene.answers = occasion.dice
        scene.log = []
        return scene


def awake(me: P) -> P:
    if me.down:
        raise IllegalError(f"{me.name} is down, and can make no roll")
    return me


class SkirmishGame(Game):
    referee: ClassVar[Referee]

    def muster(self, setup: Setup, book: Rulebook, findings: Findings) -> Skirmish:
        return self.referee.muster(setup, book, findings)


def referee_of(game: Game) -> Referee:
    assert isinstance(game, SkirmishGame)
    return game.referee
