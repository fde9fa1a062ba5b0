"""Resolves a hero's or an enemy's names to table rows. Unknown names are reported and left out."""

from dataclasses import dataclass, field

from fracas.common.errors import Findings
from fracas.common.names import fold, match, split_brackets, unknown_name_message
from fracas.engine.effects.definitions import Traits
from fracas.gamekit.downtime.descriptions import descriptions_of
from fracas.gamekit.effects.traits import OWN, TraitReader
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.nezdriodel.character.file_model import Character
from fracas.games.nezdriodel.effect_terms import TERMS
from fracas.games.nezdriodel.tables import (
    ARMOR,
    BASICS,
    EDGES,
    MODIFIERS,
    MOUNTS,
    SECRETS,
    SHIELDS,
    SKILLS,
    SPECIES,
    STATS,
    WEAPONS,
    Edge,
    Enemy,
    EnemyWeapon,
    Goods,
    Mount,
    Protection,
    Species,
    WeaponChoice,
    WeaponRow,
    find_ware,
    name_as_typed,
    unknown_ware,
)

ENEMY_SCORE = 5


@dataclass
class Arm:
    """A weapon that is carried ready for use, rather than in the pack."""

    name: str
    row: WeaponRow
    findings: Findings
    grip: int | None = None
    bodily: bool = False  # part of the body, such as a fist or claws
    own: EnemyWeapon | None = None  # an enemy's entry for it, which may add to the row

    def has(self, quality: str) -> bool:
        return quality in self.row.qualities

    def hands(self) -> int:
        return 2 if self.has("Two Handed") else 0 if self.bodily or self.has("Fist") else 1


@dataclass
class Build:
    """A hero or an enemy with every name resolved to the tables."""

    book: Rulebook
    stats: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    # Keyed by name, with any medium in brackets.
    edges: dict[str, Edge] = field(default_factory=dict)
    secrets: dict[str, int] = field(default_factory=dict)
    arms: list[Arm] = field(default_factory=list)
    off_hand: Arm | None = None
    armor: Protection | None = None
    shield: Protection | None = None
    shield_name: str = ""
    gear: dict[str, tuple[Goods, int]] = field(default_factory=dict)
    species: Species = field(default_factory=Species)
    mount: Mount | None = None
    feast_hit_points: int = 0
    own_traits: list[Traits] = field(default_factory=list)  # the effects and specials in its file

    def modifier(self, stat: str) -> int:
        """Return a Stat's modifier.

        Beyond either end of the table, it changes by 1 for each point.
        """
        score = self.stats[self.book[STATS][stat].title]
        listed = max(0, min(score, len(self.book[MODIFIERS]) - 1))
        return self.book[MODIFIERS][str(listed)].modifier + score - listed

    def modifier_stands_in(self, *stats: str) -> bool:
        """Return whether the modifier of any of these Stats is a stand-in."""
        rows = [self.book[MODIFIERS].find(str(self.stats[stat])) for stat in stats]
        return any(row is None or row.stands_in("modifier") for row in rows)

    def better(self, *stats: str) -> str:
        """Return whichever of these Stats has the highest modifier."""
        return max(stats, key=self.modifier)

    def from_edges(self, effect: str) -> dict[str, int]:
        """Return what each Edge adds to an effect, leaving out those that add nothing."""
        return {
            name: value for name, edge in self.edges.items() if (value := getattr(edge, effect))
        }

    def rating(self, name: str) -> int:
        """Return a Stat's score, or a Skill's level."""
        if stat := self.book[STATS].find(name):
            return self.stats[stat.title]
        return self.skills.get(self.book[SKILLS][name].title, 0)

    def shield_hands(self) -> int:
        return int(self.shield is not None and "Cumbersome" in self.shield.qualities)


def resolve_build(typed: Character | Enemy, book: Rulebook, findings: Findings) -> Build:
    """Resolve a character's or a stat block's names to table rows, reporting unknown ones."""
    build = Build(book)
    usual = ENEMY_SCORE if isinstance(typed, Enemy) else book[BASICS]["Stats"]["starting_score"]
    build.stats = dict.fromkeys(book[STATS].rows, usual) | book[STATS].ranks(
        typed.stats, findings.at("stats")
    )
    build.skills = book[SKILLS].ranks(typed.skills, findings.at("skills"))
    build.secrets = _positive_counts(
        book[SECRETS].ranks(typed.secrets, findings.at("secrets")), findings.at("secrets")
    )
    for index, name in enumerate(typed.edges):
        _read_edge(build, name, findings.at("edges", index))
    for index, choice in enumerate(typed.weapons):
        build.arms += filter(None, [_read_weapon(book, choice, findings.at("weapons", index))])
    if typed.armor:
        build.armor = book[ARMOR].look_up(typed.armor, findings.at("armor"))
    if typed.shield:
        build.shield = book[SHIELDS].look_up(typed.shield, findings.at("shield"))
        build.shield_name = name_as_typed(build.shield, typed.shield) if build.shield else ""
    for name, count in _positive_counts(typed.gear, findings.at("gear")).items():
        if (row := find_ware(book, name)) is None:
            # One that no table has is legal if it is described. It has no price.
            if not match(name, descriptions_of(typed)):
                findings.at("gear", name).error(unknown_ware(book, name))
        else:
            build.gear[name_as_typed(row, name)] = (
                row,
                count + build.gear.get(name_as_typed(row, name), (row, 0))[1],
            )
    TraitReader(TERMS, book, build.own_traits).add(OWN, typed, findings)
    if isinstance(typed, Character):
        _read_hero_keys(build, typed, findings)
    return build


def _positive_counts(counts: dict[str, int], findings: Findings) -> dict[str, int]:
    for name, count in counts.items():
        if count < 0:
            findings.at(name).error(f"nobody can have {count} of {name}")
    return {name: count for name, count in counts.items() if count > 0}


def _read_hero_keys(build: Build, typed: Character, findings: Findings) -> None:
    book = build.book
    build.species = book[SPECIES].look_up(typed.species, findings.at("species")) or Species()
    build.feast_hit_points = typed.feast_hit_points
    if typed.mount:
        build.mount = book[MOUNTS].look_up(typed.mount, findings.at("mount"))
    if typed.off_hand and (
        arm := _read_weapon(book, WeaponChoice(name=typed.off_hand), findings.at("off_hand"))
    ):
        listed = [one for one in build.arms[1:] if one.row is arm.row]
        build.arms += [] if listed else [arm]
        build.off_hand = listed[0] if listed else arm


def _read_edge(build: Build, typed: str, findings: Findings) -> None:
    name, medium = (typed, "") if build.book[EDGES].find(typed) else split_brackets(typed)
    if (edge := build.book[EDGES].look_up(name, findings)) is None:
        return
    if edge.medium and not medium:
        findings.error(f'{edge.title} needs its medium in brackets, as in "{edge.title} (Cooking)"')
    elif medium and not edge.medium:
        findings.error(f"{edge.title} takes nothing in brackets")
    label = f"{edge.title} ({medium})" if edge.medium else edge.title
    if match(label, build.edges):
        findings.error(f"{label} is taken twice")
    build.edges[label] = edge


def _read_weapon(book: Rulebook, choice: WeaponChoice, findings: Findings) -> Arm | None:
    if isinstance(choice, EnemyWeapon) and choice.damage is not None:
        if unfit := {"Reload", "Impact", "Volatile", "Two Handed", "Spread"} & set(
            choice.qualities
        ):
            findings.error(f"{min(unfit)} is for a weapon from the table; add it by house rules")
        cells = {"cost": 0, "category": "Light", "damage": [choice.damage]}
        own = WeaponRow.model_validate(cells | {"qualities": sorted(set(choice.qualities) - unfit)})
        return Arm(choice.name, own, findings, bodily=True, own=choice)
    if isinstance(choice, EnemyWeapon) and choice.qualities:
        findings.error(f'to have qualities of its own, the {choice.name} needs a "damage"')
    if (row := book[WEAPONS].find(choice.name)) is None:
        halves = [half for name in book[WEAPONS].rows for half in name.split("/")]
        findings.error(unknown_name_message("weapon", choice.name, halves))
        return None
    bodily = fold(row.title) == "unarmed"
    block = choice if isinstance(choice, EnemyWeapon) else None
    return Arm(name_as_typed(row, choice.name), row, findings, choice.grip, bodily, block)
