"""Adventures, and spending XP."""

from typing import Annotated, Any

from fracas.common.english import several
from fracas.common.errors import IllegalError
from fracas.common.models import Count, Flag, Name, one_of
from fracas.common.names import match
from fracas.gamekit.commands.fields import HeroRef, Subject
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.games.nezdriodel.character.budgets import PRICES, accounts
from fracas.games.nezdriodel.downtime.party import DowntimeRules
from fracas.games.nezdriodel.downtime.state import Hero
from fracas.games.nezdriodel.tables import BASICS, EDGES, SECRETS, SKILLS, STATS


class NewAdventure(DowntimeCommand):
    """Awards the XP for the Adventure that has ended, and restores Luck and Second Winds."""

    verb = "new adventure"
    goal_reached: Flag = False
    award: Count = 0

    def apply(self, downtime: DowntimeRules) -> None:
        rules = downtime.book[BASICS]["Experience"]
        earned = rules["taking_part"] + rules["reaching_the_goal"] * self.goal_reached + self.award
        for hero in downtime.camp.heroes:
            if hero.dead:
                continue
            hero.luck_spent = hero.winds_spent = 0
            hero.bought_with_xp = []
            secrets = downtime.book[SECRETS]
            hero.secrets_used = {
                name: at
                for name, at in hero.secrets_used.items()
                if (row := secrets.find(name)) and row.per != "adventure"
            }
            if hero.character.adventures is not None:
                downtime.change(hero, adventures=hero.character.adventures + 1)
            downtime.add_experience(hero, earned, 0)


class Improve(DowntimeCommand):
    """Buys one more point in a Stat, level in a Skill, Edge, Secret or language."""

    verb, for_players = "improve", True
    who: Subject[HeroRef]
    kind: Annotated[str, one_of("kind", "Stat", "Skill", "Edge", "Secret", "Language")]
    name: Name

    def apply(self, downtime: DowntimeRules) -> None:
        hero, kind = downtime.able(self.who), f"{self.kind}s"
        so_far = accounts(downtime.build(hero), hero.character)
        choices, gain = self._with_one_more(downtime, hero)
        downtime.alter(hero, **{kind.lower(): choices})
        # It costs no XP if it fits a budget: an unspent one, or one from Mystical Blood or Smarts.
        if (
            accounts(downtime.build(hero), hero.character).purchases[kind]
            == so_far.purchases[kind]
            == 0
        ):
            downtime.tell("gains", hero, gain)
            return
        price, adventures = (
            downtime.book[BASICS]["Experience"][PRICES[kind]],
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
        downtime.tell("gains", hero, f"{gain}, for {price} XP")

    def _with_one_more(self, downtime: DowntimeRules, hero: Hero) -> tuple[Any, str]:
        """Return the hero's choices of this kind with the new one, and that one in words."""
        build, character = downtime.build(hero), hero.character
        if self.kind == "Edge":
            name = edge.title if (edge := downtime.book[EDGES].find(self.name)) else self.name
            return [*character.edges, name], name
        if self.kind == "Language":
            if match(self.name, character.languages):
                raise IllegalError(f"{hero.name} speaks {self.name} already")
            return [*character.languages, self.name], self.name
        tables: dict[str, Any] = {"Stat": STATS, "Skill": SKILLS, "Secret": SECRETS}
        ranks = {"Stat": build.stats, "Skill": build.skills, "Secret": build.secrets}[self.kind]
        name = downtime.book[tables[self.kind]].require(self.name).title
        rank = ranks.get(name, 0) + 1
        return ranks | {name: rank}, several(
            rank, name
        ) if self.kind == "Secret" else f"{name} {rank}"
