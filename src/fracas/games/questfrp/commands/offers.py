"""Turns this game's actions into commands, and labels them for people."""

from collections.abc import Iterator

from fracas.engine.actions import Action
from fracas.gamekit.commands.actions import Act, command_for
from fracas.gamekit.menu import ActionMenu
from fracas.games.questfrp.combat import actions as rules
from fracas.games.questfrp.combat.dropped_weapons import Find
from fracas.games.questfrp.combat.hands import holds
from fracas.games.questfrp.combat.movement import NO_GAIT, fastest_gait
from fracas.games.questfrp.combat.numbers import METRE, SECOND
from fracas.games.questfrp.combat.profile import HANDHELD, SPELL, THROWN
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.commands import actions
from fracas.games.questfrp.referee import REFEREE

ATTACK_VERBS = {HANDHELD: "Strike", THROWN: "Throw at", SPELL: "Attack"}


def as_command(fight: Battle, me: Fighter, action: Action) -> Act:
    """Return the command that performs an action."""
    match action:
        case rules.Attack(target=target, weapon=weapon):
            return actions.Attack(target=target.id, weapon=weapon.index)
        case rules.Draw(weapon=weapon, stow=stow):
            return actions.Draw(weapon=weapon.index, stow=stow)
        case rules.PickUp(find=find, stow=stow):
            return actions.PickUp(item=find.theirs.name, target=find.owner.id, stow=stow)
        case rules.Cover(locations=locations):
            return actions.Cover(locations=rules.covered(locations))
        case rules.Move(target=other):
            return actions.Move(
                target=None if other is None else other.id,
                to=(action.x // METRE, action.y // METRE) if other is None else None,
                gait=fight.numbers.gaits[action.gait].name,
                dodging=action.dodging,
                short=action.short // METRE,
                subphases=action.subphases,
            )
    return command_for(action, actions.ACTIONS)


def labelled(fight: Battle, me: Fighter, action: Action) -> Iterator[tuple[str, Act]]:
    """Yield a candidate's label and command. A move names no gait, since it is at the fastest."""
    command = as_command(fight, me, action)
    if isinstance(command, actions.Move):
        command = command.model_copy(update={"gait": None})
    yield _label(fight, me, action), command


def _label(fight: Battle, me: Fighter, action: Action) -> str:
    match action:
        case rules.Attack(target=target, weapon=weapon):
            verb = ATTACK_VERBS.get(weapon.kind, "Shoot") if holds(me, weapon) else "Quick Draw on"
            return f"{verb} {target.name}: {weapon.name}"
        case rules.GoTo(find=find):
            return f"Go to {_whose(me, find)}"
        case rules.Move(target=Fighter(name=name), dodging=dodging, short=short):
            stuck = fastest_gait(fight, me, dodging) == NO_GAIT
            verb = "Close on" if stuck else f"{fight.numbers.gaits[action.gait].name} at"
            within = f", to within {short // METRE} m" if short else ""
            return f"{verb} {name}{within}{', Dodging' * dodging}"
        case rules.Draw(weapon=weapon, stow=stow):
            return _change_of_weapon(
                me, stow, f"{'use' if weapon.innate else 'draw'} the {weapon.name}"
            )
        case rules.PickUp(find=find, stow=stow):
            return _change_of_weapon(me, stow, f"pick up {_whose(me, find)}")
        case rules.ReadyShield():
            return f"Ready the {me.profile.shield}"
        case rules.SlingShield():
            return f"Sling the {me.profile.shield}"
        case rules.Cover(locations=locations):
            return f"Cover {', '.join(rules.covered(locations))}"
        case rules.Acrobatics():
            return "Start acrobatics"
        case rules.Wait(subphases=0):
            return "Carry on"
        case rules.Wait(subphases=subphases):
            return "Wait a second" if subphases == SECOND else f"Wait {subphases} subphases"
    return "Halt"


def _whose(me: Fighter, find: Find) -> str:
    name = find.theirs.name
    return f"the {name}" if find.owner is me else f"{find.owner.name}'s {name}"


def _change_of_weapon(me: Fighter, stow: bool, taking: str) -> str:
    """Label a change of weapon, as in `Drop the Spear, and draw the Dagger`."""
    held = me.weapon()
    if held.innate:
        return taking[0].upper() + taking[1:]
    return f"{'Stow' if stow else 'Drop'} the {held.name}, and {taking}"


MENU = ActionMenu(REFEREE, as_command, labelled)
