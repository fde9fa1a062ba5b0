"""The GM's last word, in the games played in turns on a grid. Each is marked in the log."""

from typing import Annotated, Any

from fracas.engine.routes import nearest_free, occupant
from fracas.engine.skirmish import DONE, TO_COME, Piece, Skirmish
from fracas.kit.commands import OVERRIDE, next_name, present, reinforcement
from fracas.kit.game import USUAL_TACTIC, Command, Game
from fracas.kit.maps import Square, read_terrain, repainted, why_not_free
from fracas.kit.names import match, unknown
from fracas.kit.problems import IllegalError, UnreadableError
from fracas.kit.referee import Referee, referee_of
from fracas.kit.schema import Count, Flag, Name, Number, between
from fracas.kit.tables import Rulebook


def mark(fight: Skirmish, me: Piece | None, what: str) -> None:
    fight.tell(OVERRIDE, me, None, what)


def _require_side(fight: Skirmish, side: int) -> None:
    if side >= len(fight.sides):
        raise IllegalError(f"this fight has no side {side}")


class Override(Command):
    who: Count

    def change(self, fight: Any, me: Any, referee: Referee) -> None:
        raise NotImplementedError

    def apply(self, fight: Skirmish, game: Game, book: Rulebook) -> None:
        self.change(fight, present(fight.pieces, self.who), referee_of(game))
        referee_of(game).conclude(fight)


class SetHealth(Override):
    verb = "set health"
    health: Count

    def change(self, fight: Skirmish, me: Piece, referee: Referee) -> None:
        mark(fight, me, f"Hit Points set to {min(self.health, me.most_health)}")
        referee.set_health(fight, me, self.health)


class Damage(Override):
    """Through the game's usual rules for armor."""

    verb = "damage"
    amount: Count

    def change(self, fight: Skirmish, me: Piece, referee: Referee) -> None:
        mark(fight, me, "damage")
        damage = fight.sum()
        damage.add("damage", self.amount)
        referee.hurt(fight, me, None, damage)


class Heal(Override):
    verb = "heal"
    amount: Count

    def change(self, fight: Skirmish, me: Piece, referee: Referee) -> None:
        if me.dead:
            raise IllegalError(f"{me.name} is dead")
        mark(fight, me, "healing")
        referee.heal(fight, me, self.amount)


class SetCondition(Override):
    """Without `turns`, it lasts as the rules say, or until it is cleared."""

    verb = "set condition"
    condition: Name
    on: Flag = True
    turns: Count = 0

    def change(self, fight: Skirmish, me: Piece, referee: Referee) -> None:
        if (condition := match(self.condition, referee.conditions)) is None:
            raise UnreadableError(unknown("condition", self.condition, referee.conditions))
        mark(fight, me, condition if self.on else f"no longer {condition}")
        referee.set_condition(fight, me, condition, self.on, self.turns)


class Place(Override):
    verb = "place"
    at: Square

    def change(self, fight: Skirmish, me: Piece, referee: Referee) -> None:
        x, y = self.at
        others = [one for one in fight.combatants if one is not me]
        if not referee.can_stand(fight.grid, x, y) or occupant(others, x, y):
            raise IllegalError(why_not_free(fight.grid, others, x, y))
        referee.place(fight, me, x, y)
        mark(fight, me, f"moved to {x},{y}")


class Modify(Override):
    """A one-off modifier to the next roll that is not for damage."""

    verb = "modify"
    amount: Number

    def change(self, fight: Skirmish, me: Piece, referee: Referee) -> None:
        me.modifier = self.amount
        mark(fight, me, f"{self.amount:+} on the next roll")


class SetInitiative(Override):
    verb = "set initiative"
    count: Number

    def change(self, fight: Skirmish, me: Piece, referee: Referee) -> None:
        if fight.time == 0:
            raise IllegalError("initiative has not been rolled yet")
        fight.move_to_count(me, self.count)
        mark(fight, me, f"initiative set to {self.count}")


class ChangeSide(Override):
    verb = "change side"
    side: Count

    def change(self, fight: Skirmish, me: Piece, referee: Referee) -> None:
        _require_side(fight, self.side)
        me.side = self.side
        fight.settle()
        mark(fight, me, f"goes over to {fight.sides[self.side]}")


class Remove(Override):
    verb = "remove"

    def change(self, fight: Skirmish, me: Piece, referee: Referee) -> None:
        mark(fight, me, "leaves the fight")
        me.gone = True
        referee.update(fight, me)


class SetTerrain(Command):
    verb = "set terrain"
    at: Square
    terrain: Name

    def apply(self, fight: Skirmish, game: Game, book: Rulebook) -> None:
        try:
            terrain = read_terrain(self.terrain)
        except ValueError as error:
            raise UnreadableError(f"this command {error}") from None
        x, y = self.at
        there = [one for one in fight.pieces if one.x == x and one.y == y and not one.gone]
        if there and (terrain.wall or terrain.drop or not fight.grid.walkable(x, y)):
            raise IllegalError(f"{there[0].name} must be moved off that square first")
        fight.grid = repainted(fight.grid, x, y, terrain)
        mark(fight, None, f"{x},{y} becomes {self.terrain}")


class Reinforce(Command):
    """Newcomers roll initiative, and act from the next round if their count has passed."""

    verb = "reinforce"
    side: Count
    at: Square
    enemy: Any = None
    character: dict[str, Any] | None = None
    count: Annotated[Number, between(1, 500)] = 1

    def apply(self, fight: Skirmish, game: Game, book: Rulebook) -> None:
        _require_side(fight, self.side)
        referee, tactic = referee_of(game), game.tactic(USUAL_TACTIC)
        recruit = reinforcement(fight, game, book, self.enemy, self.character, self.count)
        if reason := why_not_free(fight.grid, [], *self.at):
            raise IllegalError(reason)
        for _ in range(self.count):
            if (square := nearest_free(fight.grid, fight.combatants, *self.at)) is None:
                raise IllegalError("the map has no room for them")
            name = next_name(fight, recruit.name, self.count > 1)
            me = referee.new_fighter(len(fight.pieces), name, self.side, recruit.profile, tactic)
            me.x, me.y = square
            fight.pieces.append(me)
            mark(fight, me, f"joins {fight.sides[self.side]}")
            if fight.time:
                referee.enter(fight, me)
                _join_the_order(fight, me)
        fight.settle()


def _join_the_order(fight: Skirmish, me: Piece) -> None:
    fight.move_to_count(me, me.initiative)
    later = [fight.pieces[id] for id in fight.order[fight.order.index(me.id) + 1 :]]
    if any(one.turn != TO_COME and not one.down for one in later):
        me.turn = DONE


OVERRIDES: list[type[Command]] = [
    *(SetHealth, Damage, Heal, SetCondition, Place, Modify, SetInitiative, ChangeSide),
    *(Remove, SetTerrain, Reinforce),
]
