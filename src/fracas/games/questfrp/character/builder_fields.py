"""The fields of the character builder."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.common.names import split_brackets
from fracas.common.scalars import LARGEST_NUMBER
from fracas.gamekit.character.builder import (
    EXTRAS,
    Branch,
    Catalogue,
    Edits,
    Entries,
    Field,
    Item,
    Option,
    Part,
    Stepper,
    Tick,
    Tree,
    Words,
    remove_option,
    table_pick,
    weapon_options,
)
from fracas.gamekit.downtime.base import character_data
from fracas.gamekit.effects.builder import traits_in_words, traits_part
from fracas.gamekit.effects.traits import TraitReader
from fracas.gamekit.rulebook.figures import row_summary
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.questfrp.cell_types import STATISTICS
from fracas.games.questfrp.character.build import Build, LearntSkill, highest_rank, uses
from fracas.games.questfrp.character.file_model import Character
from fracas.games.questfrp.character.legality import all_xp, price, unmet_prerequisites
from fracas.games.questfrp.combat.numbers import LOCATIONS
from fracas.games.questfrp.effect_terms import TERMS
from fracas.games.questfrp.skill_trees import (
    children_by_parent,
    missing_entries,
    name_with_rank,
    skills_in_tree,
)
from fracas.games.questfrp.tables import (
    ARMOR,
    BASICS,
    GEAR,
    MANIPULATION,
    RACES,
    SHIELDS,
    SKILLS,
    TREES,
    WEAPONS,
    Carrier,
    Gear,
    Skill,
    WeaponRow,
)

# The cells left out of a skill's summary, since its place in the tree already shows them.
SHOWN_BY_TREE = (
    *("tree", "ranks", "dom", "cost", "learning_rate", "needs"),
    *("available", "applies_to", "per_weapon"),
)
HIGHEST_ACROBATICS = 100


def parts(build: Build, character: Character) -> list[Part]:
    """List the builder's sections for this hero."""
    who: list[Field] = [
        Words("Name", ("name",), character.name),
        Words("Race", ("race",), character.race, rule=_races(build.book)),
    ]
    story: list[Field] = [
        Stepper(
            "XP earned",
            ("xp",),
            all_xp(build, character),
            LARGEST_NUMBER,
            edits=lambda xp: {("xp",): xp},
            rule="All the XP so far, spent or not, including what a new hero starts with.",
            given=True,
        ),
        Stepper("Money", ("money",), character.money, LARGEST_NUMBER, given=True),
        *_pack(build.book, character),
    ]
    return [
        Part("Hero", ["name", "race"], who),
        Part(
            "Statistics",
            ["statistics"],
            list(_statistics(build, character)),
            "Statistics",
        ),
        Part(
            "Arms and armor",
            ["weapons", "armor", "shield", "shield_covers"],
            [*_weapons(build, character), *_armor(build, character)],
            lead="The first weapon is in hand when a fight starts. Each has its own skill tree. "
            "A rank of Mage CR or Manipulation Blows opens the spells.",
        ),
        Part(
            "Skill trees",
            ["skills"],
            list(_trees(build)),
            "XP",
            "CR helps you hit, DR makes you harder to hit, and PR helps you parry. More Blows let "
            "you attack and parry more often.",
        ),
        Part(
            "Other skills",
            ["acrobatics", "other_skills"],
            list(_other_skills(character)),
            step=EXTRAS,
        ),
        traits_part(TERMS, build.book, character),
        Part("Advancement", [], story, step=EXTRAS),
    ]


def _summary(book: Rulebook, row: Carrier, *without: str) -> str:
    """Summarise a row, with what its effects and specials do."""
    reader = TraitReader(TERMS, book)
    if isinstance(row, Gear):
        reader.add_item(row.title, row, 1)
    elif isinstance(row, WeaponRow):
        reader.add_weapon(row.title, row, 0)
    else:
        reader.add(row.title, row)
    figures = row_summary(row, "effects", "specials", "on_hit", "used_up", *without)
    return f"{figures} {traits_in_words(TERMS, reader.traits)}".strip()


def _races(book: Rulebook) -> str:
    """Describe each race that gives effects or specials."""
    gifted = (row for row in book[RACES] if row.effects or row.specials)
    return " ".join(f"{row.title}. {_summary(book, row)}" for row in gifted)


def _pack(book: Rulebook, character: Character) -> list[Field]:
    pack = Entries("Pack", ("gear",), character.gear, rule="Anything else that is carried.")
    options = [Option(row.title, pack.add(row.title), _summary(book, row)) for row in book[GEAR]]
    return [pack, Catalogue("Add an item", ("gear", "new"), options, given=True)]


def _statistics(build: Build, character: Character) -> Iterator[Field]:
    rule = build.book[BASICS]["Statistics"]
    for name in STATISTICS:
        score, improved = build.unimproved[name], build.statistic(name)
        note = f"improved to {improved}" if improved != score else ""
        limits = rule["highest_statistic"], rule["lowest_statistic"]
        yield Stepper(name, ("statistics", name), score, *limits, note, given=character.rolled)
    yield Tick(
        "These were rolled",
        ("rolled",),
        character.rolled,
        {("rolled",): not character.rolled},
        rule="If you rolled dice for your Statistics, they need not add up to the budget.",
        given=True,
    )


def _weapons(build: Build, character: Character) -> Iterator[Field]:
    table, owned = build.book[WEAPONS], character_data(character).get("weapons", [])
    for at, choice in enumerate(character.weapons):
        if row := table.find(choice.name):
            path, deeds = ("weapons", at), weapon_options("weapons", owned, at)
            telekinesis = Tick(
                "Held by Telekinesis",
                (*path, "telekinesis"),
                choice.telekinesis,
                {(*path, "telekinesis"): None if choice.telekinesis else True},
                rule=build.book[BASICS]["Telekinesis"].text().replace("`", ""),
                given=True,
            )
            movable = choice.telekinesis or (row.kind == "handheld" and _knows_magic(build))
            yield Item(
                row.title, path, deeds, [telekinesis] * movable, rule=_summary(build.book, row)
            )
    options = [
        Option(row.title, {("weapons",): [*owned, row.title]}, _summary(build.book, row))
        for row in table
        if not row.innate and (row.kind != "spell" or _knows_magic(build))
    ]
    yield Catalogue("Add a weapon", ("weapons", "new"), options)


def _knows_magic(build: Build) -> bool:
    """Return whether the hero has any skill in magic, and so is offered spells.

    Spells are cheap, so if everyone were offered them, the optimiser would make every hero a mage.
    """
    return any(one.skill.applies_to in ("spell", MANIPULATION) for one in build.learnt)


def _armor(build: Build, character: Character) -> Iterator[Field]:
    table = build.book[ARMOR]
    for at, name in enumerate(character.armor):
        if row := table.find(name) or table.find(split_brackets(name)[0]):
            yield Item(
                name, ("armor", at), [remove_option(("armor", at))], rule=_summary(build.book, row)
            )
    options = [
        Option(
            name, {("armor",): [*character.armor, name]}, _summary(build.book, row, "one_of_them")
        )
        for row in table
        for name in (
            [f"{row.title} ({place.title()})" for place in row.covers]
            if row.one_of_them
            else [row.title]
        )
    ]
    yield Catalogue("Add armor", ("armor", "new"), options)
    shields = build.book[SHIELDS]
    pick = table_pick("Shield", "shield", shields, character.shield, none=True)
    none, *others = pick.options
    described = [replace(one, rule=_summary(build.book, shields[one.name])) for one in others]
    yield replace(pick, options=[none, *described])
    covered = character.shield_covers or []
    for place in LOCATIONS if character.shield or covered else []:
        if place != "shield arm":
            on = place in covered
            places = [one for one in covered if one != place] + [place] * (not on)
            edits: Edits = {("shield_covers",): places or None}
            yield Tick(f"Shield over the {place}", ("shield_covers", place), on, edits)


def _other_skills(character: Character) -> Iterator[Field]:
    known = character.acrobatics
    yield Stepper(
        "Acrobatics rank",
        ("acrobatics", "rank"),
        known.rank if known else 0,
        HIGHEST_ACROBATICS,
        given=True,
        edits=lambda rank: {
            ("acrobatics",): {"rank": rank, "skill": known.skill if known else 50} if rank else None
        },
    )
    if known:
        yield Stepper(
            "Acrobatics, on d100", ("acrobatics", "skill"), known.skill, 200, 1, given=True
        )
    yield Entries(
        "Rolled on d100", ("other_skills",), character.other_skills, rule="Such as Climbing, at 60."
    )


def _trees(build: Build) -> Iterator[Field]:
    """Yield the trees for each weapon that is carried or trained in, and then the general ones."""
    book = build.book
    weapons = [arm.row for arm in build.arms] + [one.weapon for one in build.learnt if one.weapon]
    weapons += [row for row in book[WEAPONS] if row.innate]
    for weapon in [*{row.title: row for row in weapons}.values(), None]:
        for tree in book[TREES]:
            skills = [
                skill
                for skill in skills_in_tree(book, tree)
                if (
                    skill.per_weapon and skill.applies_to in uses(weapon)
                    if weapon
                    else not skill.per_weapon
                )
            ]
            if skills:
                title = f"{tree.title}: {weapon.title}" if weapon else tree.title
                grown = _branches(build, children_by_parent(book, skills), "", weapon)
                folded = weapon is None or weapon.innate
                yield Tree(title, ("trees", title), grown, folded, rule=missing_entries(book, tree))


def _branches(
    build: Build, below: dict[str, list[Skill]], parent: str, weapon: WeaponRow | None
) -> list[Branch]:
    found = []
    for skill in below.get(parent, []):
        blank = LearntSkill(skill, weapon, 0, "")
        one = next((one for one in build.learnt if one.name == blank.name), blank)
        most = highest_rank(skill, build.book) if skill.available else 0
        cost = f"next {price(build, skill, one.rank + 1):,}{'*' * skill.stands_in('cost')} XP"
        track = Stepper(
            one.name,
            ("skills", one.key or one.name),
            one.rank,
            most,
            note=cost if one.rank < most else "",
            improvement={"name": one.name},
            rule=("Each rank: " if skill.ranks > 1 and not skill.summary else "")
            + _summary(build.book, skill, *SHOWN_BY_TREE),
        )
        needs = [
            name_with_rank(build.book[SKILLS][name], rank) for name, rank in skill.needs.items()
        ]
        met = {need: need not in unmet_prerequisites(build, one) for need in needs}
        found.append(Branch(track, met, _branches(build, below, skill.title, weapon)))
    return found
