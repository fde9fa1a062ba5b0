"""Turns this game's actions into commands, and labels them for people."""

from collections.abc import Iterator

from fracas.engine.actions import Action
from fracas.engine.effects.specials import UseSpecial
from fracas.engine.headings import STAY, east, south
from fracas.gamekit.commands.actions import Act, command_for
from fracas.gamekit.effects.commands import special_command
from fracas.gamekit.grid.move import route_label
from fracas.gamekit.menu import ActionMenu
from fracas.games.nezdriodel.combat import movement, readying, recovery, strikes, swinging
from fracas.games.nezdriodel.combat.hands import usual_grip
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.commands import actions
from fracas.games.nezdriodel.referee import REFEREE


def as_command(fight: Battle, me: Fighter, action: Action) -> Act:
    """Return the command that performs an action."""
    match action:
        case strikes.Attack(target=target, weapon=weapon, step=step):
            return actions.Attack.model_construct(
                target=target.id,
                weapon=next(at for at, one in enumerate(me.profile.weapons) if one is weapon),
                step=None if step == STAY else (me.x + east(step), me.y + south(step)),
                two_hands=action.two_hands,
            )
        case movement.Move(route=route):
            return actions.Move.along(me, route)
        case readying.ShiftShield():
            kind = actions.Stow if me.shield_ready else actions.Draw
            return kind(weapon=len(me.profile.weapons))
        case swinging.Swing(x=x, y=y):
            return actions.Swing(to=None if (x, y) == (me.x, me.y) else (x, y))
    return command_for(action, actions.ACTIONS)


def labelled(fight: Battle, me: Fighter, action: Action) -> Iterator[tuple[str, Act]]:
    """Yield a candidate's label and command. An item for its own holder names no target."""
    if isinstance(action, recovery.UseItem) and action.target is me:
        yield f"Use {me.profile.items[action.item].name}", actions.UseItem(item=action.item)
    else:
        command = as_command(fight, me, action)
        yield _label(me, action, command.verb.capitalize()), command


def _label(me: Fighter, action: Action, verb: str) -> str:
    match action:
        case strikes.StepBackAndAttack(target=target, weapon=weapon):
            return f"Step back and attack {target.name}: {weapon.name}"
        case strikes.Attack(target=target, weapon=weapon):
            words = "Attack" if action.step == STAY else "Step and attack"
            grip = ", in two hands" if action.two_hands and not usual_grip(me, weapon) else ""
            return f"{words} {target.name}: {weapon.name}{grip}"
        case movement.CloseOn(foe=foe):
            return f"Close on {foe.name}"
        case movement.Move(route=route):
            return route_label(me, route)
        case recovery.Revive(target=target):
            return f"Revive {target.name}"
        case recovery.UseItem(item=item, target=target):
            return f"{me.profile.items[item].name}: {target.name}"
        case readying.Handling():
            return f"{verb} the {action.of(me).name}"
        case readying.ShiftShield():
            return f"{verb} the {me.profile.shield}"
        case swinging.Swing(weapon=weapon):
            return f"Swing on the {weapon.name}"
    return verb


def _special_or_secret(me: Fighter, action: UseSpecial) -> Act:
    command = special_command(me, action)
    if command.special < len(me.profile.secrets):
        return actions.UseSecret(secret=command.special, target=command.target)
    return command


MENU = ActionMenu(REFEREE, as_command, labelled, _special_or_secret)
