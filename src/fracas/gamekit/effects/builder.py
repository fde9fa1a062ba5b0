"""The builder's fields for a hero's own effects and specials, and its words for carriers."""

from typing import Any

from fracas.engine.effects.definitions import Traits
from fracas.gamekit.character.builder import (
    EXTRAS,
    Catalogue,
    Field,
    Item,
    Option,
    Part,
    remove_option,
)
from fracas.gamekit.effects.definitions import effect_of, special_of
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS
from fracas.gamekit.effects.terms import EffectTerms
from fracas.gamekit.effects.wording import effect_in_words, on_hit_in_words, special_in_words
from fracas.gamekit.rulebook.tables import Rulebook


def traits_in_words(terms: EffectTerms, traits: list[Traits]) -> str:
    """Say what some carriers give, in a sentence for each effect and special."""
    said: list[str] = []
    for one in traits:
        said += [f"{it.name}: {effect_in_words(terms, it)}" for it in one.effects]
        said += [f"{it.name}: {special_in_words(terms, it)}" for it in one.specials]
        said += [on_hit_in_words(terms, it) for it in one.on_hit]
    return " ".join(said)


def traits_part(terms: EffectTerms, book: Rulebook, character: Any) -> Part:
    """Make the section for a character's `effects` and `specials`, which are the GM's to give."""
    effects = {
        row.title: effect_in_words(terms, effect_of(terms, book, row.title, row))
        for row in book[EFFECTS]
    }
    specials = {
        row.title: special_in_words(terms, special_of(terms, book, row.title, row))
        for row in book[SPECIALS]
    }
    fields = [
        *_fields(book, "effects", "Add an effect", character.effects, effects),
        *_fields(book, "specials", "Add a special", character.specials, specials),
    ]
    lead = "These cost nothing, so ask the GM. Each effect starts again in every fight."
    return Part("Effects and specials", ["effects", "specials"], fields, lead=lead, step=EXTRAS)


def _fields(
    book: Rulebook, key: str, label: str, owned: list[str], rules: dict[str, str]
) -> list[Field]:
    """Make an item for each name that is owned, and a catalogue of the others."""
    names = [row.title if (row := book.tables[key].find_typed(it)) else it for it in owned]
    fields: list[Field] = [
        Item(name, (key, at), [remove_option((key, at))], rule=rules.get(name, ""), given=True)
        for at, name in enumerate(names)
    ]
    options = [
        Option(name, {(key,): [*owned, name]}, rule)
        for name, rule in rules.items()
        if name not in names
    ]
    return fields + [Catalogue(label, (key, "new"), options, given=True)] * bool(options)
