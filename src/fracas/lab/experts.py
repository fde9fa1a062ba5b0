"""What the lab does about `expert`, whose fights take thousands of times as long as any other's."""

from fracas.common.english import short_list
from fracas.common.errors import IllegalError, Problem
from fracas.engine.combatant import Combatant
from fracas.engine.fight import Fight
from fracas.gamekit.game import Game
from fracas.gamekit.types import USUAL_TACTIC
from fracas.lab.play import with_tactic

USUAL_EXPERT_FIGHTS = 100


def experts_in(fight: Fight) -> list[Combatant]:
    return [one for one in fight.combatants if one.tactic.looks_ahead and not one.gone]


def with_experts_as_smart(
    game: Game, fight: Fight, shown: list[str]
) -> tuple[Fight, list[Problem]]:
    """Return a fight that is quick to forecast, and a warning if that weakens any of `shown`."""
    experts = experts_in(fight)
    quick = with_tactic(game, fight, [one.id for one in experts], USUAL_TACTIC)
    if not (known := [one.name for one in experts if one.name in shown]):
        return quick, []
    warning = (
        f"For speed, this plays {short_list(known)} as smart. "
        "An expert does much better; the Lab can forecast that to within 10% in a few minutes."
    )
    return quick, [Problem("warning", warning)]


def require_quick(game: Game, tactic: str | None, *fights: Fight) -> None:
    """Refuse a search in which anyone would play `expert`, since it would take days."""
    experts = [one.name for fight in fights for one in experts_in(fight)]
    everyone = tactic is not None and game.tactic(tactic).looks_ahead
    if everyone or experts:
        raise IllegalError(
            "expert is too slow for a search, which plays many thousands of fights; "
            f"have {'everyone' if everyone else short_list(experts)} play smart for this, "
            "and check the answer with a forecast"
        )
