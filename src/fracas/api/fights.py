"""The public functions that play a fight, forecast it, and give an attack's odds."""

from collections.abc import Callable

from fracas.common.errors import UnreadableError
from fracas.common.scalars import require_in_range
from fracas.common.seeds import seed_or_new
from fracas.files.encounters import Encounter
from fracas.files.loading import load_encounter
from fracas.files.source import Location
from fracas.lab.difficulty import read_share
from fracas.lab.experts import USUAL_EXPERT_FIGHTS, experts_in
from fracas.lab.forecast import Forecast, forecast
from fracas.lab.odds import Odds, attack_odds
from fracas.lab.replay import replay
from fracas.lab.run.batch_runner import BatchRunner
from fracas.lab.statistics import fights_for
from fracas.render.transcript import Account, narrate_fight

USUAL_FIGHTS = 10_000
MOST_FIGHTS = 10**18


def fight(
    encounter: Location,
    *,
    seed: int | None = None,
    number: int = 1,
    tactic: str | None = None,
    house_rules: Location | None = None,
) -> Account:
    """Play and narrate one fight: number `number` of those that `simulate` plays with this seed."""
    require_in_range("the fight's number", number, 1, MOST_FIGHTS)
    if number != 1 and seed is None:
        raise UnreadableError("replaying a numbered fight needs the seed of its simulation")
    loaded, seed = load_encounter(encounter, house_rules, tactic), seed_or_new(seed)
    return narrate_fight(loaded, replay(loaded.start, seed, number), seed, number)


def most_fights(encounter: Encounter, fights: int | None, precision: float | None) -> int:
    """Return a forecast's limit of fights: `fights`, enough for `precision`, or the default."""
    if fights is not None:
        return require_in_range("the number of fights", fights, 1, MOST_FIGHTS)
    if precision is not None:
        return min(MOST_FIGHTS, fights_for(precision))
    return USUAL_EXPERT_FIGHTS if experts_in(encounter.start) else USUAL_FIGHTS


def simulate(
    encounter: Location,
    *,
    fights: int | None = None,
    precision: float | str | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    tactic: str | None = None,
    both_plays: bool = True,
    house_rules: Location | None = None,
    progress: Callable[[int], None] | None = None,
) -> Forecast:
    """Forecast an encounter. The results depend on the seed, but not on the workers.

    It plays 10,000 `fights` by default, or 100 if anyone is an `expert`. With a `precision` such as
    "0.5%", it plays until every side's interval is within that either way. It uses every core when
    that is faster, or the Dask cluster whose address is `scheduler`. `progress` is called with the
    number of fights done. On Ctrl-C it returns its results so far, marked `interrupted`.

    It also gives the party's chance if it plays casually and if it plays well, unless everyone is
    given one `tactic` or `both_plays` is false.
    """
    share = None if precision is None else read_share("the precision", precision)
    loaded = load_encounter(encounter, house_rules, tactic)
    most = most_fights(loaded, fights, share)
    seed, both_plays = seed_or_new(seed), both_plays and tactic is None
    with BatchRunner(workers, scheduler) as runner:
        return forecast(loaded, most, seed, runner, share, both_plays=both_plays, progress=progress)


def odds(
    encounter: Location,
    attacker: str,
    target: str,
    *,
    tactic: str | None = None,
    house_rules: Location | None = None,
) -> Odds:
    """Compute the exact odds of each attack that `attacker` has.

    The target reacts by its tactic.
    """
    loaded = load_encounter(encounter, house_rules, tactic)
    return attack_odds(loaded.game, loaded.start, attacker, target)
