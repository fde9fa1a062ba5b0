"""The context of one run of one command: who answers its questions, and what it logs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

from fracas.campaign.state import GM_SEAT, Seat, World
from fracas.campaign.step import Asked
from fracas.common.models import Instruction
from fracas.common.names import match
from fracas.common.seeds import seeded_dice
from fracas.engine.combatant import Combatant
from fracas.engine.events import NOBODY, OVERRIDE, Event
from fracas.engine.fight import Fight
from fracas.engine.skirmish import Piece, Skirmish
from fracas.gamekit.commands.fields import Shortcuts
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.pausing import Answer, Answerer, Question, Replay, automatic

GM = "GM"
AS_ADVISED = "auto"
ASIDE = "aside"  # an event for the GM alone


class Participant(NamedTuple):
    """A combatant, hero or guest that a command's events and questions can refer to."""

    name: str
    seat_key: str
    hero: str | None = None
    hidden: bool = False  # from players
    last_seen: tuple[int, int] | None = None  # where it was, if this command took it out of sight


class CampaignCommand(Instruction):
    """A command to the campaign itself, which no game's rules know of."""

    resumes_clock: ClassVar[bool] = False  # the clock and autopilots may have to go on after it
    during_pause: ClassVar[bool] = False  # it can be given while a question waits
    is_setting: ClassVar[bool] = False  # if it changes nothing, a player's is not stored
    shortcuts: ClassVar[Shortcuts] = {}

    def apply(self, context: "CommandContext") -> None:
        raise NotImplementedError


class _RecordingReplay(Replay):
    """A replay that records whose each question is when it is asked.

    That cannot wait until the end, since a later action may reveal a hidden creature.
    """

    def __init__(
        self, context: "CommandContext", given: Sequence[Answer], answerer: Answerer
    ) -> None:
        super().__init__(given, answerer)
        self.context = context

    def next_answer(self, question: Question) -> Answer:
        self.context.questions.append(self.context.asked(question))
        return super().next_answer(question)


class CommandContext:
    """The world that one run of a command changes, with its events and its questions.

    `spare` answers were given before a roll was overruled. They are used again while they still
    fit.
    """

    def __init__(
        self,
        world: World,
        number: int,
        by: str,
        answers: Sequence[Answer] = (),
        spare: Sequence[Answer] = (),
    ) -> None:
        self.world, self.number, self.by = world, number, by
        self.replay = _RecordingReplay(self, answers, self._answer)
        self.spare = list(spare)
        self.overruled = (answers[-1].who, answers[-1].purpose) if spare else None
        self.events: list[Event] = []
        self.walked: list[tuple[int, int]] = []  # the squares that any of the party has crossed
        self._before = world
        self.secret = False  # players learn nothing of it
        self.performer = NOBODY  # the combatant whose action it is
        self.began = world.fight.time if world.fight else 0
        self.questions: list[Asked] = []  # each that has been put, as it stood at the time
        self._fight: Fight | None = None
        self._downtime: Downtime[Any] | None = None

    def change(self, **sections: Any) -> None:
        """Replace these parts of the world."""
        self.world = replace(self.world, **sections)

    def reseat(self, key: str, **changes: Any) -> None:
        """Change the settings of one seat."""
        settings = self.world.settings
        seat = (settings.seats.get(key) or Seat()).but(**changes)
        self.change(settings=settings.but(seats=settings.seats | {key: seat}))

    def fight(self) -> Fight:
        """Return the world's fight, copied on first use so that it can be changed."""
        if self._fight is None:
            self._fight = self.world.current_fight()[0].copy()
            self._fight.log, self._fight.answers = self.events, self.replay
            self.change(fight=self._fight)
        return self._fight

    @property
    def has_fight(self) -> bool:
        """Whether this command has taken its own copy of a fight that is still under way."""
        return self.world.fight is not None and self.world.fight is not self._before.fight

    def downtime(self) -> Downtime[Any]:
        """Return the rules between fights, on a copy of the camp that can be changed."""
        if self._downtime is None:
            self._downtime = self.world.downtime(self.replay)
            self._downtime.events = self.events
            self.change(camp=self._downtime.camp)
        return self._downtime

    def say(self, text: str, kind: str = "remark") -> None:
        """Add a line to the log."""
        time = self.world.fight.time if self.world.fight else 0
        self.events.append(Event(kind, time, NOBODY, NOBODY, text, 0, None, None, 0, 0, 0))

    def log_override(self, text: str) -> None:
        """Log an override by the GM."""
        self.say(text, OVERRIDE)

    def mark_first(self, who: int, text: str) -> None:
        """Log an override, ahead of all the command's other events."""
        self.log_override(text)
        mark = self.events.pop()
        time = self.events[0].time if self.events else mark.time
        self.events.insert(0, replace(mark, who=who, time=time))

    def cast(self) -> list[Participant]:
        """List everyone whom the command's events can refer to, by id."""
        if self._fight is not None:
            return [self.member(one.id) for one in self._fight.combatants]
        guests = self._downtime.guests if self._downtime else []
        party = [
            Participant(name, self.world.hero_seat(name), name) for name in self.world.hero_names
        ]
        return party + [Participant(guest.name, GM_SEAT) for guest in guests]

    def member(self, id: int) -> Participant:
        """Return the participant with this id. NOBODY stands for the GM."""
        if id == NOBODY:
            return Participant(GM, GM_SEAT)
        if self._fight is None:
            return self.cast()[id]
        one, fight_info = self._fight.combatants[id], self.world.current_fight()[1]
        hidden = fight_info.hides(self._fight, one)
        last_seen = self._last_seen(id) if hidden and not one.hidden else None
        hero = fight_info.heroes.get(id)
        return Participant(one.name, self.world.seat_key(one), hero, hidden, last_seen)

    def _last_seen(self, id: int) -> tuple[int, int] | None:
        """Return where players saw a combatant as the command began, if they did."""
        fight, fight_info = self._before.fight, self._before.fight_info
        if not (fight and fight_info and id < len(fight.combatants)):
            return None
        one = fight.combatants[id]
        return None if fight_info.hides(fight, one) else (one.x, one.y)

    def is_unseen(self, events: int, time: int) -> bool:
        """Return whether what follows so many events, at this time, is a hidden one's doing."""
        performer = self.member(self.performer)
        if time != self.began or not performer.hidden or performer.last_seen:
            return False
        return not any(one.kind in ("turn", "round") for one in self.events[:events])

    def asked(self, question: Question) -> Asked:
        """Return a question with who must answer it: the GM, if it would give a secret away."""
        one, pool = self.member(question.who), question.pool
        secret = self.secret or self.is_unseen(
            len(self.events), self._fight.time if self._fight else 0
        )
        return Asked(
            who=question.who,
            name=one.name,
            seat=GM_SEAT if secret else one.seat_key,
            hero=None if secret else one.hero,
            purpose=question.purpose,
            dice=(pool.count, pool.sides, pool.keep, pool.least) if pool else None,
            options=question.options,
            advice=question.advice,
            takes_total=question.takes_total,
        )

    def _spare_for(self, question: Question) -> Answer | None:
        """Take the next spare answer, if it fits the question.

        A roll like the overruled one may skip answers, since what they answered no longer happens.
        """
        alike = (question.who, question.purpose) == self.overruled
        for at, answer in enumerate(self.spare if alike else self.spare[:1]):
            if question.fits(answer):
                del self.spare[: at + 1]
                return answer
        return None

    def _is_idle(self, question: Question) -> bool:
        """Say whether a roll in fog is worth no prompt.

        That goes for an unseen foe who knows of nobody, and the initiative of one who has fallen.
        """
        if self._fight is None or question.who == NOBODY:
            return False
        one = self._fight.combatants[question.who]
        before, member = self._before.fight, self.member(one.id)
        if isinstance(before, Skirmish) and before.fog and not before.order and one.down:
            return member.hero is None
        return isinstance(one, Piece) and one.unaware and member.hidden

    def _answer(self, question: Question) -> Answer | None:
        """Answer a question without asking anyone, or return None if a person must."""
        if spare := self._spare_for(question):
            return spare
        seat = self.world.seat(self.asked(question).seat)
        if question.pool is not None:
            rolls = sum(one.pool is not None for one in self.replay.questions)
            asks = seat.real_dice and not self._is_idle(question)
            return None if asks else roll_virtual_dice(self.world, rolls, question)
        standing = AS_ADVISED if seat.autopilot else seat.standing.get(question.purpose, "")
        if standing == AS_ADVISED:
            return Answer(question.who, question.purpose, (question.advice,))
        if option := match(standing, question.options):
            return Answer(question.who, question.purpose, (question.options.index(option),))
        return None


@contextmanager
def modifiers_kept(combatants: Sequence[Combatant]) -> Iterator[None]:
    """Keep the GM's modifiers for these combatants' next rolls out of the rolls made meanwhile."""
    kept = [one.modifier for one in combatants]
    for one in combatants:
        one.modifier = 0
    try:
        yield
    finally:  # a pause too, whose fight is shown as a preview
        for one, modifier in zip(combatants, kept, strict=True):
            one.modifier = modifier


def roll_virtual_dice(world: World, roll: int, question: Question) -> Answer:
    """Roll virtual dice for a question.

    Each roll of each command has its own seed, so it does not depend on how the others were made.
    """
    return automatic(seeded_dice(world.seed, world.throws << 32 | roll))(question)
