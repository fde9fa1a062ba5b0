"""Builds a fight's timeline from its events: one lane of marks for each combatant.

A phrase in `narration.yaml` puts its event on a lane with `lane: {sign, means}`. With a `track`,
the mark lasts for the event's `amount`, or until the next event on that track. `ends` lists other
tracks that the event ends. With `falls`, the mark goes at the time in the event's `amount`. With
`last`, the event erases any marks after it.
"""

from collections.abc import Sequence
from dataclasses import replace

from fracas.engine.events import NOBODY, Event
from fracas.gamekit.game import Game
from fracas.gamekit.referee import Mark
from fracas.render.narration import phrase_for

# The one track whose marks can be lengthened: a redirected run may last longer than planned.
OPEN_ENDED = "feet"


def lanes(events: Sequence[Event], count: int, game: Game) -> list[list[Mark]]:
    """Return the marks on the lane of each of `count` combatants."""
    found: list[list[Mark]] = [[] for _ in range(count)]
    running: dict[tuple[int, str], int] = {}
    for event in events:
        style = phrase_for(event, game).get("lane")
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
