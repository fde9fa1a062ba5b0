"""Everything that a game is written against. These names are public; their modules are not."""

from fracas.common.errors import Findings, IllegalError
from fracas.common.models import Count, Name, Positive, between, validate
from fracas.engine.actions import Action, Tactic
from fracas.engine.answers import Pool, yes_or_no
from fracas.engine.combatant import Combatant
from fracas.engine.events import HARM, HIT, MISS, NOBODY
from fracas.engine.fight import FLEE, Fight
from fracas.engine.grid import Grid
from fracas.engine.headings import east, south
from fracas.engine.modifiers import Sum
from fracas.engine.pathfinding import nearest_free, route_into_reach
from fracas.engine.skirmish import BEGUN, DONE, TO_COME, Piece, Skirmish, sort_by_initiative
from fracas.gamekit.character.builder import Part, Stepper, Words
from fracas.gamekit.character.sheet import Attack, Budget, Card, Cell, Section, Sheet
from fracas.gamekit.character.slots import Entry, Slot, Vacancy
from fracas.gamekit.commands.actions import Act, OnTarget, priced
from fracas.gamekit.commands.fields import (
    Belonging,
    CombatantRef,
    GmOnly,
    Hidden,
    Label,
    Opponent,
    Positional,
    RowOf,
    SideRef,
    SpotRef,
    Subject,
    Target,
)
from fracas.gamekit.commands.freeform import IMPROVISED
from fracas.gamekit.commands.overrides import OVERRIDES
from fracas.gamekit.downtime.default import CharacterFile, plain_camp
from fracas.gamekit.game import Command, Game, Offer
from fracas.gamekit.grid.move import Walk
from fracas.gamekit.grid.overrides import GRID_OVERRIDES
from fracas.gamekit.grid.referee import GridReferee
from fracas.gamekit.menu import ActionMenu
from fracas.gamekit.referee import Referee
from fracas.gamekit.rulebook.house_rules import stat_block
from fracas.gamekit.rulebook.shared_rows import Figures
from fracas.gamekit.rulebook.tables import RULINGS, SETTINGS, Row, Rulebook, TableKind
from fracas.gamekit.types import Deed, Occasion, Recruit, Setup, Status, Tested, Trial

__all__ = [
    "BEGUN",
    "DONE",
    "FLEE",
    "GRID_OVERRIDES",
    "HARM",
    "HIT",
    "IMPROVISED",
    "MISS",
    "NOBODY",
    "OVERRIDES",
    "RULINGS",
    "SETTINGS",
    "TO_COME",
    "Act",
    "Action",
    "ActionMenu",
    "Attack",
    "Belonging",
    "Budget",
    "Card",
    "Cell",
    "CharacterFile",
    "Combatant",
    "CombatantRef",
    "Command",
    "Count",
    "Deed",
    "Entry",
    "Fight",
    "Figures",
    "Findings",
    "Game",
    "GmOnly",
    "Grid",
    "GridReferee",
    "Hidden",
    "IllegalError",
    "Label",
    "Name",
    "Occasion",
    "Offer",
    "OnTarget",
    "Opponent",
    "Part",
    "Piece",
    "Pool",
    "Positional",
    "Positive",
    "Recruit",
    "Referee",
    "Row",
    "RowOf",
    "Rulebook",
    "Section",
    "Setup",
    "Sheet",
    "SideRef",
    "Skirmish",
    "Slot",
    "SpotRef",
    "Status",
    "Stepper",
    "Subject",
    "Sum",
    "TableKind",
    "Tactic",
    "Target",
    "Tested",
    "Trial",
    "Vacancy",
    "Walk",
    "Words",
    "between",
    "east",
    "nearest_free",
    "plain_camp",
    "priced",
    "route_into_reach",
    "sort_by_initiative",
    "south",
    "stat_block",
    "validate",
    "yes_or_no",
]
