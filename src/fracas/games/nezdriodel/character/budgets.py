"""Prices a hero's choices: first in the points that every hero starts with, and then in XP."""

from dataclasses import dataclass

from fracas.gamekit.character.sheet import Budget
from fracas.games.nezdriodel.character.build import Build
from fracas.games.nezdriodel.character.file_model import Character
from fracas.games.nezdriodel.coins import GOLD
from fracas.games.nezdriodel.tables import BASICS, HIGHEST_LEVEL

# Each kind of purchase, and the cell that has its price in XP.
PRICES = {
    "Stats": "stat_cost",
    "Skills": "skill_cost",
    "Edges": "edge_cost",
    "Secrets": "secret_cost",
    "Languages": "language_cost",
}


@dataclass(frozen=True)
class Accounts:
    """A hero's budgets, and its purchases with XP."""

    budgets: dict[str, Budget]
    purchases: dict[str, int]  # for each kind, how many more than a new hero could have


def level_cost(build: Build, level: int) -> int:
    """Return the total cost, in points, of a Skill at this level."""
    level = min(level, HIGHEST_LEVEL)
    return build.book[BASICS]["Skill Points"][f"level_{level}_cost"] if level > 0 else 0


def _starting_skills(build: Build) -> dict[str, int]:
    """Return the Skill levels that a new hero could have had, leaving the least for XP to buy."""
    rules = build.book[BASICS]["Skill Points"]
    levels = {name: max(0, min(level, HIGHEST_LEVEL)) for name, level in build.skills.items()}
    masters = [name for name, level in levels.items() if level == HIGHEST_LEVEL]
    for name in masters[max(0, rules["mastered_skills"]) :]:
        levels[name] -= 1

    def saving(name: str) -> int:
        return level_cost(build, levels[name]) - level_cost(build, levels[name] - 1)

    while sum(level_cost(build, level) for level in levels.values()) > rules["skill_points"]:
        levels[max((name for name in levels if levels[name]), key=saving)] -= 1
    return levels


def possessions(build: Build) -> dict[str, int]:
    """Return the price in copper of everything that the hero owns, by name."""
    owned = [(arm.name, arm.row.cost) for arm in build.arms]
    owned += [(row.title, row.cost) for row in (build.armor, build.mount) if row]
    owned += [(build.shield_name, build.shield.cost)] if build.shield else []
    owned += [(name, row.cost * count) for name, (row, count) in build.gear.items()]
    prices: dict[str, int] = {}
    for name, price in owned:
        prices[name] = prices.get(name, 0) + price
    return prices


def wealth(build: Build, character: Character) -> int:
    """Return the hero's whole worth in copper: its purse plus its possessions."""
    starting = build.book[BASICS]["Money"]["starting_gold"] * GOLD
    return starting if character.money is None else character.money


def accounts(build: Build, character: Character) -> Accounts:
    """Work out every budget, charging to XP whatever a new hero could not have had."""
    basics = build.book[BASICS]
    start = basics["Stats"]["starting_score"]
    budgets = {
        "Stats": Budget(
            basics["Stats"]["stat_points"],
            {name: max(0, score - start) for name, score in build.stats.items()},
        ),
        "Skills": Budget(
            basics["Skill Points"]["skill_points"],
            {name: level_cost(build, level) for name, level in build.skills.items()},
        ),
        "Edges": Budget(basics["Edges"]["starting_edges"], dict.fromkeys(build.edges, 1)),
        "Secrets": Budget(sum(build.from_edges("secrets").values()), dict(build.secrets)),
        "Languages": Budget(
            max(0, build.modifier("Smarts")), dict.fromkeys(character.languages, 1)
        ),
    }
    purchases = {kind: max(0, budget.spent - budget.allowed) for kind, budget in budgets.items()}
    starting = _starting_skills(build)
    purchases["Skills"] = sum(
        max(0, min(level, HIGHEST_LEVEL)) - starting[name] for name, level in build.skills.items()
    )
    xp: dict[str, int] = {}
    if character.xp:
        # Anything bought with XP raises its own budget, and is charged to the XP budget instead.
        for kind, count in purchases.items():
            if count:
                xp[kind] = count * basics["Experience"][PRICES[kind]]
                budgets[kind] = Budget(
                    max(budgets[kind].spent, budgets[kind].allowed), budgets[kind].items
                )
    budgets["Gold"] = Budget(wealth(build, character), possessions(build), per=GOLD)
    budgets["XP"] = Budget(character.xp, xp)
    return Accounts(budgets, purchases)
