"""The commands by which the GM overrides the rules in any game. Each is marked in the log."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar

from pydantic import Field

from fracas.common.dice_notation.amounts import RolledAmount
from fracas.common.english import plural
from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.models import Amount, Count, Flag, Listed, Name, Number, between
from fracas.common.names import match, unknown_name_message
from fracas.engine.combatant import Combatant
from fracas.engine.effects.definitions import FIRE
from fracas.engine.effects.timing import equip
from fracas.engine.events import OVERRIDE
from fracas.engine.fight import Fight
from fracas.engine.modifiers import Sum
from fracas.gamekit.commands.common import next_name, present, reinforcement
from fracas.gamekit.commands.fields import (
    AsVerb,
    Bare,
    CombatantRef,
    FoesFirst,
    Hidden,
    NamesOf,
    Position,
    Positional,
    Quantity,
    Shortcuts,
    ShowZero,
    SideRef,
    Subject,
    Switch,
)
from fracas.gamekit.game import MOST_COMBATANTS, Command, Game
from fracas.gamekit.referee import Referee, Spot
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import USUAL_TACTIC, Recruit


def mark(fight: Fight, me: Combatant | None, what: str) -> None:
    """Log an override by the GM, on one combatant or on none."""
    fight.tell(OVERRIDE, me, None, what)


def _require_side(fight: Fight, side: int) -> None:
    if side >= len(fight.sides):
        raise IllegalError(f"this fight has no side {side}")


class Override(Command):
    """An override that changes one combatant."""

    who: Subject[CombatantRef]

    def change(self, fight: Any, me: Any, referee: Referee) -> None:
        raise NotImplementedError

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        self.change(fight, present(fight.combatants, self.who), game.referee)
        game.referee.conclude(fight)


class SetHealth(Override):
    """Sets a combatant's Hit Points."""

    verb, for_groups = "set health", True
    health: Annotated[Count, Bare(), ShowZero()]

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        mark(fight, me, f"Hit Points set to {min(self.health, me.most_health)}")
        referee.set_health(fight, me, self.health)


class GroupAmount(Command):
    """An override that gives one amount to several combatants. Any dice are rolled once."""

    who: Annotated[
        list[Subject[CombatantRef]], Listed, Field(min_length=1, max_length=MOST_COMBATANTS)
    ]
    amount: Quantity[Amount]

    def give(self, fight: Any, me: Any, referee: Referee, amount: Sum) -> None:
        raise NotImplementedError

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        targets = [present(fight.combatants, id) for id in dict.fromkeys(self.who)]
        rolled = RolledAmount(self.amount, fight.answers, self.verb)
        for me in targets:
            total = fight.sum()
            rolled.add_to(total)
            self.give(fight, me, game.referee, total)
        game.referee.conclude(fight)


class Damage(GroupAmount):
    """Deals damage, as a number or dice, through the game's usual rules for armor.

    With `fire`, anyone immune to it is unhurt.
    """

    verb = "damage"
    fire: Flag = False

    def give(self, fight: Fight, me: Combatant, referee: Referee, amount: Sum) -> None:
        mark(fight, me, "damage")
        if self.fire and me.is_immune(FIRE):
            fight.tell("unaffected by", me, None, FIRE)
        else:
            self.deal(fight, me, referee, amount)

    def deal(self, fight: Any, me: Any, referee: Referee, damage: Sum) -> None:
        referee.hurt(fight, me, None, damage)


class Heal(GroupAmount):
    """Restores health, by a number or dice."""

    verb = "heal"

    def give(self, fight: Fight, me: Combatant, referee: Referee, amount: Sum) -> None:
        if me.dead:
            raise IllegalError(f"{me.name} is dead")
        fight.tell(OVERRIDE, me, None, "healing", 0, None if self.amount.is_number else amount)
        referee.heal(fight, me, max(0, amount.total))


class SetCondition(Override):
    """Sets or clears a condition. Without `turns`, it lasts as the rules say, or until cleared."""

    verb, for_groups = "set condition", True
    synonyms = {"round": "turns", "rounds": "turns"}
    shortcuts: ClassVar[Shortcuts] = {
        "condition": {},
        "clear": {"on": False},
        "surprise": {"condition": "Surprised"},
    }
    condition: Annotated[Name, NamesOf.CONDITIONS, AsVerb()]
    on: Switch = True
    turns: Annotated[Count, Positional()] = 0

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        known = referee.conditions_of(me)
        if (condition := match(self.condition, known)) is None:
            raise UnreadableError(unknown_name_message("condition", self.condition, known))
        span = f" for {plural(self.turns, 'turn')}" if self.turns else ""
        mark(fight, me, condition + span if self.on else f"no longer {condition}")
        referee.set_condition(fight, me, condition, self.on, self.turns)


class Place(Override):
    """Moves anyone to another place, at no cost."""

    verb = "place"
    at: Position

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        referee.put(fight, me, self.at)
        mark(fight, me, f"moved to {referee.spot_in_words(self.at)}")


class Modify(Override):
    """Adds a one-off modifier to the next roll that is not for damage."""

    verb, for_groups = "modify", True
    amount: Quantity[Number]

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        me.modifier = self.amount
        mark(fight, me, f"{self.amount:+} on the next roll")


class ChangeSide(Override):
    """Has a combatant fight for another side from now on."""

    verb, for_groups = "change side", True
    side: SideRef

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        _require_side(fight, self.side)
        me.side = self.side
        fight.settle()
        mark(fight, me, f"goes over to {fight.sides[self.side]}")


class Remove(Override):
    """Takes a combatant out of the fight."""

    verb, for_groups = "remove", True

    def change(self, fight: Fight, me: Combatant, referee: Referee) -> None:
        mark(fight, me, "leaves the fight")
        me.gone = True
        referee.update(fight, me)


class Reinforce(Command):
    """Brings in an enemy or a character. Without `at`, it comes beside the first of its side."""

    verb = "reinforce"
    side: Annotated[SideRef, FoesFirst()]
    count: Annotated[Number, between(1, MOST_COMBATANTS), Positional()] = 1
    enemy: Annotated[Any, NamesOf.ENEMIES, Positional()] = None
    character: Annotated[dict[str, Any], Hidden("usage", "form")] | None = None
    at: Position | None = None
    hidden: Flag = False

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        recruit = reinforcement(fight, game, book, self.enemy, self.character, self.count)
        for _ in range(self.count):
            name = next_name(fight, recruit.name, self.count > 1)
            bring_in(fight, game, Recruit(name, recruit.profile), self.side, self.at, self._prepare)

    def _prepare(self, me: Combatant) -> None:
        me.hidden = self.hidden


def bring_in(
    fight: Fight,
    game: Game,
    recruit: Recruit,
    side: int,
    at: Spot | None,
    prepare: Callable[[Any], None],
) -> None:
    """Add a combatant to a fight. `prepare` can change it before it first takes part."""
    _require_side(fight, side)
    if len(fight.combatants) == MOST_COMBATANTS:
        raise UnreadableError(f"that is past the limit of {MOST_COMBATANTS} combatants in a fight")
    referee, tactic = game.referee, game.tactic(USUAL_TACTIC)
    if at is None:
        near = min(fight.combatants, key=lambda one: (one.side != side, one.down))
        at = near.x // game.scale, near.y // game.scale
    me = referee.new_fighter(len(fight.combatants), recruit.name, side, recruit.profile, tactic)
    referee.bring_in(fight, me, at)
    equip(fight, me, referee.traits(recruit.profile))
    prepare(me)
    mark(fight, me, f"joins {fight.sides[side]}")
    referee.take_part(fight, me)
    fight.settle()


OVERRIDES: list[type[Command]] = [
    *(SetHealth, Damage, Heal, SetCondition, Place, Modify, ChangeSide, Remove, Reinforce)
]
