# The public names. `__init__.py` reads this list, and imports each when it is first used.

from .api.analysis import balance as balance
from .api.analysis import chain as chain
from .api.analysis import compare as compare
from .api.analysis import optimize as optimize
from .api.analysis import sweep as sweep
from .api.characters import Verdict as Verdict
from .api.characters import check as check
from .api.characters import new as new
from .api.characters import printout as printout
from .api.characters import rest as rest
from .api.characters import rules as rules
from .api.characters import schema as schema
from .api.characters import sheet as sheet
from .api.characters import skill_test as skill_test
from .api.dice import roll as roll
from .api.dice import roll_odds as roll_odds
from .api.fights import fight as fight
from .api.fights import odds as odds
from .api.fights import simulate as simulate
from .campaign.campaign import Campaign as Campaign
from .campaign.views.models import Update as Update
from .campaign.views.models import View as View
from .common.errors import ForbiddenError as ForbiddenError
from .common.errors import FracasError as FracasError
from .common.errors import IllegalError as IllegalError
from .common.errors import OutOfDateError as OutOfDateError
from .common.errors import Problem as Problem
from .common.errors import StorageError as StorageError
from .common.errors import UnreadableError as UnreadableError
from .dice.distribution import Distribution as Distribution
from .dice.rolling import Rolled as Rolled
from .gamekit.character.sheet import Sheet as Sheet
from .lab.balance import Balance as Balance
from .lab.chains import Chain as Chain
from .lab.compare import Comparison as Comparison
from .lab.forecast import Forecast as Forecast
from .lab.odds import Odds as Odds
from .lab.optimize import Optimum as Optimum
from .lab.sweep import Sweep as Sweep
from .render.reference import Reference as Reference
from .render.sheets.pdf import Printed as Printed
from .render.transcript import Account as Account
from .render.transcript import Outcome as Outcome

__version__: str
