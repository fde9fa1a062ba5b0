"""One run of one command: who answers its questions, and what it has to say."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from fracas.campaign.state import GM_SEAT, Seat, World
from fracas.campaign.step import Asked
from fracas.common.models import Instruction
from fracas.common.names import match
from fracas.common.seeds import seeded_dice
from fracas.engine.events import NOBODY, OVERRIDE, Event
from fracas.engine.fight import Fight
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.pausing import Answer, Answerer, Question, Replay, automatic

GM = "GM"
AS_ADVISED = "auto"
ASIDE = "aside"  # an event for the GM alone


@dataclass(frozen=True)
class Participant:
    """One whom a command's events and questions can speak of."""

    name: str
    seat: str
    hero: str | None = None
    hidden: bool = False  # from players


class CampaignCommand(Instruction):
    """A command to the table itself, which no game's rules know of."""

    resumes_clock: ClassVar[bool] = False  # the clock and autopilots may have to go on after it
    during_pause: ClassVar[bool] = False  # it can be given while a question waits

    def apply(self, context: "CommandContext") -> None:
        raise NotImplementedError


class _Recording(Replay):
    """Notes whose each question was when it was put, since a later deed may reveal a secret."""

    def __init__(
        self, context: "CommandContext", given: Sequence[Answer], answerer: Answerer
    ) -> None:
        super().__init__(given, answerer)
        self.context = context

    def next_answer(self, question: Question) -> tuple[int, ...]:
        self.context.questions.append(self.context.asked(question))
        return super().next_answer(question)


class CommandContext:
    """`spare` answers were given before a roll was overruled. They serve while they still fit."""

    def __init__(
        self,
        world: World,
        number: int,
        by: str,
        answers: Sequence[Answer] = (),
        spare: Sequence[Answer] = (),
    ) -> None:
        self.world, self.number, self.by = world, number, by
        self.replay = _Recording(self, answers, self._answer)
        self.spare = list(spare)
        self.overruled = (answers[-1].who, answers[-1].purpose) if spare else None
        self.events: list[Event] = []
        self.secret = False  # players learn nothing of it
        self.doer = NOBODY  # the combatant whose action it is
        self.began = world.fight.time if world.fight else 0
        self.questions: list[Asked] = []  # each that has been put, as it stood at the time
        self._fight: Fight | None = None
        self._scene: Downtime[Any] | None = None

    def change(self, **sections: Any) -> None:
        self.world = replace(self.world, **sections)

    def reseat(self, key: str, **changes: Any) -> None:
        settings = self.world.settings
        seat = (settings.seats.get(key) or Seat()).but(**changes)
        self.change(settings=settings.but(seats=settings.seats | {key: seat}))

    def fight(self) -> Fight:
        """The world's fight, copied so that it can be changed."""
        if self._fight is None:
            self._fight = self.world.under_way()[0].copy()
            self._fight.log, self._fight.answers = self.events, self.replay
            self.change(fight=self._fight)
        return self._fight

    @property
    def has_fight(self) -> bool:
        """Whether this command has taken its own copy of a fight that is still under way."""
        return self._fight is not None and self.world.fight is self._fight

    def downtime(self) -> Downtime[Any]:
        """The same for its camp."""
        if self._scene is None:
            self._scene = self.world.downtime(self.replay)
            self._scene.events = self.events
            self.change(camp=self._scene.camp)
        return self._scene

    def say(self, text: str, kind: str = "remark") -> None:
        time = self.world.fight.time if self.world.fight else 0
        self.events.append(Event(kind, time, NOBODY, NOBODY, text, 0, None, None, 0, 0, 0))

    def rule(self, text: str) -> None:
        self.say(text, OVERRIDE)

    def mark_first(self, who: int, text: str) -> None:
        """An override, ahead of all that the command has said."""
        self.rule(text)
        mark = self.events.pop()
        time = self.events[0].time if self.events else mark.time
        self.events.insert(0, replace(mark, who=who, time=time))

    def cast(self) -> list[Participant]:
        if self._fight is not None:
            return [self.member(one.id) for one in self._fight.combatants]
        guests = self._scene.guests if self._scene else []
        party = [
            Participant(name, self.world.hero_seat(name), name) for name in self.world.hero_names
        ]
        return party + [Participant(guest.name, GM_SEAT) for guest in guests]

    def member(self, id: int) -> Participant:
        if id == NOBODY:
            return Participant(GM, GM_SEAT)
        if self._fight is None:
            return self.cast()[id]
        one, fight_info = self._fight.combatants[id], self.world.under_way()[1]
        hidden = fight_info.hides(self._fight, one)
        return Participant(one.name, self.world.seat_key(one), fight_info.heroes.get(id), hidden)

    def is_unseen(self, events: int, time: int) -> bool:
        """Say whether what follows so many events, at this time, is a hidden creature's doing."""
        if self.doer == NOBODY or time != self.began or not self.member(self.doer).hidden:
            return False
        return not any(one.kind in ("turn", "round") for one in self.events[:events])

    def asked(self, question: Question) -> Asked:
        """Say whose question it is. The GM answers any that would give a secret away."""
        one, pool = self.member(question.who), question.pool
        secret = self.secret or self.is_unseen(
            len(self.events), self._fight.time if self._fight else 0
        )
        return Asked(
            who=question.who,
            name=one.name,
            seat=GM_SEAT if secret else one.seat,
            hero=None if secret else one.hero,
            purpose=question.purpose,
            dice=(pool.count, pool.sides, pool.keep, pool.least) if pool else None,
            options=question.options,
            advice=question.advice,
        )

    def _spare_for(self, question: Question) -> Answer | None:
        """The next, if it fits. A roll like the overruled one skips what no longer came of that."""
        alike = (question.who, question.purpose) == self.overruled
        for at, answer in enumerate(self.spare if alike else self.spare[:1]):
            if question.fits(answer):
                del self.spare[: at + 1]
                return answer
        return None

    def _answer(self, question: Question) -> Answer | None:
        if spare := self._spare_for(question):
            return spare
        seat = self.world.seat(self.asked(question).seat)
        if question.pool is not None:
            rolls = sum(one.pool is not None for one in self.replay.questions)
            return None if seat.real_dice else virtual(self.world, rolls, question)
        standing = AS_ADVISED if seat.autopilot else seat.standing.get(question.purpose, "")
        if standing == AS_ADVISED:
            return Answer(question.who, question.purpose, (question.advice,))
        if option := match(standing, question.options):
            return Answer(question.who, question.purpose, (question.options.index(option),))
        return None


def virtual(world: World, roll: int, question: Question) -> Answer:
    """Each roll of each command has dice of its own, whatever the others were and however made."""
    return automatic(seeded_dice(world.seed, world.throws << 32 | roll))(question)
