"""Changes a fighter's wounds outside an attack: overrides, healing and starting wounds."""

from fracas.common.errors import Findings
from fracas.common.models import choose
from fracas.engine.modifiers import Sum
from fracas.gamekit.types import Wounds
from fracas.games.questfrp.combat.charts import random_location
from fracas.games.questfrp.combat.numbers import ANYWHERE, LOCATIONS
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.combat.wounds import all_wounds, mend, set_wound, wound

PLACES = [*LOCATIONS, "elsewhere"]


def wounds_of(me: Fighter) -> dict[str, int]:
    return {place: amount for place, amount in zip(PLACES, me.wounds, strict=True) if amount}


def set_wounds(fight: Battle, me: Fighter, wounds: Wounds, findings: Findings) -> None:
    """Set wounds by hit location. A plain number counts against the total, but no location."""
    for typed, amount in (wounds if isinstance(wounds, dict) else {PLACES[-1]: wounds}).items():
        if place := choose("location", typed, PLACES, findings.at(typed)):
            set_wound(fight, me, PLACES.index(place), amount)


def hurt(fight: Battle, me: Fighter, source: None, damage: Sum) -> None:
    """Deal damage to a random hit location."""
    wound(fight, me, source, random_location(fight, me), damage, False, False)


def heal(fight: Battle, me: Fighter, amount: int) -> None:
    fight.tell("mends", me, None, "", min(amount, all_wounds(me)))
    mend(fight, me, amount)


def set_health(fight: Battle, me: Fighter, health: int) -> None:
    change = me.most_health - max(0, min(health, me.most_health)) - all_wounds(me)
    if change > 0:
        set_wound(fight, me, ANYWHERE, me.wounds[ANYWHERE] + change)
    else:
        mend(fight, me, -change)
