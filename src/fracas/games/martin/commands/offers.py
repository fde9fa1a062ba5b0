"""The actions to put before a person, and the one that a tactic would take."""

from collections.abc import Iterator

from fracas.engine.pathfinding import route_to_melee
from fracas.gamekit.commands.actions import Act, actor_of, command_for, priced
from fracas.gamekit.commands.freeform import Flee
from fracas.gamekit.game import Command, Offer
from fracas.games.martin.combat import initiative, movement, strikes
from fracas.games.martin.combat.numbers import WHOLE, fraction
from fracas.games.martin.combat.profile import BARE, Strike
from fracas.games.martin.combat.quick_attacks import basic_time, can_dual, is_quick
from fracas.games.martin.combat.state import Action, Battle, Blow, Fighter
from fracas.games.martin.combat.targets import mighty_tiers
from fracas.games.martin.commands import actions
from fracas.games.martin.referee import REFEREE


def advice(fight: Battle) -> Command:
    me: Fighter = actor_of(fight)
    if fight.wants_to_flee(me):
        return Flee()
    return as_command(me, me.style().action(fight, me))


def as_command(me: Fighter, action: Action) -> Act:
    if isinstance(action, strikes.Attack):
        blow = action.blow
        return actions.Attack(
            target=action.target.id,
            using=_use(blow.strike),
            weapon=None if blow.strike.weapon in (BARE, me.held) else blow.strike.weapon,
            length=fraction(blow.time),
            mighty_blow=blow.trade,
            dual=blow.dual,
        )
    if isinstance(action, movement.Move):
        return actions.Move.along(me, action.route)
    if isinstance(action, movement.Charge):
        return actions.Charge(target=action.target.id, mighty_blow=action.trade)
    return command_for(action, actions.ACTIONS)


def _use(strike: Strike) -> str:
    return "unarmed" if strike.weapon == BARE else "ranged" if strike.range else "melee"


def blows(fight: Battle, me: Fighter, strike: Strike) -> Iterator[tuple[str, Blow]]:
    """Every way of declaring an attack with this strike, and a name for each."""
    talents = me.profile.talents
    two_weapons = can_dual(me, strike)
    manners = [(basic_time(me, strike), two_weapons and talents.dual_trained, "")]
    while strike.quick and manners[-1][0] > fight.numbers.shortest_attack:
        time = manners[-1][0] // 2
        manners.append((time, manners[0][1], f", quick {fraction(time)}"))
    if two_weapons and not talents.dual_trained:
        manners.append((WHOLE, True, ""))
    for time, dual, haste in manners:
        second = f", with {me.profile.weapons[me.off_paw].name}" if dual else ""
        for trade in range(mighty_tiers(fight, me, strike) + 1):
            might = f", Mighty Blow {trade}" if trade else ""
            yield f"{strike.name}{second}{haste}{might}", Blow(strike, time, trade, dual, False)


def offers(fight: Battle, only: int | None = None) -> list[Offer]:
    return priced(REFEREE, fight, _candidates(fight, actor_of(fight), only))


def _candidates(fight: Battle, me: Fighter, only: int | None) -> Iterator[tuple[str, Act]]:
    in_view = [one for one in fight.fighters if fight.sees(me, one)]
    for other in in_view:
        if other is me or other.gone or (other.side != me.side and only not in (None, other.id)):
            continue
        if other.side == me.side:
            yield f"Aid {other.name}", actions.Aid(target=other.id)
        if other.health == 0 and other.side != me.side:
            yield f"Killing blow: {other.name}", actions.KillingBlow(target=other.id)
        elif other.health and (other.side != me.side or me.bloodwrath):
            yield from _against(fight, me, other)
    yield from actions.Move.steps(me)
    yield "Rise", actions.Rise()
    yield "Rise with Acrobatics", actions.Rise(nimbly=True)
    for index, weapon in list(enumerate(me.profile.weapons))[1:]:
        for handling in [] if weapon.natural else actions.ON_WEAPON:
            yield f"{handling.verb.capitalize()} the {weapon.name}", handling(weapon=index)
    later = {one.initiative for one in in_view if not one.down and one.initiative < me.initiative}
    for count in sorted(later, reverse=True):
        yield f"Delay until {count}", actions.Delay.model_construct(count=count)
    for trigger in (initiative.ATTACKS, initiative.MOVES, initiative.ARRIVES):
        yield f"Prepare for when a foe {trigger}", actions.Prepare(trigger=trigger)
    for simple in actions.SIMPLE:
        yield simple.verb.capitalize(), simple()


def _strikes(me: Fighter) -> Iterator[Strike]:
    """The off paw's is offered alone only for what the pair cannot do: a shot, or a grapple."""
    weapons = me.profile.weapons
    natural = [at for at, weapon in enumerate(weapons) if weapon.natural]
    for at in dict.fromkeys([me.held, me.off_paw, *natural]):
        if at == BARE:
            continue
        melee, ranged = weapons[at].melee, weapons[at].ranged
        if melee and (at != me.off_paw or (me.grapple and not me.weapon().small)):
            yield melee
        if ranged:
            yield ranged
    yield me.profile.unarmed


def _against(fight: Battle, me: Fighter, foe: Fighter) -> Iterator[tuple[str, Act]]:
    for strike in _strikes(me):
        for name, blow in blows(fight, me, strike):
            single = as_command(me, strikes.Attack(foe, blow))
            yield f"Attack {foe.name}: {name}", single
            if is_quick(me, strike, blow.time) and me.left >= 2 * blow.time:
                yield f"Run of attacks on {foe.name}: {name}", actions.QuickAttacks(**dict(single))
    for trade in range(len(me.profile.talents.mighty_blows) + 1):
        might = f": Mighty Blow {trade}" if trade else ""
        yield f"Charge {foe.name}{might}", actions.Charge(target=foe.id, mighty_blow=trade)
    for deed in actions.ON_TARGET:
        if deed is not actions.Aid:
            yield f"{deed.verb.capitalize()}: {foe.name}", deed(target=foe.id)
    for manoeuvre in actions.WITH_WEAPON:
        yield f"{manoeuvre.verb.capitalize()}: {foe.name}", manoeuvre(target=foe.id, using="melee")
    if me.weapon().ranged or me.profile.weapons[me.off_paw].ranged:
        yield f"Disarm with a shot: {foe.name}", actions.Disarm(target=foe.id, using="ranged")
    paces = movement.paces_for(me, me.left)
    if not fight.adjacent(me, foe) and paces > 0:
        if route := route_to_melee(fight.grid, fight.known_pieces(me), me, foe, paces):
            yield f"Close on {foe.name}", as_command(me, movement.Move(route))
