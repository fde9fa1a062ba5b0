"""The GM's requests for a skill test, and the players' replies.

A request is part of the world, so it is saved and undone like anything else. Unlike a question, it
pauses nothing: each reply is a whole command, which can be given at any time.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from fracas.campaign.commands.context import (
    ASIDE,
    GM,
    CampaignCommand,
    CommandContext,
    modifiers_kept,
)
from fracas.campaign.commands.real_dice import Faces, Total, numbers_given, read_dice
from fracas.campaign.parsing import references
from fracas.campaign.state import RollRequest, RollResult, World
from fracas.common.english import listing
from fracas.common.errors import FracasError, IllegalError, UnreadableError
from fracas.common.models import Flag, Listed, Positive
from fracas.common.names import match
from fracas.common.seeds import derived_seed, seeded_dice
from fracas.engine.combatant import Combatant
from fracas.engine.fight import Fight
from fracas.engine.modifiers import Sum
from fracas.gamekit.commands.fields import (
    AlwaysAsked,
    Difficulty,
    HeroRef,
    Hidden,
    Label,
    Positional,
    PreferKnown,
    Secretly,
    SkillName,
    Subject,
)
from fracas.gamekit.game import awake
from fracas.gamekit.pausing import Answer, Question, automatic

MOST_REQUESTS = 10
RequestNumber = Annotated[Positive, Label("The request's number")]


@dataclass(frozen=True)
class RollPreview:
    """What a hero's test will ask for, as found by making it on a copy of the world."""

    question: Question
    modifiers: list[tuple[str, int]]
    target: int


def _roller(context: CommandContext, hero: str) -> tuple[Fight, Combatant]:
    """Return a hero's fighter, with the fight that it is in: the one under way, or the party."""
    fight_info = context.world.fight_info
    for id, name in fight_info.heroes.items() if fight_info else ():
        if name == hero:
            return context.fight(), awake(context.fight().combatants[id])
    downtime = context.downtime()
    return downtime.fighter(downtime.able(hero))


def _last_roll(context: CommandContext) -> Sum | None:
    return next((event.roll for event in reversed(context.events) if event.roll), None)


def _roll(
    context: CommandContext, hero: str, skill: str, difficulty: str | None, in_pause: bool
) -> RollResult:
    """Roll a hero's test, by the game's own rule.

    `in_pause`, it leaves alone the GM's modifier for the next roll, which the paused command may
    have used already.
    """
    (fight, me), world = _roller(context, hero), context.world
    with modifiers_kept([me] if in_pause else []):
        tested = world.game.roll_test(fight, world.book, me, skill, difficulty)
    roll = _last_roll(context)
    total = roll.total if roll else tested.total
    return RollResult(success=tested.success, total=total, target=tested.target)


def preview_roll(
    world: World, hero: str, skill: str, difficulty: str | None, *, in_pause: bool = False
) -> RollPreview:
    """Work out a hero's test, or raise if it cannot be made. No die of the campaign's is used."""
    context = CommandContext(world, 0, GM)
    context.replay.answerer = automatic(seeded_dice(0))
    result = _roll(context, hero, skill, difficulty, in_pause)
    if (question := next((it for it in context.replay.questions if it.pool), None)) is None:
        raise IllegalError(f"{hero} has no dice to roll for {skill}")
    working = roll.working if (roll := _last_roll(context)) else None
    return RollPreview(question, working.terms if working else [], result.target)


def yet_to_roll(world: World, request: RollRequest) -> list[str]:
    """Name the heroes whom a request still waits for."""
    asked = request.results
    return [name for name, id in world.hero_ids.items() if id in asked and asked[id] is None]


def _store(context: CommandContext, requests: list[RollRequest]) -> None:
    context.change(journal=context.world.journal.but(requests=requests))


class Ask(CampaignCommand):
    """Asks heroes for a skill test. Their players roll when they like, and play goes on.

    With no names, it asks everyone. With `secretly`, they learn neither difficulty nor result.
    """

    verb, during_pause = "ask", True
    for_groups: ClassVar[bool] = True
    who: Annotated[list[Subject[HeroRef]], Listed, AlwaysAsked()] = []
    skill: Annotated[SkillName, PreferKnown()]
    difficulty: Annotated[Difficulty, Positional()] | None = None
    secretly: Annotated[Secretly, Label("Keep results secret")] = False

    def apply(self, context: CommandContext) -> None:
        world = context.world
        waiting = [one for one in world.journal.requests if yet_to_roll(world, one)]
        if len(waiting) == MOST_REQUESTS:
            raise IllegalError(f"{MOST_REQUESTS} requests are waiting already; withdraw one first")
        heroes = self._able(context)
        request = RollRequest(
            number=world.journal.requests_made + 1,
            skill=match(self.skill, world.game.skills(world.book)) or self.skill,
            difficulty=self.difficulty,
            secret=self.secretly,
            results={world.hero_ids[name]: None for name in heroes},
        )
        context.change(journal=world.journal.but(requests_made=request.number))
        _store(context, [*waiting, request])
        context.secret = self.secretly
        difficulty = f" (difficulty: {self.difficulty})" if self.difficulty else ""
        context.say(f"The {GM} asks {listing(heroes)} to roll {request.skill}{difficulty}.")

    def _able(self, context: CommandContext) -> list[str]:
        """Name those asked who can make the test, and tell the GM why any other cannot."""
        world, typed = context.world, {"who": self.who or [references.EVERYONE]}
        able, refusals = [], []
        for name in dict.fromkeys(references.with_heroes(Ask, typed, world.hero_names)["who"]):
            try:
                preview_roll(world, name, self.skill, self.difficulty)
                able.append(name)
            except FracasError as error:
                refusals.append(error)
                context.say(f"{name} is not asked: {error}.", ASIDE)
        if not able:
            raise refusals[0] if refusals else IllegalError("there is no hero to ask")
        return able


class Reply(CampaignCommand):
    """Makes a roll that the GM has asked for: with virtual dice, or the `faces` of real ones.

    Of several requests it takes the oldest, unless it names a `skill` or a `request`.
    """

    verb, for_players = "reply", True
    who: Subject[HeroRef] | None = None
    faces: Annotated[Faces, Positional()] = []
    skill: Annotated[SkillName, PreferKnown(), Positional()] | None = None
    total: Total | None = None
    request: RequestNumber | None = None
    in_pause: Annotated[Flag, Hidden()] = False  # set by Fracas, whatever is given

    def for_one_of(self, heroes: list[str], world: World) -> tuple[Self, str]:
        """Return a copy that names its request and which of these heroes rolls, with its label."""
        who = self.who and references.pick("hero", self.who, world.hero_names)
        for request in world.journal.requests:
            if self.request not in (None, request.number):
                continue
            if self.skill and not match(self.skill, [request.skill]):
                continue
            names = [it for it in yet_to_roll(world, request) if it in heroes and who in (None, it)]
            if len(names) > 1:
                raise UnreadableError(f"say who rolls: {listing(names, 'or')}")
            if names:
                named = self.model_copy(update={"who": names[0], "request": request.number})
                return named, f"{names[0]} rolls {request.skill}"
        raise IllegalError("no such roll is waiting for you; it may have been made or withdrawn")

    def apply(self, context: CommandContext) -> None:
        assert self.who is not None
        world, numbers = context.world, numbers_given(self.faces, self.total)
        requests, id = world.journal.requests, world.hero_ids[self.who]
        request = next(one for one in requests if one.number == self.request)
        # The usual dice may be those of a paused command, which players have seen.
        virtual = automatic(seeded_dice(derived_seed(world.seed, f"request {request.number} {id}")))

        def answer(question: Question) -> Answer:
            is_first = question.pool and not any(it.pool for it in context.replay.questions)
            return read_dice(numbers, question) if numbers and is_first else virtual(question)

        context.replay.answerer, context.secret = answer, request.secret
        result = _roll(context, self.who, request.skill, request.difficulty, self.in_pause)
        rolled = request.but(results=request.results | {id: result})
        _store(context, [rolled if one is request else one for one in requests])


class Withdraw(CampaignCommand):
    """Closes a request for a roll, by default the latest. Rolls that were made stay in the log."""

    verb, during_pause = "withdraw request", True
    number: Annotated[RequestNumber, Positional()] | None = None

    def apply(self, context: CommandContext) -> None:
        requests = context.world.journal.requests
        request = next((it for it in reversed(requests) if self.number in (None, it.number)), None)
        if request is None:
            raise IllegalError("there is no such request for a roll")
        _store(context, [one for one in requests if one is not request])
        if names := yet_to_roll(context.world, request):
            context.secret = request.secret
            context.say(f"{listing(names)} need not roll {request.skill} after all.")


REQUEST_COMMANDS: list[type[CampaignCommand]] = [Ask, Reply, Withdraw]
