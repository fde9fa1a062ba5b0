"""What the keys of effects and specials mean in this game."""

from fracas.common.english import listing, quote
from fracas.common.names import match
from fracas.gamekit.effects.terms import EffectTerms
from fracas.games.martin.combat.effect_rules import SPECIAL_CONDITIONS
from fracas.games.martin.combat.numbers import EIGHTH, FREE, HALF, QUARTER, WHOLE, fraction
from fracas.games.martin.tables import ABILITIES, SKILLS

NAMED_COSTS = {"free": FREE, "eighth": EIGHTH, "quarter": QUARTER, "half": HALF, "whole": WHOLE}
COSTS = NAMED_COSTS | {fraction(time): time for time in NAMED_COSTS.values()}


def _read_cost(typed: str) -> int:
    if (name := match(typed.lower().removesuffix("action"), COSTS)) is None:
        raise ValueError(f"must be {listing(NAMED_COSTS, 'or')}, not {quote(typed)}")
    return COSTS[name]


def cost_in_words(cost: int) -> str:
    """Write an amount of action time with its unit."""
    return (
        "free"
        if cost == FREE
        else "a whole action"
        if cost == WHOLE
        else f"{fraction(cost)} action"
    )


TERMS = EffectTerms(
    unit="paces",
    distance=lambda paces: paces,
    speed_unit="paces",
    costs=list(NAMED_COSTS),
    usual_cost="half",
    read_cost=_read_cost,
    cost_in_words=cost_in_words,
    conditions=SPECIAL_CONDITIONS,
    helpful_conditions=["Bloodwrath"],
    untimed_conditions=["Prone", "Dazed", "Bloodwrath"],
    tests=lambda book: [*book[ABILITIES].rows, *book[SKILLS].rows],
)
