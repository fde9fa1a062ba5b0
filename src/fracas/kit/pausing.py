"""Running a command that may have to stop and ask.

The command runs on a copy of the fight. At a question with no answer it is abandoned, and the
copy serves as a preview. Once the answer comes, it runs again from the start.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

from fracas.engine.events import Event
from fracas.engine.fight import Fight
from fracas.engine.questions import Answers, Choice, Pool
from fracas.kit.game import Command, Game
from fracas.kit.problems import IllegalError
from fracas.kit.tables import Rulebook


@dataclass(frozen=True)
class Question:
    """A roll if it has a `pool`, and otherwise a choice among `options`."""

    who: int
    purpose: str
    pool: Pool | None = None
    options: tuple[str, ...] = ()
    advice: int = 0


@dataclass(frozen=True)
class Answer:
    """It names its question, so that it cannot be taken for the answer to another."""

    who: int
    purpose: str
    values: tuple[int, ...]  # the faces, or the index of the option


@dataclass(frozen=True)
class Attempt:
    fight: Fight  # replaces the old fight only if there is no `question`
    events: list[Event]
    answers: list[Answer]
    question: Question | None


Answerer = Callable[[Question], Answer | None]


def automatic(dice: Answers) -> Callable[[Question], Answer]:
    """Answers rolls with these dice, and choices as tactics advise."""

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
    """Runs `command` with the answers so far. New questions go to `answerer`, who may pass."""
    copy = fight.copy()
    events: list[Event] = []
    copy.log = events
    copy.answers = replay = _Replay(list(answers), answerer)
    try:
        command.apply(copy, game, book)
    except _PausedError as pause:
        return Attempt(copy, events, replay.given, pause.question)
    return Attempt(copy, events, replay.given, None)


class _PausedError(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class _Replay(Answers):
    def __init__(self, given: list[Answer], answerer: Answerer) -> None:
        self.given = given
        self.answerer = answerer
        self.used = 0

    def roll(self, who: int, purpose: str, pool: Pool, faces: list[int] | None) -> int:
        rolled = self._next(Question(who, purpose, pool))
        if len(rolled) != pool.count or not all(
            pool.least <= face <= pool.sides for face in rolled
        ):
            raise IllegalError(f"{list(rolled)} is not a roll of {pool}")
        if faces is not None:
            faces.extend(rolled)
        return reduce(pool.with_face, rolled, 0)

    def choose(self, who: int, choice: Choice, advice: int) -> int:
        taken = self._next(Question(who, choice.name, None, tuple(choice.options), advice))
        if len(taken) != 1 or not 0 <= taken[0] < len(choice.options):
            raise IllegalError(f"{list(taken)} is not one of the options for {choice.name}")
        return taken[0]

    def _next(self, question: Question) -> tuple[int, ...]:
        if self.used == len(self.given):
            if (fresh := self.answerer(question)) is None:
                raise _PausedError(question)
            self.given.append(fresh)
        answer = self.given[self.used]
        if (answer.who, answer.purpose) != (question.who, question.purpose):
            raise IllegalError(f"an answer about {answer.purpose} does not fit {question.purpose}")
        self.used += 1
        return answer.values
