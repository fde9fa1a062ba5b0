"""Runs a command that may have to stop and ask for a roll or a choice.

The command runs on a copy of the fight. At a question with no answer it is abandoned, and the copy
serves as a preview. Once the answer comes, it runs again from the start.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

from fracas.common.dice_notation.amounts import EachFace
from fracas.common.errors import IllegalError
from fracas.engine.answers import ALL, Answers, Choice, Pool
from fracas.engine.events import Event
from fracas.engine.fight import Fight
from fracas.engine.modifiers import Sum
from fracas.gamekit.game import Command, Game
from fracas.gamekit.rulebook.tables import Rulebook


@dataclass(frozen=True)
class Question:
    """Something that a rule asks: a roll if it has a `pool`, or else a choice of `options`."""

    who: int  # NOBODY for the GM
    purpose: str
    pool: Pool | None = None
    options: tuple[str, ...] = ()
    advice: int = 0
    takes_total: bool = False  # the dice are only added up, so their total will do for their faces

    def is_for(self, who: int, purpose: str) -> bool:
        """Return whether this is the question that was stored with this roller and purpose.

        Older files call a defender's `SKILL against DEED` just `DEED`.
        """
        return who == self.who and purpose in (self.purpose, self.purpose.partition(" against ")[2])

    def fits(self, answer: "Answer") -> bool:
        """Return whether an answer is to this question, and has values that are possible."""
        values, pool = answer.values, self.pool
        if not self.is_for(answer.who, answer.purpose):
            return False
        if pool is None:
            return len(values) == 1 and 0 <= values[0] < len(self.options)
        if answer.total_of:
            return self.takes_total and answer.total_of == str(pool)
        return len(values) == pool.count and all(pool.least <= it <= pool.sides for it in values)


@dataclass(frozen=True)
class Answer:
    """An answer to a question. It names the question, so it cannot be taken for another's."""

    who: int
    purpose: str
    values: tuple[int, ...]  # the faces, their total, or the index of the option
    typed: bool = False  # rolled on real dice
    by_gm: bool = False  # the GM has replaced the faces that were rolled with these
    ruled: bool | None = None  # the GM's ruling on whether the roll succeeds
    total_of: str = ""  # the dice, such as `3d6`, if only their total was given

    def in_words(self) -> str:
        """Describe a roll's dice, as in `4, 5` or `a total of 9`."""
        return "a total of " * bool(self.total_of) + ", ".join(map(str, self.values))


@dataclass(frozen=True)
class Attempt:
    """The result of running a command, to its end or as far as an unanswered `question`."""

    fight: Fight  # replaces the old fight only if there is no `question`
    events: list[Event]
    answers: list[Answer]
    question: Question | None


Answerer = Callable[[Question], Answer | None]


def automatic(dice: Answers) -> Callable[[Question], Answer]:
    """Make an answerer that rolls these dice, and chooses as tactics advise."""

    def answer(question: Question) -> Answer:
        if question.pool is None:
            return Answer(question.who, question.purpose, (question.advice,))
        faces: list[int] = []
        dice.roll(question.who, question.purpose, question.pool, faces)
        return Answer(question.who, question.purpose, tuple(faces))

    return answer


def attempt(
    game: Game,
    book: Rulebook,
    fight: Fight,
    command: Command,
    answers: Sequence[Answer] = (),
    answerer: Answerer = lambda _: None,
) -> Attempt:
    """Run `command` on a copy of the fight, with the answers so far.

    New questions go to `answerer`. If it returns None, the command pauses there.
    """
    copy = fight.copy()
    events: list[Event] = []
    copy.log = events
    copy.answers = replay = Replay(answers, answerer)
    try:
        command.apply(copy, game, book)
    except PausedError as pause:
        return Attempt(copy, events, replay.given, pause.question)
    return Attempt(copy, events, replay.given, None)


class PausedError(Exception):
    """Raised to abandon a command at a question that has no answer yet."""

    def __init__(self, question: Question) -> None:
        self.question = question


class MisfitError(IllegalError):
    """Raised when an earlier answer does not fit the question that the rules now ask."""


class Replay(Answers):
    """Gives the answers so far, then asks the `answerer`, and records every question."""

    def __init__(self, given: Sequence[Answer], answerer: Answerer) -> None:
        self.given = list(given)
        self.answerer = answerer
        self.questions: list[Question] = []
        self.verdicts: dict[int, bool] = {}  # by the number of the answer that decided it
        self._faces: dict[int, list[int]] = {}

    def roll(self, who: int, purpose: str, pool: Pool, faces: list[int] | None) -> int:
        added_up = pool.count > 1 and pool.keep == ALL and pool.least == 1
        takes_total = added_up and not isinstance(faces, EachFace)
        answer = self.next_answer(Question(who, purpose, pool, takes_total=takes_total))
        if faces is not None:
            faces.extend(() if answer.total_of else answer.values)
            self._faces[len(self.questions) - 1] = faces
        return reduce(pool.with_face, answer.values, 0)

    def choose(self, who: int, choice: Choice, advice: int) -> int:
        question = Question(who, choice.name, None, tuple(choice.options), advice)
        return self.next_answer(question).values[0]

    def verdict(self, success: bool) -> bool:
        # One roll can be judged twice, as when a shot spreads. A ruling is on the first.
        last = len(self.questions) - 1
        if last < 0 or last in self.verdicts:
            return success
        ruled = self.given[last].ruled
        self.verdicts[last] = success if ruled is None else ruled
        return self.verdicts[last]

    def answer_behind(self, total: Sum | None) -> int | None:
        """Return the index of the answer whose dice are in this sum."""
        faces = total.working.faces if total and total.working else None
        return next((at for at, known in self._faces.items() if known is faces), None)

    def next_answer(self, question: Question) -> Answer:
        """Return the answer to a question, or raise `PausedError` or `MisfitError`."""
        if len(self.questions) == len(self.given):
            if (fresh := self.answerer(question)) is None:
                raise PausedError(question)
            self.given.append(fresh)
        answer = self.given[len(self.questions)]
        if not question.fits(answer):
            raise MisfitError(
                f"the answer {list(answer.values)} about {answer.purpose} does not fit "
                f"the question of {question.pool or ', '.join(question.options)} "
                f"for {question.purpose}"
            )
        self.questions.append(question)
        return answer
