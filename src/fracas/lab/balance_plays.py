"""Completes a balance with the play that it is for, and the party's chance with the other."""

from contextlib import suppress
from dataclasses import replace

from fracas.common.seeds import derived_seed
from fracas.files.encounter_party import party_sides
from fracas.gamekit.types import USUAL_TACTIC
from fracas.lab.balance import Balance
from fracas.lab.play import OTHER_PLAY_FIGHTS, PLAYS
from fracas.lab.run.batch_runner import BatchRunner
from fracas.lab.scenarios import Data, Scenario, Scores


def with_both_plays(found: Balance, base: Scenario, runner: BatchRunner) -> Balance:
    """Add both plays to what a search from `base` found. If stopped, leave the other play out."""
    if (play := base.play) is None:
        return found
    (other,) = set(PLAYS) - {play}
    jobs = [replace(base, encounter=one.encounter, play=other).job for one in found.line_ups]
    scores, finished = Scores(runner, derived_seed(found.seed, "fresh")), False
    with suppress(KeyboardInterrupt):
        if not found.interrupted:
            scores.bring_to(OTHER_PLAY_FIGHTS, jobs)
            finished = True
    line_ups = [
        replace(
            one,
            encounter=_naming_the_play(one.encounter, play),
            play={play: one.chance.share} | ({other: scores[job].chance.share} if finished else {}),
        )
        for one, job in zip(found.line_ups, jobs, strict=True)
    ]
    return replace(found, line_ups=line_ups, play=play, interrupted=not finished)


def _naming_the_play(encounter: Data, play: str) -> Data:
    """Give the heroes the play as their tactic, so that the file has the chance that was found."""
    party = party_sides(encounter)[0]
    members = encounter["sides"][party]
    heroes = [one for one in members if "character" in one] or members
    members = [
        one | {"tactic": play} if one in heroes and one.get("tactic", USUAL_TACTIC) != play else one
        for one in members
    ]
    return encounter | {"sides": encounter["sides"] | {party: members}}
