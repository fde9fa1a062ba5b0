"""A forecast's figures, and the choice of the play that they go by."""

from collections.abc import Callable

import htpy as h

from fracas.common.english import plural
from fracas.lab.difficulty import difficulty_word
from fracas.lab.forecast import Forecast
from fracas.lab.play import PLAYS
from fracas.render.plays import OUR_MODEL, forecast_ends, give_or_take, rough_percent
from fracas.render.reports.html import mark_html
from fracas.render.reports.summaries import NOTABLE_DRAWS, mean_rounds
from fracas.render.stand_ins import WHICH_MATTER
from fracas.web.components.widgets import buttons, meter, percent, sentence, tag, toggle
from fracas.web.live.handlers import Attributes

MOST_LISTED = 12


def interval_note(forecast: Forecast, side: str) -> h.Element:
    """Render how far off a chance may be, by its 95% interval, and how many fights it is from."""
    doubt, draws = give_or_take(forecast.chance(side).reach), forecast.draw_share
    drawn = f"; {percent(draws)} were draws" if draws >= NOTABLE_DRAWS else ""
    return h.p(".hint")[f"{sentence(doubt)}, from {plural(forecast.fights, 'fight')}{drawn}"]


def headline(chance: str, party: str, play: str | None) -> h.Element:
    """Render the party's chance in large type, and the play that it assumes."""
    assumed = f", if played {PLAYS[play]}" if play else ""
    return h.p(".chance")[h.b[chance], f" chance that {party} win{assumed}"]


def difficulty(forecast: Forecast, party: str) -> h.Node:
    """Render how hard a fight is, with each play if the forecast has both, and any warnings."""
    warnings = [h.p(".hint")[sentence(one.message)] for one in forecast.warnings]
    if forecast.play:
        return h.p(title=OUR_MODEL)[forecast_ends(forecast)], warnings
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
        headline(rough_percent(forecast.sides[party].share), party, play),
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
