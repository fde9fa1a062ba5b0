"""Says in plain words what an effect or a special does."""

import re

from fracas.common.english import listing, plural
from fracas.common.scalars import Dice
from fracas.engine.effects.definitions import ALLIES, FOES, SELF, Effect, Special
from fracas.engine.effects.timing import MINUTES_AN_HOUR
from fracas.engine.modifiers import Amount
from fracas.gamekit.effects.tables import LARGEST_FIGURE
from fracas.gamekit.effects.terms import EffectTerms


def amount_in_words(amount: Amount) -> str:
    """Write an amount as dice are usually written: `d4`, `2d6+1` or `3`."""
    dice = Dice(amount.dice.count, amount.dice.sides, amount.bonus.total)
    return str(dice).removeprefix("1") if dice.count == 1 else str(dice)


def length_in_words(effect: Effect) -> str:
    """Say how long an effect lasts, as in `3 rounds`, or return "" if it has no end."""
    if effect.minutes % MINUTES_AN_HOUR:
        return plural(effect.minutes, "minute")
    spans = {
        "round": effect.rounds,
        "turn": effect.turns,
        "hour": effect.minutes // MINUTES_AN_HOUR,
    }
    return next((plural(count, unit) for unit, count in spans.items() if count), "")


def figures_in_words(terms: EffectTerms, effect: Effect) -> str:
    """List what an effect does, as in `+1 to attack rolls and heals 3 each round`."""
    damage = "fire damage" if effect.fire else "damage"
    signed = {terms.attack: effect.attack, terms.defense: effect.defense}
    signed |= {"initiative": effect.initiative, "all tests": effect.tests}
    signed |= {f"{name} tests": figure for name, figure in effect.skills.items()}
    parts = [f"{figure:+} to {what}" for what, figure in signed.items() if figure]
    if effect.damage:
        parts.append(f"+{amount_in_words(effect.damage)} {damage}".replace("+-", "-"))
    if effect.resistance:
        less = "less" if effect.resistance > 0 else "more"
        parts.append(f"takes {abs(effect.resistance)} {less} damage")
    if effect.speed:
        parts.append(f"{effect.speed:+} {unit_for(effect.speed, terms.speed_unit)} of speed")
    if effect.hurts:
        parts.append(f"takes {amount_in_words(effect.hurts)} {damage} each round")
    if effect.heals:
        parts.append(f"heals {amount_in_words(effect.heals)} each round")
    if effect.hurts_attacker:
        amount = amount_in_words(effect.hurts_attacker)
        parts.append(f"deals {amount} {damage} to whoever hits it in melee")
    if effect.immune:
        parts.append(f"immune to {listing(effect.immune)}")
    return ", ".join(parts)


def effect_in_words(terms: EffectTerms, effect: Effect) -> str:
    """Describe an effect in a sentence, followed by any summary."""
    length = length_in_words(effect)
    figures = figures_in_words(terms, effect) or "changes no roll"
    return _sentence(figures + f", for {length}" * bool(length), effect.summary)


def what_it_does(terms: EffectTerms | None, effect: Effect) -> str:
    """Describe an effect without its length of time. For a bare reminder, return ""."""
    figures = terms and figures_in_words(terms, effect)
    return _sentence(figures, effect.summary) if figures else effect.summary


def _sentence(words: str, summary: str) -> str:
    first = words[:1] if re.match(r"d\d", words) else words[:1].upper()  # dice stay as `d6`
    return f"{first}{words[1:]}. {summary}".strip()


def _distance(terms: EffectTerms, positions: int) -> str:
    """Write a distance in the game's unit, as the rules have rounded it."""
    count = round(positions * LARGEST_FIGURE / terms.distance(LARGEST_FIGURE))
    return f"{count:,} {unit_for(count, terms.unit)}"


def unit_for(count: int, units: str) -> str:
    """Return a unit, which is given in the plural, in the form that suits a count."""
    return units.removesuffix("s").replace("feet", "foot") if abs(count) == 1 else units


def targets_in_words(terms: EffectTerms, special: Special) -> str:
    """Say whom a special works on, as in `everyone in a cone of 15 feet`."""
    if special.whom == SELF:
        return "its user"
    if not special.has_area():
        if special.range:
            return f"one target within {_distance(terms, special.range)}"
        return "one target in reach" if special.harmful else "its user, or one target in reach"
    whom = {ALLIES: "every ally", FOES: "every foe"}.get(special.whom, "everyone")
    if special.cone:
        return f"{whom} in a cone of {_distance(terms, special.cone)}"
    if special.range:
        radius, reach = (_distance(terms, it) for it in (special.radius, special.range))
        return f"{whom} within {radius} of a spot up to {reach} away"
    whom = "everyone else" if whom == "everyone" and special.harmful else whom
    whom = "its user and every ally" if special.whom == ALLIES else whom
    if special.radius == terms.distance(LARGEST_FIGURE):
        return f"{whom} in sight"
    return f"{whom} within {_distance(terms, special.radius)}"


def results_in_words(terms: EffectTerms, special: Special) -> str:
    """List what a special does to each target, as in `3d6 fire damage and Prone`."""
    parts = []
    if special.damage:
        parts.append(f"{amount_in_words(special.damage)} {'fire ' * special.fire}damage")
    if special.healing:
        drained = " for its user" * bool(special.damage)
        parts.append(f"{amount_in_words(special.healing)} healing{drained}")
    for effect in special.effects:
        length = length_in_words(effect)
        said = [figures_in_words(terms, effect), length and f"for {length}"]
        details = ", ".join(filter(None, said))
        parts.append(effect.name + f" ({details})" * bool(details))
    for name in special.conditions:
        timed = special.rounds > 1 and name not in terms.untimed_conditions
        parts.append(name + f" (for {special.rounds} rounds)" * timed)
    return listing(parts) if parts else ""


def roll_in_words(special: Special) -> str:
    """Say how a special can be avoided, or return "" if it always works."""
    if special.to_hit is not None:
        return f"{special.to_hit.total:+} to hit"
    if (save := special.save) is None:
        return ""
    result = "halves the damage" if save.halves else "avoids it"
    if save.halves and (special.effects or special.conditions):
        result += " and avoids the rest"
    return f"passing a test of {save.test} against {save.against} {result}"


def limits_in_words(special: Special) -> str:
    """Say how often a special can be used, or return "" if there is no limit."""
    limits = []
    if special.item:
        limits.append(f"uses up one {special.item}")
    elif special.uses:
        limits.append(f"{plural(special.uses, 'use')} each {special.per}")
    if special.recharge == 1:
        limits.append("once a round")
    elif special.recharge:
        limits.append(f"ready again after {special.recharge} rounds")
    return ", ".join(limits)


def special_in_words(terms: EffectTerms, special: Special) -> str:
    """Describe a special in a sentence, followed by any summary."""
    whom, results = targets_in_words(terms, special), results_in_words(terms, special)
    price = f" and {special.price} {terms.price_unit}".rstrip() * bool(special.price)
    parts = [
        f"{results} to {whom}" if results else f"works on {whom}",
        roll_in_words(special),
        f"cost: {terms.cost_in_words(special.cost)}{price}",
        limits_in_words(special),
    ]
    return _sentence("; ".join(filter(None, parts)), special.summary)


def on_hit_in_words(terms: EffectTerms, special: Special) -> str:
    """Describe what a weapon's hit sets off, in a sentence."""
    results = results_in_words(terms, special) or special.name
    parts = [
        f"on a hit: {results}",
        roll_in_words(special) if special.save else "",
        limits_in_words(special),
    ]
    return _sentence("; ".join(filter(None, parts)), special.summary)
