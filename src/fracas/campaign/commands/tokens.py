"""The command that chooses a token's icon or portrait."""

from typing import Annotated

from pydantic import Field

from fracas.campaign import tokens
from fracas.campaign.commands.context import ASIDE, GM, CampaignCommand, CommandContext
from fracas.campaign.numbering import stem_and_number
from fracas.campaign.parsing.references import combatants, pick
from fracas.campaign.state import TokenChoice, World
from fracas.common.errors import UnreadableError
from fracas.common.models import Name, Text
from fracas.gamekit.commands.fields import GmOnly, Hidden, NamesOf, Subject
from fracas.gamekit.token_art import CREATURE_ICONS

MOST_PORTRAITS = 100  # that players can give one hero, since the history keeps them all
PortraitId = Annotated[Text | None, Field(pattern="^[0-9a-f]{32}$"), Hidden()]


class SetToken(CampaignCommand):
    """Gives a hero, a combatant or an `enemy` an icon. With none, it has its usual one again."""

    verb, for_players, during_pause, is_setting = "token", True, True, True
    who: Annotated[Subject[Name] | None, NamesOf.PARTICIPANTS] = None
    enemy: Annotated[Name | None, NamesOf.ENEMIES, GmOnly()] = None
    icon: Name | None = None
    portrait: PortraitId = None

    def apply(self, context: CommandContext) -> None:
        library = context.world.library
        name, kind = self._subject(context.world)
        chosen = {key: it for key, it in library.tokens.items() if key != kind}
        if self.portrait:
            _count_portrait(context, kind)
            chosen[kind], has = TokenChoice(portrait=self.portrait), "a new portrait"
        elif self.icon:
            icon = pick("icon", self.icon, CREATURE_ICONS)
            chosen[kind], has = TokenChoice(icon=icon), "a new icon"
        else:
            has = "the usual icon"
        context.change(library=library.but(tokens=chosen))
        context.say(f"{name} has {has}.", ASIDE if context.by == GM else "remark")

    def _subject(self, world: World) -> tuple[str, str]:
        """Return the name and the kind of whoever is meant. Those numbered alike are one kind."""
        if self.enemy and not self.who:
            name = world.downtime().book.tables["enemies"].require(self.enemy).title
            return name, tokens.kinds_named(world, name)[0]
        if self.enemy or not self.who:
            raise UnreadableError("name one hero or combatant, or else one enemy")
        ids = combatants(world.fight) if world.fight else {}
        name = pick("hero or combatant", self.who, {*ids, *world.hero_names})
        if name not in ids:
            return name, world.hero_seat(name)
        fight, fight_info = world.current_fight()
        shown = name if ids[name] in fight_info.heroes else stem_and_number(name)[0]
        return shown, tokens.kinds_of(world, fight.combatants[ids[name]])[0]


def _count_portrait(context: CommandContext, seat: str) -> None:
    """Count a player's change of a portrait, or raise if it is past the limit. The GM has none."""
    if context.by == GM:
        return
    journal, key = context.world.journal, f"portrait of {seat}"
    if (count := journal.edits.get(key, 0) + 1) > MOST_PORTRAITS:
        raise UnreadableError(
            f"that is past the limit of {MOST_PORTRAITS} changes to a hero's portrait; "
            "the GM can still change it"
        )
    context.change(journal=journal.but(edits=journal.edits | {key: count}))


TOKEN_COMMANDS: list[type[CampaignCommand]] = [SetToken]
