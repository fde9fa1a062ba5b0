"""Puts this game's choices into everyday words, with their chances and costs."""

from fracas.gamekit.prompts import Explainer, Explanation, Option, Pause, before_rolling
from fracas.games.nezdriodel.combat.rolls import passes
from fracas.games.nezdriodel.combat.state import Battle
from fracas.games.nezdriodel.combat.turns import PULL_FREE


def _pull_free(pause: Pause) -> Explanation:
    me, test = pause.me, pause.following("yes", "test passed", "test failed")

    def rule(fight: Battle) -> None:
        passes(fight, fight.fighters[me.id], test.thing, test.amount)

    pull = Option(
        "yes",
        "Pull it out",
        f"Roll {before_rolling(test.roll)} for {test.thing}. {test.amount} or more ends Impaled.",
        f"no action, but d{pause.fight.numbers.impale_die} damage if it comes out",
        pause.chance(rule, "yes", lambda event: event.kind == "test passed"),
        "to get free",
    )
    stuck = f"{me.name} still cannot move, and attacks on them have Advantage."
    return Explanation(
        "pull the weapon out?",
        f"{me.name} is Impaled, and has one try at the start of each turn.",
        [pull, Option("no", "Leave it in", stuck)],
    )


EXPLAINERS: dict[str, Explainer] = {PULL_FREE.name: _pull_free}
