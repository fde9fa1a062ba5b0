"""Who rolls and who decides for each combatant, and what players are shown."""

import secrets
from typing import Annotated

from fracas.campaign.commands.context import AS_ADVISED, ASIDE, GM, CampaignCommand, CommandContext
from fracas.campaign.parsing.references import EVERYONE, combatants, group, pick
from fracas.campaign.state import GM_SEAT, World
from fracas.common.english import listing
from fracas.common.errors import UnreadableError
from fracas.common.models import Flag, Name, Names, one_of
from fracas.common.names import match, unknown

ASK = "ask"
SEEDS = 2**53  # too many to guess from the rolls, yet whole in any JSON reader


def secret_seed() -> int:
    return secrets.randbelow(SEEDS)


def seats_of(world: World, who: list[str]) -> dict[str, str]:
    """The names of those meant, by their seats."""
    if (fight := world.fight) is None:
        if not who or match(EVERYONE, who):
            return {world.hero_seat(name): name for name in world.hero_names}
        return {world.hero_seat(name := pick("hero", one, world.hero_names)): name for one in who}
    ids = combatants(fight)
    names = group(fight, who or EVERYONE)
    return {world.seat_key(fight.combatants[ids[name]]): name for name in names}


def _named(seats: dict[str, str]) -> str:
    return listing(seats.values()) if seats else "Nobody"


class SetAutopilot(CampaignCommand):
    """Its tactic plays it, reactions included. A side's name stands for all on that side."""

    verb, resumes_clock = "autopilot", True
    who: Names
    on: Flag = True

    def apply(self, context: CommandContext) -> None:
        context.world.under_way()
        seats = seats_of(context.world, self.who)
        for key in seats:
            context.reseat(key, autopilot=self.on)
        context.say(f"{'On' if self.on else 'Off'} autopilot: {_named(seats)}.", ASIDE)


class SetDice(CampaignCommand):
    """Real dice are asked for. Those of `GM` are also every enemy's who has no setting."""

    verb, for_players = "dice", True
    kind: Annotated[str, one_of("kind of dice", "real", "virtual")]
    who: Names = []

    def apply(self, context: CommandContext) -> None:
        others = [name for name in self.who if not match(name, [GM])]
        seats = seats_of(context.world, others) if others or not self.who else {}
        if len(others) < len(self.who) or not self.who or match(EVERYONE, self.who):
            seats[GM_SEAT] = f"the {GM}"
        for key in seats:
            context.reseat(key, real_dice=self.kind == "real")
        text = f"{self.kind.capitalize()} dice: {_named(seats)}."
        context.say(text, ASIDE if context.by == GM else "remark")


class SetStanding(CampaignCommand):
    """The answer to a reaction from now on: an option, `auto` for the tactic's, or `ask`."""

    verb, for_players = "standing", True
    who: Names
    reaction: Name
    answer: Name

    def apply(self, context: CommandContext) -> None:
        reactions = context.world.game.reactions
        reaction = pick("reaction", self.reaction, reactions)
        options = [*reactions[reaction], AS_ADVISED, ASK]
        if (answer := match(self.answer, options)) is None:
            raise UnreadableError(unknown("answer", self.answer, options))
        seats = seats_of(context.world, self.who)
        for key in seats:
            standing = context.world.seat(key).standing | {reaction: answer}
            context.reseat(key, standing={it: said for it, said in standing.items() if said != ASK})
        text = f"Standing answer to {reaction} for {_named(seats)}: {answer}."
        context.say(text, ASIDE if context.by == GM else "remark")


class ShareOdds(CampaignCommand):
    """Lets players see hit chances, forecasts and advice, though they hint at enemies' numbers."""

    verb, during_pause = "share odds", True
    on: Flag = True

    def apply(self, context: CommandContext) -> None:
        context.change(settings=context.world.settings.but(odds_shared=self.on))
        context.rule("the odds are shared" if self.on else "the odds are no longer shared")


class NewDice(CampaignCommand):
    """After an undo, the same action gets the same virtual dice until this is given."""

    verb = "new dice"
    seed: int | None = None

    def apply(self, context: CommandContext) -> None:
        context.change(seed=secret_seed() if self.seed is None else self.seed, throws=0)
        context.rule("new dice")


SEAT_ORDERS: list[type[CampaignCommand]] = [SetAutopilot, SetDice, SetStanding, ShareOdds, NewDice]
