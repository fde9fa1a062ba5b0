"""Life between fights for a game that has no rules of its own for it: wounds, rest and a pack."""

from typing import Any

from pydantic import create_model

from fracas.kit.camp.activities import SHARED_ACTIVITIES, Award, Pay
from fracas.kit.camp.scene import Activity, Scene
from fracas.kit.camp.state import HOUR, Camp, Hero
from fracas.kit.game import Occasion, Status
from fracas.kit.names import plural
from fracas.kit.problems import IllegalError
from fracas.kit.schema import Count, Document, Name, Ranks, require_valid


class CharacterFile(Document):
    """The keys that the table needs of every character."""

    name: Name
    gear: Ranks = {}


class WoundedHero(Hero):
    wounds: int = 0


class Rest(Activity):
    """The whole party rests."""

    verb = "rest"
    hours: Count = 8

    def apply(self, scene: "PlainScene") -> None:
        scene.tell("time passes", None, plural(self.hours, "hour"))
        for hero in scene.camp.heroes:
            occasion = Occasion(scene.recruit(hero), None, hero.wounds, scene.book, scene.dice)
            rested = scene.game.rest(occasion, self.hours).facts
            hero.wounds = rested["wounds"]
            if rested["regained"]:
                scene.tell("heals", hero, "", rested["regained"])
        scene.pass_time(self.hours * HOUR)


class PlainScene(Scene[WoundedHero]):
    hero_class: type[WoundedHero]
    activities = [*(one for one in SHARED_ACTIVITIES if one not in (Award, Pay)), Rest]

    def newcomer(self, character: dict[str, Any]) -> WoundedHero:
        return self.hero_class(character=require_valid(self.game.character_file, character))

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


def plain_camp(character_file: type[CharacterFile]) -> type[PlainScene]:
    hero = create_model("Hero", __base__=WoundedHero, character=(character_file, ...))
    state = create_model("Camp", __base__=Camp, heroes=(list[hero], []))  # type: ignore[valid-type]
    return type("Scene", (PlainScene,), {"hero_class": hero, "state": state})
