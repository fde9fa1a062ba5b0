"""Giving a fight one of its game's commands."""

from typing import Any

from fracas.engine.fight import DRAW, Fight
from fracas.kit.commands import read_command
from fracas.kit.schema import Count
from fracas.table.orders.effects import lasting
from fracas.table.stage import ASIDE, Order, Stage


def winner_of(fight: Fight) -> str | None:
    return fight.sides[fight.winner] if fight.over and fight.winner != DRAW else None


class Stumble(Order):
    """What becomes of a player's command that a hidden creature spoils: at most a shorter move."""

    verb, stirs = "stumble", True
    who: Count
    cause: str
    move: dict[str, Any] | None = None

    def apply(self, stage: Stage) -> None:
        name = stage.fight().combatants[self.who].name
        if self.move is not None:
            play(stage, self.move)
        stage.say(f"{name} stops short: something is in the way.")
        stage.say(f"{name} has run into something hidden: {self.cause}.", ASIDE)


def play(stage: Stage, command: dict[str, Any]) -> None:
    """One of the game's own commands, and then whatever that means for the table."""
    world = stage.world
    (before, sitting), fight = world.under_way(), stage.fight()
    game, read = world.game, read_command(world.game, command)
    stage.secret = getattr(read, "secretly", False)
    read.apply(fight, game, world.book)
    effects = lasting(stage, before)
    yielded = [event.who for event in stage.events if event.kind == "surrenders"]
    if yielded or effects != sitting.effects:
        stage.change(
            sitting=sitting.but(effects=effects, surrendered=sitting.surrendered + yielded)
        )
    if fight.over and not before.over:
        winner = winner_of(fight)
        stage.say(f"Victory for {winner}." if winner else "Nobody has won.", "heading")
