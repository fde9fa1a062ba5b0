"""A forecast's figures, and the choice of the play that they go by."""

from collections.abc import Callable

import htpy as h

from fracas.common.english import plural
from fracas.lab.difficulty import difficulty_word
from fracas.lab.forecast import Forecast
from fracas.lab.play import PLAYS
from fracas.lab.statistics import Chance
from fracas.render.chances import OUR_MODEL, forecast_difficulty, give_or_take, rough_percent
from fracas.render.reports.html import mark_html
from fracas.render.reports.summaries import NOTABLE_DRAWS, mean_rounds
from fracas.render.stand_ins import WHICH_MATTER
from fracas.web.components.widgets import buttons, meter, percent, sentence, tag, toggle
from fracas.web.live.handlers import Attributes

MOST_LISTED = 12
WIDEST_REACH = 0.15  # of the interval of a chance that is given as one figure


def interval_note(forecast: Forecast, side: str) -> h.Element:
    """Render how far off a chance may be, by its 95% interval, and how many fights it is from."""
    reach, draws = forecast.chance(side).reach, forecast.draw_share
    drawn = f"; {percent(draws)} were draws" if draws >= NOTABLE_DRAWS else ""
    source = f"from {plural(forecast.fights, 'fight')}{drawn}"
    return h.p(".hint")[
        sentence(source if reach > WIDEST_REACH else f"{give_or_take(reach)}, {source}")
    ]


def sampled_chance(chance: Chance) -> str:
    """Format a chance, or its whole interval while too few fights have been played to name one."""
    if chance.reach <= WIDEST_REACH:
        return rough_percent(chance.share)
    return f"{chance.low:.0%} to {chance.high:.0%}"


def headline(chance: str, party: str, play: str | None) -> h.Element:
    """Render the party's chance in large type, and the play that it assumes."""
    assumed = f", if played {PLAYS[play]}" if play else ""
    return h.p(".chance")[h.b[chance], f" chance that {party} win{assumed}"]


def difficulty(forecast: Forecast, party: str) -> h.Node:
    """Render how hard a fight is, with each play if the forecast has both, and any warnings."""
    warnings = [h.p(".hint")[sentence(one.message)] for one in forecast.warnings]
    versions = [forecast.playing(play) for play in forecast.play] or [forecast]
    is_rough = any(one.chance(party).reach > WIDEST_REACH for one in versions)
    if is_rough and forecast.draw_share < NOTABLE_DRAWS:
        return h.p["Too few fights so far to say how hard it is."], warnings
    if forecast.play:
        return h.p(title=OUR_MODEL)[forecast_difficulty(forecast)], warnings
    return h.p[tag(difficulty_word(forecast.sides[party].share, forecast.draw_share))], warnings


def stand_in_mark(forecast: Forecast, address: str = "") -> h.Node:
    """Render the line that says what a forecast rests on, with a link to the lab's `address`."""
    link = address and h.a(href=address)["See which of them matter"]
    return mark_html(forecast.stand_ins, link or WHICH_MATTER)


def play_switch(play: str | None, give: Callable[..., Attributes]) -> h.Node:
    """Render the choice of how the group plays. `give` makes a click give a command."""
    if play is None:
        return None
    return h.div(".buttons.plays", role="group", aria_label="The group plays")[
        h.span(".hint", title=OUR_MODEL)["The group plays"],
        buttons(
            [
                toggle(
                    how.capitalize(), it == play, {} if it == play else give("group plays", how=how)
                )
                for it, how in PLAYS.items()
            ]
        ),
    ]


def forecast_figures(both: Forecast, party: str, play: str | None = None) -> h.Node:
    """Render each side's chance, the chance that each hero falls, and the mean length."""
    forecast = both.playing(play)
    shares = {f"{name} win": one.share for name, one in forecast.sides.items() if name != party}
    shares |= {"Nobody wins": forecast.draw_share} if forecast.draws else {}
    falls = {name: one.down for name, one in forecast.combatants.items() if one.side == party}
    shares |= {f"{name} falls": share for name, share in list(falls.items())[:MOST_LISTED]}
    return (
        headline(sampled_chance(forecast.chance(party)), party, play),
        interval_note(forecast, party),
        difficulty(both, party),
        h.ul(".glance")[
            [
                h.li[h.span[name], h.span(".health")[meter(share, "low"), h.span[percent(share)]]]
                for name, share in shares.items()
            ],
            h.li[h.span["Rounds, on average"], f"{mean_rounds(forecast):.1f}"],
        ],
    )
