"""The figures that combat runs on. Their values are in `data/`, where house rules reach them."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import Pool

D10: Final = Pool(1, 10)

# Action time, in parts small enough for the shortest quick attack that a setting allows.
WHOLE: Final = 256
HALF: Final = 128
QUARTER: Final = 64
EIGHTH: Final = 32
FREE: Final = 0


def fraction(time: i64) -> str:
    """Write an amount of action time as the book would: 1, 1/2, 3/8."""
    parts: i64 = WHOLE
    while parts > 1 and time % 2 == 0:
        time, parts = time // 2, parts // 2
    return str(time) if parts == 1 else f"{time}/{parts}"


@dataclass(frozen=True)
class Cover:
    defense: i64
    attack: i64
    resistance: i64


@dataclass(frozen=True)
class Numbers:
    aid_target: i64
    aid_bonus: i64
    bloodwrath_damage: i64
    bloodwrath_resistance: i64
    charge_to_hit: i64
    charge_damage: i64
    charge_defense: i64
    obstacle_target: i64
    destroy_to_hit: i64
    disarm_paces: i64
    ranged_disarm: i64
    dodge_die: i64
    dual_parry: i64
    far_shot: i64
    far_shot_step: i64
    feint_defense: i64
    flanking: i64
    least_attackers: i64
    joint_die: i64
    prompt_uses: i64
    prone_melee: i64
    prone_ranged: i64
    rising_target: i64
    push_paces: i64
    collision_die: i64
    falling_die: i64
    falling_step: i64
    ledge_target: i64
    footing_target: i64
    quarter_attack: i64
    each_halving: i64
    stun_penalty: i64
    knockout_margin: i64
    knockout_die: i64
    knockout_minutes: i64
    covers: list[Cover]  # by quarters of cover, from none to three
    # Rulings that are settings.
    shortest_attack: i64  # in action time
    speed_can_help: bool
    leaving_provokes: bool
    mob_heroes: bool
    mob_enemies: bool
    round_limit: i64
    # These defaults are for fights that were saved without them.
    spent_foes_surround: bool = False
    mighty_shots: bool = False
    one_plain_attack: bool = False
