"""A combatant's token. Its side shows in its shape as well as its colour."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from fracas.campaign.views.models import CombatantView, FightView, MarkView, TokenView
from fracas.render.portraits import ADDRESS
from fracas.web.components.icons import game_icon
from fracas.web.components.marks import explanation
from fracas.web.live.regions import region

SIZE = 40
SHAPES = [
    "M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0",
    "M-9-16H9L19 0 9 16H-9L-19 0Z",
    "M-16-16H16V16H-16Z",
    "M0-20 20 0 0 20-20 0Z",
]
MOST_SIGNS = 2
# How full a bar is drawn for those whose figures the viewer may not know.
ROUGH_SHARES = {"unhurt": 1.0, "hurt": 0.7, "badly hurt": 0.3, "down": 0.0, "dead": 0.0}


def side_numbers(fight: FightView) -> dict[str, int]:
    """Return the number of each side's shape and colour. The party's is 0."""
    ours = {one.side for one in fight.combatants if one.hero}
    ranked = sorted({one.side for one in fight.combatants}, key=lambda it: (it not in ours, it))
    return {side: at % len(SHAPES) for at, side in enumerate(ranked)}


def share_left(one: CombatantView) -> float:
    """Return the share of health left, which is only rough if the viewer has no figures."""
    return (
        ROUGH_SHARES[one.state] if one.health is None else one.health / max(1, one.most_health or 1)
    )


def is_out(one: CombatantView) -> bool:
    """Say whether a combatant is down or dead."""
    return one.state in ("down", "dead")


@lru_cache(maxsize=512)
def _face(icon: str | None, portrait: str | None, side: int) -> Markup:
    """Render a side's shape, with an icon or a portrait in it. tokens.css clips a portrait."""
    art = (
        h.image(".portrait", href=ADDRESS.format(portrait), x=-17, y=-17, width=34, height=34)
        if portrait
        else game_icon(icon or "person", 24)
    )
    return Markup(h.fragment[h.path(".shape", d=SHAPES[side]), art])


@lru_cache(maxsize=1024)
def badge(token: TokenView, side: int) -> Markup:
    """Render a bare token, to stand beside a name."""
    svg = h.svg(class_=f"badge side-{side}", viewBox="-21 -21 42 42", aria_hidden="true")
    return Markup(svg[_face(token.icon, token.portrait, side)])


def token(one: CombatantView, side: int, at: tuple[int, int], *, up: bool, chosen: bool) -> Markup:
    """Render a token on a map, with its label, its health bar and signs for its marks."""
    state = one.state if one.health is None else f"{one.health} of {one.most_health} HP"
    classes = ["out"] * is_out(one) + ["up"] * up + ["chosen"] * chosen + ["lurking"] * one.hidden
    marks = () if is_out(one) else tuple(one.marks)
    place, look = "{},{}".format(*one.at), " ".join(classes)
    return _token(one.name, one.token, side, at, place, look, share_left(one), state, marks)


@lru_cache(maxsize=2048)
def _token(
    name: str,
    look: TokenView,
    side: int,
    at: tuple[int, int],
    place: str,
    classes: str,
    left: float,
    state: str,
    marks: tuple[MarkView, ...],
) -> Markup:
    signs: list[tuple[MarkView, ...]] = [(one,) for one in marks[:MOST_SIGNS]]
    signs += [marks[MOST_SIGNS:]] * (len(marks) > MOST_SIGNS)
    return region(
        h.g(
            class_=f"token side-{side} {classes}",
            data_key=name,
            data_value=name,
            data_at=place,
            data_repeats="out" in classes,  # its square takes a click and then another, as any does
            style="transform:translate({}px,{}px)".format(*at),
        )[
            h.title[", ".join([name, state, *(one.name for one in marks)])],
            h.circle(".halo", r=22),
            _face(look.icon, look.portrait, side),
            h.path(".cross", d="M-12-12 12 12M12-12-12 12")
            if "out" in classes
            else (
                h.rect(".track", x=-15, y=14, width=30, height=6, rx=3),
                h.rect(
                    class_="left" if left > 0.5 else "left low",
                    x=-14,
                    y=15,
                    width=max(1, round(28 * left)),
                    height=4,
                    rx=2,
                ),
            ),
            h.text(".label", x=-19, y=-12)[look.label],
            [_sign(row, sign) for row, sign in enumerate(signs)],
        ]
    )


def _sign(row: int, marks: tuple[MarkView, ...]) -> h.Element:
    """Render a sign at a token's right edge: one mark's icon and time left, or a count of marks."""
    first = marks[0]
    within = (
        h.text(y=3)[f"+{len(marks)}"]
        if len(marks) > 1
        else (game_icon(first.icon, 11), first.left and h.text(".time", x=8, y=3)[first.left])
    )
    return h.g(".sign", explanation(*marks), transform=f"translate(16 {-14 + 14 * row})")[
        h.circle(r="7.5"), within
    ]
