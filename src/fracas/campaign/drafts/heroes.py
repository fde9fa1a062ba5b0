"""Drafts of heroes: starting one, editing it, and saving it to the party."""

from itertools import takewhile
from typing import Any

from fracas.campaign.commands import dispatch
from fracas.campaign.drafts.hero_preview import HeroPreview, preview_hero
from fracas.campaign.drafts.hero_starts import DraftFiller
from fracas.campaign.drafts.player_drafts import open_drafts, put_own_draft, readable_draft
from fracas.campaign.drafts.store import Drafts
from fracas.campaign.library.secrets import next_rulebook_as_seen
from fracas.campaign.part import CampaignPart, opens_own_transactions, writes
from fracas.campaign.state import Draft
from fracas.common.errors import Findings, IllegalError
from fracas.common.models import require_valid
from fracas.common.names import match
from fracas.common.seeds import new_seed
from fracas.files.source import Location, ReadContext, open_source
from fracas.gamekit.character.builder import UNNAMED, Edits, edited
from fracas.gamekit.downtime.base import Downtime, character_data
from fracas.gamekit.downtime.belongings import with_replaced_gear_packed
from fracas.gamekit.downtime.character_merge import Merger, merged_text
from fracas.gamekit.downtime.hero_import import versions_of
from fracas.gamekit.downtime.state import Hero
from fracas.gamekit.rulebook.tables import Rulebook

AWARDED = ("xp", "advances")


class HeroDrafts(CampaignPart):
    """Starts, edits and saves drafts of heroes. Whatever starts one returns its id.

    Each viewer has drafts of their own. A player's are of new heroes, built from the rulebook that
    players know, and reach the party only through `Submissions`.
    """

    for_players = True

    @property
    def _drafts(self) -> Drafts:
        """The GM's drafts. A player is refused them."""
        return self._part(Drafts)

    @property
    def _book(self) -> Rulebook:
        return next_rulebook_as_seen(self._world, self._viewer)

    @writes
    def new(self) -> str:
        """Start a draft of a blank character. A player who has an untouched one gets that."""
        data = self._tidied({"name": UNNAMED, **self._world.game.unbuilt(self._book)})
        own = {} if self._viewer.gm else self.all()
        blank = (id for id, one in own.items() if one.data == data and not one.portrait)
        return next(blank, None) or self._put(Draft(kind="character", data=data, suggested=data))

    @writes
    def resume(self) -> str:
        """Return the draft that the viewer changed last, or start one if there is none."""
        return next(reversed(self.all()), None) or self.new()

    @writes
    def from_hero(self, name: str) -> str:
        """Start a draft of changes to one of the party, or continue the one that it has."""
        self._viewer.require_gm("edit one of the party")
        downtime = self._world.downtime()
        hero = downtime.hero(name)
        own = [id for id, one in self.all().items() if one.subject == hero.id]
        if begun := next((id for id in own if _is_changed(self.get(id))), None):
            return begun
        data = downtime.choices(hero)
        draft = Draft(kind="character", data=data, original=data, subject=hero.id)
        return self._drafts.put(draft, next(iter(own), None))

    @writes
    def from_lab(self, was: dict[str, Any], found: dict[str, Any]) -> str:
        """Start a draft of the lab's changes, from the build that a hero `was` to the one `found`.

        Any other draft of that hero stays. Experience that the lab only supposed is left out, and
        what the hero has bought since is merged in.
        """
        self._viewer.require_gm("use the lab")
        downtime = self._world.downtime()
        was, found = downtime.tidied(was), downtime.tidied(found)
        found = {key: it for key, it in found.items() if key not in AWARDED}
        found |= {key: was[key] for key in AWARDED if key in was}
        draft = Draft(kind="character", data=found)
        if hero := _hero_with_build(downtime, was):
            *earlier, now = versions_of(downtime, hero)
            since = [*takewhile(lambda one: not _same_build(one, was), [now, *reversed(earlier)])]
            data = Merger(downtime).merged(was, _keeping_gear(downtime, was, found), now, since)
            draft = Draft(
                kind="character", data=downtime.tidied(data), original=now, subject=hero.id
            )
        taken = (id for id, one in self.all().items() if one == draft)
        return self._drafts.put(draft, next(taken, None))

    @opens_own_transactions
    def from_file(self, file: Location) -> str:
        """Start a draft from a character file. It may break rules, but must be wholly readable."""
        with self._transaction():
            game, book = self._world.game, self._book
        # A large file takes a second or so, for which a player must not hold up the table.
        source = open_source(file).expect("character")
        source.game(game).sheet(source.data, book, source.findings)
        if not source.readable():
            ReadContext([source]).raise_errors()
        with self._transaction(writing=True):
            return self._put(Draft(kind="character", data=self._tidied(source.data)))

    def read_if_has_state(self, file: Location) -> dict[str, Any] | None:
        """Return a character file's data if it has wounds or the like, which a draft would drop."""
        self._viewer.require_gm("import a hero with wounds")
        source = open_source(file).expect("character")
        source.game(self._world.game).hero(source.data, self._book, source.findings)
        if not source.readable():
            ReadContext([source]).raise_errors()
        downtime = self._world.downtime()
        return source.data if "state" in downtime.export(downtime.arrival(source.data)) else None

    def all(self) -> dict[str, Draft]:
        """Return the viewer's unfinished drafts by id, each brought up to date as by `get`."""
        if not self._viewer.gm:
            return {id: self.get(id) for id in open_drafts(self._history, self._viewer)}
        stored = self._drafts.of_kind("character")
        return {id: self._up_to_date(one) for id, one in stored.items()}

    def get(self, id: str) -> Draft:
        """Return a draft, merged with whatever its hero has gained in play since it began."""
        return self._up_to_date(self._stored(id))

    def preview(self, data: dict[str, Any]) -> HeroPreview:
        """Return the builder's fields, the sheet and the problems of a draft's data."""
        return preview_hero(self._world, data, self._book)

    @writes
    def edit(self, id: str, edits: Edits) -> None:
        """Apply edits to a draft. Equipment taken from an existing hero goes in its pack."""
        draft = self.get(id)
        data = self._tidied(edited(draft.data, edits))
        if draft.original is not None:
            data = with_replaced_gear_packed(
                self._world.downtime(), draft.original, draft.data, data
            )
        self._replace(id, self._filler(id).edited(draft, data))

    @writes
    def start_as(self, id: str, starting_point: str) -> None:
        """Rebuild a new hero from one of the game's starting points, keeping who it is."""
        if (draft := self.get(id)).original is not None:
            raise IllegalError("a starting point is only for a new hero")
        self._replace(id, self._filler(id).started_as(draft, starting_point))

    @writes
    def fill_in(self, id: str, *, afresh: bool = False) -> None:
        """Spend what a draft has left; or, if `afresh`, replace it with a random hero."""
        filler = self._filler(new_seed())
        self._replace(id, (filler.afresh if afresh else filler.filled_in)(self.get(id)))

    @writes
    def set_portrait(self, id: str, portrait: str | None) -> None:
        """Give a draft a picture that `Portraits.keep` has stored, or take its picture away."""
        self._put(self._stored(id).but(portrait=portrait), id)

    @writes
    def revert(self, id: str, earlier: Draft) -> None:
        """Give a draft the choices that it had `earlier`. Its portrait stays."""
        now = self._stored(id)
        self._put(earlier.but(portrait=now.portrait, sent=now.sent, reply=now.reply), id)

    @writes
    def discard(self, id: str) -> None:
        """Delete a draft, if it still exists. The GM can delete a player's too."""
        if self._viewer.gm or id in open_drafts(self._history, self._viewer):
            self._history.store.put_draft(id, None)

    @writes
    def save(self, id: str) -> None:
        """Add a draft to the party, or apply it to its hero, and then delete the draft."""
        self._viewer.require_gm("add a hero to the party")
        draft = self.get(id)
        old = draft.original_name
        if match(draft.name, self._world.hero_names) not in (None, old):
            raise IllegalError(f"the party has a {draft.name} already; give this one another name")
        renaming = old if old != draft.name else None
        if draft.data != draft.original or draft.portrait:
            document = {"notes": ""} | draft.data  # or else the hero would keep its old notes
            command = {"document": document, "replace": old is not None, "renaming": renaming}
            command["portrait"] = draft.portrait
            dispatch.carry_out(
                self._history, {"do": "import", "exact": True, **command}, self._viewer
            )
        self._drafts.discard(id)

    def _filler(self, seed: int | str) -> DraftFiller:
        return DraftFiller(self._world.game, self._book, seed)

    def _replace(self, id: str, draft: Draft) -> None:
        # The stored draft keeps its link to a departed hero, whom an undo may bring back.
        linked = self._stored(id) if draft.original is None else draft
        data = self._tidied(draft.data)
        self._put(draft.but(data=data, original=linked.original, subject=linked.subject), id)

    def _stored(self, id: str) -> Draft:
        if self._viewer.gm:
            return self._drafts.get("character", id)
        return readable_draft(self._history, self._viewer, id)

    def _put(self, draft: Draft, id: str | None = None) -> str:
        if self._viewer.gm:
            return self._drafts.put(draft, id)
        return put_own_draft(self._history, self._viewer, draft, id)

    def _up_to_date(self, draft: Draft) -> Draft:
        """Merge a draft with its hero as it is now. If the hero has left, it drafts a new one."""
        if draft.original is None:
            return draft
        downtime = self._world.downtime()
        hero = next((one for one in downtime.camp.heroes if one.id == draft.subject), None)
        if hero is None:
            return Draft(kind="character", data=draft.data, portrait=draft.portrait)
        now = downtime.choices(hero)
        data = Merger(downtime).merged(draft.original, draft.data, now)
        notes = (one.get("notes", "") for one in (draft.original, draft.data, now))
        data = data | {"notes": merged_text(*notes)}
        merged: Draft = draft.but(data=downtime.tidied(data), original=now)
        return merged

    def _tidied(self, data: dict[str, Any]) -> dict[str, Any]:
        """Validate a character's data, and return it in its canonical form."""
        return character_data(require_valid(self._world.game.character_file, data))


def _is_changed(draft: Draft) -> bool:
    return draft.data != draft.original or draft.portrait is not None


def _hero_with_build(downtime: Downtime[Hero], was: dict[str, Any]) -> Hero | None:
    """Find the hero who once had this build. It may have been renamed, and its name reused."""
    for hero in downtime.camp.heroes:
        builds = versions_of(downtime, hero)
        if any(one["name"] == was["name"] for one in builds) and any(
            _same_build(one, was) for one in builds
        ):
            return hero
    return next((hero for hero in downtime.camp.heroes if hero.name == was["name"]), None)


def _same_build(one: dict[str, Any], other: dict[str, Any]) -> bool:
    """Say whether two characters differ in nothing but their names and notes."""
    blank = {"name": "", "notes": ""}
    return one | blank == other | blank


def _keeping_gear(
    downtime: Downtime[Any], was: dict[str, Any], found: dict[str, Any]
) -> dict[str, Any]:
    """Put the equipment that a `found` build drops in its pack, unless that makes new errors.

    It would if the build has spent the price of that equipment.
    """

    def errors(data: dict[str, Any]) -> list[str]:
        downtime.game.hero(data, downtime.book, findings := Findings())
        return [error.message for error in findings.errors()]

    keeping = downtime.tidied(with_replaced_gear_packed(downtime, was, was, found))
    return keeping if errors(keeping) == errors(found) else found
