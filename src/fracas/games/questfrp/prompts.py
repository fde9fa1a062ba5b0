"""Puts this game's choices into everyday words, with their chances and costs."""

from fractions import Fraction

from fracas.engine.events import HIT
from fracas.engine.modifiers import Sum
from fracas.gamekit.prompts import Explainer, Explanation, Option, Pause, before_rolling
from fracas.games.questfrp.combat.attacks import EITHER_PARRY
from fracas.games.questfrp.combat.blows import has_blow
from fracas.games.questfrp.combat.charts import D100, column_of
from fracas.games.questfrp.combat.delays import REACT
from fracas.games.questfrp.combat.numbers import BLOCK, BREAK, LOCATIONS
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.combat.wounds import wound
from fracas.games.questfrp.next_steps import under_way

STRIKES = "strikes"
ATTACKS = (STRIKES, "throws", "casts", "shoots")
HALTS, CHANGES_WEAPON = "halts", ("draws", "picks up", "turns to")


def _blow_to_spend(fight: Battle, me: Fighter) -> str:
    if me.held:
        return "the held Blow"
    if has_blow(fight, me):
        return "the Blow that is due now"
    return f"the next Blow, pulled early from subphase {me.due}"


def _protection(fight: Battle, me: Fighter, location: int, thrust: bool, missile: bool) -> int:
    """Return what armor, a shield and effects take off a hit, by dealing 0 damage to a copy."""
    trial, damage = fight.copy(), Sum(None)
    assert isinstance(trial, Battle)
    wound(trial, trial.fighters[me.id], None, location, damage, thrust, missile)
    return -damage.total


def _parry(pause: Pause) -> Explanation:
    fight, me, attack, hit = pause.fight, pause.me, pause.last(*ATTACKS), pause.last(HIT)
    foe, place, cr = hit.who, hit.thing, attack.roll
    known, chart = pause.shows_odds and pause.sees(foe), fight.numbers.parry_chart

    def parry(name: str) -> Option:
        made = pause.following(name, "parries")
        assert made.roll is not None and cr is not None
        column = column_of(chart, made.roll.total - pause.modifier(foe, cr))
        results = [column.read(face) for face in range(1, D100.sides + 1)]
        does = f"{made.thing}: PR {made.roll.total} against the attack's CR. A Block stops it all."
        breakable = not any(one.innate for one in me.profile.weapons if one.name == made.thing)
        if breakable and known and (risk := results.count(BREAK)):  # d100 faces, so a percent
            does += f" {risk}% that the weapon breaks."
        elif breakable and not known and any(BREAK in one.results for one in chart.columns):
            does += " A bad roll can break the weapon."
        drops = name != "yes" and not me.weapon().innate
        return Option(
            name,
            "Parry" if name == "yes" else "Quick Draw and parry",
            does,
            _blow_to_spend(fight, me) + f", and the {me.weapon().name} is dropped" * drops,
            Fraction(results.count(BLOCK), D100.sides) if known else None,
            "to Block",
        )

    at = LOCATIONS.index(place)
    weapons = fight.fighters[foe].profile.weapons
    thrust = any(one.thrusting for one in weapons if one.name == attack.thing)
    stopped = _protection(fight, me, at, thrust, attack.kind != STRIKES)
    guard = f"Armor takes {stopped} off the damage" if stopped else "No armor covers it"
    take = Option("no", "Take the hit", f"{guard}, and the Blow is saved.")
    weapon = f" ({attack.thing})" * pause.sees(foe)
    return Explanation(
        f"parry {pause.name(foe)}?",
        f"{pause.name(foe)} has hit {me.name} in the {place}{weapon}.",
        [*map(parry, pause.options[1:]), take],
        foe,
        place,
    )


def _react(pause: Pause) -> Explanation:
    reaction = pause.following("yes", "reacts")
    foe = reaction.whom
    change = "stopped" if pause.last(HALTS, *CHANGES_WEAPON).kind == HALTS else "changed weapons"
    rethink = Option(
        "yes",
        "Think again",
        "Go on as before while reacting, and then choose again.",
        f"{before_rolling(reaction.roll)} subphases with no new decision",
    )
    plan = under_way(pause.fight, pause.me, pause.sees)
    ignore = Option("no", "Ignore it", f"Keep to the plan: {plan[0].lower()}{plan[1:]}.")
    return Explanation(
        f"react to {pause.name(foe)}?",
        f"{pause.name(foe)} has {change}, and {pause.me.name} may want a new plan.",
        [rethink, ignore],
        foe,
    )


EXPLAINERS: dict[str, Explainer] = {EITHER_PARRY.name: _parry, REACT.name: _react}
