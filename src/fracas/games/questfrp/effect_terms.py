"""What the keys of effects and specials mean in this game."""

from fracas.common.english import quote
from fracas.common.names import match
from fracas.common.scalars import read_number
from fracas.gamekit.effects.terms import EffectTerms
from fracas.games.questfrp.cell_types import STATISTICS
from fracas.games.questfrp.combat.actions import cost_in_words
from fracas.games.questfrp.combat.numbers import BLOW, METRE, SURPRISED, UNCONSCIOUS


def read_cost(typed: str) -> int:
    """Read a cost as a number of subphases, or BLOW. Raise `ValueError` if it is neither."""
    if match(typed, ["Blow", "a Blow"]):
        return BLOW
    if match(typed, ["free"]):
        return 0
    try:
        if (subphases := read_number(typed.removesuffix("s").removesuffix("subphase"))) >= 0:
            return subphases
    except ValueError:
        pass
    raise ValueError(f"is free, Blow or subphases, such as 10; not {quote(typed)}")


TERMS = EffectTerms(
    unit="metres",
    distance=lambda metres: metres * METRE,
    speed_unit="points",
    costs=["Blow", "free", "10", "30"],
    usual_cost="Blow",
    read_cost=read_cost,
    cost_in_words=cost_in_words,
    conditions=[SURPRISED, UNCONSCIOUS],
    untimed_conditions=[SURPRISED, UNCONSCIOUS],
    tests=lambda book: [*STATISTICS, "Acrobatics"],
    attack="CR",
    defense="DR",
)
