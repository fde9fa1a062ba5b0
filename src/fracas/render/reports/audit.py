"""Words an audit for people: what it found, a line for each entry, and its method."""

from collections.abc import Iterator

from fracas.common.english import listing, plural
from fracas.gamekit.registry import find_game
from fracas.lab.audit.builds import RIVALS
from fracas.lab.audit.search import NOTHING, Audit, AuditRow
from fracas.lab.audit.verdicts import DOMINANT, LEEWAY, MATTERS, NEVER_USED, SOUND, WEAK

UNSURE = "unsure"
STAND_IN = "*"
PRICE_GAP = 1.25  # the ratio above which one price is clearly higher than another
FEW_BUILDS = 20
MOST_NAMES = 12  # in one sentence of the findings
COLUMNS = ["Verdict", "Points", "Could be", "Builds"]
POINTS = (
    "Points are the extra fights in 100 that a hero wins with an entry, compared with what it "
    "might have had instead. At +10, an even fight is won 60 times in 100."
)
WHY_UNUSED = (
    "Never used does not mean useless. Such an entry changed no fight here: it may work outside "
    "fights, or need a move that the computer does not make, such as hiding or disarming."
)


def title(audit: Audit) -> str:
    return f"An audit of {find_game(audit.game).title}{', with house rules' * audit.house_rules}"


def basis(audit: Audit) -> str:
    return f"{plural(audit.fights, 'fight')}, played by {audit.tactic}, seed {audit.seed}"


def shown_verdict(row: AuditRow) -> str:
    """Return a row's verdict as people see it, which is `sound` only once that is proven."""
    return UNSURE if row.verdict == SOUND and not row.proven else row.verdict


def label(row: AuditRow) -> str:
    return row.name + STAND_IN * bool(row.stand_ins)


def by_kind(audit: Audit) -> dict[str, tuple[list[AuditRow], list[AuditRow]]]:
    """Group the rows by kind, as those that changed a fight and those that did not."""
    kinds: dict[str, tuple[list[AuditRow], list[AuditRow]]] = {}
    for row in audit.rows:
        kinds.setdefault(row.kind, ([], []))[row.verdict == NEVER_USED].append(row)
    return kinds


def _points(share: float) -> str:
    return f"{round(100 * share):+}" if round(100 * share) else "0"


def figures(row: AuditRow) -> list[str]:
    """Return a row's cells under `COLUMNS`."""
    found = row.difference
    reach = f"{_points(found.low)} to {_points(found.high)}"
    return [shown_verdict(row), _points(found.share), reach, f"{row.builds:,}"]


def _price_explains(row: AuditRow) -> bool:
    """Return whether a strong entry is dearer than its rivals, or a weak one cheaper."""
    if row.price is None:
        return False
    own, rivals = row.price.own, row.price.rivals
    return {DOMINANT: own > PRICE_GAP * rivals, WEAK: rivals > PRICE_GAP * own}.get(
        row.verdict, False
    )


def remark(row: AuditRow) -> str:
    """Say what a reader should know before acting on a row's verdict."""
    said = []
    if row.price and _price_explains(row):
        said.append(
            f"Price may balance it: {row.price.own:,.0f} {row.price.currency}, "
            f"against {row.price.rivals:,.0f} for its rivals."
        )
    said += [row.note] * bool(row.note)
    rival, times = next(iter(row.rivals.items()), (NOTHING, 0))
    if 2 * times > (total := sum(row.rivals.values())):
        against = "going without" if rival == NOTHING else rival
        said.append(f"{'Compared' if times == total else 'Mostly compared'} with {against}.")
    if 2 * row.used < row.builds:
        said.append(f"Seldom used: it changed a fight for only {plural(row.used, 'build')}.")
    return " ".join(said)


def unused_line(rows: list[AuditRow]) -> str:
    """List the entries that changed no fight."""

    def aside(row: AuditRow) -> str:
        if not row.builds:
            return " (no build could take it)"
        return f" (on only {plural(row.builds, 'build')})" * (row.builds < FEW_BUILDS)

    return listing(row.name + aside(row) for row in sorted(rows, key=lambda row: row.name)) + "."


def _named(rows: list[AuditRow]) -> str:
    rows = sorted(rows, key=lambda row: -abs(row.difference.share))
    names = [f"{label(row)} ({_points(row.difference.share)})" for row in rows[:MOST_NAMES]]
    return listing(names + [f"{len(rows) - MOST_NAMES} more"] * (len(rows) > MOST_NAMES))


def findings(audit: Audit) -> Iterator[str]:
    """Yield the few sentences that sum up an audit."""
    words = (DOMINANT, SOUND, WEAK, NEVER_USED, UNSURE)
    rows = {word: [row for row in audit.rows if shown_verdict(row) == word] for word in words}
    if audit.interrupted:
        yield f"Stopped early, with {len(audit.rows):,} of {audit.entries:,} entries begun."
    counts = listing(f"{len(found):,} {word}" for word, found in rows.items() if found)
    yield f"Of {len(audit.rows):,} {'entry' if len(audit.rows) == 1 else 'entries'}: {counts}."
    for word in (DOMINANT, WEAK):
        if by_merit := [row for row in rows[word] if not _price_explains(row)]:
            yield f"{word.capitalize()}: {_named(by_merit)}."
        if by_price := [row for row in rows[word] if _price_explains(row)]:
            price = "expensive" if word == DOMINANT else "cheap"
            yield f"{word.capitalize()}, but {price}: {_named(by_price)}."
    if rows[UNSURE]:
        yield "Unsure is not sound: those entries need more builds before anything can be said."


def notes(audit: Audit) -> Iterator[str]:
    """Yield what is needed to read the tables."""
    yield POINTS
    if any(row.verdict == NEVER_USED for row in audit.rows):
        yield WHY_UNUSED
    if any(row.stand_ins and row.used for row in audit.rows):
        yield (
            f"{STAND_IN} Some of its numbers are our stand-ins, so its verdict is on those, and "
            "not on the author's."
        )


def method(audit: Audit) -> dict[str, str]:
    """Explain how an audit is made, under headings."""
    matters, least, most = (round(100 * it) for it in (MATTERS, MATTERS - LEEWAY, MATTERS + LEEWAY))
    return {
        "The builds": (
            "Each entry was tried on random, legal, newly made heroes of the sort that could use "
            "it. Half fought alone, and half beside a random companion."
        ),
        "The foes": (
            "Each build met one kind of enemy from the game's list, on open ground, at one of "
            "three distances. Their number, and the wounds of the last, were chosen to make the "
            "fight about even, since an easy win hides every difference. So a difference shows "
            "here at about its largest."
        ),
        "The comparison": (
            f"The build fought {plural(audit.fights_per_build, 'time')} with the entry, and on the "
            f"same dice with each of up to {RIVALS} rivals: other entries that it could have had "
            "in that place, and that do something in a fight. If there was none, it went without. "
            "Things that are bought were compared whatever their price, and a remark says where "
            "price may explain a verdict. What the GM gives for nothing is compared with going "
            "without, so an effect that is meant for foes shows as weak."
        ),
        "The verdicts": (
            f"Dominant is +{matters} points or more, and surely at least +{least}. Weak is the "
            f"same, below zero. Sound is surely within {most} points either way. Unsure is none of "
            "these yet. An entry was tried on more and more builds, until it had a verdict or "
            "they ran out."
        ),
        "How sure": (
            "The ranges are wide enough that, in about 19 audits of 20, every one of them holds "
            "the true figure. Each is Student's interval over the builds, and not over the "
            "fights, widened by Bonferroni's rule for every entry and every time that it was "
            "looked at."
        ),
        "What it leaves out": (
            f"The computer played everyone, with the tactic {audit.tactic}; people may do better "
            "with an entry, or worse. Nothing outside a fight counts, nor do maps, or heroes who "
            "have advanced."
        ),
    }
