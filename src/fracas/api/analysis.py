"""The public functions that analyse a fight by playing it many times.

They share these arguments with `simulate`: `seed`, `workers`, `scheduler`, `tactic` and
`house_rules`. `progress` is called with the share that is done, from 0 to 1. On Ctrl-C, or if
`progress` raises `KeyboardInterrupt`, each returns its results so far, marked `interrupted`.
"""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from fracas.api.fights import MOST_FIGHTS, USUAL_FIGHTS
from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.models import require_valid
from fracas.common.scalars import LARGEST_NUMBER, require_in_range
from fracas.common.seeds import seed_or_new, seeded_dice
from fracas.files.house_rules import load_rulebook
from fracas.files.loading import load_hero
from fracas.files.source import Location, open_source
from fracas.files.stand_ins import stand_ins_of
from fracas.gamekit.downtime.commands import Award
from fracas.gamekit.game import MOST_COMBATANTS
from fracas.gamekit.registry import find_game
from fracas.gamekit.types import USUAL_TACTIC
from fracas.lab import balance as balancing
from fracas.lab import chains
from fracas.lab import compare as comparing
from fracas.lab import optimize as optimizing
from fracas.lab import sweep as sweeping
from fracas.lab.audit.search import FIGHTS_PER_BUILD, USUAL_BUILDS, Audit, AuditSearch
from fracas.lab.axes import AS_IT_IS, MOST_VARIANTS, Vary
from fracas.lab.balance import Balance
from fracas.lab.balance_plays import with_both_plays
from fracas.lab.build_space import BuildSpace
from fracas.lab.chains import Chain
from fracas.lab.character_data import state_of
from fracas.lab.compare import Comparison
from fracas.lab.difficulty import read_target
from fracas.lab.experts import require_quick
from fracas.lab.name_lists import restore_names
from fracas.lab.optimize import USUAL_EFFORT, Optimum
from fracas.lab.play import CASUAL, play_for, plays_of
from fracas.lab.run.batch_runner import BatchRunner
from fracas.lab.scenarios import Scenario, house_rules_data
from fracas.lab.sensitivity import study
from fracas.lab.sensitivity.results import Sensitivity
from fracas.lab.sweep import USUAL_SWEEP, Sweep, SweepRow
from fracas.lab.variations import VariantGrid

Progress = Callable[[float], None] | None
OneOrMore = Location | Sequence[Location]
USUAL_RUNS = 2000
MOST_BUILDS, MOST_FIGHTS_PER_BUILD = 10_000, 1000


def _runner(
    workers: int | None, scheduler: str | None, progress: Progress, expected: int
) -> BatchRunner:
    on_progress = (
        None if progress is None else lambda done: progress(min(1, done / runner.expected))
    )
    runner: BatchRunner = BatchRunner(workers, scheduler, on_progress, expected)
    return runner


def _as_list(files: OneOrMore) -> list[Location]:
    listed = [files] if isinstance(files, str | os.PathLike | Mapping) else list(files)
    if not listed:
        raise UnreadableError("no file is given")
    return listed


def _scenarios(
    encounters: OneOrMore, house_rules: Location | None, tactic: str | None
) -> list[Scenario]:
    return [Scenario.read(one, house_rules, tactic) for one in _as_list(encounters)]


def chain(
    encounters: OneOrMore,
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
    """Forecast several encounters in a row, with `rest` hours between them.

    Heroes with the same name carry their state from one to the next. The default rest is the game's
    usual one, and 0 means none.
    """
    require_in_range("the number of runs", runs, 1, MOST_FIGHTS)
    require_in_range("the hours of rest", rest or 0, 0, LARGEST_NUMBER)
    scenarios = _scenarios(encounters, house_rules, tactic)
    with _runner(workers, scheduler, progress, runs) as runner:
        found = chains.chain(scenarios, rest, runs, seed_or_new(seed), runner)
    return replace(found, stand_ins=stand_ins_of(*(one.load() for one in scenarios)))


def sensitivity(
    encounter: Location,
    *,
    fights: int | None = None,
    play: str | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    tactic: str | None = None,
    house_rules: Location | None = None,
    progress: Progress = None,
) -> Sensitivity:
    """Measure how far the stand-ins and rulings in a fight could move the party's chance.

    Those that matter most get `fights` at each value: by default 400 to 2,000, by the fight's size.
    The heroes `play` "casual" or "smart", or else by their own tactics.
    """
    if fights is not None:
        require_in_range("the number of fights", fights, 1, study.LIMIT)
    scenario = Scenario.read(encounter, house_rules, tactic)
    scenario = replace(scenario, play=play_for(scenario.game, play))
    require_quick(scenario.game, tactic, scenario.load().start)
    with _runner(workers, scheduler, progress, 1) as runner:
        return study.Study(scenario, fights, seed_or_new(seed), runner).run()


def compare(
    encounters: OneOrMore,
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
    """Play variants on the same dice, and measure each one's difference from the first.

    `vary` is such as `{"weapon": ["Sabre", "Spear"]}` or `"weapon=Sabre,Spear"`. A single variant
    is compared with the unchanged encounter.
    """
    require_in_range("the number of fights", fights, 1, MOST_FIGHTS)
    grid = VariantGrid(_scenarios(encounters, house_rules, tactic), vary)
    if len(grid) == 1 and grid.axes:
        grid.axes[-1].values.insert(0, AS_IT_IS)
    with _runner(workers, scheduler, progress, fights) as runner:
        return comparing.compare(grid, fights, seed_or_new(seed), runner)


def sweep(
    encounters: OneOrMore,
    *,
    vary: Vary = (),
    fights: int = USUAL_SWEEP,
    keep: str | os.PathLike[str] | None = None,
    most: int = MOST_VARIANTS,
    on_row: Callable[[SweepRow], None] | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    tactic: str | None = None,
    house_rules: Location | None = None,
    progress: Progress = None,
) -> Sweep:
    """Play every combination of what is varied, `fights` times each, and rank them.

    If `keep` names a folder, progress is saved there, and the same call resumes a stopped sweep.
    More than `most` variants are refused. They are played in passes, and `on_row` is called with a
    variant's results so far whenever it finishes one.
    """
    require_in_range("the number of fights", fights, 1, MOST_FIGHTS)
    require_in_range("the most variants", most, 2, MOST_VARIANTS)
    grid = VariantGrid(_scenarios(encounters, house_rules, tactic), vary, most)
    if len(grid) < 2:
        raise UnreadableError("a sweep needs something to vary, as in weapon=all or count=1..6")
    with _runner(workers, scheduler, progress, fights * (len(grid) + 1)) as runner:
        folder = None if keep is None else Path(keep)
        return sweeping.sweep(grid, fights, seed, runner, folder, on_row)


def audit(
    game: str,
    *,
    only: Sequence[str] = (),
    builds: int = USUAL_BUILDS,
    fights: int = FIGHTS_PER_BUILD,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    tactic: str | None = None,
    house_rules: Location | None = None,
    progress: Progress = None,
) -> Audit:
    """Judge each thing that a game's heroes can have: dominant, sound, weak or never used.

    Each is tried on up to `builds` random builds, for `fights` fights on each. `only` names kinds
    such as "weapons", single entries, or "homebrew". The other arguments are those of `compare`.
    """
    require_in_range("the number of builds", builds, 1, MOST_BUILDS)
    require_in_range("the number of fights", fights, 1, MOST_FIGHTS_PER_BUILD)
    found = find_game(game)
    load_rulebook(found, house_rules)  # so that any error names its file and line
    require_quick(found, tactic)
    search = AuditSearch(
        found.key,
        json.dumps(house_rules_data(house_rules)),
        [only] if isinstance(only, str) else only,
        tactic or USUAL_TACTIC,
        builds,
        fights,
    )
    with _runner(workers, scheduler, progress, builds) as runner:
        return search.run(seed_or_new(seed), runner)


def balance(
    party: OneOrMore,
    *,
    target: float | str = "hard",
    enemies: Sequence[str] = (),
    most: int | None = None,
    line_ups: int = 3,
    play: str | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    tactic: str | None = None,
    house_rules: Location | None = None,
    progress: Progress = None,
) -> Balance:
    """Find line-ups of enemies that give the party the `target` chance, such as "65%" or "hard".

    `party` is some characters, or one encounter whose party and map are kept. A line-up has at most
    `most` enemies, by default four for each hero. They are drawn from `enemies`, by default the
    game's whole list. The chance is for heroes who `play` "casual", the default, or "smart". A
    `tactic` is everyone's, and replaces that default.
    """
    share, base = read_target(target), _party_scenario(_as_list(party), house_rules, tactic)
    usual = CASUAL if plays_of(base.game) and not tactic else None
    base = replace(base, play=play_for(base.game, play) or usual)
    table, heroes = base.book.tables["enemies"], base.encounter["sides"][base.party]
    typed = [enemies] if isinstance(enemies, str) else enemies
    allowed = [table.require(name).title for name in restore_names(typed, table.rows)]
    size = sum(one.get("count", 1) for one in heroes)
    most = require_in_range(
        "the most enemies", 4 * size if most is None else most, 1, MOST_COMBATANTS - size
    )
    require_in_range("the number of line-ups", line_ups, 1, balancing.MOST_LINE_UPS)
    with _runner(workers, scheduler, progress, balancing.EXPECTED_FIGHTS) as runner:
        search = balancing.LineUpSearch(
            base, list(dict.fromkeys(allowed or table.rows)), most, share, seed_or_new(seed), runner
        )
        require_quick(base.game, tactic, search.scenario(((search.enemies[0], 1),)).load().start)
        found = with_both_plays(balancing.balance(search, line_ups), base, runner)
    offered = (replace(base, encounter=one.encounter).load() for one in found.line_ups)
    return replace(found, stand_ins=stand_ins_of(*offered))


def _party_scenario(
    files: list[Location], house_rules: Location | None, tactic: str | None
) -> Scenario:
    """Make the base scenario for `balance`, from one encounter or from some characters."""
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
        house_rules_data(house_rules),
        tactic,
    )


def optimize(
    character: Location,
    against: OneOrMore,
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
    """Find the legal build that wins these encounters most often, in up to `effort` fights.

    `lock` names choices to keep, and `only` names the only ones that may change. With `advance`,
    nothing is given up, and only unspent points are spent. `xp` and `advances` award more to spend
    first, and imply `advance`. Everyone keeps their own tactic in the search; unless one `tactic`
    is given, the result also has the chances if the party plays casually and well.
    """
    require_in_range("the effort", effort, 1000, MOST_FIGHTS)
    game, book, _ = load_hero(character, house_rules)
    hero, scenarios = open_source(character).data, _scenarios(against, house_rules, tactic)
    if other_game := next((one for one in scenarios if one.game is not game), None):
        raise IllegalError(f"{other_game.encounter['name']} is not for {game.title}")
    require_quick(game, tactic, *(one.load().start for one in scenarios))
    if xp or advances:
        downtime = game.camp(game, game.camp.state(), book, seeded_dice(0))
        downtime.camp.heroes.append(downtime.newcomer(hero))
        require_valid(Award, {"xp": xp, "advances": advances}).apply(downtime)
        hero = downtime.export(downtime.camp.heroes[0]) | state_of(hero)
    named = ([one] if isinstance(one, str) else one for one in (lock, only))
    builds = BuildSpace(
        scenarios[0], hero, next(named), next(named), advance or bool(xp or advances)
    )
    with _runner(workers, scheduler, progress, effort) as runner:
        return optimizing.optimize(
            optimizing.BuildSearch(builds, scenarios, effort, seed_or_new(seed), runner)
        )
