"""Commands about the story itself: answering, overruling, undo and redo."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from fracas.dice.rolling import read_face
from fracas.engine.questions import Pool
from fracas.kit.names import fold, match, plural
from fracas.kit.pausing import Answer
from fracas.kit.problems import ForbiddenError, IllegalError, UnreadableError
from fracas.kit.schema import Count, Flag, Instruction, Listed, Name, Number, between, one_of
from fracas.kit.values import MOST_DICE
from fracas.table.history import History
from fracas.table.naming import pick
from fracas.table.secrecy import Viewer
from fracas.table.stage import AS_ADVISED, virtual
from fracas.table.steps import Asked, Given

Faces = Annotated[list[Count], Listed, Field(max_length=MOST_DICE)]
RESULTS = {"hit": True, "miss": False, "success": True, "failure": False}


class Control(Instruction):
    def apply(self, history: History, viewer: Viewer) -> str:
        """Says what has been done."""
        raise NotImplementedError


class Undo(Control):
    """Takes back what a person last did, with all that autopilots did after it."""

    verb = "undo"
    times: Annotated[Number, between(1, 10_000)] = 1

    def apply(self, history: History, viewer: Viewer) -> str:
        return "Undone: " + _repeat(history.undo, history.to_undo, self.times)


class Redo(Control):
    """Brings back what was undone, until something else is done."""

    verb = "redo"
    times: Annotated[Number, between(1, 10_000)] = 1

    def apply(self, history: History, viewer: Viewer) -> str:
        return "Redone: " + _repeat(history.redo, history.to_redo, self.times)


def _repeat(move: Callable[[], str], next_step: Callable[[], object], times: int) -> str:
    """As far as it can go."""
    labels = [move()]
    while len(labels) < times and next_step():
        labels.append(move())
    return "; ".join(labels)


def read_faces(typed: list[int], pool: Pool) -> tuple[int, ...]:
    if len(typed) != pool.count:
        raise UnreadableError(f"{pool} takes {plural(pool.count, 'face')}, not {len(typed)}")
    faces = tuple(read_face(face, pool.sides) for face in typed)
    if min(faces) < pool.least:
        raise UnreadableError(
            f"roll the {min(faces)} again: this die stands only from {pool.least} up"
        )
    return faces


class GiveAnswer(Control):
    """The `faces` of real dice, or an `option`, perhaps `always`.

    The option `auto` rolls virtual dice, or does as the tactic advises.
    """

    verb, for_players = "answer", True
    faces: Faces = []
    option: Name | None = None
    always: Flag = False

    def apply(self, history: History, viewer: Viewer) -> str:
        label = self.give(history, viewer)
        history.go_on()
        return label

    def give(self, history: History, viewer: Viewer) -> str:
        asked = history.head.question
        if asked is None or not viewer.plays(asked.hero):
            error = IllegalError if asked is None else ForbiddenError
            raise error("nothing is waiting for an answer from you")
        answer = self._choice(asked) if asked.dice is None else self._roll(history, asked)
        said = (
            asked.options[answer.values[0]]
            if asked.dice is None
            else " ".join(map(str, answer.values))
        )
        label = f"{asked.name}: {asked.purpose} {said}"
        history.answer(Given(answer=answer, asked=asked, always=self.always), label)
        return label

    def _choice(self, asked: Asked) -> Answer:
        if self.option is None or self.faces:
            raise UnreadableError(
                f"the answer to {asked.purpose} is one of: {', '.join(asked.options)}"
            )
        option = pick("answer", self.option, [*asked.options, AS_ADVISED])
        index = asked.advice if option == AS_ADVISED else asked.options.index(option)
        return Answer(asked.who, asked.purpose, (index,))

    def _roll(self, history: History, asked: Asked) -> Answer:
        question, head = asked.question(), history.head
        assert question.pool is not None
        if self.always or (self.option and (self.faces or not match(self.option, [AS_ADVISED]))):
            raise UnreadableError(
                f"give the faces of {question.pool}, or {AS_ADVISED} for virtual dice"
            )
        if self.option:
            rolls = sum(one.asked.dice is not None for one in head.answers)
            return virtual(history.store.world(head.base), rolls, question)
        return Answer(asked.who, asked.purpose, read_faces(self.faces, question.pool), typed=True)


class Overrule(Control):
    """Changes the `result` or the `faces` of a roll since a person's last command.

    It takes that command's own last roll, or else the very last; or the last by `who`, or for that
    `purpose`. With `earlier`, it goes back so many more.
    """

    verb = "overrule"
    who: Name | None = None
    result: Annotated[str, one_of("result", *RESULTS)] | None = None
    purpose: Name | None = None
    faces: Faces = []
    earlier: Count = 0

    def apply(self, history: History, viewer: Viewer) -> str:
        if bool(self.faces) == bool(self.result):
            raise UnreadableError(
                "overrule with hit, miss, success or failure; or with dice, as in: faces 6"
            )
        rolls = [
            (step, at, one)
            for step in history.recent()
            for at, one in reversed(list(enumerate(step.answers)))
            if one.asked.dice
        ]
        who = self.who and pick("roller", self.who, {one.asked.name for *_, one in rolls})
        rolls = [
            roll for roll in rolls if who in (None, roll[2].asked.name) and self._fits(roll[2])
        ]
        own = [roll for roll in rolls if not roll[0].automatic]
        chosen = [found[self.earlier] for found in (own, rolls) if len(found) > self.earlier]
        if not chosen:
            raise IllegalError(
                "no roll since the last command fits that; undo back to the one you mean"
            )
        for step, at, one in chosen:
            if self.result is None or one.verdict != RESULTS[self.result]:
                said = self.result or " ".join(map(str, self.faces))
                label = f"overrule {one.asked.name}'s {one.asked.purpose}: {said}"
                history.overrule(step, at, self._answer(one), label)
                history.go_on()
                return label
        raise IllegalError(
            f"{one.asked.name}'s {one.asked.purpose} is a {self.result} already; "
            'name who rolled the one you mean, or add "earlier 1"'
        )

    def _fits(self, one: Given) -> bool:
        wanted = self.purpose or ("attack" if self.result in ("hit", "miss") else "")
        return fold(wanted) in fold(one.asked.purpose) and not (self.result and one.verdict is None)

    def _answer(self, one: Given) -> Answer:
        if self.result:
            return replace(one.answer, ruled=RESULTS[self.result])
        pool = one.asked.question().pool
        assert pool is not None
        return replace(one.answer, values=read_faces(self.faces, pool), ruled=None, by_gm=True)


CONTROLS: dict[str, type[Control]] = {
    kind.verb: kind for kind in (GiveAnswer, Undo, Redo, Overrule)
}
