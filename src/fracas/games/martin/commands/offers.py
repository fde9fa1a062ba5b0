"""Turns this game's actions into commands, and labels them for people."""

from collections.abc import Iterator

from fracas.engine.actions import Action
from fracas.gamekit.commands.actions import Act, command_for
from fracas.gamekit.grid.move import route_label
from fracas.gamekit.menu import ActionMenu
from fracas.games.martin.combat import initiative, manoeuvres, movement, readying, strikes
from fracas.games.martin.combat.numbers import fraction
from fracas.games.martin.combat.profile import BARE, Strike
from fracas.games.martin.combat.quick_attacks import is_quick
from fracas.games.martin.combat.state import Battle, Blow, Fighter, Targeted
from fracas.games.martin.commands import actions
from fracas.games.martin.referee import REFEREE


def as_command(fight: Battle, me: Fighter, action: Action) -> Act:
    """Return the command that performs an action."""
    match action:
        case strikes.Attack(target=target, blow=blow):
            return actions.Attack(
                target=target.id,
                using=_use(blow.strike),
                weapon=None if blow.strike.weapon in (BARE, me.held) else blow.strike.weapon,
                length=fraction(blow.time),
                mighty_blow=blow.trade,
                dual=blow.dual,
            )
        case movement.Move(route=route):
            return actions.Move.along(me, route)
        case movement.Charge(target=target, trade=trade):
            return actions.Charge(target=target.id, mighty_blow=trade)
        case manoeuvres.Destroy(target=target, strike=strike, trade=trade):
            return actions.Destroy(target=target.id, using=_reach(strike), mighty_blow=trade)
        case manoeuvres.Manoeuvre(target=target, strike=strike):
            kind = next(one for one in actions.WITH_WEAPON if one.rule is type(action))
            return kind(target=target.id, using=_reach(strike))
        case initiative.Delay(count=count):
            # Not validated, since a count can be past the limit for a typed number.
            return actions.Delay.model_construct(count=count)
        case initiative.Prepare(trigger=trigger, target=target):
            return actions.Prepare(trigger=trigger, target=target.id if target else None)
        case movement.Rise(nimbly=nimbly):
            return actions.Rise(nimbly=nimbly)
    return command_for(action, actions.ACTIONS)


def _use(strike: Strike) -> str:
    return "unarmed" if strike.weapon == BARE else _reach(strike)


def _reach(strike: Strike) -> str:
    return "ranged" if strike.range else "melee"


def labelled(fight: Battle, me: Fighter, action: Action) -> Iterator[tuple[str, Act]]:
    """Yield a candidate's label and command. A quick attack is also offered as a run of them."""
    command = as_command(fight, me, action)
    yield _label(me, action, command.verb.capitalize()), command
    if isinstance(action, strikes.Attack):
        blow, times = action.blow, me.left // action.blow.time
        if is_quick(me, blow.strike, blow.time) and times > 1 and not blow.strike.thrown:
            label = f"Up to {times} attacks in a row on {action.target.name}: {blow_name(me, blow)}"
            yield label, actions.QuickAttacks(**dict(command))


def _label(me: Fighter, action: Action, verb: str) -> str:
    match action:
        case strikes.Attack(target=target, blow=blow):
            return f"Attack {target.name}: {blow_name(me, blow)}"
        case movement.Charge(target=target, trade=trade):
            return f"Charge {target.name}" + (f": Mighty Blow {trade}" if trade else "")
        case strikes.Aid(target=target):
            return f"Aid {target.name}"
        case manoeuvres.Disarm(target=target, strike=strike) if strike.range:
            return f"Disarm with a shot: {target.name}"
        case Targeted(target=target):
            return f"{verb}: {target.name}"
        case movement.CloseOn(foe=foe):
            return f"Close on {foe.name}"
        case movement.Move(route=route):
            return route_label(me, route)
        case movement.Rise(nimbly=True):
            return "Rise with Acrobatics"
        case readying.Handling():
            return f"{verb} the {action.name(me)}"
        case initiative.Delay(count=count):
            return f"Delay until {count}"
        case initiative.Prepare(trigger=trigger):
            return f"Prepare for when a foe {trigger}"
    return verb


def blow_name(me: Fighter, blow: Blow) -> str:
    """Name an attack by its weapons, its haste and its tier of Mighty Blow."""
    second = f", with {me.profile.weapons[me.off_paw].name}" if blow.dual else ""
    haste = f", quick {fraction(blow.time)}" if is_quick(me, blow.strike, blow.time) else ""
    might = f", Mighty Blow {blow.trade}" if blow.trade else ""
    return f"{blow.strike.name}{second}{haste}{might}"


MENU = ActionMenu(REFEREE, as_command, labelled)
