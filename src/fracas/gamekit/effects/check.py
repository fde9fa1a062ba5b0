"""Checks the names and costs in a rulebook's effects and specials, and in all that carries them."""

from fracas.common.english import listing, quote
from fracas.common.errors import Findings
from fracas.common.models import choose
from fracas.common.names import match
from fracas.engine.effects.definitions import FIRE
from fracas.gamekit.effects.definitions import immunities
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS, EffectRow, SpecialRow
from fracas.gamekit.effects.terms import EffectTerms
from fracas.gamekit.effects.traits import TraitReader
from fracas.gamekit.rulebook.house_rules import CLEARED
from fracas.gamekit.rulebook.tables import Rulebook


def check_effects(terms: EffectTerms, book: Rulebook, findings: Findings) -> None:
    """Report each name that refers to nothing. An enemy's are left to its game, which builds it."""
    for effect in book[EFFECTS]:
        here = findings.at(EFFECTS.name, effect.title)
        if taken := match(effect.title, [*terms.conditions, FIRE]):
            here.error(f"{taken} already has a meaning in this game; give the effect another name")
        if match(effect.title, effect.immune):
            here.at("immune").error(f"{effect.title} cannot give immunity to itself")
        check_effect(terms, book, effect, here)
    for table in (book[EFFECTS], book[SPECIALS]):
        for name in table.rows:
            if match(name, ["", "none", CLEARED]) is not None:
                findings.at(table.kind.name, name).error(
                    f"{quote(name)} would mean no {table.kind.noun} at all; choose another name"
                )
    for special in book[SPECIALS]:
        _check_special(terms, book, special, findings.at(SPECIALS.name, special.title))
    reader = TraitReader(terms, book)
    for name, table in book.tables.items():
        cells = table.kind.row.model_fields
        if name != "enemies" and "effects" in cells and "specials" in cells:
            for row in table:
                if "on_hit" in cells:
                    reader.add_weapon(row.title, row, 0, findings.at(name, row.title))
                else:
                    reader.add(row.title, row, findings.at(name, row.title))


def check_effect(terms: EffectTerms, book: Rulebook, row: EffectRow, findings: Findings) -> None:
    """Report the unknown names in one effect."""
    for at, name in enumerate(row.immune):
        known = immunities(terms, book)
        choose("effect or condition", name, known, findings.at("immune", at))
    for name in row.tests if isinstance(row.tests, dict) else ():
        choose("test", name, terms.tests(book), findings.at("tests", name))


def _check_special(terms: EffectTerms, book: Rulebook, row: SpecialRow, findings: Findings) -> None:
    for at, name in enumerate(row.effect):
        known = [*book[EFFECTS].rows, *terms.conditions]
        choose("effect or condition", name, known, findings.at("effect", at))
    if row.rounds and all(match(name, terms.untimed_conditions) for name in row.effect):
        findings.at("rounds").error(f'"rounds" cannot end {listing(row.effect, "or")}')
    if row.save is not None:
        choose("test", row.save.test, terms.tests(book), findings.at("save", "test"))
    if row.cost is not None:
        try:
            terms.read_cost(row.cost)
        except ValueError as error:
            findings.at("cost").unreadable(f'"cost" {error}')
