"""Everything that a party can do between fights."""

from typing import Annotated

from fracas.common.errors import Findings, IllegalError
from fracas.common.models import Name, Number, between
from fracas.gamekit.commands.fields import HeroRef, Positional, Subject
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.downtime.commands import SHARED_DOWNTIME_COMMANDS
from fracas.gamekit.downtime.durations import Timed, hours_in_words
from fracas.gamekit.downtime.inventory import EQUIPMENT_COMMANDS
from fracas.gamekit.downtime.state import DAY, DAY_HOURS
from fracas.games.questfrp.character.build import read_skill, resolve_build
from fracas.games.questfrp.combat.state import Battle
from fracas.games.questfrp.downtime.party import DowntimeRules
from fracas.games.questfrp.downtime.skill_and_rest_rules import convalesce


class Rest(Timed):
    """The whole party rests. Only whole days of rest heal wounds."""

    verb, default_minutes = "rest", DAY

    def apply(self, downtime: DowntimeRules) -> None:
        minutes = self.span()
        fight: Battle = downtime.party()
        downtime.tell("time passes", None, hours_in_words(minutes))
        if minutes < DAY:
            downtime.tell("too short", None, "", DAY_HOURS)
        for hero, me in zip(downtime.camp.heroes, fight.fighters, strict=True):
            if hero.wounds and not hero.dead and minutes >= DAY:
                convalesce(fight, downtime.book, me, minutes // DAY)
                downtime.carry_out(hero, me)
        downtime.pass_time(minutes)


class Improve(DowntimeCommand):
    """Spends XP on the next rank of a skill, such as `Handheld Weapon CR (Longsword)`."""

    verb, for_players = "improve", True
    who: Subject[HeroRef]
    name: Name
    ranks: Annotated[Number, between(1, 100), Positional()] = 1

    def apply(self, downtime: DowntimeRules) -> None:
        hero, findings = downtime.able(self.who), Findings()
        wanted = read_skill(self.name, 1, downtime.book, findings)
        findings.raise_errors()
        assert wanted is not None
        learnt = resolve_build(hero.character, downtime.book, findings).learnt
        key = next((one.key for one in learnt if one.name == wanted.name), wanted.name)
        before, skills = downtime.unspent(hero), hero.character.skills
        rank = skills.get(key, 0) + self.ranks
        cost = before - downtime.unspent(hero, skills=skills | {key: rank})
        if cost > before:
            raise IllegalError(
                f"{wanted.name} {rank} costs {cost:,} XP, and {hero.name} has {before:,}"
            )
        downtime.alter(hero, skills=skills | {key: rank})
        downtime.tell("gains", hero, f"{wanted.name} {rank}, for {cost:,} XP")


class QuestDowntime(DowntimeRules):
    """The game's rules between fights, together with its commands."""

    improve_verb = Improve.verb
    activities = [*SHARED_DOWNTIME_COMMANDS, *EQUIPMENT_COMMANDS, Rest, Improve]
