"""Builds legal heroes, plays their fights by the rules, and tells you the odds.

The names in `__all__` are the public interface. Everything in the subpackages may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from fracas.api import (
    Verdict,
    check,
    fight,
    new,
    odds,
    printout,
    rest,
    roll,
    roll_odds,
    rules,
    sheet,
    simulate,
    skill_test,
)
from fracas.dice.distribution import Distribution
from fracas.dice.rolling import Rolled
from fracas.kit.problems import (
    ForbiddenError,
    FracasError,
    IllegalError,
    OutOfDateError,
    Problem,
    StorageError,
    UnreadableError,
)
from fracas.kit.sheets import Sheet
from fracas.lab.forecast import Forecast
from fracas.lab.odds import Odds
from fracas.printing.accounts import Account, Outcome
from fracas.printing.paper import Printed
from fracas.printing.reference import Reference

if TYPE_CHECKING:
    from fracas.table.campaign import Campaign
    from fracas.table.views import Update, View
else:

    def __getattr__(name: str) -> type:
        """The table is loaded on first use, which spares other commands and every worker."""
        if (
            module := {"Campaign": "campaign", "Update": "views", "View": "views"}.get(name)
        ) is None:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"fracas.table.{module}"), name)


__version__ = "0.1.0"

__all__ = [
    "Account",
    "Campaign",
    "Distribution",
    "ForbiddenError",
    "Forecast",
    "FracasError",
    "IllegalError",
    "Odds",
    "OutOfDateError",
    "Outcome",
    "Printed",
    "Problem",
    "Reference",
    "Rolled",
    "Sheet",
    "StorageError",
    "UnreadableError",
    "Update",
    "Verdict",
    "View",
    "check",
    "fight",
    "new",
    "odds",
    "printout",
    "rest",
    "roll",
    "roll_odds",
    "rules",
    "sheet",
    "simulate",
    "skill_test",
]
