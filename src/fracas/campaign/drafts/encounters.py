"""Drafts of encounters: starting one, and saving it to the campaign."""

from collections.abc import Callable
from copy import deepcopy

from fracas.campaign.commands import dispatch
from fracas.campaign.commands.library import encounter_in
from fracas.campaign.drafts.encounter_edits import Data, match_fog_to_map, members
from fracas.campaign.drafts.store import Drafts
from fracas.campaign.library.encounters import Encounters
from fracas.campaign.part import CampaignPart, opens_own_transactions, writes
from fracas.campaign.queries.party import living_heroes
from fracas.campaign.state import Draft
from fracas.common.errors import IllegalError
from fracas.common.names import match
from fracas.common.scalars import read_name
from fracas.files.encounter_party import hero_of_member
from fracas.files.source import Location, open_source
from fracas.lab.play import PLAYS


class EncounterDrafts(CampaignPart):
    """Starts and saves drafts of encounters. Whatever starts one returns its id."""

    purpose = "work on drafts"

    @property
    def _drafts(self) -> Drafts:
        return self._part(Drafts)

    @writes
    def new(self, edit: Callable[[Data], None] | None = None) -> str:
        """Start a draft that has the living heroes, no foes yet, and whatever `edit` gives it."""
        heroes = [{"character": name} for name in living_heroes(self._world)]
        data = {
            "name": self._unused_name(),
            "sides": {"Heroes": heroes, "Foes": []},
            "distance": self._world.game.usual_distance,
        }
        if edit:
            edit(data)
            match_fog_to_map(data, {}, is_new=True)
        return self._drafts.put(Draft(kind="encounter", data=data))

    @writes
    def from_saved(self, name: str) -> str:
        """Start a draft of changes to a saved encounter, or continue the one that it has."""
        data = _editable(self._part(Encounters).saved(name))
        id = self._world.library.encounters[name].id
        draft = Draft(kind="encounter", data=data, original=data, subject=id)
        return self._drafts.begin(draft)

    @opens_own_transactions
    def from_file(self, file: Location) -> str:
        """Start a draft from an encounter file or a sample."""
        with self._transaction():
            world = self._world
        encounter = encounter_in(world, open_source(file))
        with self._transaction(writing=True):
            if encounter.picture_content:
                self._history.store.keep_picture(encounter.picture_content)
            return self._drafts.put(Draft(kind="encounter", data=_editable(encounter.written)))

    @writes
    def from_lab(self, encounter: Data) -> str:
        """Save a line-up that the lab has found, and start a draft of changes to it.

        The lab's copies of heroes become references to the party again. Its name is dropped,
        because it lists the foes, and players see a fight's name before they see those.
        """
        data = _editable(deepcopy(encounter)) | {"name": self._unused_name()}
        for member in members(data):
            if name := hero_of_member(member, self._world.hero_names):
                member["character"] = name
                # The lab named its play as a tactic, but that must not change a hero's autopilot.
                if member.get("tactic") in PLAYS:
                    del member["tactic"]
        id = self._drafts.put(Draft(kind="encounter", data=data))
        return self.from_saved(self.save(id))

    def is_out_of_date(self, id: str) -> bool:
        """Say whether saving a draft would drop changes made to its encounter since it began."""
        draft = self._drafts.get("encounter", id)
        if (old := self._saved_name(draft)) is None or draft.data == draft.original:
            return False
        return _editable(self._part(Encounters).saved(old)) != draft.original

    @writes
    def save(self, id: str) -> str:
        """Save a draft among the campaign's encounters, delete the draft, and return the name."""
        draft, library = self._drafts.get("encounter", id), self._world.library
        old = self._saved_name(draft)
        if old is None or draft.data != draft.original:
            if match(draft.name, library.encounters) not in (None, old):
                raise IllegalError(
                    f"there is an encounter called {draft.name} already; rename this one"
                )
            command = {"document": draft.data, "replace": True}
            command["renaming"] = old if old != draft.name else None
            dispatch.carry_out(self._history, {"do": "import", **command}, self._viewer)
            old = read_name(draft.name)
        self._drafts.discard(id)
        return old

    @writes
    def save_and_start(self, id: str, party: str | None = None) -> None:
        """Save a draft and start it held, with `party` as the players' side.

        If it cannot start, it is not saved either.
        """
        command = {"do": "start", "encounter": self.save(id), "held": True, "party": party}
        dispatch.carry_out(self._history, command, self._viewer)

    def _unused_name(self) -> str:
        taken = self._world.library.encounters
        names = (f"Encounter {number}" for number in range(1, len(taken) + 2))
        return next(name for name in names if not match(name, taken))

    def _saved_name(self, draft: Draft) -> str | None:
        """Name the saved encounter that a draft changes, if there is one."""
        saved = self._world.library.encounters
        return next((name for name, one in saved.items() if one.id == draft.subject), None)


def _editable(written: Data) -> Data:
    """Return an encounter as the editor needs it: named, with its whole legend in its map."""
    data = {key: value for key, value in written.items() if key not in ("legend", "game")}
    if "map" in data:
        legend = written.get("legend", {}) | data["map"].get("legend", {})
        data["map"] = {"rows": []} | data["map"] | {"legend": legend}
    return {"name": "Encounter"} | data
