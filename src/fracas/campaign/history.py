"""A campaign's history of steps: adding one, pausing, answering, overruling, undo and redo.

Everything here runs within one of the store's transactions.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from fracas.campaign.commands.combat import BlockedByHidden, TestInFight, play
from fracas.campaign.commands.context import ASIDE, GM, CampaignCommand, CommandContext
from fracas.campaign.commands.doors import TryLockedDoor
from fracas.campaign.commands.downtime_on_map import take_a_break
from fracas.campaign.commands.effects import EFFECT_COMMANDS
from fracas.campaign.commands.exploring import (
    EXPLORING_COMMANDS,
    ActFreely,
    Explore,
    WalkFreely,
    room_is_won,
)
from fracas.campaign.commands.fights import FIGHT_COMMANDS
from fracas.campaign.commands.fog import FOG_COMMANDS, update_fog
from fracas.campaign.commands.homebrew import HOMEBREW_COMMANDS
from fracas.campaign.commands.library import LIBRARY_COMMANDS
from fracas.campaign.commands.notes import NOTE_COMMANDS
from fracas.campaign.commands.roll_requests import REQUEST_COMMANDS, Reply
from fracas.campaign.commands.seats import SEAT_COMMANDS
from fracas.campaign.commands.tables import TABLE_COMMANDS
from fracas.campaign.commands.tokens import TOKEN_COMMANDS
from fracas.campaign.library import encounter_links
from fracas.campaign.numbering import renumber
from fracas.campaign.state import World
from fracas.campaign.step import Given, Scope, Step
from fracas.campaign.storage.store import Store
from fracas.campaign.tokens import with_newcomers
from fracas.campaign.views.log_lines import lines_for_logs
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import FracasError, IllegalError, StorageError
from fracas.common.models import require_valid
from fracas.engine.fight import NO_DICE
from fracas.gamekit.commands.common import Advance, Autopilot
from fracas.gamekit.commands.fields import is_secret
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.game import Game
from fracas.gamekit.pausing import Answer, PausedError

CAMPAIGN_COMMANDS = {
    kind.verb: kind
    for kinds in (
        FIGHT_COMMANDS,
        FOG_COMMANDS,
        EXPLORING_COMMANDS,
        EFFECT_COMMANDS,
        REQUEST_COMMANDS,
        SEAT_COMMANDS,
        LIBRARY_COMMANDS,
        HOMEBREW_COMMANDS,
        TABLE_COMMANDS,
        NOTE_COMMANDS,
        TOKEN_COMMANDS,
    )
    for kind in kinds
}
# Autopilots stop after this many steps, divided by the number of combatants, and wait for the GM.
LONGEST_RUN = 20_000


class DroppedCommand(CampaignCommand):
    """Replaces a paused command that no longer asks the same question, as the rules changed."""

    verb = "drop paused"
    label: str

    def apply(self, context: CommandContext) -> None:
        context.say(f'"{self.label}" was paused under other rules, and has been dropped.', ASIDE)


_STORED = CAMPAIGN_COMMANDS | {
    kind.verb: kind
    for kind in (BlockedByHidden, DroppedCommand, TestInFight, TryLockedDoor, WalkFreely, ActFreely)
}


@dataclass(frozen=True)
class ResolvedCommand:
    """A command that is ready to run: its names are resolved to ids, and it is authorised."""

    scope: Scope
    command: dict[str, Any]
    label: str

    def resumes_clock(self) -> bool:
        """Say whether the clock and the autopilots may have to play on after it."""
        return self.scope == "fight" or (
            self.scope == "table" and _STORED[self.command["do"]].resumes_clock
        )


def downtime_commands(game: Game) -> dict[str, type[DowntimeCommand]]:
    """Return the game's commands for between fights, by verb."""
    return {kind.verb: kind for kind in game.camp.activities}


def run(context: CommandContext, step: Step, given: Sequence[Given]) -> Step:
    """Run a step's command, and return the step with its answers, any question and its log lines.

    The context is left holding the resulting world.
    """
    arguments = {key: value for key, value in step.command.items() if key != "do"}
    question, before = None, context.world
    try:
        if step.scope == "fight":
            play(context, step.command)
        elif step.scope == "camp":
            activity = require_valid(
                downtime_commands(context.world.game)[step.command["do"]], arguments
            )
            context.secret = is_secret(activity)
            if context.world.fight:
                take_a_break(context, activity)
            else:
                context.downtime().do(activity)
        else:
            require_valid(_STORED[step.command["do"]], arguments).apply(context)
    except PausedError:
        question = context.questions[-1]
    if step.scope == "fight":
        context.world = with_newcomers(context.world, before, step.command)
    update_fog(context, before)
    if renumber(context, before):
        context.questions = [
            one.but(name=context.member(one.who).name) for one in context.questions
        ]
        question = question and context.questions[-1]
    context.world = encounter_links.relinked(before, context.world)
    replay = context.replay
    answers = [
        Given(
            answer=replay.given[at],
            asked=asked,
            verdict=replay.verdicts.get(at),
            always=at < len(given) and given[at].always,
        )
        for at, asked in enumerate(context.questions[: len(replay.questions)])
    ]
    for one in answers:
        if one.answer.by_gm:
            dice = one.answer.in_words()
            context.mark_first(one.asked.who, f"the {one.asked.purpose} roll is taken as {dice}")
    if any(one.asked.dice for one in answers):
        context.change(throws=context.world.throws + 1)
    done: Step = step.but(answers=answers, question=question, lines=lines_for_logs(context))
    if fight := context.world.fight:
        fight.log, fight.answers = None, NO_DICE  # they were this command's
    return done


def _is_reply(step: Step) -> bool:
    return step.scope == "table" and step.command.get("do") == Reply.verb


class History:
    """Runs commands as steps, stores them, and moves the head along them."""

    def __init__(self, store: Store) -> None:
        self.store = store

    @property
    def head(self) -> Step:
        return self.store.step(self.store.head)

    @property
    def world(self) -> World:
        return self.store.world(self.store.head)

    def unpaused(self, viewer: Viewer) -> World:
        """Return the world, or raise if a command is waiting for an answer."""
        if asked := self.head.question:
            whose = asked.name if viewer.gm or asked.hero else f"the {GM}"
            raise IllegalError(f"the table is waiting for an answer from {whose}")
        return self.world

    def add(
        self, command: ResolvedCommand, by: str, *, automatic: bool = False, base: int | None = None
    ) -> None:
        """Run a command on the world at `base`, by default the head's, and store it as a step."""
        self.store.put(*self.run_step(self._new_step(command, by, automatic, base), []))

    def changes_nothing(self, command: ResolvedCommand, by: str) -> bool:
        """Say whether a command would leave the world as it is."""
        return self.run_step(self._new_step(command, by, False, None), [])[1] == self.world

    def _new_step(
        self, command: ResolvedCommand, by: str, automatic: bool, base: int | None
    ) -> Step:
        return Step(
            number=self.store.head + 1,
            base=self.store.head if base is None else base,
            automatic=automatic,
            by=by,
            label=command.label,
            scope=command.scope,
            command=command.command,
        )

    def add_during_pause(self, command: ResolvedCommand, by: str) -> None:
        """Add a step that leaves the fight alone, and then ask any open question again."""
        head = self.head
        self.add(command, by, base=head.base if head.question else None)
        if head.question:
            self._run_again(head, self.store.head)

    def _run_again(self, old: Step, base: int) -> None:
        """Store a step again with its answers, as an automatic one, on the world at `base`."""
        again = old.but(number=self.store.head + 1, base=base, automatic=True)
        self.store.put(*self.run_step(again, old.answers))

    def run_step(
        self, step: Step, given: Sequence[Given], spare: Sequence[Answer] = ()
    ) -> tuple[Step, World]:
        """Run a step's command on its base's world, with these answers. Nothing is stored."""
        context = CommandContext(
            self.store.world(step.base), step.number, step.by, [one.answer for one in given], spare
        )
        for one in given:
            if one.always:
                option = one.asked.options[one.answer.values[0]]
                standing = context.world.seat(one.asked.seat).standing | {one.asked.purpose: option}
                context.reseat(one.asked.seat, standing=standing)
        step = step.following(self.store.step(step.base)).but(time=int(time.time()))
        step = run(context, step, given)
        self.store.backstories.keep_new_notes(context.world)
        return step, context.world

    def play_on(self) -> None:
        """Advance the clock and play the autopilots, until a person is needed."""
        if self.world.fight is None:
            return
        for _ in range(LONGEST_RUN // len(self.world.fight.combatants)):
            world = self.world
            fight, fight_info = world.current_fight()
            actor = fight.actor()
            if self.head.question or fight_info.held or fight_info.exploring:
                return
            if room_is_won(world):
                self.add(ResolvedCommand("table", Explore().data(), "explore"), GM, automatic=True)
                return
            if fight.over:
                return
            if actor is None:
                command = ResolvedCommand("fight", Advance().data(), "advance")
            elif world.seat(world.seat_key(actor)).autopilot:
                command = ResolvedCommand("fight", Autopilot().data(), f"{actor.name}: autopilot")
            else:
                return
            self.add(command, GM, automatic=True)

    def answer(self, given: Given, label: str) -> None:
        """Run the paused step again with this answer.

        If that step was automatic, store a new one, so that it can be undone alone.
        """
        head = self.head
        step = (
            head.but(number=head.number + 1, automatic=False, label=label)
            if head.automatic
            else head
        )
        self.store.put(*self.run_step(step, [*head.answers, given]))

    def recent(self) -> Iterator[Step]:
        """Yield the steps from the head back to a person's last command.

        A reply to a request does not count, since it can come at any moment.
        """
        step = last = self.head
        while last.automatic or _is_reply(last):
            last = self.store.step(last.number - 1)
        yield step
        while step.number > last.number and step.base >= last.number:
            step = self.store.step(step.base)
            yield step

    def overrule(self, old: Step, at: int, answer: Answer, label: str) -> list[str]:
        """Run a recent command again as a new step, with answer number `at` changed, and play on.

        Later replies are made again. Return the labels of any that cannot be.
        """
        later = [one for one in self.recent() if one.number > old.number][::-1]
        given = [*old.answers[:at], old.answers[at].but(answer=answer)]
        spare = [one.answer for one in old.answers[at + 1 :]]
        step = old.but(number=self.store.head + 1, automatic=False, label=label)
        self.store.put(*self.run_step(step, given, spare))
        if _is_reply(old):  # nothing follows from one, not even a command that it went ahead of
            for one in later:
                self._run_again(one, self.store.head)
            later = []
        self.play_on()
        lost = []
        for one in filter(_is_reply, later):
            try:
                self._reply_again(one)
            except IllegalError:
                lost.append(one.label)
        return lost

    def _reply_again(self, step: Step) -> None:
        """Store a reply again, ahead of any command that is paused."""
        head = self.head
        if head.question:
            self._run_again(step.but(command=step.command | {"in_pause": True}), head.base)
            self._run_again(head, self.store.head)
        else:
            self._run_again(step, head.number)

    def to_undo(self) -> Step | None:
        """Return the last step that a person gave, if there is one."""
        number = self.store.head
        while self.store.step(number).automatic:
            number -= 1
        return self.store.step(number) if number else None

    def to_redo(self) -> Step | None:
        return self.store.step(self.store.head + 1) if self.store.head < self.store.last() else None

    def undo(self) -> str:
        if (step := self.to_undo()) is None:
            raise IllegalError("there is nothing to undo")
        self.store.move_head(step.number - 1)
        return step.label

    def redo(self) -> str:
        if (step := self.to_redo()) is None:
            raise IllegalError("there is nothing to redo")
        number, last = step.number, self.store.last()
        while number < last and self.store.step(number + 1).automatic:
            number += 1
        self.store.move_head(number)
        return step.label

    def pause_is_stale(self) -> bool:
        """Say whether a paused command, run again, would no longer ask the same question."""
        head = self.head
        if head.question is None:
            return False
        try:
            asked = self.run_step(head, head.answers)[0].question
        except StorageError:
            raise
        except (FracasError, KeyError):
            return True
        old = head.question
        return not (
            asked
            and asked.question().is_for(old.who, old.purpose)
            and (asked.seat, asked.dice, asked.options) == (old.seat, old.dice, old.options)
        )

    def drop_pause(self) -> None:
        """Abandon the paused command, with a line in the GM's log."""
        head = self.head
        self.add(
            ResolvedCommand("table", DroppedCommand(label=head.label).data(), "drop"),
            GM,
            base=head.base,
        )
