"""Says which actions a fighter needs before it can fight properly, so that they come first."""

from fracas.engine.actions import Action
from fracas.games.martin.combat.movement import ClimbOut, Rise
from fracas.games.martin.combat.profile import BARE
from fracas.games.martin.combat.readying import Draw, PickUp
from fracas.games.martin.combat.state import Battle, Fighter


def need_for(fight: Battle, me: Fighter, action: Action, foe: Fighter) -> str:
    """Say why `me` needs an action that it may take, or return "" if it does not."""
    match action:
        case Rise(nimbly=False):
            return f"{me.name} is prone. Getting up lets foes alongside strike."
        case Rise():
            target = fight.numbers.rising_target
            return f"With {target} or more on the test, it is quicker and no foe may strike."
        case ClimbOut():
            return f"{me.name} is down a drop. Climbing takes a test."
        case Draw() | PickUp() if me.held == BARE:
            return f"{me.name} has no weapon in paw."
    return ""
