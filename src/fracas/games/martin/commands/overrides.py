"""The GM's last word. Each of these is marked in the log."""

from typing import Annotated, Any

from fracas.engine.routes import nearest_free
from fracas.games.martin.combat.attacks import offer_prompt
from fracas.games.martin.combat.health import heal, hurt, update
from fracas.games.martin.combat.order import move_to_count, roll_reaction, spring
from fracas.games.martin.combat.places import place
from fracas.games.martin.combat.rolls import named
from fracas.games.martin.combat.state import DONE, TO_COME, Battle, Fighter
from fracas.games.martin.combat.turns import conclude, refresh
from fracas.games.martin.muster import CONDITIONS, new_fighter, set_condition, set_health
from fracas.kit.commands import OVERRIDE, next_name, present, reinforcement, require_under_way
from fracas.kit.game import Command, Game
from fracas.kit.maps import Square, read_terrain, repainted, why_not_free
from fracas.kit.problems import IllegalError, UnreadableError
from fracas.kit.schema import Count, Flag, Name, Number, between, one_of
from fracas.kit.tables import Rulebook


class Override(Command):
    who: Count

    def change(self, fight: Battle, me: Fighter) -> None:
        raise NotImplementedError

    def apply(self, fight: Battle, game: Game, book: Rulebook) -> None:
        self.change(fight, present(fight.fighters, self.who))
        conclude(fight)


def _mark(fight: Battle, me: Fighter | None, what: str) -> None:
    fight.tell(OVERRIDE, me, None, what)


def _require_side(fight: Battle, side: int) -> None:
    if side >= len(fight.sides):
        raise IllegalError(f"this fight has no side {side}")


class SetHealth(Override):
    verb = "set health"
    health: Count

    def change(self, fight: Battle, me: Fighter) -> None:
        _mark(fight, me, f"Hit Points set to {min(self.health, me.profile.hit_points)}")
        set_health(fight, me, self.health)


class Damage(Override):
    """Through the usual Resistance."""

    verb = "damage"
    amount: Count

    def change(self, fight: Battle, me: Fighter) -> None:
        _mark(fight, me, "damage")
        hurt(fight, me, None, named(fight, "damage", self.amount))


class Heal(Override):
    verb = "heal"
    amount: Count

    def change(self, fight: Battle, me: Fighter) -> None:
        if me.dead:
            raise IllegalError(f"{me.name} is dead")
        _mark(fight, me, "healing")
        heal(fight, me, self.amount)


class SetCondition(Override):
    verb = "set condition"
    condition: Annotated[str, one_of("condition", *CONDITIONS)]
    on: Flag = True
    turns: Count = 0

    def change(self, fight: Battle, me: Fighter) -> None:
        if self.turns and self.condition != "Stunned":
            raise IllegalError("only Stunned lasts a set number of turns")
        _mark(fight, me, self.condition if self.on else f"no longer {self.condition}")
        set_condition(fight, me, self.condition, self.on, self.turns)


class Place(Override):
    verb = "place"
    at: Square

    def change(self, fight: Battle, me: Fighter) -> None:
        others = [one for one in fight.combatants if one is not me]
        if not fight.grid.terrain(*self.at).drop:
            if reason := why_not_free(fight.grid, others, *self.at):
                raise IllegalError(reason)
        place(fight, me, *self.at)
        _mark(fight, me, f"moved to {me.x},{me.y}")


class Modify(Override):
    """A one-off modifier to the next d10 roll."""

    verb = "modify"
    amount: Number

    def change(self, fight: Battle, me: Fighter) -> None:
        me.modifier = self.amount
        _mark(fight, me, f"{self.amount:+} on the next d10 roll")


class SetInitiative(Override):
    verb = "set initiative"
    count: Number

    def change(self, fight: Battle, me: Fighter) -> None:
        if fight.time == 0:
            raise IllegalError("initiative has not been rolled yet")
        move_to_count(fight, me, self.count)
        _mark(fight, me, f"initiative set to {self.count}")


class ChangeSide(Override):
    verb = "change side"
    side: Count

    def change(self, fight: Battle, me: Fighter) -> None:
        _require_side(fight, self.side)
        me.side = self.side
        fight.settle()
        _mark(fight, me, f"goes over to {fight.sides[self.side]}")


class Remove(Override):
    verb = "remove"

    def change(self, fight: Battle, me: Fighter) -> None:
        _mark(fight, me, "leaves the fight")
        me.gone = True
        update(fight, me)


class GrantPrompt(Override):
    """An opening of the GM's own devising. It counts towards the two a round."""

    verb = "grant prompt attack"
    target: Count

    def change(self, fight: Battle, me: Fighter) -> None:
        require_under_way(fight)
        foe = present(fight.fighters, self.target)
        if foe is me or foe.down or not fight.adjacent(me, foe):
            raise IllegalError(f"{foe.name} is not up and beside {me.name}")
        _mark(fight, me, "may take a prompt attack")
        offer_prompt(fight, me, foe)


class Cue(Override):
    """The trigger of a prepared action has come about."""

    verb = "cue"

    def change(self, fight: Battle, me: Fighter) -> None:
        require_under_way(fight)
        if not me.trigger or me.helpless():
            raise IllegalError(f"{me.name} has no action prepared")
        _mark(fight, me, f"the cue has come: {me.trigger}")
        actor = fight.actor()
        spring(fight, me, None if actor is None else fight.fighters[actor.id])


class SetTerrain(Command):
    verb = "set terrain"
    at: Square
    terrain: Name

    def apply(self, fight: Battle, game: Game, book: Rulebook) -> None:
        try:
            terrain = read_terrain(self.terrain)
        except ValueError as error:
            raise UnreadableError(f"this command {error}") from None
        x, y = self.at
        there = [one for one in fight.fighters if one.x == x and one.y == y and not one.gone]
        if there and (terrain.wall or (terrain.drop > 0) != there[0].in_pit):
            raise IllegalError(f"{there[0].name} must be moved off that square first")
        fight.grid = repainted(fight.grid, x, y, terrain)
        _mark(fight, None, f"{x},{y} becomes {self.terrain}")


class Reinforce(Command):
    """Newcomers roll Reaction, and act from the next round if their count has passed."""

    verb = "reinforce"
    side: Count
    at: Square
    enemy: Any = None
    character: dict[str, Any] | None = None
    count: Annotated[Number, between(1, 500)] = 1

    def apply(self, fight: Battle, game: Game, book: Rulebook) -> None:
        _require_side(fight, self.side)
        recruit = reinforcement(fight, game, book, self.enemy, self.character, self.count)
        if reason := why_not_free(fight.grid, [], *self.at):
            raise IllegalError(reason)
        for _ in range(self.count):
            if (square := nearest_free(fight.grid, fight.combatants, *self.at)) is None:
                raise IllegalError("the map has no room for them")
            name = next_name(fight, recruit.name, self.count > 1)
            me = new_fighter(
                len(fight.fighters), name, self.side, recruit.profile, game.tactic("smart")
            )
            me.x, me.y = square
            fight.fighters.append(me)
            _mark(fight, me, f"joins {fight.sides[self.side]}")
            if fight.time:
                _join_the_order(fight, me)
        fight.settle()


def _join_the_order(fight: Battle, me: Fighter) -> None:
    refresh(fight, me)
    roll_reaction(fight, me)
    move_to_count(fight, me, me.initiative)
    later = fight.order[fight.order.index(me.id) + 1 :]
    if any(fight.fighters[id].turn != TO_COME and not fight.fighters[id].down for id in later):
        me.turn = DONE


OVERRIDES: list[type[Command]] = [
    *(SetHealth, Damage, Heal, SetCondition, Place, Modify, SetInitiative, ChangeSide),
    *(Remove, GrantPrompt, Cue, SetTerrain, Reinforce),
]
