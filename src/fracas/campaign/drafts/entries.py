"""Drafts of a table's entries: starting one, filling it in, trying it out, and saving it.

A draft's data has its `table`, its `name`, the `entry` that it changes if any, its form's `values`,
the stand-ins that the GM has `confirmed`, and its `origin`: what it was started from.
"""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

from fracas.campaign.commands import dispatch
from fracas.campaign.drafts import entry_trials
from fracas.campaign.drafts.encounter_edits import add_member
from fracas.campaign.drafts.entry_form import (
    EntryForm,
    Field,
    every_field,
    with_name_added,
    with_value,
)
from fracas.campaign.drafts.entry_review import EntryReview, review_entry
from fracas.campaign.drafts.store import Drafts
from fracas.campaign.library.encounter_links import resolved
from fracas.campaign.library.encounters import EncounterPreview, preview_in
from fracas.campaign.library.house_rules import next_rulebook
from fracas.campaign.part import CampaignPart, writes
from fracas.campaign.state import Draft
from fracas.common.errors import FracasError, IllegalError, OutOfDateError, Path
from fracas.gamekit.rulebook.tables import Row, Table

Origin = dict[
    str, Any
]  # a `section` to return to, with its `draft`, and a `path` or `side` in that


@dataclass(frozen=True)
class EntryComparison:
    """An encounter as it would start now, and with an entry that has yet to be saved."""

    before: EncounterPreview
    after: EncounterPreview | None  # None while the entry has errors
    candidates: dict[int, str]  # the members that it can be tried on
    unused: bool = False  # nobody in the encounter has it


class EntryDrafts(CampaignPart):
    """Starts, edits and saves drafts of entries. Whatever starts one returns its id."""

    purpose = "work on drafts"

    @property
    def _drafts(self) -> Drafts:
        return self._part(Drafts)

    def _table(self, name: str) -> Table[Any]:
        return next_rulebook(self._world).tables[name]

    def _form(self, table: str, row: Row | None) -> EntryForm:
        return EntryForm(self._world.game, next_rulebook(self._world), self._table(table), row)

    @writes
    def new(self, table: str, like: str | None = None, origin: Origin | None = None) -> str:
        """Start a draft of a new entry: a blank one, or a copy of the one that it is `like`."""
        data = _data(table, origin)
        if like is not None:
            rows = self._table(table)
            row = rows.require(like)
            names = (f"New {row.title}" + f" {number}" * (number > 1) for number in count(1))
            data["name"] = next(name for name in names if not rows.find(name))
            data["values"] = self._form(table, None).values_of(row) | {"summary": ""}
        alike = (id for id, one in self._drafts.of_kind("entry").items() if one.data == data)
        return self._drafts.put(Draft(kind="entry", data=data), next(alike, None))

    @writes
    def from_entry(self, table: str, name: str, origin: Origin | None = None) -> str:
        """Start a draft of changes to an entry, or continue the one that it has."""
        row = self._table(table).require(name)
        data = _data(table, origin) | {"name": row.title, "entry": row.title}
        data["values"] = self._form(table, row).values_of(row)
        draft = Draft(kind="entry", data=data, original=data)
        for id, other in self._drafts.of_kind("entry").items():
            if (other.data["table"], other.data["entry"]) == (table, row.title):
                begun = other.but(data=other.data | {"origin": data["origin"]})
                return self._drafts.put(begun if is_begun(other) else draft, id)
        return self._drafts.put(draft)

    def review(self, id: str) -> EntryReview:
        """Return a draft's fields and problems, and what saving it would do."""
        return review_entry(self._world, self._drafts.get("entry", id))

    @writes
    def set_value(self, id: str, path: Path, value: object) -> None:
        """Set the value at a path in a draft's data, or remove it with None."""
        draft = self._drafts.get("entry", id)
        self._drafts.put(draft.but(data=with_value(draft.data, path, value)), id)

    @writes
    def change_field(self, id: str, path: Path, change: Callable[[Field], object]) -> None:
        """Give the field at a path the value that `change` makes of it as it now is."""
        data = self._drafts.get("entry", id).data
        row = self._table(data["table"]).find(data["entry"])
        fields = every_field(self._form(data["table"], row).fields(data["values"]))
        if (found := next((one for one in fields if one.path == path), None)) is None:
            raise OutOfDateError("the form no longer has that field; look again")
        self.set_value(id, ("values", *path), change(found))

    def comparison(
        self, review: EntryReview, table: str, encounter: str, member: int | None
    ) -> EntryComparison:
        """Set up a saved encounter without the entry and with it, perhaps given to one `member`."""
        world, after = self._world, review.after
        data = resolved(world, world.library.encounters[encounter].data)
        before, candidates = preview_in(world, data), entry_trials.candidates(world, data, table)
        if after is None or review.command is None or encounter not in after.library.encounters:
            return EntryComparison(before, None, candidates)
        data = resolved(after, after.library.encounters[encounter].data)
        if member is None or member not in candidates:
            if review.printed or entry_trials.is_in_use(
                after, encounter, table, review.command.name
            ):
                return EntryComparison(before, preview_in(after, data), candidates)
            return EntryComparison(before, before, candidates, unused=True)
        try:
            after, data = entry_trials.tried_on(after, data, member, table, review.command.name)
        except FracasError as error:
            return EntryComparison(before, EncounterPreview(error.problems), candidates)
        return EntryComparison(before, preview_in(after, data), candidates)

    @writes
    def save(self, id: str) -> None:
        """Save a draft as one command, and delete it. A new entry joins the draft it came from."""
        draft, review = self._drafts.get("entry", id), self.review(id)
        if not review.is_sound() or review.command is None:
            raise IllegalError("it cannot be saved yet; see what is marked")
        if not review.unchanged:
            dispatch.carry_out(self._history, review.command.data(), self._viewer)
        self._drafts.discard(id)
        if review.row is None:
            self._hand_back(draft.data["origin"], review.command.name)

    def _hand_back(self, origin: Origin, name: str) -> None:
        id = origin.get("draft", "")
        if "path" in origin and id in self._drafts.of_kind("entry"):
            with suppress(OutOfDateError):
                self.change_field(id, (*origin["path"],), partial(with_name_added, name=name))
        elif (draft := self._drafts.of_kind("encounter").get(id)) and "side" in origin:
            if origin["side"] in (data := deepcopy(draft.data))["sides"]:
                add_member(data, origin["side"], {"enemy": name})
                self._drafts.update(id, draft, data)


def _data(table: str, origin: Origin | None) -> dict[str, Any]:
    blank = {"name": "", "entry": "", "values": {}, "confirmed": []}
    return {"table": table, **blank, "origin": origin or {}}


def is_begun(draft: Draft) -> bool:
    """Say whether anything has been entered in the draft of an entry."""
    was = draft.original or _data("", None)
    return any(draft.data[key] != was[key] for key in ("name", "values", "confirmed"))
