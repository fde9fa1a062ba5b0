"""The fields of the character builder."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fracas.common.english import plural
from fracas.common.errors import Findings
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
from fracas.gamekit.rulebook.tables import Row, Rulebook, TableKind
from fracas.games.nezdriodel.character.budgets import PRICES, level_cost, wealth
from fracas.games.nezdriodel.character.build import Arm, Build, resolve_build
from fracas.games.nezdriodel.character.file_model import Character
from fracas.games.nezdriodel.character.legality import check_rules
from fracas.games.nezdriodel.character.page_layout import secret_in_words
from fracas.games.nezdriodel.character.traits import POTION_COST
from fracas.games.nezdriodel.coins import in_coins
from fracas.games.nezdriodel.effect_terms import TERMS
from fracas.games.nezdriodel.tables import (
    ARMOR,
    BASICS,
    EDGES,
    FOODS,
    GEAR,
    HIGHEST_LEVEL,
    MOUNTS,
    SECRETS,
    SHIELDS,
    SKILLS,
    SPECIES,
    STATS,
    WARES,
    WEAPONS,
    Gear,
    Goods,
    Lodging,
    WeaponRow,
    find_ware,
)

WORN: dict[str, TableKind[Any]] = {"armor": ARMOR, "shield": SHIELDS, "mount": MOUNTS}
MOST_REPEATS, MOST_ALIKE = 9, 99


def parts(build: Build, character: Character) -> list[Part]:
    """List the builder's sections for this hero."""
    book, basics = build.book, build.book[BASICS]
    who: list[Field] = [
        Words("Name", ("name",), character.name),
        table_pick("Species", "species", book[SPECIES], character.species),
        Entries("Languages", ("languages",), character.languages, rule=basics["Languages"].text()),
    ]
    story: list[Field] = [
        Stepper(
            "XP earned",
            ("xp",),
            character.xp,
            LARGEST_NUMBER,
            rule=basics["Experience"].text(),
            given=True,
        ),
        Words(
            "Worth",
            ("money",),
            in_coins(wealth(build, character)),
            rule="The purse and the price of all that is owned, together.",
        ),
    ]
    found = [
        Part("Hero", ["name", "species", "languages"], who),
        Part("Stats", ["stats"], list(_stats(build, character)), "Stats", basics["Stats"].text()),
        Part(
            "Skills",
            ["skills"],
            list(_skills(build, character)),
            "Skills",
            basics["Skill Points"].text(),
        ),
        Part("Edges", ["edges"], list(_edges(build, character)), "Edges"),
        Part("Secrets", ["secrets"], list(_secrets(build, character)), "Secrets"),
        Part(
            "Shop",
            ["weapons", "off_hand", "gear", *WORN],
            [*_owned(build, character), *_catalogues(build, character)],
            "Gold",
            "The first weapon is in hand when a fight starts.",
        ),
        traits_part(TERMS, book, character),
        Part("Advancement", ["xp"], story, "XP", step=EXTRAS),
    ]
    prices = {kind: f"{basics['Experience'][figure]} XP each" for kind, figure in PRICES.items()}
    return [replace(part, later=prices.get(part.budget, "")) for part in found]


def _stats(build: Build, character: Character) -> Iterator[Field]:
    table, rules = build.book[STATS], build.book[BASICS]["Stats"]
    for row in table:
        yield Stepper(
            row.title,
            ("stats", existing_key(row, table, character.stats)),
            build.stats[row.title],
            rules["highest_score"],
            rules["starting_score"],
            f"{build.modifier(row.title):+}" + "*" * build.modifier_stands_in(row.title),
            improvement={"kind": "Stat", "name": row.title},
            rule=row.text(),
        )


def _skills(build: Build, character: Character) -> Iterator[Field]:
    table = build.book[SKILLS]
    for row in table:
        level = build.skills.get(row.title, 0)
        yield Stepper(
            row.title,
            ("skills", existing_key(row, table, character.skills)),
            level,
            HIGHEST_LEVEL,
            note=plural(level_cost(build, level), "point") if level else "",
            improvement={"kind": "Skill", "name": row.title},
            rule=f"{row.text()} Rolled with {row.stat}.".lstrip(),
        )


def _edges(build: Build, character: Character) -> Iterator[Field]:
    book, taken = build.book, character.edges
    crafts = sorted({row.craft for kind in WARES for row in book[kind] if row.craft})
    for row in book[EDGES]:
        names = [f"{row.title} ({craft})" for craft in crafts] if row.medium else [row.title]
        names += [one for one, edge in build.edges.items() if edge is row and not match(one, names)]
        for name in names:
            spelt = match(name, taken) if row.medium else existing_key(row, book[EDGES], taken)
            path = ("edges", taken.index(spelt) if (on := spelt in taken) and spelt else name)
            edits: Edits = {path: None} if on else {("edges",): [*taken, name]}
            rule = _with_traits(book, row, "medium") if name == names[0] else ""
            yield Tick(name, path, on, edits, {"kind": "Edge", "name": name}, rule=rule)


def _secrets(build: Build, character: Character) -> Iterator[Field]:
    table = build.book[SECRETS]
    for row in table:
        yield Stepper(
            row.title,
            ("secrets", existing_key(row, table, character.secrets)),
            build.secrets.get(row.title, 0),
            MOST_REPEATS if row.repeatable else 1,
            improvement={"kind": "Secret", "name": row.title},
            rule=secret_in_words(row) + "*" * row.stands_in(*row.cells()),
        )


def ware_line(book: Rulebook, row: Goods) -> str:
    return _with_traits(book, row, "cost", "craft", "adds_modifier")


def _with_traits(book: Rulebook, row: Row, *left_out: str) -> str:
    """Summarize a row, with its effects and specials in words."""
    reader = TraitReader(TERMS, book)
    if isinstance(row, WeaponRow):
        reader.add_weapon(row.title, row, 0)
    elif isinstance(row, Gear):
        reader.add_item(row.title, row, 1, POTION_COST)
    elif not isinstance(row, Lodging):
        reader.add(row.title, row)
    summary = row_summary(row, *left_out, "effects", "specials", "on_hit", "used_up")
    return f"{summary} {traits_in_words(TERMS, reader.traits)}".strip()


def _owned(build: Build, character: Character) -> Iterator[Field]:
    """Yield a field for each thing that the hero owns."""
    findings = Findings()
    check_rules(resolve_build(character, build.book, findings), findings)
    unfit = {one.path for one in findings.errors()} - {("mount",)}
    for arm in build.arms:
        item = _weapon(build, character, arm)
        yield _packable(build, character, item, arm.row) if item.path in unfit else item
    for key in WORN:
        if row := getattr(build, key):
            worn = Item(
                row.title,
                (key,),
                [remove_option((key,))],
                [],
                in_coins(row.cost),
                rule=ware_line(build.book, row),
            )
            yield _packable(build, character, worn, row) if worn.path in unfit else worn
    for name, count in character.gear.items():
        if ware := find_ware(build.book, name):
            price = f"{in_coins(ware.cost * max(0, count))}, in the pack"
            yield Stepper(
                name,
                ("gear", name),
                count,
                max(count, MOST_ALIKE),
                note=price,
                rule=ware_line(build.book, ware),
            )
        elif said := match(name, character.descriptions):
            rule = character.descriptions[said]
            yield Stepper(
                name, ("gear", name), count, count, note="in the pack", rule=rule, given=True
            )


def _packable(build: Build, character: Character, item: Item, row: Goods) -> Item:
    """Add an option to put an item in the pack, since a hero may own what it cannot use."""
    key = next((one for one in character.gear if find_ware(build.book, one) is row), item.label)
    edits = {**item.deeds[-1].edits, ("gear", key): character.gear.get(key, 0) + 1}
    return replace(item, deeds=[Option("Into the pack", edits), *item.deeds])


def _weapon(build: Build, character: Character, arm: Arm) -> Item:
    path, fields = arm.findings.path, list[Field]()
    item = Item(
        arm.name,
        path,
        [remove_option(path)],
        [],
        in_coins(arm.row.cost),
        rule=ware_line(build.book, arm.row),
    )
    if not isinstance(at := path[-1], int):
        return item
    if arm.has("Versatile"):
        grips = {"As suits": None, "One hand": 1, "Two hands": 2}
        held = next(name for name, grip in grips.items() if grip == arm.grip)
        options = [Option(name, {(*path, "grip"): grip}) for name, grip in grips.items()]
        fields.append(Pick("Grip", (*path, "grip"), held, options))
    deeds = weapon_options("weapons", character_data(character)["weapons"], at)
    if on := arm is build.off_hand:
        # Clear `off_hand` too, since a name left there would buy another such weapon.
        deeds = [replace(one, edits={**one.edits, ("off_hand",): None}) for one in deeds]
    if at > 0:
        edits: Edits = {("off_hand",): None if on else arm.name}
        fields.append(Tick("In the off hand", (*path, "off_hand"), on, edits))
    return replace(item, deeds=deeds, fields=fields)


def _catalogues(build: Build, character: Character) -> Iterator[Field]:
    """Yield a catalogue for each kind of thing that can be bought."""

    def buying(kind: TableKind[Any], row: Goods) -> Edits:
        if kind is WEAPONS:
            return {("weapons",): [*character_data(character).get("weapons", []), row.title]}
        if slot := next((key for key, worn in WORN.items() if worn is kind), None):
            return {(slot,): row.title}
        key = existing_key(row, build.book[kind], character.gear)
        return {("gear", key): character.gear.get(key, 0) + 1}

    kinds: list[TableKind[Any]] = [WEAPONS, ARMOR, SHIELDS, GEAR, FOODS, MOUNTS]
    for kind in kinds:
        options = [
            Option(row.title, buying(kind, row), ware_line(build.book, row), in_coins(row.cost))
            for row in build.book[kind]
            if row.title != "Unarmed"
        ]
        yield Catalogue(f"Buy {kind.name}", ("shop", kind.name), options)
