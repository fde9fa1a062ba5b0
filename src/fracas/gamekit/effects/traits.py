"""Reads what a character, an enemy or a thing carries, for its profile."""

from dataclasses import dataclass, field, replace
from typing import Any

from fracas.common.english import plural
from fracas.common.errors import Findings
from fracas.common.names import match, unknown_name_message
from fracas.engine.effects.definitions import (
    MOST_EFFECTS,
    MOST_SPECIALS,
    NO_SLOT,
    Effect,
    Special,
    Traits,
)
from fracas.gamekit.effects.definitions import effect_of, special_of
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS, SpecialRow
from fracas.gamekit.effects.terms import EffectTerms
from fracas.gamekit.rulebook.tables import Rulebook

OWN = ""  # the `Traits.source` of what a creature has by itself


@dataclass
class TraitReader:
    """Collects the traits of one combatant, in `traits`.

    A *carrier* is any model with the cells `effects` and `specials`. Give `findings` for one that
    is not a row of a table, since `check_effects` reports only the rows' unknown names.
    """

    terms: EffectTerms
    book: Rulebook
    traits: list[Traits] = field(default_factory=list)

    def add(
        self, source: str, carrier: Any, findings: Findings | None = None, slot: int = NO_SLOT
    ) -> None:
        """Add what something gives always or, with a `slot`, while it is in use."""
        effects, specials = self._effects(carrier, findings), self._specials(carrier, findings)
        self._keep(Traits(source, effects, specials, [], slot))

    def add_weapon(
        self, source: str, carrier: Any, slot: int, findings: Findings | None = None
    ) -> None:
        """Add what a weapon gives while it is wielded, and its `on_hit`."""
        effects, specials = self._effects(carrier, findings), self._specials(carrier, findings)
        here = (findings or Findings()).at("on_hit")
        on_hit = [self._on_hit(name, here.at(at)) for at, name in enumerate(carrier.on_hit)]
        self._keep(Traits(source, effects, specials, [one for one in on_hit if one], slot, True))

    def add_item(self, name: str, carrier: Any, count: int, potion_cost: str | None = None) -> None:
        """Add what an item in the pack gives.

        One that is `used_up` gives nothing until it is used: on its owner, or by touch.
        Giving its effects costs `potion_cost`, or else as much as an ordinary attack.
        """
        if not carrier.used_up:
            self.add(name, carrier)
            return
        uses = self._specials(carrier, None)
        if carrier.effects:
            giving = SpecialRow.model_construct(effect=carrier.effects, cost=potion_cost)
            uses.insert(0, special_of(self.terms, self.book, name, giving))
        names = [
            name if len(uses) == 1 or one.name == name else f"{name} ({one.name})" for one in uses
        ]
        specials = [
            replace(one, name=label, item=name, uses=count, per="fight")
            for one, label in zip(uses, names, strict=True)
        ]
        self._keep(Traits(name, [], specials, []))

    def _keep(self, traits: Traits) -> None:
        if traits.effects or traits.specials or traits.on_hit:
            self.traits.append(traits)

    def _effects(self, carrier: Any, findings: Findings | None) -> list[Effect]:
        here, table = (findings or Findings()).at("effects"), self.book[EFFECTS]
        rows = [table.look_up(name, here.at(at)) for at, name in enumerate(carrier.effects or [])]
        unique = {row.title: row for row in rows if row}
        return [effect_of(self.terms, self.book, name, row) for name, row in unique.items()]

    def _specials(self, carrier: Any, findings: Findings | None) -> list[Special]:
        here, table = (findings or Findings()).at("specials"), self.book[SPECIALS]
        rows = [table.look_up(name, here.at(at)) for at, name in enumerate(carrier.specials or [])]
        unique = {row.title: row for row in rows if row}
        return [special_of(self.terms, self.book, name, row) for name, row in unique.items()]

    def _on_hit(self, typed: str, findings: Findings) -> Special | None:
        """Make the special that a hit sets off, from a special, an effect or a condition."""
        terms, book = self.terms, self.book
        effect, row = book[EFFECTS].find_typed(typed), book[SPECIALS].find_typed(typed)
        if effect and row:
            findings.error(f"{row.title} is both an effect and a special; rename one of them")
            return None
        if name := effect.title if effect else match(typed, terms.conditions):
            return special_of(terms, book, name, SpecialRow.model_construct(effect=[name]))
        if row:
            return replace(special_of(terms, book, row.title, row), recharge=row.recharge)
        known = [*book[EFFECTS].rows, *terms.conditions, *book[SPECIALS].rows]
        findings.error(unknown_name_message("effect, condition or special", typed, known))
        return None


def check_limits(name: str, traits: list[Traits], findings: Findings) -> None:
    """Report a combatant who has too many effects or specials."""
    for noun, most, names in (
        ("effect", MOST_EFFECTS, {it.name for one in traits for it in one.effects}),
        ("special", MOST_SPECIALS, {it.name for one in traits for it in one.specials}),
    ):
        if len(names) > most:
            findings.unreadable(
                f"{name} has {plural(len(names), noun)}, which is past the limit of {most}"
            )
