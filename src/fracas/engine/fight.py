"""The base class of every game's fights. It assumes no turns and no grid."""

from typing import Any, ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Action
from fracas.engine.answers import NO, YES, Answers, Choice, Pool
from fracas.engine.combatant import Combatant
from fracas.engine.effects.game_rules import EffectRules
from fracas.engine.events import NOBODY, OVERRIDE, Event
from fracas.engine.modifiers import Sum, Working

DRAW: Final = -1
NO_DICE: Final = Answers()


@final
class Leave(Action):
    """Leaving the fight, by fleeing or by surrendering. A tactic may pick it in any game."""

    def __init__(self, surrenders: bool) -> None:
        self.surrenders = surrenders

    def perform(self, fight: "Fight", me: Combatant) -> None:
        if self.surrenders:
            fight.surrender(me)
        else:
            fight.flee(me)


FLEE: Final = Leave(False)
SURRENDER: Final = Leave(True)


@mypyc_attr(allow_interpreted_subclasses=True)
class Fight:
    """One fight in progress. A game supplies the methods that raise `NotImplementedError`."""

    BUILT_FROM: ClassVar[tuple[str, ...]] = ("sides", "combatants")
    UNSAVED: ClassVar[tuple[str, ...]] = ("answers", "log")

    # These defaults are for speed, as in `Combatant`.
    log: list[Event] | None = None
    time: i64 = 0
    acting: i64 = NOBODY
    over: bool = False
    _has_map: bool = False

    def __init__(self, sides: list[str], combatants: list[Combatant]) -> None:
        self.sides = sides
        self.combatants = combatants
        self.answers: Answers = NO_DICE
        self.log = None
        self.time = 0
        self.acting = NOBODY
        self.actions: i64 = 0
        self.limit_start: i64 = 0  # the time from which the game's draw rule counts
        self.effects_acted_at: i64 = 0  # when they last hurt and healed for a round
        self.called_off = False  # by the GM, or by the game's draw rule
        self.over = False
        self.winner: i64 = DRAW

    @final
    def actor(self) -> Combatant | None:
        """Return who has an action to choose now, or None if the clock must advance first."""
        return None if self.acting == NOBODY else self.combatants[self.acting]

    @final
    def sees(self, me: Combatant, other: Combatant) -> bool:
        """Return whether `me` knows where `other` is. A side knows where its own are hiding."""
        return not other.is_unseen_by(me.side) or other.side == me.side

    @final
    def sees_foe(self, me: Combatant, other: Combatant) -> bool:
        """Return whether `other` is a foe who is up, and whom `me` sees."""
        return me.opposes(other) and not other.is_unseen_by(me.side)

    def advance(self) -> None:
        """Move the clock on to the next thing that happens."""
        raise NotImplementedError

    def candidates(self, only: int | None = None) -> list[Action]:
        """List the actor's actions, legal or not, in an order that depends only on the state.

        With `only`, leave out those aimed at any foe but the one with that id. A game that writes
        its offers and `autopilot` by hand lists none.
        """
        return []

    def refusal(self, action: Action) -> str:
        """Return why the actor may not take an action now, or "" if it may."""
        return action.refusal(self, self.combatants[self.acting])

    @final
    def legal_actions(self) -> list[Action]:
        """List the candidates that the rules allow."""
        return [action for action in self.candidates() if not self.refusal(action)]

    @final
    def advised_action(self) -> Action:
        """Return the action that the actor's tactic picks."""
        return self._advised_to(self.combatants[self.acting])

    @final
    def perform(self, action: Action) -> None:
        """Have the actor take an action, without checking that it is legal."""
        self._perform_as(self.combatants[self.acting], action)

    def autopilot(self) -> None:
        """Perform the one action that the actor's tactic picks."""
        me = self.combatants[self.acting]
        self._perform_as(me, self._advised_to(me))

    @final
    def _advised_to(self, me: Combatant) -> Action:
        tactic = me.tactic
        if tactic.craven and self.wants_to_flee(me):
            return FLEE
        action = tactic.action(self, me)
        if self._has_map and self.has_doors_or_fog() and not tactic.looks_ahead:
            return self.by_another_way(me, action)
        return action

    def has_doors_or_fog(self) -> bool:
        return False

    def by_another_way(self, me: Any, action: Action) -> Action:
        """Return what `me` does in place of its tactic's pick, on a map with doors or fog."""
        return action

    @final
    def _perform_as(self, me: Combatant, action: Action) -> None:
        if isinstance(action, Leave):
            action.perform(self, me)
            self.conclude()
        else:
            self.act(me, action)

    def act(self, me: Any, action: Action) -> None:
        """Pay for one of the game's own actions, perform it, count it, and `conclude`."""
        raise NotImplementedError

    def conclude(self) -> None:
        """Set `acting` to NOBODY if the actor can do no more."""
        raise NotImplementedError

    def flee(self, me: Combatant) -> None:
        """Take `me` out of the fight, if it is still up after any parting blows."""
        raise NotImplementedError

    def surrender(self, me: Combatant) -> None:
        """Take `me` out of the fight at once. Only a game whose tactics surrender needs this."""
        raise NotImplementedError

    def wants_to_flee(self, me: Combatant) -> bool:
        """Return whether `me`, if it is craven, flees now instead of taking any other action."""
        return False

    def copy(self) -> "Fight":
        """Return an independent copy, with no dice and no log."""
        raise NotImplementedError

    def restore(self, original: "Fight") -> None:
        """Return to the state of the fight that this one was copied from."""
        raise NotImplementedError

    @final
    def restore_basics(self, other: "Fight") -> None:
        """Copy from `other` the state that this base class defines, less the combatants."""
        self.time = other.time
        self.acting = other.acting
        self.actions = other.actions
        self.limit_start = other.limit_start
        self.effects_acted_at = other.effects_acted_at
        self.called_off = other.called_off
        self.over = other.over
        self.winner = other.winner

    def rounds(self) -> i64:
        """Return how many rounds have begun. A game with a finer clock overrides this."""
        return self.time

    def round_length(self) -> i64:
        """Return the length of a round, in the unit of the clock."""
        return 1

    def has_turns(self) -> bool:
        return False

    def effect_rules(self) -> EffectRules:
        """Return the game's part in effects and specials. Without it, an effect is a reminder."""
        raise NotImplementedError

    @final
    def finish(self) -> None:
        """Let the tactics play the fight to its end."""
        while not self.over:
            if self.acting == NOBODY:
                self.advance()
            else:
                self.autopilot()

    @final
    def leave(self, me: Combatant, manner: str) -> None:
        """Log that `me` leaves, and mark it as gone. The game must then update its other state."""
        self.tell(manner, me)
        me.gone = True

    @final
    def count_action(self, me: Combatant, moved: bool) -> None:
        """Count an action for the statistics. Moves in a row count as one."""
        if not (moved and me.just_moved):
            self.actions += 1
        me.just_moved = moved

    @final
    def settle(self) -> None:
        """Work out whether the fight is over, and who won. It ends when at most one side stands."""
        standing: i64 = DRAW
        for combatant in self.combatants:
            if combatant.down or combatant.side == standing:
                continue
            if standing != DRAW:
                self.over = self.called_off
                self.winner = DRAW
                return
            standing = combatant.side
        self.over = True
        self.winner = standing

    @final
    def sum(self) -> Sum:
        """Start a total, which records its terms only if there is a log."""
        return Sum(None if self.log is None else Working())

    @final
    def roll(self, who: Combatant, purpose: str, pool: Pool, total: Sum) -> Sum:
        """Ask for a roll, and add it to `total`."""
        working = total.working
        faces = None if working is None else working.faces
        total.add_dice(pool, self.answers.roll(who.id, purpose, pool, faces))
        return total

    @final
    def roll_in_bands(self, who: Combatant, purpose: str, die: Pool, tops: list[int]) -> Sum:
        """Ask for a roll whose faces matter only by band. `tops` has each band's highest face."""
        total = self.sum()
        working = total.working
        faces = None if working is None else working.faces
        total.add_dice(die, self.answers.roll_in_bands(who.id, purpose, die, faces, tops))
        return total

    @final
    def choose(self, who: Combatant, choice: Choice, advice: i64) -> i64:
        """Ask for a choice. `advice` is the option that `who`'s tactic would take."""
        return self.answers.choose(who.id, choice, advice)

    @final
    def confirm(self, who: Combatant, choice: Choice, advice: bool) -> bool:
        """Ask a yes-or-no question. `advice` is the answer that `who`'s tactic would give."""
        return self.choose(who, choice, YES if advice else NO) == YES

    @final
    def succeeds(self, who: Combatant, success: bool) -> bool:
        """Return whether the roll just made succeeds. The GM may overrule `success`."""
        if self.log is None or self.answers.verdict(success) == success:
            return success
        self.tell(OVERRIDE, who, None, "the roll fails" if success else "the roll succeeds")
        return not success

    @final
    def tell(
        self,
        kind: str,
        who: Combatant | None = None,
        whom: Combatant | None = None,
        thing: str = "",
        amount: i64 = 0,
        roll: Sum | None = None,
        against: Sum | None = None,
    ) -> None:
        """Add an event to the log, if there is one."""
        if self.log is not None:
            _record(self, kind, who, whom, thing, amount, roll, against)


def _record(
    fight: Fight,
    kind: str,
    who: Combatant | None,
    whom: Combatant | None,
    thing: str,
    amount: i64,
    roll: Sum | None,
    against: Sum | None,
) -> None:
    """Append an event to the log. It is separate so that `tell` is small enough to inline."""
    other = NOBODY if whom is None else int(whom.id)
    id, x, y, health = (NOBODY, 0, 0, 0) if who is None else (who.id, who.x, who.y, who.health)
    if fight.log is not None:
        fight.log.append(
            Event(kind, fight.time, id, other, thing, amount, roll, against, x, y, health)
        )
