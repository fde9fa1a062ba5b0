"""Checks a hero against the rules: limits, prerequisites, hands and budgets."""

from fracas.common.english import listing, plural
from fracas.common.errors import Findings
from fracas.common.names import fold, match
from fracas.gamekit.effects.traits import check_limits
from fracas.games.nezdriodel.character.budgets import accounts
from fracas.games.nezdriodel.character.build import Arm, Build
from fracas.games.nezdriodel.character.derived import profile
from fracas.games.nezdriodel.character.file_model import Character
from fracas.games.nezdriodel.coins import in_coins
from fracas.games.nezdriodel.combat.hands import HANDS
from fracas.games.nezdriodel.combat.profile import Profile
from fracas.games.nezdriodel.tables import (
    BASICS,
    EDGES,
    HIGHEST_LEVEL,
    MOUNTS,
    QUALITIES,
    SECRETS,
    Mount,
    Protection,
    WeaponRow,
)

NEED_TRAINING = ("Heavy", "Tech")  # categories of weapon and armor
_UNITS = {
    "Stats": "point",
    "Skills": "point",
    "Edges": "Edge",
    "Secrets": "Secret",
    "Languages": "language",
}


def check(build: Build, character: Character, findings: Findings) -> None:
    """Report every rule that the hero breaks."""
    check_rules(build, findings)
    _check_budgets(build, character, findings)


def check_rules(build: Build, findings: Findings) -> None:
    """Report every rule that the hero breaks, apart from the budgets."""
    _check_scores(build, findings)
    for index, (name, edge) in enumerate(build.edges.items()):
        _check_needs(build, name, edge.needs, findings.at("edges", index))
    _check_secrets(build, findings.at("secrets"))
    for arm in build.arms:
        _check_fit(build, arm.name, arm.row, arm.findings)
    for worn, key in ((build.armor, "armor"), (build.shield, "shield")):
        if worn is not None:
            _check_fit(build, worn.title, worn, findings.at(key))
    check_hands(build, findings)
    check_traits("this hero", profile(build), findings)
    if build.mount and build.species.title and (reason := mount_refusal(build, build.mount)):
        findings.at("mount").error(reason)


def check_traits(name: str, facts: Profile, findings: Findings) -> None:
    """Report too many effects or specials, and a special with the name of one of the Secrets."""
    # House rules could always give any number of Secrets, so they do not count.
    check_limits(name, facts.traits, findings)
    for special in (special for traits in facts.traits for special in traits.specials):
        if match(special.name, [secret.name for secret in facts.secrets]):
            findings.error(f"{name} has both a Secret and a special named {special.name}")


def _check_scores(build: Build, findings: Findings) -> None:
    rules = build.book[BASICS]["Stats"]
    least, most = rules["starting_score"], rules["highest_score"]
    for name, score in build.stats.items():
        if not least <= score <= most:
            findings.at("stats", name).error(f"{name} runs from {least} to {most}, not {score}")
    weak = [name for name, score in build.stats.items() if score < rules["weak_below"]]
    if weak and len(weak) > rules["weak_stats"]:
        limit = f"only {plural(rules['weak_stats'], 'Stat')} may be below {rules['weak_below']}"
        findings.at("stats").error(f"{limit}, but {listing(weak)} are")
    _check_needs(build, f"the {build.species.title}", build.species.least, findings.at("stats"))
    for name, level in build.skills.items():
        if not 0 <= level <= HIGHEST_LEVEL:
            findings.at("skills", name).error(
                f"{name} has levels 0 to {HIGHEST_LEVEL}, not {level}"
            )


def _check_needs(build: Build, what: str, needs: dict[str, int], findings: Findings) -> None:
    if short := [f"{name} {least}" for name, least in needs.items() if build.rating(name) < least]:
        findings.error(f"{what} needs {listing(short)}")


def _check_secrets(build: Build, findings: Findings) -> None:
    species = build.species
    if build.from_edges("secrets"):
        _check_needs(build, species.craft or "its Craft", species.craft_needs, findings.at("edges"))
    elif build.secrets:
        findings.error("Secrets need the Edge Mystical Blood")
    for name, times in build.secrets.items():
        secret = build.book[SECRETS][name]
        if secret.species and species.title and fold(secret.species) != fold(species.title):
            findings.at(name).error(f"{name} belongs to the Craft of the {secret.species}")
        if times > 1 and not secret.repeatable:
            findings.at(name).error(f"{name} can be learned only once")


def training_edges_needed(build: Build, row: WeaponRow | Protection) -> list[str] | None:
    """List the Edges that would train the hero for this item. Return None if it needs none."""
    training = f"{row.category} {'weapons' if isinstance(row, WeaponRow) else 'armor'}"
    trained = any(training in edge.trains for edge in build.edges.values())
    if trained or row.category not in NEED_TRAINING:
        return None
    return [edge.title for edge in build.book[EDGES] if training in edge.trains]


def _check_fit(build: Build, name: str, row: WeaponRow | Protection, findings: Findings) -> None:
    """Report if the hero lacks the training or the Vigor for a weapon, armor or shield."""
    if (edges_needed := training_edges_needed(build, row)) is not None:
        findings.error(
            f"the {name} needs the Edge {listing(edges_needed or ['that trains for it'], 'or')}"
        )
    if reason := too_hefty(build, name, row):
        findings.error(reason)


def too_hefty(build: Build, name: str, row: WeaponRow | Protection) -> str:
    """Return why the hero is too weak for a Hefty item, or an empty string."""
    least = build.book[QUALITIES]["Hefty"]["least_vigor"]
    if "Hefty" in row.qualities and build.stats["Vigor"] < least:
        return f"the {name} is Hefty, and needs Vigor {least}, not {build.stats['Vigor']}"
    return ""


def check_hands(build: Build, findings: Findings) -> None:
    """Report if the weapons and shield cannot all be held as described."""
    for arm in build.arms:
        if arm.grip not in (None, arm.hands() or 1) and not arm.has("Versatile"):
            arm.findings.at("grip").error(f"the {arm.name} is not Versatile, so its grip is fixed")
    if not build.arms:
        return
    if build.off_hand is build.arms[0]:
        findings.at("off_hand").error(
            "an off-hand weapon needs another, listed first, for the main hand"
        )
        return
    held = {f"the {arm.name}": _hands(arm) for arm in build.arms[:1]}
    held |= (
        {f"the off-hand {build.off_hand.name}": _hands(build.off_hand)} if build.off_hand else {}
    )
    held |= {f"the {build.shield_name}": 1} if build.shield_hands() else {}
    if sum(held.values()) > HANDS:
        where = findings.at("shield" if build.shield_hands() else "off_hand")
        where.error(f"{listing(held)} need {sum(held.values())} hands between them")
    elif build.off_hand and build.shield_hands():
        findings.at("off_hand").error(
            f"the {build.shield_name} is Cumbersome, so its hand can wield nothing else"
        )


def _hands(arm: Arm) -> int:
    return 2 if arm.grip == 2 and arm.has("Versatile") else arm.hands()


def mount_refusal(build: Build, mount: Mount) -> str:
    """Return why the hero cannot ride a mount, or an empty string."""
    kind = build.species.title
    if fold(mount.species) != fold(kind):
        own = [one.title for one in build.book[MOUNTS] if fold(one.species) == fold(kind)]
        return (
            f"the {mount.title} is no mount for the {kind}, who rides the {listing(own, 'or')}"
            if own
            else f"the {kind} has no mount"
        )
    if mount.needs_edge and not match(mount.needs_edge, build.edges):
        return f"the {mount.title} needs the Edge {mount.needs_edge}"
    return ""


def _check_budgets(build: Build, character: Character, findings: Findings) -> None:
    found = accounts(build, character)
    basics = build.book[BASICS]
    for kind, unit in _UNITS.items():
        budget, key = found.budgets[kind], kind.lower()
        overspent = budget.spent > budget.allowed
        if kind == "Secrets" and not build.from_edges("secrets"):
            continue
        if overspent or (kind != "Languages" and not findings.has_errors_affecting(key)):
            budget.check(kind, unit, findings.at(key))
    masters = [name for name, level in build.skills.items() if level == HIGHEST_LEVEL]
    most = basics["Skill Points"]["mastered_skills"]
    if not character.xp and masters and len(masters) > most:
        limit = f"a new hero has at most {plural(most, 'Skill')} at {HIGHEST_LEVEL}"
        findings.at("skills").error(f"{limit}, not {listing(masters)}")
    xp, gold = found.budgets["XP"], found.budgets["Gold"]
    if xp.spent > xp.allowed:
        xp.check("XP", "point", findings.at("xp"))
    elif character.xp:
        # Every Adventure earns some XP, so the XP limits how many there can have been.
        adventures = character.xp // max(1, basics["Experience"]["taking_part"])
        adventures = adventures if character.adventures is None else character.adventures
        for kind, count in found.purchases.items():
            if count > adventures:
                findings.at(kind.lower()).error(
                    f"{kind}: {plural(count, 'purchase')} with XP, "
                    f"but {plural(adventures, 'Adventure')} allow only one each"
                )
    if gold.spent > gold.allowed:
        bought = ", ".join(
            f"{name} {in_coins(price)}" for name, price in gold.items.items() if price
        )
        state = f"{in_coins(gold.spent)} of {in_coins(gold.allowed)}: {bought}"
        key = next(
            (
                key
                for key in ("money", "gear", "weapons", "armor")
                if key in character.model_fields_set
            ),
            "",
        )
        findings.at(key).error(f"Gold: {in_coins(gold.spent - gold.allowed)} short ({state})")
