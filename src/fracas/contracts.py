"""All that a game is written against. These names are public; the modules behind them are not."""

from fracas.engine.events import HARM, HIT, MISS, NOBODY
from fracas.engine.fight import Combatant, Fight, Tactic
from fracas.engine.grid import Grid, east, south
from fracas.engine.modifiers import Sum
from fracas.engine.questions import Pool, yes_or_no
from fracas.engine.routes import nearest_free, route_into_reach
from fracas.engine.skirmish import BEGUN, DONE, TO_COME, Piece, Skirmish, sort_by_initiative
from fracas.kit.actions import Act, OnTarget, priced
from fracas.kit.builder import Part, Stepper, Words
from fracas.kit.camp.plain import CharacterFile, plain_camp
from fracas.kit.game import (
    Command,
    Deed,
    Game,
    Occasion,
    Offer,
    Recruit,
    Setup,
    Status,
    Tested,
    Trial,
)
from fracas.kit.house_rules import stat_block
from fracas.kit.improvising import IMPROVISED
from fracas.kit.overrides import OVERRIDES
from fracas.kit.problems import Findings, IllegalError
from fracas.kit.referee import Referee
from fracas.kit.rows import Figures
from fracas.kit.schema import Count, Name, Positive, between, validate
from fracas.kit.sheets import Attack, Budget, Card, Cell, Section, Sheet
from fracas.kit.skirmish.moves import Walk
from fracas.kit.skirmish.overrides import GRID_OVERRIDES
from fracas.kit.skirmish.referee import GridReferee
from fracas.kit.tables import RULINGS, SETTINGS, Row, Rulebook, TableKind

__all__ = [
    "BEGUN",
    "DONE",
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
    "Attack",
    "Budget",
    "Card",
    "Cell",
    "CharacterFile",
    "Combatant",
    "Command",
    "Count",
    "Deed",
    "Fight",
    "Figures",
    "Findings",
    "Game",
    "Grid",
    "GridReferee",
    "IllegalError",
    "Name",
    "Occasion",
    "Offer",
    "OnTarget",
    "Part",
    "Piece",
    "Pool",
    "Positive",
    "Recruit",
    "Referee",
    "Row",
    "Rulebook",
    "Section",
    "Setup",
    "Sheet",
    "Skirmish",
    "Status",
    "Stepper",
    "Sum",
    "TableKind",
    "Tactic",
    "Tested",
    "Trial",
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
