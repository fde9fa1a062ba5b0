"""Starting, joining and finishing a fight."""

import hashlib
from collections import Counter
from dataclasses import replace
from typing import Any

from fracas.campaign.commands.combat import winner_of
from fracas.campaign.commands.context import ASIDE, CampaignCommand, CommandContext
from fracas.campaign.commands.exploring import begin_turns
from fracas.campaign.commands.library import Document, encounter_in, with_game_of
from fracas.campaign.commands.seats import SEEDS, Seed
from fracas.campaign.fog.sight import full_fog
from fracas.campaign.library import encounter_links
from fracas.campaign.parsing.references import pick
from fracas.campaign.spoils import gather_spoils, left_by_the_fallen, spoils_of
from fracas.campaign.stand_ins import with_stand_ins_of
from fracas.campaign.state import GM_SEAT, FightInfo, FightSummary, World, is_hero_seat
from fracas.campaign.tokens import kinds_in
from fracas.common.english import listing, plural, quote
from fracas.common.errors import IllegalError
from fracas.common.ids import new_id
from fracas.common.models import Flag, Name
from fracas.common.names import match
from fracas.engine.skirmish import Skirmish
from fracas.files.encounters import Encounter
from fracas.files.locate import find_sample
from fracas.files.parties import enlist, write_back
from fracas.files.source import open_data_or_sample
from fracas.files.stand_ins import members_of
from fracas.gamekit.commands.common import require_under_way
from fracas.gamekit.commands.fields import HeroRef, Position, SideRef
from fracas.gamekit.commands.overrides import bring_in


class WhichPartyError(IllegalError):
    """An encounter cannot start until the GM says which of these `sides` is the party."""

    sides: list[str]


def origin_of(encounter: Encounter) -> str:
    """Return a digest that identifies an encounter, however its heroes have changed."""
    sides = {
        side: [{key: it for key, it in one.items() if key != "character"} for one in members]
        for side, members in encounter.written["sides"].items()
    }
    names = [one.name for one in encounter.start.combatants]
    return new_id([encounter.written | {"sides": sides, "party": None}, names], ())


def doubtful_sides(encounter: Encounter) -> list[str]:
    """List the sides that could be the party's, if the GM must say which is. Otherwise return [].

    It matters when the encounter has characters who are not yet heroes, since those on the party's
    side join it, and players can then read them.
    """
    strangers = encounter.characters.keys() - encounter.heroes.keys()
    sides = [encounter.start.sides[at] for at in encounter.party_sides]
    return sides if len(sides) > 1 and strangers else []


def _require_a_party(encounter: Encounter) -> None:
    if sides := doubtful_sides(encounter):
        error = WhichPartyError(
            f"which side is the party: {listing(map(quote, sides), 'or')}? "
            "Give it as party SIDE or --party SIDE, or write party: SIDE in the encounter"
        )
        error.sides = sides
        raise error


class Start(CampaignCommand):
    """Starts one of the campaign's encounters, or a sample. With `held`, it waits for `advance`.

    `party` names the players' side, where that is in doubt.
    """

    verb, resumes_clock = "start", True
    encounter: Document
    seed: Seed | None = None
    held: Flag = False
    party: Name | None = None

    def apply(self, context: CommandContext) -> None:
        if context.world.fight_info:
            raise IllegalError(
                f"{context.world.fight_info.name} is still under way; finish or abandon it first"
            )
        source = open_data_or_sample(self._document(context))
        world = with_game_of(context.world, source)
        if self.party:
            side = pick("side", self.party, encounter_in(world, source).start.sides)
            source = open_data_or_sample(
                source.data | {match("party", source.data) or "party": side}
            )
        encounter, downtime = encounter_in(world, source), world.downtime()
        _require_a_party(encounter)
        fight = encounter.start.copy()
        if isinstance(fight, Skirmish):
            fight.searching = False  # at the table, the party knows only what it has found
        heroes = enlist(encounter, fight, downtime, hidden_too=False)
        fight.settle()
        explores = encounter.fog and isinstance(fight, Skirmish)
        if fight.over and not (explores and fight.winner == encounter.party):
            down = listing([one.name for one in fight.combatants if one.down])
            raise IllegalError(
                f"a fight needs two sides with somebody standing; these are down: {down}"
            )
        rules = world.library.house_rules
        fight_info = FightInfo(
            name=encounter.name,
            first_step=context.number,
            house_rules=rules,
            enemies=world.library.blocks,
            heroes=heroes,
            held=self.held,
            origin=origin_of(encounter),
            seen=[],
            kinds=kinds_in(world, encounter),
            exploring=explores,
            picture=encounter.picture,
            map_notes=encounter.map_notes,
            notes=encounter.notes,
        )
        fight_info = with_stand_ins_of(members_of(encounter.written), fight_info, world)
        if encounter.fog:
            fight_info = fight_info.but(fog=full_fog(fight, fight_info, world.game))
        # Drawn from the last, so that undoing this and giving it again changes no dice.
        digest = hashlib.sha256(f"{world.seed} {world.throws}".encode()).digest()
        seed = int.from_bytes(digest) % SEEDS if self.seed is None else self.seed
        context.world = replace(
            world, camp=downtime.camp, fight_info=fight_info, fight=fight, seed=seed, throws=0
        )
        context.fight()  # so that the log and the numbering go by its combatants
        context.say(encounter.name, "heading")
        for name in heroes.values():
            if name not in world.hero_names:
                context.say(f"{name} joins the party.")
        for id in encounter.characters.keys() - heroes.keys():
            if (me := fight.combatants[id]).hidden and me.side == encounter.party:
                context.say(f"{me.name} is hidden, so has not joined the party.", ASIDE)
        for warning in source.findings.found:
            if "character" not in warning.path:
                context.say(f"Warning: {warning.message}.", ASIDE)

    def _document(self, context: CommandContext) -> Any:
        kept = context.world.library.encounters
        if not isinstance(self.encounter, str):
            return self.encounter
        if not match(self.encounter, kept) and find_sample(self.encounter):
            return self.encounter
        data = kept[pick("encounter", self.encounter, kept)].data
        for name in encounter_links.departed(context.world, data):
            context.say(f"{name} has left the party, so is not in this fight.", ASIDE)
        return encounter_links.resolved(context.world, data)


class Resume(CampaignCommand):
    """Starts a fight that is held or that the party has explored up to, or lets autopilots play."""

    verb, resumes_clock = "advance", True
    shortcuts = {"begin": {}, "next": {}}

    def apply(self, context: CommandContext) -> None:
        world = context.world
        fight, fight_info = world.current_fight()
        if not (fight_info.held and fight_info.exploring):
            require_under_way(fight)
        if world.is_exploring:
            return begin_turns(context)
        if (actor := fight.actor()) and not world.seat(world.seat_key(actor)).autopilot:
            raise IllegalError(f"{actor.name} has not acted yet")
        context.change(fight_info=fight_info.but(held=False))
        context.fight()  # so that those whom players now see are renumbered


class Abandon(CampaignCommand):
    """Cancels the fight. Heroes go back to how they were before it, or at its last rest or loot."""

    verb = "abandon"

    def apply(self, context: CommandContext) -> None:
        world = context.world
        (fight, fight_info), downtime = world.current_fight(), world.fight_downtime()
        context.log_override(f"{fight_info.name} is abandoned")
        if untaken := spoils_of((fight.combatants[id] for id in fight_info.looted), downtime):
            downtime.camp.spoils = dict(Counter(downtime.camp.spoils) - untaken)
            context.change(camp=world.with_present_names(downtime.camp))
        _clear_fight(context)


class Finish(CampaignCommand):
    """Ends the fight. The heroes keep their wounds, and lose whatever they used up."""

    verb = "finish"

    def apply(self, context: CommandContext) -> None:
        world, spoils = context.world, Counter[str]()
        fight, fight_info = world.current_fight()
        party = {fight.combatants[id].side for id in fight_info.heroes}
        if winner_of(fight) is None or fight.winner in party:
            world, spoils = gather_spoils(world)
        downtime = world.fight_downtime()
        write_back(fight.copy(), fight_info.heroes, downtime)
        record = FightSummary(
            name=fight_info.name,
            winner=winner_of(fight) or _holds_the_field(world),
            rounds=fight_info.rounds_fought(fight),
            clock=downtime.camp.clock,
            first_step=fight_info.first_step,
            last_step=context.number,
        )
        context.say(f"{fight_info.name} is over, after {plural(record.rounds, 'round')}.")
        if record.winner and world.is_exploring:  # the fog has kept this from players until now
            context.say(f"{record.winner} won.")
        if spoils:
            context.say(left_by_the_fallen(spoils))
        journal = world.journal.but(fights=[*world.journal.fights, record])
        context.change(camp=world.with_present_names(downtime.camp), journal=journal)
        _clear_fight(context)


def _holds_the_field(world: World) -> str | None:
    """Name the party's side if it is exploring, and has beaten a foe. It need not meet them all."""
    fight, fight_info = world.current_fight()
    if world.is_exploring and isinstance(fight, Skirmish):
        fallen = (one for one in fight.pieces if one.down and one.side != fight.party)
        if any(map(fight_info.knows_of_fall, fallen)):
            return fight.sides[fight.party]
    return None


def _clear_fight(context: CommandContext) -> None:
    """Remove the fight, its enemies' seats, and every autopilot."""
    settings = context.world.settings
    seats = {
        key: seat.but(autopilot=False)
        for key, seat in settings.seats.items()
        if key == GM_SEAT or is_hero_seat(key)
    }
    context.change(fight_info=None, fight=None, settings=settings.but(seats=seats))


class BringHero(CampaignCommand):
    """Brings one of the campaign's heroes into the fight, by default on the party's side."""

    verb, resumes_clock = "bring", True
    hero: HeroRef
    side: SideRef | None = None
    at: Position | None = None

    def apply(self, context: CommandContext) -> None:
        world, fight = context.world, context.fight()
        fight_info, downtime = world.current_fight()[1], world.fight_downtime()
        hero = downtime.hero(pick("hero", self.hero, world.hero_names))
        if hero.name in fight_info.heroes.values():
            raise IllegalError(f"this fight has had {hero.name} already")
        if namesake := match(hero.name, [one.name for one in fight.combatants]):
            raise IllegalError(
                f"somebody else in this fight is called {namesake}; rename them first"
            )
        world.require_playable(hero.name)
        usual = next((fight.combatants[id].side for id in fight_info.heroes), 0)
        context.change(
            fight_info=fight_info.but(heroes=fight_info.heroes | {len(fight.combatants): hero.name})
        )
        side = usual if self.side is None else self.side

        def carry_in(me: Any) -> None:
            downtime.send_in(hero, fight, me)

        bring_in(fight, world.game, downtime.recruit(hero), side, self.at, carry_in)


FIGHT_COMMANDS: list[type[CampaignCommand]] = [Start, Resume, Finish, Abandon, BringHero]
