"""The actions to put before a person, and the one that a tactic would take."""

from collections.abc import Iterator

from fracas.engine.grid import STAY, east, south
from fracas.games.nezdriodel.combat import movement, strikes
from fracas.games.nezdriodel.combat.basic import one_step_reaches, way_to
from fracas.games.nezdriodel.combat.hands import usual_grip
from fracas.games.nezdriodel.combat.state import Action, Battle, Fighter
from fracas.games.nezdriodel.commands import actions
from fracas.games.nezdriodel.muster import REFEREE
from fracas.kit.actions import Act, actor_of, command_for, priced
from fracas.kit.game import Command, Offer
from fracas.kit.improvising import Flee


def advice(fight: Battle) -> Command:
    me: Fighter = actor_of(fight)
    if fight.wants_to_flee(me):
        return Flee()
    return _as_command(me, me.style().action(fight, me))


def _as_command(me: Fighter, action: Action) -> Act:
    if isinstance(action, movement.Move):
        return actions.Move.along(me, action.route)
    if not isinstance(action, strikes.Attack):
        return command_for(action, actions.ACTIONS)
    return actions.Attack.model_construct(
        target=action.target.id,
        weapon=next(at for at, one in enumerate(me.profile.weapons) if one is action.weapon),
        step=None if action.step == STAY else (me.x + east(action.step), me.y + south(action.step)),
        two_hands=action.two_hands,
    )


def offers(fight: Battle) -> list[Offer]:
    return priced(REFEREE, fight, _candidates(fight, actor_of(fight)))


def _candidates(fight: Battle, me: Fighter) -> Iterator[tuple[str, Act]]:
    facts = me.profile
    for other in fight.fighters:
        if me.opposes(other):
            yield from _against(fight, me, other)
        elif other.down and other.profile.hero and not other.gone:
            yield f"Revive {other.name}", actions.Revive(target=other.id)
        for index, secret in enumerate(facts.secrets if not other.down else []):
            yield f"{secret.name}: {other.name}", actions.UseSecret(secret=index, target=other.id)
    yield from actions.Move.steps(me)
    for index, weapon in enumerate(facts.weapons):
        for handling in (actions.Draw, actions.Stow, actions.Reload)[: 3 if weapon.reload else 2]:
            if weapon.bit:
                yield f"{handling.verb.capitalize()} the {weapon.name}", handling(weapon=index)
    for index, item in enumerate(facts.items):
        yield f"Use {item.name}", actions.UseItem(item=index)
    for simple in actions.SIMPLE:
        yield simple.verb.capitalize(), simple()


def _against(fight: Battle, me: Fighter, foe: Fighter) -> Iterator[tuple[str, Act]]:
    for weapon in filter(me.holds, me.profile.weapons):
        reached = strikes.in_reach(fight, me.x, me.y, foe, weapon.range)
        route = [] if reached else way_to(fight, me, foe, weapon.range)
        step = route[0] if one_step_reaches(fight, me, foe, weapon, route) else STAY
        attack = strikes.Attack(foe, weapon, step, usual_grip(me, weapon))
        yield (
            f"{'Attack' if step == STAY else 'Step and attack'} {foe.name}: {weapon.name}",
            _as_command(me, attack),
        )
    if route := way_to(fight, me, foe, 0):
        yield f"Close on {foe.name}", actions.Move.along(me, route)
