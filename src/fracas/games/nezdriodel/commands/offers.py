"""The actions to put before a person, and the one that a tactic would take."""

from collections.abc import Iterator

from fracas.engine.grid import STAY, apart, east, south
from fracas.gamekit.commands.actions import Act, actor_of, command_for, priced
from fracas.gamekit.commands.freeform import Flee
from fracas.gamekit.game import Command, Offer
from fracas.games.nezdriodel.combat import movement, readying, strikes
from fracas.games.nezdriodel.combat.attacks import has_disadvantage
from fracas.games.nezdriodel.combat.hands import can_grip_in_two, usual_grip
from fracas.games.nezdriodel.combat.profile import Weapon
from fracas.games.nezdriodel.combat.recovery import is_potion
from fracas.games.nezdriodel.combat.secrets import harms
from fracas.games.nezdriodel.combat.state import Action, Battle, Fighter
from fracas.games.nezdriodel.combat.tactics.basic import way_to
from fracas.games.nezdriodel.commands import actions
from fracas.games.nezdriodel.referee import REFEREE


def advice(fight: Battle) -> Command:
    me: Fighter = actor_of(fight)
    if fight.wants_to_flee(me):
        return Flee()
    return _as_command(me, me.style().action(fight, me))


def _as_command(me: Fighter, action: Action) -> Act:
    if isinstance(action, movement.Move):
        return actions.Move.along(me, action.route)
    if isinstance(action, readying.ShiftShield):
        return (actions.Stow if me.shield_ready else actions.Draw)(weapon=len(me.profile.weapons))
    if not isinstance(action, strikes.Attack):
        return command_for(action, actions.ACTIONS)
    return actions.Attack.model_construct(
        target=action.target.id,
        weapon=next(at for at, one in enumerate(me.profile.weapons) if one is action.weapon),
        step=None if action.step == STAY else (me.x + east(action.step), me.y + south(action.step)),
        two_hands=action.two_hands,
    )


def offers(fight: Battle, only: int | None = None) -> list[Offer]:
    return priced(REFEREE, fight, _candidates(fight, actor_of(fight), only))


def _candidates(fight: Battle, me: Fighter, only: int | None) -> Iterator[tuple[str, Act]]:
    facts = me.profile
    for other in fight.fighters:
        if not fight.sees(me, other) or (other.side != me.side and only not in (None, other.id)):
            continue
        if me.opposes(other):
            yield from _against(fight, me, other)
        elif other.down and other.profile.hero and not other.gone:
            yield f"Revive {other.name}", actions.Revive(target=other.id)
        if not other.down:
            yield from _workings(fight, me, other)
    yield from actions.Move.steps(me)
    for index, weapon in enumerate(facts.weapons):
        for handling in (actions.Draw, actions.Stow, actions.Reload)[: 3 if weapon.reload else 2]:
            if weapon.bit:
                yield f"{handling.verb.capitalize()} the {weapon.name}", handling(weapon=index)
    if facts.shield:
        shifting = _as_command(me, readying.ShiftShield())
        yield f"{shifting.verb.capitalize()} the {facts.shield}", shifting
    if any(weapon.tangle and weapon.bit for weapon in facts.weapons):
        yield f"Swing on the {actions.tangling_weapon(me).name}", actions.Swing()
    for index, item in enumerate(facts.items):
        yield f"Use {item.name}", actions.UseItem(item=index)
    for simple in actions.SIMPLE:
        yield simple.verb.capitalize(), simple()


def _workings(fight: Battle, me: Fighter, other: Fighter) -> Iterator[tuple[str, Act]]:
    """Secrets, and potions for a friend."""
    for index, secret in enumerate(me.profile.secrets):
        if not (other is me and harms(secret)):
            yield f"{secret.name}: {other.name}", actions.UseSecret(secret=index, target=other.id)
    if other is not me and other.side == me.side and fight.adjacent(me, other):
        for index, item in enumerate(me.profile.items):
            if is_potion(item):
                yield f"{item.name}: {other.name}", actions.UseItem(item=index, target=other.id)


def _against(fight: Battle, me: Fighter, foe: Fighter) -> Iterator[tuple[str, Act]]:
    for weapon in filter(me.holds, me.profile.weapons):
        step, grip = actions.step_into_reach(fight, me, foe, weapon), usual_grip(me, weapon)
        verb = "Attack" if step == STAY else "Step and attack"
        ways = [(verb, weapon.name, step, grip)]
        if not grip and can_grip_in_two(me, weapon):
            ways.append((verb, f"{weapon.name}, in two hands", step, True))
        if (back := _step_back(fight, me, foe, weapon)) != STAY:
            ways.append(("Step back and attack", weapon.name, back, grip))
        for words, name, towards, two_hands in ways:
            attack = strikes.Attack(foe, weapon, towards, two_hands)
            yield f"{words} {foe.name}: {name}", _as_command(me, attack)
    if route := way_to(fight, me, foe, 0):
        yield f"Close on {foe.name}", actions.Move.along(me, route)


def _step_back(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> int:
    """A step that takes the Disadvantage off a shot from too close, or else STAY."""
    if not weapon.range or not has_disadvantage(fight, me, foe, True, me.squares_to(foe)):
        return STAY
    for step in strikes.STEPS[1:]:
        x, y = me.x + east(step), me.y + south(step)
        clear = strikes.can_step(fight, me, step) and strikes.in_reach(
            fight, x, y, foe, weapon.range
        )
        if clear and not has_disadvantage(fight, me, foe, True, apart(x, y, foe.x, foe.y)):
            return step
    return STAY
