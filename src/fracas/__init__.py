"""Builds legal heroes, plays their fights by the rules, and tells you the odds.

The names in `__all__`, here and in `contracts`, are the public interface. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fracas.api import (
        Verdict,
        check,
        fight,
        new,
        odds,
        printout,
        rest,
        rules,
        schema,
        sheet,
        simulate,
        skill_test,
    )
    from fracas.dice.asking import roll, roll_odds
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
    from fracas.lab.balance import Balance
    from fracas.lab.chains import Chain
    from fracas.lab.compare import Comparison
    from fracas.lab.forecast import Forecast
    from fracas.lab.odds import Odds
    from fracas.lab.optimize import Optimum
    from fracas.lab.sweep import Sweep
    from fracas.printing.accounts import Account, Outcome
    from fracas.printing.paper import Printed
    from fracas.printing.reference import Reference
    from fracas.questions import balance, chain, compare, optimize, sweep
    from fracas.table.campaign import Campaign
    from fracas.table.views import Update, View
else:
    _LATER = {
        "api": [
            *("check", "fight", "new", "odds", "printout", "rest", "rules", "sheet", "simulate"),
            *(
                "schema",
                "skill_test",
                "Account",
                "Forecast",
                "Odds",
                "Outcome",
                "Printed",
                "Reference",
            ),
            *("Sheet", "Verdict"),
        ],
        "dice.asking": ["roll", "roll_odds", "Distribution", "Rolled"],
        "kit.problems": [
            *("ForbiddenError", "FracasError", "IllegalError", "OutOfDateError", "Problem"),
            *("StorageError", "UnreadableError"),
        ],
        "table.campaign": ["Campaign"],
        "table.views": ["Update", "View"],
        "questions": [
            *("balance", "chain", "compare", "optimize", "sweep"),
            *("Balance", "Chain", "Comparison", "Optimum", "Sweep"),
        ],
    }

    def __getattr__(name: str) -> object:
        """Each is loaded on first use, so that no command or worker waits for the rest."""
        if (module := next((one for one in _LATER if name in _LATER[one]), None)) is None:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"fracas.{module}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]


__version__ = "0.1.0"

__all__ = [
    "Account",
    "Balance",
    "Campaign",
    "Chain",
    "Comparison",
    "Distribution",
    "ForbiddenError",
    "Forecast",
    "FracasError",
    "IllegalError",
    "Odds",
    "Optimum",
    "OutOfDateError",
    "Outcome",
    "Printed",
    "Problem",
    "Reference",
    "Rolled",
    "Sheet",
    "StorageError",
    "Sweep",
    "UnreadableError",
    "Update",
    "Verdict",
    "View",
    "balance",
    "chain",
    "check",
    "compare",
    "fight",
    "new",
    "odds",
    "optimize",
    "printout",
    "rest",
    "roll",
    "roll_odds",
    "rules",
    "schema",
    "sheet",
    "simulate",
    "skill_test",
    "sweep",
]
