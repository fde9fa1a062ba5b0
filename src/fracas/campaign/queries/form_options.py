"""Which of a field's names make sense, given who is acting and what else has been chosen."""

from collections.abc import Mapping
from typing import Any

from fracas.campaign.commands.context import AS_ADVISED
from fracas.campaign.commands.dispatch import Kind
from fracas.campaign.commands.seats import ASK
from fracas.campaign.drafts.heroes import equipped
from fracas.campaign.parsing import references
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.common.names import match
from fracas.gamekit.commands.freeform import FreeformCommand
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.downtime.commands import SkillTest

OTHER_PARTY = ("target", "against", "patient")
FROM_THE_PACK = ("give", "discard", "sell", "use", "equip")


def fitting_options(
    words: Vocabulary, kind: Kind, field: str, options: list[str], said: Mapping[str, Any]
) -> list[str]:
    doer = _doer(words, kind, said)
    if field in OTHER_PARTY:
        out = _out_of_action(words, kind) if field == "against" else []
        return [one for one in options if one != doer and one not in out]
    if field == "who" and not issubclass(kind, DowntimeCommand):
        out = _out_of_action(words, kind) if issubclass(kind, FreeformCommand) else []
        return [one for one in options if one not in out and _is_played(words, one)]
    if field == "who" and issubclass(kind, SkillTest):
        out = _out_of_action(words, kind)
        return [one for one in options if one not in out]
    if field == "answer" and "reaction" in said:
        return [*words.world.game.reactions[said["reaction"]], AS_ADVISED, ASK]
    if issubclass(kind, DowntimeCommand) and doer in words.world.hero_names and doer is not None:
        return _own_things(words, kind, field, options, doer)
    return options


def _doer(words: Vocabulary, kind: Kind, said: Mapping[str, Any]) -> str | None:
    who = said.get("who")
    if isinstance(who, list):
        return str(who[0]) if len(who) == 1 else None
    if who or issubclass(kind, DowntimeCommand) or words.fight is None:
        return who or None
    actor = words.fight.actor()
    return actor.name if actor else None


def _out_of_action(words: Vocabulary, kind: Kind) -> list[str]:
    if words.fight and not issubclass(kind, DowntimeCommand):
        return [one.name for one in words.fight.combatants if one.down]
    downtime = words.world.downtime()
    fighters = zip(downtime.camp.heroes, downtime.party().combatants, strict=True)
    return [hero.name for hero, me in fighters if hero.dead or me.down]


def _is_played(words: Vocabulary, name: str) -> bool:
    """Whether the viewer plays this combatant, or, between fights, this hero."""
    if words.viewer.gm or words.fight is None:
        return words.viewer.gm or name in words.viewer.own_heroes(words.world)
    heroes = words.world.under_way()[1].heroes
    return words.viewer.plays(heroes.get(references.combatants(words.fight)[name]))


def _own_things(
    words: Vocabulary, kind: Kind, field: str, options: list[str], doer: str
) -> list[str]:
    downtime = words.world.downtime()
    hero = downtime.hero(doer)
    if field == "item" and kind.verb in FROM_THE_PACK:
        pack = list(hero.character.gear)
        return [one for one in pack if kind.verb != "equip" or match(one, options)]
    if field == "item" and kind.verb == "unequip":
        return list(equipped(downtime.export(hero)))
    if field == "secret":
        return [one for one in options if match(one, downtime.export(hero).get("secrets", []))]
    return options
