"""The default rules between fights, for a game that has none: wounds, rest and a pack."""

from typing import Any

from pydantic import create_model

from fracas.common.errors import Findings, IllegalError
from fracas.common.models import Count, Document, Name, Ranks, require_valid
from fracas.gamekit.character.sheet import Sheet, with_state_section
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.downtime.commands import SHARED_DOWNTIME_COMMANDS, Award, Pay
from fracas.gamekit.downtime.descriptions import Descriptions
from fracas.gamekit.downtime.durations import NIGHT, Timed, hours_in_words
from fracas.gamekit.downtime.effect_commands import UseSpecial
from fracas.gamekit.downtime.file_state import HeroState, capped, check_at_most, state_field
from fracas.gamekit.downtime.state import HOUR, Camp, Hero
from fracas.gamekit.types import Occasion, Status


class State(HeroState):
    wounds: Count = 0


class CharacterFile(Document):
    """The keys that a campaign needs in every character's file."""

    name: Name
    gear: Ranks = {}
    descriptions: Descriptions = {}
    state: State = state_field(State)


class WoundedHero(Hero):
    wounds: int = 0


class Rest(Timed):
    """The whole party rests."""

    verb, default_minutes = "rest", NIGHT

    def apply(self, downtime: "DefaultDowntime") -> None:
        minutes = self.span()
        downtime.tell("time passes", None, hours_in_words(minutes))
        for hero in downtime.camp.heroes:
            occasion = Occasion(
                downtime.recruit(hero), None, hero.wounds, downtime.book, downtime.dice
            )
            rested = downtime.game.rest(occasion, minutes // HOUR).facts
            hero.wounds = rested["wounds"]
            if rested["regained"]:
                downtime.tell("heals", hero, "", rested["regained"])
        downtime.pass_time(minutes)


class DefaultDowntime(Downtime[WoundedHero]):
    hero_class: type[WoundedHero]
    activities = [
        *(one for one in SHARED_DOWNTIME_COMMANDS if one not in (Award, Pay, UseSpecial)),
        Rest,
    ]

    def newcomer(self, character: dict[str, Any]) -> WoundedHero:
        return self.hero_class(character=require_valid(self.game.character_file, character))

    def save_state(self, hero: WoundedHero) -> State:
        return State(wounds=capped(hero.wounds), dead=hero.dead)

    def load_state(self, hero: WoundedHero, state: State) -> None:
        hero.wounds, hero.dead = state.wounds, state.dead

    def check_state(self, hero: WoundedHero, state: State, findings: Findings) -> None:
        check_at_most("wounds", state.wounds, self.alone(hero)[1].most_health, findings)

    def sheet(self, hero: WoundedHero, *, fresh: bool = False) -> Sheet:
        sheet = super().sheet(hero, fresh=fresh)
        return sheet if fresh else with_state_section(sheet, {"Wounds": str(hero.wounds or "")})

    def carry_in(self, hero: WoundedHero, fight: Any, me: Any) -> None:
        self.game.referee.set_health(fight, me, me.most_health - hero.wounds)

    def carry_out(self, hero: WoundedHero, me: Any) -> None:
        hero.wounds = me.most_health - me.health

    def status(self, hero: WoundedHero, fight: Any, me: Any) -> Status:
        return Status([], {})

    def spoils(self, me: Any) -> list[str]:
        return []

    def item_name(self, typed: str) -> str:
        return typed

    def add_money(self, hero: WoundedHero, amount: str, sign: int, reason: str) -> None:
        raise IllegalError("this game has no money")

    def add_experience(self, hero: WoundedHero, xp: int, advances: int) -> None:
        raise IllegalError("this game has no experience")


def plain_camp(character_file: type[CharacterFile]) -> type[DefaultDowntime]:
    """Return the default rules between fights, for a game with this kind of character."""
    hero = create_model("Hero", __base__=WoundedHero, character=(character_file, ...))
    state = create_model("Camp", __base__=Camp, heroes=(list[hero], []))  # type: ignore[valid-type]
    return type("Downtime", (DefaultDowntime,), {"hero_class": hero, "state": state})
