"""Arranges skills into trees, and draws a tree as lines of text."""

from fracas.common.scalars import numeral
from fracas.gamekit.rulebook.tables import Row, Rulebook
from fracas.games.questfrp.cell_types import at_rank
from fracas.games.questfrp.tables import SKILLS, TREES, Skill, Tree


def skills_in_tree(book: Rulebook, tree: Tree) -> list[Skill]:
    """List the skills that belong to a tree."""
    return [skill for skill in book[SKILLS] if book[TREES][skill.tree] is tree]


def children_by_parent(book: Rulebook, skills: list[Skill]) -> dict[str, list[Skill]]:
    """Map each skill's title to its children. The roots are under the empty string.

    A skill's parent is the first of its prerequisites that is among `skills`.
    """
    below: dict[str, list[Skill]] = {}
    seen: set[str] = set()
    for skill in _in_order_of_need(book, skills):
        parent = next((name for name in _needed(book, skill) if name in seen), "")
        below.setdefault(parent, []).append(skill)
        seen.add(skill.title)
    return below


def missing_entries(book: Rulebook, tree: Tree) -> str:
    """Write a note on how many of a tree's entries are missing, or an empty string if none are."""
    missing = tree.entries - sum(skill.ranks for skill in skills_in_tree(book, tree))
    note = f"Missing: {missing} of its {tree.entries} entries. House rules can add them."
    return note * (missing > 0)


def outline(book: Rulebook, row: Row) -> list[str]:
    """Draw a tree as lines of text. A row that is not a tree has none."""
    if not isinstance(row, Tree):
        return []
    below = children_by_parent(book, skills_in_tree(book, row))

    def draw(parent: str, indent: str) -> list[str]:
        lines = []
        for skill in below.get(parent, []):
            last = skill is below[parent][-1]
            lines.append(f"{indent}{'└─' if last else '├─'} {_branch(book, skill)}")
            lines += draw(skill.title, indent + ("   " if last else "│  "))
        return lines

    return [*draw("", ""), *filter(None, [missing_entries(book, row)])]


def _needed(book: Rulebook, skill: Skill) -> list[str]:
    return [book[SKILLS][name].title for name in skill.needs]


def _in_order_of_need(book: Rulebook, skills: list[Skill]) -> list[Skill]:
    """Sort skills so that each comes after its prerequisites, as far as any cycle allows."""
    waiting, placed = list(skills), []
    while waiting:
        names = {skill.title for skill in waiting}
        ready = (skill for skill in waiting if not names & set(_needed(book, skill)))
        placed.append(next(ready, waiting[0]))
        waiting = [skill for skill in waiting if skill is not placed[-1]]
    return placed


def name_with_rank(skill: Skill, rank: int) -> str:
    """Name a skill at a rank, as a numeral unless it has only one rank."""
    return skill.title if skill.ranks == 1 else f"{skill.title} {numeral(rank)}"


def _branch(book: Rulebook, skill: Skill) -> str:
    first, last = at_rank(skill.cost, 1), at_rank(skill.cost, skill.ranks)
    words = f"{skill.title} I-{numeral(skill.ranks)}" if skill.ranks > 1 else skill.title
    words += f": cost {first:,}" + (f" to {last:,}" if skill.ranks > 1 else "")
    if needs := [name_with_rank(book[SKILLS][name], rank) for name, rank in skill.needs.items()]:
        words += f"; needs {', '.join(needs)}"
    if not skill.available:
        return f"{words}; its effect is missing, so it cannot be bought"
    return words + ("; our stand-in" if skill.stands_in("cost") else "")
