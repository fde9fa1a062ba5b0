"""Says which actions a fighter needs before it can fight properly, so that they come first."""

from fracas.engine.actions import Action
from fracas.games.nezdriodel.combat.hands import free_hands
from fracas.games.nezdriodel.combat.movement import Stand
from fracas.games.nezdriodel.combat.profile import Weapon
from fracas.games.nezdriodel.combat.readying import Draw, Handling, Reload, Stow
from fracas.games.nezdriodel.combat.recovery import Revive
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.combat.strikes import in_reach


def need_for(fight: Battle, me: Fighter, action: Action, foe: Fighter) -> str:
    """Say why `me` needs an action that it may take, or return "" if it does not."""
    match action:
        case Stand():
            return f"{me.name} is Prone."
        case Revive(target=friend):
            return f"{friend.name} is Knocked Out. Reviving takes a Heal roll."
        case Handling():
            return _need_to_rearm(fight, me, action, foe)
    return ""


def _need_to_rearm(fight: Battle, me: Fighter, action: Handling, foe: Fighter) -> str:
    """Say why `me` needs this draw, stow or reload, or "" if it can already attack `foe`."""

    def reaches(weapon: Weapon) -> bool:
        return in_reach(fight, me.x, me.y, foe, weapon.range)

    weapon = action.of(me)
    working = [one for one in me.profile.weapons if one.bit and me.intact(one) and me.loaded(one)]
    ready = [one for one in working if me.holds(one)]
    if any(map(reaches, ready)):
        return ""
    match action:
        case Reload() if me.intact(weapon):
            return f"The {weapon.name} is empty."
        case Draw() if weapon in working and reaches(weapon):
            return f"It can reach {foe.name} from here."
        case Draw() if not ready:
            return f"{me.name} has no weapon ready."
        case Stow() if not (me.intact(weapon) or ready or free_hands(me)):
            return "It has backfired, and another weapon needs the hand."
    return ""
