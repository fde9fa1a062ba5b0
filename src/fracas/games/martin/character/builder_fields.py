"""The fields of the character builder."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from fracas.common.english import plural
from fracas.common.names import match
from fracas.common.scalars import LARGEST_NUMBER
from fracas.gamekit.character.builder import (
    EXTRAS,
    Catalogue,
    Edits,
    Entries,
    Field,
    Item,
    Option,
    Part,
    Pick,
    Stepper,
    Tick,
    Words,
    existing_key,
    remove_option,
    table_pick,
    weapon_options,
)
from fracas.gamekit.downtime.base import character_data
from fracas.gamekit.effects.builder import traits_in_words, traits_part
from fracas.gamekit.effects.traits import TraitReader
from fracas.gamekit.rulebook.figures import row_summary
from fracas.gamekit.rulebook.tables import Rulebook, TableKind
from fracas.games.martin.carriers import add_talents, add_weapon
from fracas.games.martin.character.build import (
    FINESSE,
    FOCUS,
    PARRY,
    UNARMED,
    Build,
    group_label,
    species_options,
)
from fracas.games.martin.character.build import Item as Weapon
from fracas.games.martin.character.legality import upgrade_cost
from fracas.games.martin.effect_terms import TERMS
from fracas.games.martin.tables import (
    ABILITIES,
    AREAS,
    ARMOR,
    BASICS,
    EXPERTISE,
    GEAR,
    HEALTH,
    LETTERS,
    PRIORITIES,
    SHIELDS,
    SKILLS,
    SPECIES,
    TALENTS,
    TIERS,
    UPGRADES,
    WEAPONS,
    Armor,
    Carrier,
    Gear,
    Shield,
    Species,
    Talent,
    WeaponCarrier,
    WeaponRow,
    item_name,
    weapon_rows,
)


def parts(hero: Build) -> list[Part]:
    """List the builder's sections for this hero."""
    character, book = hero.character, hero.book
    worn = [
        _worn(hero, "Armor", ARMOR, character.armor),
        _worn(hero, "Shield", SHIELDS, character.shield),
    ]
    story: list[Field] = [
        Stepper(
            "Advances",
            ("advances",),
            character.advances,
            LARGEST_NUMBER,
            rule="The GM awards these. Each gives more points to spend, and more Hit Points.",
            given=True,
        ),
        Words("Money", ("money",), character.money),
        Entries("Pack", ("gear",), character.gear, rule="Anything else that is carried."),
        _item_catalogue(hero),
    ]
    return [
        Part(
            "Beast",
            ["name", "species"],
            [Words("Name", ("name",), character.name), *_species_fields(hero)],
        ),
        Part(
            "Priorities",
            ["priorities"],
            [_priority(hero, area) for area in AREAS],
            lead="Rank what matters to your hero, from A (most) to F (least). "
            "Picking a letter that is taken swaps the two.",
        ),
        _ranks_part(hero, ABILITIES),
        _ranks_part(hero, EXPERTISE),
        _ranks_part(hero, SKILLS),
        Part(
            "Talents",
            ["talents"],
            list(_talents(hero)),
            "Talents",
            "A tier costs one rank. "
            f"{FOCUS} is offered for each weapon that you add under Equipment.",
        ),
        Part(
            "Equipment",
            ["weapons", "off_paw"],
            [*(_weapon(hero, item) for item in hero.items), _weapon_catalogue(hero), *worn],
            "Equipment",
            "Weapons and armor are free; the points buy upgrades. The first weapon starts in paw.",
        ),
        traits_part(TERMS, book, character),
        Part("Advancement", [], story, step=EXTRAS),
    ]


def _summary(book: Rulebook, row: Species | Armor | Shield | Gear) -> str:
    """Summarise a row, with what its effects and specials do."""
    reader = TraitReader(TERMS, book)
    if isinstance(row, Gear):
        reader.add_item(row.title, row, 1)
    else:
        reader.add(row.title, row)
    figures = row_summary(row, *Carrier.model_fields, "used_up")
    return f"{figures} {traits_in_words(TERMS, reader.traits)}".strip()


def _worn(hero: Build, label: str, kind: TableKind[Any], typed: str | None) -> Pick:
    table = hero.book[kind]
    pick = table_pick(label, label.lower(), table, typed, none=True)
    none, *rows = pick.options
    options = [replace(one, rule=_summary(hero.book, table[one.name])) for one in rows]
    return replace(pick, options=[none, *options])


def _item_catalogue(hero: Build) -> Catalogue:
    pack = Entries("Pack", ("gear",), hero.character.gear)
    options = [
        Option(row.title, pack.add(row.title), _summary(hero.book, row)) for row in hero.book[GEAR]
    ]
    return Catalogue("Add an item", ("gear", "new"), options, given=True)


def _talent_summary(book: Rulebook, talent: Talent) -> str:
    """Summarise a talent, with what it gives at each tier where that changes."""
    said, last = [row_summary(talent, *Talent.own_keys)], ""
    for tier in range(1, TIERS + 1):
        reader = TraitReader(TERMS, book)
        add_talents(reader, {talent.title: tier})
        if (words := traits_in_words(TERMS, reader.traits)) != last:
            said.append(f"From tier {tier}, {words}")
            last = words
    return " ".join(said).strip()


def _species_fields(hero: Build) -> Iterator[Pick]:
    table = hero.book[SPECIES]
    options = [
        Option(
            row.title,
            {("species",): row.title, ("species_choice",): None},
            _summary(hero.book, row),
        )
        for row in table
    ]
    yield Pick("Species", ("species",), hero.species.title or hero.character.species, options)
    kind, names = species_options(hero)
    if names:
        path = ("species_choice",)
        choices = [Option(name, {path: name}) for name in names]
        yield Pick(f"Bonus to one {kind}", path, hero.choice or "Choose", choices)


def _priority(hero: Build, area: str) -> Pick:
    def option(letter: str) -> Option:
        own = hero.letters.get(area, "")
        swapped = {other: own if had == letter else had for other, had in hero.letters.items()}
        letters = {name: one for name, one in (swapped | {area: letter}).items() if one}
        if row := hero.book[PRIORITIES].find(area):
            worth = plural(getattr(row, letter), "point")
        else:
            health = hero.book[HEALTH][letter]
            worth = f"{sum(health.levels)}{'*' * health.stands_in('levels')} Hit Points"
        return Option(letter, {("priorities",): letters}, price=worth)

    options = list(map(option, LETTERS))
    return Pick(area, ("priorities", area), hero.letters.get(area, "Choose"), options)


def _ranks_part(hero: Build, kind: TableKind[Any]) -> Part:
    table, typed = hero.book[kind], getattr(hero.character, kind.name)
    total = {ABILITIES: hero.ability, SKILLS: hero.skill}.get(kind)
    steppers: list[Field] = [
        Stepper(
            row.title,
            (kind.name, key := existing_key(row, table, typed)),
            typed.get(key, 0),
            hero.book[BASICS]["Ranks"]["highest_rank"],
            note=f"total {total(row.title)}" if total else "",
            improvement={
                "name": group_label(hero.book, row.title) if kind is EXPERTISE else row.title
            },
            rule=row.text() or (f"Adds {row.ability}." if kind is SKILLS else ""),
        )
        for row in table
    ]
    return Part(kind.name.title(), [kind.name], steppers, kind.name.title())


def _talents(hero: Build) -> Iterator[Field]:
    table, typed = hero.book[TALENTS], hero.character.talents
    for row in table:
        names = {row.title: existing_key(row, table, typed)}
        if row.title == FOCUS:
            weapons = [*(item.name for item in hero.items), *hero.focus] or [UNARMED]
            names = {(it := f"{FOCUS} ({name})"): match(it, typed) or it for name in weapons}
        for name, key in names.items():
            yield Stepper(
                name,
                ("talents", key),
                typed.get(key, 0),
                TIERS,
                # The first tier of Finesse is bought with its group, by one of the checkboxes.
                improvement={"name": name} if name != FINESSE or name in hero.talents else None,
                rule=_talent_summary(hero.book, row),
            )
        if row.title == FINESSE:
            yield from _finesse(hero, names[FINESSE])


def _finesse(hero: Build, key: str) -> Iterator[Tick]:
    """Yield a checkbox for each group that Finesse can cover, which edits the talent's name.

    Until the talent is taken, only the groups that the hero uses are offered.
    """
    tier = hero.talents.get(FINESSE, 0)
    in_use = {row.group for item in hero.items for row in item.rows}
    for group in hero.book[EXPERTISE].rows:
        if group not in ("Power", PARRY) and (tier or group in in_use or hero.expertise.get(group)):
            on = group in hero.finesse
            groups = [one for one in hero.finesse if one != group] + [group] * (not on)
            name = f"{FINESSE} ({', '.join(groups)})" if groups else FINESSE
            edits: Edits = {("talents", key): None, ("talents", name): tier or 1}
            improvement = {"name": f"{FINESSE} ({group})"}
            yield Tick(f"{FINESSE} with {group}", ("finesse", group), on, edits, improvement)


def _weapon_summary(book: Rulebook, rows: list[WeaponRow]) -> str:
    reader = TraitReader(TERMS, book)
    add_weapon(reader, rows[0].title, rows, 0)
    figures = " Or: ".join(row_summary(row, *WeaponCarrier.model_fields) for row in rows)
    return f"{figures} {traits_in_words(TERMS, reader.traits)}".strip()


def _weapon_catalogue(hero: Build) -> Catalogue:
    owned = character_data(hero.character).get("weapons", [])
    options = [
        Option(
            name,
            {("weapons",): [*owned, name]},
            _weapon_summary(hero.book, weapon_rows(hero.book, name)),
        )
        for name in dict.fromkeys(map(item_name, hero.book[WEAPONS].rows))
        if name != UNARMED
    ]
    return Catalogue("Add a weapon", ("weapons", "new"), options)


def _weapon(hero: Build, item: Weapon) -> Item:
    """Make the builder's item for one weapon, with its grip, paw and upgrades."""
    path, owned = item.findings.path, character_data(hero.character).get("weapons", [])

    def upgraded(name: str, times: int) -> Edits:
        taken = item.upgrades | {name: times}
        return {(*path, "upgrades"): {one: count for one, count in taken.items() if count}}

    fields: list[Field] = []
    if item.paws() == [1, 2]:
        grips = {"As suits": None, "One paw": "1", "Two paws": "2"}
        held = next((name for name, grip in grips.items() if grip == item.grip), "As suits")
        options = [Option(name, {(*path, "grip"): grip}) for name, grip in grips.items()]
        fields.append(Pick("Grip", (*path, "grip"), held, options))
    if isinstance(at := path[-1], int) and at > 0:
        on = item is hero.off_paw
        edits: Edits = {("off_paw",): None, (*path, "off_paw"): not on}
        fields.append(Tick("In the off paw", (*path, "off_paw"), on, edits))
    fields += [
        Stepper(
            row.title,
            (*path, "upgrades", row.title),
            item.upgrades.get(row.title, 0),
            1 if row.cost < 0 else int(hero.book.setting("Boosts Per Weapon")),
            edits=partial(upgraded, row.title),
            rule=row_summary(row),
        )
        for row in hero.book[UPGRADES]
    ]
    deeds = weapon_options("weapons", owned, at) if isinstance(at, int) else [remove_option(path)]
    cost = upgrade_cost(hero, item)
    price = plural(cost, "point") if cost else ""
    return Item(item.name, path, deeds, fields, price, rule=_weapon_summary(hero.book, item.rows))
