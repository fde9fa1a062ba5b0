"""The recap of an evening: its fights, their turning points, and the loot and awards.

Every word comes from one viewer's log. A step that left no line in it counts for nothing, not even
in telling one evening from the next.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain
from typing import Any

from fracas.campaign.commands.exploring import PARTY_EXPLORES
from fracas.campaign.commands.fights import Abandon, Finish, Start
from fracas.campaign.views.log_feed import LogFeed
from fracas.campaign.views.models import Recap, RecapSection
from fracas.common.english import plural
from fracas.engine.events import HARM
from fracas.gamekit.commands.common import Rename
from fracas.gamekit.downtime.commands import Award, Find, Loot
from fracas.gamekit.game import Game

BREAK_SECONDS = 6 * 60 * 60  # so long with nothing in the log ends an evening
FALLS_AT_EACH_END = 5  # of a long list, only these and the heroes' are told
UNDATED = "Earlier play"
ADVANCEMENT = "Advancement"
Line = dict[str, Any]


@dataclass(frozen=True)
class _Entry:
    """The viewer's lines of one step. `topic` is a fight's start, play or end, or a heading."""

    time: int | None
    topic: str | None
    lines: list[Line]
    heroes: set[str]  # those in its fight, as they were called then


def recap(feed: LogFeed, earlier: int, game: Game | None) -> Recap:
    """Make the recap of the latest evening that has something to tell, or of an `earlier` one."""
    entries = _entries(feed, game.camp.improve_verb if game else "")
    evening: list[_Entry] = []  # the latest first
    for entry in entries:
        if evening and _is_break(entry.time, evening[-1].time):
            if any(one.topic for one in evening) and (earlier := earlier - 1) < 0:
                has_earlier = any(one.topic for one in chain([entry], entries))
                return _told(evening[::-1], game, has_earlier)
            evening = []
        evening.append(entry)
    if earlier <= 0 and any(one.topic for one in evening):
        return _told(evening[::-1], game, has_earlier=False)
    return Recap(title="Nothing to tell", sections=[], has_earlier=False)


def _entries(feed: LogFeed, improve_verb: str) -> Iterator[_Entry]:
    """Yield the steps that have lines for the viewer, the latest first."""
    topics = {
        "table": {Start.verb: "start", Finish.verb: "end", Abandon.verb: "end"},
        "camp": {
            Loot.verb: "Loot",
            Find.verb: "Loot",
            Award.verb: "Awards",
            improve_verb: ADVANCEMENT,
        },
    }
    heroes = feed.heroes_fighting(feed.head.number)
    for step in feed.steps_backwards():
        verb = step.command.get("do", "")
        if lines := step.lines[feed.audience]:
            topic = "play" if step.scope == "fight" else topics[step.scope].get(verb)
            yield _Entry(step.time, topic, lines, heroes)
        if verb in (Finish.verb, Abandon.verb, Rename.verb):
            heroes = feed.heroes_fighting(step.base)


def _is_break(before: int | None, after: int | None) -> bool:
    if before is None or after is None:
        return before != after
    return after - before >= BREAK_SECONDS


def _told(evening: list[_Entry], game: Game | None, has_earlier: bool) -> Recap:
    fights: list[_Fight] = []
    gains = defaultdict[str, dict[str, list[str]]](dict)  # by heading and hero
    for entry in evening:
        under_way = bool(fights) and not fights[-1].ending
        if entry.topic == "start":
            name = next((it["text"] for it in entry.lines if it["kind"] == "heading"), "A fight")
            fights.append(_Fight(name))
        elif entry.topic in ("play", "end") and not under_way:
            fights.append(_Fight("The fight goes on"))
        if entry.topic == "end":
            fights[-1].ending = [line["text"] for line in entry.lines]
        elif entry.topic == "play" or (under_way and not entry.topic):
            fights[-1].lines += entry.lines
            fights[-1].heroes |= entry.heroes
        elif entry.topic:
            for line in entry.lines:
                if line["kind"] in ("gains", "receives") and line.get("thing"):
                    gains[entry.topic].setdefault(line["who"], []).append(line["thing"])
    tick = game.tick if game and game.ticks else ""  # in a game that has no rounds in its log
    phrases = game.phrases.items() if game else ()
    memorable = {kind for kind, it in phrases if isinstance(it, dict) and it.get("recap") == "yes"}
    told = [one.told(tick, memorable) for one in fights]
    timed = (lines for lines in told if any(it.startswith(tick.capitalize()) for it in lines))
    if game and tick and (first := next(timed, None)):
        first.insert(0, f"Times are in {game.ticks}.")
    sections = [
        RecapSection(title=one.name, lines=it) for one, it in zip(fights, told, strict=True)
    ]
    sections += [
        RecapSection(title=title, lines=[f"{who}: {'; '.join(it)}." for who, it in found.items()])
        for title, found in gains.items()
    ]
    return Recap(title=_date(evening[0].time), sections=sections, has_earlier=has_earlier)


def _date(time: int | None) -> str:
    if time is None:
        return UNDATED
    day = datetime.fromtimestamp(time)
    return f"{day:%A} {day.day} {day:%B %Y}"


@dataclass
class _Fight:
    """As much of a fight as fell within one evening."""

    name: str
    lines: list[Line] = field(default_factory=list)
    ending: list[str] = field(default_factory=list)
    heroes: set[str] = field(default_factory=set)

    def told(self, tick: str, memorable: set[str]) -> list[str]:
        """List the turning points in order, how it ended, and who did most.

        Every line of a `memorable` kind is a turning point.
        """
        heroes = self.heroes
        blows = [at for at, line in enumerate(self.lines) if _damage(line)]
        hardest = max(blows, key=lambda at: _damage(self.lines[at]), default=None)
        causes = _causes(self.lines)
        falls = [at for at, line in enumerate(self.lines) if line["tone"] == "down"]
        ends = {*falls[:FALLS_AT_EACH_END], *falls[-FALLS_AT_EACH_END:]}
        victories = [
            at for at in falls if causes.get(at) in heroes and self.lines[at]["who"] not in heroes
        ]
        ended = bool(falls) and any(it["kind"] == "heading" for it in self.lines[falls[-1] :])
        last = falls[-1] if ended else None
        turning = self._turning_point(victories) if last in victories else None
        kept = {at for at in falls if at in (*ends, turning) or self.lines[at].get("who") in heroes}
        untold = sorted({*falls} - kept)
        told: list[str] = []
        when = ""
        for at, line in enumerate(self.lines):
            who, text, by = line.get("who"), line["text"].removesuffix("."), causes.get(at)
            if line.get("roll"):
                text = text.rpartition(": ")[0] or text
            if tick:
                when = f"{tick.capitalize()} {line['time']}: "
            if line["kind"] == "round":
                when = f"{text}: "
            elif line["depth"] == 0 and line["text"] != PARTY_EXPLORES:
                told.append(line["text"])  # the result
            elif line["kind"] in memorable:
                told.append(f"{when}{text}.")
            if at == hardest:
                dealt = f", from {line['whom']}" if line.get("whom") else ""
                told.append(
                    f"{when}{who} takes the hardest blow, of {_damage(line)} damage{dealt}."
                )
            if at in kept and by:
                deed = {turning: "turns the fight", last: "strikes the last blow"}.get(
                    at, "strikes"
                )
                told.append(f"{when}{by} {deed}, and {text}.")
            elif at in kept or (line["kind"] == "wakes" and who in heroes):
                told.append(f"{when}{text}, thanks to {by}." if by else f"{when}{text}.")
            if at in untold[:1]:
                told.append(f"The fight claims {plural(len(untold), 'other')}.")
        leaders = Counter(causes[at] for at in victories).most_common(2)
        if leaders and leaders[0][1] > max([1, *(count for _, count in leaders[1:])]):
            told.append("{} brings down {} foes, the most of anyone.".format(*leaders[0]))
        return told + (self.ending or ["To be continued."] * (not ended))

    def _turning_point(self, victories: list[int]) -> int | None:
        """Find the first foe to fall once the most heroes were down, if any ever was."""
        down: set[str] = set()
        most, worst = 0, len(self.lines)
        for at, line in enumerate(self.lines):
            if line.get("who") in self.heroes and line["tone"] == "down" and line["depth"] == 3:
                down.add(line["who"])
            elif line["kind"] == "wakes":
                down.discard(line["who"])
            if len(down) > most:
                most, worst = len(down), at
        return next((at for at in victories if at > worst), None)


def _causes(lines: list[Line]) -> dict[int, str]:
    """Return who else brought about each fall and each waking, by its place among the lines."""
    causes: dict[int, str] = {}
    by: dict[str | None, str | None] = {}  # who last hurt or helped each, in this action
    for at, line in enumerate(lines):
        who, whom = line.get("who"), line.get("whom")
        if line["kind"] == HARM:
            by[who] = whom
        elif line["depth"] < 3 and not line["kind"].startswith("test"):
            by = {whom: who}
        if (line["tone"] == "down" or line["kind"] == "wakes") and by.get(who) not in (None, who):
            causes[at] = str(by[who])
    return causes


def _damage(line: Line) -> int:
    """Return a blow's damage or, if the viewer was not told that, what was rolled for it."""
    if line["kind"] != HARM:
        return 0
    return int(line.get("amount", (line.get("roll") or {}).get("total", 0)))
