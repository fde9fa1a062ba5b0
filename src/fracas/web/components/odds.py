"""A forecast's figures."""

import htpy as h

from fracas.common.english import plural
from fracas.lab.difficulty import difficulty_word
from fracas.lab.forecast import Forecast
from fracas.render.reports.summaries import NOTABLE_DRAWS, mean_rounds
from fracas.web.components.widgets import meter, percent, tag

MOST_LISTED = 12


def interval_note(forecast: Forecast, side: str) -> h.Element:
    """Render a chance's confidence interval, and how many fights it comes from."""
    chance = forecast.sides[side]
    draws = forecast.draw_share
    drawn = f"; {percent(draws)} were draws" if draws >= NOTABLE_DRAWS else ""
    return h.p(".hint")[
        f"{percent(chance.low)} to {percent(chance.high)}, from "
        f"{plural(forecast.fights, 'fight')} played by tactics{drawn}"
    ]


def forecast_figures(forecast: Forecast, party: str) -> h.Node:
    """Render each side's chance, the chance that each hero falls, and the mean length."""
    shares = {f"{name} win": one.share for name, one in forecast.sides.items() if name != party}
    shares |= {"Nobody wins": forecast.draw_share} if forecast.draws else {}
    falls = {name: one.down for name, one in forecast.combatants.items() if one.side == party}
    shares |= {f"{name} falls": share for name, share in list(falls.items())[:MOST_LISTED]}
    return (
        h.p(".chance")[
            h.b[percent(forecast.sides[party].share, sampled=True)], f" that {party} win"
        ],
        h.p[tag(difficulty_word(forecast.sides[party].share, forecast.draw_share))],
        interval_note(forecast, party),
        h.ul(".glance")[
            [
                h.li[h.span[name], h.span(".health")[meter(share, "low"), h.span[percent(share)]]]
                for name, share in shares.items()
            ],
            h.li[h.span["Rounds, on average"], f"{mean_rounds(forecast):.1f}"],
        ],
    )
