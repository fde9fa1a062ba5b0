"""Says which actions a fighter needs first, and what it would do during a wait."""

from collections.abc import Callable

from fracas.common.english import plural
from fracas.engine.actions import Action
from fracas.engine.events import NOBODY
from fracas.games.questfrp.combat import clock
from fracas.games.questfrp.combat.actions import Attack, Draw, PickUp, Wait
from fracas.games.questfrp.combat.attacks import in_range
from fracas.games.questfrp.combat.blows import next_blow
from fracas.games.questfrp.combat.hands import holds
from fracas.games.questfrp.combat.numbers import NEVER, SECOND
from fracas.games.questfrp.combat.profile import BARE
from fracas.games.questfrp.combat.state import Battle, Fighter


def need_for(fight: Battle, me: Fighter, action: Action, foe: Fighter) -> str:
    """Say why `me` needs an action that it may take, or return "" if it does not."""
    match action:
        case Draw() | PickUp() if me.wielded == BARE:
            return f"{me.name} has no weapon in hand."
        case Wait(subphases=0) if _must_wait(fight, me, foe):
            return outcome(fight, me, action)
    return ""


def _must_wait(fight: Battle, me: Fighter, foe: Fighter) -> bool:
    """Say whether `me` cannot attack `foe` yet, and is in range or has something under way."""
    held = [one for one in me.profile.weapons if holds(me, one)]
    if any(not clock.refusal(fight, me, Attack(foe, one)) for one in held):
        return False
    return clock.next_event(me) != NEVER or in_range(fight, me, foe, me.weapon())


def outcome(fight: Battle, me: Fighter, action: Action) -> str:
    """Say what a fighter does during a wait, and when it next decides unless something happens."""
    if not isinstance(action, Wait):
        return ""
    after = fight.copy()
    assert isinstance(after, Battle)
    waiter = after.fighters[me.id]
    clock.act(after, waiter, action)
    blow = next_blow(after, waiter) if waiter.eager else NEVER
    until = min(blow, clock.next_event(waiter))
    span = f"{plural(until - fight.time, 'subphase')} ({(until - fight.time) / SECOND:g} s)"
    when = f"until the next Blow, in {span}" if until == blow else f"for up to {span}"
    return f"{under_way(fight, me)} {when}."


def under_way(fight: Battle, me: Fighter, sees: Callable[[int], bool] = lambda _: True) -> str:
    """Say what a fighter does if it keeps to its plan. `sees` says who may be named."""
    if me.leg is not None:
        chased = None if me.chasing == NOBODY else fight.fighters[me.chasing]
        if chased and not chased.gone and sees(chased.id):
            return f"Keep moving towards {chased.name}"
        return "Keep moving"
    if me.drawing() or me.reloading():
        return f"Go on {'drawing' if me.drawing() else 'reloading'} the {me.weapon().name}"
    if me.shielded_at != NEVER:
        return f"Go on readying the {me.profile.shield}"
    return "Stand still"
