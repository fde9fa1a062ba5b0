"""The stored record of one command: its answers, any open question, and its log lines."""

import hashlib
from typing import Any, Literal

from fracas.campaign.state import StoredModel
from fracas.engine.answers import Pool
from fracas.gamekit.pausing import Answer, Question

Scope = Literal["table", "fight", "camp"]


class Asked(StoredModel):
    """A roll or a choice that a command asked for, with all that is needed to prompt for it."""

    who: int
    name: str
    seat: str
    hero: str | None  # whose player may answer it; without one, players are not told whom it is for
    purpose: str
    dice: tuple[int, int, int, int] | None = None
    options: tuple[str, ...] = ()
    advice: int = 0
    takes_total: bool = False

    def question(self) -> Question:
        pool = None if self.dice is None else Pool(*self.dice)
        return Question(self.who, self.purpose, pool, self.options, self.advice, self.takes_total)


class Given(StoredModel):
    """An answer and its question. `verdict` is whether a roll that decided something succeeded."""

    answer: Answer
    asked: Asked
    verdict: bool | None = None
    always: bool = False  # it becomes the standing answer


class Step(StoredModel):
    """One command in a campaign's history.

    With a `question`, the command is paused, and the step's world is only a preview. `base` is the
    step whose world it ran on. Any between the two are left out of the log, but undo reaches them.
    """

    number: int
    base: int
    automatic: bool = False  # the clock or an autopilot, which undo takes back with what led to it
    time: int | None = None  # when it last ran, in Unix time; older files do not say
    by: str = ""
    label: str = ""
    scope: Scope = "table"
    command: dict[str, Any] = {}
    answers: list[Given] = []
    question: Asked | None = None
    # The GM's log and the players', and how many lines each had before this step.
    lines: tuple[list[dict[str, Any]], list[dict[str, Any]]] = ([], [])
    before: tuple[int, int] = (0, 0)
    digests: tuple[str, str] = ("", "")  # of each log before this step

    def digest(self, audience: int, length: int) -> str:
        """Hash the first `length` lines of one audience's log. They must end within this step."""
        digest = self.digests[audience]
        for line in self.lines[audience][: length - self.before[audience]]:
            digest = hashlib.sha256(f"{digest} {line['text']}".encode()).hexdigest()[:12]
        return digest

    def following(self, base: "Step") -> "Step":
        """Return a copy whose log lines come after those of `base`."""
        after = base.after()
        step: Step = self.but(
            before=after, digests=(base.digest(0, after[0]), base.digest(1, after[1]))
        )
        return step

    def after(self) -> tuple[int, int]:
        """Return the length of each log after this step."""
        return self.before[0] + len(self.lines[0]), self.before[1] + len(self.lines[1])
