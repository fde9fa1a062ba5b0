"""The actions to put before a person, and the one that a tactic would take."""

from collections.abc import Iterator

from fracas.gamekit.commands.actions import Act, actor_of, command_for, priced
from fracas.gamekit.commands.freeform import Flee, Surrender
from fracas.gamekit.game import Command, Offer
from fracas.games.questfrp.combat import actions as rules
from fracas.games.questfrp.combat.distances import distance
from fracas.games.questfrp.combat.fight import QuestFight
from fracas.games.questfrp.combat.hands import can_quick_draw, carries, holds
from fracas.games.questfrp.combat.movement import NO_GAIT, fastest_gait
from fracas.games.questfrp.combat.numbers import METRE
from fracas.games.questfrp.combat.profile import BARE, HANDHELD, SPELL, THROWN
from fracas.games.questfrp.combat.salvage import finds, whole_metres
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.commands import actions
from fracas.games.questfrp.referee import REFEREE

COVERS = [["chest", "abdomen", "groin"], ["head", "chest", "abdomen"]]


def advice(fight: QuestFight) -> Command:
    me: Fighter = actor_of(fight)
    if fight.wants_to_leave(me):
        return Flee() if fight.wants_to_flee(me) else Surrender()
    action = me.style().action(fight, me)
    if isinstance(action, rules.Attack):
        return actions.Attack(target=action.target.id, weapon=action.weapon.index)
    if isinstance(action, rules.Draw):
        return actions.Draw(weapon=action.weapon.index, stow=action.stow)
    if isinstance(action, rules.PickUp):
        return actions.PickUp(item=action.find.theirs.name, target=action.find.owner.id)
    if isinstance(action, rules.Move):
        return actions.Move(
            target=None if action.target is None else action.target.id,
            to=(action.x // METRE, action.y // METRE) if action.target is None else None,
            gait=fight.numbers.gaits[action.gait].name,
            dodging=action.dodging,
            short=action.short // METRE,
            subphases=action.subphases,
        )
    return command_for(action, actions.ACTIONS)


def offers(fight: Battle, only: int | None = None) -> list[Offer]:
    return priced(REFEREE, fight, _candidates(fight, actor_of(fight), only))


def _candidates(fight: Battle, me: Fighter, only: int | None) -> Iterator[tuple[str, Act]]:
    for foe in fight.fighters:
        if fight.sees_foe(me, foe) and only in (None, foe.id):
            yield from _against(fight, me, foe)
    yield from _changes_of_weapon(fight, me)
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


def _changes_of_weapon(fight: Battle, me: Fighter) -> Iterator[tuple[str, Act]]:
    held = me.weapon()

    def after(parting: str, deed: str) -> str:
        return (
            deed[0].upper() + deed[1:] if held.innate else f"{parting} the {held.name}, and {deed}"
        )

    named = {held.name}
    for weapon in me.profile.weapons:
        if weapon.name in named or not carries(me, weapon):
            continue
        named.add(weapon.name)
        deed = f"{'use' if weapon.innate else 'draw'} the {weapon.name}"
        yield after("Drop", deed), actions.Draw(weapon=weapon.index)
        if not held.innate and weapon.index != BARE:
            yield after("Stow", deed), actions.Draw(weapon=weapon.index, stow=True)
    for find in finds(fight, me):
        owner, name = find.owner, find.theirs.name
        whose = f"the {name}" if owner is me else f"{owner.name}'s {name}"
        # Whoever is armed has little use for the others', and they would crowd the list.
        if owner is not me and held.index != BARE:
            continue
        if find.in_reach(me):
            yield after("Drop", f"pick up {whose}"), actions.PickUp(item=name, target=owner.id)
        elif owner.down or not carries(owner, find.theirs):
            yield f"Go to {whose}", actions.Move(to=(whole_metres(find.x), whole_metres(find.y)))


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
