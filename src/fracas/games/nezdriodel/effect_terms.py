"""What the keys of effects and specials mean in this game."""

from fracas.common.english import quote
from fracas.common.names import fold, match
from fracas.gamekit.effects.terms import EffectTerms
from fracas.games.nezdriodel.combat.conditions import CONDITIONS, DEFENDING
from fracas.games.nezdriodel.combat.numbers import COSTS, FULL, SQUARE
from fracas.games.nezdriodel.tables import SKILLS, STATS

COSTS_IN_WORDS = ["free", "a Half-Action", "a Full Action"]


def _read_cost(typed: str) -> int:
    if (name := match(fold(typed).removesuffix("action"), COSTS)) is None:
        raise ValueError(f"must be Free, Half or Full, not {quote(typed)}")
    return COSTS.index(name)


TERMS = EffectTerms(
    unit="feet",
    distance=lambda feet: max(1, feet // SQUARE) if feet else 0,
    speed_unit="feet",
    costs=COSTS,
    usual_cost=COSTS[FULL],
    read_cost=_read_cost,
    cost_in_words=COSTS_IN_WORDS.__getitem__,
    price_unit="Luck",
    conditions=CONDITIONS,
    helpful_conditions=[DEFENDING],
    tests=lambda book: [*book[STATS].rows, *book[SKILLS].rows],
)
