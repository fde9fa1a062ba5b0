"""What a sheet or a stat card shows of a profile's traits."""

from fracas.engine.effects.active import ActiveEffect, EffectTotals
from fracas.engine.effects.definitions import NO_SLOT, Traits
from fracas.gamekit.character.sheet import Cell, Section
from fracas.gamekit.effects.terms import EffectTerms
from fracas.gamekit.effects.wording import effect_in_words, on_hit_in_words, special_in_words


def standing_totals(traits: list[Traits], slots: list[int]) -> EffectTotals:
    """Add up the effects that a sheet's figures count, with the gear in these slots in use.

    One that starts each fight and runs out is left out.
    """
    always = {it.name: it for one in traits if one.slot == NO_SLOT for it in one.effects}
    lasting = [ActiveEffect(it) for it in always.values() if not (it.rounds or it.turns)]
    gear = [one for one in traits if one.slot != NO_SLOT]
    used = [one for one in gear if one.slot in slots]
    return EffectTotals(lasting, used, [one for one in gear if one.slot not in slots])


def traits_sections(terms: EffectTerms, traits: list[Traits]) -> list[Section]:
    """Make the section that lists each effect and special in words, if there are any."""
    entries: dict[str, str] = {}
    for one in traits:
        source = f" ({one.source})" if one.source else ""
        for effect in one.effects:
            entries[effect.name + source] = effect_in_words(terms, effect)
        for special in one.specials:
            label = special.name if special.item else special.name + source
            entries[label] = special_in_words(terms, special)
        if one.on_hit:
            entries[one.source] = " ".join(on_hit_in_words(terms, it) for it in one.on_hit)
    rows = [[Cell(name), Cell(words)] for name, words in entries.items()]
    return [Section("Effects and specials", ["", ""], rows, "entries")] if rows else []
