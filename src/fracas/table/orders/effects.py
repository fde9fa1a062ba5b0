"""Named effects, and their running out."""

from typing import Annotated

from fracas.engine.events import Event
from fracas.engine.fight import Fight
from fracas.kit.commands import present
from fracas.kit.names import match, plural, unknown
from fracas.kit.overrides import mark
from fracas.kit.problems import UnreadableError
from fracas.kit.schema import Count, Listed, Name, Positive
from fracas.table.stage import Order, Stage
from fracas.table.world import Effect


class OnEffect(Order):
    who: Annotated[list[Count], Listed]
    name: Name


class AddEffect(OnEffect):
    """A named effect: for `rounds`, until so many of its bearer's `turns` end, or for good."""

    verb = "effect"
    rounds: Positive | None = None
    turns: Positive | None = None

    def apply(self, stage: Stage) -> None:
        fight, referee = stage.fight(), stage.world.game.referee
        sitting = stage.world.under_way()[1]
        if self.rounds and self.turns:
            raise UnreadableError("an effect lasts either rounds or turns, not both")
        length = referee.round_length(fight)
        # Where the clock counts rounds, it stands at 0 until the first begins.
        now = max(fight.time, 1) if length == 1 else fight.time
        effects = list(sitting.effects)
        for me in (present(fight.combatants, id) for id in dict.fromkeys(self.who)):
            if self.turns:
                referee.turns_ended(fight, fight, me.id)
            effects = [one for one in effects if not _is(one, me.id, self.name)]
            until = self.rounds and now + self.rounds * length
            effects.append(Effect(name=self.name, who=me.id, turns=self.turns, until=until))
            span = plural(self.rounds or self.turns or 0, "round" if self.rounds else "turn")
            mark(fight, me, self.name + f" for {span}" * bool(self.rounds or self.turns))
        stage.change(sitting=sitting.but(effects=effects))


class EndEffect(OnEffect):
    """Before its time."""

    verb = "end effect"

    def apply(self, stage: Stage) -> None:
        fight, sitting = stage.fight(), stage.world.under_way()[1]
        borne = [one for one in sitting.effects if one.who in self.who]
        if not (ending := [one for one in borne if _is(one, one.who, self.name)]):
            raise UnreadableError(unknown("effect", self.name, {one.name for one in borne}))
        for one in ending:
            mark(fight, fight.combatants[one.who], f"no longer {one.name}")
        left = [one for one in sitting.effects if one not in ending]
        stage.change(sitting=sitting.but(effects=left))


def _is(effect: Effect, who: int, name: str) -> bool:
    return effect.who == who and match(name, [effect.name]) is not None


def lasting(stage: Stage, before: Fight) -> list[Effect]:
    """Those that outlast a command. The end of each of the others is told."""
    fight, sitting, game = stage.fight(), stage.world.under_way()[1], stage.world.game
    effects = []
    for effect in sitting.effects:
        if effect.turns and (ended := game.referee.turns_ended(before, fight, effect.who)):
            effect = effect.but(turns=max(0, effect.turns - ended))
        if effect.turns == 0 or (effect.until is not None and fight.time >= effect.until):
            if not fight.combatants[effect.who].gone:
                fight.tell("effect ends", fight.combatants[effect.who], None, effect.name)
                _before_next_turn(stage.events, effect.who if effect.turns == 0 else None)
        else:
            effects.append(effect)
    return effects


def _before_next_turn(events: list[Event], bearer: int | None) -> None:
    """The last event belongs before another's turn that this same command has begun."""
    turns = (at for at, one in enumerate(events) if one.kind == "turn" and one.who != bearer)
    events.insert(next(turns, len(events)), events.pop())


EFFECT_ORDERS: list[type[Order]] = [AddEffect, EndEffect]
