"""Named effects on a combatant."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effect:
    """With neither `turns` nor `until`, it lasts until it is removed."""

    name: str
    turns: int | None = None  # of its bearer's, still to end
    until: int | None = None  # on the fight's clock
