"""Starting, joining and finishing a fight."""

import hashlib
from collections import Counter
from dataclasses import replace
from typing import Any

from fracas.files.encounters import Encounter
from fracas.files.parties import enlist, muster_out
from fracas.files.sources import find_sample, sealed_source
from fracas.kit.commands import require_under_way
from fracas.kit.ids import new_id
from fracas.kit.maps import Square
from fracas.kit.names import listing, match, plural, quote, several
from fracas.kit.overrides import bring_in
from fracas.kit.problems import IllegalError
from fracas.kit.schema import Count, Flag, Name
from fracas.table import links
from fracas.table.naming import pick
from fracas.table.orders.library import Document, encounter_in, playing
from fracas.table.orders.seats import SEEDS
from fracas.table.playing import winner_of
from fracas.table.stage import ASIDE, Order, Stage
from fracas.table.world import GM_SEAT, Chronicle, Sitting, is_hero_seat


class WhichPartyError(IllegalError):
    """The GM must say which of these `sides` is the party's."""

    sides: list[str]


def origin_of(encounter: Encounter) -> str:
    """Give a digest that tells this encounter from others, whatever has become of its heroes."""
    sides = {
        side: [{key: it for key, it in one.items() if key != "character"} for one in members]
        for side, members in encounter.written["sides"].items()
    }
    names = [one.name for one in encounter.start.combatants]
    return new_id([encounter.written | {"sides": sides, "party": None}, names], ())


def _require_a_party(encounter: Encounter) -> None:
    """Refuse an encounter whose party is in doubt, since players can read its characters."""
    fight = encounter.start
    strangers = [id for id in encounter.characters if id not in encounter.heroes]
    if len(encounter.party_sides) > 1 and strangers:
        sides = [fight.sides[at] for at in encounter.party_sides]
        error = WhichPartyError(
            f"which side is the party: {listing(map(quote, sides), 'or')}? "
            "Give it as party SIDE or --party SIDE, or write party: SIDE in the encounter"
        )
        error.sides = sides
        raise error


class Start(Order):
    """Begins an encounter of the campaign's, or a sample. With `held`, it waits for `advance`.

    `party` names the players' side, where that is in doubt.
    """

    verb, stirs = "start", True
    encounter: Document
    seed: int | None = None
    held: Flag = False
    party: Name | None = None

    def apply(self, stage: Stage) -> None:
        if stage.world.sitting:
            raise IllegalError(
                f"{stage.world.sitting.name} is still under way; finish or abandon it first"
            )
        source = sealed_source(self._document(stage))
        world = playing(stage.world, source)
        if self.party:
            side = pick("side", self.party, encounter_in(world, source).start.sides)
            source = sealed_source(source.data | {match("party", source.data) or "party": side})
        encounter, scene = encounter_in(world, source), world.scene()
        _require_a_party(encounter)
        fight = encounter.start.copy()
        heroes = enlist(encounter, fight, scene, hidden_too=False)
        fight.settle()
        if fight.over:
            down = listing([one.name for one in fight.combatants if one.down])
            raise IllegalError(f"a fight needs two sides with somebody standing; down are {down}")
        rules = world.library.house_rules
        sitting = Sitting(
            name=encounter.name,
            first_step=stage.number,
            house_rules=rules,
            enemies=world.library.blocks,
            heroes=heroes,
            held=self.held,
            origin=origin_of(encounter),
            seen=[],
        )
        # Drawn from the last, so that undoing this and giving it again changes no dice.
        digest = hashlib.sha256(f"{world.seed} {world.throws}".encode()).digest()
        seed = int.from_bytes(digest) % SEEDS if self.seed is None else self.seed
        stage.world = replace(
            world, camp=scene.camp, sitting=sitting, fight=fight, seed=seed, throws=0
        )
        stage.fight()  # so that the log and the numbering go by its combatants
        stage.say(encounter.name, "heading")
        for name in heroes.values():
            if name not in world.hero_names:
                stage.say(f"{name} joins the party.")
        for id in encounter.characters.keys() - heroes.keys():
            if (me := fight.combatants[id]).hidden and me.side == encounter.party:
                stage.say(f"{me.name} is hidden, so has not joined the party.", ASIDE)
        for warning in source.findings.found:
            if "character" not in warning.path:
                stage.say(f"Warning: {warning.message}.", ASIDE)

    def _document(self, stage: Stage) -> Any:
        kept = stage.world.library.encounters
        if not isinstance(self.encounter, str):
            return self.encounter
        if not match(self.encounter, kept) and find_sample(self.encounter):
            return self.encounter
        data = kept[pick("encounter", self.encounter, kept)].data
        for name in links.departed(stage.world, data):
            stage.say(f"{name} has left the party, so is not in this fight.", ASIDE)
        return links.resolved(stage.world, data)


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
        stage.fight()  # so that those whom players now see are renumbered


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
        muster_out(ended, sitting.heroes, scene)
        lost = winner_of(fight) is not None and fight.winner not in party
        for me in [] if lost else ended.combatants:
            overcome = me.id in sitting.surrendered or (me.down and not me.gone)
            if overcome and me.side not in party and not me.hidden:
                spoils.update(scene.spoils(me))
        scene.camp.spoils = dict(Counter(scene.camp.spoils) + spoils)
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


FIGHT_ORDERS: list[type[Order]] = [Start, GoOn, Finish, Abandon, BringHero]
