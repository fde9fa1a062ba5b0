"""Runs an audit in stages, each with twice the builds of the last, and drops settled entries."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from statistics import fmean
from typing import Any

from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.names import fold, match_typed, unknown_name_message
from fracas.files.stand_ins import names_of, rests_on
from fracas.gamekit.character.slots import Entry, Slot
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.tables import Row, Rulebook
from fracas.lab.audit.builds import FOES, Job, Observation, Rules, rules_of, try_builds
from fracas.lab.audit.verdicts import NEVER_USED, mean_difference, verdict_of
from fracas.lab.name_lists import restore_names
from fracas.lab.run.batch_runner import Batch, BatchRunner
from fracas.lab.statistics import Difference

USUAL_BUILDS, FIGHTS_PER_BUILD = 320, 24
FIRST_STAGE = 40  # the fewest builds after which an entry may be dropped
UNUSED_BUILDS = 80  # those that an entry must have been offered, to be proven never used
HOMEBREW = "homebrew"
NOTHING = ""  # as a rival, it means going without


@dataclass(frozen=True)
class Price:
    """What an entry costs, beside the mean for the rivals that it was compared with."""

    own: float
    rivals: float
    currency: str


@dataclass(frozen=True)
class AuditRow:
    """The verdict on one entry. `sound` means only "not shown to be otherwise" unless `proven`."""

    kind: str
    name: str
    builds: int  # the legal builds on which it was tried
    difference: Difference  # its chance of winning, less that of its rivals
    verdict: str
    proven: bool
    used: int  # the builds on which it changed a fight
    rivals: dict[str, int]  # the builds on which it was compared with each, or with `NOTHING`
    price: Price | None
    note: str  # the game's own, on any other cost
    homebrew: bool
    stand_ins: list[str]  # those of its cells that are stand-ins


@dataclass(frozen=True)
class Audit:
    """A game's entries, by kind, and within a kind from the strongest down."""

    game: str
    house_rules: bool
    seed: int
    tactic: str
    entries: int  # more than the rows, if it was stopped before it reached them all
    fights: int
    fights_per_build: int
    interrupted: bool
    rows: list[AuditRow]
    stand_ins: list[str]  # those of the entries, and then those of the foes

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass
class _Record:
    """All that has been seen of one entry."""

    slot: int
    entry: Entry
    offered: int = 0  # builds, including those that could not take it
    seen: list[Observation] = field(default_factory=list)
    settled: bool = False


def _stand_in_cells(entry: Entry) -> Iterator[tuple[Row, str]]:
    return ((row, cell) for row in entry.rows for cell in row.cells() if row.stands_in(cell))


def _is_homebrew(game: Game, slot: Slot, entry: Entry) -> bool:
    printed = game.book.tables[slot.table].rows
    return any(printed.get(row.title) is not row for row in entry.rows)


def _words_for(game: Game, slot: Slot, entry: Entry) -> list[str]:
    """List the words that choose an entry: its names, its kind, and perhaps `homebrew`."""
    names = [entry.name, *(alias for row in entry.rows for alias in row.aliases)]
    homebrew = _is_homebrew(game, slot, entry)
    kind = [slot.table, game.book.tables[slot.table].kind.noun]
    return names + kind * (homebrew or not slot.homebrew_only) + [HOMEBREW] * homebrew


def choices(game: Game, book: Rulebook) -> list[str]:
    """List the tables that have entries to audit, after `homebrew` if there is any."""
    slots = game.slots(book)
    words = {word for it in slots for one in it.entries for word in _words_for(game, it, one)}
    tables = dict.fromkeys(slot.table for slot in slots)
    return [word for word in (HOMEBREW, *tables) if word in words]


def _chosen(rules: Rules, only: Sequence[str]) -> list[_Record]:
    """Start a record for each entry that one of `only` names, or else for the usual ones."""
    usual = choices(rules.game, rules.book)
    if not (usual and rules.foes):
        raise IllegalError(
            f"{rules.game.title} has nothing to audit: that takes a list of enemies, and a table "
            "of things that a hero can have"
        )
    records = [
        (_Record(at, entry), _words_for(rules.game, slot, entry))
        for at, slot in enumerate(rules.slots)
        for entry in slot.entries
    ]
    known = list(dict.fromkeys(word for _, words in records for word in words))
    wanted = set()
    for typed in restore_names(only, known) or usual:
        if found := match_typed(typed, known):
            wanted.add(fold(found))
        elif match_typed(typed, [HOMEBREW, *(slot.table for slot in rules.slots)]):
            raise IllegalError(f"the house rules add or change no {typed.lower()} to audit")
        else:
            raise UnreadableError(unknown_name_message("kind or name", typed, known))
    return [record for record, words in records if wanted & set(map(fold, words))]


def _stages(builds: int) -> list[int]:
    """List how many builds have been offered by the end of each stage."""
    return [builds] if builds < 2 * FIRST_STAGE else [*_stages(builds // 2), builds]


class AuditSearch:
    """One audit. `house_rules` is JSON, and no entry is offered more than `builds` builds."""

    def __init__(
        self,
        game: str,
        house_rules: str,
        only: Sequence[str],
        tactic: str,
        builds: int,
        fights: int,
    ) -> None:
        self.rules, self.house_rules = rules_of(game, house_rules), house_rules
        self.tactic, self.fights = self.rules.game.tactic(tactic).name, fights
        self.records, self.stages = _chosen(self.rules, only), _stages(builds)
        self.played = 0

    def open_slots(self) -> dict[int, dict[str, _Record]]:
        """Return the records that are not settled, by slot and name."""
        slots: dict[int, dict[str, _Record]] = {}
        for record in self.records:
            if not record.settled:
                slots.setdefault(record.slot, {})[record.entry.name] = record
        return slots

    def run(self, seed: int, runner: BatchRunner) -> Audit:
        interrupted, done = False, 0
        try:
            for stage in self.stages:
                runner.expected = runner.played + len(self.open_slots()) * (self.stages[-1] - done)
                self._play_stage(seed, runner, done + 1, stage - done)
                done = stage
        except KeyboardInterrupt:
            interrupted = True
        rows = [self._row(record) for record in self.records if record.offered]
        if not rows:
            raise KeyboardInterrupt
        kinds = list(dict.fromkeys(row.kind for row in rows))
        rows.sort(key=lambda it: (kinds.index(it.kind), not it.used, -it.difference.share))
        game, book = self.rules.game, self.rules.book
        of_foes = names_of(rests_on(game, book, [{"enemy": it} for it in book.tables[FOES].rows]))
        cells = (it for record in self.records for it in _stand_in_cells(record.entry))
        keys = [(*row.printed_as, cell) for row, cell in cells if row.printed_as]
        of_entries = names_of(one for key in keys for one in game.stand_ins.get(key, []))
        return Audit(
            game.key,
            book is not game.book,
            seed,
            self.tactic,
            len(self.records),
            self.played,
            self.fights,
            interrupted,
            rows,
            list(dict.fromkeys(of_entries + of_foes)),
        )

    def _play_stage(self, seed: int, runner: BatchRunner, first: int, builds: int) -> None:
        slots, shared = self.open_slots(), (self.rules.game.key, self.house_rules, self.tactic)
        requests = [
            Batch(Job(*shared, self.fights, at, tuple(records)), seed, first, builds, at)
            for at, records in slots.items()
        ]
        for request, batch in runner.batches(try_builds, requests):
            self.played += batch.played
            for record in slots[request.tag].values():
                record.seen += [seen for name, seen in batch.found if name == record.entry.name]
                record.offered += request.fights
        for record in self.records:
            record.settled = self._row(record).proven

    def _row(self, record: _Record) -> AuditRow:
        slot, seen = self.rules.slots[record.slot], record.seen
        # Each look at an entry is one more chance to be misled.
        comparisons = len(self.records) * len(self.stages)
        difference = mean_difference([one.difference for one in seen], self.fights, comparisons)
        used = sum(one.changed_a_fight for one in seen)
        verdict, proven = (
            verdict_of(difference) if used else (NEVER_USED, record.offered >= UNUSED_BUILDS)
        )
        price = None
        if slot.currency and seen:
            own, rivals = fmean(it.price for it in seen), fmean(it.rivals_price for it in seen)
            price = Price(own, rivals, slot.currency)
        return AuditRow(
            self.rules.book.tables[slot.table].kind.noun.lower(),
            record.entry.name,
            len(seen),
            difference,
            verdict,
            proven,
            used,
            dict(Counter(name for one in seen for name in one.rivals or [NOTHING]).most_common()),
            price,
            record.entry.note,
            _is_homebrew(self.rules.game, slot, record.entry),
            list(dict.fromkeys(cell for _, cell in _stand_in_cells(record.entry))),
        )
