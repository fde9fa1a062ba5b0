"""The GM's last word. Each override is marked in the log."""

from typing import Annotated, Any

from fracas.engine.fight import Combatant, Fight
from fracas.engine.modifiers import Sum
from fracas.kit.commands import OVERRIDE, next_name, present, reinforcement
from fracas.kit.game import USUAL_TACTIC, Command, Game
from fracas.kit.maps import Square
from fracas.kit.names import match, unknown
from fracas.kit.problems import IllegalError, UnreadableError
from fracas.kit.referee import Referee
from fracas.kit.schema import Count, Flag, Name, Number, between
from fracas.kit.tables import Rulebook


def mark(fight: Fight, me: Combatant | None, what: str) -> None:
    fight.tell(OVERRIDE, me, None, what)


def _require_side(fight: Fight, side: int) -> None:
    if side >= len(fight.sides):
        raise IllegalError(f"this fight has no side {side}")


class Override(Command):
    who: Count

    def change(self, fight: Any, me: Any, referee: Referee) -> None:
        raise NotImplementedError

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        self.change(fight, present(fight.combatants, self.who), game.referee)
        game.referee.conclude(fight)


class SetHealth(Override):
    verb = "set health"
    health: Count

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        mark(fight, me, f"Hit Points set to {min(self.health, me.most_health)}")
        referee.set_health(fight, me, self.health)


class Damage(Override):
    """Through the game's usual rules for armor."""

    verb = "damage"
    amount: Count

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        mark(fight, me, "damage")
        damage = fight.sum()
        damage.add("damage", self.amount)
        self.deal(fight, me, referee, damage)

    def deal(self, fight: Any, me: Any, referee: Referee, damage: Sum) -> None:
        referee.hurt(fight, me, None, damage)


class Heal(Override):
    verb = "heal"
    amount: Count

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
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

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        known = referee.conditions_of(me)
        if (condition := match(self.condition, known)) is None:
            raise UnreadableError(unknown("condition", self.condition, known))
        mark(fight, me, condition if self.on else f"no longer {condition}")
        referee.set_condition(fight, me, condition, self.on, self.turns)


class Place(Override):
    verb = "place"
    at: Square

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        referee.put(fight, me, self.at)
        mark(fight, me, "moved to {},{}".format(*self.at))


class Modify(Override):
    """A one-off modifier to the next roll that is not for damage."""

    verb = "modify"
    amount: Number

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        me.modifier = self.amount
        mark(fight, me, f"{self.amount:+} on the next roll")


class ChangeSide(Override):
    verb = "change side"
    side: Count

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        _require_side(fight, self.side)
        me.side = self.side
        fight.settle()
        mark(fight, me, f"goes over to {fight.sides[self.side]}")


class Remove(Override):
    verb = "remove"

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        mark(fight, me, "leaves the fight")
        me.gone = True
        referee.update(fight, me)


class Reinforce(Command):
    verb = "reinforce"
    side: Count
    at: Square
    enemy: Any = None
    character: dict[str, Any] | None = None
    count: Annotated[Number, between(1, 500)] = 1

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        _require_side(fight, self.side)
        referee, tactic = game.referee, game.tactic(USUAL_TACTIC)
        recruit = reinforcement(fight, game, book, self.enemy, self.character, self.count)
        for _ in range(self.count):
            id, name = len(fight.combatants), next_name(fight, recruit.name, self.count > 1)
            me = referee.new_fighter(id, name, self.side, recruit.profile, tactic)
            referee.bring_in(fight, me, self.at)
            mark(fight, me, f"joins {fight.sides[self.side]}")
            referee.take_part(fight, me)
        fight.settle()


OVERRIDES: list[type[Command]] = [
    *(SetHealth, Damage, Heal, SetCondition, Place, Modify, ChangeSide, Remove, Reinforce)
]
