"""Effects and specials between fights."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import Field

from fracas.common.errors import IllegalError
from fracas.common.models import Listed, Name
from fracas.common.names import match_typed, require_one
from fracas.engine.combatant import Combatant
from fracas.engine.effects import specials
from fracas.engine.effects.definitions import SELF, Special
from fracas.engine.fight import Fight
from fracas.gamekit.commands.fields import (
    Conscious,
    HeroOptions,
    HeroRef,
    Leading,
    NamesOf,
    Shortcuts,
    Subject,
    Target,
)
from fracas.gamekit.downtime.base import Downtime, DowntimeCommand
from fracas.gamekit.effects.applying import AddEffectBase, EndEffectBase


class OnHeroes(DowntimeCommand):
    for_groups: ClassVar[bool] = True
    who: Annotated[list[Subject[HeroRef]], Listed, Field(min_length=1)]

    def change(self, downtime: Downtime[Any], fight: Fight, bearers: list[Combatant]) -> None:
        raise NotImplementedError

    def apply(self, downtime: Downtime[Any]) -> None:
        fight, names = downtime.party(), downtime.names()
        ids = dict.fromkeys(names.index(downtime.hero(name).name) for name in self.who)
        self.change(downtime, fight, [fight.combatants[id] for id in ids])
        for id in ids:
            downtime.take_back(downtime.camp.heroes[id], fight.combatants[id])


class AddEffect(AddEffectBase, OnHeroes):
    """Gives a blessing, a poison or any other effect, known or made up.

    For example: `effect heroes Inspired attack +2 1 hour`.
    One that lasts rounds or turns waits for the next fight, unless time passes first.
    """

    verb = "effect"

    def change(self, downtime: Downtime[Any], fight: Fight, bearers: list[Combatant]) -> None:
        self.put_on(fight, bearers, downtime.game, downtime.book, innate_too=False)


class EndEffect(EndEffectBase, OnHeroes):
    """Ends an effect early."""

    verb = "end effect"

    def change(self, downtime: Downtime[Any], fight: Fight, bearers: list[Combatant]) -> None:
        self.take_off(fight, bearers, innate_too=False)


def peaceful_specials(downtime: Downtime[Any], hero: Any) -> list[Special]:
    """List the specials that a hero could use between fights."""
    traits = downtime.game.referee.traits(downtime.recruit(hero).profile)
    found = {one.name: one for carrier in reversed(traits) for one in carrier.specials}
    return [one for one in found.values() if one.is_peaceful()]


def _special_names(downtime: Downtime[Any], hero: Any, offered: list[str]) -> list[str]:
    return [one.name for one in peaceful_specials(downtime, hero)]


class UseSpecial(DowntimeCommand):
    """Uses a helpful special or item: on its user, on a `target`, or on all if it has an area."""

    verb, for_players = "special", True
    shortcuts: ClassVar[Shortcuts] = {"use": {}, "drink": {}}
    who: Annotated[Subject[HeroRef], Conscious(), Leading()]
    special: Annotated[Name, NamesOf.PARTY_SPECIALS, HeroOptions(_special_names)]
    target: Target[HeroRef] | None = None

    def apply(self, downtime: Downtime[Any]) -> None:
        fight, me = downtime.fighter(downtime.able(self.who))
        special = replace(self._special(me), cost=0)  # there is time enough
        target = fight.combatants[
            downtime.names().index(downtime.hero(self.target or self.who).name)
        ]
        if reason := specials.special_refusal(fight, me, special):
            raise IllegalError(reason)
        if special.whom == SELF and target is not me:
            raise IllegalError(f"{special.name} works only on its user")
        if not specials.can_affect(fight, special, target):
            raise IllegalError(f"{special.name} can do nothing for {target.name}")
        # The party gathers round, so that an area of any shape takes in everyone.
        for one in fight.combatants:
            one.x, one.y, one.side = me.x, me.y, me.side
        if special.has_area():
            special = replace(special, cone=0, range=0, radius=1)
        specials.aimed_at(special, target).perform(fight, me)
        for hero, one in zip(downtime.camp.heroes, fight.combatants, strict=False):
            downtime.take_back(hero, one)

    def _special(self, me: Combatant) -> Special:
        own = {one.name: one for one in specials.specials_of(me)}
        if not own:
            raise IllegalError(f"{me.name} has no special, and no item that can be used that way")
        name = match_typed(self.special, own)
        special = own[require_one("special", self.special, [name] if name else [], list(own))]
        if not special.is_peaceful():
            raise IllegalError(f"{special.name} can be used only in a fight")
        return special
