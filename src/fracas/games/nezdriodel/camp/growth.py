"""Joining the party, Adventures, and spending XP."""

from typing import Annotated, Any

from fracas.games.nezdriodel.camp.scene import Activity, Scene
from fracas.games.nezdriodel.camp.state import Hero, LedgerLine
from fracas.games.nezdriodel.character import legality
from fracas.games.nezdriodel.character.budgets import PRICES, accounts
from fracas.games.nezdriodel.character.build import look_up
from fracas.games.nezdriodel.character.choices import Character
from fracas.games.nezdriodel.tables import BASICS, SECRETS, SKILLS, STATS, WeaponChoice
from fracas.kit.names import match
from fracas.kit.problems import Findings, IllegalError
from fracas.kit.schema import Count, Flag, Name, one_of


class Join(Activity):
    verb = "join"
    character: Character

    def apply(self, scene: Scene) -> None:
        character, findings = self.character, Findings()
        build = look_up(character, scene.book, findings)
        legality.check(build, character, findings)
        findings.raise_errors()
        if match(character.name, [hero.name for hero in scene.camp.heroes]):
            raise IllegalError(f"the party has a {character.name} already")
        if len(build.arms) > len(character.weapons):
            # From here on, `off_hand` only points at one of the listed weapons.
            weapons = [*character.weapons, WeaponChoice(name=build.arms[-1].name)]
            character = character.model_copy(update={"weapons": weapons})
        budgets = accounts(build, character).budgets
        gold, xp = budgets["Gold"], budgets["XP"]
        lines = {"funds": gold.allowed} | {name: -price for name, price in gold.items.items()}
        ledger = [
            LedgerLine(time=scene.camp.clock, what=what, copper=n) for what, n in lines.items()
        ]
        scene.camp.heroes.append(Hero(character=character, ledger=ledger, xp=xp.allowed - xp.spent))


class NewAdventure(Activity):
    """Awards the XP for the one that has ended, and restores Luck and Second Winds."""

    verb = "new adventure"
    goal_reached: Flag = False
    award: Count = 0

    def apply(self, scene: Scene) -> None:
        rules = scene.book[BASICS]["Experience"]
        earned = rules["taking_part"] + rules["reaching_the_goal"] * self.goal_reached + self.award
        for hero in scene.camp.heroes:
            if hero.dead:
                continue
            hero.xp += earned
            hero.luck_spent = hero.winds_spent = 0
            hero.bought_with_xp = []
            secrets = scene.book[SECRETS]
            hero.secrets_used = {
                name: at
                for name, at in hero.secrets_used.items()
                if secrets[name].per != "adventure"
            }
            if hero.character.adventures is not None:
                hero.change(adventures=hero.character.adventures + 1)
            scene.tell("gains", hero, f"{earned} XP")


class Advance(Activity):
    """One more point, level, Edge, Secret or language."""

    verb = "advance"
    who: Name
    kind: Annotated[str, one_of("kind", "Stat", "Skill", "Edge", "Secret", "Language")]
    name: Name

    def apply(self, scene: Scene) -> None:
        hero, kind = scene.able(self.who), f"{self.kind}s"
        so_far = accounts(scene.build(hero), hero.character)
        scene.alter(hero, **{kind.lower(): self._with_one_more(scene, hero)})
        # What comes with Mystical Blood or a better Smarts, or was never spent, is there to take.
        if (
            accounts(scene.build(hero), hero.character).purchases[kind]
            == so_far.purchases[kind]
            == 0
        ):
            scene.tell("gains", hero, self.name)
            return
        price, adventures = (
            scene.book[BASICS]["Experience"][PRICES[kind]],
            hero.character.adventures,
        )
        if kind in hero.bought_with_xp or (
            adventures is not None and so_far.purchases[kind] >= adventures
        ):
            raise IllegalError(f"{hero.name} can buy only one {self.kind} between two Adventures")
        if price > hero.xp:
            raise IllegalError(f"{hero.name} is {price - hero.xp} XP short of the {price} for that")
        hero.xp -= price
        hero.bought_with_xp.append(kind)
        scene.tell("gains", hero, f"{self.name}, for {price} XP")

    def _with_one_more(self, scene: Scene, hero: Hero) -> Any:
        build, character = scene.build(hero), hero.character
        if self.kind == "Edge":
            return [*character.edges, self.name]
        if self.kind == "Language":
            if match(self.name, character.languages):
                raise IllegalError(f"{hero.name} speaks {self.name} already")
            return [*character.languages, self.name]
        tables: dict[str, Any] = {"Stat": STATS, "Skill": SKILLS, "Secret": SECRETS}
        ranks = {"Stat": build.stats, "Skill": build.skills, "Secret": build.secrets}[self.kind]
        name = scene.book[tables[self.kind]].require(self.name).title
        return ranks | {name: ranks.get(name, 0) + 1}
