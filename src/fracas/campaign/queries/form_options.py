"""Which of a field's names a form offers, given who is acting and what else has been chosen."""

from collections.abc import Mapping
from typing import Any

from fracas.campaign.commands.context import AS_ADVISED
from fracas.campaign.commands.dispatch import CommandClass
from fracas.campaign.commands.seats import ASK
from fracas.campaign.parsing import references
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.gamekit.commands.fields import (
    Conscious,
    FieldSpec,
    HeroOptions,
    NamesOf,
    Role,
    fields_of,
    subject_of,
)
from fracas.gamekit.downtime.base import DowntimeCommand


def fitting_options(
    vocabulary: Vocabulary,
    kind: CommandClass,
    field: FieldSpec,
    options: list[str],
    chosen: Mapping[str, Any],
) -> list[str]:
    """Return those of a field's options that suit the values `chosen` for the other fields."""
    world, subject = vocabulary.world, _subject_name(vocabulary, kind, chosen)
    if field.has(Conscious) and options:
        down = _who_is_down(vocabulary, kind)
        options = [one for one in options if one not in down]
    if field.role in (Role.TARGET, Role.OPPONENT):
        return [one for one in options if one != subject]
    if field.must_be_own and not (
        issubclass(kind, DowntimeCommand) or field.source is NamesOf.HEROES
    ):
        return [one for one in options if _is_played(vocabulary, one)]
    if field.source is NamesOf.REACTION_ANSWERS:
        for other in fields_of(kind).values():
            if other.source is NamesOf.REACTIONS and other.name in chosen:
                return [*world.game.reactions[chosen[other.name]], AS_ADVISED, ASK]
    if (own := field.get(HeroOptions)) and subject is not None and subject in world.hero_names:
        downtime = world.downtime()
        return own.of(downtime, downtime.hero(subject), options)
    return options


def _subject_name(
    vocabulary: Vocabulary, kind: CommandClass, chosen: Mapping[str, Any]
) -> str | None:
    """Return the one subject that has been chosen. In a fight, it is by default whoever is up."""
    subject = subject_of(kind)
    who = chosen.get(subject.name) if subject else None
    if isinstance(who, list):
        return str(who[0]) if len(who) == 1 else None
    if who or issubclass(kind, DowntimeCommand) or vocabulary.fight is None:
        return who or None
    actor = vocabulary.fight.actor()
    return actor.name if actor else None


def _who_is_down(vocabulary: Vocabulary, kind: CommandClass) -> list[str]:
    if vocabulary.fight and not issubclass(kind, DowntimeCommand):
        return [one.name for one in vocabulary.fight.combatants if one.down]
    downtime = vocabulary.world.downtime()
    fighters = zip(downtime.camp.heroes, downtime.party().combatants, strict=True)
    return [hero.name for hero, me in fighters if hero.dead or me.down]


def _is_played(vocabulary: Vocabulary, name: str) -> bool:
    """Return whether the viewer plays this combatant, or, between fights, this hero."""
    viewer, fight = vocabulary.viewer, vocabulary.fight
    if viewer.gm or fight is None:
        return viewer.gm or name in viewer.own_heroes(vocabulary.world)
    heroes = vocabulary.world.current_fight()[1].heroes
    return viewer.plays(heroes.get(references.combatants(fight)[name]))
