"""The commands that act on the history itself: answering, overruling, undo and redo."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

from fracas.campaign.commands.context import AS_ADVISED, roll_virtual_dice
from fracas.campaign.commands.real_dice import Faces, Total, numbers_given, read_dice
from fracas.campaign.history import History
from fracas.campaign.parsing.references import pick
from fracas.campaign.step import Asked, Given, Step
from fracas.campaign.views.visibility import Viewer
from fracas.common.english import plural, quote
from fracas.common.errors import ForbiddenError, IllegalError, UnreadableError
from fracas.common.models import Count, Flag, Instruction, Name, Number, between, one_of
from fracas.common.names import fold, match, name_hint
from fracas.gamekit.commands.fields import (
    AnyWords,
    Hint,
    Label,
    NamesOf,
    NoNumbers,
    Positional,
    Subject,
    Suggest,
)
from fracas.gamekit.pausing import Answer

RESULTS = {"hit": True, "miss": False, "success": True, "failure": False}
Purpose = Annotated[
    Name,
    NamesOf.ROLLING_EFFECTS,
    Suggest("attack", "damage", "parry", "initiative"),
    Positional(),
    AnyWords(),
    NoNumbers(),
    Label("The roll for"),
]


class HistoryCommand(Instruction):
    """A command that changes the history's steps, and is not stored as a step itself."""

    def apply(self, history: History, viewer: Viewer) -> str:
        """Run the command, and return a label that says what has been done."""
        raise NotImplementedError


class Undo(HistoryCommand):
    """Takes back what a person last did, with all that autopilots did after it."""

    verb = "undo"
    times: Annotated[Number, between(1, 10_000), Positional()] = 1

    def apply(self, history: History, viewer: Viewer) -> str:
        return "Undone: " + _repeat(history.undo, history.to_undo, self.times)


class Redo(HistoryCommand):
    """Brings back what was undone, until something else is done."""

    verb = "redo"
    times: Annotated[Number, between(1, 10_000), Positional()] = 1

    def apply(self, history: History, viewer: Viewer) -> str:
        return "Redone: " + _repeat(history.redo, history.to_redo, self.times)


def _repeat(move: Callable[[], str], next_step: Callable[[], object], times: int) -> str:
    """Undo or redo so many times, or as often as possible, and return the labels."""
    labels = [move()]
    while len(labels) < times and next_step():
        labels.append(move())
    return "; ".join(labels)


class GiveAnswer(HistoryCommand):
    """Answers a question with real dice, as `faces` or a `total`; or an `option`, perhaps `always`.

    The option `auto` rolls virtual dice, or does as the tactic advises.
    """

    verb, for_players = "answer", True
    faces: Annotated[Faces, Positional()] = []
    option: Annotated[Name, NamesOf.OPTIONS, Positional()] | None = None
    always: Flag = False
    total: Total | None = None

    def apply(self, history: History, viewer: Viewer) -> str:
        label = self.give(history, viewer)
        history.play_on()
        return label

    def give(self, history: History, viewer: Viewer) -> str:
        """Record the answer, without letting the clock go on, and return its label."""
        asked = history.head.question
        if asked is None or not viewer.plays(asked.hero):
            error = IllegalError if asked is None else ForbiddenError
            raise error("nothing is waiting for an answer from you")
        answer = self._choice(asked) if asked.dice is None else self._roll(history, asked)
        label = (
            f"{asked.name} answers {asked.options[answer.values[0]]} to {asked.purpose}"
            if asked.dice is None
            else f"{asked.name} rolls {answer.in_words()} for {asked.purpose}"
        )
        history.answer(Given(answer=answer, asked=asked, always=self.always), label)
        return label

    def _choice(self, asked: Asked) -> Answer:
        if self.option is None or numbers_given(self.faces, self.total):
            raise UnreadableError(
                f"the answer to {asked.purpose} is one of: {', '.join(asked.options)}"
            )
        option = pick("answer", self.option, [*asked.options, AS_ADVISED])
        index = asked.advice if option == AS_ADVISED else asked.options.index(option)
        return Answer(asked.who, asked.purpose, (index,))

    def _roll(self, history: History, asked: Asked) -> Answer:
        question, head = asked.question(), history.head
        numbers = numbers_given(self.faces, self.total)
        virtual = bool(self.option and match(self.option, [AS_ADVISED]))
        if self.always or bool(self.option) != virtual or bool(numbers) == virtual:
            what = "total" if asked.takes_total else "faces"
            raise UnreadableError(
                f"give the {what} of {question.pool}, or {AS_ADVISED} for virtual dice"
            )
        if self.option:
            rolls = sum(one.asked.dice is not None for one in head.answers)
            return roll_virtual_dice(history.store.world(head.base), rolls, question)
        return read_dice(numbers, question)


@dataclass(frozen=True)
class Roll:
    """A roll that can be overruled. Rolls are numbered from 1, in the order that they were made."""

    number: int
    step: Step
    at: int  # among the step's answers

    @property
    def given(self) -> Given:
        return self.step.answers[self.at]

    @property
    def name(self) -> str:
        return f"{self.given.asked.name}'s {self.given.asked.purpose}"

    @property
    def is_attack(self) -> bool:
        return self.given.verdict is not None and "attack" in fold(self.given.asked.purpose)

    def in_words(self) -> str:
        """Describe the roll, as in `Rat's attack, d10 7: hit`."""
        given = self.given
        faces = " ".join(map(str, given.answer.values))
        results = ("miss", "hit") if self.is_attack else ("failure", "success")
        result = "" if given.verdict is None else f": {results[given.verdict]}"
        return f"{self.name}, {given.asked.question().pool} {faces}{result}"


def recent_rolls(history: History) -> list[Roll]:
    """List the rolls of a person's last command and all since, latest first."""
    places = [
        (step, at)
        for step in reversed(list(history.recent()))
        for at, one in enumerate(step.answers)
        if one.asked.dice
    ]
    return [Roll(number, *place) for number, place in enumerate(places, 1)][::-1]


class Overrule(HistoryCommand):
    """Changes the `result`, the `faces` or the `total` of a roll since a person's last command.

    It takes that command's own last roll, or else the very last; or the last by `who`, or for that
    `purpose`. With `earlier`, it goes back so many more. Or `roll` is its number, from the first.
    """

    verb = "overrule"
    who: Annotated[Subject[Name], NamesOf.PARTICIPANTS_OR_GM] | None = None
    result: Annotated[str, one_of("result", *RESULTS), Suggest(*RESULTS), Positional()] | None = (
        None
    )
    purpose: Purpose | None = None
    faces: Faces = []
    total: Total | None = None
    earlier: Annotated[Count, Label("Rolls back"), Hint("0 is the last")] = 0
    roll: Count | None = None

    @property
    def numbers(self) -> list[int]:
        return numbers_given(self.faces, self.total)

    def apply(self, history: History, viewer: Viewer) -> str:
        if bool(self.numbers) == bool(self.result):
            raise UnreadableError(
                "overrule with hit, miss, success or failure; or with dice, as in: faces 6"
            )
        rolls = recent_rolls(history)
        chosen = self._described(rolls) if self.roll is None else self._numbered(rolls)
        answer = self._answer(chosen.given)
        label = f"overrule {chosen.name}: {self.result or answer.in_words()}"
        lost = history.overrule(chosen.step, chosen.at, answer, label)
        taken_back = "".join(f'. "{one}" can no longer happen, and is taken back' for one in lost)
        return label + taken_back + self._passed_over(chosen, rolls)

    def _numbered(self, rolls: list[Roll]) -> Roll:
        if self.who or self.purpose or self.earlier:
            raise UnreadableError("give the roll's number, or else describe it, but not both")
        if (chosen := next((one for one in rolls if one.number == self.roll), None)) is None:
            raise IllegalError(
                f"there is no roll {self.roll}; since the last command, "
                f"{plural(len(rolls), 'roll')} can be overruled"
            )
        if self.result and chosen.given.verdict is None:
            raise IllegalError(f"{chosen.name} neither succeeds nor fails; give its faces instead")
        if not self._changes(chosen):
            raise IllegalError(f"{chosen.name} is a {self.result} already")
        return chosen

    def _described(self, rolls: list[Roll]) -> Roll:
        asked = [one.given.asked for one in rolls]
        who = self.who and pick("roller", self.who, {one.name for one in asked})
        if asked and not any(fold(self.purpose or "") in fold(one.purpose) for one in asked):
            known = dict.fromkeys(it for one in asked for it in (one.name, one.purpose))
            raise IllegalError(
                f"no roll since the last command is by or for {quote(self.purpose or '')}"
                + name_hint(self.purpose or "", known)
            )
        rolls = [one for one in rolls if who in (None, one.given.asked.name) and self._fits(one)]
        own = [one for one in rolls if not one.step.automatic]
        likely = [found[self.earlier] for found in (own, rolls) if len(found) > self.earlier]
        if not likely:
            raise IllegalError(
                "no roll since the last command fits that; undo back to the one you mean"
            )
        if (chosen := next(filter(self._changes, likely), None)) is None:
            raise IllegalError(
                f"{likely[-1].name} is a {self.result} already; "
                'name who rolled the one you mean, or add "earlier 1"'
            )
        return chosen

    def _passed_over(self, chosen: Roll, rolls: list[Roll]) -> str:
        """Return a hint on how to reach a later roll that the same words could mean, or ""."""
        if self.roll is not None or self.who or self.earlier:
            return ""
        later = [one for one in rolls if one.number > chosen.number and self._fits(one)]
        if (other := next(filter(self._changes, later), None)) is None:
            return ""
        said = self.result or f"faces {' '.join(map(str, self.numbers))}"
        return f". If you meant {other.name}, undo, and say: overrule roll {other.number} {said}"

    def _fits(self, roll: Roll) -> bool:
        one = roll.given
        wanted = self.purpose or ("attack" if self.result in ("hit", "miss") else "")
        return fold(wanted) in fold(one.asked.purpose) and not (self.result and one.verdict is None)

    def _changes(self, roll: Roll) -> bool:
        return self.result is None or roll.given.verdict != RESULTS[self.result]

    def _answer(self, one: Given) -> Answer:
        if self.result:
            return replace(one.answer, ruled=RESULTS[self.result])
        answer = read_dice(self.numbers, one.asked.question())
        return replace(answer, typed=one.answer.typed, by_gm=True)


HISTORY_COMMANDS: dict[str, type[HistoryCommand]] = {
    kind.verb: kind for kind in (GiveAnswer, Undo, Redo, Overrule)
}
