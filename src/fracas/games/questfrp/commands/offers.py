"""The actions to put before a person, and the one that a tactic would take."""

from collections.abc import Iterator

from fracas.games.questfrp.combat import actions as rules
from fracas.games.questfrp.combat.field import distance
from fracas.games.questfrp.combat.hands import can_quick_draw, carries, holds
from fracas.games.questfrp.combat.movement import NO_GAIT, fastest_gait
from fracas.games.questfrp.combat.numbers import METRE
from fracas.games.questfrp.combat.profile import BARE, HANDHELD, SPELL, THROWN
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.commands import actions
from fracas.games.questfrp.muster import REFEREE
from fracas.kit.actions import Act, actor_of, command_for, priced
from fracas.kit.game import Command, Offer
from fracas.kit.improvising import Flee

COVERS = [["chest", "abdomen", "groin"], ["head", "chest", "abdomen"]]


def advice(fight: Battle) -> Command:
    me: Fighter = actor_of(fight)
    if fight.wants_to_flee(me):
        return Flee()
    action = me.style().action(fight, me)
    if isinstance(action, rules.Attack):
        return actions.Attack(target=action.target.id, weapon=action.weapon.index)
    if isinstance(action, rules.Draw):
        return actions.Draw(weapon=action.weapon.index, stow=action.stow)
    if isinstance(action, rules.Move) and action.target is not None:
        return actions.Move(
            target=action.target.id,
            gait=fight.numbers.gaits[action.gait].name,
            dodging=action.dodging,
            short=action.short // METRE,
            subphases=action.subphases,
        )
    return command_for(action, actions.ACTIONS)


def offers(fight: Battle) -> list[Offer]:
    return priced(REFEREE, fight, _candidates(fight, actor_of(fight)))


def _candidates(fight: Battle, me: Fighter) -> Iterator[tuple[str, Act]]:
    for foe in filter(me.opposes, fight.fighters):
        yield from _against(fight, me, foe)
    for weapon in me.profile.weapons:
        if weapon.twin < weapon.index or holds(me, weapon):
            continue
        verb = "Fight with" if weapon.innate else "Draw" if carries(me, weapon) else "Pick up"
        yield f"{verb} the {weapon.name}", actions.Draw(weapon=weapon.index)
        if not me.weapon().innate and weapon.index != BARE:
            label = f"Stow the {me.weapon().name}, and {verb.lower()} the {weapon.name}"
            yield label, actions.Draw(weapon=weapon.index, stow=True)
    if shield := me.profile.shield:
        yield f"Ready the {shield}", actions.ReadyShield()
        yield f"Sling the {shield}", actions.SlingShield()
        for places in COVERS:
            yield f"Cover {', '.join(places)}", actions.Cover(locations=places)
    if "Acrobatics" in me.profile.skills:
        yield "Start acrobatics", actions.Acrobatics()
    yield "Halt", actions.Halt()
    yield "Carry on", actions.Wait()
    yield "Wait a second", actions.Wait(subphases=10)


def _against(fight: Battle, me: Fighter, foe: Fighter) -> Iterator[tuple[str, Act]]:
    ranges = set()
    for weapon in me.profile.weapons:
        if holds(me, weapon):
            verb = {HANDHELD: "Strike", THROWN: "Throw at", SPELL: "Attack"}.get(
                weapon.kind, "Shoot"
            )
            ranges.add(weapon.range)
        elif can_quick_draw(me, weapon):
            verb = "Quick Draw on"
        else:
            continue
        yield (
            f"{verb} {foe.name}: {weapon.name}",
            actions.Attack(target=foe.id, weapon=weapon.index),
        )
    for dodging in (False, True):
        gait = fastest_gait(fight, me, dodging)
        name = "Close on" if gait == NO_GAIT else f"{fight.numbers.gaits[gait].name} at"
        manner = ", Dodging" * dodging
        yield f"{name} {foe.name}{manner}", actions.Move(target=foe.id, dodging=dodging)
        for span in sorted(span for span in ranges if 0 < span < distance(me, foe)):
            move = actions.Move(target=foe.id, dodging=dodging, short=span // METRE)
            yield f"{name} {foe.name}, to within {span // METRE} m{manner}", move
