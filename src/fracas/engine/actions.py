"""The base classes of every game's actions, and of the tactics that pick them."""

from typing import Any

from mypy_extensions import i64, mypyc_attr


# `Action` and `Tactic` take `Any`, which each game narrows to its own fight and fighter. They are
# not generic because mypyc cannot make a generic class `acyclic`, and actions are made by millions.
@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Action:
    """One thing that the acting combatant might do, with all its details chosen.

    It refers to the combatants of the fight that it was made for, so it must not be performed on
    another. It stays usable after `Fight.restore`, and a copy lists its own in the same order.
    """

    def cost(self, fight: Any, me: Any) -> i64:
        """Return how much of the turn it takes, in the game's own unit."""
        return 0

    def refusal(self, fight: Any, me: Any) -> str:
        """Return why the rules forbid it now, cost aside, or "" if they allow it."""
        return ""

    def perform(self, fight: Any, me: Any) -> None:
        """Apply its effects. `Fight.perform` calls this, and also pays the cost."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Tactic:
    """A way for the computer to play: it picks actions, and advises on reactions.

    It holds no state and rolls no dice, so any stored fight can go on. Reactions differ by game,
    so a game's subclass has a method for each. A tactic that knows no game passes one of the
    game's own as `reacts_as`.
    """

    def __init__(self, name: str, summary: str = "", reacts_as: "Tactic | None" = None) -> None:
        self.name = name
        self.summary = summary
        self.reacts_as: Tactic = self if reacts_as is None else reacts_as
        # Its temperament, if it is named for one.
        self.reckless = name == "reckless"
        self.cautious = name == "cautious"
        self.bully = name == "bully"
        self.craven = name == "craven"
        self.looks_ahead = False  # it plays each action out, so it is slow, and finds its own way

    def action(self, fight: Any, me: Any) -> Action:
        """Return a legal action for `me`, who is acting. It need not be among the candidates."""
        raise NotImplementedError
