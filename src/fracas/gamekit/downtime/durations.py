"""Lengths of time between fights."""

from typing import Annotated, ClassVar

from fracas.common.english import plural
from fracas.common.errors import UnreadableError
from fracas.common.models import Count
from fracas.gamekit.commands.fields import Duration
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.downtime.state import DAY, HOUR, span_in_words

WEEK = 7 * DAY
NIGHT = 8 * HOUR


class Timed(DowntimeCommand):
    """A command that takes a length of time, which is the sum of its fields."""

    default_minutes: ClassVar[int] = 0  # if no time is given
    hours: Annotated[Count, Duration("hours")] | None = None
    minutes: Annotated[Count, Duration("minutes")] | None = None
    days: Annotated[Count, Duration("days")] | None = None
    weeks: Annotated[Count, Duration("weeks")] | None = None

    def span(self) -> int:
        """Return the length in minutes. Raise `UnreadableError` if it is 0."""
        parts = {1: self.minutes, HOUR: self.hours, DAY: self.days, WEEK: self.weeks}
        given = [unit * count for unit, count in parts.items() if count is not None]
        if not (minutes := sum(given) if given else self.default_minutes):
            raise UnreadableError(f"a {self.verb} needs some time, such as 2 hours")
        return minutes


def hours_in_words(minutes: int) -> str:
    return span_in_words(minutes) if minutes % HOUR else plural(minutes // HOUR, "hour")
