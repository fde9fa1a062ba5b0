"""Puts this game's choices into everyday words, with their chances and costs."""

from fractions import Fraction
from itertools import product

from fracas.common.english import listing
from fracas.engine.events import HIT, MISS, NOBODY, Event
from fracas.engine.headings import COMPASS
from fracas.engine.skirmish import DONE
from fracas.gamekit.prompts import Explainer, Explanation, Option, Pause, before_rolling
from fracas.games.martin.combat.attacks import PARRY, PROMPT_BY_TIER, offer_prompt, parried
from fracas.games.martin.combat.dodge import DODGE, WHICH_WAY
from fracas.games.martin.combat.grapple import KEEP_HOLD
from fracas.games.martin.combat.holds import grapplers
from fracas.games.martin.combat.initiative import (
    ACT_NOW,
    ARRIVES,
    ATTACKS,
    MOVES,
    start_prepared_turn,
)
from fracas.games.martin.combat.numbers import D10, QUARTER
from fracas.games.martin.combat.places import can_step
from fracas.games.martin.combat.state import Battle
from fracas.games.martin.effect_terms import cost_in_words

FACES = range(1, D10.sides + 1)
TRIGGERS = {ATTACKS: "is about to attack", MOVES: "is about to move", ARRIVES: "has come close"}


def _one_of(left: int, name: str, names: str) -> str:
    return f"the last {name} this round" if left == 1 else f"1 of {left} {names} left this round"


def _parry(pause: Pause) -> Explanation:
    me, result = pause.me, pause.following("yes", "parried", "parry failed")
    foe, total, roll = result.whom, result.amount, before_rolling(result.roll)

    def rule(fight: Battle) -> None:
        parried(fight, fight.fighters[me.id], fight.fighters[foe], total)

    # The log tells the party the total that a parry must reach, so this chance is no secret.
    known = pause.sees(foe)
    how = f" ({pause.last(HIT).thing}), with a total of {total}" * known
    parry = Option(
        "yes",
        "Parry",
        f"Roll {roll}. {total if known else 'A total as high as the attack'} "
        f"{'or more ' * known}stops the blow.",
        _one_of(me.parries, "parry", "parries"),
        pause.chance(rule, "yes", lambda event: event.kind == "parried") if known else None,
        "to stop it",
    )
    return Explanation(
        f"parry {pause.name(foe)}?",
        f"{pause.name(foe)} has hit {me.name}{how}.",
        [parry, Option("no", "Take the blow", "Damage is rolled, and the parry is saved.")],
        foe,
    )


def _prompt_attack(pause: Pause) -> Explanation:
    me, opening = pause.me, pause.following("yes", "prompt")
    foe, weapon = pause.fight.fighters[opening.whom], me.melee_strike().name

    def rule(fight: Battle) -> None:
        offer_prompt(fight, fight.fighters[me.id], fight.fighters[foe.id], "")

    def hits(event: Event) -> bool:
        return event.kind == HIT and event.whom == foe.id

    def strike(name: str) -> Option:
        figures = pause.attack(rule, name, foe)
        roll = f"{figures.roll} to hit" if figures.roll else "a sure hit"
        return Option(
            name,
            "Strike" if name == "yes" else f"Strike with {name}",
            f"{weapon}: {roll}, {figures.damage} damage." if figures.damage else f"{weapon}.",
            _one_of(me.prompts, "prompt attack", "prompt attacks")
            + f", and foes alongside may strike first, since {me.name} is prone" * me.prone,
            pause.chance(rule, name, hits) if pause.shows_odds and pause.sees(foe.id) else None,
            "to hit",
        )

    return Explanation(
        f"make a prompt attack on {pause.name(foe.id)}?",
        f"{pause.name(foe.id)} {opening.thing}, so {me.name} may strike out of turn.",
        [*map(strike, pause.options[1:]), Option("no", "Hold back", "The prompt attack is saved.")],
        foe.id,
    )


def _dodge(pause: Pause) -> Explanation:
    dodged, stood = (pause.following(option, HIT, MISS) for option in ("yes", "no"))
    assert stood.roll and stood.against and dodged.against
    foe, defense = stood.who, stood.against.total
    dodges = [face + dodged.against.total - dodged.against.natural for face in FACES]
    shots = [face + pause.modifier(foe, stood.roll) for face in FACES]
    known = pause.shows_odds and pause.sees(foe)

    def chance_above(guards: list[int], totals: list[int]) -> Fraction:
        pairs = list(product(guards, totals))
        return Fraction(sum(guard > total for guard, total in pairs), len(pairs))

    dodge = Option(
        "yes",
        "Dodge",
        f"Roll {before_rolling(dodged.against)} in place of Defense, and leap "
        f"d{pause.fight.numbers.dodge_die} paces. If the shot still hits, fall prone.",
        f"{cost_in_words(QUARTER)} from the next turn",
        chance_above(dodges, shots if known else [defense]),
        "it misses" if known else "to beat Defense",
    )
    stay = Option(
        "no",
        "Stand still",
        f"The shot is rolled against Defense {defense}.",
        chance=chance_above([defense], shots) if known else None,
        chance_of="it misses",
    )
    weapon = f" ({stood.thing})" * pause.sees(foe)
    return Explanation(
        f"dodge the shot from {pause.name(foe)}?",
        f"{pause.name(foe)} is about to shoot at {pause.me.name}{weapon}.",
        [dodge, stay],
        foe,
    )


def _which_way(pause: Pause) -> Explanation:
    fight, me, shot = pause.fight, pause.me, pause.last(HIT, MISS)

    def way(name: str) -> Option:
        clear = can_step(fight, me.x, me.y, COMPASS.index(name))
        return Option(name, name.capitalize(), "" if clear else "Blocked")

    result, landing = ("hit", ", and lands prone") if shot.kind == HIT else ("missed", "")
    return Explanation(
        "leap which way?",
        f"{pause.name(shot.who)} has {result}. {me.name} now leaps up to "
        f"d{fight.numbers.dodge_die} paces{landing}. North is up on the map.",
        list(map(way, pause.options)),
        shot.who,
    )


def _act_as_prepared(pause: Pause) -> Explanation:
    me, foe, started = pause.me, pause.following("yes", "springs").whom, pause.fight.copy()
    start_prepared_turn(started, started.fighters[me.id], None)
    left, name = started.fighters[me.id].left, pause.name(foe)
    act = Option(
        "yes",
        "Act now",
        f"Go before {name}, now and in later rounds, with "
        f"{cost_in_words(left) if left else 'no action'} to spend.",
        "" if me.turn == DONE else "this round's turn",
    )
    still = "" if me.turn == DONE else " This round's turn still comes."
    return Explanation(
        f"act before {name}?",
        f"{name} {TRIGGERS.get(me.trigger, 'acts')}, as {me.name} prepared for.",
        [act, Option("no", "Let it pass", f"Stop waiting.{still}", "the prepared action")],
        foe,
    )


def _keep_hold(pause: Pause) -> Explanation:
    me = pause.me
    others = [one.id for one in grapplers(pause.fight, me) if one is not me]
    names = listing(map(pause.name, others)) or "something unseen"
    unpinned = f" {me.name} is no longer pinned." * (me.pinned_by != NOBODY)
    held = "Nobody in it can walk or shoot, or adds Grace to Defense. Pins and throws are allowed."
    return Explanation(
        f"keep hold of {names}?",
        f"{me.name} has won this round's struggle in the grapple.",
        [
            Option("yes", "Keep hold", held + unpinned),
            Option("no", "Let go", "The grapple ends for everyone in it."),
        ],
        next(iter(others), None),
    )


EXPLAINERS: dict[str, Explainer] = {
    PARRY.name: _parry,
    PROMPT_BY_TIER[0].name: _prompt_attack,
    DODGE.name: _dodge,
    WHICH_WAY.name: _which_way,
    ACT_NOW.name: _act_as_prepared,
    KEEP_HOLD.name: _keep_hold,
}
