"""Fleeing is ours and not the book's, but what stops a beast from moving stops it too."""

from fracas.engine.fight import Fight
from fracas.games.martin.combat.state import Fighter
from fracas.games.martin.combat.targets import footing_refusal
from fracas.kit import improvising
from fracas.kit.game import Game
from fracas.kit.overrides import mark
from fracas.kit.problems import IllegalError
from fracas.kit.schema import Flag
from fracas.kit.tables import Rulebook


class Flee(improvising.Flee):
    """Out of the fight, after any blows that leaving provokes."""

    forced: Flag = False

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        me: Fighter = self.doer(fight)
        if reason := f"{me.name} is Stunned" if me.stunned else footing_refusal(me):
            if not self.forced:
                raise IllegalError(reason)
            mark(fight, me, f"allowed, although {reason}")
        super().apply(fight, game, book)


IMPROVISED = [Flee if kind is improvising.Flee else kind for kind in improvising.IMPROVISED]
