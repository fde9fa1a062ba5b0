from itertools import product

import pytest

import fracas
from fracas.games.nezdriodel.coins import read_coins
from fracas.games.nezdriodel.tables import WEAPON_QUALITIES
from tests.games.nezdriodel.scene import sheet

STATS = ["Vigor", "Agility", "Smarts", "Charm"]


def novice(**choices):
    """Return a character who is within the book's own budgets."""
    stats = {"Vigor": 8, "Agility": 7, "Smarts": 5, "Charm": 5}
    return {"game": "nezdriodel", "name": "X", "species": "Human", "stats": stats} | choices


def errors(rules=None, **choices):
    verdict = fracas.check(
        novice(**choices), house_rules=rules and {"game": "nezdriodel", "house_rules": rules}
    )
    return [problem.message for problem in verdict.problems if problem.severity == "error"]


def table(name):
    return {
        entry.name: entry.values
        for entry in fracas.rules("nezdriodel").entries
        if entry.table == name
    }


def gold(rows):
    return sum(read_coins(row["cost"]) for row in rows) / 100


class TestCatalogues:
    def test_weapons(self):
        rows = table("weapons").values()
        groups = [
            [row for row in rows if row["category"] == kind]
            for kind in ("Light", "Medium", "Heavy", "Tech")
        ]
        assert [(len(group), gold(group)) for group in groups] == [
            (12, 380),
            (8, 725),
            (4, 675),
            (3, 2300),
        ]

    def test_armor_and_shields(self):
        rows = list(table("armor").values())
        assert [row["defense"] for row in rows] == [1, 2, 3, 4, 5, 6, 7, 8]
        assert [
            gold(row for row in rows if row["category"] == kind)
            for kind in ("Light", "Medium", "Heavy")
        ] == [150, 600, 850]
        assert [(row["defense"], row["cost"]) for row in table("shields").values()] == [
            (1, "50g"),
            (2, "100g"),
        ]

    def test_the_rest(self):
        gear = table("gear")
        assert (len(gear), gold(gear.values()), sum("craft" in row for row in gear.values())) == (
            12,
            1100,
            7,
        )
        assert [
            (len(table(name)), gold(table(name).values()))
            for name in ("mounts", "lodgings", "foods")
        ] == [(6, 3000), (3, 30.5), (9, 266.1)]
        assert [name for name, row in table("mounts").items() if row["speed"] < 60] == [
            "Slimewinder"
        ]
        crafts = {
            name: gear[name]["craft"]
            for name in ("Packrat Sack", "Stone Weasel Compass", "Town Crier Statue")
        }
        assert list(crafts.values()) == ["Leatherworking", "Blacksmithing", "Woodworking"]

    def test_how_many_entries_have_each_quality(self):
        rows = [row for name in ("weapons", "armor", "shields") for row in table(name).values()]
        # The chapter has 11 that Pierce and 8 that Bash; two more get their type from us.
        counts = dict(
            zip(
                WEAPON_QUALITIES,
                [11 + 1, 8 + 1, 7, 8, 6, 5, 5, 1, 6, 7, 4, 5, 2, 2, 5, 2, 1, 1, 3],
                strict=True,
            )
        )
        counts |= {"Noisy": 5, "Cumbersome": 1, "Restrictive": 5}
        assert len(counts) == 22 and counts.keys() == table("qualities").keys()
        assert {
            name: sum(name in row.get("qualities", []) for row in rows) for name in counts
        } == counts

    @pytest.mark.parametrize(
        "name", ["Sap", "Small Club", "Punch Dagger", "Flail", "Halbert", "Greataxe", "Greatsword"]
    )
    def test_either_half_of_a_slashed_name_finds_the_entry(self, name):
        assert sheet(weapons=[name.lower()]).attacks[0].name == name
        assert name in fracas.rules("nezdriodel", name).entries[0].name

    def test_what_is_not_the_authors_is_marked(self):
        origins = {
            entry.name: set(entry.origins.values()) for entry in fracas.rules("nezdriodel").entries
        }
        assert [origins[name] for name in ("8", "7", "Speed", "Taxing", "Ogre")] == [
            {"printed"},
            {"stand-in"},
            {"sibling"},
            {"sibling"},
            {"stand-in"},
        ]
        assert "Speed" in {entry.name for entry in fracas.rules("nezdriodel", rulings=True).entries}


def test_brunna_and_pim():
    brunna, pim = fracas.sheet("brunna"), fracas.sheet("pim")
    assert brunna.problems == pim.problems == []
    # Half Plate is Restrictive: 10 + 7. Pim: 10 + Agility 4 + 3 + 1.
    assert [
        (one.stats["Hit Points"], one.stats["Defense"], one.stats["Luck"]) for one in (brunna, pim)
    ] == [(80, 17, 3), (50, 18, 3)]
    assert [(one.name, one.to_hit, one.damage) for one in brunna.attacks] == [
        ("Greataxe", 8, "1d12+3"),
        ("Dagger", 8, "1d4+3"),
        ("Unarmed", 8, "4"),
    ]
    assert [(one.to_hit, one.damage) for one in pim.attacks[:2]] == [(9, "2d6"), (8, "1d6+4")]
    assert (brunna.stats["Heal"], brunna.stats["Languages"], pim.stats["Thievery"]) == (
        3 + 1,
        3,
        3 + 4,
    )
    assert brunna.to_dict()["budgets"]["Gold"].items() >= {"spent": 850, "allowed": 1000}.items()


def test_stats():
    result = fracas.sheet(novice())
    assert (
        result.legal,
        result.stats["Hit Points"],
        result.stats["Defense"],
        result.stats["Vigor Modifier"],
    ) == (True, 80, 12, 3)
    assert errors(stats=dict(zip(STATS, [9, 8, 4, 4], strict=True))) == [
        "only 1 Stat may be below 5, but Smarts and Charm are"
    ]
    assert "1 point overspent" in errors(stats=dict(zip(STATS, [9, 7, 5, 5], strict=True)))[0]


def test_there_are_264_ways_to_spend_all_13_points():
    arrays = [scores for scores in product(range(2, 12), repeat=4) if sum(scores) == 25]
    assert sum(not errors(stats=dict(zip(STATS, scores, strict=True))) for scores in arrays) == 264


def test_a_vigor_of_0_gives_5_hit_points():
    assert sheet(stats={"Vigor": 0}).stats["Hit Points"] == 5


@pytest.mark.parametrize(
    "levels, problems",
    [
        ([5, 4, 3, 3, 2], []),
        ([5, 5, 3, 3], ["a new hero has at most 1 Skill at 5, not Heal and Lore"]),
    ],
)
def test_skill_points(levels, problems):
    skills = dict(zip(["Heal", "Lore", "Sneak", "Tinker", "Primal"], levels, strict=False))
    assert (fracas.sheet(novice(skills=skills)).budgets["Skills"].spent, errors(skills=skills)) == (
        20,
        problems,
    )


def test_five_edges_each_once_but_artisan_once_for_each_medium():
    crafts = [f"Artisan ({name})" for name in "abcdef"]
    assert errors(edges=crafts[:5]) == []
    assert "1 Edge overspent" in errors(edges=crafts)[0]
    assert errors(edges=["Third Wind", "third wind"]) == ["Third Wind is taken twice"]
    assert "needs its medium" in errors(edges=["Artisan"])[0]


@pytest.mark.parametrize(
    "armor, shield, defense",
    [
        ("Studded Leather", "Buckler", 17),
        ("Studded Leather", "Heavy Shield", 15),
        ("Scale", "Buckler", 18),
        ("Chain Shirt", "Buckler", 16),
    ],
)
def test_defense_at_agility_8_and_smarts_6(armor, shield, defense):
    assert (
        sheet(stats={"Agility": 8, "Smarts": 6}, armor=armor, shield=shield).stats["Defense"]
        == defense
    )


def test_defense_uses_smarts_if_that_is_better():
    assert sheet(stats={"Smarts": 9}).stats["Defense"] == 14


def test_the_ledger():
    kit = {
        "weapons": ["Longsword"],
        "armor": "Chainmail",
        "shield": "Heavy Shield",
        "gear": {"Bravehold Brew": 2, "Packrat Sack": 1},
    }
    result = fracas.sheet(novice(**kit))
    assert result.to_dict()["budgets"]["Gold"]["spent"] == 700
    assert (
        next(section for section in result.sections if section.title == "Ledger").rows[-1][1].text
        == "300g"
    )
    assert errors(**kit, mount="Horse")[0].startswith("Gold: 200g short (1,200g of 1,000g")
    assert errors(**kit, mount="Horse", money="1,200") == []
    assert errors(gear={"Cheap Meal": 3}, money="2s 5c")[0].startswith("Gold: 5c short")


@pytest.mark.parametrize(
    "gear, edge",
    [
        ({"weapons": ["Crossbow"]}, "Heavy Weapon"),
        ({"weapons": ["Pistol"]}, "Tech Training"),
        ({"armor": "Full Plate"}, "Heavy Armor"),
    ],
)
def test_equipping_without_training_names_the_edge(gear, edge):
    (message,) = errors(**gear)
    assert message.endswith(f"needs the Edge {edge}")
    assert errors(**gear, edges=[edge]) == []


def test_anyone_may_own_what_they_cannot_use():
    assert errors(gear=["Full Plate"]) == []


@pytest.mark.parametrize("gear", [{"weapons": ["Greatclub"]}, {"armor": "Half Plate"}])
def test_hefty_needs_vigor_6(gear):
    def with_vigor(score):
        return errors(
            stats=dict(zip(STATS, [score, 7, 6, 6], strict=True)),
            edges=["Heavy Weapon", "Heavy Armor"],
            **gear,
        )

    assert with_vigor(6) == [] and "is Hefty, and needs Vigor 6, not 5" in with_vigor(5)[0]


def test_hands():
    assert errors(weapons=["Longbow"], shield="Heavy Shield") == [
        "the Longbow and the Heavy Shield need 3 hands between them"
    ]
    assert errors(weapons=["Longbow"], shield="Buckler") == []
    assert errors(weapons=["Dagger"], off_hand="Sap", shield="Heavy Shield")
    assert errors(weapons=[{"name": "Dagger", "grip": 2}]) == [
        "the Dagger is not Versatile, so its grip is fixed"
    ]


@pytest.mark.parametrize(
    "species, mount",
    [
        ("Human", "Horse"),
        ("Elf", "Gladestag"),
        ("Dwarf", "Slimewinder"),
        ("Gnome", "Frokling"),
        ("Firbolg", "Goreboar"),
    ],
)
def test_species_decides_the_mount(species, mount):
    assert errors(species=species, mount=mount) == []
    assert (
        "is no mount for the"
        in errors(species="Gnome" if species == "Elf" else "Elf", mount=mount)[0]
    )


def test_only_a_priest_rides_a_unicorn_and_a_priest_needs_heal_2_and_lore_2():
    assert errors(mount="Unicorn") == ["the Unicorn needs the Edge Mystical Blood"]
    assert errors(mount="Unicorn", edges=["Mystical Blood"], skills={"Heal": 2, "Lore": 2}) == []
    assert errors(edges=["Mystical Blood"], skills={"Heal": 2}) == ["Divine Magic needs Lore 2"]


def test_mystical_blood_gives_three_secrets_of_ones_own_craft():
    elf = {"species": "Elf", "edges": ["Mystical Blood"]}
    assert errors(secrets=["Spark"]) == ["Secrets need the Edge Mystical Blood"]
    assert errors(**elf, secrets={"Spark": 2, "Searing Bolt": 1}) == []
    assert "1 Secret overspent" in errors(**elf, secrets={"Spark": 4})[0]
    assert errors(**elf, secrets={"Searing Bolt": 2}) == ["Searing Bolt can be learned only once"]
    assert errors({"secrets": {"Spark": {"species": "Gnome"}}}, **elf, secrets=["Spark"]) == [
        "Spark belongs to the Craft of the Gnome"
    ]


def test_a_language_for_each_point_of_smarts_modifier():
    clever = dict(zip(STATS, [6, 7, 7, 5], strict=True))
    assert errors(stats=clever, languages=["Elvish", "Goblin"]) == []
    assert "1 language overspent" in errors(stats=clever, languages=["Elvish", "Goblin", "Orc"])[0]


class TestExperience:
    VETERAN = {
        "species": "Elf",
        "stats": dict(zip(STATS, [9, 7, 5, 5], strict=True)),
        "skills": {"Heal": 5, "Lore": 5, "Sneak": 4, "Tinker": 3},
        "edges": ["Mystical Blood", *(f"Artisan ({name})" for name in "abcde")],
        "secrets": {"Spark": 4},
        "languages": ["Orc"],
    }

    def test_each_price(self):
        result = fracas.sheet(novice(**self.VETERAN, xp=40))
        assert result.legal and result.stats["Hit Points"] == 90
        assert result.budgets["XP"].items == {
            "Stats": 15,
            "Skills": 3,
            "Edges": 6,
            "Secrets": 10,
            "Languages": 1,
        }

    def test_overspending_names_the_shortfall(self):
        assert errors(**self.VETERAN, xp=34)[0].startswith("XP: 1 point overspent (35 of 34")

    def test_one_purchase_of_each_kind_for_each_adventure(self):
        twice = self.VETERAN | {"languages": ["Orc", "Goblin"], "xp": 40}
        assert errors(**twice, adventures=2) == []
        assert errors(**twice, adventures=1)[0].startswith("Languages: 2 purchases with XP")


def test_a_groups_own_edges_skills_and_modifiers():
    edge = {
        "hit points": 5,
        "defense": 2,
        "speed": 10,
        "initiative": 3,
        "melee to hit": 1,
        "melee damage": 4,
        "skills": {"sailing": 2},
    }
    rules = {
        "edges": {"Sea Dog": edge | {"needs": {"Vigor": 7}}},
        "skills": {"Sailing": "Agility"},
        "modifiers": {"7": 1},
    }
    result = sheet(rules, edges=["Sea Dog"])
    assert [
        result.stats[name] for name in ("Hit Points", "Defense", "Speed", "Initiative", "Sailing")
    ] == [75, 13, 40, 4, 3]
    assert (result.attacks[0].to_hit, result.attacks[0].damage) == (1 + 3 + 1, "1d8+5")
    assert not sheet(rules, edges=["Sea Dog"], stats={"Vigor": 6}).legal


@pytest.mark.parametrize(
    "rules, message",
    [
        ({"edges": {"Odd": {"needs": {"Luck": 1}}}}, 'unknown Stat or Skill "Luck"'),
        (
            {"secrets": {"Odd": {"action": "Full", "condition": "Asleep"}}},
            'unknown condition "Asleep"',
        ),
        ({"secrets": {"Odd": {"action": "always on", "damage": "d6"}}}, "can only add to defense"),
        ({"weapons": {"Sling": {"qualities": ["Ranged", "Impact"]}}}, "with Impact it has three"),
        ({"secrets": {"Odd": {"action": "Full"}}}, "needs damage, healing, a condition"),
        ({"secrets": {"Odd": {"action": "Half", "healing": 3, "stat": "Smarts"}}}, "helpful"),
        ({"weapons": {"Sling": {"cost": "a lot"}}}, "needs an amount such as"),
    ],
)
def test_house_rules_that_make_no_sense(rules, message):
    (problem,) = fracas.check({"game": "nezdriodel", "house_rules": rules}).problems
    assert message in problem.message


@pytest.mark.parametrize("seed", [None, *range(30)])
def test_new_characters_are_legal(seed, tmp_path):
    (tmp_path / "hero.yaml").write_text(
        fracas.new("nezdriodel", random=seed is not None, seed=seed)
    )
    result = fracas.sheet(tmp_path / "hero.yaml")
    assert result.legal
    assert seed is None or (result.problems == [] and result.stats["Defense"] >= 13)


@pytest.mark.parametrize("gear", [{"weapons": ["Greataxe"]}, {"armor": "Full Plate"}])
def test_an_enemy_under_vigor_6_is_warned_of_hefty_gear(gear):
    def warnings(vigor):
        brute = {"name": "Brute", "hit_points": 9, "stats": {"Vigor": vigor}} | gear
        sides = {"A": {"enemy": brute}, "B": {"enemy": "Wolf"}}
        found = fracas.check({"game": "nezdriodel", "sides": sides}).problems
        return ["needs Vigor 6" in one.message for one in found]

    assert (warnings(5), warnings(6)) == ([True], [])


def test_the_hand_behind_a_heavy_shield_wields_nothing_else():
    hands = {"weapons": ["Mace"], "off_hand": "Punch Dagger"}
    assert errors(**hands, shield="Buckler") == []
    assert "is Cumbersome" in errors(**hands, shield="Heavy Shield")[0]
