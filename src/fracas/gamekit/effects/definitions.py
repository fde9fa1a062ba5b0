"""Makes rows of `effects` and `specials` into the definitions that a fight uses.

A name that a row gets wrong is left out here. `check.py` reports it.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from fracas.common.models import require_valid
from fracas.common.names import match
from fracas.common.scalars import Dice
from fracas.engine.answers import Pool
from fracas.engine.effects import definitions
from fracas.engine.effects.definitions import FIRE, Effect, Save, Special
from fracas.engine.effects.timing import MINUTES_AN_HOUR
from fracas.engine.modifiers import Amount, bonus, nonzero
from fracas.gamekit.effects import tables
from fracas.gamekit.effects.tables import EFFECTS, LARGEST_FIGURE, EffectRow, SpecialRow
from fracas.gamekit.effects.terms import EffectTerms
from fracas.gamekit.effects.wording import amount_in_words
from fracas.gamekit.rulebook.tables import Rulebook

_WHOM = {
    tables.SELF: definitions.SELF,
    tables.ALLIES: definitions.ALLIES,
    tables.FOES: definitions.FOES,
}


def amount_of(dice: Dice | None) -> Amount | None:
    if dice is None:
        return None
    return Amount(Pool(dice.count, dice.sides), bonus(nonzero({"base": dice.bonus})))


def immunities(terms: EffectTerms, book: Rulebook) -> list[str]:
    """List all that an effect can make its bearer immune to."""
    return [*book[EFFECTS].rows, *terms.conditions, FIRE]


def effect_of(terms: EffectTerms, book: Rulebook, name: str, row: EffectRow) -> Effect:
    """Make an effect from a row, which need not be in the table."""
    by_skill = row.tests if isinstance(row.tests, dict) else {}
    tests, known = terms.tests(book) if by_skill else [], immunities(terms, book)
    return Effect(
        name=name,
        attack=row.attack,
        defense=row.defense,
        damage=amount_of(row.damage) if row.damage != Dice(0, 1, 0) else None,
        resistance=row.resistance,
        speed=row.speed,
        initiative=row.initiative,
        tests=0 if isinstance(row.tests, dict) else row.tests,
        skills={test: it for typed, it in by_skill.items() if (test := match(typed, tests))},
        hurts=amount_of(row.each_round.damage),
        heals=amount_of(row.each_round.healing),
        hurts_attacker=amount_of(row.hurts_attacker),
        fire=row.fire,
        immune=[found for typed in row.immune if (found := match(typed, known))],
        rounds=row.rounds or 0,
        turns=row.turns or 0,
        minutes=row.minutes or (row.hours or 0) * MINUTES_AN_HOUR,
        summary=row.text(),
    )


def known_effect(terms: EffectTerms, book: Rulebook, typed: str) -> Effect | None:
    """Return the table's effect with this name, if there is one."""
    row = book[EFFECTS].find_typed(typed)
    return None if row is None else effect_of(terms, book, row.title, row)


def hinders(effect: Effect) -> bool:
    """Return whether an effect is one to put on a foe: more of its figures hinder than help."""
    figures = [
        *(effect.attack, effect.defense, effect.resistance, effect.speed, effect.initiative),
        *(effect.tests, sum(effect.skills.values()), effect.damage.mean() if effect.damage else 0),
        *(bool(effect.heals), bool(effect.hurts_attacker), bool(effect.immune)),
        -bool(effect.hurts),
    ]
    return sum((figure > 0) - (figure < 0) for figure in figures) < 0


def special_of(terms: EffectTerms, book: Rulebook, name: str, row: SpecialRow) -> Special:
    """Make a special from a row, which need not be in the table."""
    effects = [effect for typed in row.effect if (effect := known_effect(terms, book, typed))]
    if row.rounds:
        effects = [replace(one, rounds=row.rounds, turns=0, minutes=0) for one in effects]
    conditions = [it for typed in row.effect if (it := match(typed, terms.conditions))]
    reach, radius = row.range, row.radius
    if row.targets in (tables.ALLIES, tables.FOES, tables.EVERYONE) and not (row.cone or radius):
        reach, radius = 0, row.range or LARGEST_FIGURE  # all of them who are in range
    cost = terms.read_cost(terms.usual_cost)
    with suppress(ValueError):
        cost = terms.read_cost(row.cost or terms.usual_cost)
    save, test = row.save, row.save and match(row.save.test, terms.tests(book))
    resisted = row.to_hit is not None or save is not None or row.targets == tables.FOES
    hindering = any(map(hinders, effects)) or set(conditions) - set(terms.helpful_conditions)
    for_friends = row.targets in (tables.SELF, tables.ALLIES)
    return Special(
        name=name,
        whom=_WHOM.get(row.targets, definitions.ANYONE),
        range=terms.distance(reach),
        cone=terms.distance(row.cone),
        radius=terms.distance(radius),
        to_hit=None if row.to_hit is None else bonus({"attack": row.to_hit}),
        save=Save(test, save.against, save.halves) if save and test else None,
        damage=amount_of(row.damage),
        fire=row.fire,
        healing=amount_of(row.healing),
        effects=effects,
        conditions=conditions,
        rounds=row.rounds or 1,
        harmful=bool(row.damage or (not for_friends and (resisted or hindering))),
        cost=cost,
        uses=row.uses,
        per=row.per,
        # Without this, one that is free could be used for ever in one turn.
        recharge=row.recharge or int(cost == 0),
        summary=row.text(),
    )


def effect_cells(effect: Effect) -> dict[str, Any]:
    """Return the cells of a row that would make this effect, but for its length of time."""
    each_round = {"damage": effect.hurts, "healing": effect.heals}
    by_skill = {name: figure + effect.tests for name, figure in effect.skills.items()}
    cells = {
        "attack": effect.attack,
        "defense": effect.defense,
        "damage": effect.damage and amount_in_words(effect.damage),
        "resistance": effect.resistance,
        "speed": effect.speed,
        "initiative": effect.initiative,
        "tests": by_skill or effect.tests,
        "each_round": {key: amount_in_words(it) for key, it in each_round.items() if it},
        "hurts_attacker": effect.hurts_attacker and amount_in_words(effect.hurts_attacker),
        "fire": effect.fire,
        "immune": effect.immune,
        "summary": effect.summary,
    }
    return {key: value for key, value in cells.items() if value}


def made_up(terms: EffectTerms | None, book: Rulebook, name: str, cells: dict[str, Any]) -> Effect:
    """Make an effect from cells that are in no table. It may name other such effects."""
    row = require_valid(EffectRow, cells)
    if terms is None:
        minutes = row.minutes or (row.hours or 0) * MINUTES_AN_HOUR
        rounds, turns = row.rounds or 0, row.turns or 0
        return Effect(name, rounds=rounds, turns=turns, minutes=minutes, summary=row.summary)
    known = immunities(terms, book) if row.immune else []
    immune = [match(typed, known) or typed for typed in row.immune]
    return replace(effect_of(terms, book, name, row), immune=immune, summary=row.summary)
