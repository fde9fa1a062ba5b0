"""Resolves a character file's names to table rows. Unknown names are reported and left out."""

import re
from dataclasses import dataclass, field

from fracas.common.english import listing, quote
from fracas.common.errors import Findings
from fracas.common.models import choose
from fracas.common.names import fold, split_brackets, unknown_name_message
from fracas.common.scalars import normalize_typed
from fracas.engine.effects.definitions import Traits
from fracas.gamekit.effects.traits import OWN, TraitReader
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.character.file_model import Character, WeaponChoice
from fracas.games.martin.effect_terms import TERMS
from fracas.games.martin.tables import (
    ABILITIES,
    AREAS,
    ARMOR,
    EXPERTISE,
    LETTERS,
    SHIELDS,
    SKILLS,
    SPECIES,
    TALENTS,
    TIERS,
    UPGRADES,
    WEAPONS,
    Armor,
    Shield,
    Species,
    WeaponRow,
    item_name,
    weapon_rows,
)

PARRY = "Parry"
FOCUS = "Expertise Focus"
FINESSE = "Finesse"
UNARMED = "Unarmed"


@dataclass
class Item:
    """A weapon that a hero carries: its melee and ranged rows, its upgrades and its grip."""

    name: str
    rows: list[WeaponRow]
    findings: Findings
    upgrades: dict[str, int] = field(default_factory=dict)
    grip: str | None = None

    def melee(self) -> WeaponRow | None:
        return next((row for row in self.rows if not row.range), None)

    def ranged(self) -> WeaponRow | None:
        return next((row for row in self.rows if row.range), None)

    def paws(self) -> list[int]:
        """List the numbers of paws that the weapon can be held in."""
        return [int(count) for count in self.rows[0].paws.split(" or ")]


@dataclass
class Build:
    """A character with every name resolved to the tables."""

    character: Character
    book: Rulebook
    species: Species
    choice: str = ""  # a mouse's ability, or a hedgehog's Life skill
    letters: dict[str, str] = field(default_factory=dict)  # each area's priority
    abilities: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    specialties: dict[str, str] = field(default_factory=dict)
    expertise: dict[str, int] = field(default_factory=dict)
    talents: dict[str, int] = field(default_factory=dict)
    focus: dict[str, int] = field(default_factory=dict)  # tiers of Expertise Focus, by weapon
    finesse: list[str] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    off_paw: Item | None = None
    armor: Armor | None = None
    shield: Shield | None = None
    own_traits: list[Traits] = field(default_factory=list)  # the effects and specials in its file

    def talent(self, name: str, effect: str, without: int = 0) -> int:
        """Return a talent's `effect` at the hero's tier, or `without` if it is not taken."""
        return self.book[TALENTS][name].at(min(self.talents.get(name, 0), TIERS), effect, without)

    def ability(self, name: str) -> int:
        """Return an ability's total, with the species' bonuses."""
        chosen = self.species.chosen_ability if self.choice == name else 0
        return self.abilities.get(name, 0) + bonus_to(self.species.abilities, name) + chosen

    def skill(self, name: str) -> int:
        """Return a skill's total: its ranks, its ability and the species' bonuses."""
        ability = self.book[ABILITIES][self.book[SKILLS][name].ability].title
        chosen = self.species.chosen_life_skill if self.choice == name else 0
        natural = bonus_to(self.species.skills, name) + chosen
        return self.skills.get(name, 0) + self.ability(ability) + natural

    def well_rounded(self, area: str) -> int:
        """Return the bonus that a mouse gets in the area with its lowest priority."""
        return self.species.f_priority.get(area, 0) if self.letters.get(area) == "F" else 0


def bonus_to(bonuses: dict[str, int], name: str) -> int:
    return sum(value for typed, value in bonuses.items() if fold(typed) == fold(name))


def group_label(book: Rulebook, group: str) -> str:
    """Label a weapon group so that it differs from any ability or skill. Power is both."""
    taken = book[ABILITIES].find(group) or book[SKILLS].find(group)
    return f"{group} (expertise)" if taken else group


def resolve_build(character: Character, book: Rulebook, findings: Findings) -> Build:
    """Resolve a character's names to table rows, reporting those that are unknown."""
    species = book[SPECIES].look_up(character.species, findings.at("species"))
    hero = Build(character, book, species or Species())
    if species is not None:
        hero.choice = _species_choice(hero, findings)
    hero.letters = _read_priorities(character.priorities, findings.at("priorities"))
    hero.abilities = book[ABILITIES].ranks(character.abilities, findings.at("abilities"))
    hero.expertise = book[EXPERTISE].ranks(character.expertise, findings.at("expertise"))
    _read_skills(hero, findings.at("skills"))
    for typed, tier in character.talents.items():
        _read_talent(hero, typed, tier, findings.at("talents", typed))
    _read_weapons(hero, findings)
    if character.armor:
        hero.armor = book[ARMOR].look_up(character.armor, findings.at("armor"))
    if character.shield:
        hero.shield = book[SHIELDS].look_up(character.shield, findings.at("shield"))
    TraitReader(TERMS, book, hero.own_traits).add(OWN, character, findings)
    return hero


def species_options(hero: Build) -> tuple[str, list[str]]:
    """Return what kind of bonus the hero's species lets it choose, if any, and the options."""
    species, book = hero.species, hero.book
    if species.chosen_ability:
        others = [name for name in book[ABILITIES].rows if not bonus_to(species.abilities, name)]
        return "other ability", others
    if species.chosen_life_skill:
        return "Life skill", [skill.title for skill in book[SKILLS] if skill.category == "Life"]
    return "", []


def _species_choice(hero: Build, findings: Findings) -> str:
    species, typed = hero.species, hero.character.species_choice
    kind, options = species_options(hero)
    if not kind:
        if typed:
            findings.at("species_choice").error(
                f"the {species.title} has no species_choice to make"
            )
        return ""
    if not typed:
        findings.at("species").warning(
            f"the {species.title}'s bonus to one {kind} is unspent; name it in species_choice"
        )
        return ""
    found = next((option for option in options if fold(option) == fold(typed)), "")
    if not found:
        findings.at("species_choice").error(
            f"the {species.title} chooses one {kind}, not {quote(typed)}: "
            + listing(options or ["none"], "or")
        )
    return found


def _read_priorities(priorities: dict[str, str], findings: Findings) -> dict[str, str]:
    """Read each area's priority. Either the area or the letter may be the key."""
    letters: dict[str, str] = {}
    named: list[str] = []
    for key, value in priorities.items():
        here = findings.at(key)
        typed_area, typed_letter = (value, key) if len(key) == 1 else (key, value)
        area = choose("area", typed_area, AREAS, here)
        letter = choose("priority", typed_letter, LETTERS, here)
        if area in named:
            here.error(f"{area} is ranked twice")
        elif area:
            named.append(area)
        if area and letter:
            if rival := next((other for other in letters if letters[other] == letter), None):
                here.error(
                    f"{area} and {rival} both have priority {letter}; each letter is used once"
                )
            letters[area] = letter
    if missing := [area for area in AREAS if area not in named]:
        findings.error(f"no priority is given to {listing(missing)}")
    return letters


def _read_skills(hero: Build, findings: Findings) -> None:
    table = hero.book[SKILLS]
    for typed, rank in hero.character.skills.items():
        here = findings.at(typed)
        name, specialty = (typed, "") if table.find(typed) else split_brackets(typed)
        if (skill := table.look_up(name, here)) is None:
            continue
        if skill.title in hero.skills:
            here.error(f"{skill.title} is listed twice; it is one skill")
        if specialty and not skill.specialty:
            here.error(f"{skill.title} takes nothing in brackets")
        hero.skills[skill.title] = rank
        if specialty:
            hero.specialties[skill.title] = specialty


def _read_talent(hero: Build, typed: str, tier: int, findings: Findings) -> None:
    name, detail = split_brackets(typed)
    if (talent := hero.book[TALENTS].look_up(name, findings)) is None:
        return
    if not 0 <= tier <= TIERS:
        findings.error(f"{talent.title} has tiers 1 to {TIERS}, not {tier}")
    if tier <= 0:
        return
    if talent.title == FOCUS:
        if not detail:
            findings.error(f'{FOCUS} needs its weapon in brackets, as in "{FOCUS} (Claymore)"')
        elif rows := _find_weapon_rows(hero.book, detail, findings):
            if (weapon := item_name(rows[0].title)) in hero.focus:
                findings.error(f"{FOCUS} is taken twice for the {weapon}")
            hero.focus[weapon] = tier
        return
    if talent.title in hero.talents:
        findings.error(f"{talent.title} is taken twice; only {FOCUS} can be")
    hero.talents[talent.title] = tier
    if talent.title == FINESSE:
        _read_finesse(hero, detail, findings)
    elif detail:
        findings.error(f"{talent.title} takes nothing in brackets")


def finesse_groups(detail: str) -> list[str]:
    """Split the weapon groups that are typed in Finesse's brackets."""
    return [name.strip() for name in re.split(r"[,&+/]| and ", detail) if name.strip()]


def _read_finesse(hero: Build, detail: str, findings: Findings) -> None:
    typed = finesse_groups(detail)
    for name in typed:
        group = hero.book[EXPERTISE].look_up(name, findings)
        if group is not None and group.title in ("Power", PARRY):
            findings.error(f"Finesse cannot be used with {group.title}")
        elif group is not None and group.title not in hero.finesse:
            hero.finesse.append(group.title)
    allowed = hero.talent(FINESSE, "groups")
    if not typed:
        findings.error(
            'Finesse needs its weapon groups in brackets, as in "Finesse (Light Swords)"'
        )
    elif len(hero.finesse) > allowed:
        findings.error(
            f"this tier of Finesse covers {allowed} of the weapon groups, not {len(hero.finesse)}"
        )
    elif len(set(map(fold, typed))) < allowed:
        findings.warning(f"this tier of Finesse can cover {allowed} weapon groups")


def _find_weapon_rows(book: Rulebook, name: str, findings: Findings) -> list[WeaponRow]:
    rows = weapon_rows(book, name)
    if not rows:
        findings.error(
            unknown_name_message("weapon", name, dict.fromkeys(map(item_name, book[WEAPONS].rows)))
        )
    return rows


def _read_weapons(hero: Build, findings: Findings) -> None:
    off_paw_items: list[Item] = []
    for index, choice in enumerate(hero.character.weapons):
        if item := _read_weapon(hero.book, choice, findings.at("weapons", index)):
            hero.items.append(item)
            if choice.off_paw:
                off_paw_items.append(item)
    choice_off = hero.character.off_paw
    if choice_off and fold(choice_off.name) != "none":
        if item := _read_weapon(hero.book, choice_off, findings.at("off_paw")):
            # A name with no upgrades means a weapon from the list, if the list has one to spare.
            listed = [one for one in hero.items[1:] if one.name == item.name and not item.upgrades]
            hero.items += [] if listed else [item]
            off_paw_items += [one for one in listed[:1] or [item] if one not in off_paw_items]
    if len(off_paw_items) > 1:
        off_paw_items[1].findings.error("only one weapon can be in the off paw")
    hero.off_paw = off_paw_items[0] if off_paw_items else None


def _read_weapon(book: Rulebook, choice: WeaponChoice, findings: Findings) -> Item | None:
    rows = _find_weapon_rows(book, choice.name, findings.at("name"))
    if not rows:
        return None
    item = Item(item_name(rows[0].title), rows, findings, grip=choice.grip)
    for typed, count in choice.upgrades.items():
        name, times = _read_upgrade(book, typed, count)
        here = findings.at("upgrades", typed)
        if (upgrade := book[UPGRADES].look_up(name, here)) is None or times == 0:
            continue
        if times < 0:
            here.error(f"{upgrade.title} cannot be taken {times} times")
        else:
            item.upgrades[upgrade.title] = item.upgrades.get(upgrade.title, 0) + times
    return item


def _read_upgrade(book: Rulebook, typed: str, count: int) -> tuple[str, int]:
    """Return an upgrade's name in the table, and how many times it is taken.

    `Speed: -1`, `Speed -1: 1` and `[Speed -1]` all mean the upgrade Speed -1, taken once.
    """
    name = normalize_typed(typed)
    if found := re.fullmatch(r"([^\d+]{1,60}?)[ _]*([+-]?\d{1,3})", name):
        if book[UPGRADES].find(f"{found[1]} +1"):
            name, count = found[1], count * int(found[2])
    if book[UPGRADES].find(f"{name} +1"):
        return f"{name} {'-' if count < 0 else '+'}1", abs(count)
    return name, count
