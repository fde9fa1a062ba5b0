"""A party between fights. Its heroes become fighters, so every roll uses the fight's rules."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from fracas.engine.events import Event
from fracas.engine.questions import Answers
from fracas.kit.builder import Option
from fracas.kit.camp.state import Camp, H
from fracas.kit.game import Game, Recruit, Status, awake
from fracas.kit.names import fold, unknown
from fracas.kit.problems import Findings, IllegalError, UnreadableError
from fracas.kit.schema import Instruction, Model
from fracas.kit.tables import Rulebook
from fracas.kit.values import LARGEST_NUMBER


class Activity(Instruction):
    """One thing done between fights. It changes the scene's camp, so give it a copy."""

    def apply(self, scene: Any) -> dict[str, Any] | None:
        """May give facts about how it went."""
        raise NotImplementedError


@dataclass(frozen=True)
class Stall:
    """Things on offer. The activity `verb` takes one, by its name under `field`."""

    title: str
    verb: str
    field: str
    wares: list[Option]


class Scene(ABC, Generic[H]):
    state: ClassVar[type[Camp[Any]]]
    activities: ClassVar[list[type[Activity]]]

    def __init__(self, game: Game, camp: Camp[H], book: Rulebook, dice: Answers) -> None:
        self.game, self.camp, self.book, self.dice = game, camp, book, dice
        self.events: list[Event] = []
        self.guests: list[Recruit] = []  # whom the events speak of after the heroes

    @abstractmethod
    def newcomer(self, character: dict[str, Any]) -> H:
        """A legal character as a hero who has yet to fight."""

    @abstractmethod
    def carry_in(self, hero: H, fight: Any, me: Any) -> None:
        """Gives a fresh fighter the hero's wounds, and takes away what it has spent."""

    @abstractmethod
    def carry_out(self, hero: H, me: Any) -> None:
        """Writes back all that a fight, or a deed at camp, has cost or given."""

    @abstractmethod
    def status(self, hero: H, fight: Any, me: Any) -> Status:
        """`fight` is the `party`, and `me` the hero in it."""

    @abstractmethod
    def spoils(self, me: Any) -> list[str]:
        """What can be taken from a fighter who has been overcome."""

    @abstractmethod
    def item_name(self, typed: str) -> str:
        """As a pack lists it."""

    @abstractmethod
    def add_money(self, hero: H, amount: str, sign: int, reason: str) -> None: ...

    @abstractmethod
    def add_experience(self, hero: H, xp: int, advances: int) -> None: ...

    def market(self) -> list[Stall]:
        return []

    def names(self) -> list[str]:
        return [one.name for one in self.camp.heroes] + [one.name for one in self.guests]

    def hero(self, name: str) -> H:
        found = next((hero for hero in self.camp.heroes if fold(hero.name) == fold(name)), None)
        if found is None:
            raise UnreadableError(unknown("hero", name, [hero.name for hero in self.camp.heroes]))
        return found

    def able(self, name: str) -> H:
        """The hero, who must be awake."""
        hero = self.hero(name)
        awake(self.fighter(hero)[1])
        return hero

    def export(self, hero: H) -> dict[str, Any]:
        """The hero as a character file, which holds no wounds."""
        return character_data(hero.character)

    def recruit(self, hero: H) -> Recruit:
        """The hero as it would enter a fight, legal or not; `carry_in` then gives it its wounds."""
        recruit = self.game.hero(character_data(hero.character), self.book, Findings())
        assert recruit is not None
        return recruit

    def gathering(self) -> Any:
        recruits = [*map(self.recruit, self.camp.heroes), *self.guests]
        return self.game.referee.gathering(recruits, self.book)

    def party(self) -> Any:
        """Everyone as a fighter, in the camp's order. `carry_out` keeps what happens to one."""
        fight = self.gathering()
        for hero, fighter in zip(self.camp.heroes, fight.combatants, strict=False):
            self.carry_in(hero, fight, fighter)
        fight.answers, fight.log = self.dice, self.events
        return fight

    def fighter(self, hero: H) -> tuple[Any, Any]:
        fight = self.party()
        return fight, fight.combatants[self.names().index(hero.name)]

    def tell(self, kind: str, hero: H | None, thing: str = "", amount: int = 0) -> None:
        fight, me = (self.party(), None) if hero is None else self.fighter(hero)
        fight.tell(kind, me, None, thing, amount)

    def pass_time(self, minutes: int) -> None:
        self.camp.clock += minutes

    def carried(self, hero: H, name: str) -> int:
        return sum(n for typed, n in hero.character.gear.items() if self.same_item(typed, name))

    def same_item(self, one: str, other: str) -> bool:
        return fold(one) == fold(other)

    def stock(self, hero: H, name: str, change: int) -> None:
        have = self.carried(hero, name)
        if have + change < 0:
            raise IllegalError(
                f"{hero.name} has {have or 'no'} {name} in the pack{self._in_use(hero, name)}"
            )
        gear = {it: n for it, n in hero.character.gear.items() if not self.same_item(it, name)}
        hero.change(gear=gear | ({name: within_limit(have + change)} if have + change else {}))

    def _in_use(self, hero: H, name: str) -> str:
        wielded = (self.same_item(one.name, name) for one in hero.character.weapons)
        return "; unequip the one in use first" * any(wielded)

    def discard(self, hero: H, name: str, count: int) -> None:
        self.stock(hero, name, -count)

    def hand_over(self, giver: H, taker: H, name: str, count: int) -> None:
        self.stock(giver, name, -count)
        self.stock(taker, name, count)

    def alter(self, hero: H, **choices: Any) -> None:
        """Changes the hero's choices, unless that breaks a rule that was not broken before."""
        before = self.errors(hero)
        hero.change(**choices)
        if broken := [message for message in self.errors(hero) if message not in before]:
            raise IllegalError("; ".join(broken))

    def errors(self, hero: H) -> list[str]:
        findings = Findings()
        self.game.hero(character_data(hero.character), self.book, findings)
        return [error.message for error in findings.errors()]

    def rebuild(self, hero: H, character: dict[str, Any]) -> None:
        """Gives the hero another legal build, and keeps its wounds."""
        hero.character = self.newcomer(character).character


def character_data(character: Model) -> dict[str, Any]:
    return character.model_dump(mode="json", exclude_defaults=True, exclude={"game", "format"})


def within_limit(number: int) -> int:
    if number > LARGEST_NUMBER:
        raise UnreadableError(f"that would be past the limit for a number: {LARGEST_NUMBER:,}")
    return number
