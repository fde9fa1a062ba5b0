"""A campaign that is undone, redone and reopened at random matches one that never is."""

import shutil
import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import fracas
from fracas.campaign.parsing.references import with_names
from fracas.gamekit.commands.common import read_command
from tests.campaign.driver import each_game, rat, skirmish, story
from tests.games.random_play import HOOKS

randoms = st.integers(0, 10**6).map(Random)


class Twins(RuleBasedStateMachine):
    game = ""
    pauses_reopened = 0

    @initialize(seed=st.integers(0, 99))
    def sit_down(self, seed):
        self.folder = Path(tempfile.mkdtemp())
        self.shaken = fracas.Campaign(self.folder / "shaken")
        self.steady = fracas.Campaign(self.folder / "steady")
        self.encounter = skirmish(self.game, ["Ana", "Bo"], [rat(self.game, count=3)])
        self.give({"do": "start", "encounter": self.encounter, "seed": seed})
        self.give("dice real ana")
        self.give("autopilot rat 3")

    def teardown(self):
        if hasattr(self, "folder"):
            self.shaken.close()
            self.steady.close()
            shutil.rmtree(self.folder)

    def give(self, command):
        def outcome(campaign):
            try:
                return campaign.do(command).lines
            except (fracas.IllegalError, fracas.UnreadableError) as error:
                return str(error)

        assert outcome(self.shaken) == outcome(self.steady)

    def a_move(self, random):
        view = self.shaken.view()
        if view.prompt and view.prompt.options:
            return {
                "do": "answer",
                "option": random.choice(view.prompt.options),
                "always": random.random() < 0.2,
            }
        if view.prompt:
            return random.choice(
                ["auto", " ".join(str(random.randint(2, 4)) for _ in range(view.prompt.count))]
            )
        if view.fight is None or view.fight.over:
            return random.choice(
                [
                    "rest",
                    "loot ana",
                    "award money 3",
                    "set wounds ana 0",
                    {"do": "start", "encounter": self.encounter},
                ]
            )
        legal = [one.command for one in self.shaken.offers(odds=False) if not one.refusal]
        return random.choice(["auto", "auto", random.choice(legal or ["advance"])])

    @rule(random=randoms)
    def play(self, random):
        for _ in range(random.randint(1, 4)):
            self.give(self.a_move(random))

    @precondition(lambda self: self.steady.view().fight)
    @rule(random=randoms)
    def override(self, random):
        world = self.steady._history.world
        try:
            meddling = read_command(world.game, HOOKS[self.game].meddle(world.fight, random))
        except fracas.UnreadableError:
            return
        own = [
            "overrule hit",
            "overrule miss",
            "effect ana Blessed 2 rounds",
            "damage vermin d6",
            "finish",
        ]
        self.give(random.choice([with_names(meddling, world.game, world.fight)] * 8 + own))

    @rule(times=st.integers(1, 6), reopen=st.booleans())
    def undo_and_redo(self, times, reopen):
        undone = 0
        while undone < times and self.shaken.view().undo:
            self.shaken.do("undo")
            undone += 1
        if reopen:
            self.reopen()
        for _ in range(undone):
            self.shaken.do("redo")

    @precondition(lambda self: not self.steady.view().prompt)
    @rule(random=randoms)
    def stray_and_come_back(self, random):
        """A path that the twin never takes."""
        before, steps = story(self.shaken), random.randint(1, 5)
        self.shaken.do("note from here on, it is a dream")
        for _ in range(steps):
            try:
                self.shaken.do(self.a_move(random))
            except (fracas.IllegalError, fracas.UnreadableError):
                break
        while story(self.shaken) != before:
            self.shaken.do("undo")

    @rule()
    def reopen(self):
        self.shaken.close()
        self.shaken = fracas.Campaign(self.folder / "shaken")
        type(self).pauses_reopened += self.shaken.view().prompt is not None

    @invariant()
    def they_match(self):
        assert story(self.shaken) == story(self.steady)
        assert self.shaken.view().undo == self.steady.view().undo


@pytest.mark.slow
@each_game
def test_twins_always_match(game):
    machine = type("Machine", (Twins,), {"game": game})
    run_state_machine_as_test(machine, settings=settings(max_examples=12, stateful_step_count=40))
    assert machine.pauses_reopened
