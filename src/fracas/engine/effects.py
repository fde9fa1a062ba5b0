"""Named effects on a combatant."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effect:
    """A named effect on a combatant. With neither `turns` nor `until`, it lasts until removed."""

    name: str
    turns: int | None = None  # how many more of the combatant's turns it lasts
    until: int | None = None  # on the fight's clock
