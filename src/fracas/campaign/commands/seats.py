"""Who rolls and who decides for each combatant, how well, and what players are shown."""

import secrets
from typing import Annotated

from fracas.campaign.commands.context import AS_ADVISED, ASIDE, GM, CampaignCommand, CommandContext
from fracas.campaign.parsing.references import EVERYONE, combatants, group, pick
from fracas.campaign.state import GM_SEAT, World
from fracas.common.english import listing
from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.models import Listed, Name, one_of
from fracas.common.names import match, unknown_name_message
from fracas.gamekit.commands.fields import Dropdown, Hidden, Linked, NamesOf, Subject, Switch
from fracas.lab.play import PLAYS, plays_of, read_play

ASK = "ask"
SEEDS = 2**53  # too many to guess from the rolls, yet whole in any JSON reader

Seed = Annotated[int, Hidden("form", "label")]
Participants = Annotated[list[Subject[Name]], Listed, NamesOf.PARTICIPANTS]


def secret_seed() -> int:
    return secrets.randbelow(SEEDS)


def seats_of(world: World, who: list[str]) -> dict[str, str]:
    """Return the name of each combatant or hero meant, by seat key. No names means everyone."""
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
    """Lets a combatant's tactic play it, reactions included. A side stands for its members."""

    verb, resumes_clock = "autopilot", True
    shortcuts = {"manual": {"on": False}}
    who: Participants
    on: Switch = True

    def apply(self, context: CommandContext) -> None:
        context.world.current_fight()
        seats = seats_of(context.world, self.who)
        for key in seats:
            context.reseat(key, autopilot=self.on)
        context.say(f"{'On' if self.on else 'Off'} autopilot: {_named(seats)}.", ASIDE)


class SetDice(CampaignCommand):
    """Chooses real dice, which are asked for, or virtual. Enemies with no setting follow `GM`."""

    verb, for_players, during_pause, is_setting = "dice", True, True, True
    kind: Annotated[str, one_of("kind of dice", "real", "virtual")]
    who: Annotated[list[Subject[Name]], Listed, NamesOf.PARTICIPANTS_OR_GM] = []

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
    """Sets the answer to a reaction from now on: an option, `auto` for the tactic's, or `ask`."""

    verb, for_players, is_setting = "standing", True, True
    who: Participants
    reaction: Annotated[Name, NamesOf.REACTIONS, Linked()]
    answer: Annotated[Name, NamesOf.REACTION_ANSWERS, Dropdown(), Linked()]

    def apply(self, context: CommandContext) -> None:
        reactions = context.world.game.reactions
        reaction = pick("reaction", self.reaction, reactions)
        options = [*reactions[reaction], AS_ADVISED, ASK]
        if (answer := match(self.answer, options)) is None:
            raise UnreadableError(unknown_name_message("answer", self.answer, options))
        seats = seats_of(context.world, self.who)
        for key in seats:
            standing = context.world.seat(key).standing | {reaction: answer}
            context.reseat(key, standing={it: said for it, said in standing.items() if said != ASK})
        text = f"Standing answer to {reaction} for {_named(seats)}: {answer}."
        context.say(text, ASIDE if context.by == GM else "remark")


class ShareOdds(CampaignCommand):
    """Lets players see hit chances, forecasts and advice, though they hint at enemies' numbers."""

    verb, during_pause = "share odds", True
    on: Switch = True

    def apply(self, context: CommandContext) -> None:
        context.change(settings=context.world.settings.but(odds_shared=self.on))
        context.log_override("the odds are shared" if self.on else "the odds are no longer shared")


class SetPlay(CampaignCommand):
    """Says how well the group plays, for forecasts to go by. It changes nobody's tactic."""

    verb, during_pause = "group plays", True
    how: Annotated[str, one_of("way to play", *PLAYS.values())]

    def apply(self, context: CommandContext) -> None:
        world = context.world
        if world.game_key and not plays_of(world.game):
            raise IllegalError(f"{world.game.title} has no model of casual play")
        context.change(settings=world.settings.but(play=read_play(self.how)))
        context.say(f"Forecasts now assume that the group plays {self.how}.", ASIDE)


class NewDice(CampaignCommand):
    """Reseeds the virtual dice. Without this, an action that is undone rolls the same again."""

    verb = "new dice"
    seed: Seed | None = None

    def apply(self, context: CommandContext) -> None:
        context.change(seed=secret_seed() if self.seed is None else self.seed, throws=0)
        context.log_override("new dice")


SEAT_COMMANDS: list[type[CampaignCommand]] = [
    SetAutopilot,
    SetDice,
    SetStanding,
    ShareOdds,
    SetPlay,
    NewDice,
]
