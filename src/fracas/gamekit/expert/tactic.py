"""The `expert` tactic: what it knows of a fight, and which actions it tries."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from fracas.engine.actions import Action, Tactic
from fracas.engine.combatant import Combatant
from fracas.engine.effects.definitions import Special
from fracas.engine.fight import Fight
from fracas.engine.rng import WORD
from fracas.engine.rollouts import CommonDice, Rollouts, scrambled
from fracas.gamekit.effects.secrecy import forget_unseen_traits
from fracas.gamekit.expert.search import search

EXPERT = "expert"
SUMMARY = "Plays each action out in its head, and takes the best. For bosses; slow to forecast."
# These count steps, not seconds, so that its choices are the same on every machine.
BUDGET = 60_000  # for one decision; in a long fight it may spend more
HORIZON = 1000  # for one rollout
MOST_COMBATANTS = 40  # with more in view, a rollout would end before their blows had told
MOST_FOES = 4  # with more in view, it tries only what it could do to the nearest
# After this many rounds with no person playing, it plays as `smart` does. Two of them could
# otherwise each wait for the other for ever.
MOST_ROUNDS = 20

MovesToTry = Callable[[Any, Any], list[Action]]  # given the fight and its actor
KnownSpecials = Callable[[Any], list[Special]]  # given a foe in view


class Expert(Tactic):
    """Tries each legal action, with `smart` playing the rest of the fight on imaginary dice.

    `moves_to_try` lists moves that are not among the game's candidates, such as one into cover.
    `known_specials` lists those that are part of a foe's build, and so known as its figures are.
    """

    def __init__(
        self, smart: Tactic, moves_to_try: MovesToTry | None, known_specials: KnownSpecials | None
    ) -> None:
        super().__init__(EXPERT, SUMMARY, smart)
        self.smart = smart
        self.moves_to_try = moves_to_try
        self.known_specials = known_specials
        self.looks_ahead = True

    def action(self, fight: Fight, me: Combatant) -> Action:
        too_long = fight.time - fight.limit_start > MOST_ROUNDS * fight.round_length()
        if too_long or not self.can_search(fight, me):
            return fight.by_another_way(me, self.smart.action(fight, me))
        return self.best_actions(fight, me)[0].action

    def can_search(self, fight: Fight, me: Combatant) -> bool:
        """Return whether `me` sees a foe, in a fight that is small enough to play out."""
        seen = [one for one in fight.combatants if not one.down and fight.sees(me, one)]
        return len(seen) <= MOST_COMBATANTS and any(map(me.opposes, seen))

    def best_actions(
        self, fight: Fight, me: Combatant, effort: int = 1, wanted: int = 1
    ) -> list[Rollouts]:
        """Return the rollouts of the `wanted` best actions of `me`, who is acting.

        `effort` multiplies the budget and the horizon.
        """
        with self._as_known_to(fight, me) as start:
            actions = [fight.advised_action(), *self._other_actions(fight, me)]
            dice = CommonDice(_seed_of(fight), len(fight.combatants))

            def play(one: Rollouts, count: int) -> None:
                one.play(fight, start, dice, count, effort * HORIZON)

            return search(actions, play, effort * BUDGET, wanted)

    @contextmanager
    def _as_known_to(self, fight: Fight, me: Combatant) -> Iterator[Fight]:
        """Change a fight, for a while, to what `me`'s side knows of it. Yield a copy of that.

        An action belongs to one fight, so the search uses the real one, and then restores it.
        """
        real, answers, log = fight.copy(), fight.answers, fight.log
        try:
            fight.log = None
            for one in fight.combatants:
                if one.side != me.side or one is me or one.tactic.looks_ahead:
                    one.tactic = self.smart
                if not fight.sees(me, one):
                    one.gone = one.down = True
                elif one.side != me.side and one.is_affected():
                    known = self.known_specials(one) if self.known_specials else []
                    one.seen_specials = one.seen_specials + [special.name for special in known]
                    forget_unseen_traits(one)
            yield fight.copy()
        finally:
            fight.restore(real)
            fight.answers, fight.log = answers, log

    def _other_actions(self, fight: Fight, me: Combatant) -> list[Action]:
        foes = [one for one in fight.combatants if me.opposes(one)]
        nearest = min(foes, key=lambda foe: (foe.x - me.x) ** 2 + (foe.y - me.y) ** 2)
        candidates = fight.candidates(nearest.id if len(foes) > MOST_FOES else None)
        moves = self.moves_to_try(fight, me) if self.moves_to_try else []
        return [one for one in candidates + moves if not fight.refusal(one)]


def _seed_of(fight: Fight) -> int:
    """Make a seed from the position, so that the same position always gets the same choice.

    The count of actions is part of it, so that two free actions cannot undo each other for ever.
    """
    seed = scrambled(fight.time + (fight.actions << 16))
    for one in fight.combatants:
        if not one.gone:
            for figure in (one.x, one.y, one.health):
                seed = scrambled(seed + (figure & WORD))
    return seed
