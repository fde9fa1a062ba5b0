"""The base classes for a game's rules and commands between fights.

For any roll, the heroes are made into fighters, so that it uses the same rules as a fight.
"""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, ClassVar, Generic

from fracas.common.caching import IdentityKey
from fracas.common.errors import Findings, IllegalError, Problem, UnreadableError
from fracas.common.models import Instruction, Model, require_valid, validate
from fracas.common.names import fold, match, unknown_name_message
from fracas.common.scalars import LARGEST_NUMBER, MOST_ENTRIES, read_as, read_number
from fracas.engine.answers import Answers
from fracas.engine.effects.specials import specials_of
from fracas.engine.events import NOBODY, Event
from fracas.gamekit.character.builder import Option
from fracas.gamekit.character.sheet import Sheet, with_state_section
from fracas.gamekit.downtime.build_history import Data, with_version
from fracas.gamekit.downtime.descriptions import descriptions_of, with_descriptions
from fracas.gamekit.downtime.file_state import HeroState, shares_effects
from fracas.gamekit.downtime.lasting import LastingEffects, regenerate
from fracas.gamekit.downtime.state import Camp, H
from fracas.gamekit.game import Game, awake
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Recruit, Status


class DowntimeCommand(Instruction):
    """A command that is given between fights. It changes the camp in place, so give it a copy."""

    def apply(self, downtime: Any) -> dict[str, Any] | None:
        """Carry out the command, and return any facts about how it went."""
        raise NotImplementedError


@dataclass(frozen=True)
class ShopSection:
    """A section of a game's shop. The command `verb` takes a ware's name in its `field`."""

    title: str
    verb: str
    field: str
    wares: list[Option]


@dataclass(frozen=True)
class PartyButton:
    """A button on the party's page, which opens the form of the command `verb`."""

    verb: str
    label: str
    icon: str = ""
    everyone: tuple[
        str, ...
    ] = ()  # the fields that start with all the viewer's living heroes ticked
    each: bool = False  # the command is given once for each hero who is ticked


@dataclass(frozen=True)
class BrokenItem:
    """What is wrong with one of a hero's things, in a word or two."""

    state: str
    repair: dict[str, str] | None = None  # the fields of the command `repair`, if that can help


TEST_BUTTON = PartyButton("test", "Skill test", "die", everyone=("who",), each=True)
REST_BUTTON = PartyButton("rest", "Rest", "moon")
AWARD_BUTTON = PartyButton("award", "Award", "crown", everyone=("who",))


class Downtime(ABC, Generic[H]):
    """A game's rules between fights, applied to one party's stored state, its `camp`."""

    state: ClassVar[type[Camp[Any]]]
    activities: ClassVar[list[type[DowntimeCommand]]]
    equipment_keys: ClassVar[
        tuple[str, ...]
    ] = ()  # a character's keys for what it wears and wields
    unpackable_keys: ClassVar[tuple[str, ...]] = ()  # for what it owns but cannot pack, a mount say
    kept_if_unsaid: ClassVar[tuple[str, ...]] = ()  # keys that stay when a file leaves them out
    # A character's keys under which two changes add up. Any other number is a rank, which both
    # changes may have raised to the same value.
    amount_keys: ClassVar[tuple[str, ...]] = ("xp", "money", "gear")
    item_tables: ClassVar[tuple[str, ...]] = ("weapons", "armor", "shields", "gear")
    # The commands that have buttons of their own: on the party's page, beside each item in a
    # hero's pack, under the pack, and beside each builder's field that has an `improvement`.
    party_buttons: ClassVar[tuple[PartyButton, ...]] = (TEST_BUTTON, REST_BUTTON, AWARD_BUTTON)
    item_verbs: ClassVar[tuple[str, ...]] = ("give", "discard")
    pack_verbs: ClassVar[tuple[str, ...]] = ("find", "pay")
    improve_verb: ClassVar[str] = ""
    confirmed_verbs: ClassVar[tuple[str, ...]] = ("discard",)  # the `item_verbs` that ask first
    # Attributes of a fighter that `carry_out` ignores. Listing them saves work at the table.
    passing_state: ClassVar[tuple[str, ...]] = ()

    def __init__(self, game: Game, camp: Camp[H], book: Rulebook, dice: Answers) -> None:
        self.game, self.camp, self.book, self.dice = game, camp, book, dice
        self.events: list[Event] = []
        self.guests: list[Recruit] = []  # others in the events, numbered after the heroes
        # Whether a change records the hero's earlier build. A copy that is never saved skips that.
        self.keeps_builds = True
        self._remembered: set[str] = set()

    @abstractmethod
    def newcomer(self, character: dict[str, Any]) -> H:
        """Make a legal character into a hero who has yet to fight, ignoring any `state`."""

    @abstractmethod
    def save_state(self, hero: H) -> HeroState:
        """Return what play has done to the hero, with times counted from now."""

    @abstractmethod
    def load_state(self, hero: H, state: Any) -> None:
        """Replace all that play has done to the hero with what a file says."""

    def check_state(self, hero: H, state: Any, findings: Findings) -> None:
        """Report whatever in a file's `state` does not fit its hero."""
        return

    def tidy(self, hero: H) -> None:
        """Drop any state that no longer applies, such as damage to a weapon that has gone."""
        return

    def rouse(self, hero: H) -> None:
        """End a knock-out that does not depend on Hit Points."""
        return

    @abstractmethod
    def carry_in(self, hero: H, fight: Any, me: Any) -> None:
        """Give a fresh fighter the hero's wounds, and take away what the hero has spent.

        This is the game's part of `send_in`, which is the one to call.
        """

    @abstractmethod
    def carry_out(self, hero: H, me: Any) -> None:
        """Write back to the hero all that its fighter has lost or gained by the game's own rules.

        `take_back` does this, and writes back effects, specials and used-up items too.
        """

    @abstractmethod
    def status(self, hero: H, fight: Any, me: Any) -> Status:
        """Return the hero's conditions and gauges. `me` is its fighter in `fight`, the `party`."""

    @abstractmethod
    def spoils(self, me: Any) -> list[str]:
        """List what can be taken from a fighter who has been overcome."""

    @abstractmethod
    def item_name(self, typed: str) -> str:
        """Return an item's name as a pack lists it."""

    @abstractmethod
    def add_money(self, hero: H, amount: str, sign: int, reason: str) -> None: ...

    @abstractmethod
    def add_experience(self, hero: H, xp: int, advances: int) -> None: ...

    def read_money(self, amount: str) -> int:
        """Read an amount, in the game's smallest coin."""
        if (number := read_as("the money", read_number, amount)) < 0:
            raise UnreadableError("the money must be at least 0")
        return number

    def read_amounts(self, data: Data) -> Data:
        """Return a character with its money and experience as numbers that can be added."""
        return data

    def write_amounts(self, data: Data) -> Data:
        """Undo `read_amounts`. An amount that is missing is 0."""
        return data

    def equipment(self, data: Data) -> list[tuple[str, Any]]:
        """List all that a character wears and wields, each with the key that it is under."""
        slots = ((key, data.get(key) or []) for key in self.equipment_keys)
        return [
            (key, it) for key, held in slots for it in (held if isinstance(held, list) else [held])
        ]

    def after_refit(self, hero: Data, before: Data, after: Data) -> Data:
        """Apply the game's own rules to an edit that may have changed a draft's equipment."""
        return after

    def market(self) -> list[ShopSection]:
        """List the sections of the game's shop, if it has one."""
        return []

    def broken_items(self, hero: H, *, packed: bool) -> dict[str, BrokenItem]:
        """Return the hero's things that cannot be used as they are, packed or else equipped."""
        return {}

    def effect_names(self) -> list[str]:
        """List the effects that the game's own rules give, and that are not in its table."""
        return []

    @property
    def lasting(self) -> LastingEffects:
        return LastingEffects(self.game, self.book, self.camp.clock)

    def send_in(self, hero: H, fight: Any, me: Any) -> None:
        """Give a fresh fighter all that the hero brings with it: wounds, effects and spending."""
        if hero.lasting or hero.special_uses:
            self.lasting.carry_in(hero, fight, me)
        self.carry_in(hero, fight, me)

    def take_back(self, hero: H, me: Any, *, after_fight: bool = False) -> None:
        """Write back to the hero all that its fighter has lost or gained. Do so only once."""
        self.carry_out(hero, me)
        self.lasting.carry_out(hero, me, after_fight=after_fight)
        for item in dict.fromkeys(one.item for one in specials_of(me) if one.item):
            if used := min(me.specials_used.get(item, 0), self.carried(hero, item)):
                self.stock(hero, item, -used)

    def do(self, command: DowntimeCommand) -> dict[str, Any] | None:
        """Carry out a command, and then let effects work and end for any time that it took."""
        began, heroes = self.camp.clock, self.camp.heroes
        bearers = {it.name: self.alone(it)[1] for it in heroes if self._may_regenerate(it)}
        facts = command.apply(self)
        if self.camp.clock > began:
            for hero in self.camp.heroes:
                if hero.name in bearers:
                    self._regenerate(hero, bearers[hero.name], self.camp.clock - began)
                kept = self.lasting.on(hero)
                ended, hero.lasting = [one for one in hero.lasting if one not in kept], kept
                for one in ended:
                    self.tell("effect ends", hero, one.name)
        return facts

    def _may_regenerate(self, hero: H) -> bool:
        traits = self.game.referee.traits(self.recruit(hero).profile)
        return bool(hero.lasting) or any(it.heals for one in traits for it in one.effects)

    def _regenerate(self, hero: H, bearer: Any, minutes: int) -> None:
        fight, me = self.fighter(hero)
        before = me.health
        regenerate(fight, me, bearer, minutes)
        if me.health != before:
            self.carry_out(hero, me)

    def names(self) -> list[str]:
        """List the names of the heroes and then the guests, as events number them."""
        return [one.name for one in self.camp.heroes] + [one.name for one in self.guests]

    def hero(self, name: str) -> H:
        found = next((hero for hero in self.camp.heroes if fold(hero.name) == fold(name)), None)
        if found is None:
            raise UnreadableError(
                unknown_name_message("hero", name, [hero.name for hero in self.camp.heroes])
            )
        return found

    def able(self, name: str) -> H:
        """Find a hero by name. Raise `IllegalError` if the hero is down."""
        hero = self.hero(name)
        awake(self.alone(hero)[1])
        return hero

    def choices(self, hero: H) -> dict[str, Any]:
        """Return the hero's build, gear, money and experience, as a file holds them."""
        return character_data(hero.character)

    def export(self, hero: H, *, fresh: bool = False) -> dict[str, Any]:
        """Return the hero as a character file. Unless `fresh`, it has any `state` too."""
        data = self.choices(hero)
        if fresh or not self._files_have_state():
            return data
        self.tidy(tidied := hero.model_copy(deep=True))
        saved = self.save_state(tidied)
        if shares_effects(saved):
            saved = saved.model_copy(update=self.lasting.saved(tidied))
        state = character_data(saved)
        return data | ({"state": state} if state else {})

    def arrival(self, character: dict[str, Any]) -> H:
        """Make the hero that a file describes, legal or not, with its `state`."""
        hero = self.newcomer(character)
        if self._files_have_state():
            state = self._read(character).state
            if shares_effects(state):
                self.lasting.load(hero, state)
            self.load_state(hero, state)
            self.tidy(hero)
        return hero

    def check(self, character: dict[str, Any], findings: Findings) -> None:
        """Report what `Game.hero` cannot see in a readable file: a `state` that does not fit."""
        if self._files_have_state() and character_data(state := self._read(character).state):
            self.check_state(self.newcomer(character), state, findings.at("state"))
            if shares_effects(state):
                self.lasting.check(state, self.effect_names(), findings.at("state"))

    def tidied(self, character: Data) -> Data:
        """Return a character in the one form in which two can be compared, with no `state`."""
        return character_data(self._read(character))

    def remember(self, hero: H) -> None:
        """Record the hero's build as it was before this command. Call it before any change."""
        if self.keeps_builds and hero.name not in self._remembered:
            self._remembered.add(hero.name)
            hero.versions = with_version(hero.versions, self.choices(hero))

    def change(self, hero: H, **choices: Any) -> None:
        """Change the hero's choices, legal or not."""
        self.remember(hero)
        hero.change(**choices)

    def refresh(self, hero: H) -> None:
        """Take away the hero's wounds, and all else that its `state` would hold."""
        hero.lasting, hero.special_uses = [], {}
        self.load_state(hero, type(self.save_state(hero))())

    def _read(self, character: dict[str, Any]) -> Any:
        return require_valid(self.game.character_file, character)

    def _files_have_state(self) -> bool:
        """Return whether `state` is ours. A game in another package may have its own such key."""
        field = self.game.character_file.model_fields.get("state")
        return field is not None and bool(field.exclude)

    def sheet(self, hero: H, *, fresh: bool = False) -> Sheet:
        """Return the hero's sheet and its problems. Unless `fresh`, show wounds and effects."""
        findings = Findings()
        sheet = full_sheet(self.game, self.export(hero, fresh=fresh), self.book, findings)
        assert sheet is not None
        problems = [Problem(one.severity, one.message) for one in findings.found]
        return replace(sheet, problems=problems)

    def recruit(self, hero: H) -> Recruit:
        """Return the hero ready for a fight, legal or not. `send_in` adds its wounds."""
        return _recruit(IdentityKey.of(hero.character, self.book), self.game)

    def gathering(self) -> Any:
        """Return a peaceful fight that holds the heroes and guests, all unhurt."""
        recruits = [*map(self.recruit, self.camp.heroes), *self.guests]
        return self.game.referee.gathering(recruits, self.book)

    def party(self) -> Any:
        """Return a peaceful fight that holds everyone as they are, in the camp's order.

        What happens in it is lost, unless `take_back` writes it back.
        """
        fight = self.gathering()
        for hero, fighter in zip(self.camp.heroes, fight.combatants, strict=False):
            self.send_in(hero, fight, fighter)
        fight.answers, fight.log = self.dice, self.events
        return fight

    def fighter(self, hero: H) -> tuple[Any, Any]:
        """Return the `party`, and this hero's fighter in it."""
        fight = self.party()
        return fight, fight.combatants[self.names().index(hero.name)]

    def alone(self, hero: H) -> tuple[Any, Any]:
        """Return a fight with just this hero, and its fighter, from which to read figures.

        For rolls and events, use `fighter`.
        """
        fight = self.game.referee.gathering([self.recruit(hero)], self.book)
        self.send_in(hero, fight, fight.combatants[0])
        return fight, fight.combatants[0]

    def tell(self, kind: str, hero: H | None, thing: str = "", amount: int = 0) -> None:
        """Log an event, about one hero or about none."""
        who = NOBODY if hero is None else self.names().index(hero.name)
        health = 0 if hero is None else self.alone(hero)[1].health
        self.events.append(Event(kind, 0, who, NOBODY, thing, amount, None, None, 0, 0, health))

    def pass_time(self, minutes: int) -> None:
        self.camp.clock += minutes

    def carried(self, hero: H, name: str) -> int:
        """Count how many of an item are in the hero's pack."""
        return sum(n for typed, n in hero.character.gear.items() if self.same_item(typed, name))

    def same_item(self, one: str, other: str) -> bool:
        return self.item_key(one) == self.item_key(other)

    def item_key(self, name: str) -> str:
        """Return a key that is the same for all the names of one item."""
        return fold(name)

    def stock(self, hero: H, name: str, change: int) -> None:
        """Add so many of an item to the hero's pack, or take them out if it is negative."""
        have = self.carried(hero, name)
        if have + change < 0:
            raise IllegalError(
                f"{hero.name} has {have or 'no'} {name} in the pack{self._in_use(hero, name)}"
            )
        gear = {it: n for it, n in hero.character.gear.items() if not self.same_item(it, name)}
        if have + change and len(gear) >= MOST_ENTRIES:
            raise UnreadableError(
                f"{hero.name}'s pack is full: the limit is {MOST_ENTRIES:,} different things"
            )
        entries = list(gear.items())
        if have + change:
            # It keeps its place, or a list on screen would shift under a second click.
            same = (at for at, it in enumerate(hero.character.gear) if self.same_item(it, name))
            entries.insert(next(same, len(entries)), (name, within_limit(have + change)))
        self.change(hero, gear=dict(entries))

    def _in_use(self, hero: H, name: str) -> str:
        wielded = (self.same_item(one.name, name) for one in hero.character.weapons)
        return "; unequip the one in use first" * any(wielded)

    def discard(self, hero: H, name: str, count: int) -> None:
        self.stock(hero, name, -count)

    def hand_over(self, giver: H, taker: H, name: str, count: int) -> None:
        self.stock(giver, name, -count)
        self.stock(taker, name, count)

    def name_for(self, typed: str, *, described: bool = False) -> str:
        """Return an item's name as a pack lists it. No table need have one that is described."""
        try:
            return self.item_name(typed)
        except UnreadableError:
            said = [it for hero in self.camp.heroes for it in descriptions_of(hero.character)]
            if name := match(typed, said) or (typed if described else None):
                return name
            raise

    def description(self, hero: H, name: str) -> str:
        """Return what the GM has said of one of the hero's things, or else what its table says."""
        said = descriptions_of(hero.character).items()
        tables = (self.book.tables[it] for it in self.item_tables if it in self.book.tables)
        rows = (row.text() for table in tables if (row := table.find(name)))
        return next((words for it, words in said if self.same_item(it, name)), "") or next(rows, "")

    def describe(self, hero: H, name: str, words: str) -> None:
        """Set the description of one of the hero's things, or with "" drop it."""
        if "descriptions" not in self.game.character_file.model_fields:
            raise IllegalError(f"in {self.game.title}, a hero's things have no descriptions")
        said = descriptions_of(hero.character).items()
        others = {it: text for it, text in said if not self.same_item(it, name)}
        self.change(hero, descriptions=others | ({name: words} if words else {}))

    def alter(self, hero: H, **choices: Any) -> None:
        """Change the hero's choices. Raise `IllegalError` if that breaks a further rule."""
        before = self.errors(hero)
        self.change(hero, **choices)
        if broken := [message for message in self.errors(hero) if message not in before]:
            raise IllegalError("; ".join(broken))

    def errors(self, hero: H) -> list[str]:
        """List the rules that the hero's build breaks."""
        findings = Findings()
        self.game.hero(character_data(hero.character), self.book, findings)
        return [error.message for error in findings.errors()]

    def rebuild(self, hero: H, character: dict[str, Any]) -> None:
        """Give the hero another legal build, and keep its wounds."""
        hero.character = self.newcomer(character).character
        self.tidy(hero)


@lru_cache(maxsize=64)
def _recruit(key: IdentityKey[tuple[Any, ...]], game: Game) -> Recruit:
    character, book = key.record
    return _recruit_of(json.dumps(character_data(character)), IdentityKey(book), game)


@lru_cache(maxsize=64)
def _recruit_of(character: str, book: IdentityKey[Rulebook], game: Game) -> Recruit:
    """Cache by value too: once a fight has used up an item, each step makes an equal character."""
    recruit = game.hero(json.loads(character), book.record, Findings())
    assert recruit is not None
    return recruit


def full_sheet(game: Game, character: object, book: Rulebook, findings: Findings) -> Sheet | None:
    """Make the game's sheet, and add what any hero can have: effects, and things' descriptions."""
    sheet = game.sheet(character, book, findings)
    if sheet is None or (read := validate(game.character_file, character, Findings())) is None:
        return sheet
    if shares_effects(state := getattr(read, "state", None)):
        sheet = with_state_section(sheet, LastingEffects(game, book, 0).sheet_entries(state))
    return with_descriptions(sheet, descriptions_of(read))


def check_character(
    game: Game, character: dict[str, Any], book: Rulebook, findings: Findings
) -> None:
    """After `Game.hero` or `Game.sheet`, report a `state` that does not fit the file's hero."""
    if not findings.errors():
        game.camp(game, game.camp.state(), book, Answers()).check(character, findings)


def character_data(character: Model) -> dict[str, Any]:
    """Return a character as its file would hold it, without defaults, game or format."""
    return character.model_dump(mode="json", exclude_defaults=True, exclude={"game", "format"})


def within_limit(number: int) -> int:
    """Return the number. Raise `UnreadableError` if it is too large for a file to hold."""
    if number > LARGEST_NUMBER:
        raise UnreadableError(f"that would be past the limit for a number: {LARGEST_NUMBER:,}")
    return number
