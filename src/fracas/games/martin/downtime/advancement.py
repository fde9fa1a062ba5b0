"""Spending the points that a hero gains from an advance."""

import re
from collections.abc import Callable
from functools import partial
from itertools import permutations
from typing import Annotated, Any

from fracas.common.english import plural
from fracas.common.errors import Findings, UnreadableError
from fracas.common.models import Name, Number, between
from fracas.common.names import fold, match, split_brackets, unknown_name_message
from fracas.gamekit.commands.fields import HeroRef, Positional, Subject
from fracas.gamekit.downtime.base import Downtime, DowntimeCommand
from fracas.gamekit.rulebook.tables import Rulebook, TableKind
from fracas.games.martin.character.build import (
    FINESSE,
    FOCUS,
    finesse_groups,
    group_label,
    resolve_build,
)
from fracas.games.martin.character.file_model import Character
from fracas.games.martin.character.weapons import expertise
from fracas.games.martin.tables import ABILITIES, EXPERTISE, SKILLS, TALENTS, TIERS

AREAS: list[TableKind[Any]] = [ABILITIES, SKILLS, EXPERTISE, TALENTS]


class Improve(DowntimeCommand):
    """Spends points that advances have given on an ability, skill, expertise or talent."""

    verb, for_players = "improve", True
    who: Subject[HeroRef]
    name: Name
    ranks: Annotated[Number, between(1, 100), Positional()] = 1

    def apply(self, downtime: Downtime[Any]) -> None:
        hero, book = downtime.able(self.who), downtime.book
        area, title, choice = self._wanted(book)
        ranks: dict[str, int] = dict(getattr(hero.character, area.name))
        wanted = f"{title} ({choice})" if choice else title
        row = book[area][title]
        alike = [it for it in ranks if book[area].find(split_brackets(it)[0]) is row]
        # Only Expertise Focus can be taken twice, for two weapons.
        afresh = not alike or (title == FOCUS and choice)
        old = match(wanted, ranks) or (wanted if afresh else alike[0])
        key = wanted if choice else old
        rank = ranks.get(old, 0) + self.ranks
        if title == FINESSE and choice:
            had = finesse_groups(split_brackets(old)[1]) if alike else []
            groups = _more_groups(book, had, choice)
            key = f"{FINESSE} ({', '.join(groups)})"
            # Naming a group that its tier has left open costs nothing.
            if len(had) < len(groups) <= row.at(min(ranks.get(old, 0), TIERS), "groups"):
                rank = ranks[old]
        if key != old:
            ranks.pop(old, None)
        ranks[key] = rank
        downtime.alter(hero, **{area.name: ranks})
        label = group_label(book, title) if area is EXPERTISE else key
        downtime.tell(
            "gains", hero, f"{label} {_new_figure(hero.character, book, area, title, rank)}"
        )

    def _wanted(self, book: Rulebook) -> tuple[TableKind[Any], str, str]:
        """Return the table, the row and any choice in brackets that `name` means.

        Power alone is the ability, and `Power (expertise)` the weapon group.
        """
        typed = fold(self.name)
        if group := book[EXPERTISE].find(re.sub("^expertise|expertise$", "", typed)):
            if "expertise" in typed:
                return EXPERTISE, group.title, ""
        title, choice = split_brackets(self.name)
        for area in AREAS:
            if row := book[area].find(title):
                return area, row.title, choice
        known = [name for area in AREAS for name in book[area].rows]
        raise UnreadableError(
            unknown_name_message("ability, skill, expertise or talent", self.name, known)
        )


def _new_figure(
    character: Character, book: Rulebook, area: TableKind[Any], name: str, rank: int
) -> str:
    """Return the figure that the sheet shows, with the ranks bought if those differ."""
    hero = resolve_build(character, book, Findings())
    totals: dict[object, Callable[[str], int]] = {
        ABILITIES: hero.ability,
        SKILLS: hero.skill,
        EXPERTISE: partial(expertise, hero),
    }
    total = totals[area](name) if area in totals else rank
    return str(total) if total == rank else f"{total} ({plural(rank, 'rank')} bought)"


def _more_groups(book: Rulebook, had: list[str], added: str) -> list[str]:
    """Return the weapon groups of Finesse, with those that were typed added."""
    table = book[EXPERTISE]
    # A typed command has lost its commas.
    pairs = (list(pair) for pair in permutations(table.rows, 2))
    typed = next((it for it in pairs if fold("".join(it)) == fold(added)), finesse_groups(added))
    names = (row.title if (row := table.find(one)) else one for one in had + typed)
    return list(dict.fromkeys(names))
