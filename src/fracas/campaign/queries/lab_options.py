"""What the lab's forms offer: what can be varied in an encounter, and over which values."""

from dataclasses import dataclass

from fracas.campaign.drafts.encounter_edits import Data, members
from fracas.campaign.library import house_rules
from fracas.campaign.library.encounters import Encounters
from fracas.campaign.library.house_rules import next_rulebook
from fracas.campaign.part import CampaignPart
from fracas.campaign.queries.party import living_heroes, party_for_next_fight
from fracas.campaign.queries.reference import ReferenceQueries
from fracas.common.errors import FracasError
from fracas.common.models import require_valid
from fracas.files.encounter_party import member_name
from fracas.gamekit.character.builder import UNNAMED, Words, fields_in
from fracas.lab.audit.search import choices
from fracas.lab.axes import ALL, AS_IT_IS, PLAY
from fracas.lab.play import plays_of
from fracas.lab.scenarios import Scenario
from fracas.lab.variations import VariantGrid

WHOLE_FIGHT = "The whole fight"
# Weapons are offered as `weapon`. Of gear, no single choice makes sense alone.
UNLISTED = ("weapons", "gear")


@dataclass(frozen=True)
class LabVariable:
    """Something that can be varied, under the lab's own `key`. A number has `usual` values."""

    key: str
    whose: str
    words: str
    usual: str = ""


class LabQueries(CampaignPart):
    """Supplies the options of the lab's forms, and the heroes that they send."""

    purpose = "use the lab"

    @property
    def _encounters(self) -> Encounters:
        return self._part(Encounters)

    def variables(self, encounter: str) -> dict[str, LabVariable]:
        """Return all that can be varied in a saved encounter, by key."""
        game, data = self._world.game, self._encounters.saved(encounter)
        tables = {name for name, it in next_rulebook(self._world).tables.items() if len(it)}
        keys = [key for key in game.character_file.model_fields if {key, f"{key}s"} & tables]
        own = {"weapon": "weapon"} | {
            key: key.replace("_", " ") for key in keys if key not in UNLISTED + game.not_varied
        }
        found = []
        for member in members(self._encounters.self_contained(data)):
            name = member_name(member)
            if "character" in member:
                found += [LabVariable(f"{name}.{key}", name, f"{name}'s {own[key]}") for key in own]
                found += [LabVariable(f"{name}.hero", name, f"Another hero for {name}")]
            else:
                count = int(member.get("count", 1))
                found += [
                    LabVariable(
                        f"{name}.count", name, f"How many of {name}", f"{count}..{count + 2}"
                    ),
                    LabVariable(f"{name}.enemy", name, f"Another enemy for {name}"),
                ]
        apart = int(data.get("distance") or game.usual_distance)
        found += [
            LabVariable("tactic", WHOLE_FIGHT, "The foes' tactic"),
            LabVariable(
                "distance", WHOLE_FIGHT, f"The distance, in {game.unit}", f"{apart}, {3 * apart}"
            ),
        ]
        if plays_of(game):
            found.append(LabVariable(PLAY, WHOLE_FIGHT, "How well the party plays"))
        return {one.key: one for one in found}

    def values(self, encounter: str, key: str) -> list[str]:
        """List the values that a variable can take. It is empty if they must be typed."""
        if key.endswith(".hero"):
            return living_heroes(self._world)
        data = self._encounters.self_contained(self._encounters.saved(encounter))
        scenario = Scenario(
            {"name": encounter} | data | {"game": self._world.game.key},
            house_rules.document(self._world),
        )
        try:
            (axis,) = VariantGrid([scenario], {key: [ALL]}).axes
        except FracasError:
            return []
        return [one for one in axis.values if one != AS_IT_IS]

    def figures(self) -> list[str]:
        """List the lab's key for each figure of the rules."""
        return [
            ".".join([one.table, one.name, cell][: 2 if one.table == "settings" else 3])
            for one in self._part(ReferenceQueries).entries()
            for cell in one.values
        ]

    def lockable(self) -> list[str]:
        """List the keys of a character's file that the optimizer can be told to leave alone."""
        game, book = self._world.game, next_rulebook(self._world)
        parts = game.builder(
            require_valid(game.character_file, {"name": UNNAMED, **game.unbuilt(book)}), book
        )
        fields = [
            one
            for part in parts
            for one in fields_in(part.fields)
            if not (one.given or isinstance(one, Words))
        ]
        keys = [key for part in parts for key in part.keys if part.budget] + [
            str(one.path[0]) for one in fields
        ]
        return [key for key in game.character_file.model_fields if key in keys and key != "xp"]

    def auditable(self) -> list[str]:
        """List the kinds of entry that an audit can be limited to."""
        return choices(self._world.game, next_rulebook(self._world))

    def hero_file(self, name: str, *, rested: bool = False) -> Data:
        """Return one of the party as a character file: as it is now, or else `rested`."""
        downtime = party_for_next_fight(self._world, rested=rested)
        return downtime.export(downtime.hero(name))
