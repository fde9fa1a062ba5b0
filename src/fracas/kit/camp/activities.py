"""What a party can do between fights in any game."""

from typing import Annotated, Any

from pydantic import Field, PlainValidator

from fracas.engine.events import OVERRIDE
from fracas.kit.camp.joining import add_hero, replace_build
from fracas.kit.camp.scene import Activity, Scene, check_character
from fracas.kit.camp.spans import Timed
from fracas.kit.camp.state import span_in_words
from fracas.kit.commands import read_command
from fracas.kit.names import match, several, unknown
from fracas.kit.problems import Findings, IllegalError, UnreadableError
from fracas.kit.saving import check_size
from fracas.kit.schema import Amount, Count, Flag, Listed, Name, Names, Positive
from fracas.kit.values import read_wounds

AnyScene = Scene[Any]


class Join(Activity):
    """Adds a hero. With `replace`, the one of that name gets this build and keeps its wounds.

    It also keeps what it has gained, spent and lost in play, unless the build is to be `exact`.
    With `fresh`, it has no wounds, whatever the file or the campaign says.
    """

    verb = "join"
    character: dict[str, Any]
    replace: Flag = False
    fresh: Flag = False
    exact: Flag = False

    def apply(self, scene: AnyScene) -> None:
        findings = Findings()
        if recruit := scene.game.hero(self.character, scene.book, findings):
            check_size(recruit, findings)
        if not self.fresh:
            check_character(scene.game, self.character, scene.book, findings)
        findings.raise_errors()
        assert recruit is not None
        if match(recruit.name, scene.names()) is None:
            add_hero(scene, (scene.newcomer if self.fresh else scene.arrival)(self.character))
        elif self.replace:
            hero = scene.hero(recruit.name)
            written = scene.export(scene.arrival(self.character)).get("state")
            replace_build(scene, hero, self.character, exact=self.exact)
            if self.fresh and "state" in scene.export(hero):
                scene.refresh(hero)
                scene.tell(OVERRIDE, hero, "is fresh, with no wounds or effects")
            elif not self.fresh and written not in (None, scene.export(hero).get("state")):
                scene.tell("state kept", hero)
        else:
            raise IllegalError(f"the party has a {recruit.name} already")


class Retire(Activity):
    """Takes a hero out of the campaign."""

    verb = "retire"
    who: Name

    def apply(self, scene: AnyScene) -> None:
        hero = scene.hero(self.who)
        scene.camp.heroes.remove(hero)
        scene.tell(OVERRIDE, None, f"{hero.name} leaves the party")


class Wait(Timed):
    """Time spent travelling or at work, in which nobody heals."""

    verb = "wait"

    def apply(self, scene: AnyScene) -> None:
        minutes = self.span()
        scene.tell("time passes", None, span_in_words(minutes))
        scene.pass_time(minutes)


class SkillTest(Activity):
    """A skill test: at a difficulty, or against another hero or an enemy."""

    verb, for_players = "test", True
    who: Name
    skill: Name
    difficulty: Name | None = None
    against: Name | None = None
    their_skill: Name | None = None
    secretly: Flag = False

    def apply(self, scene: AnyScene) -> dict[str, Any]:
        game, hero = scene.game, scene.able(self.who)
        if self.against is None:
            fight, me = scene.fighter(hero)
            return vars(game.roll_test(fight, scene.book, me, self.skill, self.difficulty))
        if self.difficulty:
            raise UnreadableError("a test is either at a difficulty or opposed, not both")
        if (name := match(self.against, scene.names())) is None:
            findings = Findings()
            enemy = game.enemy(self.against, scene.book, findings)
            findings.raise_errors()
            assert enemy is not None
            scene.guests.append(enemy)
        elif scene.able(name) is hero:
            raise IllegalError(f"{hero.name} cannot be on both sides of a test")
        fight, me = scene.fighter(hero)
        rival = fight.combatants[-1 if name is None else scene.names().index(name)]
        theirs = self.their_skill or self.skill
        return vars(game.roll_contest(fight, scene.book, me, self.skill, rival, theirs))


class SetWounds(Activity):
    """The health lost, perhaps by location. With 0, even the dead are whole again."""

    verb = "set wounds"
    who: Name
    wounds: Annotated[Any, PlainValidator(read_wounds)]
    dead: Flag = False

    def apply(self, scene: AnyScene) -> None:
        hero, referee, findings = scene.hero(self.who), scene.game.referee, Findings()
        scene.rouse(hero)
        fight, me = scene.fighter(hero)
        fight.log, me.dead = None, False
        referee.set_health(fight, me, me.most_health)
        referee.set_wounds(fight, me, self.wounds, findings)
        findings.raise_errors()
        if self.dead:
            referee.set_condition(fight, me, "Dead", True, 0)
        scene.carry_out(hero, me)
        scene.tell(OVERRIDE, hero, "dead" if me.dead else f"Hit Points set to {me.health}")


class AsInAFight(Activity):
    """One of the GM's overrides, for heroes at camp."""

    who: Annotated[list[Name], Listed, Field(min_length=1)]

    def commands(self, ids: list[int]) -> list[dict[str, Any]]:
        return [{**self.model_dump(mode="json", exclude_none=True), "who": ids}]

    def apply(self, scene: AnyScene) -> None:
        heroes, fight = list(map(scene.hero, self.who)), scene.party()
        ids = list(dict.fromkeys(scene.names().index(hero.name) for hero in heroes))
        for command in self.commands(ids):
            read_command(scene.game, {"do": self.verb, **command}).apply(
                fight, scene.game, scene.book
            )
        for id in ids:
            scene.carry_out(scene.camp.heroes[id], fight.combatants[id])


class Damage(AsInAFight):
    """A number or dice, through the game's usual rules for armor."""

    verb = "damage"
    amount: Amount


class Heal(AsInAFight):
    """A number or dice."""

    verb = "heal"
    amount: Amount


class SetHealth(AsInAFight):
    """To so many Hit Points."""

    verb = "set health"
    health: Count

    def commands(self, ids: list[int]) -> list[dict[str, Any]]:
        return [{"who": id, "health": self.health} for id in ids]


class Award(Activity):
    """Experience or money for each hero named, or for each who is alive."""

    verb = "award"
    who: Annotated[Names, Field(min_length=1)] = []
    xp: Count = 0
    advances: Count = 0
    money: Name | None = None
    reason: Name = "a reward"

    def apply(self, scene: AnyScene) -> None:
        money = self.money if self.money and scene.read_money(self.money) else None
        if not (self.xp or self.advances or money):
            raise UnreadableError("an award needs xp, advances or money")
        named = {hero.name: hero for hero in map(scene.hero, self.who)}.values()
        if not (heroes := list(named) or [one for one in scene.camp.heroes if not one.dead]):
            raise IllegalError("there is nobody to award it to")
        for hero in heroes:
            if self.xp or self.advances:
                scene.add_experience(hero, self.xp, self.advances)
            if money:
                scene.add_money(hero, money, 1, self.reason)


class Pay(Activity):
    """Money for another hero, or else out of the party."""

    verb, for_players = "pay", True
    who: Name
    money: Name
    target: Name | None = None
    reason: Name = "expenses"

    def apply(self, scene: AnyScene) -> None:
        payer = scene.hero(self.who)
        taker = None if self.target is None else scene.hero(self.target)
        if taker is not None and taker is payer:
            raise IllegalError(f"{payer.name} has that money already; pay somebody else")
        if not scene.read_money(self.money):
            raise UnreadableError("a payment needs some money")
        scene.add_money(payer, self.money, -1, self.reason)
        if taker is not None:
            scene.add_money(taker, self.money, 1, self.reason)


class OnItems(Activity):
    who: Name
    item: Name
    count: Positive = 1


class Find(OnItems):
    """Puts something from outside the party into a hero's pack."""

    verb = "find"

    def apply(self, scene: AnyScene) -> None:
        hero, name = scene.hero(self.who), scene.item_name(self.item)
        scene.stock(hero, name, self.count)
        scene.tell("gains", hero, several(self.count, name))


class Discard(OnItems):
    """Out of the pack, for good."""

    verb, for_players = "discard", True

    def apply(self, scene: AnyScene) -> None:
        hero, name = scene.hero(self.who), scene.item_name(self.item)
        scene.discard(hero, name, self.count)
        scene.tell("parts with", hero, several(self.count, name))


class Give(OnItems):
    """From one hero's pack to another's."""

    verb, for_players = "give", True
    target: Name

    def apply(self, scene: AnyScene) -> None:
        giver, taker = scene.hero(self.who), scene.hero(self.target)
        if giver is taker:
            raise IllegalError(f"{giver.name} has it already")
        name = scene.item_name(self.item)
        scene.hand_over(giver, taker, name, self.count)
        scene.tell("parts with", giver, several(self.count, name))
        scene.tell("gains", taker, several(self.count, name))


class Loot(Activity):
    """Takes one kind of thing that the fallen have left, or all of it."""

    verb, for_players = "loot", True
    who: Name
    item: Name | None = None
    count: Positive | None = None

    def apply(self, scene: AnyScene) -> None:
        hero, spoils = scene.able(self.who), scene.camp.spoils
        if not spoils:
            raise IllegalError("the fallen have left nothing to take")
        if self.item and not match(self.item, spoils):
            raise UnreadableError(unknown("loot", self.item, spoils))
        for name in [one for one in spoils if not self.item or match(self.item, [one])]:
            taken = min(self.count or spoils[name], spoils[name])
            scene.stock(hero, name, taken)
            scene.tell("gains", hero, several(taken, name))
            spoils[name] -= taken
        scene.camp.spoils = {name: left for name, left in spoils.items() if left}


class LeaveLoot(Activity):
    """Dismisses one kind of thing that the fallen have left, or all of it."""

    verb = "leave loot"
    item: Name | None = None

    def apply(self, scene: AnyScene) -> None:
        if not (spoils := scene.camp.spoils):
            raise IllegalError("there is no loot to leave")
        names = [one for one in spoils if not self.item or match(self.item, [one])]
        if not names:
            raise UnreadableError(unknown("loot", self.item or "", spoils))
        scene.tell("loot left", None, ", ".join(several(spoils[one], one) for one in names))
        scene.camp.spoils = {name: count for name, count in spoils.items() if name not in names}


SHARED_ACTIVITIES: list[type[Activity]] = [
    *(Join, Retire, Wait, SkillTest, SetWounds, SetHealth, Damage, Heal),
    *(Award, Pay, Find, Discard, Give, Loot, LeaveLoot),
]
