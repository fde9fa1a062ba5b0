"""The figures that combat runs on. Their values are in `data/`, where house rules reach them."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

SQUARE: Final = 5  # feet

# Action time, in Half-Actions.
FULL: Final = 2
HALF: Final = 1
FREE: Final = 0
COSTS: Final = ["Free", "Half", "Full"]


@dataclass(frozen=True)
class Numbers:
    least_damage: i64
    knockout_die: i64
    revive_target: i64
    revive_step: i64
    waking_hit_points: i64
    wind_dice: i64
    wind_die: i64
    two_hands_damage: i64
    stun_rounds: i64
    stun_penalty: i64
    tangle_die: i64
    impale_target: i64
    impale_die: i64
    backfire_dice: i64
    backfire_die: i64
    backfire_feet: i64
    point_blank_feet: i64
    close_feet: i64
    # Rulings that are settings.
    sure_naturals: bool
    prone_matters: bool
    round_limit: i64
    swing_target: i64 = 15  # the default is for fights that were saved without it
