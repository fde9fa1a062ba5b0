"""Lengths of time between fights."""

from typing import ClassVar

from fracas.kit.camp.scene import Activity
from fracas.kit.camp.state import DAY, HOUR, span_in_words
from fracas.kit.names import plural
from fracas.kit.problems import UnreadableError
from fracas.kit.schema import Count

WEEK = 7 * DAY
NIGHT = 8 * HOUR


class Timed(Activity):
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
