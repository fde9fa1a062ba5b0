"""Prices a hero's skills, and checks its Statistics, prerequisites and experience."""

from collections import Counter

from fracas.common.english import listing
from fracas.common.errors import Findings
from fracas.gamekit.character.sheet import Budget
from fracas.games.questfrp.cell_types import STATISTICS, at_rank
from fracas.games.questfrp.character.build import Build, LearntSkill
from fracas.games.questfrp.character.derived import assessment_statistic, usual_assessment
from fracas.games.questfrp.character.file_model import Character
from fracas.games.questfrp.character.ratings import mechanical_subphases
from fracas.games.questfrp.rounding import divide_up
from fracas.games.questfrp.skill_trees import name_with_rank
from fracas.games.questfrp.tables import BASICS, SKILLS, Skill


def learning_rate(build: Build, skill: Skill) -> int:
    return sum(weight * build.unimproved[name] for name, weight in skill.learning_rate.items())


def price(build: Build, skill: Skill, rank: int) -> int:
    """Return the XP cost of one rank of a skill, not counting the ranks below it."""
    par = build.book[BASICS]["Experience"]["par_rate_points"]
    return divide_up(at_rank(skill.cost, rank) * par, learning_rate(build, skill))


def paid(build: Build, one: LearntSkill) -> int:
    """Return the XP cost of all the ranks of a learnt skill."""
    return sum(price(build, one.skill, rank) for rank in range(1, one.rank + 1))


def _rising_cost(first: int, ranks: int) -> int:
    """Total the cost of all ranks, where rank n costs n times the first."""
    return first * ranks * (ranks + 1) // 2


def paid_outside_the_trees(build: Build) -> Counter[str]:
    """Return the XP spent on Assessment, Acrobatics, other d100 skills and spells, by name."""
    rule, choices = build.book[BASICS]["Other Chapters"], build.choices
    costs = Counter[str]()
    quicker = max(0, usual_assessment(build) - assessment_statistic(build))
    costs["Assessment"] = _rising_cost(rule["assessment_cost"], quicker)
    skills = [(name, 0, figure) for name, figure in choices.other_skills.items()]
    if choices.acrobatics:
        skills.append(("Acrobatics", choices.acrobatics.rank, choices.acrobatics.skill))
    for name, rank, figure in skills:
        ranks = max(rank, divide_up(figure, rule["figure_step"]))
        costs[name] += _rising_cost(rule["other_rank_cost"], ranks)
    for spell in dict.fromkeys(arm.name for arm in build.arms if arm.row.kind == "spell"):
        costs[spell] += rule["spell_cost"]
    return +costs


def all_xp(build: Build, character: Character) -> int:
    usual = int(build.book.setting("Starting XP"))
    return usual if character.xp is None else character.xp


def budgets(build: Build, character: Character) -> dict[str, Budget]:
    spent = Counter({one.name: paid(build, one) for one in build.learnt})
    spent.update(paid_outside_the_trees(build))
    experience = Budget(all_xp(build, character), dict(spent))
    if character.rolled:
        return {"XP": experience}
    points = build.book[BASICS]["Statistics"]["statistic_points"]
    return {"Statistics": Budget(points, build.unimproved), "XP": experience}


def unmet_prerequisites(build: Build, one: LearntSkill) -> list[str]:
    """List the prerequisites of a skill that the hero lacks.

    A Discipline's must be for the same weapon. A General skill's may be for any.
    """
    ranks: dict[str, int] = {}
    for other in build.learnt:
        if not (one.weapon and other.weapon) or one.weapon is other.weapon:
            ranks[other.skill.title] = max(other.rank, ranks.get(other.skill.title, 0))
    needs = [(build.book[SKILLS][name], rank) for name, rank in one.skill.needs.items()]
    return [
        name_with_rank(skill, rank) for skill, rank in needs if ranks.get(skill.title, 0) < rank
    ]


def _highest_useful_rank(one: LearntSkill) -> int:
    """Return the lowest rank of a skill that is as good as the hero's.

    It is lower only for Blows with a single-shot mechanical weapon, whose reload has a floor.
    """
    row, blows = one.weapon, one.skill.blows
    if row is None or not blows or row.kind != "mechanical" or row.shots > 1:
        return one.rank
    times = [mechanical_subphases(row, at_rank(blows, rank)) for rank in range(one.rank + 1)]
    return times.index(times[-1])


def check(build: Build, character: Character, findings: Findings) -> None:
    """Report every rule that the hero breaks, and warn of wasted choices."""
    limits, here = build.book[BASICS]["Statistics"], findings.at("statistics")
    low, high = limits["lowest_statistic"], limits["highest_statistic"]
    if missing := [name for name in STATISTICS if name not in character.statistics]:
        if not findings.has_errors_affecting("statistics"):
            here.error(f"the Statistics lack {listing(missing)}")
    for name, score in character.statistics.items():
        if not low <= score <= high:
            here.at(name).error(f"{name} must start from {low} to {high}, not at {score}")
    for one in build.learnt:
        if needs := unmet_prerequisites(build, one):
            findings.at("skills", one.key).error(f"{one.name} needs {listing(needs)}")
        if (most := _highest_useful_rank(one)) < one.rank:
            findings.at("skills", one.key).warning(f"{one.name} shoots no faster past DoM {most}")
    for name, budget in budgets(build, character).items():
        key, unit = ("skills", "experience point") if name == "XP" else ("statistics", "point")
        if budget.spent > budget.allowed or not findings.has_errors_affecting(key):
            budget.check(name, unit, findings.at(key))
