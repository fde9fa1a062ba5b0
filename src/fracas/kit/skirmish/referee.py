"""Squares and initiative, for the shared commands."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from fracas.engine.grid import Grid
from fracas.engine.routes import nearest_free, occupant
from fracas.engine.skirmish import DONE, TO_COME, Piece, Skirmish
from fracas.kit.game import Setup
from fracas.kit.maps import PLAIN, deploy, why_not_free
from fracas.kit.problems import Findings, IllegalError
from fracas.kit.referee import Referee, Spot
from fracas.kit.tables import Rulebook


@dataclass(frozen=True)
class GridReferee(Referee):
    square_size: int  # in the unit of an encounter's `distance`
    new_fight: Callable[[list[str], list[Any], Grid, Rulebook], Skirmish]
    place: Callable[[Any, Any, int, int], None]
    can_stand: Callable[[Grid, int, int], bool]
    enter: Callable[[Any, Any], None]  # readies a newcomer, and rolls its initiative

    def field(
        self, setup: Setup, fighters: list[Piece], book: Rulebook, findings: Findings
    ) -> Skirmish:
        deploy(setup, fighters, max(1, -(-(setup.distance or 0) // self.square_size)), findings)
        for entrant in setup.entrants:
            if entrant.elevation:
                entrant.findings.at("elevation").warning(
                    "this game has no rule for height, so elevation changes nothing"
                )
        return self.new_fight(setup.sides, fighters, setup.grid, book)

    def at_peace(self, fighters: list[Piece], book: Rulebook) -> Skirmish:
        for piece in fighters:
            piece.x = piece.id
        return self.new_fight([piece.name for piece in fighters], fighters, PLAIN, book)

    def put(self, fight: Skirmish, me: Piece, at: Spot) -> None:
        others = [one for one in fight.combatants if one is not me]
        if not self.can_stand(fight.grid, *at) or occupant(others, *at):
            raise IllegalError(why_not_free(fight.grid, others, *at))
        self.place(fight, me, *at)

    def bring_in(self, fight: Skirmish, me: Piece, at: Spot) -> None:
        if reason := why_not_free(fight.grid, [], *at):
            raise IllegalError(reason)
        if (square := nearest_free(fight.grid, fight.combatants, *at)) is None:
            raise IllegalError("the map has no room for them")
        me.x, me.y = square
        fight.pieces.append(me)

    def take_part(self, fight: Skirmish, me: Piece) -> None:
        """It acts from the next round if its count has passed."""
        if not fight.time:
            return
        self.enter(fight, me)
        fight.move_to_count(me, me.initiative)
        later = [fight.pieces[id] for id in fight.order[fight.order.index(me.id) + 1 :]]
        if any(one.turn != TO_COME and not one.down for one in later):
            me.turn = DONE
