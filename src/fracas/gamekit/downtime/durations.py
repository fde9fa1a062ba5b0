"""Lengths of time between fights."""

from typing import ClassVar

from fracas.common.english import plural
from fracas.common.errors import UnreadableError
from fracas.common.models import Count
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.downtime.state import DAY, HOUR, span_in_words

WEEK = 7 * DAY
NIGHT = 8 * HOUR


class Timed(DowntimeCommand):
    """An activity that lasts as long as its fields add up to."""

    usual: ClassVar[int] = 0  # minutes, if no time is given
    hours: Count | None = None
    minutes: Count | None = None
    days: Count | None = None
    weeks: Count | None = None

    def span(self) -> int:
        """Give the length in minutes. No time at all is refused."""
        parts = {1: self.minutes, HOUR: self.hours, DAY: self.days, WEEK: self.weeks}
        given = [unit * count for unit, count in parts.items() if count is not None]
        if not (minutes := sum(given) if given else self.usual):
            raise UnreadableError(f"a {self.verb} needs some time, such as 2 hours")
        return minutes


def hours_in_words(minutes: int) -> str:
    return span_in_words(minutes) if minutes % HOUR else plural(minutes // HOUR, "hour")
