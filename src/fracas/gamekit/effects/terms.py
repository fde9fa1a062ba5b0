"""What the keys of effects and specials mean in one game."""

from collections.abc import Callable
from dataclasses import dataclass, field

from fracas.gamekit.rulebook.tables import Rulebook


@dataclass(frozen=True, kw_only=True)
class EffectTerms:
    """A game's units and names for effects and specials."""

    unit: str  # of a special's range and area, in the plural
    distance: Callable[[int], int]  # converts one to the unit of positions
    speed_unit: str
    costs: list[str]  # the usual ones, as people write them
    usual_cost: str  # of an ordinary attack
    # Converts a cost to the unit of `Action.cost`, where 0 is free, or raises `ValueError`.
    read_cost: Callable[[str], int]
    cost_in_words: Callable[[int], str]
    price_unit: str = ""  # what a special's `price` is paid in
    conditions: list[str]  # those that a special can give, or an effect make its bearer immune to
    helpful_conditions: list[str] = field(default_factory=list)
    untimed_conditions: list[str] = field(default_factory=list)  # `rounds` cannot end these
    tests: Callable[[Rulebook], list[str]]  # all that can be tested
    # The game's words for these two keys.
    attack: str = "attack rolls"
    defense: str = "Defense"
