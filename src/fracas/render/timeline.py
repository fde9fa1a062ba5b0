"""A fight as lanes of marks, one lane for each combatant.

A phrase puts its event on a lane with `lane: {sign, means}`. With a `track`, the event lasts its
`amount`, or until the next one on that track. An event can also `end` tracks, and with `falls` it
is marked at the time in its `amount`. One that is `last` wipes what was marked ahead.
"""

from collections.abc import Sequence
from dataclasses import replace

from fracas.engine.events import NOBODY, Event
from fracas.gamekit.game import Game
from fracas.gamekit.referee import Mark
from fracas.render.narration import style_of

# A run that is aimed again can last longer than was first thought.
OPEN_ENDED = "feet"


def lanes(events: Sequence[Event], count: int, game: Game) -> list[list[Mark]]:
    found: list[list[Mark]] = [[] for _ in range(count)]
    running: dict[tuple[int, str], int] = {}
    for event in events:
        style = style_of(event, game).get("lane")
        if style is None or event.who == NOBODY:
            continue
        lane, track = found[event.who], style.get("track", "")
        for ended in [track, *style.get("ends", [])]:
            if (at := running.pop((event.who, ended), None)) is not None:
                end = event.time if ended == OPEN_ENDED else min(lane[at].end, event.time)
                lane[at] = replace(lane[at], end=end)
        if "last" in style:
            lane[:] = [mark for mark in lane if mark.start <= event.time]
        if "sign" in style:
            start = event.amount if "falls" in style else event.time
            if track:
                running[event.who, track] = len(lane)
            end = start + event.amount if track else start
            lane.append(Mark(style["sign"], style["means"], start, end, track))
    return found
