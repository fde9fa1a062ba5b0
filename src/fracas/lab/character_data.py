"""Helpers for varying a character's data: its build, its state and its builder's options."""

from fracas.common.models import require_valid
from fracas.common.names import fold, match
from fracas.common.seeds import seeded_dice
from fracas.gamekit.character.builder import (
    Catalogue,
    Edits,
    Pick,
    Stepper,
    Tick,
    fields_in,
)
from fracas.gamekit.downtime.base import character_data
from fracas.lab.scenarios import Data, Scenario


def state_of(character: Data) -> Data:
    """Return a dict of just the character's `state` key, if any: wounds and the like."""
    state = character.get(match("state", character) or "state")
    return {"state": state} if state else {}


def with_fitting_state(scenario: Scenario, character: Data) -> Data:
    """Drop any state that does not fit a changed build, such as damage to the old weapon."""
    if not state_of(character):
        return character
    game = scenario.game
    downtime = game.camp(game, game.camp.state(), scenario.book, seeded_dice(0))
    build = {key: it for key, it in character.items() if fold(key) != "state"}
    return build | state_of(downtime.export(downtime.arrival(character)))


def normalized_build(scenario: Scenario, character: Data) -> Data:
    """Return a character's build, with its keys in their standard spelling and without `state`."""
    return character_data(require_valid(scenario.game.character_file, character))


def weapons_for(scenario: Scenario, character: Data) -> list[str]:
    """List the weapons that the builder offers this character."""
    return list(builder_options(scenario, character, "weapons"))


def builder_options(
    scenario: Scenario, character: Data, key: str, ranks: bool = False
) -> dict[str, Edits]:
    """Map the name of each thing that the builder can add under `key` to its edits.

    With `ranks`, also include each name followed by each rank, as in `Lore 3`.
    """
    game, found = scenario.game, dict[str, Edits]()
    parts = game.builder(require_valid(game.character_file, character), scenario.book)
    for field in fields_in(one for part in parts for one in part.fields):
        if isinstance(field, Stepper) and field.path[0] == key != "weapons":
            if field.value < field.most:
                found[field.label] = field.set_to(field.value + 1)
            if ranks and field.most <= 100:
                found |= {
                    f"{field.label} {rank}": field.set_to(rank) for rank in range(field.most + 1)
                }
        elif isinstance(field, Tick) and field.path[0] == key != "weapons" and not field.on:
            found[field.label] = field.edits
        elif isinstance(field, Pick | Catalogue):
            found |= {one.name: one.edits for one in field.options if (key,) in one.edits}
    return found
