"""A combatant's token. Its side shows in its shape as well as its colour."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from fracas.campaign.views.effects import label_of
from fracas.campaign.views.models import CombatantView, EffectView, FightView
from fracas.gamekit.downtime.state import HOUR
from fracas.web.live.regions import region

SIZE = 40
SHAPES = [
    "M-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0",
    "M-8-15H8L17 0 8 15H-8L-17 0Z",
    "M-15-15H15V15H-15Z",
    "M0-18 18 0 0 18-18 0Z",
]
# How full a bar is drawn for those whose figures the viewer may not know.
ROUGH_SHARES = {"unhurt": 1.0, "hurt": 0.7, "badly hurt": 0.3, "down": 0.0, "dead": 0.0}


def side_numbers(fight: FightView) -> dict[str, int]:
    """Return the number of each side's shape and colour. The party's is 0."""
    ours = {one.side for one in fight.combatants if one.hero}
    ranked = sorted({one.side for one in fight.combatants}, key=lambda it: (it not in ours, it))
    return {side: at % len(SHAPES) for at, side in enumerate(ranked)}


def initials(name: str) -> str:
    """Shorten a name to the two or three characters on its token."""
    first, *rest = name.split() or ["?"]
    if rest and rest[-1].isdigit():
        return first[0] + rest[-1][-2:]
    return first[0] + rest[-1][0] if rest else first[:2]


def _sign(condition: str) -> str:
    """Shorten a condition to two letters: `pr` for prone, `wa` for a useless weapon arm."""
    words = condition.split()
    return words[-2][0] + words[-1][0] if len(words) > 2 else condition[:2]


def share_left(one: CombatantView) -> float:
    """Return the share of health left, which is only rough if the viewer has no figures."""
    return (
        ROUGH_SHARES[one.state] if one.health is None else one.health / max(1, one.most_health or 1)
    )


def is_out(one: CombatantView) -> bool:
    """Say whether a combatant is down or dead."""
    return one.state in ("down", "dead")


@lru_cache(maxsize=1024)
def badge(name: str, side: int) -> Markup:
    """Render a bare token, to stand beside a name."""
    svg = h.svg(class_=f"badge side-{side}", viewBox="-19 -19 38 38", aria_hidden="true")
    return Markup(svg[h.path(".shape", d=SHAPES[side]), h.text(y=5)[initials(name)]])


def token(one: CombatantView, side: int, at: tuple[int, int], *, up: bool, chosen: bool) -> Markup:
    """Render a token on a map, with its health bar and signs for its conditions."""
    state = one.state if one.health is None else f"{one.health} of {one.most_health} HP"
    classes = ["out"] * is_out(one) + ["up"] * up + ["chosen"] * chosen + ["lurking"] * one.hidden
    marks = [(_sign(it), it) for it in ["Hidden"] * one.hidden + one.conditions]
    # Those that run out come first, since there is room for few.
    marks += map(_effect_mark, sorted(one.effects, key=lambda effect: effect.innate))
    shown = () if is_out(one) else tuple(marks)
    return _token(one.name, side, at, " ".join(classes), share_left(one), state, shown)


def _effect_mark(effect: EffectView) -> tuple[str, str]:
    """Return an effect's sign, such as `Bl3` with three rounds left, and its words in full."""
    left, minutes = str(effect.rounds or effect.turns or ""), effect.minutes or 0
    if minutes:
        left = f"{minutes}m" if minutes < HOUR else f"{minutes // HOUR}h"
    words = label_of(effect) + f": {effect.does.removesuffix('.')}" * bool(effect.does)
    return _sign(effect.name) + left * (len(left) <= 3), words


@lru_cache(maxsize=2048)
def _token(
    name: str,
    side: int,
    at: tuple[int, int],
    classes: str,
    left: float,
    state: str,
    marks: tuple[tuple[str, str], ...],
) -> Markup:
    signs = [sign for sign, _ in marks[:2]] + ["+"] * (len(marks) > 2)
    return region(
        h.g(
            class_=f"token side-{side} {classes}",
            data_key=name,
            data_value=name,
            data_repeats="out" in classes,  # its square takes a click and then another, as any does
            style="transform:translate({}px,{}px)".format(*at),
        )[
            h.title[", ".join([name, state, *(words for _, words in marks)])],
            h.circle(".halo", r=21),
            h.path(".shape", d=SHAPES[side]),
            h.text(y=4)[initials(name)],
            h.path(".cross", d="M-12-12 12 12M12-12-12 12")
            if "out" in classes
            else (
                h.rect(".track", x=-15, y=12, width=30, height=7, rx=2),
                h.rect(
                    class_="left" if left > 0.5 else "left low",
                    x=-14,
                    y=13,
                    width=max(1, round(28 * left)),
                    height=5,
                    rx=1,
                ),
            ),
            [_sign_at(at, sign) for at, sign in enumerate(signs)],
        ]
    )


def _sign_at(row: int, sign: str) -> h.Element:
    """Render a sign at a token's right edge. A long one grows outwards, clear of the initials."""
    half = max(8, 3 * len(sign))
    return h.g(".sign", transform=f"translate({6 + half} {-14 + 11 * row})")[
        h.rect(x=-half, y=-6, width=2 * half, height=11, rx=4), h.text(y=3)[sign]
    ]
