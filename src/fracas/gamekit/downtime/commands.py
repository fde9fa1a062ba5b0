"""What a party can do between fights in any game."""

from typing import Annotated, Any

from pydantic import Field, PlainValidator

from fracas.common.english import several
from fracas.common.errors import Findings, IllegalError, Problem, UnreadableError
from fracas.common.models import Amount, Count, Flag, Listed, Name, Positive
from fracas.common.names import match, unknown_name_message
from fracas.common.scalars import read_wounds
from fracas.engine.events import OVERRIDE
from fracas.gamekit.commands.common import read_command
from fracas.gamekit.commands.fields import (
    AlwaysAsked,
    AskedIf,
    Bare,
    Conscious,
    Difficulty,
    HeroRef,
    Hidden,
    Hint,
    InFull,
    ItemName,
    Label,
    Money,
    NamesOf,
    Opponent,
    Positional,
    PreferKnown,
    Preposition,
    Quantity,
    Secretly,
    ShowZero,
    SkillName,
    Subject,
    Target,
)
from fracas.gamekit.downtime.base import Downtime, DowntimeCommand, check_character
from fracas.gamekit.downtime.belongings import IN_PACK, in_use
from fracas.gamekit.downtime.descriptions import Description, descriptions_of
from fracas.gamekit.downtime.durations import Timed
from fracas.gamekit.downtime.effect_commands import AddEffect, EndEffect, UseSpecial
from fracas.gamekit.downtime.hero_import import add_hero, replace_build
from fracas.gamekit.downtime.state import Hero, span_in_words
from fracas.gamekit.serialize import check_size

AnyDowntime = Downtime[Any]
PackedItem = Annotated[ItemName, NamesOf.PACKS, IN_PACK]


class Join(DowntimeCommand):
    """Adds a hero. With `replace`, the one of that name gets this build and keeps its wounds.

    It also keeps what it has gained, spent and lost in play, unless the build is to be `exact`.
    With `fresh`, it has no wounds, whatever the file or the campaign says.
    """

    verb = "join"
    character: dict[str, Any]
    replace: Flag = False
    fresh: Flag = False
    exact: Flag = False

    def apply(self, downtime: AnyDowntime) -> None:
        findings = Findings()
        if recruit := downtime.game.hero(self.character, downtime.book, findings):
            check_size(recruit, findings)
        if not self.fresh:
            check_character(downtime.game, self.character, downtime.book, findings)
        findings.raise_errors()
        assert recruit is not None
        if match(recruit.name, downtime.names()) is None:
            add_hero(
                downtime, (downtime.newcomer if self.fresh else downtime.arrival)(self.character)
            )
        elif self.replace:
            hero = downtime.hero(recruit.name)
            written = downtime.export(downtime.arrival(self.character)).get("state")
            replace_build(downtime, hero, self.character, exact=self.exact)
            if self.fresh and "state" in downtime.export(hero):
                downtime.refresh(hero)
                downtime.tell(OVERRIDE, hero, "is fresh, with no wounds or effects")
            elif not self.fresh and written not in (None, downtime.export(hero).get("state")):
                downtime.tell("state kept", hero)
        else:
            raise IllegalError(f"the party has a {recruit.name} already")


class Retire(DowntimeCommand):
    """Takes a hero out of the campaign."""

    verb = "retire"
    who: Subject[HeroRef]

    def apply(self, downtime: AnyDowntime) -> None:
        hero = downtime.hero(self.who)
        downtime.camp.heroes.remove(hero)
        downtime.tell(OVERRIDE, None, f"{hero.name} leaves the party")


class Wait(Timed):
    """Lets time pass in travel or at work, in which nobody heals."""

    verb = "wait"

    def apply(self, downtime: AnyDowntime) -> None:
        minutes = self.span()
        downtime.tell("time passes", None, span_in_words(minutes))
        downtime.pass_time(minutes)


class SkillTest(DowntimeCommand):
    """Rolls a skill test: at a difficulty, or against another hero or an enemy."""

    verb, for_players = "test", True
    who: Annotated[Subject[HeroRef], Conscious()]
    skill: Annotated[SkillName, PreferKnown()]
    difficulty: Annotated[Difficulty, Positional()] | None = None
    against: Opponent[Annotated[Name, NamesOf.HEROES_OR_ENEMIES]] | None = None
    their_skill: SkillName | None = None
    secretly: Secretly = False

    def apply(self, downtime: AnyDowntime) -> dict[str, Any]:
        game, hero = downtime.game, downtime.able(self.who)
        if self.against is None:
            fight, me = downtime.fighter(hero)
            return vars(game.roll_test(fight, downtime.book, me, self.skill, self.difficulty))
        if self.difficulty:
            raise UnreadableError("a test is either at a difficulty or opposed, not both")
        if (name := match(self.against, downtime.names())) is None:
            findings = Findings()
            enemy = game.enemy(self.against, downtime.book, findings)
            findings.raise_errors()
            assert enemy is not None
            downtime.guests.append(enemy)
        elif downtime.able(name) is hero:
            raise IllegalError(f"{hero.name} cannot be on both sides of a test")
        fight, me = downtime.fighter(hero)
        rival = fight.combatants[-1 if name is None else downtime.names().index(name)]
        theirs = self.their_skill or self.skill
        return vars(game.roll_contest(fight, downtime.book, me, self.skill, rival, theirs))


class SetWounds(DowntimeCommand):
    """Sets the health lost, perhaps by location. With 0, even the dead are whole again."""

    verb = "set wounds"
    who: Subject[HeroRef]
    wounds: Annotated[Any, PlainValidator(read_wounds), ShowZero(), Hint("0")]
    dead: Flag = False

    def apply(self, downtime: AnyDowntime) -> None:
        hero, referee, findings = downtime.hero(self.who), downtime.game.referee, Findings()
        downtime.rouse(hero)
        fight, me = downtime.fighter(hero)
        fight.log, me.dead = None, False
        referee.set_health(fight, me, me.most_health)
        referee.set_wounds(fight, me, self.wounds, findings)
        findings.raise_errors()
        if self.dead:
            referee.set_condition(fight, me, "Dead", True, 0)
        downtime.take_back(hero, me)
        downtime.tell(OVERRIDE, hero, "dead" if me.dead else f"Hit Points set to {me.health}")


class DowntimeOverride(DowntimeCommand):
    """One of the GM's overrides for fights, applied to heroes between them."""

    who: Annotated[list[Subject[HeroRef]], Listed, Field(min_length=1)]

    def commands(self, ids: list[int]) -> list[dict[str, Any]]:
        """Return the arguments of each override that is to be run on these fighters."""
        return [{**self.model_dump(mode="json", exclude_none=True), "who": ids}]

    def apply(self, downtime: AnyDowntime) -> None:
        heroes, fight = list(map(downtime.hero, self.who)), downtime.party()
        ids = list(dict.fromkeys(downtime.names().index(hero.name) for hero in heroes))
        for command in self.commands(ids):
            read_command(downtime.game, {"do": self.verb, **command}).apply(
                fight, downtime.game, downtime.book
            )
        for id in ids:
            downtime.take_back(downtime.camp.heroes[id], fight.combatants[id])


class Damage(DowntimeOverride):
    """Deals damage, as a number or dice, through the game's usual rules for armor."""

    verb = "damage"
    amount: Quantity[Amount]


class Heal(DowntimeOverride):
    """Restores health, by a number or dice."""

    verb = "heal"
    amount: Quantity[Amount]


class SetHealth(DowntimeOverride):
    """Sets a hero's Hit Points."""

    verb = "set health"
    health: Annotated[Count, Bare(), ShowZero()]

    def commands(self, ids: list[int]) -> list[dict[str, Any]]:
        return [{"who": id, "health": self.health} for id in ids]


def _if_characters_have(key: str) -> AskedIf:
    return AskedIf(lambda game: key in game.character_file.model_fields)


class Award(DowntimeCommand):
    """Gives experience or money to each hero named, or else to each who is alive."""

    verb = "award"
    who: Annotated[list[Subject[HeroRef]], Listed, Field(min_length=1), AlwaysAsked()] = []
    xp: Annotated[Count, _if_characters_have("xp"), Label("XP")] = 0
    advances: Annotated[Count, _if_characters_have("advances")] = 0
    money: Money | None = None
    reason: Name = "a reward"

    def apply(self, downtime: AnyDowntime) -> None:
        money = self.money if self.money and downtime.read_money(self.money) else None
        if not (self.xp or self.advances or money):
            raise UnreadableError("an award needs xp, advances or money")
        named = {hero.name: hero for hero in map(downtime.hero, self.who)}.values()
        if not (heroes := list(named) or [one for one in downtime.camp.heroes if not one.dead]):
            raise IllegalError("there is nobody to award it to")
        for hero in heroes:
            if self.xp or self.advances:
                downtime.add_experience(hero, self.xp, self.advances)
            if money:
                downtime.add_money(hero, money, 1, self.reason)


class Pay(DowntimeCommand):
    """Pays money to another hero, or else to somebody outside the party."""

    verb, for_players = "pay", True
    who: Annotated[Subject[HeroRef], Preposition("from")]
    money: Money
    target: Annotated[Target[HeroRef], Preposition("to")] | None = None
    reason: Name = "expenses"

    def apply(self, downtime: AnyDowntime) -> None:
        payer = downtime.hero(self.who)
        taker = None if self.target is None else downtime.hero(self.target)
        if taker is not None and taker is payer:
            raise IllegalError(f"{payer.name} has that money already; pay somebody else")
        if not downtime.read_money(self.money):
            raise UnreadableError("a payment needs some money")
        downtime.add_money(payer, self.money, -1, self.reason)
        if taker is not None:
            downtime.add_money(taker, self.money, 1, self.reason)


class OnItems(DowntimeCommand):
    who: Subject[HeroRef]
    item: PackedItem
    count: Annotated[Positive, Positional()] = 1


class Find(OnItems):
    """Puts something from outside the party into a hero's pack.

    With a `description`, it can be something that no table has.
    """

    verb = "find"
    who: Annotated[Subject[HeroRef], InFull()]
    item: Annotated[ItemName, InFull()]
    description: Annotated[Description, Hidden("label"), Hint("What the hero can tell of it")] = ""

    def apply(self, downtime: AnyDowntime) -> None:
        hero = downtime.hero(self.who)
        try:
            name = downtime.name_for(self.item, described=bool(self.description))
        except UnreadableError as error:
            advice = Problem("warning", "something that no table has needs a description")
            raise UnreadableError([*error.problems, advice]) from None
        known = (descriptions_of(one.character).get(name) for one in downtime.camp.heroes)
        if words := self.description or next(filter(None, known), ""):
            downtime.describe(hero, name, words)
        downtime.stock(hero, name, self.count)
        downtime.tell("gains", hero, several(self.count, name))


def _is_described(downtime: AnyDowntime, hero: Hero, name: str) -> bool:
    return any(downtime.same_item(it, name) for it in descriptions_of(hero.character))


def _drop_description(downtime: AnyDowntime, hero: Hero, name: str) -> None:
    """Drop the description of an item, if the hero has none of it left."""
    if _is_described(downtime, hero, name) and not downtime.carried(hero, name):
        if not in_use(downtime, downtime.choices(hero))[downtime.item_key(name)]:
            downtime.describe(hero, name, "")


class Discard(OnItems):
    """Throws away something from the pack, for good."""

    verb, for_players = "discard", True

    def apply(self, downtime: AnyDowntime) -> None:
        hero, name = downtime.hero(self.who), downtime.name_for(self.item)
        downtime.discard(hero, name, self.count)
        _drop_description(downtime, hero, name)
        downtime.tell("parts with", hero, several(self.count, name))


class Give(OnItems):
    """Moves something from one hero's pack to another's."""

    verb, for_players = "give", True
    who: Annotated[Subject[HeroRef], Preposition("from")]
    target: Annotated[Target[HeroRef], Preposition("to")]

    def apply(self, downtime: AnyDowntime) -> None:
        giver, taker = downtime.hero(self.who), downtime.hero(self.target)
        if giver is taker:
            raise IllegalError(f"{giver.name} has it already")
        name = downtime.name_for(self.item)
        if _is_described(downtime, giver, name):
            downtime.describe(taker, name, downtime.description(giver, name))
        downtime.hand_over(giver, taker, name, self.count)
        _drop_description(downtime, giver, name)
        downtime.tell("parts with", giver, several(self.count, name))
        downtime.tell("gains", taker, several(self.count, name))


class Loot(DowntimeCommand):
    """Takes one kind of thing that the fallen have left, or all of it."""

    verb, for_players = "loot", True
    who: Subject[HeroRef]
    item: Annotated[ItemName, NamesOf.SPOILS] | None = None
    count: Annotated[Positive, Positional(), Label("Count (empty for all)")] | None = None

    def apply(self, downtime: AnyDowntime) -> None:
        hero, spoils = downtime.able(self.who), downtime.camp.spoils
        if not spoils:
            raise IllegalError("the fallen have left nothing to take")
        if self.item and not match(self.item, spoils):
            raise UnreadableError(unknown_name_message("loot", self.item, spoils))
        for name in [one for one in spoils if not self.item or match(self.item, [one])]:
            taken = min(self.count or spoils[name], spoils[name])
            downtime.stock(hero, name, taken)
            downtime.tell("gains", hero, several(taken, name))
            spoils[name] -= taken
        downtime.camp.spoils = {name: left for name, left in spoils.items() if left}


class LeaveLoot(DowntimeCommand):
    """Dismisses one kind of thing that the fallen have left, or all of it."""

    verb = "leave loot"
    item: ItemName | None = None

    def apply(self, downtime: AnyDowntime) -> None:
        if not (spoils := downtime.camp.spoils):
            raise IllegalError("there is no loot to leave")
        names = [one for one in spoils if not self.item or match(self.item, [one])]
        if not names:
            raise UnreadableError(unknown_name_message("loot", self.item or "", spoils))
        downtime.tell("loot left", None, ", ".join(several(spoils[one], one) for one in names))
        downtime.camp.spoils = {name: count for name, count in spoils.items() if name not in names}


SHARED_DOWNTIME_COMMANDS: list[type[DowntimeCommand]] = [
    *(Join, Retire, Wait, SkillTest, SetWounds, SetHealth, Damage, Heal),
    *(Award, Pay, Find, Discard, Give, Loot, LeaveLoot, AddEffect, EndEffect, UseSpecial),
]
