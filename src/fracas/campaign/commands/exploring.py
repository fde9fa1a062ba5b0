"""Exploring a map: moves and actions with no turns, and what the GM does when sides meet."""

from typing import Annotated, Any

from fracas.campaign.commands.context import ASIDE, GM, CampaignCommand, CommandContext
from fracas.campaign.spoils import gather_spoils, left_by_the_fallen
from fracas.campaign.state import FightInfo, World
from fracas.common.english import listing
from fracas.common.errors import IllegalError
from fracas.common.models import require_valid
from fracas.engine.events import NOBODY
from fracas.engine.sight import run_into
from fracas.engine.skirmish import Piece, Skirmish
from fracas.engine.walks import UNREACHABLE
from fracas.gamekit.commands.actions import Act
from fracas.gamekit.commands.common import read_command
from fracas.gamekit.commands.fields import CombatantRef, Positional, SideRef, Subject, is_secret
from fracas.gamekit.game import Command, Game
from fracas.gamekit.grid.exploring import (
    FREE_COMMANDS,
    foes_in_sight,
    in_contact,
    resume_turns,
    rules_of,
    stop_turns,
    walk_until_stopped,
)
from fracas.gamekit.grid.referee import GridReferee

PARTY_EXPLORES = "The party explores."
NOBODY_IN_SIGHT = "no foe and none of the party are in sight of each other"


def _explored(context: CommandContext) -> tuple[Skirmish, FightInfo]:
    """Return the fight to change, and its details. Raise `IllegalError` if it has turns."""
    fight = context.fight()
    if not (context.world.is_exploring and isinstance(fight, Skirmish)):
        raise IllegalError("the party is not exploring")
    return fight, context.world.current_fight()[1]


class WalkFreely(CampaignCommand):
    """Follows a route, which is a list of compass directions, until a foe comes into sight."""

    verb = "walk freely"
    who: Subject[CombatantRef]
    route: list[int]

    def apply(self, context: CommandContext) -> None:
        (fight, fight_info), referee = _explored(context), context.world.game.referee
        assert isinstance(referee, GridReferee)
        me = fight.pieces[self.who]
        watched = [
            one
            for one in fight.pieces
            if fight.fog
            and me.opposes(one)
            and fight.party in (me.side, one.side)
            and not (one.hidden or {me.id, one.id} & set(fight_info.passed))
            and not fight.grid.in_sight(me.x, me.y, one.x, one.y)
        ]
        walked, blocker, sighted = walk_until_stopped(fight, me, self.route, watched)
        if walked:
            referee.place(fight, me, *walked[-1])
        if fight_info.is_lookout(fight, me):
            context.walked = walked
        if blocker and blocker.hidden and not sighted:
            run_into(fight, me, blocker)
        elif sighted or len(walked) < len(self.route):
            why = "somebody is in sight" if sighted else "something is in the way"
            context.say(
                f"{me.name} stops: {why}.", "remark" if me.id in fight_info.heroes else ASIDE
            )


def read_free_command(game: Game, data: dict[str, Any]) -> Command:
    if kind := FREE_COMMANDS.get(data["do"]):
        return require_valid(kind, {key: it for key, it in data.items() if key != "do"})
    return read_command(game, data)


class ActFreely(CampaignCommand):
    """Takes an action that has been checked already, with no turn to pay for it from."""

    verb = "act freely"
    who: Subject[CombatantRef]
    action: dict[str, Any]

    def apply(self, context: CommandContext) -> None:
        fight, world = _explored(context)[0], context.world
        command, me = read_free_command(world.game, self.action), fight.pieces[self.who]
        context.secret, context.performer, fight.over = is_secret(command), me.id, False
        rules_of(world.game).ready(fight, me)
        try:
            if isinstance(command, Act):
                command.action(fight, me).perform(fight, me)
            else:
                command.apply(fight, world.game, world.book)
        finally:
            fight.acting = NOBODY
            fight.settle()


def room_is_won(world: World) -> bool:
    """Say whether a fight in fog has no more need of turns.

    That is when no foe is aware or in sight, or none of those and the party can get at each other.
    """
    fight, fight_info = world.current_fight()
    if not (isinstance(fight, Skirmish) and fight.fog and fight.order) or fight.called_off:
        return False
    standing = [one for one in fight.pieces if not one.down]
    party = [one for one in standing if one.side == fight.party]
    foes = [one for one in standing if one.side != fight.party]
    foes = [one for one in foes if not (one.unaware and fight_info.hides(fight, one))]
    return bool(party) and (not foes or _is_stalemate(fight, fight_info, party, foes))


def _is_stalemate(
    fight: Skirmish, fight_info: FightInfo, party: list[Piece], foes: list[Piece]
) -> bool:
    """Say whether the sides cannot walk to each other, and have let a whole round pass in peace.

    With a clear shot between them they get two, since a weapon may have to be drawn or loaded.
    """
    quiet_rounds = fight.time - 1 - fight_info.last_clash
    if quiet_rounds < 1:
        return False
    opened = fight.grid.with_doors_opened(False)
    pairs = [(me.x, me.y, foe.x, foe.y) for me in party for foe in foes]
    if any(opened.steps(*pair) != UNREACHABLE for pair in pairs):
        return False
    return quiet_rounds > 1 or not any(fight.grid.clear_shot(*pair) for pair in pairs)


class Explore(CampaignCommand):
    """Ends the turns of a fight in fog, so that the party can explore on.

    That happens by itself when no foe knows of the party, or none can get at it.
    """

    verb = "explore"

    def apply(self, context: CommandContext) -> None:
        world, fight = context.world, context.fight()
        fight_info = world.current_fight()[1]
        if not (isinstance(fight, Skirmish) and fight.fog):
            raise IllegalError("only a map of squares with fog can be explored")
        if fight.called_off or all(one.down for one in fight.pieces if one.side == fight.party):
            raise IllegalError("the fight is over")
        if fight_info.exploring and not fight_info.held:
            raise IllegalError("the party is exploring already")
        stop_turns(fight, world.game)
        passed = sorted({foe.id for _, foe in in_contact(fight, [])}) if fight.time else []
        context.change(fight_info=fight_info.but(exploring=True, held=False, passed=passed))
        context.world, spoils = gather_spoils(context.world)
        if spoils:
            context.say(left_by_the_fallen(spoils))
        context.say(PARTY_EXPLORES, "heading")


def begin_turns(context: CommandContext) -> None:
    """Stop exploring, so that the clock goes on and initiative is rolled."""
    fight, fight_info = _explored(context)
    if fight.fog and not in_contact(fight, []):
        raise IllegalError(f"{NOBODY_IN_SIGHT}, so there is nobody to fight yet")
    resume_turns(fight)
    context.change(fight_info=fight_info.but(exploring=False, passed=[], last_clash=fight.time))


class LetPass(CampaignCommand):
    """Lets the party explore on past the foes in sight, as when it sneaks by or talks."""

    verb = "let pass"
    shortcuts = {"let it pass": {}}

    def apply(self, context: CommandContext) -> None:
        fight, fight_info = _explored(context)
        if not (foes := {foe.id: foe for _, foe in in_contact(fight, fight_info.passed)}):
            raise IllegalError("no foe is holding the party up")
        context.change(fight_info=fight_info.but(passed=sorted({*fight_info.passed, *foes})))
        context.say(
            f"The party may go on past {listing([it.name for it in foes.values()])}.", ASIDE
        )
        if not all(fight_info.hides(fight, one) for one in foes.values()):
            context.say(f"The {GM} lets the party go on.")


class Sneak(CampaignCommand):
    """Has a side, by default the party, try to go unnoticed by the foes in its sight.

    Each rolls against the nearest. If all succeed, those foes are surprised. Players see no roll of
    a side but their own.
    """

    verb = "sneak"
    side: Annotated[SideRef, Positional()] | None = None

    def apply(self, context: CommandContext) -> None:
        fight, world = _explored(context)[0], context.world
        rules, side = rules_of(world.game), fight.party if self.side is None else self.side
        context.secret = side != fight.party
        met: dict[Piece, list[Piece]] = {}
        for me in fight.pieces:
            foes = [it for it in foes_in_sight(fight, me) if fight.party in (me.side, it.side)]
            if me.side == side and foes:
                met[me] = foes
        if not met:
            raise IllegalError(f"nobody of {fight.sides[side]} is in sight of a foe")
        tests = [
            world.game.roll_contest(fight, world.book, me, rules.stealth, foes[0], rules.notice)
            for me, foes in met.items()
        ]
        unnoticed = all(one.success for one in tests)
        watchers = list(dict.fromkeys(foe for foes in met.values() for foe in foes))
        for one in watchers:
            world.game.referee.set_condition(fight, one, rules.surprised, unnoticed, 0)
        caught = [one.name for one in watchers if one.surprised]
        result = f"{rules.surprised}: {listing(caught)}." if caught else "Nobody is surprised."
        context.say(result, ASIDE)


EXPLORING_COMMANDS: list[type[CampaignCommand]] = [Explore, LetPass, Sneak]
