"""Starting and finishing a fight, and what the table adds to one."""

import hashlib
from collections import Counter
from dataclasses import replace
from typing import Annotated, Any

from fracas.engine.fight import DRAW, Fight
from fracas.files.encounters import Encounter
from fracas.files.sources import find_sample, sealed_source
from fracas.kit.camp.activities import Join
from fracas.kit.camp.scene import Scene
from fracas.kit.commands import present, read_command, require_under_way
from fracas.kit.maps import Square
from fracas.kit.names import listing, match, plural, several, unknown
from fracas.kit.overrides import bring_in, mark
from fracas.kit.problems import IllegalError, UnreadableError
from fracas.kit.schema import Count, Flag, Listed, Name, Positive
from fracas.table.naming import pick
from fracas.table.orders.library import Document, encounter_in, playing
from fracas.table.orders.seats import SEEDS
from fracas.table.stage import ASIDE, Order, Stage
from fracas.table.world import GM_SEAT, Chronicle, Effect, Sitting, is_hero_seat


class Start(Order):
    """Begins an encounter of the campaign's, or a sample. With `held`, it waits for `advance`."""

    verb, stirs = "start", True
    encounter: Document
    seed: int | None = None
    held: Flag = False

    def apply(self, stage: Stage) -> None:
        if stage.world.sitting:
            raise IllegalError(
                f"{stage.world.sitting.name} is still under way; finish or abandon it first"
            )
        source = sealed_source(self._document(stage))
        world = playing(stage.world, source)
        encounter, scene = encounter_in(world, source), world.scene()
        fight = encounter.start.copy()
        heroes = _enlist(encounter, fight, scene)
        fight.settle()
        if fight.over:
            down = listing([one.name for one in fight.combatants if one.down])
            raise IllegalError(f"a fight needs two sides with somebody standing; down are {down}")
        scene.camp.spoils = {}
        rules = world.library.house_rules
        sitting = Sitting(
            name=encounter.name,
            first_step=stage.number,
            house_rules=rules,
            heroes=heroes,
            held=self.held,
        )
        # Drawn from the last, so that undoing this and giving it again changes no dice.
        digest = hashlib.sha256(f"{world.seed} {world.throws}".encode()).digest()
        seed = int.from_bytes(digest) % SEEDS if self.seed is None else self.seed
        stage.world = replace(
            world, camp=scene.camp, sitting=sitting, fight=fight, seed=seed, throws=0
        )
        stage.say(encounter.name, "heading")
        for name in heroes.values():
            if name not in world.hero_names:
                stage.say(f"{name} joins the party.")
        for warning in source.findings.found:
            if "character" not in warning.path:
                stage.say(f"Warning: {warning.message}.", ASIDE)

    def _document(self, stage: Stage) -> Any:
        kept = stage.world.library.encounters
        if not isinstance(self.encounter, str):
            return self.encounter
        if not match(self.encounter, kept) and find_sample(self.encounter):
            return self.encounter
        return kept[pick("encounter", self.encounter, kept)]


def _enlist(encounter: Encounter, fight: Fight, scene: Scene[Any]) -> dict[int, str]:
    """Known heroes bring their wounds. Other characters on the party's side join the campaign."""
    known = {
        one.id: name
        for one in fight.combatants
        if one.id in encounter.characters and (name := match(one.name, scene.names()))
    }
    for id, name in known.items():
        me = fight.combatants[id]
        scene.carry_in(scene.hero(name), fight, me)
        me.fell = False
    sides = [fight.combatants[id].side for id in known or encounter.characters]
    for id, character in encounter.characters.items():
        me = fight.combatants[id]
        if id not in known and isinstance(character, dict) and me.side == sides[0]:
            renamed = character | {match("name", character) or "name": me.name}
            Join(character=renamed).apply(scene)
            known[id] = me.name
    return dict(sorted(known.items()))


class GoOn(Order):
    """Starts a fight that is held, or lets autopilots play on."""

    verb, stirs = "advance", True

    def apply(self, stage: Stage) -> None:
        world = stage.world
        fight, sitting = world.under_way()
        require_under_way(fight)
        if (actor := fight.actor()) and not world.seat(world.seat_key(actor)).autopilot:
            raise IllegalError(f"{actor.name} has yet to act")
        stage.change(sitting=sitting.but(held=False))


class Abandon(Order):
    """Drops the fight. The heroes are as they were before it."""

    verb = "abandon"

    def apply(self, stage: Stage) -> None:
        stage.rule(f"{stage.world.under_way()[1].name} is abandoned")
        _clear_the_table(stage)


class Finish(Order):
    """Ends the fight, and writes its wounds and all that it used up back to the heroes."""

    verb = "finish"

    def apply(self, stage: Stage) -> None:
        world = stage.world
        (fight, sitting), scene = world.under_way(), world.scene()
        party = {fight.combatants[id].side for id in sitting.heroes}
        ended, spoils = fight.copy(), Counter[str]()
        for me in ended.combatants:
            if me.id in sitting.heroes:
                # One who has fled is no more hurt for it.
                me.gone = False
                ended.answers = scene.dice
                world.game.referee.update(ended, me)
                scene.carry_out(scene.hero(sitting.heroes[me.id]), me)
            elif me.side not in party and not me.hidden:
                if me.id in sitting.surrendered or (me.down and not me.gone):
                    spoils.update(scene.spoils(me))
        scene.camp.spoils = dict(spoils)
        record = Chronicle(
            name=sitting.name,
            winner=winner_of(fight),
            rounds=fight.rounds(),
            clock=scene.camp.clock,
            first_step=sitting.first_step,
            last_step=stage.number,
        )
        stage.say(f"{sitting.name} is over, after {plural(record.rounds, 'round')}.")
        if spoils:
            stage.say(f"The fallen leave: {', '.join(several(n, it) for it, n in spoils.items())}.")
        journal = world.journal.but(fights=[*world.journal.fights, record])
        stage.change(camp=scene.camp, journal=journal)
        _clear_the_table(stage)


def winner_of(fight: Fight) -> str | None:
    return fight.sides[fight.winner] if fight.over and fight.winner != DRAW else None


def _clear_the_table(stage: Stage) -> None:
    habits = stage.world.habits
    seats = {
        key: seat.but(autopilot=False)
        for key, seat in habits.seats.items()
        if key == GM_SEAT or is_hero_seat(key)
    }
    stage.change(sitting=None, fight=None, habits=habits.but(seats=seats))


class BringHero(Order):
    """One of the campaign's heroes joins the fight, by default on the party's side."""

    verb, stirs = "bring", True
    hero: Name
    side: Count | None = None
    at: Square | None = None

    def apply(self, stage: Stage) -> None:
        world, fight = stage.world, stage.fight()
        sitting, scene = world.under_way()[1], world.scene()
        hero = scene.hero(pick("hero", self.hero, world.hero_names))
        if hero.name in sitting.heroes.values() or match(
            hero.name, [one.name for one in fight.combatants]
        ):
            raise IllegalError(f"this fight has had a {hero.name} already")
        usual = next((fight.combatants[id].side for id in sitting.heroes), 0)
        stage.change(
            sitting=sitting.but(heroes=sitting.heroes | {len(fight.combatants): hero.name})
        )
        side = usual if self.side is None else self.side

        def as_it_is(me: Any) -> None:
            scene.carry_in(hero, fight, me)

        bring_in(fight, world.game, scene.recruit(hero), side, self.at, as_it_is)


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
    effects = []
    for effect in sitting.effects:
        if effect.turns and (ended := game.referee.turns_ended(before, fight, effect.who)):
            effect = effect.but(turns=max(0, effect.turns - ended))
        if effect.turns == 0 or (effect.until is not None and fight.time >= effect.until):
            if not fight.combatants[effect.who].gone:
                fight.tell("effect ends", fight.combatants[effect.who], None, effect.name)
        else:
            effects.append(effect)
    yielded = [event.who for event in stage.events if event.kind == "surrenders"]
    if yielded or effects != sitting.effects:
        stage.change(
            sitting=sitting.but(effects=effects, surrendered=sitting.surrendered + yielded)
        )
    if fight.over and not before.over:
        winner = winner_of(fight)
        stage.say(f"Victory for {winner}." if winner else "Nobody has won.", "heading")


FIGHT_ORDERS: list[type[Order]] = [Start, GoOn, Finish, Abandon, BringHero, AddEffect, EndEffect]
