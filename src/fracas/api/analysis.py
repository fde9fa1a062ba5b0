"""The lab's public functions: questions that are answered by playing the fight many times.

They share these arguments with `simulate`: `seed`, `workers`, `scheduler`, `tactic` and
`house_rules`. `progress` is told the share that is done, from 0 to 1. On Ctrl-C, or if `progress`
raises `KeyboardInterrupt`, each returns what it has, marked `interrupted`.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from fracas.api.fights import MOST_FIGHTS, USUAL_FIGHTS
from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.models import require_valid
from fracas.common.scalars import LARGEST_NUMBER, within
from fracas.common.seeds import seed_or_new, seeded_dice
from fracas.files.loading import load_hero
from fracas.files.locate import Location, open_source
from fracas.gamekit.downtime.commands import Award
from fracas.gamekit.game import MOST_COMBATANTS
from fracas.lab import balance as balancing
from fracas.lab import chains
from fracas.lab import compare as comparing
from fracas.lab import optimize as optimizing
from fracas.lab import sweep as sweeping
from fracas.lab.balance import Balance
from fracas.lab.build_space import Builds
from fracas.lab.chains import Chain
from fracas.lab.compare import Comparison
from fracas.lab.difficulty import read_target
from fracas.lab.name_lists import spelt_as_known
from fracas.lab.optimize import USUAL_EFFORT, Optimum
from fracas.lab.run.batch_runner import BatchRunner
from fracas.lab.scenarios import Scenario, rules_in
from fracas.lab.sweep import USUAL_SWEEP, Sweep
from fracas.lab.variations import AS_IT_IS, VariantGrid, Vary, state_of

Progress = Callable[[float], None] | None
Several = Location | Sequence[Location]
USUAL_RUNS = 2000


def _crew(
    workers: int | None, scheduler: str | None, progress: Progress, expected: int
) -> BatchRunner:
    told = None if progress is None else lambda done: progress(min(1, done / runner.expected))
    runner: BatchRunner = BatchRunner(workers, scheduler, told, expected)
    return runner


def _listed(files: Several) -> list[Location]:
    listed = [files] if isinstance(files, str | os.PathLike | Mapping) else list(files)
    if not listed:
        raise UnreadableError("no file is given")
    return listed


def _scenarios(
    encounters: Several, house_rules: Location | None, tactic: str | None
) -> list[Scenario]:
    return [Scenario.read(one, house_rules, tactic) for one in _listed(encounters)]


def chain(
    encounters: Several,
    *,
    rest: int | None = None,
    runs: int = USUAL_RUNS,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    tactic: str | None = None,
    house_rules: Location | None = None,
    progress: Progress = None,
) -> Chain:
    """Plays them in a row. Heroes of one name carry on, after so many hours' `rest`.

    By default the rest is the game's usual one, and with 0 there is none.
    """
    within("the number of runs", runs, 1, MOST_FIGHTS)
    within("the hours of rest", rest or 0, 0, LARGEST_NUMBER)
    with _crew(workers, scheduler, progress, runs) as runner:
        return chains.chain(
            _scenarios(encounters, house_rules, tactic), rest, runs, seed_or_new(seed), runner
        )


def compare(
    encounters: Several,
    *,
    vary: Vary = (),
    fights: int = USUAL_FIGHTS,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    tactic: str | None = None,
    house_rules: Location | None = None,
    progress: Progress = None,
) -> Comparison:
    """Plays variants on the same dice, and gives each one's difference from the first.

    `vary` is as in `{"weapon": ["Sabre", "Spear"]}` or `"weapon=Sabre,Spear"`. A lone variant is
    compared with the encounter as it is.
    """
    within("the number of fights", fights, 1, MOST_FIGHTS)
    grid = VariantGrid(_scenarios(encounters, house_rules, tactic), vary)
    if len(grid) == 1 and grid.axes:
        grid.axes[-1].values.insert(0, AS_IT_IS)
    with _crew(workers, scheduler, progress, fights) as runner:
        return comparing.compare(grid, fights, seed_or_new(seed), runner)


def sweep(
    encounters: Several,
    *,
    vary: Vary = (),
    fights: int = USUAL_SWEEP,
    keep: str | os.PathLike[str] | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    tactic: str | None = None,
    house_rules: Location | None = None,
    progress: Progress = None,
) -> Sweep:
    """Plays every combination of what is varied, so many `fights` each, and ranks them.

    With a folder to `keep` its progress in, a sweep that was stopped carries on when asked again.
    """
    within("the number of fights", fights, 1, MOST_FIGHTS)
    grid = VariantGrid(_scenarios(encounters, house_rules, tactic), vary)
    if len(grid) < 2:
        raise UnreadableError("a sweep needs something to vary, as in weapon=all or count=1..6")
    with _crew(workers, scheduler, progress, fights * (len(grid) + 1)) as runner:
        return sweeping.sweep(grid, fights, seed, runner, None if keep is None else Path(keep))


def balance(
    party: Several,
    *,
    target: float | str = "hard",
    enemies: Sequence[str] = (),
    most: int | None = None,
    line_ups: int = 3,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    tactic: str | None = None,
    house_rules: Location | None = None,
    progress: Progress = None,
) -> Balance:
    """Finds line-ups against which the party has the `target` chance, such as "65%" or "hard".

    The party is characters; or one encounter, whose party and ground are kept. A line-up has at
    `most` so many of the `enemies`: by default four for each hero, from the game's whole list.
    """
    share, base = read_target(target), _party(_listed(party), house_rules, tactic)
    table, heroes = base.book.tables["enemies"], base.encounter["sides"][base.party]
    typed = [enemies] if isinstance(enemies, str) else enemies
    allowed = [table.require(name).title for name in spelt_as_known(typed, table.rows)]
    size = sum(one.get("count", 1) for one in heroes)
    most = within("the most enemies", 4 * size if most is None else most, 1, MOST_COMBATANTS - size)
    within("the number of line-ups", line_ups, 1, balancing.RACE[-1][0])
    with _crew(workers, scheduler, progress, balancing.EXPECTED_FIGHTS) as runner:
        search = balancing.Search(
            base, list(dict.fromkeys(allowed or table.rows)), most, share, seed_or_new(seed), runner
        )
        return balancing.balance(search, line_ups)


def _party(files: list[Location], house_rules: Location | None, tactic: str | None) -> Scenario:
    sources = list(map(open_source, files))
    if len(files) == 1 and sources[0].kind == "encounter":
        return Scenario.read(files[0], house_rules, tactic)
    game = sources[0].game()
    for file, source in zip(files, sources, strict=True):
        source.game(game)
        load_hero(file, house_rules)
    heroes = [{"character": source.data} for source in sources]
    return Scenario(
        {"game": game.key, "distance": game.usual_distance, "sides": {"Heroes": heroes}},
        rules_in(house_rules),
        tactic,
    )


def optimize(
    character: Location,
    against: Several,
    *,
    lock: Sequence[str] = (),
    only: Sequence[str] = (),
    advance: bool = False,
    xp: int = 0,
    advances: int = 0,
    effort: int = USUAL_EFFORT,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    tactic: str | None = None,
    house_rules: Location | None = None,
    progress: Progress = None,
) -> Optimum:
    """Finds the legal build that wins these encounters most often, in about `effort` fights.

    `lock` names choices to keep, and `only` the only ones to change. With `advance`, nothing is
    given up, and only what is unspent is spent; `xp` and `advances` award more first, and imply it.
    """
    within("the effort", effort, 1000, MOST_FIGHTS)
    game, book, _ = load_hero(character, house_rules)
    hero, scenarios = open_source(character).data, _scenarios(against, house_rules, tactic)
    if stray := next((one for one in scenarios if one.game is not game), None):
        raise IllegalError(f"{stray.encounter['name']} is not for {game.title}")
    if xp or advances:
        scene = game.camp(game, game.camp.state(), book, seeded_dice(0))
        scene.camp.heroes.append(scene.newcomer(hero))
        require_valid(Award, {"xp": xp, "advances": advances}).apply(scene)
        hero = scene.export(scene.camp.heroes[0]) | state_of(hero)
    named = ([one] if isinstance(one, str) else one for one in (lock, only))
    builds = Builds(scenarios[0], hero, next(named), next(named), advance or bool(xp or advances))
    with _crew(workers, scheduler, progress, effort) as runner:
        return optimizing.optimize(
            optimizing.Climb(builds, scenarios, effort, seed_or_new(seed), runner)
        )
