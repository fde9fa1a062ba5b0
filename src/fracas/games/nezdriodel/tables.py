"""The row models of the tables in `data/`, and look-ups in them."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator, model_validator

from fracas.common.models import (
    Count,
    Flag,
    Listed,
    Model,
    Name,
    Names,
    Number,
    OptionalName,
    Positive,
    Ranks,
    between,
    one_of,
    whole_message,
)
from fracas.common.names import fold, unknown_name_message
from fracas.common.scalars import Dice, read_dice, read_number
from fracas.gamekit.effects.tables import (
    EFFECTS,
    ONE,
    SPECIALS,
    EffectNames,
    OnHit,
    OptionalSave,
    SpecialNames,
    SpecialRow,
    Targets,
)
from fracas.gamekit.rulebook.cells import Alternatives, Labels
from fracas.gamekit.rulebook.shared_rows import DIFFICULTIES, Figures, Modest, Size, figures_for
from fracas.gamekit.rulebook.tables import RULINGS, SETTINGS, RefersTo, Row, Rulebook, TableKind
from fracas.games.nezdriodel import labels as forms
from fracas.games.nezdriodel.coins import Coins
from fracas.games.nezdriodel.combat.conditions import CONDITIONS, DEFENDING, TIMED
from fracas.games.nezdriodel.combat.numbers import SQUARE, Numbers

HIGHEST_LEVEL = 5
MOST_WEAPONS = 50  # each needs a bit of a 64-bit set
WEAPON_QUALITIES = [
    *("Pierce", "Bash", "Slash", "Light", "Finesse", "Versatile", "Stun", "Tangle", "Two Handed"),
    *(
        "Ranged",
        "Reload",
        "Hefty",
        "Brutal",
        "Impale",
        "Fist",
        "Climb",
        "Spread",
        "Impact",
        "Volatile",
    ),
]
TRAININGS = [
    f"{category} {kind}" for category in ("Heavy", "Tech") for kind in ("weapons", "armor")
]


def _dice_or_number(value: object) -> Dice:
    if isinstance(value, Dice) or "d" in str(value).lower():
        return read_dice(value)
    if (number := read_number(value)) < 0:
        raise ValueError(f"must be at least 0, not {number}")
    return Dice(0, 1, number)


def _action(value: object) -> object:
    """Normalise an action's name: `Half-Action` means `Half`, and `always on` means `Always`."""
    return fold(str(value)).removesuffix("action").removesuffix("on")


Amount = Annotated[Dice, PlainValidator(_dice_or_number), PlainSerializer(str)]
OneEffect = Annotated[OptionalName, RefersTo("effects")]  # or any other name, as a reminder
Category = Annotated[str, one_of("category", "Light", "Medium", "Heavy", "Tech")]
Qualities = Annotated[list[Annotated[str, one_of("quality", *WEAPON_QUALITIES)]], Listed]
Drawbacks = Annotated[
    list[Annotated[str, one_of("quality", "Noisy", "Hefty", "Restrictive", "Cumbersome")]], Listed
]


class Goods(Row):
    """The base of every row that can be bought."""

    labels: ClassVar[Labels] = forms.GOODS

    cost: Coins
    craft: OptionalName = None  # the Artisan's medium that can make it


class WeaponRow(Goods):
    labels: ClassVar[Labels] = forms.WEAPON

    category: Category
    damage: Annotated[list[Amount], Listed]
    qualities: Qualities = []
    reload: Annotated[str, one_of("action", "Half", "Full"), BeforeValidator(_action)] = "Half"
    adds_modifier: Flag = True
    range: Size | None = None
    effects: EffectNames = []
    specials: SpecialNames = []
    on_hit: OnHit = []

    @model_validator(mode="after")
    def _damage_fits(self) -> "WeaponRow":
        if len(self.damage) != (3 if "Impact" in self.qualities else 1):
            raise whole_message("a weapon has one damage; with Impact it has three, nearest first")
        if "Ranged" not in self.qualities and (self.range or "Spread" in self.qualities):
            raise whole_message("a weapon with a range, or with Spread, needs the Ranged quality")
        return self


class Protection(Goods):
    """Armor or a shield."""

    labels: ClassVar[Labels] = forms.PROTECTION

    category: Category = "Light"
    defense: Modest
    qualities: Drawbacks = []
    effects: EffectNames = []
    specials: SpecialNames = []


class Gear(Goods):
    labels: ClassVar[Labels] = forms.GEAR

    cost: Coins = 0
    heals: Amount | None = None
    adds_heal: Flag = False
    effect: OneEffect = None
    minutes: Amount | None = None
    needed_for: OptionalName = None
    switches: OneEffect = None
    crumbles: Amount | None = None
    feeds_hours: Count = 0
    effects: EffectNames = []
    specials: SpecialNames = []
    used_up: Flag = False

    @model_validator(mode="after")
    def _one_use(self) -> "Gear":
        own_use = self.heals or self.effect or self.minutes or self.switches or self.crumbles
        if own_use and self.used_up and (self.effects or self.specials):
            raise whole_message(
                'an item that is "used_up" for its effects or specials can have no other use; '
                'a potion that heals, or has "minutes", names its one effect under "effect"'
            )
        return self


class Mount(Goods):
    labels: ClassVar[Labels] = forms.MOUNT

    species: Name
    needs_edge: Annotated[OptionalName, RefersTo("edges")] = None
    speed: Size
    effects: EffectNames = []
    specials: SpecialNames = []


class Lodging(Goods):
    restful: Flag = True


class Food(Goods):
    labels: ClassVar[Labels] = forms.FOOD

    feeds: Positive = 1
    effect: OneEffect = None
    hours: Amount | None = None
    defense: Modest = 0
    secret_damage: Modest = 0
    advantage: Annotated[OptionalName, RefersTo("stats", "skills")] = None
    fireproof: Flag = False
    needs_edge: Annotated[OptionalName, RefersTo("edges")] = (
        None  # without this Edge, it is only an ordinary meal
    )
    grows_on: Count = 0
    grows_by: Size = 0
    effects: EffectNames = []
    specials: SpecialNames = []

    @model_validator(mode="after")
    def _timed(self) -> "Food":
        if (self.effects or self.specials) and not self.hours:
            raise whole_message('a food with effects or specials needs "hours"')
        return self

    def effect_name(self) -> str:
        """Return the name of the effect that its eater bears, or "" if it has none."""
        return self.effect or self.title * bool(self.effects or self.specials)


class Modifier(Row):
    shorthand: ClassVar[str] = "modifier"
    modifier: Modest


class Species(Row):
    labels: ClassVar[Labels] = forms.SPECIES

    least: Annotated[dict[str, Size], RefersTo("stats")] = {}
    craft: OptionalName = None
    craft_needs: Annotated[dict[str, Size], RefersTo("stats", "skills")] = {}
    born_with: OptionalName = None
    fireproof: Flag = False
    effects: EffectNames = []
    specials: SpecialNames = []


class Skill(Row):
    labels: ClassVar[Labels] = forms.SKILL
    shorthand: ClassVar[str] = "stat"
    stat: Name


class Edge(Row):
    labels: ClassVar[Labels] = forms.EDGE

    needs: Annotated[
        dict[str, Size], RefersTo("stats", "skills")
    ] = {}  # the least score in each Stat, or level in each Skill
    medium: Flag = False
    trains: Annotated[list[Annotated[str, one_of("training", *TRAININGS)]], Listed] = []
    secrets: Size = 0
    second_winds: Size = 0
    luck: Size = 0
    hit_points: Modest = 0
    defense: Modest = 0
    speed: Modest = 0
    initiative: Modest = 0
    melee_to_hit: Modest = 0
    melee_damage: Modest = 0
    ranged_to_hit: Modest = 0
    ranged_damage: Modest = 0
    skills: dict[str, Modest] = {}
    effects: EffectNames = []
    specials: SpecialNames = []


class SecretRow(Row):
    labels: ClassVar[Labels] = forms.SECRET
    alternatives: ClassVar[list[Alternatives]] = forms.SECRET_AREAS

    action: Annotated[str, one_of("action", "Full", "Half", "Always"), BeforeValidator(_action)]
    species: OptionalName = None  # the Species whose Craft it belongs to, if not everyone's
    uses: Size = 0  # 0 for no limit
    per: Annotated[str, one_of("period", "hour", "day", "adventure")] = "day"
    luck: Size = 0
    range: Size = 0
    stat: OptionalName = None
    skill: OptionalName = None
    damage: Amount | None = None
    healing: Amount | None = None
    condition: Annotated[str, one_of("condition", *CONDITIONS)] | None = None
    rounds: Annotated[Number, between(1, 1000)] = 1
    defense: Modest = 0
    repeatable: Flag = False
    fire: Flag = False
    effect: EffectNames = []
    targets: Targets = ONE
    cone: Size = 0
    radius: Size = 0
    save: OptionalSave = None
    recharge: Size = 0

    def as_special(self, times: int = 1) -> SpecialRow:
        """Return the row of `specials` that does the same, when it is bought so many times."""

        def repeated(dice: Dice | None) -> Dice | None:
            return dice and Dice(dice.count * times, dice.sides, dice.bonus * times)

        same = ("fire", "targets", "cone", "radius", "save", "uses", "recharge")
        beyond_touch = self.range > SQUARE or self.radius or self.targets != ONE
        return SpecialRow.model_construct(
            **{cell: getattr(self, cell) for cell in same},
            damage=repeated(self.damage),
            healing=repeated(self.healing),
            effect=[*self.effect, *filter(None, [self.condition])],
            rounds=self.rounds if "rounds" in self.model_fields_set else None,
            range=self.range if beyond_touch else 0,
            to_hit=0 if self.stat else None,
            cost=self.action,
            summary=self.summary,
        )

    @model_validator(mode="after")
    def _effects_fit(self) -> "SecretRow":
        results = self.damage or self.healing or self.condition
        limits = self.luck or self.uses or self.recharge
        aimed = self.cone or self.radius or self.save or self.targets != ONE
        if self.action == "Always" and (results or limits or aimed):
            raise whole_message(
                "a Secret that is always on can only add to defense or give an effect, at no cost"
            )
        if not (results or self.effect or self.defense or self.summary):
            raise whole_message(
                "a Secret needs damage, healing, a condition, an effect, or else a summary"
            )
        if self.stat and self.save:
            raise whole_message('a Secret has a "stat" to attack with or a "save", not both')
        if self.stat and not self.damage and (self.healing or self.condition == DEFENDING):
            raise whole_message('"stat" makes an attack roll, which a helpful Secret cannot have')
        if "rounds" in self.model_fields_set and self.condition not in TIMED and not self.effect:
            raise whole_message("only Stunned and Tangled last a number of rounds, or an effect")
        if self.action != "Always" and self.defense:
            raise whole_message("only a Secret that is always on adds to defense")
        if self.skill and not self.stat:
            raise whole_message('a Secret with a "skill" needs a "stat" to roll with')
        if aimed and (problem := self.as_special().misfit()):
            raise whole_message(problem)
        return self


class WeaponChoice(Model):
    shorthand: ClassVar[str] = "name"

    name: Name
    grip: Annotated[Number, between(1, 2)] | None = None


class EnemyWeapon(WeaponChoice):
    """An enemy's weapon.

    With its own `damage`, it is part of the creature: teeth, claws or a tail.
    """

    labels: ClassVar[Labels] = forms.ENEMY_WEAPON

    damage: Amount | None = None
    qualities: Qualities = []
    effects: EffectNames = []
    specials: SpecialNames = []
    on_hit: OnHit = []


class Enemy(Row):
    labels: ClassVar[Labels] = forms.ENEMY
    synonyms: ClassVar[dict[str, str]] = {"hp": "hit_points"}

    hit_points: Positive
    stats: dict[str, Size] = {}
    skills: dict[str, Size] = {}
    weapons: Annotated[list[EnemyWeapon], Listed, Field(max_length=MOST_WEAPONS)] = []
    armor: OptionalName = None
    shield: OptionalName = None
    edges: Names = []
    secrets: Ranks = {}
    gear: Ranks = {}
    speed: Size | None = None
    defense_bonus: Modest = 0
    fireproof: Flag = False
    luck: Size = 0
    effects: EffectNames = []
    specials: SpecialNames = []


BASICS = TableKind("basics", "rule", Figures, new_cells=False)
STATS = TableKind("stats", "Stat", Row)
MODIFIERS = TableKind("modifiers", "score", Modifier)
SPECIES = TableKind("species", "Species", Species, new_rows=True)
SKILLS = TableKind("skills", "Skill", Skill, new_rows=True)
EDGES = TableKind("edges", "Edge", Edge, new_rows=True)
SECRETS = TableKind("secrets", "Secret", SecretRow, new_rows=True)
WEAPONS = TableKind("weapons", "weapon", WeaponRow, new_rows=True)
ARMOR = TableKind("armor", "armor", Protection, new_rows=True)
SHIELDS = TableKind("shields", "shield", Protection, new_rows=True)
GEAR = TableKind("gear", "item", Gear, new_rows=True)
MOUNTS = TableKind("mounts", "mount", Mount, new_rows=True)
LODGINGS = TableKind("lodgings", "lodging", Lodging, new_rows=True)
FOODS = TableKind("foods", "food", Food, new_rows=True)
COMBAT = TableKind("combat", "combat entry", Figures, new_cells=False)
QUALITIES = TableKind("qualities", "quality", Figures, new_cells=False)
ENEMIES = TableKind("enemies", "enemy", Enemy, new_rows=True)

# The tables of things that can be bought, sold and carried.
WARES: list[TableKind[Any]] = [GEAR, WEAPONS, ARMOR, SHIELDS, FOODS]
ALL_TABLES: list[TableKind[Any]] = [
    *(BASICS, STATS, MODIFIERS, SPECIES, SKILLS, DIFFICULTIES, EDGES, SECRETS, WEAPONS, ARMOR),
    *(SHIELDS, GEAR, MOUNTS, LODGINGS, FOODS, COMBAT, QUALITIES, EFFECTS, SPECIALS, ENEMIES),
    *(SETTINGS, RULINGS),
]


def find_ware(book: Rulebook, name: str) -> Goods | None:
    return next((row for kind in WARES if (row := book[kind].find(name))), None)


def unknown_ware(book: Rulebook, typed: str) -> str:
    """Write the message for an item that is in none of the `WARES`."""
    if book[BASICS].find(typed) is book[BASICS]["Common Gear"]:
        return f"every hero has plenty of such things as {typed}, so they are not bought or listed"
    names = [half for kind in WARES for name in book[kind].rows for half in name.split("/")]
    return unknown_name_message("item", typed, names)


def name_as_typed(row: Row, typed: str) -> str:
    """Return a row's name as its owner uses it: for a name like `A/B`, the half that was typed."""
    halves = row.title.split("/")
    return next(
        (name for name in [*halves, *row.aliases] if len(halves) > 1 and fold(name) == fold(typed)),
        row.title,
    )


def combat_numbers(book: Rulebook) -> Numbers:
    """Collect the numbers and settings that the compiled combat code needs."""
    return Numbers(
        **figures_for(Numbers, book[COMBAT], book[QUALITIES]),
        sure_naturals=book.setting("Sure Naturals") == "yes",
        prone_matters=book.setting("Prone Matters") == "yes",
        round_limit=int(book.setting("Round Limit")),
    )
